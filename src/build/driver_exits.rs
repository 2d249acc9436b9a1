//! Tells a test driver's own `exit(0)`, which ends its tests, from a student's, which skips them.

use regex::Match;

use crate::model::is_c_or_cpp;
use crate::text::c_tokens;

const EXITS: [&str; 4] = ["exit", "_exit", "_Exit", "quick_exit"];
/// Put round the exit code. It needs no declaration elsewhere, so every line keeps its number.
const BEFORE_CODE: &str = "__extension__({ int __grader_code = (";
const AFTER_CODE: &str = r#"); extern void __grader_ends(void) __asm__("__grader_driver_ends"); __grader_ends(); __grader_code; })"#;

/// The supplied file, in which each call of `exit` first reports that the driver has ended.
pub fn with_reported_exits(name: &str, content: &[u8]) -> Vec<u8> {
    let mut edited = content.to_vec();
    if !is_c_or_cpp(name) {
        return edited;
    }
    // One letter for each byte, so that the offsets hold in any code page.
    let as_ascii = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { 'x' };
    let text: String = content.iter().map(as_ascii).collect();
    let mut insertions = Vec::new();
    find_exits(&text, 0, &mut insertions);
    insertions.sort_unstable();
    for (offset, piece) in insertions.into_iter().rev() {
        edited.splice(offset..offset, piece.bytes());
    }
    edited
}

/// `code` begins at the offset `start` of its file.
fn find_exits(code: &str, start: usize, insertions: &mut Vec<(usize, &'static str)>) {
    let tokens: Vec<Match> = c_tokens(code).collect();
    for (index, token) in tokens.iter().enumerate() {
        if let Some(directive) = token.as_str().strip_prefix('#') {
            find_exits(directive, start + token.start() + 1, insertions);
        }
        let before = tokens[..index].last().map_or("", Match::as_str);
        let is_call = !["void", "define", ".", "->"].contains(&before);
        if !EXITS.contains(&token.as_str()) || !is_call {
            continue;
        }
        if let Some([first, .., last] | [first @ last]) = argument(&tokens[index + 1..]) {
            insertions.push((start + first.start(), BEFORE_CODE));
            insertions.push((start + last.end(), AFTER_CODE));
        }
    }
}

/// The tokens inside the brackets that `tokens` start with.
fn argument<'a, 't>(tokens: &'a [Match<'t>]) -> Option<&'a [Match<'t>]> {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.as_str() {
            "(" => depth += 1,
            _ if depth == 0 => return None,
            ")" if depth == 1 => return Some(&tokens[1..index]),
            ")" => depth -= 1,
            _ => {}
        }
    }
    None
}
