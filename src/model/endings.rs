//! What a file's ending says about it.

/// Those of C++ sources, without the dot.
pub const CPP_ENDINGS: &[&str] = &["cc", "cpp", "cxx"];
/// Those of C and C++ headers.
pub const HEADER_ENDINGS: &[&str] = &["h", "hh", "hpp"];

pub fn is_cpp_source(name: &str) -> bool {
    has_ending(name, CPP_ENDINGS)
}

pub fn is_header(name: &str) -> bool {
    has_ending(name, HEADER_ENDINGS)
}

/// Whether it is a source or a header, in C or in C++.
pub fn is_c_or_cpp(name: &str) -> bool {
    has_ending(name, &["c"]) || is_cpp_source(name) || is_header(name)
}

/// Whether two files have the same ending, or the same name where they have none.
pub fn same_ending(first: &str, second: &str) -> bool {
    first.rsplit(['.', '/']).next() == second.rsplit(['.', '/']).next()
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| endings.contains(&ending))
}
