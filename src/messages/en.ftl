## Statuses and verdicts

status-passed = passed
status-review = review
status-failed = failed
status-compile_error = does not compile
status-missing = missing
status-ungraded = not graded

verdict-passed = passed
verdict-review = waits for review
verdict-wrong_output = wrong output
verdict-wrong_exit = wrong exit code
verdict-crashed = crashed
verdict-time_limit = time limit
verdict-memory_limit = memory limit
verdict-output_limit = output limit
verdict-input_exhausted = kept asking for input

## A student's report

student-heading = Student { $id }
student-group = group { $group }
score = { $score } / { $max_score }
score-pending = { $score } / { $max_score }, with { $pending } pending
exercise-missing = No file { $file } was handed in.
exercise-ungraded = This could not be graded, through no fault of yours, and no points are lost{ $reason ->
        [none] {"."}
       *[other] : { $reason }
    }
exercise-unopened = This is not graded yet, because something that was handed in could not be opened.
exercise-unidentified = This is not graded yet: staff have to say which exercise a file is meant for.
exercise-not-compiled = { $file } does not compile, so no test could run.
exercise-bad-makefile = The build failed because of { $file }, so no test could run.
exercise-not-built = The build made no program, so no test could run.
exercise-build-limit = { $limit ->
        [disk] Compiling passed the limit of { $amount } MiB on the size of a program. A very large array with initial values does this.
        [memory] Compiling passed the limit of { $amount } MiB of memory.
        [output] The compiler printed more than { $amount } MiB of messages.
       *[time] Compiling passed the limit of { $amount } s.
    }
exercise-withheld = { $total ->
    [0] It compiles.
   *[other] { $passed } of { $total } visible tests passed.
} { $hidden ->
    [one] The result of one hidden test is shown when the marks are released.
   *[other] The results of { $hidden } hidden tests are shown when the marks are released.
}
exercise-tested = { $passed } of { $total } tests passed.
compiler-messages = Compiler messages
notes = Notes
passed-tests = Passed
points-lost = { $points } lost
points-pending = { $points } pending
hint = Hint
causes = Likely causes
warnings = Warnings, which may not be the cause
first-error = the compiler's first error is “{ $message }”.
make-error = `make` says “{ $message }”.
in-file = { $file }:
on-line = Line { $line }:
on-line-of = { $file }, line { $line }:
source = Source: { $file }
smallest-failure = The smallest input found that fails
hidden-from-students = hidden from students
hidden-name = hidden test { $number }
hidden-details = This test is hidden, so its details are not shown.
for-staff = For staff only. Do not pass this on: `grader export reports` writes the students' copies.
waived-name = { $name } (waived)
answered-no = Staff answered no.
remark-override = Score set to { $score } by staff:
remark-comment = From staff:
remark-adjustment = Changed by { $change } by staff:
remark-item = { $change ->
        [none] Rubric:
       *[other] Rubric, { $change }:
    }
remark-marked = Marked by hand.
remark-excuse = Excused, so this assignment is left out of the final grade:
remark-earlier = (This was about line { $line } of an earlier attempt.)
idle-repeated = (It counts only once.)
idle-overridden = (This has no effect, since staff have set the score.)
remark-stale = (Stale. { $what })
flag-source_changed = The source has changed since.
flag-above_maximum = It is above the maximum, which counts instead.
flag-maximum_changed = The maximum has changed since.
flag-case_changed = The test's input has changed since.
flag-rubric_changed = The rubric has changed since.
flag-no_target = Its student, exercise, test or rubric item no longer exists, or cannot be told from another.
rubric = Rubric
criterion-score = { $score ->
        [none] not marked yet, out of { $max_score }
       *[other] { $score } / { $max_score }
    }
exercise-by-hand = This is marked by hand.
invocation = Run as
reproduce = To reproduce
expected = Expected
actual = Your program
lines-cut = { $lines ->
        [one] 1 line cut here
       *[other] { $lines } lines cut here
    }
legend = - expected, + your program, ~ the model solution's wording, > and ^ the place meant; «typed input»; · space, ⇥ tab, ↵ line end, ␍ carriage return, ‹FF› a byte that is not text

suspects = Lines to look at first
suspect = Suspect line (number { $rank } in the list).
fix = A change that was tried
fix-none = No small change was found that earns more.
fix-found = { $reach ->
        [complete] With this change to { $file }, no test fails. It would score { $what }.
        [cases_only] With this change to { $file } it would score { $what }. It still fails on some other input, so there is more to mend.
        [compiles] With this change to { $file } it compiles, but would still score { $what }.
       *[partial] With this change to { $file } it would score { $what }. No change was found that passes every test; this one gains most.
    }
setback-unsupported = No change was tried: this language or this build does not allow it.
setback-fault = The search stopped through a fault of the grader or the machine. Run it again with -v to see why.
panel-input = Input
panel-input_file = Input file { $file }
panel-dialogue = At the terminal
panel-output = What your program printed
panel-errors = What it printed on stderr
panel-output_file = Your { $file }
panel-output_diff = Differences in the output
panel-dialogue_diff = Beside the model solution (the wording may differ)
panel-check = The check
panel-errors_diff = Differences on stderr
panel-bytes_diff = Differences in { $file ->
        [none] the output
       *[other] { $file }
    }, as bytes in hexadecimal
