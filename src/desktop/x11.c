/* The connection, the monitors, the hosts, the keys and being covered, on X11. */
#include "x11.h"

#include "common/numbers.h"
#include "common/text.h"

#include <SDL_syswm.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/shape.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_ITEMS = 4096
};

static int ignore_error(Display *server, XErrorEvent *error) {
    (void)server;
    (void)error;
    return 0;
}

/* Other programs' windows may go at any moment. So may our own, before the server has read SDL's
 * last wake-up for it, which travels on a second connection. */
void native_start(void) {
    XSetErrorHandler(ignore_error);
}

Display *x11_display(void) {
    static Display *own;
    const char *const driver = SDL_GetCurrentVideoDriver();
    if (!driver || SDL_strcmp(driver, "x11") != 0) {
        return NULL;
    }
    own = own ? own : XOpenDisplay(NULL);
    return own;
}

Window x11_root(void) {
    return DefaultRootWindow(x11_display());
}

static SDL_SysWMinfo system_of(SDL_Window *window) {
    SDL_SysWMinfo system = {.subsystem = SDL_SYSWM_UNKNOWN};
    SDL_VERSION(&system.version)
    SDL_GetWindowWMInfo(window, &system);
    return system;
}

/* SDL waits to hear that the window is unmapped. It never would if the window has already been
 * destroyed with its parent. */
void native_hide(SDL_Window *window) {
    const SDL_SysWMinfo system = system_of(window);
    XWindowAttributes unused;
    if (system.subsystem == SDL_SYSWM_X11 &&
        !XGetWindowAttributes(system.info.x11.display, system.info.x11.window, &unused)) {
        XPutBackEvent(system.info.x11.display,
                      &(XEvent){.xunmap = {UnmapNotify, .display = system.info.x11.display,
                                           .window = system.info.x11.window}});
    }
    SDL_HideWindow(window);
}

Window x11_window_of(SDL_Window *window) {
    const SDL_SysWMinfo system = system_of(window);
    XSync(system.info.x11.display, False);
    return system.info.x11.window;
}

Atom x11_atom(const char *name) {
    return XInternAtom(x11_display(), name, False);
}

Atom x11_numbered_atom(const char *stem, int32_t number) {
    char name[64];
    (void)snprintf(name, sizeof name, "%s%d", stem, number);
    return x11_atom(name);
}

x11_list x11_property(Window owner, const char *name) {
    Display *const server = x11_display();
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char *bytes = NULL;
    XGetWindowProperty(server, owner, x11_atom(name), 0, MOST_ITEMS, False, AnyPropertyType, &type,
                       &bits, &count, &rest, &bytes);
    return (x11_list){(unsigned long *)bytes, bits == 32 ? count : 0};
}

unsigned long x11_first(Window owner, const char *name, unsigned long otherwise) {
    const x11_list all = x11_property(owner, name);
    const unsigned long first = all.count > 0 ? all.items[0] : otherwise;
    XFree(all.items);
    return first;
}

bool x11_lists(Window owner, const char *name, const char *atom) {
    const x11_list all = x11_property(owner, name);
    bool has = false;
    for (unsigned long i = 0; i < all.count && !has; i++) {
        has = all.items[i] == x11_atom(atom);
    }
    XFree(all.items);
    return has;
}

Window x11_parent(Window which) {
    Window parent = None;
    Window *children = NULL;
    XQueryTree(x11_display(), which, &(Window){None}, &parent, &children, &(unsigned){0});
    XFree(children);
    return parent;
}

SDL_Rect x11_place(Window which, XWindowAttributes *facts) {
    XWindowAttributes unasked;
    SDL_Point corner;
    facts = facts ? facts : &unasked;
    return XGetWindowAttributes(x11_display(), which, facts) && facts->map_state == IsViewable &&
                   XTranslateCoordinates(x11_display(), which, facts->root, 0, 0, &corner.x,
                                         &corner.y, &(Window){None})
               ? (SDL_Rect){corner.x, corner.y, facts->width, facts->height}
               : (SDL_Rect){0};
}

bool x11_is_named(Window which, const char *property, const char *part) {
    XTextProperty name = {0};
    const bool is = which && XGetTextProperty(x11_display(), which, &name, x11_atom(property)) &&
                    name.value && strstr((const char *)name.value, part);
    XFree(name.value);
    return is;
}

void x11_refuse_input(Window which) {
    XShapeCombineRectangles(x11_display(), which, ShapeInput, 0, 0, NULL, 0, ShapeSet, Unsorted);
}

bool x11_is_desktop(Window which) {
    return x11_lists(which, "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_DESKTOP");
}

bool x11_is_ours(Window which) {
    XClassHint names = {0};
    const bool is = XGetClassHint(x11_display(), which, &names) &&
                    same_text(names.res_class, SDL_getenv("SDL_VIDEO_X11_WMCLASS"));
    XFree(names.res_name);
    XFree(names.res_class);
    return is;
}

