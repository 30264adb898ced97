//! What the desk shows. A page that needs an account shows the way to one in its place.

use super::super::saves::Profile;
use super::super::{Kit, Online};
use super::Desk;
use crate::Place;
use crate::view::*;

/// After this long a search offers practice instead. Nothing happens unless the player says so.
const LONG_WAIT_SECONDS: u64 = 45;
/// How long a code is good for.
const CODE_MS: u64 = 10 * 60 * 1000;

impl Online {
    pub fn desk_screen(&self, kit: &mut Kit) -> DeskView {
        let desk = self.desk.as_ref();
        let page =
            |desk: &Desk| desk.page(self.after_sign_in.is_some(), kit).unwrap_or(DeskPage::Opening);
        DeskView {
            page: desk.map_or(DeskPage::NoServer, page),
            is_busy: self.errand.is_some(),
            is_reconnecting: desk.is_some_and(|desk| desk.lane.failures > 0),
            refusal: desk.and_then(|desk| desk.refusal),
        }
    }

    /// None until the usual server has first been heard.
    pub fn offered(&self, kit: &mut Kit) -> Option<Offered> {
        let server = self.usual_server(kit);
        let offered_by = |server| kit.shelf.get::<Profile>().offered_by(&server);
        server.map_or(Some(Offered::default()), offered_by)
    }
}

impl Desk {
    /// It is saved, as a phone may kill the app while the player reads their mail.
    pub(super) fn sent_to(&self, kit: &mut Kit) -> Option<String> {
        let awaited =
            kit.shelf.get::<Profile>().awaited_code.filter(|code| code.server == self.server)?;
        (kit.host.now() < awaited.sent_at + CODE_MS).then_some(awaited.email)
    }

    /// None while something is still to be read.
    fn page(&self, is_required: bool, kit: &mut Kit) -> Option<DeskPage> {
        if self.is_switched_off() {
            return Some(DeskPage::SwitchedOff);
        }
        let features = self.features.clone()?;
        if self.place == Place::League {
            let (asked, standings) = (self.league.clone(), self.standings.clone());
            return Some(DeskPage::League(LeagueView { features, asked, standings }));
        }
        let (guest, terms) = (self.guest(kit), self.terms.clone());
        let Some(account) = self.account.clone()? else {
            return Some(DeskPage::SignIn(SignInView {
                terms: terms?,
                mail: features.mail,
                name: guest.map(|guest| guest.name).or_else(|| kit.last_typed_name()),
                codes_sent: self.codes_sent,
                sent_to: self.sent_to(kit),
                is_required,
            }));
        };
        Some(match self.place {
            // Someone who will not accept can still export their data, sign out and delete.
            Place::Account if account.has_current_terms || !is_required => {
                DeskPage::Account(AccountView {
                    name: guest?.name,
                    account,
                    terms: terms?,
                    is_at_public_table: self.is_at_public_table,
                })
            }
            _ if !account.has_current_terms => DeskPage::NewTerms(terms?),
            Place::SEARCH => DeskPage::Search(SearchView {
                features,
                account,
                search: self.search?,
                was_dropped: self.was_dropped,
                offers_practice: self.search?.waited_seconds >= LONG_WAIT_SECONDS,
            }),
            _ => {
                DeskPage::Discounts(DiscountsView { features, discounts: self.discounts.clone()? })
            }
        })
    }
}
