//! Whatever is stored or imported, every screen opens, and what is exported can be imported.
//!
//! Each line of an input is a save's key and its text, or `import` and a file's text.

#![no_main]

#[path = "../../client/tests/driver/mod.rs"]
mod driver;
#[path = "../../client/tests/app/memory.rs"]
#[expect(dead_code, reason = "the client's tests use the rest")]
mod memory;

use ludo_client::view::Notice;
use ludo_client::{Client, Intent, LocalMode, Network, Place};

use crate::driver::Driver;
use crate::memory::Memory;

fn launch(memory: &Memory) -> Driver {
    let client = Client::new(memory.clone(), memory.clone(), Network::App(None));
    let mut driver = Driver::new(client, memory.archive());
    driver.handle(Intent::Launch);
    driver
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (memory, mut imports) = (Memory::default(), Vec::new());
    for (key, text) in input.lines().filter_map(|line| line.split_once(' ')) {
        if key == "import" {
            imports.push(Intent::Import(text.into()));
        } else {
            let store = if key.starts_with("summary-") { memory.archive() } else { memory.clone() };
            store.lock().saves.insert(key.into(), text.into());
        }
    }
    let mut device = launch(&memory);
    for import in imports {
        device.handle(import);
    }

    let mut places = vec![Place::Scores, Place::Ladder, Place::Settings, Place::Home];
    places.extend([LocalMode::Computer, LocalMode::Couch].map(Place::Setup));
    for store in [memory.clone(), memory.archive()] {
        for key in store.lock().saves.keys() {
            match key.split_once('-') {
                Some(("game" | "past", id)) => {
                    places.extend(id.parse().map(Place::Game));
                    places.extend(id.parse().map(Place::DiceCheck));
                }
                Some(("room", code)) => places.extend(code.parse().map(Place::Room)),
                _ => {}
            }
        }
    }
    for place in places {
        device.handle(Intent::Open(place));
    }

    device.handle(Intent::Export);
    let export = device.saved_files.pop().expect("an export always gives a file");
    let view = launch(&Memory::default()).handle(Intent::Import(export));
    assert!(matches!(view.notice, Some(Notice::Imported(_))), "{:?}", view.notice);
});
