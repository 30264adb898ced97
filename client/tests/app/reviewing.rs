//! The review of a game, from the past games and from a file.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Piece, Preset, Reason, Seat};
use serde_json::{Value, json};

use crate::phone::*;

fn state(phone: &Phone) -> ReviewState {
    let Screen::Review(view) = &phone.view.screen else { panic!("{:?}", phone.view) };
    view.state.clone()
}

fn review(phone: &mut Phone, place: Place) -> Review {
    let ReviewState::Ready(review) = state(phone.open(place)) else { panic!() };
    review
}

#[test]
fn hard_loses_nothing_and_the_chart_ends_with_the_winner_in_every_preset() {
    for &preset in Preset::ALL {
        let players = [("", HARD), ("", EASY), ("", HARD), ("", EASY), ("", EASY), ("", EASY)];
        let mut phone = Phone::new();
        phone.start(preset, &players[..*preset.player_counts().last().unwrap()]);
        let game = phone.tap(TableIntent::LetComputersFinish).result().game;
        let review = review(&mut phone, Place::Review(game.id));

        let [hard, easy, ..] = review.marks[..] else { panic!() };
        assert_eq!((hard.lost, hard.skill_grade()), (0.0, Some(Skill::Perfect)), "{preset:?}");
        assert!(easy.lost > 0.0 && easy.best_choices < easy.choices, "{preset:?}");
        let sides = if preset == Preset::Teams { 2 } else { review.moments[0].chances.arms() };
        for moment in &review.moments {
            assert!((moment.chances.as_slice()[..sides].iter().sum::<f32>() - 100.0).abs() < 0.1);
        }
        // With two dice, the throw decides before its parts are played.
        let is_roll = |moment: &view::Moment| {
            matches!(moment.happening, Some(view::Happening::Rolled { .. }))
        };
        let parts = review.moments[..=review.decided_at].iter().rev().position(is_roll);
        let parts = parts.filter(|_| game.rules.has_two_dice()).unwrap_or(0);
        let [before, after] =
            [1 + parts, 0].map(|back| review.moments[review.decided_at - back].chances);
        assert!(game.winners().all(|seat| before[seat] < 100.0 && after[seat] == 100.0));
    }
}

#[test]
fn a_missed_capture_is_the_costliest_move_and_the_computers_finish_is_not_the_players_doing() {
    let pieces = json!([[30, 2, 56, 56], [44, 56, 56, 56], null, null]);
    let levels = [PERSON, EASY, None, None];
    let mut phone =
        Phone::late_in(json!({"preset": "classic"}), pieces, levels, &[(Seat::Red, &[3])]);
    phone.step().move_piece(0).tap(TableIntent::LetComputersFinish);
    let id = phone.result().game.id;
    let review = review(&mut phone, Place::Review(id));

    let ([slip], red) = (&review.slips[..], review.marks[0]) else { panic!("{:?}", review.slips) };
    assert_eq!((slip.moment, slip.advice.play.piece), (0, Piece::ALL[1]));
    assert_eq!(slip.advice.reason, Reason::Captures(Seat::Green));
    assert!(slip.cost > 25.0, "{}", slip.cost);
    assert_eq!((red.choices, red.lost, red.skill_grade()), (1, slip.cost, Some(Skill::Learning)));
}

#[test]
fn the_chances_and_the_luck_come_first_and_a_file_gives_the_same_review() {
    let mut phone = Phone::new();
    let id = phone.start(Preset::Quick, &[("Ana", PERSON), ("", EASY)]).finish().game.id;
    let file = phone.open(Place::DiceCheck(id)).dice_check().record;

    phone.holds_answers = true;
    phone.open(Place::Review(id));
    assert_eq!(state(&phone), ReviewState::Working);
    phone.answer();
    let ReviewState::Judging(early) = state(&phone) else { panic!() };
    while phone.answer() {}
    let ReviewState::Ready(whole) = state(&phone) else { panic!() };
    let luck = |review: &Review| Vec::from_iter(review.marks.iter().map(|marks| marks.luck));
    assert_eq!((&early.moments, luck(&early)), (&whole.moments, luck(&whole)));
    assert!(early.marks[1].choices == 0 && whole.marks[1].choices > 0);

    let mut other = Phone::new();
    assert!(other.open(Place::RecordCheck).send(Intent::CheckRecord(file)).dice_check().has_review);
    assert_eq!(state(other.open(Place::RecordReview)), state(&phone));
    assert!(other.open(Place::RecordCheck).dice_check().has_review, "Back keeps the file");
}

#[test]
fn a_record_that_is_empty_endless_or_illegal_is_dealt_with() {
    let mut phone = Phone::new();
    phone.start(Preset::Classic, &[("", PERSON), ("", EASY)]).tap(TableIntent::GiveUp);
    let id = phone.result().game.id;
    assert_eq!(review(&mut phone, Place::Review(id)).marks[0].skill_grade(), None);

    let mut record: Value = phone.open(Place::DiceCheck(id)).dice_check().record.parse().unwrap();
    let mut open = |actions: Vec<ludo_core::engine::Action>| {
        record["actions"] = json!(actions);
        let file = Intent::CheckRecord(record.to_string());
        phone.open(Place::RecordReview).send(file).view.screen.clone()
    };
    let endless = open(vec![ludo_core::engine::Action::Skip; MAX_REVIEWED_ACTIONS + 1]);
    assert!(matches!(endless, Screen::Review(view) if view.state == ReviewState::TooLong));
    let illegal = open(vec![ludo_core::engine::Action::Draw]);
    assert!(matches!(illegal, Screen::DiceCheck(check) if !check.has_review));
}

#[test]
fn a_persons_page_reviews_the_games_that_have_no_accuracy_and_keeps_it() {
    let mut phone = Phone::new();
    phone.holds_answers = true;
    let ids = [(); 2].map(|()| {
        phone.start(Preset::Quick, &[("Ana", PERSON), ("", EASY), ("Rui", PERSON)]).finish().game.id
    });
    phone.answer();
    assert_eq!(phone.page("Ana").accuracy, []);
    phone.holds_answers = false;
    let lines = ["Ana", "Rui"].map(|name| phone.page(name).accuracy);

    let reviewed = ids.map(|id| review(&mut phone, Place::Review(id)).marks);
    let line = |seat| {
        let own = reviewed.iter().flatten().filter(|own| own.seat == seat && own.choices > 0);
        Vec::from_iter(own.map(|own| Accuracy {
            seat,
            best: own.best_choices,
            choices: own.choices,
        }))
    };
    assert_eq!(lines, [Seat::Red, Seat::Yellow].map(line));
    let mut later = Phone::launch(&phone.memory);
    later.holds_answers = true;
    assert_eq!((later.page("Ana").accuracy, later.client.question()), (line(Seat::Red), None));
}
