/* background.h on X11. The wallpaper is a window that takes no input, so that clicks reach the
 * desktop, and it asks where the pointer is. It lies in one of three places:
 *   - over an opaque desktop's window, inside its frame, with holes for the icons;
 *   - as a desktop-type window, where the manager composites and would draw any other kind on top;
 *   - otherwise at the very bottom, unknown to the manager, which so cannot tile or raise it.
 * It owns a selection for its monitor, and ends when it loses that. */
#include "background.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "x11_cover.h"
#include "x11_icons.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/shape.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In seconds. */
static const double LOOK_SECONDS = 0.5;    /* between looks at the whole desktop */
static const double RESTING_GLANCE = 0.1;  /* between those at the pointer and the icons */
static const double MOVING_GLANCE = 0.016; /* the same, while either has lately changed */
static const double LATELY = 1;
static const double REPAINT_SECONDS = 0.1; /* for a desktop to paint what was covered */

enum {
    REPAINT_TRIES = 20
};

/* Where a wallpaper belongs. A change to any of it takes a new window. */
typedef struct spot {
    SDL_Rect monitor; /* empty while it is unplugged */
    Window desktop;   /* an opaque one, or None */
    Window parent;
    Window manager; /* the one that is to manage it, or None */
} spot;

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

static Atom numbered_atom(const char *stem, int32_t number) {
    char name[64];
    (void)snprintf(name, sizeof name, "%s%d", stem, number);
    return x11_atom(name);
}

static Atom selection_of(int32_t monitor) {
    return numbered_atom("_RIPPLE_WALLPAPER_", monitor);
}

static Window find_compositor(void) {
    Display *const server = x11_display();
    return XGetSelectionOwner(server, numbered_atom("_NET_WM_CM_S", DefaultScreen(server)));
}

static bool is_named(Window which, const char *property, const char *part) {
    XTextProperty name = {0};
    const bool is = which && XGetTextProperty(x11_display(), which, &name, x11_atom(property)) &&
                    name.value && strstr((const char *)name.value, part);
    XFree(name.value);
    return is;
}

/* The compositors that are programs of their own keep to the server's order of windows. KWin stops
 * and starts compositing as it runs. */
static bool manager_composites(Window manager, Window compositor) {
    return is_named(manager, "_NET_WM_NAME", "KWin") ||
           (compositor && !is_named(compositor, "WM_NAME", "picom") &&
            !is_named(compositor, "WM_NAME", "compton") &&
            !is_named(compositor, "WM_NAME", "compmgr"));
}

static spot find_spot(int32_t monitor) {
    SDL_Rect all[MOST_MONITORS];
    spot found = {.parent = x11_root()};
    if (monitor > native_monitors(all)) {
        return found;
    }
    const Window compositor = find_compositor();
    const Window manager = x11_first(x11_root(), "_NET_SUPPORTING_WM_CHECK", None);
    found.monitor = all[monitor - 1];
    found.desktop = icons_find_desktop(found.monitor, compositor != None);
    if (found.desktop) {
        found.parent = icons_holder(found.desktop);
    } else if (x11_lists(x11_root(), "_NET_SUPPORTED", "_NET_WM_WINDOW_TYPE_DESKTOP") &&
               manager_composites(manager, compositor)) {
        found.manager = manager;
    }
    return found;
}

static bool same_spot(spot a, spot b) {
    return SDL_RectEquals(&a.monitor, &b.monitor) && a.desktop == b.desktop &&
           a.parent == b.parent && a.manager == b.manager;
}

static bool would_hide_icons(void) {
    SDL_Rect all[MOST_MONITORS];
    const int32_t count = native_monitors(all);
    bool are_lost = false;
    for (int32_t i = 0; i < count && !are_lost; i++) {
        icons tried = icons_open(find_spot(i + 1).desktop, all[i]);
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
    take_spot(self, find_spot(monitor));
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

static void refuse_input(Window which) {
    XShapeCombineRectangles(x11_display(), which, ShapeInput, 0, 0, NULL, 0, ShapeSet, Unsorted);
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
    refuse_input(self->own);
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

/* Other monitors' wallpapers may lie below it, or they would take turns at the bottom for ever. */
static void stay_lowest(Window own) {
    Window ignored = None;
    Window *upwards = NULL;
    unsigned count = 0;
    XQueryTree(x11_display(), x11_root(), &ignored, &ignored, &upwards, &count);
    for (unsigned i = 0; i < count && upwards[i] != own; i++) {
        if (!x11_is_ours(upwards[i]) || !x11_is_desktop(upwards[i])) {
            XLowerWindow(x11_display(), own);
            break;
        }
    }
    XFree(upwards);
}

/* A manager puts the newest desktop on top of the others, such as a clear one that has icons. */
static void stay_under_desktops(Window own) {
    const x11_list upwards = x11_property(x11_root(), "_NET_CLIENT_LIST_STACKING");
    for (unsigned long i = 0; i < upwards.count && upwards.items[i] != own; i++) {
        if (x11_is_desktop(upwards.items[i]) && !x11_is_ours(upwards.items[i])) {
            XLowerWindow(x11_display(), own);
            break;
        }
    }
    XFree(upwards.items);
}

static Window top_level_of(Window which) {
    for (Window parent; (parent = x11_parent(which)) != None && parent != x11_root();) {
        which = parent;
    }
    return which;
}

static background_state look(x11_background *self) {
    Display *const server = x11_display();
    if (XGetSelectionOwner(server, selection_of(self->monitor)) != self->claim) {
        return BACKGROUND_DISMISSED;
    }
    const spot found = find_spot(self->monitor);
    if (!same_spot(found, self->spot) || (self->own && !x11_parent(self->own))) {
        take_spot(self, found);
        return BACKGROUND_MOVED;
    }
    if (self->own) {
        const Window top_level = top_level_of(self->own);
        if (found.manager) {
            refuse_input(top_level); /* not every manager gives a frame its window's shape */
            stay_under_desktops(self->own);
        } else if (!found.desktop) {
            stay_lowest(self->own);
        }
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
    static const background_system X11 = {would_hide_icons, native_monitors,
                                          has_wallpaper,    dismiss_wallpapers,
                                          open_background,  enter,
                                          handle_event,     watch,
                                          close_background, NULL};
    int ignored = 0;
    return x11_display() &&
                   !XQueryExtension(x11_display(), "XWAYLAND", &ignored, &ignored, &ignored)
               ? &X11
               : NULL;
}
