//! The buttons for rolling and moving.

use ludo_client::TableIntent;
use ludo_client::presentation::{
    Cast, MoveKind,
    offers::{self, Offer},
};
use ludo_client::view::{Choice, OnlineTable, Turn};
use ludo_core::engine::{Die, Move, Seat};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::picking::Picking;
use crate::online::ReactionBar;
use crate::parts::{DieFace, Glyph, Guard, Icon, Token};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// What a person is asked. None while they watch.
    pub turn: Option<Turn>,
    pub playing: Option<Seat>,
    pub guard: Guard,
    pub act: Callback<TableIntent>,
    pub is_covered: bool,
    pub is_finishing: bool,
    pub picking: Picking,
    pub hinted: Option<Move>,
    /// The part that the hint would play after that one.
    #[prop_or_default]
    pub hinted_next: Option<Move>,
    #[prop_or_default]
    pub best: Option<Move>,
    /// The player has a real die, and is asked what it shows.
    #[prop_or_default]
    pub enters_die: bool,
    #[prop_or_default]
    pub to_confirm: Option<TableIntent>,
    /// A hand points at the button.
    #[prop_or_default]
    pub has_hand: bool,
    pub online: Option<OnlineTable>,
    /// What to show while there is nothing to press.
    pub meanwhile: Html,
}

struct Control {
    class: Classes,
    content: Html,
    /// For a button that may have no room for all its words.
    label: Option<String>,
    /// None for one that is only there to hold the focus.
    onpress: Option<Callback<()>>,
}

/// Roll, Move, or a button for each move. The first is always the same element, whatever it
/// means, so the keyboard's focus stays on it through a whole game.
#[component]
pub fn Controls(props: &Props) -> Html {
    let (cast, first) = (&props.cast, use_node_ref());
    let colour = props.playing.map(|seat| cast.colour(seat).key());
    let large = |class: &'static str, content: Html, intent: Option<TableIntent>| Control {
        class: classes!("large", class),
        content,
        label: None,
        onpress: intent.map(|intent| props.act.reform(move |()| intent)),
    };
    let controls = match &props.turn {
        Some(turn) => match &turn.choices[..] {
            [] if props.enters_die => Die::ALL.map(|die| die_face(die, props)).into(),
            [] => vec![large("rolls", t!("roll").into(), Some(TableIntent::Roll))],
            _ if props.picking.picked.is_some() => landings(turn, props),
            [only] => {
                let class = if only.play.is_capture() { "moves gold" } else { "moves" };
                let content =
                    html! { <><Icon glyph={glyph(cast.kind(only.play))} />{ t!("move") }</> };
                vec![large(class, content, Some(TableIntent::Move(only.play)))]
            }
            _ => {
                let offers = offers::offers(cast, turn).into_iter();
                offers.map(|own| offer(own, props)).collect()
            }
        },
        None => {
            let content = match (&props.online, props.playing) {
                (Some(online), _) if online.link.is_reconnecting => t!("reconnecting").into(),
                (Some(online), _) if online.is_waiting => t!("everyone-away").into(),
                _ if props.is_finishing => t!("please-wait").into(),
                (_, Some(seat)) => html! {
                    <>
                        <span class="spoken waiting-for">{ t!("is-playing", name = cast.clone().brief().name(seat)) }</span>
                        { props.meanwhile.clone() }
                    </>
                },
                (_, None) => t!("table-over").into(),
            };
            vec![large("rolls waiting", content, None)]
        }
    };

    // A screen reader that met the button under the opening guard would call it unavailable.
    let has_opened = use_mut_ref(|| false);
    *has_opened.borrow_mut() |= !props.guard.is_up;
    let may_focus = *has_opened.borrow() && !props.is_covered;
    let picked = props.picking.picked.as_ref().map(|&(piece, _)| piece);
    // The focus comes here after a sheet, when the button that had it has gone, and for a piece's landings.
    use_effect_with((may_focus, controls.len(), props.hinted, picked), {
        let first = first.clone();
        move |&(may_focus, ..)| {
            let focus = gloo::utils::document().active_element();
            let is_lost = focus
                .is_none_or(|focus| focus.matches("body, :not(:focus-visible)").unwrap_or(true));
            if may_focus
                && (is_lost || picked.is_some())
                && let Some(first) = first.cast::<HtmlElement>()
            {
                crate::failure::log_failure(first.focus());
            }
        }
    });

    let has_reactions = props.online.as_ref().zip(props.playing).is_some_and(|(online, seat)| {
        online.you.is_some()
            && !online.is_yours[seat]
            && !online.link.is_reconnecting
            && !online.is_waiting
    });
    let count = controls.len();
    let button = |(index, Control { class, content, label, onpress }): (usize, Control)| {
        html! {
            <button key={index} ref={if index == 0 { first.clone() } else { NodeRef::default() }}
                class={classes!("button", class)} aria-label={label} aria-disabled={onpress.as_ref().map_or(Some("true"), |_| props.guard.aria())}
                onclick={onpress.as_ref().filter(|_| !props.guard.is_up).map(|onpress| onpress.reform(drop::<MouseEvent>))}>
                { content }
                if props.has_hand && onpress.is_some() {
                    <span class="hand"><Icon glyph={Glyph::Hand} /></span>
                }
            </button>
        }
    };
    html! {
        <div class={classes!("controls", format!("of-{count}"), (count > 4).then_some("crowded"), picked.map(|_| "landings"), colour, has_reactions.then_some("has-reactions"))}>
            <>{ for controls.into_iter().enumerate().map(button) }</>
            if has_reactions { <ReactionBar /> }
        </div>
    }
}

