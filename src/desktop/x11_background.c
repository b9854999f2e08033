/* background.h on X11. The wallpaper is a window that takes no input, so that clicks reach the
 * desktop, and it asks where the pointer is. It owns a selection for its monitor, and ends when it
 * loses that. */
#include "x11_background.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "x11_cover.h"
#include "x11_icons.h"
#include "x11_spot.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <stdlib.h>

/* In seconds. */
static const double LOOK_SECONDS = 0.5;    /* between looks at the whole desktop */
static const double RESTING_GLANCE = 0.1;  /* between those at the pointer and the icons */
static const double MOVING_GLANCE = 0.016; /* the same, while either has lately changed */
static const double LATELY = 1;
static const double REPAINT_SECONDS = 0.1; /* for a desktop to paint what was covered */

enum {
    REPAINT_TRIES = 20
};

typedef struct x11_background {
    background back_end;
    int32_t monitor;
    Window claim; /* owns the selection */
    Window own;
    spot spot;
    icons icons;
    cover cover;
    bool is_dragged_over;
    Window idle_source; /* what claimed to be dragging while no button was down */
    double next_look, next_glance, next_reading, last_change; /* seconds */
} x11_background;

static Atom selection_of(int32_t monitor) {
    return x11_numbered_atom("_RIPPLE_WALLPAPER_", monitor);
}

static bool would_hide_icons(void) {
    SDL_Rect all[MOST_MONITORS];
    const int32_t count = native_monitors(all);
    bool are_lost = false;
    for (int32_t i = 0; i < count && !are_lost; i++) {
        icons tried = icons_open(spot_find(i + 1).desktop, all[i]);
        for (int32_t turn = 0; tried.are_lost && tried.damage && turn < REPAINT_TRIES; turn++) {
            SDL_Delay((uint32_t)rounded(REPAINT_SECONDS * 1000));
            icons_update(&tried);
        }
        are_lost = tried.are_lost;
        icons_close(&tried);
    }
    return are_lost;
}

static bool has_wallpaper(void) {
    bool any = false;
    for (int32_t monitor = 1; !any && monitor <= MOST_MONITORS; monitor++) {
        any = XGetSelectionOwner(x11_display(), selection_of(monitor)) != None;
    }
    return any;
}

static void dismiss_wallpapers(void) {
    for (int32_t monitor = 1; monitor <= MOST_MONITORS; monitor++) {
        XSetSelectionOwner(x11_display(), selection_of(monitor), None, CurrentTime);
    }
    XSync(x11_display(), False);
}

static void take_spot(x11_background *self, spot found) {
    icons_close(&self->icons);
    self->spot = found;
    self->own = None;
    self->is_dragged_over = false;
    self->next_reading = 0;
    /* An unplugged monitor's window keeps its size, and is not mapped. */
    self->back_end.bounds = SDL_RectEmpty(&found.monitor) ? self->back_end.bounds : found.monitor;
}

static background *open_background(int32_t monitor) {
    Display *const server = x11_display();
    x11_background *const self = allocate(sizeof *self);
    self->monitor = monitor;
    self->claim = XCreateWindow(server, x11_root(), 0, 0, 1, 1, 0, 0, InputOnly, NULL, 0, NULL);
    XSetSelectionOwner(server, selection_of(monitor), self->claim, CurrentTime);
    take_spot(self, spot_find(monitor));
    return &self->back_end;
}

static void set_list(Window own, const char *name, Atom type, const unsigned long *items,
                     int32_t count) {
    XChangeProperty(x11_display(), own, x11_atom(name), type, 32, PropModeReplace,
                    (const unsigned char *)items, count);
}

/* For the manager, and for a compositor, which gives a desktop no shadow and does not dim it. */
static void describe_as_desktop(Window own) {
    const Atom states[] = {x11_atom("_NET_WM_STATE_BELOW"), x11_atom("_NET_WM_STATE_STICKY"),
                           x11_atom("_NET_WM_STATE_SKIP_TASKBAR"),
                           x11_atom("_NET_WM_STATE_SKIP_PAGER")};
    const unsigned long every_desktop = UINT32_MAX;
    set_list(own, "_NET_WM_WINDOW_TYPE", XA_ATOM, (Atom[]){x11_atom("_NET_WM_WINDOW_TYPE_DESKTOP")},
             1);
    set_list(own, "_NET_WM_STATE", XA_ATOM, states, LENGTH_OF(states));
    set_list(own, "_NET_WM_DESKTOP", XA_CARDINAL, &every_desktop, 1);
    set_list(own, "WM_PROTOCOLS", XA_ATOM, NULL,
             0); /* so that it is offered no focus, nor Alt+F4 */
    XSetWMHints(x11_display(), own, &(XWMHints){.flags = InputHint, .input = False});
}

static void lie_in(const x11_background *self, Window parent) {
    const SDL_Rect room = x11_place(parent, NULL);
    XReparentWindow(x11_display(), self->own, parent, self->spot.monitor.x - room.x,
                    self->spot.monitor.y - room.y);
    XSync(x11_display(), False);
}

static void lie_over_desktop(x11_background *self) {
    self->icons = icons_open(self->spot.desktop, self->spot.monitor);
    icons_cut_from(&self->icons, self->own);
    /* GTK 2 makes a drag known to follow_drag only once it is over a target. That is a window which
     * takes drops, as SDL's do, and has this property. */
    set_list(self->own, "WM_STATE", x11_atom("WM_STATE"), (unsigned long[]){NormalState, None}, 2);
    lie_in(self, self->spot.parent);
}

