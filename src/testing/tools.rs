//! The instructor's own programs: references, checkers and generators.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use regex::Regex;

use super::runner::{Runner, Shared};
use crate::assignment::{read_project, read_source, rust_files};
use crate::build::{Rustc, Variant, may_read_real_clock, rust_program};
use crate::intake::{further_files, sources_for, sources_of};
use crate::language;
use crate::model::{
    CARGO_MANIFEST, Case, Exercise, Expected, Files, Limits, MIB, Recipe, Reference, SourceText,
    Termination, Transcript, is_header,
};
use crate::run::run_case;
use crate::sandbox::{Input, Job, Program, Sandbox};
use crate::terminal::say;
use crate::text::pattern;

/// The hidden subcommand by which this program runs a bundled reference.
pub const REFERENCE_COMMAND: &str = "__reference";

const HELPER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    idle: Duration::from_secs(10),
    memory: 1024 * MIB,
    stack: Limits::USUAL_STACK,
    output: 64 * MIB,
    disk: 64 * MIB,
    processes: 32,
};

struct Tool {
    /// Absent for what we built, which runs confined like a student's program.
    trusting: Option<Arc<Sandbox>>,
    program: Arc<Program>,
    args: Vec<String>,
}

pub fn run_reference(runner: &Runner, exercise: &Exercise, case: &Case) -> Result<Transcript> {
    reference_tool(runner, exercise)?.run(runner, exercise, case, exercise.limits_for(case))
}

pub fn reference_may_read_real_clock(runner: &Runner, exercise: &Exercise) -> Result<bool> {
    let is_bundled = matches!(exercise.reference, Some(Reference::Bundled(_)));
    Ok(!is_bundled && may_read_real_clock(&reference_tool(runner, exercise)?.program))
}

/// Runs the reference so that its transcript tells how it used the clock and `rand`.
pub fn record_reference(runner: &Runner, exercise: &Exercise, case: &Case) -> Result<Transcript> {
    let tool = reference_tool(runner, exercise)?;
    let program = runner.shared.recorders.get(exercise.name.clone(), || {
        let edited = announcing_ranges(runner, exercise)?;
        Ok(edited.as_ref().unwrap_or(&tool.program).with(&[("GRADER_RECORD", "1".to_owned())]))
    })?;
    let case = Case { expected: Expected::default(), ..case.clone() };
    let mut limits = exercise.limits_for(&case);
    if exercise.is_output_scaled {
        // The limit follows the expected output, which is not known yet.
        limits.output = limits.output.max(HELPER_LIMITS.output);
    }
    let transcript = Tool { program, ..tool }.run(runner, exercise, &case, limits)?;
    if let Some(message) = crash_message(&transcript) {
        bail!(say!("reference-crashed", message));
    }
    Ok(transcript)
}

/// A panic in Rust and an exception in Python end with an exit code, as a program that refuses its
/// input does.
fn crash_message(transcript: &Transcript) -> Option<String> {
    static CRASH: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"thread '.*'(?: \(\d+\))? panicked at .*(?:\n.*)?|(?s)Traceback \(most recent call last\):\n  File .*",
        )
    });
    // In a dialogue, stderr is part of the screen.
    let errors =
        if transcript.dialogue.is_some() { &transcript.stdout } else { &transcript.stderr };
    CRASH.find(&String::from_utf8_lossy(errors)).map(|found| found.as_str().trim_end().to_owned())
}

/// The reference, edited to announce the range of each number that it draws. `None` if it cannot
/// be, and then `grader check` warns that the ranges are not known.
fn announcing_ranges(runner: &Runner, exercise: &Exercise) -> Result<Option<Program>> {
    let (sources, language) =
        (reference_sources(exercise)?.unwrap_or_default(), language::of_exercise(exercise));
    let edits: Vec<_> = language
        .code_in(&sources)
        .into_iter()
        .flat_map(|code| language.announce_ranges(code))
        .collect();
    if edits.is_empty() {
        return Ok(None);
    }
    let edited: Vec<_> = sources.iter().map(|source| source.edited(&edits)).collect();
    Ok(runner.build(exercise, &edited, Variant::default())?.program)
}

