use ludo_client::view::SetupView;
use ludo_client::{Intent, Mode, Plan};
use yew::prelude::*;

use super::RulesPicker;
use super::entrant::EntrantCard;
use crate::bridge;
use crate::parts::{Page, Segmented};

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
    let (editor, rules) = (Editor(plan.clone()), plan.rules());
    let error = plan.players().err();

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
            <RulesPicker {rules} rule_sets={view.rule_sets.clone()} onchange={editor.on(Plan::set_rules)} />
            <div class="setup-players">
                <h2>{ t!("setup-players") }</h2>
                if counts.len() > 1 {
                    <Segmented<usize> label={t!("setup-count")} chosen={plan.entrants().len()}
                        options={counts.iter().map(|&count| (count, count.to_string())).collect::<Vec<_>>()}
                        onchange={editor.on(Plan::set_count)} />
                }
            </div>
            { for (0..plan.entrants().len()).map(|index| html! { <EntrantCard editor={editor.clone()} {index} {error} /> }) }
        </Page>
    }
}
