//! `cases.toml`, and what a case can ask of stdout and stderr.

use crate::support::{SUM, SUM_MANIFEST, TestDir, assert_holds, program};

const LIST: &str = r#"
files = ["bonus.txt"]

[[case]]
name = "typed"
stdin = """
2
3"""
stdout = "Σύνολο 105"
weight = 5

[[case]]
name = "arguments"
args = [20, "30"]
files = { "bonus.txt" = "1" }
stdout = { matches = '^\S+ 51$' }
output_files = { "log.txt" = "51" }
hidden = true

[[case]]
name = "usage"
args = "-h"
exit_code = 2
stdout = ""
stderr = { contains = "Χρήση" }
"#;
const BODY: &str = r#"int a, b, bonus; fscanf(fopen("bonus.txt", "r"), "%d", &bonus);
    if (argc == 2) { fputs("Χρήση: sum A B\n", stderr); return 2; }
    if (argc == 3) a = atoi(argv[1]), b = atoi(argv[2]); else scanf("%d %d", &a, &b);
    printf("Σύνολο %d\n", a + b + bonus); fprintf(fopen("log.txt", "w"), "%d\n", a + b + bonus);"#;

pub fn with_arguments(body: &str) -> String {
    program(body).replace("main(void)", "main(int argc, char **argv)")
}

fn with_list(settings: &str, list: impl AsRef<[u8]>) -> TestDir {
    let dir = TestDir::new();
    dir.write("sums/assignment.toml", format!("{SUM_MANIFEST}{settings}\n"));
    dir.write("sums/sum/cases.toml", list).write("sums/sum/bonus.txt", "100");
    dir
}

#[test]
fn each_demand_fails_its_own_case() {
    let dir = with_list("", LIST);
    let edits = [
        ("", ""),
        (", stderr", ", stdout"),
        ("return 2", "return 1"),
        ("log.txt", "l.txt"),
        ("%d\\n\", a", "%d!\", a"),
    ];
    dir.statuses(&edits.map(|(old, new)| with_arguments(&BODY.replacen(old, new, 1))));
    let verdicts = ["s0", "s1", "s2", "s3", "s4"].map(|id| dir.results().verdicts(id).join(" "));
    assert_eq!(
        verdicts,
        [
            "passed passed passed",
            "passed passed wrong_output",
            "passed passed wrong_exit",
            "passed wrong_output passed",
            "wrong_output wrong_output passed"
        ]
    );
    assert_eq!(dir.results().student("s4")["score"], 1.43);
    assert_holds(
        &dir.report("s1"),
        "stderr should hold “Χρήση”. Your program printed it on the other stream",
    );
    dir.run("regrade -o out --lang el", 0);
    assert_holds(&dir.report("s1"), "στην άλλη ροή");

    dir.run("copy -a sums -o handout", 0);
    assert!(dir.files_holding("handout", "51").is_empty());
    assert_holds(&dir.run("try -a handout class/s0/sum.c", 0), "2 of 2 tests passed");
    assert_holds(&dir.run("try -a handout class/s1/sum.c", 0), "1 of 2 tests passed");
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let list = LIST
        .replace("stdout = \"Σύνολο 105\"", "stdout = { exact = \"\"\"\nΣύνολο 105\n\"\"\" }")
        .replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        format!("\u{feff}{list}").into(),
        utf16,
        encoding_rs::WINDOWS_1253.encode(&list).0.into_owned(),
    ] {
        with_list("", saved).assert_all_pass(&[with_arguments(BODY)]);
    }
}

#[test]
fn a_mistake_is_shown_with_its_line_and_changes_nothing() {
    for (line, problem) in [
        ("stdot = 'x'", "unknown field"),
        ("stdout = { contain = 'x' }", "write a text, or one of"),
        ("stderr = { matches = '(' }", "unclosed group"),
        ("files = ['absent.txt']", "there is no absent.txt"),
        ("files = ['../assignment.toml']", "keep the file in"),
        ("files = { '../a' = 'x' }", "not a path inside"),
        ("args = '3 < in.txt'", "no shell reads this"),
        ("exit_code = 256", "from 0 to 255"),
        ("name = 'case-1'", "two cases have this name"),
        ("name = '../up'", "plain folder name"),
    ] {
        let dir = with_list("reference = 'model.c'", format!("[[case]]\n[[case]]\n{line}\n"));
        let before = dir.write("sums/model.c", SUM).files("sums");
        let error = dir.run("expect -a sums", 2);
        assert!(error.contains("cases.toml:3:") && error.contains(problem), "{error}");
        assert!(dir.files("sums") == before);
    }
}

#[test]
fn the_reference_answers_what_is_not_stated_and_has_to_meet_the_rest() {
    let list = "[[case]]\nstdin = '2 3'\n[[case]]\nstdin = '4 4'\nstdout = { contains = '8' }\n";
    let dir = with_list("reference = 'model.c'", list);
    dir.write("sums/model.c", SUM).write("sums/sum/pair.in", "1 1\n").write("class/1/sum.c", SUM);
    assert_holds(
        &dir.run("-a sums class", 2),
        "give the case a `stdout` in cases.toml, or run `grader expect`",
    );
    assert_holds(&dir.run("expect -a sums", 0), "3 cases, 3 changed");
    assert_holds(&dir.run("expect -a sums", 0), "3 cases, 0 changed");
    assert_eq!(dir.mark("class"), "1=10");
    assert_holds(
        &dir.write("sums/sum/cases.toml", list.replace("2 3", "2 4")).run("regrade -o out", 2),
        "`case-1`",
    );
    dir.write("sums/sum/cases.toml", list.replace("'8'", "'9'")).run("expect -a sums", 0);
    assert_holds(
        &dir.run("regrade -o out", 2),
        "the reference's own output does not pass in `case-2`",
    );
}

