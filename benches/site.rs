//! Times `grader serve` on loopback: single reports, and a deadline rush. docs/performance.md has
//! the figures.
//!
//! The students hand in the synthetic programs for `lab4` of `tests/corpus/`, of which about two in
//! five are wrong. After `--`, a number replaces the 500 students.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
const STUDENTS: usize = 500;
const RUSH: Duration = Duration::from_secs(60);
const SINGLE_REPORTS: usize = 40;
/// The run stops by itself after this.
const PATIENCE: Duration = Duration::from_secs(1500);
const COURSE: &str = "title = 'Benchmark'\nroster = 'roster.csv'\n[[staff]]\nid = 'ta'\n";

struct Site {
    course: TempDir,
    server: Child,
    url: String,
    /// The students', and then the TA's.
    tokens: Vec<String>,
    /// Those of the corpus who have both programs.
    authors: Vec<String>,
    agent: ureq::Agent,
    /// The kind of each request, and its seconds.
    times: Mutex<Vec<(&'static str, f64)>>,
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn program(author: &str, exercise: u32) -> PathBuf {
    project(&format!("tests/corpus/submissions/{author}/Lab4{exercise}_{author}.c"))
}

fn id(student: usize) -> usize {
    10_000 + student
}

impl Site {
    fn start(students: usize) -> Self {
        // The disk under `target/` is a real one, as a temporary folder's may not be.
        let course = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let roster: String = (0..students).map(|student| format!("{}\n", id(student))).collect();
        fs::write(course.path().join("roster.csv"), format!("id\n{roster}")).unwrap();
        fs::write(course.path().join("course.toml"), COURSE).unwrap();
        assert!(
            Command::new("cp")
                .arg("-r")
                .arg(project("testcases/lab4"))
                .arg(course.path())
                .status()
                .unwrap()
                .success()
        );
        let links = String::from_utf8(
            Command::new(GRADER).arg("links").arg(course.path()).output().unwrap().stdout,
        )
        .unwrap();
        let tokens =
            links.lines().skip(1).map(|row| row.rsplit('/').next().unwrap().to_owned()).collect();
        let mut command = Command::new(GRADER);
        let mut server = command
            .arg("serve")
            .arg(course.path())
            .args(["--port", "0"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let url = line.split_once(" at ").unwrap().1.to_owned();
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .timeout_global(Some(RUSH))
            .build()
            .into();
        let folders = fs::read_dir(project("tests/corpus/submissions")).unwrap();
        let mut authors: Vec<_> =
            folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect();
        authors.retain(|author| [1, 2].iter().all(|&exercise| program(author, exercise).exists()));
        authors.sort();
        Self { course, server, url, tokens, authors, agent, times: Mutex::default() }
    }

    fn timed<T>(&self, kind: &'static str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let done = work();
        self.times.lock().unwrap().push((kind, start.elapsed().as_secs_f64()));
        done
    }

    /// Any refusal ends the benchmark.
    fn get(&self, kind: &'static str, person: usize, path: &str) -> String {
        let request = self.agent.get(format!("{}{path}", self.url));
        let request = request.header("Authorization", format!("Bearer {}", self.tokens[person]));
        self.timed(kind, || request.call().unwrap().body_mut().read_to_string().unwrap())
    }

    /// Sends an author's programs for these exercises, and returns the attempt's id.
    fn hand_in(&self, student: usize, exercises: &[u32]) -> String {
        let (author, mut body) = (&self.authors[student % self.authors.len()], Vec::new());
        for exercise in exercises {
            let name = format!("Lab4{exercise}_{}.c", id(student));
            body.extend(
                format!("--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n").bytes(),
            );
            body.extend(fs::read(program(author, *exercise)).unwrap());
            body.extend(b"\r\n");
        }
        body.extend(b"--b--\r\n");
        let request = self.agent.post(format!("{}/api/assignments/lab4/attempts", self.url));
        let request = request.header("Authorization", format!("Bearer {}", self.tokens[student]));
        let send = || request.content_type("multipart/form-data; boundary=b").send(body).unwrap();
        self.timed("an upload is acknowledged", send).body_mut().read_json::<Value>().unwrap()["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Returns the report. The `pause` before each question grows as that of a page does.
    fn wait(&self, student: usize, attempt: &str, mut pause: Duration, growth: f64) -> Value {
        let start = Instant::now();
        loop {
            std::thread::sleep(pause);
            let answer = self.get(
                "a question after the state",
                student,
                &format!("/api/attempts/{attempt}"),
            );
            let mut answer: Value = serde_json::from_str(&answer).unwrap();
            if answer["state"] == "done" {
                return answer["report"].take();
            }
            assert!(start.elapsed() < PATIENCE, "no report came");
            pause = pause.mul_f64(growth).min(Duration::from_secs(3));
        }
    }

    /// All that a student's browser does.
    fn visit(&self, student: usize) {
        for page in [&format!("/in/{}", self.tokens[student]), "/", "/assignments/lab4"] {
            self.get("a student's page", student, page);
        }
        let attempt = self.timed("from an upload to its report", || {
            let attempt = self.hand_in(student, &[1, 2]);
            self.get("a student's page", student, &format!("/attempts/{attempt}"));
            self.wait(student, &attempt, Duration::from_millis(150), 1.3);
            attempt
        });
        self.get("a student's page", student, &format!("/attempts/{attempt}"));
    }

    fn print_times(&self) {
        let mut times = std::mem::take(&mut *self.times.lock().unwrap());
        times.sort_by(|a, b| a.partial_cmp(b).unwrap());
        println!("{:<44}{:>8}{:>10}{:>10}{:>10}", "", "count", "median s", "95% s", "most s");
        for kind in times.chunk_by(|a, b| a.0 == b.0) {
            let [median, high, most] =
                [50, 95, 100].map(|percent| kind[(kind.len() * percent).div_ceil(100) - 1].1);
            println!("{:<44}{:>8}{median:>10.3}{high:>10.3}{most:>10.3}", kind[0].0, kind.len());
        }
        let status = fs::read_to_string(format!("/proc/{}/status", self.server.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        println!(
            "the server's peak memory: {} MB\n",
            peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024 / 1_000_000
        );
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.kill().and_then(|()| self.server.wait()).unwrap();
    }
}

fn when_idle(students: usize) {
    let site = Site::start(students);
    for student in 0..SINGLE_REPORTS.min(students) {
        std::thread::sleep(Duration::from_secs(2));
        let exercise = 1 + (student % 2) as u32;
        let start = Instant::now();
        let report =
            site.wait(student, &site.hand_in(student, &[exercise]), Duration::from_millis(40), 1.0);
        let has_failed =
            report["exercises"].as_array().unwrap().iter().any(|it| it["status"] == "failed");
        let kind = match (student, has_failed) {
            (0, _) => "the assignment's first report",
            (_, true) => "the report on a wrong program",
            (_, false) => "the report on a right program",
        };
        site.times.lock().unwrap().push((kind, start.elapsed().as_secs_f64()));
    }
    println!("One program at a time, in a class of {students}");
    site.print_times();
}

fn in_a_rush(students: usize) {
    let (site, start, is_over) = (Site::start(students), Instant::now(), AtomicBool::new(false));
    std::thread::scope(|threads| {
        threads.spawn(|| {
            while !is_over.load(Ordering::Relaxed) && start.elapsed() < PATIENCE {
                std::thread::sleep(Duration::from_secs(5));
                for page in ["/", "/assignments/lab4", "/staff/lab4/index.html"] {
                    site.get("a page of staff's", students, page);
                }
            }
        });
        let mut visits = Vec::new();
        for student in 0..students {
            std::thread::sleep(
                (RUSH * student as u32 / students as u32).saturating_sub(start.elapsed()),
            );
            let site = &site;
            visits.push(threads.spawn(move || site.visit(student)));
        }
        let outcomes: Vec<_> = visits.into_iter().map(|visit| visit.join()).collect();
        is_over.store(true, Ordering::Relaxed);
        assert!(outcomes.iter().all(Result::is_ok), "someone was refused");
    });
    println!(
        "{students} students hand in two programs each, within a minute. All is graded after {:.0?}",
        start.elapsed()
    );
    site.print_times();

    // Nothing is lost, and the command line gives the same marks.
    let results = site.course.path().join("reports/lab4");
    let regrade = Command::new(GRADER).args(["regrade", "--out"]).arg(&results).output().unwrap();
    print!("`grader regrade`: {}", String::from_utf8_lossy(&regrade.stdout));
    assert!(
        regrade.status.success()
            && !fs::read_to_string(results.join("grades.csv")).unwrap().contains("missing")
    );
    println!(
        "the record: {} MB",
        fs::metadata(results.join("record/record.sqlite")).unwrap().len() / 1_000_000
    );
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let students = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(STUDENTS);
    when_idle(students);
    in_a_rush(students);
}
