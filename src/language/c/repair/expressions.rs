//! Repairs of operators, brackets and casts.

use std::ops::Range;

use tree_sitter::Node;

use super::finder::Finder;
use super::formats::escaped;
use crate::language::c::parse::{ancestors, called, children, descendants, operator};
use crate::language::repair::Repair;
use crate::model::FixKind;

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const ALIKE_FUNCTIONS: [&[&str]; 6] = [
    &["abs", "fabs", "labs"],
    &["floor", "ceil", "round"],
    &["toupper", "tolower"],
    &["isalpha", "isalnum", "isdigit", "isupper", "islower", "isspace"],
    &["strcpy", "strcat"],
    &["atoi", "atof", "atol"],
];

pub fn visit(finder: &mut Finder, node: Node) {
    let part = |name| node.child_by_field_name(name);
    match (node.kind(), part("left"), part("right")) {
        ("binary_expression", Some(left), Some(right)) => {
            other_operators(finder, node);
            operands(finder, node, left, right);
            regrouped(finder, node, left, right);
            if COMPARISONS.contains(&operator(node)) {
                comparison(finder, node, left, right);
            }
        }
        ("assignment_expression", Some(left), Some(right)) => assignment(finder, node, left, right),
        ("init_declarator", ..) => {
            if let Some(value) = part("value") {
                without_sign(finder, node, value);
            }
        }
        ("update_expression", ..) => update(finder, node),
        ("unary_expression" | "cast_expression" | "pointer_expression", ..) => {
            let Some(inner) = part("argument").or(part("value")) else { return };
            match operator(node) {
                "!" | "-" => finder.replace(node, FixKind::Operator, 1.5, finder.text(inner)),
                "" => finder.replace(node, FixKind::Type, 1.0, finder.text(inner)),
                _ => {}
            }
        }
        ("call_expression", ..) => call(finder, node),
        _ => {}
    }
    if is_test(node) && !COMPARISONS.contains(&operator(node)) && operator(node) != "!" {
        let negated = if node.kind() == "binary_expression" { "!({})" } else { "!{}" };
        finder.replace(node, FixKind::Comparison, 1.2, negated.replace("{}", finder.text(node)));
    }
}

/// Whether its value decides a branch or a loop.
fn is_test(node: Node) -> bool {
    let Some(outer) =
        ancestors(node).skip(1).find(|outer| outer.kind() != "parenthesized_expression")
    else {
        return false;
    };
    let is_condition = outer
        .child_by_field_name("condition")
        .is_some_and(|test| test.byte_range().contains(&node.start_byte()));
    let is_value = node.kind() == "identifier" || node.kind().ends_with("_expression");
    let is_logic = matches!(operator(outer), "&&" | "||" | "!");
    is_value
        && node.kind() != "parenthesized_expression"
        && outer.kind() != "switch_statement"
        && (is_condition || is_logic)
}

