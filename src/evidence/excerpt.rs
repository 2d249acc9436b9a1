//! A few lines of a long text, around the places that matter.

use std::ops::Range;

use crate::model::{Case, Dialogue, Line, Row, Style, StyledText};
use crate::text::{shorten, visible};

/// A text of up to this many lines is shown whole.
const MOST_LINES: usize = 40;
const OPENING_LINES: usize = 6;
const LINES_BEFORE_MARK: usize = 12;
const LINES_AFTER_MARK: usize = 4;
const MOST_MARKS: usize = 3;
pub const WIDEST_SPAN: usize = 240;

/// What to show of a long text in which nothing is marked.
#[derive(Clone, Copy)]
pub enum Focus {
    Start,
    End,
}

/// Output as a terminal shows it, with typed lines echoed.
pub struct Screen<'t> {
    output: &'t [u8],
    pub lines: Vec<ScreenLine<'t>>,
}

pub struct ScreenLine<'t> {
    /// Without its line end.
    printed: Range<usize>,
    pub typed: Option<&'t [u8]>,
    pub turn: usize,
}

impl<'t> Screen<'t> {
    pub fn plain(output: &'t [u8]) -> Self {
        Self::new(output, &Dialogue::default(), std::iter::empty())
    }

    pub fn dialogue(output: &'t [u8], dialogue: &Dialogue, case: &'t Case) -> Self {
        Self::new(output, dialogue, case.input_lines().take(dialogue.typed_at.len()))
    }

    fn new(
        output: &'t [u8],
        dialogue: &Dialogue,
        mut input: impl Iterator<Item = &'t [u8]>,
    ) -> Self {
        let mut lines = Vec::new();
        for (turn, bytes) in dialogue.turns(output.len()).enumerate() {
            let mut start = bytes.start;
            for end in bytes.clone().filter(|&at| output[at] == b'\n') {
                lines.push(ScreenLine { printed: start..end, typed: None, turn });
                start = end + 1;
            }
            let typed = input.next().map(|line| line.strip_suffix(b"\n").unwrap_or(line));
            if typed.is_some() || start < bytes.end {
                lines.push(ScreenLine { printed: start..bytes.end, typed, turn });
            }
        }
        Self { output, lines }
    }

    pub fn printed(&self, line: &ScreenLine) -> &'t [u8] {
        &self.output[line.printed.clone()]
    }

    pub fn excerpt(&self, marks: &[Range<usize>], focus: Focus) -> Vec<Row> {
        let count = self.lines.len();
        let marked: Vec<usize> = marks.iter().filter_map(|mark| self.line_of(mark)).collect();
        let mut shown = Vec::from_iter(std::iter::once(0..OPENING_LINES));
        shown.extend(
            marked
                .iter()
                .take(MOST_MARKS)
                .map(|line| line.saturating_sub(LINES_BEFORE_MARK)..line + LINES_AFTER_MARK + 1),
        );
        match focus {
            _ if count <= MOST_LINES => shown.push(0..count),
            _ if !marked.is_empty() => {}
            Focus::Start => shown.push(0..MOST_LINES),
            Focus::End => shown.push(count - LINES_BEFORE_MARK..count),
        }
        shown.sort_by_key(|range| range.start);
        let (mut rows, mut next) = (Vec::new(), 0);
        for index in shown.into_iter().flatten().filter(|&index| index < count) {
            if index >= next {
                if index > next {
                    rows.push(Row::Cut { lines: index - next });
                }
                rows.push(Row::Text {
                    line: self.line(index, marks),
                    marked: marked.contains(&index),
                });
                next = index + 1;
            }
        }
        if count > next {
            rows.push(Row::Cut { lines: count - next });
        }
        rows
    }

    /// An empty mark stands for something missing there; the last line serves if nothing follows.
    pub fn line_of(&self, mark: &Range<usize>) -> Option<usize> {
        let is_before = |line: &ScreenLine| {
            line.printed.end < mark.start
                || (line.printed.end == mark.start && line.typed.is_some())
        };
        Some(self.lines.partition_point(is_before).min(self.lines.len().checked_sub(1)?))
    }

    pub fn line(&self, index: usize, marks: &[Range<usize>]) -> Line {
        let ScreenLine { printed, typed, .. } = &self.lines[index];
        let mut cuts: Vec<usize> = marks
            .iter()
            .flat_map(|mark| [mark.start, mark.end])
            .filter(|at| printed.contains(at))
            .collect();
        cuts.extend([printed.start, printed.end]);
        cuts.sort_unstable();
        cuts.dedup();
        let style = |at| {
            if marks.iter().any(|mark| mark.contains(&at)) { Style::Marked } else { Style::Plain }
        };
        let piece = |ends: &[usize]| {
            let (bytes, style) = (&self.output[ends[0]..ends[1]], style(ends[0]));
            // What leads up to a mark says more than the start of a long line.
            if style == Style::Plain && ends[1] < printed.end {
                ending_span(bytes)
            } else {
                span(bytes, style)
            }
        };
        let pieces = cuts.windows(2).map(piece);
        Line {
            number: index + 1,
            spans: pieces.chain(typed.map(|typed| span(typed, Style::Typed))).collect(),
        }
    }
}

fn span(bytes: &[u8], style: Style) -> StyledText {
    // No character is longer than four bytes, so this keeps a flood from being converted whole.
    let head = &bytes[..bytes.len().min(WIDEST_SPAN * 4 + 4)];
    StyledText { text: shorten(&visible(head), WIDEST_SPAN), style }
}

fn ending_span(bytes: &[u8]) -> StyledText {
    let text = visible(&bytes[bytes.len().saturating_sub(WIDEST_SPAN * 4 + 4)..]);
    let is_long = text.chars().count() > WIDEST_SPAN;
    let text = if is_long {
        format!("…{}", &text[text.ceil_char_boundary(text.len() - WIDEST_SPAN / 2)..])
    } else {
        text
    };
    StyledText { text, style: Style::Plain }
}
