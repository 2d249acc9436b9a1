//! Compares the marks before a run with those after it, and finds why each changed.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rayon::prelude::*;

use super::graded_class::GradedClass;
use crate::model::{
    Cause, ExerciseGrade, ExerciseRecord, Grade, Lateness, MarkChange, Points, Record, Remark,
    RubricGrade, Status, Total, Verdict,
};
use crate::store::Results;

/// What a class's marks rest on, by the student's id.
pub struct Marks(BTreeMap<String, Mark>);

struct Mark {
    total: Total,
    exercises: Vec<ExerciseMark>,
    decisions: Vec<String>,
}

struct ExerciseMark {
    name: String,
    score: Points,
    pending: Points,
    max_score: Points,
    is_ungraded: bool,
    path: Option<String>,
    source: String,
    penalty: u8,
    is_compiled: bool,
    tests: BTreeMap<String, Verdict>,
    lost_to_rules: Points,
    rubric: Option<RubricGrade>,
    decisions: Vec<String>,
}

impl Marks {
    /// `None` if there are no results yet. A record that cannot be read is left out, since the run
    /// is there to mend it.
    pub fn in_folder(results: &Results) -> Result<Option<Self>> {
        if results.class_so_far()?.is_none() {
            return Ok(None);
        }
        Ok(Some(Self::of(&GradedClass::as_last_shown(results)?)))
    }

    pub fn of(graded: &GradedClass) -> Self {
        let of_student = |(id, _): (&String, _)| {
            let (record, grade) = graded.brief(id).ok()?;
            Some((id.clone(), Mark::of(&record, &grade)))
        };
        Self(graded.class.records.par_iter().filter_map(of_student).collect())
    }

    /// In the order of the ids.
    pub fn changes_since(&self, before: &Self) -> Vec<MarkChange> {
        let ids = BTreeSet::from_iter(self.0.keys().chain(before.0.keys()));
        let mut changes = Vec::new();
        for id in ids {
            let (old, new) = (before.0.get(id), self.0.get(id));
            let causes = old.zip(new).map(|(old, new)| new.causes_since(old)).unwrap_or_default();
            let (before, after) = (old.map(|old| old.total), new.map(|new| new.total));
            if before != after || !causes.is_empty() {
                changes.push(MarkChange { student: id.clone(), before, after, causes });
            }
        }
        changes
    }
}

impl Mark {
    fn of(record: &Record, grade: &Grade) -> Self {
        let exercises = record.exercises.iter().zip(&grade.exercises);
        Self {
            total: Total {
                score: (!grade.is_ungraded()).then_some(grade.score),
                max_score: grade.max_score,
                pending: grade.pending,
            },
            exercises: exercises.map(|(own, grade)| ExerciseMark::of(record, own, grade)).collect(),
            decisions: decisions(&grade.remarks),
        }
    }

    /// Each with its exercise, if it is about one.
    fn causes_since(&self, old: &Self) -> Vec<(Option<String>, Cause)> {
        let mut causes = Vec::new();
        let named =
            |mark: &Self, name: &str| mark.exercises.iter().any(|exercise| exercise.name == name);
        let mut removed: Vec<_> =
            old.exercises.iter().filter(|exercise| !named(self, &exercise.name)).collect();
        for new in &self.exercises {
            // One that was renamed has the same source.
            let renamed = if !named(old, &new.name) {
                removed.iter().position(|old| old.source == new.source)
            } else {
                None
            };
            let earlier = old
                .exercises
                .iter()
                .find(|old| old.name == new.name)
                .or(renamed.map(|at| removed.remove(at)));
            let own = earlier.map_or(vec![Cause::NewExercise], |earlier| new.causes_since(earlier));
            causes.extend(own.into_iter().map(|cause| (Some(new.name.clone()), cause)));
        }
        causes.extend(
            removed.into_iter().map(|old| (Some(old.name.clone()), Cause::RemovedExercise)),
        );
        if self.total != old.total && (causes.is_empty() || self.decisions != old.decisions) {
            causes.push((None, Cause::Decisions));
        }
        causes
    }
}

