use crate::harness::run;
use crate::oracle;
use judge_tables::{queen_string, spell};

#[test]
fn the_table_equals_a_filter_over_all_permutations() {
    let table: Vec<String> = (1..=92)
        .map(|b| queen_string(b).unwrap().to_string())
        .collect();
    assert_eq!(table, oracle::queen_strings());
}

#[test]
fn an_index_outside_the_table_has_no_string() {
    for b in [0, 93, 256 + 1, (1 << 32) + 1, u64::MAX] {
        assert_eq!(queen_string(b), None, "{b}");
    }
}

/// Three rounds, so that the fast path and its tables see every B.
#[test]
fn the_command_answers_every_index_in_both_notations() {
    let strings = oracle::queen_strings();
    for write in [|n: u64| n.to_string(), spell] {
        let answers: String = strings
            .iter()
            .map(|s| write(s.parse().unwrap()) + "\n")
            .collect();
        for end in ["\n", "\r\n"] {
            let queries: String = (1..=92).map(|b| write(b) + end).collect();
            assert_eq!(
                run("queens --no-count", queries.repeat(3)).answers(),
                answers.repeat(3)
            );
        }
    }
}
