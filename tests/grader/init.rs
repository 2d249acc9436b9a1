//! What `grader init` proposes, and what it says about that.

use crate::support::{SUM, TestDir, assert_holds, program};

const READ: &str = r#"int a, b; printf("A: "); scanf("%d", &a); printf("B: "); scanf("%d", &b);"#;
const PAIRS: [&str; 6] = ["3 14", r"20\n47", "100 23", r"5\n5", "1200 7", "88 88"];

fn init(body: &str, inputs: &[&str], code: i32) -> (TestDir, String) {
    let dir = TestDir::new();
    let printed = dir.write("sum.c", program(body)).init(inputs, code);
    (dir, printed)
}

fn statuses<const N: usize>(dir: &TestDir, bodies: [&str; N]) -> [String; N] {
    for (id, body) in bodies.iter().enumerate() {
        dir.write(&format!("class/{id}/sum.c"), program(body));
    }
    let results = dir.grade("sums");
    std::array::from_fn(|id| results.status(&id.to_string(), "sum").to_owned())
}

#[test]
fn it_says_what_is_checked_what_is_not_and_what_was_tried() {
    let body = r#"int n; while (printf("Side: "), scanf("%d", &n), n < 1) puts("Invalid side");
                  printf("A side of %d gives area %d and diagonal %.3f\nBye\n", n, n * n, n * sqrt(2));"#;
    let (_, printed) = init(body, &["3", r"0\n5", "7", "12"], 0);
    for piece in [
        "asks_again = \"Invalid side\"",
        "Checked:\n  gives area: a number\n  diagonal: a number\n  invalid side: a message",
        "3 in “A side of 3 gives area 9 and diagonal 4.243”, which only repeats the input",
        "“Bye”, which is printed in every case",
        "diagonal: add `decimals = 2`",
        "also passes with a banner and a farewell",
        "faulty variants of the solution",
    ] {
        assert_holds(&printed, piece);
    }
}

#[test]
fn a_prompt_or_a_menu_is_never_a_fact() {
    let (dir, _) = init(
        &format!(r#"{READ} puts(a > b ? "Falling" : a < b ? "Rising" : "Level");"#),
        &PAIRS,
        0,
    );
    assert_holds(
        &dir.read("sums/assignment.toml"),
        r#"{ rising = "Rising", falling = "Falling", level = "Level" }"#,
    );

    let menu = r#"int choice, x, sum = 0; for (;;) { printf("1. Add\n2. Show\n0. Exit\nChoice: "); scanf("%d", &choice);
        if (choice == 1) { printf("Amount: "); scanf("%d", &x); sum += x; puts("Added."); }
        else if (choice == 2) printf("Total: %d\n", sum); else if (choice) puts("Unknown choice"); else break; }"#;
    let (dir, _) = init(menu, &[r"1 50\n1 7\n2\n0", r"2\n9\n0", r"1\n4\n2\n1\n8\n2\n0"], 0);
    let facts =
        dir.read("sums/assignment.toml").split("[exercise.facts]\n").nth(1).unwrap().to_owned();
    assert_eq!(
        facts,
        "\"total\" = { number = \"Total: {}\" }\n\"unknown choice\" = { message = \"Unknown choice\" }\n"
    );
    let worded = |complaint: &str| menu.replace("Unknown choice", complaint).replace("Added.", "");
    assert_eq!(
        statuses(&dir, [&worded("Λάθος"), &worded("All done"), &worded("")]),
        ["passed", "review", "failed"]
    );
}

