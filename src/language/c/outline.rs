//! Reads C files into an [`Outline`].

use tree_sitter::Node;

use super::parse::{children, declarators, declared, parse, span_of, text_of, tokens};
use crate::language::outline::{Outline, Struct};
use crate::model::{Construct, SourceText, Span};

pub fn outline(sources: &[&SourceText]) -> Outline {
    let mut outline = Outline::default();
    for (index, source) in sources.iter().enumerate() {
        let tree = parse(&source.text);
        if tree.as_ref().is_none_or(|tree| tree.root_node().has_error()) {
            outline.partly_read.insert(source.name.clone());
        }
        let Some(tree) = tree else { continue };
        let mut visitor = Visitor { source, outline: &mut outline };
        if index == 0 {
            visitor.read_header(tree.root_node());
        }
        visitor.walk(tree.root_node());
    }
    outline
}

/// Adds one file to the outline.
struct Visitor<'s> {
    source: &'s SourceText,
    outline: &'s mut Outline,
}

impl<'s> Visitor<'s> {
    fn read_header(&mut self, root: Node) {
        let is_opening = |node: &Node| matches!(node.kind(), "comment" | "preproc_include" | "preproc_def");
        for comment in children(root).into_iter().take_while(is_opening).filter(|node| node.kind() == "comment") {
            let (text, span) = (self.text(comment), self.span(comment));
            self.outline.header.get_or_insert((String::new(), span)).0.push_str(text);
        }
    }

    fn walk(&mut self, root: Node) {
        // A stack of our own, since students' nesting has no limit.
        let mut waiting = vec![(root, "")];
        while let Some((node, owner)) = waiting.pop() {
            let is_disabled = node.kind() == "preproc_if" && self.field(node, "condition") == "0";
            let inner =
                if is_disabled { Vec::from_iter(node.child_by_field_name("alternative")) } else { children(node) };
            let owner = self.visit(node, owner);
            let is_code = |child: &Node| !(node.kind() == "function_declarator" && child.kind() == "identifier");
            waiting.extend(inner.into_iter().rev().filter(is_code).map(|child| (child, owner)));
        }
    }

    /// Gives the function or macro that the node's children belong to.
    fn visit(&mut self, node: Node, owner: &'s str) -> &'s str {
        let construct = match node.kind() {
            "goto_statement" => Construct::Goto,
            "switch_statement" => Construct::Switch,
            "for_statement" => Construct::For,
            "while_statement" => Construct::While,
            "do_statement" => Construct::Do,
            "continue_statement" => Construct::Continue,
            "conditional_expression" => Construct::Ternary,
            "array_declarator" if owner != "main" || self.text(declared(node)) != "argv" => Construct::Array,
            "declaration" if owner.is_empty() && self.declares_variable(node) => Construct::GlobalVariable,
            _ => return self.visit_names(node, owner),
        };
        self.outline.constructs.push((construct, self.span(node)));
        owner
    }

    fn visit_names(&mut self, node: Node, owner: &'s str) -> &'s str {
        match node.kind() {
            "function_definition" => {
                let name = self.text(declared(node));
                self.outline.functions.insert(name.to_owned(), self.span(node));
                return name;
            }
            "preproc_def" | "preproc_function_def" => {
                let (name, body) = (self.field(node, "name"), tokens(self.field(node, "value")));
                for (index, token) in body.iter().enumerate() {
                    self.mention(name, token.text);
                    if body.len() == 1 || body.get(index + 1).is_some_and(|next| next.text == "(") {
                        self.outline.calls.push((token.text.to_owned(), self.span(node)));
                    }
                }
                return name;
            }
            "identifier" => self.mention(owner, self.text(node)),
            "call_expression" => {
                let name = self.field(node, "function").trim_matches(['(', ')', '*', ' ']);
                self.outline.calls.push((crate::text::shorten(name, 100), self.span(node)));
                if name == owner {
                    self.outline.constructs.push((Construct::Recursion, self.span(node)));
                }
            }
            "preproc_include" => {
                let name = self.field(node, "path").trim_matches(['<', '>', '"']);
                self.outline.includes.push((name.to_owned(), self.span(node)));
            }
            "struct_specifier" => {
                if let Some(body) = node.child_by_field_name("body") {
                    let types = children(body).into_iter().filter_map(|member| member.child_by_field_name("type"));
                    let member_types = types.map(|member| self.type_name(member)).collect();
                    self.outline.structs.push(Struct {
                        name: self.type_name(node),
                        member_types,
                        span: self.span(node),
                    });
                }
            }
            "type_definition" => {
                let meaning =
                    node.child_by_field_name("type").map(|meaning| self.type_name(meaning)).unwrap_or_default();
                for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                    self.outline.aliases.insert(self.text(declared(declarator)).to_owned(), meaning.clone());
                }
            }
            _ => {}
        }
        owner
    }

    fn mention(&mut self, owner: &str, name: &str) {
        self.outline.mentions.entry(owner.to_owned()).or_default().insert(name.to_owned());
    }

    fn declares_variable(&self, declaration: Node) -> bool {
        let is_constant = children(declaration).iter().any(|part| self.text(*part) == "const");
        let is_variable = |declarator| !declarators(declarator).any(|part| part.kind() == "function_declarator");
        !is_constant && declaration.children_by_field_name("declarator", &mut declaration.walk()).any(is_variable)
    }

    fn type_name(&self, node: Node) -> String {
        match (node.kind(), self.field(node, "name")) {
            ("struct_specifier", "") => format!("struct {} {}", self.source.name, node.start_byte()),
            ("struct_specifier", tag) => format!("struct {tag}"),
            ("type_identifier", _) => self.text(node).to_owned(),
            _ => String::new(),
        }
    }

    fn text(&self, node: Node) -> &'s str {
        text_of(node, self.source)
    }

    fn span(&self, node: Node) -> Span {
        span_of(node, self.source)
    }

    fn field(&self, node: Node, name: &str) -> &'s str {
        node.child_by_field_name(name).map_or("", |child| self.text(child))
    }
}
