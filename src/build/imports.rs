//! Tells our runtime about the library names that a program uses.
//!
//! The names come from the executable's symbols, which show them under any build and through any
//! macro. A student's own function of such a name only makes the runtime more careful than it had
//! to be.

use std::sync::LazyLock;

use elf::ElfBytes;
use elf::endian::AnyEndian;
use regex::bytes::RegexSet;

use crate::sandbox::Program;

/// A setting of the runtime's, and the names that call for it.
const SETTINGS: [(&str, &str); 4] = [
    // With these, lines that wait in a buffer would be repeated, lost or overtaken.
    (
        "GRADER_LINES",
        "v?fork|_exit|_Exit|quick_exit|exec[lv][pe]*|write|writev|v?dprintf|dup2?|popen",
    ),
    // In a dialogue both streams share the screen, and a prompt has to be shown before every kind
    // of read.
    (
        "GRADER_LINES_IN_DIALOGUE",
        "stderr|perror|__assert_fail|_ZSt4c(?:err|log)|(?:__)?(?:read|fread|fgetws|fgets)(?:_unlocked|_chk)|read|fread|\
         (?:__isoc\\d\\d_)?(?:v?f?wscanf|vscanf)|fgetws|f?getwc|getwchar|f?getc(?:har)?_unlocked|getdelim|__uflow",
    ),
    // A seed may come from these as well as from `time`.
    (
        "GRADER_OTHER_CLOCK",
        r"clock|getpid|gettimeofday|clock_gettime|timespec_get|ftime|getrandom|_ZNSt6chrono\w+3nowEv",
    ),
    // For `can_use_typist` alone: these could tell the runtime's typist from a pipe, or lose its
    // marks.
    (
        "GRADER_NEEDS_PIPE",
        "f(?:re|d)?open(?:64)?|fclose(?:all)?|close|fileno|fseeko?|ftello?|rewind|f[gs]etpos|(?:__)?fpurge|p?select|p?poll|\
         isatty|ioctl|fcntl|tc[gs]etattr|syscall|pthread_create|signal|sigaction|(?:__)?v?f?wprintf(?:_chk)?|f?putw\\w+|fwide|\
         _ZSt3cin|_ZSt4cout|_ZNSt8ios_base\\w+",
    ),
];

pub fn settings(image: &[u8]) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    // A name may end in `@` and the version of the library.
    static NAMES: LazyLock<RegexSet> = LazyLock::new(|| {
        RegexSet::new(SETTINGS.map(|(_, names)| format!("(?m-u)^(?:{names})(?:@|$)")))
            .expect("valid patterns")
    });
    NAMES
        .matches(symbols(image).join("\n").as_bytes())
        .into_iter()
        .map(|index| (SETTINGS[index].0, "1"))
}

/// Empty if it is not an ELF file, as a script is not.
fn symbols(image: &[u8]) -> Vec<&str> {
    let Ok(file) = ElfBytes::<AnyEndian>::minimal_parse(image) else { return Vec::new() };
    let mut names = Vec::new();
    for (table, texts) in
        [file.symbol_table(), file.dynamic_symbol_table()].into_iter().flatten().flatten()
    {
        names.extend(table.iter().filter_map(|symbol| texts.get(symbol.st_name as usize).ok()));
    }
    names
}

/// A build command that calls its compiler by a path gets past our wrapper, and so lacks the
/// runtime.
pub fn has_runtime(image: &[u8]) -> bool {
    memchr::memmem::find(image, b"GRADER_DIALOGUE").is_some()
}

/// Our runtime stands in for `time`, and for no other clock.
pub fn may_read_real_clock(program: &Program) -> bool {
    let Program::Built { image, env, .. } = program else { return !program.is_own() };
    let has_other_clock = env.iter().any(|(name, _)| name == "GRADER_OTHER_CLOCK");
    has_other_clock || !has_runtime(image)
}

/// Whether it reads and prints only through the plain functions of stdio, so that the runtime can
/// feed it its input.
pub fn can_use_typist(program: &Program) -> bool {
    let Program::Built { image, env, .. } = program else { return false };
    let needs_pipe = |name: &str| name.starts_with("GRADER_LINES") || name == "GRADER_NEEDS_PIPE";
    !env.iter().any(|(name, _)| needs_pipe(name)) && has_runtime(image)
}
