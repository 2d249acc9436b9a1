//! Finds the statements of a function that cannot affect what it does.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::constants::Constants;
use super::parse::{children, declarators, declared, descendants, operator, text_of};
use crate::model::SourceText;

const HEADS: [&str; 5] =
    ["if_statement", "while_statement", "for_statement", "do_statement", "switch_statement"];

/// A statement, an initial value, or the head of a branch or a loop.
struct Step<'s> {
    id: usize,
    /// The index of the head that it is under.
    parent: Option<usize>,
    names: Vec<&'s str>,
    /// The local variables that it sets.
    sets: Vec<&'s str>,
    /// Whether it does anything else, such as call or jump.
    has_effect: bool,
}

/// The ids of their nodes. Variables are told apart by name alone, which errs towards keeping a
/// statement.
pub fn dead_statements(
    function: Node,
    source: &SourceText,
    constants: &Constants,
) -> HashSet<usize> {
    let steps = steps(function, source, constants);
    let mut setters = HashMap::<&str, Vec<usize>>::new();
    for (index, step) in steps.iter().enumerate() {
        for name in &step.sets {
            setters.entry(name).or_default().push(index);
        }
    }
    let mut dead: HashSet<_> = steps.iter().map(|step| step.id).collect();
    let mut waiting: Vec<_> = (0..steps.len()).filter(|&index| steps[index].has_effect).collect();
    while let Some(index) = waiting.pop() {
        if dead.remove(&steps[index].id) {
            waiting.extend(
                steps[index].names.iter().filter_map(|name| setters.remove(name)).flatten(),
            );
            waiting.extend(steps[index].parent);
        }
    }
    dead
}

fn steps<'s>(function: Node, source: &'s SourceText, constants: &Constants) -> Vec<Step<'s>> {
    let locals = locals(function, source);
    let (mut steps, mut waiting) = (Vec::new(), vec![(function, None)]);
    while let Some((node, parent)) = waiting.pop() {
        let mut inner = children(node);
        let is_simple = node.kind() == "init_declarator"
            || node.kind().ends_with("_expression")
            || ["return", "break", "continue", "goto"]
                .iter()
                .any(|word| node.kind().starts_with(word));
        if is_simple || node.is_error() {
            steps.push(step(node, Some(node), parent, &locals, source));
        } else if HEADS.contains(&node.kind()) {
            let test = node.child_by_field_name("condition");
            let skipped = constants.skipped_part(node, source);
            // What never runs is left out, and then a condition that never changes decides nothing.
            steps.push(step(node, test.filter(|_| skipped.is_none()), parent, &locals, source));
            inner.retain(|child| Some(*child) != test && Some(*child) != skipped);
            waiting.extend(inner.into_iter().map(|child| (child, Some(steps.len() - 1))));
        } else {
            waiting.extend(inner.into_iter().map(|child| (child, parent)));
        }
    }
    steps
}

/// `own` is the part of `node` that is no statement in itself.
fn step<'s>(
    node: Node,
    own: Option<Node>,
    parent: Option<usize>,
    locals: &HashSet<&str>,
    source: &'s SourceText,
) -> Step<'s> {
    let has_effect =
        node.is_error() || (node.kind().ends_with("_statement") && !HEADS.contains(&node.kind()));
    let mut step = Step { id: node.id(), parent, names: Vec::new(), sets: Vec::new(), has_effect };
    for part in own.into_iter().flat_map(|own| descendants(own, |_| true)) {
        let target = match part.kind() {
            "assignment_expression" => part.child_by_field_name("left"),
            "update_expression" => part.child_by_field_name("argument"),
            "init_declarator" => Some(declared(part)),
            _ => None,
        };
        if part.kind() == "identifier" {
            step.names.push(text_of(part, source));
        }
        step.has_effect |= part.kind() == "call_expression";
        let Some(target) = target else { continue };
        let is_element =
            |node: &Node| node.kind() == "subscript_expression" || operator(*node) == ".";
        let whole = std::iter::successors(Some(target), |it| {
            it.child_by_field_name("argument").filter(|_| is_element(it))
        });
        let name = text_of(whole.last().unwrap_or(target), source);
        if locals.contains(name) || part.kind() == "init_declarator" {
            step.sets.push(name)
        } else {
            step.has_effect = true
        }
    }
    step
}

/// The local variables that are no pointers, so that setting them changes nothing else.
fn locals<'s>(function: Node, source: &'s SourceText) -> HashSet<&'s str> {
    let mut names = HashSet::new();
    for declaration in descendants(function, |_| true).filter(|node| node.kind() == "declaration") {
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk())
        {
            let is_pointer =
                declarators(declarator).any(|part| part.kind() == "pointer_declarator");
            if !is_pointer {
                names.insert(text_of(declared(declarator), source));
            }
        }
    }
    names
}