panel-file_diff = Differences in { $file }

## Why a test did not pass

finding-crashed = { $signal ->
        [11] The program crashed with a segmentation fault: it used memory that is not its own.
        [8] The program crashed with an arithmetic error, such as a whole number divided by zero.
        [6] The program aborted: an assertion failed, or the C library found damaged memory.
       *[other] The program was ended by signal { $signal }.
    }
finding-exceeded = { $limit ->
        [cpu] The program passed the limit of { $amount } s of CPU time. Look for a loop that never ends, or for work that is repeated.
        [idle] The program waited without doing anything for more than { $amount } s.
        [memory] The program passed the limit of { $amount } MiB of memory.
        [output] The program printed more than the limit of { $amount } MiB, and was stopped there.
       *[disk] The program passed the limit on what it may write: { $amount } MiB, in at most 1000 files.
    }
finding-function_missing = This test calls `{ $name }`, which your program does not define.
finding-too_slow = The program is too slow for this large input: it passed the limit of { $amount } s of CPU time. It is right on { $smaller ->
        [one] the smaller test
       *[other] the { $smaller } smaller tests
    }, so it probably needs a faster method.
finding-input_exhausted = The program kept asking for input after the input had ended. A loop that reads may be missing its way out, such as a test for `EOF`.
finding-wrong_exit = Exit code: expected { $expected }, your program returned { $actual }.
finding-not_clean = The program has to be free of memory errors and undefined behaviour, and here it is not.
finding-no_error_message = This input is invalid, so the program should have printed an error message.
finding-no_error_exit = This input is invalid, so the program should have ended with an error code, such as `return 1`.
finding-ended_in_test = The program ended before the test had finished. A function should return to its caller, and not call `exit`.
finding-check_failed = { $form ->
        [condition] Expected to be true, but is false: { $call }
        [printed] { $call }: expected it to print { $expected }, but it printed { $actual }
       *[value] { $call }: expected { $expected }, got { $actual }
    }{ $note ->
        [none] {""}
       *[other] {" "}({ $note })
    }
finding-stream_wrong = { $mismatch ->
        [not_empty] Nothing should be printed on { $stream } here.
        [lacks_text] What is printed on { $stream } should hold “{ $text }”.
        [lacks_pattern] What is printed on { $stream } should match the pattern { $text }
        [empty] A message should be printed on { $stream } here.
       *[differs] What is printed on { $stream } differs from what is expected.
    }{ $is_misplaced ->
        [true] {" "}Your program printed it on the other stream. `printf` writes to stdout, and `fprintf(stderr, …)` to stderr.
       *[false] {""}
    }
finding-bytes_differ = { $file ->
        [none] The output
       *[other] { $file }
    } differs from what is expected, first at byte { $offset } (counted from 0). It has { $actual_size } bytes; expected: { $expected_size }.
finding-output_differs = The output differs from what is expected, first on line { $line }.
finding-spacing_differs = The output differs only in spaces or line breaks, first on line { $line }.
finding-file_missing = The program did not write the file { $file }.
finding-file_differs = { $file } differs from what is expected, first on line { $line }.
finding-wrong_value = { $fact }: expected { $expected }, your program printed { $actual }
finding-too_few_decimals = { $fact }: expected { $expected }, your program printed { $actual }; print at least { $decimals ->
        [one] 1 decimal
       *[other] { $decimals } decimals
    }
