## Mistakes in an assignment or a course

case-stream-forms = write a text, or one of {"{"} exact = "…" {"}"}, {"{"} contains = "…" {"}"}, {"{"} matches = "…" {"}"}, {"{"} file = "…" {"}"}, {"{"} any_text = true {"}"} and {"{"} ignore = true {"}"}
case-exit-code = an exit code is from 0 to 255
case-weight = a weight is at least 1
case-stdout-with-free-wording = this exercise leaves the wording free. Leave `stdout` out and run `grader expect`, or demand the words with {"{"} contains = "…" {"}"} or {"{"} exact = "…" {"}"}
case-path-in-quotes = write each path in quotes
case-file-twice = two files would both be { $name }
case-file-outside = `{ $name }` is not a path inside the program's folder
case-file-form = write a name in quotes and its text: {"{"} "data.txt" = "1 2" {"}"}
case-files-form = write a list of paths, such as ["data.txt"]
case-folder-has-no-file = the folder { $written } holds no file
case-text-form = write a text in quotes, or {"{"} file = "…" {"}"}
case-file-elsewhere = keep the file in { $folder }, and give its path from there
case-file-in-results = `grader expect` rewrites cases.expected/; keep your own files elsewhere
case-file-missing = there is no { $written } in { $folder }
case-argument-in-quotes = write each argument in quotes
quote-not-closed = a quote is not closed
case-no-shell = no shell reads this; use the keys `stdin` and `stdout`, or write the arguments as a list
case-argument-nul = an argument cannot hold a NUL
case-demands-nothing = this demands nothing
name-not-plain = a name must be a plain folder name
case-name-reserved = such names are kept for generated cases
case-name-twice = two cases have this name
two-files-one-name = two different files are named { $name }
case-also-listed = the case { $path } is also in cases.toml; rename one
case-file-facts-with-stdout = case `{ $case }` in { $path }: facts about { $file } cannot go with `stdout`
case-misnamed-file = { $path } is not read under this name; rename it to { $meant }
case-folder-and-pair = the case { $path } is both a folder and a pair of files; keep one
case-has-no-input = { $path } has no input. Delete it, or add { $name }.in, which may be empty
case-key-for-list = this key is for cases.toml; a case folder has files for it
case-stray-file = { $path } has no use there. A case folder holds case.toml, stdin.txt, input files under files/, and expected/
checks-form = write CHECK(name, points) {"{"} … {"}"}, or CHECK(name, points, "a hint") {"{"} … {"}"}
checks-name-twice = two checks have this name
checks-have-main = the grader runs the checks, so delete `main`
checks-need-static = write `static` here, or a student's function or variable of this name will not link. What students call belongs in a supplied file
checks-unclosed-above = a `{"}"}` or a `;` is missing above this check
checks-closes-nothing = this closes nothing
checks-never-ends = this never ends; a `{"}"}` or a `;` is missing
checks-points = a check's points are a number above 0
copy-checker-needs-outside = the checker needs { $name }, which lies outside its folder; move it in
in-exercise-problem = exercise `{ $exercise }`: { $problem }
copy-checker-mode = a copy keeps no file modes: give the checker as a source, or after its interpreter's name
copy-checker-nul = the checker's command holds a NUL
correction-id-in-quotes = give the student's id in quotes
correction-says-nothing = give `student` or `exercise`, or else `ignore = true`
correction-path = give the path as --dry-run shows it
correction-unknown-exercise = the exercises are: { $names }. Mend the file, and give it with --corrections
course-category-twice = two categories have this name
course-assignment-twice = this assignment is named twice
course-pass-mark = this must be above 0, and at most the sum of the weights, { $most }
course-above-out-of = this is above `out_of`
course-drops-all = this would leave no mark in the category
course-needs-out-of = add `out_of`, the highest mark of this scale, such as 10
must-be-above-zero = this must be above 0
course-needs-marks = this needs `marks`
course-needs-assignments = this needs `assignments`
course-assignments-or-marks = a category has either `assignments` or `marks`
course-folder-name = give the name of a folder of the course
course-weights = give a weight for each of the category's assignments, and for no other
must-be-in-range = this must be from { $start } to { $end }
other-format = this grader reads format { $known }; install a newer one
expected-exit-code = { $path } must hold a number from 0 to 255
expected-missing-listed = { $path } is missing: give the case a `stdout` in cases.toml, or run `grader expect` on this assignment
expected-missing-stdout = { $path } is missing: write it, or run `grader expect` on this assignment
expected-stderr-form = { $path } must hold `message` or `silent`
expected-damaged = { $path } is damaged: run `grader expect` on this assignment
newer-format = { $path } has format { $stored }; install a newer grader
expected-missing = { $path } is missing: run `grader expect` on this assignment
expected-no-longer-fits = { $path } no longer fits the case's input and output: run `grader expect` on this assignment
expected-stray-file = { $path } has no use there. That folder holds stdout.txt, stderr.txt, exit_code.txt, and output files under files/
expected-silent-error = the reference ends with an error code and gives no output. If that is right, delete { $path }
cannot-remove = cannot remove { $path }
cannot-replace = cannot replace { $path }
expected-error-code = ends with an error code
expected-writes = writes { $file }
expected-needs-folder = the reference { $what }, which only a case folder can expect: move { $name }.in to { $name }/stdin.txt
cannot-write = cannot write { $path }
fact-needs-credit = this needs credit = "facts"
fact-weight = this must be from 1 to 1000
fact-nth = this counts from 1
fact-source = name "screen" or a file
fact-one-kind = give exactly one of number, text, exact_text, digits, list, items, matrix, rows, table, pairs, histogram, figure, choice, message and phrase
fact-figure-characters = give the characters that the figure is drawn with
fact-choice-of-one = a choice needs two outcomes or more; for one, use `message`
fact-takes-no-none = only a fact with {"{"}{"}"} takes `none`
fact-takes-no-nth = only a number or a text takes `nth`
fact-takes-no-decimals = only a fact that holds numbers takes `decimals`
fact-takes-no-tolerance = only a fact that holds numbers takes `tolerance`
fact-takes-no-any-order = only a list or a table takes `any_order`
fact-takes-no-separator = only list, items and matrix take `separator`
fact-takes-no-count-first = only pairs take `count_first`
fact-takes-no-may-omit = only a number takes `may_omit`
fact-takes-no-whole-line = a figure or a phrase takes no `whole_line`
fact-takes-no-under = a figure takes no `under`
fact-takes-no-except = a figure takes no `except`
fact-takes-no-than = only a choice takes `than`
fact-unknown-outcome = this is not an outcome of the fact's `choice`
fact-blank-pattern = copy a piece of a line that the reference prints
fact-no-holes = this takes no {"{"}{"}"}; write * for a part that varies
fact-two-holes = put {"{"}{"}"} twice: for the label, then for its count
fact-hole-per-column = put {"{"}{"}"} for each column
fact-hole-for-items = put {"{"}{"}"} where the items stand
fact-one-hole = put {"{"}{"}"} once, where the value stands
cannot-read = cannot read { $path }
cannot-list = cannot list { $path }
no-temporary-folder = cannot make a temporary folder
cannot-unpack-assignment = cannot unpack the assignment
no-such-assignment = there is no assignment `{ $path }`. Give a folder that holds assignment.toml, the name of one under ./testcases/, or one of those built in: { $bundled }
manifest-no-exercise = add an [[exercise]]
manifest-exercise-twice = two exercises have this name
manifest-subject-id = this must hold {"{"}id{"}"} once
manifest-fact-form = a fact is written as {"{"} number = "…" {"}"} or the like. If this is a key of the exercise, move it above [exercise.facts]
manifest-encoding = name an encoding such as "windows-1252" or "latin1". Unicode is always recognised
manifest-no-cases = this exercise has no cases: add cases.toml, NAME.in files or case folders to { $name }/
manifest-blank-unfit = say what is wrong, or delete the key
manifest-file-name = this must be a plain file name or path, with {"{"}id{"}"} at most once in the name
manifest-points-of-checks = the checks have { $of_checks } points; make `points` more, for the other cases
manifest-check-and-case = `{ $both }` is a check and a case too
manifest-needs-one-file = this needs an exercise of one file, with no `run`, `extra_files` or `supplied`
manifest-no-file = missing field `file`
manifest-no-points = missing field `points`
manifest-not-run = this cannot apply, since an exercise with no cases is not built or run
manifest-only-text = only plain text can be shown; leave `file` out, and read these elsewhere
manifest-needs-tokens = this needs compare = "tokens"
manifest-needs-checker = this needs compare = "checker"
manifest-no-facts = declare the facts under [exercise.facts]. Or choose another comparison, such as "files", and delete `credit`
manifest-needs-facts = this needs compare = "facts"
manifest-name-checker = name the validator, such as checker = "validator.c"
manifest-no-checker = no checker
manifest-generator-needs-reference = a generator needs a `reference` to answer its inputs
manifest-needs-generator = this needs a `generator`
manifest-generated-range = this must be from 0 to 999
manifest-generated-stored = { $count } { $count ->
        [one] is
       *[other] are
    } stored: run `grader expect`
