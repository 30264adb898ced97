//! The set-up of a game on this device: faces are tapped onto the board.

use ludo_client::presentation::{Cast, words};
use ludo_client::view::SetupView;
use ludo_client::{Intent, LocalMode, Plan, Player, Players, Settings};
use ludo_core::engine::{Seat, Switch};
use yew::prelude::*;

use super::game_length::GameLength;
use super::plan_editor::Editor;
use super::seat_sheets::SeatSheets;
use super::tray::Tray;
use super::{RulesPicker, local_game, quick_suggestion};
use crate::board::seating;
use crate::bridge;
use crate::navigation::{Sheet, opens};
use crate::parts::{
    FlatToggle, Glyph, Icon, Likeness, Page, Toggle, face, help_in_words, link_row, use_people,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: SetupView,
    pub settings: Settings,
}

#[component]
pub fn Setup(Props { view, settings }: &Props) -> Html {
    let people = use_people();
    let draft = use_state(|| {
        let mut plan = view.plan.clone();
        // The region's game comes first, with any house rules that it was last played by.
        if !view.keeps_rules
            && (view.last_rules.is_none() || plan.rules.preset() != local_game().preset())
        {
            (plan.rules, plan.rules_name) = (local_game(), None);
        }
        plan
    });
    let editor = Editor::new(&draft, &people);
    let plan = &editor.plan;
    let (rules, players) = (plan.played_rules(), plan.players());
    let (cast, count) = (Cast::new(rules, &players), players.present().count());
    let choose_rules =
        editor.on(|plan, (rules, name)| (plan.rules, plan.rules_name) = (rules, name));
    let title = if matches!(view.mode, LocalMode::Replace(_)) {
        t!("new-rules")
    } else {
        t!("setup-title")
    };
    let footer = html! {
        <div class="setup-start">
            if !plan.can_start() {
                <p role="status">{ t!("setup-needs", count = rules.preset().player_counts()[0]) }</p>
            } else if !plan.has_real_dice {
                // Real dice take as long as the people who throw them.
                <GameLength {rules} players={nameless(&players)} settings={*settings} />
            }
            <button class="button primary" disabled={!plan.can_start()} onclick={bridge::sends(Intent::Start(plan.clone()))}>
                { t!("start") }
            </button>
        </div>
    };
    let bases = rules
        .colours(plan.colours().into_iter().collect())
        .iter()
        .map(|seat| (seat, base(plan, &cast, seat)))
        .collect();
    html! {
        <Page {title} {footer} is_wide=true>
            <div class="setup">
                <div class="stack">
                    { seating(rules, plan.board(), cast.seats().collect(), bases) }
                    <div role="status">{ for warnings(plan, &cast).into_iter().map(|text| html! { <p class="setup-warning">{ text }</p> }) }</div>
                    if rules.has(Switch::TwoColours) { <p class="tray-hint">{ words::about_switch(rules, Switch::TwoColours) }</p> }
                </div>
                <div class="stack">
                    <Tray editor={editor.clone()} />
                    <RulesPicker rules={plan.rules} players={count} name={plan.rules_name.clone()} last={view.last_rules.clone()}
                        rule_sets={view.rule_sets.clone()} onchange={choose_rules.clone()} />
                    { quick_suggestion(rules, count, &choose_rules) }
                    <div class="card rows">
                        { help_row(&cast) }
                        <Toggle label={t!("real-dice")} about={t!("real-dice-about")} is_on={plan.has_real_dice}
                            onchange={editor.on(|plan, is_on| plan.has_real_dice = is_on)} />
                    </div>
                    if cast.here.len() > 1 {
                        <FlatToggle settings={*settings} />
                    }
                </div>
            </div>
            <SeatSheets editor={editor.clone()} settings={*settings} />
        </Page>
    }
}

fn base(plan: &Plan, cast: &Cast, seat: Seat) -> Html {
    let colour = ludo_client::presentation::Colour::of(plan.board(), seat);
    let Some(player) = &cast.players[seat] else {
        let own = cast.rules.player_of(seat);
        return html! { if own != seat { <div class="second-colour" aria-hidden="true">{ face(Likeness::at(cast, own), Some(colour)) }</div> } };
    };
    let team = plan.rules.partner(seat).map(|_| t!("team", letter = words::team_letter(seat)));
    let label = [Some(cast.full_name(seat)), Some(words::colour(colour)), team];
    html! {
        <button class="seated" aria-label={label.into_iter().flatten().collect::<Vec<_>>().join(", ")} onclick={opens(Sheet::Seat(seat))}>
            { face(Likeness::at(cast, seat), Some(colour)) }
            <span>
                if player.level.is_some() { { words::level(player.level) } } else { { seated_name(cast, seat) } }
                if !help_in_words(player.help).is_empty() { <Icon glyph={Glyph::Hand} /> }
            </span>
        </button>
    }
}

/// One of the people who has yet to say who they are is "You" here, and goes by a colour in the game.
fn seated_name(cast: &Cast, seat: Seat) -> String {
    match &cast.players[seat] {
        Some(Player { person: Some(_), name: None, face: None, .. }) => t!("lobby-you"),
        _ => cast.clone().brief().name(seat),
    }
}

fn help_row(cast: &Cast) -> Html {
    let helped = cast.here.iter().filter_map(|seat| {
        let on = help_in_words(cast.help(seat));
        (!on.is_empty()).then(|| format!("{}: {}", cast.name(seat), on.join(" · ")))
    });
    let about = Some(helped.collect::<Vec<_>>().join("\n")).filter(|about| !about.is_empty());
    let picture = html! { <span class="award-medal"><Icon glyph={Glyph::Hand} /></span> };
    html! {
        if !cast.here.is_empty() {
            { link_row(picture, t!("help-small"), about.unwrap_or_else(|| t!("help-none")), opens(Sheet::PlayerHelp)) }
        }
    }
}

/// What these rules cannot give as it was asked for.
fn warnings(plan: &Plan, cast: &Cast) -> Vec<String> {
    let mut warnings = Vec::new();
    let name = |player: &Player| match (&player.name, player.face) {
        (Some(name), _) => words::typed(name),
        (None, Some(face)) => words::face(face),
        (None, None) => {
            if player.person.is_some() {
                t!("lobby-you")
            } else {
                t!("guest")
            }
        }
    };
    if plan.left_out().next().is_some() {
        warnings.push(t!(
            "setup-left-out",
            most = plan.most_players(),
            names = words::list(plan.left_out().map(name))
        ));
    }
    let longest = ludo_core::table::longest_start(plan.rules);
    for seat in cast.here.iter().filter(|&seat| usize::from(cast.help(seat).start) > longest) {
        warnings.push(t!("start-cut", name = cast.name(seat), count = longest));
    }
    warnings
}

/// Only levels and help change how long a game takes, so seating another face plays no new games.
fn nameless(players: &Players) -> Players {
    players.map(|seat| {
        seat.as_ref().map(|own| Player { level: own.level, help: own.help, ..Player::default() })
    })
}
