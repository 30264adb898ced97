//! The looks of the board and the die.

use ludo_client::view::LookState;
use ludo_client::{Intent, Look, Milestone, Setting, Settings};
use ludo_core::engine::{Die, Rules};
use yew::prelude::*;

use crate::board::thumbnail;
use crate::bridge;
use crate::parts::{DieFace, Glyph, Icon, Page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub looks: Vec<LookState>,
    pub settings: Settings,
}

#[component]
pub fn Looks(Props { looks, settings }: &Props) -> Html {
    let card = |&LookState { look, is_earned, so_far, .. }: &LookState| {
        let is_chosen = [settings.board, settings.die].contains(&look);
        html! {
            <button class="look" aria-pressed={is_chosen.to_string()} aria-disabled={(!is_earned).then_some("true")}
                onclick={bridge::sends(Intent::Change(Setting::Look(look)))}>
                { picture(look) }
                <b>
                    if is_chosen { <Icon glyph={Glyph::Check} /> } else if !is_earned { <Icon glyph={Glyph::Lock} /> }
                    { t!("look", look = look.name()) }
                </b>
                if let Some((milestone, count)) = look.milestone().filter(|_| !is_earned) {
                    <small>{ t!("milestone", kind = key(milestone), count = count) }</small>
                    <small>{ t!("out-of", count = so_far, most = count) }</small>
                }
            </button>
        }
    };
    html! {
        <Page title={t!("looks")}>
            <h2>{ t!("looks-board") }</h2>
            <div class="looks">{ for looks.iter().filter(|own| !own.look.is_die()).map(card) }</div>
            <h2>{ t!("looks-die") }</h2>
            <div class="looks">{ for looks.iter().filter(|own| own.look.is_die()).map(card) }</div>
        </Page>
    }
}

/// A look that has just been earned, on a result.
pub fn news(look: Look, settings: Settings) -> Html {
    let is_chosen = [settings.board, settings.die].contains(&look);
    html! {
        <div class="card pill-row look-news">
            { picture(look) }
            <p><small>{ if look.is_die() { t!("look-new-die") } else { t!("look-new-board") } }</small><b>{ t!("look", look = look.name()) }</b></p>
            <button class="pill" aria-disabled={is_chosen.then_some("true")} onclick={bridge::sends(Intent::Change(Setting::Look(look)))}>
                { if is_chosen { t!("look-in-use") } else { t!("look-try") } }
            </button>
        </div>
    }
}

fn picture(look: Look) -> Html {
    html! {
        <i class={classes!("look-picture", format!("look-{}", look.name()))}>
            if look.is_die() { <DieFace die={Some(Die::ALL[4])} /> } else { { thumbnail(Rules::default(), 4) } }
        </i>
    }
}

fn key(milestone: Milestone) -> &'static str {
    match milestone {
        Milestone::GamesFinished => "games",
        Milestone::GamesWon => "wins",
        Milestone::RivalsBeaten => "rivals",
        Milestone::DaysInARow => "days",
    }
}
