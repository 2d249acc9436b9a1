/* Keeps a table of the memory that the program's own code allocates and the files that it opens,
   and reports what is left at exit.

   LeakSanitizer would need ptrace, and does not report memory that is still reachable. */
#include "runtime.h"

#include <link.h>
#include <stdint.h>

/* glibc's other names for its allocator. */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
char *__strdup(const char *text);
char *__strndup(const char *text, size_t most);
FILE *_IO_fopen(const char *path, const char *mode);

/* The linker puts these at the program's start and at the end of its code. */
extern const ElfW(Ehdr) __ehdr_start;
extern const char _etext[];

enum { BUCKETS = 1 << 18, MOST_SITES = 64 };

struct entry {
    void *block, *caller;
    struct entry *next;
    int is_file;
};

static struct entry *table[BUCKETS];
static unsigned long live_blocks;
static char is_locked;
static long first_process;

static void lock(void)
{
    while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE))
        __grader_syscall(SYS_sched_yield, 0, 0, 0, 0);
}

static void unlock(void) { __atomic_clear(&is_locked, __ATOMIC_RELEASE); }

static struct entry **bucket_of(const void *block) { return &table[(uintptr_t)block / 16 % (BUCKETS - 5)]; }

/* What the C library allocates for itself, such as a stream's buffer, is not the student's to free. */
static int is_in_program(const void *caller)
{
    return (uintptr_t)caller >= (uintptr_t)&__ehdr_start && (uintptr_t)caller < (uintptr_t)_etext;
}

/* Returns who allocated the block, or NULL if it was not in the table. */
static void *forget(const void *block)
{
    void *caller = NULL;
    lock();
    struct entry **link = bucket_of(block);
    while (*link && (*link)->block != block)
        link = &(*link)->next;
    struct entry *found = *link;
    if (found) {
        caller = found->caller;
        *link = found->next;
        live_blocks--;
    }
    unlock();
    __libc_free(found);
    return caller;
}

static void *remember(void *block, void *caller)
{
    struct entry *entry = block && is_in_program(caller) ? __libc_malloc(sizeof *entry) : NULL;
    if (entry) {
        lock();
        *entry = (struct entry){ block, caller, *bucket_of(block), 0 };
        *bucket_of(block) = entry;
        live_blocks++;
        unlock();
    }
    return block;
}

/* For getline, which may have made its line's block or may have been given it. */
void __grader_allocated(void *block, void *caller)
{
    void *earlier = forget(block);
    remember(block, earlier ? earlier : caller);
}

WEAK void *malloc(size_t size) { return remember(__libc_malloc(size), CALLER); }
WEAK void *calloc(size_t count, size_t size) { return remember(__libc_calloc(count, size), CALLER); }
WEAK char *strdup(const char *text) { return remember(__strdup(text), CALLER); }
WEAK char *strndup(const char *text, size_t most) { return remember(__strndup(text, most), CALLER); }

/* A stream is a block too, which fclose frees. */
static FILE *open_file(const char *path, const char *mode, void *caller)
{
    FILE *stream = remember(_IO_fopen(path, mode), caller);
    lock();
    for (struct entry *entry = *bucket_of(stream); entry; entry = entry->next)
        entry->is_file |= entry->block == stream;
    unlock();
    return stream;
}

WEAK FILE *fopen(const char *path, const char *mode) { return open_file(path, mode, CALLER); }
WEAK FILE *fopen64(const char *path, const char *mode) { return open_file(path, mode, CALLER); }

/* C++'s `new` and `new[]`. Its `delete` calls free. */
WEAK void *_Znwm(size_t size) { return remember(__libc_malloc(size), CALLER); }
WEAK void *_Znam(size_t size) { return remember(__libc_malloc(size), CALLER); }

WEAK void *realloc(void *block, size_t size)
{
    void *earlier = forget(block), *moved = __libc_realloc(block, size);
    if (!moved && size)
        remember(block, earlier);
    return remember(moved, is_in_program(CALLER) ? CALLER : earlier);
}

WEAK void free(void *block)
{
    forget(block);
    __libc_free(block);
}

/* An address inside the call, as the program's debug information counts it. */
static unsigned long address_in_file(const void *caller)
{
    return (uintptr_t)caller - 1 - (__ehdr_start.e_type == ET_DYN ? (uintptr_t)&__ehdr_start : 0);
}

static void report_sites(void)
{
    static struct entry sites[MOST_SITES];
    lock();
    for (size_t bucket = 0; bucket < BUCKETS; bucket++) {
        for (const struct entry *entry = table[bucket]; entry; entry = entry->next) {
            size_t at = 0;
            while (at < MOST_SITES && sites[at].caller && sites[at].caller != entry->caller)
                at++;
            if (at < MOST_SITES)
                sites[at] = *entry;
        }
    }
    unlock();
    for (size_t at = 0; at < MOST_SITES && sites[at].caller; at++)
        __grader_report("%s %lx", sites[at].is_file ? "open" : "leak", address_in_file(sites[at].caller));
}

__attribute__((constructor(101))) static void start(void) { first_process = __grader_syscall(SYS_getpid, 0, 0, 0, 0); }

/* The lowest priority runs last, after the program's own cleanup. A child of fork does not report. */
__attribute__((destructor(101))) static void finish(void)
{
    if (__grader_syscall(SYS_getpid, 0, 0, 0, 0) != first_process)
        return;
    if (live_blocks)
        report_sites();
    __grader_report("leaks checked");
}
