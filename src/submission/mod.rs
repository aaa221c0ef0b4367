//! Which files make up each one-file submission. `join` has the rules that they keep to.

mod join;
mod parts;

use join::join;

const QUEENS_SOLVER: &[&str] = &[
    include_str!("../solve/queens.rs"),
    include_str!(concat!(env!("OUT_DIR"), "/queens.rs")),
];
const GUESS_SOLVER: &[&str] = &[
    include_str!("../solve/guess.rs"),
    include_str!(concat!(env!("OUT_DIR"), "/factorials.rs")),
    include_str!(concat!(env!("OUT_DIR"), "/repunits.rs")),
];
const READER: &[&str] = &[include_str!("parts/reader.rs")];
const END: &[&str] = &[include_str!("parts/end.rs")];
const WORDS: &[&str] = &[
    include_str!("parts/words.rs"),
    include_str!("../solve/grammar.rs"),
    include_str!("../solve/spelling.rs"),
];

/// What a judge asks for.
#[derive(Clone, Copy)]
pub enum Statement {
    Queens,
    QueensNoCount,
    Guess,
}

pub fn source(statement: Statement, digits_only: bool) -> String {
    let main = match (statement, digits_only) {
        (Statement::Queens, false) => include_str!("parts/queens.rs"),
        (Statement::Queens, true) => include_str!("parts/queens_digits.rs"),
        (Statement::QueensNoCount, false) => include_str!("parts/queens_no_count.rs"),
        (Statement::QueensNoCount, true) => include_str!("parts/queens_no_count_digits.rs"),
        (Statement::Guess, false) => include_str!("parts/guess.rs"),
        (Statement::Guess, true) => include_str!("parts/guess_digits.rs"),
    };
    let mut others = match statement {
        Statement::Queens => [QUEENS_SOLVER, READER].concat(),
        Statement::QueensNoCount => [QUEENS_SOLVER, READER, END].concat(),
        Statement::Guess => [GUESS_SOLVER, READER].concat(),
    };
    if !digits_only {
        others.extend(WORDS);
    }
    join(main, &others)
}
