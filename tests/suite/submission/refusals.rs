//! What a compiled submission must refuse. Each bad input is tried in every notation that it reads.

use super::{GUESS, NO_COUNT, Notation, Submission, in_digits};
use crate::harness::{run, spawn};
use std::process::Command;

impl Submission {
    pub fn check_refusals(self, program: &mut Command) {
        for write in self.notations() {
            self.check_bad_values(program, write);
            self.check_bad_first_values(program, write);
            if self.problem == NO_COUNT {
                check_reads_to_the_end(program, write);
            }
        }
        assert_eq!(spawn(program, "").status == 0, self.problem == NO_COUNT);
        let in_words = spawn(program, "2\nten\nten\n");
        assert_eq!(in_words.status == 0, self.reads_words);
        self.check_limits(program);
    }

    /// Most are a good B or S with one fault, so that overlooking the fault gives an answer.
    fn check_bad_values(self, program: &mut Command, write: Notation) {
        // As queens, an answer is due first.
        let (start, good) = if self.problem == GUESS {
            ("\n3\r\n\r", 1209)
        } else {
            ("2\r\n1\r\r", 1)
        };
        let frames = "\0{}|\x1a{}|\u{feff}{}|-{}|++{}|{}-|{}.5|{}:|{}x|{}~";
        let mut values = too_large(good, write);
        values.extend(
            frames
                .split('|')
                .map(|frame| frame.replace("{}", &write(good))),
        );
        values.extend([write(100), write(u64::MAX)]);
        values.extend(["+", "twenty twenty", "ninety\u{2013}six hundred"].map(String::from));
        if self.problem != NO_COUNT {
            values.extend(["", "\0", "\x1a"].map(String::from));
        }
        let due = run(self.problem, start).out;
        for value in values {
            let outcome = spawn(program, [start, &value].concat());
            assert_eq!((outcome.status, &outcome.out), (1, &due), "{value:?}");
            assert!(
                outcome.err.starts_with("line 4: "),
                "{value:?}: {outcome:?}"
            );
        }
    }

    /// A first value of 2 suits every problem here.
    fn check_bad_first_values(self, program: &mut Command, write: Notation) {
        let mut status = |input: &str| spawn(program, input).status;
        assert_eq!(status(&format!("{}\n21\n12\n", write(2))), 0);
        for first in too_large(2, write) {
            assert_eq!(status(&format!("{first}\n21\n12\n")), 1, "{first}");
        }
        for n in [1, 12].map(write) {
            assert_eq!(status(&format!("{n}\n{}\n", write(0))), 1, "{n}");
        }
    }

    fn check_limits(self, program: &mut Command) {
        let mut status = |value: String| spawn(program, format!("2\n{value}\n1\n")).status;
        assert_eq!([100, 101].map(|n| status(format!("+{:0n$}", 21))), [0, 1]);
        if self.reads_words {
            let phrase = |length: usize| format!("twenty\t{:>1$}", "one", length - 7);
            assert_eq!([4096, 4097].map(|length| status(phrase(length))), [0, 1]);
        }
    }
}

/// Numbers that become `good` if they are cut to 16, 32 or 64 bits.
fn too_large(good: u64, write: Notation) -> Vec<String> {
    let past_u64 = |multiple: u128| {
        const QUINTILLION: u128 = 10u128.pow(18);
        let number = (multiple << 64) + u128::from(good);
        let [high, low] = [number / QUINTILLION, number % QUINTILLION].map(|n| write(n as u64));
        if write(good) == in_digits(good) {
            number.to_string()
        } else {
            format!("{high} quintillion {low}")
        }
    };
    let within_u64 = [16, 32].map(|bits| write((1 << bits) + good));
    [within_u64, [1, 10].map(past_u64)].concat()
}

/// Nothing but the end ends the queries, so none is lost in silence.
fn check_reads_to_the_end(program: &mut Command, write: Notation) {
    let [zero, first, last] = [0, 1, 92].map(write);
    let due = write(15863724) + "\n";
    let out_of_range = format!("\n{zero}\n");
    for gap in ["\0\n", "\0", "\x7f ", "\n\x1a\n", "\né\n", &out_of_range] {
        let outcome = spawn(program, format!("{first}{gap}{last}\n"));
        assert_eq!((outcome.status, &outcome.out), (1, &due), "{gap:?}");
    }
}
