//! Cuts a solution's output into lines, and leaves out those that lead up to a read: prompts, menus
//! and banners.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::lines::{Line, Screen, Value};
use super::pieces::VOCABULARY;
use crate::judge::output::lexer;
use crate::judge::words::{Role, has_role, is_hint};
use crate::model::{Piece, PieceKind, Site};

/// What was printed between two reads.
#[derive(Default)]
struct Stretch {
    lines: Vec<Line>,
    /// The read that ends it, and the wording of its prompt. One function may read the answers to
    /// many prompts.
    read: Option<(Site, String)>,
    prompt: Option<Line>,
    is_first: bool,
}

pub fn results_and_prompts(screens: &[Screen]) -> (Vec<Line>, Vec<Line>) {
    let separators = list_separators(screens);
    let mut stretches = Vec::new();
    for (case, screen) in screens.iter().enumerate() {
        let mut cutter = Cutter {
            screen,
            case,
            separators: &separators,
            pending: Vec::new(),
            stretches: Vec::new(),
            after: Site::default(),
        };
        cutter.cut();
        stretches.extend(cutter.stretches);
    }
    let leading = leading_lines(&stretches);
    // "Too small, try again:" is a refusal. The same words after a result only ask for the next
    // input.
    let mut after_results = HashSet::new();
    for stretch in
        stretches.iter().filter(|stretch| stretch.is_first || stretch.lines.iter().any(has_values))
    {
        after_results.extend(stretch.lines.iter().chain(&stretch.prompt).map(Line::wording));
    }
    let is_refusal = |line: &Line| {
        has_role(&line.parts(), Role::Complaint) && !after_results.contains(&line.wording())
    };

    let (mut results, mut prompts, mut heading) = (Vec::new(), Vec::new(), None);
    for Stretch { lines, prompt, read, .. } in stretches {
        for mut line in lines.into_iter().chain(prompt) {
            line.is_before_a_read = read.is_some();
            heading.take_if(|(moment, _)| *moment != line.moment());
            line.heading = heading.clone().map(|(_, wording)| wording).unwrap_or_default();
            if line.has_words() {
                heading = Some((line.moment(), line.wording()));
            }
            if !leading.contains(&line.text) || is_refusal(&line) {
                results.push(line);
            } else {
                prompts.push(line);
            }
        }
    }
    (results, prompts)
}

fn has_values(line: &Line) -> bool {
    !line.values.is_empty()
}

/// The texts that are printed each time that some read is reached, and never otherwise. Banners and
/// prompts too.
fn leading_lines(stretches: &[Stretch]) -> HashSet<String> {
    let (mut times_read, mut times_before) =
        (HashMap::<_, usize>::new(), HashMap::<_, usize>::new());
    for stretch in stretches {
        *times_read.entry(&stretch.read).or_default() += 1;
        for text in stretch.lines.iter().map(|line| &line.text).collect::<HashSet<_>>() {
            *times_before.entry((text, &stretch.read)).or_default() += 1;
        }
    }
    let (mut leading, mut others, mut certain) = (HashSet::new(), HashSet::new(), HashSet::new());
    for stretch in stretches {
        certain.extend(stretch.prompt.iter().map(|prompt| &prompt.text));
        for line in &stretch.lines {
            let times = times_before[&(&line.text, &stretch.read)];
            let is_always = times == times_read[&stretch.read] && (times > 1 || !has_values(line));
            if stretch.read.is_some() && stretch.is_first && !has_values(line) {
                certain.insert(&line.text);
            } else if stretch.read.is_some()
                && is_always
                && line.text.contains(char::is_alphanumeric)
            {
                leading.insert(&line.text);
            } else {
                others.insert(&line.text);
            }
        }
    }
    // A rule in a banner may be a row of a figure too.
    certain.retain(|text| text.contains(char::is_alphanumeric));
    leading.difference(&others).chain(&certain).map(|text| (*text).clone()).collect()
}

