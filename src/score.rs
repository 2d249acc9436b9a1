//! Turns findings and staff decisions into verdicts, statuses and points. Pure.

use crate::model::{
    Annotation, Attempt, CaseGrade, CaseRecord, Decision, Decisions, Entry, ExerciseGrade, ExerciseRecord, Finding,
    Grade, Lateness, Points, Record, Remark, Status, Verdict,
};

pub fn grade(record: &Record, decisions: &Decisions) -> Grade {
    let grade_exercise = |exercise: &ExerciseRecord| {
        let mut grade = by_tests(exercise, decisions);
        grade.remarks = remarks(record, Some(&exercise.name), decisions);
        if let Some(score) = overridden(&grade.remarks) {
            (grade.score, grade.pending) = (score, Points::ZERO);
        }
        grade
    };
    let exercises: Vec<_> = record.exercises.iter().map(grade_exercise).collect();
    let remarks = remarks(record, None, decisions);
    let total = |points: fn(&ExerciseGrade) -> Points| exercises.iter().map(points).sum();
    let overridden = overridden(&remarks);
    Grade {
        id: record.student.id.clone(),
        name: record.student.name.clone(),
        group: record.student.group.clone(),
        score: overridden.unwrap_or_else(|| total(|exercise| exercise.score)),
        max_score: total(|exercise| exercise.max_score),
        pending: if overridden.is_some() { Points::ZERO } else { total(|exercise| exercise.pending) },
        remarks,
        exercises,
    }
}

fn overridden(remarks: &[Remark]) -> Option<Points> {
    remarks.iter().find_map(|remark| remark.score)
}

/// The latest override, then the comments, on an exercise or on the whole hand-in.
fn remarks(record: &Record, about: Option<&str>, decisions: &Decisions) -> Vec<Remark> {
    let id = &record.student.id;
    let remark = |entry: &Entry| {
        let (score, text) = match &entry.decision {
            Decision::Override { exercise, score, reason, .. } if exercise.as_deref() == about => {
                (Some(*score), reason)
            }
            Decision::Comment { exercise, text, .. } if exercise.as_deref() == about => (None, text),
            _ => return None,
        };
        let stale = entry.sources.get(id).is_some_and(|then| *then != record.fingerprint(about));
        Some(Remark { decision: entry.id.clone(), score, text: text.clone(), stale })
    };
    let (mut overrides, comments): (Vec<_>, Vec<_>) =
        decisions.about(id).filter_map(remark).partition(|remark| remark.score.is_some());
    overrides.pop().into_iter().chain(comments).collect()
}

/// What the cases earn of an exercise's points, if staff decide nothing.
pub fn earned(points: Points, cases: &[CaseRecord]) -> Points {
    grade_cases("", points, cases, &Decisions::default()).iter().map(|test| test.score).sum()
}

fn grade_cases(exercise: &str, points: Points, cases: &[CaseRecord], decisions: &Decisions) -> Vec<CaseGrade> {
    let weights: Vec<u32> = cases.iter().map(|case| case.weight).collect();
    let with_points = cases.iter().zip(points.split(&weights));
    with_points.map(|(case, points)| grade_case(exercise, case, points, decisions)).collect()
}

/// The grade of one exercise, before any override.
pub fn by_tests(record: &ExerciseRecord, decisions: &Decisions) -> ExerciseGrade {
    let tests = grade_cases(&record.name, record.points, record.attempt.cases(), decisions);
    let status = match record.attempt {
        Attempt::Missing => Status::Missing,
        Attempt::Ungraded(_) | Attempt::Unopened | Attempt::Unidentified => Status::Ungraded,
        Attempt::NotCompiled(_) => Status::CompileError,
        Attempt::Tested(..) if tests.iter().any(|test| test.verdict.is_failure()) => Status::Failed,
        Attempt::Tested(..) if tests.iter().any(|test| test.verdict == Verdict::Review) => Status::Review,
        Attempt::Tested(..) => Status::Passed,
    };
    let breaches = record.attempt.annotations().iter().filter_map(Annotation::as_breach);
    let rule_costs: Points = breaches.map(|breach| breach.cost).sum();
    let late_percent = record.lateness.as_ref().map_or(0, Lateness::percent);
    let kept = |earned: Points| earned - rule_costs - (earned - rule_costs).percent(late_percent);
    let earned: Points = tests.iter().map(|test| test.score).sum();
    let at_best = tests.iter().map(|test| test.pending).chain([earned]).sum();
    ExerciseGrade {
        name: record.name.clone(),
        status,
        score: kept(earned),
        max_score: record.points,
        pending: if status == Status::Ungraded { record.points } else { kept(at_best) - kept(earned) },
        lost_to_rules: rule_costs.min(earned),
        lost_to_lateness: earned - rule_costs - kept(earned),
        remarks: Vec::new(),
        tests,
    }
}

fn grade_case(exercise: &str, case: &CaseRecord, max_score: Points, decisions: &Decisions) -> CaseGrade {
    let waived = decisions.is_waived(exercise, &case.name);
    let standing = case.findings.iter().filter(|_| !waived);
    let verdicts: Vec<_> = standing.map(|finding| (finding.fact(), verdict(exercise, finding, decisions))).collect();
    let overall = verdicts.iter().map(|(_, verdict)| *verdict).max().unwrap_or(Verdict::Passed);
    let parts = if case.shares.is_empty() { vec![(max_score, overall)] } else { shares(case, max_score, &verdicts) };
    let worth = |wanted| parts.iter().filter(|(_, verdict)| *verdict == wanted).map(|(points, _)| *points).sum();
    let (score, pending) = (worth(Verdict::Passed), worth(Verdict::Review));
    CaseGrade { name: case.name.clone(), verdict: overall, score, max_score, pending, waived }
}

/// Each fact's points and verdict. A finding that names no fact, such as a crash, counts against all of them.
fn shares(case: &CaseRecord, max_score: Points, verdicts: &[(Option<&str>, Verdict)]) -> Vec<(Points, Verdict)> {
    let weights: Vec<u32> = case.shares.iter().map(|share| share.weight).collect();
    let mut parts = Vec::new();
    for (share, points) in case.shares.iter().zip(max_score.split(&weights)) {
        let concerning = verdicts.iter().filter(|(fact, _)| fact.is_none_or(|fact| fact == share.fact));
        parts.push((points, concerning.map(|(_, verdict)| *verdict).max().unwrap_or(Verdict::Passed)));
    }
    parts
}

fn verdict(exercise: &str, finding: &Finding, decisions: &Decisions) -> Verdict {
    match finding.answer(exercise, decisions) {
        Some(true) => Verdict::Passed,
        Some(false) => Verdict::WrongOutput,
        None => finding.verdict(),
    }
}
