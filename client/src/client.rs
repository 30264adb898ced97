//! Hands each event to the open screen, and moves from screen to screen.

use ludo_thinker::{Answer, Question, Topic};

use crate::context::Context;
use crate::online::farewells::Farewells;
use crate::online::hosting::Hosting;
use crate::online::identity::Identity;
use crate::online::pending_leaves::PendingLeaves;
use crate::online::profile::{Guest, Profile};
use crate::online::recovery::Recovery;
use crate::online::room_list;
use crate::saves::export::Export;
use crate::saves::import::Import;
use crate::saves::name_changes::NameChanges;
use crate::saves::preferences::{Bookmark, RuleSets};
use crate::screens::{self, Navigation, ScreenState};
use crate::view::{Notice, Trouble, View};
use crate::{
    Effect, Event, Host, Intent, Network, OnlineIntent, Place, Response, RuleSet, Server, Settings,
    Store,
};

/// How long after a failure a question is put again.
const THINK_AGAIN_MS: u64 = 2000;

/// The whole app, for one window or tab.
pub struct Client {
    cx: Context,
    place: Place,
    screen: Box<dyn ScreenState>,
    leaves: PendingLeaves,
    hosting: Hosting,
    farewells: Farewells,
    recovery: Recovery,
    export: Export,
    import: Import,
    name_changes: NameChanges,
    thinking: Thinking,
    /// The players that the device held after the last event.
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
    pub fn new(store: impl Store + 'static, host: impl Host + 'static, network: Network) -> Self {
        let mut cx = Context::new(Box::new(store), Box::new(host), network);
        cx.past_games.look_for_ended_running_games(&cx.saves);
        Self {
            screen: screens::open(Navigation::To(Place::Home), &mut cx),
            guests: Identity(&mut cx).guests(),
            cx,
            place: Place::Home,
            leaves: PendingLeaves::default(),
            hosting: Hosting::default(),
            farewells: Farewells::default(),
            recovery: Recovery::default(),
            export: Export::default(),
            import: Import::default(),
            name_changes: NameChanges::default(),
            thinking: Thinking::default(),
            rendered: None,
        }
    }

    /// Takes in an event, saves what it changed, and tells what is to be done.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        self.cx.settings = self.cx.saves.get();
        self.follow_identity();
        let is_intent = matches!(event, Event::Intent(_));
        let mut navigation = self.handle(event);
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
        self.leaves.advance(cx);
        self.hosting.advance(self.screen.needs_hosting(), cx);
        self.farewells.advance(cx);
        self.recovery.advance(cx);
        self.import.advance(cx);
        self.name_changes.advance(cx);
        // A game that has been read meanwhile would be saved again with the name that it had.
        if !self.name_changes.is_under_way() {
            cx.past_games.save_amendments(&mut cx.saves);
        }
        cx.past_games.advance(&mut cx.saves, &mut *cx.host);
        if !cx.past_games.is_blocked {
            cx.notices.remove(Notice::ArchiveBlocked);
        }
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
        Some(View {
            place: self.place,
            screen: self.screen.view(&self.cx)?,
            settings: self.cx.settings,
            notice: self.cx.notices.current(),
            hosting: self.cx.hosting.clone(),
            is_saved: self.cx.saves.is_saved(),
        })
    }

    fn handle(&mut self, event: Event) -> Option<Navigation> {
        let cx = &mut self.cx;
        match event {
            Event::Intent(intent) => return self.handle_intent(intent),
            Event::Response(id, result) => {
                if let Some(token) = cx.requests.finish(id)
                    && result.as_ref().is_ok_and(Response::tells_of_deletion)
                {
                    Identity(cx).erase(&token);
                }
                self.recovery.receive(id, &result, cx);
                self.farewells.receive(id, &result, cx);
                self.leaves.receive(id, &result, cx);
                self.hosting.receive(id, &result, cx);
                return self.screen.receive(id, &result, cx);
            }
            Event::Archived(id, result) => {
                cx.past_games.receive(id, &result, &mut cx.saves);
                self.export.receive(id, &result, cx);
                self.import.receive(id, &result, cx);
                self.name_changes.receive(id, &result, cx);
            }
            Event::Answer(answer) => self.hear(answer),
        }
        None
    }

    /// Does what means the same on every screen, and leaves the rest to the open one.
    fn handle_intent(&mut self, intent: Intent) -> Option<Navigation> {
        let cx = &mut self.cx;
        match &intent {
            Intent::Online(OnlineIntent::Wake) => {
                self.leaves.wake();
                self.farewells.wake(cx);
                self.hosting.wake();
            }
            Intent::Online(OnlineIntent::Sleep | OnlineIntent::Subscribe(_)) => {}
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
            Intent::Export => self.export.start(cx),
            Intent::Import(text) => {
                cx.past_games.forget_what_was_read();
                self.import.start(text, cx);
            }
            Intent::DownloadFailed => cx.notices.push(Notice::NotWritten),
            Intent::DismissNotice => cx.notices.dismiss(),
            Intent::Online(OnlineIntent::Follow(text)) => return screens::follow_link(text, cx),
            Intent::Online(OnlineIntent::AnswerClaim(answer)) => self.hosting.answer(*answer, cx),
            Intent::Online(OnlineIntent::StopHosting) => self.hosting.stop(cx),
            Intent::Online(OnlineIntent::SetServer(typed)) => match Server::parse(typed) {
                None if !typed.trim().is_empty() => cx.notices.trouble = Some(Trouble::BadServer),
                server => {
                    cx.saves.update(|profile: &mut Profile| profile.server = server);
                    return Some(Navigation::To(self.place));
                }
            },
            _ => {}
        }
        self.screen.handle(intent, &mut self.cx)
    }

    /// If another tab has signed in or out, the screen starts again as whoever the device is now.
    /// Any event may come before that tab's `Refresh`.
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
        self.place = navigation.place();
        cx.notices.leave_screen();
        cx.saves.update(|bookmark: &mut Bookmark| *bookmark = Bookmark::of(self.place));
        if !matches!(navigation, Navigation::To(place) if self.screen.stays_for(place, cx)) {
            self.open(navigation);
        }
    }

    fn open(&mut self, navigation: Navigation) {
        let cx = &mut self.cx;
        self.screen.close(cx);
        cx.past_games.forget_what_was_read();
        // An archive that has refused gets another chance.
        cx.past_games.start_moving();
        self.name_changes.try_again();
        self.leaves = PendingLeaves::load(cx);
        self.farewells.wake(cx);
        self.screen = screens::open(navigation, cx);
    }

    fn think(&mut self) {
        let Thinking { open: open @ None, rehearsed, has_failed } = &mut self.thinking else {
            return;
        };
        let rehearsal = self.screen.rehearsal().filter(|new| rehearsed.as_ref() != Some(new));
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
