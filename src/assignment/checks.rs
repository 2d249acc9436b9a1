//! A file of checks: its cases, the C that is built from it, and the form in which students get it.
//!
//! The file is cut into its top-level items. That takes no parser, and `CHECK(…) { … }` is no C
//! that one would accept.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use regex::{Match, Regex};

use super::case_reader::blank_case;
use super::document::Document;
use crate::model::{Case, Check, Checks, Points};
use crate::terminal::say;
use crate::text::{c_tokens, pattern};

static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+"));

pub struct CheckFile {
    pub cases: Vec<Case>,
    pub checks: Checks,
    /// With every check.
    pub build: String,
}

/// A declaration, a definition, a directive or a check.
struct Item<'t> {
    bytes: Range<usize>,
    /// The tokens outside all brackets, with the opening brackets.
    outer: Vec<Match<'t>>,
    /// If it is a check: its case, and where its body starts.
    check: Option<(Case, usize)>,
}

/// `file` is the name that it has in the build.
pub fn read(document: &Document, file: &str) -> Result<CheckFile> {
    let text = document.text();
    let (mut items, mut names) = (items(document)?, HashSet::new());
    let (mut line, mut counted) = (1, 0);
    for item in &mut items {
        line += text[counted..item.bytes.start].matches('\n').count();
        counted = item.bytes.start;
        item.check = check_in(document, item, line)?;
        let first = item.outer[0].range();
        match &item.check {
            Some((case, _)) if !names.insert(case.name.clone()) => {
                return Err(document.mistake(first, &say!("checks-name-twice")));
            }
            None if item.is_definition() && item.names(text).contains(&"main") => {
                return Err(document.mistake(first, &say!("checks-have-main")));
            }
            None if item.is_definition() && !item.has("static") => {
                let problem = &say!("checks-need-static");
                return Err(document.mistake(first, problem));
            }
            _ => {}
        }
    }
    let visible = visible_items(text, &items);
    let visible_text = Vec::from_iter(visible.iter().map(|item| item.spaced(text))).concat();
    let visible_build = build_text(text, file, &visible);
    Ok(CheckFile {
        build: build_text(text, file, &Vec::from_iter(&items)),
        checks: Checks { file: file.to_owned(), visible_text, visible_build },
        cases: items.into_iter().filter_map(|item| Some(item.check?.0)).collect(),
    })
}

pub fn ensure_checks_are_valid(path: &Path) -> Result<()> {
    read(&Document::read(path)?, "").map(drop)
}

fn items(document: &Document) -> Result<Vec<Item<'_>>> {
    let (mut items, mut outer, mut depth) = (Vec::new(), Vec::<Match>::new(), 0_usize);
    for token in c_tokens(document.text()) {
        let word = token.as_str();
        if depth == 0 && word == ";" && outer.is_empty() {
            continue;
        }
        if is_check_word(word) && (depth > 0 || !outer.is_empty()) {
            return Err(document.mistake(token.range(), &say!("checks-unclosed-above")));
        }
        if depth == 0 {
            outer.push(token);
        }
        match word {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => {
                return Err(document.mistake(token.range(), &say!("checks-closes-nothing")));
            }
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        let is_directive = word.starts_with('#') && outer.len() == 1;
        let ends_a_body = word == "}" && has_body(&outer);
        if depth == 0 && (word == ";" || is_directive || ends_a_body) {
            items.push(Item {
                bytes: outer[0].start()..token.end(),
                outer: std::mem::take(&mut outer),
                check: None,
            });
        }
    }
    match outer.first() {
        Some(first) => Err(document.mistake(first.range(), &say!("checks-never-ends"))),
        None => Ok(items),
    }
}

fn is_check_word(word: &str) -> bool {
    word == "CHECK" || word == "HIDDEN_CHECK"
}

/// Whether the tokens end as a function's do, and not as those of a struct or of an initial value.
fn has_body(outer: &[Match]) -> bool {
    let is_value = outer.iter().any(|token| token.as_str() == "=");
    !is_value
        && matches!(outer, [.., before, last] if before.as_str() == "(" && last.as_str() == "{")
}

