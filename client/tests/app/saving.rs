use ludo_client::TableIntent::*;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Level, Preset, Rules, Seat, Switch};

use crate::driver::Driver;
use crate::phone::*;

const TWO: [(&str, Option<Level>); 2] = [("Ana", PERSON), ("Rui", PERSON)];

#[test]
fn a_kill_after_any_action_resumes_exactly_there() {
    let players = [("Ana", PERSON), ("", EASY)];
    let [mut killed, mut steady] = [(); 2].map(|()| Phone::launch(&Memory::twin()));
    killed.start(Preset::Quick, &players);
    steady.start(Preset::Quick, &players);
    while steady.step().table().turn.is_some() {
        killed = Phone::launch(&killed.step().memory);
        let [a, b] = [&killed, &steady]
            .map(|phone| (&phone.table().pieces, phone.turn(), &phone.table().log));
        assert_eq!(a, b);
    }
}

#[test]
fn two_tabs_on_one_game_never_undo_each_other() {
    let mut first = Phone::new();
    first.start(Preset::Classic, &TWO);
    let mut second = Phone::launch(&first.memory);
    first.step().step().step();

    assert_eq!(second.tap(Roll).table().log, first.table().log, "the stale tap only catches up");
    second.step();
    assert_eq!(first.send(Intent::Refresh).table().log, second.table().log);
    assert_eq!(first.table().fresh, 1);

    second.tap(GiveUp);
    assert_eq!(first.tap(Roll).result().game.places, None);
}

