//! `similarity.json`, and the pages on which staff judge similar programs.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::html::Controls;
use super::listing::{self, Line};
use super::{PageOf, Reporter, decision};
use crate::model::{Class, Compared, Decision, Entry, Likeness, Pair, Similarity, SourceText};

const INDEX: &str = "index.html";
const FORMAT: u32 = 1;

pub struct SimilarityReport<'a> {
    reporter: &'a Reporter,
    found: &'a Similarity,
    /// Whether the class was graded again since.
    is_outdated: bool,
    judged: HashMap<[&'a str; 3], &'a Entry>,
    /// The pairs that have a page, by its name.
    pages: BTreeMap<String, (&'a Compared, &'a Pair)>,
}

#[derive(Serialize)]
struct PairView<'a> {
    exercise: &'a str,
    students: &'a [String; 2],
    score: f32,
    flagged: bool,
    /// `confirmed` or `dismissed`.
    decision: Option<&'static str>,
    /// Whether a source has changed since that decision.
    stale: bool,
    signature: Option<String>,
    page: Option<String>,
}

#[derive(Serialize)]
struct MarkedLine {
    #[serde(flatten)]
    line: Line,
    /// The number of the matching part that it is in, and whether it is that part's first line.
    part: Option<usize>,
    is_first: bool,
}

impl<'a> SimilarityReport<'a> {
    pub fn new(reporter: &'a Reporter, found: &'a Similarity, class: &Class) -> Self {
        let counting = reporter.decisions.entries().filter(|(_, is_replaced)| !is_replaced);
        let judged =
            counting.filter_map(|(entry, _)| Some((entry.decision.pair()?, entry))).collect();
        let pairs = found
            .exercises
            .iter()
            .flat_map(|compared| compared.pairs.iter().map(move |pair| (compared, pair)));
        let pages = pairs
            .filter(|(_, pair)| pair.likeness.is_some())
            .map(|own| (own.0.page_of(own.1), own))
            .collect();
        Self { reporter, found, is_outdated: found.work != class.work(), judged, pages }
    }

