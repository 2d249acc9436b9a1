//! Checks a decision against the results, stores it, and says what it did.

use std::collections::BTreeMap;

use anyhow::Result;

use super::earlier_work;
use super::graded_class::GradedClass;
use crate::model::{
    Caveat, Decision, Decisions, Entry, Finding, Flag, Grade, Pair, Points, Record, Refusal,
    short_id,
};
use crate::score;

pub enum Undecided {
    Refused(Refusal),
    Fault(anyhow::Error),
}

impl From<Refusal> for Undecided {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<anyhow::Error> for Undecided {
    fn from(fault: anyhow::Error) -> Self {
        Self::Fault(fault)
    }
}

pub struct Decided {
    pub entry: Entry,
    pub caveats: Vec<Caveat>,
    /// The new grade, if the decision is about one student's points.
    pub grade: Option<Grade>,
}

/// `by` is the user's login name unless given.
pub fn decide(
    graded: &mut GradedClass,
    decision: Decision,
    by: Option<String>,
) -> Result<Decided, Undecided> {
    let id = short_id(format!("{} {decision:?}", jiff::Timestamp::now()));
    decide_with_id(graded, id, decision, by)
}

pub fn decide_with_id(
    graded: &mut GradedClass,
    id: String,
    decision: Decision,
    by: Option<String>,
) -> Result<Decided, Undecided> {
    let by = by.filter(|name| !name.trim().is_empty()).or_else(|| std::env::var("USER").ok());
    let now = jiff::Timestamp::now();
    let mut entry = Entry { by, at: Some(format!("{now:.0}")), ..Entry::new(id, decision) };
    // This spells the ids as the class does.
    score::follow(std::slice::from_mut(&mut entry), &[], &graded.class);
    check_alone(graded, &mut entry.decision)?;
    add_teammates(graded, &mut entry.decision)?;
    entry.sources = check_students(graded, &entry.decision)?;
    earlier_work::remember(graded, &mut entry)?;

    let subject = graded.decisions().subject_of(&entry.decision).clone();
    let only = match (entry.decision.students(), subject.students()) {
        ([id], _) | (_, [id]) if graded.class.records.contains_key(id) => Some(id.clone()),
        _ => None,
    };
    let before = only.as_ref().map(|id| graded.brief(id)).transpose()?;
    let were_replaced = replaced(graded.decisions());
    graded.add_decision(entry.clone())?;
    let grade = only.map(|id| graded.brief(&id)).transpose()?.map(|(_, grade)| grade);
    let counting = graded
        .decisions()
        .entries()
        .filter(|(entry, is_replaced)| !is_replaced && were_replaced.contains(&entry.id));
    let mut caveats: Vec<_> =
        counting.map(|(entry, _)| Caveat::Revived { decision: entry.id.clone() }).collect();
    if let Some(((record, before), after)) = before.as_ref().zip(grade.as_ref()) {
        caveats.extend(caveats_on_points(&entry.decision, record, before, after));
    }
    Ok(Decided {
        entry,
        caveats,
        grade: grade
            .filter(|_| !matches!(subject, Decision::Comment { .. } | Decision::Excuse { .. })),
    })
}

fn replaced(decisions: &Decisions) -> Vec<String> {
    decisions
        .entries()
        .filter(|(_, is_replaced)| *is_replaced)
        .map(|(entry, _)| entry.id.clone())
        .collect()
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// The checks that concern no one student. An answer is given its question's text.
fn check_alone(graded: &GradedClass, decision: &mut Decision) -> Result<(), Undecided> {
    let records = || graded.class.records.values().map(|name| graded.results.brief_record(name));
    match decision {
        Decision::Answer { question, text, .. } => {
            for record in records() {
                let is_it = |(exercise, finding): &(&str, Finding)| {
                    finding.question_id(exercise).as_ref() == Some(question)
                };
                if let Some((_, finding)) = record?.possible_questions().find(is_it) {
                    *text = graded.reporter.finding(&finding);
                    return Ok(());
                }
            }
            Err(Refusal::NoQuestion { question: question.clone() })
        }
        Decision::Override { reason, .. }
        | Decision::Adjustment { reason, .. }
        | Decision::Waiver { reason, .. }
        | Decision::Excuse { reason, .. }
            if reason.trim().is_empty() =>
        {
            Err(Refusal::NoReason)
        }
        Decision::Waiver { exercise, case, .. } => {
            for record in records() {
                let record = record?;
                let own = record
                    .exercises
                    .iter()
                    .filter(|each| each.name == *exercise)
                    .flat_map(|each| each.contenders());
                if own.flat_map(|each| each.attempt.cases()).any(|each| each.name == *case) {
                    return Ok(());
                }
            }
            Err(Refusal::NoCase { exercise: exercise.clone(), case: case.clone() })
        }
        Decision::Comment { students, text, .. } => {
            require(!students.is_empty() && !text.trim().is_empty(), Refusal::NoText)
        }
        Decision::Release {} => {
            require(graded.decisions().release().is_none(), Refusal::DecidedAlready)
        }
        Decision::Withdrawal { of, student } => require(
            can_withdraw(graded.decisions(), of, student.as_ref()),
            Refusal::NotInForce { decision: of.clone() },
        ),
        _ => Ok(()),
    }
    .map_err(Undecided::Refused)
}

/// The decision `id`, unless it was withdrawn or does not name `student`.
fn standing<'d>(decisions: &'d Decisions, id: &str, student: Option<&String>) -> Option<&'d Entry> {
    let names =
        |entry: &Entry| student.is_none_or(|student| entry.decision.students().contains(student));
    decisions.entries().map(|(entry, _)| entry).find(|entry| entry.id == id && names(entry))
}

