//! The set-up's state.

use ludo_client::Plan;
use ludo_client::view::PeopleView;
use yew::prelude::*;

/// Changes the plan that is being drawn up.
#[derive(Clone, PartialEq)]
pub struct Editor {
    /// With its people as they are now.
    pub plan: Plan,
    setter: UseStateSetter<Plan>,
}

impl Editor {
    pub fn new(draft: &UseStateHandle<Plan>, people: &PeopleView) -> Self {
        let mut plan = (**draft).clone();
        plan.follow(&people.all);
        Self { plan, setter: draft.setter() }
    }

    pub fn change<R>(&self, change: impl FnOnce(&mut Plan) -> R) -> R {
        let mut plan = self.plan.clone();
        let outcome = change(&mut plan);
        self.setter.set(plan);
        outcome
    }

    pub fn on<T>(&self, change: impl Fn(&mut Plan, T) + 'static) -> Callback<T> {
        let editor = self.clone();
        Callback::from(move |value| editor.change(|plan| change(plan, value)))
    }
}
