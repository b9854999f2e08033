/* Formats a problem through a copy, so that it may quote itself. */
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
