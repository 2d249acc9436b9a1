/* The string, number and `_s` functions of the Windows C library. Each is weak, and calls only the static
   functions here, since a student may have written any one of them. */
#include "runtime.h"

#include <errno.h>
#include <stdarg.h>

#include "windows_calls.h"
#include "windows_names.h"

/* glibc's other name for strtok_r. */
char *__strtok_r(char *text, const char *separators, char **rest);

/* A second name for a function. */
#define ALSO(name, function) WEAK __typeof__(function) name __attribute__((alias(#function)));

enum { MOST_TARGETS = 24 };

int __grader_opened(const void *result) { return result ? 0 : errno; }

/* On Windows, an `_s` function that would overrun its buffer ends the program. */
static void require_room(size_t needed, size_t size)
{
    if (needed > size)
        __grader_abort();
}

static size_t length_of(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length])
        length++;
    return length;
}

/* A format and its arguments, as plain scanf takes them. */
struct scan {
    char format[1024];
    void *targets[MOST_TARGETS];
};

static int is_among(char letter, const char *letters)
{
    while (*letters && *letters != letter)
        letters++;
    return *letters != 0;
}

/* The `s`, the `c` or the `]` that ends the conversion which starts at `percent`. */
static const char *end_of_conversion(const char *percent)
{
    const char *last = percent + 1;
    while (*last && is_among(*last, "*0123456789hlLjzt"))
        last++;
    if (*last == '[') {
        last += last[1] == '^' ? 2 : 1;
        /* A `]` that comes first is one of the set. */
        for (last += *last == ']'; *last && *last != ']';)
            last++;
    }
    return *last ? last : last - 1;
}

/* Each %s, %[ and %c has a size after its pointer. That of a string becomes its width. */
static void take_sizes_out(struct scan *scan, const char *format, va_list arguments)
{
    char *plain = scan->format;
    int count = 0;
    /* A width adds at most ten digits. */
    require_room(length_of(format, -1) + MOST_TARGETS * 10 + 1, sizeof scan->format);
    while (*format) {
        const char *last = *format == '%' ? end_of_conversion(format) : format;
        int has_target = last > format && format[1] != '*' && *last != '%';
        *plain++ = *format++;
        if (has_target) {
            require_room(count + 1, MOST_TARGETS);
            scan->targets[count++] = va_arg(arguments, void *);
            unsigned size = is_among(*last, "s]cSC") ? va_arg(arguments, unsigned) : 0;
            if (size > 1 && is_among(*last, "s]") && !is_among(*format, "0123456789"))
                plain += snprintf(plain, 11, "%u", size - 1);
        }
        while (format <= last)
            *plain++ = *format++;
    }
    *plain = '\0';
}

#define EIGHT(from) (from)[0], (from)[1], (from)[2], (from)[3], (from)[4], (from)[5], (from)[6], (from)[7]
#define SCAN(scanner, source)                    \
    struct scan scan = { 0 };                    \
    va_list arguments;                           \
    va_start(arguments, format);                 \
    take_sizes_out(&scan, format, arguments);    \
    va_end(arguments);                           \
    return scanner(source, scan.format, EIGHT(scan.targets), EIGHT(scan.targets + 8), EIGHT(scan.targets + 16));

WEAK int scanf_s(const char *format, ...) { SCAN(fscanf, stdin) }
WEAK int fscanf_s(FILE *stream, const char *format, ...) { SCAN(fscanf, stream) }
WEAK int sscanf_s(const char *text, const char *format, ...) { SCAN(sscanf, text) }

WEAK char *gets_s(char *line, size_t size)
{
    size_t length = 0;
    int letter;
    while ((letter = getchar()) != EOF && letter != '\n') {
        require_room(length + 2, size);
        line[length++] = (char)letter;
    }
    line[length] = '\0';
    return letter == EOF && !length ? NULL : line;
}

static char *reversed(char *text)
{
    for (size_t left = 0, right = length_of(text, -1); left + 1 < right; left++) {
        char letter = text[left];
        text[left] = text[--right];
        text[right] = letter;
    }
    return text;
}
ALSO(strrev, reversed) ALSO(_strrev, reversed)

static int lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : (unsigned char)letter; }

static char *in_lower_case(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)lower(*letter);
    return text;
}
ALSO(strlwr, in_lower_case) ALSO(_strlwr, in_lower_case)