fn can_withdraw(decisions: &Decisions, id: &str, student: Option<&String>) -> bool {
    let is_undone = || decisions.history().iter().any(|entry| entry.decision.target() == Some(id));
    standing(decisions, id, student).is_some()
        || (student.is_none()
            && decisions.find(id).is_some_and(|entry| entry.decision.target().is_some())
            && !is_undone())
}

/// A team's work is marked once, for all its members.
fn add_teammates(graded: &GradedClass, decision: &mut Decision) -> Result<()> {
    let is_about_the_work = decision.exercise().is_some();
    if !is_about_the_work {
        return Ok(());
    }
    let Some(students) = decision.student_list() else {
        return Ok(());
    };
    let teams: Vec<_> =
        students.iter().filter_map(|id| graded.brief(id).ok()?.0.student.team.clone()).collect();
    if !teams.is_empty() {
        students.extend(graded.ids_where(|record, _| {
            record.student.team.as_ref().is_some_and(|it| teams.contains(it))
        })?);
    }
    students.sort();
    students.dedup();
    Ok(())
}

/// Returns a fingerprint of the work of each student whom the decision is about.
fn check_students(
    graded: &GradedClass,
    decision: &Decision,
) -> Result<BTreeMap<String, String>, Undecided> {
    let decisions = graded.decisions();
    let mut is_new = false;
    let subject = match decision {
        Decision::Withdrawal { .. } => return Ok(BTreeMap::new()),
        Decision::Pair { exercise, pair, .. } => return compared_sources(graded, exercise, pair),
        Decision::Keep { of, student } => {
            let kept = standing(decisions, of, student.as_ref())
                .ok_or(Refusal::NotInForce { decision: of.clone() })?;
            is_new =
                kept.decision.students().is_empty() && kept.flag.is_some_and(Flag::can_be_kept);
            &kept.decision
        }
        other => other,
    };
    let mut sources = BTreeMap::new();
    let named = if decision.students().is_empty() { subject } else { decision };
    for id in named.students() {
        let is_in_class = graded.class.records.contains_key(id);
        if !is_in_class && decision.target().is_some() {
            continue;
        }
        require(is_in_class, Refusal::NoStudent { student: id.clone() })?;
        let (record, grade) = graded.brief(id)?;
        let mut remarks = grade.all_remarks();
        is_new |= match decision {
            Decision::Keep { of, .. } => {
                remarks.any(|it| it.decision == *of && it.flag.is_some_and(Flag::can_be_kept))
            }
            _ => {
                check_fit(decision, &record, &grade)?;
                let mut fresh =
                    remarks.filter(|it| !it.stale).filter_map(|it| decisions.find(&it.decision));
                !fresh.any(|earlier| is_repeat(decision, &earlier.decision))
            }
        };
        sources.insert(id.clone(), record.fingerprint(subject.exercise()));
    }
    match decision {
        Decision::Keep { .. } => require(is_new, Refusal::CannotKeep)?,
        Decision::Item { .. } | Decision::Marked { .. } | Decision::Excuse { .. } => {
            require(is_new, Refusal::DecidedAlready)?
        }
        _ => {}
    }
    Ok(sources)
}

