//! Help for small players, the first game, and real dice.

use ludo_client::TableIntent::*;
use ludo_client::presentation::recap::{Mood, mood};
use ludo_client::presentation::{Cast, Scene, ending};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Die, Finish, Preset, Record, Rules, Seat, Step};
use ludo_thinker::Topic;

use crate::phone::*;

const FAMILY: [(&str, Option<ludo_core::engine::Level>); 2] = [("Mia", PERSON), ("Mum", PERSON)];

fn helped(help: Help) -> Phone {
    let mut phone = Phone::new();
    let mia = phone.open(Place::People).add("Mia").id;
    phone.change(PeopleIntent::SetHelp(mia, help)).change(PeopleIntent::PlayAs(mia));
    phone
}

fn pieces_home(phone: &Phone) -> usize {
    let table = phone.table();
    table.pieces[Seat::Red].iter().filter(|&&step| table.rules.board(4).is_home(step)).count()
}

#[test]
fn a_start_is_an_opening_that_is_named_and_wins_count_but_give_no_accuracy() {
    let mut phone = helped(Help { start: 2, ..Help::default() });
    assert_eq!(pieces_home(phone.start(Preset::Classic, &FAMILY)), 2);
    let result = phone.finish();
    let cast = Cast::new(result.game.rules, &result.game.players);
    assert_eq!(
        ending::starts(&cast, &result.game.players),
        ["Mia had a start, with 2 pieces already home."]
    );
    let check = phone.open(Place::DiceCheck(result.game.id)).dice_check();
    assert_eq!(
        (check.finding, check.players[Seat::Red].as_ref().unwrap().start),
        (Finding::Checked, Some(2))
    );
    let [mia, mum] = ["Mia", "Mum"].map(|name| phone.page(name));
    assert_eq!((mia.with_people.games, mia.accuracy.len(), mum.accuracy.len()), (1, 0, 1));

    let mut next = Phone::new();
    next.import(&phone.export());
    assert_eq!(next.open(Place::Game(result.game.id)).result().finding, None);
}

#[test]
fn a_start_is_cut_to_what_the_game_takes_and_no_challenge_has_an_advantage() {
    let mut phone =
        helped(Help { start: 2, shows_best: true, confirms_moves: true, ..Help::default() });
    let first_piece = Rules::default().with_finish(Finish::FirstPiece).unwrap();
    for (rules, home) in [
        (Rules::new(Preset::Quick), 1),
        (first_piece, 0),
        (RuleSet::indian(), 0),
        (Rules::new(Preset::German), 2),
    ] {
        let plan = phone.seat(rules, &FAMILY);
        assert_eq!(pieces_home(phone.send(Intent::Start(plan))), home);
    }
    for (place, intent) in
        [(Place::Home, Intent::PlayToday), (Place::Ladder, Intent::PlayRival(Rival::Pip))]
    {
        assert_eq!(pieces_home(phone.open(place).send(intent)), 0);
        assert_eq!(
            Cast::at(phone.table()).help(Seat::Red),
            Help { confirms_moves: true, ..Help::default() }
        );
        while phone.turn().choices.len() < 2 || phone.turn().seat != Seat::Red {
            phone.step();
        }
        assert_eq!(phone.table().best, None);
    }
}

#[test]
fn the_best_move_is_hards_is_shown_to_that_person_alone_and_is_remembered() {
    let mut phone = helped(Help { shows_best: true, ..Help::default() });
    phone.holds_answers = true;
    phone.start(Preset::Quick, &FAMILY);
    let mut shown = 0;
    while shown < 3 {
        let question = phone.client.question().map(|(question, _)| question);
        assert_eq!(
            question.is_some(),
            phone.turn().seat == Seat::Red && phone.turn().choices.len() > 1
        );
        if let Some(question) = question {
            let Some(ludo_thinker::Answer::Move(best)) = question.answer() else { panic!() };
            assert!(question.topic == Topic::Move && phone.answer());
            assert_eq!(phone.table().best, Some(best));
            shown += 1;
        }
        assert_eq!(phone.step().table().best, None);
    }
    phone.holds_answers = false;
    phone.tap(SetHelp(Seat::Red, Help::default())).finish();
    assert_eq!(
        (phone.page("Mia").person.help, phone.page("Mia").accuracy),
        (Help::default(), Vec::new())
    );
}

