//! Carries out what the client asks of the UI.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use ludo_client::runtime::Output;
use ludo_client::{Intent, View};
use yew::platform::spawn_local;
use yew::{Callback, UseStateSetter};

use crate::platform::{browser, files};
use crate::{bridge, language, navigation};

/// Each one's name and text.
type Files = Rc<RefCell<VecDeque<(String, String)>>>;

/// A screen that takes longer, such as Scores with years of games, is said to be on its way.
const PATIENCE_MS: u32 = 40;

/// Starts the client, and puts each of its views into `shown`. What it gives is to be called when a
/// new place has been asked for.
pub fn listen(shown: UseStateSetter<Option<View>>, is_late: UseStateSetter<bool>) -> Callback<()> {
    let patience = Rc::new(Cell::new(None));
    let on_leave = Callback::from({
        let (patience, is_late) = (patience.clone(), is_late.clone());
        move |()| {
            let is_late = is_late.clone();
            patience.set(Some(Timeout::new(PATIENCE_MS, move || is_late.set(true))));
        }
    });
    // A view waits here while its language loads.
    let latest = Rc::new(Cell::new(None::<View>));
    let to_save = Files::default();
    bridge::connect(move |output| match output {
        Output::View(handled, view) => {
            if bridge::is_caught_up(handled) {
                navigation::follow(view.place);
                patience.set(None);
                is_late.set(false);
            }
            let (language, latest, shown) = (view.settings.language, latest.clone(), shown.clone());
            latest.set(Some(*view));
            language::prepare(language, move || {
                if let Some(view) = latest.take() {
                    language::speak(view.settings.language);
                    shown.set(Some(view));
                }
            });
        }
        Output::OpenAddress(address) => browser::leave_for(&address),
        Output::SaveFile(name, text) => {
            to_save.borrow_mut().push_back((name, text));
            if to_save.borrow().len() == 1 {
                spawn_local(save_in_turn(to_save.clone()));
            }
        }
    });
    on_leave
}

/// A phone shows one dialog at a time.
async fn save_in_turn(to_save: Files) {
    let next = || to_save.borrow_mut().front_mut().map(std::mem::take);
    while let Some((name, text)) = next() {
        if let Err(error) = files::save(&name, &text).await {
            log::warn!("could not save {name}: {error:?}");
            bridge::send(Intent::DownloadFailed);
        }
        to_save.borrow_mut().pop_front();
    }
}
