//! How to play.

use ludo_client::presentation::words::{self, on};
use ludo_client::view::{HelpView, Lesson, LessonTopic};
use ludo_client::{Intent, Place, RuleSet};
use ludo_core::engine::{BySeat, Family, Piece, Preset, Rules, Seat, Step, Switch};
use yew::prelude::*;

use super::rules_picker::{local_game, ready_made};
use crate::board::{BoardPicture, Crop, thumbnail};
use crate::bridge;
use crate::navigation::goes;
use crate::parts::{DieFace, Glyph, Icon, Page, Segmented, link_row, use_has_been_drawn};

/// The switches that have a line or a picture of their own here. Any other is told of in the words
/// of its toggle.
const EXPLAINED: [Switch; 12] = [
    Switch::TwoColours,
    Switch::OneReleases,
    Switch::CaptureBonus,
    Switch::HomeBonus,
    Switch::ThreeSixesForfeit,
    Switch::UnplayableSixRollsAgain,
    Switch::SafeSquares,
    Switch::Blockades,
    Switch::ThreeTries,
    Switch::HeadStart,
    Switch::SafePairs,
    Switch::CaptureToGoHome,
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: HelpView,
}

#[component]
pub fn Help(Props { view }: &Props) -> Html {
    let (rules, family) = (view.rules, view.rules.family());
    use_effect_with(view.is_first, |&is_first| {
        if is_first && local_game() != Rules::default() {
            bridge::send(Intent::Explain(local_game()));
        }
    });
    let has_been_drawn = use_has_been_drawn();
    let tips = [
        // Elsewhere a piece has to come out.
        matches!(family, Family::Ludo | Family::Duel | Family::Nigerian).then(|| t!("tip-out")),
        Some(match family {
            _ if rules.has_two_dice() => t!("tip-twelve"),
            Family::Parchis => t!("tip-counts"),
            _ => t!("tip-behind"),
        }),
        rules.has(Switch::SafeSquares).then(|| t!("tip-safe")),
        Some(t!("tip-capture")),
        (family == Family::German).then(|| t!("tip-starts")),
        (family != Family::German && !rules.ends_with_first_piece()).then(|| t!("tip-together")),
        (!matches!(family, Family::Duel | Family::German)).then(|| t!("tip-lane")),
    ];
    // The game's own house rules stand in for their preset.
    let option = |game: Rules| {
        let is_own = game == RuleSet::plain(view.own_rules);
        (if is_own { view.own_rules } else { game }, words::rules(game))
    };
    let like = if family == Family::ParchisTwoDice { Preset::Parchis } else { rules.preset() };
    let pieces = rules.pieces() * rules.colours_of(Seat::Red).len();
    let options: Vec<_> = ready_made().map(option).collect();
    let question = |ask: String, answer: String| {
        html! { <details><summary><b>{ ask }</b><Icon glyph={Glyph::Forward} /></summary><p>{ answer }</p></details> }
    };
    html! {
        <Page title={t!("help")}>
            <div class="card rows">
                { link_row(html! { <span class="award-medal"><Icon glyph={Glyph::Hand} /></span> }, t!("first-game"), t!("first-game-about"), goes(Place::FirstGame)) }
            </div>
            <Segmented<Rules> look="chips" label={t!("setup-game")} {options} chosen={rules}
                onchange={|rules| bridge::send(Intent::Explain(rules))} />
            <h2>{ words::rules(rules) }</h2>
            if rules.ends_with_first_piece() {
                <p>{ t!("rule-goal-first", pieces = pieces) }</p>
            } else {
                <p>{ t!("rule-goal", preset = like.name(), pieces = pieces) }</p>
            }
            <>{ for view.lessons.iter().map(|lesson| picture(rules, lesson, has_been_drawn)) }</>
            if rules.preset().player_counts().contains(&6) {
                <section class="lesson card">
                    <div class="lesson-board">{ thumbnail(rules, 6) }</div>
                    <div><h3>{ t!("lesson-many") }</h3><p>{ t!("lesson-many-text") }</p></div>
                </section>
            }
            <h2>{ t!("help-turns") }</h2>
            { points(turns(rules)) }
            <h2>{ t!("help-end") }</h2>
            { points([Some(ending(rules))]) }
            <h2>{ t!("help-tips") }</h2>
            { points(tips) }
            <h2>{ t!("help-questions") }</h2>
            <div class="card rows help-questions">
                { question(t!("ask-dice"), [t!("answer-dice"), t!("answer-dice-real")].join(" ")) }
                { question(t!("ask-computer"), t!("answer-computer")) }
                { question(t!("ask-risk"), t!("answer-risk")) }
                { question(t!("ask-undo"), t!("answer-undo")) }
                { question(t!("ask-online"), t!("answer-online")) }
                { question(t!("ask-keys"), if rules.has_two_dice() { t!("answer-keys-two-dice") } else { t!("answer-keys") }) }
            </div>
        </Page>
    }
}

