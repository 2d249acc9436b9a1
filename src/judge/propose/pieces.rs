//! Makes pieces say what the output means, however the solution happened to print it.
//!
//! `puts("Done")` prints wording, although it is given a string. A word that is printed letter by
//! letter is one value.

use std::collections::{HashMap, HashSet};

use super::lines::Screen;
use super::strings::Strings;
use crate::model::{Piece, PieceKind, Site};

/// With fewer words to choose from, neighbouring words are separate outcomes, as in "positive
/// even".
const FEWEST_IN_A_VOCABULARY: usize = 5;
/// For the words of a vocabulary, which many calls print.
pub const VOCABULARY: Site = Site { call: u64::MAX, part: 0 };

pub fn tidy(screens: &mut [Screen], strings: &Strings) {
    let usages = usages(screens);
    let choosing = find_wording(screens, &usages, strings);
    let letters = letter_sites(screens, &usages);
    for screen in screens.iter_mut() {
        join_letters(screen, &letters);
        join_zeros(screen);
        join_decimals(screen);
    }
    strings.take_texts_apart(screens, &letters);
    find_vocabulary(screens);
    leave_out_quotes(screens);
    super::clauses::find(screens, &choosing);
}

/// A text that is always in quotes does not hold them.
fn leave_out_quotes(screens: &mut [Screen]) {
    let inside = |screen: &Screen, piece: &Piece| {
        let (bytes, text) = (&piece.bytes, screen.bytes(piece));
        let is_around = |byte: &u8| b"\"' \n".contains(byte);
        let start = bytes.start + text.iter().take_while(|byte| is_around(byte)).count();
        start..(bytes.end - text.iter().rev().take_while(|byte| is_around(byte)).count()).max(start)
    };
    let mut is_quoted = HashMap::<Site, bool>::new();
    for screen in screens.iter() {
        for piece in screen.pieces.iter().filter(|piece| piece.kind == PieceKind::Text) {
            *is_quoted.entry(piece.site).or_insert(true) &=
                matches!(screen.bytes(piece).trim_ascii(), [_, .., b'"' | b'\'']);
        }
    }
    for screen in screens {
        for piece in std::mem::take(&mut screen.pieces) {
            if piece.kind == PieceKind::Text && is_quoted[&piece.site] {
                let parts = piece.narrowed_to(inside(screen, &piece), piece.site);
                screen.pieces.extend(parts);
            } else {
                screen.pieces.push(piece);
            }
        }
    }
}

/// What one site prints in all cases.
#[derive(Default)]
struct Usage {
    /// Without spaces at their ends.
    texts: HashSet<String>,
    cases: HashSet<usize>,
    /// Whether it ever prints what was not typed in that case.
    has_own_text: bool,
    is_repeated_in_a_turn: bool,
    /// Whether it prints a text that is glued to another, as the parts of a Roman numeral are.
    is_glued: bool,
}

fn usages(screens: &[Screen]) -> HashMap<Site, Usage> {
    let mut usages = HashMap::<Site, Usage>::new();
    for (case, screen) in screens.iter().enumerate() {
        let mut seen = HashSet::new();
        for piece in screen.printing() {
            let (usage, text) = (
                usages.entry(piece.site).or_default(),
                String::from_utf8_lossy(screen.bytes(piece)),
            );
            let turn = screen.typed_at.partition_point(|&at| at <= piece.bytes.start);
            usage.is_repeated_in_a_turn |= !seen.insert((piece.site, turn));
            usage.cases.insert(case);
            if piece.is_value() {
                usage.has_own_text = usage.has_own_text || !screen.input.has(text.trim());
                usage.texts.insert(text.trim().to_owned());
            }
        }
        for pair in screen
            .pieces
            .windows(2)
            .filter(|pair| pair.iter().all(|piece| piece.kind == PieceKind::Text))
        {
            if pair.iter().all(|piece| screen.bytes(piece).iter().all(u8::is_ascii_alphabetic)) {
                for piece in pair {
                    usages.entry(piece.site).or_default().is_glued = true;
                }
            }
        }
    }
    usages
}

