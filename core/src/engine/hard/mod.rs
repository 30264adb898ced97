//! Hard: a net trained by self-play judges positions, and a search looks ahead over the dice.

mod endings;
pub mod inputs;
pub mod kind;
pub mod layout;
pub mod net;
pub mod outlook;
mod race;
pub mod search;
pub mod small_game;

use std::sync::OnceLock;

use kind::NetKind;
use net::Net;
use outlook::Outlook;
use search::{Judge, Search};

use crate::engine::{Move, Position};

/// The committed file of weights.
pub fn weights(kind: NetKind) -> &'static [u8] {
    match kind {
        NetKind::FreeForAll => include_bytes!("../../../weights/free-for-all.bin"),
        NetKind::Teams => include_bytes!("../../../weights/teams.bin"),
        NetKind::Duel => include_bytes!("../../../weights/duel.bin"),
        NetKind::HouseRules => include_bytes!("../../../weights/house-rules.bin"),
        NetKind::FiveAndSix => include_bytes!("../../../weights/five-and-six.bin"),
        NetKind::Parchis => include_bytes!("../../../weights/parchis.bin"),
        NetKind::German => include_bytes!("../../../weights/german.bin"),
        NetKind::TwoDiceParchis => include_bytes!("../../../weights/two-dice-parchis.bin"),
        NetKind::Nigerian => include_bytes!("../../../weights/nigerian.bin"),
    }
}

/// The strongest computer, with its net for one kind of game. A program needs this only to fetch the
/// weights by itself: [`Computer`](crate::engine::Computer) and [`Hint`](crate::engine::Hint) have them built in.
#[derive(Clone, Copy)]
pub struct Hard(&'static Net);

/// Each is read once, from the built-in weights or from those that a browser has fetched.
static NETS: [OnceLock<Net>; NetKind::ALL.len()] = [const { OnceLock::new() }; _];

/// The built-in net for this game.
pub fn built_in_net(position: &Position) -> &'static Net {
    let kind = NetKind::of(position);
    let read = || Net::new(kind, weights(kind)).expect("the committed weights fit their net");
    NETS[kind as usize].get_or_init(read)
}

impl Hard {
    /// With the built-in net for this game. A program that never calls this is linked without weights.
    pub fn built_in(position: &Position) -> Self {
        Self(built_in_net(position))
    }

    /// None until a net of this kind has been read.
    pub fn loaded(kind: NetKind) -> Option<Self> {
        NETS[kind as usize].get().map(Self)
    }

    /// Reads a net from its file. One of the wrong length is left out.
    pub fn load(kind: NetKind, weights: &[u8]) {
        if let Some(net) = Net::new(kind, weights) {
            NETS[kind as usize].get_or_init(|| net);
        }
    }

    /// The move that it would make. None if no move is due.
    pub fn choose(self, position: &Position) -> Option<Move> {
        if !position.has_choice() {
            return position.choices().next();
        }
        Some(Search::new(&self, position).rank(position)?.best)
    }
}

impl Judge for Hard {
    fn outlook(&self, position: &Position) -> Outlook {
        race::outlook(position).unwrap_or_else(|| self.0.outlook(position))
    }
}
