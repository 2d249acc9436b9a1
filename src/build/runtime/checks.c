/* Runs the check that GRADER_CHECK names, in place of main. It reports "check passed" only after the check's
   last line, so a program that exits early passes nothing. src/judge/checks.rs reads the report. */
#include "runtime.h"

#include <stdarg.h>
#include <stdlib.h>

#include "grader.h"

enum { MOST_SHOWN_OUTPUT = 16 * 1024, MOST_HEARD = 1 << 20, LETTERS_AROUND = 80, NUMBERS_AROUND = 10, BYTES_IN_A_LINE = 100 };

struct text {
    char bytes[512];
    size_t length;
};

extern const struct __grader_check __grader_checks[];
void __grader_missing(const char *name);

static struct text note, expected_text, actual_text;
static char heard[MOST_HEARD + 1];
static size_t heard_length;
static int is_listening;

/* A file of functions needs none. If an exercise also has cases that run main, those fail. */
WEAK int main(void)
{
    __grader_missing("main");
    return 1;
}

static void add_list(struct text *text, const char *format, va_list values)
{
    size_t room = sizeof text->bytes - text->length;
    int length = vsnprintf(text->bytes + text->length, room, format, values);
    if (length > 0)
        text->length += (size_t)length < room ? (size_t)length : room - 1;
}

__attribute__((format(printf, 2, 3))) static void add(struct text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_list(text, format, values);
    va_end(values);
}

void __grader_note(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    note.length = 0;
    add_list(&note, format, values);
    va_end(values);
}

/* In hexadecimal, since a value may hold any bytes. */
static void report_text(const char *kind, const struct text *text)
{
    for (size_t start = 0; start < text->length; start += BYTES_IN_A_LINE) {
        struct text digits;
        digits.length = 0;
        for (size_t at = start; at < text->length && at < start + BYTES_IN_A_LINE; at++)
            add(&digits, "%02x", (unsigned char)text->bytes[at]);
        __grader_report("%s %s", kind, digits.bytes);
    }
}

static void fail(const char *form, const char *call, int line)
{
    static struct text call_text;
    add(&call_text, "%s", call);
    report_text("check-call", &call_text);
    report_text("check-expected", &expected_text);
    report_text("check-actual", &actual_text);
    report_text("check-note", &note);
    __grader_report("check-line %d", line);
    __grader_report("check %s", form);
    fflush(NULL);
    __grader_syscall(SYS_exit_group, 0, 0, 0, 0);
}

void __grader_true(int holds, const char *call, int line)
{
    if (!holds)
        fail("condition", call, line);
}

void __grader_character(int actual, int expected, const char *call, int line)
{
    if ((char)actual == (char)expected)
        return;
    add(&actual_text, "'%c' (%d)", actual, actual);
    add(&expected_text, "'%c' (%d)", expected, expected);
    fail("value", call, line);
}

static long double size_of(long double number) { return number < 0 ? -number : number; }

/* A student may work in float, which keeps about six digits. */
static long double usual_tolerance(long double expected) { return 1e-5L * (size_of(expected) > 1 ? size_of(expected) : 1); }

static int is_near(long double actual, long double expected, long double tolerance)
{
    int are_both_nan = __builtin_isnan(actual) && __builtin_isnan(expected);
    return actual == expected || are_both_nan || (!__builtin_isinf(expected) && size_of(actual - expected) <= tolerance);
}

static void add_number(struct text *text, long double number, int has_decimals)
{
    add(text, "%.*Lg", has_decimals ? 12 : 20, number);
}

void __grader_near(long double actual, long double expected, long double tolerance, const char *call, int line)
{
    if (is_near(actual, expected, tolerance))
        return;
    add_number(&actual_text, actual, tolerance > 0);
    add_number(&expected_text, expected, tolerance > 0);
    fail("value", call, line);
}

void __grader_whole(long double actual, long double expected, const char *call, int line)
{
    __grader_near(actual, expected, 0, call, line);
}

void __grader_decimal(long double actual, long double expected, const char *call, int line)
{
    __grader_near(actual, expected, usual_tolerance(expected), call, line);
}

/* Of a long string, only the part around the difference `at`. */
static void add_string(struct text *text, const char *string, size_t at)
{
    if (!string) {
        add(text, "NULL");
        return;
    }
    size_t start = at > LETTERS_AROUND ? at - LETTERS_AROUND : 0, end = start;
    while (string[end] && end < start + 2 * LETTERS_AROUND)
        end++;
    add(text, "\"%s%.*s%s\"", start ? "…" : "", (int)(end - start), string + start, string[end] ? "…" : "");
}

