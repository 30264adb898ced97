use ludo_core::{Board, Cell, Preset, Rules, Seat, Step};

fn step(number: i64) -> Step {
    number.try_into().unwrap()
}

#[test]
fn duel_squares_have_their_chess_names() {
    let name = |seat, number| {
        let Cell { x, y } = Board::Duel.cell(seat, step(number)).unwrap();
        format!("{}{}", char::from(b'A' + x), 11 - y)
    };
    let white = [0, 6, 8, 39, 40, 43].map(|number| name(Seat::WHITE, number));
    assert_eq!(white, ["E1", "C5", "A5", "F1", "F2", "F5"]);
    assert_eq!([0, 40, 43].map(|number| name(Seat::BLACK, number)), ["G11", "F10", "F7"]);
}

#[test]
fn every_step_touches_the_one_before() {
    for (board, seat) in
        [Board::Cross, Board::Duel].into_iter().flat_map(|b| Seat::ALL.map(|s| (b, s)))
    {
        let cells: Vec<_> = board.steps().map(|step| board.cell(seat, step).unwrap()).collect();
        for pair in cells.windows(2) {
            assert_eq!(pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y)), 1);
        }
        assert_eq!(board.cell(seat, Step::BASE), None);
    }
    assert_eq!(Board::Duel.cell(Seat::WHITE, step(44)), None);
}

#[test]
fn starts_and_stars_are_the_safe_squares_for_every_seat() {
    let rules = Rules::new(Preset::Classic);
    for seat in Seat::ALL {
        let safe = Board::Cross.steps().filter(|&step| rules.is_safe(step));
        let mut squares: Vec<_> =
            safe.map(|s| Board::Cross.square(seat, s).unwrap().get()).collect();
        squares.sort_unstable();
        assert_eq!(squares, [0, 8, 13, 21, 26, 34, 39, 47]);
    }
}
