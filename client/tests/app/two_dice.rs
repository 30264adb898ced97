//! The games with two dice, at a table on one device.

use ludo_client::presentation::script::{Style, playlist};
use ludo_client::presentation::{Cast, News, Scene, coach, offers};
use ludo_client::view::Screen;
use ludo_client::*;
use ludo_core::engine::{Die, Figure, Level, Piece, Preset, Reason, Rules, Seat, Switch};
use serde_json::{Value, json};

use crate::phone::*;

const BASE: [i8; 4] = [-1; 4];
const FIRST: (Seat, Piece) = (Seat::Red, Piece::ALL[0]);

/// Red has thrown, against yellow.
fn thrown(preset: &str, red: Value, yellow: Value, dice: [u8; 2]) -> Phone {
    let pieces = json!([red, null, yellow, null]);
    let mut phone =
        Phone::late_in(json!({"preset": preset}), pieces, [PERSON; 4], &[(Seat::Red, &dice)]);
    phone
        .send(Intent::Change(Setting::MoveForMe(false)))
        .send(Intent::Change(Setting::Hints(true)));
    phone.tap(TableIntent::Roll);
    phone
}

fn at_rest(phone: &Phone) -> Scene {
    Scene::at_rest(phone.table(), &Cast::at(phone.table()))
}

fn amounts(phone: &Phone) -> Vec<String> {
    phone.turn().landings_of(FIRST).iter().map(offers::amount).collect()
}

fn red(phone: &Phone) -> Value {
    json!(phone.table().pieces[Seat::Red])
}

#[test]
fn one_tap_throws_both_dice_and_one_square_plays_both() {
    let mut phone = thrown("american", json!([1, 20, -1, -1]), json!(BASE), [6, 3]);
    assert_eq!(
        (at_rest(&phone).headline, at_rest(&phone).pool),
        ("Red, you rolled 6+3".into(), Some(vec![3, 6]))
    );
    assert_eq!(amounts(&phone), ["3", "6", "6+3"]);
    phone.tap(phone.turn().landings_of(FIRST)[2].intent());
    assert_eq!(
        (red(&phone), phone.turn().seat, phone.table().fresh),
        (json!([10, 20, -1, -1]), Seat::Yellow, 2)
    );
    assert_eq!(at_rest(&phone).detail, "Red moved 9");
}

#[test]
fn both_dice_have_no_square_where_their_order_matters() {
    // Yellow's step 38 is red's 4.
    let mut phone = thrown("american", json!([1, 20, -1, -1]), json!([38, -1, -1, -1]), [6, 3]);
    assert_eq!(amounts(&phone), ["3", "6"]);
    phone.move_piece(0);
    assert_eq!(
        (at_rest(&phone).headline, at_rest(&phone).pool),
        ("Left to play: 6, 20".into(), Some(vec![6, 20]))
    );
}

#[test]
fn move_for_me_plays_a_throw_that_can_end_in_only_one_way() {
    for (pieces, is_automatic) in [(json!([1, -1, -1, -1]), true), (json!([1, 20, -1, -1]), false)]
    {
        let mut phone = thrown("parchis_two_dice", pieces, json!(BASE), [6, 3]);
        phone.send(Intent::Change(Setting::MoveForMe(true)));
        assert_eq!(
            (phone.turn().is_automatic, phone.table().offers_hint),
            (is_automatic, !is_automatic)
        );
        assert_eq!(red(phone.step().step())[0], 10);
    }
}

#[test]
fn the_caption_names_the_rule() {
    for (preset, red, yellow, dice, expected) in [
        (
            "american",
            json!(BASE),
            json!(BASE),
            [1, 3],
            "Red rolled 1+3. Needs a 5 to come out, on one die or from both",
        ),
        ("american", json!([10, -1, -1, -1]), json!(BASE), [1, 4], "A 5 must bring a piece out"),
        ("american", json!([68, 3, 71, 71]), json!(BASE), [4, 6], "4 is too far for piece 1"),
        (
            "american",
            json!([4, 20, -1, 71]),
            json!([41, -1, -1, -1]),
            [3, 3],
            "Piece 1: A rival holds that safe square",
        ),
        (
            "parchis_two_dice",
            json!([10, 10, 20, 71]),
            json!(BASE),
            [3, 3],
            "A double must open the barrier",
        ),
        ("nigerian", json!(BASE), json!(BASE), [2, 4], "Red rolled 2+4. Needs a 6 to come out"),
    ] {
        assert_eq!(at_rest(&thrown(preset, red, yellow, dice)).detail, expected);
    }
    let mut phone = thrown("american", json!([10, 10, -1, -1]), json!(BASE), [3, 3]);
    assert_eq!(at_rest(phone.move_piece(0)).detail, "Piece 2: A barrier cannot move on as a pair");
    let mut phone = thrown("american", json!([68, 71, 71, 71]), json!(BASE), [2, 6]);
    assert_eq!(at_rest(phone.move_piece(0)).detail, "Red moved 2. No piece can play 6");
    let phone = thrown("nigerian", json!([30, -1, -1, -1]), json!([7, -1, -1, -1]), [3, 2]);
    let landing = offers::landing(
        &Cast::at(phone.table()),
        phone.turn(),
        &phone.turn().landings_of(FIRST)[1],
    );
    assert_eq!(landing.about, "No capture: no other piece can play the other die");
}

