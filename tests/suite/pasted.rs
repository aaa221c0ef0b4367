//! Samples as they are pasted from a judge's page, and what must never be misread in silence.

use crate::harness::run;

const QUEENS: &str = "15863724\n84136275\n";

#[track_caller]
fn assert_refused(args: &str, input: &str, cause: &str) {
    let outcome = run(args, input);
    assert!(
        outcome.status == 1 && outcome.err.contains(cause),
        "{input:?}: {outcome:?}"
    );
}

#[test]
fn a_sample_with_its_headings_and_output_gives_its_answers() {
    for heading in [
        "Sample Input",
        "INPUT",
        "Input:",
        "**Input:**",
        "### Sample input 2",
        "Sample 1 Input",
        "inputCopy",
        "--- Input ---",
        "- - input - -",
        "Input: standard stream",
        "样例输入",
        "【样例 1 输入】",
        "样例1输入",
        "输入 #1",
        "输入样例１：",
    ] {
        let swaps = [
            ("Input", "Output"),
            ("INPUT", "OUTPUT"),
            ("input", "output"),
            ("输入", "输出"),
        ];
        let output = swaps
            .iter()
            .fold(heading.to_string(), |text, (a, b)| text.replace(a, b));
        for (values, answers) in [("2\n1\n92\n", QUEENS), ("2\n90\n", "09\n")] {
            let sample = format!("{heading}\n{values}{output}\n{answers}and \0 anything");
            assert_eq!(
                run("", &sample).answers_despite_notes(),
                answers,
                "{sample:?}"
            );
        }
    }
}

#[test]
fn only_an_output_heading_after_a_value_ends_the_input() {
    for sample in [
        "Sample Output\n2\n1\n92\n",
        "输入输出样例\n2\n1\n92\n",
        "2\n1\nMore input\n92\n",
        "2\n1\n# Output\n92\n",
        "2\n1\n92\nInput and output\n15863724\n84136275\n",
        "2\n1\n92\n```output\n15863724\n84136275\n```\n",
        "2\n1\n92\n```\nOutput\n15863724\n84136275\n",
    ] {
        assert_eq!(
            run("", sample).answers_despite_notes(),
            QUEENS,
            "{sample:?}"
        );
    }
    let after_the_fast_path = run("queens --no-count", format!("1\n92\nOutput\n{QUEENS}"));
    assert_eq!(after_the_fast_path.answers_despite_notes(), QUEENS);
}

#[test]
fn the_lines_that_pages_put_around_a_sample_are_skipped_and_end_nothing() {
    for line in ["Sample", "Example 1", "COPY", "样例 #1", "示例1", "复制"] {
        let sample = format!("{line}\n2\n1\n{line}\n92\n");
        assert_eq!(run("", sample).answers(), QUEENS, "{line}");
    }
}

#[test]
fn a_comment_is_skipped_whatever_numbers_it_has() {
    for line in ["# Input: 2", "#5 6 7", "# 1209"] {
        assert_eq!(
            run("", format!("{line}\n2\n1\n92\n")).answers_despite_notes(),
            QUEENS,
            "{line}"
        );
    }
}

/// Other headings with a number, such as `Input = 2`, are skipped: see `notes`.
#[test]
fn a_heading_that_is_refused_for_its_value_says_where_to_put_it() {
    let lines = "Input: 2|**Input:** two|input:n=2|输入：２|输入：共2个|Output: 09|2 inputs|2个输入|\
        (Two) inputs|ninety-two outputs|a hundred inputs|2 - input|1 2 # input|\
        1 -input|Example: 2|2 samples|Input: 2 (see: below)";
    for line in lines.split('|') {
        assert_refused(
            "queens --no-count",
            &format!("{line}\n1\n"),
            "on its own line",
        );
    }
}

#[test]
fn a_heading_word_counts_even_inside_a_sentence_or_a_longer_word() {
    let input = "This is a counterexample\n2\n1\n92\n";
    assert_eq!(run("", input).answers(), QUEENS);
}

#[test]
fn prose_with_no_heading_word_is_refused_with_a_way_to_skip_it() {
    for line in [
        "Eight queens",
        "8 queens",
        "1st case:",
        "2 # the count",
        "two # the count",
        "// 1",
        "> 1",
        "<p>1</p>",
        "-----",
        "tow",
    ] {
        let input = format!("{line}\n2\n1\n92\n");
        assert_refused("", &input, "start it with # and a space");
        assert_eq!(run("", format!("# {input}")).answers(), QUEENS);
    }
}

#[test]
fn a_fence_is_closed_only_by_its_own_kind() {
    for (open, other) in [("```", "~~~"), ("~~~", "```")] {
        let sample = format!("{open}\n2\n1\n{other}\n92\n{open}\n{QUEENS}");
        assert_eq!(run("", sample).answers_despite_notes(), QUEENS);

        let opened_late = format!("2\n1\n92\n{open}\n{other}\n{open}\n{QUEENS}");
        let outcome = run("", opened_late);
        assert!(outcome.err.contains("line 6: stopped"), "{outcome:?}");
        assert_eq!(outcome.answers_despite_notes(), QUEENS);
    }
}

#[test]
fn values_in_a_fence_that_opens_after_values_are_refused() {
    for args in ["", "queens"] {
        assert_refused(
            args,
            "2\n90\n```\n9\n```\n",
            "line 4: \"9\" may be a sample's output",
        );
    }
}

#[test]
fn an_error_cell_is_known_by_its_shape() {
    for cell in [
        "#CALC!",
        "#DIV/0!",
        "#NAME?",
        "#¡VALOR!",
        "#ЗНАЧ!",
        "#N/A",
        "#n/a",
        "#REF!,,",
    ] {
        let cause = format!(
            "line 3: {:?} is a spreadsheet's error",
            cell.trim_end_matches(',')
        );
        assert_refused("", &format!("2\n1\n{cell}\n"), &cause);
    }
    for comment in [
        "#sample",
        "#Look!",
        "# NOTE!",
        "#",
        "#знач!",
        "#注意！",
        "#N个数！",
        "#1?",
    ] {
        assert_eq!(
            run("", format!("2\n1\n{comment}\n92\n")).answers_despite_notes(),
            QUEENS
        );
    }
}

#[test]
fn what_may_be_a_guess_and_its_answer_gets_a_note() {
    for input in [
        "2\n90\n09\n",
        "2 90 09",
        "2\n90\n# Output\n9\n",
        "2\n21\nAnswer:\n12\n",
        "2\n21\n\n12\n",
    ] {
        let outcome = run("", input);
        assert_eq!(
            (outcome.status, outcome.out),
            (0, run("queens", input).answers())
        );
        assert!(
            outcome.err.contains("may be a guess and its answer"),
            "{input:?}"
        );
        assert!(outcome.err.contains("name the problem"));
    }
}

#[test]
fn nothing_else_gets_that_note() {
    for input in [
        "2\n21\n12\n",
        "2 21 12",
        "\n2\n\n21\n12\n",
        "2\n21\nAnswer:\n13\n",
        "2\n90\n08\n",
        "3\n90\n09\n1\n",
    ] {
        assert_eq!(run("", input).answers(), run("queens", input).answers());
    }
}
