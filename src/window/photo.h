/* What the window does for a photo by itself, as its pages, tools and picture change. */
#ifndef WINDOW_PHOTO_H
#define WINDOW_PHOTO_H

#include "state.h"

/* Offers the waterline, a crop or the whole picture, as the open page and the tool need them. */
bool photo_follow(window *self, problem *why);
/* Says, once, that a lake has no water or that its line is a guess. */
outcome photo_advise(window *self, problem *message);
/* For the brush's outline. */
void photo_note_pointer(window *self, touch made);

#endif
