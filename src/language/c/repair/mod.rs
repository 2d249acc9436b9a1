//! Small changes to a C source that may mend it, and the means to try them quickly.

mod combine;
mod declarations;
mod dialect;
mod expressions;
mod finder;
mod formats;
mod loops;
mod missing;
mod nesting;
mod repeated;
mod statements;
mod syntax;
mod trace;
mod values;
mod words;

use crate::language::repair::{BuildRepair, Clues, Host, Repair, Repairer, Statement};
use crate::model::{BuildError, Edit, SourceText};

pub struct CRepairer;

impl Repairer for CRepairer {
    fn build_repairs(
        &self,
        source: &SourceText,
        error: &BuildError,
        log: &str,
    ) -> Vec<BuildRepair> {
        let mut found = dialect::repairs(source, error);
        found.extend(syntax::repairs(source, error, log));
        found
    }

    fn is_past(&self, before: &BuildError, after: &BuildError) -> bool {
        let is_later = after.file != before.file || after.line > before.line;
        let is_syntax = |error: &BuildError| error.message.starts_with("expected");
        let is_semicolon = ["expected ';'", "expected ',' or ';'"]
            .iter()
            .any(|start| after.message.starts_with(start));
        // gcc makes these checks at the end of a function or of the build, so they may be on any
        // line.
        let is_late_check =
            after.message.contains("[-Werror=unused") || after.message.starts_with("undefined");
        (is_late_check && after.message != before.message)
            || (is_later && (is_semicolon || !is_syntax(after)))
    }

    fn statements(&self, source: &SourceText) -> Vec<Statement> {
        trace::statements(source)
    }

    fn traced(&self, source: &SourceText, first: usize) -> SourceText {
        trace::traced(source, first)
    }

    fn repairs(&self, source: &SourceText, clues: &Clues) -> Vec<Repair> {
        let Some(tree) = super::parse::parse(&source.text) else { return Vec::new() };
        let mut finder = finder::Finder::new(source, tree.root_node(), clues);
        for node in super::parse::descendants(tree.root_node(), |node| !node.is_error())
            .take(finder::MOST_NODES)
        {
            if clues
                .only_lines
                .as_ref()
                .is_some_and(|lines| !lines.contains(&(node.start_position().row + 1)))
            {
                continue;
            }
            expressions::visit(&mut finder, node);
            values::visit(&mut finder, node);
            formats::visit(&mut finder, node);
            declarations::visit(&mut finder, node);
            statements::visit(&mut finder, node);
            loops::visit(&mut finder, node);
            missing::visit(&mut finder, node);
        }
        repeated::add_repeats(&mut finder);
        finder.found
    }

    fn host_of(&self, source: &SourceText, edit: &Edit) -> Option<Host> {
        let (tree, bytes) = (super::parse::parse(&source.text)?, &edit.span.bytes);
        finder::host_of(tree.root_node().descendant_for_byte_range(bytes.start, bytes.end)?, source)
    }

    fn combined(&self, source: &SourceText, repairs: &[&Repair]) -> SourceText {
        combine::combined(source, repairs)
    }

    fn rejected(&self, log: &str) -> Vec<usize> {
        combine::rejected(log)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const PIECES: &str = r#"int main(void) { } ( ) [ ] ; , = == < + ++ & x v[x] 0 1.5 'a' "%d λ" " if else for while
        do switch case : break return printf( scanf( #define char ; ; } { é /* //"#;

    fn source() -> impl Strategy<Value = SourceText> {
        let piece = (prop::sample::select(Vec::from_iter(PIECES.split_whitespace())), "| | |\n");
        let text = |pieces: Vec<(&str, String)>| {
            pieces.iter().flat_map(|(piece, gap)| [*piece, gap]).collect::<String>()
        };
        let in_main = move |pieces| {
            SourceText::new("a.c", &format!("int main(void) {{ int x; {} }}", text(pieces)))
        };
        prop::collection::vec(piece, 0..40).prop_map(in_main)
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn every_repair_of_any_text_can_be_applied_and_changes_it(source in source(), line in 1..6_usize) {
            let error = BuildError { file: "a.c".to_owned(), line: Some(line), message: "expected ';'".to_owned() };
            let repairs = CRepairer.repairs(&source, &Clues::default());
            let for_build = CRepairer.build_repairs(&source, &error, "");
            for edits in repairs.iter().map(|it| &it.edits).chain(for_build.iter().map(|it| &it.edits)) {
                prop_assert_ne!(&source.edited(edits).text, &source.text);
            }
            let hosted = Vec::from_iter(repairs.iter().filter(|repair| repair.host.is_some()));
            prop_assert_eq!(CRepairer.combined(&source, &hosted).text.matches("__grader_edit ==").count(), hosted.len());
        }
    }
}
