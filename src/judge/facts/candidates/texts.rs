//! Candidates for a text: what stands between the same two pieces of constant text.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::HashSet;

use super::search::{Pick, Search};
use crate::judge::facts::answer::{self, Agreement, Answer};
use crate::judge::facts::candidate::{Candidate, Observation, Traits};
use crate::judge::facts::schedule::Window;
use crate::judge::output::{Origin, Run, lexer};
use crate::judge::words::Role;
use crate::model::{NearMiss, Shape};

const MOST_FRAMES: usize = 32;
/// A longer line is a flood, and a longer text is compared by its start.
const LONGEST_LINE: usize = 4096;
const LONGEST_COMPARED: usize = 100;

/// The constant text on each side of the answer, as far as the nearest word.
#[derive(Clone, Eq, Ord, PartialEq, PartialOrd)]
struct Frame {
    left: String,
    starts_line: bool,
    right: String,
    ends_line: bool,
}

pub fn candidates(search: &Search, shape: Shape) -> Vec<Candidate> {
    let (mut candidates, usual) = (Vec::new(), usual_lines(search));
    for frame in frames(search, shape) {
        let in_window = |window: &Window| {
            let run = &search.output.runs[window.run];
            let mut texts = frame.texts_in(run, window);
            texts.retain(|(line, _)| !frame.is_bare() || !usual.contains(&run.lines[*line].shape));
            texts
        };
        let found: Vec<(&Window, Vec<_>)> =
            search.schedule.windows.iter().map(|window| (window, in_window(window))).collect();
        let found: Vec<_> = found.into_iter().filter(|(_, texts)| !texts.is_empty()).collect();
        let surpluses =
            found.iter().map(|(window, texts)| texts.len().saturating_sub(window.occasions.len()));
        let has_several_due = found.iter().any(|(window, _)| window.occasions.len() > 1);
        let is_one_of_many = surpluses
            .clone()
            .max()
            .zip(surpluses.clone().min())
            .is_some_and(|(most, least)| most > least + 2 * usize::from(has_several_due));
        for pick in Pick::all(surpluses) {
            let mut observations = Vec::new();
            for (window, texts) in &found {
                for (rank, occasion) in window.occasions.clone().enumerate() {
                    let picked = pick.of(texts, rank, window.occasions.len());
                    observations.push(picked.map_or(Observation::absent(occasion), |text| {
                        observation(search, shape, occasion, text)
                    }));
                }
            }
            let (explained_as, labelling) =
                (explanation(search, &observations), search.labelling(&observations));
            let traits = Traits {
                explained_as,
                labelling,
                crowding: f64::from(is_one_of_many),
                ..Traits::default()
            };
            candidates.push(Candidate { observations, traits, ..Candidate::default() });
        }
    }
    candidates
}

/// The shapes of the lines with words that every run has, such as prompts and labelled results.
/// They are no bare text.
fn usual_lines(search: &Search) -> HashSet<usize> {
    let answers: HashSet<&str> =
        search.schedule.occasions.iter().map(|occasion| occasion.due.shown.as_str()).collect();
    let of_run = |run: &Run| {
        let own = run.lines.iter().filter(|line| search.output.templates[line.template].has_words);
        // One word may be an answer in another form, as `0x1F` is.
        let is_own = |text: &str| text.contains([' ', ':', '=']) && !answers.contains(text);
        own.filter(|line| is_own(run.text(&line.bytes)))
            .map(|line| line.shape)
            .collect::<HashSet<_>>()
    };
    let runs =
        search.output.runs.iter().filter(|run| run.is_in_step && search.output.runs.len() > 1);
    runs.map(of_run).reduce(|all, own| &all & &own).unwrap_or_default()
}

/// The frames around the right answer wherever it is printed, the most frequent first; then the
/// usual places of a wrong one.
fn frames(search: &Search, shape: Shape) -> Vec<Frame> {
    let mut counts = BTreeMap::<Frame, usize>::new();
    for window in &search.schedule.windows {
        let run = &search.output.runs[window.run];
        // One answer a window is enough to learn from, and keeps the work linear.
        let Answer::Text(expected) = &search.schedule.occasions[window.occasions.start].due.answer
        else {
            continue;
        };
        for line in window.lines.clone().filter(|&line| run.lines[line].bytes.len() <= LONGEST_LINE)
        {
            let text = run.text(&run.lines[line].bytes);
            for frame in occurrences(text, expected, shape)
                .into_iter()
                .filter_map(|place| Frame::around(run, line, place))
            {
                *counts.entry(frame).or_default() += 1;
            }
            let after_label = text.find([':', '=']).map_or(0, |at| at + 1);
            counts.extend(
                Frame::around(run, line, after_label..text.len())
                    .filter(|frame| !counts.contains_key(frame))
                    .map(|frame| (frame, 0)),
            );
        }
    }
    let mut frames: Vec<_> = counts.into_iter().collect();
    frames.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    frames.into_iter().take(MOST_FRAMES).map(|(frame, _)| frame).collect()
}

