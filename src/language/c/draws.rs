//! Edits a reference so that it tells our runtime the range of each random number before drawing
//! it.
//!
//! The runtime then picks a number for which `% n` and scaling by `RAND_MAX` agree.

use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use super::parse::{called, descendants, operator, parse, span_of, text_of};
use crate::model::{Edit, SourceText, Span};

/// A block in the place of an expression, which gcc allows under any `-std`.
const OPEN: &str = "__extension__({ void __grader_range(long);";

pub fn announce_ranges(source: &SourceText) -> Vec<Edit> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let mut edits = Vec::new();
    for node in descendants(tree.root_node(), |_| true) {
        if node.kind() == "preproc_arg" {
            edits.extend(in_macro(node, source));
        } else if is_draw(node, source) {
            edits.extend(
                remainder(node, source).or_else(|| scaling(node, source)).unwrap_or_default(),
            );
        }
    }
    edits
}

/// The parser leaves a macro's body as text, so it is parsed apart.
fn in_macro(body: Node, source: &SourceText) -> Vec<Edit> {
    let statement = SourceText { text: format!("{};", text_of(body, source)), ..source.clone() };
    let moved = |edit: Edit| {
        let Range { start, end } = edit.span.bytes;
        Edit {
            span: Span { bytes: body.start_byte() + start..body.start_byte() + end, ..edit.span },
            ..edit
        }
    };
    announce_ranges(&statement).into_iter().map(moved).collect()
}

/// For `rand() % n`. It works `n` out once, as the original does.
fn remainder(draw: Node, source: &SourceText) -> Option<Vec<Edit>> {
    let is_wrapper =
        |node: &Node| matches!(node.kind(), "parenthesized_expression" | "cast_expression");
    let number = successors(Some(draw), |node| node.parent().filter(is_wrapper)).last()?;
    // In a macro, the parser reads `(low) + rand()` as a cast of `+rand()`.
    let is_misread = |node: &Node| matches!(node.kind(), "unary_expression" | "cast_expression");
    let left = successors(Some(number), |node| node.parent().filter(is_misread)).last()?;
    let whole = left.parent().filter(|whole| operator(*whole) == "%")?;
    let size = whole.child_by_field_name("right").filter(|size| *size != left)?;
    let before = format!("{OPEN} __auto_type __grader_size = ");
    let after = format!(
        "; __grader_range(__grader_size); {} % __grader_size; }})",
        text_of(number, source)
    );
    let edit =
        |bytes, replacement| Edit { span: Span { bytes, ..span_of(whole, source) }, replacement };
    Some(vec![
        edit(number.start_byte()..size.start_byte(), before),
        edit(size.end_byte()..size.end_byte(), after),
    ])
}

/// For a formula with `RAND_MAX`. Its range is found by working it out for the least and nearly the
/// greatest draw.
fn scaling(draw: Node, source: &SourceText) -> Option<Vec<Edit>> {
    let formula = formula_around(draw, source)?;
    let has_effect = |node: Node| match node.kind() {
        "call_expression" => node != draw && called(node, source) != Some("floor"),
        kind => matches!(kind, "update_expression" | "assignment_expression"),
    };
    if descendants(formula, |_| true).any(has_effect) {
        return None;
    }
    let before = &source.text[formula.start_byte()..draw.start_byte()];
    let after = &source.text[draw.end_byte()..formula.end_byte()];
    let size = format!("(long)({before}(RAND_MAX - 1024){after}) - (long)({before}0{after}) + 1");
    let replacement = format!("{OPEN} __grader_range({size}); {}; }})", text_of(draw, source));
    Some(vec![Edit { span: span_of(draw, source), replacement }])
}

/// The arithmetic around a draw, up to where it has been scaled and made a whole number.
fn formula_around<'t>(draw: Node<'t>, source: &SourceText) -> Option<Node<'t>> {
    let is_arithmetic = |node: &Node| match node.kind() {
        "binary_expression" => matches!(operator(*node), "+" | "-" | "*" | "/"),
        "argument_list" => node.parent().is_some_and(|call| called(call, source) == Some("floor")),
        kind => matches!(kind, "parenthesized_expression" | "cast_expression" | "call_expression"),
    };
    let outwards = successors(Some(draw), |node| node.parent().filter(is_arithmetic));
    let scaled: Vec<_> =
        outwards.filter(|node| text_of(*node, source).contains("RAND_MAX")).collect();
    let is_real =
        |text: &str| text.contains("double") || text.contains("float") || text.contains('.');
    let is_whole = |node: &&Node| match node.kind() {
        "cast_expression" => {
            node.child_by_field_name("type").is_some_and(|name| !is_real(text_of(name, source)))
        }
        "call_expression" => true,
        _ => !is_real(text_of(**node, source)),
    };
    scaled.iter().find(is_whole).or(scaled.last()).copied()
}

fn is_draw(node: Node, source: &SourceText) -> bool {
    matches!(called(node, source), Some("rand" | "random"))
}
