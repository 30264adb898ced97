//! The screens of the Ludo app. They draw a `View` and send `Intent`s. The rules and the table's words
//! are the client's.

#[macro_use]
extern crate ludo_locales;

mod app;
mod board;
mod bridge;
mod failure;
mod language;
mod navigation;
mod online;
mod output;
mod parts;
mod platform;
mod problem;
mod review;
mod scheduler;
mod screens;
mod services;
mod table;
mod tap_guard;

fn main() {
    console_log::init_with_level(log::Level::Warn).expect("there is no other logger");
    tap_guard::start();
    language::start();
    yew::platform::spawn_local(async {
        scheduler::yield_now().await;
        yew::Renderer::<app::App>::new().render();
    });
}
