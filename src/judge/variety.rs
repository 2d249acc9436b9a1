//! Whether an exercise's cases differ enough to tell a right program from a lucky one.

use std::collections::HashMap;

use super::facts;
use super::output::echo::EchoPlaces;
use crate::model::{Case, Comparison, Exercise, Fact, FactKind, Flaw, TextRule};
use crate::text::decode;

pub fn lack_of_variety(exercise: &Exercise) -> Vec<Flaw> {
    let (cases, mut flaws, mut seen) = (&exercise.cases, Vec::new(), HashMap::new());
    // Each case has its own random numbers.
    for case in cases.iter().filter(|case| case.expected.chance.is_none()) {
        if let Some(first) = seen.insert(case.fingerprint(), &case.name) {
            flaws.push(Flaw::SameInput { first: first.clone(), second: case.name.clone() });
        }
    }
    let is_checked = matches!(exercise.comparison, Comparison::Checker(_));
    if !is_checked
        && cases.iter().all(|case| case.is_compared() && case.expected.is_like(&cases[0].expected))
    {
        flaws.push(Flaw::OneAnswer { cases: cases.len() });
    }
    let idle = cases.iter().filter(|case| !asks_for_something(exercise, case));
    let idle: Vec<String> = idle.map(|case| case.name.clone()).collect();
    if !idle.is_empty() {
        flaws.push(Flaw::NothingAsked { cases: idle });
    }
    let Comparison::Facts(sheet) = &exercise.comparison else { return flaws };
    let cases = &*super::compared_cases(exercise);
    // A task with no input has one answer.
    let has_input = cases.iter().any(Case::has_input);
    let stated: Vec<_> =
        sheet.facts.iter().filter_map(|fact| Some((&fact.name, values(fact, cases)?))).collect();
    for (at, (name, by_case)) in stated.iter().enumerate() {
        let fact = || (*name).clone();
        let all = by_case.concat();
        let echoes = |(case, values): (&Case, &Vec<String>)| {
            let typed: Vec<_> = decode(&case.stdin).lines().map(canonical).collect();
            (0..values.len())
                .all(|at| typed.contains(&values[at]) && values[at].parse::<f64>().is_ok())
        };
        if has_input
            && all.iter().all(|value| *value == all[0])
            && by_case.iter().all(|values| !values.is_empty())
        {
            flaws.push(Flaw::FactNeverVaries { fact: fact() });
        } else if let Some((first, _)) = stated[..at].iter().find(|(_, earlier)| earlier == by_case)
        {
            flaws.push(Flaw::FactsCoincide { first: (*first).clone(), second: fact() });
        } else if cases.iter().zip(by_case).all(echoes) && same_line_always(cases, by_case) {
            flaws.push(Flaw::FactEchoesInput { fact: fact() });
        }
    }
    flaws
}

fn asks_for_something(exercise: &Exercise, case: &Case) -> bool {
    let is_demand = |rule: &Option<TextRule>| {
        rule.as_ref().is_some_and(|rule| !matches!(rule, TextRule::Ignored))
    };
    let expected = &case.expected;
    if case.check.is_some() || is_demand(&case.stdout_rule) || is_demand(&case.stderr_rule) {
        return true;
    }
    if !expected.files.is_empty() || expected.exit_code.is_some_and(|code| code != 0) {
        return true;
    }
    match &exercise.comparison {
        _ if !case.is_compared() => false,
        Comparison::Facts(sheet) => {
            expected.ends_in_error() || facts::asks_for_something(sheet, case)
        }
        Comparison::Files => expected.is_refusal(),
        _ => true,
    }
}

/// Whether the first value of each case is at one and the same line of its input.
fn same_line_always(cases: &[Case], by_case: &[Vec<String>]) -> bool {
    let mut places = EchoPlaces::ALL;
    for (case, values) in cases.iter().zip(by_case) {
        if let Some(value) = values.first() {
            places.narrow_by(&Vec::from_iter(decode(&case.stdin).lines()), |line| {
                canonical(line) == *value
            });
        }
    }
    places.is_any() && by_case.iter().any(|values| !values.is_empty())
}

/// What each case gives for a fact that has a value.
fn values(fact: &Fact, cases: &[Case]) -> Option<Vec<Vec<String>>> {
    let in_case =
        |case: &Case| facts::values_in(fact, case).iter().map(|value| canonical(value)).collect();
    matches!(fact.kind, FactKind::Value(..) | FactKind::Figure(_))
        .then(|| cases.iter().map(in_case).collect())
}

fn canonical(value: &str) -> String {
    value
        .trim()
        .parse::<f64>()
        .map_or_else(|_| value.trim().to_owned(), |number| number.to_string())
}