#[test]
fn the_first_game_is_offered_once_teaches_four_things_and_counts_nowhere() {
    let mut phone = Phone::new();
    let id = phone.send(Intent::QuickGame).table().id;
    assert!(phone.table().offers_first_game);
    let saves = phone.open(Place::FirstGame).memory.lock().saves.clone();

    let (mut lessons, mut moods) = (Vec::new(), Vec::new());
    while let Screen::Table(table) = &phone.view.screen {
        if table.turn.as_ref().is_some_and(|turn| !turn.is_automatic && !turn.choices.is_empty()) {
            lessons.push(Scene::at_rest(table, &Cast::at(table)).detail);
        }
        moods.push([Seat::Red, Seat::Yellow].map(|seat| mood(&table.log, table.rules, seat)));
        if table.turn.is_none() {
            assert_eq!(table.pieces[Seat::Yellow][0], Step::BASE);
        }
        phone.step();
    }
    let taught = ["A 6 brings", "Land on a rival", "Nobody can capture", "The exact number"];
    assert!(
        lessons.len() == 4
            && lessons.iter().zip(taught).all(|(said, start)| said.starts_with(start)),
        "{lessons:?}"
    );
    assert_eq!(
        [moods[3], moods[4], moods[9]],
        [[Mood::Calm; 2], [Mood::Grin, Mood::Wince], [Mood::Calm; 2]]
    );
    assert_eq!((&phone.view.screen, &phone.memory.lock().saves), (&Screen::FirstGameOver, &saves));

    assert!(!phone.open(Place::Game(id)).table().offers_first_game);
    phone.tap(GiveUp).send(Intent::Forget(id));
    assert!(!phone.open(Place::Home).send(Intent::QuickGame).table().offers_first_game);
}

#[test]
fn real_dice_are_entered_survive_a_restart_and_leave_a_record_with_no_seal() {
    let mut phone = helped(Help { roll_for_me: Some(true), ..Help::default() });
    let mut plan = phone.seat(Rules::new(Preset::Quick), &[("Mia", PERSON), ("", EASY)]);
    let sealed = phone.send(Intent::Start(plan.clone())).tap(Enter(Die::SIX)).table().clone();
    assert_eq!(sealed.log, []);

    plan.has_real_dice = true;
    let id = phone
        .open(Place::Setup(LocalMode::Couch))
        .send(Intent::Start(plan))
        .tap(Roll)
        .tap(Shown)
        .table()
        .id;
    assert_eq!(phone.table().log, []);
    let mut entered = Vec::new();
    while let Screen::Table(table) = &phone.view.screen {
        if table.turn.as_ref().is_some_and(|turn| turn.seat == Seat::Red && turn.choices.is_empty())
        {
            entered.push(Die::ALL[entered.len() % 6]);
            phone.tap(Enter(entered[entered.len() - 1]));
            phone = Phone::launch(&phone.memory);
        } else {
            phone.step();
        }
    }
    let check = phone.open(Place::DiceCheck(id)).dice_check();
    let record: Record = check.record.parse().unwrap();
    assert_eq!(
        (check.finding, record.format, record.commitment, record.secret),
        (Finding::NoSeal, 3, None, None)
    );
    assert_eq!(
        check.faces[0].counts,
        Die::ALL.map(|face| entered.iter().filter(|&&die| die == face).count() as u32)
    );
    assert_eq!((check.people.rolls, check.computers.rolls), (0, 0));

    let mut next = Phone::new();
    assert_eq!((next.import(&phone.export()).games, next.import(&check.record).games), (1, 0));
    assert!(phone.open(Place::Game(id)).send(Intent::Rematch(id)).table().has_real_dice);
}
