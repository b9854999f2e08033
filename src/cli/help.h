/* --help, from the tables of settings and keys. The manual page sets the same words. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <stdio.h>

typedef struct help_style {
    void (*heading)(FILE *stream, const char *title);
    void (*row)(FILE *stream, const char *name, const char *help);
    void (*paragraph)(FILE *stream, const char *text);
} help_style;

void help_lay_out(FILE *stream, const help_style *style);
/* For a terminal. */
void help_print(FILE *stream);

#endif