finding-unwanted_value = { $fact }: expected a message that there is none, your program printed { $actual }
finding-several_answers = { $fact }: expected { $expected } alone, your program printed several answers
finding-not_stated = { $fact }: expected { $expected }, which your program did not give as its answer
finding-wrong_choice = { $fact }: expected something like “{ $expected }”, your program printed “{ $actual }”
finding-no_message = { $fact }: expected something like “{ $expected }”, but nothing that your program printed tells this case from the others
finding-phrase_missing = { $fact }: expected the words “{ $expected }”, which your program did not print here
finding-said_out_of_place = { $fact }: your program printed “{ $actual }”, which does not apply here
finding-wrong_row = { $fact }, row { $row }: expected { $expected }, your program wrote { $actual }
finding-row_count = { $fact }: expected { $expected } rows, your program wrote { $actual }
finding-swapped_columns = { $fact }: in “{ $actual }” the values stand under each other's labels
finding-did_not_ask_again = after { $typed } was typed the program should have asked again
finding-asked_again = { $typed } is valid here, but the program asked again
finding-ended_early = the program ended after reading { $read } of { $expected } lines; it should have gone on to read “{ $next }”
finding-asked_for_more = the program asked for more input here, but the task has no more to read
finding-unsure_word = { $fact }: in “{ $wording }”, does “{ $word }” mean the same as “{ $expected }”? A yes settles every line with that word.
finding-unsure_denial = { $fact }: in “{ $wording }”, does “{ $word }” with a negation mean the same as “{ $expected }”? A yes settles every line that denies that word.
finding-unsure_all = { $fact }: does the program say the same as the solution? It prints { $pairs }.
finding-unsure_pair = “{ $wording }” for “{ $expected }”
finding-unsure_unquoted = { $fact }: a person decides whether what your program printed here is acceptable.
finding-unsure = { $fact }: { $question ->
        [zero_for_message] is “{ $wording }” with a zero acceptable in place of a message such as “{ $expected }”?
        [is_the_answer] the right value is in “{ $wording }”. Is that line meant as the answer?
        [rival] the right value is in “{ $wording }”, but “{ $rival }” gives another. Is the second about something else?
        [left_out] the program prints no message such as “{ $expected }”. Is that acceptable?
        [near_phrase] is “{ $wording }” acceptable for the required “{ $expected }”?
        [unread] the judge cannot read “{ $wording }”. Does it give the answer, such as { $expected }?
        [out_of_order] the values in “{ $wording }” are right, but their order or their labels are not the solution's. Is each one where it should be?
        [nearly] { $miss ->
            [fewer_decimals] { $actual } has fewer decimals than { $expected }. Is that enough?
            [no_decimals] { $actual } has no decimals, where the solution prints { $expected }. Is that enough?
            [small_difference] { $actual } differs a little from { $expected }, as rounding or a shorter constant can cause. Is that acceptable?
            [other_unit] { $actual } stands for { $expected }, in another unit. Is that acceptable?
            [spacing] “{ $actual }” differs from “{ $expected }” only in its spaces. Is that acceptable?
            [leading_zeros] { $actual } differs from { $expected } only in its leading zeros. Is that acceptable?
            [other_order] “{ $actual }” has the items of “{ $expected }” in another order. Is any order acceptable?
            [zeros_listed] the program also lists what occurs 0 times, which the solution leaves out. Is that acceptable?
            [other_line_breaks] “{ $actual }” has the right values, but not the solution's line breaks. Is that acceptable?
            [other_characters] the figure has the right shape, but is drawn with other characters. Is that acceptable?
            [zero_left_out] the program leaves it out when it is 0. Is that acceptable?
            [repeat_left_out] the program does not print it again when it has not changed. Is that acceptable?
            [other_numbering] the program does not number the rows as the solution does. Is that acceptable?
            [not_asked_for] the program prints “{ $actual }” where the solution gives no such value. Is that acceptable?
            [ended_early] the program gives the right answer and ends before it reads “{ $expected }”. Is that acceptable?
           *[never_stated] the program never prints this value, such as { $expected }. Does the task allow that?
        }
       *[meaning] does “{ $wording }” mean the same as “{ $expected }”?
    }

## Remarks that cost no points

note-old_habit = { $habit ->
        [void_main] Standard C has `int main`, not `void main`.
        [untyped_main] `main` has no return type; write `int main`.
        [gets] `gets` can overrun its array and is no longer part of C; use `fgets`.
        [system] `system` does nothing here; commands such as `pause` and `cls` exist only on Windows.
        [conio_header] `conio.h` is not standard C. Here `getch` reads a key only where the program uses its result, and never waits.
        [windows_header] `windows.h` is not standard C; here its console functions do nothing.
        [limits_without_header] Limits such as `INT_MAX` need `#include <limits.h>`. Only Windows gives them with `stdlib.h`.
       *[flush_stdin] Standard C has no `fflush(stdin)`. Here it drops the line end that is left over, as on Windows; on Linux it does nothing.
    }
note-windows_name = `{ $name }` is not standard C. It works here, but most compilers outside Windows refuse it.
note-unset_variable = `{ $variable }` may be used before it is given a value.
note-file_not_opened = The file `{ $file }` did not open, so `fopen` gave `NULL`.
file-wanted = In the test it is named `{ $wanted }`, with no folder. Capital letters matter here.
note-diagnostic = { $message }
note-no_sanitizers = Faults are not traced to their lines: the sanitizers are not installed on the grading machine, or this build does not allow them.
note-missing_function = `{ $name }` is not defined, so the tests that call it fail. Check its spelling, and that it is not `static`.
note-passes_when_zeroed = { $is_all ->
        [true] The program passes every test when its memory starts as zeros.
       *[false] The program passes { $passed } of { $total } tests when its memory starts as zeros.
    } C does not promise that, so it can work on one machine and fail on another.
note-needs_zero = `{ $variable }` is used before it is given a value. Starting it at zero makes those tests pass.
note-leak = Memory that is allocated here is never freed either.
note-file_left_open = A file that is opened here is never closed either.
note-supplied_leak = Memory that the test driver allocates at { $place } is never freed. This costs nothing, as it may not be your job.
note-not_checked = `{ $key }` could not be checked for this program, and took no points.
note-encoding = { $file } is not saved as Unicode, so it was read as { $encoding }. If its letters look wrong, save it as UTF-8.
note-no_last_line_end = An input ends with no line end, so a loop that reads up to one never ends. Stop at `EOF` too.
note-fixed_seed = It calls `rand` without `srand(time(NULL))` first, so it draws the same numbers on every run.
note-draws = { $drawn ->
        [0] It draws no number with `rand` in a failed test, where the solution does.
       *[other] A test gives every program the same random numbers. In a failed test this program drew { $drawn }, and the solution { $expected }. No other order of the numbers was found to help, so it has a bug or follows another method.
    }
