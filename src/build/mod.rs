//! Turns a student's files into a program, or into the compiler's complaints.

mod command;
mod gcc;

use std::path::Path;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use regex::Regex;

pub use gcc::Gcc;

use crate::model::{Compilation, Files, Habit, Limit, Limits, MIB, Note, Recipe, Termination, Transcript};
use crate::sandbox::{Input, Job, Program, Sandbox};
use crate::text::decode;

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    idle: Duration::from_secs(5),
    memory: 1024 * MIB,
    output: 4 * MIB,
    disk: 64 * MIB,
    processes: 32,
};
/// Page faults are a quarter of a small build, so the tools' heaps grow by huge pages where they may.
const FEWER_PAGE_FAULTS: (&str, &str) = ("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304");
const PROGRAM: &str = ".program";
const CONIO: &str = include_str!("runtime/conio.h");
const WINDOWS: &str = include_str!("runtime/windows.h");
const HEADERS: [(&str, &str); 3] =
    [(".grader/conio.h", CONIO), (".grader/windows.h", WINDOWS), (".grader/Windows.h", WINDOWS)];
const RUNTIME: [(&str, &str); 2] =
    [(".grader/runtime.c", include_str!("runtime/runtime.c")), (".grader/habits.c", include_str!("runtime/habits.c"))];

pub struct Compiler {
    gcc: &'static Gcc,
    /// The compiled runtime, and the headers that go with it.
    support: Files,
    /// Flags and supplied files with which a trivial program is known to build.
    proven: Mutex<Vec<(Vec<String>, Files)>>,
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

    /// `others` are the student's further files, and `notes` what is known about the source so far.
    /// There is no program if the student's files are at fault.
    pub fn compile(
        &self,
        sandbox: &Sandbox,
        recipe: &Recipe,
        name: &str,
        source: String,
        mut others: Files,
        notes: Vec<Note>,
    ) -> Result<(Compilation, Option<Program>)> {
        let file = plain_name(name);
        let texts = others.iter().map(|(name, bytes)| (plain_name(name), decode(bytes))).collect();
        others.insert(file.clone(), source.clone().into_bytes());
        let mut compilation = Compilation { file, source, others: texts, log: String::new(), exceeded: None, notes };
        if !recipe.is_c() {
            others.extend(recipe.supplied.clone());
            return self.by_commands(sandbox, recipe, compilation, others);
        }
        let Compilation { file, log, exceeded, notes, .. } = &mut compilation;
        let void_main = notes.iter().any(|note| matches!(note, Note::OldHabit { habit: Habit::VoidMain, .. }));
        let mut run = self.link(sandbox, recipe, file, others, void_main)?;
        *log = log_of(&run);
        let image = run.files.remove(PROGRAM).filter(|_| run.termination == Termination::Exited(0));
        if image.is_none() {
            *exceeded = limit_passed(run.termination, log)?.map(|limit| (limit, LIMITS.amount(limit)));
            self.prove(sandbox, recipe, file)?;
        }
        notes.extend(unset_variables(log, file));
        let stem = file.rsplit_once('.').map_or(&**file, |(stem, _)| stem).to_owned();
        Ok((compilation, image.map(|image| Program::Built { name: stem, image })))
    }

    /// gcc follows a variable through branches and loops only when it optimises.
    pub fn find_unset_variables(&self, sandbox: &Sandbox, built: &Compilation) -> Result<Vec<Note>> {
        let args = [
            "-Og",
            "-S",
            "-o",
            "/dev/null",
            "-Wuninitialized",
            "-Wmaybe-uninitialized",
            "-isystem",
            ".grader",
            "-x",
            "c",
            &built.file,
        ];
        let source = [(built.file.clone(), built.source.clone().into_bytes())].into();
        let run = self.run_tool(sandbox, &self.gcc.path, args.map(String::from).into(), source)?;
        Ok(unset_variables(&log_of(&run), &built.file).collect())
    }

