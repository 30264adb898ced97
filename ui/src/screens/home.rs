//! Home: one obvious action, three doors, and the day's two challenges.

use gloo::timers::callback::{Interval, Timeout};
use js_sys::Date;
use ludo_client::presentation::words;
use ludo_client::view::{DailyState, HomeView};
use ludo_client::{Intent, LocalMode, Place, Rival};
use yew::prelude::*;

use super::daily;
use super::home_games::{self, GameLine};
use crate::navigation::{Sheet, goes, opens};
use crate::parts::{Glyph, Icon, Likeness, face, face_of, use_people, use_title_focus};
use crate::{bridge, platform};

/// Old games must not push the doors off the screen.
const GAMES_SHOWN: usize = 2;
const TABLES_SHOWN: usize = 1;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: HomeView,
    /// The one that is open. With no node in its place, Yew would make its siblings anew.
    #[prop_or_else(crate::parts::nothing)]
    pub sheet: Html,
}

#[component]
pub fn Home(Props { view, sheet }: &Props) -> Html {
    let (title, people) = (use_title_focus(), use_people());
    use_new_day(view.tomorrow_at);
    let (first, others) = home_games::lines(view);
    let shows_all = use_state(|| false);
    // The button takes the room of one. A room that waits for the player is never folded away.
    let waiting = others.iter().filter(|line| line.is_waiting).count();
    let shown = if *shows_all || others.len() <= GAMES_SHOWN + 1 {
        usize::MAX
    } else {
        GAMES_SHOWN.max(waiting)
    };
    let company = view.tables.iter().filter(|card| card.people.iter().any(|person| person.is_here));
    let tables_shown = if *shows_all || view.tables.len() <= TABLES_SHOWN + 1 {
        usize::MAX
    } else {
        TABLES_SHOWN.max(company.count())
    };
    let show_all = {
        let shows_all = shows_all.setter();
        move |_| shows_all.set(true)
    };
    let door = |colour: &'static str, glyph, label: String, place| {
        html! { <button class={classes!("button", "door", colour)} onclick={goes(place)}><Icon {glyph} />{ label }</button> }
    };
    let link = |glyph, label: String, place| {
        html! { <button class="home-link" onclick={goes(place)}><Icon {glyph} />{ label }</button> }
    };
    let me = people.me().filter(|_| people.introduced().next().is_some());
    let has_played = view.again.is_some()
        || !view.games.is_empty()
        || !view.rooms.is_empty()
        || !view.tables.is_empty()
        || view.today.state != DailyState::New;
    html! {
        <main class={classes!("home-screen", (!others.is_empty() || !view.tables.is_empty()).then_some("has-list"))}>
            <header>
                <h1 ref={title} tabindex="-1">{ t!("app-name") }</h1>
                if let Some(me) = me {
                    <button class="home-me" aria-label={t!("people-as", name = words::person(me))} onclick={goes(Place::People)}>
                        { face_of(me) }
                    </button>
                }
            </header>
            { home_games::hero(first.as_ref(), view.again.as_ref()) }
            <div class="home-rest">
                <div class="doors">
                    { door("blue", Glyph::Computer, t!("door-computer"), Place::Setup(LocalMode::Computer)) }
                    { door("purple", Glyph::People, t!("door-together"), Place::Setup(LocalMode::Couch)) }
                    { door("green", Glyph::Globe, t!("door-friends"), Place::Friends) }
                </div>
                <>{ for view.tables.iter().take(tables_shown).map(crate::online::table_card) }</>
                if !others.is_empty() || tables_shown < view.tables.len() {
                    <div class="card rows">
                        { for others.iter().take(shown).map(GameLine::row) }
                        if shown < others.len() || tables_shown < view.tables.len() {
                            <button class="row-button" onclick={show_all}>{ t!("show-more") }</button>
                        }
                    </div>
                }
                <div class="challenges">{ rival_card(view.next_rival) }{ daily::card(view.today) }</div>
                if has_played && platform::browser::needs_install_help() {
                    <button class="button" onclick={opens(Sheet::Install)}><Icon glyph={Glyph::Phone} />{ t!("install") }</button>
                }
                <nav>
                    { link(Glyph::Trophy, t!("scores"), Place::Scores) }
                    { link(Glyph::Book, t!("help"), Place::Help(None)) }
                    { link(Glyph::Sliders, t!("settings"), Place::Settings) }
                </nav>
            </div>
            { sheet.clone() }
        </main>
    }
}

fn rival_card(next: Option<Rival>) -> Html {
    let last = Rival::LADDER.len();
    let (title, about) = match next {
        Some(rival) => (
            t!("ladder-next", name = words::rival(rival)),
            t!("ladder-step", step = rival as usize + 1, steps = last),
        ),
        None => (t!("ladder"), t!("ladder-top")),
    };
    html! {
        <button class="button challenge next-rival" onclick={goes(Place::Ladder)}>
            { face(Likeness::Rival(next.unwrap_or(Rival::LADDER[last - 1])), None) }
            <b>{ title }</b>
            <small>{ about }</small>
        </button>
    }
}

/// Asks for Home again at midnight. A long timer stands still while the device sleeps, so the date
/// is looked at now and then too.
#[hook]
fn use_new_day(tomorrow_at: u64) {
    const LOOK_MS: u32 = 30_000;
    use_effect_with(tomorrow_at as f64, |&at| {
        let look = move || {
            if Date::now() >= at {
                bridge::send(Intent::Refresh);
            }
        };
        let timers =
            (Timeout::new((at - Date::now()) as u32 + 100, look), Interval::new(LOOK_MS, look));
        || drop(timers)
    });
}
