/* Each interface is bound at the lowest version that has all that a wallpaper needs. */
#include "wayland.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"

#include <errno.h>
#include <linux/input-event-codes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <wayland-cursor.h>

enum {
    COMPOSITOR_VERSION = 4, /* for damage in a buffer's own pixels */
    OUTPUT_VERSION = 2,     /* wlroots sends this version's events even to version 1 */
    USUAL_CURSOR = 24,      /* units a side */
    CURSOR_SCALE = 2        /* pixels a unit, so that it is sharp on most outputs */
};

static wayland own;

static void on_geometry(void *data, struct wl_output *handle, int32_t x, int32_t y,
                        int32_t width_mm, int32_t height_mm, int32_t subpixel, const char *make,
                        const char *model, int32_t transform) {
    (void)handle, (void)x, (void)y, (void)width_mm, (void)height_mm, (void)subpixel, (void)make,
        (void)model;
    ((wayland_output *)data)->is_turned = transform & WL_OUTPUT_TRANSFORM_90;
}

static void on_mode(void *data, struct wl_output *handle, uint32_t flags, int32_t width,
                    int32_t height, int32_t refresh) {
    (void)handle, (void)refresh;
    if (flags & WL_OUTPUT_MODE_CURRENT) {
        ((wayland_output *)data)->mode = (extent){width, height};
    }
}

static void on_done(void *data, struct wl_output *handle) {
    (void)data, (void)handle;
}

static void on_scale(void *data, struct wl_output *handle, int32_t scale) {
    (void)data, (void)handle, (void)scale;
}

static void on_position(void *data, struct zxdg_output_v1 *layout, int32_t x, int32_t y) {
    (void)layout;
    SDL_Rect *const place = &((wayland_output *)data)->place;
    *place = (SDL_Rect){x, y, place->w, place->h};
}

static void on_size(void *data, struct zxdg_output_v1 *layout, int32_t width, int32_t height) {
    (void)layout;
    SDL_Rect *const place = &((wayland_output *)data)->place;
    *place = (SDL_Rect){place->x, place->y, width, height};
}

static void on_layout_done(void *data, struct zxdg_output_v1 *layout) {
    (void)data, (void)layout;
}

/* Outputs may be announced before their manager is. */
static void ask_for_layouts(void) {
    static const struct zxdg_output_v1_listener LAYOUT = {
        .logical_position = on_position, .logical_size = on_size, .done = on_layout_done};
    for (int32_t i = 0; own.layouts && i < own.output_count; i++) {
        wayland_output *const output = own.outputs[i];
        if (!output->layout) {
            output->layout = zxdg_output_manager_v1_get_xdg_output(own.layouts, output->handle);
            zxdg_output_v1_add_listener(output->layout, &LAYOUT, output);
        }
    }
}

extent wayland_pixels(const wayland_output *output) {
    return output->is_turned ? (extent){output->mode.height, output->mode.width} : output->mode;
}

/* Without this the pointer would keep the shape that the last window gave it. */
static void show_arrow(uint32_t serial) {
    static struct wl_cursor_image *arrow;
    static struct wl_surface *surface;
    if (!surface) {
        const char *const asked = getenv("XCURSOR_SIZE");
        const int side =
            asked && SDL_atoi(asked) > 0 ? smaller(SDL_atoi(asked), 256) : USUAL_CURSOR;
        struct wl_cursor_theme *const theme =
            wl_cursor_theme_load(getenv("XCURSOR_THEME"), side * CURSOR_SCALE, own.shm);
        const struct wl_cursor *const found =
            theme ? wl_cursor_theme_get_cursor(theme, "left_ptr") : NULL;
        arrow = found ? found->images[0] : NULL;
        surface = wl_compositor_create_surface(own.compositor);
    }
    if (!arrow) {
        return;
    }
    /* A theme may lack the larger size. */
    const int32_t scale = arrow->width > USUAL_CURSOR * 3 / 2 && arrow->width % CURSOR_SCALE == 0 &&
                                  arrow->height % CURSOR_SCALE == 0
                              ? CURSOR_SCALE
                              : 1;
    wl_pointer_set_cursor(own.pointer.handle, serial, surface, (int32_t)arrow->hotspot_x / scale,
                          (int32_t)arrow->hotspot_y / scale);
    wl_surface_set_buffer_scale(surface, scale);
    wl_surface_attach(surface, wl_cursor_image_get_buffer(arrow), 0, 0);
    wl_surface_damage(surface, 0, 0, INT32_MAX, INT32_MAX);
    wl_surface_commit(surface);
}

static void on_motion(void *data, struct wl_pointer *handle, uint32_t time, wl_fixed_t x,
                      wl_fixed_t y) {
    (void)data, (void)handle, (void)time;
    own.pointer.at = (point){wl_fixed_to_double(x), wl_fixed_to_double(y)};
}

static void on_enter(void *data, struct wl_pointer *handle, uint32_t serial,
                     struct wl_surface *surface, wl_fixed_t x, wl_fixed_t y) {
    own.pointer.over = surface;
    on_motion(data, handle, 0, x, y);
    show_arrow(serial);
}

static void on_leave(void *data, struct wl_pointer *handle, uint32_t serial,
                     struct wl_surface *surface) {
    (void)data, (void)handle, (void)serial, (void)surface;
    own.pointer.over = NULL;
}

static void on_button(void *data, struct wl_pointer *handle, uint32_t serial, uint32_t time,
                      uint32_t button, uint32_t state) {
    (void)data, (void)handle, (void)serial, (void)time;
    own.pointer.was_pressed |= button == BTN_LEFT && state == WL_POINTER_BUTTON_STATE_PRESSED;
}

