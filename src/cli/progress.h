/* How far a render has come: a bar on a terminal, figures for a program, or else nothing. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    bool on_terminal, as_figures;
    double began, last_shown; /* seconds */
    int32_t percent;
    bool has_drawn;
} progress;

progress progress_start(bool as_figures);
/* The share that is done runs from 0 to 1. */
void progress_note(progress *bar, double share);
/* Wipes the bar. */
void progress_end(const progress *bar);

#endif
