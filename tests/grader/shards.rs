//! `--shard` and `grader merge`.

use std::collections::BTreeMap;
use std::fs::{self, File};

use predicates::str::contains;

use crate::support::{SUM, TestDir, assert_holds};

/// Right, wrong and broken work, and a file that is nobody's.
pub fn mixed_class() -> TestDir {
    let dir = TestDir::with_sums("");
    for (id, source) in
        [(1, SUM), (2, &SUM.replace("a + b", "a - b")), (3, "int main("), (4, SUM), (5, SUM)]
    {
        dir.write(&format!("class/100{id}/sum.c"), source);
    }
    dir.write("class/notes.txt", "late ones to come");
    dir
}

/// Every file that people read, by name, with the folder's own path taken out.
fn published(dir: &TestDir, name: &str) -> BTreeMap<String, String> {
    let folder = dir.path(name).canonicalize().unwrap();
    let is_published = |entry: &walkdir::DirEntry| {
        [".grader", "record", "shards"].iter().all(|name| entry.file_name() != *name)
    };
    let entries = walkdir::WalkDir::new(&folder).into_iter().filter_entry(is_published).flatten();
    let read = |entry: walkdir::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap().replace("&#x2f;", "/");
        let name = entry.path().strip_prefix(&folder).unwrap().display().to_string();
        (name, text.replace(folder.to_str().unwrap(), "OUT"))
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

#[track_caller]
pub fn assert_like_a_plain_run(dir: &TestDir, assignment: &str, merged: &str) {
    dir.grade(assignment);
    let (plain, merged) = (published(dir, "out"), published(dir, merged));
    assert!(plain.contains_key("index.html") && plain.contains_key("students/1002/report.html"));
    assert_eq!(Vec::from_iter(plain.keys()), Vec::from_iter(merged.keys()));
    for (name, text) in &plain {
        assert_eq!(*text, merged[name], "{name}");
    }
}

fn shard(dir: &TestDir, share: &str, out: &str) -> assert_cmd::Command {
    dir.grader(&["--assignment", "sums", "class", "--shard", share, "--out", out])
}

fn halves() -> TestDir {
    let dir = mixed_class();
    shard(&dir, "1/2", "a").assert().success();
    shard(&dir, "2/2", "b").assert().success();
    dir
}

fn merge(dir: &TestDir, shards: &[&str]) -> assert_cmd::assert::Assert {
    dir.grader(&["merge", "--out", "merged"]).args(shards).assert()
}

#[track_caller]
fn assert_refused(dir: &TestDir, shards: &[&str], cause: &str) {
    merge(dir, shards).code(1).stderr(contains(cause));
    assert!(!dir.path("merged/results.json").exists());
}

fn alter(dir: &TestDir, folder: &str, statement: &str) {
    let record =
        rusqlite::Connection::open(dir.path(&format!("{folder}/record/record.sqlite"))).unwrap();
    assert!(record.execute(statement, []).unwrap() > 0);
}

fn first_student(dir: &TestDir, folder: &str) -> String {
    dir.json(&format!("{folder}/results.json"))["students"][0]["id"].as_str().unwrap().to_owned()
}

#[test]
fn merged_shards_equal_a_plain_run_even_if_some_are_empty() {
    let dir = mixed_class();
    let names = ["6", "2", "3", "1", "5", "4"];
    for name in names {
        shard(&dir, &format!("{name}/6"), name).assert().success();
    }
    merge(&dir, &names).success();
    assert_like_a_plain_run(&dir, "sums", "merged");
}

#[test]
fn decisions_of_shards_and_of_the_destination_are_kept_once_each() {
    let dir = halves();
    let decide =
        |out, args: &[&str]| dir.grader(&["decide", "--out", out]).args(args).assert().success();
    let (one, other) = (first_student(&dir, "a"), first_student(&dir, "b"));
    decide("a", &["override", &one, "7", "--reason", "from-a"]);
    // A ledger that was copied to another shard, and added to by hand.
    let by_hand =
        format!("[[decision]]\nkind = \"comment\"\nstudents = [\"{other}\"]\ntext = \"by-hand\"\n");
    dir.write("b/decisions.toml", format!("{}\n{by_hand}", dir.read("a/decisions.toml")));
    merge(&dir, &["a", "b"]).success();
    decide("merged", &["override", &one, "8", "--reason", "from-merged"]);
    decide("b", &["override", &other, "3", "--reason", "from-b"]);
    merge(&dir, &["b", "a"]).success();

    let ledger = dir.read("merged/decisions.toml");
    for text in ["from-a", "from-b", "from-merged", "by-hand"] {
        assert_eq!(ledger.matches(text).count(), 1, "{text} in {ledger}");
    }
    dir.write("out/decisions.toml", &ledger);
    assert_like_a_plain_run(&dir, "sums", "merged");
    assert_eq!(dir.results().student(&one)["score"], 8);
    assert_eq!(dir.results().student(&other)["score"], 3);

    dir.write("a/decisions.toml", dir.read("a/decisions.toml").replace("from-a", "edited"));
    merge(&dir, &["a", "b"]).code(1).stderr(contains("differs between"));
    assert_eq!(dir.read("merged/decisions.toml"), ledger);
}

#[test]
fn missing_repeated_and_half_finished_shards_are_refused() {
    let dir = halves();
    assert_refused(&dir, &["a"], "missing: shard 2 of 2");
    assert_refused(&dir, &["a", "absent"], "absent does not exist");
    assert_refused(&dir, &["a", "b", "a"], "both shard 1 of 2");
    assert_refused(&dir, &["a", "class"], "class holds no finished results");
    dir.grade("sums");
    assert_refused(&dir, &["a", "b", "out"], "out holds a whole class");
    dir.grader(&["merge", "a", "b", "--out", "./a"])
        .assert()
        .code(2)
        .stderr(contains("among the shards"));

    let lock = File::open(dir.path("b/.grader/run.lock")).unwrap();
    lock.lock().unwrap();
    assert_refused(&dir, &["a", "b"], "b is half-finished: a run is still at work");
    lock.unlock().unwrap();
    alter(&dir, "b", "UPDATE records SET brief = x'7b'");
    assert_refused(&dir, &["a", "b"], "is damaged");
    alter(&dir, "b", "DELETE FROM documents");
    assert_refused(&dir, &["a", "b"], "b is half-finished: its run was cut short");
    shard(&dir, "2/2", "b").assert().success();
    merge(&dir, &["a", "b"]).success();
}

#[test]
fn shards_of_different_runs_are_refused() {
    let dir = halves();
    shard(&dir, "2/3", "third").assert().success();
    assert_refused(&dir, &["a", "third"], "differ in the number of shards (2 and 3)");
    for tool in ["grader", "compiler"] {
        let altered = format!("json_set(CAST(json AS TEXT), '$.provenance.{tool}', 'another')");
        alter(&dir, "b", &format!("UPDATE documents SET json = CAST({altered} AS BLOB)"));
        assert_refused(&dir, &["a", "b"], &format!("a and b differ in {tool}"));
        shard(&dir, "2/2", "b").assert().success();
    }
    shard(&dir, "2/2", "b").args(["--lang", "el"]).assert().success();
    assert_refused(&dir, &["a", "b"], "differ in language (`en` and `el`)");
    dir.write("class/1003/sum.c", SUM);
    shard(&dir, "2/2", "b").assert().success();
    assert_refused(&dir, &["a", "b"], "differ in submissions");
    dir.write("sums/sum/small.out", "6\n");
    shard(&dir, "2/2", "b").assert().success();
    assert_refused(&dir, &["a", "b"], "differ in assignment");
}

#[test]
fn ungraded_work_stays_ungraded_in_the_merge() {
    let dir = mixed_class();
    dir.write("class/1006/work.zip", b"PK\x03\x04 cut short");
    shard(&dir, "1/1", "a").assert().code(1);
    merge(&dir, &["a"]).code(1).stderr(contains("1006"));
    assert_holds(&dir.read("merged/students/1006/report.json"), "ungraded");
}
