//! `grader try`: grades one file, or one student's folder, and prints the report.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use walkdir::WalkDir;

use super::options::MachineOptions;
use super::{Failure, Outcome, explain, next, print, print_visible, short_list};
use crate::assignment::{self, MANIFEST, Need};
use crate::diagnosis::{self, Depth};
use crate::model::{
    Assignment, Decisions, Exercise, Setting, SourceFile, Status, Student, Submission,
};
use crate::report::{self, Reporter};
use crate::terminal::{self, say, warn};
use crate::testing::{self, Runner};
use crate::{grading, intake, score};

#[derive(Args)]
pub struct Options {
    /// A folder or a name, as for grading [default: this folder, or the assignment that asks for
    /// such a file]
    #[arg(short, long, value_name = "NAME|DIR")]
    assignment: Option<PathBuf>,
    /// The file to grade, or a folder with one student's work
    #[arg(value_name = "FILE|DIR")]
    work: PathBuf,
    /// The exercise that it solves [default: all that its name fits]
    #[arg(short, long, value_name = "NAME")]
    exercise: Option<String>,
    /// Show the details of this case only. With it, hidden cases are run too
    #[arg(short, long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    /// Also show which place in the output was taken for each fact, the runner-up, and why
    #[arg(long)]
    explain: bool,
    /// Also look for the faulty lines, and for a fix
    #[arg(long)]
    locate: bool,
    #[command(flatten)]
    machine: MachineOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.machine.start_threads()?;
    let (mut assignment, submission) = choose(options).map_err(Failure::Usage)?;
    for notice in assignment.exercises.iter().flat_map(|exercise| &exercise.unusable_keys) {
        warn(&report::notice_for_terminal(notice));
    }
    for exercise in
        assignment.exercises.iter().filter(|exercise| !exercise.outdated_cases.is_empty())
    {
        warn(&say!("try-outdated", exercise = exercise.name));
    }
    let runner = options.machine.runner()?;
    let without_cases: Vec<_> =
        assignment.exercises.extract_if(.., |exercise| !exercise.is_tested()).collect();
    let outcome = if assignment.exercises.is_empty() {
        Ok(())
    } else {
        test(&runner, &assignment, &submission, options)
    };
    for exercise in &without_cases {
        compile_only(&runner, exercise, submission.latest(&exercise.name))?;
    }
    outcome
}

fn test(
    runner: &Runner,
    assignment: &Assignment,
    submission: &Submission,
    options: &Options,
) -> Outcome {
    let (mut record, case) = (
        grading::grade(runner, assignment, submission, Depth::Explanations).record,
        options.case.as_deref(),
    );
    score::put_best_attempts_first(&mut record, &Decisions::default());
    if options.locate {
        for (exercise, graded) in assignment.exercises.iter().zip(&mut record.exercises) {
            diagnosis::locate(runner, exercise, graded, &record.student.id).put_into(graded);
        }
    }
    let grade = score::grade(&record, &Decisions::default());
    let setting = Setting { language: terminal::language(), ..grading::setting(assignment)? };
    print(&Reporter::new(setting, Decisions::default())?.author_text(&record, &grade, case));
    for exercise in assignment.exercises.iter().filter(|exercise| exercise.withheld_cases > 0) {
        let (name, count) = (&exercise.name, exercise.withheld_cases);
        print_visible(&format!("\n{}", say!("try-hidden-not-run", name, count)));
    }
    for exercise in
        assignment.exercises.iter().filter(|exercise| options.explain && exercise.is_dialogue())
    {
        if let Some(file) = submission.latest(&exercise.name) {
            explain::print(&testing::explain(runner, exercise, file, case)?);
        }
    }
    if grade.has(Status::Ungraded) {
        return Err(anyhow!(say!("try-ungraded")).into());
    }
    let has_solution = assignment.exercises.iter().any(|exercise| exercise.reference.is_some());
    if grade.has(Status::Failed) && !options.locate {
        next::suggest(&say!("next-try-locate"));
    } else if has_solution {
        // A copy for students has no solution, and they have no class to grade.
        let found = assignment.folder.clone().unwrap_or_else(|| assignment.name.clone().into());
        next::grade(options.assignment.as_ref().unwrap_or(&found));
    }
    Ok(())
}

fn compile_only(runner: &Runner, exercise: &Exercise, file: Option<&SourceFile>) -> Result<()> {
    let state =
        match file.map(|file| testing::build_and_test(runner, exercise, file)).transpose()? {
            None => say!("try-no-file", file = exercise.file),
            Some((built, Some(_))) => say!("try-compiles", log = built.log),
            Some((built, None)) => say!("try-does-not-compile", log = built.log),
        };
    print_visible(&format!("\n{}", say!("try-all-hidden", exercise = exercise.name, state)));
    Ok(())
}

