//! Runs the compiler and its tools in the sandbox, with our runtime at hand.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use regex::Regex;

use super::adaptation::{WINDOWS_CALLS, WINDOWS_NAMES};
use super::gcc::Gcc;
use super::{small_libraries, user_cache};
use crate::model::{Files, Limits, MIB, Termination, Transcript};
use crate::sandbox::{Input, Job, Program, Sandbox};
use crate::terminal::say;
use crate::text::pattern;

pub const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    idle: Duration::from_secs(5),
    memory: 1024 * MIB,
    stack: Limits::USUAL_STACK,
    output: 4 * MIB,
    disk: 64 * MIB,
    processes: 32,
};
/// Page faults are a quarter of a small build, so the tools' heaps grow by huge pages where they
/// may.
const FEWER_PAGE_FAULTS: (&str, &str) =
    ("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304");
/// The headers of our own sources, and that of a file of checks.
const HEADERS: [(&str, &str); 4] = [
    (".grader/checks/grader.h", include_str!("runtime/grader.h")),
    (".grader/source/runtime.h", include_str!("runtime/runtime.h")),
    (".grader/source/windows_calls.h", WINDOWS_CALLS),
    (".grader/source/windows_names.h", WINDOWS_NAMES),
];
/// Linked into every program.
const RUNTIME: [(&str, &str); 4] = [
    ("runtime.c", include_str!("runtime/runtime.c")),
    ("input.c", include_str!("runtime/input.c")),
    ("typist.c", include_str!("runtime/typist.c")),
    ("chance.c", include_str!("runtime/chance.c")),
];
/// Linked into some programs and variants, and compiled when first needed.
pub const LEAKS: (&str, &str) = ("leaks.c", include_str!("runtime/leaks.c"));
pub const FILES: (&str, &str) = ("files.c", include_str!("runtime/files.c"));
pub const TRACE: (&str, &str) = ("trace.c", include_str!("runtime/trace.c"));
pub const WATCH: (&str, &str) = ("watch.c", include_str!("runtime/watch.c"));
pub const CHECKS: (&str, &str) = ("checks.c", include_str!("runtime/checks.c"));
pub const DRIVER: (&str, &str) = ("driver.c", include_str!("runtime/driver.c"));
pub const CONSOLE: (&str, &str) = ("windows_console.c", include_str!("runtime/windows_console.c"));
pub const LIBRARY: (&str, &str) = ("windows_library.c", include_str!("runtime/windows_library.c"));
/// gcc must not turn our loops into calls of library functions, whose names a student may have
/// taken.
const RUNTIME_FLAGS: &str =
    "-c -pipe -Og -fPIE -fno-builtin -fno-inline -U_FORTIFY_SOURCE -std=gnu17 -I.grader/checks";

pub struct Compiler {
    pub(super) gcc: &'static Gcc,
    /// Compiled objects, by their paths in a build.
    pub(super) runtime: Files,
    /// The same for the stand-ins of libc and libm. Empty if they cannot be made here.
    pub(super) small_libraries: Files,
    /// By the name of their source.
    extras: Mutex<BTreeMap<&'static str, Files>>,
    uses_user_cache: bool,
    /// Flags and supplied files with which a trivial program is known to build.
    pub(super) proven: Mutex<Vec<(Vec<String>, Files)>>,
}

impl Compiler {
    pub fn new(gcc: &'static Gcc, sandbox: &Sandbox) -> Result<Self> {
        let (runtime, small_libraries, extras, proven) = Default::default();
        let bare = Self { gcc, runtime, small_libraries, extras, proven, uses_user_cache: false };
        if Gcc::find().is_err() {
            return Ok(bare);
        }
        // The first run starts with this, so it is shared between two cores. More units would be
        // slower to link.
        let compile = |parts: &[(&str, &str)]| {
            let text: String =
                parts.iter().map(|(name, text)| format!("#line 1 \"{name}\"\n{text}")).collect();
            bare.compile(sandbox, parts[0].0, &text)
        };
        let run_gcc = |args, files| bare.run_tool(sandbox, &gcc.path, args, files);
        let (first, (second, small_libraries)) = rayon::join(
            || compile(&RUNTIME[..2]),
            || (compile(&RUNTIME[2..]), small_libraries::make(gcc, run_gcc)),
        );
        let small_libraries =
            small_libraries.inspect_err(|error| tracing::debug!(?error, "linking will be slower"));
        Ok(Self {
            runtime: first?.into_iter().chain(second?).collect(),
            small_libraries: small_libraries.unwrap_or_default(),
            ..bare
        })
    }

    /// Compiling the runtime takes longer than grading a small program, so this does it once for
    /// each user. See [`user_cache::compile_once`] for `copy` and the bytes.
    pub fn cached(
        gcc: &'static Gcc,
        sandbox: &Sandbox,
        copy: Option<&Path>,
    ) -> Result<(Self, Vec<u8>)> {
        let (compiler, bytes) =
            user_cache::compile_once("runtime", gcc, sandbox, copy, |it| Self::new(gcc, it))?;
        Ok((Self { uses_user_cache: true, ..compiler }, bytes))
    }

    /// An optional part of the runtime, compiled.
    pub(super) fn extra(
        &self,
        sandbox: &Sandbox,
        (name, text): (&'static str, &str),
    ) -> Result<Files> {
        let mut extras = self.extras.lock().unwrap_or_else(PoisonError::into_inner);
        if !extras.contains_key(name) {
            let compile = |sandbox: &Sandbox| self.compile(sandbox, name, text);
            let objects = if self.uses_user_cache {
                user_cache::compile_once(name, self.gcc, sandbox, None, compile)?.0
            } else {
                compile(sandbox)?
            };
            extras.insert(name, objects);
        }
        Ok(extras[name].clone())
    }

    /// Compiles a source of our own. The object gets a path at which no build command's `*.o` finds
    /// it.
    pub(super) fn compile(&self, sandbox: &Sandbox, name: &str, text: &str) -> Result<Files> {
        let path = format!(".grader/source/{name}");
        let args = RUNTIME_FLAGS.split(' ').chain([&*path]).map(String::from).collect();
        let run = self.run_tool(sandbox, &self.gcc.path, args, [(path, text.into())].into())?;
        if run.termination != Termination::Exited(0) {
            bail!(say!("gcc-cannot-compile", log = log_of(&run)));
        }
        Ok(run
            .files
            .into_iter()
            .map(|(name, object)| (format!(".grader/objects/{name}"), object))
            .collect())
    }

    pub(super) fn run_tool(
        &self,
        sandbox: &Sandbox,
        tool: &Path,
        args: Vec<String>,
        mut files: Files,
    ) -> Result<Transcript> {
        Gcc::find()?;
        files.extend(HEADERS.map(|(name, text)| (name.to_owned(), text.into())));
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
        sandbox.run(&job).with_context(|| say!("cannot-build-in-sandbox"))
    }
}

pub fn log_of(run: &Transcript) -> String {
    static TEMPORARY_OBJECT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"/\S*/cc[[:word:]]{6}\.o"));
    // gcc's temporary names are random, and would make two runs' reports differ.
    TEMPORARY_OBJECT.replace_all(&String::from_utf8_lossy(&run.stderr), "program.o").into_owned()
}
