//! Rust, for the instructor's solutions. Students do not hand it in, so it is not among the
//! `LANGUAGES`.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::interface::{Feature, Language, Token, TokenKind};
use super::mutate::{neighbours, other_operators};
use super::tokens::tokens_by;
use crate::model::{Edit, SourceText};
use crate::text::pattern;

/// `src/testing/watch.rs` reads the marks that start with it.
const MARK: char = '\x1e';

pub struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "Rust"
    }

    fn endings(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn supports(&self, feature: Feature) -> bool {
        matches!(feature, Feature::Mutations | Feature::Watching)
    }

    fn tokens<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            let strings = r###"(?s:b?r##".*?"##|b?r#".*?"#|b?r".*?"|b?"(?:\\.|[^"\\])*")|b?'(?:\\.[^']*|[^'\\])'"###;
            let signs = r"\.\.=?|[-=]>|<<=?|>>=?|&&|\|\||[-+*/%<>=!]=";
            pattern(&format!(
                r"//.*|/\*(?s:.*?)\*/|{strings}|[0-9]\w*(?:\.[0-9]\w*)?|\w+|{signs}|\S"
            ))
        });
        tokens_by(&TOKEN, text, |word| match word {
            _ if word.starts_with("//") || word.starts_with("/*") => TokenKind::Comment,
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => TokenKind::Literal,
            _ if word.len() > 1 && word.ends_with(['"', '\'', '#']) => TokenKind::Literal,
            _ => TokenKind::Plain,
        })
    }

    fn mutations(&self, source: &SourceText) -> Vec<Edit> {
        let (tokens, mut edits) = (self.tokens(&source.text), Vec::new());
        let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (text(index.wrapping_sub(1)), text(index + 1));
            let follows_a_value =
                before.ends_with(|c: char| c.is_alphanumeric() || "_)]'\"".contains(c));
            // Without a space before it, `<` opens a list of types, and `!` ends a macro's name.
            let is_spaced = source.text[..token.start].ends_with([' ', '(']);
            let others: Vec<String> = match token.text {
                // A tuple's field, or an array's size.
                _ if before == "." || (before == ";" && after == "]") => Vec::new(),
                _ if token.kind == TokenKind::Literal => neighbours(token.text),
                ".." => vec!["..=".to_owned()],
                "..=" => vec!["..".to_owned()],
                "!" if is_spaced => vec![String::new()],
                "<" | ">" if !is_spaced => Vec::new(),
                operator if follows_a_value => other_operators(operator),
                _ => Vec::new(),
            };
            edits.extend(
                others
                    .into_iter()
                    .map(|replacement| Edit { span: token.span_in(source), replacement }),
            );
        }
        edits
    }

    fn mark_calls(&self, source: &SourceText) -> Vec<Vec<Edit>> {
        let mut tokens = self.tokens(&source.text);
        tokens.retain(|token| token.kind != TokenKind::Comment);
        let calls = |macros: &[&str]| -> Vec<Edit> {
            (0..tokens.len())
                .filter_map(|index| marked_call(source, &tokens[index..], macros))
                .flatten()
                .collect()
        };
        // A string with marks in it is spoilt if the program measures, sorts or pads it.
        let mut with_strings = calls(&["print", "eprint", "write", "format"]);
        with_strings.extend(tokens.windows(4).filter_map(|call| marked_join(source, call)));
        vec![with_strings, calls(&["print", "eprint", "write"]), calls(&["print", "eprint"])]
    }
}

/// The edit for `.join(", ")`, which marks each separator and the item after it.
fn marked_join(source: &SourceText, tokens: &[Token]) -> Option<Edit> {
    let [_, _, _, text] = tokens else { return None };
    let separator =
        text.text.strip_prefix('"')?.strip_suffix('"').filter(|separator| !separator.is_empty())?;
    let is_join = tokens.iter().map(|token| token.text).take(3).eq([".", "join", "("]);
    is_join.then(|| Edit {
        span: text.span_in(source),
        replacement: format!("\"{MARK}S{separator}{MARK}I\""),
    })
}

