//! `grader similarity`, on the corpus's synthetic programs for one exercise.

use serde_json::Value;

use crate::browser::Browser;
use crate::decisions::Server;
use crate::marking::saved;
use crate::support::{SUM, TestDir, assert_holds, project, solution};

pub const BY_HAND: &str = "title = 'T'\n[[exercise]]\nname = 'p'\nfile = 'p.c'\nextra_files = ['*.c']\n\
                       rubric = [{ name = 'A', points = 1, items.a = { text = 'A.', points = 1 } }]";
const DISGUISES: [fn(String) -> String; 9] = [
    renamed,
    reworded,
    commented,
    reordered,
    with_while,
    padded,
    behind_a_flag,
    laid_out,
    behind_macros,
];

fn replaced(source: String, pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(source, |text, (old, new)| {
        regex::Regex::new(old).unwrap().replace_all(&text, *new).into_owned()
    })
}

fn renamed(source: String) -> String {
    let names = r"\b(pupils?|age|ages|height|weight|class|number|count|school|file|total|heaviest|shortest|i|c|read_class|print_statistics|CLASSES|MAX_PUPILS)\b";
    replaced(source, &[(names, "my_${1}2")])
}

fn reworded(source: String) -> String {
    replaced(
        source,
        &[(r#""The[^"%]*(%\S+)[^"]*""#, r#""Αποτέλεσμα: $1\n""#), ("bad data", "λάθος")],
    )
}

fn commented(source: String) -> String {
    replaced(source, &[(r"\{\n", "{ /* my own idea */\n")])
}

fn reordered(source: String) -> String {
    replaced(source, &[(r"(?s)(static int .*?\n\}\n)(.*?)(int main.*)", "$2$1$3")])
}

/// The step goes before the brace that has the loop's own indentation.
fn with_while(source: String) -> String {
    let pattern =
        |indent| format!(r"(?ms)^{indent}for \(([^;]*); ([^;]*); ([^)]*)\) \{{(.*?)^{indent}\}}");
    ["        ", "    "].iter().fold(source, |text, indent| {
        replaced(text, &[(&pattern(indent), "{ $1; while ($2) {$4 $3; } }")])
    })
}

fn padded(source: String) -> String {
    let junk = "; junk = junk * 3 + 1; if (junk > 99) junk--;\n";
    replaced(
        source,
        &[
            (r"(?m)^(     +[^\n]*);\n(     +[a-z])", &format!("${{1}}{junk}$2")),
            (r"\)\n\{", ")\n{ int junk = 7; if (0) puts(\"x\");"),
        ],
    )
}

/// The padding has effects, but nothing ever sets its flag.
fn behind_a_flag(source: String) -> String {
    let junk = r#"${1}; if (verbose) { for (int k = 0; k < 9; k++) printf("%d", k * k + 1); fflush(stdout); }"#;
    format!(
        "static int verbose = 0;\n{}",
        replaced(source, &[(r"(?m)^(     +(?:printf|fscanf|[a-z_0-9]+ \+?=)[^\n]*);$", junk)])
    )
}

fn behind_macros(source: String) -> String {
    let words = ["if", "for", "while", "return", "int", "double"];
    let definitions = String::from_iter(words.map(|word| format!("#define KEY_{word} {word}\n")));
    definitions + &replaced(source, &[(&format!(r"\b({})\b", words.join("|")), "KEY_$1")])
}

fn laid_out(source: String) -> String {
    replaced(source, &[(r";\n +", ";"), (" = ", "=")])
}

fn original() -> String {
    solution("school").split_once("*/").unwrap().1.to_owned()
}

/// The corpus, and the student `copied`.
fn class() -> TestDir {
    let dir = TestDir::new();
    for student in project("tests/corpus/submissions").read_dir().unwrap().flatten() {
        let id = student.file_name().into_string().unwrap();
        dir.write(
            &format!("class/{id}/p.c"),
            std::fs::read(student.path().join(format!("Lab41_{id}.c"))).unwrap(),
        );
    }
    dir.write("a/assignment.toml", BY_HAND).write("class/copied/p.c", original());
    dir
}

fn compare(dir: &TestDir, flags: &[&str]) -> Vec<Value> {
    dir.grade("a");
    dir.output(&[&["similarity", "--out", "out"], flags].concat(), 0);
    dir.json("out/similarity.json")["pairs"].as_array().unwrap().clone()
}

/// But for those within the corpus, a few of whose programs are much alike.
fn flagged(pairs: &[Value]) -> Vec<String> {
    let is_of_corpus = |id: &Value| id.as_str().unwrap().parse::<u32>().is_ok_and(|id| id > 1000);
    pairs
        .iter()
        .filter(|pair| {
            pair["flagged"] == true
                && !pair["students"].as_array().unwrap().iter().all(is_of_corpus)
        })
        .map(|pair| pair["students"].to_string().replace('"', ""))
        .collect()
}

fn page(dir: &TestDir, pair: &Value) -> String {
    dir.read(&format!("out/similarity/{}", pair["page"].as_str().unwrap()))
}

#[test]
fn each_disguise_and_all_together_rank_above_every_independent_pair() {
    let dir = class();
    let all = DISGUISES.iter().fold(original(), |source, disguise| disguise(source));
    let broken = original().replace("return 0;", "return 0 }");
    for copy in DISGUISES.map(|disguise| disguise(original())).into_iter().chain([all, broken]) {
        assert_ne!(copy, original());
        let pairs = compare(dir.write("class/copier/p.c", &copy), &[]);
        assert_eq!(flagged(&pairs[..1]), ["[copied,copier]"], "{:?}\n{copy}", &pairs[..3]);
        // Of 703 other pairs.
        assert!(pairs.iter().filter(|pair| pair["flagged"] == true).count() <= 8);
        assert_holds(
            &page(&dir, &pairs[0]),
            "id=\"part-0-0\"><a class=\"twin\" href=\"#part-1-0\"",
        );
    }
}

#[test]
fn a_copy_is_found_across_files_and_a_judgement_lasts_and_stays_with_staff() {
    let dir = class();
    let whole = original();
    let (helpers, main) = whole.split_at(whole.find("int main").unwrap());
    let pairs = compare(
        dir.write("class/copier/p.c", main).write("class/copier/more.c", helpers),
        &["--lang", "el"],
    );
    assert_holds(&page(&dir, &pairs[0]), "Their average age is");
    assert_holds(&dir.read("out/similarity/index.html"), "<li>copied, copier</li>");
    let (marks, report) = (dir.read("out/grades.csv"), dir.report("copier"));
    saved(&dir, &["pair", "p", "copier", "copied", "confirmed"]);
    assert_holds(&page(&dir, &pairs[0]), "επιβεβαιώθηκε");
    assert_eq!((dir.read("out/grades.csv"), dir.report("copier")), (marks, report));
    let again = compare(dir.write("class/copier/p.c", format!("{main}\n")), &[]);
    assert_eq!((&again[0]["decision"], &again[0]["stale"]), (&"confirmed".into(), &true.into()));
    assert_holds(
        &dir.output(&["decide", "-o", "out", "pair", "p", "copier", "nobody", "dismissed"], 2),
        "not listed",
    );
}

#[test]
fn starter_code_and_the_handouts_are_no_evidence_even_edited() {
    let dir = class();
    dir.write("class/copied/p.c", renamed(original()))
        .write("class/copier/p.c", reworded(renamed(original())));
    assert_eq!(flagged(&compare(&dir, &[])), ["[copied,copier]"]);
    assert_eq!(
        flagged(&compare(dir.write("starter.c", original()), &["--base", "starter.c"])),
        [""; 0]
    );
    assert_eq!(
        flagged(&compare(
            dir.write("a/README.md", format!("Start from:\n```c{}```\n", original())),
            &[]
        )),
        [""; 0]
    );
}

#[test]
fn earlier_work_is_compared_but_not_with_itself_its_author_or_a_teammate() {
    let dir = class();
    for id in ["old1", "old2", "copied"] {
        dir.write(&format!("2025/{id}/p.c"), commented(original()));
    }
    dir.output(&["-a", "a", "2025", "-o", "r2025"], 0);
    for folder in ["2025", "r2025"] {
        let expected = ["old1", "old2"].map(|id| format!("[copied,{folder}/{id}]"));
        assert_eq!(flagged(&compare(&dir, &["--against", folder])), expected);
    }
    std::fs::rename(dir.path("class/copied"), dir.path("class/Team A_5_assignsubmission_file"))
        .unwrap();
    dir.write("roster.csv", "id,team\n8001,Team A\n8002,Team A\n")
        .output(&["-a", "a", "class", "-o", "teams", "--roster", "roster.csv"], 0);
    dir.output(&["similarity", "-o", "teams"], 0);
    assert!(!dir.read("teams/similarity.json").contains("\"8002\""));
}

#[test]
fn a_tiny_exercise_flags_only_anothers_id_and_shows_shared_wrong_outputs() {
    let dir = TestDir::with_sums("");
    let odd = SUM.replace("a + b", "a * 77 + b");
    let sources = [SUM, SUM, SUM, SUM, &odd, &format!("/* A.M.: 104 */\n{odd}"), SUM];
    for (id, source) in (100..).zip(sources) {
        dir.write(&format!("class/{id}/sum.c"), source);
    }
    dir.grade("sums");
    assert_holds(
        &dir.output(&["similarity", "-o", "out"], 0),
        "so short that independent ones are often the same",
    );
    let pairs = dir.json("out/similarity.json")["pairs"].as_array().unwrap().clone();
    assert_eq!(flagged(&pairs), ["[104,105]"]);
    for clue in &["id: <code>104", "wrong output: <code>small: 157"] {
        assert_holds(&page(&dir, &pairs[0]), clue);
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_pair_is_dismissed_by_keyboard() {
    let dir = class();
    compare(dir.write("class/copier/p.c", original()), &[]);
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.address);
    browser.click("header a", 1);
    browser.click(".class a", 1);
    browser.wait_for("stands out");
    browser.evaluate("scrollTo(0, document.body.scrollHeight)");
    browser.press("n");
    browser.wait_for("Saved. Dismissed: copied, copier in p");
    browser.wait_for("dismissed");
}

#[test]
fn a_confirmed_pair_keeps_the_sources_that_were_judged() {
    let dir = class();
    compare(dir.write("class/copier/p.c", original() + "// as judged"), &[]);
    saved(&dir, &["pair", "p", "copier", "copied", "confirmed"]);
    for source in [SUM.to_owned(), format!("{SUM}\n")] {
        let pairs = compare(dir.write("class/copier/p.c", source), &[]);
        assert_eq!(
            (&pairs[0]["decision"], &pairs[0]["stale"]),
            (&"confirmed".into(), &true.into())
        );
        assert!(
            ["as judged", "sources that were judged"]
                .iter()
                .all(|text| page(&dir, &pairs[0]).contains(text))
        );
    }
}

#[test]
fn a_stored_comparison_opens_whole() {
    let dir = crate::upgrading::with_stored("format-5");
    saved(&dir, &["pair", "sum", "1", "2", "confirmed"]);
    let first = &dir.json("out/similarity.json")["pairs"][0];
    assert_eq!((&first["score"], &first["decision"]), (&0.3405.into(), &"confirmed".into()));
    assert_holds(&page(&dir, first), "printf");
}
