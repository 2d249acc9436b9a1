/* Tells whether a test driver's main came to its end. A function that calls exit skips the rest of the tests.
   The linker's --wrap sends the call of main here. */
#include "runtime.h"

int __real_main(int argc, char **argv, char **environment);

int __wrap_main(int argc, char **argv, char **environment)
{
    __grader_report("driver started");
    int code = __real_main(argc, argv, environment);
    __grader_report("driver returned");
    return code;
}
