//! Repairs of the range that a loop covers.

use tree_sitter::Node;

use super::finder::Finder;
use super::statements::statements_in;
use crate::language::c::parse::{descendants, operator};
use crate::model::FixKind;

const MOST_BOUNDS: usize = 6;

/// The head of `for (counter = start; counter < end; counter++)`, or the same with `<=`.
struct Counting<'t> {
    counter: Node<'t>,
    start: Node<'t>,
    end: Node<'t>,
    test: Node<'t>,
    step: Node<'t>,
}

pub fn visit(finder: &mut Finder, node: Node) {
    match node.kind() {
        "for_statement" => {
            reversed(finder, node);
            each_pair_once(finder, node);
        }
        "while_statement" => guarded(finder, node),
        _ => {}
    }
}

impl<'t> Counting<'t> {
    fn of(head: Node<'t>) -> Option<Self> {
        let first = head.child_by_field_name("initializer")?;
        let start = match first.child_by_field_name("declarator") {
            Some(declarator) => declarator.child_by_field_name("value")?,
            None => first.child_by_field_name("right")?,
        };
        let test = head
            .child_by_field_name("condition")
            .filter(|test| matches!(operator(*test), "<" | "<="))?;
        let (counter, end) =
            (test.child_by_field_name("left")?, test.child_by_field_name("right")?);
        Some(Self { counter, start, end, test, step: head.child_by_field_name("update")? })
    }
}

fn reversed(finder: &mut Finder, head: Node) {
    let Some(Counting { counter, start, end, test, step }) = Counting::of(head) else { return };
    let [name, first, bound] = [counter, start, end].map(|part| finder.text(part));
    let last = if operator(test) == "<" { format!("{bound} - 1") } else { bound.to_owned() };
    let changes = vec![
        (start.byte_range(), last),
        (test.byte_range(), format!("{name} >= {first}")),
        (step.byte_range(), format!("{name}--")),
    ];
    finder.add(head, FixKind::Order, 0.6, changes);
}

/// Nested loops over one range meet each pair in both orders, unless each starts where the one
/// around it is.
fn each_pair_once(finder: &mut Finder, head: Node) {
    let mut nest = Vec::new();
    let mut next = Some(head);
    while let Some((own, counting)) = next.and_then(|own| Some((own, Counting::of(own)?))) {
        nest.push(counting);
        let inner = own.child_by_field_name("body").map(statements_in).unwrap_or_default();
        next = inner.into_iter().find(|statement| statement.kind() == "for_statement");
    }
    for offset in ["", " + 1"] {
        let from_outer = |pair: &[Counting]| {
            (pair[1].start.byte_range(), format!("{}{offset}", finder.text(pair[0].counter)))
        };
        let changes = nest.windows(2).map(from_outer).collect();
        finder.add(head, FixKind::InitialValue, 1.0, changes);
    }
}

/// A loop that walks along an array while its items pass a test has to stop at the array's ends
/// too.
fn guarded(finder: &mut Finder, head: Node) {
    let Some(test) =
        head.child_by_field_name("condition").and_then(|brackets| brackets.named_child(0))
    else {
        return;
    };
    let mut indexes =
        descendants(test, |_| true).filter_map(|part| part.child_by_field_name("index"));
    let Some(index) = indexes.find(|index| index.kind() == "identifier") else { return };
    let index = finder.text(index);
    let mut guards = vec![format!("{index} >= 0"), format!("{index} > 0")];
    let bounds =
        finder.in_scope(head).filter(|it| it.depth == 0 && it.base == "int" && it.name != index);
    for bound in bounds.take(MOST_BOUNDS) {
        guards.extend(["<", "<="].map(|sign| format!("{index} {sign} {}", bound.name)));
    }
    let rest = if operator(test) == "||" {
        format!("({})", finder.text(test))
    } else {
        finder.text(test).to_owned()
    };
    for guard in guards {
        finder.replace(test, FixKind::Comparison, 0.6, format!("{guard} && {rest}"));
    }
}
