//! Repairs that remove or move a statement, or change what a branch or a loop covers.

use tree_sitter::Node;

use super::finder::{Finder, is_output, removal};
use crate::language::c::parse::{ancestors, called, children, operator};
use crate::language::repair::Repair;
use crate::model::FixKind;

pub const LOOPS: [&str; 3] = ["for_statement", "while_statement", "do_statement"];

pub fn visit(finder: &mut Finder, node: Node) {
    if !node.kind().ends_with("_statement") {
        return;
    }
    removed(finder, node);
    swapped(finder, node);
    keywords(finder, node);
    separator(finder, node);
    for body in bodies(node) {
        extent(finder, node, body);
    }
}

/// The statements that a branch or a loop governs.
pub fn bodies(head: Node) -> Vec<Node> {
    let otherwise =
        head.child_by_field_name("alternative").and_then(|clause| clause.named_child(0));
    let own =
        ["consequence", "body"].into_iter().filter_map(|field| head.child_by_field_name(field));
    own.filter(|_| head.kind() != "switch_statement")
        .chain(otherwise.filter(|it| it.kind() != "if_statement"))
        .collect()
}

fn is_in_list(statement: Node) -> bool {
    statement
        .parent()
        .is_some_and(|parent| matches!(parent.kind(), "compound_statement" | "case_statement"))
}

/// The statement that follows, or with `Node::prev_named_sibling` the one before.
fn neighbour<'t>(statement: Node<'t>, step: fn(&Node<'t>) -> Option<Node<'t>>) -> Option<Node<'t>> {
    let found =
        std::iter::successors(step(&statement), step).find(|other| other.kind() != "comment")?;
    (is_in_list(statement)
        && found.kind().ends_with("_statement")
        && found.kind() != "case_statement")
        .then_some(found)
}

pub fn statements_in(body: Node) -> Vec<Node> {
    let mut inner = if body.kind() == "compound_statement" { children(body) } else { vec![body] };
    inner.retain(|node| node.kind().ends_with("_statement"));
    inner
}

/// The text for a statement's place that has `before` and `after` around it, either of which may be
/// empty.
pub fn with_neighbours(finder: &Finder, statement: Node, before: &str, after: &str) -> String {
    let parts: Vec<_> = [before, finder.text(statement), after]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect();
    let starts_line =
        finder.source.text[..statement.start_byte()].trim_end_matches([' ', '\t']).ends_with('\n');
    match is_in_list(statement) {
        true if starts_line => {
            parts.join(&format!("\n{}", finder.source.indentation_at(statement.start_byte())))
        }
        true => parts.join(" "),
        false => format!("{{ {} }}", parts.join(" ")),
    }
}

pub fn insert_after(finder: &mut Finder, statement: Node, kind: FixKind, odds: f64, text: &str) {
    finder.replace(statement, kind, odds, with_neighbours(finder, statement, "", text));
}

fn removed(finder: &mut Finder, node: Node) {
    let prints = node.named_child(0).is_some_and(|call| is_output(call, finder.source));
    let (kind, odds) = match node.kind() {
        "expression_statement" if prints => (FixKind::ExtraOutput, 2.5),
        "expression_statement" => (FixKind::ExtraStatement, 0.7),
        "break_statement" | "continue_statement" => (FixKind::Control, 1.2),
        "return_statement" | "if_statement"
            if node.child_by_field_name("alternative").is_none() =>
        {
            (FixKind::ExtraStatement, 0.4)
        }
        _ => return,
    };
    if is_in_list(node) {
        finder.add(node, kind, odds, vec![(removal(finder.source, node), String::new())]);
    }
}

fn swapped(finder: &mut Finder, node: Node) {
    let Some((next, block)) = neighbour(node, Node::next_named_sibling).zip(node.parent()) else {
        return;
    };
    if !matches!(next.kind(), "return_statement" | "break_statement")
        && node.kind() != "case_statement"
    {
        let changes = [(node, next), (next, node)]
            .map(|(to, from)| (to.byte_range(), finder.text(from).to_owned()));
        finder.add(block, FixKind::Order, 0.5, changes.into());
    }
}

fn keywords(finder: &mut Finder, node: Node) {
    let (text, has_else) = (finder.text(node), node.child_by_field_name("alternative").is_some());
    let is_in = |kinds: &[&str]| ancestors(node).any(|outer| kinds.contains(&outer.kind()));
    let keyword = |word: &str| node.start_byte()..node.start_byte() + word.len();
    match node.kind() {
        "break_statement" if is_in(&LOOPS) => {
            finder.replace(node, FixKind::Control, 1.0, "continue;")
        }
        "continue_statement" => finder.replace(node, FixKind::Control, 1.0, "break;"),
        "while_statement" => {
            finder.add(node, FixKind::Control, 0.4, vec![(keyword("while"), "if".to_owned())])
        }
        "if_statement" => {
            if !has_else {
                finder.add(node, FixKind::Control, 0.8, vec![(keyword("if"), "while".to_owned())]);
            }
            let Some(parent) = node.parent() else { return };
            if neighbour(node, Node::prev_named_sibling).is_some_and(lacks_else) {
                finder.add(
                    parent,
                    FixKind::Control,
                    1.8,
                    vec![(keyword("if"), "else if".to_owned())],
                );
            } else if parent.kind() == "else_clause" {
                finder.add(
                    parent,
                    FixKind::Control,
                    1.0,
                    vec![(parent.start_byte()..node.start_byte(), String::new())],
                );
            }
        }
        "case_statement" => {
            let last = children(node).into_iter().rfind(|last| last.kind().ends_with("_statement"));
            if let Some(last) = last.filter(|last| {
                !["break;", "return"].iter().any(|end| finder.text(*last).contains(end))
            }) {
                insert_after(finder, last, FixKind::Control, 4.0, "break;");
            }
        }
        "expression_statement" => {
            let function = ancestors(node).find(|outer| outer.kind() == "function_definition");
            let has_result = function
                .and_then(|it| it.child_by_field_name("type"))
                .is_some_and(|it| finder.text(it) != "void");
            let is_last = neighbour(node, Node::next_named_sibling).is_none();
            if has_result
                && let Some(name) = node.named_child(0).and_then(|call| called(call, finder.source))
            {
                if function.is_some() && finder.function(name) == function {
                    finder.replace(node, FixKind::Control, 3.0, format!("return {text}"));
                } else if is_last && finder.function(name).is_some() {
                    finder.replace(node, FixKind::Control, 1.0, format!("return {text}"));
                }
            }
            if neighbour(node, Node::prev_named_sibling).is_some_and(lacks_else)
                && let Some(block) = node.parent()
            {
                finder.add(
                    block,
                    FixKind::Control,
                    0.7,
                    vec![(node.byte_range(), format!("else {text}"))],
                );
            }
        }
        _ => {}
    }
}

