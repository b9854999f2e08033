/* Formats into a copy, so that an argument may be the text that is being replaced. */
#include "problem.h"

#include <stdarg.h>
#include <stdio.h>

void problem_describe(problem *why, const char *format, ...) {
    problem described;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(described.text, sizeof described.text, format, arguments);
    va_end(arguments);
    *why = described;
}
