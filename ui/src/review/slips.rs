//! The moves that cost the most.

use ludo_client::view::{Choice, Play, Review, Slip};
use yew::prelude::*;

use crate::board::{BoardPicture, Crop};
use crate::cast::Cast;
use crate::parts::{DieFace, Glyph, RowButton, Token};

/// How many squares behind a piece its picture shows. A chaser would stand there.
const BEHIND: i8 = 3;

pub fn choice(play: &Play) -> Choice {
    Choice { play: play.clone(), pieces: vec![play.piece] }
}

/// A costly move beside the best one. `onshow` takes the moment before them.
pub fn card(cast: &Cast, review: &Review, slip: &Slip, onshow: &Callback<usize>) -> Html {
    let (rules, moment) = (cast.rules, slip.moment);
    let picture = |class: &'static str, title: String, play: &Play, does: String| {
        let behind = cast
            .board
            .steps()
            .filter(|step| (1..=BEHIND).contains(&(play.from.get() - step.get())));
        let steps = behind.chain([play.from]).chain(play.path.iter().copied());
        let crop = Crop::around(rules, cast.board, play.owner, play.piece, steps);
        html! {
            <figure {class}>
                <BoardPicture {rules} pieces={review.moments[moment].pieces.clone()} choices={vec![choice(play)]}
                    active={play.owner} {crop} />
                <figcaption>
                    <b>{ title }</b>
                    { t!("piece-does", piece = play.piece.index() + 1, does = does) }
                </figcaption>
            </figure>
        }
    };
    html! {
        <section class="card slip">
            <header>
                <Token colour={cast.colour(slip.seat)} />
                <div>
                    <h3>{ cast.clone().brief().cause(slip.seat, &slip.played) }</h3>
                    <small>{ t!("slip-cost", points = slip.cost.round()) }</small>
                </div>
                if let [die] = slip.played.dice[..] {
                    <DieFace die={Some(die)} />
                }
            </header>
            { picture("played", t!("slip-played"), &slip.played, cast.offer(&slip.played)) }
            { picture("best", t!("slip-best"), &slip.best, cast.reason(slip.reason)) }
            <RowButton glyph={Glyph::Eye} label={t!("slip-show")} onclick={onshow.reform(move |_| moment)} />
        </section>
    }
}
