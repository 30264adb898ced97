//! Claims to seats. At a new address a guest has no token, so the host says whether the seat is theirs.
//! They are kept only in memory: a device that still wants its seat asks again every second.

use std::net::IpAddr;

use ludo_api::{ClaimState, OnlinePlayer, Session, WaitingClaim};
use ludo_rooms::Refusal;

const MOST_WAITING: usize = 8;
/// With those that have been answered. It is below the count of two-digit numbers.
const MOST_CLAIMS: usize = 60;
/// A claim that waits is dropped this long after it was last asked about, so that the host is not
/// asked about a guest who has gone. An answered one is kept longer.
const WAITING_MS: u64 = 5000;
const ANSWERED_MS: u64 = 2 * 60 * 1000;

struct Claim {
    request_id: String,
    from: IpAddr,
    player: OnlinePlayer,
    state: ClaimState,
    asked_at: u64,
}

/// The oldest first.
#[derive(Default)]
pub struct Claims {
    claims: Vec<Claim>,
    /// How many there have ever been.
    count: usize,
}

impl Claims {
    /// What has become of a claim that was made before.
    pub fn state_of(&mut self, request_id: &str, from: IpAddr, now: u64) -> Option<ClaimState> {
        self.forget_old(now);
        let claim = self
            .claims
            .iter_mut()
            .find(|claim| claim.request_id == request_id && claim.from == from)?;
        claim.asked_at = now;
        Some(claim.state.clone())
    }

    pub fn add(
        &mut self,
        request_id: String,
        from: IpAddr,
        player: OnlinePlayer,
        now: u64,
    ) -> Result<ClaimState, Refusal> {
        if self.waiting().count() >= MOST_WAITING || self.claims.len() >= MOST_CLAIMS {
            return Err(Refusal::rate_limited("too many are asking this host for a seat", 10));
        }
        // The numbers go round in strides, so that two in a row look nothing alike.
        let number = loop {
            self.count += 1;
            let number = (10 + self.count * 37 % 90) as u8;
            if self.asker(number).is_none() {
                break number;
            }
        };
        let state = ClaimState::Waiting { number };
        self.claims.push(Claim { request_id, from, player, state: state.clone(), asked_at: now });
        Ok(state)
    }

    pub fn first_waiting(&mut self, now: u64) -> Option<WaitingClaim> {
        self.forget_old(now);
        let (number, claim) = self.waiting().next()?;
        Some(WaitingClaim { number, name: claim.player.name.clone() })
    }

    /// Whose seat the waiting claim with this number asks for, and from which address.
    pub fn asker(&self, number: u8) -> Option<(OnlinePlayer, IpAddr)> {
        self.waiting()
            .find(|(own, _)| *own == number)
            .map(|(_, claim)| (claim.player.clone(), claim.from))
    }

    /// With no token it is refused.
    pub fn answer(&mut self, number: u8, token: Option<String>) {
        let is_it = |claim: &&mut Claim| matches!(claim.state, ClaimState::Waiting { number: own } if own == number);
        if let Some(claim) = self.claims.iter_mut().find(is_it) {
            claim.state = token.map_or(ClaimState::Refused, |token| ClaimState::Granted {
                session: Session { token, player: claim.player.clone(), is_account: false },
            });
        }
    }

    fn waiting(&self) -> impl Iterator<Item = (u8, &Claim)> {
        self.claims.iter().filter_map(|claim| match claim.state {
            ClaimState::Waiting { number } => Some((number, claim)),
            _ => None,
        })
    }

    fn forget_old(&mut self, now: u64) {
        self.claims.retain(|claim| {
            let is_waiting = matches!(claim.state, ClaimState::Waiting { .. });
            now < claim.asked_at + if is_waiting { WAITING_MS } else { ANSWERED_MS }
        });
    }
}
