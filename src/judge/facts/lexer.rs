//! Cuts a line into words, numbers and symbols.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::number::Reading;
use crate::text::is_letter;

#[derive(Clone, Copy, PartialEq)]
pub enum Commas {
    /// `17,50` is one number.
    InNumbers,
    /// `17,50` is two.
    BetweenNumbers,
}

pub enum Atom {
    Word,
    /// No reading at all stands for `nan` or `inf`.
    Number(Vec<Reading>),
    Symbol(char),
}

/// The bytes as text of the same length, with colours and damaged characters blanked out.
pub fn readable(bytes: &[u8]) -> String {
    static COLOUR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\x1b\[[0-9;?]*[A-Za-z]").expect("a valid pattern"));
    let blank = |found: &regex::bytes::Captures| vec![b' '; found[0].len()];
    // This is called for every turn, and few programs use colours.
    let plain = if bytes.contains(&0x1b) { COLOUR.replace_all(bytes, blank) } else { bytes.into() };
    let mut text = String::with_capacity(bytes.len());
    for chunk in plain.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| '?'));
    }
    text
}

/// `units` are texts to keep in one piece, such as a name of several words.
pub fn atoms<'t>(
    line: &'t str,
    commas: Commas,
    units: &'t [String],
) -> impl Iterator<Item = (Range<usize>, Atom)> + 't {
    let mut at = 0;
    let mut is_list = false;
    std::iter::from_fn(move || {
        let start = line.len() - line[at..].trim_start_matches(|c: char| c.is_whitespace() || c.is_control()).len();
        let rest = &line[start..];
        let first = rest.chars().next()?;
        let is_unit = |unit: &&String| {
            rest.strip_prefix(unit.as_str()).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        let is_free = !line[..start].ends_with(|c: char| is_letter(c) || c.is_numeric() || ['-', '.'].contains(&c));
        is_list &= start == at;
        let (length, atom) = if let Some(unit) = units.iter().find(is_unit) {
            (unit.len(), Atom::Word)
        } else if let Some((length, readings)) = number(rest, is_free, commas, &mut is_list) {
            at = start + length + suffix_length(&rest[length..]);
            return Some((start..start + length, Atom::Number(readings)));
        } else if is_letter(first) {
            let length = word_length(rest);
            (length, if ["nan", "inf"].contains(&&rest[..length]) { Atom::Number(Vec::new()) } else { Atom::Word })
        } else {
            // A rule or a bar counts as one symbol, however long.
            (rest.len() - rest.trim_start_matches(first).len(), Atom::Symbol(first))
        };
        at = start + length;
        Some((start..at, atom))
    })
}

/// A sign or a leading point belongs to the number only if it `is_free` of what stands before.
/// `is_list` remembers that the digits and commas being read are not one number.
fn number(text: &str, is_free: bool, commas: Commas, is_list: &mut bool) -> Option<(usize, Vec<Reading>)> {
    let bytes = text.as_bytes();
    let digits_at = |at: usize| bytes.iter().skip(at).take_while(|byte| byte.is_ascii_digit()).count();
    let lead = usize::from(is_free && matches!(bytes[0], b'-' | b'.'));
    if digits_at(lead) == 0 {
        return None;
    }
    let extent = |separators: &[u8], most: usize| {
        let mut end = lead + digits_at(lead);
        for _ in 0..most {
            if !bytes.get(end).is_some_and(|byte| separators.contains(byte)) || digits_at(end + 1) == 0 {
                break;
            }
            end += 1 + digits_at(end + 1);
        }
        let has_exponent =
            matches!(bytes.get(end..end + 2), Some([b'e' | b'E', b'+' | b'-'])) && digits_at(end + 2) > 0;
        if has_exponent { end + 2 + digits_at(end + 2) } else { end }
    };
    let widest = extent(if commas == Commas::InNumbers && !*is_list { b".," } else { b"." }, 8);
    [widest, extent(b".", 1), extent(b"", 0)].into_iter().find_map(|length| {
        let readings = Reading::all(&text[..length]);
        *is_list |= readings.is_empty();
        (!readings.is_empty()).then_some((length, readings))
    })
}

/// An ordinal's ending, as in `2nd` or `3ος`, varies with the number and says nothing more.
fn suffix_length(text: &str) -> usize {
    const ENDINGS: [&str; 16] =
        ["st", "nd", "rd", "th", "ος", "η", "ο", "ου", "ης", "ον", "os", "h", "i", "o", "ou", "hs"];
    let letters = text.chars().take(3).take_while(|c| c.is_alphabetic()).map(char::len_utf8).sum();
    if ENDINGS.contains(&&*text[..letters].to_lowercase()) { letters } else { 0 }
}

/// Greeklish writes θ as 8, and English has its apostrophes.
fn word_length(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        let is_inside = ['8', '\'', '’'].contains(&c) && chars.peek().is_some_and(|(_, next)| next.is_alphabetic());
        if !is_letter(c) && !is_inside {
            return at;
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(line: &str) -> Vec<f64> {
        let first = |(_, atom)| {
            if let Atom::Number(readings) = atom { readings.first().map(|reading| reading.value) } else { None }
        };
        atoms(line, Commas::InNumbers, &[]).filter_map(first).collect()
    }

    #[test]
    fn a_dash_is_a_sign_only_when_it_stands_free() {
        assert_eq!(numbers("dice 3-5, balance -2.5 ---7"), [3.0, 5.0, -2.5, 7.0]);
    }

    #[test]
    fn lists_and_full_stops_are_not_decimals() {
        assert_eq!(numbers("1,2,3 and 17,50. Then 4."), [1.0, 2.0, 3.0, 17.5, 4.0]);
        assert_eq!(numbers("42,11.67,80.5"), [42.0, 11.67, 80.5]);
    }

    #[test]
    fn colours_and_greeklish_hide_no_number_and_add_none() {
        assert_eq!(numbers(&readable(b"\x1b[1;32mprospa8eia 3h\x1b[0m 80.5kg")), [3.0, 80.5]);
    }
}
