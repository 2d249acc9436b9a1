//! Programs that are right under Dev-C++, Code::Blocks or Visual Studio.

use crate::runtime::{BUILDS, with};
use crate::support::{SUM, SUM_MANIFEST, TestDir, assert_holds, program};

/// Each of the `sources` has to give `output` for `input`, under both kinds of build.
#[track_caller]
fn assert_all_give(input: &str, output: &str, sources: &[String]) -> TestDir {
    let [_, by_command] = BUILDS.map(|build| {
        let dir = TestDir::with_sums(build);
        dir.write("sums/sum/small.in", input)
            .write("sums/sum/small.out", output)
            .assert_all_pass(sources);
        dir
    });
    by_command
}

#[test]
fn a_flush_drops_a_line_end_and_never_a_value() {
    let calculator = r#"int a, b; char sign; FLUSH; scanf("%d", &a); FLUSH; FLUSH; sign = getchar(); FLUSH; scanf("%d", &b);
        printf("%d%c%d\n", a, sign, b);"#;
    let flushes = [
        "fflush(stdin)",
        "rewind( stdin )",
        "setbuf(stdin, NULL)",
        "fseek(stdin, 0, SEEK_END)",
        "_flushall()",
    ];
    let sources = flushes.map(|flush| with(&format!("#define FLUSH {flush}"), calculator));
    let dir = assert_all_give("8 \n+\n2\n", "8+2\n", &sources);
    assert_holds(&dir.report("s0"), "Line 1: Standard C has no `fflush(stdin)`");
    assert_all_give("8 + 2\n", "8+2\n", &sources[..1]);
    assert_all_give("8\nplus\n2\n", "8p2\n", &sources[..1]);
}

#[test]
fn a_flush_drops_what_was_refused_and_keeps_an_empty_line() {
    let body = r#"int n, tries = 1; char a[9], b[9]; while (scanf("%d", &n) != 1) { fflush(stdin); tries++; }
        fflush(stdin); gets(a); fflush(stdin); gets(b); printf("%d %d [%s] [%s]\n", n, tries, a, b);"#;
    assert_all_give("abc def\nx\n7\nname\n\n", "7 3 [name] []\n", &[program(body)]);
}

#[test]
fn a_key_is_input_only_where_its_result_is_used() {
    let with_keys = |body: &str| {
        with("#include <conio.h>\n#define PAUSE getch()", &format!("int n; char s[9]; {body}"))
    };
    let print = r#"gets(s); printf("%d %c %c %s\n", n, a, b, s);"#;
    let sources = [
        r#"getch(); scanf("%d", &n); if (n) _getch(); PAUSE; char a = getch(), b = (char)_getche();"#,
        r#"char unused; scanf("%d", &n); unused = getch(); while (kbhit()) getch(); int a = 0, b; while (!kbhit()); switch (getche()) { case 'y': a = 'y'; } b = getch();"#,
    ];
    assert_all_give(
        "4\ny\nn\nword\n",
        "4 y n word\n",
        &sources.map(|body| with_keys(&format!("{body} {print} getch();"))),
    );
    let password = r#"char c, menu; scanf("%d", &n); for (n = 0; (c = getch()) != '\r'; n++) s[n] = c;
        menu = getch(); printf("%.*s %c", n, s, menu); menu = getch(); printf("%c\n", menu);"#;
    assert_all_give("4\na\nq\nr\n", "a qr\n", &[with_keys(password)]);
}

