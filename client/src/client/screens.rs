//! What each place shows.

use super::Client;
use crate::games::Save;
use crate::online::Kit;
use crate::preferences::{LastChoices, RuleSets};
use crate::view::{self, HelpView, RunningGame, Screen, SetupView};
use crate::{Mode, Place, Plan, Settings, dice_report, lessons};

/// How many past games the record check offers beside a file.
const RECENT: usize = 3;

impl Client {
    /// None if the place is about a game that is not there.
    pub(super) fn screen(&mut self, settings: Settings) -> Option<Screen> {
        let shelf = &mut self.shelf;
        Some(match self.place {
            Place::Home => self.home(),
            Place::SEARCH | Place::League | Place::Discounts | Place::Account => {
                Screen::Desk(Box::new(self.with_online(|online, kit| online.desk_screen(kit))))
            }
            Place::NewRoom(mode) => Screen::NewRoom(Box::new(
                self.with_online(|online, kit| online.new_room(mode, kit)),
            )),
            Place::JoinByCode => Screen::JoinByCode {
                has_server: self.with_online(|online, kit| online.has_server(kit)),
            },
            Place::Room(_) => {
                let mut kit = Kit { shelf, host: &mut *self.host, views: &mut self.views };
                self.online.room_screen(settings, &mut self.history, &mut kit)
            }
            Place::Setup(mode) => {
                let last: LastChoices = shelf.get();
                let plan = match mode {
                    Mode::Computer => last.computer.unwrap_or_else(Plan::against_computers),
                    Mode::Couch => last.couch.unwrap_or_else(Plan::on_the_couch),
                    Mode::Replace(id) => {
                        let local = shelf.running_game(id)?;
                        let mut plan = Plan::of_game(
                            local.game.position().rules(),
                            &local.sitting.players_now(),
                        );
                        plan.rules_name = local.sitting.rules_name;
                        plan
                    }
                };
                Screen::Setup(Box::new(SetupView {
                    mode,
                    plan,
                    rule_sets: shelf.get::<RuleSets>().sets,
                }))
            }
            Place::Game(id) => match &self.table {
                Some(table) => Screen::Table(Box::new(table.view(settings))),
                None => {
                    Screen::Result(Box::new(self.history.result(id, &shelf.past_game(id)?, shelf)))
                }
            },
            Place::DiceCheck(id) => {
                let report =
                    dice_report::of_own_game(&shelf.past_game(id)?, self.history.sixes(shelf));
                Screen::DiceCheck(Box::new(report))
            }
            Place::Review(_) | Place::RecordReview if self.reviewer.is_some() => {
                Screen::Review(Box::new(self.reviewer.as_ref()?.view()?))
            }
            Place::Review(_) => return None,
            // After a reload the file has to be opened again.
            Place::RecordCheck | Place::RecordReview => {
                let check = |bytes| dice_report::of_file(bytes, self.history.sixes(shelf));
                match self.record_file.as_deref().map(check).transpose() {
                    Ok(Some(report)) => Screen::DiceCheck(Box::new(report)),
                    other => {
                        let recent =
                            self.history.scores(shelf).past.into_iter().take(RECENT).collect();
                        Screen::OpenRecord { fault: other.err(), recent }
                    }
                }
            }
            Place::Help(game) => {
                let own_rules = match game.and_then(|id| shelf.game(id)) {
                    Some(Save::Running(local)) => local.game.position().rules(),
                    Some(Save::Past(past)) => past.record.rules,
                    None => game
                        .and_then(|id| self.online.rules_of(id))
                        .unwrap_or_else(|| shelf.get::<LastChoices>().rules),
                };
                let rules = self.explained.unwrap_or(own_rules);
                Screen::Help(HelpView { rules, own_rules, lessons: lessons::lessons(rules) })
            }
            Place::Scores => Screen::Scores(self.history.scores(shelf)),
            Place::Settings => self.with_online(|online, kit| Screen::Settings {
                server: online.server_setting(kit),
                offered: online.offered(kit).unwrap_or_default(),
            }),
        })
    }

    pub(super) fn home(&mut self) -> Screen {
        let games = self.shelf.running_games().into_iter().map(|(id, local)| RunningGame {
            id,
            rules: local.game.position().rules(),
            rules_name: local.sitting.rules_name.clone(),
            players: local.sitting.players_now(),
            pieces: view::pieces(local.game.position()),
            turn: local.game.position().turn(),
            updated_at: local.sitting.updated_at,
        });
        let games = games.collect();
        self.with_online(|online, kit| Screen::Home(online.home(games, kit)))
    }
}
