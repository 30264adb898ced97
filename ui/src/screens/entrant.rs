//! One player's card in the set-up.

use ludo_client::presentation::{Colour, words};
use ludo_client::{Entrant, Name, PlanError, Settings};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::plan_editor::Editor;
use crate::navigation::{self, Sheet};
use crate::parts::{
    Glyph, Icon, IconButton, LevelPicker, PicturePicker, SeatToggles, SheetFrame, Token,
    computer_portrait, nothing, use_sheet,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    pub index: usize,
    pub error: Option<PlanError>,
    pub settings: Settings,
}

/// What an entrant goes by until a name is typed.
pub fn default_name(colour: Colour, entrant: &Entrant) -> String {
    if entrant.level.is_some() { words::computer_name(colour) } else { words::colour(colour) }
}

/// Whose name is wrong, and why.
pub fn problem(error: PlanError) -> Option<(usize, String)> {
    match error {
        PlanError::NameTooLong(at) => Some((at, t!("name-too-long", most = Name::MAX_CHARACTERS))),
        PlanError::NameTaken(at) => Some((at, t!("name-taken"))),
        PlanError::Seating => None,
    }
}

/// One player in the set-up: their colour, their name, and who they are.
#[component]
pub fn EntrantCard(&Props { ref editor, index, error, settings }: &Props) -> Html {
    let sheet = use_sheet();
    let (rules, Some(entrant)) = (editor.0.rules(), editor.0.entrants().get(index)) else {
        return nothing();
    };
    let colour = Colour::of(editor.0.board(), entrant.seat);
    let name = words::colour(colour);
    let problem = error.and_then(|error| problem(error).filter(|(at, _)| *at == index));
    let oninput = editor.on(move |plan, event: InputEvent| {
        plan.set_name(index, event.target_unchecked_into::<HtmlInputElement>().value());
    });
    let others = editor.0.entrants().iter().filter(|other| other.seat != entrant.seat);
    html! {
        <div class="entrant card">
            <button class="entrant-colour" aria-label={t!("change-colour", colour = &name)}
                onclick={editor.on(move |plan, _: MouseEvent| plan.next_colour(index))}>
                if entrant.level.is_some() && entrant.name.is_empty() {
                    { computer_portrait(colour) }
                } else {
                    <Token {colour} />
                }
                <Icon glyph={Glyph::Swap} />
            </button>
            <input type="text" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
                aria-label={t!("name-of", colour = &name)} placeholder={default_name(colour, entrant)} value={entrant.name.clone()}
                aria-invalid={problem.is_some().to_string()} {oninput} />
            if entrant.level.is_none() {
                <IconButton glyph={Glyph::Smile} label={t!("entrant-more", colour = &name)} onclick={navigation::opens(Sheet::Entrant(entrant.seat))} />
            }
            if rules.partner(entrant.seat).is_some() {
                <span class="entrant-team">{ t!("team", letter = words::team_letter(entrant.seat)) }</span>
            }
            if let Some((_, problem)) = problem {
                <p class="error" role="alert">{ problem }</p>
            }
            // It may be left from whoever had the seat last time.
            if entrant.level.is_none() && entrant.settings.roll_for_me == Some(true) {
                <small class="muted"><Icon glyph={Glyph::Check} />{ t!("roll-for-me") }</small>
            }
            <LevelPicker name={name.clone()} level={entrant.level} onchange={editor.on(move |plan, level| plan.set_level(index, level))} />
            if sheet == Some(Sheet::Entrant(entrant.seat)) {
                <SheetFrame title={Name::new(&entrant.name).map_or(name.clone(), |own| words::typed(&own))}>
                    <h3>{ t!("pictures") }</h3>
                    <PicturePicker name={entrant.name.clone()} taken={others.map(|other| other.name.clone()).collect::<Vec<_>>()}
                        onpick={editor.on(move |plan, picture| plan.set_name(index, picture))} />
                    <h3>{ t!("entrant-help") }</h3>
                    <div class="card rows">
                        <SeatToggles {name} device={settings} own={entrant.settings} onchange={editor.on(move |plan, own| plan.set_settings(index, own))} />
                    </div>
                    <button class="button primary" onclick={|_| navigation::close_sheet()}>{ t!("understood") }</button>
                </SheetFrame>
            }
        </div>
    }
}
