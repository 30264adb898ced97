//! The screens of the Ludo app. They draw a `View` and send `Intent`s. The rules and the table's words
//! are the client's.

#[macro_use]
extern crate ludo_locales;

mod app;
mod board;
mod bridge;
mod chunks;
#[cfg(not(target_arch = "wasm32"))]
mod early;
mod failure;
mod language;
mod memory_store;
mod navigation;
mod online;
mod output;
mod parts;
mod platform;
#[cfg(not(target_arch = "wasm32"))]
mod privacy_page;
mod problem;
mod review;
mod scheduler;
mod screens;
mod services;
mod table;
mod tap_guard;
mod warm_up;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [] => {}
        [page] => return early::print_page(page == "invitation"),
        [_privacy, styles, ..] => {
            return privacy_page::write_all(styles).expect("the build's folder can be written to");
        }
    }
    console_log::init_with_level(log::Level::Warn).expect("there is no other logger");
    tap_guard::start();
    language::start();
    yew::platform::spawn_local(async {
        if bridge::is_app() {
            chunks::load_all().await.expect("the app holds its chunks");
            bridge::prepare_shell().await.expect("the app holds its chunks");
        }
        scheduler::yield_now().await;
        let root = gloo::utils::document().get_element_by_id("app").expect("the page has a root");
        yew::Renderer::<app::App>::with_root(root).render();
    });
}
