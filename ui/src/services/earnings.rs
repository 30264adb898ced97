//! What a public table has earned, in words.

use ludo_api::{Earnings, Grant, Ineligible, Withheld};
use yew::prelude::*;

use crate::platform;

/// What a table brought the player, or exactly why not.
pub fn earned(earnings: Earnings) -> Html {
    let note = |text: String| html! { <p class="card earnings" role="status">{ text }</p> };
    let (weekly, monthly, credits) = match earnings {
        Earnings::Pending => return note(t!("earned-pending")),
        Earnings::Void => return note(t!("earned-void")),
        Earnings::Rejected { reason } => return note(t!("earned-nothing", reason = key(reason))),
        Earnings::Confirmed { weekly, monthly, credits } => (weekly, monthly, credits),
    };
    let grants =
        [(t!("league-weekly"), weekly), (t!("league-monthly"), monthly), (t!("credits"), credits)];
    let grants = grants.iter().filter_map(|(title, grant)| Some((title, (*grant)?)));
    let figure = |(title, Grant { amount, .. }): (&String, Grant)| html! { <p>{ title }<b>{ format!("+{amount}") }</b></p> };
    let why = |(title, grant): (&String, Grant)| {
        Some(
            html! { <small>{ t!("withheld", benefit = title, why = withheld(grant.withheld?)) }</small> },
        )
    };
    html! {
        <div class="card figures earnings" role="status">
            { for grants.clone().map(figure) }
            { for grants.filter_map(why) }
        </div>
    }
}

fn key(reason: Ineligible) -> &'static str {
    match reason {
        Ineligible::NotPublic => "not-public",
        Ineligible::NotFourPeople => "not-four",
        Ineligible::NotFinished => "not-finished",
        Ineligible::NoAccount => "no-account",
        Ineligible::OldTerms => "old-terms",
        Ineligible::SomeoneLeft => "left",
        Ineligible::ComputerPlayed => "computer",
        Ineligible::SameFourThatDay => "same-day",
        Ineligible::SameFourThatWeek => "same-week",
        Ineligible::InvalidRecord => "invalid",
        Ineligible::Other => "other",
    }
}

fn withheld(why: Withheld) -> String {
    match why {
        Withheld::NotOpen { opens_at } => t!("withheld-not-open", date = platform::when(opens_at)),
        Withheld::TablesUsed { limit } => t!("withheld-tables", limit = limit),
        Withheld::TooShort { limit } => t!("withheld-short", limit = limit),
        Withheld::TooFewRolls { limit } => t!("withheld-rolls", limit = limit),
        Withheld::DailyCap { limit } => t!("withheld-day", limit = limit),
        Withheld::WeeklyCap { limit } => t!("withheld-week", limit = limit),
        Withheld::Banned => t!("withheld-banned"),
        Withheld::Other => t!("withheld-other"),
    }
}
