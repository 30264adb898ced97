//! Adding, changing, merging and removing people, and joining those of an import.

use ludo_client::PeopleIntent::*;
use ludo_client::TableIntent::{GiveUp, LetComputersFinish};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Seat};

use crate::phone::*;

fn play(phone: &mut Phone, names: [&str; 2]) -> ResultView {
    phone.start(Preset::Quick, &names.map(|name| (name, PERSON))).tap(LetComputersFinish).result()
}

fn games(phone: &mut Phone) -> Vec<(String, u32)> {
    phone.totals().into_iter().map(|(name, games, _)| (name, games)).collect()
}

fn lines<const N: usize>(lines: [(&str, u32); N]) -> Vec<(String, u32)> {
    lines.map(|(name, games)| (name.into(), games)).into()
}

fn refusal(phone: &mut Phone, intent: PeopleIntent) -> PersonError {
    let before = phone.open(Place::People).view.people.clone();
    let Some(Notice::Person(error)) = phone.change(intent).view.notice else { panic!() };
    assert_eq!(phone.view.people, before);
    error
}

#[test]
fn a_look_alike_and_a_31st_person_are_refused() {
    let mut phone = Phone::new();
    phone.add("Hi\u{1ebf}u");
    phone.change(Add(draft("")));
    for name in ["HI\u{ca}\u{301}U", " hi\u{200b}\u{1ebf}u", "🐶 Hi\u{1ebf}u"] {
        assert_eq!(refusal(&mut phone, Add(draft(name))), PersonError::NameTaken);
    }
    assert_eq!(refusal(&mut phone, Add(draft(" "))), PersonError::FaceTaken);
    assert_eq!(refusal(&mut phone, Add(draft(&"a".repeat(25)))), PersonError::NameTooLong);
    assert_eq!(phone.add("🐶 Hieu").face, Some(Face::Dog));
    (3..MAX_PEOPLE).for_each(|number| drop(phone.add(&number.to_string())));
    assert_eq!(refusal(&mut phone, Add(draft("One more"))), PersonError::TooMany);
}

#[test]
fn a_new_name_and_face_show_everywhere_and_change_no_score() {
    let mut phone = Phone::new();
    let past = play(&mut phone, ["Tim", "Ana"]).game.id;
    let running = phone.start(Preset::Quick, &[("Tim", PERSON), ("", EASY)]).table().id;
    let (before, tim) = (phone.scores().all_time, phone.add("Tim").id);
    phone.change(Edit(tim, PersonDraft { name: "Timo".into(), face: Face::Owl, colour: None }));

    assert_eq!(phone.scores().all_time, before);
    let shown = [
        phone.open(Place::Game(past)).result().game.players,
        phone.open(Place::Game(running)).table().players.clone(),
        phone.open(Place::DiceCheck(past)).dice_check().players,
        phone.home().again.unwrap().players(),
    ];
    for red in shown.map(|players| players[Seat::Red].clone().unwrap()) {
        assert_eq!((red.name, red.face), (Name::new("Timo").ok(), Some(Face::Owl)));
    }
}

#[test]
fn two_who_have_never_met_can_be_merged_with_their_ladders() {
    let mut phone = Phone::new();
    play(&mut phone, ["Tim", "Ana"]);
    play(&mut phone, ["Timmy", "Ana"]);
    phone.start(Preset::Quick, &[("Timmy", PERSON), ("Rui", PERSON)]).tap(GiveUp);
    let [tim, timmy, ana, rui] = ["Tim", "Timmy", "Ana", "Rui"].map(|name| phone.add(name).id);
    phone.change(PlayAs(timmy)).open(Place::Home).send(Intent::PlayToday).finish();

    assert_eq!(refusal(&mut phone, Merge { from: tim, into: ana }), PersonError::HaveMet);
    assert_eq!(refusal(&mut phone, Merge { from: rui, into: timmy }), PersonError::HaveMet);
    let help = Help { shows_best: true, ..Help::default() };
    phone.change(PeopleIntent::SetHelp(timmy, help));
    for _ in 0..2 {
        assert_eq!(phone.change(Merge { from: timmy, into: tim }).view.notice, None);
    }
    assert_eq!(games(&mut phone), lines([("Ana", 2), ("Tim", 3)]));
    assert_eq!((phone.view.people.me, phone.page("Tim").daily_streak), (Some(tim), 1));
    assert_eq!(phone.page("Tim").person.help, help);
}

#[test]
fn a_removed_name_leaves_every_save_and_the_others_keep_their_results() {
    let mut phone = Phone::new();
    play(&mut phone, ["Timothy", "Ana"]);
    let (before, backup) = (phone.totals(), phone.export());
    let running = phone.start(Preset::Quick, &[("Timothy", PERSON), ("", EASY)]).table().id;
    let tim = phone.open(Place::People).add("Timothy").id;
    assert_eq!(refusal(&mut phone, Remove(tim)), PersonError::IsPlaying);

    phone.open(Place::Game(running)).tap(GiveUp).open(Place::People).change(Remove(tim));
    assert_eq!(phone.totals(), before[..1]);
    assert_eq!(phone.home().again, None, "only a computer is left of the last game");
    let stores = [phone.memory.lock().saves.clone(), phone.memory.archive().lock().saves.clone()];
    assert!(!format!("{stores:?}{}", phone.export()).contains("Timothy"));

    // It was a slip, and there is a backup.
    assert_eq!(phone.import(&backup).people, 1);
    assert_eq!(phone.totals(), before);
}

