//! Finds habits from Windows and from old compilers.

use std::collections::BTreeSet;

use super::parse::tokens;
use crate::model::{Annotation, Habit, Note, SourceText};

/// The first use of each habit.
pub fn old_habits(sources: &[&SourceText]) -> Vec<Annotation> {
    let (mut seen, mut notes) = (BTreeSet::new(), Vec::new());
    for source in sources {
        for (habit, line) in uses(&source.text) {
            if seen.insert(habit) {
                notes.push(Annotation::note(Note::OldHabit { habit }, source.line_span(line)));
            }
        }
    }
    notes
}

/// Every use of a habit, with its line.
fn uses(source: &str) -> Vec<(Habit, usize)> {
    let tokens = tokens(source);
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let (mut depth, mut found) = (0, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        let before = text(index.wrapping_sub(1));
        let habit = match (token.text, text(index + 1)) {
            ("main", "(") if depth == 0 && before == "void" => Habit::VoidMain,
            ("main", "(") if depth == 0 && before != "int" => Habit::UntypedMain,
            ("gets", "(") => Habit::Gets,
            ("system", "(") => Habit::System,
            ("fflush", "(") if text(index + 2) == "stdin" => Habit::FlushStdin,
            ("#include", header) => match header.trim_matches(['<', '>', '"']).to_lowercase().as_str() {
                "conio.h" => Habit::ConioHeader,
                "windows.h" => Habit::WindowsHeader,
                _ => continue,
            },
            _ => continue,
        };
        found.push((habit, token.line));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_habit_is_found_once_on_its_line() {
        let source = "#include <conio.h>\nmain()\n{\n  gets(s);\n  gets(t); fflush(stdin);\n}\n";
        let expected = [(Habit::ConioHeader, 1), (Habit::UntypedMain, 2), (Habit::Gets, 4), (Habit::FlushStdin, 5)];
        let source = SourceText::new("a.c", source);
        let expected = expected.map(|(habit, line)| Annotation::note(Note::OldHabit { habit }, source.line_span(line)));
        assert_eq!(old_habits(&[&source]), expected);
    }

    #[test]
    fn comments_and_strings_are_not_code() {
        let source = "/* void main() { system(\"pause\"); } */\nint main() { puts(\"gets(s)\"); main(); }";
        assert_eq!(uses(source), []);
    }
}
