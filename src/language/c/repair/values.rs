//! Repairs that put another constant or variable in the place of one, or move a value by one.

use tree_sitter::Node;

use super::finder::{Finder, is_number_type};
use crate::language::c::parse::{
    ancestors, called, children, declarators, descendants, operator, parameters,
};
use crate::model::FixKind;

const MOST_OTHERS: usize = 8;

pub fn visit(finder: &mut Finder, node: Node) {
    let Some(parent) = node.parent() else { return };
    match node.kind() {
        "number_literal" => number(finder, node, parent),
        "preproc_arg" if parent.kind() == "preproc_def" => definition(finder, node),
        "char_literal" => character(finder, node),
        "identifier" if is_use(node, parent) => variable(finder, node),
        "field_identifier" if parent.kind() == "field_expression" => field(finder, node),
        "argument_list" => addresses(finder, parent, node),
        "true" => finder.replace(node, FixKind::Constant, 1.5, "false"),
        "false" => finder.replace(node, FixKind::Constant, 1.5, "true"),
        _ => {}
    }
    by_one(finder, node, parent);
}

fn is_use(name: Node, parent: Node) -> bool {
    let is_field = |field| parent.child_by_field_name(field) == Some(name);
    let is_declared = parent.kind().ends_with("declaration") || is_field("declarator");
    !is_declared
        && !is_field("function")
        && !parent.kind().starts_with("preproc")
        && parent.kind() != "enumerator"
}

/// Other numbers for one, each with its odds.
fn other_numbers(finder: &Finder, text: &str) -> Vec<(String, f64)> {
    let value =
        |text: &str| text.trim_end_matches(['f', 'F', 'l', 'L', 'u', 'U']).parse::<f64>().ok();
    let Some(own) = value(text).filter(|own| own.abs() < 1e15) else { return Vec::new() };
    let spelt = |number: f64| {
        if text.contains('.') {
            format!("{:?}", (number * 1e9).round() / 1e9)
        } else {
            format!("{number}")
        }
    };
    let mut known: Vec<_> =
        finder.constants.iter().filter_map(|other| Some((other, value(other)?))).collect();
    known.sort_by(|a, b| (a.1 - own).abs().total_cmp(&(b.1 - own).abs()));
    // A constant of the solution's that this source lacks is a strong lead.
    let odds = |other: &str| {
        if own.abs() > 1.0 && finder.lacked_constants.iter().any(|it| it == other) {
            2.5
        } else {
            0.35
        }
    };
    let mut others = vec![
        (own + 1.0, 2.2),
        (own - 1.0, 2.2),
        (0.0, 0.8),
        (1.0, 0.8),
        (own * 10.0, 0.4),
        (-own, 0.2),
    ];
    if own % 10.0 == 0.0 || text.contains('.') {
        others.push((own / 10.0, 0.4));
    }
    let mut found: Vec<(String, f64)> =
        others.into_iter().map(|(number, odds)| (spelt(number + 0.0), odds)).collect();
    let known = known.into_iter().filter(|(_, number)| *number != own);
    let (leads, rest): (Vec<_>, Vec<_>) =
        known.map(|(other, _)| (other.clone(), odds(other))).partition(|it| it.1 > 1.0);
    found.extend(leads.into_iter().take(MOST_OTHERS).chain(rest.into_iter().take(MOST_OTHERS / 2)));
    found.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    found.dedup_by(|a, b| a.0 == b.0);
    found
}

