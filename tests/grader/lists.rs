//! Results that are lists, from `grader init` to a graded class.

use crate::support::{TestDir, assert_holds, program};

/// `each` prints the divisor `d`, which is number `count`.
fn divisors(before: &str, each: &str, after: &str) -> String {
    program(&format!(
        "int n, count = 0; printf(\"Number (1-500): \"); scanf(\"%d\", &n); {before}\n\
         for (int d = 2; d <= n; d++) if (n % d == 0) {{ count++; {each} }}\n{after}"
    ))
}

const COUNT: &str = r#"printf("\nCount: %d\n", count);"#;
const SPACED: &str = r#"printf(" %d", d);"#;

fn dir(before: &str, each: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("sum.c", divisors(before, each, COUNT));
    let inputs =
        ["12", "7", "30", "1", "49", "360", "15"].into_iter().flat_map(|input| ["-i", input]);
    let printed = dir
        .output(&["init", "sum.c", "-o", "sums"].into_iter().chain(inputs).collect::<Vec<_>>(), 0);
    assert!(
        printed.matches("list = ").count() == 1 && printed.contains("nothing wrong"),
        "{printed}"
    );
    dir
}

#[test]
fn a_list_passes_in_any_layout_and_fails_by_one_item() {
    let programs = [
        ("passed", divisors(r#"printf("Διαιρέτες του %d:", n);"#, SPACED, COUNT)),
        ("passed", divisors(r#"printf("%d -> ", n);"#, r#"printf("%d, ", d);"#, COUNT)),
        (
            "passed",
            divisors(
                "putchar('[');",
                r#"printf(count > 1 ? ",%d" : "%d", d);"#,
                r#"printf("] (%d)\n", count);"#,
            ),
        ),
        ("passed", divisors(r#"printf("Divisors of %d\n", n);"#, r#"printf("%d\n", d);"#, COUNT)),
        ("passed", divisors("", r#"printf("%d\t%d\n", count, d);"#, COUNT)),
        ("passed", divisors("", r#"printf("d[%d]=%d ", count, d);"#, COUNT)),
        (
            "passed",
            divisors(r#"printf("List:");"#, r#"printf(count % 5 ? "%4d" : "%4d\n", d);"#, COUNT),
        ),
        ("passed", divisors("", r#"printf("%d cm, ", d);"#, COUNT)),
        ("failed", divisors(r#"printf("Divisors: 1");"#, SPACED, COUNT)),
        ("failed", divisors("", r#"if (d < n) printf("%d\n", d);"#, COUNT)),
        ("failed", divisors("", SPACED, &format!(r#"printf(" %d", n + 1); {COUNT}"#))),
        ("failed", divisors("", r#"printf(" %d", n / d);"#, COUNT)),
        ("failed", divisors("", r#"printf(" %d", d + (d == 90));"#, COUNT)),
        ("review", divisors("", "", COUNT)),
        (
            "failed",
            divisors("", r#"printf("%d then ", d);"#, &format!(r#"printf("%d", n + 1); {COUNT}"#)),
        ),
    ];
    for (before, each) in [
        (r#"printf("Divisors:");"#, SPACED),
        ("", r#"printf("%d divides it\n", d);"#),
        ("", SPACED),
    ] {
        let dir = dir(before, each);
        for (id, (_, source)) in programs.iter().enumerate() {
            dir.write(&format!("class/s{id}/sum.c"), source);
        }
        let results = dir.grade("sums");
        for (id, (status, _)) in programs.iter().enumerate() {
            let id = format!("s{id}");
            assert_eq!(results.status(&id, "sum"), *status, "{}", dir.report(&id));
        }
        assert_holds(
            &dir.report("s12"),
            "expected … 40 45 60 72 90 120 180 360, your program printed … 40 45 60 72 91",
        );
        assert_holds(&dir.report("s8"), "expected 3 5 15, your program printed 1 3 5 15");
        // Where the list is empty, only its label shows that a stray number belongs to it.
        let has_label = (before, each) != ("", SPACED);
        assert_eq!(dir.report("s8").contains("your program printed “1”, which"), has_label);
    }
}

#[test]
fn a_list_that_is_only_the_last_of_many_steps_goes_to_review() {
    let dir = dir(r#"printf("Divisors:");"#, SPACED);
    let so_far = r#"for (int e = 2; e <= d; e++) if (n % e == 0) printf("%d ", e); puts("");"#;
    assert_eq!(
        dir.write("class/1/sum.c", divisors("", so_far, COUNT)).grade("sums").status("1", "sum"),
        "review"
    );
    assert_eq!(dir.results().0["questions"].as_array().unwrap().len(), 1);
}
