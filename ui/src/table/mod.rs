//! The table screen.

mod announcer;
mod banner;
mod clock;
mod controls;
mod cue;
mod keys;
mod log;
mod menu;
mod plate;
mod playback;
mod players;
mod position;
mod props;
mod reactions;
mod scene;
mod script;
mod sheets;
mod status;

use std::rc::Rc;

use ludo_client::view::TableView;
use ludo_client::{Settings, TableIntent};
use yew::prelude::*;

use self::announcer::Announcer;
use self::banner::Banner;
use self::controls::Controls;
use self::plate::Plate;
use self::playback::use_playback;
use self::props::answer;
use self::scene::Scene;
use self::sheets::TableSheets;
use self::status::Status;
use crate::board::BoardPicture;
use crate::navigation::{self, Sheet};
use crate::parts::{Glyph, Icon, IconButton, use_guard, use_sheet};
use crate::words::{self, Cast};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<TableView>,
    pub settings: Settings,
    pub is_saved: bool,
}

#[component]
pub fn Table(Props { view, settings, is_saved }: &Props) -> Html {
    let (cast, is_covered, online) = (Cast::at(view), use_sheet().is_some(), view.online.as_ref());
    let playback = use_playback(view, *settings, is_covered);
    let is_playing = playback.frame.is_some();
    let guard =
        use_guard((view.number, is_playing, view.turn.as_ref().map(|turn| turn.is_automatic)));

    // What a person may do now. While anything is being shown, a tap only skips it.
    let turn = view.turn.clone().filter(|turn| !turn.is_automatic && !is_playing);
    let act = if turn.is_some() && !guard.is_up { answer(view) } else { Callback::noop() };
    let was_tapped = view.log.last().is_some_and(|last| cast.here.contains(last.seat()));
    let can_skip = is_playing && !(was_tapped && guard.is_up);
    let skip = if can_skip { playback.skip.clone() } else { Callback::noop() };
    keys::use_keys(keys::Keys { is_covered, is_playing, act: act.clone(), skip: skip.clone() });

    let (scene, frame_ms) = match playback.frame {
        Some(frame) => (frame.scene, frame.ms),
        None => (Scene::at_rest(view, &cast.clone().brief()), 0),
    };
    let plate = |seat| {
        let home =
            scene.pieces[seat].iter().filter(|&&step| view.rules.board().is_home(step)).count();
        let place = view.places[seat].filter(|_| home == view.rules.pieces());
        html! { <Plate cast={cast.clone()} {seat} {home} {place} turn={scene.turn} online={view.online.clone()} /> }
    };
    let hinted = view.hint.map(|hint| hint.piece);
    let must_roll = turn.as_ref().is_some_and(|turn| turn.choices.is_empty());

    let title = view
        .rules_name
        .as_ref()
        .map_or_else(|| t!("preset", preset = view.rules.preset().name()), words::typed);

    html! {
        <main class="table" data-view={view.number.to_string()}>
            <header>
                <h1 class="spoken">{ words::rules(view.rules) }</h1>
                <IconButton glyph={Glyph::Back} label={t!("home")} onclick={|_| navigation::home()} />
                <button class={classes!("seal", (!is_saved).then_some("unsaved"))} onclick={navigation::opens(Sheet::Seal)}>
                    <Icon glyph={if *is_saved { Glyph::Lock } else { Glyph::Warning }} />
                    <span>{ t!("table-seal",
                        preset = if *is_saved { title } else { t!("table-unsaved") }) }</span>
                </button>
                if online.is_some_and(|online| online.you.is_some()) {
                    <IconButton glyph={Glyph::Smile} label={t!("react")} onclick={navigation::opens(Sheet::React)} />
                } else {
                    <IconButton glyph={Glyph::List} label={t!("log")} onclick={navigation::opens(Sheet::Log)} />
                }
                <IconButton glyph={Glyph::More} label={t!("menu")} onclick={navigation::opens(Sheet::Menu)} />
            </header>
            <Banner view={view.clone()} />
            <>{ for cast.seats().map(plate) }</>
            <div class="table-board">
                <BoardPicture rules={view.rules} pieces={scene.pieces.clone()} hop={scene.hop} hop_ms={scene.hop.map(|_| frame_ms)} viewpoint={cast.viewpoint}
                    active={scene.turn.map(|turn| turn.owner)} label={t!("board")}
                    choices={turn.as_ref().map(|turn| turn.choices.clone()).unwrap_or_default()}
                    {hinted} onpick={act.reform(TableIntent::Move)} />
            </div>
            <Status cast={cast.clone()} scene={scene.clone()} {frame_ms} online={view.online.clone()}
                onroll={must_roll.then(|| act.reform(|()| TableIntent::Roll))}
                onhint={(view.offers_hint && !is_playing).then(|| act.reform(|()| TableIntent::Hint))} />
            <Controls cast={cast.clone()} {turn} playing={scene.turn.map(|turn| turn.seat)} {guard} {act} {is_covered} is_finishing={view.is_finishing}
                {hinted} online={view.online.clone()} />
            <div class={classes!("table-skip", can_skip.then_some("ready"))} hidden={!is_playing} onclick={skip.reform(drop::<MouseEvent>)} />
            <Announcer view={view.clone()} {is_playing} />
            <TableSheets view={view.clone()} settings={*settings} />
        </main>
    }
}
