//! Cuts a line into words, numbers and symbols.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::number::{Number, NumberFormat};
use crate::judge::words::{Part, Word};
use crate::text::is_letter;

/// Points and commas in one number.
const MOST_MARKS: usize = 8;

#[derive(Clone, Copy)]
pub enum Atom {
    Word,
    /// Also `nan` and `inf`.
    Number(Number),
    Symbol(char),
}

/// The bytes as text of the same length, with colours and damaged characters blanked out.
pub fn readable(bytes: &[u8]) -> String {
    static COLOUR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b\[[0-9;?]*[A-Za-z]").expect("a valid pattern"));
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

pub fn atoms(line: &str, format: NumberFormat) -> Vec<(Range<usize>, Atom)> {
    let (mut atoms, mut at) = (Vec::new(), 0);
    loop {
        let rest = line[at..].trim_start_matches(|c: char| c.is_whitespace() || c.is_control());
        let (start, Some(first)) = (line.len() - rest.len(), rest.chars().next()) else {
            return atoms;
        };
        let lead = usize::from(leads_a_number(&line[..start], first, format));
        if rest[lead..].starts_with(|c: char| c.is_ascii_digit()) {
            let (length, number) = number(rest, lead, format, &line[..start]);
            atoms.push((start..start + length, Atom::Number(number)));
            at = start + length + suffix_length(&rest[length..]);
            continue;
        }
        let (length, atom) = if is_letter(first) {
            let length = word_length(rest, format);
            let is_no_number = ["nan", "inf"].contains(&&rest[..length]);
            (length, if is_no_number { Atom::Number(Number::whole(f64::NAN)) } else { Atom::Word })
        } else {
            // A rule or a bar counts as one symbol, however long. Its last dash may still be a
            // sign.
            let length = rest.len() - rest.trim_start_matches(first).len();
            let ends_with_sign = first == '-'
                && length == 2
                && line[..start].ends_with(|c: char| c.is_ascii_digit());
            (length - usize::from(ends_with_sign), Atom::Symbol(first))
        };
        at = start + length;
        atoms.push((start..at, atom));
    }
}

/// The parts of a piece of the reference's output, or of a pattern. Its numbers count as words.
pub fn parts(text: &str) -> Vec<Part> {
    let part = |(bytes, atom): (Range<usize>, Atom)| match atom {
        Atom::Symbol('*' | '{') => Some(Part::Value),
        Atom::Symbol('}') => None,
        Atom::Symbol(symbol) => Some(Part::Symbol(symbol)),
        Atom::Word | Atom::Number(_) => Some(Part::Word(Word::new(&text[bytes]))),
    };
    atoms(text, NumberFormat::Decimals).into_iter().filter_map(part).collect()
}

/// The parts of a line of the reference's output, with its numbers as values, and the index of the
/// one at `value`.
pub fn parts_around(line: &str, value: Range<usize>) -> (Vec<Part>, usize) {
    let (mut parts, mut at) = (Vec::new(), None);
    for (bytes, atom) in atoms(line, NumberFormat::Lists) {
        if bytes.end > value.start && at.is_none() {
            at = Some(parts.len());
            parts.push(Part::Value);
        }
        if bytes.end <= value.start || bytes.start >= value.end {
            parts.push(match atom {
                Atom::Symbol(symbol) => Part::Symbol(symbol),
                Atom::Word => Part::Word(Word::new(&line[bytes])),
                Atom::Number(_) => Part::Value,
            });
        }
    }
    // An empty bar is a value too.
    let at = at.unwrap_or_else(|| {
        parts.push(Part::Value);
        parts.len() - 1
    });
    (parts, at)
}

/// The characters before and after a part of `text`. A space stands for none.
pub fn neighbours(text: &str, bytes: &Range<usize>) -> (char, char) {
    (
        text[..bytes.start].chars().next_back().unwrap_or(' '),
        text[bytes.end..].chars().next().unwrap_or(' '),
    )
}

/// Whether `first` is a sign or a leading point, given what stands `before` it.
fn leads_a_number(before: &str, first: char, format: NumberFormat) -> bool {
    let follows_a_word = before.ends_with(is_letter);
    let follows_a_digit = before.ends_with(|c: char| c.is_ascii_digit());
    match first {
        '-' => !(follows_a_digit || (follows_a_word && format == NumberFormat::Hyphens)),
        '.' => !follows_a_digit && !follows_a_word,
        _ => false,
    }
}

/// The longest start of `text` that is one number, and its length. `lead` is the length of its
/// sign.
fn number(text: &str, lead: usize, format: NumberFormat, before: &str) -> (usize, Number) {
    let read = |length: usize| Some((length, Number::read(&text[..length], format)?));
    // A mark that has parted this number from the one before, as in `1,2,3` or `1.3.2024`, goes on
    // parting numbers.
    let marks: &[u8] = match before.as_bytes() {
        [.., b'0'..=b'9', b'.'] => b"",
        [.., b'0'..=b'9', b','] => b".",
        _ if format == NumberFormat::Lists => b".",
        _ => b".,",
    };
    let (one_point, two_points) =
        (digits_and_marks(text, lead, b".", 1), digits_and_marks(text, lead, b".", 2));
    let digits = digits_and_marks(text, lead, b"", 0);
    read(digits_and_marks(text, lead, marks, MOST_MARKS))
        .or_else(|| read(one_point).filter(|_| one_point == two_points))
        .or_else(|| read(digits))
        .unwrap_or((digits, Number::whole(f64::NAN)))
}

/// The length of the digits at the start of `text`, with up to `most` of the `marks` among them,
/// and an exponent.
fn digits_and_marks(text: &str, lead: usize, marks: &[u8], most: usize) -> usize {
    let bytes = text.as_bytes();
    let digits_at =
        |at: usize| bytes.iter().skip(at).take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = lead + digits_at(lead);
    for _ in 0..most {
        if !bytes.get(end).is_some_and(|byte| marks.contains(byte)) || digits_at(end + 1) == 0 {
            break;
        }
        end += 1 + digits_at(end + 1);
    }
    let has_exponent = matches!(bytes.get(end..end + 2), Some([b'e' | b'E', b'+' | b'-']))
        && digits_at(end + 2) > 0;
    if has_exponent { end + 2 + digits_at(end + 2) } else { end }
}

/// An ordinal's ending, as in `2nd` or `3ος`, varies with the number and says nothing more.
pub fn suffix_length(text: &str) -> usize {
    const ENDINGS: [&str; 16] =
        ["st", "nd", "rd", "th", "ος", "η", "ο", "ου", "ης", "ον", "os", "h", "i", "o", "ou", "hs"];
    let letters = text.chars().take(3).take_while(|c| c.is_alphabetic()).map(char::len_utf8).sum();
    if ENDINGS.contains(&&*text[..letters].to_lowercase()) { letters } else { 0 }
}

/// Greeklish writes θ as 8, and English has its apostrophes.
fn word_length(text: &str, format: NumberFormat) -> usize {
    // In "no. of days" it stands for "number". Taken with the next word, it differs from the "no"
    // that denies.
    static NO_FOR_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[Nn]o(?:\.? of\b|\.? is\b|\.of\b)").expect("a valid pattern")
    });
    if text.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("no"))
        && let Some(found) = NO_FOR_NUMBER.find(text.as_bytes())
    {
        return found.len();
    }
    let mut chars = text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        let next = chars.peek().map_or(' ', |(_, next)| *next);
        let is_inside = match c {
            '8' => next.is_ascii_alphabetic() && format != NumberFormat::Glued,
            // As in `p.m.`.
            '.' => {
                let is_one_letter =
                    |piece: &str| piece.chars().take_while(|c| is_letter(*c)).count() == 1;
                is_one_letter(text)
                    && text[..at].chars().count() == 1
                    && is_one_letter(&text[at + 1..])
            }
            _ => ['\'', '’'].contains(&c) && next.is_alphabetic(),
        };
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
        let value =
            |(_, atom)| if let Atom::Number(number) = atom { Some(number.value) } else { None };
        atoms(line, NumberFormat::Decimals).into_iter().filter_map(value).collect()
    }

    #[test]
    fn a_dash_is_a_sign_unless_it_joins_numbers_or_ends_a_rule() {
        assert_eq!(numbers("from 3-5, balance -2.5 ---7"), [3.0, 5.0, -2.5, 7.0]);
        assert_eq!(numbers("it is-11, and 3--4"), [-11.0, 3.0, -4.0]);
    }

    #[test]
    fn lists_and_full_stops_are_not_decimals() {
        assert_eq!(numbers("1,2,3 and 17,50. Then 4."), [1.0, 2.0, 3.0, 17.5, 4.0]);
        assert_eq!(numbers("42,11.67,80.5"), [42.0, 11.67, 80.5]);
        assert_eq!(numbers("1.3.2024"), [1.0, 3.0, 2024.0]);
    }

    #[test]
    fn colours_and_greeklish_hide_no_number_and_add_none() {
        assert_eq!(numbers(&readable(b"\x1b[1;32mprospa8eia 3h\x1b[0m 80.5kg")), [3.0, 80.5]);
        assert_eq!(numbers("με8όρους"), [8.0]);
    }
}
