//! What fair dice do, to set beside what a game's dice did.

const SIX: f64 = 1.0 / 6.0;

/// The counts that one face stays within in `rolls` fair rolls, so that among `bars` such counts
/// the chance of any being outside is at most 1 in 100. Each tail gets an equal part of that.
pub fn usual_range(rolls: u32, bars: usize) -> (u32, u32) {
    let tail = 0.01 / bars as f64 / 2.0;
    // In logarithms, as (5/6)ⁿ vanishes in a long game.
    let mut log_chance = f64::from(rolls) * (1.0 - SIX).ln();
    let (mut below, mut low) = (0.0, 0);
    for count in 0..rolls {
        if below <= tail {
            low = count;
        }
        below += log_chance.exp();
        if 1.0 - below <= tail {
            return (low, count);
        }
        log_chance += (f64::from(rolls - count) / f64::from(count + 1) / 5.0).ln();
    }
    (low, rolls)
}

/// The chance that, of players with these numbers of rolls, one has `wait` in a row with no six.
pub fn chance_of_wait(wait: u32, rolls: impl Iterator<Item = u32>) -> f64 {
    let wait = wait as usize;
    let run = (1.0 - SIX).powf(wait as f64);
    let never = |rolls: u32| {
        // A first such run that ends on roll n follows a six, with none before that six.
        let mut never = vec![1.0; wait];
        never.push(1.0 - run);
        for n in wait + 1..=rolls as usize {
            never.push(never[n - 1] - SIX * run * never[n - wait - 1]);
        }
        never[rolls as usize]
    };
    1.0 - rolls.map(never).product::<f64>()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// The share of 10,000 games, of four players with 120 rolls each, where `test` holds for one.
    fn share_of_fair_games(test: impl Fn(&[usize]) -> bool) -> f64 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut player = || test(&[(); 120].map(|()| rng.random_range(0..6)));
        (0..10_000).filter(|_| (0..4).any(|_| player())).count() as f64 / 10_000.0
    }

    #[test]
    fn about_one_fair_game_in_a_hundred_has_a_bar_outside_the_range() {
        let (low, high) = usual_range(120, 24);
        let share = share_of_fair_games(|rolls| {
            let count = |face| rolls.iter().filter(|&&roll| roll == face).count() as u32;
            (0..6).any(|face| !(low..=high).contains(&count(face)))
        });
        assert!((0.003..=0.01).contains(&share), "{share} outside {low} to {high}");
    }

    #[test]
    fn the_range_holds_for_no_rolls_and_for_very_many() {
        assert_eq!(usual_range(0, 12), (0, 0));
        assert_eq!(usual_range(1, 12), (0, 1));
        let (low, high) = usual_range(60_000, 24);
        assert!((9650..9700).contains(&low) && (10_300..10_350).contains(&high), "{low} {high}");
    }

    #[test]
    fn the_chance_of_a_wait_matches_fair_dice() {
        let share =
            share_of_fair_games(|rolls| rolls.split(|&r| r == 5).any(|run| run.len() >= 25));
        assert!((chance_of_wait(25, [120; 4].into_iter()) - share).abs() < 0.015, "{share}");
        assert!((chance_of_wait(2, [2, 1].into_iter()) - 25.0 / 36.0).abs() < 1e-12);
    }
}
