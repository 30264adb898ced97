use ludo_client::TableIntent::*;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{AfterRoll, Landing, Level, Preset, Rules, Seat, Unplayable};
use serde_json::{Value, json};

use crate::phone::*;

const BASE: [i8; 4] = [-1; 4];

fn classic() -> Value {
    json!({"preset": "classic"})
}

#[test]
fn every_preset_is_played_to_its_result_by_people_and_computers() {
    for &preset in Preset::ALL {
        for &count in preset.player_counts() {
            let players = [
                ("Ana", PERSON),
                ("", EASY),
                ("", PERSON),
                ("", Some(Level::Hard)),
                ("", EASY),
                ("Rui", PERSON),
            ];
            let result = Phone::new().start(preset, &players[..count]).finish();
            assert_eq!(result.game.places.unwrap().present().count(), count, "{preset:?}");
        }
    }
}

#[test]
fn the_turn_does_not_stick_when_no_piece_can_move() {
    let mut phone = Phone::late_in(
        classic(),
        json!([BASE, null, BASE, null]),
        [PERSON; 4],
        &[(Seat::Red, &[3])],
    );
    phone.tap(Roll);
    assert_eq!((phone.turn().seat, phone.turn().choices.len()), (Seat::Yellow, 0));
    let why = AfterRoll::Pass(Unplayable::NeedsRelease);
    assert!(matches!(phone.table().log[..], [Happening::Rolled { then, .. }] if then == why));
}

#[test]
fn the_turn_does_not_stick_after_a_player_finishes() {
    let pieces = json!([[55, 56, 56, 56], BASE, BASE, null]);
    let dice = [(Seat::Red, &[1][..]), (Seat::Green, &[2]), (Seat::Yellow, &[2])];
    let mut phone = Phone::late_in(classic(), pieces, [PERSON; 4], &dice);
    phone.step().step();
    assert_eq!(phone.table().places[Seat::Red], Some(1));
    let turns = [(); 3].map(|()| (phone.turn().seat, phone.step()).0);
    assert_eq!(turns, [Seat::Green, Seat::Yellow, Seat::Green]);
}

#[test]
fn a_double_tap_neither_rolls_twice_nor_moves_twice() {
    let dice = [(Seat::Red, &[3, 6][..]), (Seat::Yellow, &[2])];
    let mut phone =
        Phone::late_in(classic(), json!([BASE, null, [1, -1, -1, -1], null]), [PERSON; 4], &dice);
    for actions in 1..=3 {
        let intent = phone.turn().choices.first().map_or(Roll, |choice| Move(choice.play));
        let twice = Intent::AtTable { view: phone.table().number, intent };
        phone.send(twice.clone()).send(twice);
        assert_eq!(phone.table().log.len(), actions);
    }
}

#[test]
fn a_double_tap_starts_one_game_and_one_rematch() {
    let mut phone = Phone::new();
    let start = Intent::Start(phone.plan(LocalMode::Computer));
    let id = phone.send(start.clone()).send(start).table().id;
    phone.tap(GiveUp).send(Intent::Rematch(id)).send(Intent::Rematch(id));
    assert_eq!(phone.running().len(), 1);
}

#[test]
fn the_die_that_is_shown_is_the_die_that_is_used() {
    let mut phone = Phone::new();
    phone.start(Preset::Quick, &[("", PERSON), ("", EASY)]);
    let mut moves = 0;
    while let Some(turn) = phone.table().turn.clone() {
        if let Some(Happening::Moved { play, .. }) = phone.step().table().log.last() {
            let hops = if play.from.get() < 0 { 1 } else { turn.due.dice[0].get() as i8 };
            assert_eq!(play.from.get() + hops, play.to.get());
            assert!(play.dice().eq(turn.due.dice));
            moves += 1;
        }
    }
    assert!(moves > 20);
}