fn number(finder: &mut Finder, node: Node, parent: Node) {
    let text = finder.text(node);
    if parent.kind() == "array_declarator" {
        finder.replace(node, FixKind::Constant, 1.0, format!("{text}0"));
        finder.replace(node, FixKind::OffByOne, 1.2, format!("{text} + 1"));
        return;
    }
    let is_initial = parent.kind() == "init_declarator"
        || (parent.kind() == "assignment_expression" && operator(parent) == "=");
    let kind = if is_initial { FixKind::InitialValue } else { FixKind::Constant };
    let is_after_sign = finder.source.text[..node.start_byte()].ends_with('-');
    let is_added = parent.kind() == "binary_expression" && matches!(operator(parent), "+" | "-");
    // Another repair leaves the term out, which reads better than `+ 0`.
    for (other, odds) in
        other_numbers(finder, text).into_iter().filter(|(other, _)| !is_added || other != "0")
    {
        finder.replace(
            node,
            kind,
            odds,
            if is_after_sign && other.starts_with('-') { format!("({other})") } else { other },
        );
    }
    if is_initial {
        for extreme in ["-2147483647", "2147483647"] {
            finder.replace(node, kind, 1.0, extreme);
        }
    }
    let scalars = finder.in_scope(node).rev().filter(|it| it.depth == 0 && is_number_type(it.base));
    let is_case = parent.kind() == "case_statement";
    for name in scalars.filter(|_| !is_case).map(|it| it.name).take(MOST_OTHERS).collect::<Vec<_>>()
    {
        finder.replace(
            node,
            FixKind::Name,
            if ["0", "1"].contains(&text) { 0.15 } else { 0.4 },
            name,
        );
    }
}

fn definition(finder: &mut Finder, body: Node) {
    let text = finder.text(body).trim_end();
    let bytes = body.start_byte()..body.start_byte() + text.len();
    for (other, odds) in other_numbers(finder, text) {
        finder.add(body, FixKind::Constant, odds, vec![(bytes.clone(), other)]);
    }
    if text.contains(['+', '-']) && !text.starts_with(['(', '"', '-']) && !text.contains('/') {
        finder.add(body, FixKind::Brackets, 3.0, vec![(bytes, format!("({text})"))]);
    }
}

fn character(finder: &mut Finder, node: Node) {
    let text = finder.text(node);
    let known =
        finder.constants.iter().filter(|other| other.starts_with('\'')).take(MOST_OTHERS * 2);
    let odds = |other: &String| if finder.source.text.contains(other) { 0.4 } else { 1.5 };
    let mut others: Vec<_> = known.map(|other| (other.clone(), odds(other))).collect();
    let mut usual = vec![r"'\n'".to_owned(), r"'\0'".to_owned(), "' '".to_owned()];
    usual
        .extend([text.to_uppercase(), text.to_lowercase()].into_iter().filter(|_| text.len() == 3));
    usual.retain(|other| others.iter().all(|(known, _)| known != other));
    others.extend(usual.into_iter().map(|other| (other, 0.5)));
    for (other, odds) in others {
        finder.replace(node, FixKind::Constant, odds, other);
    }
    let name = text.trim_matches('\'');
    if finder.in_scope(node).any(|variable| variable.name == name) {
        finder.replace(node, FixKind::Name, 3.0, name);
    }
    if let [b'\'', digit @ b'0'..=b'9', b'\''] = text.as_bytes() {
        finder.replace(node, FixKind::Constant, 0.8, char::from(*digit));
    }
}

fn variable(finder: &mut Finder, node: Node) {
    let Some((base, depth)) = finder.type_of(node) else { return };
    let is_set = node.parent().is_some_and(|parent| match parent.kind() {
        "assignment_expression" => parent.child_by_field_name("left") == Some(node),
        kind => matches!(kind, "update_expression" | "pointer_expression"),
    });
    let fits = |other: &str| {
        other == base || (depth == 0 && is_number_type(base) && is_number_type(other))
    };
    let others =
        finder.in_scope(node).rev().filter(|other| other.depth == depth && fits(other.base));
    // A macro's scope has no end, and it cannot be set.
    let others = others.filter(|other| !(is_set && other.scope.end == usize::MAX));
    let others: Vec<_> =
        others.map(|other| (other.name, other.base == base)).take(MOST_OTHERS + 4).collect();
    let share = (4.0 / others.len() as f64).min(1.0);
    for (name, has_same_type) in others {
        finder.replace(node, FixKind::Name, share * if has_same_type { 0.9 } else { 0.3 }, name);
    }
    if depth == 0 && is_number_type(base) && !is_set {
        for constant in ["0", "1"] {
            finder.replace(node, FixKind::Constant, 0.12, constant);
        }
        if node.parent().is_some_and(|parent| {
            matches!(operator(parent), "+" | "-" | "<" | "<=" | ">" | ">=" | "==")
        }) {
            finder.replace(node, FixKind::Operator, 0.15, format!("{0} * {0}", finder.text(node)));
        }
    }
}