static void enter(background *base) {
    x11_background *const self = (x11_background *)base;
    Display *const server = x11_display();
    self->next_look = 0;
    if (SDL_RectEmpty(&self->spot.monitor)) {
        return;
    }
    self->own = x11_window_of(base->window);
    describe_as_desktop(self->own);
    x11_refuse_input(self->own);
    XChangeWindowAttributes(server, self->own, CWOverrideRedirect,
                            &(XSetWindowAttributes){.override_redirect = !self->spot.manager});
    if (self->spot.desktop) {
        lie_over_desktop(self);
    } else {
        x11_listen(base->window, x11_root(), SubstructureNotifyMask);
        XLowerWindow(server, self->own);
    }
    XMapWindow(server, self->own);
    XSync(server, False);
}

/* A manager that sends a window to the very bottom puts it under the wallpaper. */
static void handle_event(background *base, const SDL_Event *input) {
    const XEvent *const change = x11_event_of(input);
    if (change && (change->type == CirculateNotify ||
                   (change->type == ConfigureNotify && !change->xconfigure.send_event &&
                    change->xconfigure.event == x11_root() && change->xconfigure.above == None))) {
        ((x11_background *)base)->next_look = 0;
    }
}

static background_state look(x11_background *self) {
    Display *const server = x11_display();
    if (XGetSelectionOwner(server, selection_of(self->monitor)) != self->claim) {
        return BACKGROUND_DISMISSED;
    }
    const spot found = spot_find(self->monitor);
    if (!same_spot(found, self->spot) || (self->own && !x11_parent(self->own))) {
        take_spot(self, found);
        return BACKGROUND_MOVED;
    }
    if (self->own) {
        const Window top_level = spot_keep(found, self->own);
        if (icons_check_lost(&self->icons)) {
            icons_cut_from(&self->icons, self->own);
        }
        self->cover = cover_find(found.monitor, top_level);
    }
    XSync(server, True); /* nobody reads this connection's events */
    return BACKGROUND_SEEN;
}

/* GTK takes a frame's topmost child for the target of a drag, whatever its shape. So for as long as
 * one lasts the wallpaper lies inside the desktop's own window, which cannot be read meanwhile. */
static void follow_drag(x11_background *self, bool is_held, double now) {
    const Window source = XGetSelectionOwner(x11_display(), x11_atom("XdndSelection"));
    self->idle_source = is_held ? self->idle_source : source;
    const bool is_dragging =
        is_held && (self->is_dragged_over ||
                    (source && source != self->idle_source && self->back_end.pointer.is_over));
    if (is_dragging != self->is_dragged_over) {
        self->is_dragged_over = is_dragging;
        self->next_reading = is_dragging ? INFINITY : now + REPAINT_SECONDS;
        lie_in(self, is_dragging ? self->spot.desktop : self->spot.parent);
        background_tell(&self->back_end, SDL_WINDOWEVENT_EXPOSED);
    }
}

static void glance(x11_background *self, double now) {
    const SDL_Rect *const monitor = &self->spot.monitor;
    Window ignored = None;
    SDL_Point at = {0};
    unsigned held = 0;
    const bool is_over = XQueryPointer(x11_display(), x11_root(), &ignored, &ignored, &at.x, &at.y,
                                       &(int){0}, &(int){0}, &held) &&
                         SDL_PointInRect(&at, monitor) && !cover_hides(&self->cover, at);
    if (background_point(&self->back_end,
                         (background_pointer){is_over,
                                              held & Button1Mask,
                                              {at.x - monitor->x, at.y - monitor->y}})) {
        self->last_change = now;
    }
    if (self->icons.damage) {
        follow_drag(self, held & (Button1Mask | Button2Mask | Button3Mask), now);
    }
    if (now >= self->next_reading && icons_update(&self->icons)) {
        icons_cut_from(&self->icons, self->own);
        self->last_change = now;
    }
    self->next_glance = now + (now - self->last_change < LATELY ? MOVING_GLANCE : RESTING_GLANCE);
}

static background_state watch(background *base, double now, double *deadline) {
    x11_background *const self = (x11_background *)base;
    if (now >= self->next_look) {
        const background_state found = look(self);
        if (found != BACKGROUND_SEEN) {
            return found;
        }
        self->next_look = now + LOOK_SECONDS;
    }
    *deadline = fmin(*deadline, self->next_look);
    if (!self->own || self->cover.is_whole) {
        return BACKGROUND_UNSEEN;
    }
    if (now >= self->next_glance) {
        glance(self, now);
    }
    *deadline = fmin(*deadline, self->next_glance);
    return self->icons.are_lost ? BACKGROUND_GIVING_WAY : BACKGROUND_SEEN;
}

static void close_background(background *base) {
    x11_background *const self = (x11_background *)base;
    icons_close(&self->icons);
    XDestroyWindow(x11_display(), self->claim);
    XFlush(x11_display());
    free(self);
}

/* Through Xwayland, a wallpaper is told nothing of the pointer, of Wayland's own windows or of a
 * blank screen. So it would neither ripple nor ever rest. */
const background_system *x11_backgrounds(void) {
    static const background_system X11 = {.would_hide_icons = would_hide_icons,
                                          .list_monitors = native_monitors,
                                          .has_wallpaper = has_wallpaper,
                                          .dismiss_wallpapers = dismiss_wallpapers,
                                          .power = SDL_GetPowerInfo,
                                          .open = open_background,
                                          .enter = enter,
                                          .handle_event = handle_event,
                                          .watch = watch,
                                          .close = close_background};
    int ignored = 0;
    return x11_display() &&
                   !XQueryExtension(x11_display(), "XWAYLAND", &ignored, &ignored, &ignored)
               ? &X11
               : NULL;
}
