//! The form that opens a room.

use ludo_api::{NewRoom, RoomMode};
use ludo_client::OnlineIntent;
use ludo_client::view::{NewRoomView, ServerSetting};
use ludo_core::engine::{Level, Preset, Rules};
use yew::prelude::*;

use super::other_ways::OtherWays;
use super::own_name::{NameForm, use_name};
use super::{ServerField, level_picker};
use crate::bridge;
use crate::parts::{Glyph, Icon, Page, RowButton, Segmented, Toggle};
use crate::screens::{RulesPicker, local_game, quick_suggestion};

const CLOCKS: [Option<u32>; 4] = [Some(30), Some(90), Some(300), None];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: NewRoomView,
}

/// The set-up of a room for friends, or for practice.
#[component]
pub fn NewRoomScreen(Props { view }: &Props) -> Html {
    let room = use_state(|| view.room.clone());
    let (NameForm { name, field }, rules_name) =
        (use_name(t!("your-name"), Some(&view.name), Vec::new()), use_state(|| None));
    let is_practice = room.mode == RoomMode::Practice;
    let title = if is_practice {
        t!("online-practice")
    } else if view.is_nearby {
        t!("nearby")
    } else {
        t!("friends-online")
    };
    let other_ways = (!is_practice).then(|| html! { <OtherWays room={NewRoom { rules: room.rules.or(Some(local_game())), ..(*room).clone() }} /> });
    if view.is_on_static_host || view.is_nearby && !view.has_server {
        let why = if view.is_nearby { t!("nearby-needs-app") } else { t!("static-host") };
        return html! { <Page {title}><div class="empty"><Icon glyph={Glyph::Globe} /><p>{ why }</p></div>{ for other_ways }</Page> };
    }
    if !view.has_server {
        let setting = ServerSetting { chosen: None, usual: None };
        return html! { <Page {title}><p>{ t!("no-server") }</p><ServerField {setting} />{ for other_ways }</Page> };
    }

    let rules = room
        .rules
        .unwrap_or_else(|| if is_practice { Rules::new(Preset::League) } else { local_game() });
    let counts = rules.preset().player_counts();
    let seats = room
        .seats
        .filter(|seats| counts.contains(seats) && !is_practice)
        .unwrap_or(ludo_core::table::usual_count(rules.preset()));
    let create = name.filter(|_| !view.is_busy).map(|name| {
        let room = NewRoom { rules: Some(rules), seats: Some(seats), ..(*room).clone() };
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
    let choose_rules = edit(&room, |room, rules| room.rules = Some(rules)).reform({
        let rules_name = rules_name.setter();
        move |(rules, name)| {
            rules_name.set(name);
            rules
        }
    });
    html! {
        <Page {title} {footer}>
            if view.is_nearby {
                <p class="muted">{ t!("nearby-text") }</p>
            }
            { field }
            <h2>{ t!("setup-game") }</h2>
            <RulesPicker {rules} players={seats} name={(*rules_name).clone()} rule_sets={view.rule_sets.clone()} onchange={choose_rules.clone()} />
            if is_practice {
                <h2>{ t!("room-level") }</h2>
                { level_picker(room.level.unwrap_or(Level::Medium), edit(&room, |room, level| room.level = Some(level))) }
            } else if counts.len() > 1 {
                <div class="setup-players">
                    <h2>{ t!("room-seats") }</h2>
                    <Segmented<usize> label={t!("room-seats")} chosen={seats}
                        options={counts.iter().map(|&count| (count, count.to_string())).collect::<Vec<_>>()}
                        onchange={edit(&room, |room, seats| room.seats = Some(seats))} />
                </div>
                if room.turn_seconds.is_some() {
                    { quick_suggestion(rules, seats, &choose_rules) }
                }
            }
            if !view.is_nearby {
                { clock_choices(&room, rules) }
            }
        </Page>
    }
}

fn clock_choices(room: &UseStateHandle<NewRoom>, rules: Rules) -> Html {
    let clocks = CLOCKS.map(|clock| (clock, t!("clock-choice", seconds = clock.unwrap_or(0))));
    let play_quick = edit(room, |room, _: MouseEvent| room.rules = Some(Rules::new(Preset::Quick)));
    html! {
        <>
            <h2>{ t!("room-clock") }</h2>
            <Segmented<Option<u32>> label={t!("room-clock")} options={clocks.to_vec()} chosen={room.turn_seconds}
                onchange={edit(room, |room, clock| room.turn_seconds = clock)} />
            <p class="muted setup-about">{ t!("clock-about", seconds = room.turn_seconds.unwrap_or(0)) }</p>
            if room.turn_seconds.is_none() {
                <div class="card rows">
                    <Toggle label={t!("autoplay")} about={t!("autoplay-about")} is_on={room.autoplay.unwrap_or(true)}
                        onchange={edit(room, |room, is_on| room.autoplay = Some(is_on))} />
                    if rules.pieces() > Rules::new(Preset::Quick).pieces() {
                        <RowButton glyph={Glyph::Bolt} label={t!("slow-suggests-quick")} onclick={play_quick} />
                    }
                </div>
            }
        </>
    }
}

fn edit<T: 'static>(state: &UseStateHandle<NewRoom>, change: fn(&mut NewRoom, T)) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |value| {
        let mut room = (*state).clone();
        change(&mut room, value);
        state.set(room);
    })
}
