//! What a screen reader says at the table.

use std::collections::VecDeque;
use std::rc::Rc;

use ludo_client::view::{Happening, TableView};
use ludo_core::{AfterMove, AfterRoll};
use yew::prelude::*;

use super::scene::Scene;
use crate::words::{self, Cast};

/// Older lines have been read out by the time that they are dropped.
const MOST_LINES: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<TableView>,
    /// Whether the view's moves are still being shown.
    pub is_playing: bool,
}

#[derive(Default)]
struct Transcript {
    /// The view whose moves were added last.
    view: Option<u64>,
    /// What the player was last asked, if nothing has happened since.
    prompt: Option<String>,
    /// Each line has a number of its own, so that the same words can be said again.
    lines: VecDeque<(u64, String)>,
}

impl Transcript {
    /// They make one line, since Yew adds siblings from the last to the first.
    fn add(&mut self, sentences: &[String]) {
        let number = self.lines.back().map_or(0, |(last, _)| last + 1);
        self.lines.push_back((number, sentences.join(". ")));
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
        }
    }
}

/// A screen reader queues the lines that are added to a log, and may drop text that is overwritten.
#[component]
pub fn Announcer(Props { view, is_playing }: &Props) -> Html {
    let (transcript, cast) = (use_mut_ref(Transcript::default), Cast::at(view).brief());
    let mut transcript = transcript.borrow_mut();
    let is_new = transcript.view.replace(view.number) != Some(view.number);
    let mut sentences = if is_new { news(view, &cast) } else { Vec::new() };
    if !sentences.is_empty() {
        transcript.prompt = None;
    }
    if !is_playing
        && let Some(prompt) = Scene::prompt(view, &cast)
        && transcript.prompt.as_ref() != Some(&prompt)
    {
        sentences.push(transcript.prompt.insert(prompt).clone());
    }
    if !sentences.is_empty() {
        transcript.add(&sentences);
    }
    html! {
        <div class="spoken" role="log" aria-live="polite">
            for (number, text) in &transcript.lines {
                <p key={*number}>{ text }</p>
            }
        </div>
    }
}

/// What is new in a view, in so few words that they are said by the time that it has been shown.
pub fn news(view: &TableView, cast: &Cast) -> Vec<String> {
    let mut lines = Vec::new();
    for happening in &view.log[view.log.len() - view.fresh..] {
        let (name, is_here) = (cast.name(happening.seat()), cast.here.contains(happening.seat()));
        match happening {
            Happening::Rolled { .. } if is_here => lines.push(cast.tell(happening)),
            // The move's own line follows.
            Happening::Rolled { then: AfterRoll::Move | AfterRoll::ThrowGoesOn, .. } => {}
            Happening::Rolled { dice, .. } => {
                lines.push(t!("said-no-move", name = name, dice = words::dice(dice)));
            }
            Happening::Moved { seat, play, then } => {
                lines.push(cast.say_move(*seat, play));
                for &(victim, piece) in &play.captures {
                    if cast.here.contains(victim) {
                        let (name, piece) = (cast.name(victim), piece.index() + 1);
                        lines.push(t!("said-lost", name = name, piece = piece));
                    }
                }
                if matches!(then, AfterMove::Placed(_)) {
                    lines.push(cast.tell(happening));
                }
            }
            Happening::Skipped(_) | Happening::Drawn(_) => lines.push(cast.tell(happening)),
        }
    }
    lines
}
