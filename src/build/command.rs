//! Builds by the assignment's own commands: `make`, another compiler, or none before an
//! interpreter.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use regex::Regex;

use super::adaptation::{self, Adaptation};
use super::additions::Additions;
use super::compiler::log_of;
use super::request::{Build, Request, header_folders};
use super::{driver, pins};
use crate::model::{Files, Termination, Transcript, is_makefile};
use crate::sandbox::Program;
use crate::terminal::say;
use crate::text::pattern;

const WRAPPER: &str = include_str!("runtime/wrapper.sh");
const WRAPPED: [&str; 4] = ["gcc", "cc", "g++", "c++"];
/// Where the wrapper lists the files that the compilers were given.
const GIVEN: &str = ".grader/given";
/// Makefiles often print their errors on stdout.
const PREAMBLE: &str = "exec >&2; chmod +x .grader/bin/*; export GRADER_ROOT=$PWD GRADER_PATH=$PATH; \
                        PATH=$PWD/.grader/bin:$PATH";
/// Overrides a Makefile's choice of compiler, and takes the path and the version off those that it
/// calls directly.
const WRAPPED_COMPILERS: &str = r"export MAKEFLAGS='CC=gcc CXX=g++'
    sed -i -E 's#(/usr)?/bin/(gcc|cc|g\+\+|c\+\+)#\2#g; s#(gcc|g\+\+)-[0-9]+ #\1 #g' [Mm]akefile 2>/dev/null";
const COMMAND_NOT_FOUND: i32 = 127;

pub fn by_commands(request: &Request, adaptation: &Adaptation) -> Result<Build> {
    let build =
        driver::with_stubs(request, adaptation, |additions| attempt(request, additions, ""))?;
    if !has_missed_the_wrapper(request, &build) {
        return Ok(build);
    }
    let wrapped = driver::with_stubs(request, adaptation, |additions| {
        attempt(request, additions, WRAPPED_COMPILERS)
    })?;
    Ok(if wrapped.has_runtime() { wrapped } else { build })
}

/// A Makefile with `CC = /usr/bin/gcc` gets past the wrapper. Without our runtime, a program draws
/// other random numbers than the reference, and one from Windows does not build.
fn has_missed_the_wrapper(request: &Request, build: &Build) -> bool {
    let has_own_makefile = request.sources.iter().any(|source| is_makefile(&source.name))
        && !request.recipe.supplied.keys().any(|name| is_makefile(name));
    match build.program {
        Some(Program::Built { .. }) => !build.has_runtime(),
        Some(_) => false,
        None => has_own_makefile && build.compiled.is_none() && build.exceeded.is_none(),
    }
}

/// `setup` is a shell command that goes before the build's.
fn attempt(request: &Request, additions: &Additions, setup: &str) -> Result<Build> {
    // The main file has a plain name, so the shell sees nothing special in it.
    let filled = |text: &String| text.replace("{file}", request.main_file());
    let (recipe, mut files, mut build) = (request.recipe, request.files(), Build::default());
    if let Some(command) = recipe.build.as_ref().map(filled) {
        let mut made =
            run_command(request, additions, &format!("{setup}\n{command}"), files.clone())?;
        build.log = log_of(&made);
        build.compiled =
            made.files.remove(GIVEN).map(|list| paths_in(&String::from_utf8_lossy(&list)));
        match made.termination {
            Termination::Exited(0) => files.extend(made.files),
            Termination::Exited(COMMAND_NOT_FOUND) => {
                bail!(say!("build-needs-program", log = build.log.trim_end()))
            }
            _ => {
                ensure_supplied_makefile_works(request, &build.log)?;
                return Ok(Build { compiled: build.compiled, ..Build::failed(&made)? });
            }
        }
    }
    let run: Vec<_> = recipe.run.iter().map(filled).collect();
    let (first, args) = run.split_first().with_context(|| say!("no-run-command"))?;
    build.program = match first.strip_prefix("./") {
        None => Some(Program::Interpreted {
            interpreter: installed(first)?,
            args: args.to_vec(),
            files,
            env: Vec::new(),
        }),
        Some(name) => {
            let image = files.remove(name).filter(|image| image.starts_with(b"\x7fELF"));
            if image.is_none() {
                build.log += &format!("error: the build made no program named {name}\n");
            }
            image.map(|image| additions.program(name, image))
        }
    };
    Ok(build)
}

/// A student is not to blame for the instructor's Makefile, nor for a tool of its that this machine
/// lacks.
fn ensure_supplied_makefile_works(request: &Request, log: &str) -> Result<()> {
    static FAULT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?m)^make.*: \*\*\* \[([^:\n]+):\d+: .*\] Error 127$|^([^:\s]+):\d+: \*\*\* ")
    });
    for found in FAULT.captures_iter(log) {
        let makefile = found.get(1).or(found.get(2)).map_or("", |name| name.as_str());
        if request.recipe.supplied.contains_key(makefile) {
            bail!(say!("makefile-fails", makefile, log = log.trim_end()));
        }
    }
    Ok(())
}

fn run_command(
    request: &Request,
    additions: &Additions,
    command: &str,
    mut files: Files,
) -> Result<Transcript> {
    let mut flags = additions.flags.clone();
    if request.variant.is_zeroed {
        flags.push("-ftrivial-auto-var-init=zero");
    }
    files.extend(WRAPPED.map(|name| (format!(".grader/bin/{name}"), WRAPPER.into())));
    files.insert(".grader/flags".to_owned(), flags.join("\n").into());
    files.insert(".grader/link-flags".to_owned(), additions.link_flags.join("\n").into());
    files.insert(".grader/pins".to_owned(), pins::table(request.compiler.gcc.major_version).into());
    let folders = header_folders(&request.recipe.supplied).into_iter().chain([adaptation::FOLDER]);
    files.insert(
        ".grader/header-folders".to_owned(),
        String::from_iter(folders.map(|it| format!("{it}\n"))).into(),
    );
    files.extend(additions.headers.clone());
    files.extend(additions.objects.clone());
    request.run_tool(
        Path::new("/bin/sh"),
        vec!["-c".into(), format!("{PREAMBLE}\n{command}")],
        files,
    )
}

/// The wrapper's list, with each path as the build's files are named: `/obj/../src/a.c` is
/// `src/a.c`.
fn paths_in(list: &str) -> Vec<String> {
    let simplify = |path: &str| {
        let mut parts = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop()),
                name => parts.push(name),
            }
        }
        parts.join("/")
    };
    list.lines().map(simplify).collect()
}

/// The sandbox shows only the system's programs, whatever the user's PATH holds.
fn installed(name: &str) -> Result<PathBuf> {
    let found = ["/usr/bin", "/bin"]
        .map(|folder| Path::new(folder).join(name))
        .into_iter()
        .find(|path| path.is_file());
    found.with_context(|| say!("run-needs-program", name))
}
