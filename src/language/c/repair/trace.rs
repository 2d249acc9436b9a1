//! A source's statements, what each reads and writes, and a form of the source that says when they
//! run.

use std::collections::HashMap;

use tree_sitter::Node;

use super::combine::wrapped;
use super::finder::is_output;
use crate::language::c::parse::{
    ancestors, called, children, declared, descendants, parameters, parse, span_of, text_of,
};
use crate::language::repair::Statement;
use crate::model::SourceText;

const HEADS: [&str; 5] =
    ["if_statement", "while_statement", "for_statement", "do_statement", "switch_statement"];
const SIMPLE: [&str; 5] = [
    "expression_statement",
    "return_statement",
    "break_statement",
    "continue_statement",
    "goto_statement",
];

fn nodes(root: Node) -> Vec<Node> {
    let is_statement = |node: &Node| match node.kind() {
        "declaration" => node.parent().is_some_and(|parent| parent.kind() != "for_statement"),
        // A stray `;` after a function is read as a statement.
        _ if node.parent() == Some(root) && node.kind() != "preproc_def" => false,
        kind => kind == "preproc_def" || HEADS.contains(&kind) || SIMPLE.contains(&kind),
    };
    descendants(root, |node| !node.is_error()).filter(is_statement).collect()
}

fn is_traced(node: Node) -> bool {
    let is_local = node.kind() == "declaration"
        && node.parent().is_some_and(|it| it.kind() == "compound_statement");
    (is_local || node.kind().ends_with("_statement")) && !node.has_error()
}

fn is_routine(node: Node, source: &SourceText) -> bool {
    let uses_nothing = |part: Option<Node>| {
        part.is_none_or(|it| descendants(it, |_| true).all(|it| it.kind() != "identifier"))
    };
    let inner = node.named_child(0);
    match (node.kind(), inner) {
        ("declaration", _) => {
            own_parts(node).all(|part| uses_nothing(part.child_by_field_name("value")))
        }
        ("expression_statement", Some(call)) if is_output(call, source) => {
            uses_nothing(call.child_by_field_name("arguments"))
        }
        ("expression_statement", Some(call)) => {
            called(call, source).is_some_and(|name| name.ends_with("scanf"))
        }
        (kind, _) => SIMPLE.contains(&kind) && uses_nothing(inner),
    }
}

/// The nodes of a statement, without the statements inside it.
fn own_parts(statement: Node) -> impl Iterator<Item = Node> {
    descendants(statement, move |node| *node == statement || !node.kind().ends_with("_statement"))
}

pub fn statements(source: &SourceText) -> Vec<Statement> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let nodes = nodes(tree.root_node());
    let indexes: HashMap<_, _> =
        nodes.iter().enumerate().map(|(index, node)| (node.id(), index)).collect();
    let functions =
        children(tree.root_node()).into_iter().filter(|node| node.kind() == "function_definition");
    let parameters: HashMap<_, _> =
        functions.map(|it| (text_of(declared(it), source), parameter_names(it, source))).collect();
    let statement = |node: &Node| {
        let mut writes = written(*node, source, &parameters);
        let function = ancestors(*node).find(|outer| outer.kind() == "function_definition");
        let function =
            function.map(|function| text_of(declared(function), source)).unwrap_or_default();
        let sets_parameter = parameters
            .get(function)
            .is_some_and(|own| own.iter().any(|name| writes.contains(name)));
        if node.kind() == "return_statement" || sets_parameter {
            writes.push(function);
        }
        let reads = own_parts(*node)
            .filter(|part| part.kind() == "identifier")
            .map(|name| text_of(name, source));
        let is_declaration = node.kind() == "declaration";
        Statement {
            // The test of a `do` loop is at its end.
            span: span_of(
                node.child_by_field_name("condition")
                    .filter(|_| node.kind() == "do_statement")
                    .unwrap_or(*node),
                source,
            ),
            parent: ancestors(*node).skip(1).find_map(|outer| indexes.get(&outer.id()).copied()),
            reads: reads
                .filter(|name| !(is_declaration && writes.contains(name)))
                .map(String::from)
                .collect(),
            writes: writes.into_iter().map(String::from).collect(),
            prints: own_parts(*node).any(|part| is_output(part, source)),
            is_routine: is_routine(*node, source),
            is_traced: is_traced(*node),
        }
    };
    nodes.iter().map(statement).collect()
}

fn parameter_names<'s>(function: Node, source: &'s SourceText) -> Vec<&'s str> {
    parameters(function).into_iter().map(|node| text_of(declared(node), source)).collect()
}

/// A call is taken to set the function's parameters, and what it is given the address of.
fn written<'s>(
    statement: Node,
    source: &'s SourceText,
    parameters: &HashMap<&str, Vec<&'s str>>,
) -> Vec<&'s str> {
    let first_name = |node: Node| {
        descendants(node, |_| true)
            .find(|it| it.kind() == "identifier")
            .map(|it| text_of(it, source))
    };
    let mut names = Vec::new();
    for part in own_parts(statement) {
        match part.kind() {
            "assignment_expression" | "update_expression" | "preproc_def" => {
                names.extend(first_name(part))
            }
            "declaration" => {
                names.extend(
                    part.children_by_field_name("declarator", &mut part.walk())
                        .filter_map(first_name),
                );
            }
            "call_expression" if !is_output(part, source) => {
                let function = called(part, source).unwrap_or_default();
                names.extend(parameters.get(function).into_iter().flatten());
                let is_for_effect = part.parent() == Some(statement)
                    || function.ends_with("scanf")
                    || function.ends_with("gets");
                let arguments =
                    part.child_by_field_name("arguments").filter(|_| is_for_effect).map(children);
                names.extend(arguments.into_iter().flatten().filter_map(first_name));
            }
            _ => {}
        }
    }
    names
}

pub fn traced(source: &SourceText, first: usize) -> SourceText {
    let Some(tree) = parse(&source.text) else { return source.clone() };
    let mut wrappers = Vec::new();
    for (number, node) in
        (first..).zip(nodes(tree.root_node())).filter(|(_, node)| is_traced(*node))
    {
        // Braces would end a declaration's scope.
        let (opening, closing) = if node.kind() == "declaration" { ("", "") } else { ("{ ", " }") };
        wrappers.push((node.byte_range(), format!("{opening}__grader_at({number}); "), closing));
        for call in own_parts(node).filter(|part| is_output(*part, source)) {
            let to_file =
                called(call, source).is_some_and(|name| name.starts_with('f') || name == "putc");
            if !to_file || text_of(call, source).contains("stdout") {
                wrappers.push((call.byte_range(), format!("(__grader_print({number}), "), ")"));
            }
        }
    }
    wrapped(source, "void __grader_at(int); void __grader_print(int); \n", wrappers)
}
