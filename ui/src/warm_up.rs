//! Draws a table that nobody sees, while the first screen is being read.
//!
//! A browser compiles each function of the wasm at its first call. For the first table that is about a
//! thousand, which would be nearly half of the wait after a tap on Play.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use ludo_client::view::{Screen, TableView};
use ludo_client::{Client, Input, Intent, Network, Settings, SystemDevice};
use yew::prelude::*;

use crate::memory_store::MemoryStore;
use crate::navigation::Sheet;
use crate::parts::{SETTLE_MS, use_task};
use crate::table::Table;

/// Once, soon after the first screen, unless a table has been drawn by then.
#[hook]
pub fn use_warm_up(screen: Option<&Screen>) {
    let is_cold = use_mut_ref(|| true);
    *is_cold.borrow_mut() &= !matches!(screen, Some(Screen::Table(_)));
    use_task(screen.is_some() && *is_cold.borrow(), async |is_due, wanted| {
        TimeoutFuture::new(SETTLE_MS).await;
        if !is_due || !wanted.is_still() {
            return;
        }
        let mut client = Client::new(MemoryStore::default(), SystemDevice, Network::App(None));
        client.update(Input::Intent(Intent::QuickGame));
        let Some(Screen::Table(table)) = client.view().map(|view| view.screen) else { return };
        // A tap may come between the two halves.
        TimeoutFuture::new(0).await;
        if wanted.is_still() {
            let root = gloo::utils::document().create_element("div").expect("it is a plain name");
            let props = Props { view: Rc::from(table) };
            let unseen = yew::Renderer::<UnseenTable>::with_root_and_props(root, props).render();
            TimeoutFuture::new(0).await;
            unseen.destroy();
        }
    });
}

#[derive(PartialEq, Properties)]
struct Props {
    view: Rc<TableView>,
}

#[component]
fn UnseenTable(Props { view }: &Props) -> Html {
    let settings = Settings { is_silent: true, has_no_vibration: true, ..Settings::default() };
    // Under a sheet, a table takes no keys and tells the client nothing.
    html! {
        <ContextProvider<Option<Sheet>> context={Some(Sheet::Menu)}>
            <Table view={view.clone()} {settings} is_saved=true />
        </ContextProvider<Option<Sheet>>>
    }
}
