//! A scratch folder in which to lay out files, run the grader and read its results.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const SUM_MANIFEST: &str =
    "title = \"Sums\"\n\n[[exercise]]\nname = \"sum\"\nfile = \"sum.c\"\npoints = 10\n";
pub const SUM: &str = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); return 0; }\n";

/// It earns 5 of 10 in [`TestDir::with_two_cases`].
pub const HALF: &str = "#include <stdio.h>\nint main(void) { puts(\"5\"); return 0; }\n";
pub const WRONG: &str = "#include <stdio.h>\nint main(void) { puts(\"0\"); return 0; }\n";

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// In the place of the user's cache. With one for each test, compiling the runtime would take a
/// third of the time.
pub fn shared_cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

/// The correct C solution to a bundled exercise.
pub fn solution(exercise: &str) -> String {
    let file = match exercise {
        "school" => "Lab41_1001",
        "moneydrop" => "Lab42_1001",
        other => other,
    };
    fs::read_to_string(project(&format!("submissions/1001/{file}.c"))).unwrap()
}

/// A program with the usual headers, from the body of its `main`.
pub fn program(body: &str) -> String {
    let headers = ["stdio", "stdlib", "string", "math", "signal", "unistd"]
        .map(|name| format!("#include <{name}.h>\n"));
    format!("{}int main(void)\n{{\n{body}\nreturn 0;\n}}\n", headers.concat())
}

pub struct TestDir(TempDir);

impl TestDir {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With the assignment `sums`, whose one case adds 2 and 3. `settings` are further keys of its
    /// exercise.
    pub fn with_sums(settings: &str) -> Self {
        let dir = Self::new();
        dir.write("sums/assignment.toml", format!("{SUM_MANIFEST}{settings}\n"));
        dir.write("sums/sum/small.in", "2 3\n").write("sums/sum/small.out", "5\n");
        dir
    }

