//! The client asks for whatever needs Hard, and is handed the answers.

use ludo_thinker::{Answer, Question};

use super::Client;
use crate::table::Table;
use crate::view::{Notice, View};

/// How long after a failure a question is put again.
const RETRY_MS: u64 = 2000;

impl Client {
    /// What should be thought about now, and after how many milliseconds.
    pub fn question(&self) -> Option<(Question, u64)> {
        let question = match (&self.table, &self.reviewer) {
            (Some(table), _) => table.question(),
            (_, reviewer) => reviewer.as_ref()?.question(),
        };
        Some((question?, if self.lacks_thinker { RETRY_MS } else { 0 }))
    }

    /// What to think about ahead of the first question, at a table where Hard plays.
    pub(crate) fn rehearsal(&self) -> Option<Question> {
        self.table.as_ref()?.rehearsal()
    }

    /// Takes an answer, or none if thinking failed. Gives a view unless there is nothing new to show.
    pub fn hear(&mut self, question: &Question, answer: Option<Answer>) -> Option<View> {
        let lacked = std::mem::replace(&mut self.lacks_thinker, answer.is_none());
        // If another tab has played meanwhile, the question no longer stands.
        self.at_table(Table::catch_up);
        let stands = self.question().is_some_and(|(asked, _)| asked == *question);
        let now = self.host.now();
        match answer {
            None => return Some(self.view((stands && !lacked).then_some(Notice::NoThinker))),
            Some(_) if !stands => {}
            Some(Answer::Ready) => {}
            Some(Answer::Move(best)) => self.at_table(|table, shelf| table.hear(best, now, shelf)),
            Some(Answer::Review(notes)) => self.reviewer.as_mut()?.hear(notes),
        }
        self.notices.retain(|notice| *notice != Notice::NoThinker);
        // While the computers finish, nothing changes on the screen until the end.
        (!self.table.as_ref().is_some_and(Table::is_finishing)).then(|| self.view(None))
    }
}
