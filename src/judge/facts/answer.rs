//! The shapes that an answer can have, and when what was printed agrees with one.

use std::ops::Range;

use foldhash::HashSet;

use crate::judge::output::lexer::{self, Atom};
use crate::judge::output::{Content, Number, NumberFormat};
use crate::model::{NearMiss, Precision, Shape};
use crate::text::{fold, latin_lookalikes};

/// The relative error that a few operations on a `float` leave.
const FLOAT_ERROR: f64 = 4e-7;
/// The same for many operations. It never changes a digit that `decimals` demands.
const LONG_FLOAT_ERROR: f64 = 1e-5;
/// The relative difference between 3.14 and 22/7 for π.
const SMALL_ERROR: f64 = 1e-3;

#[derive(Clone, Debug)]
pub enum Answer {
    Number(Number),
    Text(String),
    /// A list, a matrix or a table.
    Items(Items),
    /// Its lines, without spaces at their ends.
    Figure(Vec<String>),
    /// An index into a choice's outcomes; 0 for a message or a phrase.
    Outcome(usize),
}

impl Answer {
    pub fn outcome(&self) -> Option<usize> {
        if let Self::Outcome(outcome) = self { Some(*outcome) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Items {
    /// Row by row.
    pub cells: Vec<Content>,
    /// How many cells each printed line holds.
    pub line_lengths: Vec<usize>,
    pub start: Start,
}

/// Where a matrix's first line starts, if it is shorter than the second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    /// Above which of the second line's cells.
    pub column: usize,
    /// 1 if the second starts further right, -1 if further left, and 0 if they line up.
    pub slant: isize,
}

/// Better ones sort first.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Agreement {
    Right,
    Nearly(NearMiss),
    Wrong,
    /// The line is there, but not this place in it.
    Absent,
}

impl Agreement {
    pub fn is_miss(self) -> bool {
        self >= Self::Wrong
    }

