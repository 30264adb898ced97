//! Hard: a net trained by self-play judges positions, and a search looks ahead over the dice.

pub mod inputs;
pub mod net;
pub mod outlook;
mod race;
pub mod search;

use std::sync::LazyLock;

use net::Net;
use outlook::Outlook;
use search::{Judge, Search};

use crate::{Piece, Position, Preset};

static FREE_FOR_ALL: LazyLock<Net> =
    LazyLock::new(|| Net::new(include_bytes!("../../weights/free-for-all.bin")));
static TEAMS: LazyLock<Net> = LazyLock::new(|| Net::new(include_bytes!("../../weights/teams.bin")));
static DUEL: LazyLock<Net> = LazyLock::new(|| Net::new(include_bytes!("../../weights/duel.bin")));

/// The net that plays a preset and its house rules.
pub fn net_for(preset: Preset) -> &'static Net {
    match preset {
        Preset::Teams => &TEAMS,
        Preset::Duel => &DUEL,
        _ => &FREE_FOR_ALL,
    }
}

/// The built-in nets, and the table where the game has become a race.
pub(crate) struct Hard;

impl Judge for Hard {
    fn outlook(&self, position: &Position) -> Outlook {
        race::outlook(position)
            .unwrap_or_else(|| net_for(position.rules().preset()).outlook(position))
    }
}

pub(crate) fn choose(position: &Position) -> Option<Piece> {
    Search::new(&Hard, position).choose(position)
}
