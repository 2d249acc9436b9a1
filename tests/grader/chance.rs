//! Programs that use the clock and random numbers.

use std::process::Command;

use crate::support::{TestDir, assert_holds, program};

const CHECK: [&str; 3] = ["check", "-a", "sums"];
const EXPECT: [&str; 3] = ["expect", "-a", "sums"];
const SEED: &str = "srand(time(NULL));";
const DIE: [&str; 7] = [
    "rand() % 6 + 1",
    "1 + (int)((double)rand() / RAND_MAX * 6)",
    "(int)(6.0 * rand() / (RAND_MAX + 1.0)) + 1",
    "1 + rand() / (RAND_MAX / 6 + 1)",
    "(int)floor(rand() / ((float)RAND_MAX + 1) * 6) + 1",
    "(int)(random() % (n - n + 6)) + 1",
    "BETWEEN(1, 6)",
];

fn timed(body: &str) -> String {
    format!(
        "#include <time.h>\n#define BETWEEN(a, b) ((a) + rand() % ((b) - (a) + 1))\n{}",
        program(body)
    )
}

/// Throws as many dice as the input says.
fn dice(seed: &str, die: &str) -> String {
    timed(&format!(r#"{seed} int n; scanf("%d", &n); while (n--) printf("%d\n", {die});"#))
}

fn with_reference(reference: &str, settings: &str) -> TestDir {
    let dir = TestDir::with_sums(&format!("reference = \"solution.c\"\n{settings}"));
    dir.write("sums/solution.c", reference)
        .write("sums/sum/small.in", "1\n")
        .write("sums/sum/many/stdin.txt", "40\n");
    dir.output(&EXPECT, 0);
    dir
}

#[test]
fn each_usual_way_to_draw_in_a_range_passes_whichever_the_reference_uses() {
    for die in DIE {
        let dir = with_reference(&dice(SEED, die), "");
        assert_holds(&dir.output(&CHECK, 0), "nothing wrong");
        dir.assert_all_pass(&DIE.map(|die| dice(SEED, die)));
    }
}

#[test]
fn any_seed_from_the_clock_will_do_under_any_build() {
    let seeds =
        ["srand(time(0) ^ getpid());", "time_t t; srand((unsigned)time(&t));", "srand(getpid());"];
    for build in [
        "",
        "build = \"cc -o sum sum.c\"\nrun = \"./sum\"",
        "cflags = [\"-O2\"]\nmemory_clean = true",
    ] {
        with_reference(&dice(SEED, DIE[0]), build)
            .assert_all_pass(&seeds.map(|seed| dice(seed, DIE[1])));
    }
}

#[test]
fn a_makefile_may_call_the_compiler_by_its_path() {
    let dir = with_reference(&dice(SEED, DIE[0]), "");
    dir.edit("reference = \"solution.c\"", "build = 'make'\nrun = './sum'");
    dir.write("class/s0/Makefile", "CC = /usr/bin/gcc\nsum: sum.o\n");
    dir.write("class/s1/Makefile", "sum:\n\t/usr/bin/gcc -o sum sum.c -lm\n");
    dir.write("class/s2/Makefile", "CC = gcc-4\nsum: sum.o\n");
    let from_windows = dice(&format!("{SEED} fflush(stdin);"), DIE[1]);
    dir.assert_all_pass(&[dice(SEED, DIE[0]), from_windows, dice(SEED, DIE[0])]);
}

#[test]
fn a_wrong_range_or_seed_fails_and_the_report_says_what_it_saw() {
    let dir = with_reference(&dice(SEED, DIE[0]), "");
    let sources = [
        dice(SEED, "rand() % 6"),
        dice(SEED, "rand() % 7"),
        dice("", DIE[0]),
        dice(SEED, "4"),
        dice("", "(srand(time(NULL)), rand() % 6 + 1)"),
        dice(&format!("{SEED} rand();"), "rand() % 5 + 1"),
    ];
    assert_eq!(dir.statuses(&sources), ["failed"; 6]);
    assert_holds(&dir.report("s2"), "without `srand(time(NULL))`");
    assert_holds(&dir.report("s3"), "draws no number");
    assert_holds(&dir.report("s5"), "drew 41, and the solution 40");
}

#[test]
fn a_correct_program_may_draw_in_another_order_and_a_wrong_one_gains_nothing() {
    // Each round has a die and a coin. `draw` fills the two lists.
    let game = |draw: &str, wins: &str| {
        timed(&format!(
            r#"{SEED} int n, die[40], coin[40], won = 0; scanf("%d", &n);
            #define EACH for (int i = 0; i < n; i++)
            #define DIE die[i] = rand() % 6 + 1
            #define COIN coin[i] = rand() % 2
            {draw};
            EACH {{ printf("%d %d\n", die[i], coin[i]); won += {wins}; }}
            printf("%d\n", won);"#
        ))
    };
    let (right, wrong) = ("die[i] > 3 && coin[i]", "die[i] >= 3 && coin[i]");
    let orders = [
        "EACH COIN, DIE",
        "EACH DIE; EACH COIN",
        "rand(); EACH DIE, COIN",
        "for (int i = n - 1; i >= 0; i--) COIN, DIE",
    ];
    let dir = with_reference(&game("EACH DIE, COIN", right), "");
    dir.assert_all_pass(&orders.map(|draw| game(draw, right)));
    assert_holds(&dir.report("s0"), "gave them in its order");
    assert_eq!(dir.statuses(&orders.map(|draw| game(draw, wrong))), ["failed"; 4]);
}

#[test]
fn a_wrong_program_does_not_pass_by_the_luck_of_another_order() {
    let toss = |sides: &str| timed(&format!(r#"{SEED} puts({sides} ? "heads" : "tails");"#));
    let dir = TestDir::with_sums("reference = 'solution.c'");
    dir.write("sums/solution.c", toss("rand() % 6 < 3")).output(&EXPECT, 0);
    // These are two pairs of opposites. The one case fails one of each, in the reference's order.
    let sources =
        ["rand() % 6 < 1", "rand() % 6 < 5", "rand() % 6 > 0", "rand() % 6 > 4"].map(toss);
    let statuses = dir.statuses(&sources);
    assert_eq!(statuses.iter().filter(|status| *status == "failed").count(), 2, "{statuses:?}");
}

#[test]
fn a_hard_coded_secret_fails_though_every_case_has_the_same_input() {
    let game = |secret: &str| {
        timed(&format!(
            r#"{SEED} int secret = {secret}, guess = 0, tries = 0;
            while (guess != secret && scanf("%d", &guess) == 1) tries++;
            printf("Found after %d tries\n", tries);"#
        ))
    };
    let guesses = Vec::from_iter((1..=20).rev().map(|guess| guess.to_string())).join(r"\n");
    let dir = TestDir::new();
    dir.write("sum.c", game("rand() % 20 + 1"));
    assert!(!dir.init(&[guesses.as_str(); 6], 0).contains("same input"));
    dir.assert_all_pass(&[game("1 + rand() / (RAND_MAX / 20 + 1)")]);
    assert_eq!(
        dir.statuses(&Vec::from_iter((1..=20).map(|secret| game(&secret.to_string())))),
        ["failed"; 20]
    );
}

#[test]
fn the_stored_clock_and_numbers_hold_on_a_later_day() {
    let source = timed(
        r#"time_t now = time(NULL); srand(now); printf("%ld %d\n", now / 86400, rand() % 1000);"#,
    );
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/small.chance", r#"{"format":1,"time":864001234,"ranges":[1000]}"#);
    dir.write("sums/sum/small.out", "10000 408\n").assert_all_pass(&[&source]);
    dir.output(&["copy", "-a", "sums", "-o", "handout"], 0);
    dir.write("sum.c", &source).output(&["try", "-a", "handout", "sum.c"], 0);

    dir.write("sums/sum/small.chance", r#"{"format":2,"time":1,"ranges":[]}"#);
    assert_holds(&dir.output(&CHECK, 1), "install a newer grader");
}

#[test]
fn expect_changes_nothing_for_a_new_date_and_drops_what_no_longer_applies() {
    let dir = with_reference(&dice(SEED, DIE[0]), "");
    let mut stored = dir.json("sums/sum/small.chance");
    stored["time"] = (stored["time"].as_u64().unwrap() - 86_400).into();
    assert_holds(
        &dir.write("sums/sum/small.chance", stored.to_string()).output(&EXPECT, 0),
        "0 changed",
    );
    dir.write("sums/solution.c", dice("", "n")).output(&EXPECT, 0);
    assert!(!dir.path("sums/sum/small.chance").exists());
}

#[test]
fn a_fixed_seed_gives_the_numbers_of_the_c_library() {
    let source = program(
        r#"printf("%d\n", rand());
        unsigned seeds[] = { 0, 1, 42, 2147483647, 2147483648u, 4294967295u };
        for (int i = 0; i < 6; i++) { srand(seeds[i]); for (int j = 0; j < 40; j++) printf("%d\n", rand()); }"#,
    );
    let dir = with_reference(&source, "");
    assert!(
        Command::new("gcc")
            .arg(dir.path("sums/solution.c"))
            .arg("-o")
            .arg(dir.path("own"))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(
        dir.read("sums/sum/small.out").as_bytes(),
        Command::new(dir.path("own")).output().unwrap().stdout
    );
    assert_holds(&dir.output(&CHECK, 0), "only programs with its very seed");
}

#[test]
fn check_warns_of_a_range_that_it_cannot_find() {
    let dir = with_reference(&dice(SEED, "rand() & 7"), "");
    assert_holds(&dir.output(&CHECK, 0), "the range of a random number is not known");
    dir.assert_all_pass(&[dice(SEED, "rand() % 8")]);
    let fractions = with_reference(&dice(SEED, "(double)rand() / RAND_MAX < 0.5"), "");
    assert_holds(&fractions.output(&CHECK, 0), "nothing wrong");
}

#[test]
fn the_clock_runs_for_a_program_that_waits_on_it() {
    let waits = timed(
        r#"time_t start = time(NULL); while (time(NULL) == start) usleep(50000); puts("5");"#,
    );
    TestDir::with_sums("time_limit = 5").assert_all_pass(&[waits]);
}
