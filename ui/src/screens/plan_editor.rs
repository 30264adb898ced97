//! The set-up form's state.

use ludo_client::Plan;
use yew::prelude::*;

/// Changes the plan that is being drawn up.
#[derive(Clone, PartialEq)]
pub struct Editor(pub UseStateHandle<Plan>);

impl Editor {
    pub fn on<T>(&self, change: impl Fn(&mut Plan, T) + 'static) -> Callback<T> {
        let state = self.0.clone();
        Callback::from(move |value| {
            let mut plan = (*state).clone();
            change(&mut plan, value);
            state.set(plan);
        })
    }
}
