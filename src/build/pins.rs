//! Flags that make every gcc behave as Debian's gcc 12 does, whatever its version and its
//! distribution's defaults.
//!
//! They go before the assignment's own flags, which so win. Where order does not decide, a pin is
//! left out instead.

use crate::model::fits_pattern;

struct Pin {
    /// "c", "cpp" or "any".
    language: &'static str,
    flag: &'static str,
    /// The first version of gcc that needs it.
    since: u32,
    /// The patterns of arguments that ask for something else, with spaces between them.
    unless: &'static str,
}

const fn pin(language: &'static str, flag: &'static str, since: u32, unless: &'static str) -> Pin {
    Pin { language, flag, since, unless }
}

const PINS: [Pin; 22] = [
    // gcc 15 starts from C23, in which `bool` is a keyword and `f()` takes no arguments.
    pin("c", "-std=gnu17", 0, ""),
    pin("cpp", "-std=gnu++17", 0, ""),
    // gcc 14 made errors of warnings such as that for an implicit declaration.
    pin("c", "-fpermissive", 14, "-pedantic-errors"),
    // On ARM a plain `char` is unsigned and never equals EOF, and `a * b + c` is rounded only once.
    pin("any", "-fsigned-char", 0, ""),
    pin("any", "-ffp-contract=off", 0, ""),
    // Ubuntu turns these on, and they stop programs that run elsewhere.
    pin("any", "-fno-stack-protector", 0, ""),
    pin("any", "-fno-stack-clash-protection", 0, ""),
    pin("any", "-U_FORTIFY_SOURCE", 0, ""),
    pin("any", "-Wno-format", 0, "-Wall -Wformat* -Werror=format* -Werror=all"),
    pin("any", "-Wno-format-security", 0, "-Wformat=2 -Werror=format=2"),
    // Fedora loads programs at low addresses, where a pointer that was cut to an int still works.
    pin("any", "-fPIE", 0, "-no-pie -fno-pie -fno-PIE -shared"),
    pin("any", "-pie", 0, "-no-pie -fno-pie -fno-PIE -shared -static -r -c -S -E ./*.o *.a"),
    // gcc 15 leaves the rest of a union unset after `= {0}`, and checks the indexes of C++'s
    // containers.
    pin("any", "-fzero-init-padding-bits=unions", 15, ""),
    pin("cpp", "-D_GLIBCXX_NO_ASSERTIONS", 15, "-D_GLIBCXX_ASSERTIONS*"),
    // Warnings that are newer than gcc 12 would cost marks under -Werror or `no_warnings`.
    pin("c", "-Wno-enum-int-mismatch", 13, ""),
    pin("any", "-Wno-xor-used-as-pow", 13, ""),
    pin("any", "-Wno-alloc-size", 14, ""),
    pin("any", "-Wno-calloc-transposed-args", 14, ""),
    pin("c", "-Wno-unterminated-string-initialization", 15, ""),
    pin("any", "-Wno-header-guard", 15, ""),
    pin("cpp", "-Wno-dangling-reference", 13, ""),
    pin("cpp", "-Wno-self-move", 13, ""),
];

fn for_version(version: u32) -> impl Iterator<Item = &'static Pin> {
    PINS.iter().filter(move |pin| version >= pin.since)
}

/// For a call of gcc on C with these `arguments`.
pub fn flags(version: u32, arguments: &[String]) -> Vec<String> {
    let is_overruled = |pin: &Pin| {
        pin.unless
            .split_whitespace()
            .any(|pattern| arguments.iter().any(|argument| fits_pattern(pattern, argument)))
    };
    let pins = for_version(version).filter(|pin| pin.language != "cpp" && !is_overruled(pin));
    pins.map(|pin| pin.flag.to_owned()).collect()
}

/// The same as a table for `runtime/wrapper.sh`, which alone sees the arguments under a build
/// command.
pub fn table(version: u32) -> String {
    for_version(version)
        .map(|pin| format!("{} {} {}\n", pin.language, pin.flag, pin.unless))
        .collect()
}
