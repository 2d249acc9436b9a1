//! `grader import`, `init`, and the lookup that `try` makes.

use crate::support::{SUM, TestDir, assert_holds, solution};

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
    let page =
        "Runs:\r\n\r\n$ cat l.txt\r\n3\r\nP..\r\n...\r\n...\r\n$ ./pacman l.txt L\r\n .P\r\n...\r\n...\r\n\r\nHint\r\n";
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
    assert_holds(&dir.write("bad.c", "oops").output(&["init", "bad.c", "--out", "new"], 2), "does not compile");
    assert_holds(&dir.output(&["import", "week.md", "--out", "mine"], 2), "already exists");
    assert_eq!([dir.path(""), dir.path("mine")].map(|folder| folder.read_dir().unwrap().count()), [4, 1]);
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
    dir.write("class/1001/Lab42_1001.c", solution("moneydrop")).output(&["copy", "-a", "lab4", "-o", "copy"], 0);
    assert_eq!(dir.grade("copy").exercise("1001", "moneydrop")["score"], 60);
    assert!(!dir.path("copy/solutions").exists() && !dir.read("copy/assignment.toml").contains("ref-"));
}
