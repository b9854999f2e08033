/* What keeps an X11 wallpaper from being seen: windows, a locker, or a screen that is blank. */
#ifndef DESKTOP_X11_COVER_H
#define DESKTOP_X11_COVER_H

#include "x11.h"

enum {
    MOST_COVERING = 64 /* windows on one monitor; any more are taken as not there */
};

typedef struct cover {
    bool is_whole;
    SDL_Rect windows[MOST_COVERING]; /* with their frames */
    int32_t count;
} cover;

/* `own` is the child of the root that is the wallpaper, or holds it. */
cover cover_find(SDL_Rect monitor, Window own);
bool cover_hides(const cover *self, SDL_Point at);

#endif
