//! `ludo-server`: its flags, and its start and stop. With a command it only carries that out.

use std::io::Write;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use axum::http::Uri;
use clap::builder::FalseyValueParser;
use clap::{Parser, value_parser};
use ludo_server::{Config, Hall, Order, Settings, System};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

/// Serves Ludo's online rooms and its web app.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// The address and port to listen on. Port 0 takes any free one.
    #[arg(long, env = "LUDO_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:7420")]
    listen: SocketAddr,
    /// The SQLite file. [default: ludo-server/ludo.sqlite in your data folder]
    #[arg(long, global = true, env = "LUDO_DATABASE", value_name = "PATH", value_parser = parse_database)]
    database: Option<PathBuf>,
    /// The address that players reach the server at, for links. [default: where it listens]
    #[arg(long, env = "LUDO_PUBLIC_URL", value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<String>,
    /// How long a player may be out of touch before a computer plays for them.
    #[arg(long, env = "LUDO_AWAY_SECONDS", value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u64).range(1..=86_400))]
    away_seconds: u64,
    /// How long a computer waits before each roll and move.
    #[arg(long, env = "LUDO_COMPUTER_DELAY_MS", value_name = "MS", default_value_t = 1100, value_parser = value_parser!(u64).range(..=3_600_000))]
    computer_delay_ms: u64,
    /// Lift the limits on each address's requests and polls, for load tests.
    #[arg(long, env = "LUDO_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,
    /// A TOML file for the league, mail and terms.
    #[arg(long, global = true, env = "LUDO_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    order: Option<Order>,
}

fn parse_database(text: &str) -> Result<PathBuf, &'static str> {
    if text.contains("://") {
        Err("this version stores only in SQLite: give a file's path")
    } else {
        Ok(text.into())
    }
}

fn parse_public_url(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/');
    let url = if text.contains("://") { text.into() } else { format!("https://{text}") };
    let is_plain =
        |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none();
    if url.parse().is_ok_and(is_plain) && !url.contains('#') {
        Ok(url)
    } else {
        Err("give an address such as https://ludo.example.org")
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let flags = Flags::parse();
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    let usual = || Some(dirs::data_dir()?.join("ludo-server/ludo.sqlite"));
    let mut settings = Settings {
        config: flags.config.as_deref().map(Config::read).transpose()?.unwrap_or_default(),
        database: flags
            .database
            .or_else(usual)
            .context("you have no data folder, so give --database")?,
        public_url: String::new(),
        away_ms: flags.away_seconds * 1000,
        computer_ms: flags.computer_delay_ms,
        has_rate_limits: !flags.no_rate_limits,
    };
    if let Some(order) = flags.order {
        let database = &settings.database;
        ensure!(
            database.exists(),
            "there is no database at {}: give --database",
            database.display()
        );
        return order.carry_out(&Hall::open(settings, System).await?, &mut std::io::stdout()).await;
    }

    let stop = stop_signal()?;
    let listener = TcpListener::bind(flags.listen).await.with_context(|| {
        format!("cannot listen on {}; choose another with --listen", flags.listen)
    })?;
    let address = reachable(listener.local_addr()?);
    settings.public_url = flags.public_url.unwrap_or_else(|| format!("http://{address}"));
    let mut welcome = format!("Ludo is at http://{address}");
    if let (false, Ok(code)) = (address.ip().is_loopback(), QrCode::new(&settings.public_url)) {
        // Light on dark, as most terminals are.
        let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
        welcome += &format!("\nScan this with a phone to open {}\n{picture}", settings.public_url);
    }
    if let Some(outbox) = settings.outbox() {
        welcome += &format!(
            "\nNo mail server is set up, so sign-in codes are written to {}",
            outbox.display()
        );
    }
    let hall = Hall::open(settings, System).await?;
    // A script may read the first line and close the pipe, which is no reason to stop.
    writeln!(std::io::stdout(), "{welcome}").ok();

    tokio::select! {
        served = ludo_server::serve(hall.clone(), listener, stop) => Ok(served?),
        () = hall.keep_time() => Ok(()),
    }
}

/// Where others find a server that listens here. For "everywhere" that is the home network.
fn reachable(listen: SocketAddr) -> SocketAddr {
    if !listen.ip().is_unspecified() {
        return listen;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable =
        interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| {
            match interface.ip() {
                IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
                _ => None,
            }
        });
    // Home routers hand out 192.168 and 10. Containers' bridges take 172.
    let best = usable
        .min_by_key(|ip| [192, 10].iter().position(|&first| first == ip.octets()[0]).unwrap_or(2));
    SocketAddr::new(best.unwrap_or(std::net::Ipv4Addr::LOCALHOST).into(), listen.port())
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