/// The places in a line that hold the answer as whole words, in some accepted form.
fn occurrences(line: &str, expected: &str, shape: Shape) -> Vec<Range<usize>> {
    let is_inside_word =
        |at: usize| match (line[..at].chars().next_back(), line[at..].chars().next()) {
            (Some(left), Some(right)) => {
                let is_in_a_bar = left == right && expected.chars().all(|sign| sign == left);
                is_in_a_bar || (left.is_alphanumeric() && right.is_alphanumeric())
            }
            _ => false,
        };
    let edges: Vec<usize> =
        (0..=line.len()).filter(|&at| line.is_char_boundary(at) && !is_inside_word(at)).collect();
    let letters = expected.chars().filter(|c| !c.is_whitespace()).count();
    let mut places = Vec::new();
    for &start in
        edges.iter().filter(|&&start| line[start..].starts_with(|c: char| !c.is_whitespace()))
    {
        let mut printed = line[start..]
            .char_indices()
            .filter(|(_, c)| !c.is_whitespace())
            .skip(letters.saturating_sub(1));
        let Some((at, last)) = printed.next() else { break };
        // Digits may have a prefix, or zeros in front, and so end further on.
        let ends =
            edges[edges.partition_point(|&edge| edge < start + at + last.len_utf8())..].iter();
        let mut ends = ends
            .take(if shape == Shape::Digits { 64 } else { 1 })
            .filter(|&&end| !line[..end].ends_with(' '));
        let agrees =
            |end: &&usize| !answer::of_texts(&line[start..**end], expected, shape).is_miss();
        places.extend(ends.find(agrees).map(|&end| start..end));
    }
    places
}

impl Frame {
    fn is_bare(&self) -> bool {
        self.left.is_empty() && self.right.is_empty()
    }

    /// `None` if another value stands straight beside `place`, so that nothing shows where the text
    /// ends.
    fn around(run: &Run, line: usize, place: Range<usize>) -> Option<Self> {
        let bytes = &run.lines[line].bytes;
        let (start, end) = (bytes.start + place.start, bytes.start + place.end);
        let values = run.values[run.lines[line].values.clone()].iter().filter(|value| {
            // A number in letters, such as "first", is constant text.
            value.content.is_word() || run.text(&value.bytes).contains(|c: char| c.is_ascii_digit())
        });
        let from = values
            .clone()
            .filter(|value| value.bytes.end <= start)
            .map(|value| value.bytes.end)
            .max();
        let to =
            values.filter(|value| value.bytes.start >= end).map(|value| value.bytes.start).min();
        let (before, after) = (
            run.text(&(from.unwrap_or(bytes.start)..start)),
            run.text(&(end..to.unwrap_or(bytes.end))),
        );
        let without_last_word = before
            .trim_end_matches(|c: char| !c.is_alphabetic())
            .trim_end_matches(char::is_alphabetic);
        let without_first_word = after
            .trim_start_matches(|c: char| !c.is_alphabetic())
            .trim_start_matches(char::is_alphabetic);
        let left = if before.contains(char::is_alphabetic) {
            &before[without_last_word.len()..]
        } else {
            before
        };
        let right = &after[..after.len() - without_first_word.len()];
        let frame = Self {
            left: left.trim().to_owned(),
            starts_line: from.is_none() && left.len() == before.len(),
            right: right.trim().to_owned(),
            ends_line: to.is_none() && right.len() == after.len(),
        };
        let has_edges = (frame.starts_line || !frame.left.is_empty())
            && (frame.ends_line || !frame.right.is_empty());
        has_edges.then_some(frame)
    }

