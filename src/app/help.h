/* --help, from the tables of settings and keys. */
#ifndef APP_HELP_H
#define APP_HELP_H

#include <stdio.h>

void help_print(FILE *stream);

#endif
