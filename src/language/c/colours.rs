//! C's keywords, literals and comments, found without the parser.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::interface::{Token, TokenKind};
use crate::language::tokens::tokens_by;
use crate::text::{C_COMMENT, C_LITERAL, C_WORD, pattern};

const KEYWORDS: &str = "auto bool break case char const continue default do double else enum extern float for goto if \
    inline int long register restrict return short signed size_t sizeof static struct switch typedef union unsigned void \
    volatile while";

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| pattern(&format!(r"{C_COMMENT}|{C_LITERAL}|#[ \t]*[a-z]+|{C_WORD}")));
    tokens_by(&TOKEN, text, |word| match word {
        _ if word.starts_with('/') => TokenKind::Comment,
        _ if word.ends_with(['"', '\''])
            || word.starts_with(|c: char| c.is_ascii_digit() || c == '.') =>
        {
            TokenKind::Literal
        }
        _ if word.starts_with('#')
            || KEYWORDS.split_whitespace().any(|keyword| keyword == word) =>
        {
            TokenKind::Keyword
        }
        _ => TokenKind::Plain,
    })
}