void __grader_string(const char *actual, const char *expected, const char *call, int line)
{
    size_t at = 0;
    while (actual && expected && actual[at] && actual[at] == expected[at])
        at++;
    if (actual && expected ? actual[at] == expected[at] : actual == expected)
        return;
    add_string(&actual_text, actual, at);
    add_string(&expected_text, expected, at);
    fail("value", call, line);
}

static void add_pointer(struct text *text, const void *pointer)
{
    if (pointer)
        add(text, "%p", pointer);
    else
        add(text, "NULL");
}

void __grader_pointer(const void *actual, const void *expected, const char *call, int line)
{
    if (actual == expected)
        return;
    add_pointer(&actual_text, actual);
    add_pointer(&expected_text, expected);
    fail("value", call, line);
}

/* Of a long array, only the part around the difference `at`. */
static void add_numbers(struct text *text, const long double *numbers, size_t count, size_t at, int has_decimals)
{
    if (!numbers) {
        add(text, "NULL");
        return;
    }
    size_t start = at > NUMBERS_AROUND ? at - NUMBERS_AROUND : 0, end = start + 2 * NUMBERS_AROUND;
    add(text, start ? "{…, " : "{");
    for (size_t index = start; index < count && index < end; index++) {
        add(text, "%s", index > start ? ", " : "");
        add_number(text, numbers[index], has_decimals);
    }
    add(text, end < count ? ", …}" : "}");
}

void __grader_numbers(const long double *actual, const long double *expected, size_t count, int has_decimals,
                      const char *call, int line)
{
    size_t at = 0;
    while (actual && at < count && is_near(actual[at], expected[at], has_decimals ? usual_tolerance(expected[at]) : 0))
        at++;
    if (at == count)
        return;
    add_numbers(&actual_text, actual, count, at, has_decimals);
    add_numbers(&expected_text, expected, count, at, has_decimals);
    fail("value", call, line);
}

void __grader_listen(void)
{
    fflush(stdout);
    heard_length = 0;
    is_listening = 1;
}

static int is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

static size_t after_spaces(const char *text, size_t at)
{
    while (is_space(text[at]))
        at++;
    return at;
}

void __grader_printed(const char *expected, const char *call, int line)
{
    fflush(stdout);
    is_listening = 0;
    heard[heard_length] = '\0';
    size_t own = after_spaces(heard, 0), due = after_spaces(expected, 0);
    for (;;) {
        size_t own_next = after_spaces(heard, own), due_next = after_spaces(expected, due);
        if (!heard[own_next] && !expected[due_next])
            return;
        if ((own_next > own) != (due_next > due) || heard[own_next] != expected[due_next])
            break;
        own = own_next + 1;
        due = due_next + 1;
    }
    add_string(&actual_text, heard, own);
    add_string(&expected_text, expected, due);
    fail("printed", call, line);
}

/* Only the start of what a function prints is passed on, so that debugging prints cannot reach the output limit. */
static ssize_t pass_on(void *descriptor, const char *bytes, size_t length)
{
    static size_t shown;
    for (size_t at = 0; is_listening && (long)descriptor == 1 && at < length && heard_length < MOST_HEARD; at++)
        heard[heard_length++] = bytes[at] ? bytes[at] : '?';
    if (shown < MOST_SHOWN_OUTPUT)
        __grader_syscall(SYS_write, (long)descriptor, (long)bytes, length, 0);
    shown += length;
    return length;
}

static FILE *limited(FILE *stream, long descriptor, char *buffer)
{
    FILE *limited = fopencookie((void *)descriptor, "w", (cookie_io_functions_t){ .write = pass_on });
    if (!limited)
        return stream;
    setvbuf(limited, buffer, _IOLBF, BUFSIZ);
    return limited;
}

static int is_same(const char *first, const char *second)
{
    while (*first && *first == *second)
        first++, second++;
    return *first == *second;
}

void __grader_run_check(void)
{
    static char buffers[2][BUFSIZ];
    const char *name = __grader_setting("GRADER_CHECK");
    if (!name)
        return;
    stdout = limited(stdout, 1, buffers[0]);
    stderr = limited(stderr, 2, buffers[1]);
    for (const struct __grader_check *check = __grader_checks; check->name; check++) {
        if (is_same(check->name, name)) {
            check->run();
            __grader_report("check passed");
        }
    }
    exit(0);
}
