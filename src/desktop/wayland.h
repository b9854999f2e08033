/* A connection of our own to a Wayland compositor, with its outputs and its pointer. SDL 2 can give
 * a surface no other role than a window's. */
#ifndef DESKTOP_WAYLAND_H
#define DESKTOP_WAYLAND_H

#include "native.h"

#include <layer_shell.h>
#include <viewporter.h>
#include <wayland-client.h>
#include <xdg-output-unstable-v1.h>

typedef struct wayland_output {
    struct wl_output *handle;
    struct zxdg_output_v1 *layout;
    uint32_t name;  /* in the registry; never used again for another */
    SDL_Rect place; /* in the units of surfaces */
    extent mode;    /* pixels, before it is turned */
    bool is_turned;
} wayland_output;

typedef struct wayland_pointer {
    struct wl_pointer *handle;
    struct wl_surface *over; /* one of ours, or NULL */
    point at;                /* in that surface's units */
    bool was_pressed;        /* its reader clears this */
} wayland_pointer;

typedef struct wayland {
    struct wl_display *display;
    struct wl_compositor *compositor;
    struct wl_shm *shm;
    struct wp_viewporter *viewporter;
    struct zwlr_layer_shell_v1 *layer_shell;
    struct zxdg_output_manager_v1 *layouts;
    struct wl_seat *seat;
    wayland_output *outputs[MOST_MONITORS]; /* in the order of their coming; owned */
    int32_t output_count;
    wayland_pointer pointer;
    bool is_lost;
} wayland;

/* Whether there is a compositor, with a layer shell or without. */
bool wayland_answers(void);
/* It lasts as long as the program. NULL unless the compositor has a layer shell. */
wayland *wayland_connection(void);
/* As it is seen, and so after any turn. Empty until the compositor has told. */
extent wayland_pixels(const wayland_output *output);
/* Sleeps until the time is up, or the compositor or SDL has an event. Then it handles the
 * compositor's. */
void wayland_wait(double seconds);

#endif
