//! `grader check --mutants`: shows the faults that an exercise's cases miss.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use super::{print, print_visible};
use crate::assignment;
use crate::authoring::{self, Fate, INPUTS, Mutant};
use crate::language::Feature;
use crate::model::{Case, Exercise, Status};
use crate::testing::{Runner, Solution};
use crate::text::{decode, shorten};

const MUTANTS_NEED: &str =
    "They need a reference in C, in ΓΛΩΣΣΑ or in a .rs file, or a C sample that is declared \"passed\".";
const LEAST_PERCENT_CAUGHT: usize = 95;
const SAMPLE_SIZE: usize = 24;
const LONGEST_INPUT_SHOWN: usize = 300;
const LONGEST_LINE_SHOWN: usize = 70;

/// Returns whether the cases catch enough. With `store_in`, the assignment's folder, they are added to.
pub fn run(runner: &Runner, exercise: &Exercise, store_in: Option<&Path>) -> Result<bool> {
    let Some(correct) = correct_solution(exercise)? else {
        print(&format!("  warning: no mutants can be made. {MUTANTS_NEED}\n"));
        return Ok(true);
    };
    let mutants = authoring::mutants(runner, exercise, &correct, usize::MAX)?;
    let mut known: HashSet<_> = exercise.cases.iter().map(Case::fingerprint).collect();
    for Mutant { original, changed, fate } in
        mutants.iter().filter(|each| matches!(each.fate, Fate::Exposed(_) | Fate::Survived))
    {
        let diff = shown_change(&original.text, &changed.text);
        let mut text = format!("\n  The cases miss this change to {}:\n{diff}", original.name);
        if let Fate::Exposed(case) = fate {
            text += &format!("  It fails on this input:\n{}", input_of(case));
            if let Some(folder) = store_in.filter(|_| known.insert(case.fingerprint())) {
                let name = format!("mutant-{}", &case.fingerprint().to_hex()[..6]);
                assignment::add_case(&folder.join(&exercise.name), &Case { name: name.clone(), ..Case::clone(case) })?;
                text += &format!("  Added as the case `{name}`.\n");
            }
        }
        print_visible(&text);
    }

    print_reworded(&mutants);

    let count = |is: fn(&Fate) -> bool| mutants.iter().filter(|mutant| is(&mutant.fate)).count();
    let (failed, questioned) =
        (count(|fate| matches!(fate, Fate::Caught)), count(|fate| matches!(fate, Fate::Questioned)));
    let (same, reworded) = (count(|fate| matches!(fate, Fate::Same)), count(|fate| matches!(fate, Fate::Reworded)));
    let (caught, counted) = (failed + questioned, mutants.len() - same - reworded);
    let percent = (caught * 100).checked_div(counted).unwrap_or(100);
    print(&format!("  mutants: {caught} of {counted} caught ({percent}%), {questioned} of them by a review\n"));
    if exercise.generator.is_none() {
        if caught < counted {
            print("  warning: without a generator, a missed fault cannot be told from a harmless change\n");
        }
        return Ok(true);
    }
    print(&format!(
        "  left out after up to {INPUTS} generated inputs: {same} that behave the same, {reworded} that differ only \
         in what is left free\n"
    ));
    let is_enough = percent >= LEAST_PERCENT_CAUGHT || store_in.is_some();
    if !is_enough {
        print(&format!("  problem: under {LEAST_PERCENT_CAUGHT}% are caught; --add-cases stores the inputs above\n"));
    }
    Ok(is_enough)
}

/// A quick look with a few mutants, for a new assignment. Returns whether it fails any of those that print something else.
pub fn sample(runner: &Runner, exercise: &Exercise) -> Result<bool> {
    let Some(correct) = correct_solution(exercise)? else {
        print(&format!("No faulty variants were tried. {MUTANTS_NEED}\n"));
        return Ok(true);
    };
    let mutants = authoring::mutants(runner, exercise, &correct, SAMPLE_SIZE)?;
    let count = |is: fn(&Fate) -> bool| mutants.iter().filter(|mutant| is(&mutant.fate)).count();
    let (caught, passed) =
        (count(|fate| matches!(fate, Fate::Caught | Fate::Questioned)), count(|fate| matches!(fate, Fate::Reworded)));
    print(&format!(
        "Tried on {} faulty variants of the solution: {caught} are caught, {passed} pass with other output, and {} \
         print the same in every case.\n",
        mutants.len(),
        mutants.len() - caught - passed,
    ));
    print_reworded(&mutants);
    Ok(caught > 0 || passed == 0)
}

/// That these are harmless is the comparison's own opinion, which the instructor should be able to check.
fn print_reworded(mutants: &[Mutant]) {
    let describe = |mutant: &Mutant| {
        let mut lines = (1..).zip(mutant.original.text.lines().zip(mutant.changed.text.lines()));
        let (number, (before, after)) = lines.find(|(_, (before, after))| before != after)?;
        let [before, after] = [before, after].map(|line| shorten(line.trim(), LONGEST_LINE_SHOWN));
        Some(format!("    line {number}: {before}  →  {after}\n"))
    };
    let list: String = mutants.iter().filter(|each| matches!(each.fate, Fate::Reworded)).filter_map(describe).collect();
    if !list.is_empty() {
        print_visible(&format!(
            "\n  These pass although they print or return something else. See that each is allowed:\n{list}"
        ));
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
    let parts = [("arguments", args), ("stdin", decode(&case.stdin))].into_iter().chain(files);
    let line = |(label, text): (&str, String)| {
        format!("    {label}: {}\n", shorten(&text.replace('\n', "↵"), LONGEST_INPUT_SHOWN))
    };
    parts.filter(|(_, text)| !text.is_empty()).map(line).collect()
}

fn shown_change(original: &str, changed: &str) -> String {
    let mut text = String::new();
    for group in crate::text::changed_lines(original, changed, 1) {
        text += &format!("@@ line {} @@\n", group[0].old_index().unwrap_or_default() + 1);
        text.extend(group.iter().map(|line| format!("{}{}\n", line.tag(), line.value().trim_end_matches('\n'))));
    }
    text
}
