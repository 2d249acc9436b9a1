//! Whether a C source's indentation matches its nesting.
//!
//! A formatter would demand one style. Here any width and any place for braces will do.

use tree_sitter::Node;

use super::parse::{children, descendants, parse};
use crate::model::{SourceText, Span};

/// Where tabs and spaces are mixed, we cannot know what the student's editor showed.
const TAB_WIDTHS: [usize; 3] = [4, 8, 2];

/// Under the tab width that suits the source best.
pub fn first_fault(source: &SourceText) -> Option<Span> {
    let tree = parse(&source.text)?;
    let nodes: Vec<_> = descendants(tree.root_node(), |node| !node.is_error()).collect();
    let faults = |tab_width| {
        let layout = Layout::of(&source.text, tab_width);
        nodes
            .iter()
            .flat_map(|node| layout.faults_in(*node))
            .map(|node| node.start_position().row)
            .collect::<Vec<_>>()
    };
    let row = TAB_WIDTHS.map(faults).into_iter().min_by_key(Vec::len)?.into_iter().min()?;
    Some(source.line_span(row + 1))
}

/// For each line, its indentation in bytes and in columns.
struct Layout(Vec<(usize, usize)>);

impl Layout {
    fn of(text: &str, tab_width: usize) -> Self {
        let advance = |column: usize, c| {
            if c == '\t' { (column / tab_width + 1) * tab_width } else { column + 1 }
        };
        let indentation = |line: &str| {
            let blank = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
            (blank.len(), blank.chars().fold(0, advance))
        };
        Self(text.split('\n').map(indentation).collect())
    }

    /// The indentation of the line on which the node starts.
    fn depth(&self, node: Node) -> usize {
        self.0[node.start_position().row].1
    }

    fn starts_line(&self, node: &Node) -> bool {
        self.0[node.start_position().row].0 == node.start_position().column
    }

    /// Those parts of a node that stand wrongly in relation to it.
    fn faults_in<'t>(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "translation_unit" => self.unaligned(statements(node), 0),
            "field_declaration_list" => self.unaligned(statements(node), self.depth(node) + 1),
            "case_statement" => {
                let body = statements(node).filter(|part| Some(*part) != field("value"));
                self.unaligned(
                    body.filter(|part| part.kind() != "break_statement"),
                    self.depth(node) + 1,
                )
            }
            "function_definition"
            | "for_statement"
            | "while_statement"
            | "do_statement"
            | "switch_statement" => self.faults_in_body(node, field("body")),
            "if_statement" => {
                // An `else` that stands under another `if` than its own misleads.
                let stray_else = field("alternative")
                    .filter(|it| self.starts_line(it) && self.depth(*it) != self.depth(node));
                self.faults_in_body(node, field("consequence"))
                    .into_iter()
                    .chain(stray_else)
                    .collect()
            }
            "else_clause" => self.faults_in_body(
                node,
                statements(node).last().filter(|it| it.kind() != "if_statement"),
            ),
            "compound_statement" => {
                let blocks = statements(node).filter(|part| part.kind() == "compound_statement");
                blocks.flat_map(|block| self.faults_in_body(block, Some(block))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn faults_in_body<'t>(&self, head: Node, body: Option<Node<'t>>) -> Vec<Node<'t>> {
        let Some(body) = body else { return Vec::new() };
        let depth = self.depth(head);
        if body.kind() != "compound_statement" {
            return self.unaligned([body].into_iter(), depth + 1);
        }
        // The labels of a `switch` may stand level with it.
        let (cases, others): (Vec<_>, Vec<_>) =
            statements(body).partition(|part| part.kind() == "case_statement");
        let closing =
            body.children(&mut body.walk()).last().filter(|brace| self.starts_line(brace));
        let stray_brace =
            closing.filter(|brace| ![depth, self.depth(body)].contains(&self.depth(*brace)));
        let (cases, others) = (
            self.unaligned(cases.into_iter(), depth),
            self.unaligned(others.into_iter(), depth + 1),
        );
        [cases, others, Vec::from_iter(stray_brace)].concat()
    }

    /// Statements of one block have to start in one column, at `least` so deep. The commonest is
    /// taken as meant.
    fn unaligned<'t>(
        &self,
        statements: impl Iterator<Item = Node<'t>>,
        least: usize,
    ) -> Vec<Node<'t>> {
        let mut starting: Vec<_> =
            statements.filter(|statement| self.starts_line(statement)).collect();
        // A block's own braces may stand level with a `case` or further in.
        starting.retain(|statement| statement.kind() != "compound_statement");
        let mut depths: Vec<_> = starting.iter().map(|statement| self.depth(*statement)).collect();
        depths.retain(|&depth| depth >= least);
        let first = depths.first().copied();
        depths.sort_unstable();
        let usual = depths
            .chunk_by(|a, b| a == b)
            .max_by_key(|run| (run.len(), Some(run[0]) == first))
            .map(|run| run[0]);
        starting.retain(|statement| Some(self.depth(*statement)) != usual);
        starting
    }
}

/// Comments, labels and the preprocessor's lines may stand anywhere.
fn statements(node: Node) -> impl Iterator<Item = Node> {
    let is_free = |kind: &str| {
        matches!(kind, "comment" | "labeled_statement" | "ERROR") || kind.starts_with("preproc")
    };
    children(node).into_iter().filter(move |child| !is_free(child.kind()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faulty_line(text: &str) -> Option<usize> {
        first_fault(&SourceText::new("a.c", text)).map(|span| span.line)
    }

    #[test]
    fn every_usual_style_is_accepted() {
        for text in [
            "int f(int a) {\n  if (a) {\n    a++;\n  } else if (a < 0) {\n    a--;\n  } else\n    a = 1;\n  return a;\n}",
            "int\nf (int a)\n{\n  while (a)\n    {\n      a--;\n    }\n  do\n    a++;\n  while (a);\n}",
            "void f(int a)\n    {\n    if (a)\n        {\n        a++;\n        }\n    else\n        {\n        a--;\n        }\n    }",
            "void f(int a)\r\n{\r\n\tswitch (a) {\r\n\tcase 1: case 2:\r\n\t\ta++;\r\n\tbreak;\r\n\tdefault: {\r\n\t\ta--;\r\n\t}\r\n\t}\r\n}",
            "void f(int a) {\n    a++;\n\ta--; a--;\n// note\n#if 1\n    a++;\n#endif\nend:\n    if (a &&\n          a > 1) {\n\t\ta = 0;\n\t}\n}",
            "struct p {\n  int x;\n  int y;\n};\nint g[] = {\n1,\n     2 };\nint f(void) { return 1; }",
        ] {
            assert_eq!(faulty_line(text), None, "{text}");
        }
    }

    #[test]
    fn a_line_that_hides_its_nesting_is_found() {
        for (text, line) in [
            ("int f(int a) {\nreturn a;\n}", 2),
            ("void f(int a) {\n  if (a)\n    a++;\n    a--;\n  a = 0;\n}", 4),
            ("void f(int a) {\n   a = 1;\n  a++;\n  a--;\n}", 2),
            ("void f(int a) {\n  for (;;)\n  a++;\n}", 3),
            ("void f(int a) {\n  if (a)\n    if (a > 1)\n      a++;\n  else\n    a--;\n}", 5),
            ("void f(int a) {\n  while (a) {\n    a--;\n}\n}", 4),
        ] {
            assert_eq!(faulty_line(text), Some(line), "{text}");
        }
    }
}
