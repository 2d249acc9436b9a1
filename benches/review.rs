//! Times `grader review` on 3,000 students, made by copying the records of the samples. See
//! docs/performance.md.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
const STUDENTS: usize = 3000;

fn copy_students(out: &Path) -> rusqlite::Result<()> {
    let mut database = rusqlite::Connection::open(out.join("record/record.sqlite"))?;
    let tables = database.transaction()?;
    let class: Vec<u8> =
        tables
            .query_row("SELECT json FROM documents WHERE name = 'class'", [], |row| row.get(0))?;
    let mut class: Value = serde_json::from_slice(&class).unwrap();
    let samples = class["records"].take();
    let copy = "INSERT INTO records SELECT ?2, CAST(replace(CAST(brief AS TEXT), ?3, ?4) AS BLOB), evidence
        FROM records WHERE name = ?1";
    for (number, (id, name)) in
        samples.as_object().unwrap().iter().cycle().take(STUDENTS).enumerate()
    {
        let new_id = format!("s{number}");
        tables.execute(
            copy,
            (name.as_str(), &new_id, format!(r#""id":"{id}""#), format!(r#""id":"{new_id}""#)),
        )?;
        class["records"][&new_id] = new_id.clone().into();
    }
    tables.execute(
        "UPDATE documents SET json = ?1 WHERE name = 'class'",
        [class.to_string().into_bytes()],
    )?;
    tables.commit()
}

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let done = work();
    println!("{what:<52}{:8.2} s", start.elapsed().as_secs_f64());
    done
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let out = tempfile::tempdir().unwrap();
    let mut grade = Command::new(GRADER);
    grade.args(["-a", "set1", "submissions", "-o"]).arg(out.path()).stdout(Stdio::null());
    assert!(grade.status().unwrap().success());
    copy_students(out.path()).unwrap();

    let mut server = Command::new(GRADER)
        .args(["review", "-o"])
        .arg(out.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let root = line.trim_start_matches("Open ").trim_end_matches("index.html");
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let get = |page: &str| {
        agent.get(format!("{root}{page}")).call().unwrap().body_mut().read_to_string().unwrap()
    };
    let page = timed("the class page, the first time", || get("index.html"));
    let work = page.split(r#"data-work=""#).nth(1).unwrap().split('"').next().unwrap();
    let decide = |decisions: usize, decision: Value| {
        let proposal = json!({ "id": decisions.to_string(), "own": [], "decision": decision, "decisions": decisions, "work": work });
        let answer: Value = agent
            .post(format!("{root}propose"))
            .send_json(proposal)
            .unwrap()
            .body_mut()
            .read_json()
            .unwrap();
        assert_eq!(answer["outcome"], "saved", "{answer}");
    };
    let report: Value =
        serde_json::from_slice(&fs::read(out.path().join("results.json")).unwrap()).unwrap();
    let exercise = &report["students"][0]["exercises"][0];
    let waiver = json!({ "kind": "waiver", "exercise": exercise["name"], "case": exercise["tests"][0]["name"], "reason": "-" });
    timed("a waiver is confirmed", || decide(0, waiver));
    timed("the class page, while reports are being written", || get("index.html"));
    timed("an override and its student's page, meanwhile", || {
        decide(1, json!({ "kind": "override", "student": "s9", "score": "5", "reason": "-" }));
        get("students/s9/report.html")
    });
    timed("all reports are on disk, that much later", || {
        while !fs::read_to_string(out.path().join(".grader/decisions-shown"))
            .is_ok_and(|shown| shown.starts_with("2 "))
        {
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    server.kill().and_then(|()| server.wait()).unwrap();
}
