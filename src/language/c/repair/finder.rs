//! Collects the repairs of one source, and knows its variables and constants.

use std::collections::HashMap;
use std::ops::Range;

use tree_sitter::Node;

use crate::language::c::parse::{
    ancestors, called, children, declarators, declared, descendants, operator, parse, text_of,
};
use crate::language::repair::{Clues, Host, Repair};
use crate::model::{Edit, FixKind, SourceText, Span};

/// Far more than a semester's program has. The rest of a larger source is not searched.
pub const MOST_NODES: usize = 100_000;
const OUTPUT: [&str; 7] = ["printf", "puts", "putchar", "fprintf", "fputs", "fputc", "putc"];
/// The functions that repairs bring in, and their headers.
const HEADERS: [(&str, &str); 5] = [
    ("strcmp", "string.h"),
    ("pow", "math.h"),
    ("fabs", "math.h"),
    ("abs", "stdlib.h"),
    ("labs", "stdlib.h"),
];
const MOST_CONSTANTS: usize = 200;

pub struct Variable<'t> {
    pub name: &'t str,
    /// As it is declared, such as `long long`.
    pub base: &'t str,
    /// How many `*` and `[]` it has.
    pub depth: usize,
    /// The number that its declaration gives it.
    pub first_value: Option<&'t str>,
    /// Where it can be used.
    pub scope: Range<usize>,
}

pub struct Finder<'t> {
    pub source: &'t SourceText,
    pub root: Node<'t>,
    pub clues: &'t Clues,
    pub variables: Vec<Variable<'t>>,
    /// The numbers and characters of the solution and of this source, once each.
    pub constants: Vec<String>,
    /// The constants that only the solution has.
    pub lacked_constants: Vec<String>,
    pub found: Vec<Repair>,
    functions: HashMap<&'t str, Node<'t>>,
    line_starts: Vec<usize>,
}

impl<'t> Finder<'t> {
    pub fn new(source: &'t SourceText, root: Node<'t>, clues: &'t Clues) -> Self {
        let variables = descendants(root, |_| true)
            .take(MOST_NODES)
            .flat_map(|node| variables(node, source))
            .collect();
        let (of_solution, own): (Vec<_>, _) =
            (clues.solution.iter().flat_map(constants).collect(), constants(source));
        let lacked_constants =
            of_solution.iter().filter(|it| !source.text.contains(*it)).cloned().collect();
        let constants = indexmap::IndexSet::<_>::from_iter(of_solution.into_iter().chain(own));
        let line_starts = source.text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let definitions =
            children(root).into_iter().filter(|node| node.kind() == "function_definition");
        Self {
            source,
            root,
            clues,
            variables,
            constants: constants.into_iter().take(MOST_CONSTANTS).collect(),
            lacked_constants,
            found: Vec::new(),
            functions: definitions
                .map(|function| (text_of(declared(function), source), function))
                .collect(),
            line_starts,
        }
    }

    pub fn text(&self, node: Node) -> &'t str {
        text_of(node, self.source)
    }

    pub fn replace(&mut self, node: Node, kind: FixKind, odds: f64, text: impl Into<String>) {
        self.add(node, kind, odds, vec![(node.byte_range(), text.into())]);
    }

    /// All the changes lie `within` a node.
    pub fn add(
        &mut self,
        within: Node,
        kind: FixKind,
        odds: f64,
        mut changes: Vec<(Range<usize>, String)>,
    ) {
        if changes.iter().all(|(bytes, text)| self.source.text[bytes.clone()] == *text) {
            return;
        }
        let calls =
            |name: &str| changes.iter().any(|(_, text)| text.split('(').next() == Some(name));
        if let Some((_, header)) =
            HEADERS.iter().find(|(name, header)| calls(name) && !self.source.text.contains(header))
        {
            changes.push((0..0, format!("#include <{header}>\n")));
        }
        let edit = |(bytes, replacement): (Range<usize>, String)| {
            let line = self.line_starts.partition_point(|&start| start <= bytes.start) + 1;
            Edit { span: Span { file: self.source.name.clone(), line, bytes }, replacement }
        };
        let edits = changes.into_iter().map(edit).collect();
        self.found.push(Repair { kind, edits, odds, host: host_of(within, self.source) });
    }

    pub fn in_scope(&self, node: Node) -> impl DoubleEndedIterator<Item = &Variable<'t>> {
        let at = node.start_byte();
        self.variables.iter().filter(move |variable| variable.scope.contains(&at))
    }

    /// The definition of one of the source's own functions.
    pub fn function(&self, name: &str) -> Option<Node<'t>> {
        self.functions.get(name).copied()
    }

    /// The base type and depth of a variable, an element or an address.
    pub fn type_of(&self, node: Node) -> Option<(&'t str, usize)> {
        let (mut node, mut change) = (node, 0);
        while node.kind() != "identifier" {
            change += match (node.kind(), operator(node)) {
                ("subscript_expression", _) | ("pointer_expression", "*") => -1,
                ("pointer_expression", _) => 1,
                _ => return None,
            };
            node = node.child_by_field_name("argument")?;
        }
        let variable = self.in_scope(node).rfind(|variable| variable.name == self.text(node))?;
        Some((variable.base, variable.depth.checked_add_signed(change)?))
    }

    /// Whether any part of an expression is a `float` or a `double`.
    pub fn is_real(&self, node: Node) -> bool {
        descendants(node, |_| true).take(100).any(|part| match part.kind() {
            "number_literal" => self.text(part).contains('.'),
            "primitive_type" => is_real_type(self.text(part)),
            _ => self.type_of(part).is_some_and(|(base, _)| is_real_type(base)),
        })
    }

    /// Whether it is known to be no plain number.
    pub fn is_pointer(&self, node: Node) -> bool {
        let is_other = |(base, depth): (&str, usize)| depth > 0 || !is_number_type(base);
        node.kind() == "string_literal"
            || self.text(node) == "NULL"
            || self.type_of(node).is_some_and(is_other)
    }
}

