//! Times the grader against gcc alone, a shell script and check50. docs/performance.md has the figures.
//!
//! `cargo bench` runs the comparisons; `cargo bench -- scale` also grades 300 and 3,000 students.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
const STUDENTS: usize = 60;
const CASES: usize = 20;
const ROUNDS: usize = 9;

const MANIFEST: &str = "title = \"Statistics\"\n[[exercise]]\nname = \"stats\"\nfile = \"stats.c\"\npoints = 10\n\
    reference = \"solution.c\"\ngenerator = \"generate.c\"\n";
const GENERATOR: &str = r#"#include <stdio.h>
static unsigned next(void) { unsigned n = 0; scanf("%u", &n); return n; }
int main(void)
{
    unsigned count = next() % 40 + 1;
    printf("%u", count);
    while (count--)
        printf(" %u", next() % 101);
    puts("");
}
"#;
const PROGRAM: &str = r#"#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int student = ID;

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void)
{
    int count, values[100];
    long sum = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &values[i]);
        sum += values[i];
    }
    EXTRA
    qsort(values, count, sizeof *values, by_value);
    printf("%ld %d %d\n", sum, values[0], values[count - 1]);
    return 0;
}
"#;
const SPINS: &str = r#"while (scanf("%d", &count) != 1);"#;
const FAILS: [&str; 2] = ["sum += count > 10;", "values[0] = values[count * 100000];"];

const GCC_ALONE: &str = "gcc -Wall \"$1/stats.c\" -o \"$1/a.out\" -lm";
const SCRIPT: &str = "gcc -Wall \"$1/stats.c\" -o \"$1/a.out\" -lm && for input in assignment/stats/*.in; do \
    timeout 1 \"$1/a.out\" < \"$input\" | diff - \"${input%.in}.out\"; done > \"$1/report.txt\"; true";
const CHECK50: &str =
    "cd \"$1\" && check50 --dev ../../checks --output json > report.json && ! grep -q '\"passed\": false' report.json";

struct Class(TempDir);

impl Class {
    fn new(students: usize, extra: impl Fn(usize) -> &'static str) -> Self {
        let class = Self(TempDir::new().unwrap());
        class.write("assignment/assignment.toml", MANIFEST);
        class.write("assignment/generate.c", GENERATOR);
        class.write("assignment/solution.c", &PROGRAM.replace("ID", "0").replace("EXTRA", ""));
        let mut checks = "import check50, check50.c\n@check50.check()\ndef compiles():\n    \"compiles\"\n    \
            check50.c.compile('stats.c', cc='gcc', lm=True)\n"
            .to_owned();
        for case in 0..CASES {
            let values: Vec<usize> = (0..=case).map(|index| (index * 37 + case * 11) % 101).collect();
            let input =
                format!("{} {}", values.len(), values.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
            let output = format!(
                "{} {} {}",
                values.iter().sum::<usize>(),
                values.iter().min().unwrap(),
                values.iter().max().unwrap()
            );
            class.write(&format!("assignment/stats/{case}.in"), &format!("{input}\n"));
            class.write(&format!("assignment/stats/{case}.out"), &format!("{output}\n"));
            checks += &format!(
                "@check50.check(compiles)\ndef case{case}():\n    \"{case}\"\n    check50.run('./stats').stdin('{input}', prompt=False).stdout('{output}')\n"
            );
        }
        class.write("checks/__init__.py", &checks);
        class.write("checks/.cs50.yml", "check50: true\n");
        for id in 0..students {
            class.write(
                &format!("class/s{id}/stats.c"),
                &PROGRAM.replace("ID", &id.to_string()).replace("EXTRA", extra(id)),
            );
        }
        class
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn time(&self, command: &mut Command) -> f64 {
        let start = Instant::now();
        assert!(command.current_dir(self.0.path()).stdout(Stdio::null()).status().unwrap().success(), "{command:?}");
        start.elapsed().as_secs_f64()
    }

    fn on_all_cores(&self, script: &str) -> f64 {
        let seconds = self.time(Command::new("sh").args([
            "-c",
            "ls -d class/* | xargs -P \"$(nproc)\" -n 1 sh -c \"$0\" -",
            script,
        ]));
        // The grader must find only what the students handed in.
        self.time(Command::new("sh").args(["-c", "rm -f class/*/a.out class/*/report.*"]));
        seconds
    }

    fn regrade(&self) -> f64 {
        self.time(&mut grader())
    }

    fn grade(&self) -> f64 {
        drop(fs::remove_dir_all(self.0.path().join("out")));
        self.regrade()
    }

    /// Seconds, and the grader's own peak memory in MB.
    fn grade_and_watch(&self) -> (f64, u64) {
        let start = Instant::now();
        let mut run = grader().current_dir(self.0.path()).stdout(Stdio::null()).spawn().unwrap();
        let mut peak = 0;
        while run.try_wait().unwrap().is_none() {
            peak = peak_kilobytes(Path::new(&format!("/proc/{}/status", run.id()))).unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(20));
        }
        (start.elapsed().as_secs_f64(), peak / 1000)
    }
}

fn grader() -> Command {
    let mut command = Command::new(GRADER);
    command.args(["--assignment", "assignment", "class", "--out", "out"]);
    command
}

fn peak_kilobytes(status: &Path) -> Option<u64> {
    fs::read_to_string(status).ok()?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// The measures take turns, so that a machine whose speed drifts favours none.
fn medians<const N: usize>(measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| measures.map(|measure| measure())).collect();
    std::array::from_fn(|index| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[index]).collect();
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let show = |what: &str, seconds: f64, base: f64| println!("{what:<44}{seconds:8.2} s{:8.2}×", seconds / base);
    let correct = Class::new(STUDENTS, |_| "");
    let failing = Class::new(STUDENTS, |id| if id % 3 == 0 { FAILS[id % 2] } else { "" });
    let spinning = Class::new(STUDENTS, |id| if id % 20 == 7 { SPINS } else { "" });
    let [cold, warm, gcc, script, with_failures, with_spins] = medians([
        &|| correct.grade(),
        &|| correct.regrade(),
        &|| correct.on_all_cores(GCC_ALONE),
        &|| correct.on_all_cores(SCRIPT),
        &|| failing.grade(),
        &|| spinning.grade(),
    ]);
    let report = fs::read_to_string(failing.0.path().join("out/students/s3/report.json")).unwrap();
    assert!(!report.contains("\"smallest_failure\": null"), "the failures were not shrunk");
    show("grader", cold, cold);
    show("grader, unchanged regrade", warm, cold);
    show("grader, a third fail", with_failures, cold);
    show("gcc alone", gcc, cold);
    show("shell script", script, cold);
    match which::which("check50") {
        Ok(_) => show("check50", correct.on_all_cores(CHECK50), cold),
        Err(_) => println!("check50 is not on the PATH; `pip install check50` adds it"),
    }

    show("grader, 3 spin at the end of input", with_spins, with_spins);
    // The script's time is nearly all waiting, so it depends on the limit that it is given.
    for limit in ["timeout 1", "timeout 2"] {
        let seconds = spinning.on_all_cores(&SCRIPT.replace("timeout 1", limit));
        show(&format!("shell script, 3 spin, {limit}"), seconds, with_spins);
    }

    if std::env::args().any(|arg| arg == "scale") {
        let [small, large] = [300, 3000].map(|students| Class::new(students, |_| "").grade_and_watch());
        show(&format!("grader, 300 students, peak {} MB", small.1), small.0, small.0);
        show(&format!("grader, 3,000 students, peak {} MB", large.1), large.0, small.0);
    }
}