fn check_in(document: &Document, item: &Item, line: usize) -> Result<Option<(Case, usize)>> {
    let (keyword, text) = (item.outer[0], document.text());
    if !is_check_word(keyword.as_str()) {
        return Ok(None);
    }
    let mistake = |problem: &str| document.mistake(keyword.range(), problem);
    let [_, _, body] = item.outer[..] else { return Err(mistake(&say!("checks-form"))) };
    let head: Vec<&str> =
        c_tokens(&text[keyword.end()..body.start()]).map(|token| token.as_str()).collect();
    let (name, points, hint) = match head[..] {
        ["(", name, ",", points, ")"] => (name, points, None),
        ["(", name, ",", points, ",", hint, ")"] if hint.starts_with('"') => {
            (name, points, Some(hint))
        }
        _ => return Err(mistake(&say!("checks-form"))),
    };
    if !has_body(&item.outer) || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return Err(mistake(&say!("checks-form")));
    }
    let points = points.parse().ok().filter(|points| (0.01..=1e6).contains(points));
    let points = Points::rounded(points.ok_or_else(|| mistake(&say!("checks-points")))?);
    let mut case = blank_case(name);
    case.hidden |= keyword.as_str() == "HIDDEN_CHECK";
    case.hint = hint.map(|hint| hint[1..hint.len() - 1].replace("\\\"", "\""));
    case.check = Some(Check { points, code: text[item.bytes.clone()].to_owned(), line });
    Ok(Some((case, body.start())))
}

impl<'t> Item<'t> {
    fn has(&self, word: &str) -> bool {
        self.outer.iter().any(|token| token.as_str() == word)
    }

    fn is_definition(&self) -> bool {
        has_body(&self.outer) || self.has("=")
    }

    fn is_hidden_check(&self) -> bool {
        self.check.as_ref().is_some_and(|(case, _)| case.hidden)
    }

    /// The names of the helpers, the data or the macro that it defines for this file alone.
    fn names(&self, text: &'t str) -> Vec<&'t str> {
        let first = self.outer[0].as_str();
        if first.starts_with('#') {
            let words: Vec<&str> =
                WORD.find_iter(first).take(2).map(|word| word.as_str()).collect();
            return if let ["define", name] = words[..] { vec![name] } else { Vec::new() };
        }
        if self.has("enum") && self.has("{") && !self.is_definition() {
            let words: Vec<&str> =
                c_tokens(&text[self.bytes.clone()]).map(|token| token.as_str()).collect();
            let named = words.windows(2).filter(|pair| ["enum", "{", ",", "}"].contains(&pair[0]));
            return named.map(|pair| pair[1]).filter(|word| WORD.is_match(word)).collect();
        }
        if self.check.is_some() || !(self.has("static") || self.is_definition()) {
            return Vec::new();
        }
        let declared = self
            .outer
            .windows(2)
            .filter(|pair| ["(", "[", "=", ",", ";"].contains(&pair[1].as_str()));
        declared.map(|pair| pair[0].as_str()).filter(|word| WORD.is_match(word)).collect()
    }

    fn spaced(&self, text: &str) -> String {
        let code = &text[self.bytes.clone()];
        if has_body(&self.outer) { format!("\n{code}\n") } else { format!("{code}\n") }
    }
}

/// All but the hidden checks, and the helpers and data that only those use.
fn visible_items<'i, 't>(text: &'t str, items: &'i [Item<'t>]) -> Vec<&'i Item<'t>> {
    let for_hidden = used_words(text, items, items.iter().filter(|item| item.is_hidden_check()));
    let is_helper = |item: &Item| item.names(text).iter().any(|name| for_hidden.contains(name));
    let for_others = used_words(
        text,
        items,
        items.iter().filter(|item| !item.is_hidden_check() && !is_helper(item)),
    );
    let is_needed = |item: &Item| {
        !is_helper(item) || item.names(text).iter().any(|name| for_others.contains(name))
    };
    items.iter().filter(|item| !item.is_hidden_check() && is_needed(item)).collect()
}

/// The words in the `users`, and in the items that those lead to.
fn used_words<'i, 't: 'i>(
    text: &'t str,
    items: &'i [Item<'t>],
    users: impl Iterator<Item = &'i Item<'t>>,
) -> HashSet<&'t str> {
    let mut by_name = HashMap::<&str, Vec<&Item>>::new();
    for item in items {
        for name in item.names(text) {
            by_name.entry(name).or_default().push(item);
        }
    }
    let (mut words, mut waiting) = (HashSet::new(), Vec::from_iter(users));
    while let Some(item) = waiting.pop() {
        let code =
            c_tokens(&text[item.bytes.clone()]).filter(|token| !token.as_str().starts_with('"'));
        for word in code.flat_map(|token| WORD.find_iter(token.as_str())) {
            words.insert(word.as_str());
            waiting.extend(by_name.remove(word.as_str()).unwrap_or_default());
        }
    }
    words
}

