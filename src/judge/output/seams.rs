//! Parts lines that a missing line end has glued together, as in `It is not primeIt is prime` and `rose by 3level?`.

use std::ops::Range;

use foldhash::HashSet;

/// Longer lines are left whole, which keeps the work linear.
const LONGEST_LINE: usize = 400;
const MOST_PROMPTS: usize = 24;

#[derive(Default)]
pub struct Seams {
    /// Every line without its digits, and its end without the prompts before it.
    lines: HashSet<String>,
    /// Lines at whose end the program waited.
    prompts: Vec<String>,
}

impl Seams {
    pub fn learn(&mut self, line: &str, ends_at_a_read: bool) {
        let is_new = line.len() <= LONGEST_LINE && self.lines.insert(without_digits(line));
        if is_new && let Some((_, after_prompts)) = line.rsplit_once([':', '?']) {
            self.lines.insert(without_digits(after_prompts.trim_start()));
        }
        let asks = ends_at_a_read && line.starts_with(char::is_alphabetic) && line.ends_with([':', '?', '>']);
        if is_new && asks && self.prompts.len() < MOST_PROMPTS {
            self.prompts.push(line.to_owned());
        }
    }

    /// The places of the line's parts.
    pub fn split(&self, line: &str, ends_at_a_read: bool) -> Vec<Range<usize>> {
        let (mut parts, mut start) = (Vec::new(), 0);
        for (at, _) in line.char_indices().skip(1).take(LONGEST_LINE) {
            let (head, tail) = (&line[start..at], &line[at..]);
            let is_glued = head.ends_with(|c: char| c.is_alphanumeric() || ".!".contains(c));
            if is_glued && (self.starts_a_sentence(head, tail) || self.starts_a_prompt(head, tail, ends_at_a_read)) {
                parts.push(start..at);
                start = at;
            }
        }
        parts.push(start..line.len());
        parts
    }

    /// A capital in a word may be part of a name. It is a seam if either side is printed by itself too.
    fn starts_a_sentence(&self, head: &str, tail: &str) -> bool {
        let mut letters = tail.chars();
        letters.next().is_some_and(char::is_uppercase)
            && letters.next().is_some_and(char::is_lowercase)
            && !head.ends_with(char::is_uppercase)
            && [head, tail]
                .iter()
                .any(|side| side.contains(char::is_alphabetic) && self.lines.contains(&without_digits(side)))
    }

    /// A label may end as a prompt does, as `Surname:` ends with `name:`.
    fn starts_a_prompt(&self, head: &str, tail: &str, ends_at_a_read: bool) -> bool {
        self.prompts.iter().filter(|prompt| tail.starts_with(*prompt)).any(|prompt| {
            let may_be_a_label = prompt.ends_with(':') && head.ends_with(char::is_alphabetic);
            !may_be_a_label || (ends_at_a_read && tail == prompt && head.contains(' '))
        })
    }
}

fn without_digits(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c == '-', "")
}
