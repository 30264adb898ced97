//! A lobby on a big screen: the way in, and who has come.

use ludo_client::presentation::{Cast, words};
use ludo_client::view::LobbyView;
use ludo_core::engine::Seat;
use yew::prelude::*;

use super::Qr;
use super::members::Names;
use crate::parts::{BigScreen, Likeness, Token, seated_face};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
}

#[component]
pub fn BigLobby(Props { view }: &Props) -> Html {
    let (room, cast) = (&view.room, Cast::new(view.room.rules, &view.players));
    let address = view.link.address.clone().filter(|_| room.people().count() < room.offered.len());
    let names = Names::of(view);
    let seat = |&seat: &Seat| {
        let is_free = room.seats[seat].is_none();
        html! {
            <li class={classes!("lobby-seat", is_free.then_some("free"))}>
                if view.players[seat].is_some() {
                    { seated_face(Likeness::at(&cast, seat), cast.colour(view.seat_at_start(seat))) }
                } else {
                    <Token colour={cast.colour(view.seat_at_start(seat))} />
                }
                <b>{ if is_free { t!("lobby-free") } else { names.seat(seat) } }</b>
            </li>
        }
    };
    html! {
        <BigScreen>
            <main class="big-lobby">
                if let Some(address) = address.clone() {
                    <div><Qr link={address.clone()} /><code>{ address }</code></div>
                }
                <div class="stack">
                    <h1>{ if address.is_some() { t!("big-screen-scan") } else { t!("lobby-waiting", host = names.host()) } }</h1>
                    <p class="muted">{ format!("{} · {}", words::rules(room.rules), view.link.shared_code.grouped()) }</p>
                    <ul class="card rows" aria-live="polite">{ for room.offered.iter().map(seat) }</ul>
                </div>
            </main>
        </BigScreen>
    }
}
