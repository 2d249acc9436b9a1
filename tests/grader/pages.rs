//! What the class page and a report show, and in which order.

use crate::support::{SUM, TestDir, assert_holds, program};

#[track_caller]
fn assert_in_order(text: &str, pieces: &[&str]) {
    let mut rest = text;
    for piece in pieces {
        rest = rest
            .split_once(piece)
            .unwrap_or_else(|| panic!("`{piece}` is not in its place in:\n{text}"))
            .1;
    }
}

#[test]
fn an_ungraded_student_has_no_score_and_is_left_out_of_the_mean() {
    let dir = TestDir::with_sums("");
    dir.write("class/1/sum.c", SUM).write("class/2/work.zip", "PK\x03\x04 cut short");
    dir.output(&["--assignment", "sums", "class", "--out", "out"], 1);
    let page = dir.read("out/index.html");
    assert_in_order(
        &page,
        &["Mean score: 10 ", "left out of the mean and the chart: 1", "<b>–</b>"],
    );
    assert_holds(&page, "Scores: 0, 0, 0, 0, 0, 0, 0, 0, 0, 1");
}

#[test]
fn a_rule_says_what_it_really_took() {
    let dir = TestDir::with_sums("rules = [{ forbid_constructs = ['goto'], cost = 4 }]");
    dir.statuses(&["5", "6"].map(|answer| program(&format!("goto end; end: puts(\"{answer}\");"))));
    assert_holds(&dir.report("s0"), "This costs 4.");
    assert_holds(&dir.report("s1"), "This took nothing");
}

#[test]
fn the_most_failed_case_heads_the_heat_map_and_the_smallest_failure_the_report() {
    let dir = TestDir::with_sums("");
    for (name, input, hint) in [
        ("a-long", "100000 200000", "Mind large ones."),
        ("b", "10 20", "Tens."),
        ("c", "11 22", "Twins."),
    ] {
        let sum: i32 = input.split(' ').map(|number| number.parse::<i32>().unwrap()).sum();
        dir.write(&format!("sums/sum/{name}/stdin.txt"), input);
        dir.write(&format!("sums/sum/{name}/expected/stdout.txt"), sum.to_string());
        dir.write(&format!("sums/sum/{name}/case.toml"), format!("hint = '{hint}'"));
    }
    dir.statuses(&["a - b", "a == 11 ? 0 : a + b"].map(|wrong| SUM.replace("a + b", wrong)));
    assert_in_order(
        &dir.read("out/index.html"),
        &["<span>c</span>", "2 of 2 failed", "<span>a-long", "1 of 2 failed"],
    );
    let always_wrong = dir.read("out/students/s0/report.html");
    assert_in_order(&always_wrong, &["<b>small</b>", "<b>a-long</b>"]);
    assert!(!always_wrong.contains("Twins."), "it fails every case alike");
    assert_holds(&dir.read("out/students/s1/report.html"), "Twins.");
}

#[test]
fn a_named_line_is_a_link_to_that_line_however_far_down_and_however_lines_end() {
    let dir = TestDir::with_sums("");
    let crash =
        format!("{}int main(void) {{\nint *p = 0;\nreturn *p;\n}}\n", "/* */\n".repeat(2000));
    dir.statuses(&[crash.clone(), crash.replace('\n', "\r")]);
    for id in ["s0", "s1"] {
        let page = dir.read(&format!("out/students/{id}/report.html"));
        assert_in_order(
            &page,
            &["href=\"../../index.html\"", "href=\"#line-0-0-2003\"", "id=\"line-0-0-2003\""],
        );
    }
}

#[test]
fn a_students_backticks_are_kept() {
    let dir = crate::free_wording::dir();
    dir.statuses(&[crate::free_wording::worded("`Riesig` ja", "`Winzig`")]);
    assert_holds(&dir.read("out/index.html"), "`Winzig`");
}

#[test]
fn a_groups_headline_is_true_of_all_in_it() {
    let dir = TestDir::with_sums("");
    let faults =
        ["int *p = 0; *p = 1;", "int *q = 0; return *q;", "volatile int z = 0; return 7 / z;"];
    dir.statuses(&faults.map(program));
    let page = dir.read("out/index.html");
    assert_in_order(
        &page,
        &["<b>2 students</b>", "A null pointer", "<b>1 student</b>", "A whole number is divided"],
    );
}
