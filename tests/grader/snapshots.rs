//! What users see, word for word, so that a change to it shows in review.
//!
//! After a change that is meant, run these with `INSTA_UPDATE=always`, and read the diff.

use regex::Regex;

use crate::support::TestDir;

const SOLUTION: &str = r#"#include <stdio.h>

int main(void)
{
    int width, height;
    printf("Sides: ");
    scanf("%d %d", &width, &height);
    printf("Area: %d\n", width * height);
    puts(width == height ? "It is a square" : "It is not a square");
    return 0;
}
"#;

/// With a right program, a wrong one, one that crashes and one that does not compile.
fn class() -> TestDir {
    let dir = TestDir::new();
    dir.write("area.c", SOLUTION)
        .write("class/1001/area.c", SOLUTION.replace("Area:", "The area is"));
    dir.write("class/1002/area.c", SOLUTION.replace("width * height", "width + height"));
    dir.write(
        "class/1003/area.c",
        SOLUTION.replace("width * height", "width * height / (width != height)"),
    );
    dir.write("class/1004/area.c", SOLUTION.replace("height;", "height"));
    dir
}

/// Without what differs from one machine or run to the next.
fn steady(dir: &TestDir, text: &str) -> String {
    // A page escapes the slashes of its paths.
    let text = text
        .replace("&#x2f;", "/")
        .replace(env!("CARGO_BIN_EXE_grader"), "grader")
        .replace(dir.path("").to_str().unwrap(), "");
    let decision = Regex::new(r"(decision|απόφαση)[ -][0-9a-f]{6,}").unwrap();
    // Each version of gcc has its own words.
    let from_gcc =
        Regex::new(r"(?m)^  area\.c: In .*\n(?:.+\n)*?(Next|Επόμενο)|[“«]expected .*[”»]").unwrap();
    from_gcc.replace_all(&decision.replace_all(&text, "[decision]"), "[gcc] $1").into_owned()
}

/// Each command has the exit code that stands beside it.
fn session(dir: &TestDir, language: &str, commands: &[(&str, i32)]) -> String {
    let mut text = String::new();
    for (command, code) in commands {
        text += &format!(
            "$ grader {command}\n{}\n",
            dir.run(&format!("--lang {language} {command}"), *code)
        );
    }
    steady(dir, &text)
}

/// The part of a page that holds its words.
fn body_of(page: &str) -> String {
    Regex::new(r"(?s)<(style|script)\b.*?</(style|script)>")
        .unwrap()
        .replace_all(page, "")
        .into_owned()
}

#[test]
fn a_week_from_the_solution_to_the_grades() {
    let time = Regex::new(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[ T][0-9:]+Z?").unwrap();
    for language in ["en", "el"] {
        let dir = class();
        let commands = [
            ("init area.c --assignment week1 -i '3 4' -i '5 5' -i '12 7' -i '9 9'", 0),
            ("expect --assignment week1", 0),
            ("check --assignment week1", 0),
            ("try --assignment week1 class/1002/area.c --explain", 0),
            ("copy --assignment week1 --to handout", 0),
            ("--assignment week1 class --dry-run", 0),
            ("--assignment week1 class", 0),
            ("locate 1002", 0),
            ("show 1003", 0),
            ("show 1004 --for-student", 0),
            ("decide adjust 1001 -1 --reason Late.", 0),
            ("regrade", 0),
            ("export xlsx", 0),
            ("gradebook reports/week1 --to final", 0),
        ];
        insta::assert_snapshot!(format!("week-{language}"), session(&dir, language, &commands));
        for (name, page) in [("report", "students/1002/report.html"), ("class", "index.html")] {
            let page = steady(&dir, &body_of(&dir.read(&format!("reports/week1/{page}"))));
            insta::assert_snapshot!(
                format!("{name}-{language}"),
                time.replace_all(&page, "[time]")
            );
        }
    }
}

#[test]
fn help_and_mistakes() {
    let dir = TestDir::with_sums("");
    dir.write(
        "typo/assignment.toml",
        "title = 'A'\n\n[[exercise]]\nname = 'a'\n\n[deadline]\ndew = 1\n",
    );
    dir.write("class/1001/sum.c", "").write("class/1002/sum.c", "");
    let commands = [
        ("--help", 0),
        ("try --help", 0),
        ("export --help", 0),
        ("check", 2),
        ("check --assignment sums --mutant", 2),
        ("--assignment sums class --shard 3/2", 2),
        ("check --assignment typo", 2),
        ("check --assignment nothing", 2),
        ("try --assignment sums class", 2),
        ("show 1001", 2),
    ];
    for language in ["en", "el"] {
        insta::assert_snapshot!(format!("mistakes-{language}"), session(&dir, language, &commands));
    }
}
