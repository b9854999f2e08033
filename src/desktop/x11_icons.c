/* An icon is wherever the desktop's window differs from its bare background. Such desktops publish
 * that as a pixmap, for terminals that imitate transparency, unless it is one colour. The window is
 * redirected, so that it keeps its pixels under the wallpaper. The server undoes that when we end.
 */
#include "x11_icons.h"

#include "background.h"
#include "common/memory.h"
#include "common/numbers.h"

#include <X11/Xutil.h>
#include <X11/extensions/Xcomposite.h>
#include <X11/extensions/Xdamage.h>
#include <X11/extensions/shape.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_BITS = 0xFFFFFF,
    ALPHA_DEPTH = 32,
    OUTLINE = 1 /* pixels of the old background around an icon, which keep its label legible */
};

/* Shares of the monitor. */
static const double LEAST_DESKTOP = 0.8; /* that its window fills; panels may have the rest */
static const double LEAST_BARE = 0.5;    /* that icons leave free */

/* NULL unless it has 32 bits a pixel. */
static XImage *read_pixels(Drawable from, SDL_Rect part) {
    XImage *const image = XGetImage(x11_display(), from, part.x, part.y, (unsigned)part.w,
                                    (unsigned)part.h, AllPlanes, ZPixmap);
    if (image && image->bits_per_pixel != 32) {
        XDestroyImage(image);
        return NULL;
    }
    return image;
}

static void free_pixels(XImage *image) {
    if (image) {
        XDestroyImage(image);
    }
}

static uint32_t pixel_at(const XImage *image, int32_t x, int32_t y) {
    uint32_t pixel = 0;
    memcpy(&pixel,
           image->data + (ptrdiff_t)y * image->bytes_per_line + (ptrdiff_t)x * BYTES_PER_PIXEL,
           sizeof pixel);
    return pixel;
}

/* By one row of it. The icons of GNOME and Cinnamon are in a window that is mostly clear. */
static bool is_clear(Window desktop, SDL_Rect part) {
    XImage *const row = read_pixels(desktop, (SDL_Rect){part.x, part.y + part.h / 2, part.w, 1});
    int32_t clear = 0;
    for (int32_t x = 0; row && x < part.w; x++) {
        clear += pixel_at(row, x, 0) >> 24 < UINT8_MAX;
    }
    free_pixels(row);
    return clear > part.w / 8;
}

static SDL_Rect seen_from(SDL_Rect part, SDL_Rect origin) {
    return (SDL_Rect){part.x - origin.x, part.y - origin.y, part.w, part.h};
}

Window icons_find_desktop(SDL_Rect monitor, bool is_composited) {
    const x11_list clients = x11_property(x11_root(), "_NET_CLIENT_LIST");
    Window found = None;
    for (unsigned long i = 0; i < clients.count && !found; i++) {
        const Window each = clients.items[i];
        if (!x11_is_desktop(each) || x11_is_ours(each)) {
            continue;
        }
        XWindowAttributes facts;
        const SDL_Rect place = x11_place(each, &facts);
        SDL_Rect part;
        if (SDL_IntersectRect(&place, &monitor, &part) &&
            (double)part.w * part.h >= LEAST_DESKTOP * monitor.w * monitor.h &&
            !(is_composited && facts.depth == ALPHA_DEPTH &&
              is_clear(each, seen_from(part, place)))) {
            found = each;
        }
    }
    XFree(clients.items);
    return found;
}

/* Its frame, if that is a plain one. KWin, whose frames have two levels, would draw a window in
 * them above all others. Failing that it is the desktop itself, whose pixels are lost under a
 * child. */
Window icons_holder(Window desktop) {
    const Window parent = x11_parent(desktop);
    return parent != x11_root() && x11_parent(parent) == x11_root() ? parent : desktop;
}

/* The colour of more than half of the pixels, if there is one: Boyer and Moore's vote. */
static uint32_t usual_colour(const XImage *shown) {
    uint32_t leader = 0;
    int64_t lead = 0;
    for (int32_t y = 0; y < shown->height; y++) {
        for (int32_t x = 0; x < shown->width; x++) {
            leader = lead == 0 ? pixel_at(shown, x, y) : leader;
            lead += pixel_at(shown, x, y) == leader ? 1 : -1;
        }
    }
    return leader;
}

/* Marks the icons in this part of the root. Returns the share of it that is bare. */
static double mark(icons *self, const XImage *shown, SDL_Rect part) {
    XImage *const bare = self->bare ? read_pixels(self->bare, part) : NULL;
    const SDL_Rect own = seen_from(part, self->monitor);
    int64_t marked = 0;
    for (int32_t y = 0; y < part.h; y++) {
        uint8_t *const row = self->is_icon + (ptrdiff_t)(own.y + y) * self->monitor.w + own.x;
        for (int32_t x = 0; x < part.w; x++) {
            const uint32_t behind = bare ? pixel_at(bare, x, y) : self->colour;
            row[x] = ((pixel_at(shown, x, y) ^ behind) & COLOUR_BITS) != 0;
            marked += row[x];
        }
    }
    free_pixels(bare);
    return 1 - (double)marked / ((double)part.w * part.h);
}

