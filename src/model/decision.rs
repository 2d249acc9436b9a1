//! What staff have decided. Decisions change scores without any program being run again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Anchor, Change, Points};

/// Spelled as in `decisions.toml`.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Decision {
    /// Holds for every student who used the wording. `text` only makes the file readable.
    Answer {
        question: String,
        accept: bool,
        #[serde(default)]
        text: String,
    },
    /// Without an exercise, the student's total.
    Override { student: String, exercise: Option<String>, score: Points, reason: String },
    /// Adds to the score as it stands, or takes from it. Without an exercise, the student's total.
    Adjustment {
        student: String,
        exercise: Option<String>,
        change: Change,
        /// Whether the change is in percent of the score.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        percent: bool,
        reason: String,
    },
    /// The assignment is left out of the student's final grade.
    Excuse { student: String, reason: String },
    Comment {
        students: Vec<String>,
        exercise: Option<String>,
        text: String,
        file: Option<String>,
        line: Option<usize>,
    },
    /// Gives them an item of the exercise's rubric.
    Item {
        students: Vec<String>,
        exercise: String,
        item: String,
        file: Option<String>,
        line: Option<usize>,
    },
    /// Someone has gone through the exercise's rubric for them, so its points no longer wait.
    Marked { students: Vec<String>, exercise: String },
    /// Everyone whose program ran gets the case's points.
    Waiver { exercise: String, case: String, reason: String },
    /// What a person made of two similar programs. It changes no mark, and no student sees it.
    Pair { exercise: String, pair: [String; 2], confirmed: bool },
    /// The site now shows students their hidden cases' verdicts, and what staff decided about their
    /// work.
    Release {},
    /// With a student, the decision still holds for the others that it names. Withdrawing this
    /// undoes it.
    Withdrawal { of: String, student: Option<String> },
    /// An earlier decision holds for the source as it is now: for this student, or else for all
    /// that it names.
    Keep { of: String, student: Option<String> },
}

impl Decision {
    pub fn students(&self) -> &[String] {
        match self {
            Self::Override { student, .. }
            | Self::Adjustment { student, .. }
            | Self::Excuse { student, .. } => std::slice::from_ref(student),
            Self::Comment { students, .. }
            | Self::Item { students, .. }
            | Self::Marked { students, .. } => students,
            Self::Withdrawal { student, .. } | Self::Keep { student, .. } => student.as_slice(),
            Self::Answer { .. } | Self::Waiver { .. } | Self::Pair { .. } | Self::Release {} => &[],
        }
    }

    pub fn students_mut(&mut self) -> &mut [String] {
        match self {
            Self::Override { student, .. }
            | Self::Adjustment { student, .. }
            | Self::Excuse { student, .. } => std::slice::from_mut(student),
            Self::Withdrawal { student, .. } | Self::Keep { student, .. } => student.as_mut_slice(),
            Self::Pair { pair, .. } => pair,
            other => other.student_list().map_or(&mut [], |students| students),
        }
    }

    /// The students of a decision that can name several.
    pub fn student_list(&mut self) -> Option<&mut Vec<String>> {
        match self {
            Self::Comment { students, .. }
            | Self::Item { students, .. }
            | Self::Marked { students, .. } => Some(students),
            _ => None,
        }
    }

    pub fn exercise(&self) -> Option<&str> {
        match self {
            Self::Override { exercise, .. }
            | Self::Adjustment { exercise, .. }
            | Self::Comment { exercise, .. } => exercise.as_deref(),
            Self::Item { exercise, .. }
            | Self::Marked { exercise, .. }
            | Self::Waiver { exercise, .. } => Some(exercise),
            Self::Pair { exercise, .. } => Some(exercise),
            Self::Answer { .. }
            | Self::Excuse { .. }
            | Self::Release {}
            | Self::Withdrawal { .. }
            | Self::Keep { .. } => None,
        }
    }