fn other_operators(finder: &mut Finder, node: Node) {
    let others: &[(&str, f64)] = match operator(node) {
        "<" => &[("<=", 4.0), (">", 2.0), (">=", 1.0), ("!=", 0.5), ("==", 0.5)],
        "<=" => &[("<", 4.0), (">=", 2.0), (">", 1.0), ("==", 0.5), ("!=", 0.3)],
        ">" => &[(">=", 4.0), ("<", 2.0), ("<=", 1.0), ("!=", 0.5), ("==", 0.5)],
        ">=" => &[(">", 4.0), ("<=", 2.0), ("<", 1.0), ("==", 0.5), ("!=", 0.3)],
        "==" => &[("!=", 2.5), (">=", 0.8), ("<=", 0.8), (">", 0.5), ("<", 0.5)],
        "!=" => &[("==", 2.5), (">", 0.8), ("<", 0.8), (">=", 0.5), ("<=", 0.5)],
        "&&" => &[("||", 3.0)],
        "||" => &[("&&", 3.0)],
        "+" => &[("-", 2.0), ("*", 1.0)],
        "-" => &[("+", 2.0), ("%", 0.3), ("/", 0.3)],
        "*" => &[("/", 1.5), ("+", 1.2)],
        "/" => &[("*", 1.5), ("%", 1.5), ("-", 0.3)],
        "%" => &[("/", 2.0), ("*", 0.3)],
        "&" => &[("&&", 2.0), ("%", 2.0)],
        "|" => &[("||", 2.0), ("&", 1.0)],
        "<<" => &[(">>", 2.0)],
        ">>" => &[("<<", 2.0)],
        "=" => &[("+=", 1.5), ("*=", 0.4), ("-=", 0.4)],
        "+=" => &[("=", 1.5), ("-=", 2.0), ("*=", 1.0)],
        "-=" => &[("+=", 2.0), ("=", 1.0)],
        "*=" => &[("=", 1.0), ("+=", 1.5), ("/=", 1.0)],
        "/=" => &[("%=", 1.5), ("*=", 1.0)],
        "%=" => &[("/=", 2.0)],
        "++" => &[("--", 1.5)],
        "--" => &[("++", 1.5)],
        _ => &[],
    };
    let Some(sign) = node.child_by_field_name("operator") else { return };
    let kind =
        if COMPARISONS.contains(&operator(node)) { FixKind::Comparison } else { FixKind::Operator };
    let is_real = finder.is_real(node);
    for &(other, odds) in others.iter().filter(|(other, _)| !(other.starts_with('%') && is_real)) {
        finder.add(node, kind, odds, vec![(sign.byte_range(), other.to_owned())]);
    }
}

fn operands(finder: &mut Finder, node: Node, left: Node, right: Node) {
    let (sign, [first, second]) = (operator(node), [left, right].map(|side| finder.text(side)));
    let is_literal = |side: Node| side.kind() == "number_literal";
    match sign {
        "&&" | "||" => {
            for side in [first, second] {
                finder.replace(node, FixKind::Comparison, 1.0, side);
            }
        }
        "+" | "-" | "*" | "/" | "%" => {
            let kind = if second == "1" { FixKind::OffByOne } else { FixKind::Operator };
            finder.replace(node, kind, if second == "1" { 3.0 } else { 0.4 }, first);
            finder.replace(node, FixKind::Operator, 0.25, second);
        }
        "^" => powers(finder, node),
        _ => {}
    }
    if matches!(sign, "-" | "/" | "%")
        && left.kind() != "binary_expression"
        && right.kind() != "binary_expression"
    {
        finder.replace(node, FixKind::Order, 1.0, format!("{second} {sign} {first}"));
    }
    if sign == "-" && !is_literal(right) && !finder.is_pointer(left) {
        let function = if finder.is_real(node) { "fabs" } else { "abs" };
        finder.replace(node, FixKind::Operator, 0.5, format!("{function}({})", finder.text(node)));
    }
    if sign == "/" && !finder.is_real(node) {
        match [right, left].into_iter().find(|side| is_literal(*side)) {
            Some(number) => {
                finder.replace(number, FixKind::Type, 4.0, format!("{}.0", finder.text(number)))
            }
            None => finder.replace(right, FixKind::Type, 4.0, format!("(double){second}")),
        }
    }
    if matches!(sign, "*" | "+")
        && !finder.is_real(node)
        && !finder.is_pointer(left)
        && left.kind() != "binary_expression"
    {
        finder.replace(
            left,
            FixKind::Type,
            if sign == "*" { 0.8 } else { 0.2 },
            format!("(long long){first}"),
        );
    }
}

