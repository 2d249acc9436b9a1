//! Builds C with one call to gcc, as is done unless the assignment has commands of its own.

use std::sync::{LazyLock, PoisonError};

use anyhow::{Result, bail};
use regex::Regex;

use super::compiler::log_of;
use super::request::{Build, Request, Variant};
use crate::model::{Files, Recipe, SourceText, Termination, Transcript};
use crate::sandbox::Program;
use crate::text::decode;

const PROGRAM: &str = ".program";

/// `has_void_main` makes the program exit with 0 when `main` returns.
pub fn with_gcc(request: &Request, has_void_main: bool) -> Result<Build> {
    let mut run = link(request, has_void_main)?;
    let Some(image) = run.files.remove(PROGRAM).filter(|_| run.termination == Termination::Exited(0)) else {
        let build = Build::failed(&run)?;
        ensure_assignment_builds(request)?;
        return Ok(build);
    };
    let file = request.main_file();
    let name = file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_owned();
    Ok(Build { log: log_of(&run), exceeded: None, program: Some(Program::Built { name, image }) })
}

/// What gcc says about unset variables when it optimises. Only then does it follow branches and loops.
pub fn flow_warnings(request: &Request) -> Result<String> {
    let flags = ["-Og", "-S", "-Wuninitialized", "-Wmaybe-uninitialized", "-isystem", ".grader"].map(String::from);
    let mut files = request.files();
    let args = [flags.into(), inputs(request, &files)].concat();
    files.extend(request.recipe.supplied.clone());
    Ok(log_of(&request.run_tool(&request.compiler.gcc.path, args, files)?))
}

fn link(request: &Request, has_void_main: bool) -> Result<Transcript> {
    static MAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bint\s+main\s*\(").expect("a valid pattern"));
    let (recipe, gcc, mut files) = (request.recipe, request.compiler.gcc, request.files());
    let has_driver = recipe.supplied.values().any(|source| MAIN.is_match(&decode(source)));
    for (_, source) in files.iter_mut().filter(|(name, _)| has_driver && name.ends_with(".c")) {
        // Students leave in the `main` with which they tried their functions. The driver's wins.
        source.extend(b"\n\n#pragma weak main\n");
    }
    files.extend(recipe.supplied.clone());
    let mut ours = vec!["-x", "none", "runtime.o", "-o", PROGRAM];
    if recipe.allow_old_habits {
        ours.extend(["habits.o", "-isystem", ".grader"]);
        ours.extend((has_void_main && !has_driver).then_some("-Wl,--wrap=main"));
    }
    ours.extend(request.variant.flags());
    let args = inputs(request, &files).into_iter().chain(ours.into_iter().map(String::from)).collect();
    request.run_tool(&gcc.path, gcc.arguments(recipe, args), files)
}

/// The arguments that name what to compile: the main file, whatever its ending, then every other `.c` file.
fn inputs(request: &Request, files: &Files) -> Vec<String> {
    let main = request.main_file();
    let mut inputs = vec!["-x".to_owned(), "c".to_owned()];
    inputs.extend((!main.ends_with(".h")).then(|| main.to_owned()));
    inputs.extend(c_sources(files).filter(|name| name != main));
    inputs
}

/// As arguments that gcc cannot take for options.
fn c_sources(files: &Files) -> impl Iterator<Item = String> {
    let names = files.keys().filter(|name| name.ends_with(".c"));
    names.map(|name| if name.starts_with(['-', '@']) { format!("./{name}") } else { name.clone() })
}

/// A failed build is the student's fault only if a trivial program builds the same way.
fn ensure_assignment_builds(request: &Request) -> Result<()> {
    let (recipe, gcc) = (request.recipe, request.compiler.gcc);
    let mut proven = request.compiler.proven.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (recipe.cflags.clone(), recipe.supplied.clone());
    if request.variant != Variant::Plain || proven.contains(&key) {
        return Ok(());
    }
    let sources = &[SourceText::new("empty.c", "int main(void)\n{\n    return 0;\n}\n")];
    let run =
        link(&Request { recipe: &Recipe { supplied: Files::new(), ..recipe.clone() }, sources, ..*request }, false)?;
    if run.termination != Termination::Exited(0) || !run.files.contains_key(PROGRAM) {
        bail!("not even an empty program builds with the assignment's cflags:\n{}", log_of(&run).trim_end());
    }
    // A supplied source that includes a header of the student's cannot be tried alone.
    let supplied: Vec<_> = c_sources(&recipe.supplied).collect();
    if !supplied.is_empty() && recipe.extra_files.is_empty() && !request.main_file().ends_with(".h") {
        let args = gcc.arguments(recipe, [vec!["-fsyntax-only".to_owned()], supplied].concat());
        let run = request.run_tool(&gcc.path, args, recipe.supplied.clone())?;
        if run.termination != Termination::Exited(0) {
            bail!("the assignment's supplied files do not compile:\n{}", log_of(&run).trim_end());
        }
    }
    proven.push(key);
    Ok(())
}
