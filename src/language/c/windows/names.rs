//! Names that only Windows declares, and names that only Linux does.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use tree_sitter::Node;

use super::{Code, Findings};
use crate::build::WINDOWS_NAMES;
use crate::language::c::parse::{declarators, declared, descendants, parse, text_of};
use crate::model::Habit;
use crate::text::pattern;

/// For each header, names that a program may take for itself on Windows, and that glibc declares
/// there.
const LINUX_NAMES: [(&str, &str); 4] = [
    ("stdio.h", "getline getdelim dprintf"),
    (
        "stdlib.h",
        "random srandom select setstate initstate uint ushort ulong id_t key_t mode_t valloc",
    ),
    ("string.h", "index rindex strsep bcopy bzero bcmp ffs strndup"),
    ("math.h", "gamma drem significand"),
];
/// The functions that the build's own steps deal with, unless the program has its own.
const OTHER_NAMES: [&str; 2] = ["gets", "system"];
/// Their header has a note of its own.
const OF_THE_CONSOLE: &str =
    "getch _getch getche _getche kbhit _kbhit clrscr Sleep Beep SetConsoleCP SetConsoleOutputCP";

/// A line of [`WINDOWS_NAMES`].
struct WindowsName {
    line: &'static str,
    is_function_macro: bool,
    needs_stdlib: bool,
}

/// How a program itself declares a name.
#[derive(Clone, Copy, Default)]
struct Own {
    /// As anything but a function's prototype.
    is_defined: bool,
    /// As a function, a pointer to one, or a macro.
    can_be_called: bool,
    is_at_top: bool,
}

/// Declares the Windows names that the program lacks. Returns those of the names that matter here
/// which it defines.
pub(super) fn declare<'s>(
    files: &[Code<'s>],
    included: &HashSet<String>,
    is_c: bool,
    found: &mut Findings,
) -> HashSet<&'s str> {
    let is_linux_name =
        |word: &str| LINUX_NAMES.iter().any(|(_, names)| names.split(' ').any(|name| name == word));
    let words: HashSet<&str> =
        files.iter().flat_map(|code| &code.tokens).map(|token| token.as_str()).collect();
    let matters = |word: &&str| {
        windows_names().contains_key(word) || is_linux_name(word) || OTHER_NAMES.contains(word)
    };
    // Most programs have none of these names, and need not be parsed.
    if !words.iter().any(matters) {
        return HashSet::new();
    }
    let own = own_names(files);
    let mut seen = HashSet::new();
    for code in files {
        for (index, token) in code.tokens.iter().enumerate() {
            let Some(name) = windows_names().get(token.as_str()) else { continue };
            let is_member = [".", "->", "::"].contains(&code.word(index.wrapping_sub(1)));
            let is_use = !is_member && (!name.is_function_macro || code.word(index + 1) == "(");
            let is_offered = !name.needs_stdlib || (is_c && included.contains("stdlib.h"));
            if is_use && is_offered && seen.insert(token.as_str()) {
                declare_one(
                    token.as_str(),
                    name,
                    own.get(token.as_str()).copied(),
                    included,
                    found,
                    (code, token.start()),
                );
            }
        }
    }
    // A program that asks for POSIX is not from Windows, and a supplied file may need the library's
    // function.
    if is_c && !words.iter().any(|word| word.starts_with('_') && word.ends_with("_SOURCE")) {
        let is_supplied = |name| {
            files
                .iter()
                .any(|code| code.is_supplied && code.tokens.iter().any(|it| it.as_str() == name))
        };
        for (header, names) in
            LINUX_NAMES.into_iter().filter(|(header, _)| included.contains(*header))
        {
            let taken = names
                .split(' ')
                .filter(|name| own.get(name).is_some_and(|own| own.is_at_top && own.is_defined));
            found
                .adaptation
                .taken_names
                .extend(taken.filter(|name| !is_supplied(*name)).map(|name| (name, header)));
        }
    }
    own.into_iter().filter(|(_, own)| own.is_defined).map(|(name, _)| name).collect()
}

