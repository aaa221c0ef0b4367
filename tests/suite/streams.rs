//! When answers are written, and what happens when a stream fails.

use crate::harness::{binary, finish, run_on, start};
use std::cell::RefCell;
use std::io::{self, BufWriter, ErrorKind, Read, Write};

/// A stream that fails at every use.
struct Failing(ErrorKind);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.into())
    }
}

impl Write for Failing {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(self.0.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Screen<'a>(&'a RefCell<Vec<u8>>);

impl Write for Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Types each text once the screen shows the given number of lines. An empty text is Ctrl-D.
struct Typist<'a> {
    screen: &'a RefCell<Vec<u8>>,
    script: &'a [(usize, &'a str)],
}

impl Read for Typist<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let ((due, text), rest) = self.script.split_first().expect("a read after the end");
        let shown = self.screen.borrow().iter().filter(|&&b| b == b'\n').count();
        assert_eq!(shown, *due, "before {text:?}");
        self.script = rest;
        text.as_bytes().read(into)
    }
}

#[test]
fn answers_due_are_written_before_each_wait() {
    let dialogues: [(&str, &[(usize, &str)]); 7] = [
        (
            "queens",
            &[(0, "3\n1\n"), (1, "two\r"), (2, "\n3\r\n"), (3, "")],
        ),
        ("", &[(0, "3\n"), (0, "1\n"), (0, "2\n"), (2, "3"), (2, "")]),
        ("", &[(0, "1\n1\n"), (1, "")]),
        ("", &[(0, "3\n1209\n"), (0, "")]),
        ("guess", &[(0, "3\n1209\n"), (1, "")]),
        // These end at a line, so there is no Ctrl-D to wait for.
        ("", &[(0, "3\n1209\nOutput\n")]),
        ("queens --reverse", &[(0, "```\n15863724\n```\n")]),
    ];
    for (args, script) in dialogues {
        let screen = &RefCell::default();
        let (args, typist) = (args.split_whitespace(), Typist { screen, script });
        // The answers must get through the caller's own buffer too.
        let mut stdout = BufWriter::new(Screen(screen));
        assert_eq!(judge_tables::run(args, typist, &mut stdout, io::sink()), 0);
        assert_eq!(stdout.buffer(), b"");
    }
}

#[test]
fn the_real_binary_answers_while_its_input_is_open() {
    let mut child = start(&mut binary("queens"));
    child.stdin.as_mut().unwrap().write_all(b"1\n92\n").unwrap();
    let mut answer = [0; 9];
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut answer)
        .unwrap();
    assert_eq!(&answer, b"84136275\n");
    assert_eq!(finish(child).answers(), "");
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    let many = "1\n".repeat(100_000);
    for (args, input) in [("--help", ""), ("", "3 1209"), ("queens --no-count", &many)] {
        let report = |kind: ErrorKind| {
            let (args, mut err) = (args.split_whitespace(), Vec::new());
            let status = judge_tables::run(args, input.as_bytes(), Failing(kind), &mut err);
            (status, String::from_utf8(err).unwrap())
        };
        assert_eq!(report(ErrorKind::BrokenPipe), (0, String::new()));
        let (status, message) = report(ErrorKind::StorageFull);
        assert_eq!(status, 1);
        assert!(message.contains("cannot write the output"), "{message}");
    }
}

#[test]
fn a_bad_line_does_not_hide_a_failed_write_but_outranks_a_closed_pipe() {
    for (kind, cause) in [
        (ErrorKind::StorageFull, "cannot write"),
        (ErrorKind::BrokenPipe, "line 3"),
    ] {
        let mut err = Vec::new();
        let status = judge_tables::run(["queens"], &b"2\n1\n93\n"[..], Failing(kind), &mut err);
        assert_eq!(status, 1);
        assert!(String::from_utf8(err).unwrap().contains(cause));
    }
}

#[test]
fn a_validator_that_is_cut_short_does_not_report_success() {
    let (args, stdout) = (["queens", "--strict"], Failing(ErrorKind::BrokenPipe));
    let mut err = Vec::new();
    assert_eq!(judge_tables::run(args, &b"2\n1\n"[..], stdout, &mut err), 1);
    assert!(err.ends_with(b"the pipe is closed\n"));
}

/// A pseudo-terminal that is open only for writing reads as empty, so nothing waits.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_a_hint_only_if_it_is_read() {
    for (args, is_read) in [("queens --no-count", true), ("--version", false)] {
        let terminal = std::fs::File::options()
            .write(true)
            .open("/dev/ptmx")
            .unwrap();
        let messages = binary(args).stdin(terminal).output().unwrap().stderr;
        assert_eq!(
            String::from_utf8(messages).unwrap().contains("Ctrl-D"),
            is_read
        );
    }
}

#[test]
fn a_failed_read_keeps_the_answers_before_it() {
    let outcome = run_on("", b"3\n1\n".chain(Failing(ErrorKind::BrokenPipe)));
    assert_eq!((outcome.status, &*outcome.out), (1, "15863724\n"));
    assert!(
        outcome.err.contains("cannot read standard input"),
        "{outcome:?}"
    );
}

/// A read there might wait for ever, and hold back the exit and any error.
#[test]
fn nothing_is_read_after_a_line_that_ends_the_input() {
    for (args, values, status) in [
        ("", "3\n1209", 0),
        ("", "3\n1", 1),
        ("guess", "3\n1209", 0),
        ("queens", "2\n1\n92", 0),
        ("queens", "2\n1", 1),
        ("queens --no-count", "1\n92", 0),
        ("queens --reverse", "15863724", 0),
        ("guess --reverse", "123", 0),
    ] {
        for input in [
            format!("{values}\nOutput\n"),
            format!("```\n{values}\n```\r"),
        ] {
            let (screen, script) = (&RefCell::default(), &[(0, input.as_str())]);
            let outcome = run_on(args, Typist { screen, script });
            assert_eq!(outcome.status, status, "{input:?}");
            assert_eq!(outcome.err.matches("stopped at").count(), 1, "{input:?}");
        }
    }
}

#[test]
fn nothing_is_read_to_find_out_whether_a_number_was_cut() {
    for (args, input, hint) in [
        ("guess", "4\n45 4", "no spaces"),
        ("guess", "three\none thousand,\n", "next line"),
        ("guess --reverse", "1 2", "no spaces"),
        ("queens --reverse", "1586 3", "no spaces"),
        ("queens --reverse", "fifteen million\n", "next line"),
    ] {
        let (screen, script) = (&RefCell::default(), &[(0, input)]);
        let outcome = run_on(args, Typist { screen, script });
        assert!(outcome.err.contains(hint), "{outcome:?}");
    }
}

#[test]
fn a_failing_standard_error_keeps_the_exit_status() {
    let stderr = Failing(ErrorKind::BrokenPipe);
    assert_eq!(
        judge_tables::run(["guess"], io::empty(), io::sink(), stderr),
        1
    );
}
