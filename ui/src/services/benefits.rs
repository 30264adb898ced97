//! What the league and the credits offer, in words.

use ludo_api::{Features, Opening};
use yew::prelude::*;

use crate::platform;

/// What public tables earn, and since when or from when.
pub fn schedule(features: &Features) -> Html {
    let line = |title: String, about: String, Opening { at, is_open }| {
        let (class, state) = if is_open {
            ("checked", t!("benefit-open"))
        } else {
            ("partly", t!("benefit-scheduled"))
        };
        let date = platform::when(at);
        html! {
            <li class="listed">
                <span>
                    <b>{ title }</b>
                    <small>{ about }</small>
                    <small>{ if is_open { t!("benefit-since", date = date) } else { t!("benefit-from", date = date) } }</small>
                </span>
                <span class={classes!("verdict", "badge", class)}>{ state }</span>
            </li>
        }
    };
    let leagues = features.league.map(|league| {
        let [first, second, third, fourth] = league.points;
        let points = t!("benefit-points", first = first, second = second, third = third, fourth = fourth, tables = league.tables_counted);
        html! { <>{ line(t!("league-weekly"), points, league.weekly) }{ line(t!("league-monthly"), t!("benefit-monthly"), league.monthly) }</> }
    });
    let credits = features.credits.map(|credits| {
        let about = t!(
            "benefit-credits",
            each = credits.per_table,
            day = credits.daily_cap,
            week = credits.weekly_cap
        );
        line(t!("credits"), about, credits.opening)
    });
    html! {
        <>
        if leagues.is_some() || credits.is_some() {
            <h2>{ t!("benefits") }</h2>
            <ul class="card rows">{ leagues }{ credits }</ul>
            <small>{ t!("benefits-zone", zone = features.time_zone.replace('_', " ")) }</small>
            <small>{ t!("benefits-plainly") }</small>
        }
        { for features.contact.as_deref().map(crate::online::contact) }
        </>
    }
}
