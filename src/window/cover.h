/* Whether other windows hide all of ours. X11 says so, unless a compositor is running. */
#ifndef WINDOW_COVER_H
#define WINDOW_COVER_H

#include <SDL.h>
#include <stdbool.h>

/* Asks the system to tell, through SDL_SYSWMEVENT. */
void cover_watch(SDL_Window *surface);
/* Whether it is covered after an event, given whether it was before. */
bool cover_after(const SDL_Event *input, bool was_covered);

#endif