/// Takes each `^` of an expression for a power. C reads `a^2 + b^2` as `a ^ (2 + b) ^ 2`, so only
/// the values that stand next to the sign are meant.
fn powers<'t>(finder: &mut Finder, node: Node<'t>) {
    let is_in_expression =
        |outer: &Node| outer.kind().ends_with("_expression") || outer.kind() == "argument_list";
    let whole = ancestors(node).take_while(is_in_expression).last().unwrap_or(node);
    let nearest = |side: Option<Node<'t>>, inwards: &str| {
        let inner = |part: &Node<'t>| {
            part.child_by_field_name(inwards).filter(|_| part.kind() == "binary_expression")
        };
        std::iter::successors(side, inner).last()
    };
    let mut changes: Vec<(Range<usize>, String)> = Vec::new();
    for caret in descendants(whole, |_| true).filter(|part| operator(*part) == "^") {
        let sides = nearest(caret.child_by_field_name("left"), "right")
            .zip(nearest(caret.child_by_field_name("right"), "left"));
        let Some((base, exponent)) = sides else { continue };
        let (bytes, base, exponent) =
            (base.start_byte()..exponent.end_byte(), finder.text(base), finder.text(exponent));
        let is_divisor = finder.source.text[..bytes.start].trim_end().ends_with(['/', '%']);
        let power = match exponent {
            "2" if is_divisor => format!("({base} * {base})"),
            "2" => format!("{base} * {base}"),
            _ => format!("pow({base}, {exponent})"),
        };
        if changes.iter().all(|(other, _)| other.end <= bytes.start || bytes.end <= other.start) {
            changes.push((bytes, power));
        }
    }
    finder.add(whole, FixKind::Operator, 4.0, changes);
}

/// The other way to bracket two operators in a row.
fn regrouped(finder: &mut Finder, node: Node, left: Node, right: Node) {
    let family = |node: Node| match operator(node) {
        _ if node.kind() != "binary_expression" => 0,
        "+" | "-" | "*" | "/" | "%" => 1,
        "&&" | "||" => 2,
        _ => 0,
    };
    let is_mixed = |inner: Node| {
        let is_associative =
            operator(inner) == operator(node) && matches!(operator(node), "+" | "*" | "&&" | "||");
        family(node) != 0 && family(inner) == family(node) && !is_associative
    };
    let mut bracket = |start: usize, end: usize| {
        finder.add(
            node,
            FixKind::Brackets,
            1.2,
            vec![(start..start, "(".to_owned()), (end..end, ")".to_owned())],
        );
    };
    if is_mixed(left)
        && let Some(middle) = left.child_by_field_name("right")
    {
        bracket(middle.start_byte(), right.end_byte());
    }
    if is_mixed(right)
        && let Some(middle) = right.child_by_field_name("left")
    {
        bracket(left.start_byte(), middle.end_byte());
    }
    for side in [left, right].into_iter().filter(|side| side.kind() == "parenthesized_expression") {
        if let Some(inner) =
            side.named_child(0).filter(|inner| family(*inner) == 1 && family(node) == 1)
        {
            finder.replace(side, FixKind::Brackets, 0.4, finder.text(inner));
        }
    }
    // `c == 'y' || 'Y'`
    if family(node) == 2
        && right.kind().ends_with("_literal")
        && let Some(value) = left.child_by_field_name("right")
    {
        let start = &finder.source.text[left.start_byte()..value.start_byte()];
        finder.replace(
            right,
            FixKind::Comparison,
            Repair::SURE,
            format!("{start}{}", finder.text(right)),
        );
    }
}

fn comparison(finder: &mut Finder, node: Node, left: Node, right: Node) {
    let (sign, [first, second]) = (operator(node), [left, right].map(|side| finder.text(side)));
    let is_text =
        |side: Node| side.kind() == "string_literal" || finder.type_of(side) == Some(("char", 1));
    if is_text(left) && is_text(right) {
        finder.replace(
            node,
            FixKind::Comparison,
            Repair::SURE,
            format!("strcmp({first}, {second}) {sign} 0"),
        );
    } else if right.kind() == "string_literal" && finder.type_of(left) == Some(("char", 0)) {
        finder.replace(right, FixKind::Comparison, Repair::SURE, second.replace('"', "'"));
    }
    // `0 < x < 10`
    if COMPARISONS.contains(&operator(left))
        && let Some(middle) = left.child_by_field_name("right")
    {
        let chained = format!("{first} && {} {sign} {second}", finder.text(middle));
        finder.replace(node, FixKind::Comparison, Repair::SURE, chained);
    }
    if sign == "==" && node.parent().is_some_and(|parent| parent.kind() == "expression_statement") {
        finder.replace(node, FixKind::Operator, Repair::SURE, format!("{first} = {second}"));
    }
}

