//! Tokens by a regular expression, for a language that we do not parse.

use regex::Regex;

use super::interface::{Token, TokenKind};

pub fn tokens_by<'s>(
    pattern: &Regex,
    text: &'s str,
    kind_of: impl Fn(&str) -> TokenKind,
) -> Vec<Token<'s>> {
    let (mut tokens, mut line, mut counted) = (Vec::new(), 1, 0);
    for found in pattern.find_iter(text) {
        line += text[counted..found.start()].matches('\n').count();
        counted = found.start();
        tokens.push(Token {
            text: found.as_str(),
            kind: kind_of(found.as_str()),
            start: found.start(),
            line,
        });
    }
    tokens
}
