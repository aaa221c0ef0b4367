use crate::oracle;
use judge_tables::queen_string;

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
