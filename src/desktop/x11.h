/* What the X11 files share. */
#ifndef DESKTOP_X11_H
#define DESKTOP_X11_H

#include "native.h"

#include <X11/Xlib.h>

/* A connection of our own, which lasts as long as the program. NULL unless SDL uses X11. */
Display *x11_display(void);
/* The server knows of it by the time that this returns. */
Window x11_window_of(SDL_Window *window);
Atom x11_atom(const char *name);

/* A property that lists windows, atoms or numbers. Give `items` to XFree. */
typedef struct x11_list {
    unsigned long *items, count;
} x11_list;

x11_list x11_property(Window owner, const char *name);

#endif