note-own_order_of_draws = It uses its random numbers in another order than the solution, so the tests gave them in its order. This costs nothing.
note-unused_files = Not part of the program, and so not looked at: { $files }.
fault-array = The array is `{ $variable }`.
note-fault = { $fault ->
        [null_pointer] A null pointer is used. Check what `fopen` and `malloc` return, and that `scanf` gets addresses.
        [wild_pointer] A pointer is used that points to nothing valid. It may never have been set, or an `&` may be missing.
        [out_of_bounds] An index goes outside its array, or a string is longer than its array. The last index of `a[n]` is n − 1.
        [use_after_free] Memory is used after it was freed, or after its function returned.
        [bad_free] `free` is given memory that is already free, or that did not come from `malloc`.
        [endless_recursion] The stack overflows: a function calls itself without end, or a local array is too large.
        [division_by_zero] A whole number is divided by zero.
        [overflow] A result is too large for its type. A wider type, such as `long long`, holds more.
       *[undefined] The program does something whose result C leaves undefined.
    }
note-slip = { $slip ->
        [missing_semicolon] A `;` is missing.
        [missing_brace] The braces do not match: one is missing, or one is too many.
        [open_string] A string, a character or a comment is opened and never closed.
        [stray_character] There is a character that C does not know, such as a curly quote or a Greek question mark.
        [undeclared] `{ $name }` is not declared here. Check its spelling, and declare it before it is used.
        [unknown_type] `{ $name }` is not a known type. Check its spelling, its header, or whether it needs `struct`.
        [no_such_header] There is no header `{ $name }`. Check its spelling.
        [no_main] The program has no function `main`.
        [no_such_function] `{ $name }` is called, but defined nowhere. Check its spelling.
        [not_yet_declared] `{ $name }` is called, but not declared before that. Check its spelling, include its header, or declare it higher up.
        [argument_count] `{ $name }` is called with the wrong number of arguments.
        [defined_twice] `{ $name }` is declared twice, or in two different ways.
        [scanf_without_address] `scanf` needs the variable's address for `{ $name }`: put `&` before its name.
        [format_mismatch] `{ $name }` does not fit the value given for it. In `scanf`, `%d` reads an `int`, `%f` a `float` and `%lf` a `double`.
        [assignment_in_condition] `=` assigns. To compare, write `==`.
        [compared_strings] `==` compares the addresses of strings, not their text. Use `strcmp`.
        [variable_length] This assignment uses C90, where the size of the array `{ $name }` has to be a constant.
        [line_comment] This assignment uses C90, which has no `//` comments. Write `/* … */`.
        [empty_file] The file holds no code.
        [missing_sign] A `{ $name }` is missing.
        [extra_sign] There is a `{ $name }` too many.
        [wrong_text] `{ $name }` should be `{ $wanted }`.
        [foreign_character] `{ $name }` looks like `{ $wanted }`, but is typed with a character that C does not accept there. Type it again with an English keyboard layout.
        [greek_question_mark] A Greek question mark stands in the place of `;`. They look alike; type it again with an English keyboard layout.
        [define_with_sign] `#define` takes no `=` and no `;`. They become part of `{ $name }` wherever it is used.
        [else_with_test] `else` takes no test. Write `else if`.
        [bad_name] `{ $name }` cannot be a name, since a name has no spaces or dashes. Use `_`.
        [for_with_commas] The three parts of `for` are separated by `;`, not by `,`.
        [missing_tab] A command in a Makefile has to start with a tab, not with spaces.
        [missing_include] `#include <{ $name }>` is missing.
        [late_declaration] This assignment uses C90, where variables are declared at the start of a block: not after a statement, and not inside `for (…)`.
        [unused_as_error] `{ $name }` is never used, and this assignment treats warnings as errors. Use it or remove it.
       *[missing_return] This function can end without returning a value.
    }

## The class

class-summary = Students: { $students }. Mean score: { $mean } / { $max_score }.
class-student = Student
class-total = Total
class-notices = To look at
class-ignored = Ignored
class-students = Students
class-scores = Scores
class-search = Search by id or name
class-questions = Open questions
class-decisions = Decisions
class-input = Input
class-example = The program
class-reference = The solution
class-passed = { $passed } of { $total } passed
class-cases = Each row is a test, the most failed first, and each column a student; full cells failed, and thin bars wait for review.
class-suspicious = Nearly everyone fails this test. Check the test.
class-groups = Students who fail in the same way
class-group-size = { $count ->
        [one] 1 student
       *[other] { $count } students
    }
class-alone = { $count ->
    [one] 1 student fails like nobody else
   *[other] { $count } students fail like nobody else
}
class-group-tests = tests failed: { $failures }
class-group-fix = No test fails if { $kind ->
        [comparison] a comparison or a test is changed
        [operator] an operator is changed
        [off_by_one] a value is moved by one
        [constant] a constant is changed
        [initial_value] a variable is set to another value
        [type] a type or a cast is changed
        [format] a format of `printf` or `scanf` is changed
        [text] the printed text or its spacing is changed
        [address] an `&` is added or removed
        [name] another variable or function is used
        [brackets] brackets are added or removed
        [braces] a statement is moved into or out of a block
        [order] two things change places
        [control] a `break`, an `else` or the like is changed
        [stray_semicolon] a stray `;` is removed
        [extra_output] a statement that prints is removed
        [extra_statement] a statement is removed
        [missing_statement] a statement is added
       *[several] a few small changes are made
    }.