static char *in_upper_case(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter -= *letter >= 'a' && *letter <= 'z' ? 'a' - 'A' : 0;
    return text;
}
ALSO(strupr, in_upper_case) ALSO(_strupr, in_upper_case)

WEAK int _strlwr_s(char *text, size_t size) { return in_lower_case(text), 0; }
WEAK int _strupr_s(char *text, size_t size) { return in_upper_case(text), 0; }

static char *start_filled(char *text, int letter, size_t most)
{
    for (size_t at = length_of(text, most); at > 0; at--)
        text[at - 1] = (char)letter;
    return text;
}
ALSO(strnset, start_filled) ALSO(_strnset, start_filled)

static char *filled(char *text, int letter) { return start_filled(text, letter, -1); }
ALSO(strset, filled) ALSO(_strset, filled)

static int compare_start(const char *first, const char *second, size_t most)
{
    size_t at = 0;
    while (at < most && first[at] && lower(first[at]) == lower(second[at]))
        at++;
    return at < most ? lower(first[at]) - lower(second[at]) : 0;
}
ALSO(strnicmp, compare_start) ALSO(_strnicmp, compare_start) ALSO(strncmpi, compare_start)

static int compare(const char *first, const char *second) { return compare_start(first, second, -1); }
ALSO(stricmp, compare) ALSO(_stricmp, compare) ALSO(strcmpi, compare) ALSO(_strcmpi, compare)

static int move(void *target, size_t size, const void *bytes, size_t count)
{
    char *to = target;
    const char *from = bytes;
    require_room(count, size);
    for (size_t done = 0; done < count; done++) {
        size_t at = to < from ? done : count - 1 - done;
        to[at] = from[at];
    }
    return 0;
}
ALSO(memcpy_s, move) ALSO(memmove_s, move)

static int copy(char *target, size_t size, const char *text, size_t most)
{
    size_t length = length_of(text, most);
    require_room(length + 1, size);
    move(target, size, text, length);
    target[length] = '\0';
    return 0;
}

static int append(char *target, size_t size, const char *text, size_t most)
{
    size_t used = length_of(target, size);
    return copy(target + used, size - used, text, most == _TRUNCATE ? size - used - 1 : most);
}
ALSO(strncat_s, append)

WEAK int strcpy_s(char *target, size_t size, const char *text) { return copy(target, size, text, -1); }
WEAK int strcat_s(char *target, size_t size, const char *text) { return append(target, size, text, size); }

WEAK int strncpy_s(char *target, size_t size, const char *text, size_t most)
{
    return copy(target, size, text, most == _TRUNCATE ? size - 1 : most);
}

WEAK char *strtok_s(char *text, const char *separators, char **rest) { return __strtok_r(text, separators, rest); }
WEAK size_t strnlen_s(const char *text, size_t most) { return text ? length_of(text, most) : 0; }

static char *digits_of(unsigned long long number, char *text, int base)
{
    char *end = text;
    do
        *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[number % base];
    while (number /= base);
    *end = '\0';
    return reversed(text);
}

/* Only base 10 has a sign. Another base shows the `bits` of the number, of which `long` has 32 on Windows. */
static char *spelt(long long number, unsigned long long bits, char *text, int base)
{
    if (base != 10 || number >= 0)
        return digits_of(number < 0 ? number & bits : (unsigned long long)number, text, base);
    *text = '-';
    digits_of(-(unsigned long long)number, text + 1, base);
    return text;
}

static char *of_int(int number, char *text, int base) { return spelt(number, 0xffffffff, text, base); }
static char *of_long(long number, char *text, int base) { return spelt(number, 0xffffffff, text, base); }
static char *of_unsigned(unsigned long number, char *text, int base) { return digits_of(number, text, base); }
static char *of_long_long(long long number, char *text, int base) { return spelt(number, -1, text, base); }
ALSO(itoa, of_int) ALSO(_itoa, of_int) ALSO(ltoa, of_long) ALSO(_ltoa, of_long)
ALSO(ultoa, of_unsigned) ALSO(_ultoa, of_unsigned) ALSO(lltoa, of_long_long) ALSO(_i64toa, of_long_long)

WEAK int _itoa_s(int number, char *text, size_t size, int base)
{
    char digits[40];
    return copy(text, size, of_int(number, digits, base), -1);
}
