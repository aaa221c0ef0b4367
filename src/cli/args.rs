//! Arguments to a command. Options that make no sense together never get past here.

use crate::notation::Notation;
use crate::submission::Form;
use crate::text::quote;
use std::ffi::OsString;
use std::path::PathBuf;

pub enum Command {
    Help,
    Version,
    Submission(Problem, Form),
    Job(Job),
}

pub struct Job {
    pub task: Task,
    pub format: Format,
    /// Whether a count goes before the queens queries.
    pub counted: bool,
    pub explain: bool,
    pub strict: bool,
    /// `None` is standard input.
    pub file: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Task {
    Detect,
    Answer(Problem),
    Reverse(Problem),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Queens,
    Guess,
}

#[derive(Clone, Copy)]
pub enum Format {
    Auto,
    Always(Notation),
}

impl Format {
    /// The notation for the answer to a value that came in `asked`.
    pub fn answering(self, asked: Notation) -> Notation {
        match self {
            Self::Auto => asked,
            Self::Always(notation) => notation,
        }
    }
}

pub fn parse(args: Vec<OsString>) -> Result<Command, String> {
    let (arg_count, mut args) = (args.len(), args.into_iter());
    let (mut submission, mut digits_only) = (false, false);
    let (mut explain, mut reverse, mut strict) = (false, false, false);
    let (mut problems, mut files) = (Vec::new(), Vec::new());
    let (mut format, mut counted) = (Format::Auto, true);
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        if let Some(name) = text.strip_prefix("--format=") {
            format = parse_format(name)?;
            continue;
        }
        match &*text {
            "-h" | "--help" => return Ok(Command::Help),
            "-V" | "--version" => return Ok(Command::Version),
            "queens" => problems.push(Problem::Queens),
            "guess" => problems.push(Problem::Guess),
            "submission" => submission = true,
            "--explain" => explain = true,
            "--reverse" => reverse = true,
            "--strict" => strict = true,
            "--no-count" => counted = false,
            "--digits-only" => digits_only = true,
            "--format" => {
                let name = args.next().unwrap_or_default();
                format = parse_format(&name.to_string_lossy())?;
            }
            "--" => files.extend(&mut args),
            option if option.starts_with('-') && option != "-" => {
                return Err(format!("unknown option {}", quote(option)));
            }
            _ => files.push(arg),
        }
    }
    if submission || digits_only {
        return match (submission, &problems[..], digits_only, arg_count) {
            (true, &[problem], false, 2) => Ok(Command::Submission(problem, Form::DigitsAndWords)),
            (true, &[problem], true, 3) => Ok(Command::Submission(problem, Form::DigitsOnly)),
            _ => Err("expected submission queens|guess [--digits-only], and nothing else".into()),
        };
    }
    let problem = match problems[..] {
        [] => None,
        [problem] => Some(problem),
        _ => return Err("name only one problem, queens or guess".into()),
    };
    if let [first, second, ..] = &files[..] {
        let [first, second] = [first, second].map(|file| quote(&file.to_string_lossy()));
        return Err(format!(
            "{first} and {second} are not queens or guess, and only one can be FILE"
        ));
    }
    if !counted && problem != Some(Problem::Queens) {
        return Err("--no-count needs the problem named queens".into());
    }
    if reverse && (explain || strict) {
        return Err("--reverse cannot be used with --explain or --strict".into());
    }
    let task = match problem {
        Some(problem) if reverse => Task::Reverse(problem),
        Some(problem) => Task::Answer(problem),
        None if reverse => return Err("--reverse needs the problem named, queens or guess".into()),
        None if strict => return Err("--strict needs the problem named, queens or guess".into()),
        None => Task::Detect,
    };
    Ok(Command::Job(Job {
        task,
        format,
        counted,
        explain,
        strict,
        file: files.pop().filter(|file| file != "-").map(PathBuf::from),
    }))
}

fn parse_format(name: &str) -> Result<Format, String> {
    match name {
        "auto" => Ok(Format::Auto),
        "digits" => Ok(Format::Always(Notation::Digits)),
        "words" => Ok(Format::Always(Notation::Words)),
        _ => Err(format!(
            "--format takes auto, digits or words, not {}",
            quote(name)
        )),
    }
}
