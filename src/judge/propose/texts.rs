//! Finds the texts that a reference works out, such as a reversed word or a letter grade.

use std::collections::HashSet;

use super::{HOLE, Lines, Sighting, families};
use crate::text::fold;

/// Fewer endings than this are the outcomes of a choice.
const FEWEST_TEXTS: usize = 3;

/// Makes one template of those that differ only in such a text at their end. `typed` is each case's input.
/// `None` if the result is the input in other letter case, as the judge would pass the input itself.
pub fn joined(lines: Lines, typed: &[Vec<String>]) -> Option<Lines> {
    let mut all_lines = Lines::new();
    for (label, family) in families(lines, |template| split(template).0.to_owned()) {
        let sightings = || family.iter().flat_map(|(template, seen)| seen.iter().map(move |each| (template, each)));
        let texts: Vec<_> = sightings().map(|(template, each)| ending(template, each)).collect();
        let distinct = texts.iter().collect::<HashSet<_>>().len();
        let is_from_words = sightings().all(|(_, each)| typed[each.case].concat().contains(char::is_alphabetic));
        let is_worked_out = is_from_words && distinct * 4 >= texts.len() * 3;
        let are_letters = texts.iter().all(|text| text.chars().count() == 1);
        if label.is_empty() || family.len() == 1 || distinct < FEWEST_TEXTS || !(is_worked_out || are_letters) {
            all_lines.extend(family);
            continue;
        }
        let mut joined = Vec::new();
        for ((_, each), text) in sightings().zip(texts) {
            let input = typed[each.case].join(" ");
            (input.contains(&text) || !fold(&input).contains(&fold(&text))).then_some(())?;
            let values = each.values.iter().take(label.matches(HOLE).count()).cloned().chain([text]).collect();
            joined.push(Sighting { values, ..*each });
        }
        joined.sort_by_key(|sighting| (sighting.case, sighting.turn));
        all_lines.insert(format!("{label}{HOLE}"), joined);
    }
    Some(all_lines)
}

/// After a colon, or else before the last word.
fn split(template: &str) -> (&str, &str) {
    template.split_at(template.find(": ").map(|at| at + 2).or(template.rfind(' ').map(|at| at + 1)).unwrap_or(0))
}

/// What the line held after its label.
fn ending(template: &str, sighting: &Sighting) -> String {
    let (label, rest) = split(template);
    let values = sighting.values.iter().skip(label.matches(HOLE).count()).map(String::as_str).chain([""]);
    rest.split(HOLE).zip(values).flat_map(|(piece, value)| [piece, value]).collect()
}
