//! Times `grader review` on 3,000 students, who are copies of the samples. See docs/performance.md.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
const STUDENTS: usize = 3000;

fn copy_students(class: &Path) {
    let files_in = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut samples = Vec::from_iter(files_in(Path::new("submissions")).filter(|path| path.is_dir()));
    samples.sort();
    for (number, sample) in samples.iter().cycle().take(STUDENTS).enumerate() {
        let folder = class.join(format!("s{number}"));
        fs::create_dir(&folder).unwrap();
        for file in files_in(sample).filter(|path| path.is_file()) {
            fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
        }
    }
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
    let (class, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    copy_students(class.path());
    let mut grade = Command::new(GRADER);
    grade.args(["-a", "set1"]).arg(class.path()).arg("-o").arg(out.path()).stdout(Stdio::null());
    assert!(grade.status().unwrap().success());

    let mut server =
        Command::new(GRADER).args(["review", "-o"]).arg(out.path()).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let root = line.trim_start_matches("Open ").trim_end_matches("index.html");
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let get = |page: &str| agent.get(format!("{root}{page}")).call().unwrap().body_mut().read_to_string().unwrap();
    let page = timed("the class page, the first time", || get("index.html"));
    let work = page.split(r#"data-work=""#).nth(1).unwrap().split('"').next().unwrap();
    let decide = |decisions: usize, decision: Value| {
        let proposal = json!({ "decision": decision, "decisions": decisions, "work": work });
        let answer: Value =
            agent.post(format!("{root}propose")).send_json(proposal).unwrap().body_mut().read_json().unwrap();
        assert_eq!(answer["outcome"], "saved", "{answer}");
    };
    let report: Value = serde_json::from_slice(&fs::read(out.path().join("results.json")).unwrap()).unwrap();
    let exercise = &report["students"][0]["exercises"][0];
    let waiver =
        json!({ "kind": "waiver", "exercise": exercise["name"], "case": exercise["tests"][0]["name"], "reason": "-" });
    timed("a waiver is confirmed", || decide(0, waiver));
    timed("the class page, while reports are being written", || get("index.html"));
    timed("an override and its student's page, meanwhile", || {
        decide(1, json!({ "kind": "override", "student": "s9", "score": "5", "reason": "-" }));
        get("students/s9/report.html")
    });
    timed("all reports are on disk, that much later", || {
        while !fs::read_to_string(out.path().join(".grader/decisions-shown")).is_ok_and(|shown| shown.starts_with("2 "))
        {
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    server.kill().and_then(|()| server.wait()).unwrap();
}
