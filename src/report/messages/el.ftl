## Statuses and verdicts

status-passed = πέρασε
status-review = προς έλεγχο
status-failed = απέτυχε
status-compile_error = δεν μεταγλωττίζεται
status-missing = λείπει
status-ungraded = αβαθμολόγητη

verdict-passed = πέρασε
verdict-review = περιμένει έλεγχο
verdict-wrong_output = λάθος έξοδος
verdict-wrong_exit = λάθος κωδικός εξόδου
verdict-crashed = κατέρρευσε
verdict-time_limit = όριο χρόνου
verdict-memory_limit = όριο μνήμης
verdict-output_limit = όριο εξόδου
verdict-input_exhausted = ζητούσε συνέχεια είσοδο

## A student's report

student-heading = Α.Μ. { $id }
student-group = ομάδα { $group }
score = { $score } / { $max_score }
score-pending = { $score } / { $max_score }, και { $pending } σε εκκρεμότητα
exercise-missing = Δεν παραδόθηκε αρχείο { $file }.
exercise-ungraded = Η άσκηση δεν βαθμολογήθηκε, χωρίς δική σας ευθύνη, και δεν χάνετε μονάδες: { $reason }
exercise-unopened = Η άσκηση δεν έχει βαθμολογηθεί ακόμη, επειδή κάτι από όσα παραδόθηκαν δεν άνοιξε.
exercise-unidentified = Η άσκηση δεν έχει βαθμολογηθεί ακόμη: οι διδάσκοντες πρέπει να ορίσουν σε ποια άσκηση ανήκει ένα αρχείο.
exercise-not-compiled = Το { $file } δεν μεταγλωττίζεται, οπότε δεν έτρεξε καμία δοκιμή.
exercise-build-limit = { $limit ->
        [disk] Η μεταγλώττιση ξεπέρασε το όριο των { $amount } MiB στο μέγεθος του προγράμματος. Συνήθως φταίει ένας πολύ μεγάλος πίνακας με αρχικές τιμές.
        [memory] Η μεταγλώττιση ξεπέρασε το όριο των { $amount } MiB μνήμης.
        [output] Ο μεταγλωττιστής τύπωσε πάνω από { $amount } MiB μηνυμάτων.
       *[time] Η μεταγλώττιση ξεπέρασε το όριο των { $amount } s.
    }
exercise-tested = Πέρασαν { $passed } από τις { $total } δοκιμές.
compiler-messages = Μηνύματα του μεταγλωττιστή
notes = Σημειώσεις
passed-tests = Πέρασαν
points-lost = −{ $points }
points-pending = { $points } σε εκκρεμότητα
hint = Υπόδειξη
causes = Πιθανές αιτίες
on-line = Γραμμή { $line }:
on-line-of = { $file }, γραμμή { $line }:
source = Κώδικας: { $file }
smallest-failure = Η μικρότερη είσοδος που βρέθηκε να αποτυγχάνει
hidden-name = κρυφή δοκιμή { $number }
hidden-details = Η δοκιμή είναι κρυφή, γι’ αυτό δεν εμφανίζονται λεπτομέρειες.
waived-name = { $name } (εξαιρέθηκε)
answered-no = Οι διδάσκοντες απάντησαν όχι.
remark-override = Οι διδάσκοντες όρισαν τον βαθμό σε { $score }:
remark-comment = Από τους διδάσκοντες:
remark-stale = (Παρωχημένο: ο κώδικας άλλαξε έκτοτε.)
invocation = Εκτέλεση
reproduce = Για αναπαραγωγή
expected = Αναμενόμενο
actual = Το πρόγραμμά σας
lines-cut = { $lines ->
        [one] παραλείπεται 1 γραμμή
       *[other] παραλείπονται { $lines } γραμμές
    }
legend = - αναμενόμενο, + το πρόγραμμά σας, ~ η διατύπωση της πρότυπης λύσης, > και ^ το επίμαχο σημείο· «είσοδος»· · κενό, ⇥ tab, ↵ τέλος γραμμής, ␍ επαναφορά, ‹FF› byte που δεν είναι κείμενο