class-any-group = All groups
class-any-status = Any status
class-shown = Shown: { $shown } of { $total }
class-failures = { $count } of { $total } failed
class-ungraded = Not fully graded, and so left out of the mean and the chart: { $count }.
class-all-rows = Show all rows, not only the first { $count }
class-more = and { $count } more
class-back = Class
class-flagged = Decisions to look at again
class-marking = Marking by hand
class-no-group = In no group
class-left = { $left } of { $total } left
gradebook = Gradebook
gradebook-legend = Open a total to see its arithmetic. A dash: absent, which counts as 0, or not graded. A question mark: not settled yet. Struck out: dropped.
gradebook-rules = How the total is made
gradebook-category = { $name }: up to { $weight }{ $is_bonus ->
        [true] , as a bonus.
       *[false] {"."}
    }
gradebook-weights = Weights within it:
gradebook-drops = { $count ->
        [1] The mark whose removal helps most is dropped.
       *[other] The { $count } marks whose removal helps most are dropped.
    }
gradebook-must-reach = A pass needs { $least } out of { $most } here.
gradebook-step = Totals are rounded to a multiple of { $step }. A half goes up.
gradebook-pass-mark = The pass mark is { $least }.
gradebook-short = { $name } is below what a pass needs, so the total is { $total }
gradebook-rounded = rounded to { $total }
gradebook-capped = the maximum is { $total }
gradebook-result = Result
gradebook-pass = passes
gradebook-fail = fails
gradebook-excused = excused
unmarked = not marked
replaced = replaced
stale = stale
waived = waived
decision-answer = { $accept ->
        [true] Yes
       *[false] No
    } to: { $text }
decision-override = Student { $student } gets { $score }{ $exercise ->
        [none] {""}
       *[other] {" "}for { $exercise }
    }: { $reason }
decision-adjustment = Student { $student } gets { $change }{ $exercise ->
        [none] {""}
       *[other] {" "}in { $exercise }
    }: { $reason }
decision-excuse = Student { $student } is excused: { $reason }
decision-comment = Comment{ $line ->
        [none] {""}
       *[other] {" "}on line { $line }
    }: { $text }
decision-item = Rubric item “{ $item }” in { $exercise }{ $line ->
        [none] {""}
       *[other] , line { $line }
    }
decision-marked = { $exercise } is marked
decision-release = The marks are released to students
decision-withdrawal = Decision { $of }
decision-keep = Decision { $of }
revision-withdrawal = Withdrawn: { $what }
revision-keep = Kept: { $what }
revision-undone = Restored as it was: { $what }
new-score = Student { $id } now has { $what }.
caveat-under_total = The total of student { $student } is overridden, so this does not change it. Withdraw that override first.
caveat-excused = Student { $student } is excused, so this mark does not count. Withdraw the excuse if it should.
caveat-capped = The score of student { $student } moved by less than that, since it stays from 0 to the maximum.
caveat-one_of_team = This is for student { $student } alone, not for the rest of { $team }.
caveat-revived = An earlier decision counts again: { $what }
refusal-no_student = there is no student `{ $student }`. After a change of the roster, run `grader regrade`
refusal-no_group = no student is in a group `{ $group }`
refusal-no_exercise = there is no exercise `{ $exercise }`
refusal-no_question = there is no question `{ $question }`; `grader decide list` shows them
refusal-no_case = no one was tested on a case `{ $case }` of `{ $exercise }`
refusal-no_item = the rubric has no item `{ $item }`; it has: { $items }
refusal-no_rubric = `{ $exercise }` has no rubric
refusal-no_line = there is no line { $line } in that source
refusal-not_in_force = no decision `{ $decision }` is in force
refusal-not_a_number = `{ $text }` is not a score. Write one such as 7.5 or 7,5, or a change such as +2 or -1
refusal-above_maximum = the score must be from 0 to { $most }
refusal-no_reason = give a reason
refusal-no_text = a comment needs a student and some text
refusal-decided_already = that is decided already
refusal-cannot_keep = only a decision whose source, maximum or test's input has changed can be kept; withdraw it, and decide again
decision-waiver = Test { $case } of { $exercise } is waived: { $reason }

## Controls

control-keys = Keys: j and k move, y and n answer, o sets a score, c comments, s goes into the source and Esc out, 1 to 9 give or take back rubric items, d finishes marking, g goes to the next unmarked student, u undoes, l looks for the bug, / searches.
control-name = Your name:
control-score = Score, +2 or -10%
control-override = Change the score
control-keep = Keep
control-item = Rubric item
control-give = Give to all of them
control-line = For line { $line }
control-marked = Marking is done
control-next = Next unmarked student
control-start = Mark these
control-saved = Saved.
control-saving = Saving:
control-unsaved = Not saved:
control-discard = Discard the first
control-close = Close (x)
control-stayed = You are still on the same page. Settle this or close the message, and then go on.
control-unused = These keys were not used:
control-unfinished = Something is typed here and not saved. Finish it with Enter, or delete it.
control-changes = What has changed since the stale decisions
control-see-changes = See what changed
control-withdraw-all = Withdraw for all { $count }
control-undo = Undo (u)
control-changed = Not saved. This has changed since you opened the page:
control-work-changed = The work was graded again, and its source may differ. The page now shows it as it is.
control-anyway = Save anyway (a)
control-cancel = Cancel
control-unreachable = The server does not answer. This page keeps trying. If it was stopped, start `grader review` again with the same --port, and open this report.
control-outdated = The page could not be updated. Load it again.
control-fault = The server could not do this:
control-locate = Look for the bug
control-locating = Looking; this takes a few seconds…
control-yes = Yes
control-no = No
control-reason = Reason
control-comment = Comment
control-waive = Waive for everyone
control-withdraw = Withdraw

