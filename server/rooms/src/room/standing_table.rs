//! What goes on from one room to the next: the members, their colours and the running score.

use ludo_api::{Code, Face, Fault, MOST_MEMBERS, Name, OnlinePlayer};
use ludo_core::engine::{Family, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::timing::DAY_MS;
use crate::refusal::{Refusal, ensure};

/// Nobody can remove a member of longer standing than their own who has had a seat within this time.
const SENIORITY_MS: u64 = 30 * DAY_MS;
/// How many of those who have left it keeps the wins of.
const MOST_FORMER_MEMBERS: usize = 20;

/// The room that a table is in now has all of it. An ended room keeps only the members who played there.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StandingTable {
    /// None outside private rooms, where this only keeps the score of their rematches.
    pub codes: Option<TableCodes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// The longest-standing first.
    pub members: Vec<Member>,
    pub last_number: u32,
    /// How many it has had, with this one.
    pub rooms: u32,
    /// The finished ones.
    pub games: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub computer_wins: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_first: Option<Seat>,
    /// The room whose rematch this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_room: Option<Code>,
    /// When its last game ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_at: Option<u64>,
    /// When its absent members were last told that someone is waiting.
    #[serde(skip_serializing_if = "is_default")]
    pub called_at: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub is_members_only: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableCodes {
    /// Its first room's.
    pub id: Code,
    /// That of the first room under its present link.
    pub link: Code,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// That of their [`Person`](super::Person). Others are shown only their number.
    pub id: String,
    pub number: u32,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    /// For a companion: the player whose device they share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    /// Their colour. A game of two, or on a smaller board, may move them for that game alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
    pub sat_at: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_played: bool,
    /// In their last Duel. The sides change for the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was_white: bool,
    /// A companion who does not sit down with their player unasked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sits_out: bool,
    /// They are no member now, and get their wins back if they return.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_left: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Member {
    /// The id of the player whose token acts for them.
    pub fn player(&self) -> &str {
        self.with.as_ref().unwrap_or(&self.id)
    }

    pub fn usual_seat(&self, rules: Rules) -> Option<Seat> {
        match rules.family() {
            Family::Duel if self.was_white => Some(Seat::BLACK),
            Family::Duel => Some(Seat::WHITE),
            _ => self.seat,
        }
    }
}

impl StandingTable {
    /// Those who have not left.
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| !member.has_left)
    }

    pub fn member(&self, id: &str) -> Option<&Member> {
        self.members().find(|member| member.id == id)
    }

    /// Also one who has left.
    pub(super) fn find(&self, id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn find_mut(&mut self, id: &str) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// 0 for the longest-standing.
    pub(super) fn rank(&self, id: &str) -> usize {
        self.members.iter().position(|member| member.id == id).unwrap_or(usize::MAX)
    }

    pub(super) fn has_played(&self) -> bool {
        self.played_at.is_some()
    }

    /// They have come since the table's first game, and have played none here.
    pub(super) fn is_newcomer(&self, id: &str) -> bool {
        self.has_played() && self.find(id).is_none_or(|member| !member.has_played)
    }

    pub(super) fn check_welcome(&self, id: &str, with: Option<&str>) -> Result<(), Refusal> {
        ensure(
            !self.is_members_only || self.member(with.unwrap_or(id)).is_some(),
            Fault::MembersOnly,
            "this table admits only its members: ask its host for a new link",
        )?;
        ensure(
            self.member(id).is_some() || self.members().count() < MOST_MEMBERS,
            Fault::TableFull,
            format_args!("this table has {MOST_MEMBERS} members: its host can remove one"),
        )
    }

    /// One who returns is the newest member again, so that leaving is no way round a removal.
    pub(super) fn admit(
        &mut self,
        who: &OnlinePlayer,
        with: Option<&str>,
        now: u64,
    ) -> &mut Member {
        let at = match self.members.iter().position(|member| member.id == who.id) {
            Some(at) if !self.members[at].has_left => at,
            Some(at) => {
                self.members[at..].rotate_left(1);
                self.members.len() - 1
            }
            None => {
                self.last_number += 1;
                self.members.push(Member {
                    id: who.id.clone(),
                    number: self.last_number,
                    name: who.name.clone(),
                    face: None,
                    with: with.map(Into::into),
                    seat: None,
                    wins: 0,
                    sat_at: now,
                    has_played: false,
                    was_white: false,
                    sits_out: false,
                    has_left: false,
                });
                self.members.len() - 1
            }
        };
        let member = &mut self.members[at];
        (member.name, member.sat_at) = (who.name.clone(), now);
        (member.has_left, member.sits_out) = (false, false);
        member
    }

    /// A player's companions go with them.
    pub(super) fn dismiss(&mut self, id: &str) {
        for member in &mut self.members {
            member.has_left |= member.id == id || member.player() == id;
            member.sits_out |= member.id == id;
        }
        self.members.retain(|member| !member.has_left || member.has_played);
        while self.members.len() > self.members().count() + MOST_FORMER_MEMBERS {
            let former = self.members.iter().filter(|member| member.has_left);
            let Some(oldest) = former.min_by_key(|member| member.sat_at).cloned() else { break };
            self.forget(&oldest.id);
        }
    }

    /// Leaves no trace of them or of their companions.
    pub(super) fn forget(&mut self, id: &str) {
        self.members.retain(|member| member.id != id && member.player() != id);
    }

    /// A guest has signed in to an account, which may be a member too.
    pub(super) fn merge(&mut self, guest: &str, account: &OnlinePlayer) {
        if self.find(guest).is_none() {
            return;
        }
        for member in &mut self.members {
            if member.id == guest {
                (member.id, member.name) = (account.id.clone(), account.name.clone());
            } else if member.player() == guest {
                member.with = Some(account.id.clone());
            }
        }
        let first = self.rank(&account.id);
        let last = self.members.iter().rposition(|member| member.id == account.id);
        if let Some(last) = last.filter(|&last| last != first) {
            let (other, kept) = (self.members.remove(last), &mut self.members[first]);
            kept.wins += other.wins;
            kept.sat_at = kept.sat_at.max(other.sat_at);
            kept.has_played |= other.has_played;
            kept.has_left &= other.has_left;
        }
    }

    /// Whoever hosts on an evening when the others are away must not be able to turn them all out.
    pub(super) fn may_remove(&self, asker: &str, is_host: bool, member: &Member, now: u64) -> bool {
        let Some(player) = self.find(member.player()) else { return false };
        let is_outranked = self.rank(asker) < self.rank(&player.id);
        let has_lapsed = player.sat_at + SENIORITY_MS <= now && !self.is_newcomer(asker);
        match player.id == asker {
            true => member.with.is_some(),
            false => is_host && (is_outranked || has_lapsed),
        }
    }
}
