/* What the parts of the runtime share. The runtime is linked into every C and C++ program.

   It must take no name from students. So each stand-in for a C library function is weak, and a
   student's own function of that name wins. And it calls only names that start with `_` or that
   stdio.h declares in standard C, and exit and fopencookie: a student's variable called `kill` would
   take the function's place. */
#ifndef GRADER_RUNTIME_H
#define GRADER_RUNTIME_H

#define _GNU_SOURCE
#include <stdio.h>
#include <sys/syscall.h>

#define WEAK __attribute__((weak))
#define CALLER __builtin_return_address(0)

/* It leaves errno alone, and returns a negative number on failure. */
long __grader_syscall(long number, long first, long second, long third, long fourth);

/* The value of one of the grader's environment variables, or NULL. */
const char *__grader_setting(const char *name);
unsigned long __grader_number_setting(const char *name, unsigned long otherwise);

/* Adds a line to a file that the grader reads after the run. */
void __grader_report(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* As abort. */
void __grader_abort(void);

/* Counts a read that came back empty. */
void __grader_read_nothing(void);

void __grader_start_typist(void);
/* Only with a typist: notes in the output that a line was typed, the input ended, or a read was starved. */
void __grader_mark(char event);
extern int __grader_has_typist;

/* How often the program has asked for input. */
extern unsigned long __grader_reads;
/* That count when scanf last refused its input, and when a flush last left the rest of a line. */
extern unsigned long __grader_refused_at, __grader_flushed_at;
void __grader_skip_line(void);

extern int __grader_in_dialogue;

#endif
