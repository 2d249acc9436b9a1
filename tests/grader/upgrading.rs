//! Results that earlier releases stored.

use crate::free_wording::{self, worded};
use crate::support::{TestDir, assert_holds, project};

/// A folder whose `out` holds the results that an earlier release stored.
pub fn with_stored(format: &str) -> TestDir {
    add_stored(TestDir::new(), format)
}

fn add_stored(dir: TestDir, format: &str) -> TestDir {
    let stored = project(&format!("tests/stored/{format}"));
    for file in walkdir::WalkDir::new(&stored)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let name = file.path().strip_prefix(&stored).unwrap().display().to_string();
        dir.write(&format!("out/{name}"), std::fs::read(file.path()).unwrap());
    }
    dir
}

#[test]
fn results_stored_in_every_format_open_whole() {
    for dir in (1..=6).map(|format| with_stored(&format!("format-{format}"))) {
        dir.run("decide -o out comment 'Still here.' --student 1,2", 0);
        let results = dir.results();
        let scores = ["1", "2", "3", "4"].map(|id| results.student(id)["score"].as_f64().unwrap());
        assert_eq!(scores, [10.0, 6.0, 0.0, 0.0]);
        assert_holds(&dir.report("1"), "Well done.");
        assert_holds(&dir.report("2"), "| «333»\n    > 333");
    }
}

#[test]
fn looking_at_old_results_changes_nothing() {
    let dir = with_stored("format-5");
    let before = dir.files("out");
    assert_holds(&dir.run("show 2 -o out", 0), "Student 2: 6 / 10");
    let mut after = dir.files("out");
    after.retain(|path, _| !path.ends_with(".lock"));
    assert!(after == before);
}

#[test]
fn old_results_are_graded_again_with_no_input_and_keep_their_answers() {
    for format in ["format-1", "format-2"] {
        let dir = add_stored(free_wording::dir(), format);
        dir.edit("Sums", "Doubles").edit("It is", "is").edit("It is", "is");
        dir.edit("asks_again = \"Too small\"", "")
            .remove("sums/sum/again.in")
            .remove("sums/sum/again.out");
        assert_eq!(dir.remark("-a sums"), "1=10 2=6 3=0 4=0");
        assert!(!dir.path("out/.grader/records").exists());

        let programs =
            [("5", "Riesig", "Winzig"), ("6", "Winzig", "Riesig"), ("7", "Gross", "Klein")];
        for (id, yes, no) in programs {
            dir.write(&format!("class/{id}/sum.c"), worded(yes, no));
        }
        let results = dir.grade("sums");
        assert_eq!(
            programs.map(|(id, ..)| results.status(id, "sum")),
            ["passed", "failed", "review"]
        );
        assert_eq!(results.student("1")["score"], 10);
    }
}

#[test]
fn the_stored_record_keeps_its_hand_ins_and_options() {
    let dir = add_stored(free_wording::dir(), "format-6");
    assert_eq!(dir.remark("-a sums"), "1=10 2=6 3=0 4=0");
    assert_eq!(dir.results().student("4")["group"], "B");
    assert_eq!(dir.report("1").matches("Another attempt").count(), 1);
    assert_eq!(dir.remark("--no-corrections --no-roster"), "1=0 2=6 3=0 s1@example.org=10");
}

#[test]
fn a_stored_course_opens_with_its_cases_and_their_origins() {
    let dir = with_stored("course-1");
    dir.write("class/1/sum.c", crate::support::SUM).run("-a out/lab1 class --at 2026-03-16", 0);
    dir.run("gradebook out --out term", 0);
    assert_holds(&dir.read("term/gradebook.csv"), "\n1,,,7.5,8,7.5,pass,");
    let reference = "out/lab1/solutions/sum.c";
    dir.write(reference, dir.read(reference).replace("a + b", "a - b"))
        .run("regrade -a out/lab1", 2);
}
