//! The rules about how a source is laid out. Each gives the first or the worst place, in any file.

use std::collections::BTreeSet;

use crate::language::{Language, Outline, TokenKind};
use crate::model::{Shortfall, SourceText, Span};

/// How a program falls short of a demand, and where.
pub type FirstShortfall = Option<(Shortfall, Span)>;

const TAB_WIDTH: usize = 4;

pub fn misindented(language: &dyn Language, code: &[&SourceText]) -> FirstShortfall {
    code.iter()
        .find_map(|source| language.misindented(source))
        .map(|span| (Shortfall::Misindented, span))
}

pub fn long_line(code: &[&SourceText], wanted: usize) -> FirstShortfall {
    let advance = |column: usize, c| {
        if c == '\t' { (column / TAB_WIDTH + 1) * TAB_WIDTH } else { column + 1 }
    };
    code.iter().find_map(|source| {
        let widths = source.text.lines().map(|line| line.trim_end().chars().fold(0, advance));
        let (line, found) = (1..).zip(widths).find(|&(_, width)| width > wanted)?;
        Some((Shortfall::LongLine { wanted, found }, source.line_span(line)))
    })
}

/// Only lines with code count, so that comments and blank lines cost nothing.
pub fn long_function(
    language: &dyn Language,
    code: &[&SourceText],
    outline: &Outline,
    wanted: usize,
) -> FirstShortfall {
    let mut lengths = Vec::new();
    for source in code {
        let mut tokens = language.tokens(&source.text);
        tokens.retain(|token| token.kind != TokenKind::Comment);
        for (name, span) in outline.functions.iter().filter(|(_, span)| span.file == source.name) {
            let [start, end] = [span.bytes.start, span.bytes.end]
                .map(|at| tokens.partition_point(|it| it.start < at));
            lengths.push((
                BTreeSet::from_iter(tokens[start..end].iter().map(|token| token.line)).len(),
                name,
                span,
            ));
        }
    }
    let (found, name, span) = lengths
        .into_iter()
        .max_by_key(|(lines, ..)| *lines)
        .filter(|(lines, ..)| *lines > wanted)?;
    Some((Shortfall::LongFunction { name: name.clone(), wanted, found }, span.clone()))
}
