//! Makes sounds from struck things, so that there are no sound files to download.

use std::f32::consts::TAU;

use crate::platform::sound::SAMPLE_RATE;

/// How something rings when it is struck.
#[derive(Clone, Copy)]
pub struct Material {
    /// Each mode's pitch as a multiple of the lowest, its strength, and the milliseconds in which it
    /// fades to a third.
    modes: &'static [(f32, f32, f32)],
    /// The noise of the blow itself: its strength, and its milliseconds.
    click: (f32, f32),
}

pub const WOOD: Material = Material {
    modes: &[(1.0, 1.0, 11.0), (1.58, 0.6, 7.0), (2.71, 0.45, 4.5), (4.2, 0.25, 2.5)],
    click: (0.8, 2.0),
};
pub const BONE: Material = Material {
    modes: &[(1.0, 0.7, 4.5), (1.47, 0.6, 3.5), (2.19, 0.5, 2.5), (0.23, 0.5, 9.0)],
    click: (1.3, 2.5),
};
pub const DRUM: Material =
    Material { modes: &[(1.0, 1.0, 70.0), (1.6, 0.6, 45.0), (2.3, 0.4, 25.0)], click: (1.1, 16.0) };
pub const BELL: Material = Material {
    modes: &[(1.0, 1.0, 150.0), (2.0, 0.3, 90.0), (3.9, 0.12, 35.0)],
    click: (0.1, 1.5),
};

const VOLUME: f32 = 0.16;
/// After this many of its fading times, a mode cannot be heard.
const FADED: f32 = 5.0;

#[derive(Default)]
pub struct Sound {
    pub samples: Vec<f32>,
    noise: u32,
}

impl Sound {
    pub fn strike(&mut self, at_ms: f32, material: Material, hertz: f32, force: f32) {
        let per_ms = SAMPLE_RATE / 1000.0;
        let start = (at_ms * per_ms) as usize;
        for &(multiple, strength, ms) in material.modes {
            // Two past samples give the next of a fading sine, with no `sin` or `exp` for each.
            let (angle, fade) =
                (TAU * hertz * multiple / SAMPLE_RATE, (-1.0 / (ms * per_ms)).exp());
            let (a, b) = (2.0 * fade * angle.cos(), fade * fade);
            let (mut last, mut now) = (0.0, VOLUME * force * strength * angle.sin());
            for sample in self.span(start, FADED * ms * per_ms) {
                *sample += last;
                (last, now) = (now, a * now - b * last);
            }
        }
        let (strength, ms) = material.click;
        let (mut level, fade) = (VOLUME * force * strength, (-1.0 / (ms * per_ms)).exp());
        let mut noise = self.noise;
        for sample in self.span(start, FADED * ms * per_ms) {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *sample += level * noise.cast_signed() as f32 / i32::MAX as f32;
            level *= fade;
        }
        self.noise = noise;
    }

    fn span(&mut self, start: usize, length: f32) -> &mut [f32] {
        let end = start + length as usize;
        self.samples.resize(end.max(self.samples.len()), 0.0);
        &mut self.samples[start..end]
    }
}
