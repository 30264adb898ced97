//! What is said at the table, by a screen reader or by the device's voice.

use std::collections::VecDeque;

use ludo_client::presentation::{Cast, News, Scene};
use ludo_client::view::TableView;
use ludo_client::{Settings, Speed};
use yew::prelude::*;

use crate::platform::{speech, steady_now};

/// Older lines have been read out by the time that they are dropped.
const MOST_LINES: usize = 12;

/// A line that has waited this long for the voice is dropped, unless it is the last.
const STALE_MS: f64 = 2000.0;

#[derive(Clone, PartialEq)]
struct Line {
    /// Each has its own, so that the same words can be said again.
    number: u64,
    text: AttrValue,
    /// By the steady clock.
    added_at: f64,
}

pub struct Announcer {
    /// For the screen reader.
    pub log: Html,
    pub is_speaking: bool,
}

#[derive(Default)]
struct Transcript {
    news: News,
    /// The view whose moves were added last.
    view: Option<u64>,
    /// What the player was last asked, if nothing has happened since.
    prompt: Option<String>,
    lines: VecDeque<Line>,
}

impl Transcript {
    fn follow(
        &mut self,
        view: &TableView,
        summarises: bool,
        is_playing: bool,
        reply: Option<String>,
    ) {
        let (cast, mut sentences) = (Cast::at(view).brief(), Vec::new());
        if self.view.replace(view.number) != Some(view.number) {
            for happening in &view.log[view.log.len() - view.fresh..] {
                sentences.extend(self.news.tell(happening, &cast, summarises));
                self.prompt = None;
            }
        }
        let prompt = if is_playing { None } else { reply.or_else(|| Scene::prompt(view, &cast)) };
        if prompt.is_some() || view.turn.is_none() {
            sentences.extend(self.news.summary(&cast));
        }
        if prompt.is_some() && prompt != self.prompt {
            sentences.extend(prompt.clone());
            self.prompt = prompt;
        }
        if sentences.is_empty() {
            return;
        }
        // They make one line, since Yew adds siblings from the last to the first.
        let number = self.lines.back().map_or(0, |last| last.number + 1);
        self.lines.push_back(Line {
            number,
            text: sentences.join(". ").into(),
            added_at: steady_now(),
        });
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
        }
    }
}

/// A screen reader queues the lines that are added to a log, and may drop text that is overwritten.
/// `reply` is what a piece that cannot move has to say.
#[hook]
pub fn use_announcer(
    view: &TableView,
    settings: Settings,
    is_playing: bool,
    reply: Option<String>,
) -> Announcer {
    let transcript = use_mut_ref(Transcript::default);
    let mut transcript = transcript.borrow_mut();
    transcript.follow(view, settings.speed != Speed::Relaxed, is_playing, reply);
    let is_speaking = use_voice(&transcript.lines, settings.speaks_turns);
    let log = html! {
        <div class="spoken" role="log" aria-live="polite">
            for Line { number, text, .. } in &transcript.lines {
                <p key={*number}>{ text }</p>
            }
        </div>
    };
    Announcer { log, is_speaking }
}

/// Speaks the lines one at a time, and tells whether there is still any to say.
#[hook]
fn use_voice(lines: &VecDeque<Line>, is_on: bool) -> bool {
    let (current, said) = (use_mut_ref(|| None::<Line>), use_state_eq(|| None::<u64>));
    let mut current = current.borrow_mut();
    current.take_if(|line| !is_on || Some(line.number) <= *said);
    if is_on && current.is_none() {
        let mut unsaid = lines.iter().filter(|line| Some(line.number) > *said);
        let last = unsaid.clone().next_back();
        *current = unsaid.find(|line| steady_now() - line.added_at < STALE_MS).or(last).cloned();
    }
    let (line, number) = (current.clone(), current.as_ref().map(|line| line.number));
    use_effect_with(line, {
        let said = said.setter();
        move |line| {
            let speech = line.as_ref().and_then(|Line { text, .. }| {
                let onend = Callback::from(move |()| said.set(number));
                let speech = speech::say(text, onend.clone());
                if speech.is_none() {
                    onend.emit(());
                }
                speech
            });
            || drop(speech)
        }
    });
    use_effect_with(is_on, |&is_on| move || is_on.then(speech::hush).unwrap_or_default());
    number.is_some()
}
