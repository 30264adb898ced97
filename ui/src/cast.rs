//! The players of one game, and what they do, put into words.

use ludo_client::view::{Happening, Play, TableView};
use ludo_client::{Name, Players, Rival};
use ludo_core::engine::{
    AfterMove, AfterRoll, Board, Landing, Level, Rules, Seat, Seats, Step, Switch, Unplayable,
};

use crate::board::layout;
use crate::colour::Colour;
use crate::words;

/// Who plays one game, and under which rules: all that its sentences need.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    pub rules: Rules,
    pub board: Board,
    pub players: Players,
    /// The seats of the people at this screen, who are spoken to as "you".
    pub here: Seats,
    /// The seat whose base is drawn at the bottom.
    pub viewpoint: Seat,
    /// Whether long names are cut to their first word, to leave room for a sentence.
    is_brief: bool,
}

impl Cast {
    pub fn new(rules: Rules, players: &Players) -> Self {
        let here = players
            .present()
            .filter(|(_, player)| player.level.is_none())
            .map(|(seat, _)| seat)
            .collect();
        Self {
            rules,
            board: rules.board(players.arms()),
            players: players.clone(),
            here,
            viewpoint: Seat::Red,
            is_brief: false,
        }
    }

    pub fn at(table: &TableView) -> Self {
        let cast = Self {
            board: table.rules.board(table.pieces.arms()),
            ..Self::new(table.rules, &table.players)
        };
        let Some(online) = &table.online else { return cast };
        let here = cast.here.iter().filter(|&seat| online.is_yours[seat]).collect();
        Self { here, viewpoint: online.you.unwrap_or(Seat::Red), ..cast }
    }

