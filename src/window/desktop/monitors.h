/* --monitor all: each monitor has a process of its own, and so its own water. */
#ifndef WINDOW_DESKTOP_MONITORS_H
#define WINDOW_DESKTOP_MONITORS_H

#include "files/launch.h"

/* Runs until one of them ends or we are asked to quit, and then ends them all. `ripple` is this
 * program's file. */
bool monitors_run(const launch *asked, const char *ripple, int32_t count, problem *why);

#endif
