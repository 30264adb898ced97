//! One player's card in the set-up.

use ludo_client::{Name, PlanError};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::plan_editor::Editor;
use crate::colour::Colour;
use crate::parts::{Glyph, Icon, LevelPicker, Token};
use crate::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    pub index: usize,
    pub error: Option<PlanError>,
}

/// One player in the set-up: their colour, their name, and who they are.
#[component]
pub fn EntrantCard(&Props { ref editor, index, error }: &Props) -> Html {
    let (rules, Some(entrant)) = (editor.0.rules(), editor.0.entrants().get(index)) else {
        return Html::default();
    };
    let colour = Colour::of(rules.board(), entrant.seat);
    let name = words::colour(colour);
    let problem = match error {
        Some(PlanError::NameTooLong(at)) if at == index => {
            Some(t!("name-too-long", most = Name::MAX_CHARACTERS))
        }
        Some(PlanError::NameTaken(at)) if at == index => Some(t!("name-taken")),
        _ => None,
    };
    let oninput = editor.on(move |plan, event: InputEvent| {
        plan.set_name(index, event.target_unchecked_into::<HtmlInputElement>().value());
    });
    html! {
        <div class="entrant card">
            <button class="entrant-colour" aria-label={t!("change-colour", colour = &name)}
                onclick={editor.on(move |plan, _: MouseEvent| plan.next_colour(index))}>
                <Token {colour} />
                <Icon glyph={Glyph::Swap} />
            </button>
            <input type="text" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
                aria-label={t!("name-of", colour = &name)} placeholder={name.clone()} value={entrant.name.clone()}
                aria-invalid={problem.is_some().to_string()} {oninput} />
            if rules.partner(entrant.seat).is_some() {
                <span class="entrant-team">{ t!("team", letter = words::team_letter(entrant.seat)) }</span>
            }
            if let Some(problem) = problem {
                <p class="error" role="alert">{ problem }</p>
            }
            <LevelPicker {name} level={entrant.level} onchange={editor.on(move |plan, level| plan.set_level(index, level))} />
        </div>
    }
}