#[test]
fn keys_and_flushes_work_in_a_dialogue() {
    let dir = TestDir::new();
    let answer =
        r#"printf("B: "); scanf("%d", &b); printf("Result: %d\n", sign == '+' ? a + b : a - b);"#;
    let with_sign = |read: &str| {
        program(&format!(
            r#"int a, b; char sign; printf("A: "); scanf_s("%d", &a); printf("Sign: "); {read}; {answer}"#
        ))
    };
    dir.write("sum.c", with_sign(r#"scanf(" %c", &sign)"#))
        .init(&[r"30\n+\n14", r"20\n-\n47", r"100\n-\n23"], 0);
    dir.assert_all_pass(
        &["sign = getche()", "fflush(stdin); sign = getchar(); fflush(stdin)"].map(with_sign),
    );
}

#[test]
fn the_s_functions_take_their_sizes() {
    let body = r#"char word[8], rest[10], sign, all[30], *next; int n, m; FILE *file; errno_t failed;
        scanf_s("%s %c %d%% %*d %[^]\n]%*c", word, (unsigned)sizeof word, &sign, 1, &n, rest, _countof(rest));
        failed = fopen_s(&file, "absent", "r"); fopen_s(&file, "t", "w+"); fprintf_s(file, "6"); rewind(file); fscanf_s(file, "%d", &m);
        strcpy_s(all, sizeof all, word); strncat_s(all, sizeof all, rest, 2); strcat_s(all, sizeof all, ",x");
        gets_s(rest, sizeof rest); sscanf_s(rest, "%s", word, 8); sprintf_s(rest, sizeof rest, "%d", n + m);
        printf_s("%s %c %s %s %d\n", strtok_s(all, ",", &next), sign, rest, word, failed != 0);"#;
    let dir = assert_all_give(
        "one + 5% 0 a b\nlast line\n",
        "onea  + 11 last 1\n",
        &[format!("#include \"stdafx.h\"\n{}", program(body))],
    );
    assert_holds(&dir.report("s0"), "`errno_t` is not standard C");
    let overrun = program(r#"char two[2]; strcpy_s(two, sizeof two, "55"); puts("5");"#);
    assert_eq!(TestDir::with_sums("").statuses(&[overrun]), ["failed"]);
}

#[test]
fn strings_numbers_and_headers_are_as_on_windows() {
    let body = r#"char s[] = "aBc", n[40]; unsigned __int64 big; int max = 2; scanf("%I64u", &big);
        printf("%s ", strrev(_strupr(s))); printf("%s %d%d ", strlwr(s), !stricmp(s, "CBA"), strnicmp(s, "CC", 2) < 0);
        printf("%s ", itoa(-42, n, 10)); printf("%s ", _itoa(-1, n, 16)); max = max(max, 7);
        printf("%5I64u 100%%I64d %d %d\n", big + 1, max, INT_MAX > 0);
        COORD place = { 1, 2 }; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place); gotoxy(1, 1);"#;
    let source = format!(
        "#include < stdio.h >\n#include <Windows.h>\n#include <MATH.H>\n#include <tchar.h>\nvoid _tmain() {{ {body} exit(0); }}"
    );
    assert_all_give("9000000000\n", "CBA cba 11 -42 ffffffff 9000000001 100%I64d 7 1\n", &[source]);
}

#[test]
fn a_students_own_function_wins_and_gets_no_note() {
    let sources = [
        with("#include <conio.h>\nvoid gotoxy(char *s) {}\nint getch(int n) { return n; }", r#"gotoxy(""); printf("%d\n", getch(5));"#),
        with("int itoa(int n) { return n; }\nvoid strrev(void);", r#"strrev(); printf("%d\n", itoa(5));"#) + "void strrev(void) {}",
        with("int f(int (*max)(int, int)) { return max(9, 4); }\nint less(int a, int b) { return a - b; }", r#"printf("%d\n", f(less));"#),
        program("return 0;").replace("int main(void)\n{", "int random(int a, int b) { return a + b; }\nvoid select() {}\nint index, getline(char *s);\nint main(void) { printf(\"%d\", random(2, getline(0)));")
            + "int getline(char *s) { return 3; }",
    ];
    let dir = assert_all_give("", "5\n", &sources);
    assert!(["s1", "s2", "s3"].iter().all(|id| !dir.report(id).contains("not standard")));
}

#[test]
fn a_project_may_misspell_its_header_and_define_a_variable_there() {
    let dir = TestDir::with_sums("extra_files = ['add.c', '*.h']");
    dir.write("class/s0/Shared.h", "int total;\nvoid add(void);")
        .write("class/s0/add.c", "#include \"shared.h\"\nvoid add(void) { total = 5; }");
    dir.assert_all_pass(&[with("#include \"SHARED.H\"", r#"add(); printf("%d\n", total);"#)]);
}

#[test]
fn cpp_gets_the_same() {
    let dir = TestDir::with_sums("");
    dir.write(
        "sums/assignment.toml",
        SUM_MANIFEST.replace("sum.c", "sum.cpp") + "build = 'g++ -o sum {file}'\nrun = './sum'",
    );
    let source = "#include \"pch.h\"\n#include <conio.h>\n#include <iostream>\n#include <algorithm>\nusing namespace std;\n\
                  int main() { __int64 a; int b; scanf_s(\"%I64d\", &a); std::fflush(stdin); cin >> b; cout << max(a + b, 0LL); _getch(); }";
    assert_eq!(dir.write("class/1/sum.cpp", source).mark("class"), "1=10");
}

#[test]
fn a_stray_byte_in_a_comment_garbles_no_string() {
    let dir = TestDir::with_sums("");
    let source = [SUM.replace("%d\\n", "Σύνολο %d\\n").as_bytes(), b"// \xdc\n"].concat();
    dir.write("sums/sum/small.out", "Σύνολο 5\n").assert_all_pass(&[source]);
}