/// Returns the sites whose wording varies.
fn find_wording(
    screens: &mut [Screen],
    usages: &HashMap<Site, Usage>,
    strings: &Strings,
) -> HashSet<Site> {
    let is_spelt_out = |usage: &Usage| {
        let are_letters =
            usage.texts.len() > 1 && usage.texts.iter().all(|text| text.chars().count() < 2);
        usage.has_own_text
            && !are_letters
            && !usage.is_glued
            && usage.texts.iter().all(|text| text.is_empty() || strings.has_start_of(text))
    };
    // A sole result that is always 1 or 0 says yes or no, and students may say that in words.
    let is_truth_value = |site: &Site, usage: &Usage| {
        usage.texts == HashSet::from(["0", "1"].map(String::from))
            && !usage.is_repeated_in_a_turn
            && usages
                .iter()
                .all(|(other, usage)| other == site || !usage.has_own_text || is_spelt_out(usage))
    };
    let spelt_out: HashSet<&Site> =
        usages.iter().filter(|(_, usage)| is_spelt_out(usage)).map(|(site, _)| site).collect();
    let truth_value =
        usages.iter().find(|(site, usage)| is_truth_value(site, usage)).map(|(site, _)| *site);
    for screen in screens.iter_mut() {
        for index in 0..screen.pieces.len() {
            let piece = &screen.pieces[index];
            let is_no_number =
                piece.is_number() && !screen.bytes(piece).iter().any(u8::is_ascii_digit);
            let is_string = piece.kind == PieceKind::Text && spelt_out.contains(&piece.site);
            if is_no_number || is_string || Some(piece.site) == truth_value {
                screen.pieces[index].kind = PieceKind::Wording;
            }
        }
    }
    let varies =
        |site: &&Site| usages[*site].texts.len() > 1 || usages[*site].cases.len() < screens.len();
    spelt_out
        .into_iter()
        .filter(varies)
        .filter(|site| usages[*site].texts.iter().any(|text| text.len() > 1))
        .copied()
        .collect()
}

/// The sites that print a character or two straight beside another such site, and so spell a value
/// together.
fn letter_sites(screens: &[Screen], usages: &HashMap<Site, Usage>) -> HashSet<Site> {
    let mut sites = HashSet::new();
    for screen in screens {
        let printing = screen.printing();
        let is_occasional = |piece: &Piece| usages[&piece.site].cases.len() < screens.len();
        let is_letter = |at: usize| {
            let (piece, bytes) = (printing[at], screen.bytes(printing[at]));
            let is_whole_call = piece
                .starts_a_call(at.checked_sub(1).map(|before| printing[before]))
                && printing.get(at + 1).is_none_or(|next| next.starts_a_call(Some(piece)));
            let is_short = match bytes {
                [b'\n'] | [b' ' | b'\t', _] | [_, b' ' | b'\t'] => false,
                [_, b'\n'] => is_occasional(piece),
                _ => bytes.len() <= 2,
            };
            // Where calls were not watched, wording has no site.
            is_whole_call && is_short && piece.site != Site::default()
        };
        for at in 1..printing.len() {
            let pair = [printing[at - 1], printing[at]];
            let is_alphanumeric =
                |piece: &Piece| screen.bytes(piece).iter().all(u8::is_ascii_alphanumeric);
            // A sign between numbers parts the items of a list. One at the end of digits belongs to
            // them.
            let ends_digits = sites.contains(&pair[0].site)
                && is_occasional(pair[1])
                && !usages[&pair[1].site].is_repeated_in_a_turn;
            let may_join = pair.iter().all(|piece| !piece.is_number())
                || pair.into_iter().all(is_alphanumeric)
                || ends_digits;
            if is_letter(at - 1)
                && is_letter(at)
                && may_join
                && !screen.bytes(pair[0]).ends_with(b"\n")
            {
                sites.extend(pair.map(|piece| piece.site));
            }
        }
    }
    // A word may stand for a letter, as "and" does for `&`.
    for screen in screens {
        let printing = screen.printing();
        for three in printing.windows(3) {
            let is_a_letter =
                |piece: &Piece| sites.contains(&piece.site) && screen.bytes(piece) != b"\n";
            let is_a_word = three[1].kind == PieceKind::Wording
                && !screen.bytes(three[1]).iter().any(u8::is_ascii_whitespace);
            if is_a_word && is_a_letter(three[0]) && is_a_letter(three[2]) && !three[0].is_number()
            {
                sites.insert(three[1].site);
            }
        }
    }
    sites
}

/// Joins values that touch. The reads between them do not matter.
fn join_letters(screen: &mut Screen, letters: &HashSet<Site>) {
    let mut joined = Vec::<Piece>::new();
    for mut piece in std::mem::take(&mut screen.pieces) {
        if letters.contains(&piece.site) && piece.kind == PieceKind::Wording {
            piece.kind = PieceKind::Text;
        }
        if piece.kind == PieceKind::Read {
            joined.push(piece);
            continue;
        }
        let last = joined.iter().rposition(|last| last.kind != PieceKind::Read);
        let Some(last) = last.filter(|&last| joined[last].is_value() && piece.is_value()) else {
            joined.push(piece);
            continue;
        };
        // `%4d%4d` prints two numbers, with padding between them. Only letters may have spaces
        // between them.
        let are_letters = letters.contains(&joined[last].site) && letters.contains(&piece.site);
        let has_a_space = screen.bytes(&joined[last]).ends_with(b" ")
            || screen.bytes(&piece)[0].is_ascii_whitespace();
        let is_blank = screen.bytes(&joined[last]).trim_ascii().is_empty();
        if (!are_letters && (has_a_space || is_blank)) || screen.starts_a_turn(piece.bytes.start) {
            joined.push(piece);
        } else {
            joined.truncate(last + 1);
            joined[last].bytes.end = piece.bytes.end;
        }
    }
    screen.pieces = joined;
}

