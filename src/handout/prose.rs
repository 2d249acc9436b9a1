//! What a handout says around its examples: where each exercise starts, and what it is worth.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::pattern;

/// As in "Program: sum.c (25 points)".
const WORDS_IN_A_LABEL: usize = 5;

/// The lines outside the examples, each with its number.
pub struct Prose<'p>(pub Vec<(usize, &'p str)>);

/// Something that the prose says, and on which line.
pub struct Mention<T> {
    pub line: usize,
    pub what: T,
}

impl<'p> Prose<'p> {
    fn within(
        &self,
        lines: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, &'p str)> + Clone {
        let place = |number| self.0.partition_point(|(line, _)| *line < number);
        self.0[place(lines.start)..place(lines.end.max(lines.start))].iter().copied()
    }

    /// Where the exercise of `source` starts, among the lines between the last program's examples
    /// and its own.
    pub fn start_of(&self, source: &str, lines: Range<usize>) -> usize {
        let named_at = self
            .within(lines.clone())
            .find(|(_, text)| text.contains(source))
            .map(|(line, _)| line);
        let before_name = lines.start..named_at.map_or(lines.end, |line| line + 1);
        self.highest_heading(before_name).or(named_at).unwrap_or(lines.start)
    }

    /// Where an exercise starts whose source is named on the last of these lines. `None` if that is
    /// a passing mention.
    pub fn heading_of(&self, lines: Range<usize>) -> Option<usize> {
        let (line, text) = self.within(lines.clone()).next_back()?;
        let is_label = text.split_whitespace().count() <= WORDS_IN_A_LABEL;
        self.highest_heading(lines).or(is_label.then_some(line))
    }

    /// The last of the highest level. The page's title is above all its exercises, and does not
    /// count.
    fn highest_heading(&self, lines: Range<usize>) -> Option<usize> {
        let mut top_level = self.0.iter().filter(|(_, text)| heading_level(text) == Some(1));
        let title = top_level.next().filter(|_| top_level.next().is_none()).map(|(line, _)| *line);
        let headings =
            self.within(lines).filter_map(|(line, text)| Some((heading_level(text)?, line)));
        headings
            .rev()
            .filter(|(_, line)| Some(*line) != title)
            .min_by_key(|(level, _)| *level)
            .map(|(_, line)| line)
    }

    /// A heading's points, or else the only ones that are stated. A sentence may be about points in
    /// a game.
    pub fn points(&self, lines: Range<usize>) -> Option<Mention<f64>> {
        let stated =
            self.within(lines).filter_map(|(line, text)| Some((line, text, points_in(text)?)));
        let (in_headings, others): (Vec<_>, Vec<_>) =
            stated.partition(|(_, text, _)| heading_level(text).is_some());
        let (line, _, what) =
            *in_headings.first().or(others.first().filter(|_| others.len() == 1))?;
        Some(Mention { line, what })
    }

    /// Each C file that is named, at its first mention.
    pub fn sources(&self) -> Vec<Mention<&'p str>> {
        static SOURCE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\b[A-Za-z][A-Za-z0-9_-]+\.c\b"));
        self.first_mentions(&SOURCE, 0..usize::MAX)
    }

    pub fn data_files(&self, lines: Range<usize>) -> Vec<Mention<&'p str>> {
        static DATA: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\b[\w-]+\.(?:txt|csv|tsv|dat|bin|db|log|json|in)\b"));
        self.first_mentions(&DATA, lines)
    }

    fn first_mentions(&self, name: &Regex, lines: Range<usize>) -> Vec<Mention<&'p str>> {
        let mut seen = std::collections::HashSet::new();
        let mut mentions = Vec::new();
        for (line, text) in self.within(lines) {
            let new =
                name.find_iter(text).map(|found| found.as_str()).filter(|what| seen.insert(*what));
            mentions.extend(new.map(|what| Mention { line, what }));
        }
        mentions
    }

    pub fn has_picture(&self, lines: Range<usize>) -> bool {
        self.within(lines).any(|(_, text)| text.contains("![") || text.contains("<img"))
    }

    /// The first line that seems to leave the order of the output free.
    pub fn on_free_order(&self, lines: Range<usize>) -> Option<usize> {
        static FREE_ORDER: LazyLock<Regex> = LazyLock::new(|| {
            let english = r"any order|order[^.]{0,80}(?:does not|doesn't) matter";
            pattern(&format!(
                r"(?i){english}|όποια σειρά|οποιαδήποτε σειρά|σειρά[^.]{{0,80}}δεν (?:έχει σημασία|μετρά)"
            ))
        });
        self.within(lines).find(|(_, text)| FREE_ORDER.is_match(text)).map(|(line, _)| line)
    }
}

/// 1 is the highest. Plain text has no marks, but a word and a number such as "Exercise 2".
fn heading_level(text: &str) -> Option<usize> {
    static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i)^[*_\s]*(?:exercise|problem|task|question|[άα]σκηση|θ[έε]μα|πρ[όο]βλημα) +\d")
    });
    let marks = text.len() - text.trim_start_matches('#').len();
    if marks > 0 && text[marks..].starts_with(' ') {
        Some(marks)
    } else {
        NUMBERED.is_match(text).then_some(2)
    }
}

/// In a heading they count anywhere; elsewhere, only in brackets or as the whole line.
fn points_in(text: &str) -> Option<f64> {
    static POINTS: LazyLock<Regex> = LazyLock::new(|| {
        let (number, unit) = (
            r"(\d{1,4}(?:[.,]\d{1,2})?)",
            r"(?:points?|pts?|marks?|μον[άα]δ(?:ες|α)|μον|βαθμο[ίι])\b\.?",
        );
        pattern(&format!(r"(?i){number}\s*{unit}|\b{unit}[*_]*:?[*_]*\s*{number}"))
    });
    let stands_apart = |found: &regex::Captures| {
        let is_decoration = |c: char| c.is_whitespace() || "*_.".contains(c);
        let range = found.get_match().range();
        let before = text[..range.start].trim_end_matches(is_decoration);
        let after = text[range.end..].trim_start_matches(is_decoration);
        (before.is_empty() && after.is_empty())
            || (before.ends_with(['(', '[']) && after.starts_with([')', ']']))
    };
    let all: Vec<_> = POINTS.captures_iter(text).collect();
    let found = all
        .iter()
        .find(|found| stands_apart(found))
        .or(all.last().filter(|_| heading_level(text).is_some()))?;
    found.get(1).or(found.get(2))?.as_str().replace(',', ".").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::points_in;

    #[test]
    fn points_are_read_as_handouts_write_them_and_not_from_a_sentence() {
        for (text, points) in [
            ("## 1. Άθροισμα (25 Μονάδες)", Some(25.0)),
            ("ΘΕΜΑ 2 - 2,5 ΜΟΝΑΔΕΣ", Some(2.5)),
            ("Program: `sum.c` [15 pts]", Some(15.0)),
            ("**Points:** 30", Some(30.0)),
            ("Μονάδες 8", Some(8.0)),
            ("## The line through 2 points (20 points)", Some(20.0)),
            ("A win gives 3 points.", None),
            ("## 3 pointers", None),
        ] {
            assert_eq!(points_in(text), points, "{text}");
        }
    }
}
