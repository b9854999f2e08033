/* Each view remembers which revision of the player's picture it was last given. */
#include "view.h"

#include "common/memory.h"
#include "gl/context.h"
#include "pond/pond.h"
#include "pool/pool.h"

#include <stdlib.h>

struct view {
    pond *pond;
    pool *pool;
    int64_t pond_revision, pool_revision;
    SDL_Window *surface;
    SDL_GLContext context;
    offscreen hidden;
};

view *view_create(SDL_Window *surface) {
    view *const self = allocate(sizeof *self);
    self->surface = surface;
    return self;
}

static bool use_context(view *self, problem *why) {
    if (!self->surface) {
        /* Opening one starts SDL's video afresh, which would close a window. */
        return self->hidden.context ||
               (SDL_WasInit(SDL_INIT_VIDEO) ? FAIL(why, "there is no surface to draw 3D in")
                                            : offscreen_open(&self->hidden, why));
    }
    if (!(SDL_GetWindowFlags(self->surface) & SDL_WINDOW_OPENGL)) {
        return FAIL(why, "3D needs OpenGL 3.3, and no OpenGL driver was found");
    }
    if (!self->context) {
        if (!(self->context = context_create(self->surface, why))) {
            return false;
        }
        SDL_GL_SetSwapInterval(1);
    }
    return SDL_GL_MakeCurrent(self->surface, self->context) == 0 ||
           FAIL(why, "cannot draw in 3D: %s", SDL_GetError());
}

void view_destroy(view *self) {
    problem ignored;
    if (!self) {
        return;
    }
    if (self->pool && use_context(self, &ignored)) {
        pool_destroy(self->pool);
    }
    if (self->context) {
        SDL_GL_DeleteContext(self->context);
    }
    if (self->hidden.context) {
        offscreen_close(&self->hidden);
    }
    pond_destroy(self->pond);
    free(self);
}

bool view_open_3d(view *self, problem *why) {
    return use_context(self, why) && (self->pool || (self->pool = pool_create(why)));
}

bool view_release(view *self, problem *why) {
    return !self->surface ||
           (use_context(self, why) && SDL_GL_MakeCurrent(self->surface, NULL) == 0);
}

void view_forget_drawn(view *self) {
    if (self->pool) {
        pool_forget_drawn(self->pool);
    }
}

static bool draw_pond(view *self, player *playing, const ripple_image *target, problem *why) {
    const ripple_image *const picture = player_picture(playing, why);
    if (!picture ||
        (!self->pond && !(self->pond = pond_create(playing->sim.settings.threads, why)))) {
        return false;
    }
    if (self->pond_revision != playing->revision) {
        self->pond_revision = playing->revision;
        pond_set_picture(self->pond, picture);
    }
    return pond_draw(self->pond, &playing->sim, target, why);
}

static bool draw_pool(view *self, player *playing, extent size, problem *why) {
    const ripple_image *const picture = player_picture(playing, why);
    if (!picture || !view_open_3d(self, why)) {
        return false;
    }
    if (self->pool_revision != playing->revision) {
        self->pool_revision = playing->revision;
        pool_set_picture(self->pool, picture);
    }
    const camera lens = camera_now(&playing->sim);
    return pool_draw(self->pool, &playing->sim, &lens, size, why);
}

bool view_draw(view *self, player *playing, const ripple_image *target, problem *why) {
    if (playing->sim.settings.mode == MODE_2D) {
        return draw_pond(self, playing, target, why);
    }
    if (!draw_pool(self, playing, bitmap_size(target), why)) {
        return false;
    }
    pool_read(self->pool, target);
    return true;
}

bool view_show_3d(view *self, player *playing, extent size, extent pixels, problem *why) {
    if (!draw_pool(self, playing, size, why)) {
        return false;
    }
    pool_show(self->pool, pixels);
    return true;
}
