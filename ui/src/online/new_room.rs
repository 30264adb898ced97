//! The form that opens a room.

use ludo_api::{NewRoom, RoomMode};
use ludo_client::OnlineIntent;
use ludo_client::view::{NewRoomView, ServerSetting};
use yew::prelude::*;

use super::ServerField;
use super::other_ways::OtherWays;
use super::own_name::{NameForm, use_name};
use super::room_form::{self, RoomForm};
use crate::bridge;
use crate::parts::{Glyph, Icon, Page};
use crate::screens::local_game;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: NewRoomView,
}

/// The set-up of a room for friends, or for practice.
#[component]
pub fn NewRoomScreen(Props { view }: &Props) -> Html {
    let room = use_state(|| view.room.clone());
    let NameForm { name, field } = use_name(t!("your-name"), Some(&view.name), Vec::new());
    let is_practice = room.mode == RoomMode::Practice;
    let title = if is_practice {
        t!("online-practice")
    } else if view.is_nearby {
        t!("nearby")
    } else {
        t!("friends-online")
    };
    let other_ways = (!is_practice).then(|| html! { <OtherWays room={NewRoom { rules: room.rules.or(Some(local_game())), ..(*room).clone() }} /> });
    if view.is_on_static_host || view.is_on_nearby_host || view.is_nearby && !view.has_server {
        let why = if view.is_nearby {
            t!("nearby-needs-app")
        } else if view.is_on_nearby_host {
            t!("trouble-only-host")
        } else {
            t!("static-host")
        };
        return html! { <Page {title}><div class="empty"><Icon glyph={Glyph::Globe} /><p>{ why }</p></div>{ for other_ways }</Page> };
    }
    if !view.has_server {
        let setting = ServerSetting { chosen: None, usual: None };
        return html! { <Page {title}><p>{ t!("no-server") }</p><ServerField {setting} />{ for other_ways }</Page> };
    }

    let create = name.filter(|_| !view.is_busy).map(|name| {
        let room = room_form::completed(&room);
        move |_| bridge::online(OnlineIntent::Create(name.take(), room.clone()))
    });
    let footer = html! {
        <>
            { for other_ways.filter(|_| view.is_out_of_reach && !view.is_nearby) }
            <button class="button primary" disabled={create.is_none()} onclick={create}>
                { if view.is_busy { t!("please-wait") } else if is_practice { t!("start") } else { t!("open-room") } }
            </button>
        </>
    };
    html! {
        <Page {title} {footer}>
            if view.is_nearby {
                <p class="muted">{ t!("nearby-text") }</p>
            }
            { field }
            <RoomForm {room} rule_sets={view.rule_sets.clone()} has_clock={!view.is_nearby} />
        </Page>
    }
}
