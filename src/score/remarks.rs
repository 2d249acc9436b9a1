//! Finds the decisions that bear on a student's work, and flags those that no longer fit it.

use crate::model::{Decision, Decisions, Entry, ExerciseRecord, Flag, Points, Record, Remark, RemarkKind};

/// Those on an exercise, or on the whole hand-in. An override comes first.
pub fn of(record: &Record, exercise: Option<&ExerciseRecord>, decisions: &Decisions) -> Vec<Remark> {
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
        Decision::Marked { .. } => (RemarkKind::Marked, ""),
        _ => return None,
    };
    let then = entry.sources.get(&record.student.id);
    let has_changed = then.is_some_and(|then| *then != record.fingerprint(entry.decision.exercise()));
    let flag = entry.flag.or(has_changed.then_some(Flag::SourceChanged));
    let (file, line) = entry.decision.place();
    Some(Remark {
        decision: entry.id.clone(),
        kind,
        score,
        change,
        item,
        text: text.to_owned(),
        file: file.map(String::from),
        line,
        by: entry.by.clone(),
        at: entry.at.clone(),
        stale: flag.is_some(),
        flag,
    })
}

/// The exercise's points may have been lowered since an override was made.
pub fn flag_above(most: Points, remarks: &mut [Remark]) {
    for remark in remarks.iter_mut().filter(|remark| remark.score > Some(most)) {
        (remark.stale, remark.flag) = (true, Some(Flag::AboveMaximum));
    }
}