/// What the decisions that set points say.
fn decisions(remarks: &[Remark]) -> Vec<String> {
    let on_points =
        remarks.iter().filter(|remark| remark.score.is_some() || remark.change.is_some());
    on_points
        .map(|remark| format!("{} {:?} {:?}", remark.decision, remark.score, remark.change))
        .collect()
}

impl ExerciseMark {
    fn of(whole: &Record, record: &ExerciseRecord, grade: &ExerciseGrade) -> Self {
        Self {
            name: grade.name.clone(),
            score: grade.score,
            pending: grade.pending,
            max_score: grade.max_score,
            is_ungraded: grade.status == Status::Ungraded,
            path: record.path.clone(),
            source: whole.fingerprint(Some(&record.name)),
            penalty: record.lateness.as_ref().map_or(0, Lateness::percent),
            is_compiled: grade.status != Status::CompileError,
            tests: grade.tests.iter().map(|test| (test.name.clone(), test.verdict)).collect(),
            lost_to_rules: grade.lost_to_rules,
            rubric: grade.rubric.clone(),
            decisions: decisions(&grade.remarks),
        }
    }

    /// Empty if its points are the same.
    fn causes_since(&self, old: &Self) -> Vec<Cause> {
        let points = |mark: &Self| (mark.score, mark.pending, mark.max_score, mark.is_ungraded);
        if points(self) == points(old) {
            return Vec::new();
        }
        let mut causes = Vec::new();
        if self.is_ungraded != old.is_ungraded {
            causes.push(if self.is_ungraded { Cause::Ungraded } else { Cause::Graded });
        } else if self.source != old.source {
            causes.push(self.path.clone().map_or(Cause::NoFile, |path| Cause::OtherFile { path }));
        } else {
            causes.extend(self.test_causes_since(old));
        }
        if self.penalty != old.penalty {
            causes.push(Cause::Penalty { percent: self.penalty, before: old.penalty });
        }
        if self.max_score != old.max_score {
            causes.push(Cause::Maximum { points: self.max_score, before: old.max_score });
        }
        if self.rubric != old.rubric && self.source == old.source {
            causes.push(Cause::Rubric);
        }
        if self.decisions != old.decisions {
            causes.push(Cause::Decisions);
        }
        if causes.is_empty() {
            causes.push(Cause::Weights);
        }
        causes
    }

    /// For the same source.
    fn test_causes_since(&self, old: &Self) -> Vec<Cause> {
        if self.is_compiled != old.is_compiled {
            return vec![Cause::Build { compiles: self.is_compiled }];
        }
        let mut by_verdict = BTreeMap::<_, Vec<&str>>::new();
        let (mut added, mut causes) = (Vec::new(), Vec::new());
        for (name, verdict) in &self.tests {
            match old.tests.get(name) {
                Some(before) if before != verdict => {
                    by_verdict.entry(*verdict).or_default().push(name)
                }
                Some(_) => {}
                None => added.push(name.as_str()),
            }
        }
        causes.extend(
            by_verdict
                .into_iter()
                .map(|(verdict, names)| Cause::Verdicts { verdict, cases: names.join(", ") }),
        );
        let removed = Vec::from_iter(
            old.tests.keys().filter(|name| !self.tests.contains_key(*name)).map(String::as_str),
        );
        if !added.is_empty() {
            causes.push(Cause::NewCases { cases: added.join(", ") });
        }
        if !removed.is_empty() {
            causes.push(Cause::RemovedCases { cases: removed.join(", ") });
        }
        if self.lost_to_rules != old.lost_to_rules {
            causes.push(Cause::Rules { points: self.lost_to_rules, before: old.lost_to_rules });
        }
        causes
    }
}
