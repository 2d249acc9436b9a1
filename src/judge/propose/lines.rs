//! The lines that a solution prints as results: all but its prompts, banners and menus.

use std::collections::HashSet;
use std::ops::Range;

use regex::Regex;

use super::literals::Literals;
use crate::judge::facts::{Turn, reference_turns};
use crate::judge::output::lexer;
use crate::judge::words::{Part, Role, Word, has_role, is_hint};
use crate::model::{Case, Source};

/// What the solution printed in all its cases, on the screen or in one file.
pub struct Printed<'a> {
    pub cases: &'a [Case],
    /// For each case.
    pub turns: Vec<Vec<Turn>>,
    pub lines: Vec<Line>,
    pub literals: &'a Literals,
    /// Whether it offers numbered options, and answers them in a loop.
    pub has_menu: bool,
}

#[derive(Clone)]
pub struct Line {
    pub case: usize,
    /// An index into the case's turns, and the turn's number.
    pub turn: usize,
    pub turn_number: usize,
    /// The whole line, with any prompts that lead it, and its offset in the turn's text.
    pub text: String,
    pub offset: usize,
    /// Where the result starts in the text.
    pub start: usize,
    /// The places of the source's own text in the result.
    pub constants: Vec<Range<usize>>,
    /// Whether the same thing is asked for again after it.
    pub leads_to_same_prompt: bool,
    /// Whether a prompt or a read parts it from the result before.
    pub follows_a_prompt: bool,
}

impl Line {
    /// What stands before, between and after the constants. There is one more gap than there are constants.
    pub fn gaps(&self) -> Vec<Range<usize>> {
        let starts = [self.start].into_iter().chain(self.constants.iter().map(|constant| constant.end));
        let ends = self.constants.iter().map(|constant| constant.start).chain([self.text.len()]);
        starts.zip(ends).map(|(start, end)| start..end).collect()
    }

    /// Those that hold a value.
    pub fn filled_gaps(&self) -> Vec<Range<usize>> {
        self.gaps().into_iter().filter(|gap| self.holds_value(gap)).collect()
    }

    /// After a label, even a sign may be the answer, as in `Masked: ***`.
    fn holds_value(&self, gap: &Range<usize>) -> bool {
        let text = &self.text[gap.clone()];
        let is_after_label = gap.end == self.text.len() && text.starts_with(": ");
        text.contains(char::is_alphanumeric) || (is_after_label && text.contains(['*', '#', '_', '+', '/', '@']))
    }

    /// The stems of its constant words up to `end`, with `#` for each gap that holds values.
    pub fn outline(&self, end: usize) -> String {
        let mut outline = String::new();
        for (index, gap) in self.gaps().into_iter().enumerate().take_while(|(_, gap)| gap.start <= end) {
            outline.extend(self.holds_value(&gap).then_some("# "));
            if let Some(constant) = self.constants.get(index).filter(|constant| constant.end <= end) {
                let parts = lexer::parts(&self.text[constant.clone()]);
                outline.extend(parts.iter().filter_map(Part::word).flat_map(|word| [stem_or_number(word), " "]));
            }
        }
        outline
    }

    /// The result with `*` for its values.
    pub fn wording(&self) -> String {
        let (mut wording, mut copied) = (String::new(), self.start);
        for gap in self.filled_gaps() {
            let text = &self.text[gap.clone()];
            let lead = text.len() - text.trim_start_matches([' ', '\t', ':', '=', '(', ',']).len();
            wording.extend([&self.text[copied..gap.start + lead], "*"]);
            copied = gap.start + text.trim_end_matches([' ', '\t', ':', '=', '(', ')', ',']).len().max(lead);
        }
        (wording + &self.text[copied..]).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn parts(&self) -> Vec<Part> {
        lexer::parts(&self.wording())
    }

    pub fn place(&self) -> (usize, usize) {
        (self.case, self.turn)
    }
}

fn stem_or_number(word: &Word) -> &str {
    if word.plain.contains(char::is_numeric) { &word.plain } else { word.stem() }
}

impl<'a> Printed<'a> {
    pub fn read(cases: &'a [Case], source: &Source, literals: &'a Literals) -> Self {
        let turns: Vec<Vec<Turn>> = cases.iter().map(|case| reference_turns(source, case)).collect();
        let reads = |case: &Case| {
            case.expected
                .dialogue
                .as_ref()
                .filter(|_| *source == Source::Screen)
                .map_or(0, |dialogue| dialogue.typed_at.len())
        };
        let mut prompts = Prompts::default();
        for (case, turns) in cases.iter().zip(&turns) {
            turns.iter().filter(|turn| turn.number < reads(case)).for_each(|turn| prompts.learn(turn, literals));
        }
        // Where two values are typed on one line, the second one's prompt never waits.
        for prompt in literals
            .prompts
            .iter()
            .map(|prompt| prompt.trim())
            .filter(|prompt| prompt.contains(char::is_alphabetic) && !says_something(prompt))
        {
            prompts
                .patterns
                .extend(prompt_pattern(&new_line(prompt, 0, literals, None)).filter(|_| *source == Source::Screen));
        }
        let mut lines = Vec::new();
        for (index, (case, turns)) in cases.iter().zip(&turns).enumerate() {
            let mut last_prompt = None;
            for (turn_index, turn) in turns.iter().enumerate() {
                let (mut results, prompt) = prompts.results(turn, case, literals);
                let is_asked_again = turn.number < reads(case) && (prompt == last_prompt || prompt.is_none());
                for line in &mut results {
                    (line.case, line.turn, line.leads_to_same_prompt) = (index, turn_index, is_asked_again);
                }
                lines.extend(results.into_iter().filter(|_| turn.number > 0 || reads(case) == 0));
                last_prompt = prompt.or(last_prompt);
            }
        }
        let replies_and_goes_on = lines
            .iter()
            .any(|line| line.turn_number < reads(&cases[line.case]) && !has_role(&line.parts(), Role::Complaint));
        Self { cases, turns, literals, has_menu: prompts.has_menu && replies_and_goes_on, lines }
    }

