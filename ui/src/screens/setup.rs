//! The set-up of a game on this device.

use ludo_client::pace::usual_minutes;
use ludo_client::presentation::Colour;
use ludo_client::view::SetupView;
use ludo_client::{Intent, LocalMode, Name, Plan, PlanError, Player, Players, Settings};
use yew::prelude::*;

use super::entrant::{EntrantCard, default_name, problem};
use super::plan_editor::Editor;
use super::{RulesPicker, local_game, quick_suggestion};
use crate::bridge;
use crate::parts::{FlatToggle, Glyph, Icon, Page, Segmented, Token};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: SetupView,
    pub settings: Settings,
}

#[component]
pub fn Setup(Props { view, settings }: &Props) -> Html {
    let plan = use_state(|| {
        let mut plan = view.plan.clone();
        if view.is_first {
            plan.set_rules(local_game());
        }
        plan
    });
    let (editor, rules) = (Editor(plan.clone()), plan.rules());
    let error =
        plan.players().err().or_else(|| named_as_another_colour(&plan).map(PlanError::NameTaken));
    let choose_rules = editor.on(|plan, (rules, name)| {
        plan.set_rules(rules);
        plan.rules_name = name;
    });
    let counts = rules.preset().player_counts();

    let minutes = use_memo((rules, nameless(&plan), *settings), |(rules, players, settings)| {
        usual_minutes(*rules, players, *settings)
    });
    let people = plan.entrants().iter().filter(|entrant| entrant.level.is_none()).count();

    let title = match view.mode {
        LocalMode::Computer => t!("against-computer"),
        LocalMode::Couch => t!("pass-phone"),
        LocalMode::Replace(_) => t!("new-rules"),
    };
    let footer = html! {
        <div class="setup-start">
            // The card that says so to a screen reader may be out of sight.
            if let Some((at, problem)) = error.and_then(problem) {
                <p class="error" aria-hidden="true"><Token colour={Colour::of(plan.board(), plan.entrants()[at].seat)} />{ problem }</p>
            } else if let Some(minutes) = *minutes {
                <p role="status"><Icon glyph={Glyph::Clock} />{ t!("setup-minutes", minutes = minutes) }</p>
            }
            <button class="button primary" disabled={error.is_some()} onclick={bridge::sends(Intent::Start((*plan).clone()))}>
                { t!("start") }
            </button>
        </div>
    };
    html! {
        <Page {title} {footer}>
            <RulesPicker {rules} players={plan.entrants().len()} name={plan.rules_name.clone()} rule_sets={view.rule_sets.clone()} onchange={choose_rules.clone()} />
            <div class="setup-players">
                <h2>{ t!("setup-players") }</h2>
                if counts.len() > 1 {
                    <Segmented<usize> label={t!("setup-count")} chosen={plan.entrants().len()}
                        options={counts.iter().map(|&count| (count, count.to_string())).collect::<Vec<_>>()}
                        onchange={editor.on(Plan::set_count)} />
                }
            </div>
            { quick_suggestion(rules, plan.entrants().len(), &choose_rules) }
            // A list of its own, so that another count leaves the rest of the page as it is.
            <>{ for (0..plan.entrants().len()).map(|index| html! { <EntrantCard editor={editor.clone()} {index} {error} settings={*settings} /> }) }</>
            if people > 1 {
                <FlatToggle settings={*settings} />
            }
        </Page>
    }
}

/// Names do not change how long a game takes, so typing one plays no games.
fn nameless(plan: &Plan) -> Players {
    let mut players = Players::default();
    for entrant in plan.entrants() {
        players[entrant.seat] = Some(Player {
            name: None,
            level: entrant.level,
            settings: entrant.settings,
            rival: None,
        });
    }
    players
}

/// The entrant who has typed the name that someone else goes by without typing one.
fn named_as_another_colour(plan: &Plan) -> Option<usize> {
    let mut colours = Vec::new();
    for entrant in plan.entrants().iter().filter(|entrant| Name::new(&entrant.name).is_err()) {
        colours.push(default_name(Colour::of(plan.board(), entrant.seat), entrant).to_lowercase());
    }
    plan.entrants().iter().position(|entrant| {
        Name::new(&entrant.name).is_ok_and(|name| colours.contains(&name.key()))
    })
}