#[test]
fn bare_results_are_facts_too() {
    let (dir, _) =
        init(r#"int a, b; scanf("%d %d", &a, &b); printf("%d\n%d\n", a + b, a * b);"#, &PAIRS, 0);
    let worded = |product| format!(r#"{READ} printf("Sum %d, product %d", a + b, {product});"#);
    assert_eq!(statuses(&dir, [&worded("a * b"), &worded("a * a")]), ["passed", "failed"]);
}

#[test]
fn a_text_that_differs_from_the_input_only_in_case_is_checked_letter_for_letter() {
    let with = |label: &str, letter: &str| {
        format!(
            r#"char s[99]; scanf("%s", s); printf({label}); for (char *c = s; *c; c++) putchar({letter});"#
        )
    };
    let (dir, _) =
        init(&with(r#""In capitals: ""#, "*c - 32"), &["hello", "level", "world", "ab"], 0);
    assert_eq!(
        statuses(&dir, [&with(r#""%s is ", s"#, "*c - 32"), &with(r#""In capitals: ""#, "*c")]),
        ["passed", "failed"]
    );
}

#[test]
fn an_output_file_gets_facts_of_its_own() {
    let with = |format: &str, product: &str| {
        format!(
            r#"{READ} fprintf(fopen("out.txt", "w"), "{format}", a + b, {product}); puts("Saved");"#
        )
    };
    let (dir, printed) = init(&with(r"Sum: %d\nProduct: %d\n", "a * b"), &PAIRS, 0);
    assert_holds(&printed, r#""product" = { number = "Product: {}", in = ["out.txt"] }"#);
    assert_eq!(
        statuses(&dir, [&with("%d;%d", "a * b"), &with("%d;%d", "a * a")]),
        ["passed", "failed"]
    );
}

#[test]
fn a_solution_that_is_not_watched_is_read_by_its_strings() {
    let dir = TestDir::new();
    let solution = "words = input('Words: ').split()\nprint('Reversed: ' + ' '.join(reversed(words)))\n\
                    print(f'Cost: {len(words) * 450.5:,.2f}', 'long' if len(words) > 3 else 'short')\n";
    let inputs = ["red fox runs", "a cat", "one two three four", "say yes to all this"]
        .map(|input| ["-i", input]);
    let printed = dir
        .write("sum.py", solution)
        .output(&[&["init", "sum.py", "-o", "sums"], inputs.as_flattened()].concat(), 0);
    for fact in [r#"items = "Reversed: {}""#, r#"number = "Cost: {}""#, "choice = { short ="] {
        assert_holds(&printed, fact);
    }
}

#[test]
fn it_never_falls_back_to_literal_comparison_silently() {
    let (dir, printed) = init(r#"puts("Hello");"#, &[], 1);
    assert_holds(&printed, "students must print the solution's very words");
    dir.output(&["init", "sum.c", "-o", "literal", "--literal"], 0);
    let without_unfit = dir
        .read("sums/assignment.toml")
        .lines()
        .filter(|line| !line.starts_with("unfit = "))
        .count();
    assert_eq!(without_unfit, dir.read("literal/assignment.toml").lines().count());
    assert_holds(
        &dir.write("class/1/sum.c", SUM).output(&["-a", "sums", "class"], 2),
        "gives no marks",
    );
}

#[test]
fn a_problem_is_an_exit_code_and_the_assignment_is_still_written() {
    let dir = TestDir::new();
    assert_holds(&dir.write("sum.c", SUM).init(&["2 3"], 1), "is the same in every case");
    assert_holds(&dir.read("sums/assignment.toml"), "number");
}

#[test]
fn a_second_exercise_joins_the_first_and_a_failure_changes_nothing() {
    let dir = TestDir::new();
    dir.write("sum.c", SUM).init(&PAIRS, 0);
    dir.write(
        "sums/assignment.toml",
        format!("# mine\r\n{}", dir.read("sums/assignment.toml").replace('\n', "\r\n")),
    );
    let twice = program(
        r#"int n; fscanf(fopen("n.txt", "r"), "%d", &n); printf("Result: %d\n", n * getchar() + argc);"#,
    );
    dir.write("twice.c", twice.replace("void", "int argc, char **argv"))
        .write("n.txt", "2")
        .write("in.txt", "a");
    let before = dir.write("broken.c", "int main(").files("sums");
    for (command, problem) in [
        ("sum.c -i 1", "already has `sum`"),
        ("broken.c -i 1", "does not compile"),
        ("twice.c sum.c", "sum.c is a source, not an input"),
        ("twice.c --args '1 > out'", "leave `>` out"),
    ] {
        assert_holds(&dir.run(&format!("init {command} -o sums"), 2), problem);
        assert!(dir.files("sums") == before, "{command}");
    }
    dir.run("init twice.c -o sums -i b --args '-x 7 < in.txt' -i Z --data n.txt --points 2,5", 0);
    assert!(dir.read("sums/assignment.toml").starts_with("# mine\r\n"));
    assert_eq!(
        dir.write("class/1/sum.c", SUM).write("class/1/twice.c", dir.read("twice.c")).mark("class"),
        "1=12.5"
    );
}

#[test]
fn a_usage_message_may_name_the_program_in_any_way() {
    let with = |usage: &str| {
        crate::case_lists::with_arguments(&format!(
            r#"if (argc < 2) return fprintf(stderr, {usage}), 1; printf("Twice: %d\n", 2 * atoi(argv[1]));"#
        ))
    };
    let dir = TestDir::new();
    dir.write("sum.c", with(r#""Usage: %s NUMBER\n", argv[0]"#));
    assert_holds(
        &dir.run("init sum.c -o sums --args 4 --args 19 --args 300 --args ''", 0),
        "case-4: Usage: ./sum NUMBER",
    );
    dir.assert_all_pass(&[with(r#""usage: sum number\n""#)]);
    dir.write(
        "sums/assignment.toml",
        dir.read("sums/assignment.toml") + "rules = [{ no_leaks = true }]\n",
    );
    assert_holds(&dir.run("check -a sums", 2), "move it above [exercise.facts]");
}
