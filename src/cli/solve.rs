//! Each problem from its input to its answers.

use super::args::{Job, Problem};
use super::detect::detect;
use super::streams::Output;
use super::{explain, fast};
use crate::core::answer::Answer;
use crate::core::guess::Puzzle;
use crate::core::queens::{self, Count, Query};
use crate::saved::Reader;
use std::io::{self, BufRead, Write};

pub struct Solver<'a, 'w, R> {
    pub job: &'a Job,
    pub explain: bool,
    pub input: &'a mut Reader<R>,
    pub output: &'a Output<'w>,
}

impl<R: BufRead> Solver<'_, '_, R> {
    pub fn solve(&mut self, problem: Option<Problem>) -> io::Result<()> {
        let reading = match problem {
            Some(problem) => problem.into(),
            None => detect(self.input)?,
        };
        let outcome = match reading.problem {
            Problem::Queens if self.job.counted => self.counted_queries(),
            Problem::Queens => self.queries(u64::MAX).map(drop),
            Problem::Guess => self.guess(),
        };
        outcome.map_err(|error| reading.qualify(error))
    }

    fn counted_queries(&mut self) -> io::Result<()> {
        let count = Count::read(self.input)?;
        let answered = self.queries(count.queries)?;
        if answered < count.queries {
            return Err(count.unmet(answered));
        }
        self.input.expect_end(&format!(
            "the count is {answered}; if the input has no count line, use queens --no-count"
        ))
    }

    /// Answers up to `limit` queries, and returns how many there were.
    fn queries(&mut self, limit: u64) -> io::Result<u64> {
        let (format, mut output) = (self.job.format, self.output);
        let (mut answered, mut batch) = (0, Vec::new());
        while answered < limit {
            if !self.explain {
                let most = limit - answered;
                let lines = fast::answer_lines(format, most, self.input, &mut batch, output)?;
                answered += lines;
                if lines > 0 {
                    continue;
                }
            }
            let Some(Query { index, notation }) = Query::read(self.input)? else {
                break;
            };
            let answer = Answer(queens::solve(index), format.answering(notation));
            if self.explain {
                if answered > 0 {
                    writeln!(output)?;
                }
                explain::board(index, &answer, output)?;
            } else {
                writeln!(output, "{answer}")?;
            }
            answered += 1;
        }
        Ok(answered)
    }

    fn guess(&mut self) -> io::Result<()> {
        let puzzle = Puzzle::read(self.input)?;
        if self.explain {
            explain::working(&puzzle, self.output)?;
        }
        let notation = self.job.format.answering(puzzle.written.notation());
        let label = if self.explain { "x = " } else { "" };
        writeln!(self.output, "{label}{}", Answer(puzzle.answer()?, notation))?;
        self.input.expect_end("a guess is just n and S")
    }
}