    /// The first of the ways to agree that holds.
    pub fn first_of<const N: usize>(ways: [(bool, Self); N]) -> Self {
        ways.into_iter().find(|(holds, _)| *holds).map_or(Self::Wrong, |(_, agreement)| agreement)
    }
}

/// Beside an exponent, decimals count from the first digit.
pub fn minimum_decimals(expected: Number, precision: Precision) -> i32 {
    let shift = if expected.has_exponent && expected.value != 0.0 {
        expected.value.abs().log10().floor() as i32
    } else {
        0
    };
    precision.decimals.map_or(expected.decimals, |decimals| i32::from(decimals) - shift)
}

/// Whether it is right at the precision printed, down to the fact's minimum. A whole number has to
/// be exact.
pub fn is_right(printed: Number, expected: Number, precision: Precision) -> bool {
    if expected.is_whole() && precision.decimals.is_none() {
        let is_within_tolerance = precision.tolerance > 0.0
            && (printed.value - expected.value).abs() <= precision.tolerance + 1e-9;
        return printed.is_same(expected) || is_within_tolerance;
    }
    is_right_to(printed, expected, minimum_decimals(expected, precision), precision)
}

fn is_right_to(printed: Number, expected: Number, decimals: i32, precision: Precision) -> bool {
    let (shown, known) = (printed.decimals.max(decimals), expected.decimals.max(decimals));
    let half_unit = |decimals: i32| 0.5 * 10f64.powi(-decimals);
    // Both were rounded from the true value. At equal precision they must be the same digits.
    let rounding = half_unit(shown) + if shown == known { 0.0 } else { half_unit(known) };
    let size = expected.value.abs();
    let noise = if shown > decimals || precision.decimals.is_none() {
        (size * LONG_FLOAT_ERROR).min(half_unit(decimals))
    } else {
        0.0
    };
    (printed.value - expected.value).abs()
        <= rounding.max(precision.tolerance) + noise.max(size * FLOAT_ERROR)
}

/// Whether both may be one number, printed with different decimals.
pub fn is_same_number(first: Number, second: Number) -> bool {
    first.is_rounded_from(second) || second.is_rounded_from(first)
}

pub fn has_too_few_decimals(printed: Number, expected: Number, precision: Precision) -> bool {
    printed.decimals < minimum_decimals(expected, precision)
        && is_right_to(printed, expected, printed.decimals, precision)
}

pub fn of_numbers(printed: Number, expected: Number, precision: Precision) -> Agreement {
    if is_right(printed, expected, precision) {
        return Agreement::Right;
    }
    let is_short = has_too_few_decimals(printed, expected, precision);
    // At a tie `float` and `double` round opposite ways, and a constant such as π may be given to
    // fewer digits.
    let slack = (1.001 * 10f64.powi(-expected.decimals.min(printed.decimals)))
        .max(expected.value.abs() * SMALL_ERROR);
    let error = (printed.value - expected.value).abs();
    // The reference may have rounded to a whole number.
    let is_close = !printed.is_whole()
        && if expected.is_whole() {
            printed.value.fract() != 0.0 && error <= 0.5
        } else {
            error <= slack
        };
    Agreement::first_of([
        (is_short && !printed.is_whole(), Agreement::Nearly(NearMiss::FewerDecimals)),
        (is_short, Agreement::Nearly(NearMiss::NoDecimals)),
        (is_close, Agreement::Nearly(NearMiss::SmallDifference)),
    ])
}

/// Whether the zeros of a number in a time or a code are lost or too many, as in `9:5` and `9:014`.
/// Each number comes with the characters on its two sides.
pub fn has_other_zeros(printed: (char, &str, char), expected: (char, &str, char)) -> bool {
    let is_joined_alike = (printed.0 == expected.0 && ":-(".contains(printed.0))
        || (printed.2 == expected.2 && printed.2 == '-');
    // A day or a month may lose its zero, but not the year at the end.
    let is_joined_alike = is_joined_alike
        || (printed.0 == '/' && expected.0 == '/' && printed.2 != '/' && expected.2 != '/');
    let is_joined_alike = is_joined_alike || (expected.1.len() > 2 && expected.1.starts_with('0'));
    let has_too_many = printed.1.len() > expected.1.len().max(2);
    let has_too_few = printed.1.len() < expected.1.len();
    is_joined_alike
        && (has_too_many || has_too_few)
        && !printed.1.contains(['.', ','])
        && !expected.1.contains('.')
}

pub fn of_texts(printed: &str, expected: &str, shape: Shape) -> Agreement {
    let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
    let is_same_words = printed.split_whitespace().eq(expected.split_whitespace());
    match shape {
        Shape::Digits => {
            let (printed, expected) =
                (without_spaces(printed).to_lowercase(), expected.to_lowercase());
            let without_prefix =
                ["0x", "0b", "0o"].into_iter().find_map(|prefix| printed.strip_prefix(prefix));
            let is_padded =
                |digits: &str| digits.trim_start_matches('0') == expected.trim_start_matches('0');
            let expected_digits = expected.strip_prefix("0x").unwrap_or(&expected);
            Agreement::first_of([
                (
                    printed == expected || without_prefix.unwrap_or(&printed) == expected_digits,
                    Agreement::Right,
                ),
                (
                    is_padded(&printed) || without_prefix.is_some_and(is_padded),
                    Agreement::Nearly(NearMiss::LeadingZeros),
                ),
            ])
        }
        Shape::ExactText => Agreement::first_of([
            (printed == expected, Agreement::Right),
            (is_same_words, Agreement::Nearly(NearMiss::Spacing)),
        ]),
        _ if is_same_words => Agreement::Right,
        _ => {
            let (printed, expected) = (&printed.replace('-', " "), &expected.replace('-', " "));
            let plain = |text: &str| fold(&latin_lookalikes(text));
            let is_same = fold(printed) == fold(expected) || plain(printed) == plain(expected);
            Agreement::first_of([(is_same, Agreement::Right)])
        }
    }
}

pub fn of_figures(printed: &[String], expected: &[String]) -> Agreement {
    let (own, wanted) = (without_margin(printed), without_margin(expected));
    Agreement::first_of([
        (printed == expected, Agreement::Right),
        (
            own == wanted || own == widened(&wanted) || widened(&own) == wanted,
            Agreement::Nearly(NearMiss::Spacing),
        ),
        (has_another_gap(&own, &wanted), Agreement::Nearly(NearMiss::Spacing)),
        (has_other_characters(printed, expected), Agreement::Nearly(NearMiss::OtherCharacters)),
    ])
}

/// Whether figures that stand side by side are only nearer or further apart, by the same in every
/// row or by tabs.
fn has_another_gap(printed: &[String], expected: &[String]) -> bool {
    let rows = || printed.iter().zip(expected);
    let surpluses: HashSet<isize> =
        rows().map(|(own, wanted)| own.len() as isize - wanted.len() as isize).collect();
    printed.len() == expected.len()
        && rows().all(|(own, wanted)| {
            own.split_whitespace().eq(wanted.split_whitespace())
                && wanted.trim().contains([' ', '\t'])
        })
        && (surpluses.len() == 1
            || rows().all(|(own, wanted)| own.contains('\t') || wanted.contains('\t')))
}

/// Whether each character of the figure is replaced by one other throughout, and not just by
/// another of its own.
fn has_other_characters(printed: &[String], expected: &[String]) -> bool {
    let (own, wanted) = (printed.join("\n"), expected.join("\n"));
    let pairs: HashSet<(char, char)> = own.chars().zip(wanted.chars()).collect();
    let is_one_to_one = pairs.iter().all(|a| pairs.iter().all(|b| (a.0 == b.0) == (a.1 == b.1)));
    let is_replaced = |&(own, right): &(char, char)| {
        own == right || (!own.is_whitespace() && !right.is_whitespace() && !wanted.contains(own))
    };
    own.chars().count() == wanted.chars().count() && is_one_to_one && pairs.iter().all(is_replaced)
}

fn without_margin(lines: &[String]) -> Vec<String> {
    let indents = lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.len() - line.trim_ascii_start().len());
    let margin = indents.min().unwrap_or(0);
    lines.iter().map(|line| line.get(margin..).unwrap_or_default().to_owned()).collect()
}