/// For each site that prints the items of a list on one line: what stands between them, without
/// spaces.
fn list_separators(screens: &[Screen]) -> HashMap<Site, String> {
    let mut separators = HashMap::new();
    for screen in screens {
        let values: Vec<&Piece> = screen.pieces.iter().filter(|piece| piece.is_value()).collect();
        for pair in values.windows(2).filter(|pair| pair[0].site == pair[1].site) {
            let gap = &screen.text[pair[0].bytes.end..pair[1].bytes.start];
            let is_one_turn =
                !(pair[0].bytes.end..=pair[1].bytes.start).any(|at| screen.starts_a_turn(at));
            let has_a_label = lexer::parts(gap)
                .iter()
                .any(|part| part.word().is_some() && !part.has(Role::Joiner));
            if is_one_turn && !gap.contains('\n') && !has_a_label {
                separators.entry(pair[0].site).or_insert_with(|| gap.trim().to_owned());
            }
        }
    }
    separators
}

struct Cutter<'a> {
    screen: &'a Screen,
    case: usize,
    separators: &'a HashMap<Site, String>,
    /// The pieces of the line that is being printed.
    pending: Vec<Piece>,
    stretches: Vec<Stretch>,
    after: Site,
}

impl Cutter<'_> {
    fn cut(&mut self) {
        let screen = self.screen;
        self.stretches.push(Stretch { is_first: true, ..Stretch::default() });
        // A read after the last words is a pause, unless they ask for something.
        let last_words = screen.text.rfind(|c: char| !c.is_whitespace()).unwrap_or_default();
        let mut last_read = None;
        for piece in &screen.pieces {
            let at = piece.bytes.start;
            let starts_a_turn = screen.starts_a_turn(at);
            let is_read = piece.kind == PieceKind::Read;
            let is_a_pause = at > last_words && !screen.text.trim_end().ends_with([':', '?', '>']);
            if last_read != Some(at) && (starts_a_turn || (is_read && !is_a_pause)) {
                self.read(if is_read { piece.site } else { Site::default() }, starts_a_turn);
                last_read = Some(at);
            }
            let mut start = at;
            for (end, byte) in (at + 1..).zip(screen.bytes(piece)) {
                let ends_a_line = *byte == b'\n' || screen.seams.contains(&end);
                if ends_a_line || end == piece.bytes.end {
                    self.print(Piece { bytes: start..end, ..piece.clone() });
                    start = end;
                }
                if ends_a_line {
                    self.end_line();
                }
            }
        }
        if last_read != Some(screen.text.len()) && screen.starts_a_turn(screen.text.len()) {
            self.read(Site::default(), true);
        }
        self.end_line();
    }

    fn print(&mut self, piece: Piece) {
        // A call that prints a row, such as `a[0]=3`, may run many times on one line.
        let is_again =
            || self.pending.iter().any(|earlier| earlier.is_value() && earlier.site == piece.site);
        let is_in_a_list = |piece: &Piece| self.separators.contains_key(&piece.site);
        let is_a_word_in_a_list =
            || piece.site == VOCABULARY && self.pending.iter().any(is_in_a_list);
        if piece.is_value() && !is_in_a_list(&piece) && is_again() && !is_a_word_in_a_list() {
            let lead =
                self.pending.pop_if(|last| !last.is_value() && !piece.starts_a_call(Some(last)));
            self.end_line();
            self.pending.extend(lead);
        }
        self.pending.push(piece);
    }

    fn end_line(&mut self) {
        let pieces = std::mem::take(&mut self.pending);
        let line = self.line(&pieces);
        if let Some(stretch) = self.stretches.last_mut() {
            stretch.lines.extend(line);
        }
    }

    fn read(&mut self, site: Site, starts_a_turn: bool) {
        let is_open = !self.pending.is_empty();
        let ends_with_a_value =
            self.line(&self.pending).is_some_and(|line| has_values(&line) && !asks(&line));
        if ends_with_a_value && !starts_a_turn {
            return;
        }
        self.end_line();
        let Some(stretch) = self.stretches.last_mut() else { return };
        if let Some(last) = stretch.lines.pop() {
            let (before, question) = split_off_question(last, self.screen);
            stretch.lines.extend(before);
            let waits_on_its_line = is_open && starts_a_turn && !has_values(&question);
            if (asks(&question) || waits_on_its_line)
                && (stretch.is_first || !is_hint(&question.parts()))
            {
                stretch.prompt = Some(question);
            } else {
                stretch.lines.push(question);
            }
        }
        stretch.read = Some((site, stretch.prompt.as_ref().map(Line::wording).unwrap_or_default()));
        self.stretches.push(Stretch::default());
        self.after = site;
    }

    /// `None` if it is blank.
    fn line(&self, pieces: &[Piece]) -> Option<Line> {
        let extent =
            trimmed(&self.screen.text, pieces.first()?.bytes.start..pieces.last()?.bytes.end)?;
        let (offset, text) = (extent.start, self.screen.text[extent].to_owned());
        let mut values = Vec::new();
        for piece in pieces.iter().filter(|piece| piece.is_value()) {
            // A space that `%c` prints in a row of a table still takes up its column.
            let start = piece.bytes.start.clamp(offset, offset + text.len());
            let is_a_cell = piece.bytes.len() == 1
                && pieces
                    .iter()
                    .any(|other| other.is_number() && other.site.call == piece.site.call);
            if let Some(bytes) = trimmed(&self.screen.text, piece.bytes.clone())
                .or(is_a_cell.then_some(start..start))
            {
                let (site, is_unrounded) = (piece.site, piece.kind == PieceKind::UnroundedNumber);
                let separator = self.separators.get(&site).cloned();
                values.push(Value {
                    bytes: bytes.start - offset..bytes.end - offset,
                    site,
                    is_unrounded,
                    separator,
                });
            }
        }
        let turn = self.screen.turns
            [..self.screen.turns.partition_point(|turn| turn.offset <= offset)]
            .last()?
            .number;
        Some(Line {
            case: self.case,
            turn,
            after: self.after,
            is_before_a_read: false,
            offset,
            text,
            values,
            heading: String::new(),
        })
    }
}

