//! The little that the scores need of a past game. It is kept beside the game, so that thousands
//! of records need not be replayed, and it can always be made again from the game.

use ludo_core::engine::{Die, Event, Places, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::game_info::GameInfo;
use super::games::PastGame;
use crate::json;
use crate::reports::story;
use crate::view::EndedGame;
use crate::{Accuracy, AwardKind, Sixes};
use crate::{Day, GameId, Name, Players};

/// Version 2 adds the people and the awards. A summary of version 1 is made again from its game.
const VERSION: usize = 2;

/// The form in which a summary holds an [`EndedGame`].
#[derive(Serialize, Deserialize)]
#[serde(remote = "EndedGame")]
struct SavedEnding {
    id: GameId,
    rules: Rules,
    rules_name: Option<Name>,
    players: Players,
    places: Option<Places>,
    is_draw: bool,
    ended_at: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<Day>,
}

/// One past game, without its actions.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    save: usize,
    #[serde(with = "SavedEnding")]
    pub game: EndedGame,
    /// This device's, if a server dealt the game.
    pub own_seat: Option<Seat>,
    pub was_watched: bool,
    /// It was imported, and its dice fail their check.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_mismatch: bool,
    pub sixes: [Sixes; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub awards: Vec<(Seat, AwardKind)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<Vec<Accuracy>>,
}

impl Summary {
    pub fn of(id: GameId, past: &PastGame) -> Self {
        let awards = story::of(past).map(|story| story.awards).unwrap_or_default();
        Self {
            save: VERSION,
            awards: awards.into_iter().map(|award| (award.seat(), award.kind())).collect(),
            game: ended(id, past),
            own_seat: past.info.dealt.and_then(|dealt| dealt.seat),
            was_watched: past.info.dealt.is_some_and(|dealt| dealt.was_watched),
            is_mismatch: past.info.is_from_file && past.finding().is_mismatch(),
            // The count is there to test the app's own dice.
            sixes: match past.record.commitment {
                Some(_) => sixes(&past.replay.events, &past.info),
                None => Default::default(),
            },
            accuracy: past.info.accuracy.clone(),
        }
    }

    /// None unless it is whole and of this version.
    pub fn from_save(text: &str) -> Option<Self> {
        json::parse::<Self>(text).ok().filter(|summary| summary.save == VERSION)
    }

    pub fn to_save(&self) -> String {
        json::to_text(self)
    }
}

fn ended(id: GameId, past: &PastGame) -> EndedGame {
    EndedGame {
        id,
        rules: past.record.rules,
        rules_name: past.info.rules_name.clone(),
        players: past.info.players_credited(&past.replay.events),
        places: past.record.places,
        is_draw: ludo_core::table::is_draw(&past.replay.events),
        day: past.day(),
        ended_at: past.info.updated_at,
    }
}

/// The people's, then the computers'.
pub fn sixes(events: &[Event], info: &GameInfo) -> [Sixes; 2] {
    let mut sides = [Sixes::default(); 2];
    for (at, event) in events.iter().enumerate() {
        if let Event::Rolled { seat, throw, .. } = *event {
            let side = &mut sides[usize::from(!info.is_own_action(seat, at, None))];
            side.rolls += 1;
            side.sixes += u32::from(throw.last() == Die::SIX);
        }
    }
    sides
}
