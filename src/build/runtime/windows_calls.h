/* What src/language/c/windows/ puts in the place of a program's own calls, and what its macros need. */
struct _IO_FILE;
int __grader_flush(void);
int __grader_key(void);
int __grader_typed_key(void);
int __grader_opened(const void *result);
