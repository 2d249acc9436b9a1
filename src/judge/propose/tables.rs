//! Proposes facts for lines that are printed many times: a list, a matrix, a table, pairs or a histogram.

use std::collections::{BTreeMap, BTreeSet};

use super::collected::Values;
use super::fields::{Field, Holds, is_number, is_same, items};
use super::lines::Line;
use super::proposed::{Proposed, Unchecked};
use super::{names, patterns};
use crate::model::{Pattern, Shape};

/// A list that is printed this many to a line, or more, with a shorter last line, is no matrix.
const SHORTEST_WRAP: usize = 5;

impl Values<'_> {
    /// Whether a column goes through the input in order, to its end, in the same steps in every case.
    fn is_echo_column(&self, field: &Field) -> bool {
        const MOST_STEPS: usize = 6;
        let turns = self.by_turn(field);
        let fits = |start: usize, step: usize| {
            turns.iter().all(|(items, typed)| {
                let taken: Vec<&String> = typed.iter().skip(start).step_by(step).collect();
                (items.len()..=items.len() + 1).contains(&taken.len())
                    && items.iter().zip(taken).all(|(item, word)| is_same(word, item))
            })
        };
        (0..MOST_STEPS).any(|start| (1..=MOST_STEPS).any(|step| fits(start, step))) || field.is_echo(self.printed)
    }

    pub fn add_table(&mut self, rows: &[usize]) {
        let lines = &self.printed.lines;
        if self.add_histogram(rows) {
            return;
        }
        let gap = |index: usize| Field {
            places: rows.iter().map(|&row| (row, lines[row].filled_gaps()[index].clone())).collect(),
        };
        let gaps: Vec<Field> = (0..lines[rows[0]].filled_gaps().len()).map(gap).collect();
        let mut fields: Vec<Field> = gaps.iter().flat_map(|gap| gap.clone().split(lines, true)).collect();
        let is_square =
            fields.len() > 1 && self.by_turn(&fields[0]).iter().all(|(items, _)| items.len() == fields.len());
        if is_square && lines[rows[0]].constants.is_empty() {
            fields = gaps[0].clone().split(lines, false);
        }
        let all: Vec<&Field> = fields.iter().collect();
        let name = |field: &Field| column_name(lines, rows, field);
        let is_fixed = |field: &Field| field.texts(lines).windows(2).all(|pair| pair[0] == pair[1]);
        let mut columns: Vec<&Field> =
            fields.iter().filter(|field| !self.is_echo_column(field) && !is_fixed(field)).collect();
        if let [first, second] = columns[..] {
            for (labels, counts, is_count_first) in [(first, second, false), (second, first, true)] {
                let Some(is_order_free) = self.pairs(labels, counts) else { continue };
                if let Some(fact) = self.add(name(counts), &[Shape::Pairs], &columns, &all, "") {
                    fact.keys.extend(is_count_first.then(|| ("count_first".to_owned(), true.into())));
                    fact.keys.extend(is_order_free.then(|| ("any_order".to_owned(), true.into())));
                }
                return;
            }
        }
        columns.retain(|field| !field.is_counter(lines) || fields.len() == 1);
        // What was typed with a name says no more than the name.
        let is_typed = |field: &&Field| {
            self.by_turn(field)
                .iter()
                .all(|(items, typed)| items.iter().all(|item| typed.iter().any(|word| is_same(word, item))))
        };
        if let Some(names) = columns
            .iter()
            .find(|field| field.holds(self.printed) == Holds::Picked)
            .filter(|_| columns.iter().all(is_typed))
        {
            columns = vec![names];
        }
        let holds: Vec<Holds> = columns.iter().map(|field| field.holds(self.printed)).collect();
        if columns.is_empty() {
            self.unchecked.push((format!("“{}”", &lines[rows[0]].text[lines[rows[0]].start..]), Unchecked::Echo));
        } else if columns.len() > 1 && holds.iter().all(|holds| matches!(holds, Holds::Number | Holds::Picked)) {
            let shape = if holds.contains(&Holds::Picked) { Shape::Table } else { Shape::Rows };
            self.add(name(columns[columns.len() - 1]), &[shape], &columns, &all, "");
            return;
        }
        for (field, holds) in columns.into_iter().zip(holds) {
            let (shapes, separator): (&[Shape], _) = match holds {
                Holds::Number => (&[Shape::List], String::new()),
                Holds::Numbers(separator) if self.is_wrapped(field) => (&[Shape::List], separator),
                Holds::Numbers(separator) => (&[Shape::Matrix], separator),
                Holds::Digits => (&[Shape::Digits], String::new()),
                Holds::Picked | Holds::Words => (&[Shape::Items, Shape::Text], String::new()),
                Holds::Text => (&[Shape::ExactText], String::new()),
            };
            self.add(name(field), shapes, &[field], &all, &separator);
        }
    }

    /// Returns whether the rows are labels with bars of several lengths after them, and nothing else.
    fn add_histogram(&mut self, rows: &[usize]) -> bool {
        let lines = &self.printed.lines;
        let is_bar = |c: char| Pattern::BARS.contains(c) || c == ' ';
        let lead = |row: &usize| lines[*row].text[lines[*row].start..].trim_end_matches(is_bar);
        let lengths: BTreeSet<usize> =
            rows.iter().map(|row| lines[*row].text.len() - lines[*row].start - lead(row).len()).collect();
        let label = |row: &usize| {
            let (line, gap) = (&lines[*row], lines[*row].filled_gaps()[0].clone());
            let text = line.text[gap].trim_matches(|c: char| !c.is_alphanumeric());
            let start = text.as_ptr().addr() - line.text.as_ptr().addr();
            (*row, start..start + text.len())
        };
        let labels = Field { places: rows.iter().map(label).collect() };
        let has_one_value = rows.iter().all(|&row| lines[row].filled_gaps().len() == 1)
            && labels.texts(lines).iter().all(|text| text.chars().all(char::is_alphanumeric));
        let Some(keys) =
            (lengths.len() > 2 && has_one_value).then(|| patterns::for_histogram(self.printed, &labels)).flatten()
        else {
            return false;
        };
        let name = if self.is_greek { "ιστόγραμμα" } else { "histogram" }.to_owned();
        self.facts.push(Proposed {
            name,
            keys,
            shape: Some(Shape::Histogram),
            decimals: 0,
            lines: rows.iter().copied().collect(),
        });
        true
    }

    /// If the columns are labels and their counts: whether their order is likely to be free.
    fn pairs(&self, labels: &Field, counts: &Field) -> Option<bool> {
        let (label_turns, count_turns) = (self.by_turn(labels), self.by_turn(counts));
        let are_counts = !counts.is_counter(self.lines())
            && counts.texts(self.lines()).iter().all(|text| text.parse::<u32>().is_ok());
        let are_labels = matches!(labels.holds(self.printed), Holds::Number | Holds::Picked | Holds::Text)
            && label_turns.iter().all(|(items, _)| items.iter().collect::<BTreeSet<_>>().len() == items.len());
        let has_fixed_labels = label_turns.iter().all(|(items, _)| *items == label_turns[0].0);
        let has_some_zeros =
            count_turns.iter().any(|(items, _)| items[1..].contains(&"0") && items.iter().any(|item| *item != "0"));
        let mut count_of = BTreeMap::new();
        let mut rows = labels.texts(self.lines()).into_iter().zip(counts.texts(self.lines()));
        let is_formula = rows.all(|(label, count)| *count_of.entry(label).or_insert(count) == count)
            && count_of.keys().all(|label| is_number(label));
        let is_tally = has_some_zeros
            || (!labels.is_counter(self.lines()) && !is_formula && counts.texts(self.lines()).contains(&"1"));
        // A task that fixes the order sorts by the label or by the count.
        let is_sorted = |turns: &[(Vec<&str>, Vec<String>)]| {
            let key = |item: &&str| (item.len() * usize::from(is_number(item)), item.to_lowercase());
            turns.iter().all(|(items, _)| items.iter().map(key).is_sorted())
                || turns.iter().all(|(items, _)| items.iter().rev().map(key).is_sorted())
        };
        (are_counts && are_labels && is_tally)
            .then(|| has_fixed_labels || !(is_sorted(&label_turns) || is_sorted(&count_turns)))
    }

    fn is_wrapped(&self, field: &Field) -> bool {
        let lengths: Vec<(&Line, usize)> = field
            .places
            .iter()
            .zip(field.texts(self.lines()))
            .map(|((line, _), text)| (&self.lines()[*line], items(text).count()))
            .collect();
        let longest = lengths.iter().map(|(_, length)| *length).max().unwrap_or(0);
        let turns = || lengths.chunk_by(|a, b| a.0.place() == b.0.place());
        longest >= SHORTEST_WRAP
            && turns().all(|turn| turn[..turn.len() - 1].iter().all(|(_, length)| *length == longest))
            && turns().any(|turn| turn.len() > 1 && turn[turn.len() - 1].1 < longest)
    }
}

/// The words beside the column's values, if all rows have the same, or else the table's heading.
fn column_name(lines: &[Line], rows: &[usize], column: &Field) -> String {
    let first = &lines[rows[0]];
    let heading = lines[..rows[0]].last().filter(|_| !first.follows_a_prompt);
    let has_one_wording = rows.iter().all(|&row| lines[row].outline(usize::MAX) == first.outline(usize::MAX));
    let own = names::of_value(first, &column.places[0].1);
    match heading {
        Some(heading) if own.is_empty() || !has_one_wording => {
            // Prompts that did not have to wait stand before it on its line.
            let wording = heading.wording();
            let last_part = wording.rsplit(": ").find(|part| !names::of_text(part).is_empty());
            names::of_text(last_part.unwrap_or_default())
        }
        _ => own,
    }
}
