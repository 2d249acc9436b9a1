//! What the tests earn, after source rules and lateness.

use crate::model::{
    Annotation, AttemptResult, CaseGrade, CaseRecord, Decisions, ExerciseGrade, ExerciseRecord,
    Finding, Lateness, Points, Status, Verdict,
};

/// What the cases earn of an exercise's points, if staff decide nothing.
pub fn earned(points: Points, cases: &[CaseRecord]) -> Points {
    grade_cases("", points, cases, &Decisions::default()).iter().map(|test| test.score).sum()
}

fn grade_cases(
    exercise: &str,
    points: Points,
    cases: &[CaseRecord],
    decisions: &Decisions,
) -> Vec<CaseGrade> {
    let weights: Vec<u32> = cases.iter().map(|case| case.weight).collect();
    let with_points = cases.iter().zip(points.split(&weights));
    let mut tests: Vec<_> =
        with_points.map(|(case, points)| grade_case(exercise, case, points, decisions)).collect();
    make_failure_cost(&mut tests);
    tests
}

/// With few points and many cases, a case's share rounds to nothing. A failure still never gets
/// full marks.
fn make_failure_cost(tests: &mut [CaseGrade]) {
    let is_anything_lost = tests.iter().any(|test| test.score + test.pending != test.max_score);
    if is_anything_lost {
        return;
    }
    let Some(failed) = tests.iter().position(|test| test.verdict.is_failure()) else { return };
    let Some(giver) = tests.iter().rposition(|test| test.score > Points::ZERO) else { return };
    tests[giver].score = tests[giver].score - Points::LEAST;
    tests[giver].max_score = tests[giver].max_score - Points::LEAST;
    tests[failed].max_score = tests[failed].max_score + Points::LEAST;
}

/// What lateness leaves of these points.
pub fn after_lateness(record: &ExerciseRecord, points: Points) -> Points {
    points - points.percent(record.lateness.as_ref().map_or(0, Lateness::percent))
}

/// What the tests earn, less source rules and lateness. The rubric and overrides come later.
pub fn automatic_grade(record: &ExerciseRecord, decisions: &Decisions) -> ExerciseGrade {
    let tests = grade_cases(&record.name, record.points, record.attempt.cases(), decisions);
    let status = status_of(&record.attempt, &tests);
    let rule_costs = if tests.iter().any(|test| test.is_withheld) {
        cost_of_rules(&record.seen_in_visible_cases().annotations)
    } else {
        cost_of_rules(record.attempt.annotations())
    };
    // Subtracting points stops at zero.
    let kept = |earned: Points| after_lateness(record, earned - rule_costs);
    let earned: Points = tests.iter().map(|test| test.score).sum();
    let at_best = tests.iter().map(|test| test.pending).chain([earned]).sum();
    ExerciseGrade {
        name: record.name.clone(),
        status,
        score: kept(earned),
        max_score: record.points,
        pending: if status == Status::Ungraded {
            record.points
        } else {
            kept(at_best) - kept(earned)
        },
        lost_to_rules: rule_costs.min(earned),
        lost_to_lateness: earned - rule_costs - kept(earned),
        rubric: None,
        remarks: Vec::new(),
        tests,
    }
}

fn status_of(attempt: &AttemptResult, tests: &[CaseGrade]) -> Status {
    let has_failure = tests.iter().any(|test| test.verdict.is_failure());
    let has_question =
        tests.iter().any(|test| test.verdict == Verdict::Review && !test.is_withheld);
    let are_all_withheld = !tests.is_empty() && tests.iter().all(|test| test.is_withheld);
    match attempt {
        AttemptResult::Missing => Status::Missing,
        AttemptResult::Ungraded(_) | AttemptResult::Unopened | AttemptResult::Unidentified => {
            Status::Ungraded
        }
        AttemptResult::NotCompiled(_) => Status::CompileError,
        AttemptResult::Tested(..) if has_failure => Status::Failed,
        AttemptResult::Tested(..) if has_question || are_all_withheld => Status::Review,
        AttemptResult::Tested(..) | AttemptResult::ByHand(_) => Status::Passed,
    }
}

fn cost_of_rules(annotations: &[Annotation]) -> Points {
    annotations.iter().filter_map(Annotation::as_breach).map(|breach| breach.cost).sum()
}

fn grade_case(
    exercise: &str,
    case: &CaseRecord,
    max_score: Points,
    decisions: &Decisions,
) -> CaseGrade {
    let name = case.name.clone();
    if case.hidden && decisions.withholds() {
        let (verdict, score) = (Verdict::Review, Points::ZERO);
        return CaseGrade {
            name,
            verdict,
            score,
            max_score,
            pending: max_score,
            waived: false,
            is_withheld: true,
        };
    }
    let waived = decisions.is_waived(exercise, &case.name);
    let standing = if waived { &[] } else { &case.findings[..] };
    let verdicts: Vec<_> = standing
        .iter()
        .map(|finding| (finding.fact(), verdict(exercise, finding, decisions)))
        .collect();
    let overall = verdicts.iter().map(|(_, verdict)| *verdict).max().unwrap_or(Verdict::Passed);
    let parts = if case.shares.is_empty() {
        vec![(max_score, overall)]
    } else {
        points_by_fact(case, max_score, &verdicts)
    };
    let worth = |wanted| {
        parts.iter().filter(|(_, verdict)| *verdict == wanted).map(|(points, _)| *points).sum()
    };
    let (score, pending) = (worth(Verdict::Passed), worth(Verdict::Review));
    CaseGrade { name, verdict: overall, score, max_score, pending, waived, is_withheld: false }
}

/// Each fact's points and verdict. A finding that names no fact, such as a crash, counts against
/// all of them.
fn points_by_fact(
    case: &CaseRecord,
    max_score: Points,
    verdicts: &[(Option<&str>, Verdict)],
) -> Vec<(Points, Verdict)> {
    let weights: Vec<u32> = case.shares.iter().map(|share| share.weight).collect();
    let mut parts = Vec::new();
    for (share, points) in case.shares.iter().zip(max_score.split(&weights)) {
        let concerning =
            verdicts.iter().filter(|(fact, _)| fact.is_none_or(|fact| fact == share.fact));
        parts.push((
            points,
            concerning.map(|(_, verdict)| *verdict).max().unwrap_or(Verdict::Passed),
        ));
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