fn reference_tool(runner: &Runner, exercise: &Exercise) -> Result<Tool> {
    let reference = exercise.reference.as_ref().with_context(|| say!("no-reference"))?;
    tool(runner, reference, Some(exercise)).with_context(|| say!("the-reference"))
}

impl Tool {
    fn run(
        &self,
        runner: &Runner,
        exercise: &Exercise,
        case: &Case,
        limits: Limits,
    ) -> Result<Transcript> {
        let sandbox = self.trusting.as_deref().unwrap_or(&runner.sandbox);
        run_case(sandbox, &self.program, &self.args, exercise, case, limits)
    }
}

/// The reference's files, if it is built as a student's program is.
pub fn reference_sources(exercise: &Exercise) -> Result<Option<Vec<SourceText>>> {
    let Some(Reference::Source { path, .. }) = &exercise.reference else { return Ok(None) };
    exercise
        .is_in_language(path)
        .then(|| Ok(sources_of(exercise, &read_project(path, &exercise.recipe)?)))
        .transpose()
}

/// The headers beside a source, and the other files of its project.
pub fn built_with(source: &Path, recipe: &Recipe) -> Result<Vec<PathBuf>> {
    let file = read_project(source, recipe)?;
    let top = source.ancestors().nth(1 + file.folder.matches('/').count()).unwrap_or(source);
    let built = further_files(recipe, &file);
    let mut paths = Vec::new();
    for (name, bytes) in file.beside.iter() {
        let is_beside = name.strip_prefix(&file.folder).is_some_and(|rest| !rest.contains('/'));
        if (is_beside && is_header(name)) || built.values().any(|used| Arc::ptr_eq(used, bytes)) {
            paths.push(top.join(name));
        }
    }
    Ok(paths)
}

/// Runs a checker or a generator. `operands` follow the command's program and script, and precede
/// its flags.
pub fn run_helper(
    runner: &Runner,
    helper: &Reference,
    operands: &[&str],
    files: Files,
    stdin: Vec<u8>,
) -> Result<Transcript> {
    let Tool { trusting, program, mut args } = tool(runner, helper, None)?;
    let after_script =
        args.iter().position(|arg| Path::new(arg).is_absolute()).map_or(0, |at| at + 1);
    args.splice(after_script..after_script, operands.iter().map(|&operand| operand.to_owned()));
    let input = Input { bytes: stdin, line_by_line: false };
    let job = Job {
        program: Program::clone(&program),
        args,
        env: Vec::new(),
        files,
        input,
        limits: HELPER_LIMITS,
    };
    trusting.as_deref().unwrap_or(&runner.sandbox).run(&job)
}

/// A source that `solves` an exercise in the students' language is built as theirs are.
fn tool(runner: &Runner, reference: &Reference, solves: Option<&Exercise>) -> Result<Tool> {
    let (program, args) = match reference {
        Reference::Source { path, args } => {
            let as_student = solves.filter(|exercise| exercise.is_in_language(path));
            let key = (path.clone(), solves.map(|exercise| exercise.name.clone()));
            let program = runner.shared.tools.get(key, || match reference.rust_path() {
                Some(_) if as_student.is_none() => build_rust(path, solves),
                _ => build_tool(runner, path, as_student),
            })?;
            return Ok(Tool { trusting: None, program, args: args.clone() });
        }
        Reference::Bundled(name) => {
            (std::env::current_exe()?, vec![REFERENCE_COMMAND.to_owned(), name.clone()])
        }
        Reference::Command(words) => (words[0].clone().into(), words[1..].to_vec()),
    };
    let trusting = Some(runner.shared.trusting_sandbox.get((), Sandbox::trusting)?);
    Ok(Tool { trusting, program: Arc::new(Program::Installed(program)), args })
}

