//! C's tokens as its preprocessor sees them. Unlike a parser's, they do not depend on the code
//! making sense.

use std::sync::LazyLock;

use regex::{Match, Regex};

use super::pattern;

pub const C_COMMENT: &str = r"//(?:\\\r?\n|.)*|/\*(?s:.*?)\*/";
pub const C_LITERAL: &str =
    r#"(?:u8|[LuU])?(?:"(?:\\(?s:.)|\\\r\n|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#;
/// A conversion of `printf` or `scanf`.
pub const C_CONVERSION: &str =
    r"%[-+ #0]*[0-9*]*(?:\.[0-9*]*)?[hlLz]*(?:[diuoxXfFeEgGcsp]|\[[^\]]*\])";
/// A number or a name. Any character beyond ASCII may be in a name.
pub const C_WORD: &str = r"\.?[0-9](?:[eEpP][-+]|[[:word:].])*|[[:word:][:^ascii:]]+";
const SIGN: &str = r"\.\.\.|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\||::|##|[-+*/%&|^<>=!]=|\S";

/// Without comments. A directive is one token.
pub fn c_tokens(text: &str) -> impl Iterator<Item = Match<'_>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"{C_COMMENT}|#(?:\\\r?\n|{C_COMMENT}|{C_LITERAL}|.)*|{C_LITERAL}|{C_WORD}|{SIGN}"
        ))
    });
    TOKEN.find_iter(text).filter(is_code)
}

/// The tokens within a directive, or within a text whose directives do not matter.
pub fn directive_tokens(text: &str) -> impl Iterator<Item = Match<'_>> {
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| pattern(&format!(r"{C_COMMENT}|{C_LITERAL}|{C_WORD}|{SIGN}")));
    TOKEN.find_iter(text).filter(is_code).filter(|token| token.as_str() != "\\")
}

fn is_code(token: &Match) -> bool {
    !token.as_str().starts_with("//") && !token.as_str().starts_with("/*")
}
