//! Small faults to put into a correct C source, one at a time.

use tree_sitter::Node;

use super::parse::{parse, span_of, text_of};
use crate::language::mutate::{neighbours, other_operators};
use crate::model::{Edit, SourceText};

/// In the order of the source.
pub fn mutations(source: &SourceText) -> Vec<Edit> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let (mut found, mut open) = (Vec::new(), vec![tree.root_node()]);
    while let Some(node) = open.pop() {
        let replacements = replacements(node, text_of(node, source));
        found.extend(
            replacements
                .into_iter()
                .map(|replacement| Edit { span: span_of(node, source), replacement }),
        );
        // An array's size is a guess at what is enough, not a rule of the task.
        let size =
            if node.kind() == "array_declarator" { node.child_by_field_name("size") } else { None };
        open.extend(node.children(&mut node.walk()).filter(|child| Some(*child) != size));
    }
    found.sort_by_key(|edit| edit.span.bytes.start);
    found
}

fn replacements(node: Node, text: &str) -> Vec<String> {
    let parent = node.parent().map_or("", |parent| parent.kind());
    match (node.kind(), parent) {
        ("number_literal", _) | ("preproc_arg", "preproc_def") => neighbours(text.trim()),
        ("expression_statement" | "break_statement" | "continue_statement", _) if text != ";" => {
            vec![";".to_owned()]
        }
        ("!", "unary_expression") => vec![String::new()],
        (operator, "binary_expression" | "assignment_expression" | "update_expression") => {
            other_operators(operator)
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn changes_code_but_not_comments_strings_or_array_sizes() {
        let source = "void f(int a) { char b[9]; /* 1 < 2 */ if (a < 0) g(\"3 + 4\"); }";
        let source = super::SourceText::new("a.c", source);
        let changed = super::mutations(&source)
            .into_iter()
            .map(|edit| source.edited(&[edit]).text[39..].to_owned());
        let changed: Vec<_> = changed.collect();
        let call = "g(\"3 + 4\"); }";
        let tests =
            ["a <= 0", "a >= 0", "a < 1", "a < (-1)"].map(|test| format!("if ({test}) {call}"));
        assert_eq!(changed, [&tests[..], &["if (a < 0) ; }".to_owned()]].concat());
    }
}
