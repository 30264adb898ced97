//! Work that a component starts, and that may outlast its reason.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

/// Work that can wait begins after this, so a tap that was made before the app had started is answered first.
pub const SETTLE_MS: u32 = 300;

/// Whether the component is still there, with the inputs that a task began with.
pub struct Wanted(Rc<Cell<bool>>);

impl Wanted {
    pub fn is_still(&self) -> bool {
        self.0.get()
    }
}

/// Runs `task` for each new value of `inputs`. It is never cut off, as half a download cannot be undone.
#[hook]
pub fn use_task<I, T>(inputs: I, task: T)
where
    I: Clone + PartialEq + 'static,
    T: AsyncFnOnce(I, Wanted) + 'static,
{
    use_effect_with(inputs, |inputs| {
        let is_wanted = Rc::new(Cell::new(true));
        let (inputs, wanted) = (inputs.clone(), Wanted(is_wanted.clone()));
        spawn_local(async move { task(inputs, wanted).await });
        move || is_wanted.set(false)
    });
}
