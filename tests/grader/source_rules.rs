//! The handout's demands on the source.

use crate::support::{SUM, TestDir, assert_holds};

const RULES: &str = r#"rules = [
    { header = ["A.M. : {id}"] }, { structs = 2, cost = 1 }, { nested_struct = true, cost = 1 },
    { named_structs = ["Pair"], cost = 1 }, { functions = 1, cost = 1 }, { named_functions = ["add"], cost = 1 },
    { forbid_calls = ["abs"], cost = 2 }, { forbid_headers = ["stdlib.h"], cost = 2 },
    { forbid_constructs = ["goto", "global_variable"], cost = 2 }, { no_warnings = true, cost = 2 },
]"#;

const KEEPS: &str = r#"// Α.Μ.: 1001
#include <stdio.h>
typedef struct { int value; } Term;
typedef struct pair { Term terms[2]; } Pair;
static int add(Pair *p);
#define TOTAL(p) add(&p)
int main(void) { /* goto abs(1) */ Pair p; scanf("%d %d", &p.terms[0].value, &p.terms[1].value);
  printf("%d%.0s\n", TOTAL(p), "abs(1); goto x;"); }
static int add(Pair *p) { return p->terms[0].value + p->terms[1].value; }
"#;

const BREAKS: &str = r#"/* A.M. : 10021 struct a { struct b x; }; */
#include <stdio.h>
#include <stdlib.h>
int add(int a) { return a ? add(a - 1) : 0; }
int main(void) { int unused;
  printf("%d\n", abs(5));
  goto end; end: return 0; }
"#;

#[test]
fn rules_change_the_score_alone_and_name_their_lines() {
    let dir = TestDir::with_sums(RULES);
    dir.write("class/1001/sum.c", KEEPS)
        .write("class/1002/sum.c", BREAKS.replace('\n', "\r"))
        .write("class/1003/sum.c", SUM);
    let results = dir.grade("sums");
    for (id, score) in [("1001", 10), ("1002", 0), ("1003", 5)] {
        assert_eq!(results.student(id)["score"], score, "{}", dir.report(id));
        assert_eq!(results.status(id, "sum"), "passed");
    }
    assert!(!dir.report("1001").contains("Line "));
    let lines = [
        "1: The opening comment",
        "3: `stdlib.h`",
        "4: `add` is defined, but",
        "5: The compiler",
        "6: `abs`",
        "7: `goto`",
    ];
    for line in lines {
        assert_holds(&dir.report("1002"), &format!("Line {line}"));
    }
}

#[test]
fn a_mistaken_rule_is_refused() {
    for (rule, problem) in
        [("strcts = 2", "strcts"), ("structs = 2, cost = 11", "from 0 to 10"), ("cost = 1", "one demand")]
    {
        let dir = TestDir::with_sums(&format!("rules = [{{ {rule} }}]"));
        dir.grader(&["-a", "sums", "class"]).assert().code(2).stderr(predicates::str::contains(problem));
    }
}
