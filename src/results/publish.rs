//! Writes the reports of a results folder. Decisions can go on meanwhile.

use anyhow::Result;
use rayon::prelude::*;

use super::graded_class::GradedClass;
use crate::model::{Class, Decisions, Entry, Grade, Record, Setting, Similarity};
use crate::report::{Reporter, SimilarityReport, Summary};
use crate::score;
use crate::store::{self, Results};

const PAGES: &str = "similarity";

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
    rewrite_similarity(&graded)?;
    results.set_decisions_shown(graded.decisions().history())?;
    Ok((graded, summary))
}

/// Rewrites the reports that new decisions have changed.
pub fn catch_up(results: &Results) -> Result<()> {
    update(results, None)
}

/// The same, after a stored record has taken the place of a student's. The lock for a run must then be held.
pub fn update(results: &Results, new_record: Option<(&str, String)>) -> Result<()> {
    let _writing = results.lock_for_writing()?;
    let mut graded = GradedClass::open(results, None)?;
    let history = graded.decisions().history();
    let shown = results.decisions_shown(history);
    if new_record.is_none() && shown.is_some_and(|shown| shown.len() == history.len()) {
        return Ok(());
    }
    let is_on_pair = |entry: &Entry| graded.decisions().subject_of(&entry.decision).pair().is_some();
    let has_pair_news = new_record.is_some() || shown.is_none_or(|shown| history[shown.len()..].iter().any(is_on_pair));
    let before = shown.map(|shown| Decisions::in_force(shown.to_vec()));
    results.forget_decisions_shown()?;
    if let Some((id, name)) = &new_record {
        graded.class.records.insert((*id).to_owned(), name.clone());
        results.commit(&graded.class)?;
    }
    graded.unlock();
    // The marks come first, since a large class's reports take a while.
    write_class(&graded, &graded.summary()?)?;
    if has_pair_news {
        rewrite_similarity(&graded)?;
    }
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
    write_class_page(graded, summary)?;
    store::replace_with(&results.folder().join("results.json"), |file| reporter.write_results(summary, file))
}

fn write_class_page(graded: &GradedClass, summary: &Summary) -> Result<()> {
    let page = graded.reporter.class_page(summary, graded.results.has_similarity(), None)?;
    store::replace(&graded.results.folder().join("index.html"), page.as_bytes())
}

/// Stores what was found, writes its pages, and links the class page to them.
pub fn publish_similarity(results: &Results, found: &Similarity) -> Result<()> {
    let _writing = results.lock_for_writing()?;
    let mut graded = GradedClass::open(results, None)?;
    graded.unlock();
    let (was_linked, outdated) = (results.has_similarity(), results.similarity().ok().flatten());
    for compared in outdated.iter().flat_map(|earlier| &earlier.exercises) {
        let pages = compared.pairs.iter().filter(|pair| pair.likeness.is_some()).map(|pair| compared.page_of(pair));
        pages.for_each(|page| std::fs::remove_file(results.folder().join(PAGES).join(page)).unwrap_or_default());
    }
    results.store_similarity(found)?;
    write_similarity(&graded, found)?;
    if was_linked { Ok(()) } else { write_class_page(&graded, &graded.summary()?) }
}

/// A file that cannot be read is left for `grader similarity` to replace.
fn rewrite_similarity(graded: &GradedClass) -> Result<()> {
    graded.results.similarity().ok().flatten().map_or(Ok(()), |found| write_similarity(graded, &found))
}

fn write_similarity(graded: &GradedClass, found: &Similarity) -> Result<()> {
    let reporter = Reporter::new(
        Setting { language: found.language, ..graded.class.setting.clone() },
        graded.decisions().clone(),
    )?;
    let (report, folder) = (SimilarityReport::new(&reporter, found, &graded.class), graded.results.folder());
    store::replace(&folder.join("similarity.json"), &report.json()?)?;
    report.page_names().par_iter().try_for_each(|name| {
        store::replace(&folder.join(PAGES).join(name), report.page(name, None)?.unwrap_or_default().as_bytes())
    })
}
