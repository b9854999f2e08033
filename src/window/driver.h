/* Runs a window until it is closed. This is the only place where the window waits. */
#ifndef WINDOW_DRIVER_H
#define WINDOW_DRIVER_H

#include "files/launch.h"

bool window_run(const launch *asked, problem *why);

#endif
