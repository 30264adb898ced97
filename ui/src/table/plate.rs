//! A player's name plate.

use ludo_client::presentation::recap::Mood;
use ludo_client::presentation::{Cast, Playing, words};
use ludo_client::view::{OnlineTable, Pieces, own_steps, percent_done, side_squares_left};
use ludo_core::engine::{Die, Places, Rules, Seat};
use yew::prelude::*;

use crate::online::Bubble;
use crate::parts::{DieFace, Glyph, Icon, Token, portrait};

/// How a player is doing.
#[derive(Clone, Copy, PartialEq)]
pub struct PlateFigures {
    home: usize,
    percent: u32,
    place: Option<u8>,
    /// Their side has less far to go than any other.
    leads: bool,
}

impl PlateFigures {
    pub fn of(seat: Seat, rules: Rules, pieces: &Pieces, places: Places) -> Self {
        let board = rules.board(pieces.arms());
        let steps = own_steps(rules, pieces, seat);
        let home = steps.iter().filter(|&&step| board.is_home(step)).count();
        let mut rivals = board.seats().iter().filter(|&other| rules.are_rivals(seat, other));
        let left = |seat| side_squares_left(rules, board, pieces, seat);
        Self {
            home,
            percent: percent_done(rules, board, &steps),
            place: places[seat].filter(|_| home == steps.len()),
            leads: rivals.all(|rival| pieces[rival].is_empty() || left(rival) > left(seat)),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub seat: Seat,
    pub mood: Mood,
    pub standing: PlateFigures,
    /// The last that this player rolled: one die, or two.
    pub dice: Vec<Die>,
    /// The turn, if it is this player's or is played with their pieces.
    pub turn: Option<Playing>,
    pub online: Option<OnlineTable>,
}

/// A player's name, progress and last die, beside their base.
#[component]
pub fn Plate(props: &Props) -> Html {
    let (cast, seat, PlateFigures { home, percent, place, leads }) =
        (&props.cast, props.seat, props.standing);
    let is_playing = props.turn.is_some_and(|turn| turn.seat == seat);
    let online = props.online.as_ref();
    let is_offline = online.is_some_and(|online| online.offline[seat] && !online.is_yours[seat]);
    let note = match (place, cast.level(seat)) {
        (Some(place), _) => words::place(place),
        (_, Some(_)) if online.is_some_and(|online| online.away[seat]) => t!("seat-away"),
        (_, Some(_)) if online.is_some_and(|online| online.left[seat]) => t!("seat-left"),
        _ if is_offline => t!("seat-offline"),
        // Three plates in a row have room for one word.
        (_, Some(level)) if cast.board.arms() > 4 => words::level(Some(level)),
        (_, Some(level)) => words::computer(level),
        _ if cast.only_person() == Some(seat) => t!("lobby-you"),
        _ => t!("pieces-home", count = home),
    };
    // Everyone is shown the help that gives an advantage.
    let player = cast.players[seat].as_ref().filter(|player| player.level.is_none());
    let help = player.and_then(|player| match player.start {
        _ if player.help.shows_best => Some(t!("show-best")),
        start => start.map(|_| t!("start-help")),
    });
    let (partner, ally) = (cast.rules.partner(seat), cast.rules.ally(seat));
    let class = classes!(
        "plate",
        cast.colour(seat).key(),
        is_playing.then_some("playing"),
        cast.rules.has_two_dice().then_some("two-dice"),
        (ally != seat && partner.is_none()).then_some("two-colours"),
        is_offline.then_some("offline"),
        (props.turn.is_some() && !is_playing).then_some("lent"),
    );
    html! {
        <div {class} role="group" aria-label={words::colour(cast.colour(seat))} aria-current={is_playing.then_some("true")}>
            <span class="plate-tokens">
                { portrait(cast, seat, props.mood) }
                if ally != seat {
                    <Token colour={cast.colour(ally)} />
                }
            </span>
            <span class="plate-name">
                // In its own direction, a long name loses its end and not its beginning.
                <b dir="auto">{ cast.name(seat).replace(['\u{2068}', '\u{2069}'], "") }</b>
                if let Some(help) = help {
                    <span class="plate-help" role="img" aria-label={help}><Icon glyph={Glyph::Hand} /></span>
                }
                if leads {
                    <span class="plate-crown" role="img" aria-label={t!("leading")}><Icon glyph={Glyph::Crown} /></span>
                }
                if partner.is_some() {
                    <span class="plate-team" aria-hidden="true">{ words::team_letter(seat) }</span>
                }
            </span>
            <small>{ note }</small>
            <span class="plate-progress" role="img" aria-label={t!("progress", percent = percent, count = home)}>
                <span class="plate-bar"><span style={format!("--short:{}%", i64::from(percent) - 100)} /></span>
                for piece in 0..cast.rules.pieces() * cast.rules.colours_of(seat).len() {
                    <i class={(piece < home).then_some("home")} />
                }
            </span>
            <span class="plate-die">
                for &die in &props.dice {
                    <DieFace die={Some(die)} />
                }
            </span>
            if let Some(partner) = partner {
                <span class="spoken">{ t!("partner-of", partner = cast.name(partner)) }</span>
            }
            if let Some(online) = online {
                <Bubble name={cast.name(seat)} reaction={online.reactions[seat]} />
            }
        </div>
    }
}
