//! The Gradescope bundle in a folder laid out as that service does, and the documented GitHub
//! workflow.

use std::fs::{self, File};

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::Value;

use crate::support::{SUM, TestDir, assert_holds, program, project, solution};

/// Bundles the assignment and builds the "image" in `autograder/`.
fn install(dir: &TestDir, assignment: &str, args: &[&str]) {
    dir.grader(&["bundle", "gradescope", "--assignment", assignment]).args(args).assert().success();
    let zip = File::open(dir.path(&format!("{assignment}-gradescope.zip"))).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(dir.path("autograder/source")).unwrap();
    // `cp` makes files that no other test thread holds open, which could then not be run.
    let build = "cd autograder && mkdir results submission && cp source/run_autograder . \
                 && cp source/grader copy && mv copy source/grader && bash source/setup.sh";
    in_container(dir, "sh").args(["-c", build]).assert().success();
}

fn in_container(dir: &TestDir, program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(dir.path("")).env("AUTOGRADER_ROOT", dir.path("autograder"));
    command
}

fn upload(dir: &TestDir, files: &[(&str, &str)]) -> Command {
    fs::remove_dir_all(dir.path("autograder/submission")).unwrap();
    fs::create_dir(dir.path("autograder/submission")).unwrap();
    for (name, content) in files {
        dir.write(&format!("autograder/submission/{name}"), content);
    }
    in_container(dir, dir.path("autograder/run_autograder").to_str().unwrap())
}

fn results(dir: &TestDir, files: &[(&str, &str)]) -> Value {
    upload(dir, files).assert().success();
    dir.json("autograder/results/results.json")
}

/// Prints the expected output if it can read it.
fn copier(dir: &TestDir, assignment: &str) -> String {
    let path = dir.path(&format!("autograder/source/assignment/{assignment}/sum/small.out"));
    assert!(path.exists());
    program(&format!("FILE *f = fopen({path:?}, \"r\"); if (f) putchar(fgetc(f));"))
}

#[test]
fn the_bundle_scores_uploads_and_gives_no_score_after_a_fault() {
    let dir = TestDir::with_sums("reference = \"solution.c\"");
    dir.write("sums/solution.c", SUM)
        .write("sums/class/1001/sum.c", SUM)
        .write("sums/roster.csv", "id\n1001\n");
    let name = "it's $HOME";
    fs::rename(dir.path("sums"), dir.path(name)).unwrap();
    install(&dir, name, &[]);
    for private in ["class", "roster.csv"] {
        assert!(!dir.path(&format!("autograder/source/assignment/{name}/{private}")).exists());
    }
    for path in ["sum.c", "project/src/sum.c", "main.c"] {
        let results = results(&dir, &[(path, SUM)]);
        assert_eq!(
            (&results["score"], &results["tests"][0]["status"]),
            (&10.into(), &"passed".into()),
            "{path}"
        );
    }
    assert_eq!(results(&dir, &[])["score"], 0);
    assert_eq!(results(&dir, &[("notes.txt", "sorry")])["score"], 0);
    assert_eq!(results(&dir, &[("sum.c", &copier(&dir, name))])["score"], 0);
    assert_holds(
        results(&dir, &[("sum.c", "int main(")])["tests"][0]["output"].as_str().unwrap(),
        "error",
    );

    upload(&dir, &[("work.zip", "PK\x03\x04 cut short")])
        .assert()
        .code(1)
        .stderr(contains("no score was given"));
    assert!(!dir.path("autograder/results/results.json").exists());

    // A container with neither namespaces nor Landlock.
    dir.write("autograder/submission/sum.c", SUM);
    in_container(&dir, "gcc")
        .arg(project("tests/grader/machine.c"))
        .args(["-o", "machine"])
        .assert()
        .success();
    let mut machine = in_container(&dir, dir.path("machine").to_str().unwrap());
    machine
        .args(["nl", "autograder/run_autograder"])
        .assert()
        .code(1)
        .stderr(contains("there is no sandbox"));
    assert!(!dir.path("autograder/results/results.json").exists());
}

#[test]
fn an_unfit_assignment_gives_no_score_and_names_no_hidden_case() {
    let dir = TestDir::with_sums("reference = \"solution.c\"");
    install(dir.write("sums/solution.c", SUM), "sums", &[]);
    let cases = "autograder/source/assignment/sums/sum";
    dir.write(&format!("{cases}/small.out"), "6\n");
    upload(&dir, &[("sum.c", SUM)])
        .assert()
        .code(2)
        .stderr(contains("what is expected in `small`"));
    dir.write(&format!("{cases}/hidden.in"), "1 1\n").write(&format!("{cases}/hidden.out"), "3\n");
    let refused = upload(&dir, &[("sum.c", SUM)]).assert().code(2).stderr(contains("grader check"));
    assert!(!String::from_utf8_lossy(&refused.get_output().stderr).contains("hidden"));
    assert!(!dir.path("autograder/results/results.json").exists());
}

