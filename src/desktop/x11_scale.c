/* The desktop's scale on X11, which has no such idea, only a resolution for fonts. A settings
 * daemon publishes that through XSETTINGS, and a plainer desktop as the resource Xft.dpi. */
#include "x11.h"

#include "common/numbers.h"
#include "common/text.h"

#include <X11/Xatom.h>
#include <X11/Xresource.h>
#include <string.h>

static const double USUAL_DPI = 96;
static const double XSETTINGS_DPI_UNIT = 1024;
static const double LARGEST_SCALE = 8;
static const uint64_t CHECK_MILLISECONDS = 500;

enum {
    MOST_WORDS = 1 << 18, /* of four bytes, in a property */
    /* XSETTINGS has a head, and then settings of three types. */
    HEAD_BYTES = 12,
    TYPE_INTEGER = 0,
    TYPE_STRING = 1
};

/* A zero byte follows the last. Give `bytes` to XFree. */
typedef struct property {
    unsigned char *bytes;
    unsigned long size;
} property;

static property read_property(Window owner, Atom name) {
    property found = {0};
    Atom type = None;
    int bits = 0;
    unsigned long rest = 0;
    if (owner != None) {
        XGetWindowProperty(x11_display(), owner, name, 0, MOST_WORDS, False, AnyPropertyType, &type,
                           &bits, &found.size, &rest, &found.bytes);
    }
    return (property){found.bytes, bits == 8 ? found.size : 0};
}

/* In the order that the first byte gives. 0 past the end. */
static uint64_t number_at(property all, uint64_t at, uint64_t bytes) {
    uint64_t number = 0;
    for (uint64_t i = 0; at + bytes <= all.size && i < bytes; i++) {
        number = number << 8 | all.bytes[at + (all.bytes[0] == MSBFirst ? i : bytes - 1 - i)];
    }
    return number;
}

static uint64_t padded(uint64_t bytes) {
    return (bytes + 3) / 4 * 4;
}

/* 0 if there is none. Each is its type, its name's length, its name, a serial and its value. */
static double integer_setting(property all, const char *name) {
    for (uint64_t at = HEAD_BYTES; at < all.size;) {
        const uint8_t type = all.bytes[at];
        const uint64_t length = number_at(all, at + 2, 2);
        const uint64_t value_at = at + 4 + padded(length) + 4;
        const uint64_t number = number_at(all, value_at, 4);
        if (type == TYPE_INTEGER && value_at < all.size && length == strlen(name) &&
            memcmp(all.bytes + at + 4, name, length) == 0) {
            return number <= INT32_MAX ? (double)number : 0; /* -1 asks for the default */
        }
        at = value_at + (type == TYPE_INTEGER ? 4 : (type == TYPE_STRING ? 4 + padded(number) : 8));
    }
    return 0;
}

/* From the root window, since Xlib's own copy is as old as the connection. */
static double dpi_resource(void) {
    const property all = read_property(RootWindow(x11_display(), 0), XA_RESOURCE_MANAGER);
    XrmInitialize();
    XrmDatabase resources = XrmGetStringDatabase(all.size > 0 ? (const char *)all.bytes : "");
    char *type = NULL;
    XrmValue found = {0};
    const double dpi =
        XrmGetResource(resources, "Xft.dpi", "Xft.Dpi", &type, &found) ? SDL_atof(found.addr) : 0;
    XrmDestroyDatabase(resources);
    XFree(all.bytes);
    return dpi;
}

/* Some desktops multiply the resolution by GTK's whole factor, and some give the factor alone. */
static double read_scale(Display *server) {
    char selection[sizeof "_XSETTINGS_S2147483647"] = "";
    text_append(selection, sizeof selection, "_XSETTINGS_S%d", DefaultScreen(server));
    const property all = read_property(XGetSelectionOwner(server, x11_atom(selection)),
                                       x11_atom("_XSETTINGS_SETTINGS"));
    const double dpi = integer_setting(all, "Xft/DPI") / XSETTINGS_DPI_UNIT;
    const double factor = integer_setting(all, "Gdk/WindowScalingFactor");
    XFree(all.bytes);
    return clamped(fmax((dpi > 0 ? dpi : dpi_resource()) / USUAL_DPI, factor), 1, LARGEST_SCALE);
}

/* X11 has one scale for all its monitors. */
double native_scale(void) {
    static double scale;
    static uint64_t next_check;
    Display *const server = x11_display();
    if (server && (scale == 0 || SDL_GetTicks64() >= next_check)) {
        scale = read_scale(server);
        next_check = SDL_GetTicks64() + CHECK_MILLISECONDS;
    }
    return server ? scale : 1;
}
