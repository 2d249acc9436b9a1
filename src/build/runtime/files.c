/* Linked in beside the sanitizers. It reports each file that does not open, and the place of the call. */
#include "runtime.h"

#include <errno.h>

/* glibc's other name for fopen. */
FILE *_IO_fopen(const char *path, const char *mode);
WEAK void __sanitizer_symbolize_pc(void *address, const char *format, char *place, size_t room);

enum { MOST_REPORTS = 4 };

static FILE *open_file(const char *path, const char *mode, void *caller)
{
    static int reports;
    FILE *stream = _IO_fopen(path, mode);
    if (!stream && path && __sanitizer_symbolize_pc && reports++ < MOST_REPORTS) {
        int saved = errno;
        char place[120];
        __sanitizer_symbolize_pc(caller, "%s:%l", place, sizeof place);
        __grader_report("unopened %s\t%.100s", place, path);
        errno = saved;
    }
    return stream;
}

WEAK FILE *fopen(const char *path, const char *mode) { return open_file(path, mode, CALLER); }
WEAK FILE *fopen64(const char *path, const char *mode) { return open_file(path, mode, CALLER); }
