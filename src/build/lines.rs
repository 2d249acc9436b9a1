//! Finds the source lines of addresses in a program that has debug information.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::compiler::log_of;
use super::request::Request;
use crate::model::{Termination, path_in_build};
use crate::sandbox::Program;
use crate::terminal::say;

/// For each address, in hexadecimal, its file and line if they are known.
pub fn source_lines(
    request: &Request,
    program: &Program,
    addresses: &[&str],
) -> Result<Vec<Option<(String, usize)>>> {
    let Program::Built { image, .. } = program else { bail!(say!("no-addresses")) };
    // addr2line comes with the linker, and the shell finds it beside gcc.
    let args = ["-c", "exec addr2line -e program -- \"$@\"", "sh"]
        .iter()
        .chain(addresses)
        .map(|&arg| arg.to_owned());
    let run = request.run_tool(
        Path::new("/bin/sh"),
        args.collect(),
        [("program".to_owned(), image.clone())].into(),
    )?;
    ensure!(
        run.termination == Termination::Exited(0),
        say!("addr2line-failed", log = log_of(&run).trim_end())
    );
    Ok(String::from_utf8_lossy(&run.stdout).lines().map(place).collect())
}

/// A line reads `/work/list.c:12 (discriminator 1)`, or has question marks.
fn place(line: &str) -> Option<(String, usize)> {
    let (path, rest) = line.rsplit_once(':')?;
    let number = rest.split(' ').next()?.parse().ok().filter(|&number| number > 0)?;
    Some((path_in_build(path).to_owned(), number))
}
