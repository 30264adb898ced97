//! Accounts, public tables and the operator, for the tests of the league.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use clap::Parser;
use ludo_core::engine::{BySeat, Dice, Salt, Seat, Seats};
use serde_json::{Value, json};

use crate::{
    ApiResponse, Guest, SECOND, Script, TestServer, file_in, is_over, play_until, settings_in,
};

/// A Wednesday on which everything is open.
pub const WEDNESDAY: &str = "2026-11-11 12:00";
/// Lets the same four play on and on.
pub const REGULARS: &str = "[public]\nsame_four_a_day = 99\nsame_four_a_week = 99\n";

/// Lima is five hours behind all year, so this needs no time-zone library.
pub fn in_lima(moment: &str) -> u64 {
    format!("{moment}-05:00").parse::<jiff::Timestamp>().unwrap().as_millisecond() as u64
}

impl TestServer {
    /// Its games start one exact roll from red's win, with the others placed in their seats' order.
    pub async fn with_league(config: &str) -> Self {
        let (folder, mut script) = (Arc::new(tempfile::tempdir().unwrap()), Script::default());
        fs::write(folder.path().join("ludo.toml"), config).unwrap();
        let pieces = [[55, 56, 56, 56], [-1, 56, 56, 56], [-1, -1, 56, 56], [-1, -1, -1, 56]];
        script.opening = serde_json::from_value(json!({"pieces": pieces, "turn": 0})).ok();
        script.now.store(in_lima(WEDNESDAY), Relaxed);
        Self::open_in(folder, script).await
    }

    pub async fn reconfigure(self, config: &str, guests: &mut [Guest]) -> Self {
        fs::write(self.folder.path().join("ludo.toml"), config).unwrap();
        self.restart(0, guests).await
    }

    pub fn set_clock(&self, moment: &str) {
        self.script.now.store(in_lima(moment), Relaxed);
    }

    /// The recipient and the code of each mail that has not been read yet. It stays in the outbox.
    pub fn mails(&self) -> Vec<(String, String)> {
        let mut mails = Vec::new();
        for mail in self.outbox() {
            if self.script.read_mail.lock().unwrap().insert(mail.clone()) {
                let after = |start| {
                    mail.lines().find_map(|line| line.strip_prefix(start)).unwrap().to_owned()
                };
                mails.push((after("To: "), after("Subject: Your Ludo code is ")));
            }
        }
        mails
    }

    pub fn outbox(&self) -> Vec<String> {
        let files = fs::read_dir(file_in(self.folder.path()).with_file_name("outbox"));
        files
            .into_iter()
            .flatten()
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .collect()
    }

    pub async fn code_for(&self, guest: &Guest, email: &str) -> String {
        guest.post("/account/codes", json!({ "email": email })).await.ok();
        self.mails().remove(0).1
    }

    pub async fn sign_in(&self, guest: &mut Guest, email: &str) -> Value {
        let signed_in = guest.enter(email, &self.code_for(guest, email).await).await.ok();
        guest.token = signed_in["token"].as_str().map(Into::into);
        signed_in
    }

    pub async fn members<const N: usize>(&self) -> [Guest; N] {
        let mut guests = self.guests().await;
        for (number, guest) in guests.iter_mut().enumerate() {
            self.sign_in(guest, &format!("player{number}@example.org")).await;
        }
        guests
    }

    /// Matches the four and starts their table, and sorts them by seat. Red will win with its roll
    /// number `rolls`, by when each of the others has had one fewer.
    pub async fn seat(&self, four: &mut [Guest], rolls: u32) {
        let mut code = Value::Null;
        for guest in &*four {
            code = guest.post("/queue", json!({})).await.ok()["room"].clone();
        }
        for guest in &mut *four {
            guest.code = code.as_str().unwrap().into();
        }
        let mut seats = Vec::new();
        for guest in &*four {
            seats.push((guest.token.clone(), guest.see().await["you"].as_u64()));
        }
        four.sort_by_key(|guest| seats.iter().find(|(token, _)| *token == guest.token).unwrap().1);

        let secret =
            serde_json::from_value(self.stored_state(&four[0].code).await["secret"].take())
                .unwrap();
        let gives_the_game = |salt: &Salt| {
            let dice = Dice::new(secret, BySeat::from([*salt; 4]));
            let is_idle =
                |seat, n| !matches!((seat, dice.die(seat, n).get()), (_, 6) | (Seat::Red, 1));
            dice.die(Seat::Red, rolls - 1).get() == 1
                && Seats::first(4).iter().all(|seat| (0..rolls - 1).all(|n| is_idle(seat, n)))
        };
        let salt =
            (1_u128..).map(|number| Salt::new(number.to_le_bytes())).find(gives_the_game).unwrap();
        for guest in &*four {
            guest.act(json!({"type": "salt", "salt": salt})).await.ok();
        }
    }

    /// Plays a table that has been seated, so that it lasts this long.
    pub async fn finish(&self, four: &[Guest], ms: u64) {
        self.script.now.fetch_add(ms, Relaxed);
        play_until(self, four, is_over).await;
    }

    /// A table of two minutes, where everyone rolls often enough.
    pub async fn table(&self, four: &mut [Guest]) {
        self.seat(four, 7).await;
        self.finish(four, 120 * SECOND).await;
        self.inner.league.process_tables().await.unwrap();
    }

    /// Runs an operator's command, and gives what it printed or its error.
    pub async fn order(&self, line: &str) -> Result<String, String> {
        #[derive(Parser)]
        struct Line {
            #[command(subcommand)]
            order: ludo_server::Command,
        }
        let line = Line::try_parse_from(["ludo-server"].into_iter().chain(line.split(' ')));
        let (order, mut out) = (line.map_err(|error| error.to_string())?.order, Vec::new());
        let settings = settings_in(self.folder.path(), &self.url);
        order
            .run(settings, self.script.clone(), &mut out)
            .await
            .map_err(|error| format!("{error:#}"))?;
        Ok(String::from_utf8(out).unwrap().trim_end().into())
    }
}

impl Guest {
    pub async fn enter(&self, email: &str, code: &str) -> ApiResponse {
        let terms = self.get("/terms").await.ok()["version"].clone();
        self.post("/account/session", json!({"email": email, "code": code, "terms": terms})).await
    }

    pub async fn earnings(&self) -> Value {
        self.get("/rooms/CODE/earnings").await.ok()
    }

    pub async fn balance(&self) -> Value {
        self.get("/discounts").await.ok()["balance"].clone()
    }

    pub async fn id(&self) -> String {
        self.get("/me").await.ok()["player"]["id"].as_str().unwrap().into()
    }
}
