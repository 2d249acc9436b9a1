/* Names that programs from Windows use, one on each line. A program is given only the lines for names that it
   uses and does not declare itself, so its own `itoa` or `max` wins. They come before its first #include, and
   so use no type of the C library's. windows_console.c and windows_library.c define the functions. */
#define __int64 long long
#define _int64 long long
#define __int32 int
#define __int16 short
#define __int8 char
#define __cdecl
#define _tmain main
#define _TCHAR char
typedef int errno_t;
typedef __SIZE_TYPE__ rsize_t;
#define _TRUNCATE ((__SIZE_TYPE__)-1)
#define _countof(array) (sizeof(array) / sizeof *(array))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))

int getch(void);
int _getch(void);
int getche(void);
int _getche(void);
int kbhit(void);
int _kbhit(void);
#define putch(letter) putchar(letter)
#define _putch(letter) putchar(letter)
#define cprintf printf
#define _cprintf printf
void clrscr(void);
void clreol(void);
void gotoxy(int column, int row);
void textcolor(int colour);
void textbackground(int colour);
void delay(unsigned milliseconds);
void _sleep(unsigned long milliseconds);
void Sleep(unsigned long milliseconds);
int Beep(unsigned long hertz, unsigned long milliseconds);
int SetConsoleCP(unsigned page);
int SetConsoleOutputCP(unsigned page);
int flushall(void);
int _flushall(void);
#define randomize() srand((unsigned)time(0))

int scanf_s(const char *format, ...);
int fscanf_s(struct _IO_FILE *stream, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
char *gets_s(char *line, __SIZE_TYPE__ size);
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define _snprintf snprintf
#define fopen_s(stream, path, mode) __grader_opened(*(stream) = fopen(path, mode))
#define freopen_s(stream, path, mode, old) __grader_opened(*(stream) = freopen(path, mode, old))
#define localtime_s(parts, moment) ((void)(*(parts) = *localtime(moment)), __grader_opened(parts))

char *strrev(char *text);
char *_strrev(char *text);
char *strupr(char *text);
char *_strupr(char *text);
char *strlwr(char *text);
char *_strlwr(char *text);
int _strupr_s(char *text, __SIZE_TYPE__ size);
int _strlwr_s(char *text, __SIZE_TYPE__ size);
char *strset(char *text, int letter);
char *_strset(char *text, int letter);
char *strnset(char *text, int letter, __SIZE_TYPE__ most);
char *_strnset(char *text, int letter, __SIZE_TYPE__ most);
int stricmp(const char *first, const char *second);
int _stricmp(const char *first, const char *second);
int strcmpi(const char *first, const char *second);
int _strcmpi(const char *first, const char *second);
int strnicmp(const char *first, const char *second, __SIZE_TYPE__ most);
int _strnicmp(const char *first, const char *second, __SIZE_TYPE__ most);
int strncmpi(const char *first, const char *second, __SIZE_TYPE__ most);
int strcpy_s(char *target, __SIZE_TYPE__ size, const char *text);
int strncpy_s(char *target, __SIZE_TYPE__ size, const char *text, __SIZE_TYPE__ most);
int strcat_s(char *target, __SIZE_TYPE__ size, const char *text);
int strncat_s(char *target, __SIZE_TYPE__ size, const char *text, __SIZE_TYPE__ most);
char *strtok_s(char *text, const char *separators, char **rest);
__SIZE_TYPE__ strnlen_s(const char *text, __SIZE_TYPE__ most);
int memcpy_s(void *target, __SIZE_TYPE__ size, const void *bytes, __SIZE_TYPE__ count);
int memmove_s(void *target, __SIZE_TYPE__ size, const void *bytes, __SIZE_TYPE__ count);
#define _strdup __builtin_strdup

char *itoa(int number, char *text, int base);
char *_itoa(int number, char *text, int base);
char *ltoa(long number, char *text, int base);
char *_ltoa(long number, char *text, int base);
char *ultoa(unsigned long number, char *text, int base);
char *_ultoa(unsigned long number, char *text, int base);
char *lltoa(long long number, char *text, int base);
char *_i64toa(long long number, char *text, int base);
int _itoa_s(int number, char *text, __SIZE_TYPE__ size, int base);
#define _atoi64 atoll
#define _abs64 __builtin_llabs

/* On Windows these come with stdlib.h. They are given only to a C program that includes it, or windows.h. */
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define CHAR_BIT __CHAR_BIT__
#define CHAR_MAX __SCHAR_MAX__
#define CHAR_MIN (-__SCHAR_MAX__ - 1)
#define SCHAR_MAX __SCHAR_MAX__
#define SCHAR_MIN (-__SCHAR_MAX__ - 1)
#define UCHAR_MAX (__SCHAR_MAX__ * 2 + 1)
#define SHRT_MAX __SHRT_MAX__
#define SHRT_MIN (-__SHRT_MAX__ - 1)
#define USHRT_MAX (__SHRT_MAX__ * 2 + 1)
#define INT_MAX __INT_MAX__
#define INT_MIN (-__INT_MAX__ - 1)
#define UINT_MAX (__INT_MAX__ * 2U + 1U)
#define LONG_MAX __LONG_MAX__
#define LONG_MIN (-__LONG_MAX__ - 1L)
#define ULONG_MAX (__LONG_MAX__ * 2UL + 1UL)
#define LLONG_MAX __LONG_LONG_MAX__
#define LLONG_MIN (-__LONG_LONG_MAX__ - 1LL)
#define ULLONG_MAX (__LONG_LONG_MAX__ * 2ULL + 1ULL)