manifest-hidden-generated = this needs `generated_cases`, and cannot be more than those
origins-damaged = { $path } is damaged: run `grader expect`
deadline-needs-zone = add a `zone` such as "Europe/Athens", here or in course.toml
deadline-time-form = write a local time such as "2026-03-15 23:59"
deadline-zone-form = name a time zone such as "Europe/Athens"
deadline-steps = hours and percents must rise from step to step, up to 100 percent
rule-cost = a rule's cost must be from 0 to { $points }
rule-form = a rule holds one demand, and may hold a cost
rule-file-names = give each file's name without a folder; it is found in any
rule-demands-nothing = this rule demands nothing
build-needs-run = say what to run after the build, such as run = "./main"
build-cflags-with-run = cflags have no effect with `run`; put them in the `build` command
build-flag-form = give each flag as a string of its own
build-extra-file-form = give a file's name or path, with * at most once
checks-need-usual-build = checks are a .c file, and need the usual build, with no `build` or `run`
checks-with-driver = checks run by themselves, so no supplied file may have a `main`
checks-need-c-reference = checks call C functions, so the reference has to be a C file
build-file-twice = the build already has a file named { $name }
checks-none = this file has no CHECK(name, points) {"{"} … {"}"}
run-form = give a command, such as "./main" or "python3 {"{"}file{"}"}"
run-needs-build = add the `build` command that makes this program
run-has-arguments = give the program alone; arguments belong in each case.toml
tool-form = give a C or Rust file, or a command
tool-missing = there is no such file beside assignment.toml
rubric-criterion-twice = two criteria have this name
rubric-needs-items = a criterion needs items, which take or earn its points
rubric-item-twice = two items of this exercise have this name
rubric-out-of-reach = no student can get all these points. With an item that earns points, a criterion starts at 0; an item that takes points needs a minus
copy-secret-advice = Give students a file without it, or hide that case
copy-gives-away = students need `{ $name }`, but it would give away your `{ $program }`. { $advice }
copy-part-of-hidden = students need `{ $name }`, but it is part of a hidden case. { $advice }
copy-compiled-program = { $path } is a compiled program, and may be a solution. Delete it
site-needs-zone = add a `zone` such as "Europe/Athens", under [deadline] or under [late] in course.toml
site-closes-early = this is before the deadline
site-opens-late = this is after the deadline or the closing time
site-attempts = this must be at least 1
site-url-form = write an https address with no path, such as "https://prog1.example.org"
site-staff-id = give an id such as "ta1"
site-staff-twice = two members of staff have this id
site-needs-https = write an address that starts with https://
site-platform-twice = this platform is named twice
time-limit-form = { $path } must hold a number of seconds
folder-not-empty = { $path } already exists and is not an empty folder; choose another
cannot-write-in = cannot write in { $path }
exists-with-other-content = { $path } already exists, and holds something else
case-exists = there is already a case { $path }
cannot-replace-case = cannot replace { $path }; rename that case
case-compiled-output = { $path } is a compiled program, not an expected output: delete it and run `grader expect`
case-folder-empty = the folder { $path } is empty. Delete it, or add stdin.txt, which may be empty
toml-mistake = { $message }
toml-missing-key = missing field { $found }
toml-unknown-key = unknown field { $found }, expected one of { $expected }
toml-unknown-value = unknown variant { $found }, expected one of { $expected }
toml-wrong-type = invalid type: { $found }, expected { $expected }

## Commands

