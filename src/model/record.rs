//! All that was found about one student. Scores and reports are made from this alone.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Annotation, Evidence, Finding, Lateness, Limit, Location, Notice, Origin, Points, Rubric,
    Sender, Shortfall, SourceText, Student, Version, short_id,
};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Record {
    pub student: Student,
    pub notices: Vec<Notice>,
    pub other_versions: Vec<Version>,
    /// In the assignment's order.
    pub exercises: Vec<ExerciseRecord>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct ExerciseRecord {
    pub name: String,
    /// The name that the student's file should have.
    pub file: String,
    /// The points of the tests. The rubric's come on top.
    pub points: Points,
    #[serde(default, skip_serializing_if = "Rubric::is_empty")]
    pub rubric: Rubric,
    /// Where the graded file was found.
    pub path: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sender: Option<Sender>,
    /// The id of the git commit that holds it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    pub attempt: AttemptResult,
    /// Every attempt, this one too, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub all_attempts: Vec<AttemptSummary>,
    /// Further attempts of which the best counts. Which that is can depend on staff's answers, so
    /// all are kept whole.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<ExerciseRecord>,
    /// The smallest generated input that the program still fails. It carries no points.
    pub smallest_failure: Option<CaseRecord>,
    pub lateness: Option<Lateness>,
    /// Present if the bug was looked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// If there are hidden cases: what the others show by themselves. The student is told only
    /// this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub without_hidden: Option<Explained>,
}

/// What is said about a program's source.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Explained {
    pub annotations: Vec<Annotation>,
    pub location: Option<Location>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct AttemptSummary {
    pub path: String,
    pub time: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// What its tests earn after penalties, if it was graded.
    pub score: Option<Points>,
}

/// How far the grading of one attempt got, and what it found.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum AttemptResult {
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
    pub fn missing(name: &str, file: String, points: Points, rubric: &Rubric) -> Self {
        Self {
            name: name.to_owned(),
            file,
            points,
            rubric: rubric.clone(),
            path: None,
            sender: None,
            commit: None,
            attempt: AttemptResult::Missing,
            all_attempts: Vec::new(),
            rivals: Vec::new(),
            smallest_failure: None,
            lateness: None,
            location: None,
            without_hidden: None,
        }
    }

    /// Adds what both staff and the student are told about the work.
    pub fn annotate(&mut self, annotations: Vec<Annotation>) {
        if let Some(explained) = &mut self.without_hidden {
            explained.annotations.extend(annotations.clone());
        }
        if let AttemptResult::Tested(built, _) | AttemptResult::NotCompiled(built) =
            &mut self.attempt
        {
            built.annotations.extend(annotations);
        }
    }

    /// As `without_hidden`, less the rules that were broken only in a hidden case.
    pub fn seen_in_visible_cases(&self) -> Explained {
        let mut explained = self.without_hidden.clone().unwrap_or_default();
        explained.annotations.retain(|annotation| {
            match annotation.as_breach().map(|breach| &breach.shortfall) {
                Some(Shortfall::HiddenLeak) => false,
                Some(Shortfall::NeedsZeroedMemory) => annotation.span.is_some(),
                _ => true,
            }
        });
        explained
    }

    /// This attempt, and then its rivals.
    pub fn contenders(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.rivals)
    }

    fn cases_mut(&mut self) -> Vec<&mut CaseRecord> {
        let Self { attempt, smallest_failure, rivals, .. } = self;
        let tested =
            if let AttemptResult::Tested(_, cases) = attempt { &mut cases[..] } else { &mut [] };
        let own = tested.iter_mut().chain(smallest_failure);
        own.chain(rivals.iter_mut().flat_map(Self::cases_mut)).collect()
    }
}

impl Record {
    /// Changes when the source for `exercise` does; with `None`, when any does.
    pub fn fingerprint(&self, exercise: Option<&str>) -> String {
        let chosen =
            self.exercises.iter().filter(|each| exercise.is_none_or(|name| each.name == name));
        let sources =
            chosen.filter_map(|each| each.attempt.compilation()).flat_map(|built| &built.sources);
        short_id(sources.map(|source| source.text.as_str()).collect::<Vec<_>>().join("\0"))
    }

    /// The files for `exercise`, or all. Each comes with its exercise's name, and a main file comes
    /// first.
    pub fn sources(&self, exercise: Option<&str>) -> Vec<(String, SourceText)> {
        let mut sources = Vec::new();
        for each in
            self.exercises.iter().filter(|each| exercise.is_none_or(|name| each.name == name))
        {
            let own = each.attempt.compilation().into_iter().flat_map(|built| &built.sources);
            sources.extend(own.map(|source| (each.name.clone(), source.clone())));
        }
        sources
    }

    pub fn take_evidence(&mut self) -> Vec<Option<Evidence>> {
        self.cases_mut().map(|case| case.evidence.take()).collect()
    }

    pub fn put_back_evidence(&mut self, taken: Vec<Option<Evidence>>) {
        for (case, evidence) in self.cases_mut().zip(taken) {
            case.evidence = case.evidence.take().or(evidence);
        }
    }

    /// With the exercise's name. Stored evidence is in this order.
    fn cases_mut(&mut self) -> impl Iterator<Item = &mut CaseRecord> {
        self.exercises.iter_mut().flat_map(ExerciseRecord::cases_mut)
    }

    /// Why the grader or the machine left some of the work ungraded.
    pub fn fault(&self) -> Option<&str> {
        self.exercises.iter().flat_map(ExerciseRecord::contenders).find_map(|exercise| {
            match &exercise.attempt {
                AttemptResult::Ungraded(reason) => Some(reason.as_str()),
                _ => None,
            }
        })
    }

    /// Whether work that counts may be another student's. The report then goes to no one.
    pub fn has_doubtful_sender(&self) -> bool {
        self.exercises.iter().flat_map(|exercise| &exercise.sender).any(|sender| sender.is_in_doubt)
    }

    /// Whether all the work that counts came from senders that are `accepted`.
    pub fn is_all_from(&self, accepted: impl Fn(&Origin) -> bool) -> bool {
        let mut handed_in = self.exercises.iter().filter(|exercise| exercise.path.is_some());
        handed_in
            .all(|exercise| exercise.sender.as_ref().is_some_and(|sender| accepted(&sender.origin)))
    }

    /// Each finding that asks a person. Those of rival attempts are among them.
    pub fn questions(&self) -> impl Iterator<Item = (&ExerciseRecord, &CaseRecord, &Finding)> {
        let cases =
            self.exercises.iter().flat_map(ExerciseRecord::contenders).flat_map(|exercise| {
                exercise.attempt.cases().iter().map(move |case| (exercise, case))
            });
        cases.flat_map(|(exercise, case)| {
            let unsure =
                case.findings.iter().filter(|finding| matches!(finding, Finding::Unsure { .. }));
            unsure.map(move |finding| (exercise, case, finding))
        })
    }

    /// The same, and each wording of a question about several by itself. Each comes with its
    /// exercise's name.
    pub fn possible_questions(&self) -> impl Iterator<Item = (&str, Finding)> {
        self.questions().flat_map(|(exercise, _, finding)| {
            [finding.clone()]
                .into_iter()
                .chain(finding.narrowed())
                .map(|each| (exercise.name.as_str(), each))
        })
    }
}

impl AttemptResult {
    pub fn compilation(&self) -> Option<&Compilation> {
        match self {
            Self::NotCompiled(compilation)
            | Self::Tested(compilation, _)
            | Self::ByHand(compilation) => Some(compilation),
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
