//! The net, in 16-bit integers, so that every machine gets the same answer.
//!
//! Each seat's inputs pass through the same two layers, and give that seat two scores: for
//! winning, and for finishing ahead of a rival.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16};

use super::inputs::inputs;
use super::kind::NetKind;
use super::layout::Layout;
use super::outlook::{Outlook, PerSeat, Scores};
use super::search::Judge;
use crate::engine::Position;

/// Units in the first layer.
pub const WIDTH: usize = 160;
/// Units in the second.
pub const HEAD: usize = 16;
/// What stands for a weight of 1.
pub const ONE: f32 = 2048.0;
/// Where a unit of the first layer saturates.
pub const CEILING: f32 = 4.0;
/// The second layer's largest weight, at which its sums still fit 32 bits.
pub const HEAD_LIMIT: f32 = 0.75;

const TOP: i16 = (CEILING * ONE) as i16;
const LANES: usize = 32;

/// A net is a table of rows: one for each input, one for each unit of the second layer, and a
/// last that holds that layer's biases and then its weights for each of the two scores.
pub const fn rows(kind: NetKind) -> usize {
    kind.layout().inputs + HEAD + 1
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([i16; N]);

#[derive(Clone)]
pub struct Net {
    layout: Layout,
    first: Vec<Row<WIDTH>>,
    /// For each pair of first-layer units, their weights side by side for each of the head's:
    /// the shape that one multiply-and-add instruction takes.
    second: [Row<{ 2 * HEAD }>; WIDTH / 2],
    biases: [f32; HEAD],
    outputs: [[f32; HEAD]; 2],
    level: Level,
}

impl Net {
    /// From a file of weights: its rows, as little-endian 16-bit numbers. None for the wrong length.
    pub fn new(kind: NetKind, bytes: &[u8]) -> Option<Self> {
        if bytes.len() != rows(kind) * WIDTH * 2 {
            return None;
        }
        let layout = kind.layout();
        let (weights, _) = bytes.as_chunks();
        let weight = |row: usize, unit: usize| i16::from_le_bytes(weights[row * WIDTH + unit]);
        let last = |part: usize| {
            array::from_fn(|unit| f32::from(weight(rows(kind) - 1, part * HEAD + unit)) / ONE)
        };
        Some(Self {
            layout,
            first: (0..layout.inputs)
                .map(|row| Row(array::from_fn(|unit| weight(row, unit))))
                .collect(),
            second: array::from_fn(|pair| {
                Row(array::from_fn(|lane| weight(layout.inputs + lane / 2, 2 * pair + lane % 2)))
            }),
            biases: last(0),
            outputs: [last(1), last(2)],
            level: Level::new(),
        })
    }

    /// Each seat's scores, with the widest vector instructions that the processor has.
    pub fn scores(&self, position: &Position) -> PerSeat<Scores> {
        dispatch!(self.level, simd => self.scores_with(simd, position))
    }

    #[inline(always)]
    fn scores_with<S: Simd>(&self, simd: S, position: &Position) -> PerSeat<Scores> {
        let (active, mut scores) = (inputs(&self.layout, position), PerSeat::default());
        for seat in position.in_play().iter() {
            let mut sums = [i16x32::splat(simd, 0); WIDTH / LANES];
            for &input in active[seat.index()].as_slice() {
                let (row, _) = self.first[usize::from(input)].0.as_chunks::<LANES>();
                for (sum, lanes) in sums.iter_mut().zip(row) {
                    *sum += i16x32::load_array_ref(simd, lanes);
                }
            }
            let mut pairs = [0; WIDTH / 2];
            for (sum, pairs) in sums.into_iter().zip(pairs.as_chunks_mut().0) {
                sum.max(0).min(TOP).bitcast::<i32x16<S>>().store_array(pairs);
            }
            // Four sums, so that each multiply-and-add need not wait for the one before.
            let mut heads = [i32x16::splat(simd, 0); 4];
            for (pairs, weights) in
                pairs.as_chunks::<4>().0.iter().zip(self.second.as_chunks::<4>().0)
            {
                for ((head, &pair), weights) in heads.iter_mut().zip(pairs).zip(weights) {
                    let units: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                    *head += units.pairwise_dot_product(i16x32::load_array_ref(simd, &weights.0));
                }
            }
            scores[seat.index()] =
                self.read_out(simd, (heads[0] + heads[1]) + (heads[2] + heads[3]));
        }
        scores
    }

    /// The same scores from a product with every input, one weight at a time. It is what the
    /// tests and the benchmark hold [`scores`](Self::scores) against.
    pub fn plain_scores(&self, position: &Position) -> PerSeat<Scores> {
        let (active, mut scores) = (inputs(&self.layout, position), PerSeat::default());
        for seat in position.in_play().iter() {
            let mut dense = vec![0; self.layout.inputs];
            active[seat.index()]
                .as_slice()
                .iter()
                .for_each(|&input| dense[usize::from(input)] += 1);
            let mut sums = [0_i32; WIDTH];
            for (count, row) in dense.into_iter().zip(&self.first) {
                sums.iter_mut().zip(row.0).for_each(|(sum, w)| *sum += count * i32::from(w));
            }
            let head = array::from_fn::<f32, HEAD, _>(|unit| {
                let weight = |at: usize| i32::from(self.second[at / 2].0[2 * unit + at % 2]);
                let sum: i32 =
                    (0..WIDTH).map(|at| sums[at].clamp(0, TOP.into()) * weight(at)).sum();
                (sum as f32 / (ONE * ONE) + self.biases[unit]).max(0.0)
            });
            scores[seat.index()] =
                self.outputs.map(|weights| head.iter().zip(weights).map(|(h, w)| h * w).sum());
        }
        scores
    }

    /// A sum over 16 lanes has the same order, and so the same bits, on every processor.
    #[inline(always)]
    fn read_out<S: Simd>(&self, simd: S, head: i32x16<S>) -> Scores {
        let head = head.to_float::<f32x16<S>>() * (1.0 / (ONE * ONE));
        let head = (head + f32x16::load_array(simd, self.biases)).max(0.0);
        let [win, place] = self.outputs;
        [
            (head * f32x16::load_array(simd, win)).reduce_sum(),
            (head * f32x16::load_array(simd, place)).reduce_sum(),
        ]
    }
}

impl Judge for Net {
    fn outlook(&self, position: &Position) -> Outlook {
        Outlook::from_scores(position, &self.scores(position))
    }
}
