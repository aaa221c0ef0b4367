//! What the user should know about a run. A note changes no answer and no exit status.

use crate::text::quote;

/// More skipped lines than this are only counted, so that they cannot fill the screen or memory.
const MOST_NAMED: usize = 5;

/// A note on the values, where the others are on the lines around them.
pub enum Remark {
    NoValues,
    GuessAndAnswer { line: u64 },
    OverTheBound { line: u64 },
}

#[derive(Default)]
pub struct Notes {
    /// The first skipped lines, with their numbers.
    named: Vec<(u64, String)>,
    unnamed: u64,
    /// The line that ended the input, with its number.
    stop: Option<(u64, String)>,
    /// How many queries followed the count, if one was read.
    counted_queries: Option<u64>,
    remarks: Vec<Remark>,
}

impl Notes {
    pub fn skipped(&mut self, line: u64, text: String) {
        if self.named.len() < MOST_NAMED {
            self.named.push((line, text));
        } else {
            self.unnamed += 1;
        }
    }

    pub fn stopped(&mut self, line: u64, text: String) {
        self.stop = Some((line, text));
    }

    /// Some judges' samples have no count, so the note on stopping says that one was read.
    pub fn counted(&mut self, queries: u64) {
        self.counted_queries = Some(queries);
    }

    pub fn remark(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    /// Every note: the skipped lines, then where the input stopped, then the remarks.
    pub fn into_lines(self) -> Vec<String> {
        let mut lines = Vec::new();
        for (line, text) in self.named {
            lines.push(format!("line {line}: skipped {}", quote(&text)));
        }
        if self.unnamed > 0 {
            lines.push(format!("skipped {} more", self.unnamed));
        }
        if let Some((line, text)) = self.stop {
            let place = match self.counted_queries {
                None => quote(&text),
                Some(1) => format!("{}, after a count and 1 query", quote(&text)),
                Some(n) => format!("{}, after a count and {n} queries", quote(&text)),
            };
            lines.push(format!(
                "line {line}: stopped at {place}; anything after it is not read"
            ));
        }
        lines.extend(self.remarks.into_iter().map(|remark| match remark {
            Remark::NoValues => "the input has no values".to_string(),
            Remark::GuessAndAnswer { line } => format!(
                "line {line}: read as queens, but it may be a guess and its answer; name the problem"
            ),
            Remark::OverTheBound { line } => {
                format!("line {line}: S is over the statement's bound of 10^18")
            }
        }));
        lines
    }
}