#[test]
fn a_bundle_is_unconfined_only_on_request() {
    let dir = TestDir::with_sums("");
    install(&dir, "sums", &["--no-sandbox"]);
    assert_holds(&dir.read("autograder/run_autograder"), "--no-sandbox");
    assert_eq!(results(&dir, &[("sum.c", SUM)])["score"], 10);
}

#[test]
fn students_code_never_runs_as_root() {
    let unless_root = program("if (getuid() != 0 && geteuid() != 0) puts(\"5\");");
    for (args, machine) in [(&[][..], "n"), (&["--no-sandbox"], "nl")] {
        let dir = TestDir::with_sums("");
        install(&dir, "sums", args);
        dir.write("autograder/submission/sum.c", &unless_root);
        in_container(&dir, "gcc")
            .arg(project("tests/grader/machine.c"))
            .args(["-o", "machine"])
            .assert()
            .success();
        let run_on = |machine: &str| {
            in_container(&dir, dir.path("machine").to_str().unwrap())
                .args([machine, "autograder/run_autograder"])
                .assert()
        };
        run_on(machine).success();
        assert_eq!(dir.json("autograder/results/results.json")["score"], 10);
        // Only root has to become another user.
        run_on(&format!("{machine}r")).code(i32::from(rustix::process::geteuid().is_root()));
    }
}

#[test]
fn a_built_in_assignment_takes_the_id_from_the_roster_or_the_files() {
    let dir = TestDir::new();
    install(&dir, "lab4", &[]);
    let school = || results(&dir, &[("Lab41_1001.c", &solution("school"))])["tests"][0].clone();
    let by_file = school();
    assert_eq!(by_file["score"], 40);
    dir.write("autograder/submission_metadata.json", r#"{"users": [{"id": 7, "sid": "2002"}]}"#);
    assert!(!by_file.to_string().contains("2002"));
    assert_holds(&school().to_string(), "2002");
}

#[test]
fn an_assignment_that_reaches_outside_its_folder_is_not_bundled() {
    let dir = TestDir::with_sums("reference = \"../solution.c\"");
    dir.write("solution.c", SUM);
    dir.grader(&["bundle", "gradescope", "--assignment", "sums"])
        .assert()
        .code(2)
        .stderr(contains("into its folder"));
    assert!(!dir.path("sums-gradescope.zip").exists());
}

#[test]
fn the_documented_workflow_step_reports_and_fails_with_the_tests() {
    let page = fs::read_to_string(project("docs/reference/hosted.md")).unwrap();
    let step = page.split_once("run: |\n").unwrap().1.split("```").next().unwrap();
    let dir = TestDir::with_sums("rules = [{ forbid_calls = ['abs'], cost = 10 }]");
    fs::create_dir(dir.path("course")).unwrap();
    fs::rename(dir.path("sums"), dir.path("course/assignment")).unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_grader"), dir.path("course/grader")).unwrap();
    for (file, content, code, shown) in [
        ("sum.c", SUM.to_owned(), 0, ": 10 / 10"),
        ("sum.c", SUM.replace("a + b", "a - b"), 1, ": 0 / 10"),
        ("sum.c", SUM.replace("a + b", "abs(a + b)"), 1, "may not be called"),
        ("work.rar", "Rar!\x1a\x07".to_owned(), 1, "RAR archives are not opened"),
    ] {
        dir.write("out/any", "").remove("out").write("class/any", "").remove("class");
        dir.write(&format!("class/student/{file}"), content).write("summary.md", "");
        let mut shell = Command::new("bash");
        shell
            .args(["-ec", step])
            .current_dir(dir.path(""))
            .env("GITHUB_STEP_SUMMARY", "summary.md")
            .assert()
            .code(code);
        assert_holds(&dir.read("summary.md"), shown);
    }
}

#[test]
fn a_bundle_installs_the_tools_of_its_build_and_carries_its_courses_deadline() {
    let dir =
        TestDir::with_sums("build = 'make sum'\nrun = './sum'\n[deadline]\ndue = '2026-03-15'");
    install(dir.write("course.toml", "title = 'C'\n[late]\nzone = 'Europe/Athens'"), "sums", &[]);
    assert_holds(
        &dir.read("autograder/source/setup.sh"),
        "command -v make >/dev/null || add_packages 'make'",
    );
    assert_eq!(results(&dir, &[("sum.c", SUM)])["score"], 10);
}