/// With a space after each character.
fn widened(lines: &[String]) -> Vec<String> {
    lines
        .iter()
        .map(|line| line.chars().flat_map(|c| [c, ' ']).collect::<String>().trim_end().to_owned())
        .collect()
}

impl Start {
    pub fn of(first_line: &str, second_line: &str) -> Self {
        let (first, second) = (cell_columns(first_line), cell_columns(second_line));
        let Some(cell) = first.first().filter(|_| first.len() < second.len()) else {
            return Self::default();
        };
        let column = (0..second.len())
            .min_by_key(|&column| second[column].end.abs_diff(cell.end))
            .unwrap_or(0);
        let lines_up = second[0].start == cell.start || second[0].end == cell.end;
        Self { column, slant: if lines_up { 0 } else { second[0].start.cmp(&cell.start) as isize } }
    }
}

/// Where each number stands on the screen. A tab goes on to the next eighth column.
fn cell_columns(line: &str) -> Vec<Range<usize>> {
    let (mut counted, mut at) = (0, 0);
    let mut column = |end: usize| {
        at = line[counted..end]
            .chars()
            .fold(at, |at, c| if c == '\t' { at / 8 * 8 + 8 } else { at + 1 });
        counted = end;
        at
    };
    let cells = lexer::atoms(line, NumberFormat::Lists)
        .into_iter()
        .filter(|(_, atom)| matches!(atom, Atom::Number(_)));
    cells.map(|(bytes, _)| column(bytes.start)..column(bytes.end)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agreement(printed: &str, expected: &str, decimals: Option<u8>) -> Agreement {
        let [printed, expected] = [printed, expected].map(|text| Number::plain(text).unwrap());
        of_numbers(printed, expected, Precision { decimals, tolerance: 0.0 })
    }

    #[test]
    fn a_decimal_is_right_at_the_precision_printed() {
        for right in ["11.7", "11.67", "11.666667"] {
            assert_eq!(agreement(right, "11.6667", Some(1)), Agreement::Right, "{right}");
        }
        for wrong in ["11.6", "11.66", "11.70", "11.00"] {
            assert_ne!(agreement(wrong, "11.6667", Some(1)), Agreement::Right, "{wrong}");
        }
        assert_eq!(agreement("12", "11.6667", Some(1)), Agreement::Nearly(NearMiss::NoDecimals));
        assert_eq!(agreement("11.00", "11.6667", Some(1)), Agreement::Wrong);
        assert_eq!(agreement("50", "50.0000", Some(1)), Agreement::Right);
    }

    #[test]
    fn cents_and_whole_numbers_are_exact() {
        assert_eq!(
            agreement("379.51", "379.50", None),
            Agreement::Nearly(NearMiss::SmallDifference)
        );
        assert_eq!(agreement("379.5", "379.54", None), Agreement::Nearly(NearMiss::FewerDecimals));
        for (printed, expected) in [("379.499997", "379.50"), ("-0.00", "0.00"), ("3.000000", "3")]
        {
            assert_eq!(agreement(printed, expected, None), Agreement::Right);
        }
        for (printed, expected) in
            [("3.6", "3"), ("36028797018963968", "36028797018963967"), ("7.52", "7.50")]
        {
            assert_eq!(agreement(printed, expected, None), Agreement::Wrong);
        }
        assert_eq!(agreement("3.4", "3", None), Agreement::Nearly(NearMiss::SmallDifference));
    }
}
