//! A tournament's win rates, with their intervals.

use std::{array, fmt, ops};

use ludo_core::engine::{Family, Level, Rules, Seat};
use serde::Serialize;

const MOST_PLAYERS: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Wins {
    pub by_player: [u64; MOST_PLAYERS],
    pub by_seat: [u64; MOST_PLAYERS],
}

impl ops::Add for Wins {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            by_player: array::from_fn(|i| self.by_player[i] + other.by_player[i]),
            by_seat: array::from_fn(|i| self.by_seat[i] + other.by_seat[i]),
        }
    }
}

#[derive(Serialize)]
pub struct Standings {
    rules: Rules,
    seed: u64,
    games: u64,
    players: Vec<PlayerRow>,
    seats: Vec<SeatRow>,
}

#[derive(Serialize)]
struct PlayerRow {
    level: Level,
    #[serde(flatten)]
    share: Share,
}

#[derive(Serialize)]
struct SeatRow {
    seat: Seat,
    #[serde(flatten)]
    share: Share,
}

#[derive(Serialize)]
pub struct Share {
    wins: u64,
    rate: f64,
    low: f64,
    high: f64,
}

impl Share {
    /// With Wilson's 95% interval, which stays honest near 0% and 100%.
    pub fn new(wins: u64, games: u64) -> Self {
        const Z: f64 = 1.959_964;
        let (n, rate) = (games as f64, wins as f64 / games as f64);
        let scale = 1.0 + Z * Z / n;
        let centre = (rate + Z * Z / (2.0 * n)) / scale;
        let reach = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt() / scale;
        Self { wins, rate, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }
}

impl Standings {
    pub fn new(
        rules: Rules,
        seed: u64,
        games: u64,
        levels: &[Level],
        seats: &[Seat],
        wins: Wins,
    ) -> Self {
        let player_row = |(&level, wins)| PlayerRow { level, share: Share::new(wins, games) };
        let seat_row =
            |&seat: &Seat| SeatRow { seat, share: Share::new(wins.by_seat[seat.index()], games) };
        Self {
            rules,
            seed,
            games,
            players: levels.iter().zip(wins.by_player).map(player_row).collect(),
            seats: seats.iter().map(seat_row).collect(),
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rate, low, high] = [self.rate, self.low, self.high].map(|share| share * 100.0);
        write!(f, "{:>10} {rate:>7.2}%   {low:.2}% to {high:.2}%", self.wins)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = serde_json::to_string(&self.rules).map_err(|_| fmt::Error)?;
        writeln!(f, "rules {rules}, games {}, seed {}, seats rotated", self.games, self.seed)?;
        let heading = |first| format!("\n{first:<8} {:>10} {:>8}   95% interval", "wins", "rate");

        writeln!(f, "{}", heading("player"))?;
        for (number, row) in (1..).zip(&self.players) {
            writeln!(f, "{number} {:<6} {}", row.level, row.share)?;
        }
        writeln!(f, "{}", heading("seat"))?;
        let colours: &[&str] = match self.rules.family() {
            Family::Duel => &["white", "", "black"],
            _ => &["red", "green", "yellow", "blue", "purple", "orange"],
        };
        for row in &self.seats {
            writeln!(f, "{:<8} {}", colours[row.seat.index()], row.share)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Share;

    #[test]
    fn the_interval_is_wilsons() {
        let Share { low, high, .. } = Share::new(50, 100);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.4038 0.5962");
        let Share { low, high, .. } = Share::new(0, 10);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.0000 0.2775");
    }
}
