//! Repairs for brackets and braces that do not match. Each is offered only where counting shows a
//! mismatch.

use super::words::Word;
use crate::language::repair::BuildRepair;
use crate::model::{Note, Slip, SourceText};

/// `near` are the words of the error's line and of the line before it.
pub fn brackets(source: &SourceText, near: &[Word]) -> Vec<BuildRepair> {
    let mut found = Vec::new();
    for (open, close) in [("(", ")"), ("[", "]")] {
        let mut add = |slip, sign: &str, edit| {
            found.push(BuildRepair { edits: vec![edit], cause: Some(Note::slip(slip, sign)) })
        };
        for line in near.chunk_by(|a, b| a.line == b.line).rev() {
            let count = |sign| line.iter().filter(|word| word.text == sign).count();
            if count(open) > count(close) {
                let is_gap = |at: &usize| {
                    line[*at].ends_value() && line.get(at + 1).is_none_or(|next| starts_more(next))
                };
                for at in (0..line.len()).rev().filter(is_gap).take(3) {
                    add(Slip::MissingSign, close, source.edit(line[at].after(), close));
                }
            } else if count(open) < count(close) {
                let mut heads = line
                    .windows(2)
                    .filter(|pair| ["if", "while", "for", "switch"].contains(&pair[0].text));
                if let Some([_, next]) =
                    heads.next().filter(|pair| pair[1].text != open && open == "(")
                {
                    add(Slip::MissingSign, open, source.edit(next.start..next.start, open));
                }
                for word in line.iter().rev().filter(|word| word.text == close).take(3) {
                    add(Slip::ExtraSign, close, source.edit(word.bytes(), ""));
                }
            }
        }
    }
    found
}

fn starts_more(word: &Word) -> bool {
    word.is_name() || [";", "{", ")", ",", "="].contains(&word.text)
}

/// Indentation shows where the student meant a block to end.
pub fn braces(source: &SourceText, code: &[Word]) -> Vec<BuildRepair> {
    let count = |sign| code.iter().filter(|word| word.text == sign).count();
    let depth = |word: &Word| source.indentation_at(word.start).replace('\t', "    ").len();
    let mut edits = Vec::new();
    if count("{") > count("}") {
        let unclosed = (0..code.len()).filter(|&at| code[at].text == "{");
        let ends = unclosed.filter_map(|at| {
            let is_outside = |next: &usize| {
                code[*next].line > code[next - 1].line && depth(&code[*next]) <= depth(&code[at])
            };
            let end = (at + 1..code.len()).find(is_outside)?;
            (code[end].text != "}" || depth(&code[end]) < depth(&code[at])).then_some((at, end - 1))
        });
        let closing = |(open, last): (usize, usize)| {
            source.edit(
                code[last].after(),
                format!("\n{}}}", source.indentation_at(code[open].start)),
            )
        };
        edits.extend(ends.filter(|(open, last)| last > open).take(3).map(closing));
        edits.extend(
            code.last()
                .map(|last| source.edit(last.after(), "\n}".repeat(count("{") - count("}")))),
        );
    } else if count("{") < count("}") {
        // A head with no brace, though a closing one stands below it at the same depth.
        let is_bare_head = |at: &usize| {
            let (word, next) = (&code[*at], &code[at + 1]);
            let below = code[at + 1..].iter().find(|later| depth(later) <= depth(word));
            let is_head = [")", "else", "do"].contains(&word.text)
                && next.line > word.line
                && next.text != "{";
            is_head && below.is_some_and(|later| later.text == "}" && depth(later) == depth(word))
        };
        edits.extend(
            (0..code.len() - 1)
                .filter(is_bare_head)
                .take(3)
                .map(|at| source.edit(code[at].after(), " {")),
        );
        let (mut open, mut extra) = (Vec::new(), Vec::new());
        for word in code {
            match word.text {
                "{" => open.push(depth(word)),
                "}" if open.pop() != Some(depth(word)) => extra.push(source.edit(word.bytes(), "")),
                _ => {}
            }
        }
        let last = extra.pop();
        edits.extend(extra.into_iter().take(2).chain(last));
    }
    edits
        .into_iter()
        .map(|edit| BuildRepair {
            edits: vec![edit],
            cause: Some(Note::slip(Slip::MissingBrace, "")),
        })
        .collect()
}
