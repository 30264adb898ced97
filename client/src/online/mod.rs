//! Talking to servers. Nothing here does I/O: it asks for requests, and is handed their responses.
//!
//! From the top down: a `Task` is a change that the player wants, such as to join. An `Operation`
//! sees one task through, and makes a guest first if it must. Its `PendingRequest` sends one request
//! again and again until there is a response. `Requests` numbers all that are under way, and
//! `request_ids` gives the ids by which the server knows a repeat.

pub mod account_gate;
mod backoff;
pub mod confirmed_game;
mod evidence;
pub mod farewells;
pub mod features;
mod home_line;
pub mod hosting;
pub mod http;
pub mod identity;
pub mod invitation;
pub mod missed;
pub mod online_save;
pub mod operation;
pub mod own_seats;
pub mod pending_leaves;
pub mod pending_request;
pub mod push;
pub mod recovery;
pub mod request_ids;
pub mod requests;
pub mod room_connection;
pub mod room_ending;
pub mod room_list;
pub mod room_save;
pub mod room_table;
pub mod seat_claim;
pub mod server_address;
pub mod shown_game;
pub mod strangers;
pub mod table_finder;
pub mod task;