## Hand-ins

hand-in = About the hand-in
commit = The graded version of { $exercise } is that of commit { $commit }.
version = Another version of { $exercise }, not graded: { $path }
version-timed = Another version of { $exercise }, not graded: { $path } ({ $handed_in })
other-attempts = Other attempts
attempt = Another attempt at { $exercise }, which does not count: { $path }{ $time ->
        [none] {""}
       *[other] {" "}({ $time })
    }{ $score ->
        [none] {""}
       *[other] . Its tests earn { $score }.
    }
mapping-to-try = to be tried on each exercise
mapping-total = Students: { $students }. Nothing was graded.

notice-unclaimed = { $path } was not graded: its name fits no exercise or no student.
notice-unmatched = Student { $student } has { $path }, which was taken for no exercise.
notice-duplicate = Student { $student } also has { $path }; { $graded } was graded.
notice-unreadable = { $path } was not read.
notice-unopened = Student { $student }: { $path } was not read.
notice-near_name = Student { $student }: { $path } was taken for { $expected }.
notice-ids_disagree = Student { $student }: the { $place ->
        [header] opening comment
       *[file_name] name
    } of { $path } gives another id, { $other }.
notice-shared_id = Student { $student } gives the id { $other }, as another account does, and is graded under the account's name.
notice-several_senders = Student { $student }: mail came from several addresses: { $senders }. One may have mistyped the id. Say whose each is with a correction or the roster; until then no student gets a report on work from an address in doubt.
notice-no_source = Student { $student }: { $path } holds no source file.
notice-identified = Student { $student }: { $path } was found to be { $exercise } by trying it; it gets through { $passed } of { $total } tests.
notice-last_left = Student { $student }: { $path } was taken for { $exercise }, as the only file and exercise left.
notice-corrected = Student { $student }: { $path } was placed by staff.
notice-not_on_roster = Student { $student } is not on the roster.
notice-nothing_handed_in = Student { $student } handed in nothing.
notice-kept = Student { $student }: the file for { $exercise } is no longer in its folder, and the one on record counts. `grader erase` or a correction takes work away.
notice-renamed = Student { $student }: { $path } was named { $earlier } before. Its earlier versions and its decisions go with it.
notice-no_order = Student { $student } has several attempts at { $exercise }, and nothing shows which replaces which, so the best counts. `--at` gives a folder its time.
notice-late_attempt = Student { $student } handed in { $exercise } again after the deadline. The attempt that earns more, after the penalty, counts.
notice-follow_up = Student { $student }: { $path } came without the rest of the project, so it is also tried with the files of earlier mail.
notice-others_address = Student { $student }: { $path } came from the address of student { $other }. Say whose it is with a correction; until then no report on it goes to a student.
notice-better_attempt = Student { $student }: an attempt at { $exercise } that does not count earns more, { $score }: { $path }. The assignment's `counts` decides which counts.
notice-no_time = The input has no hand-in time for these students, { $count } in all, so the deadline cannot be applied to it: { $students }. For Moodle, add `--worksheet`; for a folder, `--at`. In a folder that has changed since you graded it, `--at` dates only the new files.
notice-no_deadline = The roster has extensions, but this assignment has no deadline. They are not used.
notice-extended = Student { $student } is less late, through an extension to { $due } that names no assignment. A column headed `extension { $assignment }` is for this one alone.
notice-extension_unread = The roster's column “{ $heading }” is not used for this assignment. If it should be, head it `extension`, followed by the assignment's name.
notice-history_cut = Student { $student }: the repository lacks its earlier commits, which may have been on time. Run `git fetch --unshallow` in it, and grade again.
notice-draft = Student { $student }: in Moodle the work is a draft that was never submitted. It was graded all the same.
notice-no_id = Row { $row } of the roster, { $name }, has no id and is left out. A teacher's row has none.
notice-alike_names = Two files or folders are both named { $path }; they differ only in how the accents are stored. They are taken as one. If they are not, rename one.
notice-row_in_doubt = Student { $student }: eClass's index.html has several rows for this hand-in, perhaps through a student's comment. Only what they agree on was used. Check the time and the id in eClass.
notice-team_unknown = Student { $student } handed in for “{ $team }”, whose other members are not known and get no mark. Give a roster that has this group.
notice-reference_fails = The reference of { $exercise } fails { $count } of its own tests, starting with { $case }. Correct programs may fail too: run `grader check` before you use these marks.
notice-no_rust = Rust (`rustc`) is not installed here, so { $exercise } is graded by its stored cases.{ $lacks_reference ->
        [true] {" "}Its reference is not run to confirm them.
       *[false] {""}
    }{ $has_generator ->
        [true] {" "}Reports show no smallest failing input, and fixes are not tried on generated inputs.
       *[false] {""}
    }
