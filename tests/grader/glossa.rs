//! Programs in ΓΛΩΣΣΑ, through every part of the product.

use serde_json::{Value, json};

use crate::containment::grader_on;
use crate::packing::{mail, zip};
use crate::support::{TestDir, assert_holds, project, solution};

const TOTAL: &str = "ΠΡΟΓΡΑΜΜΑ Άθροισμα
ΜΕΤΑΒΛΗΤΕΣ
  ΑΚΕΡΑΙΕΣ: ν, ι, σ, Π[3]
ΑΡΧΗ
  ΓΡΑΨΕ 'Δώσε έναν αριθμό:'
  ΔΙΑΒΑΣΕ ν
  σ <- 0
  ΓΙΑ ι ΑΠΟ 1 ΜΕΧΡΙ ν
    σ <- σ + ι
  ΤΕΛΟΣ_ΕΠΑΝΑΛΗΨΗΣ
  ΓΡΑΨΕ 'Άθροισμα: ', σ
  ΑΝ σ > 10 ΤΟΤΕ
    ΓΡΑΨΕ 'Είναι μεγάλο'
  ΑΛΛΙΩΣ
    ΓΡΑΨΕ 'Είναι μικρό'
  ΤΕΛΟΣ_ΑΝ
ΤΕΛΟΣ_ΠΡΟΓΡΑΜΜΑΤΟΣ
";

fn sample(exercise: &str) -> String {
    std::fs::read_to_string(project(&format!("submissions/1006/{exercise}.glo"))).unwrap()
}

