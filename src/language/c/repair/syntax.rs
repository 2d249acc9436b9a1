//! Repairs for a source that does not compile. The particular ones come first, since a `;` mends
//! many errors without being what was missing.

use std::ops::Range;

use regex::Regex;

use super::nesting;
use super::words::{Word, words};
use crate::language::repair::BuildRepair;
use crate::model::{BuildError, Edit, Note, Slip, SourceText};
use crate::text::latin_lookalikes;

const KEYWORDS: &str = "break case char const continue default do double else enum float for if int long main return \
                        short sizeof static struct switch typedef unsigned void while include define";
const TYPES: [&str; 6] = ["int", "char", "float", "double", "long", "short"];
const HEADERS: [&str; 8] =
    ["stdio.h", "stdlib.h", "string.h", "math.h", "ctype.h", "time.h", "limits.h", "stdbool.h"];
const LOOKALIKES: [(&str, &str); 6] = [
    ("\u{37e}", ";"),
    ("“”„«»", "\""),
    ("‘’΄´`", "'"),
    ("–—−", "-"),
    ("×", "*"),
    ("\u{a0}\u{200b}\u{feff}", " "),
];

struct Search<'s> {
    source: &'s SourceText,
    error: &'s BuildError,
    log: &'s str,
    /// All but comments.
    words: Vec<Word<'s>>,
    /// The indexes of those on the error's line and on the line before it.
    near: Range<usize>,
    found: Vec<BuildRepair>,
}

pub fn repairs(source: &SourceText, error: &BuildError, log: &str) -> Vec<BuildRepair> {
    let mut words = words(source);
    words.retain(|word| !word.is_comment());
    let line = error.line.unwrap_or(usize::MAX);
    let before = words.iter().map(|word| word.line).rfind(|&other| other < line).unwrap_or(line);
    let near = words.partition_point(|word| word.line < before)
        ..words.partition_point(|word| word.line <= line);
    let mut search = Search { source, error, log, words, near, found: Vec::new() };
    search.foreign_characters();
    search.directives();
    search.spelling();
    if !error.message.contains("[-Werror") || error.message.contains("nested functions") {
        search.heads();
        search.stray_numbers();
        search.names();
        let code: Vec<_> = search.words.iter().filter(|word| !word.is_directive).copied().collect();
        search.found.extend(nesting::brackets(source, &search.words[search.near.clone()]));
        search.semicolons_at_line_ends();
        search.found.extend(nesting::braces(source, &code));
        search.separators();
    }
    search.guesses();
    search.found
}

impl<'s> Search<'s> {
    fn add(&mut self, cause: impl Into<Option<Note>>, edits: Vec<Edit>) {
        if !edits.is_empty() {
            self.found.push(BuildRepair { edits, cause: cause.into() });
        }
    }

    fn change(&mut self, cause: impl Into<Option<Note>>, bytes: Range<usize>, text: &str) {
        self.add(cause, vec![self.source.edit(bytes, text)]);
    }

    /// Each word near the error with the one after it, those of the error's own line first.
    fn pairs(&self) -> Vec<(Word<'s>, Word<'s>)> {
        let pair = |at: usize| {
            let word = self.words[at];
            (
                word,
                self.words.get(at + 1).copied().unwrap_or(Word {
                    text: "",
                    line: usize::MAX,
                    ..word
                }),
            )
        };
        let mut pairs: Vec<_> = self.near.clone().map(pair).collect();
        pairs.sort_by_key(|(word, _)| Some(word.line) != self.error.line);
        pairs
    }

