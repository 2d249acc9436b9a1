//! Headers that only Windows has, and names of headers that only Windows finds.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::{Code, Findings};
use crate::build::WINDOWS_HEADER;
use crate::model::{Habit, file_name};
use crate::text::{c_tokens, pattern};

/// Each with the header that stands in for it, if one has to. The functions of these come from
/// `names`.
const WINDOWS_HEADERS: [(&str, &str); 16] = [
    ("conio.h", "stddef.h"),
    ("conio2.h", "stddef.h"),
    ("conio.c", "stddef.h"),
    ("dos.h", ""),
    ("io.h", ""),
    ("direct.h", ""),
    ("crtdbg.h", ""),
    ("tchar.h", ""),
    ("targetver.h", ""),
    ("minmax.h", "stdlib.h"),
    ("process.h", "stdlib.h"),
    ("alloc.h", "stdlib.h"),
    ("mem.h", "string.h"),
    ("corecrt_math_defines.h", "math.h"),
    ("stdafx.h", "stdio.h"),
    ("pch.h", "stdio.h"),
];
const LONGEST_NAME: usize = 100;
const STANDARD_HEADERS: &str = "assert ctype errno float inttypes limits locale malloc math memory signal stdarg \
                                stdbool stddef stdint stdio stdlib string strings time unistd wchar";

/// Adds a header for each that the build would not find. Returns the names of all that are
/// included, in lower case.
pub(super) fn stand_in(files: &[Code], found: &mut Findings) -> HashSet<String> {
    static INCLUDE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"^#\s*include\s*[<"]([\w .\\-]+)[>"]"#));
    let mut included = HashSet::new();
    for code in files {
        for directive in c_tokens(&code.source.text).filter(|token| token.as_str().starts_with('#'))
        {
            let name = INCLUDE.captures(directive.as_str()).map(|name| name[1].to_owned());
            let Some(name) = name.filter(|name| name.chars().count() <= LONGEST_NAME) else {
                continue;
            };
            // Windows minds neither letter case nor spaces around a name.
            let meant = file_name(&name.trim().replace('\\', "/")).to_lowercase();
            let paths = || files.iter().map(|code| code.source.name.as_str());
            if !name.starts_with('.') && paths().all(|path| file_name(path) != name) {
                let own = paths()
                    .find(|path| file_name(path).to_lowercase() == meant && !path.contains('"'));
                if let Some(text) = own
                    .map(|path| format!("#include \"../../{path}\"\n"))
                    .or_else(|| text_for(&name, &meant))
                {
                    included.extend(
                        WINDOWS_HEADERS.iter().filter(|it| it.0 == meant).map(|it| it.1.to_owned()),
                    );
                    found.adaptation.headers.insert(name.clone(), text.into());
                    match meant.as_str() {
                        "conio.h" => found.note_habit(Habit::ConioHeader, code, directive.start()),
                        "windows.h" => {
                            found.note_habit(Habit::WindowsHeader, code, directive.start())
                        }
                        _ => {
                            found.note_name(&format!("#include <{name}>"), code, directive.start())
                        }
                    }
                }
            }
            included.insert(meant);
        }
    }
    if included.contains("windows.h") {
        included.extend(["stdlib.h", "string.h"].map(String::from));
    }
    included
}

/// `None` for a header that Linux has under this `name`, or that nobody has.
fn text_for(name: &str, meant: &str) -> Option<String> {
    let include = |header: &str| {
        if header.is_empty() { String::new() } else { format!("#include <{header}>\n") }
    };
    if meant == "windows.h" {
        return Some(WINDOWS_HEADER.to_owned());
    }
    if let Some((_, other)) = WINDOWS_HEADERS.iter().find(|(known, _)| *known == meant) {
        return Some(include(other));
    }
    let is_standard =
        STANDARD_HEADERS.split_whitespace().any(|stem| meant.strip_suffix(".h") == Some(stem));
    (is_standard && name != meant).then(|| include(meant))
}
