//! A server's services: the account, the search, the league and the discounts.

use ludo_api::{Account, Delivery, Discounts, Fault, Features, Name, Search, Standings, Terms};
use serde::{Deserialize, Serialize};

use crate::{LeaguePage, Problem};

/// The account, the search, the league or the discounts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServiceView {
    pub page: ServicePage,
    /// Something that the player asked for is on its way.
    pub is_busy: bool,
    /// Why the last read failed. The app keeps trying.
    pub problem: Option<Problem>,
    /// Why the server said no to the last request, and in how many seconds it may say yes.
    pub refusal: Option<(Fault, u64)>,
    /// This is Account, and the device is signed in, whatever the page.
    pub can_sign_out: bool,
}

/// A service's own page, or what stands in its way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServicePage {
    NoServer,
    Opening,
    SwitchedOff,
    SignIn(SignInView),
    NewTerms(Terms),
    /// For a new account, with the name that was last typed here.
    ChooseName(Option<Name>),
    Account(AccountView),
    Search(SearchView),
    League(LeagueView),
    Discounts(DiscountsView),
}

/// The form for an address, and then for its code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SignInView {
    pub terms: Terms,
    pub mail: Delivery,
    /// The address, once a code has been sent to it.
    pub sent_to: Option<String>,
    /// How many have been sent to it.
    pub codes_sent: u32,
    /// A room has refused the player as a guest.
    pub is_required: bool,
}

/// An account that is signed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AccountView {
    pub name: Name,
    pub account: Account,
    pub terms: Terms,
    /// To sign out now may cost three others their points.
    pub is_at_public_table: bool,
}

/// The search for a public table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchView {
    pub features: Features,
    pub account: Account,
    pub search: Search,
    /// The search ended because the device was out of touch.
    pub was_dropped: bool,
    pub offers_practice: bool,
}

/// A page of a league.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeagueView {
    pub hidden: Vec<ludo_api::Name>,
    pub features: Features,
    pub asked: LeaguePage,
    /// None while it is being read.
    pub standings: Option<Standings>,
}

/// Credits, offers and coupons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiscountsView {
    pub features: Features,
    pub discounts: Discounts,
}
