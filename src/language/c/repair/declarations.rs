//! Repairs of declarations: a first value, a wider type, or a later place.

use std::ops::Range;

use tree_sitter::Node;

use super::finder::{Finder, is_number_type, removal};
use super::formats::{Format, conversion_for};
use super::statements::with_neighbours;
use crate::language::c::parse::{ancestors, called, declarators, declared, descendants};
use crate::language::repair::Repair;
use crate::model::FixKind;

const MOST_STATEMENTS_PASSED: usize = 10;

pub fn visit<'t>(finder: &mut Finder<'t>, node: Node<'t>) {
    let Some(base) =
        node.child_by_field_name("type").filter(|base| is_number_type(finder.text(*base)))
    else {
        return;
    };
    let declarators: Vec<_> = node.children_by_field_name("declarator", &mut node.walk()).collect();
    match node.kind() {
        "declaration" if !declarators.iter().any(|it| has(*it, "function_declarator")) => {
            for declarator in &declarators {
                first_value(finder, node, *declarator);
            }
            variable_types(finder, node, base, &declarators);
            after_size_is_read(finder, node, base, &declarators);
        }
        "function_definition" | "parameter_declaration" => function_types(finder, node, base),
        _ => {}
    }
}

fn has(declarator: Node, kind: &str) -> bool {
    declarators(declarator).any(|part| part.kind() == kind)
}

fn wider_types(base: &str) -> &'static [(&'static str, f64)] {
    match base {
        "int" => &[("long long", 1.0), ("double", 1.2)],
        "float" => &[("double", 1.2)],
        "char" | "short" | "unsigned" | "unsigned int" => &[("int", 0.8)],
        "long" | "long long" => &[("double", 0.4)],
        _ => &[],
    }
}

fn first_value(finder: &mut Finder, declaration: Node, declarator: Node) {
    let is_global = declaration.parent() == Some(finder.root);
    let values: &[(&str, f64)] = match declarator.kind() {
        "identifier" if is_global => &[("1", 0.3)],
        "identifier" => &[("0", 3.0), ("1", 1.5)],
        "array_declarator" if !is_global => &[("{0}", 2.0)],
        _ => &[],
    };
    for &(value, odds) in values {
        finder.replace(
            declarator,
            FixKind::InitialValue,
            odds,
            format!("{} = {value}", finder.text(declarator)),
        );
    }
}

/// Moves `a[n]` to behind the statement that reads `n`.
fn after_size_is_read(finder: &mut Finder, declaration: Node, base: Node, declarators: &[Node]) {
    let Some(block) = declaration.parent().filter(|parent| parent.kind() == "compound_statement")
    else {
        return;
    };
    let names = |node: Node| {
        Vec::from_iter(
            descendants(node, |_| true)
                .filter(|it| it.kind() == "identifier")
                .map(|it| finder.text(it)),
        )
    };
    let sizes = |declarator: Node| names(declarator).split_off(1.min(names(declarator).len()));
    let (arrays, others): (Vec<Node>, Vec<Node>) = declarators
        .iter()
        .partition(|it| it.kind() == "array_declarator" && !sizes(**it).is_empty());
    let wanted: Vec<_> = arrays.iter().flat_map(|array| sizes(*array)).collect();
    if wanted.is_empty() {
        return;
    }
    let sets_a_size = |statement: &Node| {
        if statement.kind() != "expression_statement" {
            return false;
        }
        let Some(step) = statement.named_child(0) else {
            return false;
        };
        let is_read = called(step, finder.source).is_some_and(|name| name.ends_with("scanf"));
        let target = if is_read {
            Some(step)
        } else {
            step.child_by_field_name("left").filter(|it| it.kind() == "identifier")
        };
        target.is_some_and(|target| names(target).iter().any(|name| wanted.contains(name)))
    };
    let later = std::iter::successors(declaration.next_named_sibling(), Node::next_named_sibling);
    let reads: Vec<_> = later.take(MOST_STATEMENTS_PASSED).filter(sets_a_size).collect();
    let spelt = |list: &[Node]| {
        format!(
            "{} {};",
            finder.text(base),
            Vec::from_iter(list.iter().map(|it| finder.text(*it))).join(", ")
        )
    };
    let rest = if others.is_empty() {
        (removal(finder.source, declaration), String::new())
    } else {
        (declaration.byte_range(), spelt(&others))
    };
    let moved = spelt(&arrays);
    for read in reads {
        let changes =
            vec![rest.clone(), (read.byte_range(), with_neighbours(finder, read, "", &moved))];
        finder.add(block, FixKind::Order, Repair::SURE, changes);
    }
}

