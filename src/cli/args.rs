//! Arguments to a command. Options that make no sense together never get past here.

use super::help::HELP;
use crate::notation::Notation;
use crate::submission::{self, Statement};
use crate::text::quote;
use std::ffi::{OsStr, OsString};
use std::path::{self, PathBuf};

pub const SEE_HELP: &str = "see judge-tables --help";
pub const VALUES_HINT: &str = "values go on standard input";
const VERSION: &str = concat!("judge-tables ", env!("CARGO_PKG_VERSION"), "\n");
const SUBMISSION_USAGE: &str =
    "expected submission queens [--no-count] [--digits-only], or submission guess [--digits-only]";

pub enum Command {
    Print(String),
    Read(Task, Options),
}

pub enum Task {
    Detect,
    Answer(Problem),
    Reverse(Problem),
}

#[derive(Clone, Copy)]
pub enum Problem {
    Queens,
    Guess,
}

#[derive(Default)]
pub struct Options {
    /// `None` answers each value in its own notation.
    pub format: Option<Notation>,
    pub no_count: bool,
    pub explain: bool,
    pub strict: bool,
    /// `None` is standard input.
    pub file: Option<PathBuf>,
}

pub fn parse(all: &[OsString]) -> Result<Command, String> {
    let mut args = all.iter();
    let (mut is_submission, mut reverse) = (false, false);
    let (mut problems, mut files) = (Vec::new(), Vec::new());
    let mut options = Options::default();
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        if let Some(name) = text.strip_prefix("--format=") {
            options.format = parse_format(name)?;
            continue;
        }
        match &*text {
            "-h" | "--help" => return Ok(Command::Print(HELP.into())),
            "-V" | "--version" => return Ok(Command::Print(VERSION.into())),
            "queens" => problems.push(Problem::Queens),
            "guess" => problems.push(Problem::Guess),
            "submission" | "--digits-only" => is_submission = true,
            "--reverse" => reverse = true,
            "--explain" => options.explain = true,
            "--strict" => options.strict = true,
            "--no-count" => options.no_count = true,
            "--format" => {
                let name = args.next().cloned().unwrap_or_default();
                options.format = parse_format(&name.to_string_lossy())?;
            }
            "--" => files.extend(&mut args),
            option if option.starts_with('-') && option != "-" => {
                return Err(format!("unknown option {}", quote(option)));
            }
            _ => files.push(arg),
        }
    }
    if is_submission {
        return parse_submission(all);
    }
    if let [first, second, ..] = &files[..] {
        let [first, second] = [first, second].map(|file| quote(&file.to_string_lossy()));
        let mut why =
            format!("{first} and {second} are not queens or guess, and only one can be FILE");
        if files.iter().any(|file| is_bare_word(file)) {
            why += &format!("; {VALUES_HINT}");
        }
        return Err(why);
    }
    options.file = files.pop().filter(|file| *file != "-").map(PathBuf::from);
    Ok(Command::Read(task(&problems, reverse, &options)?, options))
}

/// With no dot or path separator, a FILE may have been meant as a value or a command.
pub fn is_bare_word(file: &OsStr) -> bool {
    let marks_a_file = |c: char| c == '.' || path::is_separator(c);
    !file.to_string_lossy().contains(marks_a_file)
}

/// The arguments may come in any order, but each only once.
fn parse_submission(args: &[OsString]) -> Result<Command, String> {
    let mut sorted: Vec<&str> = args.iter().map(|arg| arg.to_str().unwrap_or("")).collect();
    sorted.sort_unstable();
    let (digits_only, rest) = match &sorted[..] {
        ["--digits-only", rest @ ..] => (true, rest),
        rest => (false, rest),
    };
    let statement = match rest {
        ["queens", "submission"] => Statement::Queens,
        ["--no-count", "queens", "submission"] => Statement::QueensNoCount,
        ["guess", "submission"] => Statement::Guess,
        _ => return Err(SUBMISSION_USAGE.into()),
    };
    Ok(Command::Print(submission::source(statement, digits_only)))
}

fn task(problems: &[Problem], reverse: bool, options: &Options) -> Result<Task, &'static str> {
    match *problems {
        [_, _, ..] => Err("name only one problem, queens or guess"),
        [] | [Problem::Guess] if options.no_count => Err("--no-count needs queens named"),
        _ if reverse && options.explain => Err("--explain and --reverse cannot be used together"),
        _ if reverse && options.strict => Err("--strict and --reverse cannot be used together"),
        [] if reverse => Err("--reverse needs the problem named, queens or guess"),
        [] if options.strict => Err("--strict needs the problem named, queens or guess"),
        [] => Ok(Task::Detect),
        [problem] if reverse => Ok(Task::Reverse(problem)),
        [problem] => Ok(Task::Answer(problem)),
    }
}

fn parse_format(name: &str) -> Result<Option<Notation>, String> {
    match name {
        "auto" => Ok(None),
        "digits" => Ok(Some(Notation::Digits)),
        "words" => Ok(Some(Notation::Words)),
        _ => Err("--format takes auto, digits or words, not ".to_string() + &quote(name)),
    }
}