#[test]
fn me_is_asked_after_the_first_game_and_keeps_it() {
    let mut phone = Phone::new();
    assert_eq!(phone.view.people.all, []);
    assert!(phone.send(Intent::QuickGame).tap(LetComputersFinish).result().asks_who);
    let result = phone.change(Introduce(draft("Ana"))).result();
    assert_eq!(
        (result.asks_who, &result.game.players[Seat::Red].as_ref().unwrap().name),
        (false, &Name::new("Ana").ok())
    );
    assert_eq!(games(&mut phone), lines([("Ana", 1)]));

    let mut shy = Phone::new();
    shy.send(Intent::QuickGame).tap(LetComputersFinish).change(Decline);
    assert!(
        !shy.open(Place::Home).send(Intent::PlayAgain).tap(LetComputersFinish).result().asks_who
    );
}

#[test]
fn each_person_has_their_own_try_at_todays_game() {
    let mut phone = Phone::new();
    let ids = ["Ana", "Rui"].map(|name| {
        let id = phone.open(Place::People).add(name).id;
        assert_eq!(phone.change(PlayAs(id)).home().today.state, DailyState::New);
        phone.send(Intent::PlayToday).finish().daily.unwrap().game
    });
    assert_ne!(ids[0], ids[1]);
    assert_eq!(games(&mut phone), lines([("Ana", 1), ("Rui", 1)]));
}

#[test]
fn an_import_asks_only_where_two_ids_have_one_name_and_asks_once() {
    let (mut here, mut there) = (Phone::new(), Phone::new());
    here.change(Introduce(draft("Mum")));
    there.change(Introduce(draft("Dad")));
    play(&mut here, ["Tim", "Ana"]);
    play(&mut there, ["TIM", "Ana"]);
    play(&mut there, ["Rui", "Ana"]);
    let file = there.export();

    here.open(Place::Settings).send(Intent::Import(file.clone()));
    for (name, is_same) in [("TIM", true), ("Ana", false)] {
        let Namesakes { theirs, has_more, .. } = *here.view.namesakes.clone().unwrap();
        assert_eq!(has_more, name == "TIM");
        assert_eq!((theirs.name, here.scores().past.len()), (Name::new(name).ok(), 1));
        let answer = Intent::AnswerNamesakes { theirs: theirs.id, is_same, is_for_all: false };
        here.send(answer.clone()).send(answer);
    }
    let all = lines([("Ana", 1), ("Ana 2", 2), ("Rui", 1), ("Tim", 2)]);
    assert_eq!((here.view.namesakes.clone(), games(&mut here)), (None, all.clone()));

    assert_eq!((here.import(&file).games, games(&mut here)), (0, all));
    // The answers travel back too.
    assert_eq!(there.import(&here.export()).games, 1);
    assert_eq!(games(&mut there), lines([("Ana", 2), ("Ana 2", 1), ("Rui", 1), ("TIM", 2)]));
}

#[test]
fn a_friends_record_brings_no_people() {
    let (mut own, mut friend) = (Phone::new(), Phone::new());
    let id = play(&mut friend, ["Omar", "Siti"]).game.id;
    let imported = own.import(&friend.open(Place::DiceCheck(id)).dice_check().record);
    assert_eq!((imported.games, imported.people, own.totals()), (1, 0, Vec::new()));
}

#[test]
fn damaged_people_are_made_again_from_the_games() {
    let mut phone = Phone::new();
    play(&mut phone, ["Tim", "Ana"]);
    let before = phone.totals();
    phone.memory.lock().saves.insert("people".into(), "{\"save\":1,\"all".into());
    let mut later = Phone::launch(&phone.memory);
    assert_eq!(
        (later.view.notice, later.totals()),
        (Some(Notice::Damaged(SaveKind::People)), before)
    );
}

#[test]
fn the_saves_and_the_export_of_version_3_open_whole() {
    let memory = Memory::default();
    let folder = std::path::Path::new("tests/data/save-3");
    for (store, folder) in
        [(memory.clone(), folder.into()), (memory.archive(), folder.join("past"))]
    {
        let files = runtime::FileStore::new(folder);
        for key in files.keys().unwrap() {
            store.lock().saves.insert(key.clone(), files.read(&key).unwrap().unwrap());
        }
    }
    let (saved, mut imported) = (Phone::launch(&memory), Phone::new());
    assert_eq!((saved.view.settings.board, saved.view.notice), (Look::Sea, None));
    assert_eq!(imported.import(include_str!("../data/export-3.json")).left_out, LeftOut::default());
    for mut phone in [saved, imported] {
        phone.memory.set_clock(20_819 * 86_400_000);
        assert_eq!(phone.totals(), [("Mia".into(), 2, 2), ("Mum".into(), 3, 0)]);
        assert_eq!((phone.page("Mia").person.help.start, phone.page("Mum").daily_streak), (1, 1));
        let home = phone.home();
        assert!(
            home.again.unwrap().has_real_dice
                && phone.open(Place::Game(home.games[0].id)).table().has_real_dice
        );
    }
}