panel-input = Είσοδος
panel-input_file = Αρχείο εισόδου { $file }
panel-dialogue = Στο τερματικό
panel-output = Τι τύπωσε το πρόγραμμά σας
panel-errors = Τι τύπωσε στο stderr
panel-output_file = Το δικό σας { $file }
panel-output_diff = Διαφορές στην έξοδο
panel-dialogue_diff = Δίπλα στην πρότυπη λύση (η διατύπωση μπορεί να διαφέρει)
panel-file_diff = Διαφορές στο { $file }

## Why a test did not pass

finding-crashed = { $signal ->
        [11] Το πρόγραμμα κατέρρευσε με segmentation fault: χρησιμοποίησε μνήμη που δεν του ανήκει.
        [8] Το πρόγραμμα κατέρρευσε με αριθμητικό σφάλμα, όπως διαίρεση ακεραίου με το μηδέν.
        [6] Το πρόγραμμα διακόπηκε: απέτυχε ένα assert, ή η βιβλιοθήκη της C βρήκε αλλοιωμένη μνήμη.
       *[other] Το πρόγραμμα τερματίστηκε από το σήμα { $signal }.
    }
finding-exceeded = { $limit ->
        [cpu] Το πρόγραμμα ξεπέρασε το όριο των { $amount } s χρόνου επεξεργαστή. Ψάξτε για βρόχο που δεν τελειώνει.
        [idle] Το πρόγραμμα περίμενε άπραγο πάνω από { $amount } s.
        [memory] Το πρόγραμμα ξεπέρασε το όριο των { $amount } MiB μνήμης.
        [output] Το πρόγραμμα τύπωσε περισσότερα από το όριο των { $amount } MiB, και διακόπηκε εκεί.
       *[disk] Το πρόγραμμα ξεπέρασε το όριο εγγραφής: { $amount } MiB, σε έως 1000 αρχεία.
    }
finding-function_missing = Αυτή η δοκιμή καλεί τη `{ $name }`, την οποία το πρόγραμμά σας δεν ορίζει.
finding-input_exhausted = Το πρόγραμμα συνέχισε να ζητά είσοδο αφού αυτή είχε τελειώσει. Ίσως ένας βρόχος ανάγνωσης δεν έχει έξοδο, όπως έλεγχο για `EOF`.
finding-wrong_exit = Κωδικός εξόδου: αναμενόταν { $expected }, το πρόγραμμά σας επέστρεψε { $actual }.
finding-not_clean = Το πρόγραμμα δεν πρέπει να έχει σφάλματα μνήμης ή απροσδιόριστη συμπεριφορά, και εδώ έχει.
finding-no_error_message = Η είσοδος δεν είναι έγκυρη, άρα το πρόγραμμα έπρεπε να τυπώσει μήνυμα λάθους.
finding-output_differs = Η έξοδος διαφέρει από την αναμενόμενη, αρχίζοντας από τη γραμμή { $line }.
finding-spacing_differs = Η έξοδος διαφέρει μόνο σε κενά ή αλλαγές γραμμής, αρχίζοντας από τη γραμμή { $line }.
finding-file_missing = Το πρόγραμμα δεν έγραψε το αρχείο { $file }.
finding-file_differs = Το { $file } διαφέρει από το αναμενόμενο, αρχίζοντας από τη γραμμή { $line }.
finding-wrong_value = { $fact }: αναμενόταν { $expected }, το πρόγραμμά σας τύπωσε { $actual }
finding-too_few_decimals = { $fact }: αναμενόταν { $expected }, το πρόγραμμά σας τύπωσε { $actual }· τυπώστε τουλάχιστον { $decimals ->
        [one] 1 δεκαδικό
       *[other] { $decimals } δεκαδικά
    }
