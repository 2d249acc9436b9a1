//! Puts staff's decisions into words.

use serde::Serialize;
use serde_json::json;

use super::annotation::Placed;
use super::summary::Flags;
use crate::messages::Words;
use crate::model::{
    Compilation, Decision, Decisions, Entry, ExerciseGrade, Flag, Idle, Points, Remark, RemarkKind,
    Rubric,
};
use crate::text::{shorten, visible, visible_lines};

/// A decision on a student's report.
#[derive(Serialize)]
pub struct RemarkView {
    pub decision: String,
    #[serde(flatten)]
    pub said: Placed,
    /// Who made it and when. Students' copies have neither.
    pub signature: Option<String>,
    pub can_keep: bool,
}

/// A decision in a list of all.
#[derive(Serialize)]
pub struct EntryView<'e> {
    pub id: &'e str,
    pub text: String,
    pub students: &'e [String],
    pub signature: Option<String>,
    /// Why it needs another look.
    pub flag: Option<String>,
    pub can_keep: bool,
    pub is_replaced: bool,
    /// Set where it is stale for one of its students, who is then settled alone.
    pub only_for: Option<&'e String>,
}

#[derive(Serialize)]
pub struct CriterionView<'r> {
    pub name: String,
    /// Absent until the work is marked.
    pub score: Option<Points>,
    pub score_so_far: Points,
    pub max_score: Points,
    pub items: Vec<ItemView<'r>>,
}

#[derive(Serialize)]
pub struct ItemView<'r> {
    pub name: &'r str,
    pub text: String,
    pub points: String,
    /// Its place among all the exercise's items, from 1.
    pub number: usize,
    pub is_given: bool,
    /// As JSON for the page's script: the decisions that give it, each with its place.
    pub given: String,
}

pub fn remarks(words: &Words, remarks: &[Remark], built: Option<&Compilation>) -> Vec<RemarkView> {
    let view = |remark: &Remark| {
        let change = remark
            .change
            .filter(|_| remark.idle != Some(Idle::Repeated))
            .map(|it| it.spelt(remark.is_percent));
        let label = words.describe(
            "remark",
            json!({ "kind": remark.kind, "score": remark.score, "change": change }),
        );
        let text = if remark.kind == RemarkKind::Item {
            words.translate(&remark.text)
        } else {
            remark.text.clone()
        };
        let flag = remark
            .flag
            .map(|flag| words.say("remark-stale", json!({ "what": words.describe("flag", flag) })));
        let earlier =
            remark.earlier_line.map(|line| words.say("remark-earlier", json!({ "line": line })));
        let asides = [remark.idle.map(|idle| words.describe("idle", idle)), earlier, flag]
            .into_iter()
            .flatten();
        let parts =
            [label, visible_lines(&text)].into_iter().chain(asides).filter(|part| !part.is_empty());
        let text = Vec::from_iter(parts).join(" ");
        let source =
            built.and_then(|built| built.source(remark.file.as_deref().unwrap_or(built.file())));
        let span = source.zip(remark.line).map(|(source, line)| source.line_span(line));
        RemarkView {
            decision: remark.decision.clone(),
            said: built.map_or(Placed::nowhere(text.clone()), |built| {
                Placed::at(words, built, span.as_ref(), text)
            }),
            signature: signature(remark.by.as_deref(), remark.at.as_deref()),
            can_keep: remark.flag.is_some_and(Flag::can_be_kept),
        }
    };
    remarks.iter().map(view).collect()
}

/// The time is in this machine's zone.
pub fn signature(by: Option<&str>, at: Option<&str>) -> Option<String> {
    let local = |at: &str| {
        let time =
            at.parse::<jiff::Timestamp>().ok()?.to_zoned_datetime(jiff::tz::TimeZone::system());
        Some(time.strftime("%Y-%m-%d %H:%M %Z").to_string())
    };
    let parts = by
        .map(String::from)
        .into_iter()
        .chain(at.map(|at| local(at).unwrap_or_else(|| at.to_owned())));
    Some(shorten(&visible(Vec::from_iter(parts).join(", ").as_bytes()), 100))
        .filter(|text| !text.is_empty())
}

