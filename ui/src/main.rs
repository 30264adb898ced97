//! The screens of the Ludo app. They draw a `View` and send `Intent`s, and decide nothing.

#[macro_use]
mod text;

mod app;
mod board;
mod bridge;
mod colour;
mod desk;
mod navigation;
mod online;
mod parts;
mod platform;
mod review;
mod screens;
mod table;
mod tap_guard;
mod words;

fn main() {
    tap_guard::start();
    // The splash stays while the likeliest language loads.
    text::prepare(None, || {
        yew::platform::spawn_local(async {
            platform::catch_breath().await;
            yew::Renderer::<app::App>::new().render();
        });
    });
}
