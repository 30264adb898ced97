//! Being told of one's turn: by the page's title, and in a slow room by a notification.

use ludo_api::PushSubscription;
use ludo_client::OnlineIntent;
use ludo_client::view::{Link, Screen};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::parts::{Toggle, nothing};
use crate::platform::{push, turn_badge};
use crate::{bridge, text};

/// Keeps the title, the badge and the server's copy of the subscription in step with the screen.
#[hook]
pub fn use_turn_alerts(screen: Option<&Screen>) {
    let link = match screen {
        Some(Screen::Lobby(lobby)) => Some(&lobby.link),
        Some(Screen::Table(table)) => table.online.as_ref().map(|online| &online.link),
        _ => None,
    };
    // Other screens know nothing of the rooms, and leave the count as it was.
    let turns = match screen {
        Some(Screen::Home(home)) => {
            Some(home.rooms.iter().filter(|game| game.turn == Some(game.you)).count())
        }
        _ => link.map(|link| link.turns_waiting),
    };
    use_effect_with((turns, text::language()), |(turns, _)| {
        turns.iter().copied().for_each(turn_badge::show)
    });

    let code = link.filter(|link| link.push.is_some() && push::is_possible()).map(|link| link.code);
    use_effect_with((code, text::language()), |(code, _)| {
        if code.is_some() {
            spawn_local(async {
                match push::subscription().await {
                    Ok(Some(subscription)) => tell_server(Some(subscription)),
                    Ok(None) => {}
                    Err(error) => log::warn!("could not read the push subscription: {error:?}"),
                }
            });
        }
    });
    use_effect_with((code, turns), |&(code, _)| {
        if let Some(code) = code {
            spawn_local(async move {
                if let Err(error) = push::close_notification(code).await {
                    log::warn!("could not close a notification: {error:?}");
                }
            });
        }
    });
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
    use_effect_with(switch.setter(), |switch| {
        let switch = switch.clone();
        spawn_local(async move {
            if push::is_possible() && matches!(push::subscription().await, Ok(Some(_))) {
                switch.set(Switch::On);
            }
        });
    });
    if !link.is_over_days {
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
            <Toggle label={t!("alerts")} about={t!("alerts-about")} is_on={*switch == Switch::On && !server.is_refused} {onchange} />
            if let Some(problem) = problem {
                <p class="error alerts-problem" role="alert">{ problem }</p>
            }
        </div>
    }
}
