## Mistakes in an assignment or a course

case-stream-forms = γράψτε ένα κείμενο, ή ένα από τα {"{"} exact = "…" {"}"}, {"{"} contains = "…" {"}"}, {"{"} matches = "…" {"}"}, {"{"} file = "…" {"}"}, {"{"} any_text = true {"}"} και {"{"} ignore = true {"}"}
case-exit-code = ο κωδικός εξόδου είναι από 0 έως 255
case-weight = το βάρος είναι τουλάχιστον 1
case-stdout-with-free-wording = η άσκηση αφήνει ελεύθερη τη διατύπωση. Σβήστε το `stdout` και τρέξτε `grader expect`, ή απαιτήστε τις λέξεις με {"{"} contains = "…" {"}"} ή {"{"} exact = "…" {"}"}
case-path-in-quotes = γράψτε κάθε διαδρομή σε εισαγωγικά
case-file-twice = δύο αρχεία θα είχαν το όνομα { $name }
case-file-outside = το `{ $name }` δεν είναι διαδρομή μέσα στον φάκελο του προγράμματος
case-file-form = γράψτε ένα όνομα σε εισαγωγικά και το κείμενό του: {"{"} "data.txt" = "1 2" {"}"}
case-files-form = γράψτε μια λίστα από διαδρομές, όπως ["data.txt"]
case-folder-has-no-file = ο φάκελος { $written } δεν έχει κανένα αρχείο
case-text-form = γράψτε ένα κείμενο σε εισαγωγικά, ή {"{"} file = "…" {"}"}
case-file-elsewhere = βάλτε το αρχείο στο { $folder } και δώστε τη διαδρομή του από εκεί
case-file-in-results = η `grader expect` ξαναγράφει το cases.expected/· κρατήστε τα δικά σας αρχεία αλλού
case-file-missing = δεν υπάρχει { $written } στο { $folder }
case-argument-in-quotes = γράψτε κάθε όρισμα σε εισαγωγικά
quote-not-closed = ένα εισαγωγικό δεν κλείνει
case-no-shell = αυτό δεν το διαβάζει κέλυφος· χρησιμοποιήστε τα κλειδιά `stdin` και `stdout`, ή γράψτε τα ορίσματα ως λίστα
case-argument-nul = ένα όρισμα δεν μπορεί να περιέχει NUL
case-demands-nothing = αυτό δεν απαιτεί τίποτα
name-not-plain = το όνομα πρέπει να είναι απλό όνομα φακέλου
case-name-reserved = τέτοια ονόματα είναι μόνο για τις παραγόμενες δοκιμές
case-name-twice = δύο δοκιμές έχουν αυτό το όνομα
two-files-one-name = δύο διαφορετικά αρχεία λέγονται { $name }
case-also-listed = η δοκιμή { $path } υπάρχει και στο cases.toml· μετονομάστε τη μία
case-file-facts-with-stdout = δοκιμή `{ $case }` στο { $path }: τα ζητούμενα για το { $file } δεν συνδυάζονται με το `stdout`
case-misnamed-file = το { $path } δεν διαβάζεται με αυτό το όνομα· μετονομάστε το σε { $meant }
case-folder-and-pair = η δοκιμή { $path } είναι και φάκελος και ζεύγος αρχείων· κρατήστε το ένα
case-has-no-input = το { $path } δεν έχει είσοδο. Σβήστε το, ή προσθέστε το { $name }.in, που μπορεί να είναι κενό
case-key-for-list = αυτό το κλειδί είναι για το cases.toml· ο φάκελος μιας δοκιμής έχει αρχεία γι’ αυτό
case-stray-file = το { $path } δεν χρησιμεύει εκεί. Ο φάκελος μιας δοκιμής έχει τα case.toml και stdin.txt, αρχεία εισόδου στο files/, και το expected/
checks-form = γράψτε CHECK(name, points) {"{"} … {"}"}, ή CHECK(name, points, "μια υπόδειξη") {"{"} … {"}"}
checks-name-twice = δύο έλεγχοι έχουν αυτό το όνομα
checks-have-main = τους ελέγχους τους τρέχει το grader, γι’ αυτό σβήστε τη `main`
checks-need-static = γράψτε εδώ `static`, αλλιώς μια συνάρτηση ή μεταβλητή φοιτητή με αυτό το όνομα δεν θα συνδέεται. Ό,τι καλούν οι φοιτητές ανήκει σε αρχείο του `supplied`
checks-unclosed-above = λείπει ένα `{"}"}` ή ένα `;` πάνω από αυτόν τον έλεγχο
checks-closes-nothing = αυτό δεν κλείνει τίποτα
checks-never-ends = αυτό δεν τελειώνει ποτέ· λείπει ένα `{"}"}` ή ένα `;`
checks-points = οι μονάδες ενός ελέγχου είναι αριθμός πάνω από 0
copy-checker-needs-outside = ο ελεγκτής χρειάζεται το { $name }, που είναι έξω από τον φάκελό του· μεταφέρετέ το μέσα
in-exercise-problem = άσκηση `{ $exercise }`: { $problem }
copy-checker-mode = το αντίγραφο δεν κρατά δικαιώματα αρχείων: δώστε τον ελεγκτή ως πηγαίο κώδικα, ή μετά το όνομα του διερμηνευτή του
copy-checker-nul = η εντολή του ελεγκτή περιέχει NUL
correction-id-in-quotes = δώστε τον Α.Μ. σε εισαγωγικά
correction-says-nothing = δώστε `student` ή `exercise`, αλλιώς `ignore = true`
correction-path = δώστε τη διαδρομή όπως τη δείχνει το --dry-run
correction-unknown-exercise = οι ασκήσεις είναι: { $names }. Διορθώστε το αρχείο και δώστε το με --corrections
course-category-twice = δύο κατηγορίες έχουν αυτό το όνομα
course-assignment-twice = αυτή η εργασία αναφέρεται δύο φορές
course-pass-mark = πρέπει να είναι πάνω από 0, και το πολύ όσο το άθροισμα των βαρών, { $most }
course-above-out-of = αυτό ξεπερνά το `out_of`
course-drops-all = έτσι δεν θα έμενε κανένας βαθμός στην κατηγορία
course-needs-out-of = προσθέστε το `out_of`, το άριστα αυτής της κλίμακας, όπως 10
must-be-above-zero = πρέπει να είναι πάνω από 0
course-needs-marks = αυτό χρειάζεται το `marks`
course-needs-assignments = αυτό χρειάζεται το `assignments`
course-assignments-or-marks = μια κατηγορία έχει είτε `assignments` είτε `marks`
course-folder-name = δώστε το όνομα ενός φακέλου του μαθήματος
course-weights = δώστε ένα βάρος για κάθε εργασία της κατηγορίας, και για καμία άλλη
must-be-in-range = πρέπει να είναι από { $start } έως { $end }
other-format = αυτό το grader διαβάζει τη μορφή { $known }· εγκαταστήστε νεότερο
expected-exit-code = το { $path } πρέπει να περιέχει έναν αριθμό από 0 έως 255
expected-missing-listed = λείπει το { $path }: δώστε στη δοκιμή ένα `stdout` στο cases.toml, ή τρέξτε `grader expect` σε αυτή την εργασία
expected-missing-stdout = λείπει το { $path }: γράψτε το, ή τρέξτε `grader expect` σε αυτή την εργασία
expected-stderr-form = το { $path } πρέπει να περιέχει `message` ή `silent`
expected-damaged = το { $path } είναι κατεστραμμένο: τρέξτε `grader expect` σε αυτή την εργασία
newer-format = το { $path } έχει μορφή { $stored }· εγκαταστήστε νεότερο grader
expected-missing = λείπει το { $path }: τρέξτε `grader expect` σε αυτή την εργασία
expected-no-longer-fits = το { $path } δεν ταιριάζει πια με την είσοδο και την έξοδο της δοκιμής: τρέξτε `grader expect` σε αυτή την εργασία
expected-stray-file = το { $path } δεν χρησιμεύει εκεί. Ο φάκελος αυτός έχει τα stdout.txt, stderr.txt και exit_code.txt, και αρχεία εξόδου στο files/
expected-silent-error = η πρότυπη λύση τελειώνει με κωδικό λάθους και δεν δίνει έξοδο. Αν αυτό είναι σωστό, σβήστε το { $path }
cannot-remove = δεν μπορεί να σβηστεί το { $path }
cannot-replace = δεν μπορεί να αντικατασταθεί το { $path }
expected-error-code = τελειώνει με κωδικό λάθους
expected-writes = γράφει το { $file }
expected-needs-folder = η πρότυπη λύση { $what }, κάτι που μόνο ο φάκελος μιας δοκιμής μπορεί να αναμένει: μεταφέρετε το { $name }.in στο { $name }/stdin.txt
cannot-write = δεν μπορεί να γραφτεί το { $path }
fact-needs-credit = αυτό χρειάζεται credit = "facts"
fact-weight = πρέπει να είναι από 1 έως 1000
fact-nth = η αρίθμηση αρχίζει από το 1
fact-source = δώστε "screen" ή ένα αρχείο
fact-one-kind = δώστε ακριβώς ένα από τα number, text, exact_text, digits, list, items, matrix, rows, table, pairs, histogram, figure, choice, message και phrase
fact-figure-characters = δώστε τους χαρακτήρες με τους οποίους σχεδιάζεται το σχήμα
fact-choice-of-one = το choice θέλει τουλάχιστον δύο εκβάσεις· για μία, χρησιμοποιήστε το `message`
fact-takes-no-none = μόνο ένα ζητούμενο με {"{"}{"}"} δέχεται `none`
fact-takes-no-nth = μόνο ένα number ή ένα text δέχεται `nth`
fact-takes-no-decimals = μόνο ένα ζητούμενο με αριθμούς δέχεται `decimals`
fact-takes-no-tolerance = μόνο ένα ζητούμενο με αριθμούς δέχεται `tolerance`
fact-takes-no-any-order = μόνο μια λίστα ή ένας πίνακας δέχεται `any_order`
fact-takes-no-separator = μόνο τα list, items και matrix δέχονται `separator`
fact-takes-no-count-first = μόνο το pairs δέχεται `count_first`
fact-takes-no-may-omit = μόνο το number δέχεται `may_omit`
fact-takes-no-whole-line = τα figure και phrase δεν δέχονται `whole_line`
fact-takes-no-under = το figure δεν δέχεται `under`
fact-takes-no-except = το figure δεν δέχεται `except`
fact-takes-no-than = μόνο το choice δέχεται `than`
fact-unknown-outcome = αυτό δεν είναι έκβαση του `choice` του ζητουμένου
fact-blank-pattern = αντιγράψτε ένα κομμάτι από μια γραμμή που τυπώνει η πρότυπη λύση
fact-no-holes = εδώ δεν μπαίνει {"{"}{"}"}· γράψτε * για ένα μέρος που αλλάζει
fact-two-holes = βάλτε {"{"}{"}"} δύο φορές: για την ετικέτα, και μετά για το πλήθος της
fact-hole-per-column = βάλτε ένα {"{"}{"}"} για κάθε στήλη
fact-hole-for-items = βάλτε {"{"}{"}"} εκεί όπου βρίσκονται τα στοιχεία
fact-one-hole = βάλτε {"{"}{"}"} μία φορά, εκεί όπου βρίσκεται η τιμή
cannot-read = δεν μπορεί να διαβαστεί το { $path }
cannot-list = δεν μπορεί να διαβαστεί ο φάκελος { $path }
no-temporary-folder = δεν μπορεί να φτιαχτεί προσωρινός φάκελος
cannot-unpack-assignment = η εργασία δεν μπορεί να αποσυμπιεστεί
no-such-assignment = δεν υπάρχει εργασία `{ $path }`. Δώστε έναν φάκελο με assignment.toml, το όνομα μιας εργασίας στο ./testcases/, ή μία από τις ενσωματωμένες: { $bundled }
manifest-no-exercise = προσθέστε ένα [[exercise]]
manifest-exercise-twice = δύο ασκήσεις έχουν αυτό το όνομα
manifest-subject-id = πρέπει να περιέχει το {"{"}id{"}"} μία φορά
manifest-fact-form = ένα ζητούμενο γράφεται ως {"{"} number = "…" {"}"} ή παρόμοια. Αν αυτό είναι κλειδί της άσκησης, μεταφέρετέ το πάνω από το [exercise.facts]
manifest-encoding = δώστε μια κωδικοποίηση όπως "windows-1252" ή "latin1". Το Unicode αναγνωρίζεται πάντα
manifest-no-cases = η άσκηση δεν έχει δοκιμές: προσθέστε cases.toml, αρχεία NAME.in ή φακέλους δοκιμών στο { $name }/
manifest-blank-unfit = γράψτε τι δεν πάει καλά, ή σβήστε το κλειδί
manifest-file-name = πρέπει να είναι απλό όνομα ή διαδρομή αρχείου, με το {"{"}id{"}"} το πολύ μία φορά στο όνομα
manifest-points-of-checks = οι έλεγχοι έχουν { $of_checks } μονάδες· αυξήστε το `points`, για τις άλλες δοκιμές
manifest-check-and-case = το `{ $both }` είναι και έλεγχος και δοκιμή
manifest-needs-one-file = αυτό χρειάζεται άσκηση ενός αρχείου, χωρίς `run`, `extra_files` ή `supplied`
manifest-no-file = λείπει το κλειδί `file`
manifest-no-points = λείπει το κλειδί `points`
manifest-not-run = αυτό δεν ισχύει εδώ, γιατί μια άσκηση χωρίς δοκιμές ούτε μεταγλωττίζεται ούτε τρέχει
manifest-only-text = μόνο απλό κείμενο μπορεί να εμφανιστεί· σβήστε το `file` και διαβάστε τα αρχεία αυτά αλλού
manifest-needs-tokens = αυτό χρειάζεται compare = "tokens"
manifest-needs-checker = αυτό χρειάζεται compare = "checker"
manifest-no-facts = δηλώστε τα ζητούμενα κάτω από το [exercise.facts]. Ή διαλέξτε άλλη σύγκριση, όπως "files", και σβήστε το `credit`
manifest-needs-facts = αυτό χρειάζεται compare = "facts"
manifest-name-checker = δώστε τον ελεγκτή, όπως checker = "validator.c"
manifest-no-checker = δεν υπάρχει ελεγκτής
manifest-generator-needs-reference = η γεννήτρια χρειάζεται ένα `reference` που θα απαντά στις εισόδους της
manifest-needs-generator = αυτό χρειάζεται ένα `generator`
manifest-generated-range = πρέπει να είναι από 0 έως 999
manifest-generated-stored = { $count ->
        [one] είναι αποθηκευμένη
       *[other] είναι αποθηκευμένες
    } { $count }: τρέξτε `grader expect`
