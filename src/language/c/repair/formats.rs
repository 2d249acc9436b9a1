//! Repairs of what is printed and read: format strings, their text, and the `&` of `scanf`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::finder::{Finder, is_output};
use crate::language::c::parse::{called, children, operator};
use crate::language::repair::{Misprint, Repair};
use crate::model::FixKind;
use crate::text::{C_CONVERSION, pattern};

const MOST_VARIABLES: usize = 8;

/// A call with a string literal, such as `printf`.
pub struct Format<'t> {
    literal: Node<'t>,
    /// Between the quotes, with its escapes.
    text: &'t str,
    pub is_read: bool,
    pub conversions: Vec<Conversion<'t>>,
}

pub struct Conversion<'t> {
    /// In the source.
    pub bytes: Range<usize>,
    pub text: &'t str,
    pub argument: Option<Node<'t>>,
}

impl<'t> Format<'t> {
    pub fn of(finder: &Finder<'t>, call: Node<'t>) -> Option<Self> {
        static CONVERSION: LazyLock<Regex> =
            LazyLock::new(|| pattern(&format!("%%|{C_CONVERSION}")));
        let name = called(call, finder.source)?;
        let is_read = name.ends_with("scanf");
        let arguments = children(
            call.child_by_field_name("arguments")
                .filter(|_| is_read || is_output(call, finder.source))?,
        );
        let at = arguments.iter().position(|argument| argument.kind() == "string_literal")?;
        let (literal, mut values) = (arguments[at], arguments[at + 1..].iter().copied());
        let text = finder.text(literal).strip_prefix('"')?.strip_suffix('"')?;
        let start = literal.start_byte() + 1;
        let found = CONVERSION.find_iter(text).filter(|found| {
            found.as_str() != "%%" && !found.as_str().contains('*') && name.ends_with('f')
        });
        let conversions = found.map(|found| Conversion {
            bytes: start + found.start()..start + found.end(),
            text: found.as_str(),
            argument: values.next(),
        });
        Some(Self { literal, text, is_read, conversions: conversions.collect() })
    }

    /// The same conversions, among other pieces of text. There is one piece more than conversions.
    fn with_pieces(&self, pieces: &[String]) -> String {
        let conversions = self.conversions.iter().map(|conversion| conversion.text).chain([""]);
        pieces
            .iter()
            .zip(conversions)
            .flat_map(|(piece, conversion)| [piece.as_str(), conversion])
            .collect()
    }

    fn pieces(&self) -> Vec<&'t str> {
        let start = self.literal.start_byte() + 1;
        let ends =
            self.conversions.iter().map(|it| it.bytes.start - start).chain([self.text.len()]);
        let starts = [0].into_iter().chain(self.conversions.iter().map(|it| it.bytes.end - start));
        starts.zip(ends).map(|(start, end)| &self.text[start..end]).collect()
    }
}

/// The conversion for a value of this type, with the width and precision of `like`.
pub fn conversion_for(base: &str, like: &str, is_read: bool) -> Option<String> {
    let ending = match base.trim_start_matches("signed ").trim_end_matches(" int") {
        "int" => "d",
        "long" => "ld",
        "long long" => "lld",
        "unsigned" => "u",
        "char" => "c",
        "double" if is_read => "lf",
        "double" | "float" => "f",
        _ => return None,
    };
    let start = like.trim_end_matches(char::is_alphabetic);
    let loses_precision = like.ends_with('f') && !ending.ends_with('f');
    Some(format!("{}{ending}", if loses_precision { "%" } else { start }))
}

