//! The local variables and allocations of a C source that start with no value.

use tree_sitter::Node;

use super::parse::{declarators, declared, descendants, parse, span_of, text_of};
use crate::build::LocalArray;
use crate::language::interface::UnsetMemory;
use crate::model::{Edit, SourceText, Span};

struct Local<'t> {
    function: &'t str,
    is_in_loop: bool,
    declaration: Node<'t>,
    declarator: Node<'t>,
}

/// The arrays of `main` that are outside any loop are made only once, and are left out.
pub fn repeated_arrays(source: &SourceText) -> Vec<LocalArray> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let mut locals = locals(tree.root_node(), source);
    locals.retain(|local| local.may_be_large() && (local.function != "main" || local.is_in_loop));
    let array = |local: &Local| LocalArray {
        function: local.function.to_owned(),
        end: end_of(local.declarator, source),
    };
    locals.iter().map(array).collect()
}

pub fn unset_memory(source: &SourceText) -> Vec<UnsetMemory> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let variables =
        locals(tree.root_node(), source).into_iter().map(|local| zeroed_variable(&local, source));
    let allocations =
        descendants(tree.root_node(), |_| true).filter_map(|node| zeroed_allocation(node, source));
    variables.chain(allocations).collect()
}

fn zeroed_variable(local: &Local, source: &SourceText) -> UnsetMemory {
    let variable = text_of(declared(local.declarator), source).to_owned();
    let edit = if local.has("array_declarator") {
        // An array of variable length cannot be given a value where it is declared.
        let replacement = format!(" __builtin_memset({variable}, 0, sizeof {variable});");
        Edit { span: end_of(local.declaration, source), replacement }
    } else {
        Edit { span: end_of(local.declarator, source), replacement: " = {0}".to_owned() }
    };
    UnsetMemory { variable, edit }
}

/// For a call of `malloc`. It goes by the name of what it is assigned to.
fn zeroed_allocation(call: Node, source: &SourceText) -> Option<UnsetMemory> {
    let function = call
        .child_by_field_name("function")
        .filter(|function| text_of(*function, source) == "malloc")?;
    let bytes = function.start_byte()..call.child_by_field_name("arguments")?.start_byte() + 1;
    let mut outer = std::iter::successors(call.parent(), Node::parent);
    let holder = outer
        .find(|node| !matches!(node.kind(), "cast_expression" | "parenthesized_expression"))?;
    let name = match holder.kind() {
        "init_declarator" => declared(holder),
        "assignment_expression" => holder.child_by_field_name("left")?,
        _ => function,
    };
    let edit = Edit {
        span: Span { bytes, ..span_of(call, source) },
        replacement: "__builtin_calloc(1, ".to_owned(),
    };
    Some(UnsetMemory { variable: text_of(name, source).to_owned(), edit })
}

fn locals<'t>(root: Node<'t>, source: &'t SourceText) -> Vec<Local<'t>> {
    let is_function = |node: &Node| node.kind() == "function_definition";
    let mut locals = Vec::new();
    for definition in descendants(root, |node| !is_function(node)).filter(is_function) {
        let (function, mut loops_end) = (text_of(declared(definition), source), 0);
        for node in definition
            .child_by_field_name("body")
            .into_iter()
            .flat_map(|body| descendants(body, |_| true))
        {
            match node.kind() {
                "for_statement" | "while_statement" | "do_statement" => {
                    loops_end = loops_end.max(node.end_byte())
                }
                "declaration" if is_automatic(node, source) => {
                    let is_in_loop = node.start_byte() < loops_end;
                    let local =
                        |declarator| Local { function, is_in_loop, declaration: node, declarator };
                    locals.extend(
                        node.children_by_field_name("declarator", &mut node.walk())
                            .filter(is_bare)
                            .map(local),
                    );
                }
                _ => {}
            }
        }
    }
    locals
}

fn is_automatic(declaration: Node, source: &SourceText) -> bool {
    let is_lasting = |part: Node| matches!(text_of(part, source), "static" | "extern");
    !declaration.has_error() && !declaration.children(&mut declaration.walk()).any(is_lasting)
}

/// Whether it declares a variable, and gives it no value.
fn is_bare(declarator: &Node) -> bool {
    !declarators(*declarator)
        .any(|part| matches!(part.kind(), "init_declarator" | "function_declarator"))
}

impl Local<'_> {
    fn has(&self, kind: &str) -> bool {
        declarators(self.declarator).any(|part| part.kind() == kind)
    }

    /// A struct or a `typedef` may hold an array.
    fn may_be_large(&self) -> bool {
        let kind = self.declaration.child_by_field_name("type").map_or("", |node| node.kind());
        let is_basic = matches!(kind, "primitive_type" | "sized_type_specifier" | "enum_specifier");
        self.has("array_declarator") || !(is_basic || self.has("pointer_declarator"))
    }
}

fn end_of(node: Node, source: &SourceText) -> Span {
    Span { bytes: node.end_byte()..node.end_byte(), ..span_of(node, source) }
}
