//! Repairs for errors in a source that parses: what C90 or `-Werror` forbids, and names that are
//! not declared.

use tree_sitter::Node;

use super::finder::removal;
use super::words::words;
use crate::language::c::parse::{ancestors, children, declared, descendants, parse, text_of};
use crate::language::gcc::certain_cause;
use crate::language::repair::{BuildRepair, Clues, Repair, Repairer};
use crate::model::{BuildError, Edit, Note, Slip, SourceText};

pub fn repairs(source: &SourceText, error: &BuildError) -> Vec<BuildRepair> {
    let (Some(tree), Some(line)) = (parse(&source.text), error.line) else { return Vec::new() };
    let nodes: Vec<_> = descendants(tree.root_node(), |_| true).collect();
    let on_line = || nodes.iter().copied().filter(|node| node.start_position().row + 1 == line);
    let named = |name: String| {
        on_line().find(|node| node.kind() == "identifier" && text_of(*node, source) == name)
    };
    let choices: Vec<Vec<Edit>> = match certain_cause(error, "") {
        Some(Note::Slip { slip: Slip::LateDeclaration, .. }) => {
            vec![declared_early(source, &nodes)]
        }
        Some(Note::Slip { slip: Slip::LineComment, .. }) => vec![block_comments(source)],
        Some(Note::Slip { slip: Slip::UnusedAsError, name, .. }) => {
            named(name).and_then(|it| undeclared(source, it)).into_iter().collect()
        }
        Some(Note::Slip { slip: Slip::Undeclared, name, .. }) => {
            let choices = |name| [other_names(source, name), declarations(source, name)].concat();
            named(name).map(choices).unwrap_or_default()
        }
        _ if error.message.contains("[-Werror") => {
            let mut repairs = super::CRepairer.repairs(source, &Clues::default());
            repairs.retain(|repair| repair.line() == line && repair.odds >= Repair::SURE);
            repairs.into_iter().map(|repair| repair.edits).collect()
        }
        _ => Vec::new(),
    };
    choices
        .into_iter()
        .filter(|edits| !edits.is_empty())
        .map(|edits| BuildRepair { edits, cause: None })
        .collect()
}

/// Moves each late declaration to the top of its function, and leaves its values where they were.
fn declared_early(source: &SourceText, nodes: &[Node]) -> Vec<Edit> {
    let is_late = |node: &Node| {
        let mut earlier =
            std::iter::successors(node.prev_named_sibling(), Node::prev_named_sibling);
        let is_in_for = node.parent().is_some_and(|parent| parent.kind() == "for_statement");
        node.kind() == "declaration"
            && (is_in_for || earlier.any(|other| other.kind().ends_with("_statement")))
    };
    let (mut edits, mut moved) = (Vec::new(), Vec::new());
    for declaration in nodes.iter().copied().filter(is_late) {
        let (Some(body), Some(kind)) =
            (function_body(declaration), declaration.child_by_field_name("type"))
        else {
            continue;
        };
        let kind = &source.text[declaration.start_byte()..kind.end_byte()];
        let mut values = Vec::new();
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk())
        {
            let (name, value) =
                (text_of(declared(declarator), source), declarator.child_by_field_name("value"));
            let bare = value
                .and_then(|_| declarator.child_by_field_name("declarator"))
                .unwrap_or(declarator);
            values.extend(value.map(|value| format!("{name} = {}", text_of(value, source))));
            let is_at_top = |other: &Node| {
                other.kind() == "declaration" && !is_late(other) && declares(*other, name, source)
            };
            if !moved.contains(&(body, name)) && !children(body).iter().any(is_at_top) {
                moved.push((body, name));
                edits.push(at_top(source, body, &format!("{kind} {};", text_of(bare, source))));
            }
        }
        edits.push(
            if values.is_empty()
                && declaration.parent().is_some_and(|it| it.kind() != "for_statement")
            {
                source.edit(removal(source, declaration), "")
            } else {
                source.edit(declaration.byte_range(), values.join(", ") + ";")
            },
        );
    }
    edits
}

fn declares(declaration: Node, name: &str, source: &SourceText) -> bool {
    let is_named = |declarator| text_of(declared(declarator), source) == name;
    declaration.children_by_field_name("declarator", &mut declaration.walk()).any(is_named)
}

fn block_comments(source: &SourceText) -> Vec<Edit> {
    let comments = words(source)
        .into_iter()
        .filter_map(|word| Some((word.bytes(), word.text.strip_prefix("//")?)));
    comments
        .map(|(bytes, text)| source.edit(bytes, format!("/*{} */", text.replace("*/", "* /"))))
        .collect()
}

/// Removes the variable that `name` declares.
fn undeclared(source: &SourceText, name: Node) -> Option<Vec<Edit>> {
    let declarator = ancestors(name)
        .find(|node| node.parent().is_some_and(|parent| parent.kind() == "declaration"))?;
    let comma = |sign: Option<Node<'_>>| {
        sign.filter(|sign| sign.kind() == ",").map(|sign| sign.byte_range())
    };
    let bytes = match (comma(declarator.prev_sibling()), comma(declarator.next_sibling())) {
        (Some(before), _) => before.start..declarator.end_byte(),
        (_, Some(_)) => declarator.start_byte()..declarator.next_named_sibling()?.start_byte(),
        _ => removal(source, declarator.parent()?),
    };
    Some(vec![source.edit(bytes, "")])
}

/// A name that is used once may be a slip for another of the same line or loop, such as `j` for
/// `i`.
fn other_names(source: &SourceText, name: Node) -> Vec<Vec<Edit>> {
    let (text, body) = (text_of(name, source), function_body(name));
    let names = body
        .into_iter()
        .flat_map(|body| descendants(body, |_| true))
        .filter(|it| it.kind() == "identifier");
    let (same, mut others): (Vec<_>, Vec<_>) =
        names.partition(|other| text_of(*other, source) == text);
    others.retain(|other| {
        same.len() == 1 && strsim::osa_distance(text_of(*other, source), text) == 1
    });
    others.sort_by_key(|other| other.start_byte().abs_diff(name.start_byte()));
    let is_index =
        |node: &Node| node.parent().and_then(|it| it.child_by_field_name("index")) == Some(*node);
    let is_counter = |node: &Node| {
        is_index(node) || node.parent().is_some_and(|it| it.kind() == "update_expression")
    };
    others.sort_by_key(|other| is_index(&name) && !is_counter(other));
    let others =
        indexmap::IndexSet::<_>::from_iter(others.into_iter().map(|other| text_of(other, source)));
    others.into_iter().take(2).map(|other| vec![source.edit(name.byte_range(), other)]).collect()
}

fn declarations(source: &SourceText, name: Node) -> Vec<Vec<Edit>> {
    let Some(body) = function_body(name) else { return Vec::new() };
    ["int", "double"]
        .map(|kind| vec![at_top(source, body, &format!("{kind} {} = 0;", text_of(name, source)))])
        .into()
}

fn function_body(node: Node) -> Option<Node> {
    ancestors(node).find(|outer| outer.kind() == "function_definition")?.child_by_field_name("body")
}

fn at_top(source: &SourceText, body: Node, declaration: &str) -> Edit {
    let indentation = source.indentation_at(body.named_child(0).unwrap_or(body).start_byte());
    source
        .edit(body.start_byte() + 1..body.start_byte() + 1, format!("\n{indentation}{declaration}"))
}
