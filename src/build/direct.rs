//! Builds C with one call to gcc, as is done unless the assignment has commands of its own.

use std::collections::BTreeSet;
use std::sync::PoisonError;

use anyhow::{Result, bail};

use super::adaptation::{self, Adaptation};
use super::additions::Additions;
use super::compiler::log_of;
use super::fill::{self, LocalArray};
use super::request::{Build, Check, Request, header_folders};
use super::{driver, pins, small_libraries};
use crate::model::{
    Files, Recipe, SourceText, Termination, Transcript, file_name, is_header_folder,
};
use crate::terminal::say;

const PROGRAM: &str = ".program";
/// gold links the sanitizers in half the time. It lists every folder that it may search, and gcc
/// names those anyway.
const GOLD: [&str; 2] = ["-fuse-ld=gold", "-Wl,-nostdlib"];
/// Noting which macro each token came from is a third of the time to compile a program that
/// includes `math.h`.
const NO_MACRO_TRACKING: &str = "-ftrack-macro-expansion=0";

pub fn with_gcc(
    request: &Request,
    adaptation: &Adaptation,
    local_arrays: &[LocalArray],
) -> Result<Build> {
    let build = driver::with_stubs(request, adaptation, |additions| {
        attempt(request, local_arrays, additions)
    })?;
    if build.program.is_none() {
        ensure_assignment_builds(request, adaptation)?;
    }
    Ok(build)
}

/// What gcc says about unset variables when it optimises. Only then does it follow branches and
/// loops.
pub fn flow_warnings(request: &Request, adaptation: &Adaptation) -> Result<String> {
    let flags = ["-Og", "-S", "-Wuninitialized", "-Wmaybe-uninitialized"].map(String::from);
    let mut files = request.files();
    files.extend(adaptation.files());
    let pins = pins::flags(request.compiler.gcc.major_version, &flags);
    let args =
        [pins, flags.into(), header_flags(&files), vec!["-x".into(), "c".into()], inputs(request)]
            .concat();
    Ok(log_of(&request.run_tool(&request.compiler.gcc.path, args, files)?))
}