pub fn visit<'t>(finder: &mut Finder<'t>, node: Node<'t>) {
    let Some(format) = Format::of(finder, node) else { return };
    for conversion in &format.conversions {
        types(finder, node, &format, conversion);
        for (other, odds) in other_conversions(conversion.text, format.is_read) {
            finder.add(
                node,
                FixKind::Format,
                odds,
                vec![(conversion.bytes.clone(), other.clone())],
            );
            let alike = format.conversions.iter().filter(|each| each.text == conversion.text);
            let all: Vec<_> = alike.map(|each| (each.bytes.clone(), other.clone())).collect();
            if all.len() > 1 && all[0].0 == conversion.bytes {
                finder.add(node, FixKind::Format, odds * 1.2, all);
            }
        }
    }
    without_conversions(finder, node, &format);
    missing_value(finder, node, &format);
    missing_addresses(finder, node, &format);
    let adds_line_end = called(node, finder.source) == Some("puts");
    let mut texts = usual_texts(&format);
    let is_own = |misprint: &&Misprint| {
        misprint.statement.file == finder.source.name
            && misprint.statement.bytes.start == node.start_byte()
    };
    let own = finder.clues.misprints.iter().filter(is_own);
    texts.extend(
        own.filter_map(|misprint| Some((as_expected(&format, misprint, adds_line_end)?, 4.0))),
    );
    texts.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    texts.dedup_by(|a, b| a.0 == b.0);
    let kind = if format.is_read { FixKind::Format } else { FixKind::Text };
    for (text, odds) in texts {
        finder.replace(format.literal, kind, odds, format!("\"{text}\""));
    }
}

/// An `&` for every value that a call reads. The type of a field is not known here, so that is only
/// a guess.
fn missing_addresses(finder: &mut Finder, call: Node, format: &Format) {
    let mut changes = Vec::new();
    for conversion in
        format.conversions.iter().filter(|it| format.is_read && !it.text.ends_with(['s', ']']))
    {
        let is_value =
            |argument: &Node| operator(*argument) != "&" && !finder.is_pointer(*argument);
        if let Some(argument) = conversion.argument.filter(is_value) {
            changes.push((argument.byte_range(), format!("&{}", finder.text(argument))));
        }
    }
    finder.add(call, FixKind::Address, 4.0, changes);
}

/// As it stands between the quotes of a literal.
pub fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n").replace('\t', r"\t")
}

/// Where the argument's declared type shows a mistake.
fn types(finder: &mut Finder, call: Node, format: &Format, conversion: &Conversion) {
    let Some((argument, (base, depth))) =
        conversion.argument.and_then(|it| Some((it, finder.type_of(it)?)))
    else {
        return;
    };
    let is_address = operator(argument) == "&";
    if format.is_read && depth == 0 {
        finder.replace(
            argument,
            FixKind::Address,
            Repair::SURE,
            format!("&{}", finder.text(argument)),
        );
    } else if !format.is_read && is_address && !conversion.text.ends_with(['s', 'p']) {
        finder.replace(argument, FixKind::Address, Repair::SURE, &finder.text(argument)[1..]);
    } else if depth == usize::from(is_address)
        && let Some(fitting) = conversion_for(base, conversion.text, format.is_read)
    {
        let is_harmless =
            !format.is_read && (base == "char" || fitting.replace('f', "lf") == conversion.text);
        let odds = if is_harmless || conversion.text.ends_with('i') { 0.5 } else { Repair::SURE };
        finder.add(call, FixKind::Format, odds, vec![(conversion.bytes.clone(), fitting)]);
    }
}

fn other_conversions(text: &str, is_read: bool) -> Vec<(String, f64)> {
    let others: &[(&str, f64)] = match (text.chars().next_back().unwrap_or_default(), is_read) {
        ('c', true) => &[(" %c", 3.0)],
        ('s', true) => &[(r" %[^\n]", 2.0)],
        ('i', true) => &[("%d", 2.0)],
        ('f', true) => &[("%lf", 1.0), ("%f", 1.0), ("%d", 0.5)],
        ('d', true) => &[(" %c", 0.3)],
        (_, true) => &[],
        ('d' | 'i' | 'u', _) => &[
            ("%d", 2.0),
            ("%02d", 1.5),
            ("%lld", 0.6),
            ("%f", 0.5),
            ("%.2f", 0.5),
            ("%c", 0.5),
            ("%2d", 0.3),
            ("%3d", 0.3),
            ("%4d", 0.3),
        ],
        ('f' | 'g' | 'e', _) => &[
            ("%.2f", 2.5),
            ("%f", 1.5),
            ("%.1f", 1.2),
            ("%.3f", 1.0),
            ("%.4f", 0.8),
            ("%.0f", 0.6),
            ("%d", 0.8),
            ("%g", 0.4),
        ],
        ('c', _) => &[("%d", 0.8)],
        _ => &[],
    };
    others.iter().map(|&(other, odds)| (other.to_owned(), odds)).collect()
}

