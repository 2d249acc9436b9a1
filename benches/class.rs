//! Times the grader against gcc alone, a shell script and check50. docs/performance.md has the
//! figures.
//!
//! `cargo bench --bench class` runs the comparisons. After `--`, `scale` adds classes of 300 and
//! 3,000 students, and `real` leaves only the realistic classes.

use std::collections::HashMap;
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

const GCC_ALONE: &str = "gcc -Wall \"$1\" -o \"$1.out\" -lm 2> /dev/null; true";
const SCRIPT: &str = "gcc -Wall \"$1\" -o \"$1.out\" -lm && for input in assignment/stats/*.in; do \
    timeout 1 \"$1.out\" < \"$input\" | diff - \"${input%.in}.out\"; done > \"$1.report.txt\"; true";
const CHECK50: &str = "cd \"${1%/*}\" && check50 --dev ../../checks --output json > report.json && \
    ! grep -q '\"passed\": false' report.json";

struct Class {
    folder: TempDir,
    assignment: &'static str,
}

impl Class {
    fn new(students: usize, extra: impl Fn(usize) -> &'static str) -> Self {
        let class = Self { folder: TempDir::new().unwrap(), assignment: "assignment" };
        class.write("assignment/assignment.toml", MANIFEST);
        class.write("assignment/generate.c", GENERATOR);
        class.write("assignment/solution.c", PROGRAM.replace("ID", "0").replace("EXTRA", ""));
        let mut checks =
            "import check50, check50.c\n@check50.check()\ndef compiles():\n    \"compiles\"\n    \
            check50.c.compile('stats.c', cc='gcc', lm=True)\n"
                .to_owned();
        for case in 0..CASES {
            let values: Vec<usize> =
                (0..=case).map(|index| (index * 37 + case * 11) % 101).collect();
            let input = format!(
                "{} {}",
                values.len(),
                values.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
            );
            let output = format!(
                "{} {} {}",
                values.iter().sum::<usize>(),
                values.iter().min().unwrap(),
                values.iter().max().unwrap()
            );
            class.write(&format!("assignment/stats/{case}.in"), format!("{input}\n"));
            class.write(&format!("assignment/stats/{case}.out"), format!("{output}\n"));
            checks += &format!(
                "@check50.check(compiles)\ndef case{case}():\n    \"{case}\"\n    check50.run('./stats').stdin('{input}', prompt=False).stdout('{output}')\n"
            );
        }
        class.write("checks/__init__.py", &checks);
        class.write("checks/.cs50.yml", "check50: true\n");
        for id in 0..students {
            class.write(
                &format!("class/s{id}/stats.c"),
                PROGRAM.replace("ID", &id.to_string()).replace("EXTRA", extra(id)),
            );
        }
        class
    }

    /// Freely worded programs from the labelled corpus. Three in every seven are wrong.
    fn real(assignment: &'static str, students: usize) -> Self {
        let class = Self { folder: TempDir::new().unwrap(), assignment };
        let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
        let labels = fs::read_to_string(corpus.join("labels.tsv")).unwrap();
        let mut taken = HashMap::new();
        for row in labels
            .lines()
            .map(|line| Vec::from_iter(line.split('\t')))
            .filter(|row| row[0] == assignment)
        {
            let (author, exercise, label) = (row[1], row[2], row[3]);
            let count = taken.entry((exercise, label)).or_insert(0);
            let Some(id) =
                (0..students).filter(|id| (id % 7 < 3) == (label == "wrong")).nth(*count)
            else {
                continue;
            };
            *count += 1;
            let name = |id: &str| match exercise {
                "school" => format!("Lab41_{id}.c"),
                "moneydrop" => format!("Lab42_{id}.c"),
                _ => format!("{exercise}.c"),
            };
            let source =
                fs::read(corpus.join("submissions").join(author).join(name(author))).unwrap();
            let id = (9000 + id).to_string();
            class.write(&format!("class/{id}/{}", name(&id)), source);
        }
        class
    }

    fn grader(&self) -> Command {
        let mut command = Command::new(GRADER);
        command.args(["--assignment", self.assignment, "class", "--out", "out"]);
        command
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn time(&self, command: &mut Command) -> f64 {
        let start = Instant::now();
        let run = command.current_dir(self.folder.path()).stdout(Stdio::null()).output().unwrap();
        assert!(run.status.success(), "{command:?}: {}", String::from_utf8_lossy(&run.stderr));
        start.elapsed().as_secs_f64()
    }

    /// Runs `script` with each source as `$1`.
    fn on_all_cores(&self, script: &str) -> f64 {
        let each = "ls -d class/*/*.c | xargs -P \"$(nproc)\" -n 1 sh -c \"$0\" -";
        let seconds = self.time(Command::new("sh").args(["-c", each, script]));
        // The grader must find only what the students handed in.
        self.time(Command::new("sh").args(["-c", "rm -f class/*/*.out class/*/*report.*"]));
        seconds
    }

    fn regrade(&self) -> f64 {
        self.time(&mut self.grader())
    }

    fn grade(&self) -> f64 {
        drop(fs::remove_dir_all(self.folder.path().join("out")));
        self.regrade()
    }

    /// Seconds, and the grader's own peak memory in MB.
    fn grade_and_watch(&self) -> (f64, u64) {
        let start = Instant::now();
        let mut run =
            self.grader().current_dir(self.folder.path()).stdout(Stdio::null()).spawn().unwrap();
        let mut peak = 0;
        while run.try_wait().unwrap().is_none() {
            peak = peak_kilobytes(Path::new(&format!("/proc/{}/status", run.id()))).unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(20));
        }
        (start.elapsed().as_secs_f64(), peak / 1000)
    }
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
    time_real_classes();
    if !std::env::args().any(|arg| arg == "real") {
        time_simple_classes();
    }
}

fn show(what: &str, seconds: f64, base: f64) {
    println!("{what:<44}{seconds:8.2} s{:8.2}×", seconds / base);
}

fn time_real_classes() {
    for (assignment, students) in [("lab4", 7), ("set1", 7), ("lab4", 28), ("set1", 28)] {
        let class = Class::real(assignment, students);
        let [cold, warm, gcc] =
            medians([&|| class.grade(), &|| class.regrade(), &|| class.on_all_cores(GCC_ALONE)]);
        show(&format!("{assignment}, {students} students: gcc alone"), gcc, gcc);
        show("  grader, against gcc", cold, gcc);
        show("  unchanged regrade, against grader", warm, cold);
    }
}

fn time_simple_classes() {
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
    let report =
        fs::read_to_string(failing.folder.path().join("out/students/s3/report.json")).unwrap();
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
        let [small, large] =
            [300, 3000].map(|students| Class::new(students, |_| "").grade_and_watch());
        show(&format!("grader, 300 students, peak {} MB", small.1), small.0, small.0);
        show(&format!("grader, 3,000 students, peak {} MB", large.1), large.0, small.0);
    }
}
