//! The ladder of rivals.

use ludo_client::presentation::words;
use ludo_client::{Intent, Place, Rival};
use web_sys::Element;
use yew::prelude::*;

use crate::parts::{Glyph, Icon, Likeness, Page, face, face_of, use_people};
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub beaten: usize,
}

#[component]
pub fn Ladder(&Props { beaten }: &Props) -> Html {
    let (next, own_rung) = (Rival::LADDER.get(beaten).copied(), use_node_ref());
    use_effect_with(own_rung.clone(), move |rung| {
        rung.cast::<Element>()
            .filter(|_| beaten > 2)
            .inspect(|rung| rung.scroll_into_view_with_bool(false));
    });
    let rung = |(index, rival): (usize, Rival)| {
        let (class, state) = match index {
            _ if index < beaten => ("beaten", Some((Glyph::Check, t!("ladder-beaten")))),
            _ if index == beaten => ("gold", None),
            _ => (
                "locked",
                Some((
                    Glyph::Lock,
                    t!("ladder-locked", name = words::rival(Rival::LADDER[index - 1])),
                )),
            ),
        };
        html! {
            <li ref={if index == beaten { own_rung.clone() } else { NodeRef::default() }}>
                <button class={classes!("button", "rung", class)} aria-disabled={(index > beaten).then_some("true")}
                    onclick={bridge::sends(Intent::PlayRival(rival))}>
                    { face(Likeness::Rival(rival), None) }
                    <span>
                        <b>{ words::rival(rival) }</b>
                        <small>{ words::computer(rival.level()) }</small>
                        <small>{ t!("rival-about", rival = rival.name()) }</small>
                    </span>
                    if let Some((glyph, label)) = state {
                        <span role="img" aria-label={label}><Icon {glyph} /></span>
                    }
                </button>
            </li>
        }
    };
    let footer = match next {
        Some(rival) => html! {
            <button class="button primary" onclick={bridge::sends(Intent::PlayRival(rival))}>{ t!("ladder-play", name = words::rival(rival)) }</button>
        },
        None => html! { <p class="lobby-note">{ t!("ladder-top") }</p> },
    };
    let people = use_people();
    let action = people.me().filter(|_| people.introduced().next().is_some()).map(|me| {
        html! {
            <button class="home-me" aria-label={t!("people-as", name = words::person(me))} onclick={navigation::goes(Place::People)}>
                { face_of(me) }
            </button>
        }
    });
    html! {
        <Page title={t!("ladder")} action={action.unwrap_or_default()} {footer}>
            <p class="muted">{ t!("ladder-about") }</p>
            <ol class="stack ladder">{ for Rival::LADDER.into_iter().enumerate().map(rung) }</ol>
        </Page>
    }
}