    fn view(&self, compared: &'a Compared, pair: &'a Pair) -> PairView<'a> {
        let [a, b] = &pair.students;
        let entry = self.judged.get(&[compared.exercise.as_str(), a.min(b), a.max(b)]);
        let is_confirmed =
            |entry: &Entry| matches!(entry.decision, Decision::Pair { confirmed: true, .. });
        PairView {
            exercise: &compared.exercise,
            students: &pair.students,
            score: pair.score,
            flagged: pair.flagged,
            decision: entry
                .map(|entry| if is_confirmed(entry) { "confirmed" } else { "dismissed" }),
            stale: entry
                .iter()
                .flat_map(|it| &it.sources)
                .any(|(id, then)| compared.fingerprints.get(id) != Some(then)),
            signature: entry
                .and_then(|entry| decision::signature(entry.by.as_deref(), entry.at.as_deref())),
            page: pair.likeness.as_ref().map(|_| compared.page_of(pair)),
        }
    }

    fn views(&self, compared: &'a Compared) -> Vec<PairView<'a>> {
        compared.pairs.iter().map(|pair| self.view(compared, pair)).collect()
    }

    pub fn json(&self) -> Result<Vec<u8>> {
        #[derive(Serialize)]
        struct File<'a> {
            format: u32,
            assignment: &'a str,
            exercises: Vec<serde_json::Value>,
            pairs: Vec<PairView<'a>>,
        }
        let mut pairs: Vec<_> =
            self.found.exercises.iter().flat_map(|compared| self.views(compared)).collect();
        pairs.sort_by(|a, b| b.score.total_cmp(&a.score));
        let summary = |it: &Compared| json!({ "name": it.exercise, "programs": it.programs, "caution": it.caution, "message": self.outcome(it) });
        let (assignment, exercises) =
            (&self.reporter.setting.assignment, self.found.exercises.iter().map(summary).collect());
        Ok(serde_json::to_vec_pretty(&File { format: FORMAT, assignment, exercises, pairs })?)
    }

    /// How many pairs stand out in an exercise, or why none can.
    pub fn outcome(&self, compared: &Compared) -> String {
        let (words, flagged) =
            (&self.reporter.words, compared.pairs.iter().filter(|pair| pair.flagged).count());
        let counts = words
            .say("similarity-counts", json!({ "programs": compared.programs, "flagged": flagged }));
        compared.caution.map_or(counts.clone(), |caution| {
            format!("{counts} {}", words.describe("caution", caution))
        })
    }

    pub fn page_names(&self) -> Vec<&str> {
        self.pages.keys().map(String::as_str).chain([INDEX]).collect()
    }

    /// `None` if there is no page of this name.
    pub fn page(&self, name: &str, controls: Option<Controls>) -> Result<Option<String>> {
        let title = self.reporter.words.translate(&self.reporter.setting.title);
        let extra =
            json!({ "title": title, "is_outdated": self.is_outdated, "names": self.found.names });
        let (template, view) = match self.pages.get(name) {
            Some(&(compared, pair @ Pair { likeness: Some(likeness), .. })) => {
                ("pair.html", self.pair(compared, pair, likeness))
            }
            _ if name == INDEX => (
                "similarity.html",
                json!({ "exercises": Vec::from_iter(self.found.exercises.iter().map(|it| self.exercise(it))) }),
            ),
            _ => return Ok(None),
        };
        self.reporter.pages.render(template, &PageOf { view, controls, extra }).map(Some)
    }

    fn exercise(&self, compared: &'a Compared) -> serde_json::Value {
        let mut pairs = self.views(compared);
        let groups = groups(&pairs);
        pairs.retain(|pair| pair.page.is_some() || pair.decision.is_some());
        let Compared { exercise, histogram, threshold, .. } = compared;
        json!({ "name": exercise, "outcome": self.outcome(compared), "bins": histogram, "threshold": threshold, "groups": groups, "pairs": pairs })
    }

    fn pair(
        &self,
        compared: &'a Compared,
        pair: &'a Pair,
        likeness: &Likeness,
    ) -> serde_json::Value {
        let side = |side: usize| {
            let sources = compared.sources_of(pair, &pair.students[side]).iter().enumerate();
            let file = |(file, source): (usize, &SourceText)| {
                let mut begun = BTreeSet::new();
                let mark = |line: Line| {
                    let part = likeness.parts.iter().position(|it| {
                        it[side].file == file && it[side].lines.contains(&line.number)
                    });
                    MarkedLine { part, is_first: part.is_some_and(|part| begun.insert(part)), line }
                };
                json!({ "name": source.name, "lines": Vec::from_iter(listing::lines(source, BTreeMap::new()).into_iter().map(mark)) })
            };
            sources.map(file).collect::<Vec<_>>()
        };
        let mut later =
            compared.pairs.iter().skip_while(|other| other.students != pair.students).skip(1);
        let next =
            later.find(|other| other.likeness.is_some()).map(|other| compared.page_of(other));
        let clues = &likeness.clues;
        json!({
            "pair": self.view(compared, pair),
            "clues": clues,
            "programs": compared.fingerprints.len(),
            "is_as_judged": pair.judged.is_some(),
            "sides": [side(0), side(1)],
            "next": next,
        })
    }
}

/// The students who are tied together by pairs that are confirmed, or flagged and not dismissed.
/// The largest first.
fn groups<'a>(pairs: &[PairView<'a>]) -> Vec<BTreeSet<&'a String>> {
    let mut groups = Vec::<BTreeSet<_>>::new();
    for pair in pairs
        .iter()
        .filter(|pair| pair.decision.map_or(pair.flagged, |decision| decision == "confirmed"))
    {
        let tied = groups.extract_if(.., |group| pair.students.iter().any(|id| group.contains(id)));
        let joined = tied.flatten().chain(pair.students).collect();
        groups.push(joined);
    }
    groups.sort_by_key(|group| (std::cmp::Reverse(group.len()), group.first().copied()));
    groups
}
