/* Linked into a program whose bug is looked for.

   GRADER_EDIT picks one of the edits that were built in. GRADER_STEPS ends an endless loop after so many
   steps, which is quick, and the same on a busy machine. With GRADER_TRACE it reports the steps that it took. */
#include "runtime.h"

enum { MOST_STATEMENTS = 1 << 14, OFTEN = 5000 };

int __grader_edit;
static unsigned long steps, most_steps = -1;

static unsigned long number_in(const char *name, unsigned long otherwise)
{
    const char *digit = __grader_setting(name);
    unsigned long number = digit ? 0 : otherwise;
    for (; digit && *digit; digit++)
        number = number * 10 + (*digit - '0');
    return number;
}

__attribute__((constructor(101))) static void start(void)
{
    __grader_edit = (int)number_in("GRADER_EDIT", 0);
    most_steps = number_in("GRADER_STEPS", -1);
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
