//! The result of a game that this device keeps.

use std::task::Poll;

use ludo_api::Earnings;
use ludo_thinker::{Answer, Question};

use super::again::play_again;
use super::result::ShownResult;
use super::state::{Navigation, ScreenState, no_such_game, to_game};
use crate::context::Context;
use crate::offline::challenges;
use crate::online::identity::Identity;
use crate::online::pending_request::PendingRequest;
use crate::online::room_save;
use crate::reports::accuracy;
use crate::reports::choices::Choices;
use crate::saves::games::PastGame;
use crate::saves::past_games::Amendment;
use crate::view::{DailyState, Screen};
use crate::{GameId, Intent, Request};

/// The state of a result.
pub struct PastGameScreen {
    id: GameId,
    result: Option<(PastGame, ShownResult)>,
    /// Works out the players' accuracy while the result is on show.
    choices: Option<Choices>,
    /// Asks once whether the operator has voided an online game since.
    earnings: PendingRequest,
}

impl PastGameScreen {
    pub fn new(id: GameId) -> Self {
        Self { id, result: None, choices: None, earnings: PendingRequest::default() }
    }

    /// Asks for a table's earnings, unless the saved ones are on show and cannot change.
    fn look_up_earnings(&mut self, past: &PastGame, result: &mut ShownResult, cx: &mut Context) {
        let Some(earnings) = past.info.earnings else { return };
        let mut rooms = room_save::all(cx);
        rooms.retain(|(_, save)| save.past == Some(self.id));
        if !rooms.iter().any(|(_, save)| save.token.is_some()) {
            // They may be another account's, so they are shown only if the server gives them again.
            result.view.earnings = None;
        } else if !matches!(earnings, Earnings::Confirmed { .. } | Earnings::Pending) {
            return;
        }
        let saved_room = rooms.into_iter().next().map(|(code, save)| (save.server, code));
        let Some((server, code)) = past.info.room.clone().or(saved_room) else { return };
        let Some(guest) = Identity(cx).current_guest(&server) else { return };
        let path = format!("/rooms/{code}/earnings");
        self.earnings.send(Request::get(&server, Some(&guest.token), &path), cx);
    }

    fn receive(&mut self, cx: &mut Context) {
        // With no signal, what the server last said is still the best that is known.
        if let (Some(Ok(earnings)), Some((_, result))) = (self.earnings.receive(), &mut self.result)
        {
            result.view.earnings = Some(earnings);
            cx.past_games.amend(self.id, Amendment::Earnings(earnings));
        }
    }
}

impl ScreenState for PastGameScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.receive(cx);
        let Poll::Ready(past) = cx.past_games.peek(self.id, &mut cx.saves) else { return None };
        let Some(past) = past else { return no_such_game(cx) };
        if self.result.is_none() {
            let past = past.clone();
            let mut result = ShownResult::new(self.id, &past, cx)?;
            let is_unrated =
                past.info.accuracy.is_none() && result.view.game.winners().next().is_some();
            self.choices = is_unrated.then(|| Choices::new(past.clone()));
            self.look_up_earnings(&past, &mut result, cx);
            self.result = Some((past, result));
        }
        let (past, result) = self.result.as_mut()?;
        let challenger = challenges::challenger(&past.info.players, &cx.people);
        let daily = past
            .day()
            .zip(challenger)
            .map(|(day, own)| challenges::daily(day, &own, &mut cx.saves));
        // A record from a file may be somebody else's game of that day.
        let own_place = past.replay.position.place(challenges::OWN_SEAT);
        result.view.daily = daily.filter(|daily| {
            daily.game == self.id
                && matches!(daily.state, DailyState::Ended { place, .. } if place == own_place)
        });
        None
    }

    fn view(&self, cx: &Context) -> Option<Screen> {
        Some(Screen::Result(self.result.as_ref()?.1.view(cx).into()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        let (past, _) = self.result.as_ref()?;
        match intent {
            Intent::Rematch(id) if id == self.id => play_again(past, cx),
            Intent::PlayRival(rival) => {
                let person = challenges::challenger(&past.info.players, &cx.people)?;
                to_game(challenges::play_rival(rival, &person, cx)?, cx)
            }
            _ => None,
        }
    }

    fn question(&self) -> Option<Question> {
        self.choices.as_ref()?.question()
    }

    /// A result is whole without the accuracy, so Hard is not asked again.
    fn hear_nothing(&mut self) {
        self.choices = None;
    }

    fn hear(&mut self, question: &Question, answer: Answer, cx: &mut Context) {
        if let Some(choices) = &mut self.choices {
            choices.hear(question, answer);
            accuracy::keep_if_judged(self.id, choices, cx);
        }
    }
}
