/* A wallpaper is a window of the desktop's type. It owns a selection for its monitor, and ends when
 * it loses that. */
#include "x11.h"

#include "common/numbers.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <stdio.h>

/* The share of a monitor that may show between windows and panels, while it counts as covered. */
static const double GAPS = 0.02;

static Atom selection_of(int32_t monitor) {
    char name[sizeof "_RIPPLE_WALLPAPER_-2147483648"];
    (void)snprintf(name, sizeof name, "_RIPPLE_WALLPAPER_%d", monitor);
    return x11_atom(name);
}

/* Xwayland has a desktop's window type, but no compositor puts it on the desktop. */
bool native_has_wallpaper(void) {
    int ignored = 0;
    return x11_display() &&
           !XQueryExtension(x11_display(), "XWAYLAND", &ignored, &ignored, &ignored) &&
           !SDL_getenv("WAYLAND_DISPLAY");
}

static void set_atoms(Window own, const char *name, const Atom *atoms, int32_t count) {
    XChangeProperty(x11_display(), own, x11_atom(name), XA_ATOM, 32, PropModeReplace,
                    (const unsigned char *)atoms, count);
}

void native_become_wallpaper(SDL_Window *window, int32_t monitor) {
    Display *const server = x11_display();
    const Window own = x11_window_of(window);
    const Atom states[] = {x11_atom("_NET_WM_STATE_BELOW"), x11_atom("_NET_WM_STATE_STICKY"),
                           x11_atom("_NET_WM_STATE_SKIP_TASKBAR"),
                           x11_atom("_NET_WM_STATE_SKIP_PAGER")};
    const unsigned long every_desktop = UINT32_MAX;
    set_atoms(own, "_NET_WM_WINDOW_TYPE", (Atom[]){x11_atom("_NET_WM_WINDOW_TYPE_DESKTOP")}, 1);
    set_atoms(own, "_NET_WM_STATE", states, LENGTH_OF(states));
    set_atoms(own, "WM_PROTOCOLS", NULL, 0); /* so that it is offered no focus, nor Alt+F4 */
    XChangeProperty(server, own, x11_atom("_NET_WM_DESKTOP"), XA_CARDINAL, 32, PropModeReplace,
                    (const unsigned char *)&every_desktop, 1);
    XSetWMHints(server, own, &(XWMHints){.flags = InputHint, .input = False});
    XSetSelectionOwner(server, selection_of(monitor), own, CurrentTime);
    XLowerWindow(server, own);
    XMapWindow(server, own);
    XSync(server, False);
}

static bool is_desktop(Window which) {
    const x11_list types = x11_property(which, "_NET_WM_WINDOW_TYPE");
    const bool is = types.count > 0 && types.items[0] == x11_atom("_NET_WM_WINDOW_TYPE_DESKTOP");
    XFree(types.items);
    return is;
}

/* With its frame. Empty if it is not on the screen, or is a desktop, as that of the icons is. */
static SDL_Rect place_of_client(Window which) {
    Display *const server = x11_display();
    XWindowAttributes facts;
    SDL_Rect place = {0};
    Window child = None;
    if (!XGetWindowAttributes(server, which, &facts) || facts.map_state != IsViewable ||
        is_desktop(which) ||
        !XTranslateCoordinates(server, which, facts.root, 0, 0, &place.x, &place.y, &child)) {
        return (SDL_Rect){0};
    }
    const x11_list frame = x11_property(which, "_NET_FRAME_EXTENTS");
    int32_t sides[4] = {0}; /* left, right, top and bottom */
    for (unsigned long i = 0; frame.count == 4 && i < frame.count; i++) {
        sides[i] = (int32_t)(frame.items[i] & INT16_MAX);
    }
    XFree(frame.items);
    return (SDL_Rect){place.x - sides[0], place.y - sides[2], facts.width + sides[0] + sides[1],
                      facts.height + sides[2] + sides[3]};
}

/* Under a compositor the server calls every window visible, so this goes by their places. */
static bool is_under_clients(SDL_Rect bounds) {
    enum {
        SIDE = 64 /* probes */
    };
    bool hidden[SIDE * SIDE] = {false};
    int32_t seen = SIDE * SIDE;
    const x11_list clients = x11_property(DefaultRootWindow(x11_display()), "_NET_CLIENT_LIST");
    for (unsigned long i = 0; i < clients.count; i++) {
        const SDL_Rect place = place_of_client(clients.items[i]);
        for (int32_t probe = 0; probe < SIDE * SIDE; probe++) {
            const SDL_Point at = {bounds.x + bounds.w * (2 * (probe % SIDE) + 1) / (2 * SIDE),
                                  bounds.y + bounds.h * (2 * (probe / SIDE) + 1) / (2 * SIDE)};
            if (!hidden[probe] && SDL_PointInRect(&at, &place)) {
                hidden[probe] = true;
                seen--;
            }
        }
    }
    XFree(clients.items);
    return seen <= GAPS * SIDE * SIDE;
}

/* A screen locker's window is opaque, fills the monitor and bypasses the window manager. */
static bool is_under_lock(SDL_Rect bounds) {
    Display *const server = x11_display();
    Window ignored = None;
    Window *all = NULL;
    unsigned count = 0;
    bool is_under = false;
    XQueryTree(server, DefaultRootWindow(server), &ignored, &ignored, &all, &count);
    /* The lowest may be a desktop's own backdrop. */
    for (unsigned i = 1; i < count && !is_under; i++) {
        XWindowAttributes facts;
        is_under = XGetWindowAttributes(server, all[i], &facts) && facts.override_redirect &&
                   facts.map_state == IsViewable &&
                   facts.depth == DefaultDepth(server, DefaultScreen(server)) &&
                   facts.x <= bounds.x && facts.y <= bounds.y &&
                   facts.x + facts.width >= bounds.x + bounds.w &&
                   facts.y + facts.height >= bounds.y + bounds.h;
    }
    XFree(all);
    return is_under;
}

wallpaper_state native_watch_wallpaper(SDL_Window *window, int32_t monitor, SDL_Rect bounds) {
    if (XGetSelectionOwner(x11_display(), selection_of(monitor)) != x11_window_of(window)) {
        return WALLPAPER_DISMISSED;
    }
    XSync(x11_display(), True); /* nobody reads this connection's events */
    return is_under_clients(bounds) || is_under_lock(bounds) ? WALLPAPER_COVERED : WALLPAPER_SEEN;
}

bool native_wallpaper_runs(void) {
    bool any = false;
    for (int32_t monitor = 1; !any && monitor <= MOST_MONITORS; monitor++) {
        any = XGetSelectionOwner(x11_display(), selection_of(monitor)) != None;
    }
    return any;
}

void native_dismiss_wallpapers(void) {
    for (int32_t monitor = 1; monitor <= MOST_MONITORS; monitor++) {
        XSetSelectionOwner(x11_display(), selection_of(monitor), None, CurrentTime);
    }
    XSync(x11_display(), False);
}
