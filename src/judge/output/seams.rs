//! Parts lines that a missing line end has glued together, as in `It is not primeIt is prime` and
//! `rose by 3level?`.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::run::Run;
use crate::judge::words::Word;

/// Longer lines are left whole, which keeps the work linear.
const LONGEST_LINE: usize = 400;
const MOST_PROMPTS: usize = 24;
/// Fewer letters may be a part of one word, as in "in|valid".
const SHORTEST_WORD: usize = 4;

#[derive(Default)]
pub struct Seams {
    /// The form of every line, and of its end without the prompts before it.
    lines: HashSet<u64>,
    /// Lines at whose end the program waited.
    prompts: Vec<String>,
    /// The forms of all such lines.
    asked: HashSet<u64>,
    /// The texts of `lines` that were found to have no seam, each with whether a read ended it.
    /// Long dialogues repeat them.
    whole: HashSet<(u64, bool)>,
}

impl Seams {
    pub fn learn(&mut self, line: &str, ends_at_a_read: bool) {
        let asks = || line.starts_with(char::is_alphabetic) && line.ends_with([':', '?', '>']);
        if ends_at_a_read
            && self.asked.insert(form(line))
            && asks()
            && self.prompts.len() < MOST_PROMPTS
        {
            self.prompts.push(line.to_owned());
        }
        if line.len() <= LONGEST_LINE
            && self.lines.insert(form(line))
            && let Some((_, after_prompts)) = line.rsplit_once([':', '?'])
        {
            self.lines.insert(form(after_prompts.trim_start()));
        }
    }

    /// The parts of a run's `lines`, each with its turn. The words of the run's `answers` stay
    /// whole.
    pub fn split_all(
        &mut self,
        run: &Run,
        lines: Vec<(usize, Range<usize>)>,
        answers: &HashSet<String>,
    ) -> Vec<(usize, Range<usize>)> {
        let mut parts = Vec::with_capacity(lines.len());
        for (turn, bytes) in lines {
            let (line, ends_at_a_read) = (run.text(&bytes), run.waits_after(turn, bytes.end));
            if line.len() > LONGEST_LINE || self.whole.contains(&(form(line), ends_at_a_read)) {
                parts.push((turn, bytes));
            } else {
                let own = self.split(line, ends_at_a_read, answers).into_iter();
                parts.extend(
                    own.map(|part| (turn, bytes.start + part.start..bytes.start + part.end)),
                );
            }
        }
        parts
    }

    fn split(
        &mut self,
        line: &str,
        ends_at_a_read: bool,
        answers: &HashSet<String>,
    ) -> Vec<Range<usize>> {
        let (mut parts, mut start, mut is_whole) = (Vec::new(), 0, true);
        for (at, _) in line.char_indices() {
            let (head, tail) = (&line[start..at], &line[at..]);
            let is_glued = head.ends_with(|c: char| c.is_alphanumeric() || ".!".contains(c));
            let is_a_seam = if is_glued {
                self.starts_a_sentence(head, tail)
                    || self.starts_a_prompt(head, tail, ends_at_a_read)
            } else {
                let ends_a_sentence = head.ends_with(". ") || head.ends_with("! ");
                ends_a_sentence
                    && has_several_words(head)
                    && self.is_a_line(head.trim_end())
                    && has_several_words(tail)
            };
            is_whole &= !is_a_seam;
            if is_a_seam && !answers.contains(&Word::new(word_around(line, at)).plain) {
                parts.push(start..start + head.trim_end().len());
                start = at;
            }
        }
        if is_whole {
            self.whole.insert((form(line), ends_at_a_read));
        }
        parts.push(start..line.len());
        parts
    }

    /// Whether a new word may start here, and a full stop shows it, or a side that is printed by
    /// itself too.
    fn starts_a_sentence(&self, head: &str, tail: &str) -> bool {
        let before = head.chars().rev().take_while(|c| c.is_alphabetic()).count();
        let mut letters = tail.chars().take_while(|c| c.is_alphabetic());
        match (letters.next(), letters.next()) {
            (Some(first), Some(second)) if first.is_uppercase() && second.is_lowercase() => {
                (head.ends_with(['.', '!']) && has_several_words(head))
                    || self.is_a_line(head)
                    || self.is_a_line(tail)
            }
            (Some(_), Some(_)) if before == 0 => {
                has_several_words(tail)
                    && head.contains(char::is_alphabetic)
                    && tail.contains(char::is_numeric)
                    && self.is_a_line(tail)
            }
            (Some(_), Some(_)) => {
                before >= SHORTEST_WORD
                    && tail.len() > SHORTEST_WORD
                    && !tail.contains(char::is_numeric)
                    && self.is_a_line(tail)
            }
            _ => false,
        }
    }

    fn is_a_line(&self, text: &str) -> bool {
        text.contains(char::is_alphabetic) && self.lines.contains(&form(text))
    }

    /// A label may end as a prompt does, as `Surname:` ends with `name:`.
    fn starts_a_prompt(&self, head: &str, tail: &str, ends_at_a_read: bool) -> bool {
        self.prompts.iter().filter(|prompt| tail.starts_with(*prompt)).any(|prompt| {
            let may_be_a_label = prompt.ends_with(':') && head.ends_with(char::is_alphabetic);
            !may_be_a_label || (ends_at_a_read && tail == prompt && head.contains(' '))
        })
    }
}

/// The letters on both sides of `at`. Empty unless there are some on each.
fn word_around(line: &str, at: usize) -> &str {
    let start = line[..at].trim_end_matches(char::is_alphabetic).len();
    let end = line.len() - line[at..].trim_start_matches(char::is_alphabetic).len();
    if start < at && at < end { &line[start..end] } else { "" }
}

/// The same for texts that differ only in their numbers. It is worked out for every line, so it
/// copies nothing.
fn form(text: &str) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for byte in text.bytes().filter(|byte| !byte.is_ascii_digit() && *byte != b'-') {
        hasher.write_u8(byte);
    }
    hasher.finish()
}

pub fn has_several_words(text: &str) -> bool {
    text.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).nth(1).is_some()
}
