//! A snapshot of each generated file, and a check of the tables that no function exposes.

use std::fs;

mod generated {
    include!(concat!(env!("OUT_DIR"), "/factorials.rs"));
    include!(concat!(env!("OUT_DIR"), "/repunits.rs"));
}
use generated::{FACTORIALS, REPUNITS};

/// Takes whatever build.rs wrote, so a new table fails here by name until it has a snapshot.
#[test]
fn every_generated_file_is_locked() {
    let files = fs::read_dir(env!("OUT_DIR")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    for path in paths {
        let name = path.file_name().unwrap().to_str().unwrap();
        let table = fs::read_to_string(&path).unwrap();
        insta::assert_snapshot!(name.trim_end_matches(".rs"), table);
    }
}

#[test]
fn each_factorial_is_n_times_the_last() {
    assert_eq!((FACTORIALS.len(), FACTORIALS[0]), (11, 1));
    for n in 1..FACTORIALS.len() {
        assert_eq!(FACTORIALS[n], n as u64 * FACTORIALS[n - 1]);
    }
}

#[test]
fn each_repunit_is_a_ninth_of_all_nines() {
    let expected: Vec<u64> = (0..=11).map(|n| (10u64.pow(n) - 1) / 9).collect();
    assert_eq!(REPUNITS[..], expected);
}
