//! Being told of one's turn: by the page's title, and by a notification, which also tells who is
//! waiting at a standing table.

use ludo_api::{Code, PushSubscription};
use ludo_client::OnlineIntent;
use ludo_client::view::{Link, Notice, Screen, Trouble};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::bridge;
use crate::failure::in_background;
use crate::parts::{Toggle, nothing};
use crate::platform::{push, turn_badge};

fn link_of(screen: &Screen) -> Option<&Link> {
    match screen {
        Screen::Lobby(lobby) => Some(&lobby.link),
        Screen::Table(table) => table.online.as_ref().map(|online| &online.link),
        _ => None,
    }
}

/// The room on the screen, with its server's key, if this device can have its pushes.
pub fn room_with_pushes(screen: &Screen) -> Option<(Code, String)> {
    let link = link_of(screen).filter(|_| push::is_possible())?;
    Some((link.code, link.push.clone()?.key))
}

#[derive(PartialEq, Properties)]
pub struct KeeperProps {
    pub room: Option<(Code, String)>,
}

/// Keeps the server's copy of the subscription in step with the device's. It draws nothing.
#[component]
pub fn SubscriptionKeeper(KeeperProps { room }: &KeeperProps) -> Html {
    use_effect_with((room.clone(), ludo_locales::language()), |(room, _)| {
        if let Some((_, key)) = room.clone() {
            in_background("read the push subscription", async {
                if let Some(subscription) = push::subscription(key).await? {
                    tell_server(Some(subscription));
                }
                Ok(())
            });
        }
    });
    nothing()
}

/// Keeps the title, the badge and the notifications in step with the screen.
#[hook]
pub fn use_turn_alerts(screen: Option<&Screen>, notice: Option<Notice>) {
    // Other screens know nothing of the rooms, and leave the count as it was.
    let turns = match screen {
        Some(Screen::Home(home)) => {
            Some(home.rooms.iter().filter(|game| game.turn == Some(game.you)).count())
        }
        _ => screen.and_then(link_of).map(|link| link.turns_waiting),
    };
    use_effect_with((turns, ludo_locales::language()), |(turns, _)| {
        turns.iter().copied().for_each(turn_badge::show)
    });

    // A notification has done its job once the player is in its room, or has played elsewhere.
    let room = screen.and_then(room_with_pushes);
    use_effect_with((room.map(|(code, _)| code), turns), |&(code, _)| {
        if let Some(code) = code {
            close_notifications(move |shown| shown == code);
        }
    });
    let home = if let Some(Screen::Home(home)) = screen { Some(home.rooms.clone()) } else { None };
    use_effect_with(home, |rooms| {
        if let Some(rooms) = rooms.clone() {
            close_notifications(move |code| {
                !rooms.iter().any(|game| game.code == code && game.turn == Some(game.you))
            });
        }
    });
    // The server may not hear of it for a while, and the next person must get no word of these turns.
    let has_left = matches!(
        notice,
        Some(
            Notice::SignedOut
                | Notice::AccountDeleted
                | Notice::DeletionWaits
                | Notice::Online(Trouble::SignedOut)
        )
    );
    use_effect_with(has_left, |&has_left| {
        if has_left && push::is_possible() {
            in_background("end the push subscription", push::unsubscribe());
            close_notifications(|_| true);
        }
    });
}

fn close_notifications(is_done: impl Fn(Code) -> bool + 'static) {
    if push::is_possible() {
        in_background("close a notification", push::close_notifications(is_done));
    }
}

fn tell_server(subscription: Option<PushSubscription>) {
    bridge::online(OnlineIntent::Subscribe(subscription));
}

#[derive(Clone, Copy, PartialEq)]
enum Switch {
    Off,
    On,
    Failed,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

/// The switch for notifications, or why this device has none.
#[component]
pub fn TurnAlerts(Props { link }: &Props) -> Html {
    let switch = use_state_eq(|| Switch::Off);
    let key = link.push.clone().filter(|_| push::is_possible()).map(|server| server.key);
    use_effect_with((key, switch.setter()), |(key, switch)| {
        let (Some(key), switch) = (key.clone(), switch.clone()) else { return };
        in_background("read the push subscription", async move {
            let found =
                push::subscription(key).await.inspect_err(|_| switch.set(Switch::Failed))?;
            switch.set(if found.is_some() { Switch::On } else { Switch::Off });
            Ok(())
        });
    });
    if !link.is_over_days && !push::is_possible() {
        return nothing();
    } else if !push::is_possible() {
        let why = if bridge::is_app() { t!("alerts-not-in-app") } else { t!("alerts-not-here") };
        return html! { <small class="alerts-note">{ why }</small> };
    }
    let Some(server) = &link.push else { return nothing() };

    let (key, setter) = (server.key.clone(), switch.setter());
    let onchange = move |is_on: bool| {
        let (key, switch) = (key.clone(), setter.clone());
        spawn_local(async move {
            let changed = if is_on {
                push::subscribe(&key).await.map(Some)
            } else {
                push::unsubscribe().await.map(|()| None)
            };
            match changed {
                Ok(subscription) => {
                    switch.set(if is_on { Switch::On } else { Switch::Off });
                    tell_server(subscription);
                }
                Err(error) => {
                    log::warn!("could not change the push subscription: {error:?}");
                    switch.set(Switch::Failed);
                }
            }
        });
    };
    let problem = match *switch {
        Switch::Failed if push::is_blocked() => Some(t!("alerts-blocked")),
        Switch::Failed => Some(t!("alerts-failed")),
        _ => server.is_refused.then(|| t!("alerts-refused")),
    };
    html! {
        <div class="card rows">
            <Toggle label={if link.is_over_days { t!("alerts") } else { t!("alerts-waiting") }} about={t!("alerts-about")} is_on={*switch == Switch::On && !server.is_refused} {onchange} />
            if let Some(problem) = problem {
                <p class="error alerts-problem" role="alert">{ problem }</p>
            }
        </div>
    }
}