finding-unwanted_value = { $fact }: αναμενόταν μήνυμα ότι δεν υπάρχει, το πρόγραμμά σας τύπωσε { $actual }
finding-several_answers = { $fact }: αναμενόταν μόνο το { $expected }, το πρόγραμμά σας τύπωσε πολλές απαντήσεις
finding-not_stated = { $fact }: αναμενόταν { $expected }, που το πρόγραμμά σας δεν το έδωσε ως απάντηση
finding-wrong_choice = { $fact }: αναμενόταν κάτι σαν «{ $expected }», το πρόγραμμά σας τύπωσε «{ $actual }»
finding-no_message = { $fact }: αναμενόταν κάτι σαν «{ $expected }», αλλά τίποτα στην έξοδό σας δεν ξεχωρίζει αυτή την περίπτωση από τις άλλες
finding-phrase_missing = { $fact }: αναμενόταν η φράση «{ $expected }», που το πρόγραμμά σας δεν την τύπωσε εδώ
finding-said_out_of_place = { $fact }: το πρόγραμμά σας τύπωσε «{ $actual }», που δεν ισχύει εδώ
finding-wrong_row = { $fact }, γραμμή { $row }: αναμενόταν { $expected }, το πρόγραμμά σας έγραψε { $actual }
finding-row_count = { $fact }: αναμένονταν { $expected } γραμμές, το πρόγραμμά σας έγραψε { $actual }
finding-swapped_columns = { $fact }: στο «{ $actual }» η κάθε τιμή έχει την ετικέτα της άλλης
finding-did_not_ask_again = όταν δόθηκε { $typed }, το πρόγραμμα έπρεπε να ξαναρωτήσει
finding-asked_again = το { $typed } είναι έγκυρο εδώ, αλλά το πρόγραμμα ξαναρώτησε
finding-ended_early = το πρόγραμμα τερμάτισε αφού διάβασε { $read } από τις { $expected } γραμμές· έπρεπε να διαβάσει και το «{ $next }»
finding-asked_for_more = το πρόγραμμα ζήτησε κι άλλη είσοδο εδώ, ενώ η άσκηση δεν έχει άλλη
finding-unsure_word = { $fact }: στο «{ $wording }», σημαίνει το «{ $word }» ό,τι και το «{ $expected }»; Ένα «ναι» ισχύει για κάθε γραμμή με αυτή τη λέξη.
finding-unsure = { $fact }: { $question ->
        [inverted] το «{ $wording }» μοιάζει να λέει το αντίθετο από το «{ $expected }». Σημαίνει παρ’ όλα αυτά το ίδιο;
        [zero_for_message] αρκεί το «{ $wording }» με μηδέν αντί για μήνυμα όπως «{ $expected }»;
        [is_the_answer] η σωστή τιμή βρίσκεται στο «{ $wording }». Δίνεται αυτή η γραμμή ως απάντηση;
        [rival] η σωστή τιμή βρίσκεται στο «{ $wording }», αλλά το «{ $rival }» δίνει άλλη. Αφορά το δεύτερο κάτι διαφορετικό;
        [left_out] το πρόγραμμα δεν τυπώνει μήνυμα όπως «{ $expected }». Είναι αποδεκτό;
        [near_phrase] είναι αποδεκτό το «{ $wording }» αντί για το απαιτούμενο «{ $expected }»;
        [unread] ο κριτής δεν μπορεί να διαβάσει το «{ $wording }». Δίνει την απάντηση, π.χ. { $expected };
        [out_of_order] οι τιμές στο «{ $wording }» είναι σωστές, αλλά με άλλη σειρά από της λύσης. Είναι η καθεμία στη θέση της;
        [nearly] { $miss ->
            [fewer_decimals] το { $actual } έχει λιγότερα δεκαδικά από το { $expected }. Αρκούν;
            [no_decimals] το { $actual } δεν έχει δεκαδικά, ενώ η λύση τυπώνει { $expected }. Αρκεί;
            [small_difference] το { $actual } διαφέρει λίγο από το { $expected }, ίσως από στρογγυλοποίηση ή από σταθερά με λιγότερα ψηφία. Είναι αποδεκτό;
            [other_unit] το { $actual } είναι το { $expected } σε άλλη μονάδα. Είναι αποδεκτό;
            [spacing] το «{ $actual }» διαφέρει από το «{ $expected }» μόνο στα κενά. Είναι αποδεκτό;
            [leading_zeros] το { $actual } διαφέρει από το { $expected } μόνο στα αρχικά μηδενικά. Είναι αποδεκτό;
            [other_order] το «{ $actual }» έχει τα στοιχεία του «{ $expected }» με άλλη σειρά. Είναι αποδεκτή κάθε σειρά;
            [zeros_listed] το πρόγραμμα τυπώνει και όσα εμφανίζονται 0 φορές, τα οποία η λύση παραλείπει. Είναι αποδεκτό;
            [other_line_breaks] το «{ $actual }» έχει τις σωστές τιμές, αλλά όχι κάθε σειρά στη δική της γραμμή. Είναι αποδεκτό;
            [other_characters] το σχήμα είναι σωστό, αλλά σχεδιασμένο με άλλους χαρακτήρες. Είναι αποδεκτό;
            [zero_left_out] το πρόγραμμα το παραλείπει όταν είναι 0. Είναι αποδεκτό;
            [not_asked_for] το πρόγραμμα τυπώνει «{ $actual }» σε περίπτωση όπου η λύση δεν δίνει τέτοια τιμή. Είναι αποδεκτό;
            [ended_early] το πρόγραμμα δίνει τη σωστή απάντηση και τελειώνει πριν διαβάσει το «{ $expected }». Είναι αποδεκτό;
           *[never_stated] το πρόγραμμα δεν τυπώνει ποτέ αυτή την τιμή, π.χ. { $expected }. Το επιτρέπει η εκφώνηση;
        }
       *[meaning] σημαίνει το «{ $wording }» το ίδιο με το «{ $expected }»;
    }

