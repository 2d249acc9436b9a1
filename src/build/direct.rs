//! Builds C with one call to gcc, as is done unless the assignment has commands of its own.

use std::collections::BTreeSet;
use std::sync::PoisonError;

use anyhow::{Result, bail};

use super::additions::Additions;
use super::compiler::log_of;
use super::driver;
use super::fill::{self, LocalArray};
use super::request::{Build, Request};
use crate::model::{Files, Recipe, SourceText, Termination, Transcript, file_name, is_header_folder};

const PROGRAM: &str = ".program";

/// What the build has to know about the sources.
#[derive(Default)]
pub struct SourceTraits {
    /// The program is then made to exit with 0 when `main` returns.
    pub has_void_main: bool,
    pub local_arrays: Vec<LocalArray>,
}

pub fn with_gcc(request: &Request, traits: &SourceTraits) -> Result<Build> {
    let build = driver::with_stubs(request, |additions| attempt(request, traits, additions))?;
    if build.program.is_none() {
        ensure_assignment_builds(request)?;
    }
    Ok(build)
}

/// What gcc says about unset variables when it optimises. Only then does it follow branches and loops.
pub fn flow_warnings(request: &Request) -> Result<String> {
    let flags = ["-Og", "-S", "-Wuninitialized", "-Wmaybe-uninitialized", "-isystem", ".grader"].map(String::from);
    let files = request.files();
    let args = [flags.into(), header_folders(&files), vec!["-x".into(), "c".into()], inputs(request)].concat();
    Ok(log_of(&request.run_tool(&request.compiler.gcc.path, args, files)?))
}

fn attempt(request: &Request, traits: &SourceTraits, additions: &Additions) -> Result<Build> {
    let (fill_flag, mut additions) = (fill_flag(request), additions.clone());
    let mut run = link(request, traits, &additions, fill_flag)?;
    let log = log_of(&run);
    let is_optimised = request.recipe.cflags.iter().any(|flag| flag.starts_with("-O") && flag != "-O0");
    let exemptions = fill::exemptions(&traits.local_arrays, &run.files, is_optimised);
    if run.files.contains_key(PROGRAM) && !exemptions.is_empty() {
        let sources: Vec<_> = request.sources.iter().map(|source| source.edited(&exemptions)).collect();
        additions.flags.push("-w");
        let quicker = link(&Request { sources: &sources, ..*request }, traits, &additions, fill_flag)?;
        // An unusual macro can mislead the parser, and so spoil an edit.
        if quicker.files.contains_key(PROGRAM) {
            run = quicker;
            // The runtime fills the stack once instead.
            additions.env.extend((!request.variant.is_zeroed).then_some(("GRADER_STACK_PATTERN", "1")));
        }
    }
    let Some(image) = run.files.remove(PROGRAM).filter(|_| run.termination == Termination::Exited(0)) else {
        return Build::failed(&run);
    };
    let file = file_name(request.main_file());
    let name = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let program = Some(additions.program(name, image));
    Ok(Build { log, program, compiled: Some(inputs(request)), ..Build::default() })
}

/// With the pattern, an unset variable holds the same odd value on every run, never a lucky zero.
fn fill_flag(request: &Request) -> Option<&'static str> {
    let gcc = request.compiler.gcc;
    if request.variant.is_zeroed {
        return gcc.can_fill().then_some("-ftrivial-auto-var-init=zero");
    }
    gcc.fills_with_pattern(request.recipe).then_some("-ftrivial-auto-var-init=pattern")
}

fn link(
    request: &Request,
    traits: &SourceTraits,
    additions: &Additions,
    fill_flag: Option<&str>,
) -> Result<Transcript> {
    let (recipe, gcc, mut files) = (request.recipe, request.compiler.gcc, request.files());
    let mut objects = additions.objects.clone();
    let mut flags = [&additions.flags[..], &additions.link_flags, &["-o", PROGRAM]].concat();
    if recipe.allow_old_habits {
        objects.extend(request.compiler.habits.clone());
        flags.extend(["-isystem", ".grader"]);
        flags.extend((traits.has_void_main && recipe.driver.is_none()).then_some("-Wl,--wrap=main"));
    }
    let mut args = [header_folders(&files), vec!["-x".into(), "c".into()], inputs(request)].concat();
    args.extend(["-x", "none"].map(String::from));
    args.extend(libraries(&recipe.supplied));
    args.extend(objects.keys().map(String::as_str).chain(flags).map(String::from));
    files.extend(objects);
    // Before the assignment's flags, which may ask for another fill.
    let first = fill_flag.into_iter().flat_map(|flag| [flag, "-fstack-usage"]).map(String::from);
    request.run_tool(&gcc.path, first.chain(gcc.arguments(recipe, args)).collect(), files)
}

