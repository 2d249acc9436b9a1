//! Finds a line again after its source was edited.

use serde::{Deserialize, Serialize};

use super::short_id;

/// It holds only fingerprints, so that no code stays among the decisions when work is erased.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Anchor {
    /// The hash of the line with the one before and the one after it.
    around: String,
    /// The hash of the line alone, if no other line was the same.
    alone: Option<String>,
}

/// Without their spaces, and without the blank ones. Each has its number.
fn lines_of(text: &str) -> Vec<(usize, String)> {
    let lines = (1..).zip(text.lines().map(|line| String::from_iter(line.split_whitespace())));
    lines.filter(|(_, line)| !line.is_empty()).collect()
}

fn around(lines: &[(usize, String)], at: usize) -> String {
    let text = |at: usize| lines.get(at).map_or("", |(_, line)| line.as_str());
    short_id([text(at.wrapping_sub(1)), text(at), text(at + 1)].join("\n"))
}

impl Anchor {
    /// `None` for a blank line.
    pub fn of(text: &str, number: usize) -> Option<Self> {
        let lines = lines_of(text);
        let at = lines.iter().position(|(own, _)| *own == number)?;
        let is_unique = lines.iter().filter(|(_, line)| *line == lines[at].1).count() == 1;
        Some(Self { around: around(&lines, at), alone: is_unique.then(|| short_id(&lines[at].1)) })
    }

    /// The number that the line has in `text`, if it is sure. It had the number `earlier`.
    pub fn find(&self, text: &str, earlier: usize) -> Option<usize> {
        let lines = lines_of(text);
        let numbers = |fits: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..lines.len()).filter(|&at| fits(at)).map(|at| lines[at].0))
        };
        let mut found = numbers(&|at| around(&lines, at) == self.around);
        if found.contains(&earlier) {
            return Some(earlier);
        }
        if found.is_empty() {
            found = numbers(&|at| Some(short_id(&lines[at].1)) == self.alone);
        }
        if let [only] = found[..] { Some(only) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_found_again_only_where_that_is_sure() {
        let old = "a;\ni++;\nb;\ni++;\nc;";
        let found = |number, new| Anchor::of(old, number).unwrap().find(new, number);
        assert_eq!(found(4, "x;\n\na;\ni++;\nb;\n  i ++;\nc;"), Some(6));
        assert_eq!(found(3, "x;\nb;\ny;"), Some(2));
        assert_eq!(
            [found(4, "a;\ni++;\nb;\nc;"), found(3, "b;\nx;\nb;"), found(1, "z;\ni++;")],
            [None; 3]
        );
    }
}
