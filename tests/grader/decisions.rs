//! Staff decisions, from the command line and through the server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use predicates::str::contains;

use crate::free_wording::{self, worded};
use crate::support::{TestDir, assert_holds};

/// Students 1 and 2 share a wording that the judge does not know; 3 is right, and 4 is wrong on one
/// case.
pub fn graded() -> TestDir {
    let dir = free_wording::dir();
    dir.write("class/1/sum.c", worded("Riesig", "Winzig"))
        .write("class/2/sum.c", worded("RIESIG", "WINZIG"));
    dir.write("class/3/sum.c", worded("yes", "no"))
        .write("class/4/sum.c", worded("yes", "no").replace("n > 50", "n >= 50"));
    dir.grade("sums");
    dir
}

/// The same, but student 2 has an unknown wording of their own.
pub fn with_two_questions() -> TestDir {
    let dir = graded();
    dir.write("class/2/sum.c", worded("Gewaltig", "Zierlich")).grade("sums");
    dir
}

pub fn decide(dir: &TestDir, args: &[&str]) -> assert_cmd::assert::Assert {
    dir.grader(&["decide", "--out", "out"]).args(args).assert()
}

fn question(dir: &TestDir, word: &str) -> String {
    let results = dir.results().0;
    let asked = results["questions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|each| each["text"].as_str().unwrap().contains(word));
    asked.unwrap()["id"].as_str().unwrap().to_owned()
}

#[test]
fn one_answer_holds_for_all_who_used_the_wording_with_nothing_rerun() {
    let dir = graded();
    let both = question(&dir, "Riesig");
    assert_eq!(both, question(&dir, "Winzig"));
    decide(&dir, &["list"]).success().stdout(contains(&both));
    dir.grader(&["decide", "--out", "out", "answer", &both, "yes"])
        .env("PATH", "")
        .assert()
        .success();
    assert_eq!(["1", "2"].map(|id| dir.results().status(id, "sum") == "passed"), [true; 2]);
    decide(&dir, &["answer", &both, "no"]).success();
    let results = dir.results();
    for id in ["1", "2"] {
        assert_eq!(
            (
                results.status(id, "sum"),
                &results.student(id)["score"],
                &results.student(id)["pending"]
            ),
            ("failed", &0.into(), &0.into())
        );
    }
    assert_holds(&dir.report("2"), "Staff answered no.");
}

#[test]
fn decisions_outlast_a_regrade_and_go_stale_with_the_source() {
    let dir = graded();
    decide(&dir, &["override", "1", "7,5", "--exercise", "sum", "--reason", "Seen in the lab."])
        .success();
    decide(&dir, &["comment", "Check the edge.", "--student", "3,4"]).success();
    decide(&dir, &["waive", "sum", "edge", "--reason", "Unclear."]).success();
    let ledger = dir.read("out/decisions.toml");
    let results = dir.grade("sums");
    assert_eq!(
        (&results.student("1")["score"], results.status("4", "sum")),
        (&7.5.into(), "passed")
    );
    assert_holds(&dir.report("4"), "From staff: Check the edge.");
    assert!(!dir.report("1").contains("Stale"));

    dir.write("class/1/sum.c", worded("yes", "no")).grade("sums");
    assert_holds(&dir.report("1"), "Seen in the lab. (Stale");
    assert_eq!(dir.read("out/decisions.toml"), ledger);
    let id =
        dir.results().exercise("1", "sum")["remarks"][0]["decision"].as_str().unwrap().to_owned();
    decide(&dir, &["withdraw", &id]).success();
    assert_eq!(dir.results().student("1")["score"], 10);
}

#[test]
fn a_decision_that_makes_no_sense_is_refused() {
    let dir = graded();
    decide(&dir, &["override", "1", "11", "--reason", "x"])
        .code(2)
        .stderr(contains("from 0 to 10"));
    decide(&dir, &["override", "9", "1", "--reason", "x"])
        .code(2)
        .stderr(contains("no student `9`"));
    decide(&dir, &["waive", "sum", "nothing", "--reason", "x"]).code(2);
    decide(&dir, &["answer", "0123", "yes"]).code(2);
    assert!(!dir.path("out/decisions.toml").exists());
    let by_hand = |student, score| {
        format!(
            "format = 1\n[[decision]]\nkind = 'override'\nstudent = '{student}'\nscore = {score}\nreason = 'x'"
        )
    };
    decide(dir.write("out/decisions.toml", by_hand(3, 55)), &["list"])
        .success()
        .stdout(contains("above the maximum"));
    decide(dir.write("out/decisions.toml", by_hand(33, 5)), &["list"])
        .success()
        .stdout(contains("(stale)"));
    dir.write("out/decisions.toml", "format = 1\n[[decision]]\nkind = \"overide\"\n");
    dir.grader(&["--assignment", "sums", "class", "--out", "out"])
        .assert()
        .code(2)
        .stderr(contains("line 2"));
}

#[test]
fn reports_that_a_decision_could_not_reach_catch_up_at_the_next() {
    let dir = graded();
    let report = dir.path("out/students/3/report.txt");
    std::fs::remove_file(&report).and_then(|()| std::fs::create_dir(&report)).unwrap();
    decide(&dir, &["comment", "First.", "--student", "3"]).code(1).stderr(contains("cannot write"));
    std::fs::remove_dir(&report).unwrap();
    decide(&dir, &["comment", "Second.", "--student", "4"]).success();
    assert_holds(&dir.report("3"), "From staff: First.");
}

#[test]
fn people_who_save_at_once_lose_nothing() {
    let dir = graded();
    std::thread::scope(|scope| {
        for number in 0..8 {
            let dir = &dir;
            scope.spawn(move || {
                decide(dir, &["comment", &format!("Remark {number}"), "--student", "3"]).success()
            });
        }
    });
    assert_eq!(dir.report("3").matches("From staff: Remark").count(), 8);
}

#[test]
fn hidden_cases_are_redacted_for_students_and_reports_come_in_greek() {
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/hidden-carry.in", "4711 1\n").write("sums/sum/hidden-carry.out", "4712\n");
    dir.write("class/1/sum.c", crate::support::program("puts(\"5\");")).grade("sums");
    let show = |args: &[&str]| {
        String::from_utf8(
            dir.grader(&["show", "1", "--out", "out"]).args(args).output().unwrap().stdout,
        )
        .unwrap()
    };
    assert_eq!(show(&[]), dir.report("1"));
    assert_holds(&show(&[]), "4711");
    dir.grader(&["export", "reports", "--out", "out", "--lang", "el"]).assert().success();
    for copy in [show(&["--for-student", "--lang", "el"]), dir.read("out/export/reports/1.html")] {
        assert_holds(&copy, "κρυφή δοκιμή 1");
        assert!(!copy.contains("471") && !copy.contains("carry"), "{copy}");
    }
}

#[test]
fn an_assignments_own_words_are_translated_and_hidden_hints_stay_hidden() {
    const GREEK: &str = "\n[translations.el]\nSums = 'Αθροίσματα'\ndouble = 'διπλάσιο'\n'Mind 60.' = 'Προσοχή στο 60.'\n";
    let dir = free_wording::dir();
    dir.write("sums/sum/secret/stdin.txt", "60\n")
        .write("sums/sum/secret/case.toml", "hidden = true\nhint = 'Mind 60.'");
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml") + GREEK)
        .output(&["expect", "-a", "sums"], 0);
    dir.write("class/1/sum.c", worded("yes", "no").replace("2 * n", "2 * n + (n == 60)"))
        .grade("sums");
    assert_holds(&dir.report("1"), "double: expected 120");
    let greek = dir.output(&["show", "1", "--out", "out", "--lang", "el"], 0);
    for piece in &["Αθροίσματα", "διπλάσιο: αναμενόταν 120", "Προσοχή στο 60."]
    {
        assert_holds(&greek, piece);
    }

    dir.output(&["copy", "-a", "sums", "-o", "copy"], 0);
    let copy = dir.read("copy/assignment.toml");
    assert!(copy.contains("διπλάσιο") && !copy.contains("60"), "{copy}");
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml") + "doubel = 'διπλάσιο'");
    assert_holds(&dir.output(&["check", "-a", "sums"], 0), "warning: “doubel” is translated");
}

/// `grader review`, which is stopped when this is dropped.
pub struct Server {
    process: Child,
    pub address: String,
}

impl Server {
    pub fn start(dir: &TestDir) -> Self {
        Self::start_in(dir, "en")
    }

    pub fn page_of(&self, id: &str) -> String {
        self.address.replace("index.html", &format!("students/{id}/report.html"))
    }

    pub fn start_in(dir: &TestDir, language: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
        let mut process = command
            .args(["review", "--lang", language, "--out"])
            .arg(dir.path("out"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line[line.find("http:").unwrap()..].to_owned() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn a_server_that_is_interrupted_finishes_its_reports() {
    let dir = graded();
    let mut server = Server::start(&dir);
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    agent.get(&server.address).call().unwrap();
    dir.write(
        "out/decisions.toml",
        "format = 1\n[[decision]]\nkind = 'comment'\nstudents = ['3']\ntext = 'Last.'",
    );
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&server.process),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert!(server.process.wait().unwrap().success());
    assert_holds(&dir.report("3"), "Last.");
}

#[test]
fn the_server_admits_only_its_own_token_host_and_origin() {
    let dir = graded();
    let server = Server::start(&dir);
    let [_, _, host, token, _] = server.address.split('/').collect::<Vec<_>>()[..] else {
        panic!("{}", server.address)
    };
    assert!(host.starts_with("127.0.0.1:"));
    let status = |token: &str, headers: String| {
        let body = r#"{"kind": "comment", "students": ["3"], "text": "Posted."}"#;
        let mut stream = TcpStream::connect(host).unwrap();
        let length = body.len();
        let request = format!(
            "POST /{token}/decide HTTP/1.1\r\n{headers}\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    };
    assert_eq!(status("guess", format!("Host: {host}")), "403");
    assert_eq!(status(token, "Host: example.org".to_owned()), "403");
    assert_eq!(status(token, format!("Host: {host}\r\nOrigin: http://example.org")), "403");
    assert!(!dir.report("3").contains("Posted."));
    assert_eq!(status(token, format!("Host: {host}\r\nOrigin: http://{host}")), "200");
    assert_holds(&dir.report("3"), "Posted.");
}
