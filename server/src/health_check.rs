//! `ludo-server health`, for a container that has no other program to ask with.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::tls_client;

const TIMEOUT: Duration = Duration::from_secs(8);

/// Asks `/healthz` of the server that listens here for plain HTTP.
pub async fn check_health(mut listen: SocketAddr) -> Result<()> {
    if listen.ip().is_unspecified() {
        listen.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let http = reqwest::Client::builder()
        .tls_backend_preconfigured(tls_client::client_config(None)?)
        .redirect(reqwest::redirect::Policy::none())
        .no_proxy()
        .timeout(TIMEOUT)
        .build()?;
    let answer = http.get(format!("http://{listen}/healthz")).send().await;
    let status = answer.with_context(|| format!("no server answers at {listen}"))?.status();
    ensure!(status.is_success(), "the server at {listen} answers {status}; its log says why");
    Ok(())
}
