//! Finds which exercise a file solves by trying it, where its name does not tell.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::model::{
    Assignment, Exercise, Notice, SourceFile, Submission, Unnamed, UnnamedFile, Version,
};
use crate::testing::{Runner, build_and_test};

#[derive(Default)]
pub struct Identified<'s> {
    /// By the exercise's name.
    pub files: BTreeMap<String, Vec<&'s SourceFile>>,
    /// Whether a file that was meant for some exercise is left over.
    pub has_undecided_file: bool,
    /// Why a file could not be tried.
    pub fault: Option<String>,
    pub notices: Vec<Notice>,
    pub other_versions: Vec<Version>,
}

impl Identified<'_> {
    pub fn failed(fault: &anyhow::Error) -> Self {
        Self { fault: Some(format!("{fault:#}")), ..Self::default() }
    }
}

struct Trial<'a> {
    exercise: &'a Exercise,
    passed: usize,
}

impl Trial<'_> {
    fn share(&self) -> f64 {
        self.passed as f64 / self.exercise.cases.len() as f64
    }
}

/// A program of another assignment may pass a few cases by luck. It does not get past this share of
/// them.
const MOST_BY_LUCK: f64 = 0.5;

pub fn identify<'s>(
    runner: &Runner,
    assignment: &Assignment,
    submission: &'s Submission,
) -> Identified<'s> {
    let mut found = Identified::default();
    let mut leftovers = Vec::new();
    for group in &submission.unnamed {
        leftovers.push(found.try_group(runner, assignment, submission, group));
    }
    for (group, left) in submission.unnamed.iter().zip(leftovers) {
        found.place_leftovers(submission, group, left);
    }
    found
}

/// What trying a group of files has left open.
struct Leftovers<'s> {
    candidates: Vec<&'s UnnamedFile>,
    /// The exercises for which the group still has no file.
    exercises: Vec<&'s String>,
}

impl<'s> Identified<'s> {
    fn try_group(
        &mut self,
        runner: &Runner,
        assignment: &Assignment,
        submission: &Submission,
        group: &'s Unnamed,
    ) -> Leftovers<'s> {
        let mut left =
            Leftovers { candidates: Vec::new(), exercises: group.lacking.iter().collect() };
        let mut fitting = Vec::new();
        for candidate in &group.candidates {
            match best_trial(runner, assignment, candidate) {
                Ok(Some(trial)) => fitting.push((&candidate.file, trial)),
                Ok(None) if is_part_of_a_build(&candidate.file, assignment, submission) => {}
                Ok(None) => left.candidates.push(candidate),
                Err(error) => self.fault = Some(format!("{error:#}")),
            }
        }
        fitting.sort_by_key(|(_, trial)| std::cmp::Reverse(trial.passed));
        for (file, trial) in fitting {
            let (exercise, path) = (trial.exercise.name.clone(), file.path.clone());
            // A guess needs more to take the place of a file that has the right name.
            let is_sure_enough =
                !submission.files.contains_key(&exercise) || trial.share() > MOST_BY_LUCK;
            if is_sure_enough && left.exercises.contains(&&exercise) {
                left.exercises.retain(|name| **name != exercise);
                self.files.entry(exercise.clone()).or_default().push(file);
                let (student, passed, total) =
                    (submission.student.id.clone(), trial.passed, trial.exercise.cases.len());
                self.note(group, Notice::Identified { student, path, exercise, passed, total });
            } else if !group.needs_no_notes {
                self.other_versions.push(Version { exercise, path, handed_in: file.arrival.time });
            }
        }
        left
    }

    /// The only file left is taken for the only exercise left.
    fn place_leftovers(
        &mut self,
        submission: &Submission,
        group: &Unnamed,
        mut left: Leftovers<'s>,
    ) {
        let student = submission.student.id.clone();
        left.exercises.retain(|name| !submission.files.contains_key(*name));
        // Where every exercise has a file from another group, this one is a further attempt.
        if left.exercises.iter().any(|name| !self.files.contains_key(*name)) {
            left.exercises.retain(|name| !self.files.contains_key(*name));
        }
        if let ([exercise], [UnnamedFile { file, is_meant: true }], None) =
            (&left.exercises[..], &left.candidates[..], &self.fault)
        {
            self.files.entry((*exercise).clone()).or_default().push(file);
            self.note(
                group,
                Notice::LastLeft {
                    student,
                    path: file.path.clone(),
                    exercise: (*exercise).clone(),
                },
            );
        } else if !left.candidates.is_empty() && !group.needs_no_notes {
            self.has_undecided_file |= left.candidates.iter().any(|candidate| candidate.is_meant);
            let paths: Vec<_> =
                left.candidates.iter().map(|candidate| candidate.file.path.as_str()).collect();
            self.notices.push(Notice::Unmatched { student, path: paths.join(", ") });
        }
    }

    fn note(&mut self, group: &Unnamed, notice: Notice) {
        if !group.needs_no_notes {
            self.notices.push(notice);
        }
    }
}

fn is_part_of_a_build(file: &SourceFile, assignment: &Assignment, submission: &Submission) -> bool {
    let mut handed_in = assignment
        .exercises
        .iter()
        .filter(|exercise| submission.files.contains_key(&exercise.name));
    handed_in.any(|exercise| {
        exercise.recipe.takes(&file.name) || exercise.recipe.supplied.contains_key(&file.name)
    })
}

/// The one exercise that the file does best in, if it does well enough there.
fn best_trial<'a>(
    runner: &Runner,
    assignment: &'a Assignment,
    candidate: &UnnamedFile,
) -> Result<Option<Trial<'a>>> {
    let mut trials = Vec::new();
    for exercise in assignment.exercises.iter().filter(|exercise| exercise.is_tested()) {
        let (_, tested) = build_and_test(runner, exercise, &candidate.file)?;
        let passed = tested.map_or(0, |tested| exercise.cases.len() - tested.failed_cases().len());
        trials.push(Trial { exercise, passed });
    }
    trials.sort_by(|a, b| a.share().total_cmp(&b.share()));
    let floor = if candidate.is_meant { 0.0 } else { MOST_BY_LUCK };
    let best = trials.pop();
    let rival = trials.last().map_or(0.0, Trial::share);
    Ok(best.filter(|best| best.share() > rival.max(floor)))
}
