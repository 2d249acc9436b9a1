//! Finds which exercise a file solves by trying it, where its name does not tell.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::model::{Assignment, Candidate, Exercise, Notice, SourceFile, Submission, Version};
use crate::testing::{Runner, build_and_test};

#[derive(Default)]
pub struct Identified<'s> {
    /// By the exercise's name.
    pub files: BTreeMap<String, &'s SourceFile>,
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

pub fn identify<'s>(runner: &Runner, assignment: &Assignment, submission: &'s Submission) -> Identified<'s> {
    let student = || submission.student.id.clone();
    let mut found = Identified::default();
    let is_open = |exercise: &&Exercise| !exercise.file.is_empty() && !submission.files.contains_key(&exercise.name);
    let (mut fitting, mut left) = (Vec::new(), Vec::new());
    // While an exercise lacks its file, what another's build takes may still be that file.
    let is_complete = !assignment.exercises.iter().any(|exercise| is_open(&exercise));
    for candidate in &submission.candidates {
        let is_part = is_part_of_a_build(&candidate.file, assignment, submission);
        if is_part && is_complete {
            continue;
        }
        match best_trial(runner, assignment, candidate) {
            Ok(Some(trial)) => fitting.push((&candidate.file, trial)),
            Ok(None) => left.extend((!is_part).then_some(candidate)),
            Err(error) => found.fault = Some(format!("{error:#}")),
        }
    }
    fitting.sort_by_key(|(file, trial)| std::cmp::Reverse((file.arrival.time, trial.passed)));
    for (file, Trial { exercise, passed }) in fitting {
        let (is_wanted, total) = (is_open(&exercise), exercise.cases.len());
        let (exercise, path) = (exercise.name.clone(), file.path.clone());
        if is_wanted && !found.files.contains_key(&exercise) {
            found.files.insert(exercise.clone(), file);
            found.notices.push(Notice::Identified { student: student(), path, exercise, passed, total });
        } else {
            found.other_versions.push(Version { exercise, path, handed_in: file.arrival.time });
        }
    }
    let open = assignment.exercises.iter().filter(is_open);
    let open: Vec<_> = open.filter(|exercise| !found.files.contains_key(&exercise.name)).collect();
    if let ([exercise], [Candidate { file, is_meant: true }], None) = (&open[..], &left[..], &found.fault) {
        found.files.insert(exercise.name.clone(), file);
        let (path, exercise) = (file.path.clone(), exercise.name.clone());
        found.notices.push(Notice::LastLeft { student: student(), path, exercise });
    } else if !left.is_empty() {
        found.has_undecided_file = left.iter().any(|candidate| candidate.is_meant);
        let paths: Vec<_> = left.iter().map(|candidate| candidate.file.path.as_str()).collect();
        found.notices.push(Notice::Unmatched { student: student(), path: paths.join(", ") });
    }
    found
}

fn is_part_of_a_build(file: &SourceFile, assignment: &Assignment, submission: &Submission) -> bool {
    let mut handed_in = assignment.exercises.iter().filter(|exercise| submission.files.contains_key(&exercise.name));
    handed_in.any(|exercise| exercise.recipe.takes(&file.name) || exercise.recipe.supplied.contains_key(&file.name))
}

/// The one exercise that the file does best in, if it does well enough there.
fn best_trial<'a>(runner: &Runner, assignment: &'a Assignment, candidate: &Candidate) -> Result<Option<Trial<'a>>> {
    let mut trials = Vec::new();
    for exercise in assignment.exercises.iter().filter(|exercise| exercise.is_tested()) {
        let (_, tested) = build_and_test(runner, exercise, &candidate.file)?;
        let passed = tested.map_or(0, |tested| exercise.cases.len() - tested.failed_cases().len());
        trials.push(Trial { exercise, passed });
    }
    trials.sort_by(|a, b| a.share().total_cmp(&b.share()));
    // A program of another assignment may pass a few cases by luck.
    let floor = if candidate.is_meant { 0.0 } else { 0.5 };
    let best = trials.pop();
    let rival = trials.last().map_or(0.0, Trial::share);
    Ok(best.filter(|best| best.share() > rival.max(floor)))
}
