//! The set-up's sheets: one seat's colour and level, and each player's help.

use ludo_client::presentation::{Cast, words};
use ludo_client::{PeopleIntent, Player, Settings};
use ludo_core::engine::{Level, Seat};
use yew::prelude::*;

use super::person_form::PersonSheet;
use super::plan_editor::Editor;
use crate::navigation::{self, Sheet};
use crate::parts::{
    Glyph, HelpToggles, Likeness, RowButton, Segmented, SheetFrame, change_people, colour_picker,
    face, nothing, use_people, use_sheet,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    pub settings: Settings,
}

#[component]
pub fn SeatSheets(props @ Props { editor, settings }: &Props) -> Html {
    let cast = Cast::new(editor.plan.rules, &editor.plan.players());
    let me = use_people().me().cloned();
    match use_sheet() {
        Some(Sheet::WhoAreYou) if me.is_some() => {
            html! { <PersonSheet title={t!("who-are-you")} person={me} /> }
        }
        Some(Sheet::Seat(seat)) if cast.players[seat].is_some() => seat_sheet(props, &cast, seat),
        Some(Sheet::PlayerHelp) => {
            html! { <HelpSheet editor={editor.clone()} settings={*settings} /> }
        }
        _ => nothing(),
    }
}

fn seat_sheet(props: &Props, cast: &Cast, seat: Seat) -> Html {
    let (editor, plan) = (&props.editor, &props.editor.plan);
    let is_you =
        matches!(cast.players[seat], Some(Player { person: Some(_), name: None, face: None, .. }));
    let levels =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| (level, words::level(Some(level))));
    // The sheet is about a seat, and another player may be about to have it.
    let onmove = editor.on(move |plan, to| {
        navigation::close_sheet();
        plan.set_colour(seat, to);
    });
    let onremove = editor.on(move |plan, _: MouseEvent| {
        navigation::close_sheet();
        plan.remove(seat);
    });
    html! {
        <SheetFrame title={if is_you { t!("lobby-you") } else { cast.name(seat) }}>
            if is_you {
                <div class="card rows"><RowButton glyph={Glyph::Pencil} label={t!("who-are-you")} onclick={navigation::opens(Sheet::WhoAreYou)} /></div>
            }
            if let Some(chosen) = cast.level(seat) {
                <Segmented<Level> label={t!("room-level")} options={levels.to_vec()} {chosen}
                    onchange={editor.on(move |plan, level| plan.change(seat, |player| player.level = Some(level)))} />
            }
            { colour_picker(plan.board(), &plan.colours(), Some(seat), onmove) }
            <div class="card rows"><RowButton glyph={Glyph::Leave} label={t!("unseat")} onclick={onremove} /></div>
            if cast.level(seat).is_none() {
                <h3>{ t!("help-for", name = cast.name(seat)) }</h3>
                { toggles(props, cast, seat) }
            }
        </SheetFrame>
    }
}

#[component]
fn HelpSheet(props: &Props) -> Html {
    let cast = Cast::new(props.editor.plan.rules, &props.editor.plan.players());
    let is_helped = |&seat: &Seat| !cast.help(seat).is_empty();
    // Among several, nobody is chosen for the player, or a grown-up might get the child's help.
    let chosen = use_state(|| cast.only_person().or(cast.here.iter().find(is_helped)));
    let options: Vec<_> = cast.here.iter().map(|seat| (Some(seat), cast.name(seat))).collect();
    let pictures: Vec<_> = cast
        .here
        .iter()
        .map(|seat| face(Likeness::at(&cast, seat), Some(cast.colour(seat))))
        .collect();
    let set_chosen = chosen.setter();
    html! {
        <SheetFrame title={t!("help-small")}>
            <p class="muted">{ t!("help-about") }</p>
            if options.len() > 1 {
                <h3>{ t!("help-who") }</h3>
                <Segmented<Option<Seat>> look="chips" label={t!("help-who")} {options} {pictures} chosen={*chosen} onchange={move |seat| set_chosen.set(seat)} />
            }
            { chosen.map(|seat| toggles(props, &cast, seat)) }
        </SheetFrame>
    }
}

/// A person's help is theirs from now on, and a guest's is for this game.
fn toggles(Props { editor, settings }: &Props, cast: &Cast, seat: Seat) -> Html {
    let onchange = match cast.players[seat].as_ref().and_then(|player| player.person) {
        Some(id) => Callback::from(move |help| change_people(PeopleIntent::SetHelp(id, help))),
        None => editor.on(move |plan, help| plan.change(seat, |player| player.help = help)),
    };
    html! { <div class="card rows"><HelpToggles name={cast.name(seat)} device={*settings} help={cast.help(seat)} {onchange} /></div> }
}
