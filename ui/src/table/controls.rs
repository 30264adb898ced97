//! The buttons for rolling and moving.

use ludo_client::TableIntent;
use ludo_client::view::{Choice, OnlineTable, Turn};
use ludo_core::{Piece, Seat};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::parts::{Guard, Token};
use crate::words::Cast;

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
    pub online: Option<OnlineTable>,
}

struct Control {
    class: Classes,
    content: Html,
    intent: Option<TableIntent>,
}

/// Roll, Move, or a button for each move. The first is always the same element, whatever it
/// means, so the keyboard's focus stays on it through a whole game.
#[component]
pub fn Controls(props: &Props) -> Html {
    let (cast, first) = (&props.cast, use_node_ref());
    let colour = props.playing.map(|seat| cast.colour(seat).key());
    let large = |class, text: String, intent| Control {
        class: classes!("large", class),
        content: text.into(),
        intent,
    };
    let controls = match props.turn.as_ref().map(|turn| &turn.choices[..]) {
        Some([]) => vec![large("rolls", t!("roll"), Some(TableIntent::Roll))],
        Some([only]) => vec![large("moves", t!("move"), Some(TableIntent::Move(only.play.piece)))],
        Some(choices) => choices.iter().map(|choice| offer(cast, choice, props.hinted)).collect(),
        None => {
            let text = match (&props.online, props.playing) {
                (Some(online), _) if online.link.is_reconnecting => t!("reconnecting"),
                (Some(online), _) if online.is_waiting => t!("everyone-away"),
                _ if props.is_finishing => t!("please-wait"),
                (_, Some(seat)) => t!("is-playing", name = cast.clone().brief().name(seat)),
                (_, None) => t!("table-over"),
            };
            vec![large("rolls waiting", text, None)]
        }
    };

    // The focus comes here after a sheet, and when the button that had it has gone.
    use_effect_with((props.is_covered, controls.len(), props.hinted), {
        let first = first.clone();
        move |&(is_covered, ..)| {
            let focus = gloo::utils::document().active_element();
            let is_lost = focus
                .is_none_or(|focus| focus.matches("body, :not(:focus-visible)").unwrap_or(true));
            if !is_covered && is_lost {
                first.cast::<HtmlElement>().map(|first| first.focus());
            }
        }
    });

    let count = controls.len();
    let button = |(index, Control { class, content, intent }): (usize, Control)| {
        html! {
            <button key={index} ref={if index == 0 { first.clone() } else { NodeRef::default() }}
                class={classes!("button", class)} aria-disabled={intent.map_or(Some("true"), |_| props.guard.aria())}
                onclick={intent.map(|intent| props.act.reform(move |_: MouseEvent| intent))}>
                { content }
            </button>
        }
    };
    html! {
        <div class={classes!("controls", format!("of-{count}"), colour)}>
            { for controls.into_iter().enumerate().map(button) }
        </div>
    }
}

fn offer(cast: &Cast, Choice { play, .. }: &Choice, hinted: Option<Piece>) -> Control {
    let content = html! {
        <>
            <Token colour={cast.colour(play.owner)} piece={play.piece} />
            <span class="spoken">{ format!("{} · ", play.piece.index() + 1) }</span>
            <span>{ cast.offer(play) }</span>
        </>
    };
    let class = classes!("offer", (hinted == Some(play.piece)).then_some("hinted"));
    Control { class, content, intent: Some(TableIntent::Move(play.piece)) }
}
