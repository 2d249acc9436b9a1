//! Parts lines that a missing line end has glued together, as in `It is not primeIt is prime` and `rose by 3level?`.

use std::ops::Range;

use foldhash::HashSet;

use crate::judge::words::Word;

/// Longer lines are left whole, which keeps the work linear.
const LONGEST_LINE: usize = 400;
const MOST_PROMPTS: usize = 24;
/// Fewer letters may be a part of one word, as in "in|valid".
const SHORTEST_WORD: usize = 4;

#[derive(Default)]
pub struct Seams {
    /// Every line without its digits, and its end without the prompts before it.
    lines: HashSet<String>,
    /// Lines at whose end the program waited.
    prompts: Vec<String>,
    /// Those of `lines` that were found to have no seam, each with whether a read ended it. Long dialogues repeat them.
    whole: HashSet<(String, bool)>,
}

impl Seams {
    pub fn learn(&mut self, line: &str, ends_at_a_read: bool) {
        let asks = ends_at_a_read && line.starts_with(char::is_alphabetic) && line.ends_with([':', '?', '>']);
        if asks && self.prompts.len() < MOST_PROMPTS && !self.prompts.iter().any(|prompt| prompt == line) {
            self.prompts.push(line.to_owned());
        }
        if line.len() <= LONGEST_LINE
            && self.lines.insert(without_digits(line))
            && let Some((_, after_prompts)) = line.rsplit_once([':', '?'])
        {
            self.lines.insert(without_digits(after_prompts.trim_start()));
        }
    }

    /// The places of the line's parts. The words of the run's `answers` stay whole.
    pub fn split(&mut self, line: &str, ends_at_a_read: bool, answers: &HashSet<String>) -> Vec<Range<usize>> {
        let mut is_whole = true;
        let (mut parts, mut start, masked) = (Vec::new(), 0, (without_digits(line), ends_at_a_read));
        let may_have_seams = line.len() <= LONGEST_LINE && !self.whole.contains(&masked);
        for (at, _) in line.char_indices().take_while(|_| may_have_seams) {
            let (head, tail) = (&line[start..at], &line[at..]);
            let is_glued = head.ends_with(|c: char| c.is_alphanumeric() || ".!".contains(c));
            let is_a_seam = if is_glued {
                self.starts_a_sentence(head, tail) || self.starts_a_prompt(head, tail, ends_at_a_read)
            } else {
                let ends_a_sentence = head.ends_with(". ") || head.ends_with("! ");
                ends_a_sentence && has_several_words(head) && self.is_a_line(head.trim_end()) && has_several_words(tail)
            };
            is_whole &= !is_a_seam;
            if is_a_seam && !answers.contains(&Word::new(word_around(line, at)).plain) {
                parts.push(start..start + head.trim_end().len());
                start = at;
            }
        }
        if is_whole && may_have_seams {
            self.whole.insert(masked);
        }
        parts.push(start..line.len());
        parts
    }

    /// Whether a new word may start here, and a full stop shows it, or a side that is printed by itself too.
    fn starts_a_sentence(&self, head: &str, tail: &str) -> bool {
        let before = head.chars().rev().take_while(|c| c.is_alphabetic()).count();
        let mut letters = tail.chars().take_while(|c| c.is_alphabetic());
        match (letters.next(), letters.next()) {
            (Some(first), Some(second)) if first.is_uppercase() && second.is_lowercase() => {
                (head.ends_with(['.', '!']) && has_several_words(head)) || self.is_a_line(head) || self.is_a_line(tail)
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
        text.contains(char::is_alphabetic) && self.lines.contains(&without_digits(text))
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

fn without_digits(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c == '-', "")
}

pub fn has_several_words(text: &str) -> bool {
    text.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).nth(1).is_some()
}
