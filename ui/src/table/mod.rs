//! The table screen.

mod announcer;
mod banner;
mod clock;
mod confirming;
mod controls;
mod cue;
mod dice;
mod header;
mod keys;
mod log;
mod menu;
mod picking;
mod plate;
mod playback;
mod players;
mod position;
mod props;
mod seal;
mod sheets;
mod sides;
mod status;
mod synthesis;

use std::rc::Rc;

use ludo_client::presentation::{Cast, Scene, choose_square, coach, recap, words};
use ludo_client::view::{TableView, Turn};
use ludo_client::{Settings, TableIntent};
use ludo_core::engine::{BySeat, Piece, Reason, Seat};
use yew::prelude::*;

use self::announcer::use_announcer;
use self::banner::Banner;
use self::confirming::{Confirming, use_confirming};
pub use self::controls::Controls;
use self::dice::ShownDice;
use self::header::Header;
use self::log::Recent;
pub use self::picking::use_picking;
use self::plate::{Plate, PlateFigures};
use self::playback::{use_playback, use_shown};
use self::props::answer;
pub use self::sheets::TableSheets;
use self::sides::Side;
use self::status::Status;
use crate::board::{BoardPicture, Viewpoint};
use crate::parts::{Likeness, use_guard, use_media, use_room_to_lie_flat, use_sheet};

/// How many of the last turns are shown in place of the buttons, and beside a wide board.
const TURNS_UNDER: usize = 3;
const TURNS_BESIDE: usize = 12;

/// The screens on which neither the upright layout nor the wide one leaves the board enough room.
const SQUARISH: &str = "(min-aspect-ratio: 2/3) and (max-height: 540px) and (max-width: 519px), \
    (min-aspect-ratio: 18/25) and (max-aspect-ratio: 4/3) and (max-height: 850px) and (max-width: 730px), \
    (min-aspect-ratio: 7/8) and (orientation: portrait) and (max-height: 1050px)";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<TableView>,
    pub settings: Settings,
    pub is_saved: bool,
    #[prop_or_default]
    pub is_big_screen: bool,
    /// The one that is open. With no node in its place, Yew would make its siblings anew.
    #[prop_or_else(crate::parts::nothing)]
    pub sheet: Html,
}

