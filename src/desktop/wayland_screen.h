/* The back end of present.h for a Wayland surface: frames are drawn straight into memory that the
 * compositor shares. */
#ifndef DESKTOP_WAYLAND_SCREEN_H
#define DESKTOP_WAYLAND_SCREEN_H

#include "present/present.h"
#include "wayland.h"

enum {
    SHARED_FRAMES = 2 /* the second is made only if the compositor holds on to the first */
};

typedef struct shared_frame {
    struct wl_buffer *buffer;
    ripple_image pixels;
    kept_frame kept;
    bool is_held; /* by the compositor */
} shared_frame;

/* It must not move in memory. */
typedef struct wayland_screen {
    screen back_end;
    struct wl_surface *surface;  /* borrowed */
    struct wl_callback *awaited; /* until the compositor wants another frame */
    shared_frame frames[SHARED_FRAMES], *current;
} wayland_screen;

void wayland_screen_open(wayland_screen *self, struct wl_surface *surface);
void wayland_screen_close(wayland_screen *self);
/* Whether it can take a frame. It cannot for as long as the last one goes unseen. */
bool wayland_screen_is_ready(const wayland_screen *self);

#endif
