//! The choice of a preset or of named rules.

use ludo_client::{Intent, Name, RuleSet};
use ludo_core::{Board, Preset, Rules};
use yew::prelude::*;

use super::house_rules::HouseRules;
use super::save_rules::SaveRules;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Segmented, use_sheet};
use crate::{bridge, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    /// The family's set that they were chosen as.
    pub name: Option<Name>,
    pub rule_sets: Vec<RuleSet>,
    pub onchange: Callback<(Rules, Option<Name>)>,
}

/// The presets, the family's own sets, and the house rules.
#[component]
pub fn RulesPicker(&Props { rules, ref name, ref rule_sets, ref onchange }: &Props) -> Html {
    let (sheet, plain) = (use_sheet(), Rules::new(rules.preset()));
    // A family's own set is chosen like a preset. Unnamed changes leave their preset lit.
    let own = RuleSet::chosen(rule_sets, rules, name.as_ref());
    let presets = Preset::ALL
        .iter()
        .map(|&preset| ((Rules::new(preset), None), t!("preset", preset = preset.name())));
    let (games, names): (Vec<_>, Vec<_>) = presets
        .chain(
            rule_sets
                .iter()
                .map(|set| ((set.rules, Some(set.name.clone())), words::typed(&set.name))),
        )
        .unzip();
    let lit = own.map_or((plain, None), |set| (set.rules, Some(set.name.clone())));
    let chosen = games.iter().position(|game| *game == lit).unwrap_or(0);
    let about = match own {
        Some(_) => format!("{}: {}", words::rules(plain), words::house_rules(rules).join(" · ")),
        None => t!("preset-about", preset = rules.preset().name()),
    };
    let delete = |set: &RuleSet| {
        let (name, shown) = (set.name.clone(), words::typed(&set.name));
        let onyes = move |()| {
            navigation::close_sheet();
            bridge::send(Intent::DeleteRules(name.clone()));
        };
        html! {
            <Confirm title={t!("delete-rules-ask", name = &shown)} text={t!("delete-rules-text")}
                yes={t!("delete-rules", name = shown)} no={t!("delete-rules-no")} {onyes} />
        }
    };
    html! {
        <>
            <Segmented<usize> look="chips" label={t!("setup-game")} options={names.into_iter().enumerate().collect::<Vec<_>>()}
                {chosen} onchange={onchange.reform(move |index: usize| games[index].clone())} />
            <p class="muted setup-about">{ about }</p>
            if rules.board() != Board::Duel {
                <HouseRules {rules} saved_as={own.map(|set| set.name.clone())} onchange={onchange.reform(|rules| (rules, None))} />
            }
            if sheet == Some(Sheet::SaveRules) {
                <SaveRules {rules} onsave={onchange.reform(move |name| (rules, Some(name)))} />
            }
            { own.filter(|_| sheet == Some(Sheet::DeleteRules)).map(delete) }
        </>
    }
}
