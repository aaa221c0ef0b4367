//! The joining of pasted files, on files that the crate does not have yet.

#[path = "../../../src/submission/join.rs"]
mod source;

use source::join;

#[test]
fn imports_of_std_are_gathered_however_they_are_grouped() {
    let main = "//! Main.\n\nuse crate::other::f;\nuse std::io::Write;\n\nfn main() {}\n";
    let others = [
        "//! F.\n\nuse std::io::{self, Read, Write};\n\nfn f() {}\n",
        "use std::cmp::max;\r\nuse std::{fmt, io};\r\n\r\nfn g() {}\r\n",
    ];
    let expected = "// Main.\n\n\
        use std::{fmt, io};\nuse std::cmp::max;\nuse std::io::{Read, Write};\n\n\
        fn main() {}\n\n// F.\n\nfn f() {}\n\nfn g() {}\n";
    assert_eq!(join(main, &others), expected);
}

#[test]
fn only_the_start_of_a_line_is_rewritten() {
    let kept = "/// A pub const fn, //! or not.\nconst TEXT: &str = \"pub const fn //! use \";\n";
    let source = format!("{kept}impl T {{\n    pub const fn f() {{}} // pub const fn\n}}\n");
    let expected = format!("{kept}impl T {{\n    fn f() {{}} // pub const fn\n}}\n");
    assert_eq!(join(&source, &[]), expected);
}

#[test]
fn comments_inside_a_function_are_kept() {
    let source = "// Above.\nfn f() {\n    // Why.\n    g(); // Beside.\n}\n";
    assert_eq!(join(source, &[]), source);
}

/// build.rs and the joiner each spell out the banner.
#[test]
fn the_banner_that_the_build_script_writes_is_dropped() {
    let table = include_str!(concat!(env!("OUT_DIR"), "/queens.rs"));
    let (banner, _) = table.split_once('\n').unwrap();
    assert_eq!(join(banner, &[]), "");
}