/// For all of a declaration's variables, and for each alone. Their formats change with them.
fn variable_types<'t>(
    finder: &mut Finder<'t>,
    declaration: Node<'t>,
    base: Node,
    declarators: &[Node],
) {
    let Some(scope) = declaration.parent() else { return };
    let name = |finder: &Finder<'t>, declarator: &Node| finder.text(declared(*declarator));
    for &(wider, odds) in wider_types(finder.text(base)) {
        let names: Vec<_> = declarators.iter().map(|declarator| name(finder, declarator)).collect();
        let is_text = finder.text(base) == "char"
            && declarators.iter().any(|it| declared(*it) != *it && !has(*it, "init_declarator"));
        if is_text {
            continue;
        }
        let changes =
            [vec![(base.byte_range(), wider.to_owned())], formats(finder, scope, &names, wider)]
                .concat();
        finder.add(scope, FixKind::Type, odds, changes);
        if declarators.len() < 2 || scope.kind() == "for_statement" {
            continue;
        }
        for (declarator, name) in declarators.iter().zip(names) {
            let others: Vec<_> = declarators
                .iter()
                .filter(|it| *it != declarator)
                .map(|it| finder.text(*it))
                .collect();
            let indentation = finder.source.indentation_at(declaration.start_byte());
            let apart = format!(
                "{} {};\n{indentation}{wider} {};",
                finder.text(base),
                others.join(", "),
                finder.text(*declarator)
            );
            let changes =
                [vec![(declaration.byte_range(), apart)], formats(finder, scope, &[name], wider)]
                    .concat();
            finder.add(scope, FixKind::Type, odds * 1.1, changes);
        }
    }
}

/// New conversions for the places where these variables are read or printed.
fn formats<'t>(
    finder: &Finder<'t>,
    scope: Node<'t>,
    names: &[&str],
    wider: &str,
) -> Vec<(Range<usize>, String)> {
    let is_named = |argument: Node| {
        names.contains(
            &finder.text(argument).trim_start_matches('&').split('[').next().unwrap_or_default(),
        )
    };
    let mut changes = Vec::new();
    for format in descendants(scope, |_| true).filter_map(|node| Format::of(finder, node)) {
        for conversion in format
            .conversions
            .iter()
            .filter(|it| it.argument.is_some_and(is_named) && !it.text.ends_with('c'))
        {
            changes.extend(
                conversion_for(wider, conversion.text, format.is_read)
                    .map(|new| (conversion.bytes.clone(), new)),
            );
        }
    }
    changes
}

/// A function's result or one of its parameters, also in its prototype.
fn function_types(finder: &mut Finder, node: Node, base: Node) {
    let Some(definition) = ancestors(node).take(4).find(|it| it.kind() == "function_definition")
    else {
        return;
    };
    let name = finder.text(declared(definition));
    if name == "main"
        || node
            .child_by_field_name("declarator")
            .is_none_or(|it| has(it, "array_declarator") || has(it, "pointer_declarator"))
    {
        return;
    }
    let types = |function: Node| -> Vec<Range<usize>> {
        let parts = descendants(function, |part| part.kind() != "compound_statement");
        parts.filter_map(|part| Some(part.child_by_field_name("type")?.byte_range())).collect()
    };
    let Some(place) = types(definition).iter().position(|bytes| *bytes == base.byte_range()) else {
        return;
    };
    let is_prototype = |it: &Node| it.kind() == "declaration" && finder.text(declared(*it)) == name;
    let prototype = finder.root.named_children(&mut finder.root.walk()).find(is_prototype);
    let places: Vec<_> = [base.byte_range()]
        .into_iter()
        .chain(prototype.and_then(|it| types(it).get(place).cloned()))
        .collect();
    for &(wider, odds) in wider_types(finder.text(base)) {
        let odds = if node == definition { odds } else { odds * 0.4 };
        finder.add(
            finder.root,
            FixKind::Type,
            odds,
            places.iter().map(|bytes| (bytes.clone(), wider.to_owned())).collect(),
        );
    }
}
