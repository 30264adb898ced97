//! The moves that cost the most. Each keeps its answer back until it has been tried or asked for.

use ludo_client::presentation::{Cast, coach, words};
use ludo_client::view::{Due, Review, Slip};
use yew::prelude::*;

use crate::board::{BoardPicture, Crop};
use crate::navigation::{Sheet, opens};
use crate::parts::{DieFace, Glyph, RowButton, Token};

/// How many squares behind a piece its picture shows. A chaser would stand there.
const BEHIND: i8 = 3;

/// What a player can ask of a card. Each takes the card's number.
pub struct Actions {
    pub onreveal: Callback<usize>,
    pub onshow: Callback<usize>,
}

pub fn card(
    cast: &Cast,
    review: &Review,
    index: usize,
    is_revealed: bool,
    actions: &Actions,
) -> Html {
    let (rules, slip) = (cast.rules, &review.slips[index]);
    let pieces = &review.moments[slip.moment].pieces;
    let picture = |is_best: bool| {
        let (play, rivals) = if is_best {
            (slip.advice.play, coach::rivals(&slip.advice))
        } else {
            (slip.played, Vec::new())
        };
        let behind = cast
            .board
            .steps()
            .filter(|step| (1..=BEHIND).contains(&(play.from.get() - step.get())));
        let own =
            behind.chain([play.from]).chain(play.hops()).map(|step| (play.owner, play.piece, step));
        let theirs = rivals.iter().map(|&(seat, piece)| (seat, piece, pieces[seat][piece.index()]));
        let crop = Crop::around(rules, cast.board, own.chain(theirs));
        let (class, title, does) = match is_best {
            true => (
                "best",
                t!("slip-best"),
                t!(
                    "piece-reason",
                    piece = coach::mover(cast, play),
                    reason = coach::reason(cast, &slip.advice)
                ),
            ),
            false => ("played", t!("slip-played"), cast.offer(play)),
        };
        html! {
            <figure {class}>
                <BoardPicture {rules} pieces={pieces.clone()} choices={vec![play.into()]} active={play.owner} {rivals} {crop} />
                <figcaption>
                    <b>{ title }</b>
                    { does }
                </figcaption>
            </figure>
        }
    };
    let figures = coach::figures(cast, &slip.advice);
    html! {
        <section class="card slip">
            { heading(cast, slip) }
            if is_revealed {
                { picture(false) }
                { picture(true) }
                if !figures.is_empty() {
                    <p>{ figures }</p>
                }
            }
            <RowButton glyph={Glyph::Retry} label={t!("slip-retry")} onclick={opens(Sheet::Retry(index))} />
            if is_revealed {
                <RowButton glyph={Glyph::Eye} label={t!("slip-show")} onclick={actions.onshow.reform(move |_| index)} />
            } else {
                <RowButton glyph={Glyph::Bulb} label={t!("slip-reveal")} onclick={actions.onreveal.reform(move |_| index)} />
            }
        </section>
    }
}

/// With two dice each part is judged by itself, so the throw alone does not tell the choice.
pub fn left_to_play(slip: &Slip) -> Option<String> {
    let Due { dice, pool, .. } = &slip.turn.due;
    let is_whole =
        |pool: &[u8]| pool.len() == 2 && dice.iter().all(|die| pool.contains(&die.get()));
    pool.as_deref().filter(|pool| !is_whole(pool)).map(words::left_to_play)
}

fn heading(cast: &Cast, slip: &Slip) -> Html {
    html! {
        <header>
            <Token colour={cast.colour(slip.seat)} />
            <div>
                <h3>{ cast.clone().brief().cause(slip.seat, slip.played) }</h3>
                if let Some(left) = left_to_play(slip) { <small>{ left }</small> }
                <small>{ t!("slip-cost", points = slip.cost.round()) }</small>
            </div>
            for &die in slip.turn.due.dice.iter().filter(|_| slip.turn.due.dice.len() <= 2) {
                <DieFace die={Some(die)} />
            }
        </header>
    }
}
