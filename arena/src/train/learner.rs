//! The net in floating point, and Adam. Every sum has a fixed order and no fused multiply, so
//! the result does not depend on the processor.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use ludo_core::engine::NetKind;
use ludo_core::engine::Seat;
use ludo_core::lab::{
    CEILING, HEAD, HEAD_LIMIT, Net, ONE, Outlook, PerSeat, WIDTH, inputs, rows, weights,
};
use rand::{Rng, RngExt};

use super::course;
use super::self_play::Lesson;

const BATCH: usize = 256;
/// How much the score for places counts beside the one for winning.
const PLACES: f32 = 0.25;
const WEIGHT_DECAY: f32 = 0.01;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

const ZEROS: Row = Row([0.0; WIDTH]);

pub struct Learner {
    kind: NetKind,
    weights: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
}

impl Learner {
    pub fn new(kind: NetKind, chance: &mut impl Rng) -> Self {
        let count = rows(kind);
        let mut row = |spread: f32| Row(array::from_fn(|_| chance.random_range(-spread..spread)));
        let weights = match course::teacher(kind) {
            Some(teacher) => weights_from(teacher, count),
            None => (1..=count).map(|number| row(if number < count { 0.1 } else { 0.3 })).collect(),
        };
        // Squares that start high make the first steps small.
        Self { kind, weights, means: vec![ZEROS; count], squares: vec![Row([1.0; WIDTH]); count] }
    }

    /// Learns each lesson once. Returns the mean squared error of its chances.
    pub fn learn(&mut self, lessons: &[Lesson], rate: f32) -> f32 {
        dispatch!(Level::new(), simd => self.learn_with(simd, lessons, rate))
    }

    #[inline(always)]
    fn learn_with(&mut self, simd: impl Simd, lessons: &[Lesson], rate: f32) -> f32 {
        let (mut slopes, mut error) = (vec![ZEROS; rows(self.kind)], 0.0);
        for batch in lessons.chunks(BATCH) {
            for lesson in batch {
                error += self.add_slopes(simd, lesson, &mut slopes);
            }
            self.step(&mut slopes, rate);
        }
        error / lessons.len().max(1) as f32
    }

    #[inline(always)]
    fn add_slopes(
        &self,
        simd: impl Simd,
        Lesson { position, target }: &Lesson,
        slopes: &mut [Row],
    ) -> f32 {
        let layout = self.kind.layout();
        let (active, first_head, last_row) =
            (inputs(&layout, position), layout.inputs, rows(self.kind) - 1);
        let seats =
            position.seats().iter().filter(|&seat| position.place(seat).is_none()).map(Seat::index);
        let (last, _) = self.weights[last_row].0.as_chunks::<HEAD>();
        let mut firsts: PerSeat<Row> = [ZEROS; _];
        let mut heads: PerSeat<[f32; HEAD]> = Default::default();
        let mut scores: PerSeat<[f32; 2]> = Default::default();
        for seat in seats.clone() {
            let mut first = ZEROS;
            for &input in active[seat].as_slice() {
                first.add(1.0, &self.weights[usize::from(input)]);
            }
            first.0.iter_mut().for_each(|unit| *unit = unit.clamp(0.0, CEILING));
            for unit in 0..HEAD {
                let head =
                    (first.dot(simd, &self.weights[first_head + unit]) + last[0][unit]).max(0.0);
                heads[seat][unit] = head;
                scores[seat][0] += head * last[1][unit];
                scores[seat][1] += head * last[2][unit];
            }
            firsts[seat] = first;
        }

        let miss = Outlook::from_scores(position, &scores).plus(-1.0, *target);
        let has_places = !position.rules().has_teams();
        for seat in seats.clone() {
            let win = miss.win[seat];
            let place = if has_places { PLACES * miss.beaten[seat] } else { 0.0 };
            let mut back = ZEROS;
            for unit in (0..HEAD).filter(|&unit| heads[seat][unit] > 0.0) {
                let slope = win * last[1][unit] + place * last[2][unit];
                slopes[last_row].0[unit] += slope;
                slopes[last_row].0[HEAD + unit] += win * heads[seat][unit];
                slopes[last_row].0[2 * HEAD + unit] += place * heads[seat][unit];
                slopes[first_head + unit].add(slope, &firsts[seat]);
                back.add(slope, &self.weights[first_head + unit]);
            }
            for (slope, &unit) in back.0.iter_mut().zip(&firsts[seat].0) {
                *slope = if (unit > 0.0) & (unit < CEILING) { *slope } else { 0.0 };
            }
            for &input in active[seat].as_slice() {
                slopes[usize::from(input)].add(1.0, &back);
            }
        }
        seats.map(|seat| miss.win[seat] * miss.win[seat]).sum()
    }

