//! A source's lines, cut into pieces to colour.

use crate::language::{Token, TokenKind};

/// `tokens` are those of `source`.
pub fn highlight<'s>(source: &'s str, tokens: &[Token<'s>]) -> Vec<Vec<(TokenKind, &'s str)>> {
    let (mut pieces, mut end) = (Vec::new(), 0);
    for token in tokens.iter().filter(|token| token.kind != TokenKind::Plain) {
        if token.start >= end {
            pieces
                .extend([(TokenKind::Plain, &source[end..token.start]), (token.kind, token.text)]);
            end = token.start + token.text.len();
        }
    }
    pieces.push((TokenKind::Plain, &source[end..]));

    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for (tone, text) in pieces {
        for part in text.split_inclusive('\n') {
            line.push((tone, part.trim_end_matches(['\n', '\r'])));
            if part.ends_with('\n') {
                lines.push(std::mem::take(&mut line));
            }
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn highlight(source: &str) -> Vec<Vec<(TokenKind, &str)>> {
        super::highlight(source, &crate::language::of_file("a.c").unwrap().tokens_to_colour(source))
    }

    #[test]
    fn keywords_literals_and_comments_get_their_tones() {
        let toned: Vec<_> = highlight("int x = 1; /* if */")
            .concat()
            .into_iter()
            .filter(|(tone, _)| *tone != TokenKind::Plain)
            .collect();
        assert_eq!(
            toned,
            [
                (TokenKind::Keyword, "int"),
                (TokenKind::Literal, "1"),
                (TokenKind::Comment, "/* if */")
            ]
        );
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn no_text_is_lost(source in "(int|λ|\"|'|/\\*|\\*/|#if|[a-c(){};0 \n]){0,40}") {
            let lines: Vec<String> = highlight(&source).iter().map(|line| line.iter().map(|(_, text)| *text).collect()).collect();
            prop_assert_eq!(lines, source.lines().collect::<Vec<_>>());
        }
    }
}
