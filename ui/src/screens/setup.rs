use ludo_client::view::SetupView;
use ludo_client::{Intent, Mode, Plan};
use ludo_core::{Board, Preset, Rules};
use yew::prelude::*;

use super::entrant::EntrantCard;
use super::house_rules::HouseRules;
use super::save_rules::SaveRules;
use crate::navigation::Sheet;
use crate::parts::{Page, Segmented, use_sheet};
use crate::{bridge, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: SetupView,
}

/// Changes the plan that is being drawn up.
#[derive(Clone, PartialEq)]
pub struct Editor(pub UseStateHandle<Plan>);

impl Editor {
    pub fn on<T>(&self, change: impl Fn(&mut Plan, T) + 'static) -> Callback<T> {
        let state = self.0.clone();
        Callback::from(move |value| {
            let mut plan = (*state).clone();
            change(&mut plan, value);
            state.set(plan);
        })
    }
}

#[component]
pub fn Setup(Props { view }: &Props) -> Html {
    let plan = use_state(|| view.plan.clone());
    let (editor, rules, sheet) = (Editor(plan.clone()), plan.rules(), use_sheet());
    let error = plan.players().err();

    // A family's own set is chosen like a preset. Unnamed changes leave their preset lit.
    let own = view
        .rule_sets
        .iter()
        .rfind(|set| set.rules == rules && rules != Rules::new(rules.preset()));
    let presets = Preset::ALL
        .iter()
        .map(|&preset| (Rules::new(preset), t!("preset", preset = preset.name())));
    let games: Vec<_> = presets
        .chain(view.rule_sets.iter().map(|set| (set.rules, words::typed(&set.name))))
        .collect();
    let chosen = own.map_or(Rules::new(rules.preset()), |set| set.rules);
    let chosen = games.iter().rposition(|(rules, _)| *rules == chosen).unwrap_or(0);
    let options: Vec<_> = games.iter().map(|(_, name)| name.clone()).enumerate().collect();
    let counts = rules.preset().player_counts();

    let title = match view.mode {
        Mode::Computer => t!("against-computer"),
        Mode::Couch => t!("pass-phone"),
        Mode::Replace(_) => t!("new-rules"),
    };
    let footer = html! {
        <button class="button primary" disabled={error.is_some()} onclick={bridge::sends(Intent::Start((*plan).clone()))}>
            { t!("start") }
        </button>
    };
    html! {
        <Page {title} {footer}>
            <Segmented<usize> look="chips" label={t!("setup-game")} {options} {chosen}
                onchange={editor.on(move |plan, index: usize| plan.set_rules(games[index].0))} />
            <p class="muted setup-about">{ t!("preset-about", preset = rules.preset().name()) }</p>
            if rules.board() != Board::Duel {
                <HouseRules {rules} saved_as={own.map(|set| set.name.clone())} onchange={editor.on(Plan::set_rules)} />
            }
            <div class="setup-players">
                <h2>{ t!("setup-players") }</h2>
                if counts.len() > 1 {
                    <Segmented<usize> label={t!("setup-count")} chosen={plan.entrants().len()}
                        options={counts.iter().map(|&count| (count, count.to_string())).collect::<Vec<_>>()}
                        onchange={editor.on(Plan::set_count)} />
                }
            </div>
            { for (0..plan.entrants().len()).map(|index| html! { <EntrantCard editor={editor.clone()} {index} {error} /> }) }
            if sheet == Some(Sheet::SaveRules) {
                <SaveRules {rules} />
            }
        </Page>
    }
}