    /// The lines of input that the solution had read when it printed `line`.
    pub fn typed_before(&self, line: &Line) -> Vec<String> {
        let count = if line.turn_number == 0 { usize::MAX } else { line.turn_number };
        self.cases[line.case].input_lines().take(count).map(|typed| lexer::readable(typed).trim().to_owned()).collect()
    }
}

#[derive(Default)]
struct Prompts {
    /// Each fits the start of a line.
    patterns: Vec<Regex>,
    /// The outlines of the lines that are printed before any input.
    banners: HashSet<String>,
    /// The outlines of a menu that is first shown later: what all the turns that offer options have in common.
    later_menu: Option<HashSet<String>>,
    has_menu: bool,
}

impl Prompts {
    /// From a turn that ends with a read.
    fn learn(&mut self, turn: &Turn, literals: &Literals) {
        let mut lines: Vec<&str> = turn.text.lines().filter(|line| !line.trim().is_empty()).collect();
        if turn.number == 0 {
            let numbers =
                lexer::parts(&turn.text).iter().filter_map(Part::word).filter(|word| word.number.is_some()).count();
            self.has_menu |= numbers >= 3 && lines.len() + turn.text.matches([')', '=', ',', '.', '-']).count() >= 3;
            self.banners.extend(
                lines
                    .iter()
                    .map(|text| new_line(text.trim_end(), 0, literals, None))
                    .map(|line| line.outline(usize::MAX)),
            );
        }
        self.learn_menu(&lines, literals);
        let Some(last) = lines.pop() else { return };
        let mut prompt = last[self.strip(last, literals, false).0..].trim();
        if turn.number > 0 {
            // In "Too low. Guess again: " only the last sentence asks.
            prompt = prompt
                .rsplit_once(". ")
                .or(prompt.rsplit_once("! "))
                .filter(|(first, _)| says_something(first))
                .map_or(prompt, |(_, last)| last);
        }
        let asks = !turn.text.ends_with('\n') || prompt.ends_with([':', '?', ';', '>']) || starts_with_request(prompt);
        if !prompt.is_empty() && asks && (turn.number == 0 || !says_something(prompt)) {
            self.patterns.extend(prompt_pattern(&new_line(prompt, 0, literals, None)));
        }
    }

    fn learn_menu(&mut self, texts: &[&str], literals: &Literals) {
        let lines = texts.iter().map(|text| new_line(text.trim_end(), 0, literals, None));
        let constant: Vec<Line> = lines.filter(|line| line.filled_gaps().is_empty()).collect();
        let has_option = |number: &str| {
            constant.iter().any(|line| line.text.split(|c: char| !c.is_alphanumeric()).any(|word| word == number))
        };
        if ["1", "2", "3"].into_iter().all(has_option) {
            let outlines: HashSet<String> = constant.iter().map(|line| line.outline(usize::MAX)).collect();
            self.later_menu.get_or_insert_with(|| outlines.clone()).retain(|outline| outlines.contains(outline));
            self.has_menu = true;
        }
    }

    fn is_banner(&self, line: &Line) -> bool {
        let mut known = [&self.banners].into_iter().chain(&self.later_menu);
        !line.constants.is_empty() && known.any(|outlines| outlines.contains(&line.outline(usize::MAX)))
    }

