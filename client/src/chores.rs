//! What goes on whatever screen is open.

use crate::context::Context;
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

/// Each keeps its own requests, and takes their responses as it advances.
#[derive(Default)]
pub struct Chores {
    pub hosting: Hosting,
    pub export: Export,
    pub import: Import,
    pub people: PeopleChanges,
    pub reports: Reports,
    leaves: PendingLeaves,
    farewells: Farewells,
    recovery: Recovery,
    name_changes: NameChanges,
}

impl Chores {
    /// What the open screen is about to read may depend on these.
    pub fn advance_before_screen(&mut self, cx: &mut Context) {
        cx.past_games.receive(&mut cx.saves);
        self.hosting.receive(cx);
        self.leaves.advance(cx);
        self.name_changes.advance(cx);
        self.people.advance(cx);
    }

    pub fn advance_after_screen(&mut self, needs_hosting: bool, cx: &mut Context) {
        self.leaves.advance(cx);
        self.hosting.advance(needs_hosting, cx);
        self.farewells.advance(cx);
        self.recovery.advance(cx);
        self.reports.advance(cx);
        self.export.advance(cx);
        self.import.advance(cx);
        self.name_changes.advance(cx);
        // A game that has been read meanwhile would be saved again with the name that it had.
        if !self.name_changes.is_under_way() {
            cx.past_games.save_amendments(&mut cx.saves);
        }
        cx.past_games.advance(&mut cx.saves, &mut *cx.device);
        if !cx.past_games.is_blocked {
            cx.notices.remove(Notice::ArchiveBlocked);
        }
    }

    /// The network is back, so no back-off is worth waiting out.
    pub fn wake(&mut self, cx: &mut Context) {
        self.leaves.wake();
        self.farewells.wake(cx);
        self.hosting.wake();
    }

    /// On a new screen, whatever has been given up on gets another chance.
    pub fn try_again(&mut self, cx: &mut Context) {
        cx.past_games.start_moving();
        self.name_changes.try_again();
        self.leaves = PendingLeaves::load(cx);
        self.farewells.wake(cx);
    }
}
