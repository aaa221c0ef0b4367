//! A snapshot of each generated file, and a check of the tables that no function exposes.

macro_rules! generated {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

macro_rules! snapshots {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            let table = generated!($name);
            insta::assert_snapshot!($name, table);
        }
    )*};
}

snapshots! {
    queens_are_locked: "queens",
    factorials_are_locked: "factorials",
    repunits_are_locked: "repunits",
    words_are_locked: "words",
    digit_queries_are_locked: "digit_queries",
    digit_answers_are_locked: "digit_answers",
    word_queries_are_locked: "word_queries",
    word_answers_are_locked: "word_answers",
}

fn rows(source: &str) -> Vec<u64> {
    let row = |line: &str| line.trim().strip_suffix(',')?.parse().ok();
    source.lines().filter_map(row).collect()
}

#[test]
fn each_factorial_is_n_times_the_last() {
    let factorials = rows(generated!("factorials"));
    assert_eq!((factorials.len(), factorials[0]), (11, 1));
    for n in 1..factorials.len() {
        assert_eq!(factorials[n], n as u64 * factorials[n - 1]);
    }
}

#[test]
fn each_repunit_is_a_ninth_of_all_nines() {
    let expected: Vec<u64> = (0..=11).map(|n| (10u64.pow(n) - 1) / 9).collect();
    assert_eq!(rows(generated!("repunits")), expected);
}
