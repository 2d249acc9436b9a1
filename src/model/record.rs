//! All that was found about one student. Scores and reports are made from this alone.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Annotation, Arrival, Evidence, Finding, Lateness, Limit, Location, Notice, Points, Rubric, SourceText, Student,
    Version, short_id,
};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Record {
    pub student: Student,
    pub notices: Vec<Notice>,
    pub other_versions: Vec<Version>,
    #[serde(default)]
    pub extension: Option<Timestamp>,
    /// In the assignment's order.
    pub exercises: Vec<ExerciseRecord>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct ExerciseRecord {
    pub name: String,
    /// The name that the student's file should have.
    pub file: String,
    /// Those of the tests. The rubric's come on top.
    pub points: Points,
    #[serde(default, skip_serializing_if = "Rubric::is_empty")]
    pub rubric: Rubric,
    /// Where the graded file was found.
    pub path: Option<String>,
    #[serde(default)]
    pub arrival: Arrival,
    pub attempt: Attempt,
    /// The attempts that do not count, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_attempts: Vec<HandedIn>,
    /// The smallest generated input that the program still fails. It carries no points.
    pub smallest_failure: Option<CaseRecord>,
    pub lateness: Option<Lateness>,
    /// Present if the bug was looked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
}

/// One attempt at an exercise, with all that it takes to grade it again.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct HandedIn {
    pub path: String,
    pub arrival: Arrival,
    pub sources: Vec<SourceText>,
    /// What its tests would earn after penalties, if it was graded.
    pub score: Option<Points>,
    /// Whether it came after the one that counts.
    pub is_later: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Attempt {
    Missing,
    /// The grader or the machine failed, for this reason.
    Ungraded(String),
    /// The file may be in something that could not be opened.
    Unopened,
    /// The file may be one whose exercise could not be told.
    Unidentified,
    NotCompiled(Compilation),
    Tested(Compilation, Vec<CaseRecord>),
    /// The exercise has no cases, so the files, if it asks for any, are only read.
    ByHand(Compilation),
}

impl ExerciseRecord {
    /// Every attempt, the latest first.
    pub fn attempts(&self) -> Vec<HandedIn> {
        let counted = self.path.clone().zip(self.attempt.compilation()).map(|(path, built)| HandedIn {
            path,
            arrival: self.arrival,
            sources: built.sources.clone(),
            score: None,
            is_later: false,
        });
        let (later, earlier): (Vec<_>, Vec<_>) = self.other_attempts.iter().cloned().partition(|other| other.is_later);
        later.into_iter().chain(counted).chain(earlier).collect()
    }
}

impl Record {
    /// Changes when the source for `exercise` does; with `None`, when any does.
    pub fn fingerprint(&self, exercise: Option<&str>) -> String {
        let chosen = self.exercises.iter().filter(|each| exercise.is_none_or(|name| each.name == name));
        let sources = chosen.filter_map(|each| each.attempt.compilation()).flat_map(|built| &built.sources);
        short_id(sources.map(|source| source.text.as_str()).collect::<Vec<_>>().join("\0"))
    }

    /// Leaves only the evidence of the case that first asks each question, from which its example is taken.
    pub fn take_evidence(&mut self) -> Vec<Option<Evidence>> {
        let mut asked = HashSet::new();
        let take = |(exercise, case): (&str, &mut CaseRecord)| {
            let asked_before = asked.len();
            asked.extend(case.findings.iter().filter_map(|finding| finding.question_id(exercise)));
            case.evidence.take_if(|_| asked.len() == asked_before)
        };
        self.cases_mut().map(take).collect()
    }

    pub fn put_back_evidence(&mut self, taken: Vec<Option<Evidence>>) {
        for ((_, case), evidence) in self.cases_mut().zip(taken) {
            case.evidence = case.evidence.take().or(evidence);
        }
    }

    /// With the exercise's name. Stored evidence is in this order.
    fn cases_mut(&mut self) -> impl Iterator<Item = (&str, &mut CaseRecord)> {
        self.exercises.iter_mut().flat_map(|ExerciseRecord { name, attempt, smallest_failure, .. }| {
            let tested = if let Attempt::Tested(_, cases) = attempt { &mut cases[..] } else { &mut [] };
            tested.iter_mut().chain(smallest_failure).map(|case| (name.as_str(), case))
        })
    }

    /// Each question for a person, with its id.
    pub fn questions(&self) -> impl Iterator<Item = (&ExerciseRecord, &CaseRecord, &Finding, String)> {
        let cases = self
            .exercises
            .iter()
            .flat_map(|exercise| exercise.attempt.cases().iter().map(move |case| (exercise, case)));
        cases.flat_map(|(exercise, case)| {
            case.findings
                .iter()
                .filter_map(move |finding| Some((exercise, case, finding, finding.question_id(&exercise.name)?)))
        })
    }
}

impl Attempt {
    pub fn compilation(&self) -> Option<&Compilation> {
        match self {
            Self::NotCompiled(compilation) | Self::Tested(compilation, _) | Self::ByHand(compilation) => {
                Some(compilation)
            }
            Self::Missing | Self::Ungraded(_) | Self::Unopened | Self::Unidentified => None,
        }
    }

    pub fn annotations(&self) -> &[Annotation] {
        self.compilation().map_or(&[], |built| &built.annotations)
    }

    pub fn cases(&self) -> &[CaseRecord] {
        match self {
            Self::Tested(_, cases) => cases,
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Compilation {
    /// The student's files that were given to the build: the main file, then the others by name.
    pub sources: Vec<SourceText>,
    /// The names of those that the build did not use. Rules and listings pass over them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unused: Vec<String>,
    pub log: String,
    /// The limit that stopped the build, and its size.
    pub exceeded: Option<(Limit, f64)>,
    /// Absent if the build succeeded, or named no error.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_error: Option<BuildError>,
    pub annotations: Vec<Annotation>,
}

/// An error of the compiler's or the linker's, in its own words.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct BuildError {
    /// The student's own, or else one that was supplied.
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CaseRecord {
    pub name: String,
    pub weight: u32,
    pub hidden: bool,
    /// The bytes of its input.
    #[serde(default)]
    pub size: usize,
    /// The facts among which its points are shared. With none, the case is all or nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<Share>,
    pub findings: Vec<Finding>,
    /// Present if there are findings.
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Share {
    /// As findings name it.
    pub fact: String,
    pub weight: u32,
}

impl Compilation {
    pub fn used_sources(&self) -> Vec<SourceText> {
        self.sources.iter().filter(|source| !self.unused.contains(&source.name)).cloned().collect()
    }

    pub fn source(&self, name: &str) -> Option<&SourceText> {
        self.sources.iter().find(|source| source.name == name)
    }

    /// The name of the main file.
    pub fn file(&self) -> &str {
        self.sources.first().map_or("", |main| &main.name)
    }
}
