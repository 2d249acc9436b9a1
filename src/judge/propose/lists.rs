//! Finds the lists among a reference's lines.

use std::sync::LazyLock;

use regex::Regex;

use super::{HOLE, Lines, Sighting, families};
use crate::model::Pattern;

/// More numbers than this in a row are a list, even if there are always as many.
const LONGEST_TUPLE: usize = 3;

/// The case, and the items that one of its turns holds.
pub type List<'s> = (usize, Vec<&'s str>);

/// Makes one template of those that differ only in how many numbers stand in a row, with the row in one hole.
pub fn joined(lines: Lines) -> Lines {
    static ROW: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{\}(?:[ \t,;]+\{\})*(?:[,;]$)?").expect("a valid pattern"));
    let lengths =
        |template: &str| ROW.find_iter(template).map(|row| row.as_str().matches(HOLE).count()).collect::<Vec<_>>();
    let mut all_lines = Lines::new();
    for (shape, family) in families(lines, |template| ROW.replace_all(template, HOLE).into_owned()) {
        let is_long = |template: &String| lengths(template).iter().any(|&length| length > LONGEST_TUPLE);
        if family.len() == 1 && !family.keys().any(is_long) {
            all_lines.extend(family);
            continue;
        }
        let all = all_lines.entry(shape).or_default();
        for (template, seen) in family {
            let lengths = lengths(&template);
            for sighting in seen {
                let mut values = sighting.values.into_iter();
                let row = |length| values.by_ref().take(length).collect::<Vec<_>>().join(" ");
                all.push(Sighting { values: lengths.iter().copied().map(row).collect(), ..sighting });
            }
        }
        all.sort_by_key(|sighting| (sighting.case, sighting.turn));
    }
    all_lines
}

/// The numbers that fill a hole in each turn, if there are ever several.
pub fn in_hole(seen: &[Sighting], hole: usize) -> Option<Vec<List<'_>>> {
    let of_turns = seen.chunk_by(|a, b| (a.case, a.turn) == (b.case, b.turn)).map(|turn| {
        let values = turn.iter().filter_map(|sighting| sighting.values.get(hole));
        (turn[0].case, values.flat_map(|value| Pattern::items(value)).collect::<Vec<_>>())
    });
    let lists: Vec<_> = of_turns.filter(|(_, list)| !list.is_empty()).collect();
    let are_numbers = lists.iter().flat_map(|(_, list)| list).all(|item| item.parse::<f64>().is_ok());
    (are_numbers && lists.iter().any(|(_, list)| list.len() > 1)).then_some(lists)
}

/// Whether the lists only repeat the input or number their lines. `typed` is each case's input.
pub fn are_no_result(lists: &[List], typed: &[Vec<String>]) -> bool {
    let is_same = |(item, word): (&&str, &String)| item.parse::<f64>().ok() == word.parse().ok();
    let is_echo =
        |(case, items): &List| typed[*case].windows(items.len()).any(|words| items.iter().zip(words).all(is_same));
    let counts_from = |first: u64| {
        lists.iter().all(|(_, items)| items.iter().zip(first..).all(|(item, count)| item.parse() == Ok(count)))
    };
    lists.iter().all(is_echo) || counts_from(0) || counts_from(1)
}
