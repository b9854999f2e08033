/* How far a render has come: a bar on a terminal, figures for a program, or else nothing. */
#ifndef EXPORT_PROGRESS_H
#define EXPORT_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    bool on_terminal, as_figures;
    double began, last_shown; /* seconds */
    int32_t percent;
    bool has_drawn;
} progress;

progress progress_start(bool as_figures);
void progress_note(progress *bar, int32_t done, int32_t total);
/* Wipes the bar. */
void progress_end(const progress *bar);

#endif
