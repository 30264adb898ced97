//! The choice of a preset or of named rules.

use ludo_client::presentation::words;
use ludo_client::{Intent, Name, RuleSet};
use ludo_core::engine::{Finish, Preset, Rules, Switch};
use yew::prelude::*;

use super::house_rules::HouseRules;
use super::save_rules::SaveRules;
use crate::board::thumbnail;
use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Icon, RowButton, Segmented, use_sheet};
use crate::platform::intl;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    /// How many play, which the pictures' boards show.
    pub players: usize,
    /// The family's set that they were chosen as.
    pub name: Option<Name>,
    pub rule_sets: Vec<RuleSet>,
    pub onchange: Callback<(Rules, Option<Name>)>,
}

/// The presets, the family's own sets, and the house rules.
#[component]
pub fn RulesPicker(
    &Props { rules, players, ref name, ref rule_sets, ref onchange }: &Props,
) -> Html {
    let (sheet, plain) = (use_sheet(), RuleSet::plain(rules));
    // A family's own set is chosen like a preset. Unnamed changes leave their preset lit.
    let own = RuleSet::chosen(rule_sets, rules, name.as_ref());
    let mut games: Vec<(Rules, Option<Name>)> = ready_made().map(|rules| (rules, None)).collect();
    games.extend(rule_sets.iter().map(|set| (set.rules, Some(set.name.clone()))));
    let lit = own.map_or((plain, None), |set| (set.rules, Some(set.name.clone())));
    let chosen = games.iter().position(|game| *game == lit).unwrap_or(0);
    let names = games.iter().map(|(rules, name)| words::named_rules(*rules, name.as_ref()));
    let options: Vec<(usize, String)> = names.enumerate().collect();
    let pictures: Vec<Html> =
        games.iter().map(|&(rules, _)| html! { <Picture {rules} {players} /> }).collect();
    // A look at another game does not undo the house rules of this one.
    let drafts = use_mut_ref(Vec::<Rules>::new);
    drafts
        .borrow_mut()
        .retain(|&draft| draft != rules && (own.is_some() || RuleSet::plain(draft) != plain));
    if own.is_none() {
        drafts.borrow_mut().push(rules);
    }
    for (game, _) in games.iter_mut().filter(|(_, name)| name.is_none()) {
        *game = drafts
            .borrow()
            .iter()
            .copied()
            .find(|&draft| RuleSet::plain(draft) == *game)
            .unwrap_or(*game);
    }
    // A family's set that is changed is most often saved under its name again.
    let edited = use_mut_ref(|| None::<Name>);
    if let Some(set) = own {
        *edited.borrow_mut() = Some(set.name.clone());
    }
    let choose = {
        let edited = edited.clone();
        onchange.reform(move |index: usize| {
            edited.take();
            games[index].clone()
        })
    };
    // A changed game's own description may no longer be true.
    let about = if rules == plain {
        words::about_game(rules)
    } else {
        format!("{}: {}", words::rules(plain), words::house_rules(rules).join(" · "))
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
            <Segmented<usize> look="cards" label={t!("setup-game")} {options} {pictures}
                {chosen} onchange={choose} />
            <p class="muted setup-about">{ about }</p>
            if !rules.preset().finishes().is_empty() {
                <HouseRules {rules} saved_as={own.map(|set| set.name.clone())} onchange={onchange.reform(|rules| (rules, None))} />
            }
            if sheet == Some(Sheet::SaveRules) {
                <SaveRules {rules} suggested={edited.borrow().clone()} onsave={onchange.reform(move |name| (rules, Some(name)))} />
            }
            { own.filter(|_| sheet == Some(Sheet::DeleteRules)).map(delete) }
        </>
    }
}

/// The game that is played where the device is from.
pub fn local_game() -> Rules {
    Rules::new(match intl::region().as_deref() {
        Some("ES") => Preset::Parchis,
        Some("DE" | "AT" | "CH") => Preset::German,
        _ => Preset::Classic,
    })
}

/// The local game, and then the other presets, with the Indian set beside the others of its board.
pub fn ready_made() -> impl Iterator<Item = Rules> {
    let (ludo, others) = Preset::ALL.split_at(4);
    let plain = |&preset: &Preset| Rules::new(preset);
    let all = ludo.iter().map(plain).chain([RuleSet::indian()]).chain(others.iter().map(plain));
    let local = local_game();
    [local].into_iter().chain(all.filter(move |&rules| rules != local))
}

/// Five or six need about a thousand rolls or more, with four pieces each, so they are offered Quick.
pub fn quick_suggestion(
    rules: Rules,
    players: usize,
    onchoose: &Callback<(Rules, Option<Name>)>,
) -> Html {
    let quick = Rules::new(Preset::Quick);
    html! {
        if players > 4 && rules.finish() != Finish::FirstPiece && rules.pieces() > quick.pieces() {
            <div class="card rows">
                <RowButton glyph={Glyph::Bolt} label={t!("many-suggests-quick")} onclick={onchoose.reform(move |_| (quick, None))} />
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct PictureProps {
    rules: Rules,
    players: usize,
}

/// The board, with a sign for what sets the game apart from Classic.
#[component]
fn Picture(&PictureProps { rules, players }: &PictureProps) -> Html {
    let sign = match rules.preset() {
        _ if rules.has(Switch::CaptureToGoHome) => Some(Glyph::Burst),
        Preset::League => Some(Glyph::Flag),
        Preset::Teams => Some(Glyph::People),
        Preset::Quick => Some(Glyph::Bolt),
        _ => None,
    };
    html! {
        <i class="game-picture">
            { thumbnail(rules, players) }
            if let Some(glyph) = sign {
                <Icon {glyph} />
            }
        </i>
    }
}