## Remarks that cost no points

note-old_habit = { $habit ->
        [void_main] Η πρότυπη C έχει `int main`, όχι `void main`.
        [untyped_main] Η `main` δεν έχει τύπο επιστροφής· γράψτε `int main`.
        [gets] Η `gets` μπορεί να ξεπεράσει τα όρια του πίνακα και δεν ανήκει πια στη C· χρησιμοποιήστε την `fgets`.
        [system] Η `system` δεν κάνει τίποτα εδώ· εντολές όπως `pause` και `cls` υπάρχουν μόνο στα Windows.
        [conio_header] Το `conio.h` δεν ανήκει στην πρότυπη C· εδώ η `getch` επιστρέφει αμέσως.
        [windows_header] Το `windows.h` δεν ανήκει στην πρότυπη C· εδώ οι συναρτήσεις του δεν κάνουν τίποτα.
       *[flush_stdin] Το `fflush(stdin)` δεν ορίζεται στην πρότυπη C, και στο Linux δεν πετά τίποτα.
    }
note-unset_variable = Η `{ $variable }` ίσως χρησιμοποιείται πριν πάρει τιμή.
note-diagnostic = { $message }
note-no_sanitizers = Οι sanitizers δεν είναι εγκατεστημένοι στο μηχάνημα βαθμολόγησης, οπότε τα σφάλματα δεν εντοπίζονται σε γραμμή.
note-missing_function = Η `{ $name }` δεν ορίζεται, οπότε αποτυγχάνουν οι δοκιμές που την καλούν. Ελέγξτε την ορθογραφία της, και ότι δεν είναι `static`.
note-fault = { $fault ->
        [null_pointer] Χρησιμοποιείται δείκτης NULL. Ελέγξτε τι επιστρέφουν οι `fopen` και `malloc`, και ότι η `scanf` παίρνει διευθύνσεις.
        [wild_pointer] Χρησιμοποιείται δείκτης που δεν δείχνει σε έγκυρη μνήμη. Ίσως δεν πήρε ποτέ τιμή, ή λείπει ένα `&`.
        [out_of_bounds] Μια θέση βγαίνει έξω από τον πίνακα, ή μια συμβολοσειρά δεν χωρά σε αυτόν. Η τελευταία θέση του `a[n]` είναι η n − 1.
        [use_after_free] Χρησιμοποιείται μνήμη αφού ελευθερώθηκε, ή αφού επέστρεψε η συνάρτησή της.
        [bad_free] Η `free` παίρνει μνήμη που έχει ήδη ελευθερωθεί, ή που δεν προήλθε από τη `malloc`.
        [endless_recursion] Η στοίβα υπερχειλίζει: μια συνάρτηση καλεί τον εαυτό της χωρίς τέλος, ή ένας τοπικός πίνακας είναι πολύ μεγάλος.
        [division_by_zero] Ένας ακέραιος διαιρείται με το μηδέν.
        [overflow] Ένα αποτέλεσμα δεν χωρά στον τύπο του. Ένας μεγαλύτερος τύπος, όπως ο `long long`, χωρά περισσότερα.
       *[undefined] Το πρόγραμμα κάνει κάτι που η C αφήνει απροσδιόριστο.
    }