/// Builds the instructor's Rust programs ahead, for a process that will not be able to.
pub fn build_rust_tools(exercises: &[Exercise]) -> Shared {
    let shared = Shared::default();
    for exercise in exercises {
        let helpers =
            [exercise.generator.as_ref(), exercise.checker()].map(|helper| (helper, None));
        for (tool, solves) in
            helpers.into_iter().chain([(exercise.reference.as_ref(), Some(exercise))])
        {
            let Some(path) = tool.and_then(Reference::rust_path) else { continue };
            if solves.is_none_or(|exercise| !exercise.is_in_language(path)) {
                let key = (path.to_owned(), solves.map(|exercise| exercise.name.clone()));
                // A failure is reported by the step that needs the program.
                drop(shared.tools.get(key, || build_rust(path, solves)));
            }
        }
    }
    shared
}

fn build_rust(path: &Path, solves: Option<&Exercise>) -> Result<Program> {
    let rustc = Rustc::find()?;
    let image = if path.ends_with(CARGO_MANIFEST) {
        rustc.build_package(path, solves.map_or("main", |exercise| &exercise.name))?
    } else {
        rustc.build_file(path, &rust_files(path)?)?
    };
    Ok(rust_program(&solves.map_or("tool".to_owned(), program_name), image))
}

/// The name of students' programs. A usage message may hold it.
pub fn program_name(exercise: &Exercise) -> String {
    exercise.file.rsplit_once('.').map_or(&*exercise.file, |(stem, _)| stem).to_owned()
}

fn build_tool(runner: &Runner, path: &Path, solves: Option<&Exercise>) -> Result<Program> {
    let file = solves
        .map_or_else(|| read_source(path), |exercise| read_project(path, &exercise.recipe))?;
    let build = if let Some(exercise) = solves {
        runner.build(exercise, &sources_of(exercise, &file), Variant::default())?
    } else {
        let mut recipe = helper_recipe();
        let language = language::of_file(&file.name).with_context(|| say!("unknown-language"))?;
        if !file.name.ends_with(".c") && !language.is_built_in() {
            (recipe.build, recipe.run) =
                (Some("g++ -O1 -o tool {file}".into()), vec!["./tool".into()]);
        }
        language.build(&runner.request(&recipe, &sources_for(&recipe, &file, &file.name)))?
    };
    if let Some(name) = build.missing.first() {
        bail!(say!("reference-lacks-function", file = file.name, name));
    }
    build
        .program
        .with_context(|| say!("does-not-compile", path = file.name, log = build.log.trim_end()))
}

/// For a checker or a generator, which is built with the headers beside it.
fn helper_recipe() -> Recipe {
    Recipe { extra_files: vec!["*.h".into(), "*.hpp".into()], ..Recipe::default() }
}

/// The contents of the files that one of the instructor's programs is made from.
pub fn source_bytes(tool: &Reference) -> Vec<Vec<u8>> {
    if let Some(path) = tool.rust_path() {
        return rust_files(path).unwrap_or_default().into_values().collect();
    }
    match tool {
        Reference::Source { path, .. } => {
            let Ok(file) = read_source(path) else { return Vec::new() };
            let recipe = helper_recipe();
            let headers = further_files(&recipe, &file).into_values().map(|bytes| bytes.to_vec());
            [file.bytes.to_vec()].into_iter().chain(headers).collect()
        }
        Reference::Command(words) => words
            .iter()
            .skip(usize::from(words.len() > 1))
            .filter_map(|path| std::fs::read(path).ok())
            .collect(),
        Reference::Bundled(_) => Vec::new(),
    }
}

/// How one of the instructor's programs ended, for an error message.
pub fn how(ending: Termination) -> String {
    match ending {
        Termination::Exited(code) => say!("ending-exited", code),
        Termination::Signalled(signal) => say!("ending-crashed", signal),
        Termination::Exceeded(limit) => {
            say!("ending-exceeded", limit = format!("{limit:?}").to_lowercase())
        }
        Termination::InputExhausted => say!("ending-input-exhausted"),
    }
}
