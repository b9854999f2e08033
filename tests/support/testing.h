/* cmocka, after the headers that it expects its user to have included. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Ends the test as skipped. `reason` goes into the list of skips, after "Skipped because". */
#define skip_because(reason)                                                                       \
    do {                                                                                           \
        print_message("Skipped because %s\n", reason);                                             \
        skip();                                                                                    \
    } while (0)

/* Unlike cmocka's assert_float_equal, this keeps double precision and fails on not-a-number. */
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *file,
                              int line) {
    if (!(actual - expected <= tolerance && expected - actual <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", actual, tolerance, expected);
        _fail(file, line);
    }
}

#endif
