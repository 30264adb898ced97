//! What each moment at the table sounds and feels like.

use ludo_client::Settings;
use ludo_client::presentation::Cue;

use super::synthesis::{BELL, BONE, DRUM, Sound, WOOD};
use crate::platform::{sound, vibration};

/// When a tumbling die strikes the table, as a share of its time; its pitch; and how hard.
const RATTLE: [(f32, f32, f32); 9] = [
    (0.0, 2300.0, 0.45),
    (0.09, 1750.0, 0.6),
    (0.2, 2600.0, 0.4),
    (0.31, 1950.0, 0.55),
    (0.45, 2450.0, 0.35),
    (0.62, 1500.0, 1.0),
    (0.78, 1800.0, 0.6),
    (0.9, 1650.0, 0.4),
    (0.97, 1700.0, 0.22),
];

pub fn give(cue: Cue, settings: Settings) {
    if !settings.is_silent {
        sound::play(&sound_of(cue).samples);
    }
    if !settings.has_no_vibration && !pulses(cue).is_empty() {
        vibration::buzz(pulses(cue));
    }
}

fn pulses(cue: Cue) -> &'static [u32] {
    match cue {
        Cue::Roll { is_own: true, .. } => &[10, 50, 10, 50, 25],
        Cue::Hops { is_own: true, .. } => &[12],
        Cue::Roll { .. } | Cue::Hops { .. } => &[],
        Cue::Capture => &[140, 60, 60],
        Cue::Home => &[20, 70, 20, 70, 80],
        Cue::Finish => &[60, 60, 60, 60, 220],
        Cue::YourTurn => &[20, 90, 20],
    }
}

fn sound_of(cue: Cue) -> Sound {
    let mut sound = Sound::default();
    let mut chime = |notes: &[(f32, f32)], force| {
        notes.iter().for_each(|&(at, hertz)| sound.strike(at, BELL, hertz, force));
    };
    match cue {
        Cue::Roll { ms, is_six, is_own } => {
            if is_six && is_own {
                chime(&[(ms as f32, 1568.0)], 0.4);
            }
            let force = if is_own { 1.0 } else { 0.55 };
            for (share, hertz, blow) in RATTLE {
                sound.strike(share * ms as f32, BONE, hertz, blow * force);
            }
        }
        Cue::Hops { count, ms, is_own } => {
            for hop in 1..=count {
                let force = if hop == count { 1.2 } else { 0.65 } * if is_own { 1.0 } else { 0.6 };
                sound.strike(
                    (ms * hop / count) as f32,
                    WOOD,
                    520.0 + 22.0 * hop.min(8) as f32,
                    force,
                );
            }
        }
        Cue::Capture => {
            sound.strike(0.0, DRUM, 150.0, 1.3);
            sound.strike(0.0, WOOD, 760.0, 1.0);
            // The victim clatters away.
            for bounce in (0..8u8).map(f32::from) {
                sound.strike(
                    150.0 + 52.0 * bounce,
                    WOOD,
                    980.0 - 75.0 * bounce,
                    0.6 - 0.04 * bounce,
                );
            }
        }
        Cue::Home => chime(&[(0.0, 659.3), (80.0, 784.0), (160.0, 1046.5), (240.0, 1318.5)], 0.7),
        Cue::Finish => chime(
            &[
                (0.0, 523.3),
                (130.0, 659.3),
                (260.0, 784.0),
                (450.0, 1046.5),
                (450.0, 659.3),
                (450.0, 784.0),
            ],
            0.8,
        ),
        Cue::YourTurn => chime(&[(0.0, 587.3), (110.0, 880.0)], 0.45),
    }
    sound
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::sound::SAMPLE_RATE;

    const ALL: [Cue; 6] = [
        Cue::Roll { ms: 300, is_six: true, is_own: true },
        Cue::Hops { count: 4, ms: 280, is_own: true },
        Cue::Capture,
        Cue::Home,
        Cue::Finish,
        Cue::YourTurn,
    ];

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn each_moment_has_its_own_sound_and_pulses_and_no_sound_clips_or_is_cut_off() {
        for (index, cue) in ALL.into_iter().enumerate() {
            let samples = sound_of(cue).samples;
            assert!((0.05..0.9).contains(&peak(&samples)), "{cue:?}");
            assert!(peak(&samples[samples.len() - 20..]) < 0.005, "{cue:?}");
            for &other in &ALL[..index] {
                assert!(pulses(other) != pulses(cue) && sound_of(other).samples != samples);
            }
        }
    }

    #[test]
    fn a_piece_knocks_as_it_lands_and_is_silent_in_the_air() {
        let samples = sound_of(Cue::Hops { count: 3, ms: 450, is_own: true }).samples;
        let between = |from: f32, to: f32| {
            peak(
                &samples
                    [(from * SAMPLE_RATE / 1000.0) as usize..(to * SAMPLE_RATE / 1000.0) as usize],
            )
        };
        for landing in [150.0, 300.0, 450.0] {
            assert!(between(landing, landing + 5.0) > 0.1);
            assert!(between(landing - 90.0, landing - 1.0) < 0.001);
        }
    }
}
