//! Joining a room by its code or its link.

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::{online_save, room_save};
use crate::view::{Screen, Trouble};
use crate::{Effect, Invitation, Network, ServerAddress};

/// The form for a code.
pub struct JoinScreen {
    pub has_server: bool,
}

impl ScreenState for JoinScreen {
    fn advance(&mut self, _: &mut Context) -> Option<Navigation> {
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::JoinByCode { has_server: self.has_server })
    }
}

/// Takes a code, a link, or a message with one in it. A link can arrive on any screen.
pub fn follow_link(text: &str, cx: &mut Context) -> Option<Navigation> {
    let Some(invitation) = Invitation::find(text) else {
        cx.notices.trouble = Some(Trouble::NotACode);
        return None;
    };
    if let (Network::Web(own), Some(server)) = (&cx.network, &invitation.server)
        && own != server
    {
        cx.effects.extend(invitation.to_web_link().map(Effect::OpenAddress));
        return None;
    }
    let Invitation { server, code, handover } = invitation;
    let has_moved = |to: &&ServerAddress| {
        room_save::load(code, cx)
            .is_some_and(|save| save.is_nearby && !save.server.is_own() && save.server != **to)
    };
    if let Some(new) = server.as_ref().filter(has_moved) {
        room_save::follow_host(code, new, cx);
    }
    // One server may have two addresses, and the seat is held under the one that was used.
    let seated_at =
        room_save::load(code, cx).filter(|save| save.token.is_some()).map(|save| save.server);
    let server = if handover.is_some() { server.or(seated_at) } else { seated_at.or(server) };
    let Some(server) = server.or_else(|| online_save::usual_server(cx)) else {
        cx.notices.trouble = Some(Trouble::NeedsLink);
        return None;
    };
    room_save::update(code, &server, cx, |_| {});
    Some(Navigation::Invited { code, handover: handover.map(|secret| (server, secret)) })
}
