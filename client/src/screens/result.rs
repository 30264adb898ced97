//! A result that is on show, for a game on this device and for a room's alike.

use std::task::Poll;

use crate::GameId;
use crate::context::Context;
use crate::reports::{looks, result};
use crate::saves::games::PastGame;
use crate::view::ResultView;

/// The view as it was worked out when the result was opened.
pub struct ShownResult {
    pub view: ResultView,
}

impl ShownResult {
    /// None until the past games have been read.
    pub fn new(id: GameId, past: &PastGame, cx: &mut Context) -> Option<Self> {
        let Poll::Ready(games) = cx.read_games() else { return None };
        let mut view = result::result(id, past, games);
        let Poll::Ready(looks) = looks::earn(cx) else { return None };
        view.new_looks = looks.iter().filter(|own| own.is_new).map(|own| own.look).collect();
        Some(Self { view })
    }

    /// With the people as they are now, since "me" is asked here who they are.
    pub fn view(&self, cx: &Context) -> ResultView {
        let mut view = self.view.clone();
        cx.people.refresh_all(&mut view.game.players);
        let me = cx.people.me();
        let has_played = cx.people.sat_in(me.id, &view.game.players);
        view.asks_who = has_played && !me.is_introduced() && !cx.people.has_declined;
        view
    }
}
