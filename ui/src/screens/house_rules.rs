//! The house rules in a set-up.

use ludo_client::presentation::words;
use ludo_client::{Name, RuleSet};
use ludo_core::engine::{Finish, Rules, Switch};
use yew::prelude::*;

use crate::navigation::{self, Sheet};
use crate::parts::{Glyph, Icon, RowButton, Segmented, Toggle};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    /// The name of the family's set that these rules are.
    pub saved_as: Option<Name>,
    pub onchange: Callback<Rules>,
}

/// Every option, folded away. Two colours follow from the number of players.
#[component]
pub fn HouseRules(&Props { rules, ref saved_as, ref onchange }: &Props) -> Html {
    let plain = RuleSet::plain(rules);
    let changes = words::house_rules(rules).len();
    let toggle = |&switch: &Switch| {
        html! {
            <Toggle label={t!("switch", switch = switch.name())} about={words::about_switch(rules, switch)}
                is_on={rules.has(switch)} onchange={onchange.reform(move |on| rules.with(switch, on).unwrap_or(rules))} />
        }
    };
    let finishes: Vec<_> = rules
        .preset()
        .finishes()
        .iter()
        .map(|&finish| (finish, t!("finish", finish = finish.name())))
        .collect();
    html! {
        <details class="house-rules rows">
            <summary>
                <span><b>{ t!("house-rules") }</b><small>{ t!("house-rules-changes", count = changes) }</small></span>
                <Icon glyph={Glyph::Forward} />
            </summary>
            { for Switch::ALL.iter().filter(|&&switch| rules.preset().takes(switch) && switch != Switch::TwoColours).map(toggle) }
            <div class="house-rule">
                <span><b>{ t!("pieces") }</b><small>{ t!("pieces-about") }</small></span>
                <Segmented<usize> label={t!("pieces")} chosen={rules.pieces()}
                    options={[2, 3, 4].map(|count: usize| (count, count.to_string())).to_vec()}
                    onchange={onchange.reform(move |count| rules.with_pieces(count).unwrap_or(rules))} />
            </div>
            if !rules.has_teams() {
                <div class="house-rule">
                    <span><b>{ t!("finish-title") }</b><small>{ t!("finish-about", finish = rules.finish().name()) }</small></span>
                    <Segmented<Finish> look="column" label={t!("finish-title")} chosen={rules.finish()} options={finishes}
                        onchange={onchange.reform(move |finish| rules.with_finish(finish).unwrap_or(rules))} />
                </div>
            }
            if let Some(name) = saved_as {
                <RowButton glyph={Glyph::Trash} label={t!("delete-rules", name = words::typed(name))}
                    onclick={navigation::opens(Sheet::DeleteRules)} />
            } else if changes > 0 {
                <RowButton glyph={Glyph::Download} label={t!("save-rules")} onclick={navigation::opens(Sheet::SaveRules)} />
            }
            if changes > 0 {
                <RowButton glyph={Glyph::Swap} label={t!("reset-rules", preset = words::rules(plain))}
                    onclick={onchange.reform(move |_| plain)} />
            }
        </details>
    }
}