    /// Where the prompts that lead a line end, and the last of them. A prompt that never had to wait for input
    /// is known only `by_its_words`.
    fn strip(&self, line: &str, literals: &Literals, by_its_words: bool) -> (usize, Option<usize>) {
        let (mut at, mut last) = (0, None);
        loop {
            let rest = &line[at..];
            let known = self
                .patterns
                .iter()
                .enumerate()
                .filter_map(|(index, pattern)| Some((pattern.find(rest)?.end(), index)))
                .max();
            let unknown = rest.find([':', '?']).filter(|&end| {
                let after = rest[end + 1..].trim();
                let is_followed_by_text =
                    after.is_empty() || literals.find_in(after, None).first().is_some_and(|first| first.start == 0);
                by_its_words && starts_with_request(rest) && !says_something(&rest[..end]) && is_followed_by_text
            });
            match (known, unknown) {
                (Some((end, index)), _) if end > 0 => (at, last) = (at + end, Some(index)),
                (_, Some(end)) => at += end + 1,
                _ => return (at, last),
            }
        }
    }

    /// A turn's lines that are no prompts, and the prompt with which it ends.
    fn results(&self, turn: &Turn, case: &Case, literals: &Literals) -> (Vec<Line>, Option<usize>) {
        let typed: Vec<String> = case.input_lines().take(turn.number).last().map(lexer::readable).into_iter().collect();
        let (mut results, mut last_prompt, mut offset, mut follows_a_prompt) = (Vec::new(), None, 0, true);
        for text in turn.text.split_inclusive('\n') {
            let (start, prompt) = self.strip(text, literals, true);
            let sentence = typed
                .iter()
                .map(|line| line.trim())
                .find(|line| line.contains(' ') && line.contains(char::is_alphabetic));
            let echo = sentence.and_then(|sentence| text.find(sentence).map(|at| at..at + sentence.len()));
            let line = new_line(text.trim_end(), start.min(text.trim_end().len()), literals, echo);
            let is_banner = self.is_banner(&line);
            (last_prompt, follows_a_prompt) = (prompt.or(last_prompt), follows_a_prompt || start > 0 || is_banner);
            if text[start..].contains(char::is_alphanumeric) && !is_banner {
                results.push(Line { offset, turn_number: turn.number, follows_a_prompt, ..line });
                follows_a_prompt = false;
            }
            offset += text.len();
        }
        (results, last_prompt)
    }
}

fn new_line(text: &str, start: usize, literals: &Literals, echo: Option<Range<usize>>) -> Line {
    let mut constants = literals.find_in(text, echo);
    // A prompt and a result may be parts of one string.
    constants.retain(|constant| constant.end > start);
    constants.iter_mut().for_each(|constant| constant.start = constant.start.max(start));
    let start = text.len() - text[start..].trim_start().len();
    constants.iter_mut().for_each(|constant| constant.start = constant.start.max(start));
    Line {
        case: 0,
        turn: 0,
        turn_number: 0,
        text: text.to_owned(),
        offset: 0,
        start,
        constants,
        leads_to_same_prompt: false,
        follows_a_prompt: false,
    }
}

/// Fits the prompt with any values in it. `None` if it is only a value.
fn prompt_pattern(prompt: &Line) -> Option<Regex> {
    let (mut source, mut copied) = (r"^\s*".to_owned(), 0);
    for gap in prompt.filled_gaps() {
        let text = &prompt.text[gap.clone()];
        let (first, last) =
            (text.find(char::is_alphanumeric)?, text.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
        let value = if text.contains(char::is_alphabetic) { "[^:]+?" } else { r"-?[0-9](?:[-0-9.,\[\]/ ]*?[0-9])??" };
        source.extend([&regex::escape(prompt.text[copied..gap.start + first].trim_end_matches('-')), value]);
        copied = gap.start + last;
    }
    (copied < prompt.text.len()).then(|| Regex::new(&(source + &regex::escape(&prompt.text[copied..]))).ok())?
}

fn starts_with_request(text: &str) -> bool {
    lexer::parts(text).iter().find(|part| part.word().is_some()).is_some_and(|first| first.has(Role::Request))
}

/// Whether the text answers the last input, besides asking for the next.
fn says_something(text: &str) -> bool {
    let parts = lexer::parts(text);
    let asks_yes_or_no = text.contains(['?', ';']) && (text.contains('/') || has_role(&parts, Role::Yes));
    (has_role(&parts, Role::Complaint) || is_hint(&parts)) && !asks_yes_or_no
}
