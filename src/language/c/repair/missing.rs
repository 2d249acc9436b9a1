//! Repairs that add a statement which the student forgot.

use indexmap::IndexSet;
use tree_sitter::Node;

use super::finder::{Finder, is_number_type, is_output};
use super::formats::{conversion_for, escaped};
use super::statements::{LOOPS, bodies, insert_after, statements_in, with_neighbours};
use crate::language::c::parse::{ancestors, called, descendants, operator, parameters};
use crate::model::FixKind;

const MOST_VARIABLES: usize = 4;
const MOST_COPIES: usize = 6;
/// Of a function or a loop, only so many nodes are looked at for each repair.
const MOST_PARTS: usize = 2000;

pub fn visit(finder: &mut Finder, node: Node) {
    if node.kind().ends_with("_statement") {
        for body in bodies(node) {
            let Some(&last) = statements_in(body)
                .last()
                .filter(|last| !finder.text(**last).starts_with("return"))
            else {
                continue;
            };
            endings(finder, node, last);
            remembered_value(finder, node, last);
            copies(finder, node, last);
            early_return(finder, node, last);
        }
    }
    match node.kind() {
        kind if LOOPS.contains(&kind) => around_loop(finder, node),
        "if_statement" if node.child_by_field_name("alternative").is_none() => {
            last_branch(finder, node)
        }
        "function_definition" => {
            result(finder, node);
            smallest_argument(finder, node);
        }
        "declaration" => unread_variables(finder, node),
        "expression_statement" if is_read(finder, node) => {
            insert_after(finder, node, FixKind::MissingStatement, 0.4, "getchar();");
        }
        _ => {}
    }
}

fn is_read(finder: &Finder, statement: Node) -> bool {
    statement
        .named_child(0)
        .and_then(|call| called(call, finder.source))
        .is_some_and(|name| name.ends_with("scanf"))
}

fn prints(finder: &Finder, statement: Node) -> bool {
    statement.named_child(0).is_some_and(|call| is_output(call, finder.source))
}

fn function_around(node: Node) -> Option<Node> {
    ancestors(node).find(|outer| outer.kind() == "function_definition")
}

/// A variable that is compared with a value should take it, as the largest so far or the one before
/// does.
fn remembered_value(finder: &mut Finder, head: Node, last: Node) {
    let (part, odds) = match head.child_by_field_name("condition") {
        Some(test) if head.kind() == "if_statement" => (test, 1.2),
        _ => (head, 0.6),
    };
    let parts = descendants(part, |_| true).take(MOST_PARTS);
    for test in parts
        .filter(|it| matches!(operator(*it), "<" | "<=" | ">" | ">=" | "==" | "!="))
        .take(MOST_VARIABLES)
    {
        let Some((left, right)) =
            test.child_by_field_name("left").zip(test.child_by_field_name("right"))
        else {
            continue;
        };
        for (target, value) in [(left, right), (right, left)] {
            if target.kind() == "identifier" && !value.kind().ends_with("_literal") {
                let text = format!("{} = {};", finder.text(target), finder.text(value));
                insert_after(finder, last, FixKind::MissingStatement, odds, &text);
            }
        }
    }
}

/// One branch often lacks what another does, and a loop the read that stands before it.
fn copies(finder: &mut Finder, head: Node, last: Node) {
    let Some(function) = function_around(head) else { return };
    let parts = descendants(function, |_| true).take(MOST_PARTS);
    let mut others: Vec<_> = parts
        .filter(|it| it.kind() == "expression_statement" && it.parent() != last.parent())
        .collect();
    others.sort_by_key(|other| other.start_byte().abs_diff(last.start_byte()));
    for other in others.into_iter().take(MOST_COPIES) {
        let odds = if is_read(finder, other) && LOOPS.contains(&head.kind()) { 0.9 } else { 0.25 };
        insert_after(finder, last, FixKind::MissingStatement, odds, finder.text(other));
    }
}

/// A branch that has printed its answer should end the function.
fn early_return(finder: &mut Finder, head: Node, last: Node) {
    let Some(kind) =
        function_around(head).and_then(|function| function.child_by_field_name("type"))
    else {
        return;
    };
    if head.kind() == "if_statement" && prints(finder, last) {
        let text = if finder.text(kind) == "void" { "return;" } else { "return 0;" };
        insert_after(finder, last, FixKind::Control, 1.0, text);
    }
}

/// An `else` for the inputs for which nothing is printed.
fn last_branch(finder: &mut Finder, branch: Node) {
    let indentation = finder.source.indentation_at(branch.start_byte());
    for ending in &finder.clues.missing_endings {
        let text =
            format!("\n{indentation}else printf(\"{}\");", escaped(ending).replace('%', "%%"));
        finder.add(
            branch,
            FixKind::MissingStatement,
            2.5,
            vec![(branch.end_byte()..branch.end_byte(), text)],
        );
    }
}

/// A `return` for a function that can reach its end without one.
fn result(finder: &mut Finder, function: Node) {
    let has_result =
        function.child_by_field_name("type").is_some_and(|kind| is_number_type(finder.text(kind)));
    let last = function.child_by_field_name("body").and_then(|body| statements_in(body).pop());
    let Some(last) = last.filter(|last| has_result && last.kind() != "return_statement") else {
        return;
    };
    let variables = finder
        .in_scope(last)
        .rev()
        .filter(|variable| variable.depth == 0)
        .map(|variable| variable.name);
    for value in Vec::from_iter(variables.take(MOST_VARIABLES).chain(["0", "1"])) {
        insert_after(finder, last, FixKind::MissingStatement, 1.2, &format!("return {value};"));
    }
}

