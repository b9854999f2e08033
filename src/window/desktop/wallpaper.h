/* The panel's hold on the wallpaper, which is another process and outlives the window. */
#ifndef WINDOW_DESKTOP_WALLPAPER_H
#define WINDOW_DESKTOP_WALLPAPER_H

#include "window/editor.h"
#include "window/outcome.h"

/* Where it cannot, the problem gives the way that does. */
bool wallpaper_can_work(problem *why);

/* With the work as it is now. `ripple` is this program's file. */
outcome wallpaper_start(const char *ripple, editor *open, bool at_login, problem *said);
/* Ends any that runs, and removes the entry for the next login. */
outcome wallpaper_stop(problem *said);

#endif
