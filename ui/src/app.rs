//! The root component, which picks the screen for a view.

use std::rc::Rc;

use ludo_client::view::{Notice, PeopleView, Screen};
use ludo_client::{OnlineIntent, Place, View};
use yew::prelude::*;

use crate::navigation::{self, Sheet};
use crate::parts::{BigScreen, NamesakesBar, NoticeBar, gradients};
use crate::platform::{sound, speech};
use crate::review::ReviewScreen;
use crate::services::ServiceScreen;
use crate::table::Table;
use crate::{bridge, language, online, output, platform, screens};

#[component]
pub fn App() -> Html {
    let view = use_state(|| None::<View>);
    let sheet = use_state_eq(|| None::<Sheet>);

    use_effect_with((), {
        let (view, sheet) = (view.setter(), sheet.setter());
        move |()| {
            output::listen(view);
            navigation::start(Callback::from(move |next| sheet.set(next)));
            if gloo::utils::document().hidden() {
                bridge::online(OnlineIntent::Sleep);
            }
        }
    });
    let settings = view.as_ref().map(|view| view.settings).unwrap_or_default();
    use_effect_with(settings.theme, |&theme| platform::set_theme(theme));
    use_effect_with(settings.is_silent, |&is_silent| {
        let listeners = (!is_silent).then(sound::wake_at_first_touch);
        || drop(listeners)
    });

    use_effect_with(settings.speaks_turns, |&speaks| {
        let listener = speaks.then(speech::wake_at_first_tap);
        || drop(listener)
    });

    let notice = view.as_ref().and_then(|view| view.notice);
    online::use_turn_alerts(view.as_ref().map(|view| &view.screen), notice);

    // A sheet belongs to its screen, which can change under it when a game starts or ends.
    use_effect_with(view.as_ref().map(|view| std::mem::discriminant(&view.screen)), |screen| {
        if screen.is_some() {
            navigation::close_sheet();
        }
    });

    let Some(view) = (*view).clone() else { return Html::default() };
    // The key gives each place its own state, and its own scroll position. A language that comes late
    // changes no view, so only a new key has the screen said again.
    let key = format!("{:?} {}", view.place, language::has_failed());
    let looks = format!("look-{} look-{}", view.settings.board.name(), view.settings.die.name());
    let is_table = matches!(view.screen, Screen::Table(_));
    let is_big_screen = matches!(view.place, Place::BigScreen(_));
    let screen = match view.screen {
        Screen::Lobby(lobby) if is_big_screen => html! { <online::BigLobby {key} view={*lobby} /> },
        Screen::Lobby(lobby) if matches!(view.place, Place::ChangeGame(_)) && lobby.is_host() => {
            html! { <online::ChangeGame {key} view={*lobby} /> }
        }
        Screen::Table(table) if is_big_screen => html! {
            <BigScreen {key}><Table view={Rc::from(table)} settings={view.settings} is_saved=true {is_big_screen} /></BigScreen>
        },
        Screen::Result(result) if is_big_screen => {
            html! { <BigScreen {key}><main class="big-result"><screens::Standings view={*result} /><p class="muted">{ t!("big-screen-next") }</p></main></BigScreen> }
        }
        Screen::Home(home) => html! { <screens::Home {key} view={*home} /> },
        Screen::Friends(offered) => html! { <screens::Friends {key} {offered} /> },
        Screen::FirstGameOver => html! { <screens::FirstGameOver {key} /> },
        Screen::People => html! { <screens::PeopleList {key} /> },
        Screen::Person(person) => {
            html! { <screens::PersonPage {key} view={*person} settings={view.settings} /> }
        }
        Screen::Looks(looks) => html! { <screens::Looks {key} {looks} settings={view.settings} /> },
        Screen::NewRoom(room) => html! { <online::NewRoomScreen {key} view={*room} /> },
        Screen::JoinByCode { has_server } => html! { <online::JoinByCode {key} {has_server} /> },
        Screen::RoomMessage(state) => {
            html! { <online::RoomMessageScreen {key} {state} place={view.place} /> }
        }
        Screen::Service(service) => {
            html! { <ServiceScreen {key} place={view.place} view={*service} /> }
        }
        Screen::Lobby(lobby) => {
            html! { <online::Lobby {key} view={*lobby} notice={view.notice} /> }
        }
        Screen::Setup(setup) => {
            html! { <screens::Setup {key} view={*setup} settings={view.settings} /> }
        }
        Screen::Table(table) => {
            html! { <Table {key} view={Rc::from(table)} settings={view.settings} is_saved={view.is_saved} /> }
        }
        Screen::Result(result) => {
            html! { <screens::GameResult {key} view={*result} settings={view.settings} /> }
        }
        Screen::DiceCheck(report) => html! { <screens::DiceCheck {key} view={*report} /> },
        Screen::Review(review) => html! { <ReviewScreen {key} view={*review} /> },
        Screen::OpenRecord { fault, recent } => {
            html! { <screens::OpenRecord {key} {fault} {recent} /> }
        }
        Screen::Help(help) => html! { <screens::Help {key} view={help} /> },
        Screen::Scores(scores) => html! { <screens::Scores {key} view={*scores} /> },
        Screen::Ladder { beaten } => html! { <screens::Ladder {key} {beaten} /> },
        Screen::Settings { server, offered, has_guests } => {
            html! { <screens::SettingsScreen {key} settings={view.settings} {server} has_accounts={offered.accounts} {has_guests} /> }
        }
    };
    html! {
        <ContextProvider<Option<Sheet>> context={*sheet}>
            <NoticeBar key={ludo_locales::language().tag()} {notice} lacks_language={language::has_failed()} />
            <NamesakesBar key="namesakes" namesakes={view.namesakes} />
            <online::HostingBar key="hosting" hosting={view.hosting} />
            <div key="screen" class={classes!("screen", is_table.then_some("has-table"), looks)}>
                <ContextProvider<Option<Notice>> context={notice}>
                    <ContextProvider<Rc<PeopleView>> context={Rc::new(view.people)}>{ screen }</ContextProvider<Rc<PeopleView>>>
                </ContextProvider<Option<Notice>>>
            </div>
            <div key="gradients">{ gradients() }</div>
        </ContextProvider<Option<Sheet>>>
    }
}