#[test]
fn two_tabs_keep_each_others_games_and_settings() {
    let mut first = Phone::new();
    let mut second = Phone::launch(&first.memory);
    first.start(Preset::Classic, &TWO).send(Intent::Change(Setting::RollForMe(true)));
    second.start(Preset::Duel, &TWO).send(Intent::Change(Setting::Theme(Theme::Dark)));
    assert_eq!(first.running().len(), 2);
    assert_eq!(
        first.view.settings,
        Settings { roll_for_me: true, theme: Theme::Dark, ..Settings::default() }
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_stays_both_whole_and_with_a_message() {
    type Harm = fn(&str) -> String;
    let damaged = ("damaged-1-", Notice::Damaged(SaveKind::Game));
    let harms: [(Harm, _); 5] = [
        (|save| save[..save.len() / 2].into(), damaged),
        (|_| String::new(), damaged),
        (|save| save.replace("\"actions\":[", "\"actions\":[{\"move\":0},"), damaged),
        (
            |save| {
                save.replace("\"players\":[{", "\"players\":[null,{")
                    .replace("null],\"started", "null,\"started")
            },
            damaged,
        ),
        (|save| save.replace("\"save\":3", "\"save\":99"), ("", Notice::Newer(SaveKind::Game))),
    ];
    for (harm, (prefix, notice)) in harms {
        let mut phone = Phone::new();
        phone.start(Preset::Quick, &TWO);
        let key = format!("game-{}", phone.start(Preset::Classic, &TWO).table().id);
        let harmed = harm(&phone.memory.lock().saves[&key]);
        phone.memory.lock().saves.insert(key.clone(), harmed.clone());

        let mut phone = Phone::launch(&phone.memory);
        assert_eq!((phone.running().len(), phone.view.notice), (1, Some(notice)));
        assert_eq!(phone.send(Intent::DismissNotice).view.notice, None);
        assert_eq!(phone.memory.lock().saves[&format!("{prefix}{key}")], harmed);
    }
}

#[test]
fn a_save_that_was_too_new_comes_back_after_an_update() {
    let mut phone = Phone::new();
    let key = format!("game-{}", phone.start(Preset::Classic, &TWO).table().id);
    let save = phone.memory.lock().saves.remove(&key).unwrap();
    phone.memory.lock().saves.insert(format!("newer-1-{key}"), save);
    assert_eq!(Phone::launch(&phone.memory).running().len(), 1);
}

#[test]
fn a_save_that_cannot_be_set_aside_is_still_not_overwritten() {
    let memory = Memory::default();
    memory.lock().saves.insert("settings".into(), "{\"save\":9}".into());
    memory.refuse(Some(StoreError::Full));
    let mut phone = Phone::launch(&memory);
    memory.refuse(None);
    assert!(phone.send(Intent::Change(Setting::RollForMe(true))).view.settings.roll_for_me);
    assert_eq!(memory.lock().saves["settings"], "{\"save\":9}");
}

#[test]
fn a_failing_store_is_reported_once_and_play_goes_on_and_is_saved_later() {
    for (error, notice) in [
        (StoreError::Full, Notice::StoreFull),
        (StoreError::Blocked("denied".into()), Notice::StoreBlocked),
    ] {
        let mut phone = Phone::new();
        phone.start(Preset::Quick, &TWO).step();
        phone.memory.refuse(Some(error));
        assert_eq!(phone.step().view.notice, Some(notice));
        phone.send(Intent::DismissNotice).finish();
        assert_eq!(
            (phone.view.notice, phone.view.is_saved, phone.scores().past.len()),
            (None, false, 1)
        );

        phone.memory.refuse(None);
        assert!(phone.send(Intent::Change(Setting::Theme(Theme::Dark))).view.is_saved);
        let mut restarted = Phone::launch(&phone.memory);
        assert_eq!((restarted.running().len(), restarted.scores().past.len()), (0, 1));
    }
}

#[test]
fn set_up_remembers_the_last_choice_and_named_rules() {
    let mut phone = Phone::new();
    let ours = Rules::default().with(Switch::Blockades, true).unwrap();
    let mut plan = phone.plan(LocalMode::Computer);
    (plan.rules, plan.rules_name) = (ours, Name::new("Ours").ok());
    plan.add_person(&phone.add("Ana"));
    phone.send(Intent::SaveRules(Name::new("ours").unwrap(), Rules::default()));
    phone
        .send(Intent::SaveRules(Name::new("Ours").unwrap(), ours))
        .send(Intent::Start(plan.clone()));

    let mut phone = Phone::launch(&phone.memory);
    let Screen::Setup(setup) = phone.open(Place::Setup(LocalMode::Computer)).view.screen.clone()
    else {
        panic!()
    };
    assert_eq!(
        (setup.plan, setup.rule_sets),
        (plan, vec![RuleSet { name: Name::new("Ours").unwrap(), rules: ours }])
    );
    assert!(
        matches!(&phone.open(Place::Help(None)).view.screen, Screen::Help(help) if help.rules == ours)
    );
}

#[test]
fn the_limits_on_games_and_rule_sets_are_told() {
    let mut phone = Phone::new();
    for n in 0..=MAX_RULE_SETS {
        assert_eq!(phone.view.notice, None);
        phone.send(Intent::SaveRules(Name::new(&n.to_string()).unwrap(), Rules::default()));
    }
    assert_eq!(phone.view.notice, Some(Notice::TooManyRuleSets));
    phone.send(Intent::DismissNotice);
    for _ in 0..=MAX_RUNNING_GAMES {
        phone.start(Preset::Quick, &TWO);
    }
    assert_eq!(
        (phone.view.notice, phone.running().len()),
        (Some(Notice::TooManyGames), MAX_RUNNING_GAMES)
    );
}

#[test]
fn version_1_saves_open_whole_from_files() {
    let folder = tempfile::tempdir().unwrap();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/save-1")).unwrap()
    {
        let file = file.unwrap();
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut client = Driver::in_folder(folder.path(), Network::App(None));

    let view = client.handle(Intent::Launch);
    let Screen::Table(table) = view.screen else { panic!("{view:?}") };
    assert_eq!(
        (view.settings.theme, view.settings.speed, view.notice),
        (Theme::Dark, Speed::Fast, None)
    );
    let red = table.players[Seat::Red].as_ref().unwrap();
    assert_eq!((&red.name, red.level), (&Name::new("Ana 🎲").ok(), PERSON));
    assert_eq!(table.players[Seat::Green].as_ref().unwrap().level, Some(Level::Hard));
    assert!(!table.turn.unwrap().choices.is_empty());

    let Screen::Scores(scores) = client.handle(Intent::Open(Place::Scores)).screen else {
        panic!()
    };
    assert_eq!((scores.past.len(), scores.duel.white + scores.duel.black), (3, 1));
    let Screen::Home(home) = client.handle(Intent::Open(Place::Home)).screen else { panic!() };
    assert_eq!(
        (
            home.rooms.len(),
            client.requests().filter(|(_, request)| request.token.is_some()).count()
        ),
        (1, 1)
    );
    let view = client.handle(Intent::Open(Place::Setup(LocalMode::Couch)));
    let Screen::Setup(setup) = view.screen else { panic!() };
    assert_eq!(
        (home.again.unwrap().players().present().count(), setup.rule_sets.len(), view.notice),
        (3, 1, None)
    );
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_play_goes_on() {
    let in_the_way = tempfile::NamedTempFile::new().unwrap();
    let mut client = Driver::in_folder(&in_the_way.path().join("saves"), Network::App(None));
    let Screen::Setup(setup) =
        client.handle(Intent::Open(Place::Setup(LocalMode::Computer))).screen
    else {
        panic!()
    };
    let view = client.handle(Intent::Start(setup.plan));
    let Screen::Table(table) = view.screen else { panic!() };
    assert_eq!(view.notice, Some(Notice::StoreBlocked));
    let view = client.handle(Intent::AtTable { view: table.number, intent: Roll });
    assert!(matches!(view.screen, Screen::Table(table) if table.log.len() == 1));
}

#[test]
fn a_game_that_is_finished_in_a_full_store_is_finished_after_a_restart() {
    for is_result_seen in [false, true] {
        let mut phone = Phone::new();
        let key = format!("game-{}", phone.start(Preset::Quick, &TWO).step().table().id);
        let early = phone.memory.lock().saves[&key].clone();
        phone.memory.lock().refuses = Some(StoreError::Full);
        while phone.table().turn.is_some() {
            phone.step();
        }
        if is_result_seen {
            phone.finish();
        }
        for _ in 0..2 {
            let mut restarted = Phone::launch(&phone.memory);
            assert_eq!((restarted.running().len(), restarted.scores().past.len()), (0, 1));
            // As a kill leaves it, just after the archive has taken the game.
            phone.memory.lock().saves.insert(key.clone(), early.clone());
        }
    }
}

#[test]
fn the_notice_of_an_unreadable_archive_goes_when_it_can_be_read() {
    let mut phone = Phone::new();
    phone.start(Preset::Quick, &TWO).tap(GiveUp);
    let mut phone = Phone::launch(&phone.memory);
    phone.memory.archive().lock().is_unreadable = true;
    assert_eq!((phone.scores().past.len(), phone.view.notice), (0, Some(Notice::ArchiveBlocked)));
    phone.memory.archive().lock().is_unreadable = false;
    assert_eq!((phone.open(Place::Home).scores().past.len(), phone.view.notice), (1, None));
}

#[test]
fn version_2_games_open_whole() {
    let memory = Memory::default();
    memory.lock().saves.extend([
        ("game-0000000000000001".into(), include_str!("../data/save-2/game.json").into()),
        ("past-0000000000000002".into(), include_str!("../data/save-2/past.json").into()),
    ]);
    let mut phone = Phone::launch(&memory);
    let id = phone.open(Place::Game("1".parse().unwrap())).finish().game.id;
    assert_eq!(phone.open(Place::DiceCheck(id)).dice_check().finding, Finding::FromFile);
    let result = phone.open(Place::Game("2".parse().unwrap())).result();
    assert_eq!((result.finding, phone.view.notice), (Some(Finding::WentBack { actions: 4 }), None));
}