fn compared_sources(
    graded: &GradedClass,
    exercise: &str,
    pair: &[String; 2],
) -> Result<BTreeMap<String, String>, Undecided> {
    let exercises = graded.results.similarity()?.map(|found| found.exercises).unwrap_or_default();
    let is_listed =
        |listed: &&Pair| pair[0] != pair[1] && pair.iter().all(|id| listed.students.contains(id));
    for compared in exercises.iter().filter(|compared| compared.exercise == exercise) {
        if let Some(shown) = compared.pairs.iter().find(is_listed) {
            return Ok(compared.fingerprints_of(shown));
        }
    }
    Err(Refusal::NoPair.into())
}

fn is_repeat(new: &Decision, earlier: &Decision) -> bool {
    let is_alike = match (new, earlier) {
        (Decision::Item { item: own, .. }, Decision::Item { item, .. }) => {
            own == item && new.place() == earlier.place()
        }
        (Decision::Marked { .. }, Decision::Marked { .. })
        | (Decision::Excuse { .. }, Decision::Excuse { .. }) => true,
        _ => false,
    };
    is_alike && new.exercise() == earlier.exercise()
}

/// Whether the exercise, the line, the item and the score that it names exist for this student.
fn check_fit(decision: &Decision, record: &Record, grade: &Grade) -> Result<(), Refusal> {
    let name = decision.exercise();
    let exercise = record.exercises.iter().find(|each| Some(&*each.name) == name);
    let named = || name.unwrap_or_default().to_owned();
    require(name.is_none() || exercise.is_some(), Refusal::NoExercise { exercise: named() })?;
    if let (file, Some(line)) = decision.place() {
        let source = exercise
            .and_then(|it| it.attempt.compilation())
            .and_then(|it| it.source(file.unwrap_or(it.file())));
        require(
            source.is_some_and(|it| (1..=it.text.lines().count()).contains(&line)),
            Refusal::NoLine { line },
        )?;
    }
    let rubric = exercise.map(|exercise| &exercise.rubric).filter(|rubric| !rubric.is_empty());
    match (decision, rubric) {
        (Decision::Item { .. } | Decision::Marked { .. }, None) => {
            Err(Refusal::NoRubric { exercise: named() })
        }
        (Decision::Item { item, .. }, Some(rubric)) => {
            let items = Vec::from_iter(rubric.items().map(|known| known.name.as_str())).join(", ");
            require(rubric.item(item).is_some(), Refusal::NoItem { item: item.clone(), items })
        }
        (Decision::Override { score, .. }, _) => {
            let (_, most) = part(grade, name);
            require(*score <= most, Refusal::AboveMaximum { most })
        }
        _ => Ok(()),
    }
}

/// The score of an exercise, or the total, with its maximum.
fn part(grade: &Grade, exercise: Option<&str>) -> (Points, Points) {
    let found = grade.exercises.iter().find(|each| Some(&*each.name) == exercise);
    found.map_or((grade.score, grade.max_score), |each| (each.score, each.max_score))
}

fn caveats_on_points(
    decision: &Decision,
    record: &Record,
    before: &Grade,
    after: &Grade,
) -> Vec<Caveat> {
    let (student, exercise) = (|| after.id.clone(), decision.exercise());
    let mut caveats = Vec::new();
    if decision.sets_points()
        && exercise.is_some()
        && after.remarks.iter().any(|remark| remark.score.is_some())
    {
        caveats.push(Caveat::UnderTotal { student: student() });
    }
    if decision.sets_points() && after.is_excused() {
        caveats.push(Caveat::Excused { student: student() });
    }
    if let Decision::Adjustment { change, percent, .. } = decision {
        let change = if *percent { change.percent_of(part(before, exercise).0) } else { *change };
        let moved = part(after, exercise).0.as_f64() - part(before, exercise).0.as_f64();
        let is_whole = Points::rounded((moved - f64::from(change)).abs()) == Points::ZERO;
        if !is_whole {
            caveats.push(Caveat::Capped { student: student() });
        }
    }
    if matches!(decision, Decision::Override { .. } | Decision::Adjustment { .. }) {
        caveats.extend(
            record.student.team.clone().map(|team| Caveat::OneOfTeam { student: student(), team }),
        );
    }
    caveats
}
