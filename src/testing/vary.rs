//! New inputs for an exercise that has no generator: its cases, with some values changed.
//!
//! Nothing says which inputs are valid. So counts and the value that ends a list stay, and a new
//! value lies among those that the cases have in such a place. A list that is sorted, or has no
//! value twice, in every case stays so.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use regex::Regex;

use super::generate::answered;
use super::runner::Runner;
use crate::model::{Case, Exercise};
use crate::text::pattern;

const MOST_CASES: usize = 24;
const MOST_TRIES: usize = MOST_CASES * 16;
const MOST_VARIATIONS: usize = MOST_CASES * 4;
/// In fewer or shorter lists, an order may be chance.
const FEWEST_LISTS: usize = 3;
const SHORTEST_LIST: usize = 3;
const LARGEST_INPUT: usize = 2000;
/// A reference that fails so often is being given inputs that make no sense, and may take long over
/// each.
const MOST_REFUSED: usize = 4;
const PADDING: &str = "7\n3\n41\n2\n9\n";

/// An input, cut into its numbers and words.
struct Input<'c> {
    text: &'c str,
    values: Vec<Range<usize>>,
}

/// With the reference's answers. Empty if there is no reference.
pub fn varied_cases(runner: &Runner, exercise: &Exercise) -> Result<Vec<Arc<Case>>> {
    let key = (exercise.name.clone(), exercise.cases.len());
    Ok(runner.shared.varied_cases.get(key, || Ok(answered_variations(runner, exercise)))?.to_vec())
}

fn answered_variations(runner: &Runner, exercise: &Exercise) -> Vec<Arc<Case>> {
    let is_usable = |case: &&Case| {
        let has_own_answer =
            case.check.is_some() || case.stdout_rule.is_some() || case.stated.stdout.is_some();
        !has_own_answer && !case.expected.ends_in_error() && case.size() <= LARGEST_INPUT
    };
    let usable = exercise.cases.iter().filter(is_usable).filter(|_| exercise.reference.is_some());
    let (cases, texts): (Vec<&Case>, Vec<&str>) =
        usable.filter_map(|case| Some((case, str::from_utf8(&case.stdin).ok()?))).unzip();
    let (mut found, mut refused) = (Vec::new(), 0);
    for (index, text) in variations(&texts) {
        let own = cases[index];
        let (name, args, files) = (Case::UNSTORED.to_owned(), own.args.clone(), own.files.clone());
        let input = Case { name, args, files, stdin: text.into(), weight: 1, ..Case::default() };
        match answer_if_valid(runner, exercise, &input, own) {
            Ok(case) => found.extend(case),
            Err(_) => refused += 1,
        }
        if found.len() == MOST_CASES || refused == MOST_REFUSED {
            break;
        }
    }
    found
}

/// `None` if the reference does not take `input` as it takes `original`. An `Err` if it fails on
/// it.
fn answer_if_valid(
    runner: &Runner,
    exercise: &Exercise,
    input: &Case,
    original: &Case,
) -> Result<Option<Arc<Case>>> {
    static NO_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:nan|NaN|inf)\b"));
    // A reference that answers otherwise when more numbers follow has read past the end.
    let reads_on = |case: &Case| -> Result<bool> {
        let mut longer = case.clone();
        longer.end_last_line();
        longer.stdin.extend(PADDING.repeat(8).bytes());
        Ok(answered(runner, exercise, &longer)?.expected.stdout != case.expected.stdout)
    };
    let has_no_number =
        |case: &Case| NO_NUMBER.is_match(&String::from_utf8_lossy(&case.expected.stdout));
    let case = answered(runner, exercise, input)?;
    let is_odd = case.expected.ends_in_error()
        || (has_no_number(&case) && !has_no_number(original))
        || (reads_on(&case).unwrap_or(true) && !reads_on(original).unwrap_or(true));
    Ok((!is_odd).then_some(case))
}

/// Each with the index of the text that it comes from. They are the same on every run.
fn variations(texts: &[&str]) -> Vec<(usize, String)> {
    let inputs: Vec<_> = texts.iter().map(|text| Input::new(text)).collect();
    let has_one_length = inputs.windows(2).all(|pair| pair[0].values.len() == pair[1].values.len());
    let last_values: HashSet<_> =
        inputs.iter().filter_map(|input| input.all_values().last()).collect();
    // In lists of many lengths, which values may change.
    let is_item = |input: &Input, at: usize| {
        let ends_list = last_values.len() == 1 && last_values.contains(input.value(at));
        !ends_list && !input.may_be_a_count(at)
    };
    let mut items = Vec::new();
    for input in &inputs {
        items.push(Vec::from_iter(
            (0..input.values.len()).filter(|&at| is_item(input, at)).map(|at| input.value(at)),
        ));
    }
    // Where every input has as many values, a repeat or another order is just what a test should
    // try.
    let laws = if has_one_length { Vec::new() } else { laws_of(texts) };
    let (mut found, mut seen) =
        (Vec::new(), HashSet::<String>::from_iter(texts.iter().map(|&text| text.to_owned())));
    for (seed, (index, input)) in (0..MOST_TRIES).zip(inputs.iter().enumerate().cycle()) {
        let mut text = input.text.to_owned();
        for at in (0..input.values.len()).rev().filter(|&at| has_one_length || is_item(input, at)) {
            // An item may be an index into its own list, so another list lends values only to a
            // very short one.
            let mut pool = if has_one_length {
                inputs.iter().map(|it| it.value(at)).collect()
            } else if items[index].len() > 2 {
                items[index].clone()
            } else {
                items.concat()
            };
            pool.retain(|other| kind_of(other) == kind_of(input.value(at)));
            if let Some(value) =
                new_value(&pool, blake3::hash(format!("{seed} {at}").as_bytes()).as_bytes())
            {
                text.replace_range(input.values[at].clone(), &value);
            }
        }
        if laws.iter().all(|(line, law)| holds(*law, &text, *line)) && seen.insert(text.clone()) {
            found.push((index, text));
        }
        if found.len() == MOST_VARIATIONS {
            break;
        }
    }
    found
}

