//! The reasons for which a case does not pass. `report` puts them into words.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Decisions, Example, Fault, Limit, Mismatch, OutputChannel, Problem, Question, Stream, Verdict,
};

/// A place in what the program printed or wrote.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OutputSpan {
    pub source: OutputChannel,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Finding {
    Crashed {
        signal: i32,
    },
    /// An interpreter of our own found an error.
    Stopped(Problem),
    /// The test driver called a function that the student has not written.
    FunctionMissing {
        name: String,
    },
    Exceeded {
        limit: Limit,
        amount: f64,
    },
    /// It passes `smaller` cases, and runs out of time only on large ones.
    TooSlow {
        amount: f64,
        smaller: usize,
    },
    InputExhausted,
    WrongExit {
        expected: i32,
        actual: i32,
    },
    NotClean {
        fault: Fault,
    },
    NoErrorMessage,
    /// Only its error code tells that the reference refused the input, and the program returned 0.
    NoErrorExit,
    /// The program ended before a check or a test driver had finished.
    EndedInTest,
    /// An expectation of a check does not hold. `note` is what the check last noted.
    CheckFailed {
        call: String,
        expected: String,
        actual: String,
        form: CheckForm,
        note: Option<String>,
        line: usize,
    },
    /// `text` is what the stream's rule asks for.
    StreamWrong {
        stream: Stream,
        mismatch: Mismatch,
        text: String,
        /// Whether the other stream would have passed.
        is_misplaced: bool,
    },
    /// In a binary file, or else on stdout.
    BytesDiffer {
        file: Option<String>,
        offset: usize,
        expected_size: usize,
        actual_size: usize,
    },
    OutputDiffers {
        line: usize,
    },
    SpacingDiffers {
        line: usize,
    },
    /// By the exercise's checker.
    Rejected,
    RejectedBecause {
        message: String,
    },
    FileMissing {
        file: String,
    },
    FileDiffers {
        file: String,
        line: usize,
    },

    WrongValue {
        fact: String,
        expected: String,
        actual: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    TooFewDecimals {
        fact: String,
        expected: String,
        actual: String,
        decimals: u8,
        #[serde(skip)]
        mark: OutputSpan,
    },
    /// A value stands where there should be a message that there is none.
    UnwantedValue {
        fact: String,
        actual: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    SeveralAnswers {
        fact: String,
        expected: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    NotStated {
        fact: String,
        expected: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    WrongChoice {
        fact: String,
        expected: String,
        actual: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    /// No message tells this outcome apart; `expected` is the reference's.
    NoMessage {
        fact: String,
        expected: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    PhraseMissing {
        fact: String,
        expected: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    SaidOutOfPlace {
        fact: String,
        actual: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    WrongRow {
        fact: String,
        row: usize,
        expected: String,
        actual: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    RowCount {
        fact: String,
        expected: usize,
        actual: usize,
        #[serde(skip)]
        mark: OutputSpan,
    },
    /// A table's values are right, but stand under each other's labels.
    SwappedColumns {
        fact: String,
        actual: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    DidNotAskAgain {
        typed: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    AskedAgain {
        typed: String,
        #[serde(skip)]
        mark: OutputSpan,
    },
    EndedEarly {
        read: usize,
        expected: usize,
        next: String,
    },
    AskedForMore {
        #[serde(skip)]
        mark: OutputSpan,
    },

    /// The evidence does not decide; a person answers the question.
    Unsure {
        fact: String,
        #[serde(flatten)]
        question: Question,
        #[serde(default)]
        example: Option<Example>,
        #[serde(skip)]
        mark: OutputSpan,
    },
}

/// What a check expected of a call.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckForm {
    Condition,
    Value,
    Printed,
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Crashed { .. }
            | Self::Stopped(_)
            | Self::FunctionMissing { .. }
            | Self::NotClean { .. } => Verdict::Crashed,
            Self::Exceeded { limit, .. } => match limit {
                Limit::Cpu | Limit::Idle => Verdict::TimeLimit,
                Limit::Memory => Verdict::MemoryLimit,
                Limit::Output | Limit::Disk => Verdict::OutputLimit,
            },
            Self::TooSlow { .. } => Verdict::TimeLimit,
            Self::InputExhausted => Verdict::InputExhausted,
            Self::WrongExit { .. } | Self::NoErrorExit | Self::EndedInTest => Verdict::WrongExit,
            Self::Unsure { .. } => Verdict::Review,
            _ => Verdict::WrongOutput,
        }
    }

    pub fn question_id(&self, exercise: &str) -> Option<String> {
        let Self::Unsure { fact, question, .. } = self else { return None };
        Some(question.id(exercise, fact))
    }

    /// If its question is about several wordings: the same finding with a question about its own
    /// alone.
    pub fn narrowed(&self) -> Option<Self> {
        let Self::Unsure { fact, question: Question::MeanAll { parts, own }, example, mark } = self
        else {
            return None;
        };
        let question = parts[*own].clone();
        Some(Self::Unsure {
            fact: fact.clone(),
            question,
            example: example.clone(),
            mark: mark.clone(),
        })
    }

    /// With the question that staff see now.
    pub fn as_asked(&self, exercise: &str, decisions: &Decisions) -> Cow<'_, Self> {
        let is_split = matches!(self, Self::Unsure { fact, question, .. } if question.is_split(exercise, fact, decisions));
        is_split.then(|| self.narrowed()).flatten().map_or(Cow::Borrowed(self), Cow::Owned)
    }

    /// What staff have said to its question, or to another that settles it.
    pub fn answer(&self, exercise: &str, decisions: &Decisions) -> Option<bool> {
        let Self::Unsure { fact, question, .. } = self else { return None };
        question.answer(exercise, fact, decisions)
    }

    pub fn fact(&self) -> Option<&str> {
        match self {
            Self::WrongValue { fact, .. }
            | Self::TooFewDecimals { fact, .. }
            | Self::UnwantedValue { fact, .. }
            | Self::SeveralAnswers { fact, .. }
            | Self::NotStated { fact, .. }
            | Self::WrongChoice { fact, .. }
            | Self::NoMessage { fact, .. }
            | Self::PhraseMissing { fact, .. }
            | Self::SaidOutOfPlace { fact, .. }
            | Self::WrongRow { fact, .. }
            | Self::RowCount { fact, .. }
            | Self::SwappedColumns { fact, .. }
            | Self::Unsure { fact, .. } => Some(fact),
            _ => None,
        }
    }

    pub fn mark(&self) -> Option<&OutputSpan> {
        match self {
            Self::WrongValue { mark, .. }
            | Self::TooFewDecimals { mark, .. }
            | Self::UnwantedValue { mark, .. }
            | Self::SeveralAnswers { mark, .. }
            | Self::NotStated { mark, .. }
            | Self::WrongChoice { mark, .. }
            | Self::NoMessage { mark, .. }
            | Self::PhraseMissing { mark, .. }
            | Self::SaidOutOfPlace { mark, .. }
            | Self::WrongRow { mark, .. }
            | Self::RowCount { mark, .. }
            | Self::SwappedColumns { mark, .. }
            | Self::DidNotAskAgain { mark, .. }
            | Self::AskedAgain { mark, .. }
            | Self::AskedForMore { mark }
            | Self::Unsure { mark, .. } => Some(mark),
            _ => None,
        }
    }
}
