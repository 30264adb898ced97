//! How to play.

use ludo_client::view::{Choice, HelpView, Lesson, Topic};
use ludo_client::{Intent, RuleSet};
use ludo_core::engine::{BySeat, Family, Piece, Preset, Rules, Seat, Step, Switch};
use yew::prelude::*;

use super::rules_picker::{local_game, ready_made};
use crate::board::{BoardPicture, Crop, thumbnail};
use crate::bridge;
use crate::parts::{DieFace, Glyph, Icon, Page, Segmented};
use crate::words::{self, on};

/// The switches that have a line or a picture of their own here. Any other is told of in the words
/// of its toggle.
const EXPLAINED: [Switch; 11] = [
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
    let tips = [
        // Elsewhere a piece has to come out.
        matches!(family, Family::Ludo | Family::Duel).then(|| t!("tip-out")),
        Some(if family == Family::Parchis { t!("tip-counts") } else { t!("tip-behind") }),
        rules.has(Switch::SafeSquares).then(|| t!("tip-safe")),
        Some(t!("tip-capture")),
        Some(if family == Family::German { t!("tip-starts") } else { t!("tip-together") }),
        matches!(family, Family::Ludo | Family::Parchis).then(|| t!("tip-lane")),
    ];
    // The game's own house rules stand in for their preset.
    let option = |game: Rules| {
        let is_own = game == RuleSet::plain(view.own_rules);
        (if is_own { view.own_rules } else { game }, words::rules(game))
    };
    let options: Vec<_> = ready_made().map(option).collect();
    let question = |ask: String, answer: String| {
        html! { <details><summary><b>{ ask }</b><Icon glyph={Glyph::Forward} /></summary><p>{ answer }</p></details> }
    };
    html! {
        <Page title={t!("help")}>
            <Segmented<Rules> look="chips" label={t!("setup-game")} {options} chosen={rules}
                onchange={|rules| bridge::send(Intent::Explain(rules))} />
            <h2>{ words::rules(rules) }</h2>
            <p>{ t!("rule-goal", preset = rules.preset().name(), pieces = rules.pieces()) }</p>
            { for view.lessons.iter().map(|lesson| picture(rules, lesson)) }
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
                { question(t!("ask-dice"), t!("answer-dice")) }
                { question(t!("ask-computer"), t!("answer-computer")) }
                { question(t!("ask-undo"), t!("answer-undo")) }
                { question(t!("ask-online"), t!("answer-online")) }
                { question(t!("ask-keys"), t!("answer-keys")) }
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
        Some(t!("rule-must-move")),
    ];
    match rules.family() {
        Family::Duel => return vec![Some(t!("rule-duel-tries")), Some(t!("rule-duel-pass"))],
        Family::Parchis => lines.extend(
            [t!("rule-parchis-six"), t!("rule-parchis-third-six"), t!("rule-parchis-bonus")]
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
        if rules.has(switch) && !EXPLAINED.contains(&switch) {
            lines.push(Some(t!("switch-about", switch = switch.name())));
        }
    }
    lines
}

fn ludo_turns(rules: Rules) -> [Option<String>; 6] {
    let shares_freely = !rules.has(Switch::Blockades) && !rules.has(Switch::NoStacking);
    [
        Some(t!("rule-six", forfeit = on(rules, Switch::ThreeSixesForfeit))),
        Some(t!("rule-unplayable-six", again = on(rules, Switch::UnplayableSixRollsAgain))),
        Some(t!("rule-capture-bonus", bonus = on(rules, Switch::CaptureBonus))),
        Some(t!("rule-home-bonus", bonus = on(rules, Switch::HomeBonus))),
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

fn picture(rules: Rules, lesson: &Lesson) -> Html {
    let (title, text) = match lesson.topic {
        Topic::ComingOut => {
            (t!("lesson-out"), t!("lesson-out-text", one = on(rules, Switch::OneReleases)))
        }
        Topic::Capturing => (t!("lesson-capture"), t!("lesson-capture-text")),
        Topic::Stars if rules.has(Switch::SafeSquares) => {
            (t!("lesson-safe"), t!("lesson-safe-text"))
        }
        Topic::Stars => (t!("lesson-unsafe"), t!("lesson-unsafe-text")),
        Topic::Blockades => (
            t!("lesson-blockade"),
            t!("lesson-blockade-text", safe = on(rules, Switch::SafeSquares)),
        ),
        Topic::SafePairs => (t!("switch", switch = "safe_pairs"), t!("lesson-pairs-text")),
        Topic::GoingRound => (t!("switch", switch = "capture_to_go_home"), t!("lesson-round-text")),
        Topic::ParchisComingOut => (t!("lesson-out"), t!("lesson-parchis-out-text")),
        Topic::ParchisCounting => (t!("lesson-counting"), t!("lesson-counting-text")),
        Topic::ParchisSafe => (t!("lesson-safe"), t!("lesson-parchis-safe-text")),
        Topic::ParchisBarriers => (t!("lesson-barriers"), t!("lesson-barriers-text")),
        Topic::GermanStart => (t!("lesson-start"), t!("lesson-start-text")),
        Topic::GermanCapturing => (t!("lesson-capture"), t!("lesson-german-capture-text")),
        Topic::GermanGoal => (t!("lesson-home"), t!("lesson-goal-text")),
        Topic::Partners => (t!("lesson-partners"), t!("lesson-partners-text")),
        Topic::Home => (t!("lesson-home"), t!("lesson-home-text")),
        Topic::DuelThrow => (t!("lesson-throw"), t!("lesson-throw-text")),
        Topic::DuelCapturing => (t!("lesson-capture"), t!("lesson-duel-capture-text")),
        Topic::DuelOwnPieces => (t!("lesson-own"), t!("lesson-own-text")),
        Topic::DuelHome => (t!("lesson-home"), t!("lesson-duel-home-text")),
    };
    let (board, from) = (rules.board(lesson.pieces.arms()), lesson.pieces[Seat::Red][0]);
    let reach = lesson.dice.iter().map(|die| usize::from(die.get())).sum();
    let way = match &lesson.play {
        Some(play) => play.path.clone(),
        None => board.steps().filter(|&step| step > from).take(reach).collect(),
    };
    let places = way.into_iter().chain([from]).map(|step| (Seat::Red, Piece::ALL[0], step));
    let crop = Crop::around(rules, board, places);
    let shut_out = Vec::from_iter((lesson.topic == Topic::GoingRound).then_some(Seat::Red));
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
    let choices: Vec<_> = lesson
        .play
        .iter()
        .map(|play| Choice { play: play.clone(), pieces: vec![play.piece] })
        .collect();
    html! {
        <section class="lesson card">
            <div class="lesson-picture">
                <BoardPicture {rules} {pieces} {choices} {crop} {shut_out} />
            </div>
            <div>
                <h3><span>{ title }</span>{ for lesson.dice.iter().map(|&die| html! { <DieFace die={Some(die)} /> }) }</h3>
                <p>{ text }</p>
            </div>
        </section>
    }
}