pub fn criteria<'r>(
    words: &Words,
    rubric: &'r Rubric,
    grade: &ExerciseGrade,
) -> Vec<CriterionView<'r>> {
    let is_marked = grade.remarks.iter().any(|remark| remark.kind == RemarkKind::Marked);
    let given = |name: &String| {
        let own = grade.remarks.iter().filter(|remark| remark.item.as_ref() == Some(name));
        Vec::from_iter(own.map(
            |remark| json!({ "id": remark.decision, "file": remark.file, "line": remark.line }),
        ))
    };
    let (mut views, mut numbers) = (Vec::new(), 1..);
    for (criterion, own) in
        rubric.0.iter().zip(grade.rubric.iter().flat_map(|rubric| &rubric.criteria))
    {
        let items = criterion.items.iter().zip(numbers.by_ref()).map(|(item, number)| {
            let given = given(&item.name);
            ItemView {
                name: &item.name,
                text: words.translate(&item.text),
                points: item.points.to_string(),
                number,
                is_given: !given.is_empty(),
                given: json!(given).to_string(),
            }
        });
        let (name, score) = (words.translate(&criterion.name), is_marked.then_some(own.score));
        views.push(CriterionView {
            name,
            score,
            score_so_far: own.score,
            max_score: own.max_score,
            items: items.collect(),
        });
    }
    views
}

pub fn entry<'e>(words: &Words, decisions: &'e Decisions, entry: &'e Entry) -> EntryView<'e> {
    let subject = decisions.subject_of(&entry.decision);
    let mut values = json!(subject);
    if let Decision::Adjustment { change, percent, .. } = subject {
        values["change"] = change.spelt(*percent).into();
    }
    if let Decision::Pair { pair, .. } = subject {
        values["pair"] = pair.join(", ").into();
    }
    let mut text = words.describe("decision", values);
    if let Some(target) = entry.decision.target() {
        let is_undone =
            decisions.find(target).is_some_and(|earlier| earlier.decision.target().is_some());
        let kind = if is_undone { json!("undone") } else { json!(entry.decision)["kind"].take() };
        text = words.describe("revision", json!({ "kind": kind, "what": text }));
    }
    let signature = signature(entry.by.as_deref(), entry.at.as_deref());
    let students = if entry.decision.students().is_empty() {
        subject.students()
    } else {
        entry.decision.students()
    };
    EntryView {
        id: &entry.id,
        text,
        students,
        signature,
        flag: None,
        can_keep: false,
        is_replaced: false,
        only_for: None,
    }
}

/// The decisions that are not withdrawn and are `wanted`, the latest first. A stale one comes once
/// for each student concerned.
pub fn entries<'e>(
    words: &'e Words,
    decisions: &'e Decisions,
    flags: &'e Flags,
    wanted: impl Fn(&Entry) -> bool,
) -> impl Iterator<Item = EntryView<'e>> {
    decisions.entries().rev().filter(move |(own, _)| wanted(own)).flat_map(|(own, is_replaced)| {
        let plain = || EntryView { is_replaced, ..entry(words, decisions, own) };
        let flagged = |&(student, flag): &(Option<&'e String>, Flag)| EntryView {
            flag: Some(words.describe("flag", flag)),
            can_keep: flag.can_be_kept(),
            students: student.map_or(own.decision.students(), std::slice::from_ref),
            only_for: student,
            ..plain()
        };
        flags.get(&own.id).map_or_else(|| vec![plain()], |all| all.iter().map(flagged).collect())
    })
}

impl RemarkView {
    pub fn line(&self) -> String {
        self.signature
            .as_ref()
            .map_or(self.said.to_string(), |signature| format!("{} [{signature}]", self.said))
    }
}

impl EntryView<'_> {
    /// With its students and its signature.
    pub fn line(&self) -> String {
        let students = Some(shorten(&visible(self.students.join(", ").as_bytes()), 60))
            .filter(|ids| !ids.is_empty());
        let details = Vec::from_iter(students.into_iter().chain(self.signature.clone())).join("; ");
        if details.is_empty() { self.text.clone() } else { format!("{} [{details}]", self.text) }
    }
}