    /// A failed build is the student's only if a trivial program builds the same way.
    fn prove(&self, sandbox: &Sandbox, recipe: &Recipe, file: &str) -> Result<()> {
        let mut proven = self.proven.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (recipe.cflags.clone(), recipe.supplied.clone());
        if proven.contains(&key) {
            return Ok(());
        }
        let empty = [("empty.c".to_owned(), b"int main(void)\n{\n    return 0;\n}\n".to_vec())].into();
        let run = self.link(sandbox, &Recipe { supplied: Files::new(), ..recipe.clone() }, "empty.c", empty, false)?;
        if run.termination != Termination::Exited(0) || !run.files.contains_key(PROGRAM) {
            bail!("not even an empty program builds with the assignment's cflags:\n{}", log_of(&run).trim_end());
        }
        // A supplied source that includes a header of the student's cannot be tried alone.
        let sources: Vec<_> = c_sources(&recipe.supplied).collect();
        if !sources.is_empty() && recipe.extra_files.is_empty() && !file.ends_with(".h") {
            let args = self.gcc.arguments(recipe, [vec!["-fsyntax-only".to_owned()], sources].concat());
            let run = self.run_tool(sandbox, &self.gcc.path, args, recipe.supplied.clone())?;
            if run.termination != Termination::Exited(0) {
                bail!("the assignment's supplied files do not compile:\n{}", log_of(&run).trim_end());
            }
        }
        proven.push(key);
        Ok(())
    }

    /// `files` are the student's, `file` among them.
    fn link(
        &self,
        sandbox: &Sandbox,
        recipe: &Recipe,
        file: &str,
        mut files: Files,
        void_main: bool,
    ) -> Result<Transcript> {
        static MAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bint\s+main\s*\(").expect("a valid pattern"));
        let has_driver = recipe.supplied.values().any(|source| MAIN.is_match(&decode(source)));
        for (_, source) in files.iter_mut().filter(|(name, _)| has_driver && name.ends_with(".c")) {
            // Students leave in the `main` with which they tried their functions. The driver's wins.
            source.extend(b"\n\n#pragma weak main\n");
        }
        files.extend(recipe.supplied.clone());
        let others: Vec<_> = c_sources(&files).filter(|name| name != file).collect();
        let mut inputs = vec!["-o", PROGRAM, "-x", "c"];
        inputs.extend((!file.ends_with(".h")).then_some(file));
        inputs.extend(others.iter().map(String::as_str).chain(["-x", "none", "runtime.o"]));
        if recipe.allow_old_habits {
            inputs.extend(["habits.o", "-isystem", ".grader"]);
            inputs.extend((void_main && !has_driver).then_some("-Wl,--wrap=main"));
        }
        let args = self.gcc.arguments(recipe, inputs.into_iter().map(String::from).collect());
        self.run_tool(sandbox, &self.gcc.path, args, files)
    }

    fn run_tool(&self, sandbox: &Sandbox, tool: &Path, args: Vec<String>, mut files: Files) -> Result<Transcript> {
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

/// The limit that stopped a failed build, if one did.
fn limit_passed(ending: Termination, log: &str) -> Result<Option<Limit>> {
    Ok(match ending {
        Termination::Exceeded(limit) => Some(limit),
        // The assembler or linker was stopped, and gcc only reports that.
        _ if log.contains("File size limit exceeded") || log.contains("No space left on device") => Some(Limit::Disk),
        Termination::Exited(_) if !log.contains("Killed signal terminated program") => None,
        _ => bail!("gcc was killed from outside, perhaps for lack of memory"),
    })
}

/// As arguments that gcc cannot take for options.
fn c_sources(files: &Files) -> impl Iterator<Item = String> {
    let names = files.keys().filter(|name| name.ends_with(".c"));
    names.map(|name| if name.starts_with(['-', '@']) { format!("./{name}") } else { name.clone() })
}

/// A name that gcc cannot take for an option, a path or one of our files.
fn plain_name(name: &str) -> String {
    let is_plain = |at: usize, c: char| c.is_alphanumeric() || (at > 0 && "._-".contains(c));
    name.char_indices().map(|(at, c)| if is_plain(at, c) { c } else { '_' }).collect()
}

fn log_of(run: &Transcript) -> String {
    static TEMPORARY_OBJECT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"/\S*/cc\w{6}\.o").expect("a valid pattern"));
    // gcc's temporary names are random, and would make two runs' reports differ.
    TEMPORARY_OBJECT.replace_all(&String::from_utf8_lossy(&run.stderr), "program.o").into_owned()
}

fn unset_variables(log: &str, file: &str) -> impl Iterator<Item = Note> {
    static WARNING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^[^:\n]+:([0-9]+):[0-9]+: \w+: '(.+)' (?:is|may be) used uninitialized")
            .expect("a valid pattern")
    });
    WARNING
        .captures_iter(log)
        .filter(move |found| found[0].split(':').next() == Some(file))
        .filter_map(|found| Some(Note::UnsetVariable { variable: found[2].to_owned(), line: found[1].parse().ok()? }))
}
