use crate::harness::run;
use crate::oracle;
use judge_tables::{PlacementError, queen_index, queen_string, spell};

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

#[test]
fn exactly_the_solutions_have_an_index() {
    let solutions = oracle::queen_strings();
    for string in oracle::rook_strings() {
        match queen_index(&string) {
            Ok(b) => assert_eq!(solutions[b as usize - 1], string),
            Err(PlacementError::Diagonal(a, b)) => {
                let columns = string.as_bytes();
                assert_eq!(usize::from(columns[a - 1].abs_diff(columns[b - 1])), b - a);
            }
            Err(other) => panic!("{string}: {other}"),
        }
    }
}

#[test]
fn a_string_that_is_no_solution_says_why() {
    for (string, why) in [
        ("", PlacementError::Length(0)),
        ("015863724", PlacementError::Length(9)),
        ("05863724", PlacementError::OffBoard(1)),
        ("15863729", PlacementError::OffBoard(8)),
        ("15é63724", PlacementError::OffBoard(3)),
        ("15863721", PlacementError::Column(1, 8)),
    ] {
        assert_eq!(queen_index(string), Err(why));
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
