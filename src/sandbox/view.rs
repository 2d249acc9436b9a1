//! The machine's files that a confined job may see, in either tier.

use std::path::{Path, PathBuf};

const LIBRARIES: [&str; 6] =
    ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"];
const TOOLS: [&str; 6] =
    ["/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/include", "/etc/alternatives"];
pub const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// For students' programs. It has no `bin`, where a reference might be installed.
pub fn for_runs() -> impl Iterator<Item = &'static Path> {
    LIBRARIES.iter().chain(&DEVICES).map(Path::new)
}

/// What the toolchain's programs see besides.
pub fn for_tools(toolchain: &[PathBuf]) -> impl Iterator<Item = &Path> {
    TOOLS.iter().map(Path::new).chain(toolchain.iter().map(PathBuf::as_path))
}

/// What programs that were built by a gcc outside the system's folders need of it. The system's
/// copies may be too old.
pub fn compiler_libraries(toolchain: &[PathBuf]) -> Vec<PathBuf> {
    const NAMES: [&str; 6] =
        ["libstdc++.so", "libgcc_s.so", "libasan.so", "libubsan.so", "libgomp.so", "libatomic.so"];
    let entries = toolchain.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
    let needed = entries.filter(|entry| {
        NAMES.iter().any(|name| entry.file_name().to_string_lossy().starts_with(name))
    });
    needed.map(|entry| entry.path()).collect()
}
