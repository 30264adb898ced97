//! Each player's summary in a review.

use ludo_client::presentation::recap::Mood;
use ludo_client::presentation::{Cast, words};
use ludo_client::view::{Luck, Marks, Skill};
use yew::prelude::*;

use crate::parts::{Glyph, Icon, portrait};

/// One player's luck and skill.
pub fn line(cast: &Cast, marks: Marks, is_judged: bool) -> Html {
    let (luck, luck_tone) = match marks.luck_grade() {
        Luck::VeryBad => ("very-bad", "bad"),
        Luck::Bad => ("bad", "bad"),
        Luck::Even => ("even", "plain"),
        Luck::Good => ("good", "good"),
        Luck::VeryGood => ("very-good", "good"),
    };
    let (skill, skill_tone) = match marks.skill_grade() {
        None => ("none", "plain"),
        Some(Skill::Learning) => ("learning", "plain"),
        Some(Skill::Fair) => ("fair", "plain"),
        Some(Skill::Good) => ("good", "good"),
        Some(Skill::Great) => ("great", "good"),
        Some(Skill::Perfect) => ("perfect", "good"),
    };
    let (points, sign) =
        (marks.luck.abs().round(), if marks.luck < 0.0 { "minus" } else { "plus" });
    html! {
        <li class="report">
            <h3>
                { portrait(cast, marks.seat, Mood::Calm) }
                <span>{ cast.name(marks.seat) }</span>
                if let Some(level) = cast.level(marks.seat) {
                    <small>{ words::computer(level) }</small>
                }
            </h3>
            <p class={luck_tone}>
                <b><Icon glyph={Glyph::Die} />{ t!("luck", grade = luck) }</b>
                <small>{ t!("luck-points", sign = sign, points = points) }</small>
            </p>
            <p class={skill_tone}>
                <b><Icon glyph={Glyph::Bulb} />{ if is_judged { t!("skill", grade = skill) } else { t!("please-wait") } }</b>
                if marks.choices > 0 {
                    <small>{ t!("skill-points", best = marks.best_choices, choices = marks.choices, points = marks.lost.round()) }</small>
                }
                if cast.players[marks.seat].as_ref().is_some_and(|player| player.was_shown_best) {
                    <small>{ t!("marks-helped") }</small>
                }
            </p>
        </li>
    }
}
