//! Inputs with more values and lines than a narrow counter holds.

use crate::harness::run;

/// More than fits in 16 bits.
pub const MANY: usize = 66_000;

#[test]
fn every_query_is_answered_and_every_line_counted() {
    // The fast path's two loops, the general path, and --strict.
    for (args, query) in [
        ("", "92\n"),
        ("queens", "92 \n"),
        ("queens", "+92\n"),
        ("queens --strict", "92\n"),
    ] {
        let outcome = run(args, format!("{MANY}\n{}", query.repeat(MANY + 1)));
        assert!(outcome.out == "84136275\n".repeat(MANY), "{args} {query:?}");
        let cause = format!("line {}: expected the end", MANY + 2);
        assert!(outcome.err.contains(&cause), "{}", outcome.err);
    }
}

#[test]
fn every_reversed_string_is_counted() {
    let input = run("queens --reverse", "84136275\n".repeat(MANY)).answers();
    assert!(input == format!("{MANY}\n{}", "92\n".repeat(MANY)));
}

#[test]
fn the_notes_count_every_skipped_line_and_query() {
    let input = format!("{MANY}\n{}Output\n", "#x\n1\n".repeat(MANY));
    let notes = run("queens", input).err;
    for expected in [
        format!("skipped {} more", MANY - 5),
        format!("line {}: stopped", 2 * MANY + 2),
        format!("a count and {MANY} queries"),
    ] {
        assert!(notes.contains(&expected), "{notes}");
    }
}

/// Cut to fewer bits, each large value would be 2, which suits its place.
#[test]
fn no_value_is_cut_to_fewer_bits() {
    for large in [8, 16, 32].map(|bits| (1u64 << bits) + 2) {
        for (problem, input) in [
            ("queens", format!("{large}\n1\n92\n")),
            ("queens", format!("1\n{large}\n")),
            ("guess", format!("{large}\n90\n")),
            ("guess", format!("2\n{large}\n")),
        ] {
            for args in ["", problem] {
                assert_eq!(run(args, &input).status, 1, "{args} < {input:?}");
            }
        }
    }
}