    pub fn exercise_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Override { exercise, .. }
            | Self::Adjustment { exercise, .. }
            | Self::Comment { exercise, .. } => exercise.as_mut(),
            Self::Item { exercise, .. }
            | Self::Marked { exercise, .. }
            | Self::Waiver { exercise, .. }
            | Self::Pair { exercise, .. } => Some(exercise),
            Self::Answer { .. }
            | Self::Excuse { .. }
            | Self::Release {}
            | Self::Withdrawal { .. }
            | Self::Keep { .. } => None,
        }
    }

    /// The file and the line. Without a file it is the main one.
    pub fn place(&self) -> (Option<&str>, Option<usize>) {
        match self {
            Self::Comment { file, line, .. } | Self::Item { file, line, .. } => {
                (file.as_deref(), *line)
            }
            _ => (None, None),
        }
    }

    /// The exercise and the two students, in their alphabetical order.
    pub fn pair(&self) -> Option<[&str; 3]> {
        let Self::Pair { exercise, pair: [a, b], .. } = self else { return None };
        Some([exercise, a.min(b), a.max(b)])
    }

    /// The id of the decision that it is about.
    pub fn target(&self) -> Option<&str> {
        match self {
            Self::Withdrawal { of, .. } | Self::Keep { of, .. } => Some(of),
            _ => None,
        }
    }

    /// Whether it gives points to, or takes them from, the students that it names.
    pub fn sets_points(&self) -> bool {
        matches!(self, Self::Override { .. } | Self::Adjustment { .. } | Self::Item { .. })
    }

    /// Whether someone who makes one of the two should know of the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        let marks =
            |decision: &Self| decision.sets_points() || matches!(decision, Self::Marked { .. });
        match (self, other) {
            (Self::Answer { question: own, .. }, Self::Answer { question, .. }) => own == question,
            (Self::Waiver { case: own, .. }, Self::Waiver { case, .. }) => {
                own == case && self.exercise() == other.exercise()
            }
            (Self::Pair { .. }, Self::Pair { .. }) => self.pair() == other.pair(),
            _ => {
                let is_same_part =
                    self.exercise().zip(other.exercise()).is_none_or(|(own, other)| own == other);
                marks(self)
                    && marks(other)
                    && is_same_part
                    && self.students().iter().any(|id| other.students().contains(id))
            }
        }
    }
}

/// Why a decision is not taken. It is the user's mistake.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Refusal {
    NoStudent { student: String },
    NoGroup { group: String },
    NoExercise { exercise: String },
    NoQuestion { question: String },
    NoCase { exercise: String, case: String },
    NoItem { item: String, items: String },
    NoRubric { exercise: String },
    NoPair,
    NoLine { line: usize },
    NotInForce { decision: String },
    NotANumber { text: String },
    AboveMaximum { most: Points },
    NoReason,
    NoText,
    DecidedAlready,
    CannotKeep,
}

/// A decision was taken, but may not do what its author expects.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Caveat {
    UnderTotal { student: String },
    Excused { student: String },
    Capped { student: String },
    OneOfTeam { student: String, team: String },
    Revived { decision: String },
}

/// Why a decision needs another look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    SourceChanged,
    AboveMaximum,
    MaximumChanged,
    /// The waived case has another input.
    CaseChanged,
    /// The rubric has a criterion that the marker did not see.
    RubricChanged,
    /// Its student, exercise, case or rubric item is gone.
    NoTarget,
}

impl Flag {
    /// Whether staff may let the decision stand as it is.
    pub fn can_be_kept(self) -> bool {
        matches!(self, Self::SourceChanged | Self::MaximumChanged | Self::CaseChanged)
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Entry {
    #[serde(default)]
    pub id: String,
    pub by: Option<String>,
    pub at: Option<String>,
    #[serde(flatten)]
    pub decision: Decision,
    /// A fingerprint of each named student's work as it was then.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, String>,
    /// For a decision on a line: what finds that line again in a later attempt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub anchors: Vec<Anchor>,
    /// Set if the assignment or the class has changed under it, and it could not follow.
    #[serde(skip)]
    pub flag: Option<Flag>,
    /// For an answer: the ids of further questions that it has become.
    #[serde(skip)]
    pub further_questions: Vec<String>,
}

impl Entry {
    pub fn new(id: String, decision: Decision) -> Self {
        let (sources, anchors, further_questions) = Default::default();
        Self { id, by: None, at: None, decision, sources, anchors, flag: None, further_questions }
    }

    /// Every id of a student that it holds.
    pub fn named_students(&self) -> impl Iterator<Item = &String> {
        let pair = if let Decision::Pair { pair, .. } = &self.decision { &pair[..] } else { &[] };
        self.decision.students().iter().chain(pair).chain(self.sources.keys())
    }
}