#[component]
pub fn Table(Props { view, settings, is_saved, is_big_screen, sheet }: &Props) -> Html {
    let (cast, is_covered, online) = (Cast::at(view), use_sheet().is_some(), view.online.as_ref());
    let playback = use_playback(view, *settings);
    let is_wide =
        use_media("(orientation: landscape) and (min-width: 480px) and (min-height: 380px)");
    let is_squarish = use_media(SQUARISH) && !is_big_screen;
    let has_room_to_lie_flat = use_room_to_lie_flat();
    let is_landscape = use_media("(orientation: landscape)");
    let is_playing = playback.frame.is_some();
    // A piece that was picked and has no move, with the view in which it was.
    let stuck = use_state_eq(|| None::<(u64, bool, (Seat, Piece))>);
    let now = (view.number, view.hint.is_some());
    let Confirming { picked: to_confirm, act: confirm } = use_confirming(view, &cast);
    // What a person may do now. While anything is being shown, a tap only skips it.
    let turn = view.turn.clone().filter(|turn| !turn.is_automatic && !is_playing);
    let confirms = turn.as_ref().is_some_and(|turn| cast.help(turn.seat).confirms_moves);
    let picking = use_picking(view.number, turn.as_ref(), confirms, confirm.clone());
    let picked = picking.picked.as_ref().map(|&(piece, _)| piece);
    // A hint has more to say than the question.
    let question = picked
        .filter(|_| picking.let_go.is_some() && view.hint.is_none())
        .map(|piece| choose_square(&cast, piece));
    let asking = to_confirm
        .map(|picked| confirming::question(view, picked))
        .or(question)
        .map(|detail| Scene { detail, ..Scene::at_rest(view, &cast.clone().brief()) });
    let explanation = stuck
        .filter(|&(number, had_hint, _)| (number, had_hint) == now)
        .map(|(.., piece)| Scene::about_piece(view, &cast.clone().brief(), piece))
        .or(asking);
    let reply = explanation.as_ref().map(|scene| scene.detail.clone());
    let announcer = use_announcer(view, *settings, is_playing, reply);
    use_shown(view, !is_playing, is_covered || announcer.is_speaking);
    let guard = use_guard((
        view.number,
        is_playing,
        to_confirm,
        picked,
        view.turn.as_ref().map(|turn| turn.is_automatic),
    ));

    let act = if turn.is_some() && !guard.is_up { confirm } else { Callback::noop() };
    let was_tapped = view.log.last().is_some_and(|last| cast.here.contains(last.seat()));
    let can_skip = is_playing && !(was_tapped && guard.is_up);
    let skip = if can_skip { playback.skip.clone() } else { Callback::noop() };
    let onroll = turn
        .as_ref()
        .filter(|turn| turn.choices.is_empty() && !view.has_real_dice)
        .map(|_| act.reform(|()| TableIntent::Roll));
    let enters_die =
        view.has_real_dice && turn.as_ref().is_some_and(|turn| turn.choices.is_empty());
    let pick = Callback::from({
        // In the first game, a piece may have a move that the lesson does not offer.
        let pieces = if view.is_first_game { 0 } else { view.rules.pieces() };
        let (turn, pick) = (turn.clone().filter(|_| !guard.is_up), picking.pick.clone());
        move |piece: (Seat, Piece)| match turn
            .as_ref()
            .map(|turn| turn.landings_of(piece).is_empty())
        {
            Some(false) => {
                stuck.set(None);
                pick.emit(piece);
            }
            Some(true) if piece.1.index() < pieces => stuck.set(Some((now.0, now.1, piece))),
            _ => {}
        }
    });
    let colours = view.turn.iter().flat_map(|turn| view.rules.colours_of(turn.owner).iter());
    let pieces = colours.flat_map(|colour| Piece::ALL.map(|piece| (colour, piece)));
    let roll = onroll.clone().unwrap_or_default();
    keys::use_keys(keys::Keys {
        is_covered,
        is_playing,
        roll: roll.clone(),
        pieces: pieces
            .map(|(colour, piece)| (cast.number(colour, piece), (colour, piece)))
            .collect(),
        pick: pick.clone(),
        let_go: picking.let_go.clone().unwrap_or_default(),
        enter: enters_die.then(|| act.reform(TableIntent::Enter)),
        skip: skip.clone(),
    });

    let (scene, frame_ms) = match playback.frame {
        Some(frame) => (frame.scene, frame.ms),
        None => (explanation.unwrap_or_else(|| Scene::at_rest(view, &cast.clone().brief())), 0),
    };
    let (log, playing) = (&view.log[..scene.seen], scene.turn.map(|turn| turn.seat));
    let previewed = if let Some(TableIntent::Move(play)) = to_confirm { Some(play) } else { None };
    let hinted = previewed.or(view.hint.as_ref().map(|hint| hint.play));
    let next_part = view.hint.as_ref().and_then(|hint| hint.next_part.as_ref());
    let hinted_next = next_part.map(|next| next.play).filter(|_| previewed.is_none());
    let rivals = view.hint.as_ref().map(coach::rivals).unwrap_or_default();
    // The danger that it speaks of lies where the other piece would land.
    let compares_moves = previewed.is_none()
        && view.hint.as_ref().is_some_and(|hint| hint.reason == Reason::AvoidsDanger);
    let is_flat = settings.is_flat
        && has_room_to_lie_flat
        && online.is_none()
        && cast.here.iter().count() > 1;

    let status = |shown_dice: ShownDice, is_echo: bool| {
        // A hint changes nothing in the game, so it does not wait for the guard.
        let onhint = (view.offers_hint && !is_playing && !is_echo)
            .then(|| answer(view).reform(|()| TableIntent::Hint));
        let scene = if is_echo { scene.for_onlooker(&cast, is_playing) } else { scene.clone() };
        html! {
            <Status cast={cast.clone()} {scene} {shown_dice} online={view.online.clone()}
                onroll={onroll.clone().filter(|_| !is_echo)} {onhint} {is_echo} />
        }
    };
    let controls = || {
        let meanwhile = html! { <Recent view={view.clone()} seen={scene.seen} most={if is_flat { 0 } else { TURNS_UNDER }} /> };
        html! {
            <Controls cast={cast.clone()} turn={turn.clone()} {playing} {guard} act={act.clone()} picking={picking.clone()} {is_covered}
                is_finishing={view.is_finishing} {hinted} {hinted_next} best={view.best} {enters_die} {to_confirm} has_hand={view.is_first_game} online={view.online.clone()} {meanwhile} />
        }
    };
    let named_dice = to_confirm.and_then(|picked| confirming::named_dice(view, picked));
    let shown_dice = ShownDice {
        roller: if named_dice.is_some() { playing } else { scene.roller },
        is_old: enters_die
            && named_dice.is_none()
            && turn.as_ref().is_some_and(|turn| turn.due.dice.is_empty()),
        dice: named_dice.unwrap_or_else(|| scene.dice.clone()),
        count: scene.count,
        pool: scene.pool.clone(),
        tumble_ms: scene.is_tumbling.then_some(frame_ms),
    };
    let landed = scene.landed_pieces();
    let viewpoint = Viewpoint { board: cast.board, seat: cast.viewpoint };
    let last_throw = |seat: Seat| {
        let dice = recap::last_dice(log, seat);
        dice[if view.rules.has_two_dice() { 0 } else { dice.len().saturating_sub(1) }..].to_vec()
    };
    let plate = |seat: Seat| {
        html! {
            <Plate cast={cast.clone()} {seat} mood={recap::mood(log, view.rules, seat)} standing={PlateFigures::of(seat, view.rules, &landed, view.places)}
                dice={last_throw(seat)} online={view.online.clone()}
                turn={scene.turn.filter(|turn| turn.seat == seat || turn.owner == seat)} />
        }
    };
    let corner = |seat: Seat| {
        let (own_dice, has_turn) = (recap::last_dice(log, seat), playing == Some(seat));
        let own_shown = match scene.roller {
            Some(roller) if roller == seat => shown_dice.clone(),
            _ => ShownDice { dice: own_dice.into(), roller: Some(seat), ..ShownDice::default() },
        };
        html! {
            <div class={classes!("corner", format!("seat-{}", viewpoint.corner(seat)), has_turn.then_some("has-turn"))}>
                { plate(seat) }
                if is_flat && cast.here.contains(seat) {
                    { status(own_shown, !has_turn) }
                    if has_turn {
                        { controls() }
                    }
                }
            </div>
        }
    };
    let sides = (cast.board.arms() > 4).then(|| sides::sides(viewpoint, is_flat, is_landscape));
    let side = |side: &Side| {
        let has_turn = playing.is_some_and(|seat| side.seats.contains(&seat));
        html! {
            <div class={classes!("table-side", side.class, has_turn.then_some("has-turn"))} style={format!("--turn:{}deg", side.degrees)}>
                <div class="table-side-plates">{ for side.seats.iter().copied().filter(|&seat| view.players[seat].is_some()).map(plate) }</div>
                if is_flat {
                    { status(shown_dice.clone(), !has_turn) }
                    if has_turn {
                        { controls() }
                    }
                }
            </div>
        }
    };
    let faces = BySeat::from_fn(cast.board.arms(), |colour| {
        let seat = view.rules.player_of(colour);
        view.players[seat]
            .as_ref()
            .map(|_| (Likeness::at(&cast, seat), recap::mood(log, view.rules, seat)))
    });
    let facing = BySeat::from_fn(cast.board.arms(), |seat| match &sides {
        _ if !is_flat || !cast.here.contains(view.rules.player_of(seat)) => 0,
        Some([far, near]) => {
            if far.seats.contains(&seat) {
                far.degrees
            } else {
                near.degrees
            }
        }
        None => 90 * viewpoint.corner(view.rules.player_of(seat)),
    });

    html! {
        <main class={classes!("table", sides.as_ref().map(|_| "many"), if is_flat { Some("flat") } else { is_squarish.then_some("squarish") }, settings.big_pieces.then_some("big-pieces"))}
            data-view={view.number.to_string()}>
            if *is_big_screen {
                <h1 class="spoken">{ words::rules(view.rules) }</h1>
            } else {
                <Header rules={view.rules} rules_name={view.rules_name.clone()} is_saved={*is_saved}
                    challenge={view.challenge} has_real_dice={view.has_real_dice} is_first_game={view.is_first_game}
                    is_needed={online.is_some_and(|online| online.is_public && !online.is_spoilt && online.you.is_some())}
                    can_react={online.is_some_and(|online| online.you.is_some())} />
            }
            <Banner view={view.clone()} is_big_screen={*is_big_screen} />
            if let Some(sides) = &sides {
                { for sides.iter().map(side) }
            } else {
                { for cast.seats().map(corner) }
            }
            <div class="table-board">
                <BoardPicture rules={view.rules} pieces={scene.pieces.clone()} motions={scene.motions.clone()} burst={scene.burst}
                    traces={recap::traces(log, &cast, playing)} viewpoint={cast.viewpoint}
                    {facing} shut_out={view.shut_out.clone()}
                    active={scene.turn.map(|turn| turn.owner)} lit={playing} label={t!("board")}
                    choices={turn.as_ref().map(|turn| turn.choices.clone()).unwrap_or_default()}
                    hinted={hinted.filter(|_| !compares_moves)} {rivals} blockers={scene.blockers.clone()} best={view.best.filter(|_| turn.is_some())} {faces} waits_for_pick={turn.as_ref().is_some_and(Turn::has_several_landings)}
                    landings={picking.picked.clone().map(|(_, landings)| landings).unwrap_or_default()} onlanding={act.clone()}
                    onpick={pick} onbase={roll} />
            </div>
            if !is_flat {
                if is_wide && !is_squarish {
                    <Recent view={view.clone()} seen={scene.seen} most={TURNS_BESIDE} />
                }
                { status(shown_dice.clone(), false) }
                if !is_big_screen {
                    { controls() }
                }
            }
            <div class={classes!("table-skip", can_skip.then_some("ready"))} hidden={!is_playing} onclick={skip.reform(drop::<MouseEvent>)} />
            { announcer.log }
            { sheet.clone() }
        </main>
    }
}