fn declare_one(
    word: &str,
    name: &WindowsName,
    own: Option<Own>,
    included: &HashSet<String>,
    found: &mut Findings,
    (code, offset): (&Code, usize),
) {
    // `max = max(a, b)` is valid where `max` is a macro.
    let own = own.filter(|own| own.can_be_called || !name.is_function_macro);
    // The program defines `_tmain`, and the macro makes that its `main`.
    let own = if word == "_tmain" { None } else { own };
    let is_limit = name.needs_stdlib && !name.is_function_macro;
    let has_curses = included.contains("curses.h") || included.contains("ncurses.h");
    if own.is_some_and(|own| own.is_defined)
        || (is_limit && included.contains("limits.h"))
        || (has_curses && word == "getch")
    {
        return;
    }
    let is_function = !name.line.starts_with("#define") && !name.line.starts_with("typedef");
    found.adaptation.uses_library |= is_function || name.line.contains("__grader");
    if own.is_none() {
        found.adaptation.declarations.push(name.line);
    }
    let has_header = included.contains("conio.h") || included.contains("windows.h");
    if is_limit {
        found.note_habit(Habit::LimitsWithoutHeader, code, offset);
    } else if !has_header || OF_THE_CONSOLE.split(' ').all(|known| known != word) {
        found.note_name(word, code, offset);
    }
}

fn windows_names() -> &'static HashMap<&'static str, WindowsName> {
    static NAMES: LazyLock<HashMap<&str, WindowsName>> = LazyLock::new(|| {
        let name = pattern(
            r"^#define ([[:word:]]+)(\()?|^typedef .* ([[:word:]]+);$|^[[:word:]].*?([[:word:]]+)\(.*;$",
        );
        let (mut names, mut needs_stdlib) = (HashMap::new(), false);
        for line in WINDOWS_NAMES.lines() {
            needs_stdlib |= line.starts_with("/* On Windows these come with stdlib.h");
            if let Some(found) = name.captures(line)
                && let Some(word) = [1, 3, 4].into_iter().find_map(|group| found.get(group))
            {
                names.insert(
                    word.as_str(),
                    WindowsName { line, is_function_macro: found.get(2).is_some(), needs_stdlib },
                );
            }
        }
        names
    });
    &NAMES
}

fn own_names<'s>(files: &[Code<'s>]) -> HashMap<&'s str, Own> {
    let mut names = HashMap::<&str, Own>::new();
    for code in files {
        let Some(tree) = parse(&code.source.text) else { continue };
        let mut body_end = 0;
        for node in descendants(tree.root_node(), |_| true) {
            let is_at_top = node.start_byte() >= body_end;
            if ["compound_statement", "parameter_list", "field_declaration_list"]
                .contains(&node.kind())
            {
                body_end = body_end.max(node.end_byte());
            }
            for (name, own) in declared_in(node) {
                let known = names.entry(text_of(name, code.source)).or_default();
                known.is_defined |= own.is_defined;
                known.can_be_called |= own.can_be_called;
                known.is_at_top |= is_at_top && !node.kind().starts_with("preproc");
            }
        }
    }
    names
}

fn declared_in(node: Node) -> Vec<(Node, Own)> {
    let defined = Own { is_defined: true, ..Own::default() };
    let name = node.child_by_field_name("name");
    match node.kind() {
        "preproc_def" | "preproc_function_def" => {
            Vec::from_iter(name.map(|name| (name, Own { can_be_called: true, ..defined })))
        }
        "enumerator" => Vec::from_iter(name.map(|name| (name, defined))),
        "function_definition" | "declaration" | "parameter_declaration" | "type_definition" => {
            let of = |declarator| {
                let kinds: Vec<&str> = declarators(declarator).map(|part| part.kind()).collect();
                let is_prototype = node.kind() == "declaration"
                    && kinds.ends_with(&["function_declarator", "identifier"]);
                let can_be_called = kinds.contains(&"function_declarator");
                (
                    declared(declarator),
                    Own { is_defined: !is_prototype, can_be_called, is_at_top: false },
                )
            };
            node.children_by_field_name("declarator", &mut node.walk()).map(of).collect()
        }
        _ => Vec::new(),
    }
}
