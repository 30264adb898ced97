//! Carries out what the client asks of the UI.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use ludo_client::runtime::Output;
use ludo_client::{Intent, View};
use yew::UseStateSetter;
use yew::platform::spawn_local;

use crate::platform::{browser, files};
use crate::{bridge, language, navigation};

/// Each one's name and text.
type Files = Rc<RefCell<VecDeque<(String, String)>>>;

/// Starts the client, and puts each of its views into `shown`.
pub fn listen(shown: UseStateSetter<Option<View>>) {
    // A view waits here while its language loads.
    let latest = Rc::new(Cell::new(None::<View>));
    let to_save = Files::default();
    bridge::connect(move |output| match output {
        Output::View(handled, view) => {
            if bridge::is_caught_up(handled) {
                navigation::follow(view.place);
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