fn usual_texts(format: &Format) -> Vec<(String, f64)> {
    let (text, count) = (format.text, format.conversions.len());
    let bare = |between: &str, end: &str| {
        let piece = |at| {
            if at == count {
                end
            } else if at == 0 {
                ""
            } else {
                between
            }
            .to_owned()
        };
        format.with_pieces(&Vec::from_iter((0..=count).map(piece)))
    };
    if format.is_read {
        return vec![(bare("", ""), 2.0), (bare(" ", ""), 1.9)];
    }
    let trimmed = text.trim_end_matches(r"\n").trim_end();
    let mut texts = vec![
        (format!(r"{trimmed}\n"), 3.0),
        (trimmed.to_owned(), 1.0),
        (format!("{trimmed} "), 1.0),
    ];
    texts.extend([
        (format!(r"{text}\n"), 0.5),
        (text.trim_start_matches(r"\n").trim_start().to_owned(), 1.0),
    ]);
    if count > 0 {
        texts.extend([(bare(" ", r"\n"), 1.5), (bare(r"\n", r"\n"), 1.0)]);
    }
    texts
}

/// The format that prints the same values among the expected output's words.
fn as_expected(format: &Format, misprint: &Misprint, adds_line_end: bool) -> Option<String> {
    let end = if adds_line_end { "\n" } else { "" };
    let (printed, mut rest) =
        (misprint.printed.strip_suffix(end)?, misprint.wanted.strip_suffix(end)?);
    let plain = |piece: &str| {
        regex::escape(&piece.replace(r"\n", "\n").replace(r"\t", "\t").replace("%%", "%"))
    };
    let pattern = Vec::from_iter(format.pieces().into_iter().map(plain)).join("(.+?)");
    let values = Regex::new(&format!("(?s)^{pattern}$")).ok()?.captures(printed)?;
    let mut pieces = Vec::new();
    for value in values.iter().skip(1).flatten() {
        let (before, after) = rest.split_once(value.as_str())?;
        pieces.push(before);
        rest = after;
    }
    pieces.push(rest);
    // New digits would be an answer that is written into the program, not a fix.
    let digits = |pieces: &[&str]| pieces.concat().matches(|c: char| c.is_ascii_digit()).count();
    let spelt = |piece: &&str| {
        if adds_line_end { escaped(piece) } else { escaped(piece).replace('%', "%%") }
    };
    let is_fair = digits(&pieces) <= digits(&format.pieces()) && !misprint.wanted.is_empty();
    is_fair.then(|| format.with_pieces(&Vec::from_iter(pieces.iter().map(spelt))))
}

/// A value that should not be printed at all.
fn without_conversions(finder: &mut Finder, call: Node, format: &Format) {
    let has_more = format.conversions.len() > 1 || format.pieces().concat().contains(' ');
    if format.is_read || !has_more {
        return;
    }
    for conversion in &format.conversions {
        let Some((value, comma)) =
            conversion.argument.and_then(|it| Some((it, it.prev_sibling()?)))
        else {
            continue;
        };
        let removed = [with_its_space(finder, conversion), comma.start_byte()..value.end_byte()];
        finder.add(
            call,
            FixKind::ExtraOutput,
            0.6,
            removed.map(|bytes| (bytes, String::new())).into(),
        );
    }
}

/// For the first conversion that has no argument: a variable to print, or no conversion.
fn missing_value(finder: &mut Finder, call: Node, format: &Format) {
    let Some(conversion) =
        format.conversions.iter().find(|it| it.argument.is_none() && !format.is_read)
    else {
        return;
    };
    finder.add(
        call,
        FixKind::Format,
        4.0,
        vec![(with_its_space(finder, conversion), String::new())],
    );
    let before_bracket = call.end_byte() - 1;
    let scalars = finder
        .in_scope(call)
        .rev()
        .filter(|variable| variable.depth == 0)
        .map(|variable| variable.name);
    for name in Vec::from_iter(scalars.take(MOST_VARIABLES)) {
        finder.add(
            call,
            FixKind::Format,
            4.0,
            vec![(before_bracket..before_bracket, format!(", {name}"))],
        );
    }
}

/// The bytes of a conversion, with a space on one side if it has any.
fn with_its_space(finder: &Finder, conversion: &Conversion) -> Range<usize> {
    let (Range { start, end }, text) = (conversion.bytes.clone(), &finder.source.text);
    if text[..start].ends_with(' ') {
        start - 1..end
    } else {
        start..end + usize::from(text[end..].starts_with(' '))
    }
}