/// A function of a number is often wrong only for 0 or 1, for which its loop does not run.
fn smallest_argument(finder: &mut Finder, function: Node) {
    let has_result =
        function.child_by_field_name("type").is_some_and(|kind| is_number_type(finder.text(kind)));
    let first =
        function.child_by_field_name("body").and_then(|body| statements_in(body).first().copied());
    let ([parameter], Some(first), true) = (&parameters(function)[..], first, has_result) else {
        return;
    };
    let Some(name) =
        parameter.child_by_field_name("declarator").filter(|it| it.kind() == "identifier")
    else {
        return;
    };
    for (test, value) in [("< 2", 0), ("< 2", 1), ("== 0", 0), ("== 0", 1)] {
        let text = with_neighbours(
            finder,
            first,
            &format!("if ({} {test}) return {value};", finder.text(name)),
            "",
        );
        finder.replace(first, FixKind::MissingStatement, 1.0, text);
    }
}

/// A `scanf` for a variable that is used and never given a value.
fn unread_variables(finder: &mut Finder, declaration: Node) {
    let Some(block) = declaration.parent().filter(|parent| parent.kind() == "compound_statement")
    else {
        return;
    };
    let Some(base) = declaration.child_by_field_name("type") else { return };
    let Some(conversion) = conversion_for(finder.text(base), "%d", true) else { return };
    let names: Vec<_> =
        declaration.children_by_field_name("declarator", &mut declaration.walk()).collect();
    let written = written_variables(finder, block);
    for name in names
        .into_iter()
        .filter(|name| name.kind() == "identifier")
        .map(|name| finder.text(name))
        .collect::<Vec<_>>()
    {
        if !written.contains(name) {
            let text = with_neighbours(
                finder,
                declaration,
                "",
                &format!("scanf(\"{conversion}\", &{name});"),
            );
            finder.replace(declaration, FixKind::MissingStatement, 3.0, text);
        }
    }
}

/// A statement that is missing at the end of a branch's or a loop's body.
fn endings(finder: &mut Finder, head: Node, last: Node) {
    let Some(around) = ancestors(head).find(|outer| LOOPS.contains(&outer.kind())) else { return };
    let changed = changed_variables(finder, around);
    if around == head {
        let test = head
            .child_by_field_name("condition")
            .into_iter()
            .flat_map(|test| descendants(test, |_| true));
        let names: Vec<_> =
            test.filter(|it| it.kind() == "identifier").map(|name| finder.text(name)).collect();
        let is_endless = !names.iter().any(|name| changed.contains(name));
        for name in names.into_iter().filter(|_| is_endless).take(MOST_VARIABLES) {
            for step in ["++;", "--;", " /= 10;"] {
                insert_after(
                    finder,
                    last,
                    FixKind::MissingStatement,
                    1.5,
                    &format!("{name}{step}"),
                );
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
fn written_variables<'t>(finder: &Finder<'t>, part: Node) -> IndexSet<&'t str> {
    let targets = descendants(part, |_| true).take(MOST_PARTS).filter_map(|node| {
        match (node.kind(), operator(node)) {
            ("assignment_expression", _) => node.child_by_field_name("left"),
            ("update_expression", _) | ("pointer_expression", "&") => {
                node.child_by_field_name("argument")
            }
            _ => None,
        }
    });
    let known =
        targets.filter(|target| target.kind() == "identifier" && !finder.is_pointer(*target));
    known.map(|target| finder.text(target)).collect()
}

/// The first few of those that are declared outside it.
fn changed_variables<'t>(finder: &Finder<'t>, part: Node) -> Vec<&'t str> {
    let is_outer = |name: &&str| finder.in_scope(part).any(|variable| variable.name == *name);
    written_variables(finder, part).into_iter().filter(is_outer).take(MOST_VARIABLES * 2).collect()
}

fn around_loop(finder: &mut Finder, node: Node) {
    let is_nested = ancestors(node).skip(1).any(|outer| LOOPS.contains(&outer.kind()));
    for name in changed_variables(finder, node) {
        let mut values = vec![("0", 1.3), ("1", 0.6)];
        // An inner loop often has to start again from the value that the declaration gave.
        let declared = finder.in_scope(node).rfind(|variable| variable.name == name);
        if is_nested && let Some(first_value) = declared.and_then(|variable| variable.first_value) {
            values.push((first_value, 3.0));
        }
        for (value, odds) in values {
            let text = with_neighbours(finder, node, &format!("{name} = {value};"), "");
            finder.replace(node, FixKind::InitialValue, odds, text);
        }
    }
    let parts: Vec<_> = descendants(node, |_| true).collect();
    if parts.iter().any(|part| is_output(*part, finder.source)) {
        insert_after(finder, node, FixKind::MissingStatement, 1.5, r#"printf("\n");"#);
    }
    let elements = parts.iter().filter_map(|part| {
        part.child_by_field_name("left").filter(|_| part.kind() == "assignment_expression")
    });
    let mut characters = elements.filter(|it| {
        it.kind() == "subscript_expression" && finder.type_of(*it) == Some(("char", 0))
    });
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
