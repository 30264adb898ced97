//! The faces that wait to be seated.

use std::rc::Rc;

use ludo_client::presentation::words;
use ludo_client::{Person, Plan, Player};
use ludo_core::engine::Level;
use yew::prelude::*;

use super::person_form::NewPersonSheet;
use super::plan_editor::Editor;
use crate::navigation::{Sheet, opens};
use crate::parts::{Glyph, Icon, Likeness, face, face_of, use_people, use_sheet};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
}

/// A tap seats a face, and another takes it off the board.
#[component]
pub fn Tray(Props { editor }: &Props) -> Html {
    let (people, sheet, plan) = (use_people(), use_sheet(), &editor.plan);
    // The plan that had no room for the last tap.
    let refused = use_state(|| None::<Plan>);
    let seats = |seat: Rc<dyn Fn(&mut Plan) -> bool>| {
        let (editor, refused) = (editor.clone(), refused.setter());
        Callback::from(move |_: MouseEvent| {
            refused.set((!editor.change(&*seat)).then(|| editor.plan.clone()))
        })
    };
    // Someone who has just been added is here to play.
    let known = use_mut_ref(|| people.all.len());
    use_effect({
        let (people, editor) = (people.clone(), editor.clone());
        move || {
            if known.replace(people.all.len()) + 1 == people.all.len() {
                people.all.last().map(|new| editor.change(|plan| plan.add_person(new)));
            }
        }
    });
    let person = |person: &Person| {
        let (own, is_seated) = (person.clone(), plan.has(person));
        let onclick = seats(Rc::new(move |plan| {
            if is_seated {
                plan.remove_person(&own);
            }
            is_seated || plan.add_person(&own)
        }));
        html! {
            <button key={person.id.to_string()} aria-pressed={is_seated.to_string()} {onclick}>
                { face_of(person) }
                if is_seated { <Icon glyph={Glyph::Check} /> }
                <span>{ words::person(person) }</span>
            </button>
        }
    };
    let level = plan
        .players()
        .present()
        .filter_map(|(_, player)| player.level)
        .last()
        .unwrap_or(Level::Medium);
    let is_refused = refused.as_ref() == Some(plan);
    html! {
        <>
            <p class={classes!("tray-hint", is_refused.then_some("error"))} role="status">
                { if is_refused { t!("setup-full", most = plan.most_players()) } else { t!("setup-hint") } }
            </p>
            <div class="tray" role="group" aria-label={t!("people")}>
                <>{ for people.all.iter().map(person) }</>
                <button onclick={opens(Sheet::NewPerson)}><i class="icon-disc"><Icon glyph={Glyph::Plus} /></i><span>{ t!("tray-new") }</span></button>
                <button onclick={seats(Rc::new(|plan| plan.add(Player::default())))}>{ face(Likeness::Stranger, None) }<span>{ t!("guest") }</span></button>
                <button onclick={seats(Rc::new(move |plan| plan.add(Player::computer(level))))}>
                    { face(Likeness::Computer, None) }<span>{ t!("door-computer") }</span>
                </button>
            </div>
            if sheet == Some(Sheet::NewPerson) {
                <NewPersonSheet />
            }
        </>
    }
}
