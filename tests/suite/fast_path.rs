//! That the fast path is taken. `properties` shows that it agrees with the general one.
//!
//! The general path writes through an 8 KiB buffer, and the fast path in larger batches. So the
//! sizes of the writes tell which one answered, with no need for a clock.

use crate::harness::in_digits;
use crate::oracle::queen_strings;
use judge_tables::spell;
use std::io::{self, Write};

#[derive(Default)]
struct Writes(Vec<Vec<u8>>);

impl Write for Writes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The writes that answer `count` queries, once a first one has gone by the general path.
fn writes(format: &str, count: usize, queries: &str) -> Vec<Vec<u8>> {
    // The first read is a small one, so padding fills it.
    let input = format!("{}\n1\n{:2000}{queries}\n", 1 + count, "");
    let (args, mut writes) = (["queens", "--format", format], Writes::default());
    let status = judge_tables::run(args, input.as_bytes(), &mut writes, io::sink());
    assert_eq!(status, 0);
    writes.0.split_off(1)
}

/// Asks for every B twenty times, and expects the right answers in one write.
#[track_caller]
fn assert_one_batch(write: fn(u64) -> String, gap: &str) {
    const ROUNDS: usize = 20;
    let queries: String = (1..=92).map(|b| write(b) + gap).collect();
    let formats = [("digits", in_digits as fn(u64) -> String), ("words", spell)];
    for (format, answer) in formats {
        let writes = writes(format, 92 * ROUNDS, &queries.repeat(ROUNDS));
        let lines = queen_strings()
            .into_iter()
            .map(|string| answer(string.parse().unwrap()) + "\n");
        let expected = lines.collect::<String>().repeat(ROUNDS);
        assert!(
            writes == [expected.as_bytes()],
            "{gap:?} to {format}: {} writes",
            writes.len()
        );
    }
}

const LINE_GAPS: [&str; 6] = ["\n", "\r\n", "\r", " \n", "\t\r\n\r\n", "\x0c\n  "];

#[test]
fn it_takes_digits_between_any_blanks_and_line_ends() {
    for gap in LINE_GAPS.into_iter().chain([" ", "\t\x0b "]) {
        assert_one_batch(in_digits, gap);
    }
}

/// A miss in the perfect-hash map would split the batch, so this also shows that every key is found.
#[test]
fn it_takes_lines_of_words() {
    for gap in LINE_GAPS {
        assert_one_batch(spell, gap);
    }
}

/// The loop for bare lines stops at the first blank, so it shows as a batch of its own.
#[test]
fn bare_lines_have_their_own_loop() {
    for end in ["\n", "\r\n"] {
        for b in ["7", "92"] {
            let [bare, spaced] = ["", " "].map(|blank| format!("{b}{blank}{end}").repeat(1000));
            let writes = writes("auto", 2000, &(bare + &spaced));
            assert_eq!(
                writes.iter().map(Vec::len).collect::<Vec<_>>(),
                [9000, 9000]
            );
        }
    }
}
