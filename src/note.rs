//! What the user should know about a run. A note changes no answer and no exit status.

use crate::text::quote;
use std::{fmt, mem};

pub const NO_COUNT_HINT: &str = "if there is no count line, use queens --no-count";

pub enum Topic {
    /// Values follow the end of the input, and there are no answers to compare them with.
    Unread,
    /// Values follow the end of the input, and they are not its own output.
    NotTheAnswers {
        had_count: bool,
    },
    MoreThanALabel(String),
    LikeAnErrorCell(String),
    GuessAndAnswer,
    OverTheBound,
}

pub struct Note {
    line: u64,
    topic: Topic,
}

/// The first note on each topic, so that a long input cannot flood the screen or fill the memory.
#[derive(Default)]
pub struct Notes(Vec<Note>);

impl Notes {
    pub fn add(&mut self, line: u64, topic: Topic) {
        let is_alike = |note: &Note| mem::discriminant(&note.topic) == mem::discriminant(&topic);
        if !self.0.iter().any(is_alike) {
            self.0.push(Note { line, topic });
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Note> {
        self.0.iter()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "note: line {}: ", self.line)?;
        match &self.topic {
            Topic::Unread => f.write_str("reading stopped here, but values follow"),
            Topic::NotTheAnswers { had_count } => {
                f.write_str(
                    "reading stopped here, but the values that follow are not the answers",
                )?;
                if *had_count {
                    write!(f, "; {NO_COUNT_HINT}")?;
                }
                Ok(())
            }
            Topic::MoreThanALabel(text) => write!(
                f,
                "skipped {} as a heading; if it holds a value, put that on its own line",
                quote(text)
            ),
            Topic::LikeAnErrorCell(text) => write!(
                f,
                "skipped {} as a comment, but it may be a spreadsheet's error",
                quote(text)
            ),
            Topic::GuessAndAnswer => f.write_str(
                "read as queens, but it may be a guess and its answer; name the problem",
            ),
            Topic::OverTheBound => f.write_str("S is over the statement's bound of 10^18"),
        }
    }
}
