//! What a table has to tell above the board: a room's news, or the offer of the first game.

use std::rc::Rc;

use ludo_api::RoomAction;
use ludo_client::presentation::Cast;
use ludo_client::view::{Missed, Nearby, OnlineTable, TableView};
use ludo_client::{Intent, OnlineIntent, Place};
use yew::prelude::*;

use crate::bridge;
use crate::navigation::{Sheet, goes, opens};
use crate::online::{claim_status, may_claim};
use crate::parts::{Glyph, Icon};

type Answers = Vec<(String, Callback<MouseEvent>)>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<TableView>,
    pub is_big_screen: bool,
}

/// What an online table has to say or ask beside the game. Only the most pressing thing is shown.
#[component]
pub fn Banner(Props { view, is_big_screen }: &Props) -> Html {
    let has_skipped = use_state(|| false);
    let message = view.online.as_ref().and_then(|online| match online.link.nearby {
        Some(Nearby::Guest { .. }) if online.link.is_reconnecting => {
            Some((t!("host-gone"), Vec::new()))
        }
        _ if *is_big_screen => {
            online.link.is_reconnecting.then(|| (t!("reconnecting"), Vec::new()))
        }
        _ => message(view, online),
    });
    html! {
        <div class="banner" aria-live="polite">
            if view.offers_first_game && !*has_skipped {
                <div class="first-game-offer">
                    <p>{ t!("first-game-offer") }</p>
                    <button onclick={goes(Place::FirstGame)}><Icon glyph={Glyph::Hand} />{ t!("first-game-show") }</button>
                    <button class="quiet" onclick={move |_| has_skipped.set(true)}>{ t!("skip") }</button>
                </div>
            }
            if let Some((text, answers)) = message {
                <div>
                    <p>{ text }</p>
                    { for answers.into_iter().map(|(label, onclick)| html! { <button {onclick}>{ label }</button> }) }
                </div>
            }
        </div>
    }
}

fn message(view: &TableView, online: &OnlineTable) -> Option<(String, Answers)> {
    let cast = Cast::at(view).brief();
    let Some(you) = online.you else {
        if let Some(text) = claim_status(&online.link) {
            let cancel = bridge::sends(Intent::Online(OnlineIntent::ClaimSeat(None)));
            return Some((text, vec![(t!("close"), cancel)]));
        }
        let claim = may_claim(&online.link).then(|| (t!("claim"), opens(Sheet::Claim)));
        return Some((t!("watching"), Vec::from_iter(claim)));
    };
    let answer = |accept| bridge::does(RoomAction::AnswerDraw { accept });
    let understood =
        || vec![(t!("understood"), bridge::sends(Intent::Online(OnlineIntent::Understood)))];
    let playing = view.turn.as_ref().map(|turn| turn.seat);
    Some(match (online.draw_offer, online.missed, playing) {
        _ if online.link.nearby == Some(Nearby::Host { has_moved: true }) => {
            (t!("host-moved"), [vec![(t!("show-qr"), opens(Sheet::Invite))], understood()].concat())
        }
        _ if cast.seats().any(|seat| online.is_yours[seat] && online.away[seat]) => {
            (t!("you-are-away"), vec![(t!("im-back"), bridge::does(RoomAction::Back))])
        }
        (Some(seat), ..) if seat != you => (
            t!("draw-asked", name = cast.name(seat)),
            vec![(t!("draw-accept"), answer(true)), (t!("draw-decline"), answer(false))],
        ),
        (_, Some(missed), _) if missed.is_between_visits => {
            (tell(missed), [vec![(t!("log"), opens(Sheet::Log))], understood()].concat())
        }
        (_, Some(missed), _) => (tell(missed), understood()),
        _ if online.is_draw_declined => (t!("draw-declined"), understood()),
        _ if online.is_spoilt && !online.knows_it_is_spoilt => (
            if online.has_walked_out {
                t!("table-spoilt-by-you")
            } else if online.is_repeat {
                t!("table-repeats")
            } else {
                t!("table-spoilt")
            },
            understood(),
        ),
        (.., Some(seat)) if online.may_stand_in => (
            t!("stand-in-text", name = cast.name(seat)),
            vec![(t!("stand-in"), bridge::does(RoomAction::StandIn { seat }))],
        ),
        (Some(_), ..) => (t!("draw-offered"), Vec::new()),
        _ => return None,
    })
}

/// What did not happen is left out.
fn tell(Missed { is_between_visits, moves, captured, lost, home }: Missed) -> String {
    let mut sentences = Vec::new();
    if !is_between_visits {
        sentences.push(t!("missed", moves = moves));
    } else if moves > 0 {
        sentences.push(t!("missed-since", moves = moves));
    }
    if captured > 0 {
        sentences.push(t!("missed-captured", count = captured));
    }
    if lost > 0 {
        sentences.push(t!("missed-lost", count = lost));
    }
    if home > 0 {
        sentences.push(t!("missed-home", count = home));
    }
    sentences.join(" ")
}