/// The assignment, narrowed to the exercises and cases to try, and the work as a submission.
fn choose(options: &Options) -> Result<(Assignment, Submission)> {
    let work = &options.work;
    ensure!(work.exists(), say!("does-not-exist", path = work.display()));
    let wanted = options.assignment.clone().map_or_else(|| asking_for(work), Ok)?;
    let mut assignment = testing::open_to_try(&wanted)?;
    terminal::set_default_language(assignment.language);
    if work.is_dir()
        && let Some(ids) = intake::class_at(&assignment, work)?
    {
        let (assignment, path) = (next::quoted(&wanted), next::quoted(work));
        bail!(say!("try-whole-class", path, ids = short_list(&ids), assignment));
    }
    let of_folder =
        work.is_dir().then(|| intake::one_students_work(&assignment, work, None)).transpose()?;
    keep_exercises(&mut assignment.exercises, options)?;
    keep_cases(&mut assignment.exercises, options.case.as_deref())?;
    let has_facts = assignment.exercises.iter().any(Exercise::is_dialogue);
    let first = &assignment.exercises[0].name;
    ensure!(has_facts || !options.explain, say!("try-explain-needs-facts", first));
    let submission = of_folder.map_or_else(|| of_file(work, &assignment.exercises), Ok)?;
    Ok((assignment, submission))
}

/// The assignment that the current folder, or the names of the files, decide.
fn asking_for(work: &Path) -> Result<PathBuf> {
    if Path::new(MANIFEST).is_file() {
        return Ok(".".into());
    }
    let files: Vec<_> = WalkDir::new(work)
        .max_depth(2)
        .into_iter()
        .flatten()
        .map(|it| name_of(it.path()))
        .collect();
    let is_there =
        |exercise: &Exercise| files.iter().any(|name| intake::id_in(name, exercise).is_some());
    let mut fitting = assignment::in_reach();
    fitting.retain(|wanted| {
        assignment::load(wanted, Need::Inputs).is_ok_and(|it| it.exercises.iter().any(is_there))
    });
    let names: Vec<_> = fitting.iter().map(|wanted| wanted.display().to_string()).collect();
    let name =
        if work.is_dir() { say!("try-files-in", path = work.display()) } else { name_of(work) };
    match fitting.len() {
        0 => bail!(say!("try-no-assignment", name)),
        1 => Ok(fitting.remove(0)),
        _ => bail!(say!("try-several-assignments", name, names = names.join(", "))),
    }
}

fn keep_exercises(exercises: &mut Vec<Exercise>, options: &Options) -> Result<()> {
    let all: Vec<_> = exercises.iter().map(|exercise| exercise.name.clone()).collect();
    exercises.retain(|exercise| match &options.exercise {
        Some(wanted) => exercise.name == *wanted,
        None => {
            all.len() == 1
                || options.work.is_dir()
                || intake::id_in(&name_of(&options.work), exercise).is_some()
        }
    });
    ensure!(!exercises.is_empty(), say!("try-name-exercise", all = all.join(", ")));
    let first = exercises[0].name.clone();
    exercises.retain(|exercise| exercise.is_tested() || exercise.are_cases_withheld);
    ensure!(!exercises.is_empty(), say!("try-by-hand", first));
    Ok(())
}

fn keep_cases(exercises: &mut Vec<Exercise>, only: Option<&str>) -> Result<()> {
    if let Some(wanted) = only {
        // Hidden cases stay, so that wording is learnt from the same runs as when the class was
        // graded.
        let first = exercises[0].name.clone();
        exercises.retain(|exercise| exercise.cases.iter().any(|case| case.name == wanted));
        ensure!(!exercises.is_empty(), say!("try-no-such-case", first, wanted));
        return Ok(());
    }
    for exercise in exercises {
        exercise.withheld_cases += exercise.cases.iter().filter(|case| case.hidden).count();
        *exercise = exercise.without_hidden_cases();
    }
    Ok(())
}

/// The file, handed in for each of the exercises.
fn of_file(path: &Path, exercises: &[Exercise]) -> Result<Submission> {
    let id = intake::id_in(&name_of(path), &exercises[0]).unwrap_or_default().to_owned();
    let read = |exercise: &Exercise| {
        Ok((exercise.name.clone(), vec![assignment::read_project(path, &exercise.recipe)?]))
    };
    let files = exercises.iter().map(read).collect::<Result<_>>()?;
    let beside =
        WalkDir::new(path.with_file_name(".")).min_depth(1).max_depth(1).into_iter().flatten();
    let filled = beside
        .filter(|entry| entry.path().metadata().is_ok_and(|file| file.is_file() && file.len() > 0));
    let file_names = filled.map(|entry| name_of(entry.path())).collect();
    Ok(Submission {
        student: Student { id, ..Student::default() },
        files,
        file_names,
        ..Submission::default()
    })
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
