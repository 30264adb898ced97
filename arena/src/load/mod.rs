//! `ludo-arena load`: simulated players on the real API. Every action has its time from the
//! start, so a slow server shows as delay, and never as a gentler test.

mod line;
mod report;
mod table;

use std::io::Write;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until};

use self::line::Line;
use self::report::{Minute, Report, Tally};
use self::table::Table;
use crate::series;

/// How many tables sit down, or are audited, at once.
const AT_ONCE: usize = 128;
/// How long a server that has fallen behind gets to catch up.
const GRACE: Duration = Duration::from_secs(20);
const MEMORY: &str = "process_resident_memory_bytes";
const CPU: &str = "process_cpu_seconds_total";

#[derive(clap::Args)]
pub struct Args {
    /// Servers on loopback that share a database, started with --no-rate-limits.
    #[arg(value_name = "ADDR", default_value = "127.0.0.1:7420", value_parser = parse_server)]
    servers: Vec<SocketAddr>,
    /// Each has four players, who poll.
    #[arg(long, default_value_t = 2500, value_parser = value_parser!(u32).range(1..=25_000))]
    rooms: u32,
    /// Actions a second, over all the rooms.
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=20_000))]
    rate: u32,
    /// How long to play, once every poll is held.
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

fn parse_server(text: &str) -> Result<SocketAddr, &'static str> {
    let address =
        text.trim_start_matches("http://").trim_end_matches('/').replace("localhost", "127.0.0.1");
    let address = address.parse().ok().filter(|address: &SocketAddr| address.ip().is_loopback());
    address.ok_or("give an address on this machine, such as 127.0.0.1:7420")
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    ensure!(
        args.rooms / args.rate < 500,
        "at this rate the rooms' clocks would run out: raise --rate"
    );
    let (wanted, files) =
        (u64::from(args.rooms) * 4 + 500, rlimit::increase_nofile_limit(u64::MAX)?);
    ensure!(
        files >= wanted,
        "this needs {wanted} open files, and the limit is {files}: raise ulimit -n"
    );

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let tally = Rc::new(Tally::default());
    let report = LocalSet::new().block_on(&runtime, play(args, &tally))?;
    match args.json {
        true => writeln!(out, "{}", serde_json::to_string(&report)?)?,
        false => writeln!(out, "{report}")?,
    }
    if let Some(error) = tally.first_error.take() {
        anyhow::bail!("the first of the errors: {error}");
    }
    ensure!(
        report.lost + report.doubled + report.unseen == 0,
        "actions were lost, doubled or never seen"
    );
    Ok(())
}

async fn play(args: &Args, tally: &Rc<Tally>) -> Result<Report> {
    let line = Rc::new(Line::new(args.servers.clone()));
    let tables = gather(args, &line, tally).await?;
    let ([cpu_before], start) = (line.metrics([CPU]).await?, Instant::now());
    let end = start + Duration::from_secs(args.seconds.into());

    let mut playing = JoinSet::new();
    for (first, mut table) in (0_u64..).zip(tables) {
        let (tally, rate, rooms) = (tally.clone(), f64::from(args.rate), args.rooms as usize);
        let times =
            (first..).step_by(rooms).map(move |n| start + Duration::from_secs_f64(n as f64 / rate));
        playing.spawn_local(async move {
            for due in times.take_while(|&due| due < end) {
                sleep_until(due).await;
                let acted = match Instant::now() < end + GRACE {
                    true => table.act(due).await,
                    false => Err(anyhow::anyhow!("the server has fallen too far behind")),
                };
                if acted.inspect_err(|error| tally.fail(error)).is_err() {
                    break;
                }
            }
            table
        });
    }

    let (progress, mut readings) = (series::progress(args.seconds.into(), "seconds"), Vec::new());
    for second in 1..=args.seconds {
        sleep_until(start + Duration::from_secs(second.into())).await;
        progress.inc(1);
        if second % 60 == 0 || second == args.seconds {
            readings.push(line.metrics([MEMORY, CPU]).await.unwrap_or_default());
        }
    }
    progress.finish_and_clear();
    let tables = playing.join_all().await;
    let (took, retries) = (start.elapsed(), line.failures.get());
    while tally.unseen() > 0 && Instant::now() < end + GRACE {
        sleep(Duration::from_millis(20)).await;
    }

    let audits: Vec<_> =
        stream::iter(&tables).map(Table::audit).buffer_unordered(AT_ONCE).collect().await;
    let minute = |(number, [bytes, _]): (u64, &[f64; 2])| {
        let [from, to] =
            [number, number + 1].map(|number| start + Duration::from_secs(60 * number));
        Minute { delays: tally.delays(from..to), resident_mb: bytes / 1e6 }
    };
    let (actions, cpu) =
        (tally.acknowledged.get(), readings.last().map_or(0.0, |[_, cpu]| cpu - cpu_before));
    Ok(Report {
        actions,
        actions_a_second: actions as f64 / took.as_secs_f64(),
        delays: tally.delays(..),
        minutes: (0..).zip(&readings).map(minute).collect(),
        cpu_ms_an_action: if retries == 0 { cpu * 1000.0 / actions.max(1) as f64 } else { 0.0 },
        retries,
        errors: tally.errors.get(),
        unseen: tally.unseen(),
        lost: audits.iter().map(|audit| audit.0).sum(),
        doubled: audits.iter().map(|audit| audit.1).sum(),
    })
}

/// Starts every room, and waits until the servers hold every poll.
async fn gather(args: &Args, line: &Rc<Line>, tally: &Rc<Tally>) -> Result<Vec<Table>> {
    let polls = async || line.metrics(["ludo_open_polls"]).await.map(|[polls]| polls);
    polls().await?;
    let progress = series::progress(args.rooms.into(), "rooms");
    let tables = stream::iter(0..args.rooms as usize)
        .map(|number| Table::gather(number, line.clone(), tally.clone()));
    let tables =
        tables.buffer_unordered(AT_ONCE).inspect(|_| progress.inc(1)).try_collect().await?;
    progress.finish_and_clear();

    let (players, deadline) = (4 * args.rooms, Instant::now() + GRACE);
    while polls().await? < players.into() {
        ensure!(Instant::now() < deadline, "the servers do not hold all {players} polls");
        sleep(Duration::from_millis(50)).await;
    }
    eprintln!("{players} players are polling.");
    Ok(tables)
}
