//! Finds conditions whose result is always the same, such as a flag that nothing sets.

use std::collections::HashMap;

use tree_sitter::Node;

use super::parse::{declarators, declared, descendants, operator, text_of};
use crate::model::SourceText;

const DEEPEST_CONDITION: usize = 16;

/// The variables that keep their first value. They are told apart by name alone, which errs towards
/// not knowing.
#[derive(Default)]
pub struct Constants<'s>(HashMap<&'s str, Option<i64>>);

impl<'s> Constants<'s> {
    /// Adds what one of a program's files declares and changes.
    pub fn read(&mut self, root: Node, source: &'s SourceText) {
        let mut function_end = 0;
        for node in descendants(root, |_| true) {
            let changed = match (node.kind(), operator(node)) {
                ("assignment_expression", _) => node.child_by_field_name("left"),
                ("update_expression", _) | ("pointer_expression", "&") => {
                    node.child_by_field_name("argument")
                }
                ("parameter_declaration", _) => {
                    node.child_by_field_name("declarator").map(declared)
                }
                ("ERROR", _) => Some(node),
                _ => None,
            };
            if let Some(changed) = changed {
                self.forget(changed, source);
            }
            match node.kind() {
                "function_definition" => function_end = function_end.max(node.end_byte()),
                "declaration" => self.declare(node, source, node.start_byte() >= function_end),
                _ => {}
            }
        }
    }

    fn forget(&mut self, target: Node, source: &'s SourceText) {
        // In `a[flag] = 1` the flag is only read.
        let is_entered = |node: &Node| node.kind() == "parenthesized_expression" || node.is_error();
        for name in descendants(target, is_entered).filter(|node| node.kind() == "identifier") {
            self.0.insert(text_of(name, source), None);
        }
    }

    fn declare(&mut self, declaration: Node, source: &'s SourceText, is_global: bool) {
        let start = text_of(declaration, source);
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk())
        {
            let is_plain = declarators(declarator)
                .all(|part| ["init_declarator", "identifier"].contains(&part.kind()));
            let value = match declarator.child_by_field_name("value") {
                Some(value) => literal(text_of(value, source)),
                None => (start.starts_with("static")
                    || (is_global && !start.starts_with("extern")))
                .then_some(0),
            };
            let value = if is_plain { value } else { None };
            let known = self.0.entry(text_of(declared(declarator), source)).or_insert(value);
            known.take_if(|known| Some(*known) != value);
        }
    }

    /// For an `if` or a loop: whether its condition always holds or never does.
    pub fn truth(&self, statement: Node, source: &SourceText) -> Option<bool> {
        self.value(statement.child_by_field_name("condition")?, source, 0).map(|value| value != 0)
    }

    /// The branch or the loop's body that never runs.
    pub fn skipped_part<'t>(&self, statement: Node<'t>, source: &SourceText) -> Option<Node<'t>> {
        let field = match statement.kind() {
            "if_statement" if self.truth(statement, source)? => "alternative",
            "if_statement" => "consequence",
            "while_statement" | "for_statement" if !self.truth(statement, source)? => "body",
            _ => return None,
        };
        statement.child_by_field_name(field)
    }

    fn value(&self, node: Node, source: &SourceText, depth: usize) -> Option<i64> {
        let of = |part: Option<Node>| {
            self.value(part.filter(|_| depth < DEEPEST_CONDITION)?, source, depth + 1)
        };
        let field = |name| of(node.child_by_field_name(name));
        let truth = match (node.kind(), operator(node)) {
            ("identifier", _) => return *self.0.get(text_of(node, source))?,
            ("parenthesized_expression", _) => return of(node.named_child(0)),
            ("unary_expression", "!") => field("argument")? == 0,
            ("binary_expression", "&&") => field("left")? != 0 && field("right")? != 0,
            ("binary_expression", "||") => field("left")? != 0 || field("right")? != 0,
            ("binary_expression", sign) => {
                let (left, right) = (field("left")?, field("right")?);
                match sign {
                    "==" => left == right,
                    "!=" => left != right,
                    "<" => left < right,
                    "<=" => left <= right,
                    ">" => left > right,
                    ">=" => left >= right,
                    _ => return None,
                }
            }
            _ => return literal(text_of(node, source)),
        };
        Some(truth.into())
    }
}

fn literal(text: &str) -> Option<i64> {
    text.parse().ok().or(text.parse::<bool>().ok().map(i64::from))
}