fn points(lines: impl IntoIterator<Item = Option<String>>) -> Html {
    html! { <ul class="card help-points">{ for lines.into_iter().flatten().map(|line| html! { <li>{ line }</li> }) }</ul> }
}

fn turns(rules: Rules) -> Vec<Option<String>> {
    let mut lines = vec![
        rules.has(Switch::HeadStart).then(|| t!("rule-head-start")),
        Some(if rules.has_two_dice() { t!("rule-two-dice") } else { t!("rule-must-move") }),
    ];
    match rules.family() {
        Family::Duel => return vec![Some(t!("rule-duel-tries")), Some(t!("rule-duel-pass"))],
        Family::Parchis => lines.extend([
            Some(t!("rule-parchis-six")),
            Some(t!("rule-parchis-third-six")),
            Some(bonuses(rules)),
        ]),
        Family::American => lines.extend(
            [
                t!("rule-double"),
                t!("rule-undersides"),
                t!("rule-third-double-front"),
                t!("rule-same-pair"),
                bonuses(rules),
            ]
            .map(Some),
        ),
        Family::ParchisTwoDice => lines.extend(
            [
                t!("rule-double"),
                t!("rule-double-opens"),
                t!("rule-third-double-last"),
                t!("rule-same-pair"),
                bonuses(rules),
            ]
            .map(Some),
        ),
        Family::Nigerian => lines.extend(
            [
                t!("rule-two-sixes"),
                t!("rule-other-die"),
                t!("rule-no-blockades"),
                t!("rule-two-colours"),
            ]
            .map(Some),
        ),
        Family::German => lines.extend([
            Some(t!("rule-german-six")),
            rules.has(Switch::ThreeTries).then(|| t!("rule-german-tries")),
            (!rules.has(Switch::GoalJumping)).then(|| t!("rule-no-goal-jumping")),
        ]),
        _ => lines.extend(ludo_turns(rules)),
    }
    for &switch in Switch::ALL {
        if rules.is_in_effect(switch) && !EXPLAINED.contains(&switch) {
            lines.push(Some(t!("switch-about", switch = switch.name())));
        }
    }
    lines
}

fn bonuses(rules: Rules) -> String {
    if rules.ends_with_first_piece() { t!("rule-parchis-count") } else { t!("rule-parchis-bonus") }
}

fn ludo_turns(rules: Rules) -> [Option<String>; 6] {
    let shares_freely = !rules.has(Switch::Blockades) && !rules.has(Switch::NoStacking);
    [
        Some(t!("rule-six", forfeit = on(rules, Switch::ThreeSixesForfeit))),
        Some(t!("rule-unplayable-six", again = on(rules, Switch::UnplayableSixRollsAgain))),
        Some(t!("rule-capture-bonus", bonus = on(rules, Switch::CaptureBonus))),
        rules
            .cancelled_by(Switch::HomeBonus)
            .is_none()
            .then(|| t!("rule-home-bonus", bonus = on(rules, Switch::HomeBonus))),
        rules.has(Switch::ThreeTries).then(|| t!("rule-three-tries")),
        shares_freely.then(|| t!("rule-no-blockades")),
    ]
}

fn ending(rules: Rules) -> String {
    match rules.preset() {
        Preset::Duel => t!("rule-end-duel"),
        Preset::Teams => t!("rule-end-teams"),
        _ => t!("finish-about", finish = rules.finish().name()),
    }
}

