//! Under a result at a standing table: who is still there, and what they say.

use ludo_client::view::LobbyView;
use yew::prelude::*;

use super::members::{Names, absence, likeness};
use super::{Bubble, ReactSheet, ReactionBar};
use crate::navigation::Sheet;
use crate::parts::{Likeness, face, use_sheet};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lobby: LobbyView,
}

#[component]
pub fn NextGame(Props { lobby }: &Props) -> Html {
    let (sheet, games) = (use_sheet(), lobby.room.games);
    let computer_wins = lobby.room.table.as_ref().map_or(0, |table| table.computer_wins);
    let names = Names::of(lobby);
    let member = |member: &ludo_api::Member| {
        let name = names.member(member);
        html! {
            <li key={member.id} class={(!member.is_here).then_some("absent")}>
                { face(likeness(member.face), None) }
                <b>{ &name }</b>
                <small>{ t!("lobby-score", count = member.wins) }</small>
                if let Some(why) = absence(lobby, member) { <span class="spoken">{ why }</span> }
                <Bubble {name} reaction={member.seat.and_then(|seat| lobby.reactions[seat])} />
            </li>
        }
    };
    html! {
        <section class="card next-game">
            <small>{ t!("games-together", count = games) }</small>
            <ul>
                <>{ for lobby.members().iter().map(member) }</>
                if computer_wins > 0 {
                    <li>{ face(Likeness::Computer, None) }<b>{ t!("room-level") }</b><small>{ t!("lobby-score", count = computer_wins) }</small></li>
                }
            </ul>
            if lobby.room.you.is_some() { <ReactionBar has_more=true /><small>{ t!("table-seat-kept") }</small> }
            if sheet == Some(Sheet::React) { <ReactSheet /> }
        </section>
    }
}
