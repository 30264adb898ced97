//! `ludo-server`: its flags, and its start and stop. With a command it only carries that out.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use axum::http::Uri;
use clap::builder::FalseyValueParser;
use clap::{Parser, Subcommand, value_parser};
use ipnet::IpNet;
use ludo_server::{
    Command, Config, DatabaseLocation, Domain, Https, RoomSettings, Server, Settings, System,
};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

mod listeners;

/// With 10,000 polls held, glibc's took a sixth of the CPU.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 7420);
const CLIENT_TIMEOUT: Duration = Duration::from_secs(20);

/// Serves Ludo's online rooms and its web app.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// The address and port to listen on. Port 0 takes any free one. [default: 127.0.0.1:7420, or with --domain port 443]
    #[arg(long, global = true, env = "LUDO_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    listen: Option<SocketAddr>,
    /// Serve https under this name, on a certificate from Let's Encrypt, whose terms you accept by it.
    #[arg(long, global = true, env = "LUDO_DOMAIN", value_name = "NAME")]
    domain: Option<Domain>,
    /// Where http is redirected to https. [default: port 80]
    #[arg(long, global = true, env = "LUDO_LISTEN_HTTP", value_name = "ADDR", value_parser = parse_address, requires = "domain")]
    listen_http: Option<SocketAddr>,
    /// The directory of the authority that gives the certificate.
    #[arg(long, env = "LUDO_ACME_DIRECTORY", value_name = "URL", default_value = instant_acme::LetsEncrypt::Production.url())]
    acme_directory: String,
    /// A PEM file with the root certificate of a private authority's own https.
    #[arg(long, env = "LUDO_ACME_ROOT", value_name = "FILE", requires = "domain")]
    acme_root: Option<PathBuf>,
    /// An SQLite file, or a postgres:// URL. [default: ludo-server/ludo.sqlite in your data folder]
    // It is parsed later, as clap would print a wrong one with its password.
    #[arg(
        long,
        global = true,
        env = "LUDO_DATABASE",
        hide_env_values = true,
        value_name = "PATH|URL"
    )]
    database: Option<String>,
    /// The address that players reach the server at, for links. [default: where it listens]
    #[arg(long, env = "LUDO_PUBLIC_URL", value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<String>,
    /// How long a player may be out of touch before a computer plays for them.
    #[arg(long, env = "LUDO_AWAY_SECONDS", value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u64).range(1..=86_400))]
    away_seconds: u64,
    /// How long a computer waits before each roll and move.
    #[arg(long, env = "LUDO_COMPUTER_DELAY_MS", value_name = "MS", default_value_t = 320, value_parser = value_parser!(u64).range(..=3_600_000))]
    computer_delay_ms: u64,
    /// Lift the limits on each address's requests and polls, for load tests.
    #[arg(long, env = "LUDO_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,
    /// A proxy's address or network, whose X-Forwarded-For is believed. Give several with commas.
    #[arg(long, env = "LUDO_TRUSTED_PROXY", value_name = "ADDR", value_delimiter = ',', value_parser = parse_network)]
    trusted_proxy: Vec<IpNet>,
    /// A TOML file for the league, mail and terms.
    #[arg(long, global = true, env = "LUDO_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    /// Start with the defaults, on a database that has run under a config file.
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
    /// An address or network that may read /metrics, beside this machine. Give several with commas.
    #[arg(long, env = "LUDO_METRICS_FROM", value_name = "ADDR", value_delimiter = ',', value_parser = parse_network)]
    metrics_from: Vec<IpNet>,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Ask the server at --listen, or with --domain at --listen-http, whether it is well. If not, exit with 1.
    Health,
    #[command(flatten)]
    Operator(Command),
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.trim().parse().map_err(|_| "give an IP address and a port, such as 127.0.0.1:7420")
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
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
async fn main() -> ExitCode {
    let Err(error) = run(Flags::parse()).await else { return ExitCode::SUCCESS };
    // The database's errors hold their causes in their own text too.
    let mut message = error.to_string();
    for cause in error.chain().skip(1).map(ToString::to_string) {
        if !message.contains(&cause) {
            message += &format!(": {cause}");
        }
    }
    eprintln!("Error: {message}");
    ExitCode::FAILURE
}

