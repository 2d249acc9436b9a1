//! Builds by the assignment's own commands: `make`, another compiler, or none before an interpreter.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::compiler::log_of;
use super::request::{Build, Request};
use crate::model::Termination;
use crate::sandbox::Program;

const WRAPPER: &str = include_str!("runtime/wrapper.sh");
const WRAPPED: [&str; 4] = ["gcc", "cc", "g++", "c++"];
/// Makefiles often print their errors on stdout.
const PREAMBLE: &str = "exec >&2; chmod +x .grader/bin/*; export GRADER_ROOT=$PWD GRADER_PATH=$PATH; \
                        PATH=$PWD/.grader/bin:$PATH";
const COMMAND_NOT_FOUND: i32 = 127;

pub fn by_commands(request: &Request) -> Result<Build> {
    // The main file has a plain name, so the shell sees nothing special in it.
    let filled = |text: &String| text.replace("{file}", request.main_file());
    let (recipe, mut files, mut log) = (request.recipe, request.files(), String::new());
    files.extend(recipe.supplied.clone());
    if let Some(command) = recipe.build.as_ref().map(filled) {
        let mut given = files.clone();
        given.extend(WRAPPED.map(|name| (format!(".grader/bin/{name}"), WRAPPER.into())));
        let made =
            request.run_tool(Path::new("/bin/sh"), vec!["-c".into(), format!("{PREAMBLE}\n{command}")], given)?;
        log = log_of(&made);
        match made.termination {
            Termination::Exited(0) => files.extend(made.files),
            Termination::Exited(COMMAND_NOT_FOUND) => {
                bail!("the build command needs a program that is not in /usr/bin: {}", log.trim_end())
            }
            _ => return Build::failed(&made),
        }
    }
    let run: Vec<_> = recipe.run.iter().map(filled).collect();
    let (first, args) = run.split_first().context("there is no `run` command")?;
    let program = match first.strip_prefix("./") {
        None => Some(Program::Interpreted { interpreter: installed(first)?, args: args.to_vec(), files }),
        Some(name) => {
            let image = files.remove(name).filter(|image| image.starts_with(b"\x7fELF"));
            if image.is_none() {
                log += &format!("error: the build made no program named {name}\n");
            }
            image.map(|image| Program::Built { name: name.to_owned(), image })
        }
    };
    Ok(Build { log, exceeded: None, program })
}

/// The sandbox shows only the system's programs, whatever the user's PATH holds.
fn installed(name: &str) -> Result<PathBuf> {
    let found = ["/usr/bin", "/bin"].map(|folder| Path::new(folder).join(name)).into_iter().find(|path| path.is_file());
    found.with_context(|| format!("the run command needs `{name}`, which is not in /usr/bin; install it there"))
}