/// The edits for a call such as `println!("…", x)` at the start of the tokens.
fn marked_call(source: &SourceText, tokens: &[Token], macros: &[&str]) -> Option<[Edit; 2]> {
    let [name, bang, _, arguments @ ..] = tokens else { return None };
    let without_line_end = name.text.strip_suffix("ln").unwrap_or(name.text);
    if bang.text != "!" || !macros.contains(&without_line_end) {
        return None;
    }
    // The line end has to come before the closing mark, so `println!` becomes `print!`.
    let line_end = if without_line_end == name.text { "" } else { "\n" };
    let marked = |format: &str| {
        format!("{MARK}C{:x};{}{line_end}{MARK}E", name.start, marked_fields(format))
    };
    let has_stream = without_line_end == "write";
    let format = format_among(arguments, has_stream)?;
    let replacement = if format.text == ")" {
        format!("{}\"{}\")", if has_stream { ", " } else { "" }, marked(""))
    } else {
        let (opening, rest) = format.text.split_once('"')?;
        let (inside, closing) = rest.rsplit_once('"')?;
        format!("{opening}\"{}\"{closing}", marked(inside))
    };
    let renamed = Edit { span: name.span_in(source), replacement: without_line_end.to_owned() };
    Some([renamed, Edit { span: format.span_in(source), replacement }])
}

/// The token that starts the format, or the call's `)` if it has none.
fn format_among<'a, 's>(arguments: &'a [Token<'s>], has_stream: bool) -> Option<&'a Token<'s>> {
    if !has_stream {
        return arguments.first();
    }
    let mut depth = 0;
    for (index, token) in arguments.iter().enumerate() {
        match token.text {
            "(" => depth += 1,
            ")" if depth == 0 => return Some(token),
            ")" => depth -= 1,
            "," if depth == 0 => return arguments.get(index + 1),
            _ => {}
        }
    }
    None
}

/// A format does not tell a number from a text, so most fields get `V`, a value of any kind.
fn marked_fields(format: &str) -> String {
    static FIELD: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\\u\{\w+\}|\\.|\{\{|\}\}|\{[^{}:]*(?::([^{}]*))?\}"));
    let mark = |found: &Captures| {
        let (field, options) = (&found[0], found.get(1).map_or("", |options| options.as_str()));
        let kind = match field {
            "{{" | "}}" => return field.to_owned(),
            _ if field.starts_with('\\') => return field.to_owned(),
            _ if options.ends_with(['x', 'X', 'o', 'b']) => 'T',
            _ if options.contains('.') || options.starts_with('0') => 'F',
            _ => 'V',
        };
        format!("{MARK}{kind}{field}{MARK}W")
    };
    FIELD.replace_all(format, mark).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_and_numbers_change_but_types_and_strings_do_not() {
        let source =
            SourceText::new("a.rs", "let v: Vec<i32> = f(\"1 + 2\", p.0); if *a < 2 { g!(-b) }");
        let changes = Rust
            .mutations(&source)
            .into_iter()
            .map(|edit| (&source.text[edit.span.bytes], edit.replacement));
        let changes: Vec<_> = changes.map(|(old, new)| format!("{old} {new}")).collect();
        assert_eq!(changes, ["* /", "< <=", "< >=", "2 3", "2 1"]);
    }

    #[test]
    fn each_printing_call_and_field_is_marked() {
        let source = SourceText::new("a.rs", "println!(\"{{{a}}} {:.2}\", b); writeln!(f(x, y))");
        let marked = source.edited(&Rust.mark_calls(&source)[0]).text.replace(MARK, "¦");
        assert_eq!(
            marked,
            "print!(\"¦C0;{{¦V{a}¦W}} ¦F{:.2}¦W\n¦E\", b); write!(f(x, y), \"¦C1e;\n¦E\")"
        );
    }
}
