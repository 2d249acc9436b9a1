//! `grader try`: grades one file and prints its report.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;

use super::{Failure, Outcome, explain, grade, print};
use crate::assignment::{self, MANIFEST, Need};
use crate::model::{Assignment, Decisions, Status, Student, Submission};
use crate::pipeline::{self, Runner};
use crate::report::{self, Reporter};
use crate::{intake, score};

#[derive(Args)]
pub struct Options {
    /// A folder or a name, as for grading [default: this folder, or the assignment that asks for such a file]
    #[arg(short, long, value_name = "NAME|DIR")]
    assignment: Option<PathBuf>,
    /// The file to grade
    file: PathBuf,
    /// The exercise that it solves [default: the one that its name fits]
    #[arg(short, long, value_name = "NAME")]
    exercise: Option<String>,
    /// Show the details of this case only
    #[arg(short, long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    /// Also show which place in the output was taken for each fact, the runner-up, and why
    #[arg(long)]
    explain: bool,
    /// Also look for the faulty lines, and for a fix
    #[arg(long)]
    locate: bool,
}

pub fn run(options: &Options) -> Outcome {
    let (assignment, submission) = choose(options).map_err(Failure::Usage)?;
    for notice in &assignment.exercises[0].unusable_keys {
        eprintln!("warning: {}", report::notice_in_english(notice));
    }
    let runner = Runner::new()?;
    let mut record = pipeline::grade(&runner, &assignment, &submission);
    if options.locate {
        let found = pipeline::locate(&runner, &assignment.exercises[0], &record.exercises[0], &record.student.id);
        record.exercises[0].location = found;
    }
    let grade = score::grade(&record, &Decisions::default());
    print(&Reporter::new(grade::setting(&assignment)?, Decisions::default())?.author_text(
        &record,
        &grade,
        options.case.as_deref(),
    ));
    if options.explain {
        let exercise = &assignment.exercises[0];
        explain::print(&pipeline::explain(
            &runner,
            exercise,
            &submission.files[&exercise.name],
            options.case.as_deref(),
        )?);
    }
    if grade.has(Status::Ungraded) { Err(anyhow!("the file could not be graded").into()) } else { Ok(()) }
}

/// The assignment that the current folder or the file's name decides.
fn asking_for(name: &str) -> Result<PathBuf> {
    if Path::new(MANIFEST).is_file() {
        return Ok(".".into());
    }
    let asks = |found: &Assignment| found.exercises.iter().any(|exercise| intake::id_in(name, exercise).is_some());
    let mut fitting = assignment::in_reach();
    fitting.retain(|wanted| assignment::load(wanted, Need::Inputs).is_ok_and(|found| asks(&found)));
    let names: Vec<_> = fitting.iter().map(|wanted| wanted.display().to_string()).collect();
    match fitting.len() {
        0 => bail!("no assignment here asks for {name}; name one with --assignment (`grader list` shows them)"),
        1 => Ok(fitting.remove(0)),
        _ => bail!("several assignments ask for {name}; name one with --assignment: {}", names.join(", ")),
    }
}

/// The assignment, narrowed to the one exercise, and the file as a submission.
fn choose(options: &Options) -> Result<(Assignment, Submission)> {
    ensure!(options.file.is_file(), "{} is not a file", options.file.display());
    let name = options.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let wanted = options.assignment.clone().map_or_else(|| asking_for(&name), Ok)?;
    let mut assignment = pipeline::open(&wanted)?;
    let all: Vec<_> = assignment.exercises.iter().map(|exercise| exercise.name.clone()).collect();
    assignment.exercises.retain(|exercise| match &options.exercise {
        Some(wanted) => exercise.name == *wanted,
        None => all.len() == 1 || intake::id_in(&name, exercise).is_some(),
    });
    assignment.exercises.truncate(1);
    let exercise = assignment
        .exercises
        .first_mut()
        .with_context(|| format!("name the exercise with --exercise: {}", all.join(", ")))?;
    ensure!(exercise.is_tested(), "`{}` is marked by hand, and has no cases to try", exercise.name);
    let has_facts = exercise.is_dialogue();
    ensure!(
        has_facts || !options.explain,
        "--explain needs compare = \"facts\", which `{}` does not have",
        exercise.name
    );
    if let Some(wanted) = &options.case {
        ensure!(exercise.cases.iter().any(|case| case.name == *wanted), "`{}` has no case `{wanted}`", exercise.name);
    } else {
        // With --case they stay, so that wording is learnt from the same runs as when the class was graded.
        exercise.variants.iter_mut().for_each(|variant| variant.cases.retain(|case| !case.hidden));
        exercise.cases.retain(|case| !case.hidden);
        ensure!(!exercise.cases.is_empty(), "every case of `{}` is hidden", exercise.name);
    }
    let id = intake::id_in(&name, exercise).unwrap_or_default().to_owned();
    let file = assignment::read_project(&options.file, &exercise.recipe)?;
    let files = [(exercise.name.clone(), file)].into();
    Ok((assignment, Submission { student: Student { id, ..Student::default() }, files, ..Submission::default() }))
}
