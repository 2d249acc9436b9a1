//! Anything that is said about a student's source, with the place that it concerns.

use serde::{Deserialize, Serialize};

use super::{Breach, Note, Problem, SourceText, Span};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Annotation {
    /// Absent if it concerns no one place.
    pub span: Option<Span>,
    #[serde(flatten)]
    pub kind: AnnotationKind,
    /// Whether it was shown to be why points were lost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_confirmed: bool,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AnnotationKind {
    Note(Note),
    Breach(Breach),
}

impl Annotation {
    pub fn note(note: Note, span: impl Into<Option<Span>>) -> Self {
        Self { span: span.into(), kind: AnnotationKind::Note(note), is_confirmed: false }
    }

    pub fn of_problem(problem: Problem, source: &SourceText) -> Self {
        let span = source.line_span(problem.line);
        Self::note(Note::Problem(problem), span).confirmed()
    }

    pub fn breach(breach: Breach, span: impl Into<Option<Span>>) -> Self {
        Self { span: span.into(), kind: AnnotationKind::Breach(breach), is_confirmed: false }
    }

    pub fn confirmed(self) -> Self {
        Self { is_confirmed: true, ..self }
    }

    pub fn as_note(&self) -> Option<&Note> {
        if let AnnotationKind::Note(note) = &self.kind { Some(note) } else { None }
    }

    pub fn as_breach(&self) -> Option<&Breach> {
        if let AnnotationKind::Breach(breach) = &self.kind { Some(breach) } else { None }
    }

    /// Whether it is known to be why points were lost.
    pub fn is_a_cause(&self) -> bool {
        self.is_confirmed || self.as_note().is_some_and(Note::is_always_a_cause)
    }

    /// Whether it may be why, but that is not known.
    pub fn is_a_warning(&self) -> bool {
        !self.is_confirmed && self.as_note().is_some_and(Note::may_be_a_cause)
    }
}