async fn run(flags: Flags) -> Result<()> {
    // A command may well take seconds over a large ledger, which is nothing to warn of.
    let statements = if flags.task.is_some() { Level::ERROR } else { Level::INFO };
    let levels = Targets::new().with_default(Level::INFO).with_target("sqlx::query", statements);
    tracing_subscriber::fmt().with_writer(std::io::stderr).finish().with(levels).init();
    if let Some(Task::Health) = flags.task {
        let plain = match flags.domain {
            Some(_) => flags.listen_http.unwrap_or((Ipv4Addr::LOCALHOST, 80).into()),
            None => flags.listen.unwrap_or(USUAL_ADDRESS),
        };
        ludo_server::check_health(plain).await?;
        return Ok(writeln!(std::io::stdout(), "ok")?);
    }
    let own_folder = dirs::data_dir().map(|data| data.join("ludo-server"));
    let is_default_database = flags.database.is_none();
    let database = match (flags.database, &own_folder) {
        (Some(given), _) => given.parse().map_err(anyhow::Error::msg)?,
        (None, Some(folder)) => DatabaseLocation::Sqlite(folder.join("ludo.sqlite")),
        (None, None) => bail!("you have no data folder, so give --database"),
    };
    let folder = match &database {
        DatabaseLocation::Sqlite(file) => file.with_file_name(""),
        DatabaseLocation::Postgres(_) => own_folder.unwrap_or_default(),
    };
    let mut settings = Settings {
        config: flags.config.as_deref().map(Config::read).transpose()?.unwrap_or_default(),
        outbox: folder.join("outbox"),
        drops_config: flags.no_config,
        metrics_readers: flags.metrics_from,
        database,
        rooms: RoomSettings {
            public_url: String::new(),
            away_ms: flags.away_seconds * 1000,
            computer_ms: flags.computer_delay_ms,
            has_rate_limits: !flags.no_rate_limits,
            trusted_proxies: flags.trusted_proxy,
            client_timeout: CLIENT_TIMEOUT,
        },
    };
    let stop = stop_signal()?;
    if let Some(Task::Operator(command)) = flags.task {
        // One that was made by a first trial would otherwise pass for the real one.
        if is_default_database {
            eprintln!(
                "Using the default database, {}. For another, give --database.",
                settings.database
            );
        }
        let mut out = std::io::stdout();
        return tokio::select! {
            done = command.run(settings, System, &mut out) => match done {
                Err(error) if is_broken_pipe(&error) => Ok(()),
                done => done,
            },
            // Dropping the command undoes its transaction, and deletes an unfinished backup.
            () = stop => bail!("it was stopped before its end"),
        };
    }

    // Each player holds a connection, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "could not raise the limit on open files");
    }
    let (listener, own_url, https) = match flags.domain {
        Some(domain) => {
            let listener = listeners::open(flags.listen, 443, "--listen")?;
            let http_listener = listeners::open(flags.listen_http, 80, "--listen-http")?;
            let url = match listener.local_addr()?.port() {
                443 => format!("https://{domain}"),
                port => format!("https://{domain}:{port}"),
            };
            let (root, folder) = (flags.acme_root.as_deref(), folder.join("certificates"));
            let https = Https::new(domain, &flags.acme_directory, root, &folder)?;
            (listener, url, Some((https, http_listener)))
        }
        None => {
            let listener = listeners::open_at(flags.listen.unwrap_or(USUAL_ADDRESS), "--listen")?;
            let address = listeners::reachable(listener.local_addr()?);
            (listener, format!("http://{address}"), None)
        }
    };
    let mut welcome = format!("Ludo is at {own_url}");
    settings.rooms.public_url = flags.public_url.unwrap_or(own_url);
    if let (false, Ok(code)) = (settings.is_local(), QrCode::new(&settings.rooms.public_url)) {
        // Light on dark, as most terminals are.
        let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
        welcome +=
            &format!("\nScan this with a phone to open {}\n{picture}", settings.rooms.public_url);
    }
    welcome += &format!("\nThe database is {}", settings.database);
    if !settings.offers_accounts() {
        welcome += "\nAccounts, public tables and the league are off. To offer them, set up [mail] in a config file";
    } else if let Some(outbox) = settings.outbox() {
        welcome += &format!(
            "\nNo mail server is set up, so sign-in codes are written to {}",
            outbox.display()
        );
    }
    let server = Server::open(settings, System).await?;
    // A script may read the first line and close the pipe, which is no reason to stop.
    writeln!(std::io::stdout(), "{welcome}").ok();

    let serving = async {
        match https {
            Some((https, http_listener)) => {
                https.serve(server.clone(), listener, http_listener, stop).await
            }
            None => ludo_server::serve(server.clone(), listener, stop).await,
        }
    };
    tokio::join!(serving, server.run_background_jobs());
    Ok(())
}

/// Whoever read the output has had enough, as `head` does.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io = match error.downcast_ref().map(csv::Error::kind) {
        Some(csv::ErrorKind::Io(io)) => Some(io),
        _ => error.downcast_ref::<std::io::Error>(),
    };
    io.is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe)
}

/// Ctrl-C, or a service manager's request to stop.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    Ok(async move {
        #[cfg(unix)]
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        #[cfg(not(unix))]
        tokio::signal::ctrl_c().await.ok();
    })
}