note-slip = { $slip ->
        [missing_semicolon] Λείπει ένα `;`, εδώ ή στο τέλος της προηγούμενης γραμμής.
        [missing_brace] Τα άγκιστρα δεν ταιριάζουν: ένα λείπει ή ένα περισσεύει.
        [open_string] Μια συμβολοσειρά ή ένα σχόλιο ανοίγει και δεν κλείνει.
        [stray_character] Υπάρχει χαρακτήρας άγνωστος στη C, όπως τυπογραφικό εισαγωγικό ή ελληνικό ερωτηματικό.
        [undeclared] Το `{ $name }` δεν έχει δηλωθεί. Ελέγξτε πώς γράφεται, και δηλώστε το πριν από τη χρήση του.
        [unknown_type] Το `{ $name }` δεν είναι γνωστός τύπος. Ελέγξτε πώς γράφεται, το αρχείο επικεφαλίδας του, ή αν θέλει `struct`.
        [no_such_header] Δεν υπάρχει αρχείο επικεφαλίδας `{ $name }`. Ελέγξτε πώς γράφεται.
        [no_main] Το πρόγραμμα δεν έχει συνάρτηση `main`.
        [no_such_function] Η `{ $name }` καλείται, αλλά δεν ορίζεται πουθενά. Ελέγξτε πώς γράφεται.
        [not_yet_declared] Η `{ $name }` καλείται πριν δηλωθεί. Προσθέστε το `#include` της, ή δηλώστε την πιο πάνω.
        [argument_count] Η `{ $name }` καλείται με λάθος πλήθος ορισμάτων.
        [defined_twice] Το `{ $name }` δηλώνεται δύο φορές, ή με δύο διαφορετικούς τρόπους.
        [scanf_without_address] Για το `{ $name }` η `scanf` θέλει τη διεύθυνση της μεταβλητής: βάλτε `&` πριν από το όνομά της.
        [format_mismatch] Το `{ $name }` δεν ταιριάζει με την τιμή που του δίνεται. Στη `scanf`, το `%d` διαβάζει `int`, το `%f` `float` και το `%lf` `double`.
        [assignment_in_condition] Το `=` αναθέτει τιμή. Για σύγκριση γράψτε `==`.
        [compared_strings] Το `==` συγκρίνει τις διευθύνσεις των συμβολοσειρών, όχι το κείμενό τους. Χρησιμοποιήστε την `strcmp`.
        [late_declaration] Η άσκηση χρησιμοποιεί C90, όπου οι μεταβλητές δηλώνονται στην αρχή του μπλοκ: όχι μετά από εντολή, ούτε μέσα στο `for (…)`.
        [unused_as_error] Το `{ $name }` δεν χρησιμοποιείται πουθενά, και στην άσκηση αυτή οι προειδοποιήσεις μετρούν ως λάθη. Χρησιμοποιήστε το ή σβήστε το.
       *[missing_return] Η συνάρτηση μπορεί να τελειώσει χωρίς να επιστρέψει τιμή.
    }

## The class

class-summary = Φοιτητές: { $students }. Μέσος βαθμός: { $mean } / { $max_score }.
class-student = Α.Μ.
class-total = Σύνολο
class-notices = Για προσοχή
class-ignored = Αγνοήθηκαν
class-students = Φοιτητές
class-scores = Βαθμοί
class-search = Αναζήτηση με Α.Μ., όνομα, ομάδα ή κατάσταση
class-questions = Ανοιχτές ερωτήσεις
class-decisions = Αποφάσεις
class-example = Όπως τυπώθηκε
class-passed = πέρασαν { $passed } από { $total }
class-cases = Κάθε γραμμή είναι μια δοκιμή και κάθε στήλη ένας φοιτητής· τα γεμάτα κελιά απέτυχαν, και οι λεπτές μπάρες περιμένουν έλεγχο.
class-suspicious = Σχεδόν όλοι αποτυγχάνουν σε αυτή τη δοκιμή. Ελέγξτε την.
class-groups = Φοιτητές με την ίδια αποτυχία
class-group-size = { $count ->
        [one] 1 φοιτητής
       *[other] { $count } φοιτητές
    }
class-group-tests = αποτυχημένες δοκιμές: { $failures }
class-all-rows = Εμφάνιση όλων των γραμμών, όχι μόνο των πρώτων { $count }
class-more = και { $count } ακόμη
class-back = Τάξη
stale = παρωχημένη
waived = εξαιρέθηκε
decision-answer = { $accept ->
        [true] Ναι
       *[false] Όχι
    } στο: { $text }
