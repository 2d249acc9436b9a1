/* Stand-ins for the functions that read. They show a prompt before its answer is read, and tell
   the sandbox when reads come back empty. */
#include "runtime.h"

#include <errno.h>
#include <stdarg.h>

/* glibc's other names for getc and fgets. */
int _IO_getc(FILE *stream);
char *_IO_fgets(char *line, int size, FILE *stream);

/* leaks.c has it. Other builds leave it NULL. */
WEAK void __grader_allocated(void *block, void *caller);

/* The same for watch.c. */
WEAK void __grader_watch_read(void *caller);

/* The sandbox knows these numbers. */
enum signal { STARVED = 1, INSISTING = 2, STUCK = 3 };

/* A correct loop may read past the end a bounded number of times, so the last count is high. */
enum { INSISTING_AFTER = 1000, PRESS_ENTER_AFTER = 200000, STUCK_AFTER = 210000 };

unsigned long __grader_reads, __grader_refused_at = -1, __grader_flushed_at = -1;
static long empty_reads;
/* How many scans in a row have refused the input. */
static long refusals;

static void tell(enum signal signal)
{
    int saved = errno;
    fflush(stdout);
    __grader_syscall(SYS_read, 0, signal, 0, 0);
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

static void before_read(FILE *stream, void *caller)
{
    if (__grader_watch_read && stream == stdin)
        __grader_watch_read(caller);
    if (stream != stdin)
        return;
    refusals = __grader_refused_at == __grader_reads ? refusals + 1 : 0;
    __grader_reads++;
    /* A loop that is stuck on one word waits for no input, and a write for each prompt is slow. */
    int may_wait = !feof(stdin) && refusals < INSISTING_AFTER;
    if (__grader_in_dialogue && !__grader_has_typist && may_wait)
        fflush(stdout);
}

static void after_read(FILE *stream, int got_nothing)
{
    static int starved;
    if (!got_nothing) {
        empty_reads = 0;
    } else if (feof(stream)) {
        if (stream == stdin && !starved) {
            starved = 1;
            if (__grader_has_typist)
                __grader_mark('S');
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
    return is_repeated && empty_reads > INSISTING_AFTER && feof(stream);
}

void __grader_skip_line(void)
{
    int c;
    while ((c = _IO_getc(stdin)) != EOF && c != '\n')
        ;
}

static int stores_a_value(const char *format)
{
    for (; format[0] && format[1]; format++) {
        if (*format == '%' && *++format != '*' && *format != '%')
            return 1;
    }
    return 0;
}

typedef int scanner(FILE *, const char *, va_list);

/* On Windows, a flush would have dropped what scanf then refuses, such as the rest of "yes" after its "y". */
static int scan(scanner *scan_stream, FILE *stream, void *caller, const char *format, va_list targets)
{
    int follows_a_flush = __grader_flushed_at == __grader_reads;
    va_list again;
    va_copy(again, targets);
    before_read(stream, caller);
    int matched = is_hopeless(stream, format) ? EOF : scan_stream(stream, format, targets);
    int is_refused = matched == 0 && stream == stdin && stores_a_value(format);
    if (is_refused && follows_a_flush) {
        __grader_skip_line();
        matched = scan_stream(stream, format, again);
    }
    if (is_refused && matched == 0)
        __grader_refused_at = __grader_reads;
    after_read(stream, matched == EOF);
    va_end(again);
    return matched;
}

#define SCAN(scan_stream, stream)                                    \
    va_list targets;                                                 \
    va_start(targets, format);                                       \
    int matched = scan(scan_stream, stream, CALLER, format, targets); \
    va_end(targets);                                                 \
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

static int read_char(FILE *stream, void *caller)
{
    before_read(stream, caller);
    int c = _IO_getc(stream);
    after_read(stream, c == EOF);
    /* Someone at a terminal would answer a closing "press Enter" once. */
    return __grader_in_dialogue && stream == stdin && empty_reads == PRESS_ENTER_AFTER ? '\n' : c;
}

WEAK int fgetc(FILE *stream) { return read_char(stream, CALLER); }
WEAK int getc(FILE *stream) { return read_char(stream, CALLER); }
WEAK int getchar(void) { return read_char(stdin, CALLER); }

WEAK char *fgets(char *line, int size, FILE *stream)
{
    before_read(stream, CALLER);
    char *result = _IO_fgets(line, size, stream);
    after_read(stream, result == NULL);
    return result;
}

WEAK char *gets(char *line)
{
    int c = read_char(stdin, CALLER);
    if (c == EOF)
        return NULL;
    char *end = line;
    for (; c != EOF && c != '\n'; c = _IO_getc(stdin))
        *end++ = (char)c;
    *end = '\0';
    return line;
}

WEAK ssize_t getline(char **line, size_t *capacity, FILE *stream)
{
    before_read(stream, CALLER);
    ssize_t length = __getdelim(line, capacity, '\n', stream);
    after_read(stream, length < 0);
    if (__grader_allocated)
        __grader_allocated(*line, CALLER);
    return length;
}