wrote = Wrote { $path }
bundle-no-sandbox = Students' code will run as the user nobody, with no sandbox: it can use the network and read public files.
bundle-try-it = Try it with Test Autograder: where the container allows no sandbox, it gives no score.
bundle-deadline = The assignment's deadline does not apply there; set the due date in Gradescope.
no-score-given = no score was given
no-such-exercise-see-list = there is no exercise `{ $name }`; `grader list` shows them
check-cannot-add-to-built-in = cases cannot be added to a built-in assignment
check-unfit = `{ $assignment }` is not fit to grade by. Problems: { $problems }
check-fit = `{ $assignment }` is fit to grade by.
check-unused-translation = “{ $original }” is translated, but no title, fact or hint reads exactly so
check-by-hand = { $exercise }: marked by hand
check-not-here = the assignment was not checked here: { $value }
check-gives-no-marks = `{ $assignment }` is not fit to grade by, so it gives no marks.
flaw-declared-unfit = it is marked unfit: “{ $reason }”. Once all its reasons are mended, delete the key `unfit` in assignment.toml
flaw-no-reference = there is no reference, so nothing confirms the expected outputs
flaw-unfinished = the reference { $ending } in { $cases }
flaw-stale = the reference does not give what is expected in { $cases }. If the reference is right, run `grader expect`
flaw-outdated = what is expected in { $cases } is older than the reference or the input, and the reference cannot be run here; run `grader expect` where it can
flaw-checker-needs-rust = the checker is written in Rust, and `rustc` does not run here
flaw-stale-generated = the generator no longer gives the stored cases; run `grader expect`
flaw-unrepeatable = two runs of the reference differ in { $cases }. Only C's `time` and `rand` are repeatable
flaw-unrepeatable-generator = the generator gives different inputs for the same numbers
flaw-near-limits = the reference needs over half of the time or memory allowed in { $cases }; raise time_limit or memory_limit
flaw-rewording-fails = the reference's output fails { $how }, in { $cases }, so correct programs would fail; add cases with other answers, or correct the facts
flaw-nothing-asked = nothing is checked in { $cases }, so any program that ends passes there
flaw-file-not-given = the reference ends with an error in `{ $case }`, which has no file { $file }. Add it to the case's `files`, where it goes by its name without folders, or state `exit_code` if the error is meant
flaw-no-last-line-end = the input has no last line end in { $cases }, so a program that reads up to one fails there; add it, unless that is the test
flaw-fixed-seed = the reference does not seed by `srand(time(NULL))`, so only programs with its very seed and formula pass; tell students both, or seed by the clock
flaw-unknown-range = the range of a random number is not known in { $cases }, so only programs with the reference's formula pass; write it in C as `rand() % n`, with n up to 20000
flaw-sample-missing = the sample { $path } cannot be read
flaw-sample-status = { $path } is declared { $declared } but gets { $actual }; `grader try` shows why
flaw-sample-broken = the sample { $path } cannot be tested: { $reason }
flaw-sample-fails-generated = { $path } is declared correct but fails a generated input: it is wrong, or the generator leaves the task
flaw-same-input = `{ $first }` and `{ $second }` have the same input
flaw-one-case = with one case, a program that only prints its answer passes
flaw-one-answer = every case expects the same, so a program that only prints that passes
flaw-fact-never-varies = “{ $fact }” is the same in every case, so it cannot be told from a prompt; add a case where it differs
flaw-facts-coincide = “{ $first }” and “{ $second }” are equal in every case; add a case where they differ
flaw-fact-echoes-input = “{ $fact }” always equals the same line of input, so an echo passes; add a case where it does not
idle-correction = the correction for `{ $path }` fits nothing on record
progress-explaining = The marks are written. Explaining failures
other-compiler = these results were graded with { $earlier }. Everyone is now graded with { $now }.
reports-at = Reports: { $path }
see-student-note = see the note on this student
not-fully-graded = the work of { $count } of the students is not fully graded. The first is { $id }: { $reason }
input-not-opened = some input could not be opened, and whose it is is not known. { $notice } If it holds no work, ignore it with a correction
copy-visible-not-enough = the visible cases are not enough on their own
copy-written = Wrote { $path }, without solutions. Hidden cases left out: { $hidden }
copy-all-hidden = Every case of `{ $exercise }` is hidden, so `grader try` only compiles it.
erase-in-shard = this is a shard; erase in the merged results, and delete the shards
no-such-student = there is no student `{ $id }`
erase-all-shared = all of it is other students' too
erase-none = there is none
erase-nothing = no work of student { $id } was erased: { $reason }
erase-shared-stays = Work that is also other students' stays.
erase-student-done = Erased the work of student { $id }.{ $shared } It comes back if you grade an input that still holds it.
erase-unknown-input = { $path } is not one input on record. Give one of these: { $listed }
erase-input-done = Erased all that came from { $place }.
erase-other-stays = What came from { $other } stays.
expect-built-in = `{ $assignment }` is built in and has its expected outputs; give a folder of your own
expect-no-reference = no exercise has a reference; add one, such as reference = "solution.c"
expect-left-alone = { $exercise }: no reference, left as it is
in-exercise = exercise `{ $exercise }`
in-case = case `{ $case }`
expect-error-exits = , { $checked } expecting an error exit
expect-unchecked-exits = , { $count } with an error exit that is not checked ({ $unchecked })
explain-nothing = There is nothing to explain: the program did not run as far as any fact.
explain-heading = How the output was read. Of all the places that could state a fact, the cheapest is taken.
export-assignment-changed = the assignment has changed since these marks were given. `grader regrade` applies the change
export-doubtful-sender = their work may be another student's. The class page has a note on each
export-no-report = no report was written for { $in_doubt }: { $problem }
export-needs-accounts = this format needs the students' accounts or addresses. Grade the platform's download or the mail itself, not a folder made from it; or export as `xlsx`
export-nothing = there is nothing to write
export-written = Wrote { $names } in { $path }
export-left-out = Left out, having no graded work, or no account, address or row for this format: { $left_out }
export-uploads-waiting = hand-ins on the site are not graded yet: { $waiting }. Wait for the site, or run `grader regrade`
export-unsettled = open reviews, stale decisions, or unmarked or ungraded work remain for { $unsettled }. Settle them with `grader review`, or export as things stand with --force
export-stale = these decisions are stale: { $stale }. `grader decide list` says why. Keep or withdraw each, or export as things stand with --force
export-needs-worksheet = give Moodle's worksheet with --worksheet
at-time-form = write a local time such as 2026-03-15 or "2026-03-15 18:00"
add-without-results = { $path } holds no results to add to; name them with --results
shard-into-class = { $path } holds a whole class; give each shard a --results folder of its own, and merge them into it
add-to-shard = { $path } holds a shard; add to the merged results
no-submissions = no submissions were found. Give a download, mail, or a folder with a folder per student, named by the student's id and holding { $wanted }
gradebook-needs-category = course.toml needs a [[category]] that has a weight and is no bonus
gradebook-sheet-missing = { $path } does not exist yet, so it cannot count
gradebook-column-used = { $name } has the marks in the column “{ $heading }”
gradebook-in-no-category = { $name } is graded, but is in no category of course.toml, so it does not count
gradebook-named-twice = { $path } is named twice
gradebook-weights = give one --weight for each of: { $known }
gradebook-drops-all = --drop-lowest would leave no assignment
gradebook-zero-scale = --round and --max must be above 0
gradebook-of-shard = { $path } holds a shard; merge the shards first
gradebook-no-results = has no results yet
gradebook-not-set = is neither set nor graded yet
gradebook-cannot-count = { $name } { $cause }, so it cannot count; its results belong in { $path }
gradebook-regrade = run `grader regrade --results { $path }`
gradebook-assignment-changed = { $name } or the late policy has changed since it was graded; { $regrade }
gradebook-extensions-changed = the roster's extensions have changed since { $name } was graded; { $regrade }
gradebook-stale = some decisions in { $name } no longer fit the assignment or the class. `grader decide list` shows them; keep or withdraw each
gradebook-weight-form = write the assignment's name and its weight, as in lab4=2
gradebook-doubts = { $doubts }.
    Or use --force for the totals as things stand
