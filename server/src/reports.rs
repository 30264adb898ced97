//! Names among strangers: the worst are refused, and players report the rest to the operator.

use ludo_api::{Fault, Name, OnlinePlayer, Report, RoomMode};
use ludo_rooms::database::{Database, StoreError};
use ludo_rooms::{Refusal, RoomService, ensure};
use rustrict::{CensorStr, Type};
use sqlx::{AnyConnection, query, query_as, query_scalar};

const MOST_REPORTS_A_DAY: i64 = 20;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// Real names that have one of the list's words inside them.
const REAL_NAMES: [&str; 5] = ["chinki", "fagun", "negrão", "pornchai", "pornthip"];

/// The list rates these no worse than real names such as Dick or Phúc. They are in no real name.
const SWEAR_PARTS: [&str; 5] = ["asshole", "bullshit", "dickhead", "fuck", "shithead"];
/// The same, but real names such as Yamashita hold them, so only the whole word is refused.
const SWEAR_WORDS: [&str; 4] = ["bitch", "cunt", "shit", "whore"];

/// It refuses only the worst, since the list's milder words are also ordinary names somewhere.
pub fn check_public_name(name: &Name) -> Result<(), Refusal> {
    let worst = (Type::OFFENSIVE | Type::SEXUAL | Type::PROFANE) & Type::SEVERE;
    let name = name.to_string().to_lowercase();
    let words: Vec<_> = name.split(' ').filter(|word| !REAL_NAMES.contains(word)).collect();
    let is_fit = words.join(" ").as_str().isnt(worst)
        && !SWEAR_PARTS.iter().any(|part| name.contains(part))
        && !words.iter().any(|word| SWEAR_WORDS.contains(word));
    ensure(is_fit, Fault::NameRefused, "this name cannot be shown to strangers: choose another")
}

/// A name that nobody has there any more is not stored, and that is no error.
pub async fn add(
    rooms: &RoomService,
    reporter: &OnlinePlayer,
    report: &Report,
) -> Result<(), Refusal> {
    let (database, now) = (&rooms.database, rooms.machine.now() as i64);
    let name = report.name.to_string();
    let players: Vec<String> = match report.room {
        Some(code) => {
            let room = rooms.cache.get(code).await?.room();
            rooms.check_link(&room, Some(reporter)).await?;
            let is_public = room.state.mode == RoomMode::Public;
            ensure(is_public, Fault::BadField, "room is not a public table")?;
            let people = room.state.seats.present().filter_map(|(_, holder)| holder.person());
            people.filter(|own| own.name == report.name).map(|own| own.id.clone()).collect()
        }
        None => {
            let select = query_scalar(
                "SELECT id FROM accounts JOIN players ON id = player
                 WHERE name = $1 AND id IN (SELECT player FROM table_seats) LIMIT 20",
            );
            select.bind(&name).fetch_all(&database.reports).await.map_err(StoreError::from)?
        }
    };
    let count = query_scalar(
        "SELECT COUNT(DISTINCT name) FROM reports WHERE reporter = $1 AND created_at > $2 AND name <> $3",
    );
    let count = count.bind(&reporter.id).bind(now - DAY_MS).bind(&name);
    let count: i64 = count.fetch_one(&database.readers).await.map_err(StoreError::from)?;
    if count >= MOST_REPORTS_A_DAY {
        return Err(Refusal::rate_limited(
            format!("the limit is {MOST_REPORTS_A_DAY} reports a day"),
            3600,
        ));
    }
    for player in players.iter().filter(|&player| *player != reporter.id) {
        let insert = query(
            "INSERT INTO reports (player, name, reporter, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(player).bind(&name).bind(&reporter.id).bind(now);
        insert.execute(&database.writer).await.map_err(StoreError::from)?;
    }
    Ok(())
}

/// Each reported name that its player still has, the most reported first: the player's id, the
/// name, how many have reported it, and when the last did.
pub async fn list(database: &Database) -> Result<Vec<(String, String, i64, i64)>, StoreError> {
    let select = query_as(
        "SELECT player, reports.name, COUNT(*), MAX(reports.created_at)
         FROM reports JOIN players ON id = player AND players.name = reports.name
         GROUP BY player, reports.name ORDER BY 3 DESC, 4 DESC",
    );
    Ok(select.fetch_all(&database.reports).await?)
}

/// Tells how many there were.
pub async fn dismiss(database: &Database, player: &str) -> Result<u64, StoreError> {
    let delete = query("DELETE FROM reports WHERE player = $1").bind(player);
    Ok(delete.execute(&database.writer).await?.rows_affected())
}

pub async fn made_by(database: &Database, reporter: &str) -> Result<Vec<String>, StoreError> {
    let select =
        query_scalar("SELECT DISTINCT name FROM reports WHERE reporter = $1 ORDER BY name");
    Ok(select.bind(reporter).fetch_all(&database.readers).await?)
}

/// Those about the player, and those by them.
pub async fn erase(connection: &mut AnyConnection, player: &str) -> sqlx::Result<()> {
    let delete = query("DELETE FROM reports WHERE player = $1 OR reporter = $1");
    delete.bind(player).execute(connection).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_names_are_refused_however_they_are_spelt_and_real_ones_are_not() {
        let is_fit = |name: &str| check_public_name(&Name::new(name).unwrap()).is_ok();
        for name in ["faggot", "F A G G O T", "n1gg3r", "Heil Hitler", "Fagun faggot"] {
            assert!(!is_fit(name), "{name}");
        }
        let real = "Ana,Dick,Fanny,Cassandra,Hardik,Shital,Kshitij,Dikshit,Phúc,Bích,Dũng,Fukuda,\
            Nazir,Nazia,Nigel,Nigar,Nigeria,Fagun,Gaylord,Kunti,Titi,Sussex,Wang,Negrão,Homolka,Pornchai,\
            Ghazi,Jihad,Isis,Adolfo,Chinki,Spicer,Mohammed,Paki Tuala,محمد,प्रिया,রিয়া,🦊";
        let refused: Vec<_> = real.split(',').filter(|name| !is_fit(name)).collect();
        assert_eq!(refused, [""; 0]);
    }
}
