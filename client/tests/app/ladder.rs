//! The ladder of rivals.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::Seat;

use crate::phone::*;

fn beaten(phone: &mut Phone) -> usize {
    let Screen::Ladder { beaten } = phone.open(Place::Ladder).view.screen else { panic!() };
    beaten
}

/// Plays until the person wins, and gives how many games they lost.
fn beat(phone: &mut Phone, rival: Rival) -> usize {
    let before = beaten(phone);
    for losses in 0..40 {
        let result = phone.send(Intent::PlayRival(rival)).finish();
        if result.game.winners().eq([Seat::Red]) {
            assert_eq!(result.rematch, rival.above().map_or(Rematch::Local, Rematch::NextRival));
            return losses;
        }
        assert_eq!((result.rematch, beaten(phone)), (Rematch::Local, before));
    }
    panic!("{rival:?} never loses");
}

#[test]
fn only_a_win_opens_the_next_rung_and_only_once() {
    let mut phone = Phone::new();
    assert_eq!(
        phone.open(Place::Ladder).send(Intent::PlayRival(Rival::Dash)).view.place,
        Place::Ladder
    );
    let mut losses = 0;
    for (rival, expected) in
        [(Rival::Pip, 1), (Rival::Pip, 1), (Rival::Dash, 2), (Rival::Bibi, 3), (Rival::Fang, 4)]
    {
        losses += beat(&mut phone, rival);
        assert_eq!(beaten(&mut Phone::launch(&phone.memory)), expected);
    }
    assert!(losses > 0);
}

#[test]
fn a_rung_has_one_game_at_a_time_and_no_seat_of_it_changes_hands() {
    let mut phone = Phone::new();
    let table = phone.open(Place::Ladder).send(Intent::PlayRival(Rival::Pip)).table().clone();
    phone.tap(TableIntent::HandOver(Seat::Red, HARD)).tap(TableIntent::LetComputersFinish);
    assert_eq!(*phone.table(), table);
    assert_eq!(phone.open(Place::Ladder).send(Intent::PlayRival(Rival::Pip)).table().id, table.id);
    assert_eq!(phone.tap(TableIntent::GiveUp).result().rematch, Rematch::Local);
    assert_eq!(phone.send(Intent::Rematch(table.id)).table().challenge, table.challenge);
    assert_eq!(beaten(&mut phone), 0);
}
