//! Turns what the engine has decided into frames to show, one after another.

use crate::pace::{self, Beat, Pace};
use crate::view::{Due, Happening, TableView};
use crate::{Player, Speed};
use ludo_core::engine::{AfterMove, AfterRoll, Die, Move, Piece, Seat, Step};

use super::cast::Cast;
use super::cue::Cue;
use super::motion::{Burst, Motion};
use super::scene::{Playing, Scene};
use super::words;

/// A table that has just opened is seen before it moves.
const OPENING_MS: u32 = 650;

/// How long a player whose die rolls by itself is told that it is their turn.
const HELPED_TURN_MS: u32 = 900;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub scene: Scene,
    pub ms: u32,
    pub cue: Option<Cue>,
}

pub struct Playlist {
    pub frames: Vec<Frame>,
    /// For when the table comes to rest.
    pub last_cue: Option<Cue>,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub speed: Speed,
    pub reduced_motion: bool,
}

struct Script<'a> {
    cast: &'a Cast,
    reduced_motion: bool,
    scene: Scene,
    /// For the next frame.
    cue: Option<Cue>,
    /// The time of a motion that was left out, which the still after it gets.
    spare_ms: u32,
    frames: Vec<Frame>,
}

pub fn playlist(view: &TableView, cast: &Cast, Style { speed, reduced_motion }: Style) -> Playlist {
    let first = view.log.len() - view.fresh;
    let scene = Scene { pieces: view.before.clone(), seen: first, ..Scene::at_rest(view, cast) };
    let mut script =
        Script { cast, reduced_motion, scene, cue: None, spare_ms: 0, frames: Vec::new() };
    let is_automatic = view.turn.as_ref().is_some_and(|turn| turn.is_automatic);
    if view.fresh == 0 && is_automatic && view.online.is_none() {
        script.show(OPENING_MS);
    }
    // A child whose die rolls by itself must still see that it was their turn.
    let is_helped = |seat: Seat| {
        let has_help = |player: &Player| player.help.roll_for_me == Some(true);
        speed != Speed::Fast
            && cast.here.contains(seat)
            && view.players[seat].as_ref().is_some_and(has_help)
    };
    for (index, happening) in view.log.iter().enumerate().skip(first) {
        let pace = match &view.online {
            // More has happened in the room than has been shown.
            Some(online) if online.is_behind => Pace::of(Speed::Fast, true),
            _ if is_helped(happening.seat()) => Pace::of(Speed::Relaxed, false),
            _ => Pace::of(speed, cast.level(happening.seat()).is_some()),
        };
        let is_asked = index + 1 == view.log.len() && !is_automatic;
        let step_of = |seat: Seat, piece: Piece| script.scene.pieces[seat][piece.index()];
        let beats = pace::beats(happening, cast.board, step_of, pace, is_asked);
        script.begin(happening);
        for (beat, ms) in beats {
            if !matches!(beat, Beat::Tumble | Beat::Hops(_)) {
                script.scene.seen = index + 1;
            }
            match happening {
                Happening::Rolled { seat, due, then, .. } => {
                    script.roll(*seat, due, *then, &beat, ms)
                }
                Happening::Moved { .. } => script.play(happening, beat, ms),
                other => {
                    (script.scene.headline, script.scene.detail) =
                        (cast.tell(other), String::new());
                    script.show(ms);
                }
            }
        }
    }
    let was_others =
        |seat| view.fresh > 0 && view.log.last().is_some_and(|last| last.seat() != seat);
    let is_yours = view
        .turn
        .as_ref()
        .is_some_and(|turn| cast.here.contains(turn.seat) && was_others(turn.seat));
    if is_yours && is_automatic && view.turn.as_ref().is_some_and(|turn| is_helped(turn.seat)) {
        (script.scene, script.cue) = (Scene::at_rest(view, cast), Some(Cue::YourTurn));
        script.show(HELPED_TURN_MS);
        return Playlist { frames: script.frames, last_cue: None };
    }
    Playlist { frames: script.frames, last_cue: script.cue.or(is_yours.then_some(Cue::YourTurn)) }
}