gradebook-no-user-name = upload/{ $name } lacks those with no user name on the roster: { $left_out }
gradebook-written = Wrote gradebook.csv, .xlsx and .html in { $path }, and the files for platforms in upload/. Totals are out of { $max_total }.
gradebook-no-total-yet = these have no total yet: { $ids }. Settle their work with `grader review`, or use --force for the points so far; ungraded work never gets a total
gradebook-rules-of-course = a course has its weights, drops and rounding in course.toml; give them there
gradebook-moodle-numbers = in { $column }, some students have only Moodle's number, which differs in each assignment: { $numbers }. Give their ids with `grader regrade` and --roster, --worksheet or --corrections
gradebook-absent = not in the results of { $column }, which counts as 0: { $ids }
gradebook-off-roster = not on the roster, and so in no file of upload/: { $ids }
gradebook-nothing-counts = no mark counts for these, so they have no total: { $ids }
import-not-text = { $path } is not text. Save it as Markdown or plain text; for a PDF, use `pdftotext -layout`
import-only-pictures = its examples are only pictures
import-no-example = it has no usable example
import-no-exercise = No exercise for { $source }, line { $line }: { $reason }
import-nothing = { $path } has no usable example, such as `$ ./program 3` above its output
import-invalid = the examples do not make a valid assignment
import-points-found = { $count } { $count ->
        [one] point
       *[other] points
    }, as line { $line } says