#[test]
fn a_nigerian_capture_is_hinted_shown_and_then_leaps_home() {
    let mut phone = thrown("nigerian", json!([30, 2, -1, -1]), json!([7, -1, -1, -1]), [3, 1]);
    let hint = phone.tap(TableIntent::Hint).table().hint.clone().unwrap();
    let cast = Cast::at(phone.table());
    assert_eq!(
        coach::hint(&cast, &hint).replace(['\u{2068}', '\u{2069}'], ""),
        "Hint: move piece 1 (+3). It captures yellow. That piece loses 8 squares."
    );
    phone.tap(TableIntent::Move(hint.play));
    let frames =
        playlist(phone.table(), &cast, Style { speed: Speed::Brisk, reduced_motion: false }).frames;
    let news = frames.iter().filter(|frame| frame.scene.is_big_news);
    let news: Vec<_> = news
        .map(|frame| (frame.scene.headline.as_str(), frame.scene.pieces[Seat::Red][0].get()))
        .collect();
    assert_eq!(news, [("Red captured Yellow!", 33), ("Red has a piece home!", 56)]);
}

#[test]
fn a_hint_rings_only_the_rivals_that_its_words_are_about() {
    let mut phone = thrown("american", json!([60, 10, -1, -1]), json!(BASE), [3, 1]);
    let mut hint = phone.tap(TableIntent::Hint).table().hint.clone().unwrap();
    let [chaser, threat] = [0, 1].map(|at| (Seat::Yellow, Piece::ALL[at]));
    hint.figure = Some(Figure::Flight { piece: hint.play.piece, staying: 0.3, moving: 0.0 });
    (hint.reason, hint.rivals) = (Reason::EntersLane, vec![chaser]);
    assert_eq!(coach::rivals(&hint), [chaser]);

    // The danger takes the figure's place.
    (hint.danger, hint.threats) = (Some((Piece::ALL[1], 0.5)), vec![threat]);
    assert_eq!(coach::rivals(&hint), [threat]);
    hint.reason = Reason::Escapes;
    assert_eq!(coach::rivals(&hint), [chaser, threat]);
}

#[test]
fn two_play_the_nigerian_game_with_two_colours_each_and_three_with_one() {
    let players = [("Ana", PERSON), ("", Some(Level::Medium)), ("", Some(Level::Medium))];
    let mut phone = Phone::new();
    assert!(!phone.start(Preset::Nigerian, &players).table().rules.has(Switch::TwoColours));
    assert!(phone.start(Preset::Nigerian, &players[..2]).table().rules.has(Switch::TwoColours));
    let described = Cast::at(phone.table()).describe(phone.table(), Seat::Green, Piece::ALL[1]);
    assert_eq!(described, "Piece 6: in base");
    let (mut news, mut heard) = (News::default(), Vec::new());
    while let Screen::Table(table) = &phone.view.screen {
        for happening in &table.log[table.log.len() - table.fresh..] {
            heard.extend(news.tell(happening, &Cast::at(table), false));
        }
        phone.step();
    }
    let is_a_players =
        |line: &String| ["Ana", "Sunny", "No "].iter().any(|start| line.starts_with(start));
    assert!(heard.iter().all(|line| is_a_players(line) && !line.contains(", for ")), "{heard:?}");
    let result = phone.result();
    assert_eq!(result.standings[result.game.winners().next().unwrap()], view::RankedBy::Home(8));
    assert_eq!(presentation::ending::title(&result.game), "Nigerian");
    assert_eq!(phone.home().again.unwrap().rules, Rules::new(Preset::Nigerian));
}

#[test]
fn real_dice_are_entered_one_after_the_other_even_across_a_restart() {
    let mut phone = Phone::new();
    let mut plan = phone.seat(Rules::new(Preset::American), &[("Ana", PERSON), ("Omar", PERSON)]);
    plan.has_real_dice = true;
    assert_eq!(
        at_rest(phone.send(Intent::Start(plan))).detail,
        "Throw both dice, and tap the first"
    );
    let id = phone.tap(TableIntent::Enter(Die::ONE)).table().id;
    let mut phone = Phone::launch(&phone.memory);
    let scene = at_rest(phone.open(Place::Game(id)));
    assert_eq!(
        (scene.headline.as_str(), scene.detail.as_str()),
        ("Your turn, Ana", "Now tap the second die")
    );
    assert_eq!(at_rest(phone.tap(TableIntent::Enter(Die::ALL[3]))).pool, Some(vec![1, 4]));
}
