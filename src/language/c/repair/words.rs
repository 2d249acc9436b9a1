//! The words and signs of a source that does not compile. The parser's tokens shift as it recovers;
//! these do not.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::SourceText;
use crate::text::pattern;

#[derive(Clone, Copy)]
pub struct Word<'s> {
    pub text: &'s str,
    pub start: usize,
    pub line: usize,
    /// Whether its line starts with `#`.
    pub is_directive: bool,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// The empty range just after it.
    pub fn after(&self) -> Range<usize> {
        self.end()..self.end()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_')
    }

    pub fn is_comment(&self) -> bool {
        self.text.starts_with("//") || self.text.starts_with("/*")
    }

    /// Whether an expression can end with it.
    pub fn ends_value(&self) -> bool {
        self.text.ends_with(|c: char| c.is_alphanumeric() || "_)]\"'".contains(c))
            || ["++", "--"].contains(&self.text)
    }
}

/// Comments included.
pub fn words(source: &SourceText) -> Vec<Word<'_>> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        let quoted = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        pattern(&format!(
            r"//[^\r\n]*|(?s:/\*.*?\*/)|{quoted}|\w+|\+\+|--|->|&&|\|\||[-+*/%<>=!]=|[^ \t\r\n]"
        ))
    });
    let (mut words, mut line, mut counted) = (Vec::<Word>::new(), 1, 0);
    for found in WORD.find_iter(&source.text) {
        line += source.text[counted..found.start()].matches('\n').count();
        counted = found.start();
        let first = words.last().filter(|last| last.line == line);
        let is_directive = first.map_or(found.as_str() == "#", |last| last.is_directive);
        words.push(Word { text: found.as_str(), start: found.start(), line, is_directive });
    }
    words
}