import-usual-points = { $usual_points } points, since none were found
import-absent-file = Line { $line } names { $what }, which no example shows. If the program reads it, add it to the cases.
import-free-order = Line { $line } may leave the order free. If so, set compare = "lines_any_order".
import-needs-shell = only a shell could tell what this line does
import-other-command = only running this command would tell what it gives
import-output-elsewhere = the program's output goes to a file or to another command
import-unknown-file = no earlier `cat` shows { $name } as a file of this folder
import-outside-file = { $name } lies outside the sandbox, where no program can open it
import-lost-bytes = it holds the character U+FFFD, which stands for bytes that the handout has lost
import-open-ended = it is unclear where the output ends; put the example between ``` lines
import-abridged = part of the output is left out
import-may-hold-typing = typed input may be mixed with the output; give it by `echo … |`, or use `< /dev/null`
import-contradicts = an earlier example has the same input and another output
import-no-output = no output is shown
init-case-twice = two inputs would both be the case `{ $repeated }`
init-data-with-generator = generated cases do not get --data; let the generator write it
init-source-as-input = { $path } is a source, not an input. Run `grader init` once for each exercise, with the same --assignment, and give a library with --supplied. If it is an input, rename it to end in .in
init-output-as-input = { $path } is an output, not an input. Leave it out: the solution gives the outputs
init-redirection = leave `{ $word }` out: what the program prints is compared
init-file-after-sign = name a file after `<`
init-no-input = no case has an input; give some with --input or --args
init-error-cases = The solution ends with an error code in:
init-no-message = (no message)
and-more = and { $most_cases_named } more
init-same-code = Students' programs must end with the same code.
init-require-code = To require that code or a message on stderr, use --check-errors, or edit { $path }.
init-also-passes = The solution's output also passes { $exercise }.
init-all-variants-pass = every faulty variant of the solution passes, so the facts miss the result
init-mend-unfit = Nobody is graded until you mend this and delete the key `unfit`.
init-unfit = { $path } is written, but not yet fit to grade by. Problems: { $problems }
init-other-name = choose another name with --name, or delete its part of assignment.toml and its files
init-name-taken = { $path } already has `{ $name }`; { $advice }
init-facts-do-not-fit = the proposed facts do not fit; try --literal
init-no-exercise = there is no exercise
init-cannot-add = no [[exercise]] can be added to { $path }
init-bad-name = an exercise cannot be named `{ $name }`; choose another name with --name
init-solution-supplied = { $path } is the solution, and students would get it
init-checks-supplied = { $path } seems to hold checks; give it with --checks
init-file-twice = two files are named { $path }
init-header-not-supplied = the solution includes { $header }; give that, and its library, with --supplied
init-too-many-hidden = --hidden cannot be more than --generated, { $generated }
init-needs-outside = { $other_path } needs { $path }, which lies outside its folder; move that in
init-no-package = { $path } is a folder with no Cargo.toml; give a file
init-unknown-ending = { $name } must end in one of .rs, .{ $endings }
demand-number = a number
demand-text = a text, in any letter case
demand-exact-text = a text, letter for letter
demand-digits = these digits, in either letter case
demand-list = a list of numbers, in any layout
demand-items = a list of words, in any layout
demand-matrix = a matrix, with a line for each row
demand-table = a table, row by row
demand-pairs = labels with their counts; zeros may be left out
demand-histogram = labels with their bars
demand-figure = a figure, character for character
demand-choice = which outcome occurred, in any words
demand-message = a message of the same meaning, in any words
demand-literal-file = { $file }: line by line, in the solution's very words
demand-binary-file = { $file }: byte for byte
unchecked-which = { $text }, which { $reason }
init-not-checked = Not checked
unchecked-prompts = prompts, menus, headings and the wording of labels
unchecked-screen = what the program prints, but for a message where it ends with an error
advice-decimals = { $name }: add `decimals = { $min }` if that many are enough. Until then you are asked about fewer than { $decimals }
init-worth-a-thought = Worth a thought
unchecked-lost = { $text } is not checked: it { $reason }
init-no-answer = no answer was found that varies with the input, so students must print the solution's very words. Add inputs with other answers, write the facts yourself, or confirm this with --literal
demand-or-none = , or a message when there is none
demand-in-file = , in { $file }
unchecked-echo = only repeats the input
unchecked-counter = only numbers the lines
unchecked-never-varies = is the same in every case; if it is a result, add an input for which it differs
unchecked-always = is printed in every case
unchecked-courtesy = only confirms or greets
unchecked-repeat = only goes with another result
unchecked-no-pattern = cannot be told from the rest of the output. Give it a label of its own in the solution
advice-order = add `any_order = true` if any order will do, or `any_order = false` if not. Until then you are asked
advice-any-order = any order passes; write `any_order = false` if the task fixes the order
advice-or-ask = you are asked if a program leaves it out. Delete `or_ask` to require it, or the fact to ignore it
advice-pairs = write `table` for `pairs` if counts of zero have to be printed as the solution does
advice-exact-text = write `text` for `exact_text` if letter case does not matter
links-need-address = mailed links need the site's address. Write it as `url` under [site] in course.toml
links-withdrawn = The old link and its sessions no longer work.
links-unknown-person = `{ $id }` is neither on the roster nor staff
cannot-create = cannot create { $path }
links-no-address = Left out, having no address: { $left_out }
list-invalid = { $name }: invalid; `grader check --assignment { $name }` says why
progress-locating = Looking for bugs
merge-into-shard = { $path } is among the shards; give --results a folder of its own
merge-needs-grading = nothing was merged. { $path } has more on record than the shards saw, so the class has to be graded here; or run the shards with --with-record
merge-assignment-changed = the assignment has changed since
mutants-none = no mutants can be made. They need a reference in C, in ΓΛΩΣΣΑ or in a .rs file, or a C sample that is declared "passed".
mutants-missed = The cases miss this change to { $original }:
    { $diff }
mutants-exposed = It fails on this input:
    { $case }
mutants-added = Added as the case `{ $name }`.
mutants-caught = mutants: { $caught } of { $counted } caught ({ $percent }%), { $questioned } of them by a review
mutants-no-generator = without a generator, a missed fault cannot be told from a harmless change
mutants-left-out = left out after up to { $inputs } generated inputs: { $same_count } that { $same_count ->
        [one] behaves
       *[other] behave
    } the same, { $reworded_count } that { $reworded_count ->
        [one] differs
       *[other] differ
    } only in what is left free
mutants-too-few = under { $least_percent_caught }% are caught; --add-cases stores the inputs above
mutants-none-tried = No faulty variants were tried. They need a reference in C, in ΓΛΩΣΣΑ or in a .rs file, or a C sample that is declared "passed".
mutants-line = line { $number }: { $before }  →  { $after }
mutants-reworded = These pass although they print or return something else. See that each is allowed:
    { $list }
regrade-name-assignment = name the assignment's folder with --assignment
just-removed = { $path } has just been removed
kept-file-changed = { $path } has changed, and the copy on record is used. To use the new one, add --{ $name } { $path }
no-results-here = there are no results under reports/; grade first, or name their folder with --results
which-results = say which results with --results: { $path }
review-open = Open { $address }
    Each decision is saved as it is made. Press Ctrl-C when you are done.
serve-needs-https = other machines are served only as https, behind a proxy. Write its address as `url` under [site] in course.toml
serve-started = Serving { $title } at { $local }
serve-through-proxy = People reach it through your proxy, at { $url }
serve-as-root = as root, a fault in the grader could reach the whole machine. Run the site as a user of its own
serve-no-staff = nobody can mark on the site until course.toml has [[staff]]
serve-next = `grader links` prints everyone's link. Press Ctrl-C to stop.
similarity-of-shard = this is only a shard of the class; merge the shards first
similarity-pages = Pages: { $path }
slurm-logs = Logs: { $path }
slurm-following = Ctrl-C leaves the jobs running; the same command follows them again.
try-hidden-not-run = Hidden cases of `{ $name }` that were not run: { $count }. The real mark may be lower.
try-ungraded = some of the work could not be graded
try-no-file = There is no { $file }.
try-compiles = It compiles.
    { $log }
try-does-not-compile = It does not compile.
    { $log }
try-all-hidden = == { $exercise } ==
    Every case is hidden, so none was run. { $state }
does-not-exist = { $path } does not exist
try-explain-needs-facts = --explain needs compare = "facts", which `{ $first }` does not have
try-files-in = files in { $path }
try-no-assignment = no assignment here asks for { $name }; name one with --assignment (`grader list` shows them)
try-several-assignments = several assignments ask for { $name }; name one with --assignment: { $names }
try-name-exercise = name the exercise with --exercise: { $all }
try-by-hand = `{ $first }` is marked by hand, and has no cases to try
try-no-such-case = `{ $first }` has no case `{ $wanted }`
explain-when-none = { $key } (when there is none)
explain-late = the program reads one more line before it answers
explain-other-moments = the program answers at other moments than the reference
value-in-line = { $texts } in { $quoted }
shard-form = write K/N, with K from 1 to N
points-form = points are a number from 0 up
change-form = write a change with its sign, such as -5, +2, -2,5 or -10%
score-has-sign = a score has no sign; `grader decide adjust` adds or takes points
listed-and-more = { $shown } and { $most } more
warning = warning: { $text }
note = note: { $text }
problem = problem: { $text }
error = error: { $text }
cost-disagrees = disagrees, or was seen too rarely to be sure
cost-sometimes-wrong = is sometimes wrong
cost-close = comes close where it is wrong
cost-own-label = is labelled as this fact
cost-other-label = is labelled as another fact
cost-neighbours = stands between the same signs as in the reference
cost-out-of-turn = also appears when the fact is not due
cost-one-of-many = stands among other values
cost-unknown-words = has words that do not show its meaning
cost-combination = is several lines taken together
cost-echo = only repeats the input
cost-constant = is the same whatever the input
reworded-banner = with a banner and a farewell
reworded-echo = with its input repeated
reworded-capitals = in capitals
reworded-greeklish = in Greeklish
summary-student = student
summary-total = total
next = Next, { $step }
next-check = look for gaps in the cases: grader check --assignment { $assignment } --mutants
next-grade = grade a class: grader --assignment { $assignment } SUBMISSIONS
next-review = read and mark in a browser: grader review --results { $results }
next-export = write the grades: grader export xlsx --results { $results }
next-gradebook = join the assignments into final grades: grader gradebook { $results } --to final
next-upload = upload the file for your platform from { $folder }
next-merge = when all the shards are graded: grader merge SHARDS --results DIR
next-real-run = grade: give the same command without --dry-run
next-try = students test their work with this copy: grader try --assignment { $assignment } FILE
next-try-locate = look for the faulty line: give the same command with --locate
next-locate = look for the faulty lines: grader locate { $id } --results { $results }
next-serve = start the site: grader serve { $course }
next-init = set an exercise: grader init solution.c --assignment week1 --input '3 4'
usage-see-help = For more information, try --help.
usage-unknown = `{ $argument }` is not known here
usage-missing = this is missing: { $argument }
usage-conflict = `{ $argument }` cannot go with `{ $other }`
usage-no-value = `{ $argument }` needs a value
usage-other-values = `{ $argument }` cannot be `{ $value }`; give one of { $values }
usage-bad-value = `{ $argument }` cannot be `{ $value }`: { $reason }
usage-similar = Did you mean { $similar }?
help-grading = Grade a class:
help-setting = Set an assignment:
help-marking = Read and mark the results:
help-grades = Hand out the grades:
help-site = Run the course's site:
help-elsewhere = Grade on other machines:
help-tools = Tools:
help-example = Example:
help-usage = Usage:
help-more = `grader COMMAND --help` gives a command's options and an example. These are for grading a class.
help-exit-codes = Exit code: 0 if everyone was graded, whatever they scored; 1 if some work is ungraded or a command found a problem; 2 for bad usage or an invalid or unfit assignment.
progress-left = {"{"}pos{"}"}/{"{"}len{"}"} students, {"{"}eta{"}"} left
progress-grading = Grading
check-cases = { $exercise }: { $count } { $count ->
        [one] case
       *[other] cases
    }
check-cases-fine = { $exercise }: { $count } { $count ->
        [one] case
       *[other] cases
    }, nothing wrong
check-mend = Mend this, and run `grader check` until it finds no problem
flaw-reference-not-passed = the reference's own output does not pass in { $cases }; correct it, or else the facts, the checker, the checks or what the case states. `grader try` on a right C program shows the difference
decision-saved = Saved as decision { $id }
doctor-compiler = compiler:   { $path } ({ $version })
doctor-no-compiler = compiler:   none, so only ΓΛΩΣΣΑ and interpreted languages can be graded
doctor-no-sandbox = sandbox:    none
doctor-landlock = sandbox:    Landlock with seccomp, because: { $reason }
doctor-namespaces = sandbox:    namespaces with seccomp
doctor-root = user:       programs run as root, without its powers. Run the grader as another user.
doctor-unsigned-char = char:       unsigned on this processor. Programs are built with -fsigned-char, so that it can hold EOF.
doctor-sanitizers = sanitizers: installed
doctor-no-sanitizers = sanitizers: absent, so crashes are not traced to a line. Install libasan and libubsan.
doctor-cores = cores:      { $count }
doctor-get-landlock = Or use Linux 6.2 or later, booted with landlock in its lsm= list.
doctor-free-listener = Something else holds the one seccomp listener that Linux allows. WSL 2 does with mirrored networking:
    {""}    set networkingMode=NAT under [wsl2] in .wslconfig, in your Windows home folder, and run `wsl --shutdown`.
doctor-allow-namespaces = To allow user namespaces, which confine more tightly:
    {""}    Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    {""}    elsewhere:              sudo sysctl user.max_user_namespaces=15000
    {""}    Docker, whose default profiles deny namespaces and `mount`:
    {""}      --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
expect-kept = { $case }: the result that was written by hand is kept in { $path }
expect-summary = { $exercise }: { $count } { $count ->
        [one] case
       *[other] cases
    }{ $errors }, { $changed_count } changed
explain-nothing-taken = taken: nothing
explain-taken = taken
explain-runner-up = runner-up
explain-value = “{ $value }”
explain-value-in = “{ $value }” in “{ $line }”
explain-place = { $title }: { $quote } (case { $case })
explain-record = right { $right } of { $count } { $count ->
        [one] time
       *[other] times
    }; cost { $cost }
import-not-used = Not used, line { $line }: { $command }
import-exercise = { $name }: { $count } { $count ->
        [one] case
       *[other] cases
    } for { $file }; { $points }
init-for = For { $path }:
init-checked = Checked
links-drafts = Wrote { $count } { $count ->
        [one] draft
       *[other] drafts
    } in { $path }. Delete them once they are sent.
list-built-in = { $title } (built in)
list-size = { $point_count } { $point_count ->
        [one] point
       *[other] points
    }, { $case_count } { $case_count ->
        [one] case
       *[other] cases
    }
mutants-tried = Tried on { $count } faulty { $count ->
        [one] variant
       *[other] variants
    } of the solution: { $caught_count } { $caught_count ->
        [one] is
       *[other] are
    } caught, { $passed_count } { $passed_count ->
        [one] passes
       *[other] pass
    } with other output, and { $same_count } { $same_count ->
        [one] prints
       *[other] print
    } the same in every case.
mutants-arguments = arguments
line-number = line { $number }
serve-kernel-limits = The kernel limits the memory of each hand-in.
serve-own-limits = The grader alone limits the memory of each hand-in.
serve-as-staff = as staff, { $id }: { $link }
serve-as-student = as a student, { $id }: { $link }
try-outdated = `{ $exercise }` has expected outputs that are older than its reference or its inputs; run `grader expect`
try-whole-class = { $path } holds the work of several students: { $ids }. `grader try` takes one student's file or folder.
    To grade them all: grader --assignment { $assignment } { $path }

## Rosters, worksheets and sheets of marks

corrected-twice = `{ $path }` is corrected twice; keep one of the two
marks-all-below-one = no mark is above 1. If the cells are percentages, write `out_of = 1`; if not, save the sheet as CSV
marks-unusable = cannot use the marks in { $path }
marks-several-sheets = several of its sheets have a column of ids; keep one in this file
marks-no-headings = give it a column headed `id` or `AM`, and one headed `mark` or `Βαθμός`
marks-no-column = it has no column of marks; head one `mark` or `Βαθμός`
marks-which-column = say in course.toml which `column` has the marks. There are: { $at }
marks-too-many-cells = row { $row } has more cells than there are headings; write 7.5, or put quotes around 7,5
in-row = row { $row }
marks-no-id = row { $row } has a mark and no id
marks-off-roster = row { $row }: the id { $id } is not on the roster; correct one of the two
marks-id-twice = row { $row }: the id { $id } has another mark on an earlier row
marks-none = it holds no marks
marks-not-a-mark = `{ $cell }` is not a mark. Write a number from 0 to { $out_of }, `absent` or `excused`
submission-unreadable = the submission could not be read
roster-no-id-column = no column is headed `id`, `student id`, `AM` or `Αριθμός Μητρώου`
roster-unusable = cannot use the roster { $path }
roster-id-twice = row { $number }: the id { $id } is on an earlier row too, with other details
roster-empty = it lists no students
roster-no-id = row { $number }: `{ $name }` has no id; fill it in or delete the row
roster-too-many-cells = row { $number } has more cells than there are headings; put quotes around a cell that holds the delimiter
roster-extension-form = row { $number }: write the extension `{ $written }` as 2026-03-20 or 2026-03-20 18:00
sheet-damaged = it is damaged or has a password; save it again as xlsx or CSV
sheet-not-an-id = row { $row }: `{ $cell }` is not an id; format the column as text, or delete the row
submissions-missing = { $path } does not exist; give the folder that holds the submissions
file-too-large = it is larger than { $largest_kept } MiB
file-unusable = cannot use the { $what } { $path }
worksheet-not-moodle = this is not a Moodle grading worksheet: it needs rows that start like `Participant 12`, and a maximum grade. Download it with "Download grading worksheet"
worksheet-not-a-time = row { $row }: `{ $written }` is not a time. Download the worksheet with Moodle set to English or Greek
worksheet-unusable = cannot use the worksheet { $path }

## Building and running

solution-does-not-compile = the solution does not compile
solution-fails-cases = { $sources } does not pass the cases, so its mutants would say nothing
unfit-assignment = the assignment is not fit to grade by; run `grader check`
reference-failed-in-case = case `{ $case }`: the reference { $ending }: { $line }
build-needs-program = the build command needs a program that is not in /usr/bin: { $log }
no-run-command = there is no `run` command
makefile-fails = the assignment's { $makefile } has a mistake, or needs a program that is not in /usr/bin:
    { $log }
run-needs-program = the run command needs `{ $name }`, which is not in /usr/bin; install it there
gcc-cannot-compile = gcc cannot compile C here; are the C library's headers (libc6-dev) installed?
    { $log }
cannot-build-in-sandbox = cannot build in the sandbox
cflags-fail = not even an empty program builds with the assignment's cflags:
    { $log }
supplied-files-fail = the assignment's supplied files do not compile:
    { $log }
no-gcc = gcc is not on the PATH. Install it (`sudo apt install build-essential` on Debian and Ubuntu, `sudo dnf install gcc` on Fedora) and run this again
gcc-no-version = { $path } does not tell its version; reinstall gcc
cannot-run = cannot run { $path }
addr2line-failed = addr2line (from binutils) failed: { $log }
gcc-killed = gcc was killed from outside, perhaps for lack of memory
no-rustc = it is written in Rust, and `rustc` does not run here. Install Rust from rustup.rs
does-not-compile = { $path } does not compile:
    { $log }
cannot-run-cargo = cannot run cargo
package-does-not-build = { $path } does not build:
    { $log }
package-has-no-program = { $path } has no program; add src/main.rs
package-has-several = { $path } has several programs, and none is named `{ $wanted }`
cannot-run-rustc = cannot run rustc
no-sanitizers = memory_clean needs the sanitizers (libasan, libubsan), which are not installed
interpreter-bug = the interpreter met a bug of its own
stack-too-small = this machine allows less stack than stack_limit asks for; see `ulimit -Hs`
interpreter-failed = the interpreter failed: { $fault }
checker-failed = the checker failed on case `{ $case }`
checker-odd-ending = it { $ending }, where { $accepted } accepts and { $rejected } rejects
reference-ended = the reference { $ending }
generator-too-few = the generator gives only { $count } different inputs, not { $wanted }
on-generated-input = on a generated input
no-generator = there is no generator
no-such-generator = there is no such generator
the-generator = the generator
generator-ended = the generator { $ending }
    { $complaint }
generator-nul = the generator wrote a NUL in args.txt
copy-has-no-case = this copy for students has no case of `{ $exercise }`, so that exercise is left out
copy-has-no-cases = no exercise has a case; use the assignment that this was copied from
pattern-never-printed = exercise `{ $exercise }`: no expected output holds `{ $pattern }`. Correct the pattern in assignment.toml, add a case that prints it, or run `grader expect`
own-bug = the grader met a bug of its own; please report it with what it printed
reference-crashed = the reference crashed, and that is no answer:
    { $message }
no-reference = the exercise has no reference
the-reference = the reference
unknown-language = its language is not known
reference-lacks-function = { $file } does not define `{ $name }`, which the supplied files use
ending-exited = exited with { $code }
ending-crashed = crashed with signal { $signal }
ending-input-exhausted = kept reading after the input had ended
other-endings-need-no-commands = `other_endings` takes only languages that need no commands, such as "c" and "glo"
ending-exceeded = passed the { $limit } limit
no-addresses = only a built program has addresses
odd-library = the C library is not of the usual form

## Results

newly-hidden-case = a case was hidden after these results were graded, and they still show it; run `grader regrade` first
results-of-other-assignment = { $path } holds the results of another assignment, `{ $stored }` (“{ $title }”); give --results a folder of its own
results-of-other-folder = { $path } holds the results of the assignment in { $other_path }; give --results a folder of its own. If this one replaces that one, run `grader regrade` once, with both --assignment and --results
no-such-exercise = there is no exercise `{ $only }`
regrade-first = the assignment has changed; run `grader regrade` first
correction-fits-nothing = the correction for `{ $path }` fits nothing; write the path as --dry-run shows it
no-such-upload = there is no such upload
upload-is-empty = the upload is empty
eclass-above-maximum = some grades are above { $eclass_maximum }, eClass's usual maximum, and it would refuse the whole file. Give the assignment's maximum in eClass with --max
eclass-groups = eClass shows a group's grade to all its members, but its gradebook gets it only for the one who handed in. `grader gradebook` writes a file for that gradebook, with every member
eclass-give-roster = Grade with eClass's user list as --roster
eclass-underscores = a `_` may stand for a `.` in these user names: { $names }. { $advice }
canvas-anonymous = Canvas cannot match the names of an anonymous download. Download again when the names are shown
summary-more-notes = the class page lists { $most_notices } more.
summary-open-questions = Open questions: { $questions }. Stale decisions: { $stale }. `grader review` settles them.
summary-unmarked = Students left to mark by hand, with `grader review`: { $unmarked }.
similarity-no-assignment = the assignment was not found, so its handout and supplied files count as students' own; name them with --base
similarity-same-class = { $name } is the class that is being compared
similarity-needs-assignment = the assignment is needed to read { $name }; grade that folder first
similarity-no-work-at-all = { $folder } has no work for any of: { $names }
similarity-no-work = { $folder } has no work for: { $names }
similarity-empty-base = { $path } holds no source and no Markdown file
reports-behind = all is saved, but the reports on disk are behind: { $error }
cannot-make-token = cannot make a token: { $error }
cannot-use = cannot use { $path }
site-already-running = another `grader serve` is running for this course
cannot-open = cannot open { $path }
has-a-mistake = { $path } has a mistake
no-finished-results = { $path } holds no finished results
cannot-create-results = cannot create { $path }; choose another place with --results
cannot-rename = cannot rename { $path }
results-in-progress = { $path } is half-finished: a run is still at work on it
cannot-lock-because = cannot lock { $path }: { $error }
results-cut-short = { $path } is half-finished: its run was cut short; run it again
waiting-for-run = Waiting for another run on { $path }
cannot-lock = cannot lock { $path }
results-need-upgrade = the results have to be upgraded before they are changed
no-class-yet = there is no class yet
lies-elsewhere = it lies elsewhere
no-free-name = no name is free
edited-file-kept = { $path } was made or edited by hand. That version is now { $copy }; it changes no mark.
grade-again-to-mend = grade again to mend it
cache-not-written = the next run will be slower: { $error }
newer-results = { $path } has results of format { $format }; install a newer grader
reports-without-record = { $path } holds reports, but not the record that they were made from, so grading there could lose work. Copy its `record` or `.grader` folder back; or grade into a new folder, and copy decisions.toml there
results-among-hand-ins = the results would be mixed with the hand-ins in { $path }; give --results a folder of its own
results-would-overwrite = the results would overwrite { $path }; give --results a folder of its own
is-damaged = { $path } is damaged

## Shards and Slurm

slurm-bad-folder = Slurm cannot keep logs in { $path }; choose a plainer name with --results
slurm-already-queued = Already in the queue: { $shards }
slurm-submitted = Submitted { $shards } of { $count } as job { $id }
slurm-merge-not-queued = the shards are in the queue, but their merge is not; run this again
slurm-merge-submitted = Submitted the merge as job { $id }
slurm-jobs-go-on = the jobs go on; run this again to follow them
slurm-unfinished = { $shards } of { $count } did not finish, or graded with other inputs or another compiler. The logs are in { $path }. Run this again to resubmit only what is missing
slurm-merge-left = ; the merge is left
slurm-progress = Shards: { $ended } ended, { $running } running, { $waiting } waiting{ $merge }{ $reason }
merge-decision-differs = decision `{ $id }` differs between { $path } and { $other_path }; make the two agree, or give one another id
merge-not-a-shard = { $path } holds a whole class, not a shard
merge-trait-notes = notes on the submissions
merge-difference = { $what } (`{ $one }` and `{ $other }`)
merge-name-shards = name the shards' folders
merge-nothing = nothing was merged
one-and-other = { $path } and { $other_path }
merge-other-count = { $other } differ in the number of shards ({ $count } and { $other_count })
merge-same-shard = { $part } are both shard { $number } of { $count }
merge-differ-in = { $part } differ in { $differences }
merge-missing = missing: { $missing } of { $count }
slurm-forbidden-option = leave out `{ $option }`: with sbatch's { $long } the grader could not follow its jobs
slurm-not-an-option = `{ $word }` is no option of sbatch; give the submissions before `--`
no-temporary-file = cannot make a temporary file
slurm-no-job-id = sbatch gave no job id, but: { $answer }
slurm-odd-line = cannot understand squeue's `{ $line }`
slurm-cannot-run = cannot run { $name }; run this where Slurm's commands are on the PATH
slurm-command-failed = { $name } failed: { $stderr }
shards-named = { $count ->
        [one] shard
       *[other] shards
    } { $numbers }
merge-trait-assignment = assignment
merge-trait-language = language
merge-trait-submissions = submissions
merge-trait-grader = grader
merge-trait-compiler = compiler

## The sandbox

no-namespaces = cannot create namespaces
cannot-hide-site = cannot hide the site's files
hand-in-too-slow = it took more than the { $time } s that one hand-in may take
hand-in-too-large = it took more than the { $memory } MiB that one hand-in may take
grader-crashed = the grader crashed with signal { $signal }
cannot-start-worker = cannot start a sandbox worker
worker-stopped = the sandbox worker stopped
cannot-leave-root = cannot switch from root to the user nobody
cannot-mount = cannot mount the sandbox's files
no-seccomp-notifications = free wording needs seccomp notifications, which this machine lacks
machine-too-busy = the machine is too busy to finish a run
no-landlock = it takes Linux 6.2 or later, with Landlock enabled
no-seccomp-filter = cannot install a seccomp filter
cannot-watch-reads = cannot watch reads with seccomp
no-working-directory = cannot prepare a working directory
disk-full = the disk that holds { $path } is full
no-sandbox = there is no sandbox on this machine, so no program was run.
no-sandbox-advice = `grader doctor` says how to get one. In a throwaway machine, --no-sandbox goes on without
child-gone = the child is gone
grader-gone = the grader has gone

## The site and other services

hosted-only-root = no score was given: this container has no user but root to run students' code as
hosted-ungraded = no score was given, as some of the work is ungraded; grade it with `grader` to see why:
    { $copy }
bundle-name-not-utf8 = rename { $path }, whose name is not UTF-8
bundle-not-whole = the assignment does not work away from here; move all that it needs into its folder
bundle-own-file = cannot read the grader's own file
no-similarity-page = there is no such page; `grader similarity` makes them
cannot-listen = cannot listen on { $address }; choose another with --port
finishing-reports = Finishing the reports…
review-wrong-address = Open the address that `grader review` printed.
site-only-https = This site serves other machines only as https, behind a proxy that sets X-Forwarded-Proto. Its address has to be under [site] in course.toml.
request-failed = a request failed: { $fault }
site-no-accounts = The site cannot read its accounts.
server-ending = the server is ending
cannot-start-child = cannot start a copy of the grader
cannot-limit-child = cannot limit a copy of the grader
child-ended = the grader ended with { $status }
no-work-on-record = the student has no work on record
site-not-graded = { $served }: the work of { $shown } is not graded: { $reason }
site-regraded = { $served } was graded again, after a change in the course's folder.
    { $changes }
nothing-graded-yet = nothing is graded yet
search-in-queue = the search is still in the queue; open the report again later
upload-not-unpacked = an upload could not be unpacked: { $value }
lti-no-keys = cannot get the keys at { $keys_url }
lti-marks-not-sent = { $served }: marks did not reach the platform, and are sent again: { $problem }
lti-platform-gone = the platform is no longer in course.toml
lti-no-access = the platform gave no access
lti-regrade-first = the class has to be graded again first
lti-needs-token-url = add its `token_url` to course.toml
lti-no-token = its answer holds no token
lti-cannot-make-key = cannot make a signing key
lti-key-damaged = the signing key is damaged
site-needs-namespaces = the site needs the sandbox's first tier, namespaces, and this machine does not allow it. `grader doctor` says how to get it
no-course-file = { $path } has no course.toml
site-needs-roster = the site needs a class list; name it with `roster` in course.toml
site-id-clash = `{ $id }` is a student's id, and that of staff in course.toml; change one
no-roster = there is no roster
decision-id-form = a decision's id is a few hexadecimal digits
unpacked-not-whole = the unpacked files are not whole
answer-of-another = the answer is another's
