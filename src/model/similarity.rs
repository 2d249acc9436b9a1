//! What comparing a class's programs with each other found. It is for staff alone, and changes no
//! mark.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{SourceText, short_id};
use crate::terminal::Locale;

#[derive(Deserialize, Serialize)]
pub struct Similarity {
    /// Stands for the records that were compared.
    pub work: String,
    /// The language of the pages.
    pub language: Locale,
    pub exercises: Vec<Compared>,
    /// The students' names, by id.
    #[serde(default)]
    pub names: BTreeMap<String, String>,
}

#[derive(Deserialize, Serialize)]
pub struct Compared {
    pub exercise: String,
    pub programs: usize,
    /// How many of this class's programs have their closest match in each twentieth of the scale.
    pub histogram: Vec<usize>,
    /// The score from which a pair stands out.
    pub threshold: f32,
    /// Why likeness proves nothing in this exercise.
    pub caution: Option<Caution>,
    /// The most suspicious first.
    pub pairs: Vec<Pair>,
    /// The sources of the pairs that have evidence, by id.
    pub sources: BTreeMap<String, Vec<SourceText>>,
    /// The fingerprints of everyone's sources, by id.
    pub fingerprints: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Caution {
    FewPrograms,
    ShortPrograms,
    AllAlike,
}

#[derive(Deserialize, Serialize)]
pub struct Pair {
    /// One from earlier work is named `<its folder>/<id>`.
    pub students: [String; 2],
    /// From 0 to 1.
    pub score: f32,
    pub flagged: bool,
    /// Only the pairs that a person may want to read have it.
    pub likeness: Option<Likeness>,
    /// Set once staff have confirmed it, and a source has changed since. The rest is then as it
    /// was, too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judged: Option<Judged>,
}

/// The two programs as staff saw them, by id.
#[derive(Deserialize, Serialize)]
pub struct Judged {
    pub fingerprints: BTreeMap<String, String>,
    pub sources: BTreeMap<String, Vec<SourceText>>,
}

#[derive(Deserialize, Serialize)]
pub struct Likeness {
    /// The longest first.
    pub parts: Vec<[Lines; 2]>,
    /// The rarest first.
    pub clues: Vec<Clue>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Lines {
    /// The index of the file.
    pub file: usize,
    pub lines: RangeInclusive<usize>,
}

/// Something that two programs share.
#[derive(Deserialize, Serialize)]
pub struct Clue {
    pub kind: ClueKind,
    pub text: String,
    /// How many programs have it.
    pub holders: usize,
}

/// The more telling ones first.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ClueKind {
    /// One program's opening comment has the other student's id.
    Id,
    WrongOutput,
    Words,
    Name,
    Code,
}

impl Compared {
    /// The fingerprints of the sources that the pair's page shows.
    pub fn fingerprints_of(&self, pair: &Pair) -> BTreeMap<String, String> {
        let mut own =
            pair.judged.as_ref().map_or(&self.fingerprints, |judged| &judged.fingerprints).clone();
        own.retain(|id, _| pair.students.contains(id));
        own
    }

    pub fn sources_of<'c>(&'c self, pair: &'c Pair, id: &str) -> &'c [SourceText] {
        let all = pair.judged.as_ref().map_or(&self.sources, |judged| &judged.sources);
        all.get(id).map_or(&[], Vec::as_slice)
    }

    /// The name of a pair's page, which is the same on every run.
    pub fn page_of(&self, pair: &Pair) -> String {
        format!(
            "{}.html",
            short_id([&*self.exercise, &pair.students[0], &pair.students[1]].join("\n"))
        )
    }
}
