//! The League screen.

use ludo_api::{League, Standing, Standings};
use ludo_client::presentation::words;
use ludo_client::view::{LeagueView, Strangers};
use ludo_client::{LeaguePage, Name, Place, ServiceIntent};
use yew::prelude::*;

use super::benefits;
use super::intents::{ask, asks};
use super::progress::{PageProps, empty};
use crate::navigation::{Sheet, goes, opens};
use crate::online::StrangersSheet;
use crate::parts::{Glyph, IconButton, Page, RowButton, Segmented, use_sheet};
use crate::platform;

#[component]
pub fn LeagueScreen(PageProps { view, progress }: &PageProps<LeagueView>) -> Html {
    let options = League::ALL.map(|league| (league, t!("league-tab", league = league.name())));
    let others =
        view.standings.iter().flat_map(|standings| &standings.rows).filter(|row| !row.is_you);
    let names = others.filter_map(|row| Name::new(row.name.as_deref()?).ok());
    let names: Vec<_> = names.filter(|name| !is_hidden(name, &view.hidden)).collect();
    let sheet = use_sheet();
    let most = view.features.league.map_or(0, |league| league.tables_counted);
    html! {
        <Page title={t!("league")}>
            <Segmented<League> label={t!("league")} options={options.to_vec()} chosen={view.asked.league}
                onchange={|league| ask(ServiceIntent::ShowLeague(LeaguePage { league, period: None, page: 1 }))} />
            if let Some(standings) = &view.standings {
                { own(standings, most) }
                { table(standings, &view.asked, &view.hidden) }
                if !names.is_empty() || !view.hidden.is_empty() {
                    <div class="card rows"><RowButton glyph={Glyph::Flag} label={t!("strangers")} onclick={opens(Sheet::Strangers)} /></div>
                }
            } else {
                { progress.waiting() }
            }
            { benefits::schedule(&view.features) }
            if sheet == Some(Sheet::Strangers) {
                <StrangersSheet {names} strangers={Strangers { contact: view.features.contact.clone(), hidden: view.hidden.clone() }} />
            }
        </Page>
    }
}

fn is_hidden(name: &Name, hidden: &[Name]) -> bool {
    hidden.iter().any(|own| own.key() == name.key())
}

fn own(standings: &Standings, most: u32) -> Html {
    let Some(used) = standings.tables_used else {
        return html! { <div class="card rows"><RowButton glyph={Glyph::Person} label={t!("league-sign-in")} onclick={goes(Place::Account)} /></div> };
    };
    let you = standings.you.as_ref();
    let tables = if standings.period.is_some() {
        t!("out-of", count = used, most = most)
    } else {
        used.to_string()
    };
    html! {
        <div class="card figures league-own">
            <p>{ t!("league-your-rank") }<b>{ you.map_or_else(|| "–".into(), |you| you.rank.to_string()) }</b></p>
            <p>{ t!("league-points") }<b>{ you.map_or(0, |you| you.points) }</b></p>
            <p>{ t!("league-tables") }<b>{ tables }</b></p>
        </div>
    }
}

fn table(standings: &Standings, asked: &LeaguePage, hidden: &[Name]) -> Html {
    let &Standings { league, page, pages, .. } = standings;
    let row = |row: &Standing| {
        let name = match row.name.as_deref().and_then(|name| Name::new(name).ok()) {
            Some(name) if !row.is_you && is_hidden(&name, hidden) => t!("name-hidden"),
            Some(name) => words::typed(&name),
            None => t!("league-nameless"),
        };
        html! {
            <tr class={row.is_you.then_some("you")} aria-current={row.is_you.then_some("true")}>
                <td>{ row.rank }</td>
                <th scope="row">{ name }</th>
                <td>{ row.tables }</td>
                <td><b>{ row.points }</b></td>
            </tr>
        }
    };
    let turn = |is_there: bool, glyph, label: String, to: u32| {
        html! { <span>if is_there { <IconButton {glyph} {label} onclick={asks(ServiceIntent::ShowLeague(LeaguePage { page: to, ..asked.clone() }))} /> }</span> }
    };
    let is_past = asked.period.is_some();
    let shows = |period| asks(ServiceIntent::ShowLeague(LeaguePage { league, period, page: 1 }));
    let titles = [t!("league-rank"), t!("player"), t!("league-tables"), t!("league-points")];
    html! {
        <>
            if standings.rows.is_empty() {
                { empty(Glyph::Podium, t!("league-empty")) }
            } else {
                <div class="card league">
                    <table>
                        <thead><tr>{ for titles.map(|title| html! { <th scope="col">{ title }</th> }) }</tr></thead>
                        <tbody>{ for standings.rows.iter().map(row) }</tbody>
                    </table>
                </div>
            }
            if pages > 1 {
                <div class="league-pages">
                    { turn(page > 1, Glyph::Back, t!("page-before"), page.saturating_sub(1)) }
                    { t!("page", page = page, pages = pages) }
                    { turn(page < pages, Glyph::Forward, t!("page-after"), page + 1) }
                </div>
            }
            if let Some(at) = standings.ends_at {
                <small>{ if is_past { t!("league-ended", date = platform::when(at)) } else { t!("league-ends", date = platform::when(at)) } }</small>
            }
            if standings.previous.is_some() {
                <div class="card rows">
                    <RowButton glyph={Glyph::Back} onclick={shows(standings.previous.clone())}
                        label={if is_past { t!("league-earlier", league = league.name()) } else { t!("league-last", league = league.name()) }} />
                    if is_past {
                        <RowButton glyph={Glyph::Forward} label={t!("league-current", league = league.name())} onclick={shows(None)} />
                    }
                </div>
            }
        </>
    }
}
