//! Drafts facts for lines that a loop prints: a list, a matrix, a table, pairs or a histogram.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::{Drafts, UncheckedFields};
use super::fields::{Field, Unchecked};
use super::forms::{Form, content_stems};
use super::input::is_number;
use super::lines::Printed;
use super::names;
use super::singles::has_a_fixed_order;
use crate::model::Shape;

/// A list that is printed this many to a line, or more, with a shorter last line, is no matrix.
const SHORTEST_WRAP: usize = 5;

/// Rows that differ in a word, as "passed" and "failed" do, are one table. The forms that join one
/// become tables.
pub fn draft<'p>(
    printed: &'p Printed,
    forms: &mut [Form],
    drafts: &mut Drafts,
) -> UncheckedFields<'p> {
    let outline = |form: &Form| {
        let line = &printed.lines[form.lines[0]];
        let count = (0..line.values.len()).filter(|&index| !line.is_bar(index)).count();
        let labels: Vec<_> =
            (0..count).map(|index| content_stems(line.wording_before(index))).collect();
        (count > 0).then_some((labels, line.has_words(), line.values.first()?.site))
    };
    let mut tables = Vec::<(usize, BTreeSet<usize>)>::new();
    let mut order: Vec<usize> = (0..forms.len()).collect();
    order.sort_by_key(|&index| !forms[index].is_table);
    for index in order {
        let Some((labels, has_words, site)) = outline(&forms[index]) else { continue };
        let is_among_its_rows = |(first, rows): &&mut (usize, BTreeSet<usize>)| {
            let Some((other_labels, other_has_words, other_site)) = outline(&forms[*first]) else {
                return false;
            };
            let is_alike = (labels == other_labels && has_words && other_has_words)
                || (site == other_site && labels.len() == other_labels.len());
            // A total follows the rows in every case. A rare kind of row does not.
            let is_in_every_case = forms[index].cases().len() == printed.screens.len();
            let comes_before_a_row = forms[index].lines.iter().any(|line| {
                rows.contains(&(line + 1))
                    && printed.lines[line + 1].moment() == printed.lines[*line].moment()
            });
            let follows_a_row =
                forms[index].lines.iter().any(|line| rows.contains(&line.wrapping_sub(1)));
            let are_mixed = comes_before_a_row && follows_a_row;
            is_alike && (are_mixed || (!forms[index].is_table && !is_in_every_case))
        };
        if let Some((_, rows)) = tables.iter_mut().find(is_among_its_rows) {
            rows.extend(&forms[index].lines);
            forms[index].is_table = true;
        } else if forms[index].is_table {
            tables.push((index, forms[index].lines.iter().copied().collect()));
        }
    }
    tables.iter().flat_map(|(_, rows)| add_table(printed, rows, drafts)).collect()
}

fn add_table<'p>(
    printed: &'p Printed,
    rows: &BTreeSet<usize>,
    drafts: &mut Drafts,
) -> UncheckedFields<'p> {
    let (mut places, mut bars) = (BTreeMap::<usize, Vec<_>>::new(), Vec::new());
    for &row in rows {
        let line = &printed.lines[row];
        let (own_bars, cells): (Vec<usize>, Vec<usize>) =
            (0..line.values.len()).partition(|&value| line.is_bar(value));
        bars.extend(own_bars.first().map(|&value| (row, value)));
        for (column, value) in cells.into_iter().enumerate() {
            places.entry(column).or_default().push((row, value));
        }
    }
    let fields: Vec<Field> = places.into_values().map(|places| Field { printed, places }).collect();
    let bars = Field { printed, places: bars };
    if bars.texts().windows(2).any(|pair| pair[0] != pair[1]) {
        if fields[0].why_unchecked() == Some(Unchecked::Echo) {
            add_column(&bars, drafts);
            return fields.into_iter().map(|field| (field, Unchecked::Echo)).collect();
        }
        drafts.add_values(
            drafts.words.histogram.to_owned(),
            Shape::Histogram,
            &[&fields[0], &bars],
        );
        return fields.into_iter().skip(1).map(|field| (field, Unchecked::Repeat)).collect();
    }
    let is_label_or_result = |field: &&Field| match field.why_unchecked() {
        Some(Unchecked::Echo) => false,
        _ => field.texts().windows(2).any(|pair| pair[0] != pair[1]),
    };
    if let [first, second] = fields.iter().filter(is_label_or_result).collect::<Vec<_>>()[..]
        && (add_pairs(first, second, drafts) || add_pairs(second, first, drafts))
    {
        return UncheckedFields::new();
    }
    let (mut columns, mut unchecked) = (Vec::new(), UncheckedFields::new());
    for field in &fields {
        match field.why_unchecked() {
            Some(reason) => unchecked.push((field.clone(), reason)),
            None => columns.push(field),
        }
    }
    // What was typed with a name says no more than the name.
    if columns.iter().all(|field| field.is_picked())
        && columns.iter().any(|field| field.is_one_word())
    {
        unchecked.extend(
            columns
                .extract_if(.., |field| !field.is_one_word())
                .map(|field| (field.clone(), Unchecked::Echo)),
        );
    }
    let is_cell =
        |field: &&Field| field.separator().is_none() && (field.is_numeric() || field.is_one_word());
    if columns.len() > 1 && columns.iter().all(is_cell) {
        drafts.add_values(names::of_field(columns[columns.len() - 1]), Shape::Table, &columns);
    } else {
        for field in columns {
            add_column(field, drafts);
        }
    }
    unchecked
}

