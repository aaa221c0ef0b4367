//! The text of `--help`.

pub const HELP: &str = "\
Answers two online-judge problems, in digits or in English words.

Usage:
  judge-tables [queens|guess] [OPTIONS] [FILE]
  judge-tables submission queens [--no-count] [--digits-only]
  judge-tables submission guess [--digits-only]

Problems:
  queens  reads a count, then that many B (1 to 92); prints each B-th solution
          of the eight queens puzzle
  guess   reads n (2 to 11), then S; prints the n-digit string x whose n!
          orderings add up to S + x

  With neither named, exactly two numbers, the first from 2 to 11, are a guess,
  and anything else is queens. No FILE, or -, is standard input. An answer with
  a leading zero is always in digits.

Options:
  --format FORMAT  digits, words, or auto: as B or S was written (the default)
  --no-count       queens has no count line, and runs to the end of the input
  --explain        show each answer's board or working
  --reverse        read answers (queen strings, or one x), and print an input
                   that has them; needs the problem named. For queens it holds
                   two bytes a string until it knows the count, so it prints
                   nothing if one is bad; with --no-count it streams
  --strict         validate a test: one value a line, LF after each, all in bare
                   digits or all spelled as the samples are, and within the
                   statement's bounds; needs the problem named
  -h, --help       print this help
  -V, --version    print the version

A submission is one Rust source file for a judge, for rustc 1.63 and up. With
--digits-only it reads no words, is half the size, and needs only rustc 1.18.
All forms compile without warnings in every edition, and read no further than
they need. Use --no-count where the sample has no count line. By report:
  Nowcoder (rustc 1.44)   submission queens --no-count --digits-only
  OpenJudge (rustc 1.15)  submission queens --digits-only; untested below 1.18
OpenJudge may offer no Rust. No submission has been tried on a real judge.

Examples:
  echo 2 1 92 | judge-tables
  echo 3 1209 | judge-tables guess --format words
  echo 3 1209 | judge-tables --explain
  echo 123 | judge-tables guess --reverse
  echo 84136275 | judge-tables queens --reverse
  judge-tables guess --strict 1.in > 1.ans || rm 1.ans
  judge-tables submission queens > main.rs

To check someone's output, compare it with the answers by diff. Given a queens
output, queens --reverse says why a line is no solution.

Notes go to standard error, and change no answer or status. Where a closing
fence or an output heading ends the input, a note says so and nothing after it
is read. Skipped lines are named too, five at most and then a count, except:
  - blank lines, empty cells, a lone #, and # comments;
  - ## Titles, unless they are nothing but numbers or have a heading word
    (input, output, sample, example or copy, also in Chinese);
  - headings, titles and fences with no number, but not a row such as ####;
  - heading words with one label below 100, as in Sample Input 2 (not Copy 2).
An input with no values gets a note, if it is accepted. The wording of messages
and notes is not an interface.

Exit status: 0 on success, 1 for bad input or an I/O failure, 2 for wrong usage.
A closed pipe is a failure only with --strict.
";
