//! The root component, which picks the screen for a view.

use std::rc::Rc;

use ludo_client::view::{Notice, PeopleView, Screen};
use ludo_client::{OnlineIntent, Place, View};
use yew::prelude::*;

use crate::navigation::{self, Sheet};
use crate::parts::{Loading, LoadingSheet, NoticeBar, gradients, nothing};
use crate::platform::{sound, speech};
use crate::table::Table;
use crate::{bridge, chunks, language, online, output, platform, screens, warm_up};

#[component]
pub fn App() -> Html {
    let view = use_state(|| None::<View>);
    let is_late = use_state_eq(|| false);
    let sheet = use_state_eq(|| None::<Sheet>);

    use_effect_with((), {
        let (view, sheet, is_late) = (view.setter(), sheet.setter(), is_late.setter());
        move |()| {
            let on_leave = output::listen(view, is_late);
            navigation::start(Callback::from(move |next| sheet.set(next)), on_leave);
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

    // Home and the table are at hand, but for their sheets.
    let later = view.as_ref().filter(|view| !is_at_hand(view) || sheet.is_some());
    let drawn = later.and_then(chunks::draw);
    let has_failed = chunks::use_chunk(later.filter(|_| drawn.is_none()));
    chunks::use_loading_ahead(view.as_ref());
    warm_up::use_warm_up(view.as_ref().map(|view| &view.screen));

    let Some(view) = &*view else { return Html::default() };
    let open = |drawn: Option<Html>| match sheet.is_some() {
        true => drawn.unwrap_or_else(|| html! { <LoadingSheet {has_failed} /> }),
        false => nothing(),
    };
    let screen = match &view.screen {
        _ if *is_late => html! { <Loading has_failed=false /> },
        Screen::Home(home) => {
            html! { <screens::Home view={(**home).clone()} sheet={open(drawn)} /> }
        }
        Screen::Table(table) if is_at_hand(view) => html! {
            <Table view={Rc::from(table.clone())} settings={view.settings} is_saved={view.is_saved} sheet={open(drawn)} />
        },
        _ => drawn.unwrap_or_else(|| html! { <Loading {has_failed} /> }),
    };
    html! { <ContextProvider<Option<Sheet>> context={*sheet}>{ frame(view, screen) }</ContextProvider<Option<Sheet>>> }
}

fn is_at_hand(view: &View) -> bool {
    matches!(view.screen, Screen::Home(_) | Screen::Table(_))
        && !matches!(view.place, Place::BigScreen(_))
}

/// All that is around a screen.
pub fn frame(view: &View, screen: Html) -> Html {
    // The key gives each place its own state, and its own scroll position. A language that comes late
    // changes no view, so only a new key has the screen said again.
    let key = format!("{:?} {}", view.place, language::has_failed());
    let looks = format!("look-{} look-{}", view.settings.board.name(), view.settings.die.name());
    let (notice, has_table) = (view.notice, matches!(view.screen, Screen::Table(_)));
    html! {
        <>
            <NoticeBar key={ludo_locales::language().tag()} {notice} lacks_language={language::has_failed()} />
            <key="bars">{ chunks::bars(view) }</>
            <div key="screen" class={classes!("screen", has_table.then_some("has-table"), looks)}>
                <ContextProvider<Option<Notice>> context={notice} {key}>
                    <ContextProvider<Rc<PeopleView>> context={Rc::new(view.people.clone())}>{ screen }</ContextProvider<Rc<PeopleView>>>
                </ContextProvider<Option<Notice>>>
            </div>
            <div key="gradients">{ gradients() }</div>
        </>
    }
}
