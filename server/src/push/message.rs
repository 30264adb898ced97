//! What a push says. `ui/notifications.js` shows it.

use ludo_api::{Code, Name, Status};
use ludo_locales::Language;
use ludo_rooms::room::Room;
use serde::Serialize;

/// The content of a push, before it is encrypted.
#[derive(Serialize)]
pub struct Message {
    pub code: Code,
    /// With the code, it tells a repeat from a new turn.
    pub version: u64,
    pub is_over: bool,
    title: String,
    body: String,
    lang: &'static str,
    dir: String,
}

impl Message {
    /// None if the room has nothing to call the player for any more.
    pub fn of(room: &Room, player: &str, version: u64, language: Language) -> Option<Self> {
        let is_over = room.status() == Status::Over;
        let title = match room.awaited() {
            Some(person) if person.player() == player => language
                .say("push-turn", &[("name", language.isolate(&person.name.to_string()).into())]),
            _ if is_over && room.has_game() => language.say("push-over", &[]),
            _ if room.status() == Status::Lobby && room.absent_players().any(|id| id == player) => {
                let name = room.people_here().next()?.name.to_string();
                language.say("push-waiting", &[("name", language.isolate(&name).into())])
            }
            _ => return None,
        };
        let said = |name: &Name| language.isolate(&name.to_string());
        let people = room.state.seats.present().filter_map(|(_, holder)| holder.person());
        let names: Vec<String> = match room.status() {
            Status::Lobby => room.state.table.members().map(|member| said(&member.name)).collect(),
            _ => people.map(|person| said(&person.name)).collect(),
        };
        let of_people = || language.say("push-game", &[("names", names.join(", ").into())]);
        let body = room.state.table.name.as_ref().map_or_else(of_people, said);
        Some(Self {
            code: room.code,
            version,
            is_over,
            title,
            body,
            lang: language.tag(),
            dir: language.direction(),
        })
    }
}
