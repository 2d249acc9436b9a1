//! Reads C files into an [`Outline`].

use tree_sitter::Node;

use super::constants::Constants;
use super::macros::{self, UnknownNames};
use super::parse::{children, declarators, declared, parse, span_of, text_of};
use crate::language::outline::{Call, ConstructUse, Outline, Struct};
use crate::model::{Construct, SourceLines, SourceText, Span};

/// It is read with the program's own macros expanded. Its spans are whole lines of the files as
/// they were written.
pub fn outline(sources: &[&SourceText]) -> Outline {
    let mut outline = Outline {
        header: sources.first().and_then(|main| opening_comment(main)),
        ..Outline::default()
    };
    let expanded = macros::expanded(sources, UnknownNames::MayBeDefined);
    let trees: Vec<_> = expanded.iter().map(|source| parse(&source.text)).collect();
    let (mut constants, mut calls) = (Constants::default(), Vec::new());
    for (source, tree) in expanded.iter().zip(&trees) {
        if let Some(tree) = tree {
            constants.read(tree.root_node(), source);
        }
    }
    for ((written, source), tree) in sources.iter().zip(&expanded).zip(&trees) {
        if tree.as_ref().is_none_or(|tree| tree.root_node().has_error()) {
            outline.partly_read.insert(source.name.clone());
        }
        let Some(tree) = tree else { continue };
        let (lines, outline, calls) = (written.lines(), &mut outline, &mut calls);
        Visitor { source, lines, constants: &constants, outline, calls, is_dead: false }
            .walk(tree.root_node());
    }
    outline.add_recursion(calls);
    outline
}

fn opening_comment(source: &SourceText) -> Option<(String, Span)> {
    let tree = parse(&source.text)?;
    let is_opening =
        |node: &Node| matches!(node.kind(), "comment" | "preproc_include" | "preproc_def");
    let mut comments = children(tree.root_node());
    comments = comments
        .into_iter()
        .take_while(is_opening)
        .filter(|node| node.kind() == "comment")
        .collect();
    Some((
        comments.iter().map(|comment| text_of(*comment, source)).collect(),
        span_of(*comments.first()?, source),
    ))
}

/// Adds one file to the outline.
struct Visitor<'s> {
    /// With its macros expanded.
    source: &'s SourceText,
    lines: SourceLines<'s>,
    constants: &'s Constants<'s>,
    outline: &'s mut Outline,
    calls: &'s mut Vec<Call>,
    /// Whether the node that is being visited never runs.
    is_dead: bool,
}

impl<'s> Visitor<'s> {
    fn walk(&mut self, root: Node) {
        // A stack of our own, since students' nesting has no limit.
        let mut waiting = vec![(root, "", false)];
        while let Some((node, owner, is_dead)) = waiting.pop() {
            let skipped = self.constants.skipped_part(node, self.source);
            let is_idle_loop = skipped.is_some() && node.kind() != "if_statement";
            self.is_dead = is_dead || is_idle_loop;
            let owner = self.visit(node, owner);
            let is_code = |child: &Node| {
                !(node.kind() == "function_declarator" && child.kind() == "identifier")
            };
            let inner = children(node).into_iter().rev().filter(is_code);
            waiting.extend(inner.map(|child| (child, owner, is_dead || Some(child) == skipped)));
        }
    }

    fn used(&self, construct: Construct, node: Node, owner: &str) -> ConstructUse {
        ConstructUse {
            construct,
            span: self.span(node),
            owner: owner.to_owned(),
            is_dead: self.is_dead,
        }
    }

    /// Gives the function that the node's children belong to.
    fn visit(&mut self, node: Node, owner: &'s str) -> &'s str {
        let construct = match node.kind() {
            "goto_statement" => Construct::Goto,
            "switch_statement" => Construct::Switch,
            "for_statement" => Construct::For,
            "while_statement" => Construct::While,
            // `do { … } while (0)` only makes one statement of several.
            "do_statement" if self.constants.truth(node, self.source) != Some(false) => {
                Construct::Do
            }
            "continue_statement" => Construct::Continue,
            "conditional_expression" => Construct::Ternary,
            "array_declarator" if owner != "main" || self.text(declared(node)) != "argv" => {
                Construct::Array
            }
            "declaration" if owner.is_empty() && self.declares_variable(node) => {
                Construct::GlobalVariable
            }
            _ => return self.visit_names(node, owner),
        };
        self.outline.constructs.push(self.used(construct, node, owner));
        owner
    }

    fn visit_names(&mut self, node: Node, owner: &'s str) -> &'s str {
        match node.kind() {
            "function_definition" => {
                let name = self.text(declared(node));
                self.outline.functions.insert(name.to_owned(), self.span(node));
                return name;
            }
            "identifier" => self.mention(owner, self.text(node)),
            "call_expression" => {
                let name = crate::text::shorten(
                    self.field(node, "function").trim_matches(['(', ')', '*', ' ']),
                    100,
                );
                self.outline.calls.push((name.clone(), self.span(node)));
                self.calls.push(Call {
                    callee: name,
                    as_recursion: self.used(Construct::Recursion, node, owner),
                });
            }
            "preproc_include" => {
                let name = self.field(node, "path").trim_matches(['<', '>', '"']);
                self.outline.includes.push((name.to_owned(), self.span(node)));
            }
            "struct_specifier" => {
                if let Some(body) = node.child_by_field_name("body") {
                    let types = children(body)
                        .into_iter()
                        .filter_map(|member| member.child_by_field_name("type"));
                    let member_types = types.map(|member| self.type_name(member)).collect();
                    self.outline.structs.push(Struct {
                        name: self.type_name(node),
                        member_types,
                        span: self.span(node),
                    });
                }
            }
            "type_definition" => {
                let meaning = node
                    .child_by_field_name("type")
                    .map(|meaning| self.type_name(meaning))
                    .unwrap_or_default();
                for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                    self.outline
                        .aliases
                        .insert(self.text(declared(declarator)).to_owned(), meaning.clone());
                }
            }
            _ => {}
        }
        owner
    }

    fn mention(&mut self, owner: &str, name: &str) {
        self.outline.mentions.entry(owner.to_owned()).or_default().insert(name.to_owned());
        if !self.is_dead {
            self.outline.live_mentions.entry(owner.to_owned()).or_default().insert(name.to_owned());
        }
    }

    fn declares_variable(&self, declaration: Node) -> bool {
        let is_constant = children(declaration).iter().any(|part| self.text(*part) == "const");
        let is_variable =
            |declarator| !declarators(declarator).any(|part| part.kind() == "function_declarator");
        !is_constant
            && declaration
                .children_by_field_name("declarator", &mut declaration.walk())
                .any(is_variable)
    }

    fn type_name(&self, node: Node) -> String {
        match (node.kind(), self.field(node, "name")) {
            ("struct_specifier", "") => {
                format!("struct {} {}", self.source.name, node.start_byte())
            }
            ("struct_specifier", tag) => format!("struct {tag}"),
            ("type_identifier", _) => self.text(node).to_owned(),
            _ => String::new(),
        }
    }

    fn text(&self, node: Node) -> &'s str {
        text_of(node, self.source)
    }

    fn span(&self, node: Node) -> Span {
        self.lines.span(node.start_position().row + 1, node.end_position().row + 1)
    }

    fn field(&self, node: Node, name: &str) -> &'s str {
        node.child_by_field_name(name).map_or("", |child| self.text(child))
    }
}