fn attempt(request: &Request, local_arrays: &[LocalArray], additions: &Additions) -> Result<Build> {
    let (fill_flag, mut additions) = (fill_flag(request), additions.clone());
    let mut run = link(request, &additions, fill_flag)?;
    let log = log_of(&run);
    let is_optimised =
        request.recipe.cflags.iter().any(|flag| flag.starts_with("-O") && flag != "-O0");
    let exemptions = fill::exemptions(local_arrays, &run.files, is_optimised);
    if run.files.contains_key(PROGRAM) && !exemptions.is_empty() {
        let sources: Vec<_> =
            request.sources.iter().map(|source| source.edited(&exemptions)).collect();
        additions.flags.push("-w");
        let quicker = link(&Request { sources: &sources, ..*request }, &additions, fill_flag)?;
        // An unusual macro can mislead the parser, and so spoil an edit.
        if quicker.files.contains_key(PROGRAM) {
            run = quicker;
            // The runtime fills the stack once instead.
            if !request.variant.is_zeroed {
                additions.env.push(("GRADER_STACK_PATTERN", "1"));
            }
        }
    }
    let Some(image) =
        run.files.remove(PROGRAM).filter(|_| run.termination == Termination::Exited(0))
    else {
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

fn link(request: &Request, additions: &Additions, fill_flag: Option<&str>) -> Result<Transcript> {
    let (recipe, gcc, mut files) = (request.recipe, request.compiler.gcc, request.files());
    let objects = additions.objects.clone();
    let flags = [&additions.flags[..], &additions.link_flags, &["-o", PROGRAM]].concat();
    files.extend(additions.headers.clone());
    let mut args = [header_flags(&files), vec!["-x".into(), "c".into()], inputs(request)].concat();
    args.extend(["-x", "none"].map(String::from));
    args.extend(libraries(&recipe.supplied));
    args.extend(objects.keys().map(String::as_str).chain(flags).map(String::from));
    files.extend(objects);
    // Before the assignment's flags, which may ask for another fill.
    let first = fill_flag.into_iter().flat_map(|flag| [flag, "-fstack-usage"]).map(String::from);
    let mut args: Vec<_> = first.chain(gcc.arguments(recipe, args)).collect();
    if !needs_macro_tracking(request, additions) {
        args.push(NO_MACRO_TRACKING.to_owned());
    }
    let run_with = |more: &[&str], files| {
        request.run_tool(
            &gcc.path,
            args.iter().cloned().chain(more.iter().map(|&it| it.to_owned())).collect(),
            files,
        )
    };
    if request.variant.check == Some(Check::Sanitizers) {
        return run_with(
            if gcc.has_gold() && small_libraries::suit(recipe) { &GOLD } else { &[] },
            files,
        );
    }
    let small = &request.compiler.small_libraries;
    if !small.is_empty() && small_libraries::suit(recipe) {
        let run = run_with(
            &small_libraries::FLAGS,
            files.clone().into_iter().chain(small.clone()).collect(),
        )?;
        if !log_of(&run).contains("ld returned") {
            return Ok(run);
        }
        tracing::debug!("linking again, with the whole C library");
    }
    run_with(&[], files)
}

/// Tracking makes no other program. It only lets gcc point into a macro, and keep quiet about the
/// library's macros.
fn needs_macro_tracking(request: &Request, additions: &Additions) -> bool {
    let mentions = |word| request.sources.iter().any(|source| source.text.contains(word));
    let is_strict = |flag: &String| flag.contains("error") || flag.contains("pedantic");
    let recipe = request.recipe;
    let has_macros =
        mentions("define") || !recipe.supplied.is_empty() || !additions.headers.is_empty();
    has_macros
        || recipe.counts_warnings
        || recipe.cflags.iter().any(is_strict)
        || !mentions("math.h")
}

/// What to compile: the main file, whatever its ending, then every other `.c` file.
fn inputs(request: &Request) -> Vec<String> {
    let (main, recipe) = (request.main_file(), request.recipe);
    let own = request
        .sources
        .iter()
        .map(|source| &source.name)
        .filter(|name| recipe.replacement_for(name).is_none());
    let others: BTreeSet<_> =
        own.chain(recipe.supplied.keys()).filter(|name| *name != main).collect();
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

/// The flags with which a header is found from any folder. In angle brackets, only a folder that is
/// meant for headers comes before the system's, where another's `time.h` would hide the real one.
fn header_flags(files: &Files) -> Vec<String> {
    let mut flags = vec!["-I.grader/checks".to_owned()];
    for folder in header_folders(files) {
        let kinds: &[&str] =
            if is_header_folder(folder) { &["-I"] } else { &["-iquote", "-idirafter"] };
        flags.extend(kinds.iter().map(|kind| format!("{kind}./{folder}")));
    }
    flags.push(format!("-idirafter{}", adaptation::FOLDER));
    if files.contains_key(adaptation::PRELUDE) {
        flags.extend(["-include", adaptation::PRELUDE].map(String::from));
    }
    flags
}

/// A failed build is the student's fault only if a trivial program builds the same way.
fn ensure_assignment_builds(request: &Request, adaptation: &Adaptation) -> Result<()> {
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
    let run =
        link(&trivial, &Additions::to(&trivial, &Adaptation::default())?, fill_flag(&trivial))?;
    if run.termination != Termination::Exited(0) || !run.files.contains_key(PROGRAM) {
        bail!(say!("cflags-fail", log = log_of(&run).trim_end()));
    }
    let supplied: Vec<_> = c_sources(recipe.supplied.keys()).collect();
    if !supplied.is_empty() {
        let mut files = recipe.supplied.clone();
        files.extend(adaptation.files());
        let args = [vec!["-fsyntax-only".to_owned()], header_flags(&files), supplied].concat();
        let run = request.run_tool(&gcc.path, gcc.arguments(recipe, args), files)?;
        // A supplied source that includes a file of the student's cannot be tried alone.
        let has_more_files = !recipe.extra_files.is_empty() || request.main_file().ends_with(".h");
        let needs_one = has_more_files && log_of(&run).contains("No such file or directory");
        if run.termination != Termination::Exited(0) && !needs_one {
            bail!(say!("supplied-files-fail", log = log_of(&run).trim_end()));
        }
    }
    proven.push(key);
    Ok(())
}