/// Whether it is an `if`, or a chain of them, with no last `else`.
fn lacks_else(statement: Node) -> bool {
    let chain = std::iter::successors(Some(statement), |it| {
        it.child_by_field_name("alternative")?.named_child(0)
    });
    chain.last().is_some_and(|last| last.kind() == "if_statement")
}

/// Which statements lie inside a branch or a loop, and which outside.
fn extent(finder: &mut Finder, head: Node, body: Node) {
    let (inner, next) = (statements_in(body), neighbour(head, Node::next_named_sibling));
    let (Some(block), Some(&first), Some(&last)) = (head.parent(), inner.first(), inner.last())
    else {
        return;
    };
    let moved = |finder: &Finder, from: Node, to: Node, is_after: bool| {
        let (before, after) =
            if is_after { ("", finder.text(from)) } else { (finder.text(from), "") };
        vec![
            (removal(finder.source, from), String::new()),
            (to.byte_range(), with_neighbours(finder, to, before, after)),
        ]
    };
    if finder.text(body) == ";" {
        return finder.add(
            block,
            FixKind::StraySemicolon,
            Repair::SURE,
            vec![(body.byte_range(), String::new())],
        );
    }
    if let Some(next) =
        next.filter(|next| next.kind() != "return_statement" && body.end_byte() == head.end_byte())
    {
        if body == last {
            let column = |node: Node| node.start_position().column;
            let alike =
                std::iter::successors(Some(next), |it| neighbour(*it, Node::next_named_sibling));
            let indented = alike.take_while(|it| column(*it) > column(head)).last();
            let (start, end) = (
                body.prev_sibling().unwrap_or(body).end_byte(),
                indented.unwrap_or(next).end_byte(),
            );
            let closing = format!("\n{}}}", finder.source.indentation_at(head.start_byte()));
            let odds = if indented.is_some() { Repair::SURE } else { 0.7 };
            finder.add(
                block,
                FixKind::Braces,
                odds,
                vec![(start..start, " {".to_owned()), (end..end, closing)],
            );
        } else {
            finder.add(block, FixKind::Braces, 0.6, moved(finder, next, last, true));
        }
    }
    if body != last && first != last {
        let out = |finder: &Finder, statement: Node, is_after: bool| {
            let indentation = finder.source.indentation_at(head.start_byte());
            let (at, text) = if is_after {
                (head.end_byte(), format!("\n{indentation}{}", finder.text(statement)))
            } else {
                (head.start_byte(), format!("{}\n{indentation}", finder.text(statement)))
            };
            vec![(removal(finder.source, statement), String::new()), (at..at, text)]
        };
        finder.add(block, FixKind::Braces, 0.8, out(finder, last, true));
        finder.add(block, FixKind::Braces, 0.6, out(finder, first, false));
    }
    let before = neighbour(head, Node::prev_named_sibling)
        .filter(|before| before.kind() == "expression_statement");
    if LOOPS.contains(&head.kind())
        && let Some(before) = before
    {
        finder.add(block, FixKind::Braces, 0.8, moved(finder, before, first, false));
    }
}

/// A space that should stand between the items of a loop, and not after the last.
fn separator(finder: &mut Finder, node: Node) -> Option<()> {
    let call = node
        .named_child(0)
        .filter(|call| node.kind() == "expression_statement" && is_output(*call, finder.source))?;
    let test = ancestors(node)
        .find(|outer| outer.kind() == "for_statement")?
        .child_by_field_name("condition")?;
    let [counter, end] =
        ["left", "right"].map(|side| test.child_by_field_name(side).map(|part| finder.text(part)));
    let is_not_last = match operator(test) {
        "<" => format!("if ({} < {} - 1)", counter?, end?),
        ">" => format!("if ({} > {} + 1)", counter?, end?),
        "<=" | ">=" => format!("if ({} != {})", counter?, end?),
        _ => return None,
    };
    let text = finder.text(node);
    if finder.text(call).contains('%') {
        let (start, rest) = text.split_once(" \"")?;
        let both = format!("{start}\"{rest} {is_not_last} printf(\" \");");
        finder.replace(
            node,
            FixKind::Text,
            1.0,
            if is_in_list(node) { both } else { format!("{{ {both} }}") },
        );
    } else {
        finder.replace(node, FixKind::Text, 0.8, format!("{is_not_last} {text}"));
    }
    Some(())
}
