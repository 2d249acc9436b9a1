/* The types and console functions of windows.h that beginners use. The functions do nothing.
   Those whose types are plain C are in windows_names.h. */
#ifndef GRADER_WINDOWS_H
#define GRADER_WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned int UINT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef void *HWND;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define MAX_PATH 260
#define TEXT(text) text
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

static __inline__ HANDLE GetStdHandle(DWORD which) { return (HANDLE)which; }
static __inline__ UINT GetConsoleCP(void) { return CP_UTF8; }
static __inline__ UINT GetConsoleOutputCP(void) { return CP_UTF8; }
static __inline__ BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 0, TRUE; }
static __inline__ BOOL SetConsoleMode(HANDLE console, DWORD mode) { return TRUE; }
static __inline__ BOOL SetConsoleTitle(const void *title) { return TRUE; }
static __inline__ BOOL SetConsoleTitleA(const char *title) { return TRUE; }
static __inline__ BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return TRUE; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return TRUE; }
static __inline__ BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *cursor) { return TRUE; }

static __inline__ BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *cursor)
{
    cursor->dwSize = 25;
    return cursor->bVisible = TRUE;
}

static __inline__ BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *screen)
{
    static const CONSOLE_SCREEN_BUFFER_INFO usual = { { 80, 25 }, { 0, 0 }, 7, { 0, 0, 79, 24 }, { 80, 25 } };
    *screen = usual;
    return TRUE;
}

#endif
