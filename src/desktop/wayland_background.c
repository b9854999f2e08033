/* background.h on Wayland: a surface of the layer shell, with as many pixels as it covers of its
 * output, whatever the scale. It holds a claim on a file beside the compositor's socket, and ends
 * when that file is removed. */
#include "wayland_background.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "os/paths.h"
#include "wayland_screen.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BACKGROUND_LAYER = 0,
    BOTTOM_LAYER = 1, /* the next one up, which is still below windows */
    EVERY_EDGE = 15,
    UNDER_PANELS = -1, /* these two are exclusive zones */
    BESIDE_PANELS = 0
};

static const double LOOK_SECONDS = 0.5; /* between looks at the claim and the icons */

typedef struct wayland_background {
    background back_end;
    int32_t monitor;
    FILE *claim; /* NULL if it could not be made */
    double next_look;
    bool gives_way;  /* to icons, at the last look */
    uint32_t output; /* the name of the one that it was last put on */
    struct wl_surface *surface;
    struct zwlr_layer_surface_v1 *role;
    struct wp_viewport *viewport;
    extent units; /* the surface's size; empty until the compositor has given one */
    wayland_screen frames;
} wayland_background;

static bool desktop_is(const char *name) {
    const char *const all = getenv("XDG_CURRENT_DESKTOP");
    return all && strstr(all, name);
}

/* These draw icons on a background of their own, and Wayland lets nobody else see where. */
static bool would_hide_icons(void) {
    return (desktop_is("KDE") || desktop_is("XFCE") || desktop_is("LXQt") || desktop_is("LXDE")) &&
           background_has_files();
}

/* How to lie under this compositor. */
typedef struct manners {
    uint32_t layer;
    int32_t zone;
    /* A surface that feels the pointer also takes its clicks, so the background must have no menu.
     */
    bool takes_pointer;
} manners;

/* The order within a layer is the compositor's to choose. sway may keep swaybg's picture on top of
 * the lowest layer, and has its bar in the next. KWin raises Plasma's background when that is
 * clicked. */
static manners find_manners(void) {
    if (getenv("SWAYSOCK")) {
        return (manners){BOTTOM_LAYER, BESIDE_PANELS, true};
    }
    if (desktop_is("KDE")) {
        return (manners){BOTTOM_LAYER, UNDER_PANELS, false};
    }
    return (manners){BACKGROUND_LAYER, UNDER_PANELS, getenv("HYPRLAND_INSTANCE_SIGNATURE") != NULL};
}

static int32_t list_monitors(SDL_Rect bounds[MOST_MONITORS]) {
    const wayland *const server = wayland_connection();
    int32_t count = 0;
    for (; count < server->output_count && server->outputs[count]->mode.width > 0 &&
           !SDL_RectEmpty(&server->outputs[count]->place);
         count++) {
        const wayland_output *const each = server->outputs[count];
        const extent size = wayland_pixels(each);
        bounds[count] = (SDL_Rect){each->place.x, each->place.y, size.width, size.height};
    }
    return count;
}

/* The caller frees it. */
static char *claim_path(int32_t monitor) {
    const char *const socket = getenv("WAYLAND_DISPLAY");
    const char *const folder = getenv("XDG_RUNTIME_DIR");
    return text_printed("%s/%s.ripple-%d", folder && !path_is_absolute(socket) ? folder : "",
                        socket, monitor);
}

static bool has_wallpaper(void) {
    bool any = false;
    for (int32_t monitor = 1; !any && monitor <= MOST_MONITORS; monitor++) {
        char *const path = claim_path(monitor);
        if (os_path_kind(path) == PATH_FILE) {
            FILE *const left = os_claim(path); /* which works if its wallpaper was killed */
            any = !left && errno == EWOULDBLOCK;
            if (left) {
                (void)fclose(left);
            }
        }
        free(path);
    }
    return any;
}

static void remove_claim(int32_t monitor) {
    char *const path = claim_path(monitor);
    os_remove(path);
    free(path);
}

static void dismiss_wallpapers(void) {
    for (int32_t monitor = 1; monitor <= MOST_MONITORS; monitor++) {
        remove_claim(monitor);
    }
}

static bool is_dismissed(const wayland_background *self) {
    struct stat facts;
    return self->claim && fstat(fileno(self->claim), &facts) == 0 && facts.st_nlink == 0;
}

static void leave_output(wayland_background *self) {
    wayland_pointer *const pointer = &wayland_connection()->pointer;
    if (self->surface) {
        pointer->over = pointer->over == self->surface ? NULL : pointer->over;
        wp_viewport_destroy(self->viewport);
        zwlr_layer_surface_v1_destroy(self->role);
        wl_surface_destroy(self->surface);
        wayland_screen_close(&self->frames);
    }
    self->surface = NULL;
    self->units = (extent){0};
}

static void on_configure(void *data, struct zwlr_layer_surface_v1 *role, uint32_t serial,
                         uint32_t width, uint32_t height) {
    wayland_background *const self = data;
    zwlr_layer_surface_v1_ack_configure(role, serial);
    self->units = (extent){larger((int32_t)width, 1), larger((int32_t)height, 1)};
    wp_viewport_set_destination(self->viewport, self->units.width, self->units.height);
    background_tell(&self->back_end, SDL_WINDOWEVENT_EXPOSED);
}