static bool find_bare(icons *self, const XImage *shown, SDL_Rect part) {
    self->bare = x11_first(x11_root(), "_XROOTPMAP_ID", None);
    if (self->bare && mark(self, shown, part) > LEAST_BARE) {
        return true;
    }
    self->bare = None;
    self->colour = usual_colour(shown);
    return mark(self, shown, part) > LEAST_BARE;
}

/* `changed` is in the desktop's own pixels. A change to most of it may be a new background. */
static void read_desktop(icons *self, SDL_Rect changed) {
    const SDL_Rect place = x11_place(self->desktop, NULL);
    SDL_Rect whole;
    SDL_Rect part;
    if (!SDL_IntersectRect(&place, &self->monitor, &whole) ||
        !SDL_IntersectRect(
            &whole, &(SDL_Rect){place.x + changed.x, place.y + changed.y, changed.w, changed.h},
            &part)) {
        return;
    }
    const bool starts_over = !self->are_found || (double)part.w * part.h > 0.5 * whole.w * whole.h;
    part = starts_over ? whole : part;
    XImage *const shown = read_pixels(self->desktop, seen_from(part, place));
    if (starts_over) {
        self->are_found = shown && find_bare(self, shown, part);
    } else if (shown) {
        mark(self, shown, part);
    }
    free_pixels(shown);
}

/* Plasma's icons are those of the Desktop folder. Other desktops add Home, the bin and drives. */
bool icons_check_lost(icons *self) {
    const bool were_lost = self->are_lost;
    self->are_lost =
        self->desktop && !self->are_found &&
        (!x11_is_named(self->desktop, "WM_CLASS", "plasmashell") || background_has_files());
    return self->are_lost != were_lost;
}

icons icons_open(Window desktop, SDL_Rect monitor) {
    Display *const server = x11_display();
    int ignored = 0;
    icons made = {desktop, monitor, .are_found = false};
    if (desktop && icons_holder(desktop) != desktop &&
        XCompositeQueryExtension(server, &ignored, &ignored) &&
        XDamageQueryExtension(server, &ignored, &ignored)) {
        made.is_icon = allocate((size_t)monitor.w * (size_t)monitor.h);
        XCompositeRedirectWindow(server, desktop, CompositeRedirectAutomatic);
        made.damage = XDamageCreate(server, desktop, XDamageReportNonEmpty);
        read_desktop(&made, (SDL_Rect){0, 0, INT16_MAX, INT16_MAX});
    }
    icons_check_lost(&made);
    return made;
}

void icons_close(icons *self) {
    if (self->damage) {
        XDamageDestroy(x11_display(), self->damage);
        XCompositeUnredirectWindow(x11_display(), self->desktop, CompositeRedirectAutomatic);
        XFlush(x11_display());
    }
    free(self->is_icon);
    *self = (icons){0};
}

bool icons_update(icons *self) {
    if (!self->damage) {
        return false;
    }
    Display *const server = x11_display();
    const XserverRegion drawn = XFixesCreateRegion(server, NULL, 0);
    XRectangle bounds = {0};
    int count = 0;
    XDamageSubtract(server, self->damage, None, drawn);
    XFree(XFixesFetchRegionAndBounds(server, drawn, &count, &bounds));
    XFixesDestroyRegion(server, drawn);
    if (count > 0) {
        read_desktop(self, (SDL_Rect){bounds.x, bounds.y, bounds.width, bounds.height});
        icons_check_lost(self);
    }
    return count > 0;
}

/* In a bitmap as X11 keeps one: rows of whole bytes, with the leftmost pixel in the lowest bit. */
static void cut_around(uint8_t *bits, extent size, int32_t x, int32_t y) {
    const ptrdiff_t pitch = (size.width + 7) / 8;
    for (int32_t v = larger(y - OUTLINE, 0); v <= smaller(y + OUTLINE, size.height - 1); v++) {
        for (int32_t u = larger(x - OUTLINE, 0); u <= smaller(x + OUTLINE, size.width - 1); u++) {
            bits[v * pitch + u / 8] &= (uint8_t) ~(1U << u % 8);
        }
    }
}

void icons_cut_from(const icons *self, Window wallpaper) {
    if (!self->desktop) {
        return;
    }
    Display *const server = x11_display();
    const extent size = {self->monitor.w, self->monitor.h};
    const size_t bytes = (size_t)(size.width + 7) / 8 * (size_t)size.height;
    uint8_t *const bits = memset(allocate(bytes), self->are_lost ? 0 : UINT8_MAX, bytes);
    for (int32_t y = 0; self->are_found && y < size.height; y++) {
        const uint8_t *const row = self->is_icon + (ptrdiff_t)y * size.width;
        for (const uint8_t *at = row; (at = memchr(at, 1, (size_t)(row + size.width - at))); at++) {
            cut_around(bits, size, (int32_t)(at - row), y);
        }
    }
    const Pixmap shape = XCreateBitmapFromData(server, wallpaper, (const char *)bits,
                                               (unsigned)size.width, (unsigned)size.height);
    XShapeCombineMask(server, wallpaper, ShapeBounding, 0, 0, shape, ShapeSet);
    XFreePixmap(server, shape);
    XFlush(server);
    free(bits);
}
