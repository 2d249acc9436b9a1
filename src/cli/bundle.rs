//! `grader bundle`: an autograder for a hosted service, and the hidden command that runs inside it.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::options::{AssignmentOption, open_assignment};
use super::{Failure, Outcome, check, print_line};
use crate::authoring::Unfit;
use crate::grading::{self, RunMode, Vetted};
use crate::hosted;
use crate::model::{Assignment, Exercise};
use crate::store::OutputFolder;
use crate::terminal::say;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// Where it will run
    service: Service,
    #[command(flatten)]
    grading: Grading,
    /// The folder to write into [default: .]
    #[arg(long, value_name = "DIR", default_value = ".", hide_default_value = true)]
    to: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Service {
    /// A zip to upload as a programming assignment's autograder
    Gradescope,
}

#[derive(Args)]
pub struct Grading {
    #[command(flatten)]
    which: AssignmentOption,
    /// Run students' code with no sandbox, as the user nobody
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(options: &Options) -> Outcome {
    let Options { service: Service::Gradescope, grading, to } = options;
    let assignment = open_assignment(&grading.which.assignment).map_err(Failure::Usage)?;
    let packed = hosted::pack(&assignment).map_err(Failure::Usage)?;
    // The bundle has no samples, so only here can they be tried.
    check::refuse_if_unfit(&assignment, None, RunMode { is_confined: true, uses_cache: false })?;
    let name = format!("{}-gradescope.zip", assignment.name);
    OutputFolder::at(to).write(&name, &hosted::bundle(&assignment, packed, grading.no_sandbox)?)?;
    print_line(&say!("wrote", path = to.join(name).display()));
    print_line(&if grading.no_sandbox { say!("bundle-no-sandbox") } else { say!("bundle-try-it") });
    if assignment.deadline.is_some() {
        print_line(&say!("bundle-deadline"));
    }
    Ok(())
}

pub fn autograde(grading: &Grading) -> Outcome {
    let assignment = open_assignment(&grading.which.assignment).map_err(Failure::Usage)?;
    // Gradescope has its own due dates and extensions.
    let assignment = Assignment { deadline: None, ..assignment };
    let mode = RunMode { is_confined: !grading.no_sandbox, uses_cache: false };
    let vetted = Vetted::new(&assignment, None, mode).map_err(|error| {
        // Students may see what is printed here, and a flaw names cases.
        if error.is::<Unfit>() && assignment.exercises.iter().any(Exercise::has_hidden_cases) {
            return Failure::Usage(error.context(say!("no-score-given")));
        }
        check::refusal(&assignment, error.context(say!("no-score-given")))
    })?;
    Ok(hosted::autograde(&assignment, grading::setting(&assignment)?, vetted)?)
}