/* Its output is going. If that stays after all, the next look puts it back. */
static void on_closed(void *data, struct zwlr_layer_surface_v1 *role) {
    (void)role;
    leave_output(data);
}

static void lie_on(wayland_background *self, const wayland_output *output) {
    static const struct zwlr_layer_surface_v1_listener ROLE = {on_configure, on_closed};
    const wayland *const server = wayland_connection();
    const manners chosen = find_manners();
    struct wl_region *const area = wl_compositor_create_region(server->compositor);
    self->surface = wl_compositor_create_surface(server->compositor);
    self->viewport = wp_viewporter_get_viewport(server->viewporter, self->surface);
    self->role = zwlr_layer_shell_v1_get_layer_surface(server->layer_shell, self->surface,
                                                       output->handle, chosen.layer, "wallpaper");
    zwlr_layer_surface_v1_add_listener(self->role, &ROLE, self);
    zwlr_layer_surface_v1_set_anchor(self->role, EVERY_EDGE);
    zwlr_layer_surface_v1_set_exclusive_zone(self->role, chosen.zone);
    wl_surface_set_input_region(self->surface, chosen.takes_pointer ? NULL : area);
    wl_region_add(area, 0, 0, INT16_MAX, INT16_MAX);
    wl_surface_set_opaque_region(self->surface, area);
    wl_region_destroy(area);
    wl_surface_commit(self->surface);
    wayland_screen_open(&self->frames, self->surface);
}

/* NULL while there is none of that number. */
static const wayland_output *output_of(int32_t monitor) {
    SDL_Rect unused[MOST_MONITORS];
    return monitor <= list_monitors(unused) ? wayland_connection()->outputs[monitor - 1] : NULL;
}

static void follow_output(wayland_background *self, bool may_retry) {
    const wayland_output *const output = self->gives_way ? NULL : output_of(self->monitor);
    const uint32_t name = output ? output->name : 0;
    if (name != self->output || (!self->surface && may_retry)) {
        leave_output(self);
        self->output = name;
        if (output) {
            lie_on(self, output);
        }
    }
    if (!output || self->units.width == 0) {
        return;
    }
    const extent all = wayland_pixels(output);
    const extent pixels = {
        larger(rounded((double)all.width * self->units.width / output->place.w), 1),
        larger(rounded((double)all.height * self->units.height / output->place.h), 1)};
    if (!same_extent(pixels, self->frames.back_end.whole)) {
        self->frames.back_end.whole = pixels;
        background_tell(&self->back_end, SDL_WINDOWEVENT_EXPOSED);
    }
}

static void follow_pointer(wayland_background *self) {
    wayland_pointer *const pointer = &wayland_connection()->pointer;
    const extent pixels = self->frames.back_end.whole;
    const bool is_over = self->units.width > 0 && pointer->over == self->surface;
    background_pointer now = {is_over, .is_pressed = is_over && pointer->was_pressed};
    if (is_over) {
        now.at = (SDL_Point){(int)(pointer->at.x * pixels.width / self->units.width),
                             (int)(pointer->at.y * pixels.height / self->units.height)};
        pointer->was_pressed = false;
    }
    background_point(&self->back_end, now);
}

static background *open_background(int32_t monitor) {
    wayland_background *const self = allocate(sizeof *self);
    char *const path = claim_path(monitor);
    os_remove(path);
    self->claim = os_claim(path);
    free(path);
    self->monitor = monitor;
    self->frames.back_end.whole = wayland_pixels(output_of(monitor));
    self->back_end = (background){.bounds = {0, 0, 1, 1}, .lent = &self->frames.back_end};
    return &self->back_end;
}

static void enter(background *base) {
    follow_output((wayland_background *)base, true);
}

static background_state watch(background *base, double now, double *deadline) {
    wayland_background *const self = (wayland_background *)base;
    const bool is_due = now >= self->next_look;
    if (wayland_connection()->is_lost || (is_due && is_dismissed(self))) {
        return wl_display_get_error(wayland_connection()->display) == EPROTO ? BACKGROUND_FAILED
                                                                             : BACKGROUND_DISMISSED;
    }
    if (is_due) {
        self->next_look = now + LOOK_SECONDS;
        self->gives_way = would_hide_icons();
    }
    *deadline = fmin(*deadline, self->next_look);
    follow_output(self, is_due);
    follow_pointer(self);
    if (self->gives_way) {
        return BACKGROUND_GIVING_WAY;
    }
    return self->units.width > 0 && wayland_screen_is_ready(&self->frames) ? BACKGROUND_SEEN
                                                                           : BACKGROUND_UNSEEN;
}

static void close_background(background *base) {
    wayland_background *const self = (wayland_background *)base;
    leave_output(self);
    if (self->claim) {
        if (!is_dismissed(self)) {
            remove_claim(self->monitor);
        }
        (void)fclose(self->claim);
    }
    free(self);
}

const background_system *wayland_backgrounds(void) {
    static const background_system WAYLAND = {.would_hide_icons = would_hide_icons,
                                              .list_monitors = list_monitors,
                                              .has_wallpaper = has_wallpaper,
                                              .dismiss_wallpapers = dismiss_wallpapers,
                                              .power = SDL_GetPowerInfo,
                                              .open = open_background,
                                              .enter = enter,
                                              .watch = watch,
                                              .close = close_background,
                                              .wait = wayland_wait};
    return wayland_connection() ? &WAYLAND : NULL;
}