/// The items as C, each on its own line of the file, and a table of the checks for
/// `src/build/runtime/checks.c`.
fn build_text(text: &str, file: &str, items: &[&Item]) -> String {
    // gcc quotes the lines that it warns of. Under a path that it cannot open, it quotes no hidden
    // check.
    let mut code = format!("#include <grader.h>\n#line 1 \"(supplied)/{file}\"\n");
    let (mut table, mut copied) = (String::new(), 0);
    for (index, item) in items.iter().enumerate() {
        let mut start = item.bytes.start;
        if let Some((case, body)) = &item.check {
            code += &"\n".repeat(text[copied..*body].matches('\n').count());
            code += &format!("static void __grader_check_{index}(void) ");
            table += &format!("{{ \"{}\", __grader_check_{index} }}, ", case.name);
            start = *body;
        } else {
            code += &"\n".repeat(text[copied..start].matches('\n').count());
        }
        code += &text[start..item.bytes.end];
        copied = item.bytes.end;
    }
    format!("{code}\nconst struct __grader_check __grader_checks[] = {{ {table}{{ 0, 0 }} }};\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<CheckFile> {
        read(&Document::of("checks.c", text.as_bytes()), "checks.c")
    }

    #[test]
    fn students_get_nothing_that_only_hidden_checks_use() {
        let text = "#define SIZE 3\n#define PRIME (BASE + 9)\nenum { BASE = 7910 };\nstruct pair { int a, b; };\nstatic int keys[] = { PRIME };\n\
                    static int slow(int n) { return keys[n]; }\nstatic int make(void) { return SIZE; }\n\
                    // the trap\nHIDDEN_CHECK(trap, 2) { EXPECT_EQ(f(make()), slow(0)); } // sly\n\
                    /* CHECK(old, 1) { } */ CHECK(plain, 1.5, \"a }\") { EXPECT(f(make())); };\n";
        let file = parse(text).unwrap();
        let cases: Vec<_> =
            file.cases.iter().map(|case| (case.name.as_str(), case.hidden)).collect();
        assert_eq!(cases, [("trap", true), ("plain", false)]);
        assert_eq!(
            file.checks.visible_text,
            "#define SIZE 3\nstruct pair { int a, b; };\n\nstatic int make(void) { return SIZE; }\n\n\
             CHECK(plain, 1.5, \"a }\") { EXPECT(f(make())); }\n"
        );
        assert_eq!(file.build.lines().count(), file.checks.visible_build.lines().count());
    }

    #[test]
    fn a_mistake_is_shown_with_its_line() {
        for (second_line, problem) in [
            ("CHECK(b) { }", "write CHECK(name, points)"),
            ("CHECK(\"b\", 1) { }", "write CHECK(name, points)"),
            ("CHECK(b, 0) { }", "above 0"),
            ("CHECK(a, 1) { }", "two checks"),
            ("int count(void) { return 1; }", "`static`"),
            ("int main(void) { }", "delete `main`"),
            ("CHECK(b, 1) { if (1) { }", "never ends"),
        ] {
            let error =
                parse(&format!("CHECK(a, 1) {{ }}\n{second_line}\n")).err().unwrap().to_string();
            assert!(error.contains(problem) && error.contains("checks.c:2:"), "{error}");
        }
    }
}
