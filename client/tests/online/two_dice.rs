//! The games with two dice, in a room.

use ludo_api::{NewRoom, RoomMode};
use ludo_client::*;
use ludo_core::engine::{Preset, Rules, Switch};
use ludo_test_server::TestServer;

use crate::phone::*;

#[tokio::test]
async fn one_tap_plays_both_dice_as_two_requests_and_the_game_is_checked() {
    let server = TestServer::open().await;
    let rules = Rules::new(Preset::Nigerian).with(Switch::TwoColours, true).unwrap();
    let rules = rules.with(Switch::HeadStart, true).unwrap().with_pieces(2).ok();
    let (mut phones, _) =
        lobby_of_two_with(&server, NewRoom { rules, ..NewRoom::new(RoomMode::Private) }).await;
    start_game(&mut phones).await;
    let ana = &mut phones[0];
    ana.rest().await.tap();
    let table = ana.rest().await.table().clone();
    assert_eq!((table.log.len(), table.fresh), (2, 2), "both dice fall at once");

    let both = table.turn.unwrap().both_dice.pop().unwrap();
    assert_ne!(both.play.owner, table.log[0].seat(), "it is of the second colour");
    ana.view = ana.client.handle(Intent::AtTable { view: table.number, intent: both.intent() });
    let table = ana.rest().await.rest().await.table();
    assert_eq!(
        (table.log.len(), table.pieces[both.play.owner][both.play.piece.index()]),
        (4, both.square())
    );

    play(&mut phones, 2000).await;
    for phone in &mut phones {
        assert_eq!(phone.finding().await, Finding::Checked);
    }
}
