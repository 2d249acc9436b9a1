//! One spelling for the many ways to write the same C. Comparing programs uses it.

use std::collections::HashSet;

use tree_sitter::Node;

use super::constants::Constants;
use super::dead::dead_statements;
use super::parse::{called, children, declared, descendants, kind_of, operator, parse, text_of};
use crate::language::interface::{Token, TokenKind};
use crate::model::SourceText;

/// They differ with layout and taste.
const PUNCTUATION: [&str; 6] = ["{", "}", "(", ")", ";", ","];

const LONGEST_REPEATED: usize = 24;

/// What is left to write out.
enum Part<'s, 't> {
    Node(Node<'t>),
    /// A word that is never masked, on this line.
    Word(&'s str, usize),
}

struct Rewriter<'s> {
    source: &'s SourceText,
    /// The names that the program itself declares. All others are the library's, and cannot be
    /// changed.
    own_names: HashSet<&'s str>,
    constants: Constants<'s>,
    dead: HashSet<usize>,
}

/// A run of tokens for each function or other definition, so that their order does not matter.
/// The source's macros are expanded already.
pub fn essence(source: &SourceText) -> Vec<Vec<Token<'_>>> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let (mut own_names, mut constants, mut dead) =
        (HashSet::new(), Constants::default(), HashSet::new());
    constants.read(tree.root_node(), source);
    for node in descendants(tree.root_node(), |node| node.kind() != "compound_statement") {
        match node.kind() {
            "function_definition" => dead.extend(dead_statements(node, source, &constants)),
            "function_declarator" => own_names.extend([text_of(declared(node), source)]),
            _ => {}
        }
    }
    let rewriter = Rewriter { source, own_names, constants, dead };
    let (functions, rest): (Vec<_>, Vec<_>) = children(tree.root_node())
        .into_iter()
        .partition(|node| node.kind() == "function_definition");
    let rest = rest.into_iter().flat_map(|node| rewriter.tokens(node)).collect();
    functions.into_iter().map(|function| rewriter.tokens(function)).chain([rest]).collect()
}

impl<'s> Rewriter<'s> {
    fn tokens(&self, root: Node) -> Vec<Token<'s>> {
        // A stack of our own, since students' nesting has no limit.
        let (mut tokens, mut waiting) = (Vec::new(), vec![Part::Node(root)]);
        while let Some(part) = waiting.pop() {
            match part {
                Part::Word(text, line) => {
                    tokens.push(Token { text, kind: TokenKind::Keyword, start: 0, line })
                }
                Part::Node(node) if self.is_left_out(node) => {}
                Part::Node(node) => match self.parts(node) {
                    Some(parts) => waiting.extend(parts.into_iter().rev()),
                    None => tokens.push(self.leaf(node)),
                },
            }
        }
        tokens
    }

    fn is_left_out(&self, node: Node) -> bool {
        let kind = node.kind();
        self.dead.contains(&node.id())
            || node.is_missing()
            || PUNCTUATION.contains(&kind)
            || ["comment", "preproc_include", "preproc_def", "type_qualifier"].contains(&kind)
    }

    fn leaf(&self, node: Node) -> Token<'s> {
        let text = text_of(node, self.source);
        let kind = kind_of(node, text);
        Token { text, kind, start: node.start_byte(), line: node.start_position().row + 1 }
    }

    fn library_function(&self, call: Node) -> Option<&'s str> {
        let name = called(call, self.source).filter(|name| !self.own_names.contains(name))?;
        Some(if name == "puts" { "printf" } else { name })
    }

    /// `None` for a single token.
    fn parts<'t>(&self, node: Node<'t>) -> Option<Vec<Part<'s, 't>>> {
        let field = |name| node.child_by_field_name(name).map(Part::Node);
        let word = |word| Some(Part::Word(word, node.start_position().row + 1));
        let end = || Some(Part::Word("end", node.end_position().row + 1));
        // A target that holds assignments itself would double at every level.
        let is_short = || {
            node.named_child(0).is_some_and(|target| target.byte_range().len() <= LONGEST_REPEATED)
        };
        let parts = match (node.kind(), operator(node)) {
            _ if node.child_count() == 0
                || matches!(node.kind(), "string_literal" | "char_literal") =>
            {
                return None;
            }
            ("for_statement" | "while_statement", _) => {
                vec![
                    field("initializer"),
                    word("while"),
                    field("condition"),
                    field("body"),
                    field("update"),
                    end(),
                ]
            }
            ("if_statement", _) if let Some(is_true) = self.constants.truth(node, self.source) => {
                let other = node
                    .child_by_field_name("alternative")
                    .and_then(|branch| branch.named_child(0));
                vec![if is_true { field("consequence") } else { other.map(Part::Node) }]
            }
            ("do_statement", _) if self.constants.truth(node, self.source) == Some(false) => {
                vec![field("body")]
            }
            ("if_statement", _) => {
                vec![
                    word("if"),
                    field("condition"),
                    field("consequence"),
                    field("alternative"),
                    end(),
                ]
            }
            // Where a variable is declared does not matter, only the value that it is given.
            ("declaration", _) => children(node)
                .into_iter()
                .filter(|it| it.kind() == "init_declarator")
                .map(|it| Some(Part::Node(it)))
                .collect(),
            ("init_declarator", _) => {
                vec![Some(Part::Node(declared(node))), word("="), field("value")]
            }
            ("update_expression", sign) if is_short() => {
                vec![
                    field("argument"),
                    word("="),
                    field("argument"),
                    word(if sign == "++" { "+" } else { "-" }),
                    word("1"),
                ]
            }
            ("assignment_expression", sign)
                if is_short()
                    && let Some(sign) =
                        ["+", "-", "*", "/", "%"].into_iter().find(|it| sign.starts_with(it)) =>
            {
                vec![field("left"), word("="), field("left"), word(sign), field("right")]
            }
            ("binary_expression", sign @ (">" | ">=")) => {
                vec![field("right"), word(if sign == ">" { "<" } else { "<=" }), field("left")]
            }
            ("call_expression", _) if let Some(name) = self.library_function(node) => {
                vec![word(name), field("arguments")]
            }
            _ => node.children(&mut node.walk()).map(|child| Some(Part::Node(child))).collect(),
        };
        Some(parts.into_iter().flatten().collect())
    }
}
