/* Where a wallpaper belongs on X11. It lies in one of three places:
 *   - over an opaque desktop's window, and stacked together with it;
 *   - as a desktop-type window, where the manager composites and would draw any other kind on top;
 *   - otherwise at the very bottom, unknown to the manager, which so cannot tile or raise it. */
#ifndef DESKTOP_X11_SPOT_H
#define DESKTOP_X11_SPOT_H

#include "x11.h"

/* A change to any of it takes a new window. */
typedef struct spot {
    SDL_Rect monitor; /* empty while it is unplugged */
    Window desktop;   /* an opaque one, or None */
    Window parent;
    Window manager; /* the one that is to manage it, or None */
} spot;

spot spot_find(int32_t monitor);
bool same_spot(spot a, spot b);
/* Undoes what the manager has done to a wallpaper there. Returns the child of the root that is the
 * wallpaper, or holds it. */
Window spot_keep(spot at, Window wallpaper);

#endif