decision-override = Ο Α.Μ. { $student } παίρνει { $score }{ $exercise ->
        [none] {""}
       *[other] {" "}στην { $exercise }
    }: { $reason }
decision-comment = Σχόλιο: { $text }
decision-waiver = Η δοκιμή { $case } της { $exercise } εξαιρείται: { $reason }

## Controls

control-keys = Πλήκτρα: j και k μετακίνηση, y και n απάντηση, o αλλαγή βαθμού, c σχόλιο, / αναζήτηση.
control-yes = Ναι
control-no = Όχι
control-score = Βαθμός
control-reason = Αιτιολογία
control-override = Αλλαγή βαθμού
control-comment = Σχόλιο
control-waive = Εξαίρεση για όλους
control-withdraw = Ανάκληση

## Hand-ins

hand-in = Για την παράδοση
version = Άλλη εκδοχή της { $exercise }, που δεν βαθμολογήθηκε: { $path }
version-timed = Άλλη εκδοχή της { $exercise }, που δεν βαθμολογήθηκε: { $path } ({ $handed_in })
mapping-to-try = θα δοκιμαστεί σε κάθε άσκηση
mapping-total = Φοιτητές: { $students }. Δεν βαθμολογήθηκε τίποτα.

notice-unclaimed = Το { $path } δεν βαθμολογήθηκε: το όνομά του δεν ταιριάζει σε άσκηση ή σε φοιτητή.
notice-unmatched = Α.Μ. { $student }: το { $path } δεν αντιστοιχίστηκε σε καμία άσκηση.
notice-duplicate = Α.Μ. { $student }: υπάρχει και το { $path }· βαθμολογήθηκε το { $graded }.
notice-unreadable = Το { $path } δεν διαβάστηκε.
notice-unopened = Α.Μ. { $student }: το { $path } δεν διαβάστηκε.
notice-near_name = Α.Μ. { $student }: το { $path } θεωρήθηκε ότι είναι το { $expected }.
notice-ids_disagree = Α.Μ. { $student }: το { $place ->
        [header] αρχικό σχόλιο
       *[file_name] όνομα
    } του { $path } δίνει άλλον Α.Μ., τον { $other }.
notice-shared_id = Ο λογαριασμός { $student } δίνει τον Α.Μ. { $other }, όπως και ένας άλλος, και βαθμολογείται με το όνομα του λογαριασμού.
notice-several_senders = Α.Μ. { $student }: ήρθαν μηνύματα από πολλές διευθύνσεις: { $senders }.
notice-no_source = Α.Μ. { $student }: το { $path } δεν περιέχει αρχείο κώδικα.
notice-identified = Α.Μ. { $student }: με δοκιμές βρέθηκε ότι το { $path } είναι η { $exercise }· τα βγάζει πέρα σε { $passed } από τις { $total }.
notice-last_left = Α.Μ. { $student }: το { $path } θεωρήθηκε ότι είναι η { $exercise }, αφού δεν απέμενε άλλο αρχείο ή άλλη άσκηση.
notice-corrected = Α.Μ. { $student }: το { $path } αντιστοιχίστηκε από τους διδάσκοντες.
notice-not_on_roster = Ο Α.Μ. { $student } δεν υπάρχει στον κατάλογο.
notice-nothing_handed_in = Α.Μ. { $student }: δεν παραδόθηκε τίποτα.
notice-reference_fails = Η πρότυπη λύση της άσκησης { $exercise } αποτυγχάνει σε { $count } από τις δικές της δοκιμές, με πρώτη την { $case }. Μπορεί να αποτυγχάνουν και σωστά προγράμματα: τρέξτε `grader check` πριν χρησιμοποιήσετε αυτούς τους βαθμούς.
notice-reference_broken = Η πρότυπη λύση της άσκησης { $exercise } δεν μπόρεσε να τρέξει, άρα τίποτα δεν επιβεβαιώνει τις αναμενόμενες εξόδους. Τρέξτε `grader check` πριν χρησιμοποιήσετε αυτούς τους βαθμούς. Η αιτία: { $reason }

