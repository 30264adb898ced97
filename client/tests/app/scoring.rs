use ludo_client::TableIntent::*;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::{Level, Preset, Seat};
use serde_json::json;

use crate::phone::*;

fn line(scores: &ScoresView, contender: &Contender) -> Option<(u32, u32)> {
    scores
        .scores
        .iter()
        .find(|score| score.contender == *contender)
        .map(|score| (score.games, score.wins))
}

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
        let scores = phone.scores();
        assert_eq!(
            (scores.past.len(), line(&scores, &Contender::Computer(Level::Easy))),
            (1, Some((1, 0)))
        );
    };

    // Killed before the result was shown; then the result is opened again and again.
    counted_once(&mut Phone::launch(&phone.memory));
    phone.tap(Shown).open(Place::Home).open(Place::Game(id));
    counted_once(other_tab.tap(Roll));
    counted_once(&mut phone);

    // Killed between the last save and its renaming.
    let save = phone.memory.lock().saves.remove(&format!("past-{id}")).unwrap();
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
    assert_eq!((result.games_together, result.wins.0), (3, [3 - ana_wins, 0, ana_wins, 0]));
}

#[test]
fn a_seat_that_changed_hands_counts_for_whoever_played_most_of_it() {
    let mut phone = Phone::new();
    phone.start(Preset::Quick, &[("Ana", PERSON), ("Rui", PERSON)]).step().step().step();
    phone.tap(HandOver(Seat::Red, EASY)).finish();
    let scores = phone.scores();
    assert_eq!(line(&scores, &Contender::Person(Name::new("Ana").unwrap())), None);
    assert_eq!(line(&scores, &Contender::Computer(Level::Easy)).unwrap().0, 1);
}

#[test]
fn a_deleted_game_leaves_the_scores_and_a_running_one_cannot_be_deleted() {
    let mut phone = Phone::new();
    let id = phone.start(Preset::Quick, &[("", PERSON); 2]).table().id;
    phone.send(Intent::Forget(id)).tap(LetComputersFinish);
    assert_eq!(phone.scores().scores.len(), 2);
    assert_eq!(phone.send(Intent::Forget(id)).scores().scores.len(), 0);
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
    let report = other.send(Intent::CheckRecord(format!("\u{feff}{file}\r\n").into())).dice_check();
    assert_eq!(report.finding, Finding::FromFile);
    assert_eq!(report.players[Seat::WHITE].as_ref().unwrap().name, Name::new("Ana").ok());

    let changed = file.replacen("{\"roll\":2}", "{\"roll\":3}", 1);
    let finding = other.send(Intent::CheckRecord(changed.into())).dice_check().finding;
    assert!(
        matches!(finding, Finding::WrongDie { recorded, sealed, .. } if (recorded.get(), sealed.get()) == (3, 2))
    );

    let screen = &other.send(Intent::CheckRecord(file[..300].into())).view.screen;
    assert!(matches!(screen, Screen::OpenRecord { fault: Some(FileFault::CutOff), .. }));
}
