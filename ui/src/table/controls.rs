//! The buttons for rolling and moving.

use ludo_client::TableIntent;
use ludo_client::presentation::{
    Cast, MoveKind,
    offers::{self, Offer},
};
use ludo_client::view::{OnlineTable, Turn};
use ludo_core::engine::{Die, Piece, Seat};
use web_sys::HtmlElement;
use yew::prelude::*;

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
    pub hinted: Option<Piece>,
    #[prop_or_default]
    pub best: Option<Piece>,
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
    intent: Option<TableIntent>,
}

/// Roll, Move, or a button for each move. The first is always the same element, whatever it
/// means, so the keyboard's focus stays on it through a whole game.
#[component]
pub fn Controls(props: &Props) -> Html {
    let (cast, first) = (&props.cast, use_node_ref());
    let colour = props.playing.map(|seat| cast.colour(seat).key());
    let large = |class: &'static str, content: Html, intent| Control {
        class: classes!("large", class),
        content,
        label: None,
        intent,
    };
    let controls = match &props.turn {
        Some(turn) => match &turn.choices[..] {
            [] if props.enters_die => Die::ALL.map(|die| die_face(die, props.to_confirm)).into(),
            [] => vec![large("rolls", t!("roll").into(), Some(TableIntent::Roll))],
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
    // The focus comes here after a sheet, and when the button that had it has gone.
    use_effect_with((may_focus, controls.len(), props.hinted), {
        let first = first.clone();
        move |&(may_focus, ..)| {
            let focus = gloo::utils::document().active_element();
            let is_lost = focus
                .is_none_or(|focus| focus.matches("body, :not(:focus-visible)").unwrap_or(true));
            if may_focus
                && is_lost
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
    let button = |(index, Control { class, content, label, intent }): (usize, Control)| {
        html! {
            <button key={index} ref={if index == 0 { first.clone() } else { NodeRef::default() }}
                class={classes!("button", class)} aria-label={label} aria-disabled={intent.map_or(Some("true"), |_| props.guard.aria())}
                onclick={intent.map(|intent| props.act.reform(move |_: MouseEvent| intent))}>
                { content }
                if props.has_hand && intent.is_some() {
                    <span class="hand"><Icon glyph={Glyph::Hand} /></span>
                }
            </button>
        }
    };
    html! {
        <div class={classes!("controls", format!("of-{count}"), colour, has_reactions.then_some("has-reactions"))}>
            <>{ for controls.into_iter().enumerate().map(button) }</>
            if has_reactions { <ReactionBar /> }
        </div>
    }
}

fn die_face(die: Die, to_confirm: Option<TableIntent>) -> Control {
    let intent = Some(TableIntent::Enter(die));
    let content = html! { <><DieFace die={Some(die)} />if intent == to_confirm { <Icon glyph={Glyph::Check} /> }</> };
    let class = classes!(
        "real-die",
        to_confirm.map(|_| if intent == to_confirm { "picked" } else { "unpicked" })
    );
    Control { class, content, label: Some(die.to_string()), intent }
}

fn offer(
    Offer { play, title, about }: Offer,
    &Props { ref cast, hinted, best, .. }: &Props,
) -> Control {
    let (piece, colour, glyph) = (play.piece, cast.colour(play.owner), glyph(cast.kind(play)));
    let mut label = format!("{} · {title}. {about}", piece.index() + 1).trim_end().to_owned();
    if best == Some(piece) {
        label = format!("{label} · {}", t!("slip-best"));
    }
    let content = html! {
        <>
            <Token {colour} {piece} />
            <Icon {glyph} />
            <b>{ title }</b>
            if !about.is_empty() {
                <small>{ about }</small>
            }
        </>
    };
    let class = classes!(
        "offer",
        play.is_capture().then_some("gold"),
        (hinted == Some(piece)).then_some("hinted"),
        (best == Some(piece)).then_some("best")
    );
    Control { class, content, label: Some(label), intent: Some(TableIntent::Move(play)) }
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
