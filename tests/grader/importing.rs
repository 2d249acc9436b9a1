//! `grader import`, `init`, `try` and `copy`.

use crate::support::{SUM, TestDir, assert_holds, program, solution};

const HANDOUT: &str = r#"# Week 2

```console
me@lab:~/week2$ gcc -Wall -o sum sum.c -lm
me@lab:~/week2$ echo "2 3" | ./sum
5
me@lab:~/week2$ cat pair.txt
10 20
me@lab:~/week2$ time ./sum < pair.txt
30

real	0m0.002s
user	0m0.001s
sys	0m0.001s
me@lab:~/week2$ ./sum < absent.txt
7
me@lab:~/week2$ echo $(touch ran) | ./sum
0
me@lab:~/week2$ ./sum
Two numbers: 4 4
8
```

The second program is indented.

    $ ./greet "big world"
    Hello,

      big world
    $ ./greet; echo $?
    Error: no name
    2
    $ ./greet a b
    one name, please
    $ echo $?
    2

That is all.
"#;

#[test]
fn examples_become_cases_and_the_rest_are_listed() {
    let dir = TestDir::new();
    let printed = dir.write("week.md", HANDOUT).output(&["import", "week.md", "--out", "week"], 0);
    for piece in ["sum: 2 cases", "greet: 3 cases", "line 15:", "line 17:", "line 19:"] {
        assert_holds(&printed, piece);
    }
    assert!(!dir.path("ran").exists());
    assert_holds(&dir.read("week/assignment.toml"), r#"cflags = ["-Wall", "-lm"]"#);
    let greet = r#"#include <stdio.h>
        int main(int n, char **v) { if (n != 2) { fputs("no", stderr); return 2; } printf("Hello,\n\n  %s\n", v[1]); }"#;
    dir.write("class/1001/sum.c", SUM).write("class/1001/greet.c", greet);
    dir.write("class/1002/greet.c", greet.replace("return 2", "return 0"));
    let results = dir.grade("week");
    assert_eq!(results.student("1001")["score"], 20);
    assert_eq!(results.status("1002", "greet"), "failed");
}

#[test]
fn bare_text_ends_at_the_prose() {
    let dir = TestDir::new();
    let page = "Runs:\r\n\r\n$ cat l.txt\r\n3\r\nP..\r\n...\r\n...\r\n$ ./pacman l.txt L\r\n .P\r\n...\r\n...\r\n\r\nHint\r\n";
    dir.write("page.txt", page).output(&["import", "page.txt", "--out", "a"], 0);
    dir.write("class/1001/pacman.c", solution("pacman"));
    assert_eq!(dir.grade("a").verdicts("1001"), ["passed"]);
}

#[test]
fn bad_input_writes_nothing() {
    let dir = TestDir::new();
    dir.write("prose.md", "$ cat ../x.txt\n1\n$ ./p ../x.txt\n1\n")
        .write("week.md", HANDOUT)
        .write("mine/notes", "kept");
    assert_holds(&dir.output(&["import", "prose.md", "--out", "new"], 2), "no usable example");
    assert_holds(
        &dir.write("bad.c", "oops").output(&["init", "bad.c", "--out", "new"], 2),
        "does not compile",
    );
    assert_holds(&dir.output(&["import", "week.md", "--out", "mine"], 2), "already exists");
    assert_eq!(
        [dir.path(""), dir.path("mine")].map(|folder| folder.read_dir().unwrap().count()),
        [4, 1]
    );
}

#[test]
fn try_finds_the_assignment_and_leaves_out_hidden_cases() {
    let dir = TestDir::with_sums("");
    dir.write("pacman.c", solution("pacman")).write("sum.c", SUM).write("other.c", SUM);
    dir.write("sums/sum/hidden.in", "1 1\n").write("sums/sum/hidden.out", "3\n");
    assert_holds(&dir.output(&["try", "pacman.c"], 0), "25 / 25");
    assert_holds(&dir.output(&["try", "sum.c"], 0), "10 / 10");
    assert_holds(&dir.output(&["try", "other.c"], 2), "no assignment here asks for other.c");
}

#[test]
fn the_copy_of_a_bundled_assignment_grades_alike_and_has_no_solution() {
    let dir = TestDir::new();
    dir.write("class/1001/Lab42_1001.c", solution("moneydrop"))
        .output(&["copy", "-a", "lab4", "-o", "copy"], 0);
    assert_eq!(dir.grade("copy").exercise("1001", "moneydrop")["score"], 60);
    assert!(
        !dir.path("copy/solutions").exists() && !dir.read("copy/assignment.toml").contains("ref-")
    );
}

const EXAM: &str = "# Exam (100 points)

## 1. Ποίημα (20 Μονάδες)
### Πρόγραμμα: poem.c
![A run](poem.png)

## 2. Words (12,5 points)
Write words.c. Print the words in any order. A long word gives 3 points.
### Input
```
$ cat list.txt
pear
```
### Examples
```
$ ./words list.txt
pear
$ ./words /usr/share/dict/words
apple
$ ./words ./words
none
$ xxd key
00000000: ff
$ ./words key
none
$ echo a\u{FFFD} | ./words
a
$ cat result.txt
pear
```

## 3. Twice
Write twice.c, which also reads factors.dat.
```
$ ./twice 6 / 3
4
```
";

#[test]
fn import_takes_points_keeps_files_apart_and_reports_what_no_program_can_pass() {
    let dir = TestDir::new();
    let printed = dir.write("exam.md", EXAM).output(&["import", "exam.md", "--out", "exam"], 0);
    for piece in [
        "No exercise for poem.c, line 4: its examples are only pictures",
        "/usr/share/dict/words lies outside the sandbox",
        "no earlier `cat` shows ./words",
        "no earlier `cat` shows key",
        "U+FFFD",
        "words: 1 case for words.c; 12.5 points, as line 7 says\n  Line 8 may leave the order free",
        "twice: 1 case for twice.c; 10 points, since none were found\n  Line 33 names factors.dat",
    ] {
        assert_holds(&printed, piece);
    }
    assert_holds(&dir.read("exam/assignment.toml"), "points = 12.5");
    assert!(dir.path("exam/words/example-1/files/list.txt").exists());
    assert!(!dir.path("exam/twice/example-1/files").exists());
}

#[test]
fn lines_in_any_order_pass_and_the_diff_shows_only_what_is_wrong() {
    let dir = TestDir::with_sums("compare = \"lines_any_order\"");
    dir.write("sums/sum/small.out", "one\ntwo\nthree\n");
    let printing = |text| program(&format!("puts({text:?});"));
    let sources = ["three\none\ntwo", "three\ntwo\nfour", "one\ntwo\nthree\none"].map(printing);
    assert_eq!(dir.statuses(&sources), ["passed", "failed", "failed"]);
    let report = dir.report("s1");
    let changed: Vec<_> = report
        .lines()
        .filter_map(|it| it.strip_prefix("    "))
        .filter(|it| it.starts_with(['-', '+']))
        .collect();
    assert_eq!(changed, ["- one↵", "+ four↵"]);
}

/// Adds an exercise that `sum.c` serves too, and one whose only case is hidden.
fn with_three_exercises() -> TestDir {
    let entry =
        |name, file| format!("[[exercise]]\nname = \"{name}\"\nfile = \"{file}\"\npoints = 5\n");
    let dir = TestDir::with_sums(&(entry("large", "sum.c") + &entry("secret", "secret.c")));
    dir.write("sums/large/a.in", "200 300\n").write("sums/large/a.out", "500\n");
    dir.write("sums/secret/hidden.in", "4000 711\n").write("sums/secret/hidden.out", "4711\n");
    dir.write("mine/sum.c", SUM).write("mine/secret.c", SUM);
    dir
}

#[test]
fn try_runs_every_exercise_that_a_file_or_a_folder_serves() {
    let dir = with_three_exercises();
    for work in ["mine/sum.c", "mine", "mine/"] {
        let report = dir.output(&["try", work], 0);
        assert!(report.contains("15 / 15") && !report.contains("staff"), "{report}");
    }
    assert_holds(&dir.output(&["try", "mine", "--exercise", "large"], 0), "5 / 5");
    assert_holds(&dir.output(&["try", "mine/sum.c", "--case", "small"], 0), "10 / 10");
    let inside =
        dir.grader(&["try", "-a", "../sums", "."]).current_dir(dir.path("mine")).assert().success();
    inside.stdout(predicates::str::contains("15 / 15"));
}

#[test]
fn a_copy_keeps_an_exercise_whose_cases_are_all_hidden_for_compiling() {
    let dir = with_three_exercises();
    dir.write("sums/sum/time_limit.txt", "3.5\n");
    assert_holds(
        &dir.output(&["copy", "-a", "sums", "-o", "copy"], 0),
        "Every case of `secret` is hidden",
    );
    assert!(!dir.path("copy/secret").exists());
    assert_holds(&dir.read("copy/assignment.toml"), "time_limit = 3.5");
    assert_holds(&dir.output(&["try", "-a", "copy", "mine"], 0), "none was run. It compiles.");
    assert_holds(
        &dir.write("secret.c", "oops").output(&["try", "-a", "copy", "secret.c"], 0),
        "It does not compile.",
    );
    dir.write("class/1/sum.c", SUM);
    assert_holds(&dir.output(&["-a", "copy", "class", "--out", "out"], 0), "no case of `secret`");
    assert_eq!(dir.results().student("1")["max_score"], 15);
}
