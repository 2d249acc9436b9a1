//! Turns findings and staff decisions into verdicts, statuses and points. Pure.

use crate::model::{
    Attempt, CaseGrade, CaseRecord, Decision, Decisions, Entry, ExerciseGrade, ExerciseRecord, Finding, Grade,
    Lateness, Points, Record, Remark, Status, Verdict,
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

fn by_tests(record: &ExerciseRecord, decisions: &Decisions) -> ExerciseGrade {
    let cases = record.attempt.cases();
    let weights: Vec<u32> = cases.iter().map(|case| case.weight).collect();
    let grade_case = |(case, max_score): (&CaseRecord, _)| {
        let waived = decisions.is_waived(&record.name, &case.name);
        let verdicts =
            case.findings.iter().filter(|_| !waived).map(|finding| verdict(&record.name, finding, decisions));
        CaseGrade { name: case.name.clone(), verdict: verdicts.max().unwrap_or(Verdict::Passed), max_score, waived }
    };
    let tests: Vec<_> = cases.iter().zip(record.points.split(&weights)).map(grade_case).collect();
    let worth =
        |verdict| -> Points { tests.iter().filter(|test| test.verdict == verdict).map(|test| test.max_score).sum() };
    let status = match record.attempt {
        Attempt::Missing => Status::Missing,
        Attempt::Ungraded(_) | Attempt::Unopened | Attempt::Unidentified => Status::Ungraded,
        Attempt::NotCompiled(_) => Status::CompileError,
        Attempt::Tested(..) if tests.iter().any(|test| test.verdict.is_failure()) => Status::Failed,
        Attempt::Tested(..) if tests.iter().any(|test| test.verdict == Verdict::Review) => Status::Review,
        Attempt::Tested(..) => Status::Passed,
    };
    let rule_costs: Points = record.breaches.iter().map(|breach| breach.cost).sum();
    let late_percent = record.lateness.as_ref().map_or(0, Lateness::percent);
    let kept = |earned: Points| earned - rule_costs - (earned - rule_costs).percent(late_percent);
    let earned = worth(Verdict::Passed);
    let at_best = [earned, worth(Verdict::Review)].into_iter().sum();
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

fn verdict(exercise: &str, finding: &Finding, decisions: &Decisions) -> Verdict {
    match finding.question_id(exercise).and_then(|question| decisions.answer(&question)) {
        Some(true) => Verdict::Passed,
        Some(false) => Verdict::WrongOutput,
        None => finding.verdict(),
    }
}
