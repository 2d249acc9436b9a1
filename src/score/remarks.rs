//! Finds the decisions that bear on a student's work, and flags those that no longer fit it.

use std::collections::HashSet;

use crate::model::{
    Decision, Decisions, Entry, ExerciseRecord, Flag, Idle, Points, Record, Remark, RemarkKind,
};

/// The remarks on an exercise, or on the whole hand-in. An override comes first.
pub fn of(
    record: &Record,
    exercise: Option<&ExerciseRecord>,
    decisions: &Decisions,
) -> Vec<Remark> {
    let name = exercise.map(|exercise| exercise.name.as_str());
    let own = decisions.about(&record.student.id).filter(|entry| entry.decision.exercise() == name);
    let mut remarks: Vec<_> = own.filter_map(|entry| remark(entry, record, exercise)).collect();
    // Work that has changed since it was marked has to be marked again.
    remarks.retain(|remark| !(remark.kind == RemarkKind::Marked && remark.stale));
    remarks.sort_by_key(|remark| remark.kind != RemarkKind::Override);
    remarks
}

fn remark(entry: &Entry, record: &Record, exercise: Option<&ExerciseRecord>) -> Option<Remark> {
    let (mut score, mut change, mut item) = (None, None, None);
    let (kind, text) = match &entry.decision {
        Decision::Override { score: set, reason, .. } => {
            score = Some(*set);
            (RemarkKind::Override, reason.as_str())
        }
        Decision::Adjustment { change: by, reason, .. } => {
            change = Some(*by);
            (RemarkKind::Adjustment, reason.as_str())
        }
        Decision::Item { item: name, .. } => {
            let found = exercise?.rubric.item(name);
            (item, change) = (Some(name.clone()), found.map(|found| found.points));
            (RemarkKind::Item, found.map_or(name, |found| &found.text).as_str())
        }
        Decision::Comment { text, .. } => (RemarkKind::Comment, text.as_str()),
        Decision::Excuse { reason, .. } => (RemarkKind::Excuse, reason.as_str()),
        Decision::Marked { .. } => (RemarkKind::Marked, ""),
        _ => return None,
    };
    // An excuse is about the student, whatever the work.
    let then =
        if kind != RemarkKind::Excuse { entry.sources.get(&record.student.id) } else { None };
    let has_changed =
        then.is_some_and(|then| *then != record.fingerprint(entry.decision.exercise()));
    let flag = entry.flag.or(has_changed.then_some(Flag::SourceChanged));
    let (file, first_line) = entry.decision.place();
    let line = first_line.and_then(|number| line_now(entry, exercise?, number, has_changed));
    Some(Remark {
        decision: entry.id.clone(),
        kind,
        score,
        change,
        is_percent: matches!(entry.decision, Decision::Adjustment { percent: true, .. }),
        idle: None,
        item,
        text: text.to_owned(),
        file: file.map(String::from),
        line,
        earlier_line: first_line.filter(|_| line.is_none()),
        by: entry.by.clone(),
        at: entry.at.clone(),
        stale: flag.is_some(),
        flag,
    })
}

/// Where the line that a decision was made on is now.
fn line_now(
    entry: &Entry,
    exercise: &ExerciseRecord,
    number: usize,
    has_changed: bool,
) -> Option<usize> {
    if entry.anchors.is_empty() {
        return (!has_changed).then_some(number);
    }
    let built = exercise.attempt.compilation()?;
    let source = built.source(entry.decision.place().0.unwrap_or(built.file()))?;
    // Several students have an anchor each, and one that is still in its place is surely this
    // student's.
    let found = entry.anchors.iter().filter_map(|anchor| anchor.find(&source.text, number));
    found.min_by_key(|&line| line != number)
}

/// Flags the remarks on one exercise that a set score leaves without effect.
pub fn note_idle(remarks: &mut [Remark], has_set_total: bool) {
    let has_set_score = has_set_total || remarks.iter().any(|remark| remark.score.is_some());
    let mut given = HashSet::new();
    for remark in remarks {
        remark.idle = match remark.kind {
            RemarkKind::Item if has_set_score => Some(Idle::Overridden),
            RemarkKind::Item if !given.insert(remark.item.clone()) => Some(Idle::Repeated),
            RemarkKind::Override | RemarkKind::Adjustment if has_set_total => {
                Some(Idle::Overridden)
            }
            _ => None,
        };
    }
}

/// The exercise's points may have been lowered since an override was made.
pub fn flag_above(most: Points, remarks: &mut [Remark]) {
    for remark in remarks.iter_mut().filter(|remark| remark.score > Some(most)) {
        (remark.stale, remark.flag) = (true, Some(Flag::AboveMaximum));
    }
}
