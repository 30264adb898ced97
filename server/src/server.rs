//! Puts the parts together, and runs their background jobs.

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use ludo_rooms::database::{Database, DatabaseLocation, Found, Opener};
use ludo_rooms::{Machine, RoomService, Sweeper, repeat};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::Settings;
use crate::accounts::{AccountService, AccountStore, Membership};
use crate::discounts::DiscountService;
use crate::hooks::ServerHooks;
use crate::league::LeagueService;
use crate::metrics::Metrics;
use crate::push::PushService;
use crate::queue::QueueService;
use crate::shared_settings::SharedSettings;

const LEAGUE_INTERVAL: Duration = Duration::from_secs(5);
const MERGE_INTERVAL: Duration = Duration::from_secs(30);
const OUTBOX_INTERVAL: Duration = Duration::from_secs(10);
const CLEAN_UP_INTERVAL: Duration = Duration::from_secs(60 * 60);

/// The state of the routes that the rooms do not have.
pub(crate) type ServerState = axum::extract::State<Arc<Server>>;

/// Every part of one server, or of one operator's command.
pub struct Server {
    pub(crate) settings: Arc<Settings>,
    pub(crate) rooms: Arc<RoomService>,
    pub sweeper: Sweeper,
    pub accounts: AccountService,
    pub league: LeagueService,
    pub push: PushService,
    pub(crate) queue: QueueService,
    pub(crate) discounts: DiscountService,
    pub(crate) hooks: Arc<ServerHooks>,
    /// A command has neither a config file nor a server's settings to go by.
    pub(crate) has_guessed_settings: bool,
    /// Held for as long as a server runs on an SQLite file.
    server_lock: Option<File>,
}

impl AsRef<RoomService> for Server {
    fn as_ref(&self) -> &RoomService {
        &self.rooms
    }
}

impl Server {
    /// For serving. It opens the database, and brings it up to this version.
    pub async fn open(mut settings: Settings, machine: impl Machine) -> Result<Arc<Self>> {
        let mut found = find_database(&settings.database, Opener::Server).await?;
        if let Some(last) = SharedSettings::load(&mut found).await? {
            last.check_start(&settings)?;
        }
        let alone = found.is_older().then(|| settings.database.lock_for_migrating()).transpose()?;
        let (database, metrics) = open_database(found).await?;
        // A child process that is just being started may share the file, so closing it is not enough.
        alone.flatten().as_ref().map(File::unlock).transpose()?;
        let server_lock = settings.database.lock_for_serving()?;
        SharedSettings::of(&settings).save(&database).await?;
        settings.switch_off_what_cannot_be_reached();
        let server = Self::new(settings, database, metrics, Arc::new(machine)).await?;
        server.sweeper.wake_rooms().await?;
        Ok(Arc::new(Self { server_lock, ..server }))
    }

    /// For an operator's command, which takes on the settings of the server that started last.
    pub(crate) async fn open_for_command(
        mut settings: Settings,
        mut found: Found,
        machine: impl Machine,
    ) -> Result<Self> {
        let (shared, has_config_file) =
            (SharedSettings::load(&mut found).await?, settings.config.file.is_some());
        let (database, metrics) = open_database(found).await?;
        let has_guessed_settings = shared.is_none() && !has_config_file;
        if let Some(shared) = shared {
            if has_config_file {
                shared.check(&settings)?;
            }
            shared.apply(&mut settings);
        }
        let server = Self::new(settings, database, metrics, Arc::new(machine)).await?;
        Ok(Self { has_guessed_settings, ..server })
    }

    async fn new(
        settings: Settings,
        database: Arc<Database>,
        metrics: Metrics,
        machine: Arc<dyn Machine>,
    ) -> Result<Self> {
        let (settings, queue_changed) = (Arc::new(settings), Arc::new(Notify::new()));
        let store = AccountStore { database: database.clone() };
        let membership = Membership { settings: settings.clone(), machine: machine.clone(), store };
        let hooks = Arc::new(ServerHooks {
            membership: membership.clone(),
            metrics,
            table_ended: Notify::new(),
            queue_changed: queue_changed.clone(),
        });
        let rooms =
            RoomService::new(settings.rooms.clone(), database.clone(), machine, hooks.clone());
        let league = LeagueService::new(settings.clone(), rooms.clone());
        league.standings.catch_up_standings().await?;
        Ok(Self {
            sweeper: Sweeper(rooms.clone()),
            accounts: AccountService::new(rooms.clone(), membership.clone()),
            queue: QueueService::new(rooms.clone(), membership.clone(), queue_changed),
            push: PushService::new(settings.clone(), rooms.clone())?,
            discounts: DiscountService::new(&database, membership),
            has_guessed_settings: false,
            server_lock: None,
            settings,
            rooms,
            league,
            hooks,
        })
    }

    /// Does the work that no request asks for, until the server begins to stop. After that the
    /// database closes, and each job would log a failure.
    pub async fn run_background_jobs(&self) {
        tokio::select! {
            biased;
            () = self.rooms.closing() => {}
            () = self.repeat_jobs() => {}
        }
    }

    async fn repeat_jobs(&self) {
        tokio::join!(
            self.sweeper.run(),
            self.push.run(),
            repeat("finish the sign-ins", || async {
                self.accounts.finish_merges().await?;
                sleep(MERGE_INTERVAL).await;
                Ok(())
            }),
            repeat("empty the outbox", || async {
                sleep(OUTBOX_INTERVAL).await;
                self.accounts.delete_expired_mail()
            }),
            repeat("process the public tables", || async {
                self.league.process_tables().await?;
                let _ = timeout(LEAGUE_INTERVAL, self.hooks.table_ended.notified()).await;
                Ok(())
            }),
            repeat("clean up", || async {
                // It comes first, or a server that is restarted often would never get to it.
                match self.clean_up().await {
                    Ok((0, 0)) => {}
                    Ok((rooms, guests)) => tracing::info!(rooms, guests, "deleted what was old"),
                    Err(error) => {
                        tracing::error!(error = format!("{error:#}"), "could not clean up")
                    }
                }
                sleep(CLEAN_UP_INTERVAL).await;
                Ok(())
            }),
        );
    }

    /// Tells how many rooms and how many guests it deleted.
    pub async fn clean_up(&self) -> Result<(usize, usize)> {
        self.accounts.delete_expired_mail()?;
        Ok(ludo_rooms::clean_up(&self.rooms, &self.settings.config.keep).await?)
    }

    pub(crate) fn release_server_lock(&self) {
        if let Some(Err(error)) = self.server_lock.as_ref().map(File::unlock) {
            tracing::warn!(%error, "could not unlock the database");
        }
    }
}

pub(crate) async fn find_database(location: &DatabaseLocation, opener: Opener) -> Result<Found> {
    location.find(opener).await.with_context(|| format!("cannot open the database {location}"))
}

async fn open_database(found: Found) -> Result<(Arc<Database>, Metrics)> {
    let (location, metrics) = (found.location.clone(), Metrics::new());
    let commits = metrics.commits.clone();
    let database = Database::open(found, move |writes, took| commits.note(writes, took)).await;
    let database = database.with_context(|| format!("cannot open the database {location}"))?;
    Ok((Arc::new(database), metrics))
}