fn in_utf16(source: &str) -> Vec<u8> {
    format!("\u{feff}{}", source.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

/// The assignment `sums`, as `init` makes it from [`TOTAL`].
fn totals() -> TestDir {
    let dir = TestDir::new();
    let cases = ["2", "3", "4", "5", "9", "30"].into_iter().flat_map(|input| ["-i", input]);
    dir.write("sum.glo", TOTAL)
        .output(&Vec::from_iter(["init", "sum.glo", "-o", "sums"].into_iter().chain(cases)), 0);
    dir
}

fn exercise(dir: &TestDir, id: &str) -> Value {
    dir.json(&format!("out/students/{id}/report.json"))["exercises"][0].take()
}

#[test]
fn a_program_runs_at_the_terminal_however_it_was_saved() {
    let dir = TestDir::new();
    let typed = TOTAL.to_lowercase().replace("<-", "←");
    let legacy = encoding_rs::WINDOWS_1253.encode(TOTAL).0.into_owned();
    for saved in [TOTAL.into(), in_utf16(TOTAL), legacy, typed.into()] {
        let run = dir
            .write("a.glo", saved)
            .grader(&["glossa", "a.glo"])
            .write_stdin("4\n")
            .assert()
            .success()
            .stderr("");
        assert_holds(&String::from_utf8_lossy(&run.get_output().stdout), "θροισμα: 10\n");
    }
    dir.write("a.glo", TOTAL.replace("ΤΟΤΕ", "TOTE").replace("σ <- 0", ""));
    let run = dir.grader(&["glossa", "a.glo", "--lang", "en"]).write_stdin("4\n").assert().code(1);
    let said = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    for piece in &["TOTE", "other alphabet", "Line 9: `σ` is used before"] {
        assert_holds(&said, piece);
    }
}

#[test]
fn set1_takes_it_by_every_route_and_beside_c() {
    let (dir, source) = (TestDir::new(), sample("dice"));
    let files = [("dice.glo", source.as_bytes())];
    dir.write("class/1001/dice.c", solution("dice"))
        .write("class/1002/DICE.GLO", in_utf16(&source));
    dir.write("class/1003.zip", zip(&files))
        .write("class/a.eml", mail("1004", "set1 1004", "10 10:00", &files));
    dir.write("class/1005/dice.glo.txt", &source).write("class/1006/dice (1).glo", &source);
    dir.write(
        "class/moodle.zip",
        zip(&[("B 1007_59_assignsubmission_file_/dice.glo", source.as_bytes())]),
    );
    let results = dir.grade("set1");
    let students = results.0["students"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(students.iter().map(|it| it["exercises"][0]["status"].as_str().unwrap())),
        ["passed"; 7]
    );
    assert_holds(&dir.read("out/students/1002/report.html"), "ΕΠΙΛΕΞΕ</span>");
    assert_holds(
        &dir.write("dice.glo", source).output(&["try", "-a", "set1", "dice.glo"], 0),
        "passed",
    );
}

#[test]
fn an_8_between_words_is_a_number_and_no_greeklish_letter() {
    let dir = TestDir::new();
    for (id, line) in [("1", "'με', ν, 'όρους'"), ("2", "'me', ν, 'orous'"), ("3", "'Pli8os: ', ν")]
    {
        dir.write(&format!("class/{id}/pi.glo"), sample("pi").replace("'Πλήθος όρων: ', ν", line));
    }
    let results = dir.grade("set1");
    assert_eq!(["1", "2", "3"].map(|id| results.status(id, "pi")), ["passed"; 3]);
}

#[test]
fn no_gcc_is_needed_and_a_c_program_then_gets_no_zero() {
    let dir = TestDir::new();
    let grade = || {
        dir.grader(&["-a", "set1", "class", "-o", "out"]).env("PATH", dir.path("nowhere")).assert()
    };
    dir.write("class/1/pi.glo", sample("pi"));
    grade().success();
    assert_eq!(dir.results().status("1", "pi"), "passed");
    dir.write("class/2/pi.c", solution("pi"));
    grade().failure().stderr(predicates::str::contains("gcc"));
}

#[test]
fn errors_are_sentences_with_their_line_and_limits_hold_in_both_tiers() {
    let dir = totals();
    dir.write("sums/sum/time_limit.txt", "0.2");
    let busy = "ΓΙΑ ι ΑΠΟ 1 ΜΕΧΡΙ 2000000000\nσ <- 0\nΤΕΛΟΣ_ΕΠΑΝΑΛΗΨΗΣ";
    for (id, right, wrong) in [
        ("right", "Άθροισμα: ", "Βγήκε "),
        ("syntax", " ΤΟΤΕ", ""),
        ("index", "σ + ι", "σ + ι\nΠ[ι] <- σ"),
        ("slow", "σ <- 0", busy),
    ] {
        dir.write(&format!("class/{id}/sum.glo"), TOTAL.replace(right, wrong));
    }
    for (tier, out) in [("lu", "namespaces"), ("nu", "landlock")] {
        grader_on(&dir, tier, &["-a", "sums", "class", "-o", out]).assert().success();
        let report = |id: &str| dir.read(&format!("{out}/students/{id}/report.txt"));
        assert_holds(&report("right"), "10 / 10");
        assert_holds(&report("syntax"), "Line 12: `ΤΟΤΕ` is missing");
        assert_holds(&report("index"), "Line 10: An index of `Π` is outside 1 to 3.");
        assert_holds(&report("index"), "Run as: grader glossa sum.glo");
        assert_holds(&dir.read(&format!("{out}/students/slow/report.json")), "\"time_limit\"");
    }
}

#[test]
fn a_slip_is_placed_and_its_fix_is_tried() {
    let dir = totals();
    let slips =
        [("σ + ι", "σ * ι", 9), ("> 10", ">= 10", 12), ("σ <- 0", "σ <- 1", 7), (" ΤΟΤΕ", "", 12)];
    for (id, (right, wrong, _)) in slips.iter().enumerate() {
        dir.write(&format!("class/s{id}/sum.glo"), TOTAL.replace(right, wrong));
    }
    dir.output(&["-a", "sums", "class", "-o", "out", "--locate"], 0);
    for (id, (_, wrong, line)) in slips.iter().enumerate() {
        let found = exercise(&dir, &format!("s{id}"));
        assert_eq!(
            found["suspects"][0],
            json!({ "file": "sum.glo", "line": line }),
            "{wrong}: {}",
            found["fix"]
        );
        assert_eq!(found["fix"]["reach"], "complete", "{wrong}");
    }
}

#[test]
fn a_long_failing_input_is_shrunk() {
    let dir = TestDir::new();
    dir.write("class/1/prince.glo", sample("prince").replace("εμπόδια <= 3", "εμπόδια < 3"))
        .grade("set1");
    let report = dir.json("out/students/1/report.json");
    assert!(report["exercises"][1]["smallest_failure"]["input"].is_string(), "{}", dir.report("1"));
}

#[test]
fn source_rules_and_mutants_apply() {
    let dir = totals();
    assert_holds(&dir.output(&["check", "-a", "sums", "--mutants"], 0), "+  ΑΝ σ > 11 ΤΟΤΕ");
    let rules = "[[exercise]]\nrules = [{ forbid_constructs = ['for'], cost = 2 }, { functions = 1, cost = 1 }]";
    dir.write(
        "sums/assignment.toml",
        dir.read("sums/assignment.toml").replace("[[exercise]]", rules),
    );
    assert_eq!(dir.write("class/1/sum.glo", TOTAL).grade("sums").student("1")["score"], 7);
}

#[test]
fn a_disguised_copy_is_found() {
    let dir = TestDir::new();
    let copy = sample("updown")
        .replace("μυστικός", "χ")
        .replace("φορές", "ι")
        .replace("<-", "←")
        .to_lowercase();
    dir.write("class/copier/updown.glo", copy).write("class/copied/updown.glo", sample("updown"));
    for other in ["dice", "prince", "loan", "pi", "invigilators"] {
        dir.write(&format!("class/{other}s/updown.glo"), sample(other));
    }
    dir.write("a/assignment.toml", crate::similarity::BY_HAND.replace("p.c", "updown.glo"))
        .grade("a");
    dir.output(&["similarity", "--out", "out"], 0);
    let best = &dir.json("out/similarity.json")["pairs"][0];
    assert_eq!((&best["students"], &best["flagged"]), (&json!(["copied", "copier"]), &json!(true)));
}
