//! What a compiled submission must do.

use super::{GUESS, NO_COUNT, QUEENS, Submission, in_digits};
use crate::harness::{finish, run, spawn, start};
use crate::long::MANY;
use crate::oracle::{clue_by_counting, queen_strings};
use crate::random::Random;
use judge_tables::spell;
use std::io::Write;
use std::process::Command;

impl Submission {
    pub fn check_behaviour(self, program: &mut Command) {
        for (input, answers) in self.cases() {
            assert_eq!(run(self.problem, &input).answers_despite_notes(), answers);
            check_layouts(program, &input, &answers);
            if self.problem != NO_COUNT {
                check_ignores_what_follows(program, &input, &answers);
            }
        }
        if self.problem != NO_COUNT {
            self.check_stops_reading(program);
        }
        if self.reads_words {
            self.check_mixed_notations(program);
        }
        if self.problem != GUESS {
            self.check_long_input(program);
        }
        self.check_refusals(program);
        #[cfg(target_os = "linux")]
        check_full_disk(program);
    }

    /// Inputs and their answers, in each notation that it reads.
    fn cases(self) -> Vec<(String, String)> {
        let mut cases = Vec::new();
        for write in self.notations() {
            let lines = |numbers: &[u64]| numbers.iter().map(|&n| write(n) + "\n").collect();
            if self.problem != GUESS {
                let strings: Vec<u64> =
                    queen_strings().iter().map(|s| s.parse().unwrap()).collect();
                // There may be more queries than solutions.
                for count in [0, 1000] {
                    let count_line = (self.problem == QUEENS).then_some(count as u64);
                    let queries = (1..=92).cycle().take(count);
                    let values: Vec<u64> = count_line.into_iter().chain(queries).collect();
                    let answers: Vec<u64> = strings.iter().copied().cycle().take(count).collect();
                    cases.push((lines(&values), lines(&answers)));
                }
                continue;
            }
            let mut random = Random(7);
            let samples = ["123", "1222", "09", "00", "99999999999"].map(String::from);
            for x in (2..=11).map(|n| random.digits(n)).chain(samples) {
                let input = lines(&[x.len() as u64, clue_by_counting(&x)]);
                let answer = if x.starts_with('0') {
                    x + "\n"
                } else {
                    lines(&[x.parse().unwrap()])
                };
                cases.push((input, answer));
            }
        }
        cases
    }

    /// An answer follows its own B or S, and not the count or n.
    fn check_mixed_notations(self, program: &mut Command) {
        let [first, last, x] = [15863724, 84136275, 123].map(spell);
        let cases = match self.problem {
            GUESS => [
                ("three\n1209\n", "123\n".to_string()),
                ("3\none thousand two hundred and nine\n", x + "\n"),
            ],
            QUEENS => [
                ("two\n1\nninety-two\n", format!("15863724\n{last}\n")),
                ("2\none\n92\n", format!("{first}\n84136275\n")),
            ],
            _ => [
                ("1\nninety-two\n", format!("15863724\n{last}\n")),
                ("one\n92\n", format!("{first}\n84136275\n")),
            ],
        };
        for (input, answers) in cases {
            assert_eq!(spawn(program, input).answers(), answers, "{input:?}");
        }
    }

    /// Its last B is bad, so that the error shows how many lines were counted.
    fn check_long_input(self, program: &mut Command) {
        let input = self.input(in_digits, MANY + 1).trim_end().to_string() + "0\n";
        let outcome = spawn(program, &input);
        assert!(outcome.out == "84136275\n".repeat(MANY), "{self:?}");
        let message = format!("line {}: B must be from 1 to 92\n", input.lines().count());
        assert_eq!((outcome.status, outcome.err), (1, message));
    }

    /// The input stays open, so a program that read on would never end.
    fn check_stops_reading(self, program: &mut Command) {
        let in_words = self.reads_words.then(|| self.input(spell, 1));
        let in_digits = self.input(in_digits, 1).replace('\n', " ");
        for input in in_words.into_iter().chain([in_digits]) {
            let mut child = start(program);
            let mut stdin = child.stdin.take().unwrap();
            stdin.write_all(input.as_bytes()).unwrap();
            assert_eq!(finish(child), run(self.problem, input));
        }
    }
}

fn check_layouts(program: &mut Command, input: &str, answers: &str) {
    let layouts = ["\n", "\r\n", "\r", " \t\n\x0c\n"].map(|end| input.replace('\n', end));
    let every_control: String = ('\0'..' ').chain(['\x7f']).collect();
    let paddings = [
        "",
        "\0",
        "\x7f",
        "\x1a",
        "\n\0\0",
        " \r\n\x1a\r\n\x1a",
        &every_control,
    ];
    let endings = paddings.map(|padding| [input.trim_end(), padding].concat());
    for input in layouts
        .into_iter()
        .chain(endings)
        .chain([format!("\u{feff}{input}")])
    {
        assert_eq!(spawn(program, &input).answers(), answers, "{input:?}");
    }
}

fn check_ignores_what_follows(program: &mut Command, input: &str, answers: &str) {
    for rest in ["\x007", "\n7 more é"] {
        let input = [input.trim_end(), rest].concat();
        assert_eq!(spawn(program, &input).answers(), answers, "{input:?}");
    }
}

/// The answers are still in the buffer at the end, so only the last flush can fail.
#[cfg(target_os = "linux")]
fn check_full_disk(program: &Command) {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "exec \"$0\" > /dev/full"])
        .arg(program.get_program());
    let outcome = spawn(&mut shell, "2\n21\n12\n");
    assert_eq!(outcome.status, 1);
    assert!(outcome.err.contains("os error 28"), "{outcome:?}");
}
