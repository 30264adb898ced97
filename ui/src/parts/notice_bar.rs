//! The bar that shows a notice, and each notice's words.

use ludo_client::presentation::words;
use ludo_client::view::{ImportFault, LeftOut, Notice, SaveKind, Trouble};
use ludo_client::{Intent, MAX_IMPORT_BYTES, MAX_RULE_SETS, MAX_RUNNING_GAMES};
use yew::prelude::*;

use super::{Glyph, Icon, IconButton};
use crate::{bridge, problem};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: Option<Notice>,
    pub lacks_language: bool,
}

/// A message that stays until it is dismissed.
#[component]
pub fn NoticeBar(Props { notice, lacks_language }: &Props) -> Html {
    let is_good = match notice {
        Some(Notice::Imported(imported)) => imported.left_out == LeftOut::default(),
        other => {
            matches!(
                other,
                Some(
                    Notice::SignedOut
                        | Notice::Reported
                        | Notice::AccountDeleted
                        | Notice::GuestDeleted
                )
            )
        }
    };
    html! {
        <div role="alert">
            if let Some(notice) = *notice {
                <div class={classes!("notice-bar", is_good.then_some("good"))}>
                    <Icon glyph={if is_good { Glyph::Check } else { Glyph::Warning }} />
                    <p>{ notice_text(notice) }</p>
                    <IconButton glyph={Glyph::Close} label={t!("dismiss")} onclick={bridge::sends(Intent::DismissNotice)} />
                </div>
            } else if *lacks_language {
                <div class="notice-bar"><Icon glyph={Glyph::Warning} /><p>{ t!("notice-language") }</p></div>
            }
        </div>
    }
}

pub fn notice_text(notice: Notice) -> String {
    let key = |kind| match kind {
        SaveKind::Game => "game",
        SaveKind::Settings => "settings",
        SaveKind::RuleSets => "rules",
        SaveKind::Room => "room",
        SaveKind::Progress => "progress",
        SaveKind::People => "people",
    };
    match notice {
        Notice::Damaged(kind) => t!("notice-damaged", kind = key(kind)),
        Notice::Newer(kind) => t!("notice-newer", kind = key(kind)),
        Notice::StoreFull => t!("notice-store-full"),
        Notice::StoreBlocked => t!("notice-store-blocked"),
        Notice::ArchiveBlocked | Notice::NotImported(ImportFault::ArchiveBlocked) => {
            t!("notice-archive-blocked")
        }
        Notice::NotDeleted => t!("notice-not-deleted"),
        Notice::NoSuchGame => t!("notice-no-such-game"),
        Notice::TooManyGames => t!("notice-too-many-games", most = MAX_RUNNING_GAMES),
        Notice::TooManyRuleSets => t!("notice-too-many-rule-sets", most = MAX_RULE_SETS),
        Notice::Person(error) => words::person_error(error),
        Notice::BadPlan => t!("notice-bad-plan"),
        Notice::NoRandomness => t!("notice-no-randomness"),
        Notice::NotWritten => t!("save-record-failed"),
        Notice::Imported(imported) => super::imported::lines(imported).join("\n"),
        Notice::NotExported => t!("notice-not-exported"),
        Notice::ExportedInParts(count) => t!("notice-exported-parts", count = count),
        Notice::DeletionWaits => t!("notice-deletion-waits"),
        Notice::GuestDeleted => t!("notice-guest-deleted"),
        Notice::NotImported(ImportFault::Foreign) => t!("notice-import-foreign"),
        Notice::NotImported(ImportFault::Newer) => t!("notice-import-newer"),
        Notice::NotImported(ImportFault::TooLarge) => {
            t!("notice-import-too-large", most = MAX_IMPORT_BYTES >> 20)
        }
        Notice::Online(Trouble::Banned) => t!("refusal-banned"),
        Notice::SignedOut | Notice::Online(Trouble::SignedOut) => t!("refusal-signed-out"),
        Notice::Online(Trouble::KeptSeat) => t!("trouble-kept-seat"),
        Notice::AccountDeleted => t!("notice-account-deleted"),
        Notice::NoThinker => t!("notice-no-thinker"),
        Notice::Online(Trouble::Failed(problem)) => problem::given_up(problem),
        Notice::Online(Trouble::NotACode) => t!("trouble-not-a-code"),
        Notice::Online(Trouble::NeedsLink) => t!("trouble-needs-link"),
        Notice::Online(Trouble::BadServer) => t!("trouble-bad-server"),
        Notice::Online(Trouble::OnlyHost) => t!("trouble-only-host"),
        Notice::Online(Trouble::RoomFull) => t!("trouble-room-full"),
        Notice::Online(Trouble::Started) => t!("trouble-started"),
        Notice::Online(Trouble::SeatsChanged) => t!("trouble-seats-changed"),
        Notice::Online(Trouble::Removed) => t!("trouble-removed"),
        Notice::Online(Trouble::TooManyRooms) => t!("trouble-too-many-rooms"),
        Notice::Online(Trouble::HandoverSpent) => t!("trouble-handover-spent"),
        Notice::Online(Trouble::MembersOnly) => t!("table-members-only"),
        Notice::Online(Trouble::TooManyMembers) => {
            t!("trouble-too-many-members", most = ludo_api::MOST_MEMBERS)
        }
        Notice::Online(Trouble::TableIsWornOut) => t!("trouble-table-worn-out"),
        Notice::Online(Trouble::TooFewSeats) => t!("trouble-too-few-seats"),
        Notice::Online(Trouble::RemovedFromTable) => t!("trouble-removed-from-table"),
        Notice::Reported => t!("name-reported"),
        Notice::Online(Trouble::Refused) => t!("trouble-refused"),
    }
}
