/* The command line, read into settings, events and file names. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "export/output.h"
#include "files/launch.h"

typedef enum run_kind {
    RUN_WINDOW,
    RUN_RENDER,
    RUN_HELP,
    RUN_HELP_ALL,
    RUN_VERSION
} run_kind;

/* Its paths point into `expanded`. */
typedef struct options {
    run_kind run;
    launch asked;
    const char *output;
    output_kind output_kind;
    names expanded;
} options;

/* Every option as a row: first those that are not settings, and then the settings. NULL past the
 * last. */
const setting *option_row(int32_t index);

/* `arguments` omits the program's name. A failure is wrong usage. Free the result either way. */
bool options_parse(options *given, int32_t count, const char *const *arguments, problem *why);
void options_free(options *given);

#endif
