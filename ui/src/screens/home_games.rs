//! The games on Home: the one on its large card, and a line for each of the others.

use ludo_api::Status;
use ludo_client::presentation::recap::Mood;
use ludo_client::presentation::{Cast, words};
use ludo_client::view::{Challenge, HomeView, OnlineGame, Pieces, RunningGame};
use ludo_client::{Intent, Place, Plan};
use ludo_core::engine::{Preset, Rules};
use yew::prelude::*;

use crate::board::{BoardPicture, thumbnail};
use crate::navigation::goes;
use crate::parts::{Glyph, Icon, portrait};
use crate::{bridge, platform};

/// A game to go on with, here or in a room.
pub struct GameLine {
    cast: Cast,
    pieces: Pieces,
    state: String,
    /// Others are waiting for this player.
    pub is_waiting: bool,
    note: String,
    place: Place,
}

/// The game for the large card, if any is going on, and the others. Rooms that wait for the player
/// come first, and those that have ended come last.
pub fn lines(view: &HomeView) -> (Option<GameLine>, Vec<GameLine>) {
    let rooms = |is_over: bool| {
        view.rooms.iter().filter(move |room| (room.status == Status::Over) == is_over).map(online)
    };
    let (mut lines, resting): (Vec<_>, Vec<_>) = rooms(false).partition(|line| line.is_waiting);
    lines.extend(view.games.iter().map(local).chain(resting));
    let first = (!lines.is_empty()).then(|| lines.remove(0));
    lines.extend(rooms(true));
    lines.sort_by_cached_key(|line| u64::from(!line.is_waiting));
    (first, lines)
}

/// Continue, or else Play again, or else Play.
pub fn hero(game: Option<&GameLine>, again: Option<&Plan>) -> Html {
    let (class, board, words, action, onclick) = match (game, again) {
        (Some(game), _) => {
            let words = html! { <>{ faces(&game.cast) }{ game.words() }</> };
            ("home-game", game.board(), words, t!("continue"), goes(game.place))
        }
        (None, Some(plan)) => {
            let cast = Cast::new(plan.rules, &plan.players());
            let rules = words::named_rules(plan.rules, plan.rules_name.as_ref());
            let words =
                html! { <>{ faces(&cast) }<b>{ names(&cast) }</b><small>{ rules }</small></> };
            (
                "again",
                thumbnail(plan.rules, cast.board.arms()),
                words,
                t!("play-again"),
                bridge::sends(Intent::PlayAgain),
            )
        }
        (None, None) => {
            let words =
                html! { <><b>{ t!("quick-game") }</b><small>{ t!("quick-game-about") }</small></> };
            (
                "first",
                thumbnail(Rules::new(Preset::Quick), 4),
                words,
                t!("play"),
                bridge::sends(Intent::QuickGame),
            )
        }
    };
    html! {
        <button class={classes!("hero", class)} {onclick}>
            <span class="button primary">{ action }</span>
            <span class="hero-words">{ words }</span>
            <span class="hero-board"><span>{ board }</span></span>
        </button>
    }
}

impl GameLine {
    pub fn row(&self) -> Html {
        html! {
            <button class="link-row home-game" onclick={goes(self.place)}>
                <i class="home-game-board">{ self.board() }</i>
                <span>{ self.words() }</span>
                <Icon glyph={Glyph::Forward} />
            </button>
        }
    }

    fn board(&self) -> Html {
        html! { <BoardPicture rules={self.cast.rules} pieces={self.pieces.clone()} /> }
    }

    fn words(&self) -> Html {
        html! {
            <>
                <b>{ names(&self.cast) }</b>
                <small>if self.is_waiting { <mark>{ &self.state }</mark> } else { { &self.state } }</small>
                <small>{ &self.note }</small>
            </>
        }
    }
}

fn names(cast: &Cast) -> String {
    let brief = cast.clone().brief();
    words::list(cast.seats().map(|seat| brief.name(seat)))
}

fn faces(cast: &Cast) -> Html {
    let class = classes!("faces-row", (cast.seats().count() > 4).then_some("many"));
    html! { <span {class}>{ for cast.seats().map(|seat| portrait(cast, seat, Mood::Calm)) }</span> }
}

fn local(game: &RunningGame) -> GameLine {
    let cast = Cast::new(game.rules, &game.players);
    let rules = match (game.challenge, &game.rules_name) {
        (Some(Challenge::Daily(_)), _) => t!("daily"),
        (Some(Challenge::Ladder(_)), _) => t!("ladder"),
        (None, Some(name)) => words::typed(name),
        (None, None) => words::game(game.rules),
    };
    GameLine {
        state: game.turn.map(|seat| t!("turn-theirs", name = cast.name(seat))).unwrap_or_default(),
        is_waiting: false,
        note: format!("{rules} · {}", platform::when(game.updated_at)),
        pieces: game.pieces.clone(),
        place: Place::Game(game.id),
        cast,
    }
}

fn online(game: &OnlineGame) -> GameLine {
    let cast = Cast::new(game.rules, &game.players);
    let (state, is_waiting) = match (game.status, game.turn) {
        _ if game.is_away => (t!("room-you-are-away"), true),
        (_, Some(seat)) if seat == game.you => (t!("room-your-turn"), true),
        (_, Some(seat)) => (t!("turn-theirs", name = cast.name(seat)), false),
        (Status::Lobby, _) => (t!("room-in-lobby"), false),
        _ if game.has_rematch => (t!("room-rematch"), true),
        _ => (t!("room-over"), false),
    };
    let place = match &game.table_name {
        Some(name) => words::typed(name),
        None if game.is_nearby => t!("room-nearby"),
        None => t!("room-online"),
    };
    let note = match game.others_away.first() {
        Some(&seat) => t!("room-stand-in", name = cast.name(seat)),
        None => format!("{} · {place}", words::game(game.rules)),
    };
    GameLine {
        cast,
        pieces: game.pieces.clone(),
        state,
        is_waiting,
        note,
        place: Place::Room(game.code),
    }
}