pub fn add_column(field: &Field, drafts: &mut Drafts) {
    let is_item = |text: &&str| is_number(text) || text.chars().all(char::is_alphabetic);
    let shape = match field.shape() {
        Shape::List if field.is_numeric() && !is_wrapped(field) => Shape::Matrix,
        Shape::Digits => Shape::Digits,
        Shape::ExactText if !field.texts().iter().all(is_item) => Shape::ExactText,
        _ => Shape::List,
    };
    let fact = drafts.add_values(names::of_field(field), shape, &[field]);
    if shape == Shape::List && has_a_fixed_order(field) {
        fact.set("any_order", false);
    }
}

/// Returns whether the columns are labels and their counts.
fn add_pairs(labels: &Field, counts: &Field, drafts: &mut Drafts) -> bool {
    let (label_turns, count_turns) = (labels.by_turn(), counts.by_turn());
    let are_counts =
        !counts.is_counter() && counts.texts().iter().all(|text| text.parse::<u32>().is_ok());
    let are_labels = (labels.is_numeric() || labels.is_one_word())
        && labels.separator().is_none()
        && label_turns
            .iter()
            .all(|(_, items)| items.iter().collect::<BTreeSet<_>>().len() == items.len());
    // In a table of squares, a label always has the same number beside it.
    let mut count_of = BTreeMap::new();
    let mut rows = labels.texts().into_iter().zip(counts.texts());
    let is_formula = rows.all(|(label, count)| *count_of.entry(label).or_insert(count) == count);
    let has_small_counts = counts.texts().iter().any(|count| ["0", "1"].contains(count));
    let has_some_zeros =
        count_turns.iter().any(|(_, items)| items.iter().skip(1).any(|item| *item == "0"));
    let is_tally = !(is_formula && labels.is_numeric())
        && has_small_counts
        && (has_some_zeros || !labels.is_counter());
    if !are_counts || !are_labels || !is_tally {
        return false;
    }
    // A task that fixes the order sorts by the label or by the count.
    let is_sorted = |turns: &[(_, Vec<&str>)]| {
        let key = |item: &&str| (item.len() * usize::from(is_number(item)), item.to_lowercase());
        turns.iter().all(|(_, items)| items.iter().map(key).is_sorted())
            || turns.iter().all(|(_, items)| items.iter().rev().map(key).is_sorted())
    };
    let has_fixed_labels = label_turns.iter().all(|(_, items)| *items == label_turns[0].1);
    let fact = drafts.add_values(names::of_field(counts), Shape::Pairs, &[labels, counts]);
    if counts.places[0] < labels.places[0] {
        fact.set("count_first", true);
    }
    if has_fixed_labels || !(is_sorted(&label_turns) || is_sorted(&count_turns)) {
        fact.set("any_order", true);
    }
    true
}

fn is_wrapped(field: &Field) -> bool {
    let count = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '.')
            .filter(|item| !item.is_empty())
            .count()
    };
    let lengths: Vec<_> =
        field.lines().map(|line| line.moment()).zip(field.texts().into_iter().map(count)).collect();
    let longest = lengths.iter().map(|(_, length)| *length).max().unwrap_or(0);
    let turns = || lengths.chunk_by(|a, b| a.0 == b.0);
    longest >= SHORTEST_WRAP
        && turns().all(|turn| turn[..turn.len() - 1].iter().all(|(_, length)| *length == longest))
        && turns().any(|turn| turn.len() > 1 && turn[turn.len() - 1].1 < longest)
}
