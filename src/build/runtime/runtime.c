/* Prepares a program's streams and stack before main, and keeps printed text from being lost in a crash. */
#include "runtime.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <unistd.h>

int __grader_in_dialogue;

/* glibc's other name for sigaction. */
int __sigaction(int signal, const struct sigaction *action, struct sigaction *old);

long __grader_syscall(long number, long first, long second, long third, long fourth)
{
#if defined __x86_64__
    register long r10 __asm__("r10") = fourth;
    __asm__ volatile("syscall" : "+a"(number) : "D"(first), "S"(second), "d"(third), "r"(r10) : "rcx", "r11", "memory");
    return number;
#elif defined __aarch64__
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = first, x1 __asm__("x1") = second;
    register long x2 __asm__("x2") = third, x3 __asm__("x3") = fourth;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3) : "memory");
    return x0;
#else
    return syscall(number, first, second, third, fourth);
#endif
}

const char *__grader_setting(const char *name)
{
    for (char **entry = __environ; entry && *entry; entry++) {
        size_t at = 0;
        while (name[at] && name[at] == (*entry)[at])
            at++;
        if (!name[at] && (*entry)[at] == '=')
            return *entry + at + 1;
    }
    return NULL;
}

void __grader_report(const char *format, ...)
{
    char line[256];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (length < 0 || length >= (int)sizeof line)
        return;
    line[length] = '\n';
    long file = __grader_syscall(SYS_openat, AT_FDCWD, (long)".grader-report", O_WRONLY | O_CREAT | O_APPEND, 0600);
    __grader_syscall(SYS_write, file, (long)line, length + 1, 0);
    __grader_syscall(SYS_close, file, 0, 0, 0);
}

/* Machines have different locales installed, and some write 2.5 as 2,5. So every locale that a program
   asks for is plain UTF-8. The linker's --wrap sends the calls here. */
char *__real_setlocale(int category, const char *name);

char *__wrap_setlocale(int category, const char *name)
{
    int keeps_name = !name || (name[0] == 'C' && !name[1]);
    return __real_setlocale(category, keeps_name ? name : "C.UTF-8");
}

/* AddressSanitizer asks for this, in our build or in a student's own. Its search for leaks takes
   ptrace, which the sandbox refuses. The 2s keep a program's signal handlers from displacing its own. */
WEAK const char *__asan_default_options(void)
{
    return "detect_leaks=0:handle_segv=2:handle_sigbus=2:handle_sigfpe=2:print_legend=0:allocator_may_return_null=1";
}

static void flush_and_raise(int signal)
{
    fflush(stdout);
    __grader_syscall(SYS_kill, __grader_syscall(SYS_getpid, 0, 0, 0, 0), signal, 0, 0);
}

void __grader_abort(void)
{
    flush_and_raise(SIGABRT);
    __builtin_trap();
}

/* Stands in for a function that a test driver calls and the student has not written. */
void __grader_missing(const char *name)
{
    __grader_report("missing %s", name);
    __grader_abort();
}

static void flush_on_fatal_signals(void)
{
    /* After endless recursion there is no room on the ordinary stack. */
    static char spare[1 << 16];
    stack_t stack = { .ss_sp = spare, .ss_size = sizeof spare };
    __grader_syscall(SYS_sigaltstack, (long)&stack, 0, 0, 0);

    /* The handler is reset when it runs, so the signal that it raises ends the program. */
    static const int fatal[] = { SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTERM };
    struct sigaction action = { .sa_handler = flush_and_raise, .sa_flags = SA_ONSTACK | SA_RESETHAND };
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction old;
        /* AddressSanitizer's handlers stay. */
        if (__sigaction(fatal[i], &action, &old) == 0 && (old.sa_flags & SA_SIGINFO))
            __sigaction(fatal[i], &old, NULL);
    }
}

/* At a terminal each line is written when it ends. That is slow, so it is done only for a program
   that could tell the difference; imports.rs says which can. */
static void buffer_as_at_a_terminal(void)
{
    if (__grader_setting("GRADER_LINES") || (__grader_in_dialogue && __grader_setting("GRADER_LINES_IN_DIALOGUE"))) {
        setvbuf(stdout, NULL, _IOLBF, 0);
        /* glibc then shows a prompt before any kind of read. */
        if (__grader_in_dialogue)
            setvbuf(stdin, NULL, _IOLBF, 0);
    }
}

/* The loader leaves addresses and random values where main's variables will lie. Overwriting them
   makes an unset one the same on every run and machine, also where gcc does not fill it. */
static void fill_stack(void)
{
    int is_patterned = __grader_setting("GRADER_STACK_PATTERN") != NULL;
    size_t words = is_patterned ? 1 << 16 : 1 << 12;
    volatile unsigned long long stack[words];
    for (size_t i = 0; i < words; i++)
        stack[i] = is_patterned ? 0xfefefefefefefefe : 0;
    (void)stack;
}

/* checks.c has it. Other builds leave it NULL. */
WEAK void __grader_run_check(void);

unsigned long __grader_number_setting(const char *name, unsigned long otherwise)
{
    const char *digit = __grader_setting(name);
    unsigned long number = digit ? 0 : otherwise;
    for (; digit && *digit; digit++)
        number = number * 10 + (*digit - '0');
    return number;
}

/* One build may hold many edits of a program, such as fixes or mutants. This picks one. */
int __grader_edit;

/* The constructors of our other files have a priority, and so run before this. */
__attribute__((constructor)) static void start(void)
{
    __grader_in_dialogue = __grader_setting("GRADER_DIALOGUE") != NULL;
    __grader_edit = (int)__grader_number_setting("GRADER_EDIT", 0);
    flush_on_fatal_signals();
    buffer_as_at_a_terminal();
    if (__grader_setting("GRADER_TYPIST"))
        __grader_start_typist();
    fill_stack();
    if (__grader_run_check)
        __grader_run_check();
}
