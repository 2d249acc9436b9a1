//! C source as a tree and as tokens.

use tree_sitter::{Node, Parser, Tree};

use crate::language::interface::{Token, TokenKind};
use crate::model::{SourceText, Span};

pub fn parse(text: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_c::LANGUAGE.into()).expect("the grammar matches the library");
    parser.parse(text, None)
}

pub fn span_of(node: Node, source: &SourceText) -> Span {
    Span {
        file: source.name.clone(),
        line: node.start_position().row + 1,
        bytes: node.byte_range(),
    }
}

pub fn text_of<'s>(node: Node, source: &'s SourceText) -> &'s str {
    source.text.get(node.byte_range()).unwrap_or_default()
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

/// `root` and the named nodes under it, in the order of the source. Only those that `is_entered`
/// are looked into.
pub fn descendants<'t>(
    root: Node<'t>,
    is_entered: impl Fn(&Node) -> bool,
) -> impl Iterator<Item = Node<'t>> {
    // A stack of our own, since students' nesting has no limit.
    let mut waiting = vec![root];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        if is_entered(&node) {
            waiting.extend(children(node).into_iter().rev());
        }
        Some(node)
    })
}

/// From a declarator inwards to its name.
pub fn declarators(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), |node| match node.kind() {
        "parenthesized_declarator" => node.named_child(0),
        _ => node.child_by_field_name("declarator"),
    })
}

/// The name that a declarator or a definition declares.
pub fn declared(node: Node) -> Node {
    declarators(node).last().unwrap_or(node)
}

/// Code that does not parse still yields them.
pub fn tokens_and_comments(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let Some(tree) = parse(source) else { return tokens };
    let mut cursor = tree.walk();
    loop {
        let node = cursor.node();
        if !matches!(node.kind(), "string_literal" | "char_literal") && cursor.goto_first_child() {
            continue;
        }
        if !node.is_missing()
            && let Some(text) = source.get(node.byte_range())
        {
            let (start, line) = (node.start_byte(), node.start_position().row + 1);
            tokens.push(Token { text, kind: kind_of(node, text), start, line });
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return tokens;
            }
        }
    }
}

pub fn kind_of(node: Node, text: &str) -> TokenKind {
    match node.kind() {
        "comment" => TokenKind::Comment,
        "string_literal" | "char_literal" | "number_literal" | "system_lib_string" => {
            TokenKind::Literal
        }
        "primitive_type" => TokenKind::Keyword,
        // The grammar names each keyword and sign after its own text.
        kind if kind == text && text.starts_with(|c: char| c.is_ascii_lowercase() || c == '#') => {
            TokenKind::Keyword
        }
        _ => TokenKind::Plain,
    }
}

/// The node, and then those around it. Students' nesting has no limit, and each step costs a search
/// from the root.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), Node::parent).take(64)
}

pub fn operator(node: Node<'_>) -> &str {
    node.child_by_field_name("operator").map_or("", |operator| operator.kind())
}

pub fn called<'s>(node: Node, source: &'s SourceText) -> Option<&'s str> {
    node.child_by_field_name("function").map(|function| text_of(function, source))
}

/// The parameters of a function's definition. `void` and `...` are none, nor is the list of an
/// old-style definition.
pub fn parameters(function: Node) -> Vec<Node> {
    // A function that returns a pointer to a function has two lists. Its own is the inner one.
    let lists = declarators(function).filter_map(|part| part.child_by_field_name("parameters"));
    let mut all = lists.last().map(children).unwrap_or_default();
    all.retain(|node| node.child_by_field_name("declarator").is_some());
    all
}
