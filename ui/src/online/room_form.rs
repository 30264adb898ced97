//! The choice of a room's game, seats and clock.

use ludo_api::{NewRoom, RoomMode};
use ludo_client::RuleSet;
use ludo_client::presentation::words;
use ludo_core::engine::{Level, Preset, Rules, Switch};
use ludo_core::table::rules_for;
use yew::prelude::*;

use super::level_picker;
use crate::parts::{Glyph, RowButton, Segmented, Toggle};
use crate::screens::{RulesPicker, local_game, quick_suggestion};

const CLOCKS: [Option<u32>; 4] = [Some(30), Some(90), Some(300), None];

/// The rules and the number of seats that the form shows.
pub fn game_of(room: &NewRoom) -> (Rules, usize) {
    let is_practice = room.mode == RoomMode::Practice;
    let rules = room
        .rules
        .unwrap_or_else(|| if is_practice { Rules::new(Preset::League) } else { local_game() });
    let rules = RuleSet::as_chosen(rules);
    let seats =
        room.seats.filter(|seats| rules.preset().player_counts().contains(seats) && !is_practice);
    (rules, seats.unwrap_or(ludo_core::table::usual_count(rules)))
}

pub fn completed(room: &NewRoom) -> NewRoom {
    let (rules, seats) = game_of(room);
    NewRoom { rules: Some(rules_for(rules, seats)), seats: Some(seats), ..room.clone() }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: UseStateHandle<NewRoom>,
    pub rule_sets: Vec<RuleSet>,
    pub has_clock: bool,
}

#[component]
pub fn RoomForm(Props { room, rule_sets, has_clock }: &Props) -> Html {
    let (rules_name, (rules, seats)) = (use_state(|| None), game_of(room));
    let (is_practice, counts) = (room.mode == RoomMode::Practice, rules.preset().player_counts());
    let choose_rules = edit(room, |room, rules| room.rules = Some(rules)).reform({
        let rules_name = rules_name.setter();
        move |(rules, name)| {
            rules_name.set(name);
            rules
        }
    });
    html! {
        <>
            <h2>{ t!("setup-game") }</h2>
            <RulesPicker {rules} players={seats} name={(*rules_name).clone()} rule_sets={rule_sets.clone()} onchange={choose_rules.clone()} />
            if is_practice {
                <h2>{ t!("room-level") }</h2>
                { level_picker(room.level.unwrap_or(Level::Medium), edit(room, |room, level| room.level = Some(level))) }
            } else if counts.len() > 1 {
                <div class="setup-players">
                    <h2>{ t!("room-seats") }</h2>
                    <Segmented<usize> label={t!("room-seats")} chosen={seats}
                        options={counts.iter().map(|&count| (count, count.to_string())).collect::<Vec<_>>()}
                        onchange={edit(room, |room, seats| room.seats = Some(seats))} />
                </div>
                if rules_for(rules, seats) != rules { <p class="muted setup-about">{ words::about_switch(rules, Switch::TwoColours) }</p> }
                if room.turn_seconds.is_some() {
                    { quick_suggestion(rules, seats, &choose_rules) }
                }
            }
            if *has_clock {
                { clock_choices(room, rules) }
            }
        </>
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
