//! Input and output that are not text.

use crate::case_lists::with_arguments;
use crate::support::{TestDir, assert_holds, program};

#[test]
fn binary_input_arrives_unchanged() {
    let dump = |kind| {
        program(&format!(r#"{kind} c; while ((c = getchar()) != EOF) printf("%02x ", c & 255);"#))
    };
    let dir = TestDir::with_sums("reference = 'model.c'");
    dir.write("sums/model.c", dump("int"))
        .write("sums/sum/small.in", b"a\xff\r\n")
        .write("sums/sum/zero.in", b"\0\xe1\r\n");
    dir.run("expect -a sums", 0);
    assert_eq!(
        dir.read("sums/sum/small.out") + &dir.read("sums/sum/zero.out"),
        "61 ff 0d 0a 00 e1 0d 0a "
    );
    assert_eq!(dir.statuses(&[dump("int"), dump("char")]), ["passed", "failed"]);
    assert_holds(&dir.report("s1"), "| 61 ff 0d 0a");
}

#[test]
fn a_binary_difference_is_shown_by_offset_and_size() {
    let with = |stream: &str, bytes: &str| {
        program(&format!(r#"fwrite("{bytes}", 1, sizeof "{bytes}" - 1, {stream});"#))
    };
    for (expected, stream) in
        [("files/out.bin", r#"fopen("out.bin", "wb")"#), ("stdout.txt", "stdout")]
    {
        let dir = TestDir::with_sums("");
        dir.remove("sums/sum").write(&format!("sums/sum/one/expected/{expected}"), b"\0\n\0\n\xfe");
        let programs =
            [r"\0\n\0\n\xfe", r"\0\n\0\n\xfe \n", r"\0\n\0\n\xfd"].map(|bytes| with(stream, bytes));
        assert_eq!(dir.statuses(&programs), ["passed", "failed", "failed"]);
        assert_holds(
            &dir.report("s1"),
            "first at byte 5 (counted from 0). It has 7 bytes; expected: 5.",
        );
        assert_holds(&dir.report("s2"), "- 00 0a 00 0a fe\n");
        assert_holds(&dir.report("s2"), "+ 00 0a 00 0a fd\n");
    }
}

#[test]
fn init_copies_named_files_but_not_an_output_left_from_a_trial() {
    let with = |change: &str| {
        with_arguments(&format!(
            r#"FILE *in = fopen(argv[1], "rb"), *out = fopen(argv[2], "wb"); if (!in) return 1;
               for (int c; (c = getc(in)) != EOF;) putc({change}, out);"#
        ))
    };
    let dir = TestDir::new();
    dir.write("sum.c", with("c + 1"))
        .write("data/a.bin", b"\0\x01")
        .write("b.bin", b"\0\xf1\n")
        .write("out.bin", b"\x01\x02");
    dir.run("init sum.c -o sums --args 'data/a.bin out.bin' --args 'b.bin out.bin'", 0);
    dir.statuses(&[
        with("c + 1").replace("FILE *in", "puts(\"Working\"); FILE *in"),
        with("c | 1"),
        program(""),
    ]);
    let verdicts = ["s0", "s1", "s2"].map(|id| dir.results().verdicts(id).join(" "));
    assert_eq!(
        verdicts,
        ["passed passed", "wrong_output wrong_output", "wrong_output wrong_output"]
    );

    dir.write(
        "sums/sum/cases.toml",
        dir.read("sums/sum/cases.toml") + "[[case]]\nargs = 'b.bin c.bin'\n",
    );
    assert_holds(&dir.run("expect -a sums", 0), "not checked (`case-3`)");
    assert_holds(&dir.run("check -a sums", 0), "`case-3`, which has no file b.bin");
}

#[test]
fn init_compares_binary_stdout_exactly() {
    let dir = TestDir::new();
    dir.write("sum.c", program("for (int c; (c = getchar()) != EOF;) putchar(c ^ 1);"));
    dir.write("one.bin", b"\x01\x02")
        .write("two.bin", b"\xe1\r\n")
        .run("init sum.c one.bin two.bin -o sums", 0);
    assert_eq!(dir.files("sums")["sums/sum/cases.expected/two/stdout.txt"], b"\xe0\x0c\x0b");
}
