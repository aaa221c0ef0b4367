use crate::oracle::{clue_by_adding, clue_by_counting, digit_strings};
use crate::random::Random;
use judge_tables::{GuessError, clue, guess};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

fn assert_recovers(x: &str, s: u64) {
    assert_eq!(guess(x.len(), s).unwrap().to_string(), x);
    assert_eq!(clue(x), Some(s));
}

#[test]
fn small_lengths_answer_exactly_the_sums_that_occur() {
    for n in 2..=4 {
        let answers: HashMap<u64, String> =
            digit_strings(n).map(|x| (clue_by_adding(&x), x)).collect();
        assert_eq!(answers.len(), 10usize.pow(n as u32), "two x share an S");
        for s in 0..2 * answers.keys().max().unwrap() {
            let expected = answers.get(&s).cloned().ok_or(GuessError::NoAnswer);
            assert_eq!(guess(n, s).map(|x| x.to_string()), expected, "{n} {s}");
        }
    }
}

#[test]
fn middle_lengths_agree_with_adding_up_permutations() {
    let mut random = Random(1);
    for (n, cases) in [(5, 100), (6, 30), (7, 5), (8, 1)] {
        for _ in 0..cases {
            let x = random.digits(n);
            assert_recovers(&x, clue_by_adding(&x));
        }
    }
}

#[test]
fn every_x_up_to_six_digits_round_trips() {
    for x in (2..=6).flat_map(digit_strings) {
        assert_recovers(&x, clue_by_counting(&x));
    }
}

#[test]
fn seeded_longer_x_round_trip() {
    let mut random = Random(2);
    for n in 7..=11 {
        let seeded = (0..5000).map(|_| random.digits(n));
        for x in seeded.chain(["0".repeat(n), "9".repeat(n), format!("{:0n$}", 1)]) {
            assert_recovers(&x, clue_by_counting(&x));
        }
    }
}

#[test]
fn the_largest_clue_is_past_the_statements_bound() {
    assert_recovers("99999999999", 3_991_679_899_960_083_201);
}

#[test]
fn clues_at_the_top_of_u64_do_not_overflow() {
    for n in 2..=11 {
        for s in u64::MAX - 1000..=u64::MAX {
            assert_eq!(guess(n, s), Err(GuessError::NoAnswer));
        }
    }
}

#[test]
fn a_candidate_with_too_many_digits_is_no_answer() {
    // K is 266664, so d = 1 gives x = 100000, whose digit sum is indeed 1.
    assert_eq!(guess(5, 166_664), Err(GuessError::NoAnswer));
}

#[test]
fn a_length_outside_2_to_11_is_refused() {
    for n in [0, 1, 12, usize::MAX] {
        assert_eq!(guess(n, 0), Err(GuessError::Length));
    }
}

#[test]
fn only_2_to_11_ascii_digits_have_a_clue() {
    for x in ["", "1", "123456789012", "+12", "1 2", "1a", "１"] {
        assert_eq!(clue(x), None, "{x}");
    }
}

#[test]
#[ignore = "takes many minutes, even in release mode"]
fn every_valid_guess_is_solved() {
    let solved: u64 = (2..=11).map(solve_every_x).sum();
    assert_eq!(solved, 111_111_111_100);
}

/// Threads claim the first half of x in turn, and try it with every second half.
fn solve_every_x(n: usize) -> u64 {
    let clue_of = |x: u64| clue_by_counting(&format!("{x:0n$}"));
    let tails = 10u64.pow(n as u32 / 2);
    let heads = 10u64.pow(n as u32) / tails;
    // S is linear in the digits, so the clues of the two halves add up.
    let tail_clues: Vec<u64> = (0..tails).map(clue_of).collect();
    let (next_head, solved) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = || loop {
        let head = next_head.fetch_add(1, Ordering::Relaxed);
        if head >= heads {
            break;
        }
        let head_clue = clue_of(head * tails);
        for (tail_clue, x) in tail_clues.iter().zip(head * tails..) {
            assert_eq!(guess(n, head_clue + tail_clue).map(|x| x.value()), Ok(x));
        }
        solved.fetch_add(tails, Ordering::Relaxed);
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    solved.into_inner()
}