    #[inline(always)]
    fn step(&mut self, slopes: &mut [Row], rate: f32) {
        let head_rows = self.kind.layout().inputs..rows(self.kind) - 1;
        for (row, slopes) in slopes.iter_mut().enumerate() {
            let limit = if head_rows.contains(&row) { HEAD_LIMIT } else { 2.0 * CEILING };
            let weights = &mut self.weights[row].0;
            let (means, squares) = (&mut self.means[row].0, &mut self.squares[row].0);
            for unit in 0..WIDTH {
                // The offset keeps an unused weight out of the subnormal numbers, which are slow.
                let slope = std::mem::take(&mut slopes.0[unit]) + 1e-15;
                means[unit] += 0.1 * (slope - means[unit]);
                squares[unit] += 0.002 * (slope * slope - squares[unit]);
                let change = means[unit] / (squares[unit].sqrt() + 1e-5);
                let weight = weights[unit] - rate * (change + WEIGHT_DECAY * weights[unit]);
                weights[unit] = weight.clamp(-limit, limit);
            }
        }
    }

    /// The file of weights.
    pub fn rounded(&self) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(|row| row.0);
        weights.flat_map(|weight| ((weight * ONE).round() as i16).to_le_bytes()).collect()
    }

    pub fn net(&self) -> Net {
        Net::new(self.kind, &self.rounded()).expect("a learner has a net's rows")
    }

    /// All that is needed to go on exactly as if there had been no stop.
    pub fn state(&self) -> impl Iterator<Item = u8> {
        let rows = self.weights.iter().chain(&self.means).chain(&self.squares);
        rows.flat_map(|row| row.0).flat_map(f32::to_le_bytes)
    }

    pub fn from_state(kind: NetKind, bytes: &[u8]) -> Option<Self> {
        let count = rows(kind);
        let numbers: Vec<_> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let rows: Vec<_> = numbers.as_chunks().0.iter().copied().map(Row).collect();
        let part = |index: usize| rows[index * count..][..count].to_vec();
        let is_whole = bytes.len() == 3 * count * WIDTH * 4;
        is_whole.then(|| Self { kind, weights: part(0), means: part(1), squares: part(2) })
    }
}

/// A built-in net's weights, with zeros for the inputs that it lacks.
fn weights_from(teacher: NetKind, row_count: usize) -> Vec<Row> {
    let weight = |&bytes: &[u8; 2]| f32::from(i16::from_le_bytes(bytes)) / ONE;
    let numbers: Vec<f32> = weights(teacher).as_chunks().0.iter().map(weight).collect();
    let mut known: Vec<Row> = numbers.as_chunks().0.iter().copied().map(Row).collect();
    let end = teacher.layout().inputs;
    known.splice(end..end, vec![ZEROS; row_count - rows(teacher)]);
    known
}

impl Row {
    #[inline(always)]
    fn add(&mut self, times: f32, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] += times * other.0[unit];
        }
    }

    #[inline(always)]
    fn dot(&self, simd: impl Simd, other: &Self) -> f32 {
        let mut lanes = f32x16::splat(simd, 0.0);
        for (ours, theirs) in self.0.as_chunks().0.iter().zip(other.0.as_chunks().0) {
            lanes += f32x16::load_array_ref(simd, ours) * f32x16::load_array_ref(simd, theirs);
        }
        lanes.reduce_sum()
    }
}
