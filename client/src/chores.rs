//! What goes on whatever screen is open.

use crate::PeopleIntent;
use crate::context::Context;
use crate::late::Late;
use crate::online::farewells::Farewells;
use crate::online::hosting::Hosting;
use crate::online::pending_leaves::PendingLeaves;
use crate::online::recovery::Recovery;
use crate::online::strangers::Reports;
use crate::people::changes::PeopleChanges;
use crate::saves::export::Export;
use crate::saves::import::Import;
use crate::saves::name_changes::NameChanges;
use crate::view::Notice;

pub static PEOPLE_CHORES: Late<Chores> = Late::new();
pub static SERVER_CHORES: Late<Chores> = Late::new();
pub static FILE_CHORES: Late<Chores> = Late::new();

/// Each keeps its own requests, and takes their responses as it advances.
#[derive(Default)]
pub struct Chores {
    pub hosting: Hosting,
    pub export: Export,
    pub import: Import,
    pub people_intents: Vec<PeopleIntent>,
    people: PeopleChanges,
    pub reports: Reports,
    /// None until they have been read for this screen.
    leaves: Option<PendingLeaves>,
    farewells: Farewells,
    recovery: Recovery,
    name_changes: NameChanges,
}

impl Chores {
    /// What the open screen is about to read may depend on these.
    pub fn advance_before_screen(&mut self, cx: &mut Context) {
        cx.past_games.receive(&mut cx.saves);
        self.hosting.receive(cx);
        SERVER_CHORES.advance(self, cx);
        PEOPLE_CHORES.advance(self, cx);
    }

    pub fn advance_after_screen(&mut self, needs_hosting: bool, cx: &mut Context) {
        self.hosting.advance(needs_hosting, cx);
        SERVER_CHORES.advance(self, cx);
        self.recovery.advance(cx);
        FILE_CHORES.advance(self, cx);
        PEOPLE_CHORES.advance(self, cx);
        // A game that has been read meanwhile would be saved again with the name that it had.
        if !self.name_changes.is_under_way() {
            cx.past_games.save_amendments(&mut cx.saves);
        }
        cx.past_games.advance(&mut cx.saves, &mut *cx.device);
        if !cx.past_games.is_blocked {
            cx.notices.remove(Notice::ArchiveBlocked);
        }
    }

    pub fn change_people(&mut self, cx: &mut Context) {
        for intent in std::mem::take(&mut self.people_intents) {
            self.people.handle(intent, cx);
        }
        self.name_changes.advance(cx);
        self.people.advance(cx);
    }

    pub fn tell_servers(&mut self, cx: &mut Context) {
        self.leaves.get_or_insert_with(|| PendingLeaves::load(cx)).advance(cx);
        self.farewells.advance(cx);
        self.reports.advance(cx);
    }

    pub fn move_files(&mut self, cx: &mut Context) {
        self.export.advance(cx);
        self.import.advance(cx);
    }

    /// The network is back, so no back-off is worth waiting out.
    pub fn wake(&mut self, cx: &mut Context) {
        self.leaves.iter_mut().for_each(PendingLeaves::wake);
        self.farewells.wake(cx);
        self.hosting.wake();
    }

    /// On a new screen, whatever has been given up on gets another chance.
    pub fn try_again(&mut self, cx: &mut Context) {
        cx.past_games.start_moving();
        self.name_changes.try_again();
        self.leaves = None;
        self.farewells.wake(cx);
    }
}
