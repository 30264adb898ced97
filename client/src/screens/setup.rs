//! The set-up of a game on this device.

use super::state::{Navigation, ScreenState, no_such_game, to_game};
use crate::context::Context;
use crate::offline::dealing;
use crate::saves::preferences::{LastChoices, RuleSets};
use crate::view::{Notice, Screen, SetupView};
use crate::{GameId, Intent, LocalMode, Plan};

/// The plan that the form starts with. The UI edits its own copy, and sends it back to start.
pub struct SetupScreen {
    mode: LocalMode,
    view: Option<SetupView>,
}

impl SetupScreen {
    pub fn new(mode: LocalMode) -> Self {
        Self { mode, view: None }
    }

    fn start(&self, plan: Plan, cx: &mut Context) -> Result<GameId, Notice> {
        let (rules, players) = (plan.rules(), plan.players().map_err(|_| Notice::BadPlan)?);
        let rules_name = cx.saves.get::<RuleSets>().chosen(rules, plan.rules_name.as_ref());
        let local = dealing::deal(rules, rules_name, players, None, cx)?;
        if let LocalMode::Replace(id) = self.mode
            && let Some(mut old) = cx.saves.running_game(id)
        {
            old.end_at_once();
            old.info.updated_at = cx.device.now();
            cx.saves.save_game(id, &old);
        }
        let id = dealing::save_new(&local, cx)?;
        cx.saves.update(|last: &mut LastChoices| {
            last.rules = rules;
            let people = plan.entrants().iter().filter(|entrant| entrant.level.is_none()).count();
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
        let last: LastChoices = cx.saves.get();
        let is_first = match self.mode {
            LocalMode::Computer => last.computer.is_none(),
            LocalMode::Couch => last.couch.is_none(),
            LocalMode::Replace(_) => false,
        };
        let plan = match self.mode {
            LocalMode::Computer => last.computer.unwrap_or_else(Plan::against_computers),
            LocalMode::Couch => last.couch.unwrap_or_else(Plan::on_the_couch),
            LocalMode::Replace(id) => {
                let Some(local) = cx.saves.running_game(id) else { return no_such_game(cx) };
                let mut plan =
                    Plan::of_game(local.game.position().rules(), &local.info.players_now());
                plan.rules_name = local.info.rules_name;
                plan
            }
        };
        let rule_sets = cx.saves.get::<RuleSets>().sets.items;
        self.view = Some(SetupView { mode: self.mode, plan, is_first, rule_sets });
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
