use gloo::utils::document_element;
use ludo_client::view::Screen;
use ludo_client::{Theme, View};
use yew::prelude::*;

use crate::navigation::{self, Sheet};
use crate::parts::NoticeBar;
use crate::table::Table;
use crate::{bridge, screens};

#[component]
pub fn App() -> Html {
    let view = use_state(|| None::<View>);
    let sheet = use_state_eq(|| None::<Sheet>);

    use_effect_with((), {
        let (view, sheet) = (view.setter(), sheet.setter());
        move |()| {
            bridge::connect(Callback::from(move |(next, is_current): (View, bool)| {
                if is_current {
                    navigation::follow(next.place);
                }
                view.set(Some(next));
            }));
            navigation::start(Callback::from(move |next| sheet.set(next)));
        }
    });
    use_effect_with(view.as_ref().map(|view| view.settings.theme), |theme| {
        let name = match theme {
            Some(Theme::Light) => "light",
            Some(Theme::Dark) => "dark",
            _ => "device",
        };
        document_element().set_attribute("data-theme", name).ok();
    });

    let Some(view) = (*view).clone() else { return Html::default() };
    // The key gives each place its own state, and its own scroll position.
    let key = format!("{:?}", view.place);
    let screen = match view.screen {
        Screen::Home(games) => html! { <screens::Home {key} {games} /> },
        Screen::Setup(setup) => html! { <screens::Setup {key} view={*setup} /> },
        Screen::Table(table) => {
            html! { <Table {key} view={std::rc::Rc::from(table)} settings={view.settings} is_saved={view.is_saved} /> }
        }
        Screen::Result(result) => html! { <screens::GameResult {key} view={*result} /> },
        Screen::DiceCheck(report) => html! { <screens::DiceCheck {key} view={*report} /> },
        Screen::OpenRecord(fault) => html! { <screens::OpenRecord {key} {fault} /> },
        Screen::Help(help) => html! { <screens::Help {key} view={help} /> },
        Screen::Scores(scores) => html! { <screens::Scores {key} view={scores} /> },
        Screen::Settings => html! { <screens::SettingsScreen {key} settings={view.settings} /> },
    };
    html! {
        <ContextProvider<Option<Sheet>> context={*sheet}>
            <NoticeBar notice={view.notice} />
            <div class="screen">{ screen }</div>
        </ContextProvider<Option<Sheet>>>
    }
}
