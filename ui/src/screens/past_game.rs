//! A past game's line.

use ludo_client::presentation::recap::Mood;
use ludo_client::presentation::{Cast, ending, words};
use ludo_client::view::EndedGame;
use ludo_client::{GameId, Place};
use yew::prelude::*;

use crate::parts::{Glyph, Icon, link_row, portrait};
use crate::{navigation, platform};

/// It leads to this place.
pub fn line(game: &EndedGame, place: fn(GameId) -> Place) -> Html {
    let cast = Cast::new(game.rules, &game.players);
    let mut about = vec![ending::title(game)];
    // A daily game may have ended on a later day, and a bare record from a file has no date.
    about.extend(
        game.day
            .map(platform::date)
            .or_else(|| (game.ended_at > 0).then(|| platform::when(game.ended_at))),
    );
    let picture = match game.winners().next() {
        Some(winner) => portrait(&cast, winner, Mood::Calm),
        None => {
            html! { <i class="icon-disc"><Icon glyph={if game.is_draw { Glyph::Equal } else { Glyph::Flag }} /></i> }
        }
    };
    let names = words::list(cast.seats().map(|seat| cast.name(seat)));
    link_row(
        picture,
        ending::outcome(game),
        format!("{names}\n{}", about.join(" · ")),
        navigation::goes(place(game.id)),
    )
}
