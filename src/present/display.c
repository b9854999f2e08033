/* display.h on the desktop. One window has both views: an SDL renderer for 2D, beside the view's
 * OpenGL 3.3 context for 3D. SDL does not officially support that mix; all that the renderer needs
 * for it is in this file. Its context must be made current again after the pool's. */
#include "display.h"

#include "common/assets.h"
#include "common/numbers.h"
#include "gl/context.h"
#include "picture/picture.h"

static const extent ROOMY_SIZE = {1280, 720};
static const double MOST_OF_DESKTOP = 0.85;
/* A desktop finds the window's entry, ripple.desktop, by this. */
static const char WINDOW_CLASS[] = "ripple";
static const char ICON[] = "desktop/ripple.png";

bool display_start(problem *why) {
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", WINDOW_CLASS, SDL_FALSE);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", WINDOW_CLASS, SDL_FALSE);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0"); /* a close may yet be called off */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* For sdl2-compat, which would make a HiDPI window half its size, and a stylus touch twice.
     * They are variables, because it overwrites hints. */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_FALSE);
    SDL_setenv("SDL_PEN_TOUCH_EVENTS", "0", SDL_FALSE);
    /* With no desktop SDL picks a driver that shows nothing, which is of use only if it was asked
     * for. */
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *const driver = started ? SDL_GetCurrentVideoDriver() : "";
    const char *const asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool unseen = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    if (!started || (unseen && !(asked && *asked))) {
        return FAIL(why, "there is no display to open a window on; without one, write a file: "
                         "ripple render -o pond.png");
    }
    SDL_StopTextInput(); /* or an input method would take the letter keys */
    return true;
}

extent display_default_size(double desktop_scale) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) {
        return ROOMY_SIZE;
    }
    const double fits = fmin((double)room.w / ROOMY_SIZE.width, (double)room.h / ROOMY_SIZE.height);
    const double scale = clamped(fits * MOST_OF_DESKTOP, 0.25, fmax(fits / 2, desktop_scale));
    return (extent){rounded(ROOMY_SIZE.width * scale), rounded(ROOMY_SIZE.height * scale)};
}

/* A window with no icon still works, so a failure is ignored. */
static void set_icon(SDL_Window *window) {
    const asset file = asset_named(ICON);
    ripple_image icon = {0};
    problem ignored;
    if (picture_decode_bytes(file.bytes, file.size, ICON, &icon, &ignored)) {
        SDL_Surface *const surface = SDL_CreateRGBSurfaceWithFormatFrom(
            icon.pixels, icon.width, icon.height, 32, (int)icon.pitch, SDL_PIXELFORMAT_BGRA32);
        SDL_SetWindowIcon(window, surface);
        SDL_FreeSurface(surface);
        bitmap_free(&icon);
    }
}

/* Some of the renderer's functions take it for granted that its context is current. */
static void use_renderer(const display *self) {
    if (self->renderer_context) {
        SDL_GL_MakeCurrent(self->window, self->renderer_context);
    }
}

static bool renders_by(const display *self, const char *name) {
    SDL_RendererInfo made;
    return self->renderer && SDL_GetRendererInfo(self->renderer, &made) == 0 &&
           SDL_strcmp(made.name, name) == 0;
}

static bool open_renderer(display *self, bool with_gl) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, with_gl ? "opengl" : "software",
                            SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, with_gl ? "1" : "0");
    /* The software renderer has no vsync, and would imitate it by sleeping. */
    self->renderer = SDL_CreateRenderer(self->window, -1, with_gl ? SDL_RENDERER_PRESENTVSYNC : 0);
    self->renderer_context = renders_by(self, "opengl") ? SDL_GL_GetCurrentContext() : NULL;
    return self->renderer != NULL;
}