manifest-hidden-generated = αυτό χρειάζεται το `generated_cases`, και δεν μπορεί να το ξεπερνά
origins-damaged = το { $path } είναι κατεστραμμένο: τρέξτε `grader expect`
deadline-needs-zone = προσθέστε ένα `zone` όπως "Europe/Athens", εδώ ή στο course.toml
deadline-time-form = γράψτε μια τοπική ώρα όπως "2026-03-15 23:59"
deadline-zone-form = δώστε μια ζώνη ώρας όπως "Europe/Athens"
deadline-steps = οι ώρες και τα ποσοστά πρέπει να αυξάνονται από βήμα σε βήμα, έως το 100 τοις εκατό
rule-cost = το κόστος ενός κανόνα πρέπει να είναι από 0 έως { $points }
rule-form = ένας κανόνας έχει μία απαίτηση, και μπορεί να έχει κόστος
rule-file-names = δώστε το όνομα κάθε αρχείου χωρίς φάκελο· αναζητείται σε όλους
rule-demands-nothing = αυτός ο κανόνας δεν απαιτεί τίποτα
build-needs-run = γράψτε τι τρέχει μετά τη μεταγλώττιση, όπως run = "./main"
build-cflags-with-run = τα cflags δεν έχουν επίδραση μαζί με το `run`· βάλτε τα στην εντολή `build`
build-flag-form = δώστε κάθε επιλογή ως ξεχωριστή συμβολοσειρά
build-extra-file-form = δώστε όνομα ή διαδρομή αρχείου, με το * το πολύ μία φορά
checks-need-usual-build = οι έλεγχοι είναι αρχείο .c και θέλουν τη συνήθη μεταγλώττιση, χωρίς `build` ή `run`
checks-with-driver = οι έλεγχοι τρέχουν μόνοι τους, άρα κανένα αρχείο του `supplied` δεν πρέπει να έχει `main`
checks-need-c-reference = οι έλεγχοι καλούν συναρτήσεις της C, άρα η πρότυπη λύση πρέπει να είναι αρχείο C
build-file-twice = η μεταγλώττιση έχει ήδη ένα αρχείο με όνομα { $name }
checks-none = αυτό το αρχείο δεν έχει κανένα CHECK(name, points) {"{"} … {"}"}
run-form = δώστε μια εντολή, όπως "./main" ή "python3 {"{"}file{"}"}"
run-needs-build = προσθέστε την εντολή `build` που φτιάχνει αυτό το πρόγραμμα
run-has-arguments = δώστε μόνο το πρόγραμμα· τα ορίσματα ανήκουν σε κάθε case.toml
tool-form = δώστε ένα αρχείο C ή Rust, ή μια εντολή
tool-missing = δεν υπάρχει τέτοιο αρχείο δίπλα στο assignment.toml
rubric-criterion-twice = δύο κριτήρια έχουν αυτό το όνομα
rubric-needs-items = ένα κριτήριο χρειάζεται παρατηρήσεις, που αφαιρούν ή δίνουν τις μονάδες του
rubric-item-twice = δύο παρατηρήσεις αυτής της άσκησης έχουν αυτό το όνομα
rubric-out-of-reach = κανένας φοιτητής δεν μπορεί να πάρει όλες αυτές τις μονάδες. Αν μια παρατήρηση δίνει μονάδες, το κριτήριο αρχίζει από το 0· όποια αφαιρεί μονάδες θέλει μείον
copy-secret-advice = Δώστε στους φοιτητές ένα αρχείο χωρίς αυτό, ή κρύψτε εκείνη τη δοκιμή
copy-gives-away = οι φοιτητές χρειάζονται το `{ $name }`, αλλά θα αποκάλυπτε το δικό σας `{ $program }`. { $advice }
copy-part-of-hidden = οι φοιτητές χρειάζονται το `{ $name }`, αλλά είναι μέρος κρυφής δοκιμής. { $advice }
copy-compiled-program = το { $path } είναι μεταγλωττισμένο πρόγραμμα, και ίσως είναι λύση. Σβήστε το
site-needs-zone = προσθέστε ένα `zone` όπως "Europe/Athens", κάτω από το [deadline] ή κάτω από το [late] του course.toml
site-closes-early = αυτό είναι πριν από την προθεσμία
site-opens-late = αυτό είναι μετά την προθεσμία ή την ώρα κλεισίματος
site-attempts = πρέπει να είναι τουλάχιστον 1
site-url-form = γράψτε μια διεύθυνση https χωρίς διαδρομή, όπως "https://prog1.example.org"
site-staff-id = δώστε ένα αναγνωριστικό όπως "ta1"
site-staff-twice = δύο διδάσκοντες έχουν αυτό το αναγνωριστικό
site-needs-https = γράψτε μια διεύθυνση που αρχίζει από https://
site-platform-twice = αυτή η πλατφόρμα αναφέρεται δύο φορές
time-limit-form = το { $path } πρέπει να περιέχει έναν αριθμό δευτερολέπτων
folder-not-empty = το { $path } υπάρχει ήδη και δεν είναι κενός φάκελος· διαλέξτε άλλον
cannot-write-in = δεν μπορεί να γίνει εγγραφή στο { $path }
exists-with-other-content = το { $path } υπάρχει ήδη, με άλλο περιεχόμενο
case-exists = υπάρχει ήδη δοκιμή { $path }
cannot-replace-case = δεν μπορεί να αντικατασταθεί το { $path }· μετονομάστε εκείνη τη δοκιμή
case-compiled-output = το { $path } είναι μεταγλωττισμένο πρόγραμμα, όχι αναμενόμενη έξοδος: σβήστε το και τρέξτε `grader expect`
case-folder-empty = ο φάκελος { $path } είναι κενός. Σβήστε τον, ή προσθέστε το stdin.txt, που μπορεί να είναι κενό
toml-mistake = λάθος εδώ: { $message }
toml-missing-key = λείπει το κλειδί { $found }
toml-unknown-key = άγνωστο κλειδί { $found }· τα δεκτά είναι: { $expected }
toml-unknown-value = άγνωστη τιμή { $found }· οι δεκτές είναι: { $expected }
toml-wrong-type = λάθος τύπος τιμής: δόθηκε { $found }, αναμενόταν { $expected }

## Commands