fn assignment(finder: &mut Finder, node: Node, left: Node, right: Node) {
    let (first, second) = (finder.text(left), finder.text(right));
    if operator(node) == "=" && is_test(node) {
        // `c = getchar() != EOF`
        if let Some(value) =
            right.child_by_field_name("left").filter(|value| value.kind() == "call_expression")
        {
            let (start, end) = (node.start_byte(), value.end_byte());
            finder.add(
                node,
                FixKind::Brackets,
                Repair::SURE,
                vec![(start..start, "(".into()), (end..end, ")".into())],
            );
        }
        finder.replace(node, FixKind::Comparison, Repair::SURE, format!("{first} == {second}"));
    } else if let Some(sign) = ["+", "-"]
        .into_iter()
        .find(|sign| finder.source.text[..=right.start_byte()].ends_with(&format!("={sign}")))
    {
        finder.replace(node, FixKind::Operator, 4.0, format!("{first} {sign}= {}", &second[1..]));
    }
    if !finder.is_pointer(left) {
        other_operators(finder, node);
    }
    if operator(node) == "=" {
        without_sign(finder, node, right);
    }
    if operator(node) == "=" && right.kind() == left.kind() {
        finder.replace(node, FixKind::Order, 0.6, format!("{second} = {first}"));
    }
}

/// For a product or a quotient that is given to a variable in `statement`.
fn without_sign(finder: &mut Finder, statement: Node, value: Node) {
    let is_product =
        |node: Node| node.kind() == "binary_expression" && matches!(operator(node), "*" | "/");
    if is_product(value)
        || value
            .named_child(0)
            .is_some_and(|it| value.kind() == "parenthesized_expression" && is_product(it))
    {
        let function = if finder.is_real(statement) { "fabs" } else { "abs" };
        finder.replace(
            value,
            FixKind::Operator,
            0.4,
            format!("{function}({})", finder.text(value)),
        );
    }
}

fn update(finder: &mut Finder, node: Node) {
    other_operators(finder, node);
    let (Some(variable), Some(parent)) = (node.child_by_field_name("argument"), node.parent())
    else {
        return;
    };
    let (name, sign) = (finder.text(variable), operator(node));
    if parent.kind().ends_with("_statement") {
        finder.replace(node, FixKind::Constant, 0.3, format!("{name} {}= 2", &sign[..1]));
    } else {
        let is_prefix = finder.text(node).starts_with(sign);
        finder.replace(
            node,
            FixKind::Operator,
            1.5,
            if is_prefix { format!("{name}{sign}") } else { format!("{sign}{name}") },
        );
        finder.replace(node, FixKind::Operator, 0.5, name);
    }
}

fn call(finder: &mut Finder, node: Node) {
    let (Some(function), Some(list)) =
        (node.child_by_field_name("function"), node.child_by_field_name("arguments"))
    else {
        return;
    };
    let name = called(node, finder.source).unwrap_or_default();
    for other in
        ALIKE_FUNCTIONS.iter().filter(|alike| alike.contains(&name)).flat_map(|alike| *alike)
    {
        finder.replace(function, FixKind::Name, 1.0, *other);
    }
    if let Some(path) =
        list.named_child(0).filter(|path| name == "fopen" && path.kind() == "string_literal")
    {
        for file in &finder.clues.file_names {
            finder.replace(path, FixKind::Name, 3.0, format!("\"{}\"", escaped(file)));
        }
    }
    let mut arguments = children(list);
    arguments.retain(|argument| {
        !matches!(argument.kind(), "string_literal" | "concatenated_string" | "comment")
    });
    for (at, &first) in arguments.iter().enumerate().take(6) {
        for &second in arguments
            .iter()
            .skip(at + 1)
            .take(2)
            .filter(|it| finder.is_pointer(**it) == finder.is_pointer(first))
            .collect::<Vec<_>>()
        {
            let swapped = [(first, second), (second, first)]
                .map(|(to, from)| (to.byte_range(), finder.text(from).to_owned()));
            finder.add(node, FixKind::Order, 1.2, swapped.into());
        }
    }
}
