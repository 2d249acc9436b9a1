//! When a printed list, matrix or table agrees with the expected one.

use foldhash::HashMap;

use super::answer::{Agreement, Items, is_right, of_numbers};
use crate::judge::output::{Content, Number};
use crate::model::{Fact, FactKind, NearMiss, Precision, Shape};
use crate::text::fold;

/// Compares lists, matrices and tables for one fact.
pub struct ItemComparison<'f> {
    fact: &'f Fact,
    shape: Shape,
    /// The cells of one row: 1 for a list or a matrix.
    pub width: usize,
}

impl<'f> ItemComparison<'f> {
    pub fn new(fact: &'f Fact) -> Option<Self> {
        let FactKind::Value(shape, pattern) = &fact.kind else { return None };
        shape.is_collection().then_some(Self {
            fact,
            shape: *shape,
            width: pattern.columns(*shape),
        })
    }

    /// The rows that have to be printed.
    pub fn rows<'i>(&self, items: &'i Items) -> Vec<&'i [Content]> {
        items.cells.chunks(self.width).filter(|row| !self.is_zero_count(row)).collect()
    }

    /// The same, each with its index among all the rows.
    pub fn numbered_rows<'i>(&self, items: &'i Items) -> Vec<(usize, &'i [Content])> {
        items
            .cells
            .chunks(self.width)
            .enumerate()
            .filter(|(_, row)| !self.is_zero_count(row))
            .collect()
    }

    pub fn requires_nothing(&self, items: &Items) -> bool {
        items.cells.chunks(self.width).all(|row| self.is_zero_count(row))
    }

    fn is_zero_count(&self, row: &[Content]) -> bool {
        self.shape.has_counts() && row.get(1).and_then(Content::number).is_some_and(Number::is_zero)
    }

    pub fn agreement(
        &self,
        printed: &Items,
        expected: &Items,
        reference_lists_zeros: bool,
    ) -> Agreement {
        let (mut own, mut wanted) = (self.rows(printed), self.rows(expected));
        let mut agreement = self.in_order(&own, &wanted);
        if agreement.is_miss() && own.len() == wanted.len() && self.shape != Shape::Matrix {
            own.sort_by(|a, b| compare_rows(a, b));
            wanted.sort_by(|a, b| compare_rows(a, b));
            agreement = self.in_order(&own, &wanted).max(match self.fact.any_order {
                Some(true) => Agreement::Right,
                Some(false) => Agreement::Wrong,
                None => Agreement::Nearly(NearMiss::OtherOrder),
            });
        }
        if agreement.is_miss()
            && self.width == 1
            && own.len() != wanted.len()
            && digits(printed) == digits(expected)
        {
            return Agreement::Nearly(NearMiss::Spacing);
        }
        if self.shape == Shape::Matrix && printed.line_lengths != expected.line_lengths {
            agreement = agreement.max(Agreement::Nearly(NearMiss::OtherLineBreaks));
        }
        // In a grid, as opposed to a triangle, the column of a short first row says something.
        let is_grid = expected.line_lengths.get(1) == expected.line_lengths.iter().max()
            && expected.line_lengths.len() > 2;
        let (own_start, start) = (printed.start, expected.start);
        if self.shape == Shape::Matrix
            && if is_grid {
                own_start.column != start.column
            } else {
                own_start.slant != start.slant
            }
        {
            agreement = agreement.max(Agreement::Nearly(NearMiss::Spacing));
        }
        if !reference_lists_zeros
            && printed.cells.chunks(self.width).any(|row| self.is_zero_count(row))
        {
            agreement = agreement.max(Agreement::Nearly(NearMiss::ZerosListed));
        }
        agreement
    }

    fn in_order(&self, printed: &[&[Content]], expected: &[&[Content]]) -> Agreement {
        if printed.len() != expected.len() {
            return Agreement::Wrong;
        }
        printed
            .iter()
            .zip(expected)
            .map(|(own, wanted)| self.of_rows(own, wanted))
            .max()
            .unwrap_or(Agreement::Right)
    }

    pub fn of_rows(&self, printed: &[Content], expected: &[Content]) -> Agreement {
        printed
            .iter()
            .zip(expected)
            .map(|(own, wanted)| self.of_cells(own, wanted))
            .max()
            .unwrap_or(Agreement::Right)
    }

    fn of_cells(&self, printed: &Content, expected: &Content) -> Agreement {
        let (Some(own), Some(wanted)) = (printed.number(), expected.number()) else {
            return Agreement::first_of([(printed.is_same(expected), Agreement::Right)]);
        };
        // A column that the reference prints whole is a count, and takes no tolerance.
        let is_count = self.width > 1 && wanted.is_whole();
        of_numbers(own, wanted, if is_count { Precision::default() } else { self.fact.precision })
    }
}

pub fn is_same_cell(printed: &Content, expected: &Content, precision: Precision) -> bool {
    printed.is_same(expected)
        || printed
            .number()
            .zip(expected.number())
            .is_some_and(|(own, wanted)| is_right(own, wanted, precision))
}

fn compare_rows(first: &[Content], second: &[Content]) -> std::cmp::Ordering {
    let compare = |pair: (&Content, &Content)| match pair {
        (Content::Number(a), Content::Number(b)) => (a.value + 0.0).total_cmp(&(b.value + 0.0)),
        (Content::Word(a), Content::Word(b)) => a.plain.cmp(&b.plain),
        (a, b) => a.is_word().cmp(&b.is_word()),
    };
    first
        .iter()
        .zip(second)
        .map(compare)
        .find(|order| order.is_ne())
        .unwrap_or(std::cmp::Ordering::Equal)
}

pub fn spelling(content: &Content) -> String {
    match content {
        Content::Number(number) => number.to_string(),
        Content::Word(word) => word.text.clone(),
    }
}

/// The items with nothing between them.
fn digits(items: &Items) -> String {
    fold(&items.cells.iter().map(spelling).collect::<String>())
}

/// The share of items that two lists have in common, in any order and roughly.
pub fn overlap<'c>(
    first: impl Iterator<Item = &'c Content>,
    second: impl Iterator<Item = &'c Content>,
) -> f64 {
    let rough = |content: &'c Content| match content {
        Content::Number(number) => ("", number.value.round() as i64),
        Content::Word(word) => (word.plain.as_str(), 0),
    };
    let mut counts = HashMap::<_, [usize; 2]>::default();
    for item in first {
        counts.entry(rough(item)).or_default()[0] += 1;
    }
    for item in second {
        counts.entry(rough(item)).or_default()[1] += 1;
    }
    let (shared, all) =
        counts.values().fold((0, 0), |(shared, all), [a, b]| (shared + a.min(b), all + a.max(b)));
    if all == 0 { 1.0 } else { shared as f64 / all as f64 }
}
