/* The parts of libc that a browser has already, and that would take a tenth of the download. */
#include "page.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FROM_MATH(name) __attribute__((import_module("Math"), import_name(name)))

FROM_MATH("sin") double page_sin(double radians);
FROM_MATH("cos") double page_cos(double radians);
FROM_MATH("log") double page_log(double number);
FROM_MATH("pow") double page_pow(double base, double power);

double sin(double radians) {
    return page_sin(radians);
}

double cos(double radians) {
    return page_cos(radians);
}

double log(double number) {
    return page_log(number);
}

double pow(double base, double power) {
    return page_pow(base, power);
}

double exp2(double power) {
    return page_pow(2, power);
}

/* It takes the whole text or none of it. */
double strtod(const char *restrict text, char **restrict end) {
    const double number = page_number(text);
    if (end) {
        *end = (char *)text + (isnan(number) ? 0 : strlen(text));
    }
    return number;
}

int vsnprintf(char *restrict out, size_t room, const char *restrict format, va_list arguments) {
    return page_print(out, room, format, arguments);
}

/* Only common/memory.c uses these two, when memory runs out. The page then says so itself. */
size_t fwrite(const void *restrict items, size_t size, size_t count, FILE *restrict stream) {
    (void)items, (void)size, (void)stream;
    return count;
}

int fputs(const char *restrict text, FILE *restrict stream) {
    (void)text, (void)stream;
    return 0;
}

FILE *const stderr = NULL;

void exit(int status) {
    (void)status;
    page_run_out();
}
