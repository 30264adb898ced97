use ludo_client::TableIntent::*;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Level, Preset, Seat};
use serde_json::json;

use crate::phone::*;

#[test]
fn a_finished_game_is_counted_exactly_once() {
    let pieces = json!([[55, 56, 56, 56], null, [-1, -1, -1, -1], null]);
    let mut phone = Phone::late_in(
        json!({"preset": "classic"}),
        pieces,
        [PERSON, None, EASY, None],
        &[(Seat::Red, &[1])],
    );
    let mut other_tab = Phone::launch(&phone.memory);
    let id = phone.step().step().table().id;
    let counted_once = |phone: &mut Phone| {
        assert_eq!((phone.scores().past.len(), phone.totals()), (1, vec![(String::new(), 1, 1)]));
    };

    // Killed before the result was shown; then the result is opened again and again.
    counted_once(&mut Phone::launch(&phone.memory));
    phone.tap(Shown).open(Place::Home).open(Place::Game(id));
    counted_once(other_tab.tap(Roll));
    counted_once(&mut phone);

    // Killed between the last save and its renaming.
    let save = phone.memory.archive().lock().saves.remove(&format!("past-{id}")).unwrap();
    phone.memory.archive().lock().saves.clear();
    phone.memory.lock().saves.insert(format!("game-{id}"), save);
    counted_once(&mut Phone::launch(&phone.memory));
}

#[test]
fn the_running_score_follows_these_players_across_colours() {
    let mut phone = Phone::new();
    let mut ana_wins = 0;
    for names in [["Ana", "Rui"], ["Siti", "Rui"], ["rui", "ana"], ["Ana", "Rui"]] {
        let result = phone
            .start(Preset::Quick, &names.map(|name| (name, PERSON)))
            .tap(LetComputersFinish)
            .result();
        let winner = names[result.game.winners().next().unwrap().index() / 2];
        ana_wins += u32::from(winner.eq_ignore_ascii_case("ana"));
    }
    let result =
        phone.start(Preset::Quick, &[("Rui", PERSON), ("Ana", PERSON)]).tap(GiveUp).result();
    assert_eq!((result.games_together, result.wins), (3, [3 - ana_wins, 0, ana_wins, 0].into()));
}

#[test]
fn a_seat_that_changed_hands_counts_for_whoever_played_most_of_it() {
    let mut phone = Phone::new();
    phone.start(Preset::Quick, &[("Ana", PERSON), ("Rui", PERSON)]).step().step().step();
    phone.tap(HandOver(Seat::Red, EASY)).finish();
    assert!(matches!(&phone.totals()[..], [(name, 1, _)] if name == "Rui"));
    assert!(matches!(
        phone.page("Rui").with_computers[..],
        [(Level::Easy, Tally { games: 1, .. })]
    ));
}

#[test]
fn a_deleted_game_leaves_the_scores_and_a_running_one_cannot_be_deleted() {
    let mut phone = Phone::new();
    let id = phone.start(Preset::Quick, &[("Ana", PERSON), ("Rui", PERSON)]).table().id;
    phone.send(Intent::Forget(id)).tap(LetComputersFinish);
    assert_eq!(phone.totals().len(), 2);
    assert_eq!(phone.send(Intent::Forget(id)).totals().len(), 0);
}

#[test]
fn the_dice_check_counts_every_roll_for_people_and_computers() {
    let dice = [(Seat::Red, &[1, 2, 6][..]), (Seat::Yellow, &[3, 3])];
    let pieces = json!([[-1, -1, -1, -1], null, [-1, -1, -1, -1], null]);
    let mut phone =
        Phone::late_in(json!({"preset": "classic"}), pieces, [PERSON, None, EASY, None], &dice);
    let id = phone.step_to_a_move().table().id;
    let report = phone.tap(GiveUp).open(Place::DiceCheck(id)).dice_check();

    assert!(
        report.faces.iter().map(|faces| faces.counts).eq([[1, 1, 0, 0, 0, 1], [0, 0, 2, 0, 0, 0]])
    );
    assert_eq!(
        (report.people, report.computers),
        (Sixes { sixes: 1, rolls: 3 }, Sixes { sixes: 0, rolls: 2 })
    );
    assert_eq!(report.longest_wait.unwrap().rolls, 2);
    let example = report.example.unwrap();
    assert_eq!((example.message.as_str(), example.die.get()), (",,,:0:0", 1));
}

