/* The command line, read into settings, events and file names. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "export/output.h"

typedef enum command {
    COMMAND_WINDOW,
    COMMAND_RENDER,
    COMMAND_HELP,
    COMMAND_VERSION
} command;

/* The names point into the arguments. */
typedef struct options {
    command command;
    const char **files; /* the list is owned, and ends with NULL */
    int32_t file_count;
    const char *output, *mask;
    output_kind output_kind;
    settings settings;
    timeline drops;
    char *program; /* this program's own file, to render recordings; owned, and may be NULL */
} options;

/* `arguments` omits the program's name. A failure is wrong usage. Free the result either way. */
bool options_parse(options *given, int32_t count, const char *const *arguments, problem *why);
void options_free(options *given);

#endif
