//! Expected and actual lines side by side, with the changes inside each line marked.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{DiffTag, group_diff_ops};

use super::excerpt::{Screen, ScreenLine, WIDEST_SPAN};
use crate::model::{Line, Row, Style, StyledText};
use crate::text::{diff, visible};

const CONTEXT: usize = 3;
const MOST_ROWS: usize = 50;
/// Lines compared, counted from just before the first difference.
const MOST_COMPARED: usize = 1000;
const TURNS_BEFORE: usize = 3;
const PATIENCE: Duration = Duration::from_millis(500);

pub fn of_outputs(expected: &[u8], actual: &[u8], is_exact: bool) -> Vec<Row> {
    let [expected, actual] =
        [expected, actual].map(|text| if is_exact { text } else { without_blank_end(text) });
    let lines = |text| <[u8]>::split_inclusive(text, |&byte| byte == b'\n');
    let key = |line| if is_exact { line } else { <[u8]>::trim_ascii_end(line) };
    let shared = lines(expected).zip(lines(actual)).take_while(|(a, b)| key(a) == key(b)).count();
    let skipped = shared.saturating_sub(CONTEXT);
    let window = |text| -> Vec<&[u8]> { lines(text).skip(skipped).take(MOST_COMPARED).collect() };
    let (old, new) = (window(expected), window(actual));
    let keys = |lines: &[_]| -> Vec<&[u8]> { lines.iter().copied().map(key).collect() };
    let line = |index: usize, spans| Line { number: skipped + index + 1, spans };

    let (mut rows, mut next) = (Vec::new(), 0);
    for operation in
        group_diff_ops(compare(&keys(&old), &keys(&new)), CONTEXT).into_iter().flatten()
    {
        let (tag, left, right) = operation.as_tag_tuple();
        if rows.len() >= MOST_ROWS {
            break;
        }
        if skipped + right.start > next {
            rows.push(Row::Cut { lines: skipped + right.start - next });
        }
        next = skipped + right.start;
        for (left, right) in side_by_side(left, right).take(MOST_ROWS.saturating_sub(rows.len())) {
            let [before, after] = mark_changes(
                left.map_or(&[], |at| old[at]),
                right.map_or(&[], |at| new[at]),
                tag != DiffTag::Equal,
            );
            next += usize::from(right.is_some());
            rows.push(match (left.map(|at| line(at, before)), right.map(|at| line(at, after))) {
                (Some(expected), Some(actual)) if tag == DiffTag::Equal => {
                    Row::Same { expected, actual }
                }
                (expected, actual) => Row::Changed { expected, actual },
            });
        }
    }
    let left_out =
        lines(actual).count().saturating_sub(next).max(if rows.len() >= MOST_ROWS { 1 } else { 0 });
    if left_out > 0 && !rows.is_empty() {
        rows.push(Row::Cut { lines: left_out });
    }
    rows
}

/// Blank lines at the end are no mistake.
fn without_blank_end(text: &[u8]) -> &[u8] {
    let end = text.trim_ascii_end().len();
    let line_end = if end > 0 { text[end..].iter().position(|&byte| byte == b'\n') } else { None };
    &text[..line_end.map_or(end, |at| end + at + 1)]
}

