/* display.h in a browser. The 2D frame, the 3D frame and each layer have a canvas, and the browser
 * lays them over each other. A page has one display, so its state is static. */
#include "display.h"

#include "common/numbers.h"
#include "common/web_fibers.h"
#include "common/web_pixels.h"

#include <string.h>

/* Its width and height in units, and then in pixels. */
void browser_read_view(int32_t sides[4]);
bool browser_is_hidden(void);
bool browser_is_full_screen(void);
void browser_set_full_screen(bool full);
/* Pixels are RGBA. The frame covers the box, and with NULL it is the one that WebGL has drawn. */
void browser_put_frame(const uint8_t *pixels, int32_t width, int32_t height,
                       const ripple_box *water);
/* With NULL, its pixels are as they were. A layer that is not put before the show is hidden. */
void browser_put_layer(layer_id id, const uint8_t *pixels, int32_t width, int32_t height, int32_t x,
                       int32_t y, double opacity);
void browser_show(void);
/* The 3D frames that the graphics card has yet to finish. The window gets a turn as each ends. */
int32_t browser_frames_under_way(void);
/* Gives the 3D canvas this size. */
void browser_begin_3d(int32_t width, int32_t height);
/* Returns the seconds that the last finished frame took, from its begin or from the end of the one
 * before it. */
double browser_end_3d(void);

enum {
    MOST_FRAMES_UNDER_WAY = 2 /* one keeps the graphics card busy while the next is made */
};

static struct {
    ripple_image frame, sheet;
    bool is_3d;
    int64_t revisions[LAYER_COUNT];
} canvases;

static bool begin(screen *base, extent size, ripple_image *target, problem *why) {
    (void)base;
    const bool has_room = canvases.is_3d || bitmap_resize(&canvases.frame, size, why);
    *target = canvases.is_3d ? (ripple_image){0} : canvases.frame;
    return has_room;
}

static void put_frame(screen *base) {
    const ripple_image frame = canvases.is_3d ? (ripple_image){0} : canvases.frame;
    swap_red_and_blue(&frame, &frame);
    browser_put_frame(frame.pixels, frame.width, frame.height, &base->water);
}

static void put_layer(screen *base, layer_id id, const layer *top) {
    (void)base;
    const bool is_sent = canvases.revisions[id] != top->revision &&
                         bitmap_resize(&canvases.sheet, bitmap_size(&top->sheet), &(problem){""});
    if (is_sent) {
        swap_red_and_blue(&top->sheet, &canvases.sheet);
        canvases.revisions[id] = top->revision;
    }
    browser_put_layer(id, is_sent ? canvases.sheet.pixels : NULL, top->sheet.width,
                      top->sheet.height, top->x, top->y, top->opacity);
}

static void show(screen *base) {
    (void)base;
    browser_show();
}

bool display_show(display *self, view *drawing, player *playing, ripple_box water,
                  const layer *layers, problem *why) {
    screen out = {begin, put_frame, put_layer, show, display_pixels(self), .water = water};
    canvases.is_3d = playing->sim.settings.mode == MODE_3D;
    if (!canvases.is_3d) {
        return present(&out, drawing, playing, self->drawn, layers, why);
    }
    /* WebGL would take any number, and the picture would fall behind the pointer. */
    while (browser_frames_under_way() >= MOST_FRAMES_UNDER_WAY) {
        fiber_rest();
    }
    browser_begin_3d(out.whole.width, out.whole.height);
    const bool drawn = present(&out, drawing, playing, self->drawn, layers, why);
    self->seconds = browser_end_3d();
    return drawn;
}

bool display_start(problem *why) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    return SDL_Init(SDL_INIT_VIDEO) == 0 || FAIL(why, "cannot start: %s", SDL_GetError());
}

extent display_default_size(double desktop_scale) {
    (void)desktop_scale;
    return display_units(NULL);
}

/* SDL's window shows nothing. It stands for the page's view, as the surface that 3D is drawn in. */
bool display_open(display *self, display_plan plan, problem *why) {
    *self = (display){.window = SDL_CreateWindow("", 0, 0, plan.frame.w, plan.frame.h, plan.flags)};
    return self->window || FAIL(why, "cannot start: %s", SDL_GetError());
}

void display_close(display *self) {
    SDL_DestroyWindow(self->window);
    *self = (display){0};
}

static extent view_size(bool in_pixels) {
    int32_t sides[4];
    browser_read_view(sides);
    return (extent){larger(sides[in_pixels ? 2 : 0], 1), larger(sides[in_pixels ? 3 : 1], 1)};
}

extent display_units(const display *self) {
    (void)self;
    return view_size(false);
}

extent display_pixels(const display *self) {
    (void)self;
    return view_size(true);
}

/* No page is told its own. On a faster screen, frames come on every second refresh. */
double display_refresh_rate(const display *self) {
    (void)self;
    return USUAL_REFRESH_RATE;
}

bool display_is_hidden(const display *self) {
    (void)self;
    return browser_is_hidden();
}

bool display_is_full_screen(const display *self) {
    (void)self;
    return browser_is_full_screen();
}

void display_set_full_screen(const display *self, bool full) {
    (void)self;
    browser_set_full_screen(full);
}

void display_handle_event(display *self, const SDL_Event *input) {
    (void)self;
    if (input->type == SDL_RENDER_DEVICE_RESET) {
        memset(canvases.revisions, 0, sizeof canvases.revisions);
    }
}
