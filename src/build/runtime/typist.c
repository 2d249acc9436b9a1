/* With GRADER_TYPIST, the whole input is waiting. This hands it to the program a line at a time, as
   someone at a terminal would, and marks in the output where that happened. src/run/typist.rs reads the marks. */
#include "runtime.h"

#include <errno.h>

/* glibc's other name for fwrite. */
size_t _IO_fwrite(const void *items, size_t size, size_t count, FILE *stream);

int __grader_has_typist;

void __grader_mark(char event)
{
    const char mark[] = { 0, (char)0xf5, 0x1d, (char)0xc0, event };
    _IO_fwrite(mark, 1, sizeof mark, stdout);
}

static char waiting[1 << 16];
static long next_byte, waiting_bytes;
static int has_ended;

static int has_more_input(void)
{
    while (next_byte == waiting_bytes && !has_ended) {
        long count = __grader_syscall(SYS_read, 0, (long)waiting, sizeof waiting, 0);
        has_ended = count <= 0 && count != -EINTR;
        next_byte = 0;
        waiting_bytes = count > 0 ? count : 0;
    }
    return next_byte < waiting_bytes;
}

static ssize_t type_line(void *unused, char *buffer, size_t room)
{
    static int is_within_line, has_marked_end;
    if (!has_more_input()) {
        if (!has_marked_end)
            __grader_mark('E');
        has_marked_end = 1;
        return 0;
    }
    if (!is_within_line)
        __grader_mark('T');
    size_t count = 0;
    do {
        buffer[count] = waiting[next_byte++];
        is_within_line = buffer[count++] != '\n';
    } while (is_within_line && count < room && next_byte < waiting_bytes);
    return (ssize_t)count;
}

/* As on a pipe. fflush(stdin) tries this, and takes any other error for a failure. */
static int refuse_seek(void *unused, off64_t *offset, int whence)
{
    errno = ESPIPE;
    return -1;
}

void __grader_start_typist(void)
{
    FILE *typed = fopencookie(NULL, "r", (cookie_io_functions_t){ .read = type_line, .seek = refuse_seek });
    if (!typed)
        return;
    /* On the heap, a small overrun of the program's that harms nothing elsewhere would spoil the marks. */
    static char input_buffer[4096], output_buffer[4096];
    setvbuf(typed, input_buffer, _IOFBF, sizeof input_buffer);
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    stdin = typed;
    __grader_has_typist = 1;
}
