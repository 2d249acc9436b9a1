
## The course's site: for everyone

site-navigation = Course
site-sign-out = Sign out
site-assignments = Assignments
site-opens = Opens
site-due = Due
site-extended = Due, with your extension
site-closes = Late work is taken until
site-attempts-left = Attempts left
site-state-open = open
site-state-late = late
site-state-closed = closed
site-state-not_open = not open yet
site-state-unavailable = not available now
site-unreachable = The site does not answer. This page keeps trying.

## For students

site-no-assignments = There is no assignment yet.
site-handed-in = { $count ->
    [0] You have handed in nothing here yet.
    [one] You have handed in once.
   *[other] You have handed in { $count } times.
}
site-pending = { $pending } pending
site-provisional = not final
site-hand-in = Hand in
site-late-now = The deadline has passed.{ $percent ->
    [0] {""}
   *[other] {" "}Work that you hand in now loses { $percent }%.
}
site-drop = Drop your files here, or choose them. A zip will do too.
site-some-files = You may send only some exercises. Your earlier files for the others still count.
site-send = Hand in
site-paste = Or paste your program
site-exercise = Exercise:
site-program = Your program
site-attempts = Attempts
site-attempt = Attempt { $number }
site-counts = counts
site-counts-latest_unless_late = Your latest attempt counts. If it is late and an earlier one earns more, that one counts.
site-counts-latest = Your latest attempt counts.
site-counts-best = Your best attempt counts. Until the marks are released, it is chosen by the visible tests.
site-waiting = not graded yet
site-report-that-counts = The report on the work that counts
site-regrading = The assignment has changed, and all work is being graded again. Load this page again in a little while.
site-receipt = Receipt
site-received = Received
site-receipt-number = Receipt number
site-files = Files
site-queued = Waiting to be graded.
site-ahead = Before it in the queue: { $ahead }.
site-running = Being graded…
site-may-leave = Your work is stored, and counts from the time above. You may close this page.
site-again = Hand in again
site-all-attempts = All your attempts

## Why an upload is not taken

rejection = { $what } Nothing was handed in, and no attempt was used.
rejection-not_open = This assignment opens on { $opens }.
rejection-closed = This assignment closed on { $closed }.
rejection-no_attempts_left = You have used all your attempts ({ $attempts }).
rejection-too_often = You may send at most { $most } times in a minute. Wait a minute.
rejection-too_many_waiting = { $most } of your attempts are not graded yet. Wait for their reports.
rejection-queue_full = The site has too much work waiting. Try again in a minute.
rejection-too_large = This is larger than { $mebibytes } MiB. Send only your source files.
rejection-too_much_inside = This holds more than { $mebibytes } MiB of text, more than { $files } files, or folders that go too deep. Send only your source files.
rejection-too_many_files = You may send at most { $most } files at once. Put them in a zip.
rejection-over_quota = Your attempts at this assignment would pass { $mebibytes } MiB in all. Send only your source files.
rejection-incomplete = The files did not arrive whole, as a form with parts named “file”. Send them again.
rejection-no_file = Choose a file, or paste your program.
rejection-not_unpacked = The site could not open this. Send your source files themselves, or try again.
rejection-same_name = Two files are named { $file }. Send only one, or put them in folders of a zip.
rejection-wrong_name = { $file } is not a file of this assignment, which asks for: { $wanted }. Rename your source file, or choose another.
rejection-no_source = None of these files is one that this assignment asks for: { $wanted }.
rejection-empty = { $file } is empty. Save it in your editor, and send it again.
rejection-not_text = { $file } is not plain text. Send the source code, not a document, an archive or a compiled program under its name.
rejection-unopened = { $file } { $reason ->
    [damaged] is damaged or cut short.
    [encrypted] has a password.
    [link] is a link, not a file.
    [rar] is a RAR archive, which is not opened.
    [unknown_packing] is packed in a form that is not opened.
   *[other] holds too much.
} Send your source files themselves, or an ordinary zip of them.

## Signing in

site-heading-signed_out = Sign in
site-heading-refused = No access
site-heading-not_found = Not found
site-heading-fault = Something went wrong
site-signed-out = Open your personal link, or come from the course's page on your learning platform.
site-bad-link = This link is not valid. It may be cut short, or withdrawn. Ask your teacher for your link.
site-staff-only = This is for staff only.
site-students-only = Only students hand in. To try it, add a test student to the roster.
site-cross-site = This request came from another site, so nothing was done.
site-not-found = There is no such page.
site-fault = This is a fault of the site, not yours. If you were handing in, try again, and check that you get a receipt.
site-in-frame = This site cannot be shown inside the platform's page.
site-open-window = Open it in a new window
denial-unknown_platform = This course does not know your learning platform. Tell your teacher.
denial-invalid = The sign-in from your platform is not valid ({ $reason }). Open the activity there again.
denial-not_on_roster = Your account matches nobody on this course's class list. Tell your teacher.
denial-anonymous = Your platform does not tell who you are. Your teacher has to allow that in the tool's privacy settings.
denial-other_account = Another account of this platform has already signed in with your details. Tell your teacher.
link-subject = { $course }: your personal link
link-text = This link signs you in to the site of { $course }. Keep this message, and do not share the link: whoever has it acts in your name.

## For staff

site-staff-no-assignments = There is no assignment yet. Put its folder in the course's, and name it in a category of `course.toml`.
site-staff-problem = Mend this. Until then, hand-ins may wait ungraded.
site-have-handed-in = have handed in
site-in-queue = In the queue: { $count }
site-left-questions = Open questions
site-left-unmarked = Students to mark
site-left-ungraded = Not graded
site-left-stale = Stale decisions
site-left-queue = In the queue
site-hardest = Where the class is stuck
site-open-class = Mark, and see the class
site-outdated = The assignment or the roster has changed since the class was graded.
site-regrade = Grade again
site-nothing-graded = Nothing is graded for this assignment yet.
site-release = Release
site-released = released
site-release-shows = Students now see only their visible tests. After the release they also see the verdicts of hidden tests, rubric marks, comments and changed scores. A student with an extension sees them when it ends.
site-release-open = Students can still hand in. After the release they can try new attempts on the hidden tests. To prevent that, set `closes` first.
site-release-unsettled = Some work is not settled. Those students will see points that are pending.
site-release-now = Release the marks
site-withhold = Withhold the marks again
site-returned = Marks on the learning platform: { $sent }. Still to send: { $unsent }.
site-return-problem = Sending failed, and is tried again: { $problem }
site-last-hand-in = Last hand-in
site-other-way = not on the site
