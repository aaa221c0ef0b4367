//! Eight queens: a count, then that many values of B, each answered from the table.

use super::answer::{Digits, Notation};
use super::bounded::{AnyNumber, Bounded};
use super::tables::QUEENS;
use super::value::{Value, Values};
use std::io;

pub const BOARD_SIZE: usize = 8;

/// B. build.rs asserts that the table has this many rows.
pub type Index = Bounded<1, 92>;

/// The B-th queen string, for the cost of one load.
pub fn solve(index: Index) -> Digits {
    Digits {
        value: QUEENS[index.get() as usize - 1].into(),
        width: BOARD_SIZE,
    }
}

pub struct Query {
    pub index: Index,
    pub notation: Notation,
}

impl Query {
    /// The next query, or `None` at the end of the input.
    pub fn read(input: &mut dyn Values) -> io::Result<Option<Self>> {
        Ok(match input.next("B")? {
            Some(value) => Some(Self {
                index: value.number()?,
                notation: value.notation(),
            }),
            None => None,
        })
    }
}

/// How many queries the input promises.
pub struct Count {
    pub queries: u64,
    value: Value,
}

impl Count {
    pub fn read(input: &mut dyn Values) -> io::Result<Self> {
        let value = input.first("count")?;
        let queries = AnyNumber::get(value.number()?);
        Ok(Self { queries, value })
    }

    /// The error for an input that ends after `found` queries.
    pub fn unmet(&self, found: u64) -> io::Error {
        let why = format!("the input ends after {found} of {} queries", self.queries);
        self.value.refuse(why)
    }
}
