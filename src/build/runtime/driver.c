/* Tells whether a test driver's main came to its end. A function that calls exit skips the rest of the tests.
   The linker's --wrap sends the call of main here. */
#include "runtime.h"

int __real_main(int argc, char **argv, char **environment);

/* Called as well by each exit that is the driver's own. */
void __grader_driver_ends(void)
{
    __grader_report("driver returned");
}

int __wrap_main(int argc, char **argv, char **environment)
{
    __grader_report("driver started");
    int code = __real_main(argc, argv, environment);
    __grader_driver_ends();
    return code;
}