static void on_axis(void *data, struct wl_pointer *handle, uint32_t time, uint32_t axis,
                    wl_fixed_t amount) {
    (void)data, (void)handle, (void)time, (void)axis, (void)amount;
}

static void on_capabilities(void *data, struct wl_seat *seat, uint32_t has) {
    static const struct wl_pointer_listener POINTER = {.enter = on_enter,
                                                       .leave = on_leave,
                                                       .motion = on_motion,
                                                       .button = on_button,
                                                       .axis = on_axis};
    const bool has_pointer = has & WL_SEAT_CAPABILITY_POINTER;
    if (has_pointer && !own.pointer.handle) {
        own.pointer.handle = wl_seat_get_pointer(seat);
        wl_pointer_add_listener(own.pointer.handle, &POINTER, data);
    } else if (!has_pointer && own.pointer.handle) {
        wl_pointer_destroy(own.pointer.handle);
        own.pointer = (wayland_pointer){0};
    }
}

static void on_global(void *data, struct wl_registry *registry, uint32_t name,
                      const char *interface, uint32_t version) {
    static const struct wl_output_listener OUTPUT = {
        .geometry = on_geometry, .mode = on_mode, .done = on_done, .scale = on_scale};
    static const struct wl_seat_listener SEAT = {.capabilities = on_capabilities};
    if (same_text(interface, wl_compositor_interface.name) && version >= COMPOSITOR_VERSION) {
        own.compositor =
            wl_registry_bind(registry, name, &wl_compositor_interface, COMPOSITOR_VERSION);
    } else if (same_text(interface, wl_shm_interface.name)) {
        own.shm = wl_registry_bind(registry, name, &wl_shm_interface, 1);
    } else if (same_text(interface, wp_viewporter_interface.name)) {
        own.viewporter = wl_registry_bind(registry, name, &wp_viewporter_interface, 1);
    } else if (same_text(interface, zwlr_layer_shell_v1_interface.name)) {
        own.layer_shell = wl_registry_bind(registry, name, &zwlr_layer_shell_v1_interface, 1);
    } else if (same_text(interface, zxdg_output_manager_v1_interface.name)) {
        own.layouts = wl_registry_bind(registry, name, &zxdg_output_manager_v1_interface, 1);
    } else if (same_text(interface, wl_seat_interface.name) && !own.seat) {
        own.seat = wl_registry_bind(registry, name, &wl_seat_interface, 1);
        wl_seat_add_listener(own.seat, &SEAT, data);
    } else if (same_text(interface, wl_output_interface.name) && own.output_count < MOST_MONITORS) {
        wayland_output *const output = own.outputs[own.output_count++] = allocate(sizeof *output);
        output->name = name;
        output->handle = wl_registry_bind(registry, name, &wl_output_interface, OUTPUT_VERSION);
        wl_output_add_listener(output->handle, &OUTPUT, output);
    }
    ask_for_layouts();
}

static void on_global_remove(void *data, struct wl_registry *registry, uint32_t name) {
    (void)data, (void)registry;
    int32_t kept = 0;
    for (int32_t i = 0; i < own.output_count; i++) {
        if (own.outputs[i]->name == name) {
            if (own.outputs[i]->layout) {
                zxdg_output_v1_destroy(own.outputs[i]->layout);
            }
            wl_output_destroy(own.outputs[i]->handle);
            free(own.outputs[i]);
        } else {
            own.outputs[kept++] = own.outputs[i];
        }
    }
    own.output_count = kept;
}

/* Without the variable, libwayland would try a compositor that may be nested in an X11 desktop. */
bool wayland_answers(void) {
    static const struct wl_registry_listener REGISTRY = {on_global, on_global_remove};
    static struct wl_registry *registry;
    if (!own.display && getenv("WAYLAND_DISPLAY") && (own.display = wl_display_connect(NULL))) {
        registry = wl_display_get_registry(own.display);
        wl_registry_add_listener(registry, &REGISTRY, NULL);
        wl_display_roundtrip(own.display); /* for the globals */
        wl_display_roundtrip(own.display); /* and for what the outputs say once bound */
    }
    return own.display != NULL;
}

wayland *wayland_connection(void) {
    return wayland_answers() && own.compositor && own.shm && own.viewporter && own.layouts &&
                   own.layer_shell
               ? &own
               : NULL;
}

/* On the thread that sends the event. The sentinel is one that SDL itself sends on every poll. */
static int ring_bell(void *bell, SDL_Event *input) {
    return input->type != SDL_POLLSENTINEL && eventfd_write(*(const int *)bell, 1) == 0;
}

void wayland_wait(double seconds) {
    static int bell = -1;
    if (bell < 0) {
        bell = eventfd(1, EFD_CLOEXEC | EFD_NONBLOCK);
        SDL_AddEventWatch(ring_bell, &bell);
    }
    struct pollfd heard[] = {{wl_display_get_fd(own.display), POLLIN, 0}, {bell, POLLIN, 0}};
    own.is_lost |= wl_display_flush(own.display) < 0 && errno != EAGAIN;
    poll(heard, LENGTH_OF(heard), rounded(seconds * 1000));
    if (heard[0].revents) {
        own.is_lost |= wl_display_dispatch(own.display) < 0;
    }
    if (heard[1].revents) {
        eventfd_read(bell, &(eventfd_t){0});
    }
}
