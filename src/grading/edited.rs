//! Notices that an assignment was edited after its results were graded.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};

use super::identity::folder_of;
use crate::assignment::{self, Need};
use crate::intake::Roster;
use crate::model::{Assignment, FileKind, KeptFile, Record, short_id};
use crate::results::GradedClass;
use crate::terminal::say;
use crate::testing;

/// The assignment as it is now, if it differs from the one that was graded by. `None` also if it
/// cannot be read.
pub fn edited_assignment(graded: &GradedClass) -> Option<Assignment> {
    let assignment =
        assignment::load(&folder_of(&graded.results, &graded.class)?, Need::Inputs).ok()?;
    (testing::fingerprint(&assignment).ok()? != graded.class.provenance.assignment)
        .then_some(assignment)
}

/// Whether the course's `roster` now gives other extensions than the one that the class was graded
/// with.
pub fn has_other_extensions(graded: &GradedClass, roster: &KeptFile) -> Result<bool> {
    let Some(folder) = folder_of(&graded.results, &graded.class) else { return Ok(false) };
    let (assignment, history) =
        (assignment::load(&folder, Need::Inputs)?, graded.results.history()?);
    if assignment.deadline.is_none() || history.has_own_choice_of_roster() {
        return Ok(false);
    }
    let extensions = |file: &KeptFile| -> Result<BTreeMap<_, _>> {
        let entries = Roster::read(file, &assignment, &assignment.name)?.entries;
        Ok(entries.into_iter().filter_map(|entry| Some((entry.id, entry.extension?))).collect())
    };
    Ok(history.file(FileKind::Roster).map(extensions).transpose()?.unwrap_or_default()
        != extensions(roster)?)
}

/// Fails if students' copies would show a case that the `edited` assignment hides.
pub fn ensure_nothing_newly_hidden(graded: &GradedClass, edited: &Assignment) -> Result<()> {
    let cases = || {
        edited
            .exercises
            .iter()
            .flat_map(|exercise| exercise.cases.iter().map(move |case| (exercise, case)))
    };
    let mut hidden = HashSet::new();
    for (exercise, case) in cases().filter(|(_, case)| case.hidden) {
        hidden.insert((exercise.name.as_str(), case.name.as_str()));
        // A case is often hidden by renaming it, so it is also looked for by its input.
        let input = Some(short_id(case.fingerprint().as_bytes()));
        for then in &graded.class.exercises {
            let alike = then.cases.iter().filter(|(_, own)| **own == input);
            hidden.extend(alike.map(|(name, _)| (then.name.as_str(), name.as_str())));
        }
    }
    for (exercise, case) in cases().filter(|(_, case)| !case.hidden) {
        hidden.remove(&(exercise.name.as_str(), case.name.as_str()));
    }
    let shows_one = |record: &Record| {
        record.exercises.iter().any(|exercise| {
            let mut shown = exercise.attempt.cases().iter().filter(|case| !case.hidden);
            shown.any(|case| hidden.contains(&(exercise.name.as_str(), case.name.as_str())))
        })
    };
    ensure!(graded.ids_where(|record, _| shows_one(record))?.is_empty(), say!("newly-hidden-case"));
    Ok(())
}