#[test]
fn a_piece_in_the_lane_takes_no_six_and_never_overshoots_home() {
    for die in [4, 6] {
        let pieces = json!([[53, 56, 56, 56], null, BASE, null]);
        let mut phone =
            Phone::late_in(classic(), pieces.clone(), [PERSON; 4], &[(Seat::Red, &[die])]);
        phone.tap(Roll).tap(Move(crate::driver::coming_out()));
        assert_eq!(json!(phone.table().pieces[Seat::Red]), pieces[0]);
    }
}

#[test]
fn nobody_is_captured_on_a_star() {
    let pieces = json!([[5, -1, -1, -1], null, [34, -1, -1, -1], null]);
    let mut phone = Phone::late_in(classic(), pieces, [PERSON; 4], &[(Seat::Red, &[3])]);
    assert_eq!(phone.tap(Roll).turn().choices[0].play.landing, Landing::Star);
    assert_eq!(phone.step().table().pieces[Seat::Yellow][0].get(), 34);
}

#[test]
fn pieces_on_one_step_are_one_choice_and_either_may_move() {
    let mut phone = Phone::late_in(
        classic(),
        json!([[4, 4, -1, -1], null, BASE, null]),
        [PERSON; 4],
        &[(Seat::Red, &[2])],
    );
    assert!(matches!(&phone.tap(Roll).turn().choices[..], [only] if only.alike.len() == 2));
    assert_eq!(json!(phone.move_piece(1).table().pieces[Seat::Red]), json!([4, 6, -1, -1]));
}

#[test]
fn a_computer_takes_one_action_for_each_view_that_was_shown() {
    let mut phone = Phone::new();
    phone.start(Preset::Classic, &[("", EASY), ("", EASY)]);
    assert_eq!(phone.tap(Roll).send(Intent::Refresh).table().log.len(), 0);
    for actions in 1..=20 {
        let table = phone.tap(Shown).table();
        assert_eq!((table.log.len(), table.fresh), (actions, 1));
    }
}

#[test]
fn the_while_playing_settings_apply_at_once() {
    let dice = [(Seat::Red, &[2][..]), (Seat::Yellow, &[2])];
    let pieces = json!([[4, -1, -1, -1], null, [4, 9, -1, -1], null]);
    let mut phone = Phone::late_in(classic(), pieces, [PERSON; 4], &dice);
    phone.send(Intent::Change(Setting::MoveForMe(false)));
    assert_eq!(phone.tap(Shown).table().log.len(), 0);
    phone.send(Intent::Change(Setting::RollForMe(true)));
    assert_eq!(phone.tap(Shown).tap(Shown).table().log.len(), 1);
    phone.send(Intent::Change(Setting::MoveForMe(true)));
    assert_eq!(phone.tap(Shown).tap(Shown).tap(Shown).table().log.len(), 3, "yellow has a choice");
}

#[test]
fn a_seat_passes_between_a_person_and_a_computer() {
    let mut phone = Phone::new();
    phone.send(Intent::Change(Setting::MoveForMe(false)));
    phone.start(Preset::Classic, &[("Ana", PERSON), ("", PERSON)]).step_to_a_move();
    let seat = phone.turn().seat;
    assert!(phone.tap(HandOver(seat, EASY)).turn().is_automatic);
    assert!(!phone.tap(HandOver(seat, PERSON)).turn().is_automatic);
    assert_eq!(phone.tap(HandOver(Seat::Green, EASY)).table().players[Seat::Green], None);
}

#[test]
fn the_computers_settle_the_places_once_every_person_has_finished() {
    let pieces = json!([[55, 56, 56, 56], BASE, BASE, BASE]);
    let mut phone =
        Phone::late_in(classic(), pieces, [PERSON, EASY, EASY, EASY], &[(Seat::Red, &[1])]);
    assert_eq!(phone.step().step().table().turn, None, "the last move is still shown");
    let result = phone.tap(Shown).result();
    assert!(result.was_settled && result.game.winners().eq([Seat::Red]));
}