fn picture(rules: Rules, lesson: &Lesson, has_board: bool) -> Html {
    let (title, text) = match lesson.topic {
        LessonTopic::ComingOut => {
            (t!("lesson-out"), t!("lesson-out-text", one = on(rules, Switch::OneReleases)))
        }
        LessonTopic::Capturing if rules.has(Switch::SafePairs) || rules.has(Switch::Blockades) => {
            (t!("lesson-capture"), t!("lesson-capture-lone-text"))
        }
        LessonTopic::Capturing => (t!("lesson-capture"), t!("lesson-capture-text")),
        LessonTopic::Stars if rules.has(Switch::SafeSquares) => {
            (t!("lesson-safe"), t!("lesson-safe-text"))
        }
        LessonTopic::Stars => (t!("lesson-unsafe"), t!("lesson-unsafe-text")),
        LessonTopic::Blockades => (
            t!("lesson-blockade"),
            t!("lesson-blockade-text", safe = on(rules, Switch::SafeSquares)),
        ),
        LessonTopic::SafePairs => (t!("switch", switch = "safe_pairs"), t!("lesson-pairs-text")),
        LessonTopic::GoingRound => {
            (t!("switch", switch = "capture_to_go_home"), t!("lesson-round-text"))
        }
        LessonTopic::ParchisComingOut => (t!("lesson-out"), t!("lesson-parchis-out-text")),
        LessonTopic::ParchisCounting => (t!("lesson-counting"), t!("lesson-counting-text")),
        LessonTopic::ParchisSafe => (t!("lesson-safe"), t!("lesson-parchis-safe-text")),
        LessonTopic::ParchisBarriers => (t!("lesson-barriers"), t!("lesson-barriers-text")),
        LessonTopic::GermanStart => (t!("lesson-start"), t!("lesson-start-text")),
        LessonTopic::GermanCapturing => (t!("lesson-capture"), t!("lesson-german-capture-text")),
        LessonTopic::GermanGoal => (t!("lesson-home"), t!("lesson-goal-text")),
        LessonTopic::TwoDice => (t!("lesson-two-dice"), t!("lesson-two-dice-text")),
        LessonTopic::AmericanComingOut => (t!("lesson-out"), t!("lesson-american-out-text")),
        LessonTopic::AmericanSafe => (t!("lesson-safe"), t!("lesson-american-safe-text")),
        LessonTopic::TwoDiceComingOut => (t!("lesson-out"), t!("lesson-two-dice-out-text")),
        LessonTopic::NigerianComingOut => (t!("lesson-out"), t!("lesson-nigerian-out-text")),
        LessonTopic::NigerianCapturing => {
            (t!("lesson-capture-home"), t!("lesson-capture-home-text"))
        }
        LessonTopic::Partners => (t!("lesson-partners"), t!("lesson-partners-text")),
        LessonTopic::Home => (t!("lesson-home"), t!("lesson-home-text")),
        LessonTopic::DuelThrow => (t!("lesson-throw"), t!("lesson-throw-text")),
        LessonTopic::DuelCapturing => (t!("lesson-capture"), t!("lesson-duel-capture-text")),
        LessonTopic::DuelOwnPieces => (t!("lesson-own"), t!("lesson-own-text")),
        LessonTopic::DuelHome => (t!("lesson-home"), t!("lesson-duel-home-text")),
    };
    let (board, from) = (rules.board(lesson.pieces.arms()), lesson.pieces[Seat::Red][0]);
    let dice = if rules.has_two_dice() { &lesson.dice[..1] } else { &lesson.dice };
    let reach = dice.iter().map(|die| usize::from(die.get())).sum();
    let way: Vec<Step> = match lesson.landings.last() {
        Some(farthest) => farthest.parts().flat_map(|play| play.hops()).collect(),
        None => board.steps().filter(|&step| step > from).take(reach).collect(),
    };
    let places = way.into_iter().chain([from]).map(|step| (Seat::Red, Piece::ALL[0], step));
    let crop = Crop::around(rules, board, places);
    let shut_out = Vec::from_iter((lesson.topic == LessonTopic::GoingRound).then_some(Seat::Red));
    // Pieces that only wait in base would be cut in half by the picture's edge.
    let pieces = BySeat::from_fn(board.arms(), |seat| {
        let is_shown = |&(index, &step): &(usize, &Step)| {
            step != Step::BASE || (seat, index) == (Seat::Red, 0)
        };
        lesson.pieces[seat]
            .iter()
            .enumerate()
            .take_while(is_shown)
            .map(|(_, &step)| step)
            .collect::<Vec<_>>()
    });
    let choices = lesson.landings.clone();
    let landings = if choices.len() > 1 { choices.clone() } else { Vec::new() };
    html! {
        <section class="lesson card">
            <div class="lesson-picture">
                if has_board {
                    <BoardPicture {rules} {pieces} {choices} {landings} {crop} {shut_out} />
                } else {
                    <div style={format!("aspect-ratio:{}/{}", crop.width, crop.height)} />
                }
            </div>
            <div>
                <h3><span>{ title }</span>{ for lesson.dice.iter().map(|&die| html! { <DieFace die={Some(die)} /> }) }</h3>
                <p>{ text }</p>
            </div>
        </section>
    }
}
