//! Writes the reports of a results folder. Decisions can go on meanwhile.

use std::collections::BTreeSet;

use anyhow::Result;
use rayon::prelude::*;

use super::graded_class::GradedClass;
use super::grounds;
use crate::model::{
    Class, Decisions, Grade, Ground, History, Record, Setting, Similarity, file_name,
};
use crate::report::{Reporter, SimilarityReport, Summary};
use crate::score;
use crate::store::{NewHistory, OutputFolder, Results};

const STUDENTS: &str = "students";
const PAGES: &str = "similarity";

/// Makes `class` the folder's results, and writes all reports. Its records must be stored, under
/// the lock for a run.
///
/// `grounds` are those of decisions that come from other results.
pub fn commit(
    results: &Results,
    class: Class,
    history: NewHistory,
    grounds: Vec<Ground>,
) -> Result<(GradedClass, Summary)> {
    let _writing = results.lock_for_writing()?;
    let mut graded = store(results, class, history, grounds)?;
    graded.unlock();
    let summary = write_all(&graded)?;
    Ok((graded, summary))
}

/// The same, but the reports are left for [`catch_up`].
pub fn commit_without_reports(
    results: &Results,
    class: Class,
    history: &History,
) -> Result<GradedClass> {
    let _writing = results.lock_for_writing()?;
    store(results, class, NewHistory::Longer(history), Vec::new())
}

fn store(
    results: &Results,
    mut class: Class,
    history: NewHistory,
    mut grounds: Vec<Ground>,
) -> Result<GradedClass> {
    let way = class.setting.assignment_folder();
    class.way_to_assignment =
        way.and_then(|it| pathdiff::diff_paths(it, results.folder())?.to_str().map(String::from));
    let lock = results.lock_for_reading()?;
    // Of two grounds of a decision the first counts.
    grounds.extend(grounds::of_new_decisions(results)?);
    results.forget_decisions_shown()?;
    results.commit(&class, history, &grounds)?;
    GradedClass::new(results, class, Some(lock))
}

fn write_all(graded: &GradedClass) -> Result<Summary> {
    let results = &graded.results;
    let reports = results.reports();
    let digests = graded.for_each(|record, grade| {
        write_student(graded, &reports, record, &grade)?;
        Ok(graded.reporter.digest(record, grade))
    })?;
    let is_in_class =
        |name: &str| name.split('/').nth(1).is_some_and(|id| graded.class.records.contains_key(id));
    reports.remove_outdated(STUDENTS, is_in_class)?;
    let summary = Summary::new(digests, &graded.class);
    write_class(graded, &reports, &summary)?;
    rewrite_similarity(graded, &reports)?;
    results.set_shown(&graded.class, graded.decisions().history())?;
    Ok(summary)
}

/// Rewrites the reports that new decisions and new records have changed.
pub fn catch_up(results: &Results) -> Result<()> {
    if !results.has_class()? {
        return Ok(());
    }
    let _writing = results.lock_for_writing()?;
    let mut graded = GradedClass::open(results, None)?;
    graded.unlock();
    let (history, records_shown) = (graded.decisions().history(), results.records_shown());
    let Some(shown) = results.decisions_shown(history) else { return write_all(&graded).map(drop) };
    let (unshown, has_new_records) =
        (&history[shown.len()..], records_shown != graded.class.records);
    if unshown.is_empty() && !has_new_records {
        return Ok(());
    }
    results.forget_decisions_shown()?;
    // The marks come first, since a large class's reports take a while.
    let reports = results.reports();
    write_class(&graded, &reports, &graded.summary()?)?;
    if has_new_records
        || unshown
            .iter()
            .any(|entry| graded.decisions().subject_of(&entry.decision).pair().is_some())
    {
        rewrite_similarity(&graded, &reports)?;
    }
    let before = Decisions::in_force(shown.to_vec());
    let changed = graded.ids_where(|record, grade| {
        let is_new = records_shown.get(&grade.id) != graded.class.records.get(&grade.id);
        is_new || (!unshown.is_empty() && has_changed(record, grade, &before, graded.decisions()))
    })?;
    changed.par_iter().try_for_each(|id| {
        graded
            .student(id)
            .and_then(|(record, grade)| write_student(&graded, &reports, &record, &grade))
    })?;
    results.set_shown(&graded.class, history)
}

fn has_changed(record: &Record, grade: &Grade, before: &Decisions, now: &Decisions) -> bool {
    // An answer changes a report's words even where the case fails for another reason.
    let mut questions = record.questions().map(|(exercise, _, finding)| (&exercise.name, finding));
    score::has_rivals(record)
        || score::grade(record, before) != *grade
        || questions.any(|(name, finding)| {
            finding.answer(name, before) != finding.answer(name, now)
                || finding.as_asked(name, before) != finding.as_asked(name, now)
        })
}

fn write_student(
    graded: &GradedClass,
    reports: &OutputFolder,
    record: &Record,
    grade: &Grade,
) -> Result<()> {
    let files =
        graded.reporter.student_files(record, grade, &graded.results.student_folder(&grade.id))?;
    let folder = format!("{STUDENTS}/{}/", grade.id);
    for (name, content) in &files {
        reports.write(&format!("{folder}{name}"), content)?;
    }
    // The copy of a source that no longer counts may be another student's now.
    reports.remove_outdated(&folder, |name| {
        name.strip_prefix(&folder).is_some_and(|name| files.contains_key(name))
    })
}

fn write_class(graded: &GradedClass, reports: &OutputFolder, summary: &Summary) -> Result<()> {
    reports.write("grades.csv", &graded.reporter.sheet(summary)?)?;
    write_class_page(graded, reports, summary)?;
    reports.write_with("results.json", |file| graded.reporter.write_results(summary, file))
}

fn write_class_page(graded: &GradedClass, reports: &OutputFolder, summary: &Summary) -> Result<()> {
    reports.write(
        "index.html",
        graded.reporter.class_page(summary, graded.results.has_similarity(), None)?.as_bytes(),
    )
}

/// Stores what was found, writes its pages, and links the class page to them.
pub fn publish_similarity(results: &Results, found: &Similarity) -> Result<()> {
    let _writing = results.lock_for_writing()?;
    let mut graded = GradedClass::open(results, None)?;
    graded.unlock();
    let (was_linked, reports) = (results.has_similarity(), results.reports());
    results.store_similarity(found)?;
    write_similarity(&graded, &reports, found)?;
    if was_linked { Ok(()) } else { write_class_page(&graded, &reports, &graded.summary()?) }
}

/// What cannot be read is left for `grader similarity` to replace.
fn rewrite_similarity(graded: &GradedClass, reports: &OutputFolder) -> Result<()> {
    graded
        .results
        .similarity()
        .ok()
        .flatten()
        .map_or(Ok(()), |found| write_similarity(graded, reports, &found))
}

fn write_similarity(
    graded: &GradedClass,
    reports: &OutputFolder,
    found: &Similarity,
) -> Result<()> {
    let setting = Setting { language: found.language, ..graded.class.setting.clone() };
    let reporter = Reporter::new(setting, graded.decisions().clone())?;
    let report = SimilarityReport::new(&reporter, found, &graded.class);
    reports.write("similarity.json", &report.json()?)?;
    let pages = BTreeSet::from_iter(report.page_names());
    pages.par_iter().try_for_each(|name| {
        reports.write(
            &format!("{PAGES}/{name}"),
            report.page(name, None)?.unwrap_or_default().as_bytes(),
        )
    })?;
    reports.remove_outdated(PAGES, |path| pages.contains(file_name(path)))
}