impl Script<'_> {
    fn show(&mut self, ms: u32) {
        let ms = ms + std::mem::take(&mut self.spare_ms);
        self.frames.push(Frame { scene: self.scene.clone(), ms, cue: self.cue.take() });
        self.scene.motions.clear();
        (self.scene.burst, self.scene.is_tumbling) = (None, false);
    }

    fn begin(&mut self, happening: &Happening) {
        let seat = happening.seat();
        let turn = Playing { seat, owner: happening.owner() };
        (self.scene.turn, self.scene.roller, self.scene.badge) =
            (Some(turn), Some(seat), turn.badge(self.cast));
        self.scene.is_big_news = false;
        self.scene.blockers.clear();
    }

    fn roll(&mut self, seat: Seat, due: &Due, then: AfterRoll, beat: &Beat, ms: u32) {
        let dice = &due.dice[..];
        let (name, is_own) = (self.cast.name(seat), self.cast.here.contains(seat));
        (self.scene.dice, self.scene.count) = (dice.into(), None);
        self.scene.pool =
            due.pool.clone().filter(|_| then == AfterRoll::Move && *beat != Beat::Tumble);
        if let Beat::SentBack(piece) = *beat {
            self.scene.burst = Some(Burst::Capture(seat, self.scene.pieces[seat][piece.index()]));
            self.send_back(&[(seat, piece)], ms);
            self.announce(t!("moment-sent-back", name = name), Cue::Capture);
        } else if *beat == Beat::Tumble {
            let is_six = due.pool.is_none() && dice.last() == Some(&Die::SIX);
            self.cue = Some(Cue::Roll { ms, is_six, is_own });
            if self.reduced_motion {
                self.spare_ms += ms;
                return;
            }
            (self.scene.headline, self.scene.detail) = (t!("rolling", name = name), String::new());
            self.scene.is_tumbling = true;
        } else {
            self.scene.headline = t!("rolled", name = name, dice = words::dice(dice));
            self.scene.detail = match then {
                AfterRoll::Move => self.cast.during_move(due, is_own),
                _ => self.cast.after_roll(due, then, is_own),
            };
            if is_own || then != AfterRoll::Move {
                self.scene.blockers = self.cast.blockers(due, then);
            }
        }
        self.show(ms);
    }

    fn play(&mut self, happening: &Happening, beat: Beat, ms: u32) {
        let &Happening::Moved { seat, play, then, ref due, ref left, .. } = happening else {
            return;
        };
        let mut pool = left.clone();
        // A bonus shows once it has been earned.
        if matches!(beat, Beat::Hops(_) | Beat::Stillness)
            && let Some(at) = pool.iter().position(|&amount| Some(amount) == play.bonus())
        {
            pool.remove(at);
        }
        self.scene.pool = play.by.map(|_| pool);
        let (name, Move { owner, piece, .. }) = (self.cast.name(seat), play);
        let (step, sequel) =
            (self.scene.pieces[owner][piece.index()], self.cast.after_move(happening));
        if matches!(beat, Beat::Capture(_) | Beat::Home | Beat::Rest)
            && step == play.to
            && !sequel.is_empty()
        {
            self.scene.detail = sequel;
        }
        match beat {
            Beat::Hops(path) => return self.hop(seat, play, due, path, ms),
            Beat::Stillness => {
                self.scene.motions.push(Motion { seat: owner, piece, path: vec![step], ms })
            }
            Beat::Capture(victims) => {
                self.send_back(&victims, ms);
                let names = self.cast.seats().filter(|seat| {
                    victims.iter().any(|&(victim, _)| self.cast.rules.player_of(victim) == *seat)
                });
                let victims = words::list(names.map(|victim| self.cast.name(victim)));
                self.announce(t!("moment-capture", name = name, victims = victims), Cue::Capture);
                self.scene.burst = Some(Burst::Capture(owner, step));
            }
            Beat::Home => {
                let headline = match then {
                    AfterMove::Placed(_) => t!("moment-all-home", name = name),
                    _ => t!("moment-home", name = name),
                };
                self.announce(headline, Cue::Home);
                self.scene.burst = Some(Burst::Home(owner, step));
            }
            Beat::Placed | Beat::LastPosition => {
                let headline = match then {
                    AfterMove::Placed(place) => {
                        t!("told-placed", name = name, place = words::place(place))
                    }
                    _ => t!("table-over"),
                };
                self.announce(headline, Cue::Finish);
            }
            Beat::Rest | Beat::Tumble | Beat::Read | Beat::SentBack(_) | Beat::Told => {}
        }
        self.show(ms);
    }

    fn hop(&mut self, seat: Seat, play: Move, due: &Due, path: Vec<Step>, ms: u32) {
        let is_own = self.cast.here.contains(seat);
        self.scene.dice.clone_from(&due.dice);
        self.scene.count = due.count.filter(|_| due.dice.is_empty());
        // A move that was made for its player still says which rule forced it.
        let rules = self.cast.during_move(due, is_own);
        self.scene.detail = if rules.is_empty() { self.cast.offer(play) } else { rules };
        (self.scene.headline, self.scene.is_big_news) = (self.cast.cause(seat, play), false);
        if is_own {
            self.scene.blockers = self.cast.blockers(due, AfterRoll::Move);
        }
        self.scene.pieces[play.owner][play.piece.index()] = path[path.len() - 1];
        if self.reduced_motion {
            self.cue = Some(Cue::Hops { count: 1, ms: 0, is_own });
            self.spare_ms += ms;
            return;
        }
        let motion = Motion { seat: play.owner, piece: play.piece, path, ms };
        self.cue = Some(Cue::Hops { count: motion.arcs(), ms, is_own });
        self.scene.motions.push(motion);
        self.show(ms);
    }

    fn send_back(&mut self, victims: &[(Seat, Piece)], ms: u32) {
        for &(seat, piece) in victims {
            let from = std::mem::replace(&mut self.scene.pieces[seat][piece.index()], Step::BASE);
            let mut path = vec![Step::BASE];
            path.extend(self.cast.board.steps().filter(|&step| step < from).chain([from]));
            path.reverse();
            if !self.reduced_motion {
                self.scene.motions.push(Motion { seat, piece, path, ms });
            }
        }
    }

    fn announce(&mut self, headline: String, cue: Cue) {
        (self.scene.headline, self.scene.is_big_news, self.cue) = (headline, true, Some(cue));
    }
}

