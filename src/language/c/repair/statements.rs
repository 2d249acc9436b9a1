//! Repairs that remove, add or move a statement, or change what a branch or a loop covers.

use tree_sitter::Node;

use super::finder::{Finder, is_output, removal};
use crate::language::c::parse::{ancestors, children, descendants, operator};
use crate::language::repair::Repair;
use crate::model::FixKind;

const LOOPS: [&str; 3] = ["for_statement", "while_statement", "do_statement"];
const MOST_VARIABLES: usize = 4;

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
        endings(finder, node, body);
    }
    if LOOPS.contains(&node.kind()) {
        around_loop(finder, node);
    }
}

/// The statements that a branch or a loop governs.
fn bodies(head: Node) -> Vec<Node> {
    let otherwise = head.child_by_field_name("alternative").and_then(|clause| clause.named_child(0));
    let own = ["consequence", "body"].into_iter().filter_map(|field| head.child_by_field_name(field));
    own.filter(|_| head.kind() != "switch_statement")
        .chain(otherwise.filter(|it| it.kind() != "if_statement"))
        .collect()
}

fn is_in_list(statement: Node) -> bool {
    statement.parent().is_some_and(|parent| matches!(parent.kind(), "compound_statement" | "case_statement"))
}

/// The statement that follows, or with `Node::prev_named_sibling` the one before.
fn neighbour<'t>(statement: Node<'t>, step: fn(&Node<'t>) -> Option<Node<'t>>) -> Option<Node<'t>> {
    let found = std::iter::successors(step(&statement), step).find(|other| other.kind() != "comment")?;
    (is_in_list(statement) && found.kind().ends_with("_statement") && found.kind() != "case_statement").then_some(found)
}

fn statements_in(body: Node) -> Vec<Node> {
    let mut inner = if body.kind() == "compound_statement" { children(body) } else { vec![body] };
    inner.retain(|node| node.kind().ends_with("_statement"));
    inner
}

/// The text for a statement's place that has `before` and `after` around it, either of which may be empty.
fn with_neighbours(finder: &Finder, statement: Node, before: &str, after: &str) -> String {
    let parts: Vec<_> = [before, finder.text(statement), after].into_iter().filter(|part| !part.is_empty()).collect();
    let starts_line = finder.source.text[..statement.start_byte()].trim_end_matches([' ', '\t']).ends_with('\n');
    match is_in_list(statement) {
        true if starts_line => parts.join(&format!("\n{}", finder.source.indentation_at(statement.start_byte()))),
        true => parts.join(" "),
        false => format!("{{ {} }}", parts.join(" ")),
    }
}

fn insert_after(finder: &mut Finder, statement: Node, kind: FixKind, odds: f64, text: &str) {
    finder.replace(statement, kind, odds, with_neighbours(finder, statement, "", text));
}

fn removed(finder: &mut Finder, node: Node) {
    let prints = node.named_child(0).is_some_and(|call| is_output(call, finder.source));
    let (kind, odds) = match node.kind() {
        "expression_statement" if prints => (FixKind::ExtraOutput, 2.5),
        "expression_statement" => (FixKind::ExtraStatement, 0.7),
        "break_statement" | "continue_statement" => (FixKind::Control, 1.2),
        "return_statement" | "if_statement" if node.child_by_field_name("alternative").is_none() => {
            (FixKind::ExtraStatement, 0.4)
        }
        _ => return,
    };
    if is_in_list(node) {
        finder.add(node, kind, odds, vec![(removal(finder.source, node), String::new())]);
    }
}

fn swapped(finder: &mut Finder, node: Node) {
    let Some((next, block)) = neighbour(node, Node::next_named_sibling).zip(node.parent()) else { return };
    if !matches!(next.kind(), "return_statement" | "break_statement") && node.kind() != "case_statement" {
        let changes = [(node, next), (next, node)].map(|(to, from)| (to.byte_range(), finder.text(from).to_owned()));
        finder.add(block, FixKind::Order, 0.5, changes.into());
    }
}

