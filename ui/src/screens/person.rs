//! A person's page.

use ludo_client::presentation::{ending, words};
use ludo_client::view::{HeadToHead, PersonView, Tally};
use ludo_client::{AwardKind, Rival, Settings};
use ludo_core::engine::Level;
use yew::prelude::*;

use super::accuracy::AccuracyChart;
use super::person_sheets::{PersonSheets, help_title};
use crate::navigation::{Sheet, opens};
use crate::parts::{
    Glyph, Icon, IconButton, Likeness, Page, RowButton, face, face_of, help_in_words, link_row,
    use_people,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: PersonView,
    pub settings: Settings,
}

#[component]
pub fn PersonPage(Props { view, settings }: &Props) -> Html {
    let (people, name) = (use_people(), words::person(&view.person));
    let figure =
        |label: String, count: u32| html! { <p><small>{ label }</small><b>{ count }</b></p> };
    let line = |picture: Html, label: String, value: String| {
        html! { <li>{ picture }<b>{ label }</b><span>{ value }</span></li> }
    };
    let medal = |glyph| html! { <span class="award-medal"><Icon {glyph} /></span> };
    let head_to_head = |&HeadToHead { other, ahead, behind }: &HeadToHead| {
        let other = people.find(other)?;
        Some(line(
            face_of(other),
            words::person(other),
            t!("head-to-head", ahead = ahead, behind = behind),
        ))
    };
    let computer = |&(level, tally): &(Level, Tally)| {
        line(face(Likeness::Computer, None), words::level(Some(level)), wins_in(tally))
    };
    let feats = [
        (view.wins_in_a_row, Glyph::Bolt, t!("wins-in-a-row")),
        (view.daily_streak, Glyph::Calendar, t!("daily-streak")),
    ];
    let awards = AwardKind::ALL
        .into_iter()
        .zip(view.awards)
        .map(|(kind, count)| (count, award_glyph(kind), ending::award(kind)));
    let feats: Vec<_> = feats.into_iter().chain(awards).filter(|(count, ..)| *count > 0).collect();
    let help = Some(help_in_words(view.person.help).join(" · ")).filter(|on| !on.is_empty());
    let action = html! { <IconButton glyph={Glyph::Pencil} label={t!("person-edit")} onclick={opens(Sheet::EditPerson)} /> };
    html! {
        <Page title={name.clone()} {action}>
            <div class="person-face">{ face_of(&view.person) }</div>
            <div class="card figures person-figures">
                { figure(t!("wins"), view.with_people.wins) }
                { figure(t!("games"), view.with_people.games) }
                { figure(t!("best-run"), view.most_wins_in_a_row) }
                <small>{ t!("between-people") }</small>
            </div>
            <div class="card rows">
                { link_row(medal(Glyph::Hand), help_title(&view.person), help.unwrap_or_else(|| t!("help-none")), opens(Sheet::PlayerHelp)) }
            </div>
            if !view.head_to_heads.is_empty() {
                <h2>{ t!("head-to-heads") }</h2>
                <ul class="card rows facts">{ for view.head_to_heads.iter().filter_map(head_to_head) }</ul>
            }
            if !feats.is_empty() {
                <h2>{ t!("feats") }</h2>
                <ul class="card rows facts">{ for feats.into_iter().map(|(count, glyph, label)| line(medal(glyph), label, count.to_string())) }</ul>
            }
            if !view.with_computers.is_empty() || view.rivals_beaten > 0 {
                <h2>{ t!("against-computer") }</h2>
                <ul class="card rows facts">
                    { for view.with_computers.iter().map(computer) }
                    if view.rivals_beaten > 0 {
                        { line(medal(Glyph::Ladder), t!("ladder"), t!("out-of", count = view.rivals_beaten, most = Rival::LADDER.len())) }
                    }
                </ul>
            }
            <AccuracyChart {name} games={view.accuracy.clone()} />
            <div class="card rows">
                if people.all.len() > 1 {
                    <RowButton glyph={Glyph::People} label={t!("merge")} onclick={opens(Sheet::MergePerson)} />
                }
                <RowButton glyph={Glyph::Trash} label={t!("remove")} onclick={opens(Sheet::RemovePerson)} />
            </div>
            <PersonSheets view={view.clone()} settings={*settings} />
        </Page>
    }
}

pub fn wins_in(Tally { games, wins }: Tally) -> String {
    t!("wins-in", wins = wins, games = games)
}

fn award_glyph(kind: AwardKind) -> Glyph {
    match kind {
        AwardKind::MostCaptures => Glyph::Burst,
        AwardKind::Comeback => Glyph::Chart,
        AwardKind::Unluckiest => Glyph::Cloud,
    }
}
