//! Builds the instructor's Rust programs. They are trusted, so the user's own toolchain builds them
//! outside the sandbox. What it makes runs inside.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;

use super::user_cache;
use crate::model::{Files, long_id};
use crate::sandbox::Program;
use crate::terminal::say;

/// An overflow has to panic, and not become an expected answer. At a higher level the reference
/// would be so much faster than students' programs that the time limit, which follows it, could
/// fail them.
const FLAGS: [&str; 5] = [
    "-Copt-level=1",
    "-Coverflow-checks=on",
    "-Cstrip=debuginfo",
    "--cap-lints=allow",
    "--crate-name=program",
];
const CARGO_SETTINGS: [&str; 3] =
    ["profile.dev.opt-level=1", "profile.dev.overflow-checks=true", "profile.dev.debug=false"];
/// A lone file cannot name its edition. Each of these accepts programs that the other does not.
const EDITIONS: [&str; 2] = ["2021", "2024"];

pub struct Rustc {
    /// All that `rustc -vV` prints.
    version: String,
}

impl Rustc {
    pub fn find() -> Result<&'static Self> {
        static FOUND: LazyLock<Option<Rustc>> = LazyLock::new(|| {
            let answer = Command::new("rustc")
                .arg("-vV")
                .output()
                .ok()
                .filter(|answer| answer.status.success())?;
            Some(Rustc { version: String::from_utf8_lossy(&answer.stdout).into_owned() })
        });
        FOUND.as_ref().with_context(|| say!("no-rustc"))
    }

    /// Builds a main file, unless it was built before from the same `files`.
    pub fn build_file(&self, main: &Path, files: &Files) -> Result<Vec<u8>> {
        let name = main.file_name().unwrap_or_default();
        let key =
            long_id(postcard::to_stdvec(&(&self.version, FLAGS, name.as_encoded_bytes(), files))?);
        let cached = user_cache::path(&format!("rust/{key}"));
        if let Some(image) = cached.as_ref().and_then(|path| fs::read(path).ok()) {
            return Ok(image);
        }
        let image = compile(main, None)?
            .map_err(|log| anyhow!(say!("does-not-compile", path = name.display(), log)))?;
        if let Some(path) = cached {
            // Without it, the next run only builds again.
            drop(user_cache::keep(&path, &image));
        }
        Ok(image)
    }

    /// Builds `text` in the place of the `main` file. `None` if that does not compile.
    pub fn build_edited(&self, main: &Path, text: &str) -> Result<Option<Vec<u8>>> {
        Ok(compile(main, Some(text))?.ok())
    }

    /// Builds a package's only program, or else the one that is named `wanted`. Cargo knows what
    /// has changed.
    pub fn build_package(&self, manifest: &Path, wanted: &str) -> Result<Vec<u8>> {
        let folder = manifest.with_file_name(".");
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--quiet", "--bins", "--message-format=json-render-diagnostics"]);
        cargo
            .args(["--target-dir", "target/grader"])
            .args(CARGO_SETTINGS.map(|setting| format!("--config={setting}")));
        let run = cargo.current_dir(&folder).output().with_context(|| say!("cannot-run-cargo"))?;
        ensure!(
            run.status.success(),
            say!("package-does-not-build", path = manifest.display(), log = log_of(&run))
        );
        let mut programs = Vec::new();
        for line in run.stdout.split(|&byte| byte == b'\n') {
            let message: Value = serde_json::from_slice(line).unwrap_or_default();
            programs.extend(message["executable"].as_str().map(PathBuf::from));
        }
        let program = match &programs[..] {
            [only] => only,
            [] => bail!(say!("package-has-no-program", path = manifest.display())),
            several => several
                .iter()
                .find(|path| path.ends_with(wanted))
                .with_context(|| say!("package-has-several", path = manifest.display(), wanted))?,
        };
        fs::read(program).with_context(|| say!("cannot-read", path = program.display()))
    }
}

/// `name` is what it sees in its first argument.
pub fn rust_program(name: &str, image: Vec<u8>) -> Program {
    Program::Built { name: name.to_owned(), image, env: Vec::new() }
}

/// The executable, or else the compiler's messages.
fn compile(main: &Path, text: Option<&str>) -> Result<Result<Vec<u8>, String>> {
    let scratch = tempfile::tempdir().with_context(|| say!("no-temporary-folder"))?;
    let (program, edited) = (scratch.path().join("program"), scratch.path().join("edited.rs"));
    let mut logs = Vec::new();
    for edition in EDITIONS {
        let mut rustc = Command::new("rustc");
        // From stdin, it looks for modules in its working directory.
        rustc
            .current_dir(main.with_file_name("."))
            .args(FLAGS)
            .args(["--edition", edition, "-o"])
            .arg(&program);
        if let Some(text) = text {
            fs::write(&edited, text)?;
            rustc.arg("-").stdin(fs::File::open(&edited)?);
        } else {
            rustc.arg("--").arg(main.file_name().unwrap_or_default()).stdin(Stdio::null());
        }
        let run = rustc.output().with_context(|| say!("cannot-run-rustc"))?;
        if run.status.success() {
            return Ok(Ok(fs::read(&program)?));
        }
        logs.push(log_of(&run));
    }
    Ok(Err(logs.swap_remove(0)))
}

fn log_of(run: &Output) -> String {
    String::from_utf8_lossy(&run.stderr).trim_end().to_owned()
}
