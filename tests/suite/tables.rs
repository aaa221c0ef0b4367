//! A snapshot of each generated file, and a check of the tables that no function exposes.

use std::fs;
use std::path::Path;

#[path = "../../src/solve/siphash.rs"]
mod siphash;

mod generated {
    include!(concat!(env!("OUT_DIR"), "/factorials.rs"));
    include!(concat!(env!("OUT_DIR"), "/repunits.rs"));
}
use generated::{FACTORIALS, REPUNITS};

/// Takes whatever `all.rs` lists, so a new table fails here by name until it has a snapshot.
#[test]
fn every_generated_file_is_locked() {
    let read = |file: &str| fs::read_to_string(Path::new(env!("OUT_DIR")).join(file)).unwrap();
    let all = read("all.rs");
    let files: Vec<&str> = all
        .lines()
        .filter_map(|line| line.split('"').nth(1))
        .collect();
    assert!(files.contains(&"queens.rs"));
    // The list goes last, since it changes with any new table.
    for file in files.into_iter().chain(["all.rs"]) {
        let table = read(file);
        insta::assert_snapshot!(file.trim_end_matches(".rs"), table);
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

/// The reference's test pattern: the key is the bytes 0 to 15, and the message counts from 0.
/// The hashes are those that the siphasher crate gives.
#[test]
fn the_maps_hash_is_siphash() {
    let key = [0x0706050403020100, 0x0f0e0d0c0b0a0908];
    for (length, hash) in [
        (8, [0xb4dae3d5e1fe12aa, 0x99c7f935ab164f72]),
        (15, [0x6c52bdb205557ec1, 0x09017e1eeccd2129]),
        (16, [0xeb8e511557d9a8d0, 0x93179e3df8b013b5]),
        (63, [0x6f42fe4ee300584c, 0xad6052a70a6b9f07]),
    ] {
        let text: Vec<u8> = (8..length).collect();
        assert_eq!(siphash::siphash13(key, 0x0706050403020100, &text), hash);
    }
}
