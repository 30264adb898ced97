//! All that a device saw of a room's dice, to hold the server's record against.

use ludo_api::{Kind, Room, Status};
use ludo_core::engine::{Action, BySeat, Commitment, Record, Rules, Salt, Seat, Setup, Witness};
use serde::{Deserialize, Serialize};

use crate::Finding;

/// A later answer can add to what is noted here. If it takes anything back, the verdict says so.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub commitment: Commitment,
    rules: Rules,
    saw_lobby: bool,
    /// It is made only once there is evidence, and so after the commitment is stored.
    pub salt: Option<Salt>,
    /// The token for which the server confirmed that salt, and that player's seat in the game.
    /// Another tab may have become another guest.
    confirmed_for: Option<String>,
    salted_seat: Option<Seat>,
    game: Option<Record>,
    /// A die that the server has told in two ways.
    retold: Option<usize>,
    /// The most actions that the server has forgotten at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    went_back: Option<usize>,
}

impl Evidence {
    pub fn new(room: &Room) -> Self {
        Self {
            commitment: room.commitment,
            rules: room.rules,
            saw_lobby: room.status == Status::Lobby,
            salt: None,
            confirmed_for: None,
            salted_seat: None,
            game: None,
            retold: None,
            went_back: None,
        }
    }

    pub fn note(&mut self, room: &Room, token: Option<&str>, actions: &[Action]) {
        if self.confirmed_for.is_none()
            && room.you.is_some_and(|seat| Some(room.salts[seat]) == self.salt)
        {
            self.confirmed_for = token.map(Into::into);
        }
        let Some(opening) = &room.opening else { return };
        if token == self.confirmed_for.as_deref() {
            self.salted_seat = self.salted_seat.or(room.you);
        }

        // A server that knows the players' salts must have nothing left to choose, so the start is
        // noted as it ought to be: the usual opening, and no salt for a computer or a companion.
        let game = self.game.get_or_insert_with(|| {
            let mut usual =
                Setup::opening(self.rules, room.seats.present().map(|(seat, _)| seat).collect());
            usual.turn = opening.turn;
            let was_player = |seat: Seat| {
                let who = room.seats[seat].as_ref().filter(|who| who.with.is_none());
                who.is_some_and(|who| who.kind == Kind::Human || who.left)
            };
            let salts = BySeat::from_fn(room.seats.arms(), |seat| {
                if was_player(seat) { room.salts[seat] } else { Salt::default() }
            });
            Record::new(self.rules, usual, self.commitment, salts)
        });
        match game.actions.iter().zip(actions).position(|(first, now)| first != now) {
            // The same seat's same roll is the same die, however often a game is taken back.
            Some(at)
                if matches!(
                    [game.actions[at], actions[at]],
                    [Action::Roll(_), Action::Roll(_)]
                ) =>
            {
                self.retold = self.retold.or(Some(at));
            }
            Some(at) => {
                self.went_back = self.went_back.max(Some(game.actions.len() - at));
                game.actions = actions.into();
            }
            None => game.actions.extend(actions.iter().skip(game.actions.len())),
        }
    }

    /// How many actions have been seen. None before the start.
    pub fn length(&self) -> Option<usize> {
        self.game.as_ref().map(|game| game.actions.len())
    }

    /// `before` is the length as it was when the server was asked, and `now` is that of its answer.
    pub fn note_length(&mut self, before: Option<usize>, now: Option<usize>) {
        if now >= before {
            return;
        }
        self.went_back = self.went_back.max(Some(before.unwrap_or(0) - now.unwrap_or(0)));
        match (now, &mut self.game) {
            (Some(now), Some(game)) => game.actions.truncate(now),
            _ => (self.game, self.confirmed_for, self.salted_seat) = (None, None, None),
        }
    }

    /// The seat has gone from a guest to its account.
    pub fn pass_on(&mut self, guest: &str, account: &str) {
        if self.confirmed_for.as_deref() == Some(guest) {
            self.confirmed_for = Some(account.into());
        }
    }

    pub fn keep_only_tokens(&mut self, held: &[String]) {
        self.confirmed_for.take_if(|token| !held.contains(token));
    }

    pub fn actions(&self) -> &[Action] {
        self.game.as_ref().map_or(&[], |game| &game.actions)
    }

    /// Checks the record, if the server gave one, and lets go of the copy of the game.
    pub fn judge(&mut self, record: Option<&Record>) -> Option<Finding> {
        let witness = Witness::following(self.game.take()?, self.salted_seat.zip(self.salt));
        let witness = if self.saw_lobby { witness } else { witness.late() };
        let finding = match (self.retold, record) {
            (Some(at), _) => Finding::Rewritten { at },
            (None, Some(record)) => record.check(&witness).into(),
            (None, None) => Finding::NoSecret,
        };
        Some(match self.went_back {
            Some(actions) if !finding.is_mismatch() && finding != Finding::NoSecret => {
                Finding::WentBack { actions }
            }
            _ => finding,
        })
    }
}
