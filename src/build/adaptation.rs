//! What one program needs besides its sources to build here as it does on Windows. Its language
//! works that out.

use crate::model::Files;

/// `language::c::windows` picks from it the lines that a program needs.
pub const WINDOWS_NAMES: &str = include_str!("runtime/windows_names.h");
pub const WINDOWS_HEADER: &str = include_str!("runtime/windows.h");
pub(super) const WINDOWS_CALLS: &str = include_str!("runtime/windows_calls.h");
/// Searched for a header after all other folders.
pub(super) const FOLDER: &str = ".grader/windows";
/// Included before each source.
pub(super) const PRELUDE: &str = ".grader/windows/prelude.h";

#[derive(Default)]
pub struct Adaptation {
    /// The program is then made to exit with 0 when `main` returns.
    pub has_void_main: bool,
    /// Whether it calls `system` or flushes stdin.
    pub uses_console: bool,
    /// Whether it calls a function of [`WINDOWS_NAMES`].
    pub uses_library: bool,
    /// Lines of [`WINDOWS_NAMES`].
    pub declarations: Vec<&'static str>,
    /// Names that the program gives to things of its own, each with the header that declares it
    /// only on Linux.
    pub taken_names: Vec<(&'static str, &'static str)>,
    /// Headers to stand in for those that it includes and that do not exist here.
    pub headers: Files,
    /// Whether a header of its own may define a variable, which compilers before gcc 10 allowed.
    pub has_own_headers: bool,
}

impl Adaptation {
    /// By their paths in the build.
    pub(super) fn files(&self) -> Files {
        let mut files: Files = self
            .headers
            .iter()
            .map(|(name, text)| (format!("{FOLDER}/{name}"), text.clone()))
            .collect();
        if self.uses_console
            || self.uses_library
            || !self.declarations.is_empty()
            || !self.taken_names.is_empty()
        {
            files.insert(PRELUDE.to_owned(), self.prelude().into());
        }
        files
    }

    fn prelude(&self) -> String {
        let declarations = self.declarations.join("\n");
        let mut text = format!(
            "#pragma GCC system_header\n#ifndef __ASSEMBLER__\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\
             {WINDOWS_CALLS}{declarations}\n#ifdef __cplusplus\n}}\n#endif\n"
        );
        // A header is read only once, so what it declares now under another name is out of the way.
        for (name, _) in &self.taken_names {
            text += &format!("#define {name} __grader_linux_{name}\n");
        }
        for (_, header) in &self.taken_names {
            text += &format!("#include <{header}>\n");
        }
        for (name, _) in &self.taken_names {
            text += &format!("#undef {name}\n");
        }
        text + "#endif\n"
    }
}
