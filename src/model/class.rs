//! One finished run: whose records it holds, and what they were graded with.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{Entry, Ignored, Locale, Notice, StudentsSee, Translations, id_key, short_id};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Class {
    pub setting: Setting,
    /// The name under which each student's record is stored, by id.
    pub records: BTreeMap<String, String>,
    /// The same for those whom this run left out, so that `--add` can bring them back.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub dropped: BTreeMap<String, String>,
    /// Today's id, by one that the student had in an earlier run.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub renamed: BTreeMap<String, String>,
    /// Those that concern no one student.
    pub notices: Vec<Notice>,
    pub ignored: Vec<Ignored>,
    pub provenance: Provenance,
    pub shard: Option<Shard>,
}

impl Class {
    /// Changes when any record does.
    pub fn work(&self) -> String {
        short_id(self.records.values().map(String::as_str).collect::<String>())
    }

    /// Makes decisions name each student as this run does.
    pub fn respell(&self, entries: &mut [Entry]) {
        let mut by_key = HashMap::new();
        for id in self.records.keys() {
            by_key.entry(id_key(id)).and_modify(|only| *only = None).or_insert(Some(id));
        }
        let today = |id: &String| {
            let other = self.renamed.get(id).or_else(|| *by_key.get(&id_key(id))?);
            other.filter(|_| !self.records.contains_key(id)).unwrap_or(id).clone()
        };
        for entry in entries {
            entry.decision.students_mut().iter_mut().for_each(|id| *id = today(id));
            entry.sources = entry.sources.iter().map(|(id, source)| (today(id), source.clone())).collect();
        }
    }
}

/// What reports say about the run as a whole.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Setting {
    pub assignment: String,
    pub title: String,
    pub language: Locale,
    #[serde(default)]
    pub translations: Translations,
    #[serde(default)]
    pub students_see: StudentsSee,
    /// The words of the command that reruns a source, up to the options that pick a case.
    pub try_command: Vec<String>,
}

/// Results may be joined only if all of this agrees.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Provenance {
    pub assignment: String,
    pub submissions: String,
    pub grader: String,
    pub compiler: String,
}

/// One of `count` shares of the students, numbered from 1.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Shard {
    pub number: u32,
    pub count: u32,
}

impl Shard {
    /// Depends on the id alone, so a student stays in a shard when others come or go.
    pub fn holds(self, id: &str) -> bool {
        let [a, b, c, d, ..] = *blake3::hash(id.as_bytes()).as_bytes();
        u32::from_le_bytes([a, b, c, d]) % self.count + 1 == self.number
    }
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers =
            text.split_once('/').and_then(|(number, count)| Some((number.parse().ok()?, count.parse().ok()?)));
        let shard = numbers.map(|(number, count)| Self { number, count });
        shard.filter(|shard| (1..=shard.count).contains(&shard.number)).ok_or("write K/N, with K from 1 to N")
    }
}
