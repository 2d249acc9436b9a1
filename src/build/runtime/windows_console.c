/* The Windows console, over input that was typed beforehand: flushing, keys and pauses. */
#include "runtime.h"

#include "windows_calls.h"
#include "windows_names.h"

/* glibc's other names for getc and ungetc. */
int _IO_getc(FILE *stream);
int _IO_ungetc(int letter, FILE *stream);

/* Used through the linker's --wrap, and only for a main that is declared void. */
WEAK int __real_main(int argc, char **argv, char **environment);

WEAK int __wrap_main(int argc, char **argv, char **environment)
{
    __real_main(argc, argv, environment);
    return 0;
}

WEAK int system(const char *command) { return 0; }

/* Whether a line has been read in part. If not, looking at the next character would ask for a new line. */
static int is_within_line(void)
{
    const char *start = stdin->_IO_read_base, *next = stdin->_IO_read_ptr;
    /* At the start of the buffer there is at most a character that scanf has put back. */
    return next > start ? next[-1] != '\n' : next < stdin->_IO_read_end;
}

/* Returns whether it came to the line's end. */
static int skip_blanks_and_line_end(void)
{
    int letter = '\n';
    if (is_within_line()) {
        do
            letter = _IO_getc(stdin);
        while (letter == ' ' || letter == '\t' || letter == '\r');
    }
    if (letter == '\n' || letter == EOF)
        return 1;
    _IO_ungetc(letter, stdin);
    return 0;
}

/* A case may have several values on a line where a person would type one, so no value is dropped here.
   What scanf has refused is no value, and input.c drops what it will refuse. */
int __grader_flush(void)
{
    if (__grader_refused_at == __grader_reads) {
        __grader_skip_line();
        __grader_refused_at = -1;
    } else if (!skip_blanks_and_line_end()) {
        __grader_flushed_at = __grader_reads;
    }
    return 0;
}

WEAK int flushall(void) { return fflush(NULL), __grader_flush(); }
WEAK int _flushall(void) { return fflush(NULL), __grader_flush(); }

static int has_paused;

/* "Press any key" takes none of the input. A loop that waits for a certain key is stopped. */
static int pause_for_enter(void)
{
    has_paused = 1;
    __grader_read_nothing();
    return '\r';
}

WEAK int getch(void) { return pause_for_enter(); }
WEAK int _getch(void) { return pause_for_enter(); }
WEAK int getche(void) { return pause_for_enter(); }
WEAK int _getche(void) { return pause_for_enter(); }

/* A key is always waiting, but for just after a pause: `while (kbhit()) getch();` has to end. */
static int has_key(void)
{
    int is_waiting = !has_paused;
    has_paused = 0;
    return is_waiting;
}

WEAK int kbhit(void) { return has_key(); }
WEAK int _kbhit(void) { return has_key(); }

/* For a loop that reads up to Enter, as one for a password does. */
int __grader_typed_key(void)
{
    static unsigned long last_key_at = -1;
    if (last_key_at != __grader_reads)
        skip_blanks_and_line_end();
    last_key_at = ++__grader_reads;
    fflush(stdout);
    int key = _IO_getc(stdin);
    return key == EOF ? pause_for_enter() : key == '\n' ? '\r' : key;
}

/* For a choice. The case has a line end after it, where a person presses no Enter. */
int __grader_key(void)
{
    int key = __grader_typed_key();
    if (key != '\r') {
        int next = _IO_getc(stdin);
        if (next != '\n' && next != EOF)
            _IO_ungetc(next, stdin);
    }
    return key;
}

WEAK void clrscr(void) {}
WEAK void clreol(void) {}
WEAK void gotoxy(int column, int row) {}
WEAK void textcolor(int colour) {}
WEAK void textbackground(int colour) {}
WEAK void delay(unsigned milliseconds) {}
WEAK void _sleep(unsigned long milliseconds) {}
WEAK void Sleep(unsigned long milliseconds) {}
WEAK int Beep(unsigned long hertz, unsigned long milliseconds) { return 1; }
WEAK int SetConsoleCP(unsigned page) { return 1; }
WEAK int SetConsoleOutputCP(unsigned page) { return 1; }
