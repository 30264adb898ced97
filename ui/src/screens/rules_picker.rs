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
use crate::parts::{
    Confirm, Glyph, Icon, RowButton, Segmented, SheetFrame, use_has_been_drawn, use_sheet,
};
use crate::platform::intl;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    /// How many play, which the pictures' boards show.
    pub players: usize,
    /// The family's set that they were chosen as.
    pub name: Option<Name>,
    /// The game that was played last, which is one of the three that are shown.
    #[prop_or_default]
    pub last: Option<(Rules, Option<Name>)>,
    pub rule_sets: Vec<RuleSet>,
    pub onchange: Callback<(Rules, Option<Name>)>,
}

/// Three games, a sheet with the other presets and the family's own sets, and the house rules.
#[component]
pub fn RulesPicker(
    &Props { rules, players, ref name, ref last, ref rule_sets, ref onchange }: &Props,
) -> Html {
    let (sheet, plain) = (use_sheet(), RuleSet::plain(rules));
    // A family's own set is chosen like a preset. Unnamed changes leave their preset lit.
    let own = RuleSet::chosen(rule_sets, rules, name.as_ref());
    let mut games: Vec<(Rules, Option<Name>)> = ready_made().map(|rules| (rules, None)).collect();
    games.extend(rule_sets.iter().map(|set| (set.rules, Some(set.name.clone()))));
    let names = games.iter().map(|(rules, name)| words::named_rules(*rules, name.as_ref()));
    let options: Vec<(usize, String)> = names.enumerate().collect();
    let index_of = |rules: Rules, name: Option<&Name>| {
        let own = RuleSet::chosen(rule_sets, rules, name);
        let wanted =
            own.map_or((RuleSet::plain(rules), None), |set| (set.rules, Some(set.name.clone())));
        games.iter().position(|game| *game == wanted)
    };
    let chosen = index_of(rules, name.as_ref()).unwrap_or(0);
    // The third stays until a game is chosen that is not shown, so that no chip moves under a finger.
    let quick = index_of(Rules::new(Preset::Quick), None).unwrap_or(0);
    let third =
        use_mut_ref(|| last.as_ref().and_then(|(rules, name)| index_of(*rules, name.as_ref())));
    let is_third = |index: &usize| ![0, quick].contains(index) && *index < games.len();
    let teams = index_of(Rules::new(Preset::Teams), None);
    let kept = [Some(chosen), *third.borrow(), teams].into_iter().flatten().find(is_third);
    third.replace(kept);
    let shown: Vec<_> =
        [0, quick].into_iter().chain(kept).map(|index| options[index].clone()).collect();
    let all_games = (sheet == Some(Sheet::Games)).then(|| {
        let pictures: Vec<Html> =
            games.iter().map(|&(rules, _)| html! { <Picture {rules} {players} /> }).collect();
        (pictures, games.iter().map(|&(rules, _)| about(rules)).collect::<Vec<_>>())
    });

    // A look at another game does not undo the house rules of this one.
    let drafts = use_mut_ref(|| {
        Vec::from_iter(last.iter().filter(|(_, name)| name.is_none()).map(|(rules, _)| *rules))
    });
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
    let done = html! { <button type="button" class="button primary" onclick={|_| navigation::close_sheet()}>{ t!("understood") }</button> };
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
            <div class="card game-choice">
                <div class="game-chips">
                    <Segmented<usize> look="chips" label={t!("setup-game")} options={shown} {chosen} onchange={choose.clone()} />
                    <button type="button" class="pill" onclick={navigation::opens(Sheet::Games)}>{ t!("more-games") }</button>
                </div>
                <p class="muted setup-about">{ about(rules) }</p>
                if !rules.preset().finishes().is_empty() {
                    <HouseRules {rules} saved_as={own.map(|set| set.name.clone())} onchange={onchange.reform(|rules| (rules, None))} />
                }
            </div>
            if let Some((pictures, abouts)) = all_games {
                <SheetFrame title={t!("setup-game")} footer={done}>
                    <Segmented<usize> look="list" label={t!("setup-game")} {options} {pictures} {abouts} {chosen} onchange={choose} />
                </SheetFrame>
            }
            if sheet == Some(Sheet::SaveRules) {
                <SaveRules {rules} suggested={edited.borrow().clone()} onsave={onchange.reform(move |name| (rules, Some(name)))} />
            }
            { own.filter(|_| sheet == Some(Sheet::DeleteRules)).map(delete) }
        </>
    }
}

/// The line that tells a game from the others. A changed game's own may no longer be true.
fn about(rules: Rules) -> String {
    match RuleSet::plain(rules) {
        plain if plain == rules => words::about_game(rules),
        plain => format!("{}: {}", words::rules(plain), words::house_rules(rules).join(" · ")),
    }
}

/// The game that is played where the device is from.
pub fn local_game() -> Rules {
    let zone = intl::time_zone().unwrap_or_default();
    Rules::new(match intl::region().as_deref() {
        Some("ES") => Preset::Parchis,
        Some("DE" | "AT" | "CH") => Preset::German,
        Some("CO" | "DO" | "EC" | "VE") => Preset::ParchisTwoDice,
        Some("NG") => Preset::Nigerian,
        // Phones all over the world speak American or British English, so the clock has a say.
        _ if zone == "Africa/Lagos" => Preset::Nigerian,
        Some("US" | "CA") if zone.starts_with("America/") || zone == "Pacific/Honolulu" => {
            Preset::American
        }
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
    let has_been_drawn = use_has_been_drawn();
    let sign = match rules.preset() {
        _ if rules.has(Switch::CaptureToGoHome) => Some(Glyph::Burst),
        Preset::League => Some(Glyph::Flag),
        Preset::Teams => Some(Glyph::People),
        Preset::Quick => Some(Glyph::Bolt),
        _ if rules.has_two_dice() => Some(Glyph::TwoDice),
        _ => None,
    };
    html! {
        <i class="game-picture">
            if has_been_drawn { { thumbnail(rules, players) } }
            if let Some(glyph) = sign {
                <Icon {glyph} />
            }
        </i>
    }
}