/// A zero that the source puts before a number, as in `0%d`, is part of it.
fn join_zeros(screen: &mut Screen) {
    for at in 1..screen.pieces.len() {
        let (before, number) = (&screen.pieces[at - 1], &screen.pieces[at]);
        if before.kind == PieceKind::Wording
            && number.is_number()
            && screen.bytes(number)[0].is_ascii_digit()
        {
            let zeros = screen.bytes(before).iter().rev().take_while(|byte| **byte == b'0').count();
            screen.pieces[at - 1].bytes.end -= zeros;
            screen.pieces[at].bytes.start -= zeros;
        }
    }
    screen.pieces.retain(|piece| piece.kind == PieceKind::Read || !piece.bytes.is_empty());
}

/// Makes one number of `%d.%02d`, as cents are printed. A date has a second point.
fn join_decimals(screen: &mut Screen) {
    let is_point = |screen: &Screen, at: usize| {
        let Some([left, point, right]) = screen.pieces.get(at..at.wrapping_add(3)) else {
            return false;
        };
        left.is_number() && screen.bytes(point) == b"." && right.is_number()
    };
    for at in (0..screen.pieces.len()).rev() {
        let is_alone = !is_point(screen, at.wrapping_sub(2)) && !is_point(screen, at + 2);
        if is_point(screen, at)
            && is_alone
            && screen.bytes(&screen.pieces[at + 2]).iter().all(u8::is_ascii_digit)
        {
            screen.pieces[at].bytes.end = screen.pieces[at + 2].bytes.end;
            screen.pieces.drain(at + 1..at + 3);
        }
    }
}

/// Finds words that the solution strings together, as in "forty-five" or "nine three two". They are
/// a list of values.
fn find_vocabulary(screens: &mut [Screen]) {
    let mut words: Vec<Vec<(usize, String)>> = screens.iter().map(single_words).collect();
    let is_once_in = |list: &Vec<(usize, String)>, word: &str| {
        list.iter().filter(|(_, other)| other == word).count() == 1
    };
    let mut constant: HashSet<String> = words[0].iter().map(|(_, word)| word.clone()).collect();
    constant.retain(|word| words.iter().all(|list| is_once_in(list, word)));
    let (mut vocabulary, mut are_strung_together, mut are_among_numbers) =
        (HashSet::new(), false, false);
    for (screen, list) in screens.iter().zip(&mut words) {
        list.retain(|(_, word)| !constant.contains(word));
        vocabulary.extend(list.iter().map(|(_, word)| word.clone()));
        for pair in list.windows(2) {
            let between = screen.pieces[pair[0].0].bytes.end..screen.pieces[pair[1].0].bytes.start;
            let between = &screen.text[between];
            if screen.pieces[pair[0].0 + 1..=pair[1].0]
                .iter()
                .all(|piece| !screen.starts_a_turn(piece.bytes.start))
            {
                are_strung_together |= !between.contains(char::is_alphanumeric);
                are_among_numbers |= is_bare_numbers(between)
                    && (list.len() > FEWEST_IN_A_VOCABULARY || pair[0].1 == pair[1].1);
            }
        }
    }
    if !are_among_numbers && (!are_strung_together || vocabulary.len() < FEWEST_IN_A_VOCABULARY) {
        return;
    }
    for (screen, list) in screens.iter_mut().zip(words) {
        for (index, word) in list.into_iter().rev() {
            let piece = &screen.pieces[index];
            let start = piece.bytes.start
                + screen.text[piece.bytes.clone()].find(&word).unwrap_or_default();
            let parts = piece.narrowed_to(start..start + word.len(), VOCABULARY);
            screen.pieces.splice(index..=index, parts);
        }
    }
}

/// Each piece of wording that is one word and no label, with its index.
fn single_words(screen: &Screen) -> Vec<(usize, String)> {
    let mut words = Vec::new();
    for (index, piece) in
        screen.pieces.iter().enumerate().filter(|(_, piece)| piece.kind == PieceKind::Wording)
    {
        let text = String::from_utf8_lossy(screen.bytes(piece));
        let word = text.trim_matches([' ', '\t', '\n', '-', ',', '.', '[', ']', '|']);
        let is_beside_a_value = [index.wrapping_sub(1), index + 1].into_iter().any(|at| {
            screen
                .pieces
                .get(at)
                .is_some_and(|other| other.is_value() && other.site.call == piece.site.call)
        });
        if word.chars().count() > 1 && word.chars().all(char::is_alphabetic) && !is_beside_a_value {
            words.push((index, word.to_owned()));
        }
    }
    words
}

/// Whether the text holds numbers, and nothing that labels them.
fn is_bare_numbers(text: &str) -> bool {
    text.contains(char::is_numeric)
        && text.chars().all(|c| c.is_numeric() || c.is_whitespace() || "[],|".contains(c))
}
