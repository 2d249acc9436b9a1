//! Python. The machine's interpreter runs it, and we read only its tokens.

use std::sync::LazyLock;

use regex::Regex;

use super::interface::{Language, Token, TokenKind};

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
            Regex::new(&format!(r"#.*|{strings}|[0-9][\w.]*|\w+|\S")).expect("a valid pattern")
        });
        let (mut line, mut counted) = (1, 0);
        let token = |found: regex::Match<'s>| {
            line += text[std::mem::replace(&mut counted, found.start())..found.start()].matches('\n').count();
            let kind = match found.as_str() {
                word if word.starts_with('#') => TokenKind::Comment,
                word if word.starts_with(|c: char| c.is_ascii_digit() || c == '"' || c == '\'') => TokenKind::Literal,
                word if KEYWORDS.split_whitespace().any(|keyword| keyword == word) => TokenKind::Keyword,
                _ => TokenKind::Plain,
            };
            Token { text: found.as_str(), kind, start: found.start(), line }
        };
        TOKEN.find_iter(text).map(token).collect()
    }
}
