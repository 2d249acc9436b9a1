/* Harmless stand-ins for what students carry over from Windows and from old compilers. */
#include "runtime.h"

#include "conio.h"
#include "windows.h"

/* Used through the linker's --wrap, and only for a main that is declared void. */
WEAK int __real_main(int argc, char **argv, char **environment);

WEAK int __wrap_main(int argc, char **argv, char **environment)
{
    __real_main(argc, argv, environment);
    return 0;
}

WEAK int system(const char *command) { return 0; }

/* "Press any key" takes no line of the input. A loop that waits for a certain key is stopped. */
static int press_enter(void)
{
    __grader_read_nothing();
    return '\r';
}

WEAK int getch(void) { return press_enter(); }
WEAK int getche(void) { return press_enter(); }
WEAK int _getch(void) { return press_enter(); }
WEAK int kbhit(void) { return 1; }
WEAK int _kbhit(void) { return 1; }
WEAK void clrscr(void) {}

WEAK void Sleep(DWORD milliseconds) {}
WEAK BOOL Beep(DWORD hertz, DWORD milliseconds) { return TRUE; }
WEAK BOOL SetConsoleCP(UINT page) { return TRUE; }
WEAK BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
WEAK BOOL SetConsoleTitle(const char *title) { return TRUE; }
WEAK BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return TRUE; }
WEAK HANDLE GetStdHandle(DWORD which) { return NULL; }
