//! One player's help.

use ludo_client::{Help, Settings};
use yew::prelude::*;

use super::{Segmented, Toggle};

/// Two pieces at home already win a small player nearly half of their games.
const STARTS: [u8; 3] = [0, 1, 2];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub device: Settings,
    pub help: Help,
    pub onchange: Callback<Help>,
    /// A game that has begun can give no start.
    #[prop_or_default]
    pub is_at_table: bool,
}

/// A switch that is put back to what the device has follows the device again.
#[component]
pub fn HelpToggles(&Props { ref name, device, help, ref onchange, is_at_table }: &Props) -> Html {
    let now = device.with_help(help);
    let onroll = onchange
        .reform(move |on| Help { roll_for_me: (on != device.roll_for_me).then_some(on), ..help });
    let onmove = onchange
        .reform(move |on| Help { move_for_me: (on != device.move_for_me).then_some(on), ..help });
    html! {
        <div class="rows help-toggles" role="group" aria-label={name}>
            <Toggle label={t!("show-best")} about={t!("show-best-about")} is_on={help.shows_best}
                onchange={onchange.reform(move |shows_best| Help { shows_best, ..help })} />
            if !is_at_table {
                <div class="house-rule">
                    <span><b>{ t!("start-help") }</b><small>{ t!("start-help-about") }</small></span>
                    <Segmented<u8> label={t!("start-help")} chosen={help.start}
                        options={STARTS.map(|count| (count, count.to_string())).to_vec()}
                        onchange={onchange.reform(move |start| Help { start, ..help })} />
                </div>
            }
            <Toggle label={t!("confirm-moves")} about={t!("confirm-moves-about")} is_on={help.confirms_moves}
                onchange={onchange.reform(move |confirms_moves| Help { confirms_moves, ..help })} />
            <Toggle label={t!("roll-for-me")} about={t!("roll-for-me-about")} is_on={now.roll_for_me} onchange={onroll} />
            <Toggle label={t!("move-for-me")} about={t!("move-for-me-about")} is_on={now.move_for_me} onchange={onmove} />
        </div>
    }
}

/// What is switched on for a player, in a few words each.
pub fn help_in_words(help: Help) -> Vec<String> {
    let on = [
        help.shows_best.then(|| t!("show-best")),
        (help.start > 0).then(|| t!("start-help")),
        help.confirms_moves.then(|| t!("confirm-moves")),
        (help.roll_for_me == Some(true)).then(|| t!("roll-for-me")),
        (help.move_for_me == Some(true)).then(|| t!("move-for-me")),
    ];
    on.into_iter().flatten().collect()
}