wrote = Γράφτηκε το { $path }
bundle-no-sandbox = Ο κώδικας των φοιτητών θα τρέχει ως χρήστης nobody, χωρίς sandbox: μπορεί να χρησιμοποιεί το δίκτυο και να διαβάζει δημόσια αρχεία.
bundle-try-it = Δοκιμάστε το με το Test Autograder: όπου το container δεν επιτρέπει sandbox, δεν δίνει βαθμό.
bundle-deadline = Η προθεσμία της εργασίας δεν ισχύει εκεί· ορίστε την ημερομηνία στο Gradescope.
no-score-given = δεν δόθηκε βαθμός
no-such-exercise-see-list = δεν υπάρχει άσκηση `{ $name }`· η `grader list` τις δείχνει
check-cannot-add-to-built-in = δεν μπορούν να προστεθούν δοκιμές σε ενσωματωμένη εργασία
check-unfit = η `{ $assignment }` δεν είναι κατάλληλη για βαθμολόγηση. Προβλήματα: { $problems }
check-fit = Η `{ $assignment }` είναι κατάλληλη για βαθμολόγηση.
check-unused-translation = το «{ $original }» έχει μετάφραση, αλλά κανένας τίτλος, ζητούμενο ή υπόδειξη δεν είναι γραμμένο ακριβώς έτσι
check-by-hand = { $exercise }: διορθώνεται με το χέρι
check-not-here = η εργασία δεν ελέγχθηκε εδώ: { $value }
check-gives-no-marks = η `{ $assignment }` δεν είναι κατάλληλη για βαθμολόγηση, γι’ αυτό δεν δίνει βαθμούς.
flaw-declared-unfit = έχει σημειωθεί ως ακατάλληλη: «{ $reason }». Όταν διορθωθούν όλες οι αιτίες, σβήστε το κλειδί `unfit` από το assignment.toml
flaw-no-reference = δεν υπάρχει πρότυπη λύση, άρα τίποτα δεν επιβεβαιώνει τις αναμενόμενες εξόδους
flaw-unfinished = η πρότυπη λύση { $ending }, σε: { $cases }
flaw-stale = η πρότυπη λύση δεν δίνει ό,τι αναμένεται σε: { $cases }. Αν η λύση είναι σωστή, τρέξτε `grader expect`
flaw-outdated = ό,τι αναμένεται σε: { $cases } είναι παλαιότερο από την πρότυπη λύση ή την είσοδο, και η λύση δεν τρέχει εδώ· τρέξτε `grader expect` εκεί όπου τρέχει
flaw-checker-needs-rust = ο ελεγκτής είναι γραμμένος σε Rust, και το `rustc` δεν τρέχει εδώ
flaw-stale-generated = η γεννήτρια δεν δίνει πια τις αποθηκευμένες δοκιμές· τρέξτε `grader expect`
flaw-unrepeatable = δύο εκτελέσεις της πρότυπης λύσης διαφέρουν σε: { $cases }. Μόνο οι `time` και `rand` της C είναι επαναλήψιμες
flaw-unrepeatable-generator = η γεννήτρια δίνει διαφορετικές εισόδους για τους ίδιους αριθμούς
flaw-near-limits = η πρότυπη λύση χρειάζεται πάνω από το μισό του επιτρεπόμενου χρόνου ή της μνήμης σε: { $cases }· αυξήστε το time_limit ή το memory_limit
flaw-rewording-fails = η έξοδος της πρότυπης λύσης αποτυγχάνει { $how }, σε: { $cases }, άρα θα αποτύγχαναν σωστά προγράμματα· προσθέστε δοκιμές με άλλες απαντήσεις, ή διορθώστε τα ζητούμενα
flaw-nothing-asked = δεν ελέγχεται τίποτα σε: { $cases }, άρα εκεί περνά κάθε πρόγραμμα που τερματίζει
flaw-file-not-given = η πρότυπη λύση τελειώνει με λάθος στη δοκιμή `{ $case }`, που δεν έχει αρχείο { $file }. Προσθέστε το στα `files` της δοκιμής, όπου έχει το όνομά του χωρίς φακέλους, ή δηλώστε `exit_code` αν το λάθος είναι σκόπιμο
flaw-no-last-line-end = η είσοδος δεν τελειώνει με αλλαγή γραμμής σε: { $cases }, άρα εκεί αποτυγχάνει όποιο πρόγραμμα διαβάζει μέχρι να βρει μία· προσθέστε την, εκτός αν αυτό θέλετε να δοκιμάσετε
flaw-fixed-seed = η πρότυπη λύση δεν καλεί `srand(time(NULL))`, άρα περνούν μόνο προγράμματα με τον ίδιο σπόρο και τον ίδιο τύπο· πείτε και τα δύο στους φοιτητές, ή πάρτε τον σπόρο από το ρολόι
flaw-unknown-range = το εύρος ενός τυχαίου αριθμού δεν είναι γνωστό σε: { $cases }, άρα περνούν μόνο προγράμματα με τον τύπο της πρότυπης λύσης· γράψτε τον σε C ως `rand() % n`, με n έως 20000
flaw-sample-missing = το δείγμα { $path } δεν μπορεί να διαβαστεί
flaw-sample-status = το { $path } έχει δηλωθεί { $declared } αλλά παίρνει { $actual }· η `grader try` δείχνει γιατί
flaw-sample-broken = το δείγμα { $path } δεν μπορεί να δοκιμαστεί: { $reason }
flaw-sample-fails-generated = το { $path } έχει δηλωθεί σωστό αλλά αποτυγχάνει σε μια παραγόμενη είσοδο: είτε είναι λάθος, είτε η γεννήτρια ξεφεύγει από την εκφώνηση
flaw-same-input = οι `{ $first }` και `{ $second }` έχουν την ίδια είσοδο
flaw-one-case = με μία μόνο δοκιμή, περνά ένα πρόγραμμα που απλώς τυπώνει την απάντησή της
flaw-one-answer = όλες οι δοκιμές αναμένουν το ίδιο, άρα περνά ένα πρόγραμμα που απλώς το τυπώνει
flaw-fact-never-varies = το «{ $fact }» είναι ίδιο σε κάθε δοκιμή, άρα δεν ξεχωρίζει από μια προτροπή· προσθέστε μια δοκιμή όπου διαφέρει
flaw-facts-coincide = τα «{ $first }» και «{ $second }» είναι ίσα σε κάθε δοκιμή· προσθέστε μια δοκιμή όπου διαφέρουν
flaw-fact-echoes-input = το «{ $fact }» ισούται πάντα με την ίδια γραμμή της εισόδου, άρα περνά όποιος την επαναλαμβάνει· προσθέστε μια δοκιμή όπου δεν ισούται
idle-correction = η διόρθωση για το `{ $path }` δεν ταιριάζει με τίποτα στο αρχείο των αποτελεσμάτων
progress-explaining = Οι βαθμοί γράφτηκαν. Εξηγούνται οι αποτυχίες
other-compiler = αυτά τα αποτελέσματα βαθμολογήθηκαν με { $earlier }. Τώρα όλοι βαθμολογούνται με { $now }.
reports-at = Αναφορές: { $path }
see-student-note = δείτε τη σημείωση για αυτόν τον φοιτητή
not-fully-graded = η δουλειά { $count } { $count ->
        [one] φοιτητή
       *[other] φοιτητών
    } δεν βαθμολογήθηκε πλήρως. Ο πρώτος είναι ο { $id }: { $reason }
input-not-opened = κάποια είσοδος δεν άνοιξε, και δεν είναι γνωστό σε ποιον ανήκει. { $notice } Αν δεν περιέχει εργασία, αγνοήστε τη με μια διόρθωση
copy-visible-not-enough = οι φανερές δοκιμές δεν αρκούν μόνες τους
copy-written = Γράφτηκε το { $path }, χωρίς λύσεις. Κρυφές δοκιμές που παραλείφθηκαν: { $hidden }
copy-all-hidden = Όλες οι δοκιμές της `{ $exercise }` είναι κρυφές, άρα η `grader try` μόνο τη μεταγλωττίζει.
erase-in-shard = αυτό είναι μερίδιο· σβήστε από τα ενωμένα αποτελέσματα, και διαγράψτε τα μερίδια
no-such-student = δεν υπάρχει φοιτητής `{ $id }`
erase-all-shared = όλη ανήκει και σε άλλους φοιτητές
erase-none = δεν υπάρχει καμία
erase-nothing = δεν σβήστηκε δουλειά του φοιτητή { $id }: { $reason }
erase-shared-stays = Η δουλειά που ανήκει και σε άλλους φοιτητές μένει.
erase-student-done = Σβήστηκε η δουλειά του φοιτητή { $id }.{ $shared } Θα επανέλθει αν βαθμολογήσετε μια είσοδο που την περιέχει ακόμη.
erase-unknown-input = το { $path } δεν είναι μία από τις καταγεγραμμένες εισόδους. Δώστε μία από αυτές: { $listed }
erase-input-done = Σβήστηκε ό,τι ήρθε από το { $place }.
erase-other-stays = Ό,τι ήρθε από το { $other } μένει.
expect-built-in = η `{ $assignment }` είναι ενσωματωμένη και έχει τις αναμενόμενες εξόδους της· δώστε δικό σας φάκελο
expect-no-reference = καμία άσκηση δεν έχει πρότυπη λύση· προσθέστε μία, όπως reference = "solution.c"
expect-left-alone = { $exercise }: χωρίς πρότυπη λύση, έμεινε όπως ήταν
in-exercise = άσκηση `{ $exercise }`
in-case = δοκιμή `{ $case }`
expect-error-exits = , { $checked } με αναμενόμενο κωδικό λάθους
expect-unchecked-exits = , { $count } με κωδικό λάθους που δεν ελέγχεται ({ $unchecked })
explain-nothing = Δεν υπάρχει κάτι να εξηγηθεί: το πρόγραμμα δεν έφτασε σε κανένα ζητούμενο.
explain-heading = Πώς διαβάστηκε η έξοδος. Από όλα τα σημεία που θα μπορούσαν να δίνουν ένα ζητούμενο, επιλέγεται το φθηνότερο.
export-assignment-changed = η εργασία άλλαξε από τότε που δόθηκαν αυτοί οι βαθμοί. Η `grader regrade` εφαρμόζει την αλλαγή
export-doubtful-sender = η δουλειά τους ίσως είναι άλλου φοιτητή. Η σελίδα του τμήματος έχει σημείωση για τον καθένα
export-no-report = δεν γράφτηκε αναφορά για: { $in_doubt }: { $problem }
export-needs-accounts = αυτή η μορφή χρειάζεται τους λογαριασμούς ή τις διευθύνσεις των φοιτητών. Βαθμολογήστε το ίδιο το αρχείο της πλατφόρμας ή τα μηνύματα, όχι έναν φάκελο που φτιάχτηκε από αυτά· ή εξαγάγετε ως `xlsx`
export-nothing = δεν υπάρχει τίποτα να γραφτεί
export-written = Γράφτηκαν στο { $path }: { $names }
export-left-out = Παραλείφθηκαν, γιατί δεν έχουν βαθμολογημένη δουλειά, ή λογαριασμό, διεύθυνση ή γραμμή για αυτή τη μορφή: { $left_out }
export-uploads-waiting = υποβολές στον ιστότοπο δεν έχουν βαθμολογηθεί ακόμη: { $waiting }. Περιμένετε τον ιστότοπο, ή τρέξτε `grader regrade`
export-unsettled = μένουν ανοιχτές ερωτήσεις, παρωχημένες αποφάσεις, ή αδιόρθωτη ή αβαθμολόγητη δουλειά για: { $unsettled }. Τακτοποιήστε τα με την `grader review`, ή εξαγάγετε όπως είναι με --force
export-stale = αυτές οι αποφάσεις είναι παρωχημένες: { $stale }. Η `grader decide list` λέει γιατί. Κρατήστε ή ανακαλέστε την καθεμία, ή εξαγάγετε όπως είναι με --force
export-needs-worksheet = δώστε το φύλλο βαθμολόγησης του Moodle με --worksheet
at-time-form = γράψτε μια τοπική ώρα όπως 2026-03-15 ή "2026-03-15 18:00"
add-without-results = το { $path } δεν έχει αποτελέσματα στα οποία να γίνει προσθήκη· δώστε τα με --results
shard-into-class = το { $path } έχει ολόκληρο τμήμα· δώστε σε κάθε μερίδιο δικό του --results, και ενώστε τα σε αυτό
add-to-shard = το { $path } έχει ένα μερίδιο· προσθέστε στα ενωμένα αποτελέσματα
no-submissions = δεν βρέθηκαν υποβολές. Δώστε το αρχείο μιας πλατφόρμας, μηνύματα, ή έναν φάκελο με έναν υποφάκελο για κάθε φοιτητή, που έχει για όνομα τον Α.Μ. και περιέχει: { $wanted }
gradebook-needs-category = το course.toml χρειάζεται ένα [[category]] που έχει βάρος και δεν είναι bonus
gradebook-sheet-missing = το { $path } δεν υπάρχει ακόμη, άρα δεν μπορεί να μετρήσει
gradebook-column-used = για το { $name } οι βαθμοί είναι από τη στήλη «{ $heading }»
gradebook-in-no-category = η { $name } έχει βαθμολογηθεί, αλλά δεν είναι σε καμία κατηγορία του course.toml, άρα δεν μετρά
gradebook-named-twice = το { $path } δίνεται δύο φορές
gradebook-weights = δώστε ένα --weight για καθεμία από τις: { $known }
gradebook-drops-all = με το --drop-lowest δεν θα έμενε καμία εργασία
gradebook-zero-scale = τα --round και --max πρέπει να είναι πάνω από 0
gradebook-of-shard = το { $path } έχει ένα μερίδιο· ενώστε πρώτα τα μερίδια
gradebook-no-results = δεν έχει ακόμη αποτελέσματα
gradebook-not-set = δεν έχει ακόμη ούτε οριστεί ούτε βαθμολογηθεί
gradebook-cannot-count = η { $name } { $cause }, άρα δεν μπορεί να μετρήσει· τα αποτελέσματά της ανήκουν στο { $path }
gradebook-regrade = τρέξτε `grader regrade --results { $path }`
gradebook-assignment-changed = η { $name } ή οι κανόνες για τις καθυστερήσεις άλλαξαν μετά τη βαθμολόγηση· { $regrade }
gradebook-extensions-changed = οι παρατάσεις του καταλόγου άλλαξαν μετά τη βαθμολόγηση της { $name }· { $regrade }
gradebook-stale = κάποιες αποφάσεις στην { $name } δεν ταιριάζουν πια με την εργασία ή το τμήμα. Η `grader decide list` τις δείχνει· κρατήστε ή ανακαλέστε την καθεμία
gradebook-weight-form = γράψτε το όνομα της εργασίας και το βάρος της, όπως lab4=2
gradebook-doubts = { $doubts }.
    Ή δώστε --force για τα σύνολα όπως είναι τώρα