/* SDL lists outputs, and so misses a screen that is split in two, or made of two tiles. */
int32_t native_monitors(SDL_Rect bounds[MOST_MONITORS]) {
    Display *const server = x11_display();
    int count = 0;
    XRRMonitorInfo *const all =
        server ? XRRGetMonitors(server, DefaultRootWindow(server), True, &count) : NULL;
    count = all ? smaller(count, MOST_MONITORS) : 0;
    for (int32_t i = 0; i < count; i++) {
        bounds[i] = (SDL_Rect){all[i].x, all[i].y, all[i].width, all[i].height};
    }
    if (all) {
        XRRFreeMonitors(all);
    }
    return count;
}

void native_fill_monitor(SDL_Window *window) {
    Display *const server = x11_display();
    const long add_state = 1;
    XEvent message = {
        .xclient = {ClientMessage, .window = x11_window_of(window),
                    .message_type = x11_atom("_NET_WM_STATE"), .format = 32,
                    .data.l = {add_state, (long)x11_atom("_NET_WM_STATE_FULLSCREEN")}}};
    XSendEvent(server, DefaultRootWindow(server), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &message);
    XSync(server, False);
}

static Window window_named(uint64_t host) {
    return host ? (Window)host : x11_root();
}

static bool size_of(Window which, extent *size) {
    XWindowAttributes facts = {0};
    const bool exists =
        XGetWindowAttributes(x11_display(), which, &facts) && facts.class == InputOutput;
    *size = (extent){facts.width, facts.height};
    return exists;
}

bool native_find_host(uint64_t host, extent *size, problem *why) {
    if (!x11_display()) {
        return FAIL(why, "only X11 lets one program draw in another's window; use --screensaver");
    }
    if (host <= UINT32_MAX && size_of(window_named(host), size)) {
        return true;
    }
    problem_describe(why, "there is no window 0x%" PRIx64 "; there are: 0x%lx (the root)", host,
                     window_named(0));
    const x11_list clients = x11_property(window_named(0), "_NET_CLIENT_LIST");
    for (unsigned long i = 0; i < clients.count; i++) {
        char *title = NULL;
        XFetchName(x11_display(), clients.items[i], &title);
        text_append(why->text, sizeof why->text, ", 0x%lx (%.40s)", clients.items[i],
                    title ? title : "no title");
        XFree(title);
    }
    XFree(clients.items);
    return false;
}

void native_enter_host(SDL_Window *window, uint64_t host) {
    const SDL_SysWMinfo system = system_of(window);
    Display *const server = system.info.x11.display;
    XSetWindowAttributes plain = {.override_redirect = True,
                                  .event_mask = ExposureMask | StructureNotifyMask |
                                                VisibilityChangeMask | PropertyChangeMask};
    XChangeWindowAttributes(server, system.info.x11.window, CWOverrideRedirect | CWEventMask,
                            &plain);
    XReparentWindow(server, system.info.x11.window, window_named(host), 0, 0);
    if (!host) {
        XLowerWindow(server, system.info.x11.window);
    }
    XMapWindow(server, system.info.x11.window);
    XSync(server, False);
}

bool native_follow_host(SDL_Window *window, uint64_t host) {
    const Window own = x11_window_of(window);
    extent wanted;
    extent size;
    if (!size_of(window_named(host), &wanted) || !size_of(own, &size)) {
        return false;
    }
    if (!same_extent(size, wanted)) {
        XResizeWindow(x11_display(), own, (unsigned)wanted.width, (unsigned)wanted.height);
        XFlush(x11_display());
    }
    return true;
}

bool native_keys_are_down(void) {
    char keys[32] = {0}; /* a bit for each */
    bool any = false;
    if (x11_display()) {
        XQueryKeymap(x11_display(), keys);
    }
    for (int32_t i = 0; i < LENGTH_OF(keys); i++) {
        any |= keys[i] != 0;
    }
    return any;
}

void x11_listen(SDL_Window *ours, Window to, long mask) {
    Display *const sdls = system_of(ours).info.x11.display;
    XWindowAttributes facts;
    if (XGetWindowAttributes(sdls, to, &facts)) {
        XSelectInput(sdls, to, facts.your_event_mask | mask);
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
}

const XEvent *x11_event_of(const SDL_Event *input) {
    const SDL_SysWMmsg *const message = input->type == SDL_SYSWMEVENT ? input->syswm.msg : NULL;
    return message && message->subsystem == SDL_SYSWM_X11 ? &message->msg.x11.event : NULL;
}

void native_watch_cover(SDL_Window *surface) {
    if (system_of(surface).subsystem == SDL_SYSWM_X11) {
        x11_listen(surface, x11_window_of(surface), VisibilityChangeMask);
    }
}

bool native_is_covered(SDL_Window *surface, const SDL_Event *input, bool was_covered) {
    const XEvent *const change = x11_event_of(input);
    return change && change->type == VisibilityNotify &&
                   change->xvisibility.window == x11_window_of(surface)
               ? change->xvisibility.state == VisibilityFullyObscured
               : was_covered;
}
