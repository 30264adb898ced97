//! What has happened, in so few words that a voice keeps up with the game.

use crate::view::Happening;
use ludo_core::engine::{AfterMove, AfterRoll, Landing, Move, Step};

use super::cast::Cast;

/// Turns happenings into sentences. At the faster speeds it holds the rivals' turns back, and tells
/// them as one summary.
#[derive(Default)]
pub struct News {
    held: Vec<Happening>,
}

impl News {
    pub fn tell(&mut self, happening: &Happening, cast: &Cast, summarises: bool) -> Vec<String> {
        let seat = happening.seat();
        if !summarises || cast.here.contains(seat) {
            return [self.summary(cast), in_full(happening, cast)].concat();
        }
        // Someone who only watches is told each round.
        let is_new_round = self.held.last().is_some_and(|last| last.seat() != seat)
            && self.held.iter().any(|held| held.seat() == seat);
        let lines = if is_new_round { self.summary(cast) } else { Vec::new() };
        self.held.push(happening.clone());
        lines
    }

    /// All that was held back: for each rival what mattered, or else how far they moved in all.
    pub fn summary(&mut self, cast: &Cast) -> Vec<String> {
        let mut lines = Vec::new();
        for turn in std::mem::take(&mut self.held).chunk_by(|a, b| a.seat() == b.seat()) {
            let (name, told) = (cast.name(turn[0].seat()), lines.len());
            let mut squares = 0;
            for happening in turn {
                match happening {
                    Happening::Rolled { sent_back: None, .. } => {}
                    Happening::Moved { play, .. } if is_plain(*play) => squares += play.squares(),
                    _ => lines.extend(in_full(happening, cast)),
                }
            }
            // Someone who has rolled and is still choosing has not stayed.
            let is_choosing = matches!(
                turn.last(),
                Some(Happening::Rolled { then: AfterRoll::Move | AfterRoll::ThrowGoesOn, .. })
            );
            if lines.len() == told && (squares > 0 || !is_choosing) {
                lines.push(t!("said-total", name = name, squares = squares));
            }
        }
        lines
    }
}

pub(super) fn is_plain(play: Move) -> bool {
    !play.is_capture() && play.landing != Landing::Home && play.from != Step::BASE
}

fn in_full(happening: &Happening, cast: &Cast) -> Vec<String> {
    let is_here = cast.here.contains(happening.seat());
    match happening {
        _ if happening.is_half_a_throw() => Vec::new(),
        Happening::Rolled { sent_back, .. } if is_here || sent_back.is_some() => {
            vec![cast.tell(happening)]
        }
        // The move's own line follows.
        Happening::Rolled { then: AfterRoll::Move | AfterRoll::ThrowGoesOn, .. } => Vec::new(),
        Happening::Rolled { .. } => vec![cast.tell_briefly(happening)],
        &Happening::Moved { seat, play, then, ref left, .. } => {
            let mut lines = vec![cast.say_move(seat, play)];
            for (victim, piece) in play
                .captures()
                .filter(|&(victim, _)| cast.here.contains(cast.rules.player_of(victim)))
            {
                lines.push(t!(
                    "said-lost",
                    name = cast.name(victim),
                    piece = cast.number(victim, piece)
                ));
            }
            // A bonus that can be played is told with its own move.
            if !matches!(then, AfterMove::Bonus(_)) {
                let more = if is_here {
                    Some(cast.after_move(happening))
                } else {
                    cast.bonus(play, then, left)
                };
                lines.extend(more.filter(|line| !line.is_empty()));
            }
            if matches!(then, AfterMove::Placed(_)) {
                lines.push(cast.tell(happening));
            }
            lines
        }
        Happening::Skipped(_) | Happening::Drawn(_) => vec![cast.tell(happening)],
    }
}

#[cfg(test)]
mod tests {
    use crate::Speed;
    use ludo_core::engine::{Preset, Seat};

    use super::*;
    use crate::presentation::script::{Style, playlist};
    use crate::presentation::test_games::views;

    #[test]
    fn at_the_relaxed_speed_a_screen_reader_keeps_up_with_the_computers() {
        const WORDS_A_MINUTE: usize = 180;
        let style = Style { speed: Speed::Relaxed, reduced_motion: false };
        for preset in [Preset::Classic, Preset::Quick, Preset::Duel] {
            let (mut news, mut words, mut ms) = (News::default(), 0, 0);
            for view in views(preset) {
                let cast = Cast::at(&view);
                for happening in &view.log[view.log.len() - view.fresh..] {
                    words +=
                        news.tell(happening, &cast, false).join(" ").split_whitespace().count();
                }
                ms +=
                    playlist(&view, &cast, style).frames.iter().map(|frame| frame.ms).sum::<u32>();
            }
            let rate = words * 60_000 / ms as usize;
            assert!((1..=WORDS_A_MINUTE).contains(&rate), "{preset:?} takes {rate} words a minute");
        }
    }

    #[test]
    fn a_summary_between_a_roll_and_its_move_does_not_say_stayed() {
        let cast = Cast::at(&views(Preset::Quick)[0]);
        let summary = |then| {
            let due =
                crate::view::Due { dice: vec![ludo_core::engine::Die::SIX], ..Default::default() };
            let mut news = News::default();
            news.tell(
                &Happening::Rolled {
                    seat: Seat::Green,
                    owner: Seat::Green,
                    due,
                    then,
                    sent_back: None,
                },
                &cast,
                true,
            );
            news.summary(&cast).concat()
        };
        assert_eq!(summary(AfterRoll::Move), "");
        assert!(
            summary(AfterRoll::Pass(ludo_core::engine::Unplayable::Blocked)).ends_with("stayed")
        );
    }

    #[test]
    fn a_summary_is_shorter_and_loses_no_capture_and_no_piece_home() {
        let views = views(Preset::Classic);
        let cast = Cast::at(&views[0]);
        let [full, short] = [false, true].map(|summarises| {
            let (mut news, mut lines) = (News::default(), Vec::new());
            for view in &views {
                for happening in &view.log[view.log.len() - view.fresh..] {
                    lines.extend(news.tell(happening, &cast, summarises));
                }
            }
            [lines, news.summary(&cast)].concat()
        });
        let what_matters = |lines: &[String]| {
            let matters = |line: &&String| {
                ["captured", "came home", "finishes"].iter().any(|word| line.contains(word))
            };
            lines.iter().filter(matters).cloned().collect::<Vec<_>>()
        };
        assert!(what_matters(&full).len() > 12);
        assert_eq!(what_matters(&short), what_matters(&full));
        assert!(short.concat().len() < full.concat().len() * 3 / 4);
    }
}