    fn in_message(&self, pattern: &str) -> Option<&'s str> {
        Some(Regex::new(pattern).ok()?.captures(&self.error.message)?.get(1)?.as_str())
    }

    fn uses(&self, name: &str) -> impl Iterator<Item = &Word<'s>> {
        self.words.iter().filter(move |word| word.text == name)
    }

    fn foreign_characters(&mut self) {
        let plain = |word: &Word| match LOOKALIKES
            .iter()
            .find(|(foreign, _)| foreign.contains(word.text))
        {
            Some((_, plain)) => (*plain).to_owned(),
            None if word.is_name() => latin_lookalikes(word.text),
            None => word.text.to_owned(),
        };
        let is_foreign = |word: &&Word| plain(word) != word.text && plain(word).is_ascii();
        let Some(first) = self.words[self.near.clone()].iter().find(is_foreign) else { return };
        let slip =
            if first.text == "\u{37e}" { Slip::GreekQuestionMark } else { Slip::ForeignCharacter };
        let cause = Note::Slip { slip, name: first.text.to_owned(), wanted: plain(first) };
        let alike = self.words[self.near.start..]
            .iter()
            .filter(is_foreign)
            .filter(|word| plain(word) == plain(first));
        self.add(cause, alike.map(|word| self.source.edit(word.bytes(), plain(word))).collect());
    }

    fn directives(&mut self) {
        let (words, near) = (self.words.clone(), self.near.clone());
        let used = |name: &str| words[near.clone()].iter().any(|word| word.text == name);
        for line in words[..near.end].chunk_by(|a, b| a.line == b.line) {
            match line {
                [first, _, ..] if ["include", "define"].contains(&first.text) => {
                    self.change(Note::slip(Slip::MissingSign, "#"), first.start..first.start, "#");
                }
                [Word { text: "#", .. }, Word { text: "define", .. }, name, body @ ..]
                    if used(name.text) =>
                {
                    let signs = body.first().filter(|it| it.text == "=").into_iter();
                    let signs = signs.chain(body.last().filter(|it| it.text == ";"));
                    let edits = signs.map(|sign| self.source.edit(sign.bytes(), "")).collect();
                    self.add(Note::slip(Slip::DefineWithSign, name.text), edits);
                }
                _ => {}
            }
        }
        let suggested = Regex::new(
            r"note: .*include '?(?:#include )?<([\w.]+)>|is defined in header '<([\w.]+)>'",
        );
        let about = self.log.split_once(&self.error.message).map_or("", |(_, rest)| rest);
        let about = about.split("error:").next().unwrap_or_default();
        let header = suggested
            .ok()
            .and_then(|pattern| pattern.captures(about)?.iter().skip(1).flatten().next());
        let is_boolean = matches!(self.in_message(r"'(\w+)'"), Some("bool" | "true" | "false"));
        if let Some(header) =
            header.map(|found| found.as_str()).or(is_boolean.then_some("stdbool.h"))
        {
            self.change(
                Note::slip(Slip::MissingInclude, header),
                0..0,
                &format!("#include <{header}>\n"),
            );
        }
    }

    fn spelling(&mut self) {
        let wrong = |name: &str, wanted: &str| Note::Slip {
            slip: Slip::WrongText,
            name: name.to_owned(),
            wanted: wanted.to_owned(),
        };
        if let Some(header) = self.in_message(r"^(\S+): No such file")
            && let Some(wanted) = HEADERS
                .iter()
                .find(|usual| strsim::osa_distance(usual, &header.to_lowercase()) <= 2)
            && let Some(at) = self.source.text.find(header)
        {
            self.change(wrong(header, wanted), at..at + header.len(), wanted);
        }
        for (word, next) in self.pairs() {
            let is_near = |keyword: &&str| {
                strsim::osa_distance(keyword, &word.text.to_lowercase())
                    <= usize::from(keyword.len() > 3)
            };
            let is_known = KEYWORDS.split_whitespace().any(|keyword| keyword == word.text);
            let wanted = match (word.text, next.text) {
                ("elseif" | "elif", _) => Some("else if"),
                ("and", _) => Some("&&"),
                ("or", _) => Some("||"),
                _ if word.is_name() && !is_known => KEYWORDS.split_whitespace().find(is_near),
                _ => None,
            };
            if let Some(wanted) = wanted {
                self.change(wrong(word.text, wanted), word.bytes(), wanted);
            }
            for (name, wanted) in [("=<", "<="), ("=>", ">="), ("<>", "!=")] {
                if self.source.text[word.start..].starts_with(name) {
                    self.change(wrong(name, wanted), word.start..word.start + name.len(), wanted);
                }
            }
            if word.text == "=" && self.error.message.starts_with("lvalue required") {
                let cause =
                    self.is_if_line(word.line).then(|| Note::slip(Slip::AssignmentInCondition, ""));
                self.change(cause, word.bytes(), "==");
            }
        }
    }

    /// The heads of branches, loops and functions.
    fn heads(&mut self) {
        for (word, next) in self.pairs() {
            if (word.text, next.text) == ("else", "(") {
                self.change(Note::slip(Slip::ElseWithTest, ""), word.after(), " if");
            }
            let line = self
                .words
                .iter()
                .filter(|other| other.line == word.line && other.start > next.start);
            let signs: Vec<_> = line
                .take_while(|it| it.text != ")")
                .filter(|it| [",", ";"].contains(&it.text))
                .collect();
            if word.text == "for" && signs.len() == 2 {
                let commas = signs.iter().filter(|sign| sign.text == ",");
                let edits = commas.map(|comma| self.source.edit(comma.bytes(), ";")).collect();
                self.add(Note::slip(Slip::ForWithCommas, ""), edits);
            }
        }
        let is_stray = |three: &&[Word]| match [three[0].text, three[1].text, three[2].text] {
            [")", ";", "{"] | ["}", ";", "else"] => true,
            [")", ";", _] => {
                self.error.message.starts_with("'else' without") && self.is_if_line(three[1].line)
            }
            _ => false,
        };
        let reach = &self.words[..self.words.len().min(self.near.end + 1)];
        let strays: Vec<_> =
            reach.windows(3).rev().filter(is_stray).take(2).map(|three| three[1].bytes()).collect();
        for bytes in strays {
            self.change(Note::slip(Slip::ExtraSign, ";"), bytes, "");
        }
    }

    /// No statement starts with a number, though a `;` after it would compile.
    fn stray_numbers(&mut self) {
        let around = &self.words[self.near.start.saturating_sub(1)..self.near.end];
        let is_stray = |two: &&[Word]| {
            [";", "{", "}"].contains(&two[0].text) && two[1].text.parse::<u64>().is_ok()
        };
        for number in Vec::from_iter(around.windows(2).filter(is_stray).map(|two| two[1])) {
            self.change(Note::slip(Slip::ExtraSign, number.text), number.bytes(), "");
        }
    }

    fn is_if_line(&self, line: usize) -> bool {
        self.uses("if").any(|word| word.line == line)
    }

    /// A declared name with a space or a dash in it.
    fn names(&mut self) {
        let is_before_name =
            |&at: &usize| TYPES.contains(&self.words[at].text) || self.words[at].text == ",";
        for at in Vec::from_iter(self.near.clone().filter(is_before_name)) {
            let (first, second) = match self.words[at + 1..] {
                [first, Word { text: "-", .. }, second, ..] | [first, second, ..] => {
                    (first, second)
                }
                _ => continue,
            };
            let is_new = |word: Word| {
                word.is_name() && !KEYWORDS.split_whitespace().any(|it| it == word.text)
            };
            if !is_new(first) || !is_new(second) || first.line != second.line {
                continue;
            }
            let name = &self.source.text[first.start..second.end()];
            let joined = format!("{}_{}", first.text, second.text);
            let whole = self
                .uses(first.text)
                .filter(|word| self.source.text[word.start..].starts_with(name));
            let edits: Vec<_> = whole
                .map(|word| self.source.edit(word.start..word.start + name.len(), &joined))
                .collect();
            // If the first part is also used alone, these are two names with no comma between them.
            if edits.len() == self.uses(first.text).count() {
                self.add(Note::slip(Slip::BadName, name), edits);
            }
        }
    }

    fn semicolons_at_line_ends(&mut self) {
        for (word, next) in self.pairs().into_iter().filter(|(word, _)| !word.is_directive) {
            let is_last = next.line > word.line || next.text == "}";
            let missing = Note::slip(Slip::MissingSemicolon, "");
            if is_last
                && (word.ends_value() || word.text == "}")
                && !["{", ";"].contains(&next.text)
            {
                self.change((!self.lacks_body(word)).then_some(missing), word.after(), ";");
            } else if is_last && [":", ",", "."].contains(&word.text) {
                let cause = Note::Slip {
                    slip: Slip::WrongText,
                    name: word.text.to_owned(),
                    wanted: ";".to_owned(),
                };
                self.change(cause, word.bytes(), ";");
            }
        }
    }

    /// After an unfinished head or a bare type, a `;` may compile, but more than that is missing.
    fn lacks_body(&self, last: Word) -> bool {
        let line: Vec<_> =
            self.words.iter().filter(|word| word.line == last.line).map(|word| word.text).collect();
        let opened = line.iter().skip_while(|text| **text != "(").scan(0, |depth, text| {
            *depth += i32::from(*text == "(") - i32::from(*text == ")");
            Some(*depth)
        });
        let ends_with_first_brackets =
            last.text == ")" && opened.filter(|depth| *depth == 0).count() == 1;
        let is_head = line.contains(&"if") || line.contains(&"for");
        (is_head && ends_with_first_brackets)
            || TYPES.contains(&last.text)
            || self.error.message.ends_with("of input")
    }

    /// Two values with nothing between them lack some sign, and only the place tells which.
    fn separators(&mut self) {
        let (mut depth, mut is_in_for) = (0, false);
        for (word, next) in
            self.pairs().into_iter().filter(|(word, _)| Some(word.line) == self.error.line)
        {
            depth += i32::from(word.text == "(") - i32::from(word.text == ")");
            is_in_for = word.text == "for" || (is_in_for && depth > 0);
            let is_keyword =
                |word: Word| KEYWORDS.split_whitespace().any(|keyword| keyword == word.text);
            let is_string = word.text.len() > 1 && word.text.starts_with('"');
            let starts_value =
                next.is_name() || next.text.starts_with(|c: char| c.is_ascii_digit() || c == '"');
            if !word.ends_value()
                || is_keyword(word)
                || next.line != word.line
                || !(starts_value || is_string && next.text == "&")
            {
                continue;
            }
            let starts_statement = is_keyword(next)
                || self.source.text[next.end()..].trim_start().starts_with(['(', '=']);
            if is_in_for || (depth == 0 && starts_statement && !word.is_name()) {
                self.change(Note::slip(Slip::MissingSemicolon, ""), word.after(), ";");
            }
            let is_certain =
                is_string || (depth == 0 && self.error.message.starts_with("expected '=', ','"));
            self.change(is_certain.then(|| Note::slip(Slip::MissingSign, ",")), word.after(), ",");
        }
    }

    /// Changes that may make it compile without being what the student meant.
    fn guesses(&mut self) {
        if let Some(name) = self.in_message(r"[`'](\w+)'") {
            let suggestion = Regex::new(&format!(r"'{name}'.*did you mean '(\w+)'")).ok();
            if let Some(found) = suggestion.and_then(|pattern| pattern.captures(self.log)) {
                self.add(
                    None,
                    self.uses(name).map(|word| self.source.edit(word.bytes(), &found[1])).collect(),
                );
            }
        }
        for (word, next) in
            self.pairs().into_iter().filter(|(word, _)| Some(word.line) == self.error.line)
        {
            if word.text == "\"" || word.text == "'" {
                let line = self
                    .words
                    .iter()
                    .filter(|other| other.line == word.line && other.start > word.start);
                let ends: Vec<_> = line
                    .filter(|other| [",", ")", ";"].contains(&other.text))
                    .map(|it| it.start)
                    .collect();
                for at in ends {
                    self.change(None, at..at, word.text);
                }
            } else if !word.ends_value()
                && (!next.is_name() || TYPES.contains(&next.text))
                && word.text != "("
            {
                self.change(None, word.bytes(), "");
            }
        }
    }
}