/// Something that may be true of the numbers on a line.
type Law = fn(&[f64]) -> bool;

/// The laws that hold in every text, each with the index of its line.
fn laws_of(texts: &[&str]) -> Vec<(usize, Law)> {
    let is_sorted: Law = |numbers| numbers.is_sorted();
    let has_no_repeats: Law =
        |numbers| (1..numbers.len()).all(|at| !numbers[..at].contains(&numbers[at]));
    let mut laws = Vec::new();
    for line in 0..texts.iter().map(|text| text.lines().count()).max().unwrap_or(0) {
        let lists =
            texts.iter().filter(|text| numbers_on(text, line).len() >= SHORTEST_LIST).count();
        for law in [is_sorted, has_no_repeats] {
            if lists >= FEWEST_LISTS && texts.iter().all(|text| holds(law, text, line)) {
                laws.push((line, law));
            }
        }
    }
    laws
}

fn holds(law: Law, text: &str, line: usize) -> bool {
    law(&numbers_on(text, line))
}

fn numbers_on(text: &str, line: usize) -> Vec<f64> {
    text.lines()
        .nth(line)
        .unwrap_or_default()
        .split_whitespace()
        .filter_map(|word| word.parse().ok())
        .collect()
}

/// One of the pool, or a whole number between two of them. `None` leaves the value as it is.
fn new_value(pool: &[&str], dice: &[u8; 32]) -> Option<String> {
    let roll = |at: usize| usize::from(u16::from_le_bytes([dice[2 * at], dice[2 * at + 1]]));
    let [first, second] =
        [pool.get(roll(0) % pool.len().max(1))?, pool.get(roll(1) % pool.len().max(1))?];
    let number = match (
        roll(2) % 4,
        first.parse::<i32>().map(i64::from),
        second.parse::<i32>().map(i64::from),
    ) {
        (0, ..) => return None,
        (1, Ok(first), Ok(second)) => first + (second - first).signum(),
        (2, Ok(first), Ok(second)) => first + (second - first) * (roll(3) % 16) as i64 / 16,
        _ => return Some((*first).to_owned()),
    };
    // Some exercises take only odd sizes, or only even ones.
    let has_its_parity =
        |other: &&str| other.parse::<i64>().is_ok_and(|other| (other - number) % 2 == 0);
    pool.iter().any(has_its_parity).then(|| number.to_string())
}

/// Whether it is a number, and whether it has decimals or is a single letter.
fn kind_of(value: &str) -> (bool, bool) {
    let is_number = value.ends_with(|c: char| c.is_ascii_digit());
    (is_number, if is_number { value.contains('.') } else { value.chars().count() == 1 })
}

impl<'c> Input<'c> {
    fn new(text: &'c str) -> Self {
        static VALUE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?:\B-)?[0-9]+(?:\.[0-9]+)?|[[:alpha:]]+"));
        Self { text, values: VALUE.find_iter(text).map(|found| found.range()).collect() }
    }

    fn value(&self, at: usize) -> &'c str {
        &self.text[self.values[at].clone()]
    }

    fn all_values(&self) -> impl Iterator<Item = &'c str> {
        (0..self.values.len()).map(|at| self.value(at))
    }

    /// Whether it is a whole number on the first of several lines, the first value, or the length
    /// of what follows.
    fn may_be_a_count(&self, at: usize) -> bool {
        let Ok(number) = self.value(at).parse::<usize>() else { return false };
        let (before, after) =
            (&self.text[..self.values[at].start], self.text[self.values[at].end..].trim_end());
        let mut lengths = after.split('\n').take(2).map(|line| line.split_whitespace().count());
        at == 0
            || (!before.contains('\n') && after.contains('\n'))
            || (number > 0
                && (lengths.any(|length| length == number)
                    || after.matches('\n').count() == number))
    }
}

#[cfg(test)]
mod tests {
    use super::variations;

    fn numbers(text: &str) -> Vec<i64> {
        text.split_whitespace().map(|number| number.parse().unwrap()).collect()
    }

    #[test]
    fn a_count_stays_true_of_its_list() {
        let found = variations(&["3\n10 -5 20\n", "2\n70 40\n2\n8 9\n", "1\n55\n"]);
        assert!(found.len() > 20);
        for (index, text) in found {
            let numbers = numbers(&text);
            assert_eq!(numbers[0], [3, 2, 1][index]);
            assert!(index != 1 || numbers[3] == 2, "{text}");
            assert!(numbers.iter().all(|number| (-5..=70).contains(number)), "{text}");
        }
    }

    #[test]
    fn the_value_that_ends_a_list_stays_at_its_end() {
        let found = variations(&["4 9 30 0\n", "7 50 0\n"]);
        assert!(found.len() > 10 && found.iter().all(|(_, text)| text.ends_with(" 0\n")));
    }

    #[test]
    fn lists_that_are_all_sorted_stay_so() {
        let found = variations(&["3\n1 5 20\n", "4\n2 9 40 70\n", "3\n8 30 55\n"]);
        assert!(found.len() > 20);
        for (_, text) in found {
            assert!(numbers(&text)[1..].is_sorted_by(|a, b| a < b), "{text}");
        }
    }

    #[test]
    fn each_place_keeps_its_own_range() {
        for (_, text) in variations(&["23 5\n", "1 59\n", "12 30\n"]) {
            assert!(matches!(numbers(&text)[..], [1..=23, 5..=59]), "{text}");
        }
    }
}