gradebook-no-user-name = από το upload/{ $name } λείπουν όσοι δεν έχουν όνομα χρήστη στον κατάλογο: { $left_out }
gradebook-written = Γράφτηκαν τα gradebook.csv, .xlsx και .html στο { $path }, και τα αρχεία για τις πλατφόρμες στο upload/. Το άριστα είναι { $max_total }.
gradebook-no-total-yet = δεν έχουν ακόμη σύνολο: { $ids }. Τακτοποιήστε τη δουλειά τους με την `grader review`, ή δώστε --force για τις μονάδες ως τώρα· η αβαθμολόγητη δουλειά δεν παίρνει ποτέ σύνολο
gradebook-rules-of-course = ένα μάθημα έχει τα βάρη, τις εξαιρέσεις και τη στρογγυλοποίησή του στο course.toml· δώστε τα εκεί
gradebook-moodle-numbers = στην { $column }, κάποιοι φοιτητές έχουν μόνο τον αριθμό του Moodle, που διαφέρει σε κάθε εργασία: { $numbers }. Δώστε τους Α.Μ. τους με την `grader regrade` και --roster, --worksheet ή --corrections
gradebook-absent = δεν είναι στα αποτελέσματα της { $column }, που μετρά ως 0: { $ids }
gradebook-off-roster = δεν είναι στον κατάλογο, άρα ούτε σε αρχείο του upload/: { $ids }
gradebook-nothing-counts = δεν μετρά κανένας βαθμός τους, άρα δεν έχουν σύνολο: { $ids }
import-not-text = το { $path } δεν είναι κείμενο. Αποθηκεύστε το ως Markdown ή απλό κείμενο· για PDF, χρησιμοποιήστε το `pdftotext -layout`
import-only-pictures = τα παραδείγματά του είναι μόνο εικόνες
import-no-example = δεν έχει παράδειγμα που να χρησιμεύει
import-no-exercise = Καμία άσκηση για το { $source }, γραμμή { $line }: { $reason }
import-nothing = το { $path } δεν έχει παράδειγμα που να χρησιμεύει, όπως `$ ./program 3` πάνω από την έξοδό του
import-invalid = τα παραδείγματα δεν δίνουν έγκυρη εργασία
import-points-found = { $count } { $count ->
        [one] μονάδα
       *[other] μονάδες
    }, όπως λέει η γραμμή { $line }
