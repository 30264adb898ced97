//! The vectors come from OpenSSL:
//! `printf ',,,:0:0' | openssl dgst -sha256 -mac HMAC -macopt hexkey:000102…1f`.

use ludo_core::engine::{BySeat, Dice, Salt, Salts, Seat, Secret};

fn secret() -> Secret {
    Secret::new(std::array::from_fn(|i| i as u8))
}

fn first_dozen(salts: Salts) -> [[u8; 12]; 4] {
    let dice = Dice::new(secret(), salts);
    let seats = [Seat::Red, Seat::Green, Seat::Yellow, Seat::Blue];
    seats.map(|seat| std::array::from_fn(|n| dice.die(seat, n as u32).get()))
}

#[test]
fn the_commitment_is_the_sha256_of_the_bytes() {
    let openssl = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd";
    assert_eq!(secret().commitment().to_string(), openssl);
}

#[test]
fn dice_without_salts_match_openssl() {
    let openssl = [
        [1, 3, 3, 1, 6, 5, 2, 1, 6, 1, 6, 2],
        [5, 6, 3, 3, 2, 1, 6, 5, 3, 2, 1, 1],
        [6, 4, 5, 6, 5, 5, 5, 2, 3, 3, 5, 2],
        [5, 3, 4, 5, 2, 3, 2, 1, 3, 5, 6, 4],
    ];
    assert_eq!(first_dozen(Salts::default()), openssl);
}

#[test]
fn salted_dice_match_openssl() {
    let salts = ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "", "0123456789abcdef0123456789abcdef", ""];
    let openssl = [
        [6, 4, 5, 6, 4, 2, 1, 1, 2, 4, 2, 2],
        [1, 1, 6, 5, 3, 5, 3, 6, 5, 3, 2, 3],
        [3, 5, 4, 5, 2, 5, 3, 2, 3, 3, 3, 5],
        [1, 5, 4, 3, 1, 6, 3, 3, 5, 5, 2, 4],
    ];
    assert_eq!(first_dozen(BySeat::from(salts.map(|salt| salt.parse().unwrap()))), openssl);
}

#[test]
fn a_first_byte_of_252_or_more_is_passed_over() {
    let dice = Dice::new(secret(), Salts::default());
    for (n, openssl) in [(15, 1), (37, 6), (106, 3)] {
        assert_eq!(dice.die(Seat::Red, n).get(), openssl);
    }
}

fn chi_square(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn faces_and_pairs_of_faces_pass_a_chi_square_test() {
    let dice = Dice::new(secret(), Salts::default());
    let face = |seat, n| usize::from(dice.die(seat, n).get() - 1);
    let (mut faces, mut in_a_row, mut across_seats) = ([0; 6], [0; 36], [0; 36]);
    for n in 0..200_000 {
        let (first, second) = (face(Seat::Red, 2 * n), face(Seat::Red, 2 * n + 1));
        let rival = face(Seat::Green, 2 * n);
        [first, second, rival].iter().for_each(|&face| faces[face] += 1);
        in_a_row[first * 6 + second] += 1;
        across_seats[first * 6 + rival] += 1;
    }
    // The 99th percentiles for 5 and 35 degrees of freedom. Taking `byte % 6` of every byte
    // would score about 73 on the first.
    assert!(chi_square(&faces) < 15.09, "{faces:?}");
    assert!(chi_square(&in_a_row) < 57.34, "{in_a_row:?}");
    assert!(chi_square(&across_seats) < 57.34, "{across_seats:?}");
}

#[test]
fn a_salt_is_empty_or_32_lower_case_digits() {
    assert!("".parse::<Salt>().unwrap().is_empty());
    for bad in ["A".repeat(32), "a".repeat(31), "a".repeat(34), "g".repeat(32), "é".repeat(16)] {
        let error = bad.parse::<Salt>().unwrap_err();
        assert_eq!(error.to_string(), "a salt is 32 lower-case hex digits");
    }
}

#[test]
fn debug_output_hides_the_secret() {
    let shown = format!("{:?}", Dice::new(Secret::new([171; 32]), Salts::default()));
    assert!(!shown.contains("171") && !shown.contains("abab"), "{shown}");
}
