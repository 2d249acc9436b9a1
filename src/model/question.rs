//! What the judge asks a person when the output does not decide, and how an answer settles it.

use serde::{Deserialize, Serialize};

use super::{Case, Decisions, short_id};
use crate::text::{decode, shorten, sound};

/// Answering yes passes the fact. `wording` has its values masked, so one answer fits every case.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "question", rename_all = "snake_case")]
pub enum Question {
    /// Does the wording mean what the reference's message, `expected`, means?
    Means {
        wording: String,
        /// The words that set it apart from the program's other messages.
        /// If there is just one, the question is about that word.
        words: Vec<String>,
        expected: String,
        /// The messages that the fact could be taken for. A wording cannot mean two of them.
        rivals: Vec<String>,
    },
    /// The same for all of one program's unknown wordings for a fact, sorted by wording. `own` is
    /// the one printed here.
    MeanAll { parts: Vec<Question>, own: usize },
    /// Is a bare zero enough where a message is due?
    ZeroForMessage { wording: String, expected: String },
    /// The value is there, but does this line give it as the answer?
    IsTheAnswer { wording: String },
    /// The judge cannot read the line. Does it give the answer, of which `expected` is an example?
    Unread { wording: String, expected: String },
    /// The values are right, in another order than the reference's. Does each stand where it
    /// should?
    OutOfOrder { wording: String },
    /// One line has the value; is `rival`, which differs, about something else?
    Rival { wording: String, rival: String },
    /// Is it acceptable to print no message here?
    LeftOut { expected: String },
    /// Is the wording close enough to the required phrase?
    NearPhrase { wording: String, expected: String },
    /// Is this way of falling short acceptable? `actual` and `expected` are only an example.
    Nearly { miss: NearMiss, expected: String, actual: String },
}

/// One time that a question came up, for the person who answers it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Example {
    /// The last lines that had been typed.
    pub input: String,
    pub printed: String,
    pub reference: String,
}

impl Example {
    const MOST_LINES: usize = 6;
    const LONGEST: usize = 160;

    /// `turn` is how many lines had been typed. With 0 it is all of them.
    pub fn new(case: &Case, turn: usize, printed: &str, reference: &str) -> Self {
        let count = if turn == 0 { case.input_lines().count() } else { turn };
        let skipped = count.saturating_sub(Self::MOST_LINES);
        let mut lines = if skipped > 0 { vec!["…".to_owned()] } else { case.args.clone() };
        lines.extend(
            case.input_lines().take(count).skip(skipped).map(|line| decode(line).trim().to_owned()),
        );
        let [input, printed, reference] = [&lines.join(" ↵ "), printed, reference]
            .map(|text| shorten(text.trim(), Self::LONGEST));
        Self { input, printed, reference }
    }
}

/// How an answer can be right but for its form. Stored answers depend on these names.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NearMiss {
    FewerDecimals,
    NoDecimals,
    SmallDifference,
    OtherUnit,
    Spacing,
    LeadingZeros,
    OtherOrder,
    ZerosListed,
    OtherLineBreaks,
    OtherCharacters,
    ZeroLeftOut,
    RepeatLeftOut,
    OtherNumbering,
    NeverStated,
    NotAskedFor,
    EndedEarly,
}

impl Question {
    /// The same for all students who use the same words, in capitals or not.
    /// Stored answers depend on it, so it must never change.
    pub fn id(&self, exercise: &str, fact: &str) -> String {
        let miss_name;
        let (kind, first, second) = match self {
            Self::Means { wording, words, expected, .. } => {
                return match &words[..] {
                    [word] => meaning_id(exercise, "word", word, expected),
                    _ => meaning_id(exercise, "line", wording, expected),
                };
            }
            // If one of two wordings has its meaning, the other has too.
            Self::MeanAll { parts, .. } if parts.len() == 2 => return parts[0].id(exercise, fact),
            Self::MeanAll { parts, .. } => {
                return short_id(
                    parts.iter().map(|part| part.id(exercise, fact)).collect::<String>(),
                );
            }
            Self::ZeroForMessage { wording, .. } => ("zero", &**wording, ""),
            Self::IsTheAnswer { wording } => ("answer", &**wording, ""),
            Self::Unread { wording, .. } => ("unread", &**wording, ""),
            Self::OutOfOrder { wording } => ("order", &**wording, ""),
            Self::Rival { wording, rival } => ("rival", &**wording, &**rival),
            Self::LeftOut { .. } => ("left out", "", ""),
            Self::NearPhrase { wording, .. } => ("near", &**wording, ""),
            Self::Nearly { miss, .. } => {
                miss_name = serde_json::to_string(miss).unwrap_or_default();
                ("nearly", &*miss_name, "")
            }
        };
        // The reference's message may repeat a number from the input.
        let second = second.replace(|c: char| c.is_ascii_digit(), "");
        short_id([exercise, fact, kind, &first.to_lowercase(), &second].join("\n"))
    }

    /// Whether it is about several wordings, which now have to be asked about one by one.
    pub fn is_split(&self, exercise: &str, fact: &str, decisions: &Decisions) -> bool {
        let is_refused =
            || decisions.answer(&self.id(exercise, fact)).is_some_and(|(accept, _)| !accept);
        matches!(self, Self::MeanAll { parts, .. } if parts.len() > 2 && is_refused())
    }

    pub fn answer(&self, exercise: &str, fact: &str, decisions: &Decisions) -> Option<bool> {
        if !decisions.has_answers() {
            return None;
        }
        let own = decisions.answer(&self.id(exercise, fact)).map(|(accept, _)| accept);
        if let Self::MeanAll { parts, own: index } = self {
            let of_part = |at: usize| parts[at].answer(exercise, fact, decisions);
            // A no to several wordings does not say which are wrong.
            return of_part(*index).or(if parts.len() == 2 {
                of_part(1 - index)
            } else {
                own.filter(|yes| *yes)
            });
        }
        let Self::Means { wording, words, expected, rivals } = self else { return own };
        let of_line = decisions
            .answer(&meaning_id(exercise, "line", wording, expected))
            .map(|(accept, _)| accept);
        if own.or(of_line) == Some(false) {
            return Some(false);
        }
        // The latest yes gives the line its one meaning, so a program and its inverse cannot both
        // pass.
        let mut accepted = Vec::new();
        for message in rivals.iter().chain([expected]) {
            let subjects = words.iter().map(|word| ("word", word)).chain([("line", wording)]);
            let answers = subjects.filter_map(|(kind, subject)| {
                decisions.answer(&meaning_id(exercise, kind, subject, message))
            });
            let yeses = answers.filter(|(accept, _)| *accept);
            accepted.extend(yeses.map(|(_, time)| (time, message == expected)));
        }
        accepted.into_iter().max().map(|(_, is_expected)| is_expected)
    }
}

/// Unlike the other ids it keeps digits, which may be all that tells two outcomes apart.
fn meaning_id(exercise: &str, kind: &str, subject: &str, message: &str) -> String {
    let subject = if kind == "word" { sound(subject) } else { subject.to_lowercase() };
    short_id([exercise, "means", kind, &subject, message].join("\n"))
}