import-usual-points = { $usual_points } μονάδες, γιατί δεν βρέθηκαν άλλες
import-absent-file = Η γραμμή { $line } αναφέρει το { $what }, που δεν φαίνεται σε κανένα παράδειγμα. Αν το πρόγραμμα το διαβάζει, προσθέστε το στις δοκιμές.
import-free-order = Η γραμμή { $line } ίσως αφήνει ελεύθερη τη σειρά. Αν ναι, γράψτε compare = "lines_any_order".
import-needs-shell = μόνο ένα κέλυφος θα ήξερε τι κάνει αυτή η γραμμή
import-other-command = μόνο αν έτρεχε αυτή η εντολή θα φαινόταν τι δίνει
import-output-elsewhere = η έξοδος του προγράμματος πηγαίνει σε αρχείο ή σε άλλη εντολή
import-unknown-file = κανένα προηγούμενο `cat` δεν δείχνει το { $name } ως αρχείο αυτού του φακέλου
import-outside-file = το { $name } είναι έξω από το sandbox, όπου κανένα πρόγραμμα δεν μπορεί να το ανοίξει
import-lost-bytes = περιέχει τον χαρακτήρα U+FFFD, που σημαίνει ότι η εκφώνηση έχει χάσει κάποια bytes
import-open-ended = δεν είναι σαφές πού τελειώνει η έξοδος· βάλτε το παράδειγμα ανάμεσα σε γραμμές με ```
import-abridged = ένα μέρος της εξόδου παραλείπεται
import-may-hold-typing = ίσως η είσοδος που πληκτρολογήθηκε είναι ανακατεμένη με την έξοδο· δώστε τη με `echo … |`, ή γράψτε `< /dev/null`
import-contradicts = ένα προηγούμενο παράδειγμα έχει την ίδια είσοδο και άλλη έξοδο
import-no-output = δεν φαίνεται καμία έξοδος
init-case-twice = δύο είσοδοι θα γίνονταν η ίδια δοκιμή, `{ $repeated }`
init-data-with-generator = οι παραγόμενες δοκιμές δεν παίρνουν το --data· ας το γράφει η γεννήτρια
init-source-as-input = το { $path } είναι πηγαίος κώδικας, όχι είσοδος. Τρέξτε την `grader init` μία φορά για κάθε άσκηση, με το ίδιο --assignment, και δώστε μια βιβλιοθήκη με --supplied. Αν είναι είσοδος, δώστε του την κατάληξη .in
init-output-as-input = το { $path } είναι έξοδος, όχι είσοδος. Παραλείψτε το: τις εξόδους τις δίνει η λύση
init-redirection = παραλείψτε το `{ $word }`: συγκρίνεται ό,τι τυπώνει το πρόγραμμα
init-file-after-sign = δώστε ένα αρχείο μετά το `<`
init-no-input = καμία δοκιμή δεν έχει είσοδο· δώστε μερικές με --input ή --args
init-error-cases = Η λύση τελειώνει με κωδικό λάθους σε:
init-no-message = (χωρίς μήνυμα)
and-more = και { $most_cases_named } ακόμη
init-same-code = Τα προγράμματα των φοιτητών πρέπει να τελειώνουν με τον ίδιο κωδικό.
init-require-code = Για να απαιτείται αυτός ο κωδικός ή ένα μήνυμα στο stderr, δώστε --check-errors, ή αλλάξτε το { $path }.
init-also-passes = Η έξοδος της λύσης περνά επίσης { $exercise }.
init-all-variants-pass = κάθε λανθασμένη παραλλαγή της λύσης περνά, άρα τα ζητούμενα δεν πιάνουν το αποτέλεσμα
init-mend-unfit = Κανείς δεν βαθμολογείται ώσπου να το διορθώσετε και να σβήσετε το κλειδί `unfit`.
init-unfit = το { $path } γράφτηκε, αλλά δεν είναι ακόμη κατάλληλο για βαθμολόγηση. Προβλήματα: { $problems }
init-other-name = διαλέξτε άλλο όνομα με --name, ή σβήστε το κομμάτι της από το assignment.toml και τα αρχεία της
init-name-taken = το { $path } έχει ήδη την `{ $name }`· { $advice }
init-facts-do-not-fit = τα προτεινόμενα ζητούμενα δεν ταιριάζουν· δοκιμάστε το --literal
init-no-exercise = δεν υπάρχει άσκηση
init-cannot-add = δεν μπορεί να προστεθεί [[exercise]] στο { $path }
init-bad-name = μια άσκηση δεν μπορεί να λέγεται `{ $name }`· διαλέξτε άλλο όνομα με --name
init-solution-supplied = το { $path } είναι η λύση, και θα την έπαιρναν οι φοιτητές
init-checks-supplied = το { $path } φαίνεται να έχει ελέγχους· δώστε το με --checks
init-file-twice = δύο αρχεία λέγονται { $path }
init-header-not-supplied = η λύση περιλαμβάνει το { $header }· δώστε το, μαζί με τη βιβλιοθήκη του, με --supplied
init-too-many-hidden = το --hidden δεν μπορεί να ξεπερνά το --generated, { $generated }
init-needs-outside = το { $other_path } χρειάζεται το { $path }, που είναι έξω από τον φάκελό του· μεταφέρετέ το μέσα
init-no-package = το { $path } είναι φάκελος χωρίς Cargo.toml· δώστε ένα αρχείο
init-unknown-ending = το { $name } πρέπει να τελειώνει σε ένα από τα .rs, .{ $endings }
demand-number = ένας αριθμός
demand-text = ένα κείμενο, με πεζά ή κεφαλαία
demand-exact-text = ένα κείμενο, γράμμα προς γράμμα
demand-digits = αυτά τα ψηφία, με πεζά ή κεφαλαία
demand-list = μια λίστα αριθμών, σε οποιαδήποτε διάταξη
demand-items = μια λίστα λέξεων, σε οποιαδήποτε διάταξη
demand-matrix = ένας δισδιάστατος πίνακας, με κάθε σειρά σε δική της γραμμή
demand-table = ένας πίνακας, σειρά προς σειρά
demand-pairs = ετικέτες με τα πλήθη τους· τα μηδενικά μπορούν να λείπουν
demand-histogram = ετικέτες με τις ράβδους τους
demand-figure = ένα σχήμα, χαρακτήρα προς χαρακτήρα
demand-choice = ποια έκβαση προέκυψε, με οποιαδήποτε λόγια
demand-message = ένα μήνυμα με το ίδιο νόημα, με οποιαδήποτε λόγια
demand-literal-file = { $file }: γραμμή προς γραμμή, με τα λόγια ακριβώς της λύσης
demand-binary-file = { $file }: byte προς byte
unchecked-which = { $text }, που { $reason }
init-not-checked = Δεν ελέγχονται
unchecked-prompts = προτροπές, μενού, επικεφαλίδες και η διατύπωση των ετικετών
unchecked-screen = ό,τι τυπώνει το πρόγραμμα, εκτός από ένα μήνυμα όπου τελειώνει με λάθος
advice-decimals = { $name }: προσθέστε `decimals = { $min }` αν τόσα αρκούν. Ως τότε θα ρωτιέστε για λιγότερα από { $decimals }
init-worth-a-thought = Αξίζει να σκεφτείτε
unchecked-lost = το { $text } δεν ελέγχεται: { $reason }
init-no-answer = δεν βρέθηκε απάντηση που να αλλάζει με την είσοδο, άρα οι φοιτητές πρέπει να τυπώνουν ακριβώς τα λόγια της λύσης. Προσθέστε εισόδους με άλλες απαντήσεις, γράψτε εσείς τα ζητούμενα, ή επιβεβαιώστε το με --literal
demand-or-none = , ή ένα μήνυμα όταν δεν υπάρχει
demand-in-file = , στο { $file }
unchecked-echo = απλώς επαναλαμβάνει την είσοδο
unchecked-counter = απλώς αριθμεί τις γραμμές
unchecked-never-varies = είναι ίδιο σε κάθε δοκιμή· αν είναι αποτέλεσμα, προσθέστε μια είσοδο για την οποία διαφέρει
unchecked-always = τυπώνεται σε κάθε δοκιμή
unchecked-courtesy = απλώς επιβεβαιώνει ή χαιρετά
unchecked-repeat = απλώς συνοδεύει άλλο αποτέλεσμα
unchecked-no-pattern = δεν ξεχωρίζει από την υπόλοιπη έξοδο. Δώστε του δική του ετικέτα στη λύση
advice-order = προσθέστε `any_order = true` αν αρκεί οποιαδήποτε σειρά, ή `any_order = false` αν όχι. Ως τότε θα ρωτιέστε
advice-any-order = περνά οποιαδήποτε σειρά· γράψτε `any_order = false` αν η εκφώνηση ορίζει τη σειρά
advice-or-ask = θα ρωτιέστε αν ένα πρόγραμμα το παραλείπει. Σβήστε το `or_ask` για να απαιτείται, ή το ζητούμενο για να αγνοείται
advice-pairs = γράψτε `table` αντί για `pairs` αν τα μηδενικά πλήθη πρέπει να τυπώνονται όπως στη λύση
advice-exact-text = γράψτε `text` αντί για `exact_text` αν δεν έχουν σημασία τα πεζά και τα κεφαλαία
links-need-address = οι σύνδεσμοι που στέλνονται με μήνυμα χρειάζονται τη διεύθυνση του ιστοτόπου. Γράψτε την ως `url` κάτω από το [site] στο course.toml
links-withdrawn = Ο παλιός σύνδεσμος και οι συνεδρίες του δεν λειτουργούν πια.
links-unknown-person = το `{ $id }` δεν είναι ούτε στον κατάλογο ούτε στους διδάσκοντες
cannot-create = δεν μπορεί να δημιουργηθεί το { $path }
links-no-address = Παραλείφθηκαν, γιατί δεν έχουν διεύθυνση: { $left_out }
list-invalid = { $name }: μη έγκυρη· η `grader check --assignment { $name }` λέει γιατί
progress-locating = Αναζήτηση λαθών
merge-into-shard = το { $path } είναι ένα από τα μερίδια· δώστε στο --results δικό του φάκελο
merge-needs-grading = δεν ενώθηκε τίποτα. Το { $path } έχει καταγεγραμμένα περισσότερα από όσα είδαν τα μερίδια, άρα το τμήμα πρέπει να βαθμολογηθεί εδώ· ή τρέξτε τα μερίδια με --with-record
merge-assignment-changed = η εργασία άλλαξε από τότε
mutants-none = δεν μπορούν να φτιαχτούν παραλλαγές. Χρειάζονται πρότυπη λύση σε C, σε ΓΛΩΣΣΑ ή σε αρχείο .rs, ή ένα δείγμα σε C που έχει δηλωθεί "passed".
mutants-missed = Οι δοκιμές δεν πιάνουν αυτή την αλλαγή στο { $original }:
    { $diff }
mutants-exposed = Αποτυγχάνει σε αυτή την είσοδο:
    { $case }
mutants-added = Προστέθηκε ως δοκιμή `{ $name }`.
mutants-caught = παραλλαγές: πιάστηκαν { $caught } από { $counted } ({ $percent }%), οι { $questioned } με ερώτηση
mutants-no-generator = χωρίς γεννήτρια, ένα λάθος που ξέφυγε δεν ξεχωρίζει από μια ακίνδυνη αλλαγή
mutants-left-out = εξαιρέθηκαν μετά από έως { $inputs } παραγόμενες εισόδους: { $same_count } με ίδια συμπεριφορά, { $reworded_count } με διαφορές μόνο σε ό,τι είναι ελεύθερο
mutants-too-few = πιάνονται λιγότερες από το { $least_percent_caught }%· το --add-cases αποθηκεύει τις παραπάνω εισόδους
mutants-none-tried = Δεν δοκιμάστηκαν λανθασμένες παραλλαγές. Χρειάζονται πρότυπη λύση σε C, σε ΓΛΩΣΣΑ ή σε αρχείο .rs, ή ένα δείγμα σε C που έχει δηλωθεί "passed".
mutants-line = γραμμή { $number }: { $before }  →  { $after }
mutants-reworded = Αυτές περνούν αν και τυπώνουν ή επιστρέφουν κάτι άλλο. Δείτε αν επιτρέπεται η καθεμία:
    { $list }
regrade-name-assignment = δώστε τον φάκελο της εργασίας με --assignment
just-removed = το { $path } μόλις σβήστηκε
kept-file-changed = το { $path } άλλαξε, και χρησιμοποιείται το αντίγραφο που έχει καταγραφεί. Για να χρησιμοποιηθεί το νέο, προσθέστε --{ $name } { $path }
no-results-here = δεν υπάρχουν αποτελέσματα στο reports/· βαθμολογήστε πρώτα, ή δώστε τον φάκελό τους με --results
which-results = πείτε ποια αποτελέσματα θέλετε με --results: { $path }
review-open = Ανοίξτε το { $address }
    Κάθε απόφαση αποθηκεύεται αμέσως. Πατήστε Ctrl-C όταν τελειώσετε.
serve-needs-https = άλλοι υπολογιστές εξυπηρετούνται μόνο με https, πίσω από proxy. Γράψτε τη διεύθυνσή του ως `url` κάτω από το [site] στο course.toml
serve-started = Το «{ $title }» εξυπηρετείται στο { $local }
serve-through-proxy = Οι χρήστες το βρίσκουν μέσω του proxy σας, στο { $url }
serve-as-root = ως root, ένα σφάλμα του grader θα μπορούσε να αγγίξει όλο τον υπολογιστή. Τρέξτε τον ιστότοπο με δικό του χρήστη
serve-no-staff = κανείς δεν μπορεί να διορθώνει στον ιστότοπο ώσπου το course.toml να έχει [[staff]]
serve-next = Η `grader links` τυπώνει τον σύνδεσμο του καθενός. Πατήστε Ctrl-C για τερματισμό.
similarity-of-shard = αυτό είναι μόνο ένα μερίδιο του τμήματος· ενώστε πρώτα τα μερίδια
similarity-pages = Σελίδες: { $path }
slurm-logs = Αρχεία καταγραφής: { $path }
slurm-following = Με Ctrl-C οι εργασίες συνεχίζουν να τρέχουν· η ίδια εντολή τις παρακολουθεί ξανά.
try-hidden-not-run = Κρυφές δοκιμές της `{ $name }` που δεν έτρεξαν: { $count }. Ο πραγματικός βαθμός μπορεί να είναι χαμηλότερος.
try-ungraded = ένα μέρος της δουλειάς δεν μπόρεσε να βαθμολογηθεί
try-no-file = Δεν υπάρχει { $file }.
try-compiles = Μεταγλωττίζεται.
    { $log }
try-does-not-compile = Δεν μεταγλωττίζεται.
    { $log }
try-all-hidden = == { $exercise } ==
    Όλες οι δοκιμές είναι κρυφές, γι’ αυτό δεν έτρεξε καμία. { $state }
does-not-exist = το { $path } δεν υπάρχει
try-explain-needs-facts = το --explain χρειάζεται compare = "facts", που η `{ $first }` δεν έχει
try-files-in = τα αρχεία του { $path }
try-no-assignment = καμία εργασία εδώ δεν ζητά { $name }· δώστε μία με --assignment (η `grader list` τις δείχνει)
try-several-assignments = πολλές εργασίες ζητούν { $name }· δώστε μία με --assignment: { $names }
try-name-exercise = δώστε την άσκηση με --exercise: { $all }
try-by-hand = η `{ $first }` διορθώνεται με το χέρι, και δεν έχει δοκιμές
try-no-such-case = η `{ $first }` δεν έχει δοκιμή `{ $wanted }`
explain-when-none = { $key } (όταν δεν υπάρχει)
explain-late = το πρόγραμμα διαβάζει μία γραμμή ακόμη πριν απαντήσει
explain-other-moments = το πρόγραμμα απαντά σε άλλες στιγμές από την πρότυπη λύση
value-in-line = { $texts } στο { $quoted }
shard-form = γράψτε K/N, με το K από 1 έως N
points-form = οι μονάδες είναι αριθμός από το 0 και πάνω
change-form = γράψτε την αλλαγή με το πρόσημό της, όπως -5, +2, -2,5 ή -10%
score-has-sign = ο βαθμός δεν έχει πρόσημο· η `grader decide adjust` προσθέτει ή αφαιρεί μονάδες
listed-and-more = { $shown } και { $most } ακόμη
warning = προσοχή: { $text }
note = σημείωση: { $text }
problem = πρόβλημα: { $text }
error = σφάλμα: { $text }
cost-disagrees = διαφωνεί, ή εμφανίστηκε πολύ σπάνια για να είναι βέβαιο
cost-sometimes-wrong = είναι κάποτε λάθος
cost-close = πλησιάζει εκεί όπου είναι λάθος
cost-own-label = έχει την ετικέτα αυτού του ζητουμένου
cost-other-label = έχει την ετικέτα άλλου ζητουμένου
cost-neighbours = βρίσκεται ανάμεσα στα ίδια σύμβολα όπως στην πρότυπη λύση
cost-out-of-turn = εμφανίζεται και όταν δεν αναμένεται το ζητούμενο
cost-one-of-many = βρίσκεται ανάμεσα σε άλλες τιμές
cost-unknown-words = έχει λέξεις που δεν δείχνουν το νόημά του
cost-combination = είναι πολλές γραμμές μαζί
cost-echo = απλώς επαναλαμβάνει την είσοδο
cost-constant = είναι ίδιο για κάθε είσοδο
reworded-banner = με επικεφαλίδα και αποχαιρετισμό
reworded-echo = με επανάληψη της εισόδου
reworded-capitals = με κεφαλαία
reworded-greeklish = σε greeklish
summary-student = Α.Μ.
summary-total = σύνολο
next = Επόμενο βήμα, { $step }
next-check = ψάξτε για κενά στις δοκιμές: grader check --assignment { $assignment } --mutants
next-grade = βαθμολογήστε ένα τμήμα: grader --assignment { $assignment } ΥΠΟΒΟΛΕΣ
next-review = διαβάστε και διορθώστε στον φυλλομετρητή: grader review --results { $results }
next-export = γράψτε τους βαθμούς: grader export xlsx --results { $results }
next-gradebook = ενώστε τις εργασίες σε τελικούς βαθμούς: grader gradebook { $results } --to final
next-upload = ανεβάστε το αρχείο για την πλατφόρμα σας από το { $folder }
next-merge = όταν βαθμολογηθούν όλα τα μερίδια: grader merge ΜΕΡΙΔΙΑ --results ΦΑΚΕΛΟΣ
next-real-run = βαθμολογήστε: δώστε την ίδια εντολή χωρίς το --dry-run
next-try = οι φοιτητές δοκιμάζουν τη δουλειά τους με αυτό το αντίγραφο: grader try --assignment { $assignment } ΑΡΧΕΙΟ
next-try-locate = ψάξτε τη λανθασμένη γραμμή: δώστε την ίδια εντολή με το --locate
next-locate = ψάξτε τις λανθασμένες γραμμές: grader locate { $id } --results { $results }
next-serve = ξεκινήστε τον ιστότοπο: grader serve { $course }
next-init = ορίστε μια άσκηση: grader init solution.c --assignment week1 --input '3 4'
usage-see-help = Για περισσότερα, δώστε --help.
usage-unknown = το `{ $argument }` δεν είναι γνωστό εδώ
usage-missing = λείπει: { $argument }
usage-conflict = το `{ $argument }` δεν συνδυάζεται με το `{ $other }`
usage-no-value = το `{ $argument }` χρειάζεται τιμή
usage-other-values = το `{ $argument }` δεν μπορεί να είναι `{ $value }`· δώστε ένα από τα { $values }
usage-bad-value = το `{ $argument }` δεν μπορεί να είναι `{ $value }`: { $reason }
usage-similar = Μήπως εννοείτε { $similar };
help-grading = Βαθμολόγηση τμήματος:
help-setting = Ορισμός εργασίας:
help-marking = Ανάγνωση και διόρθωση των αποτελεσμάτων:
help-grades = Ανακοίνωση βαθμών:
help-site = Ο ιστότοπος του μαθήματος:
help-elsewhere = Βαθμολόγηση σε άλλους υπολογιστές:
help-tools = Εργαλεία:
help-example = Παράδειγμα:
help-usage = Χρήση:
help-more = Η `grader ΕΝΤΟΛΗ --help` δίνει τις επιλογές μιας εντολής και ένα παράδειγμα. Οι παρακάτω είναι για τη βαθμολόγηση.
help-exit-codes = Κωδικός εξόδου: 0 αν βαθμολογήθηκαν όλοι, με όποιον βαθμό· 1 αν κάτι έμεινε αβαθμολόγητο ή μια εντολή βρήκε πρόβλημα· 2 για λάθος χρήση, ή για μη έγκυρη ή ακατάλληλη εργασία.
progress-left = {"{"}pos{"}"}/{"{"}len{"}"} φοιτητές, μένουν {"{"}eta{"}"}
progress-grading = Βαθμολόγηση
check-cases = { $exercise }: { $count } { $count ->
        [one] δοκιμή
       *[other] δοκιμές
    }
check-cases-fine = { $exercise }: { $count } { $count ->
        [one] δοκιμή
       *[other] δοκιμές
    }, χωρίς πρόβλημα
check-mend = Διορθώστε τα, και τρέχετε την `grader check` ώσπου να μη βρίσκει πρόβλημα
flaw-reference-not-passed = η έξοδος της ίδιας της πρότυπης λύσης δεν περνά σε: { $cases }· διορθώστε τη, ή αλλιώς τα ζητούμενα, τον ελεγκτή, τους ελέγχους ή ό,τι δηλώνει η δοκιμή. Η `grader try` σε ένα σωστό πρόγραμμα C δείχνει τη διαφορά
decision-saved = Αποθηκεύτηκε ως απόφαση { $id }
doctor-compiler = μεταγλωττιστής: { $path } ({ $version })
doctor-no-compiler = μεταγλωττιστής: κανένας, άρα βαθμολογούνται μόνο η ΓΛΩΣΣΑ και οι διερμηνευόμενες γλώσσες
doctor-no-sandbox = sandbox:        κανένα
doctor-landlock = sandbox:        Landlock με seccomp, επειδή: { $reason }
doctor-namespaces = sandbox:        namespaces με seccomp
doctor-root = χρήστης:        τα προγράμματα τρέχουν ως root, χωρίς τα δικαιώματά του. Τρέξτε το grader ως άλλος χρήστης.
doctor-unsigned-char = char:           χωρίς πρόσημο σε αυτόν τον επεξεργαστή. Τα προγράμματα μεταγλωττίζονται με -fsigned-char, για να χωρά το EOF.
doctor-sanitizers = sanitizers:     εγκατεστημένοι
doctor-no-sanitizers = sanitizers:     λείπουν, άρα οι καταρρεύσεις δεν εντοπίζονται σε γραμμή. Εγκαταστήστε τις libasan και libubsan.
doctor-cores = πυρήνες:        { $count }
doctor-get-landlock = Ή χρησιμοποιήστε Linux 6.2 ή νεότερο, με το landlock στη λίστα lsm= της εκκίνησης.
doctor-free-listener = Κάτι άλλο κρατά τον μοναδικό seccomp listener που επιτρέπει το Linux. Το WSL 2 το κάνει με το mirrored networking:
    {""}    γράψτε networkingMode=NAT κάτω από το [wsl2] στο .wslconfig του προσωπικού σας φακέλου στα Windows, και τρέξτε `wsl --shutdown`.
doctor-allow-namespaces = Για να επιτρέψετε τα user namespaces, που απομονώνουν καλύτερα:
    {""}    Ubuntu 24.04 και νεότερα: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    {""}    αλλού:                    sudo sysctl user.max_user_namespaces=15000
    {""}    Docker, που τα προεπιλεγμένα προφίλ του απαγορεύουν τα namespaces και το `mount`:
    {""}      --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
expect-kept = { $case }: το αποτέλεσμα που είχε γραφτεί με το χέρι φυλάχθηκε στο { $path }
expect-summary = { $exercise }: { $count } { $count ->
        [one] δοκιμή
       *[other] δοκιμές
    }{ $errors }, { $changed_count ->
        [one] άλλαξε
       *[other] άλλαξαν
    } { $changed_count }
explain-nothing-taken = επιλέχθηκε: τίποτα
explain-taken = επιλέχθηκε
explain-runner-up = δεύτερο
explain-value = «{ $value }»
explain-value-in = «{ $value }» στο «{ $line }»
explain-place = { $title }: { $quote } (δοκιμή { $case })
explain-record = σωστό { $right } από { $count } { $count ->
        [one] φορά
       *[other] φορές
    }· κόστος { $cost }
import-not-used = Δεν χρησιμοποιήθηκε, γραμμή { $line }: { $command }
import-exercise = { $name }: { $count } { $count ->
        [one] δοκιμή
       *[other] δοκιμές
    } για το { $file }· { $points }
init-for = Για το { $path }:
init-checked = Ελέγχονται
links-drafts = { $count ->
        [one] Γράφτηκε
       *[other] Γράφτηκαν
    } { $count } { $count ->
        [one] πρόχειρο μήνυμα
       *[other] πρόχειρα μηνύματα
    } στο { $path }. Σβήστε τα μόλις σταλούν.
list-built-in = { $title } (ενσωματωμένη)
list-size = { $point_count } { $point_count ->
        [one] μονάδα
       *[other] μονάδες
    }, { $case_count } { $case_count ->
        [one] δοκιμή
       *[other] δοκιμές
    }
mutants-tried = { $count ->
        [one] Δοκιμάστηκε
       *[other] Δοκιμάστηκαν
    } { $count } { $count ->
        [one] λανθασμένη παραλλαγή
       *[other] λανθασμένες παραλλαγές
    } της λύσης: { $caught_count } { $caught_count ->
        [one] πιάνεται
       *[other] πιάνονται
    }, { $passed_count } { $passed_count ->
        [one] περνά
       *[other] περνούν
    } με άλλη έξοδο, και { $same_count } { $same_count ->
        [one] τυπώνει
       *[other] τυπώνουν
    } το ίδιο σε κάθε δοκιμή.
mutants-arguments = ορίσματα
line-number = γραμμή { $number }
serve-kernel-limits = Τη μνήμη κάθε υποβολής την περιορίζει ο πυρήνας.
serve-own-limits = Τη μνήμη κάθε υποβολής την περιορίζει μόνο το grader.
serve-as-staff = ως διδάσκων, { $id }: { $link }
serve-as-student = ως φοιτητής, { $id }: { $link }
try-outdated = η `{ $exercise }` έχει αναμενόμενες εξόδους παλαιότερες από την πρότυπη λύση ή τις εισόδους της· τρέξτε `grader expect`
try-whole-class = το { $path } έχει τη δουλειά πολλών φοιτητών: { $ids }. Η `grader try` δέχεται το αρχείο ή τον φάκελο ενός φοιτητή.
    Για να τους βαθμολογήσετε όλους: grader --assignment { $assignment } { $path }

## Rosters, worksheets and sheets of marks

corrected-twice = το `{ $path }` διορθώνεται δύο φορές· κρατήστε τη μία
marks-all-below-one = κανένας βαθμός δεν ξεπερνά το 1. Αν τα κελιά είναι ποσοστά, γράψτε `out_of = 1`· αλλιώς αποθηκεύστε το φύλλο ως CSV
marks-unusable = δεν μπορούν να χρησιμοποιηθούν οι βαθμοί στο { $path }
marks-several-sheets = πολλά από τα φύλλα του έχουν στήλη με Α.Μ.· κρατήστε ένα σε αυτό το αρχείο
marks-no-headings = δώστε του μια στήλη με τίτλο `id` ή `AM`, και μία με τίτλο `mark` ή `Βαθμός`
marks-no-column = δεν έχει στήλη με βαθμούς· δώστε σε μία τον τίτλο `mark` ή `Βαθμός`
marks-which-column = γράψτε στο course.toml ποιο `column` έχει τους βαθμούς. Υπάρχουν: { $at }
marks-too-many-cells = η γραμμή { $row } έχει περισσότερα κελιά από τους τίτλους· γράψτε 7.5, ή βάλτε το 7,5 σε εισαγωγικά
in-row = γραμμή { $row }
marks-no-id = η γραμμή { $row } έχει βαθμό αλλά όχι Α.Μ.
marks-off-roster = γραμμή { $row }: ο Α.Μ. { $id } δεν είναι στον κατάλογο· διορθώστε το ένα από τα δύο
marks-id-twice = γραμμή { $row }: ο Α.Μ. { $id } έχει άλλον βαθμό σε προηγούμενη γραμμή
marks-none = δεν έχει βαθμούς
marks-not-a-mark = το `{ $cell }` δεν είναι βαθμός. Γράψτε έναν αριθμό από 0 έως { $out_of }, `απών` ή `απαλλαγή`
submission-unreadable = η υποβολή δεν μπόρεσε να διαβαστεί
roster-no-id-column = καμία στήλη δεν έχει τίτλο `id`, `student id`, `AM` ή `Αριθμός Μητρώου`
roster-unusable = δεν μπορεί να χρησιμοποιηθεί ο κατάλογος { $path }
roster-id-twice = γραμμή { $number }: ο Α.Μ. { $id } υπάρχει και σε προηγούμενη γραμμή, με άλλα στοιχεία
roster-empty = δεν έχει κανέναν φοιτητή
roster-no-id = γραμμή { $number }: το `{ $name }` δεν έχει Α.Μ.· συμπληρώστε τον ή σβήστε τη γραμμή
roster-too-many-cells = η γραμμή { $number } έχει περισσότερα κελιά από τους τίτλους· βάλτε σε εισαγωγικά κάθε κελί που περιέχει το διαχωριστικό
roster-extension-form = γραμμή { $number }: γράψτε την παράταση `{ $written }` ως 2026-03-20 ή 2026-03-20 18:00
sheet-damaged = είναι κατεστραμμένο ή έχει κωδικό· αποθηκεύστε το ξανά ως xlsx ή CSV
sheet-not-an-id = γραμμή { $row }: το `{ $cell }` δεν είναι Α.Μ.· μορφοποιήστε τη στήλη ως κείμενο, ή σβήστε τη γραμμή
submissions-missing = το { $path } δεν υπάρχει· δώστε τον φάκελο με τις υποβολές
file-too-large = είναι μεγαλύτερο από { $largest_kept } MiB
file-unusable = δεν μπορεί να χρησιμοποιηθεί το { $path } ({ $what })
worksheet-not-moodle = αυτό δεν είναι φύλλο βαθμολόγησης του Moodle: χρειάζεται γραμμές που αρχίζουν όπως το `Participant 12`, και μέγιστο βαθμό. Κατεβάστε το με το "Download grading worksheet"
worksheet-not-a-time = γραμμή { $row }: το `{ $written }` δεν είναι ώρα. Κατεβάστε το φύλλο με το Moodle στα αγγλικά ή στα ελληνικά
worksheet-unusable = δεν μπορεί να χρησιμοποιηθεί το φύλλο βαθμολόγησης { $path }

## Building and running

solution-does-not-compile = η λύση δεν μεταγλωττίζεται
solution-fails-cases = το { $sources } δεν περνά τις δοκιμές, άρα οι παραλλαγές του δεν θα έδειχναν τίποτα
unfit-assignment = η εργασία δεν είναι κατάλληλη για βαθμολόγηση· τρέξτε `grader check`
reference-failed-in-case = δοκιμή `{ $case }`: η πρότυπη λύση { $ending }: { $line }
build-needs-program = η εντολή build χρειάζεται ένα πρόγραμμα που δεν είναι στο /usr/bin: { $log }
no-run-command = δεν υπάρχει εντολή `run`
makefile-fails = το { $makefile } της εργασίας έχει λάθος, ή χρειάζεται ένα πρόγραμμα που δεν είναι στο /usr/bin:
    { $log }
run-needs-program = η εντολή run χρειάζεται το `{ $name }`, που δεν είναι στο /usr/bin· εγκαταστήστε το εκεί
gcc-cannot-compile = το gcc δεν μεταγλωττίζει C εδώ· είναι εγκατεστημένες οι επικεφαλίδες της βιβλιοθήκης της C (libc6-dev);
    { $log }
cannot-build-in-sandbox = δεν μπορεί να γίνει μεταγλώττιση στο sandbox
cflags-fail = ούτε ένα κενό πρόγραμμα δεν μεταγλωττίζεται με τα cflags της εργασίας:
    { $log }
supplied-files-fail = τα αρχεία του `supplied` της εργασίας δεν μεταγλωττίζονται:
    { $log }
no-gcc = το gcc δεν είναι στο PATH. Εγκαταστήστε το (`sudo apt install build-essential` σε Debian και Ubuntu, `sudo dnf install gcc` σε Fedora) και ξαναδώστε την εντολή
gcc-no-version = το { $path } δεν λέει την έκδοσή του· εγκαταστήστε ξανά το gcc
cannot-run = δεν μπορεί να τρέξει το { $path }
addr2line-failed = το addr2line (από τα binutils) απέτυχε: { $log }
gcc-killed = το gcc τερματίστηκε από έξω, ίσως από έλλειψη μνήμης
no-rustc = είναι γραμμένο σε Rust, και το `rustc` δεν τρέχει εδώ. Εγκαταστήστε τη Rust από το rustup.rs
does-not-compile = το { $path } δεν μεταγλωττίζεται:
    { $log }
cannot-run-cargo = δεν μπορεί να τρέξει το cargo
package-does-not-build = το { $path } δεν μεταγλωττίζεται:
    { $log }
package-has-no-program = το { $path } δεν έχει πρόγραμμα· προσθέστε το src/main.rs
package-has-several = το { $path } έχει πολλά προγράμματα, και κανένα δεν λέγεται `{ $wanted }`
cannot-run-rustc = δεν μπορεί να τρέξει το rustc
no-sanitizers = το memory_clean χρειάζεται τους sanitizers (libasan, libubsan), που δεν είναι εγκατεστημένοι
interpreter-bug = ο διερμηνευτής συνάντησε δικό του σφάλμα
stack-too-small = αυτός ο υπολογιστής επιτρέπει μικρότερη στοίβα από όση ζητά το stack_limit· δείτε το `ulimit -Hs`
interpreter-failed = ο διερμηνευτής απέτυχε: { $fault }
checker-failed = ο ελεγκτής απέτυχε στη δοκιμή `{ $case }`
checker-odd-ending = { $ending }, ενώ το { $accepted } σημαίνει αποδοχή και το { $rejected } απόρριψη
reference-ended = η πρότυπη λύση { $ending }
generator-too-few = η γεννήτρια δίνει μόνο { $count } διαφορετικές εισόδους, όχι { $wanted }
on-generated-input = σε μια παραγόμενη είσοδο
no-generator = δεν υπάρχει γεννήτρια
no-such-generator = δεν υπάρχει τέτοια γεννήτρια
the-generator = η γεννήτρια
generator-ended = η γεννήτρια { $ending }
    { $complaint }
generator-nul = η γεννήτρια έγραψε NUL στο args.txt
copy-has-no-case = αυτό το αντίγραφο για φοιτητές δεν έχει καμία δοκιμή της `{ $exercise }`, άρα η άσκηση παραλείπεται
copy-has-no-cases = καμία άσκηση δεν έχει δοκιμή· χρησιμοποιήστε την εργασία από την οποία έγινε το αντίγραφο
pattern-never-printed = άσκηση `{ $exercise }`: καμία αναμενόμενη έξοδος δεν περιέχει το `{ $pattern }`. Διορθώστε το μοτίβο στο assignment.toml, προσθέστε μια δοκιμή που το τυπώνει, ή τρέξτε `grader expect`
own-bug = το grader συνάντησε δικό του σφάλμα· αναφέρετέ το, μαζί με ό,τι τύπωσε
reference-crashed = η πρότυπη λύση κατέρρευσε, και αυτό δεν είναι απάντηση:
    { $message }
no-reference = η άσκηση δεν έχει πρότυπη λύση
the-reference = η πρότυπη λύση
unknown-language = η γλώσσα του δεν είναι γνωστή
reference-lacks-function = το { $file } δεν ορίζει το `{ $name }`, που χρησιμοποιούν τα αρχεία του `supplied`
ending-exited = τελείωσε με κωδικό { $code }
ending-crashed = κατέρρευσε με το σήμα { $signal }
ending-input-exhausted = συνέχισε να διαβάζει αφού τελείωσε η είσοδος
other-endings-need-no-commands = το `other_endings` δέχεται μόνο γλώσσες που δεν χρειάζονται εντολές, όπως "c" και "glo"
ending-exceeded = ξεπέρασε το όριο { $limit ->
        [cpu] χρόνου
        [idle] αναμονής
        [memory] μνήμης
        [output] εξόδου
       *[disk] δίσκου
    }
no-addresses = μόνο ένα μεταγλωττισμένο πρόγραμμα έχει διευθύνσεις
odd-library = η βιβλιοθήκη της C δεν έχει τη συνηθισμένη μορφή

## Results

newly-hidden-case = μια δοκιμή έγινε κρυφή μετά τη βαθμολόγηση, και τα αποτελέσματα τη δείχνουν ακόμη· τρέξτε πρώτα `grader regrade`
results-of-other-assignment = το { $path } έχει τα αποτελέσματα άλλης εργασίας, της `{ $stored }` («{ $title }»)· δώστε στο --results δικό του φάκελο
results-of-other-folder = το { $path } έχει τα αποτελέσματα της εργασίας στο { $other_path }· δώστε στο --results δικό του φάκελο. Αν αυτή αντικαθιστά εκείνη, τρέξτε μία φορά την `grader regrade`, με --assignment και --results
no-such-exercise = δεν υπάρχει άσκηση `{ $only }`
regrade-first = η εργασία άλλαξε· τρέξτε πρώτα `grader regrade`
correction-fits-nothing = η διόρθωση για το `{ $path }` δεν ταιριάζει με τίποτα· γράψτε τη διαδρομή όπως τη δείχνει το --dry-run
no-such-upload = δεν υπάρχει τέτοια υποβολή
upload-is-empty = η υποβολή είναι κενή
eclass-above-maximum = κάποιοι βαθμοί ξεπερνούν το { $eclass_maximum }, το συνηθισμένο άριστα του eClass, που θα απέρριπτε όλο το αρχείο. Δώστε με --max το άριστα που έχει η εργασία στο eClass
eclass-groups = το eClass δείχνει τον βαθμό μιας ομάδας σε όλα τα μέλη της, αλλά το βαθμολόγιό του τον παίρνει μόνο για όποιον υπέβαλε. Η `grader gradebook` γράφει ένα αρχείο για εκείνο το βαθμολόγιο, με όλα τα μέλη
eclass-give-roster = Βαθμολογήστε με τη λίστα χρηστών του eClass ως --roster
eclass-underscores = ένα `_` ίσως είναι στη θέση μιας `.` σε αυτά τα ονόματα χρήστη: { $names }. { $advice }
canvas-anonymous = το Canvas δεν μπορεί να αντιστοιχίσει τα ονόματα μιας ανώνυμης λήψης. Κατεβάστε τη ξανά όταν φαίνονται τα ονόματα
summary-more-notes = η σελίδα του τμήματος έχει { $most_notices } ακόμη.
summary-open-questions = Ανοιχτές ερωτήσεις: { $questions }. Παρωχημένες αποφάσεις: { $stale }. Η `grader review` τις τακτοποιεί.
summary-unmarked = Φοιτητές που μένουν να διορθωθούν με το χέρι, με την `grader review`: { $unmarked }.
similarity-no-assignment = η εργασία δεν βρέθηκε, άρα η εκφώνηση και τα αρχεία της μετρούν ως δουλειά των φοιτητών· δώστε τα με --base
similarity-same-class = το { $name } είναι το ίδιο το τμήμα που συγκρίνεται
similarity-needs-assignment = για να διαβαστεί το { $name } χρειάζεται η εργασία· βαθμολογήστε πρώτα εκείνον τον φάκελο
similarity-no-work-at-all = το { $folder } δεν έχει δουλειά για καμία από τις: { $names }
similarity-no-work = το { $folder } δεν έχει δουλειά για: { $names }
similarity-empty-base = το { $path } δεν έχει ούτε πηγαίο κώδικα ούτε αρχείο Markdown
reports-behind = όλα αποθηκεύτηκαν, αλλά οι αναφορές στον δίσκο δεν είναι ενημερωμένες: { $error }
cannot-make-token = δεν μπορεί να φτιαχτεί token: { $error }
cannot-use = δεν μπορεί να χρησιμοποιηθεί το { $path }
site-already-running = τρέχει ήδη άλλη `grader serve` για αυτό το μάθημα
cannot-open = δεν ανοίγει το { $path }
has-a-mistake = το { $path } έχει λάθος
no-finished-results = το { $path } δεν έχει ολοκληρωμένα αποτελέσματα
cannot-create-results = δεν μπορεί να δημιουργηθεί το { $path }· διαλέξτε άλλη θέση με --results
cannot-rename = δεν μπορεί να μετονομαστεί το { $path }
results-in-progress = το { $path } είναι μισοτελειωμένο: μια βαθμολόγηση δουλεύει ακόμη σε αυτό
cannot-lock-because = δεν μπορεί να κλειδωθεί το { $path }: { $error }
results-cut-short = το { $path } είναι μισοτελειωμένο: η βαθμολόγησή του διακόπηκε· τρέξτε την ξανά
waiting-for-run = Αναμονή για άλλη βαθμολόγηση στο { $path }
cannot-lock = δεν μπορεί να κλειδωθεί το { $path }
results-need-upgrade = τα αποτελέσματα πρέπει να αναβαθμιστούν πριν αλλάξουν
no-class-yet = δεν υπάρχει ακόμη τμήμα
lies-elsewhere = βρίσκεται αλλού
no-free-name = δεν υπάρχει ελεύθερο όνομα
edited-file-kept = το { $path } φτιάχτηκε ή άλλαξε με το χέρι. Εκείνη η εκδοχή είναι τώρα το { $copy }· δεν αλλάζει κανέναν βαθμό.
grade-again-to-mend = βαθμολογήστε ξανά για να διορθωθεί
cache-not-written = η επόμενη βαθμολόγηση θα είναι πιο αργή: { $error }
newer-results = το { $path } έχει αποτελέσματα μορφής { $format }· εγκαταστήστε νεότερο grader
reports-without-record = το { $path } έχει αναφορές, αλλά όχι το αρχείο από το οποίο φτιάχτηκαν, άρα η βαθμολόγηση εκεί θα μπορούσε να χάσει δουλειά. Αντιγράψτε πίσω τον φάκελο `record` ή `.grader`· ή βαθμολογήστε σε νέο φάκελο, και αντιγράψτε εκεί το decisions.toml
results-among-hand-ins = τα αποτελέσματα θα ανακατεύονταν με τις υποβολές στο { $path }· δώστε στο --results δικό του φάκελο
results-would-overwrite = τα αποτελέσματα θα αντικαθιστούσαν το { $path }· δώστε στο --results δικό του φάκελο
is-damaged = το { $path } είναι κατεστραμμένο

## Shards and Slurm

slurm-bad-folder = το Slurm δεν μπορεί να κρατά αρχεία καταγραφής στο { $path }· διαλέξτε απλούστερο όνομα με --results
slurm-already-queued = Ήδη στην ουρά: { $shards }
slurm-submitted = Υποβλήθηκαν ως εργασία { $id }: { $shards } από { $count }
slurm-merge-not-queued = τα μερίδια είναι στην ουρά, αλλά η ένωσή τους όχι· ξαναδώστε την εντολή
slurm-merge-submitted = Η ένωση υποβλήθηκε ως εργασία { $id }
slurm-jobs-go-on = οι εργασίες συνεχίζουν· ξαναδώστε την εντολή για να τις παρακολουθήσετε
slurm-unfinished = δεν τελείωσαν, ή βαθμολόγησαν με άλλες εισόδους ή άλλον μεταγλωττιστή: { $shards } από { $count }. Τα αρχεία καταγραφής είναι στο { $path }. Ξαναδώστε την εντολή για να υποβληθεί μόνο ό,τι λείπει
slurm-merge-left = · μένει η ένωση
slurm-progress = Μερίδια που τελείωσαν: { $ended }, που τρέχουν: { $running }, που περιμένουν: { $waiting }{ $merge }{ $reason }
merge-decision-differs = η απόφαση `{ $id }` διαφέρει ανάμεσα στα { $path } και { $other_path }· κάντε τις να συμφωνούν, ή δώστε στη μία άλλο αναγνωριστικό
merge-not-a-shard = το { $path } έχει ολόκληρο τμήμα, όχι μερίδιο
merge-trait-notes = σημειώσεις για τις υποβολές
merge-difference = { $what } (`{ $one }` και `{ $other }`)
merge-name-shards = δώστε τους φακέλους των μεριδίων
merge-nothing = δεν ενώθηκε τίποτα
one-and-other = { $path } και { $other_path }
merge-other-count = τα { $other } διαφέρουν στο πλήθος των μεριδίων ({ $count } και { $other_count })
merge-same-shard = τα { $part } είναι και τα δύο το μερίδιο { $number } από { $count }
merge-differ-in = τα { $part } διαφέρουν σε: { $differences }
merge-missing = λείπουν: { $missing } από { $count }
slurm-forbidden-option = παραλείψτε το `{ $option }`: με το { $long } του sbatch το grader δεν θα μπορούσε να παρακολουθεί τις εργασίες του
slurm-not-an-option = το `{ $word }` δεν είναι επιλογή του sbatch· δώστε τις υποβολές πριν από το `--`
no-temporary-file = δεν μπορεί να φτιαχτεί προσωρινό αρχείο
slurm-no-job-id = το sbatch δεν έδωσε αριθμό εργασίας, αλλά: { $answer }
slurm-odd-line = η γραμμή `{ $line }` του squeue δεν είναι κατανοητή
slurm-cannot-run = δεν μπορεί να τρέξει το { $name }· δώστε την εντολή εκεί όπου οι εντολές του Slurm είναι στο PATH
slurm-command-failed = το { $name } απέτυχε: { $stderr }
shards-named = { $count ->
        [one] μερίδιο
       *[other] μερίδια
    } { $numbers }
merge-trait-assignment = εργασία
merge-trait-language = γλώσσα
merge-trait-submissions = υποβολές
merge-trait-grader = grader
merge-trait-compiler = μεταγλωττιστή

## The sandbox

no-namespaces = δεν μπορούν να δημιουργηθούν namespaces
cannot-hide-site = δεν μπορούν να κρυφτούν τα αρχεία του ιστοτόπου
hand-in-too-slow = χρειάστηκε πάνω από τα { $time } s που επιτρέπονται σε μία υποβολή
hand-in-too-large = χρειάστηκε πάνω από τα { $memory } MiB που επιτρέπονται σε μία υποβολή
grader-crashed = το grader κατέρρευσε με το σήμα { $signal }
cannot-start-worker = δεν μπορεί να ξεκινήσει μια διεργασία του sandbox
worker-stopped = η διεργασία του sandbox σταμάτησε
cannot-leave-root = δεν μπορεί να γίνει αλλαγή από τον root στον χρήστη nobody
cannot-mount = δεν μπορούν να προσαρτηθούν τα αρχεία του sandbox
no-seccomp-notifications = η ελεύθερη διατύπωση χρειάζεται ειδοποιήσεις seccomp, που δεν υπάρχουν σε αυτόν τον υπολογιστή
machine-too-busy = ο υπολογιστής είναι πολύ απασχολημένος για να τελειώσει μια εκτέλεση
no-landlock = χρειάζεται Linux 6.2 ή νεότερο, με ενεργό το Landlock
no-seccomp-filter = δεν μπορεί να εγκατασταθεί φίλτρο seccomp
cannot-watch-reads = οι αναγνώσεις δεν μπορούν να παρακολουθηθούν με seccomp
no-working-directory = δεν μπορεί να ετοιμαστεί φάκελος εργασίας
disk-full = ο δίσκος που έχει το { $path } γέμισε
no-sandbox = δεν υπάρχει sandbox σε αυτόν τον υπολογιστή, γι’ αυτό δεν έτρεξε κανένα πρόγραμμα.
no-sandbox-advice = Η `grader doctor` λέει πώς θα το αποκτήσετε. Σε αναλώσιμο υπολογιστή, το --no-sandbox συνεχίζει χωρίς αυτό
child-gone = η θυγατρική διεργασία χάθηκε
grader-gone = το grader τερματίστηκε

## The site and other services

hosted-only-root = δεν δόθηκε βαθμός: αυτό το container δεν έχει άλλον χρήστη από τον root για να τρέξει τον κώδικα των φοιτητών
hosted-ungraded = δεν δόθηκε βαθμός, γιατί ένα μέρος της δουλειάς έμεινε αβαθμολόγητο· βαθμολογήστε τη με το `grader` για να δείτε γιατί:
    { $copy }
bundle-name-not-utf8 = μετονομάστε το { $path }, που το όνομά του δεν είναι UTF-8
bundle-not-whole = η εργασία δεν λειτουργεί έξω από εδώ· μεταφέρετε στον φάκελό της ό,τι χρειάζεται
bundle-own-file = δεν μπορεί να διαβαστεί το ίδιο το αρχείο του grader
no-similarity-page = δεν υπάρχει τέτοια σελίδα· τις φτιάχνει η `grader similarity`
cannot-listen = η διεύθυνση { $address } δεν είναι διαθέσιμη· διαλέξτε άλλη με --port
finishing-reports = Ολοκληρώνονται οι αναφορές…
review-wrong-address = Ανοίξτε τη διεύθυνση που τύπωσε η `grader review`.
site-only-https = Αυτός ο ιστότοπος εξυπηρετεί άλλους υπολογιστές μόνο με https, πίσω από proxy που ορίζει το X-Forwarded-Proto. Η διεύθυνσή του πρέπει να είναι κάτω από το [site] στο course.toml.
request-failed = ένα αίτημα απέτυχε: { $fault }
site-no-accounts = Ο ιστότοπος δεν μπορεί να διαβάσει τους λογαριασμούς του.
server-ending = ο εξυπηρετητής τερματίζει
cannot-start-child = δεν μπορεί να ξεκινήσει ένα αντίγραφο του grader
cannot-limit-child = δεν μπορούν να μπουν όρια σε ένα αντίγραφο του grader
child-ended = το grader τελείωσε με { $status }
no-work-on-record = ο φοιτητής δεν έχει καταγεγραμμένη δουλειά
site-not-graded = { $served }: η δουλειά του { $shown } δεν βαθμολογήθηκε: { $reason }
site-regraded = Η { $served } βαθμολογήθηκε ξανά, μετά από αλλαγή στον φάκελο του μαθήματος.
    { $changes }
nothing-graded-yet = δεν έχει βαθμολογηθεί τίποτα ακόμη
search-in-queue = η αναζήτηση είναι ακόμη στην ουρά· ανοίξτε ξανά την αναφορά αργότερα
upload-not-unpacked = μια υποβολή δεν μπόρεσε να αποσυμπιεστεί: { $value }
lti-no-keys = δεν μπορούν να ληφθούν τα κλειδιά από το { $keys_url }
lti-marks-not-sent = { $served }: οι βαθμοί δεν έφτασαν στην πλατφόρμα, και θα σταλούν ξανά: { $problem }
lti-platform-gone = η πλατφόρμα δεν είναι πια στο course.toml
lti-no-access = η πλατφόρμα δεν έδωσε πρόσβαση
lti-regrade-first = το τμήμα πρέπει πρώτα να βαθμολογηθεί ξανά
lti-needs-token-url = προσθέστε το `token_url` της στο course.toml
lti-no-token = η απάντησή της δεν έχει token
lti-cannot-make-key = δεν μπορεί να φτιαχτεί κλειδί υπογραφής
lti-key-damaged = το κλειδί υπογραφής είναι κατεστραμμένο
site-needs-namespaces = ο ιστότοπος χρειάζεται την πρώτη βαθμίδα του sandbox, τα namespaces, και αυτός ο υπολογιστής δεν την επιτρέπει. Η `grader doctor` λέει πώς θα την αποκτήσετε
no-course-file = το { $path } δεν έχει course.toml
site-needs-roster = ο ιστότοπος χρειάζεται κατάλογο φοιτητών· δώστε τον με το `roster` στο course.toml
site-id-clash = το `{ $id }` είναι Α.Μ. φοιτητή, και αναγνωριστικό διδάσκοντα στο course.toml· αλλάξτε το ένα
no-roster = δεν υπάρχει κατάλογος φοιτητών
decision-id-form = το αναγνωριστικό μιας απόφασης είναι λίγα δεκαεξαδικά ψηφία
unpacked-not-whole = τα αποσυμπιεσμένα αρχεία δεν είναι ακέραια
answer-of-another = η απάντηση αφορά άλλον
