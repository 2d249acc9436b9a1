/* Linked into every program. It keeps printed text from being lost in a buffer, and tells
   the sandbox when reads come back empty. Each stand-in for a C library function is weak,
   so a student's own function of that name wins. */
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

/* The sandbox knows these numbers. */
enum signal { STARVED = 1, INSISTING = 2, STUCK = 3 };

/* A correct loop may read past the end a bounded number of times, so the last count is high. */
enum { INSISTING_AFTER = 1000, PRESS_ENTER_AFTER = 200000, STUCK_AFTER = 210000 };

static int in_dialogue;
static long empty_reads;

static void tell(enum signal signal)
{
    int saved = errno;
    fflush(stdout);
    syscall(SYS_read, 0L, (long)signal, 0L);
    errno = saved;
}

void __grader_read_nothing(void)
{
    empty_reads++;
    if (empty_reads == INSISTING_AFTER)
        tell(INSISTING);
    if (empty_reads == STUCK_AFTER)
        tell(STUCK);
}

static void before_read(FILE *stream)
{
    if (in_dialogue && stream == stdin && !feof_unlocked(stdin))
        fflush(stdout);
}

static void after_read(FILE *stream, int got_nothing)
{
    static int starved;
    if (!got_nothing) {
        empty_reads = 0;
    } else if (feof_unlocked(stream)) {
        if (stream == stdin && !starved) {
            starved = 1;
            tell(STARVED);
        }
        __grader_read_nothing();
    }
}

/* A scan that has long found only the end finds it again, and working that out is slow. */
static int is_hopeless(FILE *stream, const char *format)
{
    static const char *last_format;
    int is_repeated = format == last_format;
    last_format = format;
    return is_repeated && empty_reads > INSISTING_AFTER && feof_unlocked(stream);
}

#define SCAN(scanner, stream)                                                           \
    va_list targets;                                                                    \
    va_start(targets, format);                                                          \
    before_read(stream);                                                                \
    int matched = is_hopeless(stream, format) ? EOF : scanner(stream, format, targets); \
    after_read(stream, matched == EOF);                                                 \
    va_end(targets);                                                                    \
    return matched;

/* glibc has a scanf for each C standard. The newest may be absent, and is then never called. */
#define SCANNERS(name, prefix)                                                          \
    WEAK int name##_vfscanf(FILE *, const char *, va_list) __asm__(prefix "vfscanf");   \
    WEAK int name##_fscanf(FILE *, const char *, ...) __asm__(prefix "fscanf");         \
    WEAK int name##_scanf(const char *, ...) __asm__(prefix "scanf");                   \
    int name##_fscanf(FILE *file, const char *format, ...) { SCAN(name##_vfscanf, file) } \
    int name##_scanf(const char *format, ...) { SCAN(name##_vfscanf, stdin) }

SCANNERS(c89, "")
SCANNERS(c99, "__isoc99_")
SCANNERS(c23, "__isoc23_")

static int read_char(FILE *stream)
{
    before_read(stream);
    flockfile(stream);
    int c = getc_unlocked(stream);
    funlockfile(stream);
    after_read(stream, c == EOF);
    /* Someone at a terminal would answer a closing "press Enter" once. */
    return in_dialogue && stream == stdin && empty_reads == PRESS_ENTER_AFTER ? '\n' : c;
}

WEAK int fgetc(FILE *stream) { return read_char(stream); }
WEAK int getc(FILE *stream) { return read_char(stream); }
WEAK int getchar(void) { return read_char(stdin); }

WEAK char *fgets(char *line, int size, FILE *stream)
{
    before_read(stream);
    flockfile(stream);
    char *result = fgets_unlocked(line, size, stream);
    funlockfile(stream);
    after_read(stream, result == NULL);
    return result;
}

WEAK char *gets(char *line)
{
    int c = read_char(stdin);
    if (c == EOF)
        return NULL;
    char *end = line;
    for (; c != EOF && c != '\n'; c = getc_unlocked(stdin))
        *end++ = (char)c;
    *end = '\0';
    return line;
}

WEAK ssize_t getline(char **line, size_t *capacity, FILE *stream)
{
    before_read(stream);
    ssize_t length = __getdelim(line, capacity, '\n', stream);
    after_read(stream, length < 0);
    return length;
}

/* AddressSanitizer asks for this, in our build or in a student's own. Its search for leaks takes
   ptrace, which the sandbox refuses. The 2s keep our signal handlers from displacing its own. */
WEAK const char *__asan_default_options(void)
{
    return "detect_leaks=0:handle_segv=2:handle_sigbus=2:handle_sigfpe=2:print_legend=0";
}

static void flush_and_die(int signal)
{
    fflush_unlocked(stdout);
    /* The handler has been reset, so this ends the program once the handler returns. */
    syscall(SYS_kill, syscall(SYS_getpid), (long)signal);
}

static void prepare(void)
{
    /* After endless recursion there is no room on the ordinary stack. */
    static char spare[1 << 16];
    stack_t stack = { .ss_sp = spare, .ss_size = sizeof spare };
    sigaltstack(&stack, NULL);

    static const int fatal[] = { SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTERM };
    struct sigaction action = { .sa_handler = flush_and_die, .sa_flags = SA_ONSTACK | SA_RESETHAND };
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &action, NULL);

    /* One buffer keeps the two streams in the order in which a terminal would show them. */
    in_dialogue = getenv("GRADER_DIALOGUE") != NULL;
    if (in_dialogue)
        stderr = stdout;
}

/* The loader leaves addresses and random values where main's variables will lie. Wiping them
   makes an unset one the same on every run and machine, also where gcc does not fill it. */
__attribute__((constructor)) static void start(void)
{
    volatile long stack[4096];
    prepare();
    for (size_t i = 0; i < sizeof stack / sizeof *stack; i++)
        stack[i] = 0;
}
