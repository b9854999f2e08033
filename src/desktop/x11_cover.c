/* Under a compositor the server calls every window visible, so this goes by their places. */
#include "x11_cover.h"

#include "common/numbers.h"

#include <X11/extensions/dpms.h>
#include <X11/extensions/scrnsaver.h>

/* The share of the work area that may show between windows, while it counts as covered. */
static const double GAPS = 0.02;
/* The desktop has one work area. It counts for a monitor only if it has this share of that. */
static const double LEAST_WORK_AREA = 0.8;
static const unsigned long EVERY_DESKTOP = UINT32_MAX;

static bool is_blank(void) {
    Display *const server = x11_display();
    int ignored = 0;
    XScreenSaverInfo saver = {0};
    CARD16 level = DPMSModeOn;
    BOOL is_enabled = False;
    return (XScreenSaverQueryExtension(server, &ignored, &ignored) &&
            XScreenSaverQueryInfo(server, x11_root(), &saver) && saver.state == ScreenSaverOn) ||
           (DPMSQueryExtension(server, &ignored, &ignored) &&
            DPMSInfo(server, &level, &is_enabled) && is_enabled && level != DPMSModeOn);
}

/* A locker's window is opaque, fills the monitor and bypasses the window manager. */
static bool is_under_lock(SDL_Rect monitor, Window own) {
    Display *const server = x11_display();
    Window ignored = None;
    Window *upwards = NULL;
    unsigned count = 0;
    bool is_under = false;
    XQueryTree(server, x11_root(), &ignored, &ignored, &upwards, &count);
    for (; count > 0 && upwards[count - 1] != own && !is_under; count--) {
        XWindowAttributes facts;
        is_under = XGetWindowAttributes(server, upwards[count - 1], &facts) &&
                   facts.override_redirect && facts.map_state == IsViewable &&
                   facts.depth == DefaultDepth(server, DefaultScreen(server)) &&
                   facts.x <= monitor.x && facts.y <= monitor.y &&
                   facts.x + facts.width >= monitor.x + monitor.w &&
                   facts.y + facts.height >= monitor.y + monitor.h;
    }
    XFree(upwards);
    return is_under;
}

/* By a property that gives the left, right, top and bottom. A sign of -1 shrinks it. */
static SDL_Rect grown(SDL_Rect place, Window which, const char *name, int32_t sign) {
    const x11_list given = x11_property(which, name);
    int32_t sides[4] = {0};
    for (unsigned long i = 0; given.count == 4 && i < given.count; i++) {
        sides[i] = sign * (int32_t)(given.items[i] & INT16_MAX);
    }
    XFree(given.items);
    return (SDL_Rect){place.x - sides[0], place.y - sides[2], place.w + sides[0] + sides[1],
                      place.h + sides[2] + sides[3]};
}

/* With its frame and without its shadow. Empty if it is a desktop, or is not on the screen: mutter
 * and KWin keep a window mapped while it is minimised or on another workspace. */
static SDL_Rect place_of_client(Window which, unsigned long workspace) {
    const SDL_Rect inside = x11_place(which, NULL);
    const unsigned long own_workspace = x11_first(which, "_NET_WM_DESKTOP", workspace) & UINT32_MAX;
    const bool is_elsewhere =
        workspace != EVERY_DESKTOP && own_workspace != EVERY_DESKTOP && own_workspace != workspace;
    if (SDL_RectEmpty(&inside) || is_elsewhere ||
        x11_lists(which, "_NET_WM_STATE", "_NET_WM_STATE_HIDDEN") || x11_is_desktop(which)) {
        return (SDL_Rect){0};
    }
    return grown(grown(inside, which, "_NET_FRAME_EXTENTS", 1), which, "_GTK_FRAME_EXTENTS", -1);
}

/* The monitor without its panels, which need not be X's windows: GNOME's top bar is none. */
static SDL_Rect work_area(SDL_Rect monitor) {
    const x11_list area = x11_property(x11_root(), "_NET_WORKAREA");
    SDL_Rect part = {0};
    if (area.count >= 4) {
        SDL_IntersectRect(&monitor,
                          &(SDL_Rect){(int16_t)area.items[0], (int16_t)area.items[1],
                                      (uint16_t)area.items[2], (uint16_t)area.items[3]},
                          &part);
    }
    XFree(area.items);
    return (double)part.w * part.h >= LEAST_WORK_AREA * monitor.w * monitor.h ? part : monitor;
}

static bool fills(const cover *self, SDL_Rect area) {
    enum {
        SIDE = 64 /* probes */
    };
    int32_t seen = 0;
    for (int32_t probe = 0; probe < SIDE * SIDE && seen <= GAPS * SIDE * SIDE; probe++) {
        seen += !cover_hides(self,
                             (SDL_Point){area.x + area.w * (2 * (probe % SIDE) + 1) / (2 * SIDE),
                                         area.y + area.h * (2 * (probe / SIDE) + 1) / (2 * SIDE)});
    }
    return seen <= GAPS * SIDE * SIDE;
}

cover cover_find(SDL_Rect monitor, Window own) {
    cover found = {.is_whole = is_blank() || is_under_lock(monitor, own)};
    if (found.is_whole || x11_first(x11_root(), "_NET_SHOWING_DESKTOP", 0)) {
        return found;
    }
    const unsigned long workspace = x11_first(x11_root(), "_NET_CURRENT_DESKTOP", EVERY_DESKTOP);
    const x11_list clients = x11_property(x11_root(), "_NET_CLIENT_LIST");
    for (unsigned long i = 0; i < clients.count && found.count < MOST_COVERING; i++) {
        found.windows[found.count] = place_of_client(clients.items[i], workspace);
        found.count += SDL_HasIntersection(&found.windows[found.count], &monitor) ? 1 : 0;
    }
    XFree(clients.items);
    found.is_whole = fills(&found, work_area(monitor));
    return found;
}

bool cover_hides(const cover *self, SDL_Point at) {
    bool hides = false;
    for (int32_t i = 0; i < self->count && !hides; i++) {
        hides = SDL_PointInRect(&at, &self->windows[i]);
    }
    return hides;
}
