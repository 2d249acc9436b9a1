//! `grader check`, mutants and generators.

use crate::support::{SUM, TestDir, assert_holds, program};

const CHECK: [&str; 3] = ["check", "-a", "sums"];
const TWO_DIGITS: &str =
    "unsigned a = 0, b = 0; scanf(\"%u %u\", &a, &b); printf(\"%u %u\\n\", a % 10, b % 10);";

fn with_reference(settings: &str, reference: &str) -> TestDir {
    let dir = TestDir::with_sums(&format!("reference = \"solution.c\"\n{settings}"));
    dir.write("sums/solution.c", reference);
    dir
}

#[test]
fn the_bundled_assignments_are_fit() {
    for assignment in ["pacman", "lab4", "set1"] {
        assert!(!TestDir::new().output(&["check", "-a", assignment], 0).contains("warning"));
    }
}

#[test]
fn stale_outputs_and_wrongly_declared_samples_are_problems() {
    let dir = with_reference("samples = { \"product.c\" = \"failed\" }", SUM);
    dir.write("sums/product.c", SUM.replace('+', "*"));
    assert_holds(&dir.output(&CHECK, 0), "with one case");
    dir.write("sums/sum/small.out", "6\n");
    let printed = dir.output(&CHECK, 1);
    assert_holds(&printed, "does not give what is expected in `small`");
    assert_holds(&printed, "product.c is declared \"failed\" but gets \"passed\"");
}

#[test]
fn a_reference_that_uses_the_real_clock_or_most_of_the_memory_is_a_problem() {
    let clock = format!(
        "#include <time.h>\n{}",
        program(
            "struct timespec now; timespec_get(&now, TIME_UTC); printf(\"%ld\\n\", (long)now.tv_sec);"
        )
    );
    assert_holds(&with_reference("", &clock).output(&CHECK, 1), "two runs of the reference differ");
    let greedy = program("memset(malloc(40 << 20), 1, 40 << 20); puts(\"5\");");
    assert_holds(&with_reference("memory_limit = 64", &greedy).output(&CHECK, 1), "over half");
}

#[test]
fn a_fact_that_never_varies_is_a_problem() {
    let facts = "compare = \"facts\"\n[exercise.facts]\nsum = { number = \"Sum: {}\" }";
    let dir = with_reference(facts, &SUM.replace("%d\\n", "Sum: %d\\n"));
    dir.write("sums/sum/other.in", "1 4\n").output(&["expect", "-a", "sums"], 0);
    assert_holds(&dir.output(&CHECK, 1), "“sum” is the same in every case");
}

#[test]
fn a_missed_mutant_is_shown_and_its_input_becomes_a_case() {
    let capped =
        program("int a, b;\nscanf(\"%d %d\", &a, &b);\nprintf(\"%d\\n\", a > 6 ? a : a + b);");
    let dir = with_reference("generator = \"generate.c\"", &capped);
    dir.write("sums/generate.c", program(&TWO_DIGITS.replace("b % 10", "b % 2")));
    let printed = dir.output(&[&CHECK[..], &["--mutants", "--add-cases"]].concat(), 0);
    assert_holds(
        &printed,
        "+printf(\"%d\\n\", a >= 6 ? a : a + b);\n return 0;\n  It fails on this input:\n    stdin: 6 1↵",
    );
    assert_holds(&dir.output(&[&CHECK[..], &["--mutants"]].concat(), 0), "(100%)");
}

#[test]
fn mutants_that_change_only_free_wording_are_listed_apart_from_real_gaps() {
    let settings = "compare = \"facts\"\n[exercise.facts]\nsum = { number = \"Sum: {}\" }";
    let source = "int a, b;\nputs(\"Numbers?\");\nscanf(\"%d %d\", &a, &b);\nif (a < b) b = b;\nprintf(\"Sum: %d\\n\", a + b);";
    let dir = with_reference(settings, &program(source));
    dir.write("sums/sum/large.in", "40 17\n")
        .write("sums/sum/zero.in", "-4 4\n")
        .output(&["expect", "-a", "sums"], 0);
    let printed = dir.output(&[&CHECK[..], &["--mutants"]].concat(), 0);
    let (missed, allowed) = printed.split_once("See that each is allowed").unwrap();
    assert!(missed.contains("+if (a <= b)") && !missed.contains("-puts"), "{printed}");
    assert!(
        allowed.contains("puts(\"Numbers?\");  →  ;") && !allowed.contains("a <= b"),
        "{printed}"
    );
}

#[test]
fn generated_cases_are_stored_and_kept_current() {
    let dir = with_reference("generator = \"generate.c\"\ngenerated_cases = 3", SUM);
    dir.write("sums/generate.c", program(TWO_DIGITS)).write("class/1001/sum.c", SUM);
    assert_holds(&dir.output(&["-a", "sums", "class"], 2), "run `grader expect`");
    dir.output(&["expect", "-a", "sums"], 0);
    assert_eq!(dir.grade("sums").verdicts("1001"), ["passed"; 4]);
    assert_holds(&dir.output(&["expect", "-a", "sums"], 0), "4 cases, 0 changed");
    dir.write("sums/generate.c", program(&TWO_DIGITS.replace("a % 10", "a % 10 + 50")));
    assert_holds(&dir.output(&CHECK, 1), "no longer gives the stored cases");
    assert_holds(&dir.output(&["expect", "-a", "sums"], 0), "4 cases, 3 changed");
}

#[test]
fn the_verbose_flag_logs_builds_and_runs_before_or_after_a_command() {
    let dir = TestDir::with_sums("reference = \"solution.c\"");
    dir.write("sums/solution.c", SUM).write("class/1001/sum.c", SUM);
    for args in [
        &["-v", "check", "-a", "sums"][..],
        &["check", "-a", "sums", "-v"],
        &["-v", "-a", "sums", "class"],
    ] {
        assert_holds(&dir.output(args, 0), "ran case=\"small\"");
    }
    assert!(!dir.output(&CHECK, 0).contains("DEBUG"));
}

#[test]
fn mutants_are_held_to_the_memory_rules() {
    let dir = TestDir::with_two_cases(
        "reference = 'model.c'\nmemory_clean = true\nrules = [{ no_leaks = true, cost = 1 }]",
    );
    let body = "int *n = calloc(2, sizeof *n);\nscanf(\"%d %d\", n, n + 1);\nprintf(\"%d\\n\", *n + n[1]);\nfree(n);";
    let printed = dir.write("sums/model.c", program(body)).run("check -a sums --mutants", 0);
    assert!(
        printed.contains("calloc(3")
            && !printed.contains("calloc(1")
            && !printed.contains("-free(n)"),
        "{printed}"
    );
}
