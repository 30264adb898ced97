//! The routes beside those of the rooms. A handler only checks the request's form, and calls a service.

mod accounts;
mod app_links;
mod bundle;
mod discounts;
mod league;
mod push;
mod queue;
mod staff;

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use ipnet::IpNet;
use ludo_rooms::Refusal;
use ludo_rooms::http::extract::Address;
use ludo_rooms::http::{ApiRoutes, Plain, Site, Transport, web_app};
use ludo_rooms::limits::AddressRate;
use tokio::net::TcpListener;
use utoipa_axum::routes;

use crate::server::{Server, ServerState};

const FORWARDING_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// Serves until `stop`, then answers the held polls and closes the database.
pub async fn serve(server: Arc<Server>, listener: TcpListener, stop: impl Future<Output = ()>) {
    serve_over(server, listener, Plain, stop).await;
}

pub async fn serve_over(
    server: Arc<Server>,
    listener: TcpListener,
    transport: impl Transport,
    stop: impl Future<Output = ()>,
) {
    let site = Site::new(server.rooms.clone(), Some(api(&server)), pages(&server));
    ludo_rooms::http::serve(site, listener, transport, stop).await;
    server.release_server_lock();
}

fn api(server: &Arc<Server>) -> ApiRoutes {
    let routes = [
        routes!(accounts::features),
        routes!(accounts::terms),
        routes!(accounts::send_code),
        routes!(accounts::sign_in, accounts::sign_out),
        routes!(accounts::accept_terms),
        routes!(accounts::export, accounts::delete),
        routes!(queue::join_queue, queue::watch_queue, queue::leave_queue),
        routes!(league::earnings),
        routes!(league::standings),
        routes!(league::report),
        routes!(discounts::discounts),
        routes!(discounts::request_offer),
        routes!(discounts::cancel_request),
        routes!(push::key),
        routes!(push::subscribe, push::unsubscribe),
        routes!(staff::check),
        routes!(staff::redeem),
    ];
    ApiRoutes::new(&server.rooms).with(server, routes)
}

fn pages(server: &Arc<Server>) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .merge(staff::pages())
        .merge(app_links::files())
        .with_state(server.clone())
        .merge(web_app(server.rooms.clone(), bundle::Embedded))
}

pub async fn health(
    State(server): ServerState,
    Address(address): Address,
) -> Result<&'static str, Refusal> {
    server.rooms.limits.check(AddressRate::Watching, address)?;
    server.rooms.health.check().await?;
    Ok("ok\n")
}

/// A proxy on this machine would otherwise pass for the machine, so no forwarded request is answered.
fn may_read_metrics(address: IpAddr, headers: &HeaderMap, readers: &[IpNet]) -> bool {
    let address = address.to_canonical();
    let is_forwarded = FORWARDING_HEADERS.iter().any(|name| headers.contains_key(*name));
    !is_forwarded && (address.is_loopback() || readers.iter().any(|net| net.contains(&address)))
}

async fn metrics(
    State(server): ServerState,
    Address(address): Address,
    headers: HeaderMap,
) -> Response {
    if !may_read_metrics(address, &headers, &server.settings.metrics_readers) {
        let advice =
            "The metrics are shown only to the server's own machine, and to --metrics-from.\n";
        return (StatusCode::FORBIDDEN, advice).into_response();
    }
    let text = server.hooks.metrics.text(&server.rooms);
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
        .into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_machine_reads_the_metrics_only_if_it_is_named() {
        let named = ["10.0.0.0/24".parse().unwrap()];
        for (address, readers, may) in [
            ("10.0.0.7", &[][..], false),
            ("10.0.0.7", &named, true),
            ("::ffff:10.0.0.7", &named, true),
            ("10.0.1.7", &named, false),
            ("::1", &[], true),
        ] {
            let answer = may_read_metrics(address.parse().unwrap(), &HeaderMap::new(), readers);
            assert_eq!(answer, may, "{address}");
        }
    }
}