obstacle-damaged = Είναι κατεστραμμένο ή κομμένο· ζητήστε το ξανά.
obstacle-encrypted = Είναι κρυπτογραφημένο· ζητήστε το ξανά χωρίς κωδικό.
obstacle-rar = Τα αρχεία RAR δεν ανοίγονται· ζητήστε zip, ή ανοίξτε το με `unrar x` και βάλτε τα αρχεία στη θέση του.
obstacle-unknown_packing = Είναι συμπιεσμένο σε μορφή που δεν υποστηρίζεται· ζητήστε zip, ή ανοίξτε το και βάλτε τα αρχεία στη θέση του.
obstacle-link = Είναι σύνδεσμος ή συσκευή, όχι αρχείο.
obstacle-inaccessible = Το σύστημα δεν επιτρέπει την ανάγνωσή του· ελέγξτε τα δικαιώματά του.
obstacle-too_large = Ξεπερνά ένα όριο μεγέθους: 4 MiB για κώδικα· 128 MiB, ή 256 MiB αποσυμπιεσμένα, για εσωτερικό συμπιεσμένο αρχείο ή μήνυμα· 2 GiB για λήψη.
obstacle-too_many_entries = Ξεπερνά το όριο των 500.000 αρχείων σε μια λήψη, ή των 50.000 σε εσωτερικό συμπιεσμένο αρχείο.
obstacle-too_deep = Ξεπερνά το όριο των 5 συμπιεσμένων αρχείων ή μηνυμάτων, ή των 32 φακέλων, το ένα μέσα στο άλλο.

ignored-clutter = κρυφό, αντίγραφο ασφαλείας, ή φτιαγμένο από εργαλείο
ignored-not_source = δεν είναι κώδικας
ignored-other_name = το όνομά του δεν ταιριάζει σε άσκηση
ignored-empty = δεν περιέχει αρχεία
ignored-by_staff = εξαιρέθηκε από τους διδάσκοντες

## Source rules and lateness

deductions = Κανόνες και καθυστέρηση
breach-cost = { $what } Κόστος: { $cost }.
breach-note = { $what } Δεν κοστίζει μονάδες.
breach-unsure = { $what } Μέρος του κώδικα δεν αναλύθηκε, οπότε αυτό δεν είναι βέβαιο και δεν κοστίζει μονάδες.
rule-no_header = Το αρχείο πρέπει να αρχίζει με το σχόλιο που ζητά η εκφώνηση.
rule-header_lacks = Το αρχικό σχόλιο πρέπει να περιέχει «{ $text }».
rule-few_structs = Δομές που ορίζονται: { $found }· η εκφώνηση ζητά { $wanted }.
rule-no_struct = Δεν ορίζεται δομή `{ $name }`.
rule-no_nested_struct = Καμία δομή δεν περιέχει άλλη δομή.
rule-few_functions = Συναρτήσεις εκτός της `main` που ορίζονται και καλούνται: { $found }· η εκφώνηση ζητά { $wanted }.
rule-no_function = Δεν ορίζεται συνάρτηση `{ $name }`.
rule-never_called = Η `{ $name }` ορίζεται, αλλά το πρόγραμμα δεν την καλεί ποτέ.
rule-forbidden_call = Δεν επιτρέπεται η κλήση της `{ $name }`.
rule-forbidden_header = Δεν επιτρέπεται το `{ $name }`.
rule-forbidden_construct = Δεν επιτρέπεται η χρήση { $construct ->
        [global_variable] καθολικής μεταβλητής
        [array] πίνακα
        [recursion] αναδρομής
        [ternary] του `?:`
       *[other] του `{ $construct }`
    }.
rule-warning = Ο μεταγλωττιστής δεν πρέπει να δίνει προειδοποιήσεις, αλλά λέει: { $message }.
late-timed = Παραδόθηκε { $handed_in }, { $minutes } λεπτά μετά την προθεσμία ({ $due }): μείωση { $percent }%.
late-marked = Η πλατφόρμα τη σημειώνει ως εκπρόθεσμη, χωρίς ώρα: μείωση { $percent }%.
late-excused = Η πλατφόρμα τη σημειώνει ως εκπρόθεσμη, χωρίς ώρα· θεωρείται ότι την καλύπτει η παράταση.
late-cost = { $what } Κόστος: { $cost }.

## A checker's findings

finding-rejected = Ο ελεγκτής της άσκησης δεν δέχεται αυτή την έξοδο.
finding-rejected_because = Ο ελεγκτής της άσκησης δεν δέχεται αυτή την έξοδο: { $message }
