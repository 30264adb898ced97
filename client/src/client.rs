//! Hands each input to the open screen, and moves from screen to screen.

use ludo_thinker::{Answer, Question, Topic};

use crate::chores::Chores;
use crate::context::Context;
use crate::online::identity::Identity;
use crate::online::online_save::{Guest, OnlineSave};
use crate::online::room_list;
use crate::online::strangers::HiddenNames;
use crate::saves::preferences::{Bookmark, EarnedLooks, RuleSets};
use crate::screens::{self, Navigation, ScreenState};
use crate::view::{Notice, PeopleView, Screen, Trouble, View};
use crate::{
    Device, Effect, Input, Intent, Network, OnlineIntent, Place, Response, RuleSet, ServerAddress,
    Setting, Settings, Store,
};

/// How long after a failure a question is put again.
const THINK_AGAIN_MS: u64 = 2000;

/// The whole app, for one window or tab.
pub struct Client {
    cx: Context,
    place: Place,
    screen: Box<dyn ScreenState>,
    chores: Chores,
    thinking: Thinking,
    /// The players that the device held after the last input.
    guests: Vec<Guest>,
    /// The view that was last rendered.
    rendered: Option<View>,
}

/// What has been asked of Hard.
#[derive(Default)]
struct Thinking {
    open: Option<Question>,
    rehearsed: Option<Question>,
    has_failed: bool,
}

