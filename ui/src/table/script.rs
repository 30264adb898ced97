//! Turns what the engine has decided into frames to show, one after another.

use ludo_client::view::{Happening, Play, TableView};
use ludo_core::{AfterMove, AfterRoll, Die, Seat, Step};

use super::cue::Cue;
use super::scene::{Playing, Scene};
use crate::board::Hop;
use crate::words::{self, Cast};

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

/// How long each thing takes, in milliseconds.
#[derive(Clone, Copy)]
struct Pace {
    tumble: u32,
    /// A roll that nobody is asked about, before its move.
    read: u32,
    /// A roll that cannot be played, with its reason.
    read_why: u32,
    hop: u32,
    /// After a stop, and after a move.
    rest: u32,
    capture: u32,
}

const STEADY: Pace =
    Pace { tumble: 420, read: 650, read_why: 1150, hop: 150, rest: 260, capture: 600 };
const FAST: Pace = Pace { tumble: 160, read: 400, read_why: 500, hop: 70, rest: 110, capture: 360 };

#[derive(Clone, Copy)]
pub struct Style {
    pub fast_computers: bool,
    pub reduced_motion: bool,
}

struct Script<'a> {
    cast: &'a Cast,
    style: Style,
    /// Online, more has happened than has been shown.
    is_behind: bool,
    pace: Pace,
    scene: Scene,
    /// For the next frame.
    cue: Option<Cue>,
    frames: Vec<Frame>,
}

pub fn playlist(view: &TableView, cast: &Cast, style: Style) -> Playlist {
    let scene = Scene { pieces: view.before.clone(), ..Scene::at_rest(view, cast) };
    let is_behind = view.online.as_ref().is_some_and(|online| online.is_behind);
    let mut script =
        Script { cast, style, is_behind, pace: STEADY, scene, cue: None, frames: Vec::new() };
    let is_automatic = view.turn.as_ref().is_some_and(|turn| turn.is_automatic);
    if view.fresh == 0 && is_automatic && view.online.is_none() {
        // A table that has just opened is seen before it moves.
        script.show(STEADY.read);
    }
    for (index, happening) in view.log.iter().enumerate().skip(view.log.len() - view.fresh) {
        let is_asked = index + 1 == view.log.len() && !is_automatic;
        script.begin(happening.seat());
        match happening {
            Happening::Rolled { seat, dice, then } => script.roll(*seat, dice, *then, is_asked),
            Happening::Moved { seat, play, then } => script.play(*seat, play, *then),
            other => {
                (script.scene.headline, script.scene.detail) = (cast.tell(other), String::new());
                script.show(script.pace.read_why);
            }
        }
    }
    let was_others =
        |seat| view.fresh > 0 && view.log.last().is_some_and(|last| last.seat() != seat);
    let is_yours = view
        .turn
        .as_ref()
        .is_some_and(|turn| cast.here.contains(turn.seat) && was_others(turn.seat));
    Playlist { frames: script.frames, last_cue: script.cue.or(is_yours.then_some(Cue::YourTurn)) }
}

