//! Times `grader similarity`, pages included, on synthetic classes. See docs/performance.md.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
/// Marked by hand, so that nothing has to be compiled first.
const MANIFEST: &str = "title = 'T'\n[[exercise]]\nname = 'p'\nfile = 'p.c'\n\
                        rubric = [{ name = 'A', points = 1, items.a = { text = 'A.', points = 1 } }]";
const STATEMENTS: [&str; 6] = [
    "for (i = 0; i < n; i++) $ = $ # v[i];",
    "if ($ # @ > $) printf(\"%d\\n\", $ # $);",
    "while ($ < @) $ += $ # @;",
    "$ = ($ # $) # v[@];",
    "scanf(\"%d\", &$);",
    "if ($ == $) $++; else v[$] = $ # @;",
];

/// About 100 lines, the same for the same seed.
fn program(mut seed: u64) -> String {
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % limit
    };
    let mut text = "#include <stdio.h>\n".to_owned();
    for function in 0..5 {
        text += &format!("int f{function}(int v[], int n)\n{{\n    int i, a = 0, b = 1, c = 2;\n");
        for _ in 0..15 {
            let statement = STATEMENTS[below(STATEMENTS.len())];
            let filled = statement.bytes().map(|byte| match byte {
                b'$' => b"abcn"[below(4)],
                b'#' => b"+-*/"[below(4)],
                b'@' => b"0123456789"[below(10)],
                other => other,
            });
            text += &format!("    {}\n", String::from_iter(filled.map(char::from)));
        }
        text += "    return a + b + c;\n}\n";
    }
    text
}

fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1000)
}

fn measure(folder: &Path, students: u64) {
    fs::write(folder.join("assignment.toml"), MANIFEST).unwrap();
    for id in 0..students {
        // One in ten is a copy.
        let source = program(if id % 10 == 9 { id - 1 } else { id });
        fs::create_dir_all(folder.join(format!("class/s{id}"))).unwrap();
        fs::write(folder.join(format!("class/s{id}/p.c")), source).unwrap();
    }
    let grader = |args: &[&str]| {
        Command::new(GRADER).args(args).current_dir(folder).stdout(Stdio::null()).spawn().unwrap()
    };
    assert!(grader(&["-a", ".", "class", "-o", "out"]).wait().unwrap().success());
    let (start, mut run, mut peak) = (Instant::now(), grader(&["similarity", "-o", "out"]), 0);
    while run.try_wait().unwrap().is_none() {
        peak = peak_megabytes(run.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    let (seconds, pages) =
        (start.elapsed().as_secs_f64(), folder.join("out/similarity").read_dir().unwrap().count());
    println!("{students:5} students: {seconds:6.2} s, {peak:4} MB, {pages} pages");
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if std::env::args().any(|arg| arg == "--bench") {
        for students in [450, 3000] {
            measure(tempfile::tempdir().unwrap().path(), students);
        }
    }
}
