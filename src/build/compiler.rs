//! Runs the compiler and its tools in the sandbox, with our runtime at hand.

use std::path::Path;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use regex::Regex;

use super::gcc::Gcc;
use crate::model::{Files, Limits, MIB, Termination, Transcript};
use crate::sandbox::{Input, Job, Program, Sandbox};

pub const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    idle: Duration::from_secs(5),
    memory: 1024 * MIB,
    output: 4 * MIB,
    disk: 64 * MIB,
    processes: 32,
};
/// Page faults are a quarter of a small build, so the tools' heaps grow by huge pages where they may.
const FEWER_PAGE_FAULTS: (&str, &str) = ("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304");
const CONIO: &str = include_str!("runtime/conio.h");
const WINDOWS: &str = include_str!("runtime/windows.h");
const HEADERS: [(&str, &str); 3] =
    [(".grader/conio.h", CONIO), (".grader/windows.h", WINDOWS), (".grader/Windows.h", WINDOWS)];
const RUNTIME: [(&str, &str); 2] =
    [(".grader/runtime.c", include_str!("runtime/runtime.c")), (".grader/habits.c", include_str!("runtime/habits.c"))];

pub struct Compiler {
    pub(super) gcc: &'static Gcc,
    /// The compiled runtime, and the headers that go with it.
    support: Files,
    /// Flags and supplied files with which a trivial program is known to build.
    pub(super) proven: Mutex<Vec<(Vec<String>, Files)>>,
}

impl Compiler {
    pub fn new(gcc: &'static Gcc, sandbox: &Sandbox) -> Result<Self> {
        let as_file = |(name, text): (&str, &str)| (name.to_owned(), text.as_bytes().to_vec());
        let mut compiler = Self { gcc, support: HEADERS.map(as_file).into(), proven: Mutex::default() };
        let compile = |source: (&str, &str)| {
            let args = ["-c", "-pipe", "-fPIE", "-std=gnu17", source.0].map(String::from);
            compiler.run_tool(sandbox, &compiler.gcc.path, args.into(), [as_file(source)].into())
        };
        for run in RUNTIME.into_par_iter().map(compile).collect::<Result<Vec<_>>>()? {
            if run.termination != Termination::Exited(0) {
                bail!(
                    "gcc cannot compile C here; are the C library's headers (libc6-dev) installed?\n{}",
                    log_of(&run)
                );
            }
            compiler.support.extend(run.files);
        }
        Ok(compiler)
    }

    pub(super) fn run_tool(
        &self,
        sandbox: &Sandbox,
        tool: &Path,
        args: Vec<String>,
        mut files: Files,
    ) -> Result<Transcript> {
        files.extend(self.support.clone());
        let own_folder = self.gcc.path.parent().unwrap_or(&self.gcc.path).display();
        let path = format!("{own_folder}:/usr/bin:/bin");
        let job = Job {
            program: Program::Installed(tool.to_owned()),
            args,
            env: [("PATH", &*path), ("LC_ALL", "C"), FEWER_PAGE_FAULTS]
                .map(|(name, value)| (name.into(), value.into()))
                .into(),
            files,
            input: Input { bytes: Vec::new(), line_by_line: false },
            limits: LIMITS,
        };
        sandbox.run(&job).context("cannot build in the sandbox")
    }
}

pub fn log_of(run: &Transcript) -> String {
    static TEMPORARY_OBJECT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"/\S*/cc\w{6}\.o").expect("a valid pattern"));
    // gcc's temporary names are random, and would make two runs' reports differ.
    TEMPORARY_OBJECT.replace_all(&String::from_utf8_lossy(&run.stderr), "program.o").into_owned()
}