fn keywords(finder: &mut Finder, node: Node) {
    let (text, has_else) = (finder.text(node), node.child_by_field_name("alternative").is_some());
    let is_in = |kinds: &[&str]| ancestors(node).any(|outer| kinds.contains(&outer.kind()));
    let keyword = |word: &str| node.start_byte()..node.start_byte() + word.len();
    match node.kind() {
        "break_statement" if is_in(&LOOPS) => finder.replace(node, FixKind::Control, 1.0, "continue;"),
        "continue_statement" => finder.replace(node, FixKind::Control, 1.0, "break;"),
        "while_statement" => finder.add(node, FixKind::Control, 0.4, vec![(keyword("while"), "if".to_owned())]),
        "if_statement" => {
            if !has_else {
                finder.add(node, FixKind::Control, 0.8, vec![(keyword("if"), "while".to_owned())]);
            }
            let Some(parent) = node.parent() else { return };
            if neighbour(node, Node::prev_named_sibling).is_some_and(lacks_else) {
                finder.add(parent, FixKind::Control, 1.8, vec![(keyword("if"), "else if".to_owned())]);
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
            if let Some(last) =
                last.filter(|last| !["break;", "return"].iter().any(|end| finder.text(*last).contains(end)))
            {
                insert_after(finder, last, FixKind::Control, 4.0, "break;");
            }
        }
        "expression_statement" => {
            let function = ancestors(node).find(|outer| outer.kind() == "function_definition");
            let has_result =
                function.and_then(|it| it.child_by_field_name("type")).is_some_and(|it| finder.text(it) != "void");
            let is_last = neighbour(node, Node::next_named_sibling).is_none();
            if has_result
                && is_last
                && node.named_child(0).is_some_and(|it| it.kind() == "call_expression" && !is_output(it, finder.source))
            {
                finder.replace(node, FixKind::Control, 1.0, format!("return {text}"));
            }
            if let Some(block) =
                node.parent().filter(|_| neighbour(node, Node::prev_named_sibling).is_some_and(lacks_else))
            {
                finder.add(block, FixKind::Control, 0.7, vec![(node.byte_range(), format!("else {text}"))]);
            }
        }
        _ => {}
    }
}

/// Whether it is an `if`, or a chain of them, with no last `else`.
fn lacks_else(statement: Node) -> bool {
    let chain = std::iter::successors(Some(statement), |it| it.child_by_field_name("alternative")?.named_child(0));
    chain.last().is_some_and(|last| last.kind() == "if_statement")
}

/// Which statements lie inside a branch or a loop, and which outside.
fn extent(finder: &mut Finder, head: Node, body: Node) {
    let (inner, next) = (statements_in(body), neighbour(head, Node::next_named_sibling));
    let (Some(block), Some(&first), Some(&last)) = (head.parent(), inner.first(), inner.last()) else { return };
    let moved = |finder: &Finder, from: Node, to: Node, is_after: bool| {
        let (before, after) = if is_after { ("", finder.text(from)) } else { (finder.text(from), "") };
        vec![
            (removal(finder.source, from), String::new()),
            (to.byte_range(), with_neighbours(finder, to, before, after)),
        ]
    };
    if finder.text(body) == ";" {
        return finder.add(block, FixKind::StraySemicolon, Repair::SURE, vec![(body.byte_range(), String::new())]);
    }
    if let Some(next) = next.filter(|next| next.kind() != "return_statement" && body.end_byte() == head.end_byte()) {
        if body == last {
            let column = |node: Node| node.start_position().column;
            let alike = std::iter::successors(Some(next), |it| neighbour(*it, Node::next_named_sibling));
            let indented = alike.take_while(|it| column(*it) > column(head)).last();
            let (start, end) = (body.prev_sibling().unwrap_or(body).end_byte(), indented.unwrap_or(next).end_byte());
            let closing = format!("\n{}}}", finder.source.indentation_at(head.start_byte()));
            let odds = if indented.is_some() { Repair::SURE } else { 0.7 };
            finder.add(block, FixKind::Braces, odds, vec![(start..start, " {".to_owned()), (end..end, closing)]);
        } else {
            finder.add(block, FixKind::Braces, 0.6, moved(finder, next, last, true));
        }
    }
    if body != last && first != last {
        let out = |finder: &Finder, statement: Node, is_after: bool| {
            let indentation = finder.source.indentation_at(head.start_byte());
            let (at, text) = match is_after {
                true => (head.end_byte(), format!("\n{indentation}{}", finder.text(statement))),
                false => (head.start_byte(), format!("{}\n{indentation}", finder.text(statement))),
            };
            vec![(removal(finder.source, statement), String::new()), (at..at, text)]
        };
        finder.add(block, FixKind::Braces, 0.8, out(finder, last, true));
        finder.add(block, FixKind::Braces, 0.6, out(finder, first, false));
    }
    let before = neighbour(head, Node::prev_named_sibling).filter(|before| before.kind() == "expression_statement");
    if let Some(before) = before.filter(|_| LOOPS.contains(&head.kind())) {
        finder.add(block, FixKind::Braces, 0.8, moved(finder, before, first, false));
    }
}

/// A statement that is missing at the end of a branch's or a loop's body.
fn endings(finder: &mut Finder, head: Node, body: Node) {
    let Some(&last) = statements_in(body).last().filter(|last| !finder.text(**last).starts_with("return")) else {
        return;
    };
    let Some(around) = ancestors(head).find(|outer| LOOPS.contains(&outer.kind())) else { return };
    let changed = changed_variables(finder, around);
    if around == head {
        let test = head.child_by_field_name("condition").into_iter().flat_map(|test| descendants(test, |_| true));
        let names: Vec<_> = test.filter(|it| it.kind() == "identifier").map(|name| finder.text(name)).collect();
        let is_endless = !names.iter().any(|name| changed.contains(name));
        for name in names.into_iter().filter(|_| is_endless).take(MOST_VARIABLES) {
            for step in ["++;", "--;", " /= 10;"] {
                insert_after(finder, last, FixKind::MissingStatement, 1.5, &format!("{name}{step}"));
            }
        }
        return;
    }
    insert_after(finder, last, FixKind::Control, 0.9, "break;");
    insert_after(finder, last, FixKind::Control, 0.5, "continue;");
    for name in changed {
        for (change, odds) in [(" = 0;", 0.4), (" = 1;", 0.2), ("++;", 0.25), ("--;", 0.25)] {
            insert_after(finder, last, FixKind::MissingStatement, odds, &format!("{name}{change}"));
        }
    }
}

/// The plain variables that are given a value in a part of the source.
fn changed_variables<'t>(finder: &Finder<'t>, part: Node) -> Vec<&'t str> {
    let targets = descendants(part, |_| true).filter_map(|node| match (node.kind(), operator(node)) {
        ("assignment_expression", _) => node.child_by_field_name("left"),
        ("update_expression", _) | ("pointer_expression", "&") => node.child_by_field_name("argument"),
        _ => None,
    });
    let known = targets.filter(|target| target.kind() == "identifier" && !finder.is_pointer(*target));
    let names = indexmap::IndexSet::<_>::from_iter(known.map(|target| finder.text(target)));
    let is_outer = |name: &&str| finder.in_scope(part).any(|variable| variable.name == *name);
    names.into_iter().filter(is_outer).take(MOST_VARIABLES * 2).collect()
}

