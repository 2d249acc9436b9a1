//! Proposes the facts that have values: numbers, texts, lists and tables.

use std::collections::{BTreeMap, BTreeSet};

use super::collected::Values;
use super::fields::Field;
use super::groups::Group;
use super::lines::{Line, Printed};
use super::names;
use crate::judge::words::{Role, has_role};

pub fn propose<'p>(printed: &'p Printed, groups: &[Group], is_greek: bool) -> Values<'p> {
    let mut values = Values { printed, is_greek, facts: Vec::new(), unchecked: Vec::new() };
    let lines = &printed.lines;
    let result_of = |line: usize| &lines[line].text[lines[line].start..];
    // A number in a rare complaint, such as a limit, is no result unless it varies.
    let is_complaint = |group: &&Group| {
        let parts = lines[group.lines[0]].parts();
        (has_role(&parts, Role::Complaint) || has_role(&parts, Role::Negation))
            && group.cases().len() * 2 < printed.cases.len()
            && !group.is_repeated
            && group.lines.iter().all(|&line| result_of(line) == result_of(group.lines[0]))
    };
    let with_values =
        groups.iter().filter(|group| !lines[group.lines[0]].filled_gaps().is_empty() && !is_complaint(group));
    let (tables, singles) = tables_and_singles(with_values.collect(), lines);
    let fields: Vec<Field> =
        gaps_of_singles(&singles, lines).into_iter().flat_map(|gap| gap.split(lines, false)).collect();
    values.add_singles(&fields);
    tables.iter().for_each(|table| values.add_table(table));
    values
}

/// The lines of each table, and the other groups. Rows that differ in a word, as "passed" and "failed" do, are one table.
fn tables_and_singles<'g>(groups: Vec<&'g Group>, lines: &[Line]) -> (Vec<Vec<usize>>, Vec<&'g Group>) {
    let (repeated, mut singles): (Vec<&Group>, Vec<&Group>) = groups.into_iter().partition(|group| group.is_repeated);
    let form = |group: &Group| {
        let (line, gaps) = (&lines[group.lines[0]], lines[group.lines[0]].filled_gaps());
        (line.outline(gaps[gaps.len() - 1].start), gaps.len(), line.constants.is_empty().then_some(group.lines[0]))
    };
    let mut tables = BTreeMap::<_, Vec<usize>>::new();
    repeated.iter().for_each(|group| tables.entry(form(group)).or_default().extend(&group.lines));
    singles.retain(|group| {
        let is_between_rows = |rows: &&mut Vec<usize>| group.lines.iter().any(|line| rows.contains(&(line + 1)));
        let table = tables
            .get_mut(&form(group))
            .filter(is_between_rows)
            .filter(|_| group.cases().len() < lines[lines.len() - 1].case);
        table.map(|rows| rows.extend(&group.lines)).is_none()
    });
    let mut tables: Vec<Vec<usize>> = tables.into_values().collect();
    tables.iter_mut().for_each(|rows| rows.sort_unstable());
    (tables, singles)
}

/// Each gap of each group. Groups that start alike and never appear together are ways to word one result.
fn gaps_of_singles(groups: &[&Group], lines: &[Line]) -> Vec<Field> {
    let mut families: Vec<(String, BTreeSet<_>, Field)> = Vec::new();
    for group in groups {
        let first = &lines[group.lines[0]];
        for (index, gap) in first.filled_gaps().into_iter().enumerate() {
            let lead = first.outline(gap.start);
            let has_label = first
                .constants
                .iter()
                .any(|constant| constant.end <= gap.start && !names::of_text(&first.text[constant.clone()]).is_empty());
            let places = group.lines.iter().map(|&line| (line, lines[line].filled_gaps()[index].clone()));
            match families
                .iter_mut()
                .find(|(other, taken, _)| has_label && *other == lead && taken.is_disjoint(&group.places))
            {
                Some((_, taken, field)) => {
                    taken.extend(&group.places);
                    field.places.extend(places);
                    field.places.sort_by_key(|(line, _)| *line);
                }
                None => families.push((lead, group.places.clone(), Field { places: places.collect() })),
            }
        }
    }
    families.into_iter().map(|(.., field)| field).collect()
}