/// What to compile: the main file, whatever its ending, then every other `.c` file.
fn inputs(request: &Request) -> Vec<String> {
    let (main, recipe) = (request.main_file(), request.recipe);
    let own = request.sources.iter().map(|source| &source.name).filter(|name| recipe.replacement_for(name).is_none());
    let others: BTreeSet<_> = own.chain(recipe.supplied.keys()).filter(|name| *name != main).collect();
    let main = (!main.ends_with(".h")).then(|| main.to_owned());
    main.into_iter().chain(c_sources(others)).collect()
}

/// The supplied files that are compiled already. An archive has to follow the objects that use it.
fn libraries(supplied: &Files) -> Vec<String> {
    let with_ending = |ending| supplied.keys().filter(move |name| name.ends_with(ending));
    with_ending(".o").chain(with_ending(".a")).map(|name| format!("./{name}")).collect()
}

/// As arguments that gcc cannot take for options.
fn c_sources<'n>(names: impl IntoIterator<Item = &'n String>) -> impl Iterator<Item = String> {
    let names = names.into_iter().filter(|name| name.ends_with(".c"));
    names.map(|name| if name.starts_with(['-', '@']) { format!("./{name}") } else { name.clone() })
}

/// The flags with which a header is found from any folder. Only a folder that is meant for headers serves
/// `#include <…>`, where another's `time.h` would hide the system's.
fn header_folders(files: &Files) -> Vec<String> {
    let headers = files.keys().filter(|name| name.ends_with(".h"));
    let mut folders: BTreeSet<_> = headers.map(|name| name.rsplit_once('/').map_or("", |(folder, _)| folder)).collect();
    folders.extend((!folders.is_empty()).then_some(""));
    // `#include "shapes/circle.h"` starts from the outer folder.
    folders.extend(Vec::from_iter(folders.iter().filter_map(|folder| Some(folder.split_once('/')?.0))));
    let flag = |folder| format!("{}./{folder}", if is_header_folder(folder) { "-I" } else { "-iquote" });
    folders.into_iter().map(flag).chain(["-I.grader/checks".to_owned()]).collect()
}

/// A failed build is the student's fault only if a trivial program builds the same way.
fn ensure_assignment_builds(request: &Request) -> Result<()> {
    let (recipe, gcc) = (request.recipe, request.compiler.gcc);
    let mut proven = request.compiler.proven.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (recipe.cflags.clone(), recipe.supplied.clone());
    if !request.variant.is_plain() || proven.contains(&key) {
        return Ok(());
    }
    let sources = &[SourceText::new("empty.c", "int main(void)\n{\n    return 0;\n}\n")];
    let trivial = Request {
        recipe: &Recipe { supplied: Files::new(), driver: None, checks: None, ..recipe.clone() },
        sources,
        ..*request
    };
    let run = link(&trivial, &SourceTraits::default(), &Additions::to(&trivial)?, fill_flag(&trivial))?;
    if run.termination != Termination::Exited(0) || !run.files.contains_key(PROGRAM) {
        bail!("not even an empty program builds with the assignment's cflags:\n{}", log_of(&run).trim_end());
    }
    let supplied: Vec<_> = c_sources(recipe.supplied.keys()).collect();
    if !supplied.is_empty() {
        let args = [vec!["-fsyntax-only".to_owned()], header_folders(&recipe.supplied), supplied].concat();
        let run = request.run_tool(&gcc.path, gcc.arguments(recipe, args), recipe.supplied.clone())?;
        // A supplied source that includes a file of the student's cannot be tried alone.
        let has_more_files = !recipe.extra_files.is_empty() || request.main_file().ends_with(".h");
        let needs_one = has_more_files && log_of(&run).contains("No such file or directory");
        if run.termination != Termination::Exited(0) && !needs_one {
            bail!("the assignment's supplied files do not compile:\n{}", log_of(&run).trim_end());
        }
    }
    proven.push(key);
    Ok(())
}
