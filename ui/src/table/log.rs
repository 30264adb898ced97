//! The game's last rolls and moves, in a sheet and beside the board.

use std::rc::Rc;

use ludo_client::presentation::Cast;
use ludo_client::view::{Happening, TableView};
use yew::prelude::*;

use super::props::ViewProps;
use crate::parts::{SheetFrame, Token};

/// The last turns, the newest first.
#[component]
pub fn Log(ViewProps { view }: &ViewProps) -> Html {
    let cast = Cast::new(view.rules, &view.players);
    let lines =
        view.log.iter().rev().enumerate().filter(|&(age, line)| age == 0 || line.has_own_line());
    html! {
        <SheetFrame title={t!("log")}>
            if view.log.is_empty() {
                <p class="empty">{ t!("log-empty") }</p>
            } else {
                <ol class="log card rows">
                    for (_, line) in lines {
                        <li><Token colour={cast.colour(line.seat())} /><span>{ cast.tell_in_full(line) }</span></li>
                    }
                </ol>
            }
        </SheetFrame>
    }
}

#[derive(PartialEq, Properties)]
pub struct RecentProps {
    pub view: Rc<TableView>,
    /// How much of the log has been shown.
    pub seen: usize,
    pub most: usize,
}

/// The last few turns, for the eye alone: a screen reader has heard them.
#[component]
pub fn Recent(RecentProps { view, seen, most }: &RecentProps) -> Html {
    let cast = Cast::at(view).brief();
    let lines = view.log[..*seen].iter().rev().filter(|line| line.has_own_line()).take(*most);
    html! {
        <span class="recent" aria-hidden="true">
            for line in lines {
                <RecentLine cast={cast.clone()} happening={line.clone()} />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct LineProps {
    cast: Cast,
    happening: Happening,
}

/// A component, so that a line is put into words only when it changes.
#[component]
fn RecentLine(LineProps { cast, happening }: &LineProps) -> Html {
    let text = cast.tell_briefly(happening);
    html! { <span><Token colour={cast.colour(happening.seat())} /><span>{ text }</span></span> }
}