notice-reference_leaks = The reference of { $exercise } never frees the memory or closes the file that it takes at { $place }, so `no_leaks` may cost correct programs too. Mend that in the reference or in the test driver.
notice-sample_in_doubt = The sample { $path } of { $exercise } did not get its declared status, perhaps because of this machine. Run `grader check` before you use these marks.
notice-key_unusable = `{ $key }` cannot apply to { $exercise }: { $reason ->
        [interpreter] an interpreter runs its programs
        [static_link] its programs are linked with `-static`
        [own_commands] it has its own `build` or `run`
        [old_compiler] this needs gcc 12 or later
       *[language] the grader cannot check this in { $language }
    }. It is left out and costs no student anything. Remove it from assignment.toml.
notice-not_checked = Student { $student }: `{ $key }` could not be checked in { $exercise }. The build may bypass gcc or refuse our flags, or the program may end with `_exit`. Look at it yourself.
notice-reference_broken = The reference of { $exercise } could not be run, so nothing confirms the expected outputs. Run `grader check` before you use these marks. The reason: { $reason }

obstacle-damaged = It is damaged or cut short; ask for it again.
obstacle-encrypted = It is encrypted; ask for it again without a password.
obstacle-rar = RAR archives are not opened; ask for a zip, or unpack it with `unrar x` and put the files in its place.
obstacle-unknown_packing = It is packed in a form that is not supported; ask for a zip, or unpack it and put the files in its place.
obstacle-link = It is a link or a device, not a file.
obstacle-not_kept = An earlier release did not keep it; give it to the grader again.
obstacle-inaccessible = The system does not let it be read; check its permissions.
obstacle-too_large = It passes a limit on size: 4 MiB for a source; 128 MiB, or 256 MiB unpacked, for an inner archive or mail; 2 GiB for a download.
obstacle-too_many_entries = It passes the limit of 500,000 entries in a download, or 50,000 in an inner archive.
obstacle-too_deep = It passes the limit of 5 archives or messages, or 32 folders, one inside another.

ignored-clutter = hidden, a backup, or made by a tool
ignored-not_source = not a source file
ignored-other_name = named for no exercise
ignored-empty = holds no files
ignored-by_staff = set aside by staff

## Source rules and lateness

deductions = Rules and lateness
breach-cost = { $what } This costs { $cost }.
breach-all-left = { $what } This took { $cost }, which was all that was left.
breach-nothing-left = { $what } This took nothing, as no points were left.
breach-note = { $what } This costs nothing.
breach-unsure = { $what } Part of the source could not be followed, so this is not certain and costs nothing.
rule-file_not_handed_in = The file { $name } was not handed in, or is empty.
rule-no_header = The file should start with the comment that the handout asks for.
rule-header_lacks = The opening comment should hold “{ $text }”.
rule-few_structs = Structs defined: { $found }; the handout asks for { $wanted }.
rule-no_struct = No struct `{ $name }` is defined.
rule-no_nested_struct = No struct holds another struct.
rule-few_functions = Functions besides `main` that are defined and called: { $found }; the handout asks for { $wanted }.
rule-no_function = No function `{ $name }` is defined.
rule-never_called = `{ $name }` is defined, but the program never calls it.
rule-forbidden_call = `{ $name }` may not be called.
rule-forbidden_header = `{ $name }` may not be included.
rule-forbidden_construct = { $construct ->
        [global_variable] A global variable
        [array] An array
        [recursion] Recursion
        [ternary] `?:`
       *[other] `{ $construct }`
    } may not be used.
rule-construct_lacking = The program has to use { $construct ->
        [global_variable] a global variable
        [array] an array
        [recursion] recursion
        [ternary] `?:`
       *[other] `{ $construct }`
    }.{ $is_written ->
        [true] {" "}It has this here, but never gets to it.
       *[false] {""}
    }
rule-warning = The compiler should have no warnings, but says: { $message }.
rule-leak = { $place ->
        [none] Memory that is allocated here is never freed
       *[other] Memory that the test driver allocates at { $place } is yours to free, and is never freed
    }{ $case ->
        [none] {"."}
       *[other] , as in the test { $case }.
    }
rule-file_left_open = { $place ->
        [none] A file that is opened here is never closed
       *[other] A file that the test driver opens at { $place } is yours to close, and is never closed
    }{ $case ->
        [none] {"."}
       *[other] , as in the test { $case }.
    }
rule-hidden_leak = In a hidden test, memory is never freed or a file is never closed.
rule-misindented = The indentation of this line does not match its nesting.
rule-long_line = This line has { $found } characters; at most { $wanted } are allowed.
rule-long_function = `{ $name }` has { $found } lines of code; at most { $wanted } are allowed.
rule-needs_zeroed_memory = The program relies on memory that starts as zeros, which C does not promise. It was marked as it runs with zeroed memory.
late-timed = Handed in { $handed_in }, { $minutes } min after the deadline of { $due }: { $percent }% off.
late-marked = The platform marks this as late, with no time: { $percent }% off.
late-excused = The platform marks this as late, with no time; the extension is taken to cover it.
late-cost = { $what } This costs { $cost }.

## A checker's findings

finding-rejected = The exercise's checker does not accept this output.
finding-rejected_because = The exercise's checker does not accept this output: { $message }

## Similar programs

