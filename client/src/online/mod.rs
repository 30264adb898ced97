//! Talking to servers. Nothing here does I/O: it asks for requests, and is handed their responses.

pub mod account_gate;
pub mod address;
mod backoff;
pub mod confirmed_game;
mod evidence;
pub mod features;
pub mod http;
pub mod identity;
pub mod leaves;
pub mod operation;
pub mod pending_request;
pub mod profile;
pub mod request_ids;
pub mod requests;
pub mod room_connection;
mod room_ending;
pub mod room_list;
pub mod room_save;
pub mod room_table;
pub mod shown_game;
pub mod task;
