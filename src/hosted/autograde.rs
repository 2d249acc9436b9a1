//! Grades the one submission in a Gradescope container, from within `/autograder`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::grading::{ClassRun, Vetted};
use crate::model::{Assignment, Decisions, Setting};
use crate::report::{Reporter, export};
use crate::store::{self, Results};
use crate::terminal::say;
use crate::{intake, score};

const SUBMISSION: &str = "submission";
const METADATA: &str = "submission_metadata.json";
const RESULTS: &str = "results/results.json";

/// Writes the results only if all the work was graded: any that were written would count as a
/// score.
pub fn autograde(assignment: &Assignment, setting: Setting, vetted: Vetted) -> Result<()> {
    let submission = intake::one_students_work(assignment, Path::new(SUBMISSION), enrolled_id())?;
    let scratch = tempfile::tempdir().with_context(|| say!("no-temporary-folder"))?;
    let results = Results::create(scratch.path())?;
    let run = ClassRun::new(assignment, results.folder(), vetted);
    ensure!(!run.is_as_root(), say!("hosted-only-root"));
    let mut record = run.grade_student(&submission)?;
    score::put_best_attempts_first(&mut record, &Decisions::default());
    let grade = score::grade(&record, &Decisions::default());
    let reporter = Reporter::new(setting, Decisions::default())?;
    let copy = reporter.student_copy(&record, &grade);
    // A course may let students see what is printed here.
    ensure!(!grade.is_ungraded(), say!("hosted-ungraded", copy = reporter.copy_text(&copy)));
    store::replace(Path::new(RESULTS), &export::gradescope(&reporter, &copy, None)?)
}

/// The student's id on the course's roster, which file names and header rules may ask for.
fn enrolled_id() -> Option<String> {
    let metadata: Value = serde_json::from_slice(&std::fs::read(METADATA).ok()?).ok()?;
    // In a group, the files may bear any member's id.
    let [user] = &metadata["users"].as_array()?[..] else { return None };
    Some(user["sid"].as_str()?.trim().to_owned()).filter(|id| !id.is_empty())
}
