//! Draws, and whose a result is.

use crate::engine::{Event, Level, Rules};

/// Whether a draw can be agreed at a table with this many people.
pub fn may_draw(rules: Rules, people: usize) -> bool {
    rules.allows_draw() && people == 2
}

/// Whether a game ended in a draw. Both players then have first place, and neither has won.
pub fn is_draw(events: &[Event]) -> bool {
    matches!(events.last(), Some(Event::Drawn(_)))
}

/// A seat that changed hands counts for whoever took most of its actions. Each action is given as
/// the level of the computer that took it, or as none for the person, and so is the result. A tie
/// goes to the stronger computer.
pub fn credited_level(actions: Vec<Option<Level>>) -> Option<Level> {
    let count = |level: &Option<Level>| actions.iter().filter(|&other| other == level).count();
    let levels = [None].into_iter().chain(Level::ALL.iter().copied().map(Some));
    levels.filter(|level| count(level) > 0).max_by_key(count)?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_is_credited_only_with_more_actions_than_any_computer() {
        let medium = Some(Level::Medium);
        assert_eq!(credited_level(vec![None, medium, None]), None);
        assert_eq!(credited_level(vec![medium, None]), medium);
    }
}