fn around_loop(finder: &mut Finder, node: Node) {
    for name in changed_variables(finder, node) {
        for (value, odds) in [(0, 1.3), (1, 0.6)] {
            let text = with_neighbours(finder, node, &format!("{name} = {value};"), "");
            finder.replace(node, FixKind::InitialValue, odds, text);
        }
    }
    let parts: Vec<_> = descendants(node, |_| true).collect();
    if parts.iter().any(|part| is_output(*part, finder.source)) {
        insert_after(finder, node, FixKind::MissingStatement, 1.5, r#"printf("\n");"#);
    }
    let elements = parts
        .iter()
        .filter_map(|part| part.child_by_field_name("left").filter(|_| part.kind() == "assignment_expression"));
    let mut characters =
        elements.filter(|it| it.kind() == "subscript_expression" && finder.type_of(*it) == Some(("char", 0)));
    if let Some(element) = characters.next() {
        insert_after(
            finder,
            node,
            FixKind::MissingStatement,
            2.0,
            &format!(r"{} = '\0';", finder.text(element).replace("++", "")),
        );
    }
}

/// A space that should stand between the items of a loop, and not after the last.
fn separator(finder: &mut Finder, node: Node) -> Option<()> {
    let call =
        node.named_child(0).filter(|call| node.kind() == "expression_statement" && is_output(*call, finder.source))?;
    let test = ancestors(node).find(|outer| outer.kind() == "for_statement")?.child_by_field_name("condition")?;
    let [counter, end] = ["left", "right"].map(|side| test.child_by_field_name(side).map(|part| finder.text(part)));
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
        finder.replace(node, FixKind::Text, 1.0, if is_in_list(node) { both } else { format!("{{ {both} }}") });
    } else {
        finder.replace(node, FixKind::Text, 0.8, format!("{is_not_last} {text}"));
    }
    Some(())
}