/// `None` if nothing is left.
fn trimmed(text: &str, bytes: Range<usize>) -> Option<Range<usize>> {
    let bytes = text.floor_char_boundary(bytes.start)..text.ceil_char_boundary(bytes.end);
    let is_blank = |c: char| c.is_whitespace() || c.is_control();
    let start = bytes.end - text[bytes.clone()].trim_start_matches(is_blank).len();
    let end = bytes.start + text[bytes].trim_end_matches(is_blank).len();
    (start < end).then_some(start..end)
}

fn asks(line: &Line) -> bool {
    let end = line.wording_before(line.values.len());
    end.ends_with([':', '?', ';', '>', '='])
        || (!end.is_empty() && has_role(&line.parts(), Role::Request))
}

/// A result with no line end shares its line with the next prompt, which is the last call or the
/// last sentence.
fn split_off_question(mut line: Line, screen: &Screen) -> (Option<Line>, Line) {
    let has_words = |text: &str| text.contains(char::is_alphabetic);
    let first = screen.pieces.partition_point(|piece| piece.bytes.start <= line.offset);
    let mut starts = vec![0];
    for at in first
        ..screen.pieces.partition_point(|piece| piece.bytes.start < line.offset + line.text.len())
    {
        if screen.pieces[at].starts_a_call(Some(&screen.pieces[at - 1])) {
            starts.push(screen.pieces[at].bytes.start - line.offset);
        }
    }
    for end in [". ", "! "] {
        let says_something = |at: &usize| {
            let parts = lexer::parts(&line.text[..*at]);
            is_hint(&parts)
                || has_role(&parts, Role::Complaint)
                || line.values.iter().any(|value| value.bytes.end < *at)
        };
        starts.extend(line.text.rfind(end).map(|at| at + end.len()).filter(says_something));
    }
    let is_in_a_value =
        |at: usize| line.values.iter().any(|value| value.bytes.start < at && at < value.bytes.end);
    starts.retain(|&at| line.text.get(at..).is_some_and(has_words) && !is_in_a_value(at));
    let Some(start) = starts.into_iter().max().filter(|&start| start > 0) else {
        return (None, line);
    };

    let mut question =
        Line { offset: line.offset + start, text: line.text[start..].to_owned(), ..line.clone() };
    question.values.retain(|value| value.bytes.start >= start);
    for value in &mut question.values {
        value.bytes = value.bytes.start - start..value.bytes.end - start;
    }
    if !asks(&question) {
        return (None, line);
    }
    line.text.truncate(line.text[..start].trim_end().len());
    line.values.retain(|value| value.bytes.end <= line.text.len());
    (Some(line), question)
}
