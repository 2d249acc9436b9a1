//! The comparisons that take wording literally: `exact`, `lines`, `lines_any_order` and `tokens`.

use std::collections::HashMap;

use encoding_rs::Encoding;

use crate::model::{Comparison, Exercise, Finding};
use crate::text::{decode_as, same_token};

/// The line of `actual` on which it first departs from `expected`, counted from 1.
pub fn first_difference(exercise: &Exercise, expected: &[u8], actual: &[u8]) -> Option<usize> {
    difference(&exercise.comparison, exercise.recipe.encoding, expected, actual)
}

pub fn difference(
    comparison: &Comparison,
    encoding: Option<&'static Encoding>,
    expected: &[u8],
    actual: &[u8],
) -> Option<usize> {
    if expected == actual {
        return None;
    }
    if let Comparison::Exact = comparison {
        let shared = expected.iter().zip(actual).take_while(|(a, b)| a == b);
        return Some(shared.filter(|(byte, _)| **byte == b'\n').count() + 1);
    }
    let (expected, actual) = (decode_as(expected, encoding).0, decode_as(actual, encoding).0);
    match comparison {
        Comparison::Tokens { tolerance } => {
            first_mismatch(tokens(&expected), tokens(&actual), |expected, actual| {
                same_token(expected, actual, *tolerance)
            })
        }
        Comparison::LinesAnyOrder => first_unmatched(&expected, &actual),
        _ => {
            first_mismatch(lines(&expected), lines(&actual), |expected, actual| expected == actual)
        }
    }
}

/// For an expected output that is not text. `file` is `None` for stdout.
pub fn byte_difference(file: Option<&str>, expected: &[u8], actual: &[u8]) -> Option<Finding> {
    (expected != actual).then(|| Finding::BytesDiffer {
        file: file.map(String::from),
        offset: expected.iter().zip(actual).take_while(|(a, b)| a == b).count(),
        expected_size: expected.len(),
        actual_size: actual.len(),
    })
}

pub fn differ_in_spacing_only(expected: &[u8], actual: &[u8]) -> bool {
    let words = |text| <[u8]>::split(text, u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words(expected).eq(words(actual))
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_ascii_end().lines().map(str::trim_ascii_end))
}

fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text)
        .flat_map(|(number, line)| line.split_ascii_whitespace().map(move |token| (number, token)))
}

fn first_mismatch<'t>(
    mut expected: impl Iterator<Item = (usize, &'t str)>,
    actual: impl Iterator<Item = (usize, &'t str)>,
    same: impl Fn(&str, &str) -> bool,
) -> Option<usize> {
    let mut last_line = 0;
    for (line, piece) in actual {
        if !expected.next().is_some_and(|(_, wanted)| same(wanted, piece)) {
            return Some(line);
        }
        last_line = line;
    }
    expected.next().map(|_| last_line + 1)
}

/// The first line that is not expected, or is there too often. If one is absent, the line after the
/// last.
fn first_unmatched(expected: &str, actual: &str) -> Option<usize> {
    // A blank line cannot say where it belongs, so none counts.
    let filled = |text| lines(text).filter(|(_, line)| !line.is_empty());
    let mut unseen = HashMap::<&str, usize>::new();
    for (_, line) in filled(expected) {
        *unseen.entry(line).or_default() += 1;
    }
    for (number, line) in filled(actual) {
        match unseen.get_mut(line) {
            Some(count) if *count > 0 => *count -= 1,
            _ => return Some(number),
        }
    }
    unseen.values().any(|&count| count > 0).then(|| lines(actual).count() + 1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const TOKENS: Comparison = Comparison::Tokens { tolerance: 0.01 };

    fn differs(comparison: &Comparison, expected: &str, actual: &str) -> Option<usize> {
        difference(comparison, None, expected.as_bytes(), actual.as_bytes())
    }

    #[test]
    fn exact_counts_every_byte() {
        assert_eq!(differs(&Comparison::Exact, "a\nb\n", "a\nb"), Some(2));
    }

    #[test]
    fn lines_keep_leading_and_inner_space() {
        assert_eq!(differs(&Comparison::Lines, "a\n b\n", "a\nb\n"), Some(2));
        assert_eq!(differs(&Comparison::Lines, "a\nb\n", "a\n\nb\n"), Some(2));
        assert_eq!(differs(&Comparison::Lines, "a\nb\n", "a\n"), Some(2));
    }

    #[test]
    fn tokens_take_a_tolerance_but_whole_numbers_stay_exact() {
        assert_eq!(differs(&TOKENS, "x 1.50 2\n", "x\n1.51\n2.0"), None);
        assert_eq!(differs(&TOKENS, "1.50", "1.52"), Some(1));
        assert_eq!(differs(&TOKENS, "1.50", "nan"), Some(1));
        assert_eq!(differs(&TOKENS, "2432902008176640000", "2432902008176640001"), Some(1));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn in_any_order_a_line_may_move_but_not_go_or_repeat(
            (lines, moved) in prop::collection::vec("[a-c]{1,2}", 1..8)
                .prop_flat_map(|lines| (Just(lines.clone()), Just(lines).prop_shuffle())),
        ) {
            let differs = |actual: &[String]| differs(&Comparison::LinesAnyOrder, &lines.join("\n"), &actual.join(" \r\n"));
            prop_assert_eq!(differs(&moved), None);
            prop_assert_eq!(differs(&moved[1..]), Some(lines.len()));
            prop_assert_eq!(differs(&[&moved[..], &moved[..1]].concat()), Some(lines.len() + 1));
        }

        #[test]
        fn line_ends_never_matter_and_a_letter_always_does(
            lines in prop::collection::vec("[a-z .]{0,8}[a-z]", 1..8),
            ending in "[ \t]{0,2}\r?\n",
        ) {
            let (clean, untidy) = (lines.join("\n"), lines.join(&ending) + &ending + &ending);
            for comparison in [Comparison::Lines, TOKENS] {
                prop_assert_eq!(differs(&comparison, &clean, &untidy), None);
                prop_assert_eq!(differs(&comparison, &format!("{clean}!"), &untidy), Some(lines.len()));
            }
        }
    }
}
