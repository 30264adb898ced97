//! Picks Home's open sheet.

use ludo_client::view::{DailyState, HomeView};
use yew::prelude::*;

use super::daily;
use super::install::Install;
use crate::navigation::{Sheet, close_sheet};
use crate::parts::{nothing, use_sheet};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: HomeView,
}

#[component]
pub fn HomeSheets(Props { view }: &Props) -> Html {
    let (sheet, has_ended_today) =
        (use_sheet(), matches!(view.today.state, DailyState::Ended { .. }));
    use_effect_with(sheet == Some(Sheet::Daily) && !has_ended_today, |&is_outdated| {
        if is_outdated {
            close_sheet();
        }
    });
    let has_online_seat = !view.rooms.is_empty() || !view.tables.is_empty();
    match sheet {
        Some(Sheet::Daily) if has_ended_today => {
            daily::home_sheet(view.today, view.is_today_deleted)
        }
        Some(Sheet::Install) => {
            html! { <Install {has_online_seat} handover={view.handover.clone()} is_busy={view.is_busy} /> }
        }
        _ => nothing(),
    }
}
