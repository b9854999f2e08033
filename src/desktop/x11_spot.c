/* Goes by what the manager and the compositor say of themselves. */
#include "x11_spot.h"

#include "x11_icons.h"

static Window find_compositor(void) {
    Display *const server = x11_display();
    return XGetSelectionOwner(server, x11_numbered_atom("_NET_WM_CM_S", DefaultScreen(server)));
}

/* The compositors that are programs of their own keep to the server's order of windows. KWin stops
 * and starts compositing as it runs. */
static bool manager_composites(Window manager, Window compositor) {
    return x11_is_named(manager, "_NET_WM_NAME", "KWin") ||
           (compositor && !x11_is_named(compositor, "WM_NAME", "picom") &&
            !x11_is_named(compositor, "WM_NAME", "compton") &&
            !x11_is_named(compositor, "WM_NAME", "compmgr"));
}

spot spot_find(int32_t monitor) {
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

bool same_spot(spot a, spot b) {
    return SDL_RectEquals(&a.monitor, &b.monitor) && a.desktop == b.desktop &&
           a.parent == b.parent && a.manager == b.manager;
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

Window spot_keep(spot at, Window wallpaper) {
    const Window top_level = top_level_of(wallpaper);
    if (at.manager) {
        x11_refuse_input(top_level); /* not every manager gives a frame its window's shape */
        stay_under_desktops(wallpaper);
    } else if (!at.desktop) {
        stay_lowest(wallpaper);
    }
    return top_level;
}