/* A wallpaper has the software renderer, which can show part of a frame. */
static bool open_with(display *self, display_plan plan, bool with_gl) {
    const SDL_Rect frame = plan.frame;
    self->window = SDL_CreateWindow("Ripple", frame.x, frame.y, frame.w, frame.h,
                                    plan.flags | (with_gl ? SDL_WINDOW_OPENGL : 0U) |
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (self->window) {
        set_icon(self->window);
    }
    if (self->window && !open_renderer(self, with_gl && !plan.is_wallpaper)) {
        SDL_DestroyWindow(self->window);
        self->window = NULL;
    }
    return self->window != NULL;
}

/* Through OpenGL on the processor, showing a frame takes six times as long as without. Only on X11
 * can both ways share a window. */
static bool is_quicker_without_gl(const display *self) {
    return self->renderer_context && SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 &&
           context_is_software();
}

bool display_open(display *self, display_plan plan, problem *why) {
    *self = (display){.lent = plan.lent, .in_place = memory_screen_of((ripple_image){0})};
    self->in_place.back_end.kept = plan.is_wallpaper ? &self->kept : NULL;
    bool opened = open_with(self, plan, true) || open_with(self, plan, false);
    if (opened && is_quicker_without_gl(self)) {
        SDL_DestroyRenderer(self->renderer);
        opened = open_renderer(self, false) || open_renderer(self, true);
    }
    self->for_2d = texture_screen_of(self->renderer);
    self->for_3d = gl_screen_of(self->window);
    return opened ||
           FAIL(why, "cannot open a window: %s; `ripple render` needs none", SDL_GetError());
}

void display_handle_event(display *self, const SDL_Event *input) {
    if (input->type == SDL_RENDER_DEVICE_RESET) {
        use_renderer(self);
        texture_screen_free_textures(&self->for_2d);
    }
    if (input->type == SDL_WINDOWEVENT && input->window.event != SDL_WINDOWEVENT_LEAVE) {
        self->kept = (kept_frame){0};
    }
}

void display_close(display *self) {
    if (self->window) {
        use_renderer(self);
        SDL_DestroyRenderer(self->renderer);
        SDL_DestroyWindow(self->window);
    }
    *self = (display){0};
}

extent display_units(const display *self) {
    if (self->lent) {
        return self->lent->whole;
    }
    extent size;
    SDL_GetWindowSize(self->window, &size.width, &size.height);
    return (extent){larger(size.width, 1), larger(size.height, 1)};
}

extent display_pixels(const display *self) {
    extent size = display_units(self);
    if (!self->lent) {
        SDL_GetRendererOutputSize(self->renderer, &size.width, &size.height);
    }
    return (extent){larger(size.width, 1), larger(size.height, 1)};
}

double display_refresh_rate(const display *self) {
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(self->window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

bool display_is_hidden(const display *self) {
    return !self->lent &&
           SDL_GetWindowFlags(self->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

bool display_is_full_screen(const display *self) {
    return SDL_GetWindowFlags(self->window) & SDL_WINDOW_FULLSCREEN;
}

void display_set_full_screen(const display *self, bool full) {
    SDL_SetWindowFullscreen(self->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

/* The software renderer would only copy a frame of the window's size onto the window's surface. SDL
 * forbids using that surface beside a renderer, but this one draws on it too, in SDL 2 and 3. */
static const SDL_Surface *surface_that_fits(const display *self, ripple_box water) {
    const SDL_Surface *const surface =
        renders_by(self, "software") ? SDL_GetWindowSurface(self->window) : NULL;
    return surface && surface->format->format == OPAQUE_BGRA &&
                   same_extent(self->drawn, box_extent(water)) &&
                   same_extent(display_pixels(self), (extent){surface->w, surface->h})
               ? surface
               : NULL;
}

static bool present_on(const display *self, screen *out, view *drawing, player *playing,
                       ripple_box water, const layer *layers, problem *why) {
    out->whole = display_pixels(self);
    out->water = water;
    return present(out, drawing, playing, self->drawn, layers, why);
}

static bool present_in_place(display *self, const SDL_Surface *surface, view *drawing,
                             player *playing, ripple_box water, const layer *layers, problem *why) {
    screen *const out = &self->in_place.back_end;
    self->in_place.pixels = (ripple_image){surface->pixels, surface->w, surface->h, surface->pitch};
    const bool drawn = present_on(self, out, drawing, playing, water, layers, why);
    const extent changed = box_extent(out->changed);
    if (out->kept) {
        SDL_UpdateWindowSurfaceRects(
            self->window,
            &(SDL_Rect){out->changed.left, out->changed.top, changed.width, changed.height}, 1);
    } else {
        SDL_RenderPresent(self->renderer);
    }
    return drawn;
}

bool display_show(display *self, view *drawing, player *playing, ripple_box water,
                  const layer *layers, problem *why) {
    const settings *const all = &playing->sim.settings;
    if (self->lent) {
        /* Stretching would blur the classic look's pixels, and move the layers. */
        self->drawn = all->mode == MODE_3D && !layers_show(layers) ? self->drawn : all->size;
        return present(self->lent, drawing, playing, self->drawn, layers, why);
    }
    if (all->mode == MODE_3D) {
        self->kept = (kept_frame){0};
        return present_on(self, &self->for_3d.back_end, drawing, playing, water, layers, why);
    }
    use_renderer(self);
    const SDL_Surface *const surface = surface_that_fits(self, water);
    if (surface) {
        return present_in_place(self, surface, drawing, playing, water, layers, why);
    }
    self->kept = (kept_frame){0};
    return present_on(self, &self->for_2d.back_end, drawing, playing, water, layers, why);
}
