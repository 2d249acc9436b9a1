//! Calls that flush the input or read a key. `src/build/runtime/windows_console.c` has what takes
//! their place.

use std::collections::{HashMap, HashSet};

use super::{Code, Findings};
use crate::model::Habit;

const KEY_FUNCTIONS: [&str; 4] = ["getch", "_getch", "getche", "_getche"];
/// How many tokens before `== '\r'` the key may stand, as in `(password[at] = getch()) != '\r'`.
const COMPARISON_LENGTH: usize = 10;

pub(super) fn adapt(
    code: &Code,
    own_names: &HashSet<&str>,
    included: &HashSet<String>,
    found: &mut Findings,
) {
    let has_curses = included.contains("curses.h") || included.contains("ncurses.h");
    let mut keys = Vec::new();
    for (index, token) in
        code.tokens.iter().enumerate().filter(|(index, _)| code.word(index + 1) == "(")
    {
        // C++ may call it as `std::fflush`.
        let first =
            if code.word(index.wrapping_sub(1)) == "::" { index.saturating_sub(2) } else { index };
        if let Some(last) = end_of_flush(code, index) {
            found.replace(
                code,
                code.tokens[first].start()..code.tokens[last].end(),
                "__grader_flush()",
            );
            found.adaptation.uses_console = true;
            found.note_habit(Habit::FlushStdin, code, token.start());
        } else if KEY_FUNCTIONS.contains(&token.as_str())
            && code.word(index + 2) == ")"
            && !own_names.contains(token.as_str())
        {
            keys.push(index);
        }
    }
    if keys.is_empty() || has_curses {
        return;
    }
    let uses = KeyUses::new(code, &keys);
    for index in keys.into_iter().filter(|&index| uses.is_used(index)) {
        let function =
            if uses.is_compared_with_enter(index) { "__grader_typed_key" } else { "__grader_key" };
        found.replace(code, code.tokens[index].range(), function);
    }
}

/// If a call that is meant to empty the input starts at `index`, the index of its `)`.
fn end_of_flush(code: &Code, index: usize) -> Option<usize> {
    let words: [&str; 8] = std::array::from_fn(|at| code.word(index + at));
    match words {
        ["fflush" | "rewind" | "fpurge" | "__fpurge", "(", "stdin", ")", ..] => Some(index + 3),
        ["setbuf", "(", "stdin", ",", "NULL" | "0", ")", ..] => Some(index + 5),
        ["fseek", "(", "stdin", ",", "0" | "0L", ",", "SEEK_END" | "SEEK_SET", ")"] => {
            Some(index + 7)
        }
        _ => None,
    }
}

/// What a file does with the keys that it reads.
struct KeyUses<'c, 's> {
    code: &'c Code<'s>,
    /// For each name, how often it stands elsewhere than before `= getch()`. A declaration always
    /// counts.
    mentions: HashMap<&'s str, usize>,
    /// The indexes of the tokens just before a comparison with Enter, and the words among those.
    near_enter: (HashSet<usize>, HashSet<&'s str>),
}

impl<'c, 's> KeyUses<'c, 's> {
    fn new(code: &'c Code<'s>, keys: &[usize]) -> Self {
        let mut uses = Self { code, mentions: HashMap::new(), near_enter: Default::default() };
        let targets: HashSet<usize> =
            keys.iter().filter_map(|&index| uses.target_of(index)).collect();
        for index in 0..code.tokens.len() {
            let is_declared = ["char", "int", ","].contains(&code.word(index.wrapping_sub(1)));
            if is_declared || !targets.contains(&index) {
                *uses.mentions.entry(code.word(index)).or_default() += 1;
            }
            if ["==", "!="].contains(&code.word(index)) && is_enter(code.word(index + 1)) {
                let operand = (index.saturating_sub(COMPARISON_LENGTH)..index).rev();
                for at in
                    operand.take_while(|&at| ![";", "{", "}", "&&", "||"].contains(&code.word(at)))
                {
                    uses.near_enter.0.insert(at);
                    uses.near_enter.1.insert(code.word(at));
                }
            }
        }
        uses
    }

    /// The token before the call at `index`, and before any cast of it.
    fn before(&self, index: usize) -> usize {
        let is_cast = matches!(
            [3, 2, 1].map(|back| self.code.word(index.wrapping_sub(back))),
            ["(", "char" | "int" | "void", ")"]
        );
        index.wrapping_sub(if is_cast { 4 } else { 1 })
    }

    /// The index of the variable or the array that the key is assigned to.
    fn target_of(&self, index: usize) -> Option<usize> {
        let sign = Some(self.before(index)).filter(|&sign| self.code.word(sign) == "=")?;
        if self.code.word(sign.checked_sub(1)?) != "]" {
            return Some(sign - 1);
        }
        (sign.saturating_sub(COMPARISON_LENGTH)..sign)
            .rev()
            .find(|&at| self.code.word(at + 1) == "[")
    }

    /// If not, it is a pause.
    fn is_used(&self, index: usize) -> bool {
        let (code, before) = (self.code, self.code.word(self.before(index)));
        let is_whole_statement = [";", "}", ""].contains(&code.word(index + 3))
            || code.word(index + 3).starts_with(char::is_alphabetic)
            || code.word(index + 3) == "#";
        if let Some(target) = self.target_of(index) {
            return !is_whole_statement
                || self.mentions.get(code.word(target)).is_some_and(|&count| count > 1);
        }
        let starts_a_statement = [";", "{", "}", ")", ":"].contains(&before)
            || (before != "return" && before.starts_with(|c: char| c.is_alphabetic() || c == '_'));
        !(starts_a_statement && is_whole_statement)
    }

    fn is_compared_with_enter(&self, index: usize) -> bool {
        let (places, words) = &self.near_enter;
        places.contains(&index)
            || self.target_of(index).is_some_and(|target| words.contains(self.code.word(target)))
    }
}

fn is_enter(word: &str) -> bool {
    let word = word.to_lowercase();
    [r"'\r'", "13", "0xd", "0x0d", "vk_return", "cr"].contains(&word.as_str())
        || word.contains("enter")
}
