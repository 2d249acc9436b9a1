//! Python. The machine's interpreter runs it, and we read only its tokens.

use std::sync::LazyLock;

use regex::Regex;

use super::interface::{Language, Token, TokenKind};
use super::tokens::tokens_by;
use crate::text::pattern;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except finally for \
                        from global if import in is lambda nonlocal not or pass raise return try while with yield";

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn endings(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn usual_commands(&self) -> &'static [(&'static str, &'static str)] {
        &[("run", "python3 {file}")]
    }

    fn tokens<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            let strings = r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
            pattern(&format!(r"#.*|{strings}|[0-9][\w.]*|\w+|\S"))
        });
        tokens_by(&TOKEN, text, |word| match word {
            _ if word.starts_with('#') => TokenKind::Comment,
            _ if word.starts_with(|c: char| c.is_ascii_digit() || c == '"' || c == '\'') => {
                TokenKind::Literal
            }
            _ if KEYWORDS.split_whitespace().any(|keyword| keyword == word) => TokenKind::Keyword,
            _ => TokenKind::Plain,
        })
    }
}