impl Script<'_> {
    fn show(&mut self, ms: u32) {
        self.frames.push(Frame { scene: self.scene.clone(), ms, cue: self.cue.take() });
    }

    fn begin(&mut self, seat: Seat) {
        let is_computer = self.cast.level(seat).is_some();
        self.pace =
            if is_computer && self.style.fast_computers || self.is_behind { FAST } else { STEADY };
        let is_home = |step: &Step| self.cast.rules.board().is_home(*step);
        let partner =
            self.cast.rules.partner(seat).filter(|_| self.scene.pieces[seat].iter().all(is_home));
        let turn = Playing { seat, owner: partner.unwrap_or(seat) };
        (self.scene.turn, self.scene.roller, self.scene.badge) =
            (Some(turn), Some(seat), turn.badge(self.cast));
    }

    fn roll(&mut self, seat: Seat, dice: &[Die], then: AfterRoll, is_asked: bool) {
        let name = self.cast.name(seat);
        (self.scene.dice, self.scene.detail) = (dice.into(), String::new());
        self.cue = Some(Cue::Roll { is_own: self.cast.here.contains(seat) });
        if !self.style.reduced_motion {
            (self.scene.is_tumbling, self.scene.headline) = (true, t!("rolling", name = &name));
            self.show(self.pace.tumble);
            self.scene.is_tumbling = false;
        }
        self.scene.headline = t!("rolled", name = name, dice = words::dice(dice));
        let why = self.cast.why(then, self.cast.here.contains(seat));
        self.scene.detail = why.clone().unwrap_or_default();
        // While its own player is being asked, the roll stays on show anyway.
        if !is_asked || matches!(then, AfterRoll::Pass(_)) {
            self.show(if why.is_some() { self.pace.read_why } else { self.pace.read });
        }
    }

    fn play(&mut self, seat: Seat, play: &Play, then: AfterMove) {
        let (board, pace, name) = (self.cast.rules.board(), self.pace, self.cast.name(seat));
        self.scene.dice.clone_from(&play.dice);
        self.scene.headline = t!("rolled", name = &name, dice = words::dice(&play.dice));
        self.scene.detail =
            t!("piece-does", piece = play.piece.index() + 1, does = self.cast.offer(play));

        for step in board.steps().filter(|&step| play.from < step && step <= play.to) {
            self.scene.pieces[play.owner][play.piece.index()] = step;
            if !self.style.reduced_motion {
                self.cue = Some(Cue::Hop);
                self.scene.hop = Some(Hop { seat: play.owner, piece: play.piece });
                self.show(if step == Step::START { pace.hop * 2 } else { pace.hop });
                self.scene.hop = None;
            }
            if play.stops.contains(&step) {
                let mut ms = if self.style.reduced_motion { pace.read } else { pace.rest };
                let comes_home =
                    step == play.to && board.is_home(step) && !board.is_home(play.from);
                self.cue = comes_home
                    .then_some(Cue::Home)
                    .or(self.style.reduced_motion.then_some(Cue::Hop));
                for &(victim, piece) in &play.captures {
                    let at = &mut self.scene.pieces[victim][piece.index()];
                    if board.cell(victim, *at) == board.cell(play.owner, step) {
                        (*at, ms, self.cue) =
                            (Step::BASE, ms.max(pace.capture), Some(Cue::Capture));
                    }
                }
                self.show(ms);
            }
        }
        self.cue =
            matches!(then, AfterMove::Placed(_) | AfterMove::GameOver).then_some(Cue::Finish);
        match then {
            AfterMove::Placed(place) => {
                self.scene.headline = t!("told-placed", name = name, place = words::place(place));
                self.show(STEADY.read_why);
            }
            AfterMove::GameOver => self.show(STEADY.read),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use ludo_client::runtime::FileStore;
    use ludo_client::view::Screen;
    use ludo_client::{Client, Host, Intent, Mode, Network, Place, TableIntent};
    use ludo_core::{Level, Preset, Rules};

    use super::*;
    use crate::table::announcer;

    struct Seeded;

    impl Host for Seeded {
        fn random(&mut self) -> Option<[u8; 32]> {
            Some([3; 32])
        }

        fn now(&self) -> u64 {
            0
        }
    }

    /// Every view of a game between two computers.
    fn views(preset: Preset) -> Vec<TableView> {
        let folder = tempfile::tempdir().unwrap();
        let mut client =
            Client::new(FileStore::new(folder.path().into()), Seeded, Network::App(None));
        let mut screen_after = |intent| {
            client.update(ludo_client::Event::Intent(intent));
            client.view().map(|view| view.screen)
        };
        let Some(Screen::Setup(mut setup)) = screen_after(Intent::Open(Place::Setup(Mode::Couch)))
        else {
            panic!()
        };
        setup.plan.set_rules(Rules::new(preset));
        (0..2).for_each(|index| setup.plan.set_level(index, Some(Level::Medium)));
        let (mut intent, mut views) = (Intent::Start(setup.plan), Vec::new());
        while let Some(Screen::Table(view)) = screen_after(intent) {
            intent = Intent::AtTable { view: view.number, intent: TableIntent::Shown };
            views.push(*view);
        }
        views
    }

    #[test]
    fn a_screen_reader_at_its_usual_speed_keeps_up_with_the_computers() {
        const WORDS_A_MINUTE: usize = 180;
        let style = Style { fast_computers: false, reduced_motion: false };
        for preset in [Preset::Classic, Preset::Quick, Preset::Duel] {
            let (mut words, mut ms) = (0, 0);
            for view in views(preset) {
                let cast = Cast::at(&view);
                words += announcer::news(&view, &cast).join(" ").split_whitespace().count();
                ms +=
                    playlist(&view, &cast, style).frames.iter().map(|frame| frame.ms).sum::<u32>();
            }
            let rate = words * 60_000 / ms as usize;
            assert!((1..=WORDS_A_MINUTE).contains(&rate), "{preset:?} takes {rate} words a minute");
        }
    }

    #[test]
    fn every_animation_ends_on_the_engines_position_and_every_roll_can_be_read() {
        for view in [Preset::Quick, Preset::Duel].into_iter().flat_map(views) {
            for (fast_computers, reduced_motion) in [(false, false), (true, false), (true, true)] {
                let cast = Cast::new(view.rules, &view.players);
                let frames =
                    playlist(&view, &cast, Style { fast_computers, reduced_motion }).frames;
                assert_eq!(frames.last().unwrap().scene.pieces, view.pieces);

                let is_still =
                    |frame: &&Frame| !frame.scene.is_tumbling && frame.scene.hop.is_none();
                assert!(!reduced_motion || frames.iter().all(|frame| is_still(&frame)));
                if let Some(Happening::Rolled { dice, .. }) = view.log.last() {
                    assert!(frames.iter().all(|frame| frame.scene.dice == *dice));
                    let readable: u32 = frames.iter().filter(is_still).map(|frame| frame.ms).sum();
                    assert!(readable >= if fast_computers { 400 } else { 650 });
                }
            }
        }
    }
}