similarity = Similar programs
similarity-no-proof = Likeness is a reason to look, not proof. Nothing here changes a mark or reaches a student.
similarity-outdated = The class was graded again after this comparison. Run `grader similarity` again.
similarity-counts = Programs: { $programs }. Pairs that stand out: { $flagged }.
similarity-closest = Each program's score with its closest match, from 0 to 100
similarity-groups = Groups of students whose programs are alike
similarity-pairs = The closest pairs
similarity-clues = The rarest things that they share
similarity-parts = Parts that match have the same colour and number. The number leads to the other side.
similarity-students = Students
similarity-score = Likeness, of 100
similarity-standing = Finding
similarity-as-judged = These are the sources that were judged. What was handed in since is not shown.
similarity-next = Next pair
similarity-keys = Keys: y confirms, n dismisses, u undoes, g goes to the next pair.
caution-few_programs = There are too few programs to tell what is usual.
caution-short_programs = The programs are so short that independent ones are often the same, so likeness alone flags no one.
caution-all_alike = Nearly everyone writes the same, so likeness alone flags no one.
pair-flagged = stands out
pair-confirmed = confirmed
pair-dismissed = dismissed
clue = { $kind ->
        [id] One's opening comment has the other's id:
        [wrong_output] The same wrong output:
        [words] Words of a comment or a string:
        [name] A name:
       *[code] Code in the line:
    }
clue-holders = in { $holders } of { $programs } programs
control-confirm = Confirm: copied
control-dismiss = Dismiss
decision-pair = { $confirmed ->
        [true] Confirmed as copied
       *[false] Dismissed
    }: { $pair } in { $exercise }
refusal-no_pair = `grader similarity` has not listed this pair

## Errors that our own interpreter finds

finding-stopped = The program stopped on line { $line }. { $what }
note-lookalike = `{ $name }` is typed with letters of the other alphabet that look the same. That works here, but other interpreters refuse it.
problem = { $error ->
        [stray_character] `{ $name }` is no part of the language.
        [open_string] A string is opened and not closed on its line.
        [expected] `{ $wanted }` is missing here.
        [unexpected] `{ $name }` does not belong here.
        [split_keyword] `{ $wanted }` is one word, with a `_`.
        [expected_name] A name is missing here. A keyword cannot be one.
        [expected_value] A value is missing here.
        [unclosed] This `{ $name }` has no `{ $wanted }`.
        [too_deep] Blocks, brackets and operators nest more than { $wanted } deep.
        [too_long] The program is longer than 1 MiB.
        [undeclared] `{ $name }` is not declared. Check its spelling, and declare it under `ΜΕΤΑΒΛΗΤΕΣ`.
        [declared_twice] `{ $name }` is declared twice. Case and accents make no difference.
        [no_such_routine] There is no procedure or function `{ $name }`.
        [wrong_call] `{ $name }` is called in the wrong way: a procedure needs `ΚΑΛΕΣΕ`, and a function stands in an expression.
        [not_constant] A constant is needed here, and `{ $name }` is none.
        [sets_constant] `{ $name }` is a constant, not a variable.
        [needs_number] A number is needed here.
        [needs_truth] A condition is needed here: something that is true or false.
        [types_differ] The two values are of different types.
        [reads_truth] `{ $name }` is a logical variable, and cannot be read.
        [index_count] `{ $name }` has the wrong number of indexes. It needs { $wanted }.
        [argument_count] `{ $name }` is given the wrong number of arguments. It needs { $wanted }.
        [argument_type] Argument { $wanted } of `{ $name }` differs from its parameter in type or in size.
        [bad_size] The size of `{ $name }` must be a whole number from 1 up.
        [unset] `{ $name }` is used before it has a value.
        [out_of_range] An index of `{ $name }` is outside 1 to { $wanted }.
        [division_by_zero] A number is divided by zero.
        [overflow] A number is too large.
        [not_whole] A whole number is needed here, and the value has decimals. `/` gives a real number, and `DIV` a whole one.
        [not_defined] The function or the power is not defined for this value.
        [zero_step] The step of `ΓΙΑ` is 0, so it would never end.
        [bad_input] What was typed for `{ $name }` is not a number of its type.
        [no_input] The input has ended, and there is no value for `{ $name }`.
        [no_result] The function `{ $name }` ends without giving a value to its name.
        [too_many_calls] Too many calls are under way, over 10,000 or deeply nested. `{ $name }` may call itself without end.
       *[too_much_memory] The program needs too much memory: over 5 million values, or a text of over 64 KiB.
    }

## What a run changed

change-absent = not in the class
change-count = { $count ->
        [0] No mark changed.
       *[other] Marks that changed: { $count }.
    }
cause-other_file = another attempt counts: { $path }
cause-no_file = no file counts any longer
cause-graded = it is graded now
cause-ungraded = it could not be graded
cause-build = { $compiles ->
        [true] it compiles now
       *[false] it no longer compiles
    }
cause-verdicts = tests whose verdict is now “{ $what }”: { $cases }
cause-new_cases = new tests: { $cases }
cause-removed_cases = tests that were removed: { $cases }
cause-weights = the same verdicts earn other points
cause-rules = source rules cost { $points }, not { $before }
cause-penalty = the penalty for lateness is { $percent }%, not { $before }%
cause-maximum = the maximum is { $points }, not { $before }
cause-rubric = the rubric has changed
cause-decisions = other staff decisions apply
cause-new_exercise = the exercise is new
cause-removed_exercise = the exercise was removed