#[test]
fn an_exported_record_opens_on_another_phone_and_a_changed_one_is_caught() {
    let mut phone = Phone::new();
    let id = phone
        .start(Preset::Duel, &[("Ana", PERSON), ("", EASY)])
        .tap(LetComputersFinish)
        .result()
        .game
        .id;
    let file = phone.open(Place::DiceCheck(id)).dice_check().record;

    let mut other = Phone::new();
    other.open(Place::RecordCheck);
    let report = other.send(Intent::CheckRecord(format!("{file}\r\n"))).dice_check();
    assert_eq!(report.finding, Finding::FromFile);
    assert_eq!(report.players[Seat::WHITE].as_ref().unwrap().name, Name::new("Ana").ok());

    let changed = file.replacen("{\"roll\":2}", "{\"roll\":3}", 1);
    let finding = other.send(Intent::CheckRecord(changed)).dice_check().finding;
    assert!(
        matches!(finding, Finding::WrongDie { recorded, sealed, .. } if (recorded.get(), sealed.get()) == (3, 2))
    );

    let screen = &other.send(Intent::CheckRecord(file[..300].into())).view.screen;
    assert!(matches!(screen, Screen::OpenRecord { fault: Some(FileFault::CutOff), .. }));
}

#[test]
fn one_person_against_computers_is_one_row_in_any_colour() {
    let mut phone = Phone::new();
    phone.start(Preset::Quick, &[("", PERSON), ("", EASY)]).tap(TableIntent::LetComputersFinish);
    let duel = phone
        .start(Preset::Duel, &[("", PERSON), ("", EASY)])
        .tap(TableIntent::LetComputersFinish)
        .result();
    phone.send(Intent::Rematch(duel.game.id)).tap(TableIntent::LetComputersFinish);
    assert!(matches!(&phone.totals()[..], [(name, 3, _)] if name.is_empty()));
}

#[test]
fn partners_against_two_computers_have_played_no_game_between_people() {
    let mut phone = Phone::new();
    phone
        .start(Preset::Teams, &[("Ana", PERSON), ("", EASY), ("Rui", PERSON), ("", HARD)])
        .tap(LetComputersFinish);
    let ana = phone.page("Ana");
    assert!(matches!(
        (ana.with_people.games, &ana.with_computers[..]),
        (0, [(Level::Hard, Tally { games: 1, .. })])
    ));
    assert_eq!(ana.head_to_heads, []);
}

#[test]
fn a_rematch_has_the_players_and_the_named_rules_of_the_start() {
    let (mut phone, ours) = (Phone::new(), Name::new("Ours").unwrap());
    for name in ["Ours", "Theirs"] {
        phone
            .send(Intent::SaveRules(Name::new(name).unwrap(), ludo_core::engine::Rules::default()));
    }
    let mut plan = phone.seat(Default::default(), &[("Ana", PERSON), ("Rui", PERSON)]);
    plan.rules_name = Some(ours.clone());
    let players = phone.send(Intent::Start(plan)).table().players.clone();
    assert_eq!(phone.running()[0].rules_name.as_ref(), Some(&ours));
    let id = phone.running()[0].id;
    phone.open(Place::Game(id)).tap(TableIntent::HandOver(Seat::Red, EASY)).step().step();
    assert_eq!(
        phone.tap(TableIntent::LetComputersFinish).result().game.rules_name.as_ref(),
        Some(&ours)
    );
    let table = phone.send(Intent::Rematch(id)).table();
    assert_eq!((&table.players, &table.rules_name), (&players, &Some(ours)));
}

#[test]
fn a_place_is_kept_when_the_others_start_again_under_other_rules() {
    let pieces =
        serde_json::json!([[55, 56, 56, 56], [0, -1, -1, -1], [0, -1, -1, -1], [0, 9, -1, -1]]);
    let mut phone = Phone::late_in(
        serde_json::json!({"preset": "classic"}),
        pieces,
        [PERSON, PERSON, PERSON, HARD],
        &[(Seat::Red, &[1])],
    );
    let id = phone.step().step().table().id;
    let plan = phone.plan(LocalMode::Replace(id));
    assert_eq!(
        phone.send(Intent::Start(plan)).scores().past[0].winners().collect::<Vec<_>>(),
        [Seat::Red]
    );
}
