/* Runs a window, or one for each monitor, until it is closed. Only this waits for input. */
#ifndef WINDOW_DRIVER_H
#define WINDOW_DRIVER_H

#include "files/launch.h"

bool window_run(const launch *request, problem *why);

#endif
