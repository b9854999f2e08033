/* The icons of a desktop such as Xfce's or LXDE's, where one opaque window holds both them and the
 * background. A wallpaper lies over that window, with holes cut where the icons are. */
#ifndef DESKTOP_X11_ICONS_H
#define DESKTOP_X11_ICONS_H

#include "x11.h"

/* A zeroed one has no desktop, and so no icons. */
typedef struct icons {
    Window desktop;
    SDL_Rect monitor;
    XID damage;       /* where the desktop has drawn; None if it cannot be read */
    Pixmap bare;      /* the background without its icons; None if that is one colour */
    uint32_t colour;  /* that colour */
    bool are_found;   /* they can be told from the background */
    bool are_lost;    /* they cannot, and there seem to be some */
    uint8_t *is_icon; /* 1 or 0 for each of the monitor's pixels; owned */
} icons;

/* Such a desktop's window on this monitor, or None. `is_composited` says whether alpha counts. */
Window icons_find_desktop(SDL_Rect monitor, bool is_composited);
/* The window in which a wallpaper lies over that desktop, wherever the manager stacks it. */
Window icons_holder(Window desktop);

icons icons_open(Window desktop, SDL_Rect monitor);
void icons_close(icons *self);
/* Reads what the desktop has drawn since. Returns whether there was anything. */
bool icons_update(icons *self);
/* Judges whether there are any, if they are not found. Returns whether `are_lost` has changed. */
bool icons_check_lost(icons *self);
/* Shapes a window of the monitor's size to leave them in sight. If they are lost, nothing of it is
 * left. */
void icons_cut_from(const icons *self, Window wallpaper);

#endif
