//! Whole games for the table's tests.

use crate::runtime::FileStore;
use crate::view::{Screen, TableView};
use crate::{Client, Device, Intent, LocalMode, Network, Place, TableIntent};
use ludo_core::engine::{Level, Preset, Rules};

struct Seeded;

impl Device for Seeded {
    fn random(&mut self) -> Option<[u8; 32]> {
        Some([3; 32])
    }

    fn now(&self) -> u64 {
        0
    }
}

/// Every view of a game between four computers, or as many as the rules seat.
pub fn views(preset: Preset) -> Vec<TableView> {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::new(FileStore::new(folder.path().into()), Seeded, Network::App(None));
    let mut screen_after = |intent| {
        client.update(crate::Input::Intent(intent));
        client.view().map(|view| view.screen)
    };
    let Some(Screen::Setup(mut setup)) = screen_after(Intent::Open(Place::Setup(LocalMode::Couch)))
    else {
        panic!()
    };
    setup.plan.rules = Rules::new(preset);
    while setup.plan.add(crate::Player::computer(Level::Medium)) {}
    let (mut intent, mut views) = (Intent::Start(setup.plan), Vec::new());
    while let Some(Screen::Table(view)) = screen_after(intent) {
        intent = Intent::AtTable { view: view.number, intent: TableIntent::Shown };
        views.push(*view);
    }
    views
}
