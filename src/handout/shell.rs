//! Understands the little of the shell that handouts use. It runs nothing.

use std::sync::LazyLock;

use regex::Regex;

use super::Obstacle;
use crate::text::pattern;

/// One program with its arguments and redirections.
#[derive(Default)]
pub struct Simple {
    pub words: Vec<String>,
    pub input_file: Option<String>,
    pub input_text: Option<String>,
    pub output_file: Option<String>,
    pub is_timed: bool,
}

/// Programs joined by `|`.
pub type Pipeline = Vec<Simple>;

/// The pipelines of a command line, which `;` or `&&` may join.
pub fn parse(line: &str) -> Result<Vec<Pipeline>, Obstacle> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let word = r#"(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\|&;<>])+"#;
        pattern(&format!(r"#.*|2>&1|[0-9]?>>?|<+|&&|\|\||{word}|\S"))
    });
    // Word processors curl the quotes.
    let line = line.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ");
    let mut tokens = TOKEN
        .find_iter(&line)
        .map(|token| token.as_str())
        .take_while(|token| !token.starts_with('#'));
    let (mut pipelines, mut pipeline, mut simple) = (Vec::new(), Vec::new(), Simple::default());
    while let Some(token) = tokens.next() {
        let mut operand = || word(tokens.next().ok_or(Obstacle::Shell)?);
        match token {
            "|" => pipeline.push(std::mem::take(&mut simple)),
            ";" | "&&" => {
                pipeline.push(std::mem::take(&mut simple));
                pipelines.push(std::mem::take(&mut pipeline));
            }
            "<" => simple.input_file = Some(operand()?),
            "<<<" => simple.input_text = Some(operand()? + "\n"),
            ">" | "1>" => simple.output_file = Some(operand()?),
            "2>" => drop(operand()?),
            "2>&1" => {}
            "time" if simple.words.is_empty() => simple.is_timed = true,
            _ if token.ends_with(">>") || token.starts_with(['<', '&', '|']) => {
                return Err(Obstacle::Shell);
            }
            _ => simple.words.push(word(token)?),
        }
    }
    pipeline.push(simple);
    pipelines.push(pipeline);
    pipelines.retain(|pipeline| pipeline.iter().any(|simple| !simple.words.is_empty()));
    Ok(pipelines)
}

/// Refuses a word that a shell would expand, as only running it would tell into what.
fn word(token: &str) -> Result<String, Obstacle> {
    static EXPANSION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"\\.|'[^']*'|"(?:\\.|[^"\\$`])*"|([$`*])"#));
    let expands = token.trim_matches('"') != "$?"
        && EXPANSION.captures_iter(token).any(|found| found.get(1).is_some());
    shlex::split(token)
        .and_then(|mut words| words.pop())
        .filter(|_| !expands)
        .ok_or(Obstacle::Shell)
}

/// What `echo` or `printf` prints.
pub fn printed(words: &[String]) -> Option<String> {
    let unescaped = |text: &str| {
        let pieces = text.split(r"\\").map(|piece| piece.replace(r"\n", "\n").replace(r"\t", "\t"));
        let pieces: Vec<_> = pieces.collect();
        (!pieces.concat().contains('\\')).then(|| pieces.join("\\"))
    };
    match words {
        [command, format] if command == "printf" && !format.contains('%') => unescaped(format),
        [command, rest @ ..] if command == "echo" => {
            let flags = rest
                .iter()
                .take_while(|word| ["-n", "-e", "-ne", "-en"].contains(&word.as_str()))
                .count();
            let (flags, text) = (rest[..flags].concat(), rest[flags..].join(" "));
            let text = if flags.contains('e') { unescaped(&text)? } else { text };
            Some(if flags.contains('n') { text } else { text + "\n" })
        }
        _ => None,
    }
}