    /// The line and the bytes of each text in this frame.
    fn texts_in(&self, run: &Run, window: &Window) -> Vec<(usize, Range<usize>)> {
        let mut texts = Vec::new();
        for line in window.lines.clone().filter(|&line| run.lines[line].bytes.len() <= LONGEST_LINE)
        {
            let (offset, text) = (run.lines[line].bytes.start, run.text(&run.lines[line].bytes));
            let starts: Vec<usize> = if self.starts_line {
                text.starts_with(&self.left).then_some(self.left.len()).into_iter().collect()
            } else {
                whole_matches(text, &self.left).map(|at| at + self.left.len()).collect()
            };
            for start in starts {
                let rest = text[start..].trim_start();
                let length = if self.ends_line {
                    rest.strip_suffix(&self.right).map(str::len)
                } else {
                    whole_matches(rest, &self.right).find(|&at| at > 0)
                };
                let (start, length) = (
                    offset + text.len() - rest.len(),
                    length.map_or(0, |length| rest[..length].trim_end().len()),
                );
                if length > 0 {
                    texts.push((line, start..start + length));
                }
            }
        }
        texts
    }
}

/// Where `piece` stands in `text` without being part of a longer word.
fn whole_matches<'t>(text: &'t str, piece: &'t str) -> impl Iterator<Item = usize> + 't {
    let joins = |left: &str, right: &str| {
        left.ends_with(char::is_alphabetic) && right.starts_with(char::is_alphabetic)
    };
    let places = text.match_indices(piece).map(|(at, _)| at);
    places.filter(move |&at| !joins(&text[..at], piece) && !joins(piece, &text[at + piece.len()..]))
}

fn observation(
    search: &Search,
    shape: Shape,
    occasion: usize,
    (line, bytes): &(usize, Range<usize>),
) -> Observation {
    let (run, expected) = (
        &search.output.runs[search.schedule.occasions[occasion].run],
        &search.schedule.occasions[occasion].due.shown,
    );
    let is_inside = |value: &usize| bytes.contains(&run.values[*value].bytes.start);
    let start = |text: &str| text.chars().take(LONGEST_COMPARED).collect::<String>();
    let (printed, wanted) = (start(run.text(bytes)), start(expected));
    let mut agreement = answer::of_texts(run.text(bytes), expected, shape);
    // Where the answer is the input with other spaces, those are the whole task.
    let is_typed =
        |line: &[u8]| answer::of_texts(&lexer::readable(line), expected, shape) == agreement;
    if agreement == Agreement::Nearly(NearMiss::Spacing) && run.case.input_lines().any(is_typed) {
        agreement = Agreement::Wrong;
    }
    let lengths = printed.len().min(wanted.len()) as f64 / printed.len().max(wanted.len()) as f64;
    Observation {
        occasion,
        line: *line,
        bytes: bytes.clone(),
        values: run.lines[*line].values.clone().filter(is_inside).collect(),
        agreement,
        similarity: (strsim::normalized_levenshtein(&printed, &wanted) + lengths) / 2.0,
    }
}

fn explanation(search: &Search, observations: &[Observation]) -> Option<Origin> {
    let present: Vec<&Observation> =
        observations.iter().filter(|observation| observation.is_present()).collect();
    let run = |observation: &Observation| &search.output.runs[search.run_of(observation)];
    let text = |observation: &Observation| run(observation).text(&observation.bytes);
    let first = *present.first()?;
    let is_prompt = search
        .output
        .template(search.run_of(first), first.line)
        .parts
        .iter()
        .any(|part| part.has(Role::Request));
    let may_be_explained =
        search.may_be_luck(observations) || (is_prompt && first.agreement.is_miss());
    if !may_be_explained {
        return None;
    }
    if present.iter().all(|observation| text(observation) == text(first)) {
        return Some(Origin::Constant);
    }
    let places = present
        .iter()
        .map(|observation| typed_places(run(observation), observation.line, text(observation)));
    (places.fold(u32::MAX, |all, places| all & places) != 0).then_some(Origin::Echo)
}

/// A bit for each of the first and the latest lines and words of the input that is `text`.
fn typed_places(run: &Run, line: usize, text: &str) -> u32 {
    const REACH: usize = 8;
    let turns = if run.last_turn == 0 { usize::MAX } else { run.lines[line].turn };
    let lines: Vec<&[u8]> = run.case.input_lines().take(turns).map(<[u8]>::trim_ascii).collect();
    let words: Vec<&[u8]> =
        lines.iter().flat_map(|line| line.split(u8::is_ascii_whitespace)).collect();
    let mut places = 0;
    for pieces in [lines, words] {
        for distance in 0..REACH {
            for piece in [pieces.get(distance), pieces.iter().nth_back(distance)] {
                places = places << 1 | u32::from(piece == Some(&text.as_bytes()));
            }
        }
    }
    places
}
