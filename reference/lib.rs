//! Reference solutions to the bundled exercises.
//!
//! Each exercise is a module: its rules are pure functions, and its `run` wraps them in input and
//! output. Every line of a dialogue is one of three kinds, so that a pattern can tell them apart:
//! a prompt ends in `?`, a refusal ends in `Try again.`, and a result has a label of its own.

mod choices;
mod console;
mod error;
mod file;
mod rehearsal;

mod dice;
mod digits;
mod invigilators;
mod loan;
mod moneydrop;
mod pacman;
mod pi;
mod prince;
mod school;
mod updown;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use choices::Draft;
use console::Console;
use error::{Error, Result};
use rehearsal::Rehearsal;

/// Contents by name.
type Files = BTreeMap<String, Vec<u8>>;

const UNKNOWN_EXERCISE: u8 = 2;

struct Exercise {
    name: &'static str,
    /// The command-line arguments that it needs, as the usage line names them.
    operands: &'static [&'static str],
    help: &'static str,
    /// Called with exactly one argument per operand.
    run: fn(&mut Console, &[OsString]) -> Result<()>,
    /// Writes an input that the handout decides, and that `float` gets right too.
    generate: fn(&mut Draft),
}

const EXERCISES: [Exercise; 10] = [
    pacman::EXERCISE,
    school::EXERCISE,
    moneydrop::EXERCISE,
    dice::EXERCISE,
    prince::EXERCISE,
    digits::EXERCISE,
    invigilators::EXERCISE,
    loan::EXERCISE,
    pi::EXERCISE,
    updown::EXERCISE,
];

impl Exercise {
    fn usage(&self) -> String {
        let mut words = vec![self.name];
        words.extend(self.operands);
        format!("Usage: ref-{}", words.join(" "))
    }

    fn start(&self, console: &mut Console, args: &[OsString]) -> Result<()> {
        match args {
            [flag] if flag == "--help" || flag == "-h" => {
                console.say(format_args!("{}\n\n{}", self.usage(), self.help))
            }
            _ if args.len() == self.operands.len() => (self.run)(console, args),
            _ => Err(Error::Arguments(format!(
                "expected {} arguments, got {}\n{}",
                self.operands.len(),
                args.len(),
                self.usage()
            ))),
        }
    }
}

/// The names that [`run`] accepts.
pub fn names() -> impl Iterator<Item = &'static str> {
    EXERCISES.iter().map(|exercise| exercise.name)
}

/// Runs the reference solution `name` on this process's standard streams and working directory.
///
/// `args` leaves out the program's own name. The exit code is 0 on success, 1 when the arguments,
/// the input or a file cannot be used, and 2 when there is no such exercise.
#[must_use]
pub fn run(name: &str, args: &[OsString]) -> ExitCode {
    let Some(exercise) = EXERCISES.iter().find(|exercise| exercise.name == name) else {
        let known = names().collect::<Vec<_>>().join(", ");
        complain(format_args!("no reference solution is named {name:?}; there are: {known}"));
        return ExitCode::from(UNKNOWN_EXERCISE);
    };
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let at_terminal = input.is_terminal() && output.is_terminal();
    match exercise.start(&mut Console::new(&mut input, &mut output, at_terminal), args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("ref-{name}: {error}"));
            ExitCode::FAILURE
        }
    }
}

/// A valid input for the exercise `name`, decided by `choices`: its stdin, and its files by name.
///
/// Arguments are the lines of the file `args.txt`. Fewer and smaller choices give a simpler input.
#[must_use]
pub fn generate(name: &str, choices: &[u32]) -> Option<(Vec<u8>, Files)> {
    let mut draft = Draft::new(choices);
    (EXERCISES.iter().find(|exercise| exercise.name == name)?.generate)(&mut draft);
    Some((draft.stdin.into_bytes(), draft.files))
}

/// For the grader's own use, on inputs from [`generate`]. `None` if the input or the name is
/// refused.
#[doc(hidden)]
#[must_use]
pub fn rehearse(name: &str, args: &[String], stdin: &[u8], files: &Files) -> Option<Rehearsal> {
    rehearsal::rehearse(
        EXERCISES.iter().find(|exercise| exercise.name == name)?,
        args,
        stdin,
        files,
    )
}

fn complain(message: impl Display) {
    // `eprintln!` would panic if stderr were closed too; the exit code still tells the story.
    let _ = writeln!(io::stderr(), "{message}");
}
