//! `ludo-server`: serves the web app.

mod web_app;

use std::net::SocketAddr;

use anyhow::{Context, Result};
use axum::Router;
use axum::routing::get;
use clap::Parser;
use tokio::net::TcpListener;

/// Serves the Ludo web app.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// The address and port to listen on. Port 0 takes any free one.
    #[arg(long, env = "LUDO_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:7420")]
    listen: SocketAddr,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Flags { listen } = Flags::parse();
    let stop = stop_signal()?;
    let listener = TcpListener::bind(listen)
        .await
        .with_context(|| format!("cannot listen on {listen}; choose another with --listen"))?;
    println!("Ludo is at http://{}", listener.local_addr()?);

    let routes = Router::new().route("/healthz", get("ok\n")).fallback(get(web_app::serve));
    Ok(axum::serve(listener, routes).with_graceful_shutdown(stop).await?)
}

/// Ctrl-C, or a service manager's request to stop.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    Ok(async move {
        #[cfg(unix)]
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
        #[cfg(not(unix))]
        tokio::signal::ctrl_c().await.ok();
    })
}
