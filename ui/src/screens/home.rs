use ludo_client::view::RunningGame;
use ludo_client::{Mode, Place};
use yew::prelude::*;

use crate::board::BoardPicture;
use crate::navigation::goes;
use crate::parts::{Glyph, Icon};
use crate::platform;
use crate::words::{self, Cast};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Vec<RunningGame>,
}

#[component]
pub fn Home(Props { games }: &Props) -> Html {
    let way = |colour: &'static str, glyph, title: String, about: String, mode| {
        html! {
            <button class={classes!("button", "home-way", colour)} onclick={goes(Place::Setup(mode))}>
                <span class="home-way-icon"><Icon {glyph} /></span>
                <span><b>{ title }</b><small>{ about }</small></span>
            </button>
        }
    };
    let link = |glyph, label: String, place| {
        html! { <button class="home-link" onclick={goes(place)}><Icon {glyph} />{ label }</button> }
    };
    html! {
        <main class={classes!("home-screen", format!("games-{}", games.len().min(2)))}>
            <header>
                <img src="icon.svg" alt="" width="160" height="160" />
                <div>
                    <h1>{ t!("app-name") }</h1>
                    <p>{ t!("tagline") }</p>
                </div>
            </header>
            <div class="stack">
                if !games.is_empty() {
                    <h2>{ t!("continue") }</h2>
                    { for games.iter().map(running) }
                    <h2>{ t!("new-game") }</h2>
                }
                { way("red", Glyph::Computer, t!("against-computer"), t!("against-computer-about"), Mode::Computer) }
                { way("blue", Glyph::People, t!("pass-phone"), t!("pass-phone-about"), Mode::Couch) }
                <nav>
                    { link(Glyph::Book, t!("help"), Place::Help(None)) }
                    { link(Glyph::Trophy, t!("scores"), Place::Scores) }
                    { link(Glyph::Die, t!("dice-check"), Place::RecordCheck) }
                    { link(Glyph::Sliders, t!("settings"), Place::Settings) }
                </nav>
            </div>
        </main>
    }
}

fn running(game: &RunningGame) -> Html {
    let cast = Cast::new(game.rules, &game.players);
    html! {
        <button class="button home-game" onclick={goes(Place::Game(game.id))}>
            <span class="home-game-board"><BoardPicture rules={game.rules} pieces={game.pieces.clone()} /></span>
            <span class="home-game-words">
                <b class="one-line">{ words::list(cast.seats().map(|seat| cast.name(seat))) }</b>
                <small class="one-line">{ game.turn.map(|seat| t!("turn-theirs", name = cast.name(seat))) }</small>
                <small class="one-line">{ format!("{} · {}", words::rules(game.rules), platform::when(game.updated_at)) }</small>
            </span>
            <Icon glyph={Glyph::Forward} />
        </button>
    }
}
