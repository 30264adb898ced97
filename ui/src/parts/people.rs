//! The device's people, for any component.

use std::rc::Rc;

use ludo_client::view::PeopleView;
use ludo_client::{Intent, PeopleIntent};
use yew::prelude::*;

#[hook]
pub fn use_people() -> Rc<PeopleView> {
    use_context::<Rc<PeopleView>>().unwrap_or_default()
}

pub fn change_people(intent: PeopleIntent) {
    crate::bridge::send(Intent::People(intent));
}