/// The expected lines in the order that `actual` has them, and then the rest. A diff then shows no
/// line that only moved.
pub fn in_order_of(actual: &[u8], expected: &[u8]) -> Vec<u8> {
    let lines =
        |text| <[u8]>::split_inclusive(text, |&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let mut unplaced = HashMap::<&[u8], usize>::new();
    for line in lines(expected) {
        *unplaced.entry(line).or_default() += 1;
    }
    let mut place = |line: &&[u8]| {
        unplaced.get_mut(*line).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };
    let mut ordered: Vec<_> = lines(actual).filter(|line| line.is_empty() || place(line)).collect();
    ordered.extend(lines(expected).filter(|line| !line.is_empty() && place(line)));
    ordered.into_iter().flat_map(|line| [line, b"\n"]).flatten().copied().collect()
}

/// The text that `actual` would be, with its own spacing, if its words were right. So a diff marks
/// only wrong words.
pub fn in_spacing_of(
    actual: &[u8],
    expected: &[u8],
    is_same: impl Fn(&str, &str) -> bool,
) -> Vec<u8> {
    let [actual, expected] = [actual, expected].map(String::from_utf8_lossy);
    let wanted: Vec<&str> = expected.split_ascii_whitespace().collect();
    // Each is a word and the one space after it, or only a space.
    let pieces: Vec<&str> = actual.split_inclusive(|c: char| c.is_ascii_whitespace()).collect();
    let places: Vec<usize> =
        (0..pieces.len()).filter(|&at| !pieces[at].trim_ascii().is_empty()).collect();
    let words: Vec<&str> = places.iter().map(|&at| pieces[at].trim_ascii()).collect();
    let shared =
        wanted.iter().zip(&words).take_while(|(wanted, word)| is_same(wanted, word)).count();

    let mut result: Vec<String> = pieces.iter().map(|&piece| piece.to_owned()).collect();
    let mut insertions = Vec::new();
    for (_, old, new) in
        compare(&wanted[shared..], &words[shared..]).iter().map(similar::DiffOp::as_tag_tuple)
    {
        let (mut old, next) = (wanted[shared..][old].iter().copied(), shared + new.end);
        for index in shared + new.start..next {
            let (word, wanted) = (words[index], old.next().unwrap_or_default());
            if !is_same(wanted, word) {
                result[places[index]] = pieces[places[index]].replacen(word, wanted, 1);
            }
        }
        let missing: Vec<&str> = old.collect();
        match places.get(next) {
            _ if missing.is_empty() => {}
            Some(&place) => insertions.push((place, missing.join(" "))),
            None => insertions.push((result.len(), missing.join(" "))),
        }
    }
    result.push(String::new());
    for (place, missing) in insertions {
        // Words that are missing between two lines get a line of their own, so that neither is
        // marked.
        let starts_line = place == 0 || pieces[place - 1].ends_with('\n');
        let before = if starts_line || place < pieces.len() { "" } else { " " };
        result[place]
            .insert_str(0, &format!("{before}{missing}{}", if starts_line { '\n' } else { ' ' }));
    }
    result.concat().into()
}

/// The two dialogues turn by turn, around the fault in `turn`. Words are free, so lines are matched
/// by their numbers. Where the judge has put `marks` on wrong values, only their lines count as
/// changed.
pub fn of_dialogues(
    expected: &Screen,
    actual: &Screen,
    turn: usize,
    marks: &[Range<usize>],
) -> Vec<Row> {
    let wrong_lines: Vec<_> =
        marks.iter().filter(|it| !it.is_empty()).filter_map(|mark| actual.line_of(mark)).collect();
    let mut pairs = Vec::new();
    for this_turn in turn.saturating_sub(TURNS_BEFORE)..=turn + 1 {
        let first_wrong = wrong_lines
            .first()
            .map_or(0, |line| lines_of(actual, this_turn, 0).partition_point(|it| it < line));
        let skipped = if this_turn == turn && first_wrong >= MOST_COMPARED {
            first_wrong - CONTEXT
        } else {
            0
        };
        let [old, new] = [expected, actual].map(|screen| lines_of(screen, this_turn, skipped));
        let (old_keys, new_keys) = (keys(expected, &old), keys(actual, &new));
        for (tag, left, right) in
            compare(&old_keys, &new_keys).iter().map(similar::DiffOp::as_tag_tuple)
        {
            for (left, right) in side_by_side(left, right) {
                let is_changed = if wrong_lines.is_empty() {
                    this_turn == turn
                        && tag != DiffTag::Equal
                        && left.is_some_and(|at| old_keys[at].0.is_none())
                } else {
                    right.is_some_and(|at| wrong_lines.contains(&new[at]))
                };
                pairs.push((
                    left.map(|at| old[at]),
                    right.map(|at| new[at]),
                    is_changed,
                    this_turn,
                ));
            }
        }
    }
    let fault = pairs
        .iter()
        .position(|pair| pair.2)
        .or_else(|| pairs.iter().position(|pair| pair.3 == turn));
    let shown = &pairs[fault.unwrap_or(0).saturating_sub(MOST_ROWS / 2)..];
    let shown = &shown[..shown.len().min(MOST_ROWS)];

    let mut next = shown.iter().find_map(|pair| pair.1).unwrap_or(0);
    let mut rows = Vec::from_iter((next > 0).then_some(Row::Cut { lines: next }));
    for &(left, right, is_changed, _) in shown {
        next = right.map_or(next, |at| at + 1);
        rows.push(
            match (left.map(|at| expected.line(at, &[])), right.map(|at| actual.line(at, marks))) {
                (expected, actual) if is_changed => Row::Changed { expected, actual },
                (Some(expected), Some(actual)) if expected.spans == actual.spans => {
                    Row::Same { expected, actual }
                }
                (expected, actual) => Row::Reworded { expected, actual },
            },
        );
    }
    if actual.lines.len() > next {
        rows.push(Row::Cut { lines: actual.lines.len() - next });
    }
    rows
}

/// The indexes of a turn's lines, but for the blank ones and the first `skipped`.
fn lines_of(screen: &Screen, turn: usize, skipped: usize) -> Vec<usize> {
    let first_of = |turn| screen.lines.partition_point(|line| line.turn < turn);
    let is_blank =
        |line: &ScreenLine| line.typed.is_none() && screen.printed(line).trim_ascii().is_empty();
    (first_of(turn)..first_of(turn + 1))
        .filter(|&index| !is_blank(&screen.lines[index]))
        .skip(skipped)
        .collect()
}

/// What lines are matched by: for a prompt, whether the answer is typed on its line; for another
/// line, its numbers.
fn keys(screen: &Screen, lines: &[usize]) -> Vec<(Option<bool>, Vec<i64>)> {
    let key = |&index: &usize| {
        let (line, next) = (&screen.lines[index], screen.lines.get(index + 1));
        // A prompt that has a line of its own belongs with the typed line that follows it.
        if line.typed.is_some()
            || next.is_some_and(|next| next.typed.is_some() && screen.printed(next).is_empty())
        {
            (Some(line.typed.is_some()), Vec::new())
        } else {
            (None, numbers(screen.printed(line)))
        }
    };
    lines.iter().take(MOST_COMPARED).map(key).collect()
}

/// To one decimal, so that most differences of precision count as wording.
fn numbers(line: &[u8]) -> Vec<i64> {
    let pieces = line.split(|byte| !byte.is_ascii_digit() && *byte != b'.');
    let values = pieces
        .filter_map(|piece| std::str::from_utf8(piece).ok()?.trim_matches('.').parse::<f64>().ok());
    values.map(|value| (value * 10.0).round() as i64).collect()
}

fn compare<T: Eq + Hash>(old: &[T], new: &[T]) -> Vec<similar::DiffOp> {
    diff(old, new, Some(Instant::now() + PATIENCE))
}

fn side_by_side(
    mut left: Range<usize>,
    mut right: Range<usize>,
) -> impl Iterator<Item = (Option<usize>, Option<usize>)> {
    std::iter::from_fn(move || {
        Some((left.next(), right.next())).filter(|pair| *pair != (None, None))
    })
}

/// On a changed line the line end shows as `↵`, and a space that differs as `·`.
fn mark_changes(old: &[u8], new: &[u8], is_changed: bool) -> [Vec<StyledText>; 2] {
    let [old, new] = [old, new].map(|line| {
        let body = line.strip_suffix(b"\n");
        let mut chars: Vec<char> = visible(body.unwrap_or(line)).chars().collect();
        if is_changed && body.is_some() {
            chars.push('↵');
        }
        chars
    });
    let shared =
        if is_changed { old.iter().zip(&new).take_while(|(a, b)| a == b).count() } else { 0 };
    let start = if old.len().max(new.len()) > WIDEST_SPAN {
        shared.saturating_sub(WIDEST_SPAN / 4)
    } else {
        0
    };
    let [old, new] = [old, new].map(|chars| {
        let (opening, closing) =
            ((start > 0).then_some('…'), (chars.len() > start + WIDEST_SPAN).then_some('…'));
        opening
            .into_iter()
            .chain(chars.into_iter().skip(start).take(WIDEST_SPAN))
            .chain(closing)
            .collect::<Vec<_>>()
    });
    let mut sides = [Vec::new(), Vec::new()];
    for operation in compare(&old, &new) {
        let (tag, left, right) = operation.as_tag_tuple();
        let style = if is_changed && tag != DiffTag::Equal { Style::Marked } else { Style::Plain };
        for (side, chars) in
            sides.iter_mut().zip([&old[left], &new[right]]).filter(|(_, chars)| !chars.is_empty())
        {
            let shown = |&c: &char| if c == ' ' && style == Style::Marked { '·' } else { c };
            side.push(StyledText { text: chars.iter().map(shown).collect(), style });
        }
    }
    sides
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn marked(line: &Option<Line>) -> String {
        line.iter()
            .flat_map(|line| &line.spans)
            .filter(|span| span.style == Style::Marked)
            .map(|span| &*span.text)
            .collect()
    }

    #[test]
    fn only_the_difference_within_a_line_is_marked() {
        let rows = of_outputs(b"same\nsum: 12\n", b"same\nsum:  13\r\n", true);
        let [Row::Same { .. }, Row::Changed { expected, actual }] = &rows[..] else {
            panic!("{rows:?}")
        };
        assert_eq!((marked(expected), marked(actual)), ("2".into(), "·3␍".into()));
    }

    #[test]
    fn a_difference_far_into_a_long_line_is_shown() {
        let line = "x".repeat(5000);
        let rows = of_outputs(format!("{line}a").as_bytes(), format!("{line}b").as_bytes(), false);
        let [Row::Changed { actual, .. }] = &rows[..] else { panic!("{rows:?}") };
        assert_eq!(marked(actual), "b");
    }

    fn changed(rows: &[Row]) -> Vec<(String, String)> {
        let sides = |row: &Row| match row {
            Row::Changed { expected, actual } => Some((marked(expected), marked(actual))),
            _ => None,
        };
        rows.iter().filter_map(sides).collect()
    }

    #[test]
    fn where_spacing_is_free_only_wrong_words_are_marked() {
        let actual = format!("a   b\nc{}7 8\n", "\n".repeat(200));
        let rows = |expected: &[u8]| {
            of_outputs(
                &in_spacing_of(actual.as_bytes(), expected, |a, b| a == b),
                actual.as_bytes(),
                false,
            )
        };
        assert_eq!(changed(&rows(b"a b c 7 9")), [("9".into(), "8".into())]);
        assert_eq!(changed(&rows(b"a b x c 7 8")), [("x↵".into(), String::new())]);
        assert_eq!(changed(&rows(b"a b c 7 8 9")), [("9↵".into(), String::new())]);
    }

    #[test]
    fn a_wrong_value_is_shown_after_many_lines_and_far_into_its_own() {
        for filler in ["\n".repeat(200), "no 1\n".repeat(2000), "wide ".repeat(100)] {
            let actual = format!("Count 30\n{filler}Sum 8\n");
            let mark = actual.len() - 2..actual.len() - 1;
            let rows = of_dialogues(
                &Screen::plain(b"3\n9\n"),
                &Screen::plain(actual.as_bytes()),
                0,
                &[mark],
            );
            assert_eq!(changed(&rows), [(String::new(), "8".into())]);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_diff_is_small_and_shows_a_change_if_there_is_one(old in "[ab\n]{0,400}", new in "[ab\n]{0,400}") {
            let rows = of_outputs(old.as_bytes(), new.as_bytes(), true);
            prop_assert!(rows.len() <= MOST_ROWS + 2);
            prop_assert_eq!(rows.iter().any(|row| matches!(row, Row::Changed { .. })), old != new);
        }
    }
}
