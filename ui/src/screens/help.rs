//! How to play.

use ludo_client::Intent;
use ludo_client::view::{Choice, HelpView, Lesson, Topic};
use ludo_core::{Board, BySeat, Piece, Preset, Rules, Seat, Step, Switch};
use yew::prelude::*;

use crate::board::{BoardPicture, Crop};
use crate::bridge;
use crate::parts::{DieFace, Glyph, Icon, Page, Segmented};
use crate::words::{self, on};

/// The switches that have a line or a picture of their own here. Any other is told of in the words
/// of its toggle.
const EXPLAINED: [Switch; 9] = [
    Switch::OneReleases,
    Switch::CaptureBonus,
    Switch::HomeBonus,
    Switch::ThreeSixesForfeit,
    Switch::UnplayableSixRollsAgain,
    Switch::SafeSquares,
    Switch::Blockades,
    Switch::ThreeTries,
    Switch::HeadStart,
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: HelpView,
}

#[component]
pub fn Help(Props { view }: &Props) -> Html {
    let (rules, is_duel) = (view.rules, view.rules.board() == Board::Duel);
    let tips = [
        Some(t!("tip-out")),
        Some(t!("tip-behind")),
        rules.has(Switch::SafeSquares).then(|| t!("tip-safe")),
        Some(t!("tip-capture")),
        Some(t!("tip-together")),
        (!is_duel).then(|| t!("tip-lane")),
    ];
    // The game's own house rules stand in for their preset.
    let game = |&preset: &Preset| {
        if preset == view.own_rules.preset() { view.own_rules } else { Rules::new(preset) }
    };
    let options: Vec<_> = Preset::ALL
        .iter()
        .map(|preset| (game(preset), t!("preset", preset = preset.name())))
        .collect();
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
    if rules.board() == Board::Duel {
        return vec![Some(t!("rule-duel-tries")), Some(t!("rule-duel-pass"))];
    }
    let mut lines = vec![
        rules.has(Switch::HeadStart).then(|| t!("rule-head-start")),
        Some(t!("rule-must-move")),
        Some(t!("rule-six", forfeit = on(rules, Switch::ThreeSixesForfeit))),
        Some(t!("rule-unplayable-six", again = on(rules, Switch::UnplayableSixRollsAgain))),
        Some(t!("rule-capture-bonus", bonus = on(rules, Switch::CaptureBonus))),
        Some(t!("rule-home-bonus", bonus = on(rules, Switch::HomeBonus))),
        rules.has(Switch::ThreeTries).then(|| t!("rule-three-tries")),
        (!rules.has(Switch::Blockades)).then(|| t!("rule-no-blockades")),
    ];
    for &switch in Switch::ALL {
        if rules.has(switch) && !EXPLAINED.contains(&switch) {
            lines.push(Some(t!("switch-about", switch = switch.name())));
        }
    }
    lines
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
        Topic::Partners => (t!("lesson-partners"), t!("lesson-partners-text")),
        Topic::Home => (t!("lesson-home"), t!("lesson-home-text")),
        Topic::DuelThrow => (t!("lesson-throw"), t!("lesson-throw-text")),
        Topic::DuelCapturing => (t!("lesson-capture"), t!("lesson-duel-capture-text")),
        Topic::DuelOwnPieces => (t!("lesson-own"), t!("lesson-own-text")),
        Topic::DuelHome => (t!("lesson-home"), t!("lesson-duel-home-text")),
    };
    let (board, from) = (rules.board(), lesson.pieces[Seat::Red][0]);
    let reach = lesson.dice.iter().map(|die| usize::from(die.get())).sum();
    let way = board
        .steps()
        .filter(|&step| step > from && lesson.play.as_ref().is_none_or(|play| step <= play.to));
    let crop = Crop::around(rules, Seat::Red, Piece::ALL[0], way.take(reach).chain([from]));
    // Pieces that only wait in base would be cut in half by the picture's edge.
    let pieces = BySeat::from_fn(|seat| {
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
                <BoardPicture {rules} {pieces} {choices} {crop} />
            </div>
            <div>
                <h3><span>{ title }</span>{ for lesson.dice.iter().map(|&die| html! { <DieFace die={Some(die)} /> }) }</h3>
                <p>{ text }</p>
            </div>
        </section>
    }
}