    /// The same, with a second case, which adds 20 and 30.
    pub fn with_two_cases(settings: &str) -> Self {
        let dir = Self::with_sums(settings);
        dir.write("sums/sum/large.in", "20 30\n").write("sums/sum/large.out", "50\n");
        dir
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn grader(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
        command
            .current_dir(self.0.path())
            .env("GRADER_STRICT", "1")
            .env("XDG_CACHE_HOME", shared_cache())
            .args(args);
        command
    }

    /// What a command prints on both streams. It has to exit with `code`.
    #[track_caller]
    pub fn output(&self, args: &[&str], code: i32) -> String {
        let output = self.grader(args).assert().code(code).get_output().clone();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    /// The same, for arguments that are written as in a shell.
    #[track_caller]
    pub fn run(&self, command: &str, code: i32) -> String {
        let words = shlex::split(command).unwrap();
        self.output(&Vec::from_iter(words.iter().map(String::as_str)), code)
    }

    /// Grades with the assignment `sums` into `out/`, which has to succeed. Returns the marks.
    #[track_caller]
    pub fn mark(&self, inputs_and_options: &str) -> String {
        self.run(&format!("-a sums -o out {inputs_and_options}"), 0);
        self.marks()
    }

    /// Grades what `out/` has on record, which has to succeed. Returns the marks.
    #[track_caller]
    pub fn remark(&self, options: &str) -> String {
        self.run(&format!("regrade -o out {options}"), 0);
        self.marks()
    }

    /// Such as `1=10 2=5`.
    pub fn marks(&self) -> String {
        let results = self.results();
        let mark =
            |student: &Value| format!("{}={}", student["id"].as_str().unwrap(), student["score"]);
        Vec::from_iter(results.0["students"].as_array().unwrap().iter().map(mark)).join(" ")
    }

    /// Changes a piece of the manifest of `sums`.
    #[track_caller]
    pub fn edit(&self, old: &str, new: &str) -> &Self {
        let manifest = self.read("sums/assignment.toml");
        assert_holds(&manifest, old);
        self.write("sums/assignment.toml", manifest.replacen(old, new, 1))
    }

    pub fn rename(&self, old: &str, new: &str) -> &Self {
        fs::rename(self.path(old), self.path(new)).unwrap();
        self
    }

    pub fn remove(&self, name: &str) -> &Self {
        let path = self.path(name);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
        self
    }

    /// The bytes of every file at or under `name`, by its path.
    pub fn files(&self, name: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.path(name)).into_iter().flatten();
        let read = |path: &Path| {
            (
                path.strip_prefix(self.path("")).unwrap().display().to_string(),
                fs::read(path).unwrap(),
            )
        };
        entries
            .filter(|entry| entry.file_type().is_file())
            .map(|entry| read(entry.path()))
            .collect()
    }

    /// The paths of the files under `name` that hold `text`.
    pub fn files_holding(&self, name: &str, text: &str) -> Vec<String> {
        let holds = |bytes: &[u8]| memchr::memmem::find(bytes, text.as_bytes()).is_some();
        self.files(name)
            .into_iter()
            .filter(|(_, bytes)| holds(bytes))
            .map(|(path, _)| path)
            .collect()
    }

    /// Makes the assignment `sums` from `sum.c`, with a case for each input. It has to exit with
    /// `code`.
    #[track_caller]
    pub fn init(&self, inputs: &[&str], code: i32) -> String {
        let cases = inputs.iter().flat_map(|input| ["-i", input]);
        self.output(
            &["init", "sum.c", "-o", "sums"].into_iter().chain(cases).collect::<Vec<_>>(),
            code,
        )
    }

    /// Grades `class/` into `out/`, which has to succeed.
    pub fn grade(&self, assignment: &str) -> Results {
        self.grader(&["--assignment", assignment, "class", "--out", "out"]).assert().success();
        self.results()
    }

    /// Grades each of these sources of `sum.c`, as the students s0, s1 and so on. Returns their
    /// statuses.
    pub fn statuses(&self, sources: &[impl AsRef<[u8]>]) -> Vec<String> {
        for (id, source) in sources.iter().enumerate() {
            self.write(&format!("class/s{id}/sum.c"), source);
        }
        let results = self.grade("sums");
        (0..sources.len()).map(|id| results.status(&format!("s{id}"), "sum").to_owned()).collect()
    }

    #[track_caller]
    pub fn assert_all_pass(&self, sources: &[impl AsRef<[u8]>]) {
        for (id, status) in self.statuses(sources).iter().enumerate() {
            assert_eq!(status, "passed", "{}", self.report(&format!("s{id}")));
        }
    }

    pub fn results(&self) -> Results {
        Results(self.json("out/results.json"))
    }

    pub fn report(&self, id: &str) -> String {
        self.read(&format!("out/students/{id}/report.txt"))
    }
}

/// The contents of `results.json`.
pub struct Results(pub Value);

impl Results {
    pub fn student(&self, id: &str) -> &Value {
        find(&self.0["students"], "id", id)
    }

    pub fn exercise(&self, id: &str, exercise: &str) -> &Value {
        find(&self.student(id)["exercises"], "name", exercise)
    }

    pub fn status(&self, id: &str, exercise: &str) -> &str {
        self.exercise(id, exercise)["status"].as_str().unwrap()
    }

    /// Those of the student's first exercise, in the order of its cases.
    pub fn verdicts(&self, id: &str) -> Vec<&str> {
        let tests = self.student(id)["exercises"][0]["tests"].as_array().unwrap();
        tests.iter().map(|test| test["verdict"].as_str().unwrap()).collect()
    }
}

fn find<'v>(list: &'v Value, key: &str, wanted: &str) -> &'v Value {
    list.as_array()
        .unwrap()
        .iter()
        .find(|entry| entry[key] == wanted)
        .unwrap_or_else(|| panic!("no {key} {wanted}"))
}

#[track_caller]
pub fn assert_holds(text: &str, piece: &str) {
    assert!(text.contains(piece), "`{piece}` is not in:\n{text}");
}

/// Whether any process on the machine has this name.
pub fn is_running(name: &str) -> bool {
    let names = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|process| fs::read_to_string(process.path().join("comm")).ok());
    names.into_iter().any(|found| found.trim() == name)
}
