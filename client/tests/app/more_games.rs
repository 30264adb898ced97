//! Five and six players, Parchís, the German game and two dice, through saves, scores and exports.

use ludo_client::*;
use ludo_core::engine::{Level, Preset};

use crate::phone::*;

#[test]
fn each_new_game_survives_a_restart_is_scored_and_moves_to_a_new_phone() {
    let mut old = Phone::new();
    for (preset, count) in [
        (Preset::Quick, 5),
        (Preset::Quick, 6),
        (Preset::Parchis, 2),
        (Preset::German, 3),
        (Preset::American, 4),
        (Preset::ParchisTwoDice, 3),
        (Preset::Nigerian, 2),
    ] {
        let mut players = vec![("", Some(Level::Medium)); count];
        players[0] = ("Ana", None);
        old.start(preset, &players);
        for _ in 0..60 {
            old.step();
        }
        let (id, pieces) = (old.table().id, old.table().pieces.clone());

        old = Phone::launch(&old.memory);
        assert_eq!(old.open(Place::Game(id)).table().pieces, pieces);
        assert_eq!(old.finish().game.places.unwrap().present().count(), count);
        assert_eq!(old.home().again.unwrap().players().present().count(), count);
    }
    let file = old.export();
    let mut new = Phone::new();
    new.send(Intent::Import(file));
    assert_eq!(new.scores().past.len(), 7);
    assert_eq!(new.scores(), old.scores());
}
