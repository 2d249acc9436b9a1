/* What a file of checks may use. The grader turns each CHECK into a function, and checks.c does the rest.
   An expectation that does not hold ends its check. */
#ifndef GRADER_H
#define GRADER_H

/* The assignment's flags may ask for C90, or make warnings errors. */
#pragma GCC system_header

#include <stddef.h>

#define EXPECT(condition) __grader_true(!!(condition), #condition, __LINE__)

/* For whole numbers, decimals, characters, strings and pointers. The conditional makes small types and enums ints. */
#define EXPECT_EQ(actual, expected)                                                                 \
    (__extension__ _Generic((actual), char: __grader_character,                                     \
        default: _Generic(1 ? (actual) : (actual),                                                  \
            int: __grader_whole, long: __grader_whole, long long: __grader_whole,                   \
            unsigned: __grader_whole, unsigned long: __grader_whole,                                \
            unsigned long long: __grader_whole,                                                     \
            float: __grader_decimal, double: __grader_decimal, long double: __grader_decimal,       \
            char *: __grader_string, const char *: __grader_string,                                 \
            default: __grader_pointer)))((actual), (expected), #actual, __LINE__)

#define EXPECT_NEAR(actual, expected, tolerance) __grader_near(actual, expected, tolerance, #actual, __LINE__)

/* The array has to start with the numbers that follow it. */
#define EXPECT_ARRAY(actual, ...)                                                                   \
    __extension__({                                                                                 \
        __auto_type __array = (actual);                                                             \
        const long double __expected[] = { __VA_ARGS__ };                                           \
        long double __actual[sizeof __expected / sizeof *__expected];                               \
        size_t __count = sizeof __expected / sizeof *__expected, __at;                              \
        for (__at = 0; __array && __at < __count; __at++)                                           \
            __actual[__at] = __array[__at];                                                         \
        __grader_numbers(__array ? __actual : NULL, __expected, __count,                            \
            _Generic(*__array, float: 1, double: 1, long double: 1, default: 0), #actual, __LINE__); \
    })

/* The words have to be the same. The spaces and line ends between them are free. */
#define EXPECT_PRINTS(call, text) (__grader_listen(), (void)(call), __grader_printed(text, #call, __LINE__))

/* As printf. The last note is shown if the check fails. */
#define NOTE __grader_note

struct __grader_check {
    const char *name;
    void (*run)(void);
};

void __grader_true(int holds, const char *call, int line);
void __grader_character(int actual, int expected, const char *call, int line);
void __grader_whole(long double actual, long double expected, const char *call, int line);
void __grader_decimal(long double actual, long double expected, const char *call, int line);
void __grader_near(long double actual, long double expected, long double tolerance, const char *call, int line);
void __grader_string(const char *actual, const char *expected, const char *call, int line);
void __grader_pointer(const void *actual, const void *expected, const char *call, int line);
void __grader_numbers(const long double *actual, const long double *expected, size_t count, int has_decimals,
                      const char *call, int line);
void __grader_listen(void);
void __grader_printed(const char *expected, const char *call, int line);
void __grader_note(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
