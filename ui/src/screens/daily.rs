//! Today's game: its card on Home, its figures, and the line to share.

use ludo_client::presentation::words;
use ludo_client::view::{DailyGame, DailyState};
use ludo_client::{Intent, Place};
use yew::prelude::*;

use crate::bridge;
use crate::navigation::{Sheet, goes, opens};
use crate::parts::{Copyable, Glyph, Icon, RowButton, SheetFrame};
use crate::platform::{self, share};

pub fn card(daily: DailyGame) -> Html {
    let (about, onclick) = match daily.state {
        DailyState::New if !daily.counts => {
            (t!("today-uncounted"), bridge::sends(Intent::PlayToday))
        }
        DailyState::New => (t!("today-about"), bridge::sends(Intent::PlayToday)),
        DailyState::Running => (t!("today-running"), bridge::sends(Intent::PlayToday)),
        DailyState::Ended { .. } => (outcome(daily).join(" · "), opens(Sheet::Daily)),
    };
    let is_finished = matches!(daily.state, DailyState::Ended { place: Some(_), .. });
    html! {
        <button class="button challenge today" {onclick}>
            <span class="challenge-icon"><Icon glyph={if is_finished { Glyph::Check } else { Glyph::Calendar }} /></span>
            <b>{ t!("today") }</b>
            if daily.streak < 2 || daily.state != DailyState::New || !daily.counts {
                <small>{ about }</small>
            }
            if daily.streak > 1 {
                <small class="today-streak">{ t!("streak-days", count = daily.streak) }</small>
            }
        </button>
    }
}

/// The place, the accuracy and the streak.
pub fn figures(daily: DailyGame) -> Html {
    let DailyState::Ended { place: Some(place), accuracy } = daily.state else {
        return Html::default();
    };
    html! {
        <div class="card figures daily">
            <p>{ t!("daily-place") }<b>{ words::place(place) }</b></p>
            <p>{ t!("accuracy") }<b>{ accuracy.map_or("–".into(), |value| t!("percent", value = value)) }</b></p>
            <p>{ t!("streak") }<b>{ daily.streak }</b></p>
            if !daily.counts {
                <small>{ t!("today-uncounted") }</small>
            }
        </div>
    }
}

/// The sheet of today's game on Home, which also leads to its review.
pub fn home_sheet(daily: DailyGame, is_deleted: bool) -> Html {
    html! {
        <SheetFrame title={t!("today")}>
            { shareable(daily) }
            if !is_deleted {
                <div class="card rows"><RowButton glyph={Glyph::Chart} label={t!("review")} onclick={goes(Place::Review(daily.game))} /></div>
            }
            <p class="muted">{ t!("today-again") }</p>
        </SheetFrame>
    }
}

pub fn result_sheet(daily: DailyGame) -> Html {
    html! { <SheetFrame title={t!("daily")}>{ shareable(daily) }</SheetFrame> }
}

/// How a day's game ended, with the line to share.
fn shareable(daily: DailyGame) -> Html {
    let is_finished = matches!(daily.state, DailyState::Ended { place: Some(_), .. });
    let mut parts = vec![t!("daily-line", date = platform::date(daily.day))];
    parts.extend(outcome(daily));
    parts.extend((daily.streak > 1).then(|| t!("streak-days", count = daily.streak)));
    let line = parts.join(" · ");
    html! {
        <>
            { figures(daily) }
            if is_finished {
                <Copyable label={t!("daily-share")} text={line.clone()} is_prose=true />
                if share::is_possible() {
                    <button class="button primary" onclick={move |_| share::text(&line)}><Icon glyph={Glyph::Share} />{ t!("result-share") }</button>
                }
            }
        </>
    }
}

fn outcome(daily: DailyGame) -> Vec<String> {
    let DailyState::Ended { place: Some(place), accuracy } = daily.state else {
        return vec![t!("result-given-up")];
    };
    let mut parts = vec![words::place(place)];
    parts
        .extend(accuracy.map(|value| t!("daily-accuracy", percent = t!("percent", value = value))));
    parts
}