/// For a value that is given to one of the program's own functions where that takes a pointer.
fn addresses(finder: &mut Finder, call: Node, arguments: Node) {
    let Some(function) = called(call, finder.source).and_then(|name| finder.function(name)) else {
        return;
    };
    let mut changes = Vec::new();
    for (argument, parameter) in children(arguments).into_iter().zip(parameters(function)) {
        let takes_pointer = declarators(parameter)
            .any(|it| matches!(it.kind(), "pointer_declarator" | "array_declarator"));
        if !takes_pointer || finder.type_of(argument).is_none_or(|(_, depth)| depth > 0) {
            continue;
        }
        changes.push((argument.byte_range(), format!("&{}", finder.text(argument))));
        if let Some(array) = argument.child_by_field_name("argument") {
            finder.replace(argument, FixKind::Address, 4.0, finder.text(array));
        }
    }
    finder.add(call, FixKind::Address, 4.0, changes);
}

fn field(finder: &mut Finder, node: Node) {
    let lists = descendants(finder.root, |outer| outer.kind() != "function_definition");
    for list in lists.filter(|list| list.kind() == "field_declaration_list").collect::<Vec<_>>() {
        let fields = descendants(list, |_| true).filter(|part| part.kind() == "field_identifier");
        let names: Vec<_> = fields.map(|name| finder.text(name)).collect();
        if names.contains(&finder.text(node)) {
            for name in names.into_iter().take(MOST_OTHERS) {
                finder.replace(node, FixKind::Name, 0.7, name);
            }
        }
    }
}

fn by_one(finder: &mut Finder, node: Node, parent: Node) {
    let is_value = match node.kind() {
        "binary_expression" => matches!(operator(node), "+" | "-" | "*" | "/" | "%"),
        "call_expression" => {
            called(node, finder.source).is_some_and(|name| !name.ends_with("scanf"))
        }
        kind => matches!(kind, "identifier" | "subscript_expression" | "field_expression"),
    };
    let is_field = |field| parent.child_by_field_name(field) == Some(node);
    let (odds, is_factor) = match (parent.kind(), operator(parent)) {
        _ if !is_value || finder.is_pointer(node) => return,
        ("binary_expression", "<" | "<=" | ">" | ">=" | "==" | "!=") => {
            (if is_field("right") { 1.3 } else { 0.3 }, false)
        }
        ("binary_expression", "*" | "/" | "%") => (0.4, true),
        ("subscript_expression", _) if is_field("index") => (1.0, false),
        ("assignment_expression" | "init_declarator", _)
            if is_field("right") || is_field("value") =>
        {
            (0.8, false)
        }
        ("argument_list" | "return_statement", _) => (0.6, false),
        ("array_declarator", _) if is_field("size") => (0.8, false),
        _ => return,
    };
    let is_read_into = ancestors(node)
        .nth(2)
        .and_then(|call| called(call, finder.source))
        .is_some_and(|it| it.ends_with("scanf"));
    let has_a_one =
        node.child_by_field_name("right").is_some_and(|right| finder.text(right) == "1");
    if is_read_into || (has_a_one && matches!(operator(node), "+" | "-")) {
        return;
    }
    for sign in ["+", "-"] {
        let moved = format!("{} {sign} 1", finder.text(node));
        finder.replace(
            node,
            FixKind::OffByOne,
            odds,
            if is_factor { format!("({moved})") } else { moved },
        );
    }
}