    pub fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.players.present().map(|(seat, _)| seat)
    }

    /// The seat of the one person at this screen, if there is only one.
    pub fn only_person(&self) -> Option<Seat> {
        let mut people = self.here.iter();
        people.next().filter(|_| people.next().is_none())
    }

    pub fn colour(&self, seat: Seat) -> Colour {
        Colour::of(self.board, seat)
    }

    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.players[seat].as_ref()?.level
    }

    pub fn rival(&self, seat: Seat) -> Option<Rival> {
        self.players[seat].as_ref()?.rival
    }

    pub fn name(&self, seat: Seat) -> String {
        const ROOM_FOR: usize = 12;
        let name = |seat: Seat| self.players[seat].as_ref()?.name.as_ref();
        let first_word = |seat| Name::new(name(seat)?.to_string().split(' ').next()?).ok();
        let Some(whole) = name(seat) else {
            return match (self.rival(seat), self.level(seat)) {
                (Some(rival), _) => words::rival(rival),
                (None, Some(_)) => words::computer_name(self.colour(seat)),
                (None, None) => words::colour(self.colour(seat)),
            };
        };
        let is_long = self.is_brief && whole.to_string().chars().count() > ROOM_FOR;
        let is_unique = |word: &Name| {
            self.seats().all(|other| other == seat || first_word(other).as_ref() != Some(word))
        };
        let short = first_word(seat).filter(|word| is_long && is_unique(word));
        let shown = words::typed(short.as_ref().unwrap_or(whole));
        // Strangers at a public table may have one name.
        if self.seats().any(|other| other != seat && name(other) == Some(whole)) {
            return t!("namesake", name = shown, nth = words::colour(self.colour(seat)));
        }
        shown
    }

    /// The name, with the level where it is a computer's.
    pub fn full_name(&self, seat: Seat) -> String {
        match self.level(seat) {
            Some(level) => {
                t!("name-of-computer", name = self.name(seat), computer = words::computer(level))
            }
            None => self.name(seat),
        }
    }

    /// What a move would do, to follow its piece's number: "captures green".
    pub fn offer(&self, play: &Play) -> String {
        t!(
            "move-offer",
            kind = self.kind(play),
            victims = self.victims(play),
            squares = play.squares(),
        )
    }

    /// A whole happening as a sentence: "Rui rolled 3 and reached a star".
    pub fn tell(&self, happening: &Happening) -> String {
        let name = self.name(happening.seat());
        match happening {
            Happening::Rolled { sent_back: Some(piece), .. } => {
                t!("told-sent-back", name = name, piece = piece.index() + 1)
            }
            Happening::Rolled { dice: thrown, then, .. } => match self.why(*then, false) {
                Some(why) => {
                    t!("told-unplayable", name = name, dice = words::dice(thrown), why = why)
                }
                None => t!("rolled", name = name, dice = words::dice(thrown)),
            },
            Happening::Moved { then: AfterMove::Placed(at), .. } => {
                t!("told-placed", name = name, place = words::place(*at))
            }
            Happening::Moved { seat, play, .. } if play.dice.is_empty() => {
                self.say_move(*seat, play)
            }
            Happening::Moved { seat, play, .. } => {
                let told = t!(
                    "told-move",
                    name = name,
                    dice = words::dice(&play.dice),
                    kind = self.kind(play),
                    victims = self.victims(play),
                    piece = play.piece.index() + 1,
                    square = self.square(play.owner, play.to),
                );
                self.with_partner(told, *seat, play)
            }
            Happening::Skipped(_) => t!("told-skipped", name = name),
            Happening::Drawn(_) => t!("told-draw"),
        }
    }

    /// A move in the fewest words, for a screen reader: "Rui moved 3".
    pub fn say_move(&self, seat: Seat, play: &Play) -> String {
        let said = t!(
            "said-move",
            name = self.name(seat),
            kind = self.kind(play),
            victims = self.victims(play),
            squares = play.squares(),
            square = self.square(play.owner, play.to),
        );
        self.with_partner(said, seat, play)
    }

    fn with_partner(&self, told: String, seat: Seat, play: &Play) -> String {
        if play.owner == seat {
            told
        } else {
            t!("told-for-partner", told = told, partner = self.name(play.owner))
        }
    }

    /// Why a roll cannot be played, said to its player or else about them.
    pub fn why(&self, then: AfterRoll, to_player: bool) -> Option<String> {
        let (AfterRoll::Pass(why) | AfterRoll::RollAgain(why)) = then else { return None };
        let (is_parchis, has_goal) =
            (self.board == Board::Parchis, !layout::has_one_home(self.board));
        let [blockades, no_stacking] =
            [Switch::Blockades, Switch::NoStacking].map(|switch| self.rules.has(switch));
        let (why, most) = match why {
            Unplayable::ThirdSix => ("third-six", 0),
            Unplayable::NeedsRelease if self.rules.has(Switch::OneReleases) => ("one-or-six", 0),
            Unplayable::NeedsRelease if is_parchis => ("five", 0),
            Unplayable::NeedsRelease => ("six", 0),
            Unplayable::Overshoots(_) if has_goal => ("too-far", 0),
            Unplayable::Overshoots(most) => ("exactly", most),
            _ if is_parchis => ("barrier", 0),
            _ if blockades && no_stacking => ("way-shut", 0),
            _ if has_goal || no_stacking => ("own-piece", 0),
            _ => ("blockade", 0),
        };
        Some(if to_player {
            t!("why-yours", why = why, most = most)
        } else {
            t!("why-theirs", why = why, most = most)
        })
    }

    /// Where a piece stands, for someone who cannot see the board.
    pub fn whereabouts(&self, seat: Seat, step: Step, is_shut_out: bool) -> String {
        let board = self.board;
        let kind = match step {
            Step::BASE => "base",
            _ if board == Board::Duel && board.is_home(step) => "duel-home",
            _ if board == Board::Duel => "duel",
            _ if board == Board::German && board.is_home(step) => "goal",
            _ if board.is_home(step) => "home",
            Step::CORNER => "corner",
            _ if !board.is_on_track(step) => "lane",
            _ if self.rules.is_safe(board, step) && is_shut_out => "safe-locked",
            _ if self.rules.is_safe(board, step) => "safe",
            _ if is_shut_out => "locked",
            _ => "track",
        };
        t!(
            "whereabouts",
            kind = kind,
            left = self.squares_left(step),
            number = if kind == "goal" {
                (step.get() - board.last_on_track().get()) as u8
            } else {
                layout::number(board, seat, step)
            },
            square = self.square(seat, step),
        )
    }

    /// Only Duel's squares have names.
    fn square(&self, seat: Seat, step: Step) -> String {
        if self.board == Board::Duel { layout::grid_name(seat, step) } else { String::new() }
    }

    /// How far a piece on the track or in its lane has yet to go.
    pub fn squares_left(&self, step: Step) -> i8 {
        // Duel's words count to its last square.
        let end = if self.board == Board::Duel {
            self.board.last_step()
        } else {
            self.board.first_at_home()
        };
        (end.get() - step.get().max(-1)).max(0)
    }

    /// What a Parchís move has earned, or lost for want of a piece to play it.
    pub fn bonus(&self, play: &Play, then: AfterMove) -> Option<String> {
        match (play.bonus?, then) {
            (count, AfterMove::Bonus(_)) => Some(t!("bonus-earned", count = count)),
            (count, AfterMove::Pass | AfterMove::RollAgain) => {
                Some(t!("bonus-lost", count = count))
            }
            _ => None,
        }
    }

    /// What led to a move: "Rui rolled 3", or "Rui counts 20".
    pub fn cause(&self, seat: Seat, play: &Play) -> String {
        match play.dice[..] {
            [] => t!("counts", name = self.name(seat), count = play.squares()),
            _ => t!("rolled", name = self.name(seat), dice = words::dice(&play.dice)),
        }
    }

    /// The sort of move, as a selector.
    pub fn kind(&self, play: &Play) -> &'static str {
        let board = self.board;
        match play.landing {
            _ if !play.captures.is_empty() => "capture",
            Landing::Home if !board.is_home(play.from) => "home",
            _ if board == Board::Duel && play.from == Step::BASE => "out-to",
            _ if board == Board::Duel => "to",
            _ if play.from == Step::BASE => "out",
            _ if play.goes_round_again => "round",
            Landing::Star if board == Board::Parchis => "safe",
            Landing::Star => "star",
            Landing::Start => "start",
            Landing::Lane if board.is_on_track(play.from) => "into-lane",
            Landing::Lane => "along-lane",
            _ => "forward",
        }
    }

    pub fn victims(&self, play: &Play) -> String {
        let count = |seat| play.captures.iter().filter(|(victim, _)| *victim == seat).count();
        let seats = self.board.seats().iter().filter(|&seat| count(seat) > 0);
        words::list(seats.map(|seat| {
            t!(
                "victims",
                count = count(seat),
                colour = t!("colour", colour = self.colour(seat).key())
            )
        }))
    }
}
