/* Linked into a solution that `grader init` watches. It marks on the screen which call printed each piece,
   and where the program read. src/testing/watch.rs reads the marks. */
#include "runtime.h"

#include <stdarg.h>

#define MARK "\036"

static void put(FILE *stream, const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    fwrite(text, 1, length, stream);
}

static int is_screen(FILE *stream) { return stream == stdout || stream == stderr; }

static void mark(FILE *stream, const char *text)
{
    if (is_screen(stream))
        put(stream, text);
}

static void mark_call(FILE *stream, char kind, void *caller)
{
    char text[32];
    /* The distance is the same in every run, wherever the program is loaded. */
    snprintf(text, sizeof text, MARK "%c%lx;", kind, (unsigned long)caller - (unsigned long)mark_call);
    mark(stream, text);
}

void __grader_watch_read(void *caller) { mark_call(stdout, 'R', caller); }

static int is_among(char letter, const char *letters)
{
    while (*letters && *letters != letter)
        letters++;
    return *letters != 0;
}

static char kind_of(char conversion, int has_precision)
{
    if (is_among(conversion, "csoxXp"))
        return 'T';
    return is_among(conversion, "fFeEgG") && !has_precision ? 'U' : 'N';
}

/* Copies a format, with a mark before and after each conversion. */
static void add_marks(const char *format, char *marked)
{
    while (*format) {
        if (format[0] != '%' || format[1] == '%') {
            if (*format == '%')
                *marked++ = *format++;
            *marked++ = *format++;
            continue;
        }
        int has_precision = 0;
        const char *last = format + 1;
        for (; is_among(*last, "-+ #0123456789.*$'hlLqjzt"); last++)
            has_precision |= *last == '.';
        *marked++ = MARK[0];
        *marked++ = kind_of(*last, has_precision);
        while (*format && format <= last)
            *marked++ = *format++;
        *marked++ = MARK[0];
        *marked++ = 'W';
    }
    *marked = '\0';
}

static int print(FILE *stream, void *caller, const char *format, va_list values)
{
    if (!is_screen(stream))
        return vfprintf(stream, format, values);
    char marked[5 * snprintf(NULL, 0, "%s", format) + 1];
    add_marks(format, marked);
    mark_call(stream, 'C', caller);
    int length = vfprintf(stream, marked, values);
    mark(stream, MARK "E");
    return length;
}

static int print_from(FILE *stream, void *caller, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = print(stream, caller, format, values);
    va_end(values);
    return length;
}

#define PRINT(stream)                                   \
    va_list values;                                     \
    va_start(values, format);                           \
    int length = print(stream, CALLER, format, values); \
    va_end(values);                                     \
    return length;

WEAK int printf(const char *format, ...) { PRINT(stdout) }
WEAK int fprintf(FILE *stream, const char *format, ...) { PRINT(stream) }
WEAK int puts(const char *text) { return print_from(stdout, CALLER, "%s\n", text); }
WEAK int fputs(const char *text, FILE *stream) { return print_from(stream, CALLER, "%s", text); }

static int print_char(FILE *stream, void *caller, int c)
{
    return print_from(stream, caller, "%c", c) < 0 ? EOF : (unsigned char)c;
}

WEAK int putchar(int c) { return print_char(stdout, CALLER, c); }
WEAK int putc(int c, FILE *stream) { return print_char(stream, CALLER, c); }
WEAK int fputc(int c, FILE *stream) { return print_char(stream, CALLER, c); }
