/* --help, from the tables of settings and keys. The manual page sets the same words. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <stdio.h>

typedef struct help_style {
    void (*heading)(FILE *stream, const char *title);
    void (*row)(FILE *stream, const char *name, const char *help);
    void (*example)(FILE *stream, const char *typed, const char *meaning);
    void (*paragraph)(FILE *stream, const char *text);
} help_style;

void help_lay_out(FILE *stream, const help_style *style);
/* For a terminal of 80 columns. The jobs fit its 24 lines. */
void help_print_jobs(FILE *stream);
void help_print_all(FILE *stream);

#endif