pub fn is_real_type(name: &str) -> bool {
    name.contains("float") || name.contains("double")
}

pub fn is_number_type(name: &str) -> bool {
    is_real_type(name)
        || ["int", "long", "short", "char", "unsigned", "size_t", "bool"]
            .iter()
            .any(|it| name.contains(it))
}

fn variables<'t>(node: Node<'t>, source: &'t SourceText) -> Vec<Variable<'t>> {
    if node.kind() == "preproc_def"
        && let Some(name) = node.child_by_field_name("name")
    {
        let value = node.child_by_field_name("value").map_or("", |value| text_of(value, source));
        let base = if value.contains('"') {
            "text"
        } else if value.contains('.') {
            "double"
        } else {
            "int"
        };
        return vec![Variable {
            name: text_of(name, source),
            base,
            depth: 0,
            first_value: None,
            scope: node.end_byte()..usize::MAX,
        }];
    }
    let is_declaration = matches!(node.kind(), "declaration" | "parameter_declaration");
    if !is_declaration {
        return Vec::new();
    }
    let Some(base) = node.child_by_field_name("type") else {
        return Vec::new();
    };
    let scopes = [
        "compound_statement",
        "for_statement",
        "function_definition",
        "translation_unit",
        "declaration",
    ];
    let end = ancestors(node)
        .skip(1)
        .find(|outer| scopes.contains(&outer.kind()))
        .map_or(0, |outer| outer.end_byte());
    let variable = |declarator: Node| {
        let kinds: Vec<_> = declarators(declarator).map(|part| part.kind().to_owned()).collect();
        (!kinds.iter().any(|kind| kind == "function_declarator")).then(|| Variable {
            name: text_of(declared(declarator), source),
            base: text_of(base, source),
            depth: kinds
                .iter()
                .filter(|kind| ["array_declarator", "pointer_declarator"].contains(&kind.as_str()))
                .count(),
            first_value: declarator
                .child_by_field_name("value")
                .filter(|it| it.kind() == "number_literal")
                .map(|it| text_of(it, source)),
            scope: declarator.end_byte()..end,
        })
    };
    node.children_by_field_name("declarator", &mut node.walk()).filter_map(variable).collect()
}

fn constants(source: &SourceText) -> Vec<String> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let literals =
        descendants(tree.root_node(), |_| true).take(MOST_NODES).filter(|node| match node.kind() {
            "preproc_arg" => text_of(*node, source).trim().parse::<f64>().is_ok(),
            kind => matches!(kind, "number_literal" | "char_literal"),
        });
    literals.map(|node| text_of(node, source).trim().to_owned()).collect()
}

/// The nearest test, value or statement around a node.
pub fn host_of(node: Node, source: &SourceText) -> Option<Host> {
    let host = ancestors(node)
        .find(|outer| is_whole_expression(*outer, source) || is_whole_statement(*outer))?;
    let is_in_function = ancestors(host).any(|outer| outer.kind() == "function_definition");
    is_in_function.then(|| Host {
        bytes: host.byte_range(),
        is_expression: !host.kind().ends_with("_statement"),
    })
}

fn is_whole_statement(node: Node) -> bool {
    let is_switch_body = node.parent().is_some_and(|parent| parent.kind() == "switch_statement");
    node.kind().ends_with("_statement")
        && !is_switch_body
        && !matches!(node.kind(), "case_statement" | "labeled_statement")
}

fn is_whole_expression(node: Node, source: &SourceText) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.kind() {
        "parenthesized_expression" => parent.parent().is_some_and(|head| {
            head.child_by_field_name("condition") == Some(parent)
                && head.kind() != "conditional_expression"
        }),
        "for_statement" => node.kind().ends_with("_expression"),
        "init_declarator" => {
            let is_static = parent
                .parent()
                .is_some_and(|declaration| text_of(declaration, source).starts_with("static"));
            let is_list = matches!(node.kind(), "initializer_list" | "string_literal");
            parent.child_by_field_name("value") == Some(node) && !is_static && !is_list
        }
        _ => false,
    }
}

pub fn is_output(node: Node, source: &SourceText) -> bool {
    called(node, source).is_some_and(|name| OUTPUT.contains(&name))
}

/// The bytes of a node, or its whole lines if it has them to itself.
pub fn removal(source: &SourceText, node: Node) -> Range<usize> {
    let before = source.text[..node.start_byte()].trim_end_matches([' ', '\t']);
    let after = source.text[node.end_byte()..].trim_start_matches([' ', '\t', '\r']);
    if before.ends_with('\n') && after.starts_with('\n') {
        before.len()..source.text.len() - after.len() + 1
    } else {
        node.byte_range()
    }
}
