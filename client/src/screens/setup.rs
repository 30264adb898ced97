//! The set-up of a game on this device.

use ludo_core::engine::Rules;

use super::state::{Navigation, ScreenState, no_such_game, to_game};
use crate::context::Context;
use crate::offline::dealing;
use crate::saves::preferences::{LastChoices, RuleSets};
use crate::view::{Notice, Screen, SetupView};
use crate::{GameId, Intent, LocalMode, Plan};

/// The plan that the screen starts with. The UI edits its own copy, and sends it back to start.
pub struct SetupScreen {
    mode: LocalMode,
    view: Option<SetupView>,
}

impl SetupScreen {
    pub fn new(mode: LocalMode) -> Self {
        Self { mode, view: None }
    }

    fn start(&self, mut plan: Plan, cx: &mut Context) -> Result<GameId, Notice> {
        plan.refresh(&cx.people);
        plan.rules_name = cx.saves.get::<RuleSets>().chosen(plan.rules, plan.rules_name.as_ref());
        let local = dealing::deal(&plan, None, cx)?;
        if let LocalMode::Replace(id) = self.mode
            && let Some(mut old) = cx.saves.running_game(id)
        {
            old.end_at_once();
            old.info.updated_at = cx.device.now();
            cx.saves.save_game(id, &old);
        }
        let id = dealing::save_new(&local, cx)?;
        dealing::remember(plan.clone(), &local, cx);
        let people = plan.players().present().filter(|(_, player)| player.level.is_none()).count();
        cx.saves.update(|last: &mut LastChoices| {
            (last.rules, last.keeps_couch_rules) = (plan.rules, false);
            match self.mode {
                LocalMode::Computer => last.computer = Some(plan),
                LocalMode::Replace(_) if people < 2 => last.computer = Some(plan),
                LocalMode::Couch | LocalMode::Replace(_) => last.couch = Some(plan),
            }
        });
        Ok(id)
    }
}

impl ScreenState for SetupScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if cx.has_unread_old_games() && cx.read_games().is_pending() {
            return None;
        }
        let (me, choices) = (cx.ensure_me(), cx.saves.get::<LastChoices>());
        let (last, keeps_rules) = match self.mode {
            LocalMode::Computer => (choices.computer.clone(), choices.computer.is_some()),
            LocalMode::Couch => (choices.couch, choices.keeps_couch_rules),
            LocalMode::Replace(id) => {
                let Some(local) = cx.saves.running_game(id) else { return no_such_game(cx) };
                let mut plan =
                    Plan::of_game(local.game.position().rules(), &local.info.players_now());
                (plan.rules_name, plan.has_real_dice) =
                    (local.info.rules_name, local.game.has_real_dice());
                (Some(plan), true)
            }
        };
        let last_rules = last.as_ref().map(|plan| (plan.rules, plan.rules_name.clone()));
        let mut plan = match (self.mode, last) {
            (LocalMode::Computer, Some(last)) => last.played_by(&me),
            (LocalMode::Computer, None) => Plan::against_computers(&me, Rules::default(), None),
            // Home's Play again is the way to the same people, so this board starts empty.
            (LocalMode::Couch, last) => last.unwrap_or_default().without_players(),
            (LocalMode::Replace(_), last) => last.unwrap_or_default(),
        };
        plan.refresh(&cx.people);
        let rule_sets = cx.saves.get::<RuleSets>().sets.items;
        self.view = Some(SetupView { mode: self.mode, plan, last_rules, keeps_rules, rule_sets });
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Setup(self.view.clone()?.into()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        let Intent::Start(plan) = intent else { return None };
        to_game(self.start(plan, cx), cx)
    }
}
