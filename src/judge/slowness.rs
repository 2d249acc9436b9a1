//! Tells a program that is too slow on large inputs from one that never ends.

use crate::model::{Case, Finding, Limit};

/// Below these, no usual method runs out of time. A recursive Fibonacci does at about 40.
const LARGE_INPUT: u64 = 1000;
const LARGE_NUMBER: u64 = 30;
const HUGE_NUMBER: u64 = 100_000;

/// Rewords the findings of the cases that ran out of time, if those are the large ones and the
/// small ones pass.
pub fn note_slowness(cases: &[&Case], findings: &mut [Vec<Finding>]) {
    let is_slow =
        |finding: &Finding| matches!(finding, Finding::Exceeded { limit: Limit::Cpu, .. });
    let slow: Vec<_> = findings.iter().map(|findings| findings.iter().any(is_slow)).collect();
    if !slow.contains(&true) {
        return;
    }
    let mut smaller = smaller_by_bytes(cases, &slow)
        .or_else(|| smaller_by_number(cases, &slow))
        .unwrap_or_default();
    // A case of a function that is not written says nothing about the others.
    smaller.retain(|&index| !matches!(findings[index][..], [Finding::FunctionMissing { .. }, ..]));
    if smaller.is_empty()
        || smaller
            .iter()
            .any(|&index| findings[index].iter().any(|finding| finding.verdict().is_failure()))
    {
        return;
    }
    for finding in findings.iter_mut().flatten() {
        if let Finding::Exceeded { limit: Limit::Cpu, amount } = *finding {
            *finding = Finding::TooSlow { amount, smaller: smaller.len() };
        }
    }
}

/// The cases with at most half the input of any slow one, if there are some and the slow ones are
/// large.
fn smaller_by_bytes(cases: &[&Case], slow: &[bool]) -> Option<Vec<usize>> {
    let sizes: Vec<_> = cases.iter().map(|case| case.size() as u64).collect();
    let least = least_slow(&sizes, slow).filter(|&least| least >= LARGE_INPUT)?;
    below(&sizes, least / 2 + 1)
}

/// The same, where a short input asks for much work by a large number.
fn smaller_by_number(cases: &[&Case], slow: &[bool]) -> Option<Vec<usize>> {
    let numbers: Vec<_> = cases.iter().map(|case| largest_number(case)).collect();
    let least = least_slow(&numbers, slow).filter(|&least| least >= LARGE_NUMBER)?;
    // Among modest numbers, it is size that matters only if every larger one is slow too.
    let are_all_larger_slow =
        numbers.iter().zip(slow).all(|(&number, &is_slow)| is_slow || number < least);
    below(&numbers, least).filter(|_| least >= HUGE_NUMBER || are_all_larger_slow)
}

fn least_slow(sizes: &[u64], slow: &[bool]) -> Option<u64> {
    sizes.iter().zip(slow).filter(|(_, is_slow)| **is_slow).map(|(size, _)| *size).min()
}

fn below(sizes: &[u64], bound: u64) -> Option<Vec<usize>> {
    Some(Vec::from_iter((0..sizes.len()).filter(|&index| sizes[index] < bound)))
        .filter(|found| !found.is_empty())
}

fn largest_number(case: &Case) -> u64 {
    let text = format!("{} {}", String::from_utf8_lossy(&case.stdin), case.args.join(" "));
    let code = case.check.iter().flat_map(|check| check.code.split(|c: char| !c.is_alphanumeric()));
    text.split_whitespace().chain(code).filter_map(|word| word.parse().ok()).max().unwrap_or(0)
}
