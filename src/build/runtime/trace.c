/* Linked into a program whose bug is looked for.

   GRADER_STEPS ends an endless loop after so many steps, which is quick, and the same on a busy machine.
   With GRADER_TRACE it reports the steps that it took. */
#include "runtime.h"

enum { MOST_STATEMENTS = 1 << 14, OFTEN = 5000 };

static unsigned long steps, most_steps = -1;

__attribute__((constructor(101))) static void start(void)
{
    most_steps = __grader_number_setting("GRADER_STEPS", -1);
}

__attribute__((destructor)) static void finish(void)
{
    if (__grader_setting("GRADER_TRACE"))
        __grader_report("steps %lu", steps);
}

/* Under -fsanitize-coverage=trace-pc, gcc calls this at the start of every block of code. */
void __sanitizer_cov_trace_pc(void)
{
    if (++steps > most_steps)
        __builtin_trap();
}

void __grader_at(int statement)
{
    static unsigned runs[MOST_STATEMENTS];
    unsigned count = statement < MOST_STATEMENTS ? ++runs[statement] : 0;
    if (count == 1 || count == OFTEN)
        __grader_report(count == 1 ? "at %d" : "hot %d", statement);
}

void __grader_print(int statement) { fprintf(stdout, "\036%d\037", statement); }