#[test]
fn a_team_player_who_is_home_moves_the_partners_pieces() {
    let pieces = json!([[56, 56, 56, 56], BASE, [3, -1, -1, -1], BASE]);
    let mut phone = Phone::late_in(
        json!({"preset": "teams"}),
        pieces,
        [PERSON, EASY, EASY, EASY],
        &[(Seat::Red, &[1])],
    );
    phone.send(Intent::Change(Setting::MoveForMe(false)));
    let turn = phone.tap(Roll).turn();
    assert_eq!((turn.seat, turn.owner, turn.is_automatic), (Seat::Red, Seat::Yellow, false));
}

#[test]
fn only_two_people_in_a_duel_can_agree_a_draw() {
    for (preset, rival) in [(Preset::Duel, EASY), (Preset::Classic, PERSON)] {
        assert!(
            !Phone::new()
                .start(preset, &[("", PERSON), ("", rival)])
                .tap(AgreeDraw)
                .table()
                .can_draw
        );
    }
    let mut phone = Phone::new();
    assert!(phone.start(Preset::Duel, &[("", PERSON); 2]).tap(AgreeDraw).result().game.is_draw);
    assert_eq!(phone.scores().duel, DuelScore { white: 0, black: 0, draws: 1 });
}

#[test]
fn a_rematch_passes_the_start_on() {
    let mut phone = Phone::new();
    phone.start(Preset::Classic, &[("", PERSON); 3]);
    let firsts = [(); 3].map(|()| {
        let id = phone.table().id;
        phone.tap(GiveUp).send(Intent::Rematch(id)).turn().seat
    });
    assert_eq!(firsts, [Seat::Green, Seat::Yellow, Seat::Red]);

    let id = phone.start(Preset::Duel, &[("Ana", PERSON), ("Rui", PERSON)]).table().id;
    let table = phone.tap(LetComputersFinish).send(Intent::Rematch(id)).table();
    assert_eq!(table.players[Seat::WHITE].as_ref().unwrap().name, Name::new("Rui").ok());
}

#[test]
fn new_rules_give_up_the_old_game_only_when_the_new_one_starts() {
    let mut phone = Phone::new();
    let old = phone.start(Preset::Classic, &[("Ana", PERSON), ("", EASY)]).table().id;
    let mut plan = phone.plan(LocalMode::Replace(old));
    assert_eq!(plan.players()[Seat::Red].as_ref().unwrap().name, Name::new("Ana").ok());
    assert_eq!(Phone::launch(&phone.memory).running().len(), 1);

    plan.rules = Rules::new(Preset::Quick);
    let new = phone.send(Intent::Start(plan)).table().id;
    assert!(phone.running().iter().map(|game| game.id).eq([new]));
    assert!(matches!(&phone.scores().past[..], [game] if game.id == old && game.places.is_none()));
    assert_eq!(phone.plan(LocalMode::Computer).rules, Rules::new(Preset::Quick));
}

#[test]
fn no_view_of_a_running_game_holds_its_secret() {
    let mut phone = Phone::new();
    let id = phone.start(Preset::Classic, &[("", PERSON); 2]).step().table().id;
    let save: Value =
        serde_json::from_str(&phone.memory.lock().saves[&format!("game-{id}")]).unwrap();
    let secret = save["sealed"].as_str().unwrap();
    for place in
        [Place::Game(id), Place::DiceCheck(id), Place::Home, Place::Scores, Place::Help(Some(id))]
    {
        assert!(!json!(phone.open(place).view).to_string().contains(secret), "{place:?}");
    }
    let report = phone.open(Place::Game(id)).tap(GiveUp).open(Place::DiceCheck(id)).dice_check();
    assert_eq!(
        (report.finding, report.secret.unwrap().to_string().as_str()),
        (Finding::Checked, secret)
    );
}
