//! `grader check --mutants`: shows the faults that an exercise's cases miss.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use super::{print_line, print_visible};
use crate::assignment;
use crate::authoring::{self, Fate, INPUTS, Mutant};
use crate::language::Feature;
use crate::model::{Case, Exercise, Status};
use crate::terminal::{as_problem, as_warning, say};
use crate::testing::{Runner, Solution};
use crate::text::{decode, shorten};

const LEAST_PERCENT_CAUGHT: usize = 95;
const SAMPLE_SIZE: usize = 24;
const LONGEST_INPUT_SHOWN: usize = 300;
const LONGEST_LINE_SHOWN: usize = 70;

/// Returns whether the cases catch enough. With `store_in`, the assignment's folder, they are added
/// to.
pub fn run(runner: &Runner, exercise: &Exercise, store_in: Option<&Path>) -> Result<bool> {
    let Some(correct) = correct_solution(exercise)? else {
        print_line(&format!("  {}", as_warning(&say!("mutants-none"))));
        return Ok(true);
    };
    let mutants = authoring::mutants(runner, exercise, &correct, usize::MAX)?;
    let mut known: HashSet<_> = exercise.cases.iter().map(Case::fingerprint).collect();
    for Mutant { original, changed, fate } in
        mutants.iter().filter(|each| matches!(each.fate, Fate::Exposed(_) | Fate::Survived))
    {
        let diff = shown_change(&original.text, &changed.text);
        let mut text = format!("\n  {}", say!("mutants-missed", original = original.name, diff));
        if let Fate::Exposed(case) = fate {
            text += &format!("  {}", say!("mutants-exposed", case = input_of(case)));
            if let Some(folder) = store_in
                && known.insert(case.fingerprint())
            {
                let name = format!("mutant-{}", &case.fingerprint().to_hex()[..6]);
                assignment::add_case(
                    &folder.join(&exercise.name),
                    &Case { name: name.clone(), ..Case::clone(case) },
                )?;
                text += &format!("  {}\n", say!("mutants-added", name));
            }
        }
        print_visible(&text);
    }

    print_reworded(&mutants);

    let count = |is: fn(&Fate) -> bool| mutants.iter().filter(|mutant| is(&mutant.fate)).count();
    let (failed, questioned) = (
        count(|fate| matches!(fate, Fate::Caught)),
        count(|fate| matches!(fate, Fate::Questioned)),
    );
    let (same, reworded) =
        (count(|fate| matches!(fate, Fate::Same)), count(|fate| matches!(fate, Fate::Reworded)));
    let (caught, counted) = (failed + questioned, mutants.len() - same - reworded);
    let percent = (caught * 100).checked_div(counted).unwrap_or(100);
    print_line(&format!("  {}", say!("mutants-caught", caught, counted, percent, questioned)));
    if exercise.generator.is_none() {
        if caught < counted {
            print_line(&format!("  {}", as_warning(&say!("mutants-no-generator"))));
        }
        return Ok(true);
    }
    print_line(&format!(
        "  {}",
        say!("mutants-left-out", inputs = INPUTS, same_count = same, reworded_count = reworded)
    ));
    let is_enough = percent >= LEAST_PERCENT_CAUGHT || store_in.is_some();
    if !is_enough {
        print_line(&format!(
            "  {}",
            as_problem(&say!("mutants-too-few", least_percent_caught = LEAST_PERCENT_CAUGHT))
        ));
    }
    Ok(is_enough)
}

/// A quick look with a few mutants, for a new assignment. Returns whether it fails any of those
/// that print something else.
pub fn sample(runner: &Runner, exercise: &Exercise) -> Result<bool> {
    let Some(correct) = correct_solution(exercise)? else {
        print_line(&say!("mutants-none-tried"));
        return Ok(true);
    };
    let mutants = authoring::mutants(runner, exercise, &correct, SAMPLE_SIZE)?;
    let count = |is: fn(&Fate) -> bool| mutants.iter().filter(|mutant| is(&mutant.fate)).count();
    let (caught, passed) = (
        count(|fate| matches!(fate, Fate::Caught | Fate::Questioned)),
        count(|fate| matches!(fate, Fate::Reworded)),
    );
    let count = mutants.len();
    print_line(&say!(
        "mutants-tried",
        count,
        caught_count = caught,
        passed_count = passed,
        same_count = count - caught - passed
    ));
    print_reworded(&mutants);
    Ok(caught > 0 || passed == 0)
}

/// Only the comparison says that these are harmless, which the instructor should be able to
/// check.
fn print_reworded(mutants: &[Mutant]) {
    let describe = |mutant: &Mutant| {
        let mut lines = (1..).zip(mutant.original.text.lines().zip(mutant.changed.text.lines()));
        let (number, (before, after)) = lines.find(|(_, (before, after))| before != after)?;
        let [before, after] = [before, after].map(|line| shorten(line.trim(), LONGEST_LINE_SHOWN));
        Some(format!("    {}\n", say!("mutants-line", number, before, after)))
    };
    let list: String = mutants
        .iter()
        .filter(|each| matches!(each.fate, Fate::Reworded))
        .filter_map(describe)
        .collect();
    if !list.is_empty() {
        print_visible(&format!("\n  {}", say!("mutants-reworded", list)));
    }
}

fn correct_solution(exercise: &Exercise) -> Result<Option<Solution>> {
    let passing = exercise.samples.iter().filter(|sample| sample.status == Status::Passed);
    let mut samples = passing.filter_map(|sample| sample.file.as_ref());
    let solution = match samples.find(|file| exercise.is_in_language(Path::new(&file.name))) {
        Some(file) => Some(Solution::of_sample(exercise, file)),
        None => Solution::of_reference(exercise)?,
    };
    Ok(solution.filter(|solution| solution.language.supports(Feature::Mutations)))
}

fn input_of(case: &Case) -> String {
    let args = shlex::try_join(case.args.iter().map(String::as_str)).unwrap_or_default();
    let files = case.files.iter().map(|(name, content)| (name.as_str(), decode(content)));
    let arguments = say!("mutants-arguments");
    let parts =
        [(arguments.as_str(), args), ("stdin", decode(&case.stdin))].into_iter().chain(files);
    let line = |(label, text): (&str, String)| {
        format!("    {label}: {}\n", shorten(&text.replace('\n', "↵"), LONGEST_INPUT_SHOWN))
    };
    parts.filter(|(_, text)| !text.is_empty()).map(line).collect()
}

fn shown_change(original: &str, changed: &str) -> String {
    let mut text = String::new();
    for group in crate::text::changed_lines(original, changed, 1) {
        text += &format!(
            "@@ {} @@\n",
            say!("line-number", number = group[0].old_index().unwrap_or_default() + 1)
        );
        text.extend(
            group
                .iter()
                .map(|line| format!("{}{}\n", line.tag(), line.value().trim_end_matches('\n'))),
        );
    }
    text
}
