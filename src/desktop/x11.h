/* What the X11 files share. */
#ifndef DESKTOP_X11_H
#define DESKTOP_X11_H

#include "native.h"

#include <X11/Xlib.h>

/* A connection of our own, which lasts as long as the program. NULL unless SDL uses X11. */
Display *x11_display(void);
Window x11_root(void);
/* The server knows of it by the time that this returns. */
Window x11_window_of(SDL_Window *window);
Atom x11_atom(const char *name);
Atom x11_numbered_atom(const char *stem, int32_t number);

/* A property that lists windows, atoms or numbers. Give `items` to XFree. */
typedef struct x11_list {
    unsigned long *items, count;
} x11_list;

x11_list x11_property(Window owner, const char *name);
/* The first item of such a property, or `otherwise`. */
unsigned long x11_first(Window owner, const char *name, unsigned long otherwise);
/* Whether a list of atoms has this one. */
bool x11_lists(Window owner, const char *name, const char *atom);

/* None for a window that has gone. */
Window x11_parent(Window which);
/* Its inside, on the root. Empty unless it is mapped. `facts` may be NULL. */
SDL_Rect x11_place(Window which, XWindowAttributes *facts);
/* Whether the first text of this property contains `part`. */
bool x11_is_named(Window which, const char *property, const char *part);
/* The pointer then passes through it. */
void x11_refuse_input(Window which);
bool x11_is_desktop(Window which);
/* Whether it is a window of Ripple's, in any process. */
bool x11_is_ours(Window which);

/* Has these events of a window, which may be another program's, arrive as SDL_SYSWMEVENT. `ours` is
 * any window of SDL's. */
void x11_listen(SDL_Window *ours, Window to, long mask);
/* NULL unless SDL's event is one of X11's own. */
const XEvent *x11_event_of(const SDL_Event *input);

#endif