#[cfg(test)]
mod tests {
    use ludo_core::engine::Preset;

    use super::*;
    use crate::presentation::test_games::views;

    #[test]
    fn every_animation_ends_on_the_engines_position_and_reduced_motion_keeps_its_time_and_meaning()
    {
        for view in [
            Preset::Quick,
            Preset::Duel,
            Preset::Parchis,
            Preset::German,
            Preset::American,
            Preset::Nigerian,
        ]
        .into_iter()
        .flat_map(views)
        {
            let cast = Cast::new(view.rules, &view.players);
            for speed in Speed::ALL {
                let [moving, still] = [false, true].map(|reduced_motion| {
                    playlist(&view, &cast, Style { speed, reduced_motion }).frames
                });
                for frames in [&moving, &still] {
                    assert_eq!(frames.last().unwrap().scene.pieces, view.pieces);
                    if let Some(Happening::Rolled { due, .. }) = view.log.last() {
                        assert!(frames.iter().all(|frame| frame.scene.dice == due.dice));
                        let read = frames.last().unwrap();
                        assert!(
                            !read.scene.is_tumbling && (speed != Speed::Relaxed || read.ms >= 650)
                        );
                    }
                }

                let holds_still = |scene: &Scene| {
                    !scene.is_tumbling && scene.motions.iter().all(|motion| motion.path.len() == 1)
                };
                assert!(still.iter().all(|frame| holds_still(&frame.scene)));
                let told = |frames: &[Frame]| {
                    let news = frames.iter().filter(|frame| frame.scene.is_big_news);
                    let news: Vec<_> = news
                        .map(|frame| (frame.scene.headline.clone(), frame.scene.burst))
                        .collect();
                    (frames.iter().map(|frame| frame.ms).sum::<u32>(), news)
                };
                assert_eq!(told(&moving), told(&still));
            }
        }
    }

    #[test]
    fn a_capture_is_a_stillness_and_then_a_race_back_that_names_both_players() {
        let mut captures = 0;
        for view in views(Preset::Classic) {
            let Some(Happening::Moved { seat, play, .. }) = view.log.last() else { continue };
            let Some((victim, piece)) = play.captures().next() else { continue };
            let cast = Cast::at(&view);
            let frames =
                playlist(&view, &cast, Style { speed: Speed::Fast, reduced_motion: false }).frames;
            let [_, stillness, impact] = &frames[..] else { panic!("{frames:?}") };
            let from = view.before[victim][piece.index()];
            assert_eq!(
                (stillness.scene.pieces[victim][piece.index()], stillness.cue),
                (from, None)
            );
            assert_eq!(
                impact.scene.headline,
                format!("{} captured {}!", cast.name(*seat), cast.name(victim))
            );
            let path: Vec<i64> =
                impact.scene.motions[0].path.iter().map(|step| step.get().into()).collect();
            assert_eq!(path, (-1..=from.get().into()).rev().collect::<Vec<i64>>());
            captures += 1;
        }
        assert!(captures > 3);
    }
}
