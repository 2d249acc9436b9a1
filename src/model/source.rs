//! A program's source files as text, places in them, and changes to them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// One of the files that a program is built from.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct SourceText {
    /// Its path in the build, such as `src/list.c`.
    pub name: String,
    pub text: String,
    /// The encoding that it was read in, unless that is Unicode.
    #[serde(skip)]
    pub read_as: Option<&'static str>,
}

/// A part of one source file.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Span {
    pub file: String,
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub bytes: Range<usize>,
}

/// Other text in the place of a span.
#[derive(Clone, Debug)]
pub struct Edit {
    pub span: Span,
    pub replacement: String,
}

impl SourceText {
    pub fn new(name: &str, text: &str) -> Self {
        // gcc takes a lone carriage return for a line end. Everything that counts lines has to
        // agree with it.
        let pieces: Vec<_> = text.split("\r\n").map(|piece| piece.replace('\r', "\n")).collect();
        Self { name: name.to_owned(), text: pieces.join("\r\n"), read_as: None }
    }

    pub fn span(&self, bytes: Range<usize>) -> Span {
        Span {
            file: self.name.clone(),
            line: self.text[..bytes.start].matches('\n').count() + 1,
            bytes,
        }
    }

    pub fn edit(&self, bytes: Range<usize>, replacement: impl Into<String>) -> Edit {
        Edit { span: self.span(bytes), replacement: replacement.into() }
    }

    /// The spaces and tabs that start the line which holds this offset.
    pub fn indentation_at(&self, offset: usize) -> &str {
        let line = &self.text[self.text[..offset].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The whole of a line, without its line end. Past the last line, the span is empty.
    pub fn line_span(&self, line: usize) -> Span {
        let start: usize =
            self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let length = self.text[start..].lines().next().map_or(0, str::len);
        Span { file: self.name.clone(), line, bytes: start..start + length }
    }

    pub fn lines(&self) -> SourceLines<'_> {
        let starts = [0].into_iter().chain(self.text.match_indices('\n').map(|(end, _)| end + 1));
        SourceLines { source: self, starts: starts.collect() }
    }

    /// The text after those of the `edits` that concern this file. They must not overlap.
    pub fn edited(&self, edits: &[Edit]) -> Self {
        let mut own: Vec<_> = edits.iter().filter(|edit| edit.span.file == self.name).collect();
        own.sort_by_key(|edit| edit.span.bytes.start);
        let (mut text, mut copied) = (String::new(), 0);
        for edit in own {
            text.push_str(&self.text[copied..edit.span.bytes.start]);
            text.push_str(&edit.replacement);
            copied = edit.span.bytes.end;
        }
        text.push_str(&self.text[copied..]);
        Self { text, name: self.name.clone(), read_as: self.read_as }
    }

    /// The edits of whole lines that make `other` of it.
    pub fn differences(&self, other: &Self) -> Vec<Edit> {
        let [old, new] =
            [self, other].map(|source| Vec::from_iter(source.text.split_inclusive('\n')));
        let offset = |line: usize| old[..line].iter().map(|text| text.len()).sum();
        let changes = crate::text::diff(&old, &new, None).into_iter();
        let changes = changes
            .map(|change| change.as_tag_tuple())
            .filter(|(tag, ..)| *tag != similar::DiffTag::Equal);
        changes
            .map(|(_, from, to)| self.edit(offset(from.start)..offset(from.end), new[to].concat()))
            .collect()
    }
}

/// Where a source's lines start, for making many spans.
pub struct SourceLines<'s> {
    source: &'s SourceText,
    starts: Vec<usize>,
}

impl SourceLines<'_> {
    /// The whole of the lines from `first` to `last`, without the last line end.
    pub fn span(&self, first: usize, last: usize) -> Span {
        let length = self.source.text.len();
        let start = self.starts.get(first.saturating_sub(1)).copied().unwrap_or(length);
        let end = self.starts.get(last).map_or(length, |next| next - 1);
        Span { file: self.source.name.clone(), line: first, bytes: start..end.max(start) }
    }
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Tools print a path from the root, through the sandbox's working directory, or from the folder
/// that they ran in.
pub fn path_in_build(path: &str) -> &str {
    let path = path
        .rsplit_once("/work/")
        .filter(|_| path.starts_with('/'))
        .map_or(path, |(_, inside)| inside);
    path.rsplit("../").next().unwrap_or(path).trim_start_matches("./")
}

/// The source that a tool means by `path`.
pub fn source_at<'s>(sources: &'s [SourceText], path: &str) -> Option<&'s SourceText> {
    let path = path_in_build(path);
    let ends_with =
        |long: &str, short: &str| long.strip_suffix(short).is_some_and(|rest| rest.ends_with('/'));
    let exact = sources.iter().find(|source| source.name == path);
    let inside = || sources.iter().find(|source| ends_with(&source.name, path));
    exact.or_else(inside)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn an_edit_of_a_lines_span_changes_that_line_alone(
            lines in prop::collection::vec("[aλ ;]{1,5}", 1..6),
            ending in "\r|\n|\r\n",
            chosen in any::<prop::sample::Index>(),
        ) {
            let (source, at) = (SourceText::new("a.c", &lines.join(&ending)), chosen.index(lines.len()));
            let edit = Edit { span: source.line_span(at + 1), replacement: "new".to_owned() };
            let mut expected = lines;
            expected[at] = "new".to_owned();
            let edited = source.edited(&[edit]);
            prop_assert_eq!(edited.text.lines().collect::<Vec<_>>(), expected);
        }
    }
}
