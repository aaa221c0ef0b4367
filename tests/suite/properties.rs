//! Seeded properties of the whole reader.

use crate::harness::{run, run_on};
use crate::input::utf16;
use crate::random::Random;
use judge_tables::spell;
use std::io::{self, Read};

/// Hands over at most `most` bytes a read, and is often interrupted.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
    random: &'a mut Random,
}

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.random.below(4) == 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let amount = into.len().min(1 + self.random.below(self.most));
        self.bytes.read(&mut into[..amount])
    }
}

const ARGS: [&str; 11] = [
    "",
    "queens",
    "guess",
    "queens --no-count",
    "--format words",
    "--format digits",
    "queens --strict",
    "--explain",
    "queens --reverse",
    "guess --reverse",
    "queens --no-count --format digits",
];

const ODDITIES: &str = "\n|\r|\r\n| |\t|0|00|9|93|100|+|-|,|.0|\"|:|#|```\n|\nOutput:\n|\x1a|\0|\
    \u{feff}|９|é|👑|and|a |hundred|Twenty|zero\n|;|\n~~~\n| input|\nInput\n|\u{200b}|\u{2028}";

/// What may come between values. A file draws each gap from one of these sets.
const LAYOUTS: [&[&str]; 9] = [
    &["\n"],
    &["\r\n"],
    &["\r"],
    &[" \n"],
    &[" "],
    &["\n  "],
    &["\n", "\n", "\n", "\r\n", "\r"],
    &["\n", "\n\n", "\t\r\n", " \r \n", "\r\r\n", "\x0b\n\x0c"],
    &["\n", " ", "\t", "  ", " \r\n "],
];

/// A list of queries, mostly ordinary, with about `oddities` strange pieces among them.
fn queries(random: &mut Random, count: usize, oddities: usize) -> String {
    let pieces: Vec<&str> = ODDITIES.split('|').collect();
    let percent_words = random.pick(&[0, 0, 10, 100]);
    let layout = random.pick(&LAYOUTS);
    let end = random.pick(layout);
    let mut text = format!("{}{end}", count + random.pick(&[0, 0, 0, 1]));
    for _ in 0..count + random.pick(&[0, 0, 0, 1]) {
        let b = 1 + random.below(92) as u64;
        let in_words = random.below(100) < percent_words;
        let end = random.pick(layout);
        for part in [&if in_words { spell(b) } else { b.to_string() }, end] {
            if random.below(2 * count + 1) < oddities {
                text += random.pick(&pieces);
            }
            text += part;
        }
    }
    text
}

/// Returns the exit status. One-byte reads never hold a whole line, so they also compare the
/// general path with the fast one.
fn assert_splits_agree(random: &mut Random, bytes: &[u8]) -> i32 {
    // The earlier arguments come up more often.
    let args = ARGS[random.below(ARGS.len()).min(random.below(ARGS.len()))];
    let whole = run(args, bytes);
    for most in [1, 7, 300] {
        let random = &mut *random;
        let split = run_on(
            args,
            Trickle {
                bytes,
                most,
                random,
            },
        );
        assert_eq!(split, whole, "{args} < {}", bytes.escape_ascii());
    }
    let has_only_notes = whole
        .err
        .lines()
        .all(|line| line.starts_with("judge-tables: note: "));
    assert_eq!(whole.status == 0, has_only_notes, "{whole:?}");
    whole.status
}

#[test]
fn answers_errors_and_line_numbers_do_not_depend_on_how_reads_split() {
    let (mut random, mut statuses) = (Random(5), [0; 2]);
    for case in 0..3000 {
        let count = if case % 100 == 0 {
            5000
        } else {
            random.below(70)
        };
        let text = queries(&mut random, count, case % 3);
        let bytes = match random.below(10) {
            0 => utf16(&text, u16::to_le_bytes),
            1 => utf16(&text, u16::to_be_bytes),
            _ => text.into(),
        };
        statuses[assert_splits_agree(&mut random, &bytes) as usize] += 1;
    }
    assert!(statuses.iter().all(|&runs| runs > 300), "{statuses:?}");
}

#[test]
fn random_and_mutated_bytes_end_in_an_answer_or_a_message() {
    let mut random = Random(6);
    for case in 0..3000 {
        let text = queries(&mut random, case % 40, case % 2);
        let mut bytes = match case % 5 {
            0 => (0..=case % 9).map(|_| random.next() as u8).collect(),
            1 => utf16(&text, u16::to_le_bytes),
            _ => text.into_bytes(),
        };
        let at = random.below(bytes.len());
        match random.below(3) {
            0 => bytes[at] = random.next() as u8,
            1 => bytes[at] ^= 1 << random.below(8),
            _ => bytes.truncate(at),
        }
        assert!(assert_splits_agree(&mut random, &bytes) <= 1);
    }
}
