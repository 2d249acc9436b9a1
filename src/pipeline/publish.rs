//! Writes the reports of a results folder. Decisions can go on meanwhile.

use anyhow::Result;
use rayon::prelude::*;

use super::graded_class::GradedClass;
use crate::model::{Class, Decisions, Grade, Record};
use crate::report::Summary;
use crate::score;
use crate::store::{self, Results};

/// Makes `class` the folder's results, and writes all reports. Its records must be stored, under the lock for a run.
pub fn commit(results: &Results, class: Class) -> Result<(GradedClass, Summary)> {
    let _writing = results.lock_for_writing()?;
    let mut graded = GradedClass::new(results, class, results.lock_for_reading()?)?;
    results.forget_decisions_shown()?;
    results.commit(&graded.class)?;
    graded.unlock();
    let digests = graded.for_each(|record, grade| {
        write_student(&graded, record, &grade)?;
        Ok(graded.reporter.digest(record, grade))
    })?;
    let summary = Summary::new(digests, &graded.class);
    write_class(&graded, &summary)?;
    results.set_decisions_shown(graded.decisions().history())?;
    Ok((graded, summary))
}

/// Rewrites the reports that new decisions have changed.
pub fn catch_up(results: &Results) -> Result<()> {
    update(results, None)
}

/// The same, after a stored record has taken the place of a student's. The lock for a run must then be held.
pub(super) fn update(results: &Results, new_record: Option<(&str, String)>) -> Result<()> {
    let _writing = results.lock_for_writing()?;
    let mut graded = GradedClass::open(results, None)?;
    let history = graded.decisions().history();
    let shown = results.decisions_shown(history);
    if new_record.is_none() && shown.is_some_and(|shown| shown.len() == history.len()) {
        return Ok(());
    }
    let before = shown.map(|shown| Decisions::in_force(shown.to_vec()));
    results.forget_decisions_shown()?;
    if let Some((id, name)) = &new_record {
        graded.class.records.insert((*id).to_owned(), name.clone());
        results.commit(&graded.class)?;
    }
    graded.unlock();
    // The marks come first, since a large class's reports take a while.
    write_class(&graded, &graded.summary()?)?;
    let changed = graded.ids_where(|record, grade| {
        let is_new = new_record.as_ref().is_some_and(|(id, _)| *id == grade.id);
        is_new || before.as_ref().is_none_or(|before| has_changed(record, grade, before, graded.decisions()))
    })?;
    changed
        .par_iter()
        .try_for_each(|id| graded.student(id).and_then(|(record, grade)| write_student(&graded, &record, &grade)))?;
    results.set_decisions_shown(graded.decisions().history())
}

fn has_changed(record: &Record, grade: &Grade, before: &Decisions, now: &Decisions) -> bool {
    // An answer changes a report's words even where the case fails for another reason.
    let mut questions = record.questions().map(|(exercise, _, finding, _)| (&exercise.name, finding));
    score::grade(record, before) != *grade
        || questions.any(|(name, finding)| finding.answer(name, before) != finding.answer(name, now))
}

fn write_student(graded: &GradedClass, record: &Record, grade: &Grade) -> Result<()> {
    let folder = graded.results.student_folder(&grade.id);
    store::write_files(&folder, &graded.reporter.student_files(record, grade, &folder)?)
}

fn write_class(graded: &GradedClass, summary: &Summary) -> Result<()> {
    let GradedClass { results, reporter, .. } = graded;
    results.write_sheet(&reporter.sheet(summary)?)?;
    store::replace(&results.folder().join("index.html"), reporter.class_page(summary, None)?.as_bytes())?;
    store::replace_with(&results.folder().join("results.json"), |file| reporter.write_results(summary, file))
}
