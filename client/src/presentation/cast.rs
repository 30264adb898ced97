//! Who plays one game, and what each of them is called.

use ludo_core::engine::{Board, Level, Piece, Rules, Seat, Seats};

use super::colour::Colour;
use super::words;
use crate::view::TableView;
use crate::{Face, Help, Players, Rival};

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
    /// Whether long names are cut after a word, to leave room for a sentence.
    is_brief: bool,
    /// Those who would go by the same name as another.
    namesakes: Seats,
}

/// The number on a piece. A player's second colour goes on from 5, so a number names one piece.
pub fn piece_number(rules: Rules, colour: Seat, piece: Piece) -> usize {
    piece.index() + if rules.player_of(colour) == colour { 1 } else { 5 }
}

/// A long name's first words. None if they are too little to know it by, as "Mr." or "Little" is.
fn shortened(name: &str) -> Option<String> {
    const ROOM_FOR: usize = 12;
    const LEAST: usize = 7;
    let mut short = name;
    while short.chars().count() > ROOM_FOR
        && let Some((first_words, _)) = short.rsplit_once(' ')
        && first_words.chars().count() >= LEAST
    {
        short = first_words;
    }
    (short != name).then(|| format!("{short}…"))
}

impl Cast {
    pub fn new(rules: Rules, players: &Players) -> Self {
        let here = players
            .present()
            .filter(|(_, player)| player.level.is_none())
            .map(|(seat, _)| seat)
            .collect();
        let mut cast = Self {
            rules,
            board: rules.board(players.arms()),
            players: players.clone(),
            here,
            viewpoint: Seat::Red,
            is_brief: false,
            namesakes: Seats::default(),
        };
        // Strangers at a public table may have one name, and a person may have a computer's.
        if players.present().any(|(_, player)| player.name.is_some() || player.face.is_some()) {
            let names: Vec<(Seat, String)> = cast
                .seats()
                .map(|seat| (seat, cast.name(seat).replace(['\u{2068}', '\u{2069}'], "")))
                .collect();
            let is_shared =
                |own: &&(Seat, String)| names.iter().filter(|other| other.1 == own.1).count() > 1;
            cast.namesakes = names.iter().filter(is_shared).map(|&(seat, _)| seat).collect();
        }
        cast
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

    pub fn face(&self, seat: Seat) -> Option<Face> {
        self.players[seat].as_ref()?.face
    }

    pub fn help(&self, seat: Seat) -> Help {
        self.players[seat].as_ref().map(|player| player.help).unwrap_or_default()
    }

    /// The number on a piece.
    pub fn number(&self, colour: Seat, piece: Piece) -> usize {
        piece_number(self.rules, colour, piece)
    }

    /// The name of whoever plays this colour.
    pub fn name(&self, colour: Seat) -> String {
        let seat = self.rules.player_of(colour);
        match self.own_name(seat) {
            name if self.namesakes.contains(seat) => {
                t!("namesake", name = name, nth = words::colour(self.colour(seat)))
            }
            name => name,
        }
    }

    fn own_name(&self, seat: Seat) -> String {
        let name = |seat: Seat| self.players[seat].as_ref()?.name.as_ref();
        let Some(whole) = name(seat) else {
            return match (self.rival(seat), self.face(seat), self.level(seat)) {
                (Some(rival), ..) => words::rival(rival),
                (_, Some(face), _) => words::face(face),
                (.., Some(_)) => words::computer_name(self.colour(seat)),
                _ => words::colour(self.colour(seat)),
            };
        };
        let short_name = |seat| shortened(&name(seat)?.to_string());
        let is_unique = |short: &String| {
            self.seats().all(|other| other == seat || short_name(other).as_ref() != Some(short))
        };
        match short_name(seat).filter(|short| self.is_brief && is_unique(short)) {
            Some(short) => words::typed(&short),
            None => words::typed(whole),
        }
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
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_name_is_cut_only_where_enough_of_it_is_left() {
        for (name, short) in [
            ("Great Aunt Josephine", Some("Great Aunt…")),
            ("Christopher Alexander Jr", Some("Christopher…")),
            ("Mr. Fitzgerald", None),
            ("Little Christopher", None),
            ("Mary Ann", None),
        ] {
            assert_eq!(super::shortened(name).as_deref(), short);
        }
    }
}
