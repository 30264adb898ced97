//! Picks the table's open sheet.

use ludo_api::RoomAction;
use ludo_client::presentation::Cast;
use ludo_client::view::{Nearby, OnlineTable};
use ludo_client::{LocalMode, Place, TableIntent};
use yew::prelude::*;

use super::log::Log;
use super::menu::{Menu, invite_title};
use super::players::PlayersSheet;
use super::position::PositionSheet;
use super::props::SheetProps;
use super::seal::SealSheet;
use crate::navigation::{self, Sheet};
use crate::online::NudgeSheet;
use crate::online::{ClaimSheet, HandOver, Invite, ReactSheet, StrangersSheet, closes_and};
use crate::parts::{Confirm, SheetFrame, nothing, use_sheet};

/// Whichever of the table's sheets is open.
#[component]
pub fn TableSheets(SheetProps { view, settings }: &SheetProps) -> Html {
    let (view, answer) = (view.clone(), super::props::answer(view));
    let ends = |intent| {
        answer.reform(move |()| {
            navigation::close_sheet();
            intent
        })
    };
    let (no, has_places) = (t!("keep-playing"), view.places.present().next().is_some());
    match use_sheet() {
        Some(Sheet::Menu) => html! { <Menu {view} settings={*settings} /> },
        Some(Sheet::Log) => html! { <Log {view} /> },
        Some(Sheet::Position) => html! { <PositionSheet {view} /> },
        Some(Sheet::Players) => html! { <PlayersSheet {view} settings={*settings} /> },
        Some(Sheet::Strangers) => match &view.online {
            Some(OnlineTable { strangers: Some(strangers), is_yours, link, .. }) => {
                let others = view.players.present().filter(|&(seat, _)| !is_yours[seat]);
                let names: Vec<_> = others.filter_map(|(_, player)| player.name.clone()).collect();
                html! { <StrangersSheet {names} room={link.code} strangers={strangers.clone()} is_muted={settings.mutes_strangers} /> }
            }
            _ => nothing(),
        },
        Some(Sheet::React) => html! { <ReactSheet /> },
        Some(Sheet::Draw) if view.online.is_some() => html! {
            <Confirm title={t!("draw-offer-ask")} text={t!("draw-offer-text")} yes={t!("draw-offer")} {no}
                onyes={closes_and(RoomAction::OfferDraw)} />
        },
        Some(Sheet::Leave) => {
            let text = match &view.online {
                Some(online) if matches!(online.link.nearby, Some(Nearby::Host { .. })) => t!("leave-host-text"),
                Some(online) if online.is_yours.iter().filter(|(_, is_yours)| **is_yours).count() > 1 => t!("leave-together-text"),
                Some(online) if online.you.is_some_and(|you| view.places[you].is_some()) => t!("leave-placed-text"),
                Some(online) if online.is_spoilt && !online.has_walked_out => t!("leave-spoilt-text"),
                Some(online) if online.is_public => t!("leave-public-text"),
                _ => t!("leave-text"),
            };
            html! { <Confirm title={t!("leave-ask")} {text} yes={t!("leave")} {no} onyes={closes_and(RoomAction::Leave)} /> }
        }
        Some(Sheet::StepOut) => html! {
            <Confirm title={t!("step-out-ask")} text={t!("step-out-text")} yes={t!("home")} {no} onyes={|()| navigation::home()} />
        },
        Some(Sheet::HandOver) => view
            .online
            .iter()
            .map(|online| html! { <HandOver address={online.link.handover.clone()} is_busy={online.link.is_busy} /> })
            .collect(),
        Some(Sheet::Claim) => view.online.iter().map(|online| html! { <ClaimSheet link={online.link.clone()} /> }).collect(),
        Some(Sheet::Nudge) => match (&view.online, &view.turn) {
            (Some(online), Some(turn)) => html! { <NudgeSheet link={online.link.clone()} message={t!("nudge-message", name = Cast::at(&view).name(turn.seat))} /> },
            _ => nothing(),
        },
        Some(Sheet::Invite) => html! {
            <SheetFrame title={invite_title(&view)}>
                { for view.online.iter().map(|online| html! { <Invite link={online.link.clone()} /> }) }
            </SheetFrame>
        },
        Some(Sheet::Seal) => html! { <SealSheet {view} /> },
        Some(Sheet::NewRules) => html! {
            <Confirm title={t!("new-rules-ask")} text={if has_places { t!("new-rules-placed-text") } else { t!("new-rules-text") }} yes={t!("new-rules-yes")} {no}
                onyes={navigation::goes(Place::Setup(LocalMode::Replace(view.id)))} />
        },
        Some(Sheet::GiveUp) if has_places => html! {
            <Confirm title={t!("give-up-ask")} text={t!("give-up-placed-text")} yes={t!("keep-places")} {no}
                onyes={ends(TableIntent::LetComputersFinish)} other={Some((t!("give-up-all").into(), ends(TableIntent::GiveUp)))} />
        },
        // Most often one person has to go, and the others can play on.
        Some(Sheet::GiveUp) if view.challenge.is_none() && Cast::at(&view).here.iter().count() > 1 => html! {
            <Confirm title={t!("give-up-ask")} text={t!("give-up-text")} yes={t!("give-up")} {no}
                onyes={ends(TableIntent::GiveUp)} other={Some((t!("give-up-one").into(), navigation::opens(Sheet::Players)))} />
        },
        Some(Sheet::GiveUp) => {
            let text = match view.streak {
                _ if !view.is_daily() => t!("give-up-text"),
                0 => t!("today-give-up"),
                _ => t!("today-give-up-streak"),
            };
            html! { <Confirm title={t!("give-up-ask")} {text} yes={t!("give-up")} {no} onyes={ends(TableIntent::GiveUp)} /> }
        }
        Some(Sheet::LetComputersFinish) => html! {
            <Confirm title={t!("let-finish-ask")} text={if view.has_real_dice { t!("let-finish-real-text") } else { t!("let-finish-text") }} yes={t!("let-finish-yes")} {no}
                onyes={ends(TableIntent::LetComputersFinish)} />
        },
        Some(Sheet::Draw) => {
            let cast = Cast::new(view.rules, &view.players);
            let text = t!(
                "draw-text",
                players = ludo_client::presentation::words::list(cast.seats().map(|seat| cast.name(seat)))
            );
            html! { <Confirm title={t!("draw-ask")} {text} yes={t!("draw-yes")} {no} onyes={ends(TableIntent::AgreeDraw)} /> }
        }
        _ => nothing(),
    }
}
