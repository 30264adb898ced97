//! The dice on show, and what is left of them to play.

use ludo_client::presentation::{Cast, words};
use ludo_core::engine::{Die, Seat};
use yew::prelude::*;

use crate::parts::{DieFace, RollingDie};

/// In a longer throw, one six stands for them all.
const MOST_DICE: usize = 4;

/// The dice on show.
#[derive(Clone, Default, PartialEq)]
pub struct ShownDice {
    pub dice: Vec<Die>,
    pub roller: Option<Seat>,
    /// They are of the last turn, and real dice are being asked for.
    pub is_old: bool,
    /// A bonus, in place of the dice.
    pub count: Option<u8>,
    /// The amounts that are left, while a throw of two dice is being played.
    pub pool: Option<Vec<u8>>,
    /// How long the new dice tumble, while they do.
    pub tumble_ms: Option<u32>,
}

/// `onroll` is set while a tap rolls them. They are `shaken` while a roll is on its way to the server.
pub fn dice(
    cast: &Cast,
    shown: &ShownDice,
    onroll: Option<&Callback<()>>,
    is_shaken: bool,
) -> Html {
    let ShownDice { dice, roller, count, tumble_ms, .. } = shown;
    let (has_two, dice) = (cast.rules.has_two_dice(), if count.is_some() { &[][..] } else { dice });
    let folded = (dice.len() > MOST_DICE).then(|| dice.len() - 1);
    let mut faces: Vec<Option<Die>> =
        dice[folded.map_or(0, |sixes| sixes - 1)..].iter().copied().map(Some).collect();
    faces.resize(faces.len().max(1 + usize::from(has_two)), None);

    // Each die that is still to be played takes its amount out, and the rest are shown as counters.
    let (mut extras, mut drawn) = (shown.pool.clone().unwrap_or_default(), Vec::new());
    for (index, &die) in faces.iter().enumerate() {
        let at = extras.iter().position(|&amount| Some(amount) == die.map(Die::get));
        let is_spent = shown.pool.is_some() && at.map(|at| extras.remove(at)).is_none();
        drawn.push(match tumble_ms {
            Some(_) if has_two || index + 1 == faces.len() => html! { <RollingDie {die} /> },
            _ => html! { <DieFace {die} {is_spent} /> },
        });
    }
    let class = classes!(
        "status-dice",
        format!("of-{}", faces.len()),
        roller.map(|seat| cast.colour(seat).key()),
        (tumble_ms.is_none() && !has_two && dice.last() == Some(&Die::SIX)).then_some("six"),
        (!extras.is_empty()).then_some("has-extras"),
        onroll.map(|_| "rollable"),
        shown.is_old.then_some("old"),
        is_shaken.then_some("shaken"),
    );
    html! {
        // The Roll button does the same for a keyboard and a screen reader.
        <div {class} style={tumble_ms.map(|ms| format!("--frame:{ms}ms"))} role="img" aria-label={label(cast, shown)}
            onclick={onroll.map(|onroll| onroll.reform(drop::<MouseEvent>))}>
            if let Some(count) = count {
                <span class="status-count">{ format!("+{count}") }</span>
            } else {
                { for drawn }
            }
            if let Some(sixes) = folded { <b>{ format!("×{sixes}") }</b> }
            if !extras.is_empty() { <span class="status-extras">{ for extras.iter().map(|amount| html! { <i>{ amount }</i> }) }</span> }
        </div>
    }
}

fn label(cast: &Cast, ShownDice { dice, roller, count, pool, .. }: &ShownDice) -> String {
    match (*roller, *count) {
        (Some(seat), Some(count)) => t!("counts", name = cast.name(seat), count = count),
        (Some(seat), None) if !dice.is_empty() => {
            let left = pool.as_deref().filter(|pool| !pool.is_empty()).map(words::left_to_play);
            words::sentences(
                [t!("rolled", name = cast.name(seat), dice = words::dice(dice))]
                    .into_iter()
                    .chain(left),
            )
        }
        _ if cast.rules.has_two_dice() => t!("dice-unrolled"),
        _ => t!("die-unrolled"),
    }
}