fn die_face(die: Die, Props { cast, to_confirm, act, .. }: &Props) -> Control {
    let confirms = match *to_confirm {
        Some(TableIntent::Enter(face)) if !cast.rules.has_two_dice() => Some(face == die),
        Some(TableIntent::EnterTwo(_, face)) => Some(face == die),
        _ => None,
    };
    let content = html! { <><DieFace die={Some(die)} />if confirms == Some(true) { <Icon glyph={Glyph::Check} /> }</> };
    let class =
        classes!("real-die", confirms.map(|is_it| if is_it { "picked" } else { "unpicked" }));
    Control {
        class,
        content,
        label: Some(die.to_string()),
        onpress: Some(act.reform(move |()| TableIntent::Enter(die))),
    }
}

fn offer(own: Offer, props: &Props) -> Control {
    let (cast, Move { owner, piece, .. }) = (&props.cast, own.play);
    let (number, is_its) =
        (cast.number(owner, piece), |play: Move| (play.owner, play.piece) == (owner, piece));
    let token = html! { <Token colour={cast.colour(owner)} {number} /> };
    let onpress = props.picking.pick.reform(move |()| (owner, piece));
    card(own, (token, number.to_string()), is_its, onpress, props)
}

/// A button for each square of the piece that has been picked, and one to pick another.
fn landings(turn: &Turn, props: &Props) -> Vec<Control> {
    let landing = |choice: &Choice| {
        let (amount, intent) = (offers::amount(choice), choice.intent());
        let sign = html! { <span class="offer-amount">{ &amount }</span> };
        let is_its = |play: Move| match choice.then {
            None => play.is_like(choice.play),
            Some(_) => props.hinted_next.is_some_and(|next| choice.does_both(play, next)),
        };
        let own = offers::landing(&props.cast, turn, choice);
        card(own, (sign, amount), is_its, props.act.reform(move |()| intent), props)
    };
    let mut controls: Vec<Control> =
        props.picking.picked.iter().flat_map(|(_, all)| all).map(landing).collect();
    controls.extend(props.picking.let_go.clone().map(|let_go| Control {
        class: classes!("let-go"),
        content: html! { <Icon glyph={Glyph::Close} /> },
        label: Some(t!("other-piece")),
        onpress: Some(let_go),
    }));
    controls
}

/// `sign` begins the button, as a picture and in words. `is_its` tells whether a move is this button's.
fn card(
    Offer { play, title, about }: Offer,
    (sign, sign_in_words): (Html, String),
    is_its: impl Fn(Move) -> bool,
    onpress: Callback<()>,
    &Props { ref cast, hinted, best, .. }: &Props,
) -> Control {
    let is_best = best.is_some_and(&is_its);
    let mut label = format!("{sign_in_words} · {title}. {about}").trim_end().to_owned();
    if is_best {
        label = format!("{label} · {}", t!("slip-best"));
    }
    let content = html! {
        <>
            { sign }
            <Icon glyph={glyph(cast.kind(play))} />
            <b>{ title }</b>
            if !about.is_empty() { <small>{ about }</small> }
        </>
    };
    let class = classes!(
        "offer",
        play.is_capture().then_some("gold"),
        hinted.is_some_and(is_its).then_some("hinted"),
        is_best.then_some("best")
    );
    Control { class, content, label: Some(label), onpress: Some(onpress) }
}

fn glyph(kind: MoveKind) -> Glyph {
    match kind {
        MoveKind::Capture => Glyph::Burst,
        MoveKind::Home => Glyph::House,
        MoveKind::Out | MoveKind::OutTo => Glyph::Out,
        MoveKind::Star | MoveKind::Start | MoveKind::Safe => Glyph::Star,
        MoveKind::IntoLane | MoveKind::AlongLane => Glyph::Lane,
        MoveKind::To | MoveKind::Round | MoveKind::Forward => Glyph::Onward,
    }
}
