//! The HTTP server, and the routes for guests and rooms. A handler only checks the request's form,
//! and calls a service.

mod connections;
pub mod extract;
mod guests;
mod language;
mod me;
mod poll;
mod proxies;
mod rooms;
mod routes;
mod site;
mod status;
mod web_app;

pub use connections::{Plain, Transport, listen, serve};
pub use language::AcceptLanguage;
pub use routes::ApiRoutes;
pub use site::Site;
pub use status::Created;
pub use web_app::{Bundle, BundleFile, POLICY, web_app};
