//! Small changes to a C source that may mend it, and the means to try them quickly.

mod combine;
mod declarations;
mod dialect;
mod expressions;
mod finder;
mod formats;
mod nesting;
mod statements;
mod syntax;
mod trace;
mod values;
mod words;

use crate::language::repair::{BuildRepair, Clues, Repair, Repairer, Statement};
use crate::model::{BuildError, SourceText};

pub struct CRepairer;

impl Repairer for CRepairer {
    fn build_repairs(&self, source: &SourceText, error: &BuildError, log: &str) -> Vec<BuildRepair> {
        let mut found = dialect::repairs(source, error);
        found.extend(syntax::repairs(source, error, log));
        found
    }

    fn is_past(&self, before: &BuildError, after: &BuildError) -> bool {
        let is_later = after.file != before.file || after.line > before.line;
        let is_syntax = |error: &BuildError| error.message.starts_with("expected");
        let is_semicolon = ["expected ';'", "expected ',' or ';'"].iter().any(|start| after.message.starts_with(start));
        // gcc makes these checks at the end of a function or of the build, so they may be on any line.
        let is_late_check = after.message.contains("[-Werror=unused") || after.message.starts_with("undefined");
        (is_late_check && after.message != before.message) || (is_later && (is_semicolon || !is_syntax(after)))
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
        for node in super::parse::descendants(tree.root_node(), |node| !node.is_error()).take(finder::MOST_NODES) {
            expressions::visit(&mut finder, node);
            values::visit(&mut finder, node);
            formats::visit(&mut finder, node);
            declarations::visit(&mut finder, node);
            statements::visit(&mut finder, node);
        }
        finder.found
    }

    fn combined(&self, source: &SourceText, repairs: &[&Repair]) -> SourceText {
        combine::combined(source, repairs)
    }

    fn rejected(&self, log: &str) -> Vec<usize> {
        combine::rejected(log)
    }
}
