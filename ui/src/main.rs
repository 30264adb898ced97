//! The screens of the Ludo app. They draw a `View` and send `Intent`s, and decide nothing.

#[macro_use]
mod text;

mod app;
mod board;
mod bridge;
mod cast;
mod coach;
mod colour;
mod failure;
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
mod words;

fn main() {
    console_log::init_with_level(log::Level::Warn).expect("there is no other logger");
    tap_guard::start();
    text::start();
    yew::platform::spawn_local(async {
        scheduler::yield_now().await;
        yew::Renderer::<app::App>::new().render();
    });
}
