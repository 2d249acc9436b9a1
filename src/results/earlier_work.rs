//! Keeps the work that a decision was made on, so that staff can later see what the student has
//! changed.

use std::collections::BTreeSet;

use anyhow::Result;

use super::graded_class::GradedClass;
use crate::model::{Anchor, Entry, Grade, Record, SourceText};

/// Stores the sources of the students whom a new entry names, and anchors its line in them.
pub fn remember(graded: &GradedClass, entry: &mut Entry) -> Result<()> {
    let subject = graded.decisions().subject_of(&entry.decision);
    let mut all = Vec::new();
    if subject.pair().is_none() {
        for (id, fingerprint) in &entry.sources {
            let sources = graded.brief(id)?.0.sources(subject.exercise());
            if let (file, Some(line)) = entry.decision.place() {
                let source =
                    sources.iter().find(|(_, source)| file.is_none_or(|name| name == source.name));
                let anchor = source.and_then(|(_, source)| Anchor::of(&source.text, line));
                entry.anchors.extend(anchor.filter(|anchor| !entry.anchors.contains(anchor)));
            }
            all.push((fingerprint.as_str(), sources));
        }
    }
    graded.results.store_earlier_work(&all)
}

/// Each file that differs from what the student's stale decisions were made on: as it was, and as
/// it is.
pub fn changed_files(
    graded: &GradedClass,
    record: &Record,
    grade: &Grade,
) -> Result<Vec<[SourceText; 2]>> {
    let stale: BTreeSet<_> =
        grade.all_remarks().filter(|remark| remark.stale).map(|it| &it.decision).collect();
    let mut changed = Vec::<[SourceText; 2]>::new();
    for entry in graded.decisions().about(&grade.id).filter(|entry| stale.contains(&entry.id)) {
        let Some(fingerprint) = entry.sources.get(&grade.id) else { continue };
        let Some(before) = graded.results.earlier_work(fingerprint)? else { continue };
        let now = record.sources(entry.decision.exercise());
        // With one exercise in question, its name may have changed since.
        let key = |(exercise, source): &(String, SourceText)| {
            (entry.decision.exercise().is_none().then(|| exercise.clone()), source.name.clone())
        };
        for wanted in BTreeSet::from_iter(before.iter().chain(&now).map(key)) {
            let version = |files: &[(String, SourceText)]| {
                let found = files.iter().find(|file| key(file) == wanted);
                found.map_or_else(|| SourceText::new(&wanted.1, ""), |(_, source)| source.clone())
            };
            let [old, new] = [version(&before), version(&now)];
            let is_listed =
                changed.iter().any(|[known, _]| known.name == old.name && known.text == old.text);
            if old.text != new.text && !is_listed {
                changed.push([old, new]);
            }
        }
    }
    Ok(changed)
}