impl Client {
    pub fn new(
        store: impl Store + 'static,
        device: impl Device + 'static,
        network: Network,
    ) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        screens::chunks::add_all();
        let mut cx = Context::new(Box::new(store), Box::new(device), network);
        cx.past_games.look_for_ended_running_games(&cx.saves);
        Self {
            screen: screens::open(Navigation::To(Place::Home), &mut cx),
            guests: Identity(&mut cx).guests(),
            cx,
            place: Place::Home,
            chores: Chores::default(),
            thinking: Thinking::default(),
            rendered: None,
        }
    }

    /// Takes in an input, saves what it changed, and tells what is to be done.
    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        // Play at the table is most of what comes, and it reads no save but its game's.
        if !matches!(input, Input::Intent(Intent::AtTable { .. }) | Input::Answer(_)) {
            self.cx.saves.forget_what_was_read();
            (self.cx.settings, self.cx.people) = (self.cx.saves.get(), self.cx.saves.get());
            self.follow_identity();
        }
        let is_intent = matches!(input, Input::Intent(_));
        let mut navigation = self.handle(input);
        self.chores.advance_before_screen(&mut self.cx);
        loop {
            if let Some(navigation) = navigation {
                self.navigate(navigation);
            }
            navigation = self.screen.advance(&mut self.cx);
            if navigation.is_none() {
                break;
            }
        }
        self.think();
        let cx = &mut self.cx;
        self.chores.advance_after_screen(self.screen.needs_hosting(), cx);
        self.guests = Identity(cx).guests();
        cx.notices.follow(&mut cx.saves);

        // An intent always gets a view, by which the UI knows that it has been handled.
        let view = self.view().filter(|view| is_intent || self.rendered.as_ref() != Some(view));
        if is_intent || view.is_some() {
            self.rendered.clone_from(&view);
        }
        let mut effects = Vec::from_iter(view.map(|view| Effect::Render(view.into())));
        effects.append(&mut self.cx.effects);
        for id in self.cx.requests.take_unwanted() {
            effects.push(Effect::Cancel(id));
        }
        for (id, request) in self.cx.requests.take_new() {
            effects.push(Effect::Send(id, request));
        }
        for (id, request) in self.cx.past_games.archive.take_new() {
            effects.push(Effect::Archive(id, request));
        }
        effects
    }

    /// What to show. None for the moment that a screen waits for the archive.
    pub fn view(&self) -> Option<View> {
        let screen = self.screen.view(&self.cx)?;
        let people = &self.cx.people;
        Some(View {
            place: self.place,
            // A table's views are many, and its players say all that it needs.
            people: match screen {
                Screen::Table(_) => PeopleView::default(),
                _ => PeopleView { all: people.all.clone(), me: people.me },
            },
            screen,
            namesakes: self.chores.import.question.clone().map(Box::new),
            settings: self.cx.settings,
            notice: self.cx.notices.current(),
            hosting: self.cx.hosting.clone(),
            is_saved: self.cx.saves.is_saved(),
        })
    }

    fn handle(&mut self, input: Input) -> Option<Navigation> {
        let cx = &mut self.cx;
        match input {
            Input::Intent(intent) => return self.handle_intent(intent),
            Input::Response(id, result) => {
                let tells_of_deletion = result.as_ref().is_ok_and(Response::tells_of_deletion);
                if let Some(token) = cx.requests.deliver(id, result).filter(|_| tells_of_deletion) {
                    Identity(cx).erase(&token);
                }
            }
            Input::Archived(id, result) => cx.past_games.archive.deliver(id, result),
            Input::Answer(answer) => self.hear(answer),
        }
        None
    }

    /// Does what means the same on every screen, and leaves the rest to the open one.
    fn handle_intent(&mut self, intent: Intent) -> Option<Navigation> {
        let cx = &mut self.cx;
        match &intent {
            Intent::Online(OnlineIntent::Wake) => {
                cx.is_hidden = false;
                self.chores.wake(cx);
            }
            Intent::Online(OnlineIntent::Sleep) => cx.is_hidden = true,
            Intent::Online(OnlineIntent::Subscribe(_)) => {}
            Intent::Online(_) => cx.notices.trouble = None,
            _ => {}
        }
        match &intent {
            Intent::Launch => return Some(Navigation::To(bookmarked_place(cx))),
            Intent::Open(place) if *place != self.place || *place == Place::Home => {
                return Some(Navigation::To(*place));
            }
            Intent::Refresh => {
                // The other tab may have made room, or deleted a game.
                cx.saves.retry_unsaved();
                cx.past_games.forget_what_was_read();
            }
            Intent::Forget(id) if cx.saves.running_game(*id).is_none() => {
                cx.past_games.remove(*id, &mut cx.saves);
                return Some(Navigation::To(Place::Scores));
            }
            Intent::People(intent) => self.chores.people_intents.push(intent.clone()),
            Intent::Change(Setting::Look(look)) if !cx.saves.get::<EarnedLooks>().has(*look) => {}
            Intent::Change(setting) => {
                cx.saves.update(|settings: &mut Settings| settings.change(*setting));
                cx.settings = cx.saves.get();
            }
            Intent::SaveRules(name, rules) => {
                let set = RuleSet { name: name.clone(), rules: *rules };
                if !cx.saves.update(|sets: &mut RuleSets| sets.put(set)) {
                    cx.notices.push(Notice::TooManyRuleSets);
                }
            }
            Intent::DeleteRules(name) => cx.saves.update(|sets: &mut RuleSets| sets.remove(name)),
            Intent::Export => self.chores.export.start(cx),
            Intent::Import(text) => {
                cx.past_games.forget_what_was_read();
                self.chores.import.start(text.clone());
            }
            Intent::AnswerNamesakes { theirs, is_same, is_for_all } => {
                self.chores.import.answer(*theirs, *is_same, *is_for_all)
            }
            Intent::DownloadFailed => cx.notices.push(Notice::NotWritten),
            Intent::DismissNotice => cx.notices.dismiss(),
            Intent::Online(OnlineIntent::Follow(text)) => return screens::follow_link(text, cx),
            Intent::Online(OnlineIntent::AnswerClaim(answer)) => {
                self.chores.hosting.answer(*answer, cx)
            }
            Intent::Online(OnlineIntent::HideName { report, is_reported }) => {
                cx.saves.update(|hidden: &mut HiddenNames| hidden.add(&report.name));
                if *is_reported {
                    self.chores.reports.unsent.push(report.clone());
                }
            }
            Intent::Online(OnlineIntent::ShowHiddenNames) => {
                cx.saves.update(|hidden: &mut HiddenNames| hidden.names.clear())
            }
            Intent::Online(OnlineIntent::StopHosting) => self.chores.hosting.stop(cx),
            Intent::Online(OnlineIntent::SetServer(typed)) => match ServerAddress::parse(typed) {
                None if !typed.trim().is_empty() => cx.notices.trouble = Some(Trouble::BadServer),
                server => {
                    cx.saves.update(|online: &mut OnlineSave| online.server = server);
                    return Some(Navigation::To(self.place));
                }
            },
            _ => {}
        }
        self.screen.handle(intent, &mut self.cx)
    }

    /// If another tab has signed in or out, the screen starts again as whoever the device is now.
    /// Any input may come before that tab's `Refresh`.
    fn follow_identity(&mut self) {
        let guests = Identity(&mut self.cx).guests();
        // A guest who makes an account keeps their token.
        let who = |guest: &Guest| (guest.token.clone(), guest.is_account);
        if guests.iter().map(who).eq(self.guests.iter().map(who)) {
            return;
        }
        self.open(Navigation::To(self.place));
        let has_account = |guests: &[Guest]| guests.iter().any(|guest| guest.is_account);
        if has_account(&self.guests) && !has_account(&guests) {
            self.cx.notices.trouble = Some(Trouble::SignedOut);
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        let cx = &mut self.cx;
        if std::mem::replace(&mut self.place, navigation.place()) != self.place {
            cx.notices.leave_screen();
        }
        cx.saves.update(|bookmark: &mut Bookmark| *bookmark = Bookmark::of(self.place));
        if !matches!(navigation, Navigation::To(place) if self.screen.stays_for(place, cx)) {
            self.open(navigation);
        }
    }

    fn open(&mut self, navigation: Navigation) {
        let cx = &mut self.cx;
        self.screen.close(cx);
        cx.past_games.forget_all_but(match navigation.place() {
            Place::Game(id) | Place::Review(id) | Place::DiceCheck(id) => Some(id),
            _ => None,
        });
        self.chores.try_again(cx);
        self.screen = screens::open(navigation, cx);
    }

    fn think(&mut self) {
        let Thinking { open: open @ None, rehearsed, has_failed } = &mut self.thinking else {
            return;
        };
        let rehearsal =
            self.screen.rehearsal(&self.cx).filter(|new| rehearsed.as_ref() != Some(new));
        if rehearsal.is_some() {
            rehearsed.clone_from(&rehearsal);
        }
        *open = rehearsal.or_else(|| self.screen.question());
        if let Some(question) = open.clone() {
            let delay_ms = if *has_failed { THINK_AGAIN_MS } else { 0 };
            self.cx.effects.push(Effect::Think { question, delay_ms });
        }
    }

    fn hear(&mut self, answer: Result<Answer, String>) {
        let Some(question) = self.thinking.open.take() else { return };
        if let Err(error) = &answer {
            log::warn!("Hard gave no answer: {error}");
        }
        if question.topic == Topic::Rehearsal {
            return;
        }
        let had_failed = std::mem::take(&mut self.thinking.has_failed);
        if let Ok(answer) = answer {
            self.cx.notices.remove(Notice::NoThinker);
            return self.screen.hear(&question, answer, &mut self.cx);
        }
        self.screen.hear_nothing();
        self.thinking.has_failed = self.screen.question() == Some(question);
        if self.thinking.has_failed && !had_failed {
            self.cx.notices.push(Notice::NoThinker);
        }
    }
}

/// The table that was open when the app was killed, if its game goes on, or else Home.
fn bookmarked_place(cx: &mut Context) -> Place {
    match cx.saves.get() {
        Bookmark { table: Some(id), .. } if cx.saves.running_game(id).is_some() => Place::Game(id),
        Bookmark { room: Some(code), .. }
            if room_list::saved_games(cx).iter().any(|game| game.code == code) =>
        {
            Place::Room(code)
        }
        _ => Place::Home,
    }
}