#[test]
fn a_rule_for_a_stream_goes_with_free_wording() {
    let list = "[[case]]\nstdin = '2 3'\nstderr = ''\n[[case]]\nstdin = '40 9'\n[[case]]\nstdin = '8 8'\n\
                [[case]]\nstdin = '0 0'\nstdout = { contains = 'zero' }\n";
    let dir =
        with_list("reference = 'model.c'\ncompare = 'facts'\nfacts.sum.number = 'Sum: {}'", list);
    let with = |print: &str| {
        program(&format!(
            r#"int a, b; scanf("%d %d", &a, &b); if (!a) puts("zero"); else {print}, a + b);"#
        ))
    };
    dir.write("sums/model.c", with(r#"printf("Sum: %d\n""#)).run("expect -a sums", 0);
    dir.statuses(&[
        with(r#"printf("It makes %d""#),
        with(r#"fprintf(stderr, "Total %d""#),
        SUM.to_owned(),
    ]);
    let verdicts = ["s0", "s1", "s2"]
        .map(|id| dir.results().verdicts(id).iter().position(|it| *it != "passed"));
    assert_eq!(verdicts, [None, Some(0), Some(3)]);
}

#[test]
fn a_case_may_have_its_own_time_limit() {
    let dir = with_list(
        "time_limit = 0.1",
        "[[case]]\nstdout = 'a'\ntime_limit = 5\n[[case]]\nargs = 1\nstdout = 'a'",
    );
    dir.statuses(&[format!(
        "#include <time.h>\n{}",
        program("while (clock() < CLOCKS_PER_SEC / 2); puts(\"a\");")
    )]);
    assert_eq!(dir.results().verdicts("s0"), ["passed", "time_limit"]);
}

#[test]
fn a_stray_file_is_named_and_never_becomes_a_case() {
    for stray in [
        "b.in.txt",
        "b.OUT",
        "mine.out",
        "Cases.toml",
        "cases.toml.txt",
        "big/expected/out.bin",
        "new/.keep",
    ] {
        let dir = TestDir::with_sums("");
        let error = dir
            .write(&format!("sums/sum/{stray}"), "1")
            .write("class/1/sum.c", SUM)
            .run("-a sums class", 2);
        assert_holds(&error, stray.trim_end_matches("/.keep"));
    }
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/a.out", "\x7fELF")
        .write("sums/sum/small.in.bak", "")
        .write("sums/sum/Thumbs.db", "");
    dir.assert_all_pass(&[SUM]);
}

#[test]
fn expect_keeps_an_error_case_and_an_expected_stderr() {
    let dir = TestDir::with_sums("reference = 'model.c'");
    let with = |stream: &str| {
        program(&format!(
            r#"int a; if (scanf("%d", &a) != 1) return fputs("Bad\n", {stream}), 1; puts("5");"#
        ))
    };
    dir.write("sums/sum/bad/expected/exit_code.txt", "1")
        .write("sums/model.c", with("stdout"))
        .run("expect -a sums", 0);
    dir.assert_all_pass(&[with("stderr"), with("stdout")]);
    dir.write("sums/sum/bad/expected/stderr.txt", "Bad\r\n")
        .remove("sums/sum/bad/expected/exit_code.txt");
    dir.write("sums/model.c", with("stderr")).run("expect -a sums", 0);
    assert_eq!(dir.statuses(&[with("stderr"), with("stdout")]), ["passed", "failed"]);
}

#[test]
fn where_only_an_error_code_shows_a_refusal_some_error_code_is_due() {
    let list = "[[case]]\nstdin = '2 3'\n[[case]]\nstdin = '40 9'\n[[case]]\nstdin = '0 0'\n";
    let dir =
        with_list("reference = 'model.c'\ncompare = 'facts'\nfacts.sum.number = 'Sum: {}'", list);
    let with = |code| {
        program(&format!(
            r#"int a, b; scanf("%d %d", &a, &b); if (!a) return puts("No"), {code}; printf("Sum: %d", a + b);"#
        ))
    };
    dir.write("sums/model.c", with(1)).run("expect -a sums", 0);
    assert_eq!(dir.statuses(&[with(-1), with(0)]), ["passed", "failed"]);
    assert_holds(&dir.run("check -a sums", 0), "nothing wrong");
}

#[test]
fn generated_cases_are_hidden_by_count() {
    let dir = with_list(
        "reference = 'model.c'\ngenerator = 'make.c'\ngenerated_cases = 4\nhidden_generated_cases = 3",
        "",
    );
    dir.write("sums/model.c", SUM)
        .write("sums/make.c", program(r#"int a = 0; scanf("%d", &a); printf("%d 1\n", a % 999);"#));
    dir.run("expect -a sums", 0);
    assert_holds(&dir.run("expect -a sums", 0), "0 changed");
    assert_holds(&dir.run("copy -a sums -o one", 0), "left out: 3");
    assert_holds(&dir.edit("cases = 3", "cases = 1").run("copy -a sums -o two", 0), "left out: 1");
    assert_holds(&dir.edit("cases = 1", "cases = 5").run("check -a sums", 2), "cannot be more");
}
