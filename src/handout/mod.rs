//! Turns a handout's console examples into cases. Pure: no command of the handout's is ever run.

mod console;
mod examples;
mod prose;
mod shell;

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::Case;
use crate::text::pattern;
use console::Exchange;
use examples::ExampleCollector;
pub use prose::Mention;
use prose::Prose;

/// What stands between a Markdown text's fences.
pub fn code_blocks(markdown: &str) -> Vec<String> {
    static FENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^[ \t]*(?:```|~~~).*$"));
    FENCE.split(markdown).skip(1).step_by(2).map(String::from).collect()
}

pub struct Handout {
    pub programs: Vec<Shown>,
    pub skipped: Vec<Skipped>,
    pub left_out: Vec<LeftOut>,
}

/// A program and its examples.
#[derive(Default)]
pub struct Shown {
    /// Never empty.
    pub sources: Vec<String>,
    pub cflags: Vec<String>,
    pub cases: Vec<Case>,
    /// The first line of its exercise.
    starts_at: usize,
    pub points: Option<Mention<f64>>,
    /// Files that its exercise speaks of, and that no example shows or names.
    pub absent_files: Vec<Mention<String>>,
    /// The line that seems to leave the order of its output free.
    pub free_order: Option<usize>,
}

pub struct Skipped {
    pub line: usize,
    pub command: String,
    pub obstacle: Obstacle,
}

/// A program that the handout asks for, and that has no usable example.
pub struct LeftOut {
    pub line: usize,
    pub source: String,
    pub has_only_pictures: bool,
}

pub enum Obstacle {
    Shell,
    OtherCommand,
    OutputElsewhere,
    UnknownFile(String),
    OutsideFile(String),
    LostBytes,
    OpenEnded,
    Abridged,
    MayHoldTyping,
    Contradicts,
    NoOutput,
}

pub fn read(page: &str) -> Handout {
    let page = page.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let (exchanges, prose) = console::split(&page);
    let (mut programs, skipped) = collect(&exchanges, &prose);
    let never_run = never_run(&prose, &programs, &exchanges);
    let mut starts: Vec<_> = programs.iter().map(|shown| shown.starts_at).collect();
    starts.extend(never_run.iter().map(|(starts_at, _)| starts_at));
    starts.sort_unstable();
    let lines_from = |start: usize| {
        start..*starts.get(starts.partition_point(|&it| it <= start)).unwrap_or(&usize::MAX)
    };

    let mut left_out = Vec::new();
    for (starts_at, Mention { line, what }) in &never_run {
        let has_only_pictures = prose.has_picture(lines_from(*starts_at));
        left_out.push(LeftOut { line: *line, source: (*what).to_owned(), has_only_pictures });
    }
    for shown in programs.extract_if(.., |shown| shown.cases.is_empty()) {
        let lines = lines_from(shown.starts_at);
        let has_only_pictures =
            prose.has_picture(lines.clone()) && !skipped.iter().any(|it| lines.contains(&it.line));
        left_out.push(LeftOut {
            line: shown.starts_at,
            source: shown.sources[0].clone(),
            has_only_pictures,
        });
    }
    left_out.sort_by_key(|program| program.line);
    for shown in &mut programs {
        // With one exercise, the page's title is its heading.
        let lines = if starts.len() == 1 { 0..usize::MAX } else { lines_from(shown.starts_at) };
        describe(shown, &prose, lines, &exchanges);
    }
    Handout { programs, skipped, left_out }
}

fn collect(exchanges: &[Exchange], prose: &Prose) -> (Vec<Shown>, Vec<Skipped>) {
    let (mut collector, mut skipped) = (ExampleCollector::new(prose), Vec::new());
    let mut exchanges = exchanges.iter().peekable();
    while let Some(exchange) = exchanges.next() {
        let asks_code =
            |next: &&Exchange| ["echo $?", "echo \"$?\""].contains(&next.command.as_str());
        let code =
            exchanges.next_if(asks_code).and_then(|next| next.output.first()?.trim().parse().ok());
        if let Err(obstacle) = collector.exchange(exchange, code) {
            skipped.push(Skipped {
                line: exchange.line,
                command: exchange.command.clone(),
                obstacle,
            });
        }
    }
    (collector.programs.into_values().collect(), skipped)
}

/// The sources that only the prose names, each with the first line of its exercise.
fn never_run<'p>(
    prose: &Prose<'p>,
    programs: &[Shown],
    exchanges: &[Exchange],
) -> Vec<(usize, Mention<&'p str>)> {
    let (mut found, mut last_mention) = (Vec::new(), 0);
    for mention in prose.sources() {
        let last_command =
            exchanges[..exchanges.partition_point(|it| it.line < mention.line)].last();
        let after = last_command.map_or(0, |it| it.line).max(last_mention) + 1;
        last_mention = mention.line;
        if !programs.iter().flat_map(|shown| &shown.sources).any(|source| source == mention.what) {
            found.extend(
                prose.heading_of(after..mention.line + 1).map(|starts_at| (starts_at, mention)),
            );
        }
    }
    found
}

/// Adds what the `lines` of its exercise say about a program.
fn describe(shown: &mut Shown, prose: &Prose, lines: Range<usize>, exchanges: &[Exchange]) {
    let is_in_example = |name: &str| {
        exchanges.iter().any(|it| lines.contains(&it.line) && it.command.contains(name))
    };
    let is_given = |name: &str| shown.cases.iter().any(|case| case.files.contains_key(name));
    let absent = prose
        .data_files(lines.clone())
        .into_iter()
        .filter(|it| !is_in_example(it.what) && !is_given(it.what));
    shown.absent_files =
        absent.map(|Mention { line, what }| Mention { line, what: what.to_owned() }).collect();
    shown.points = prose.points(lines.clone());
    shown.free_order = prose.on_free_order(lines);
}
