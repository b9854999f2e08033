/* Each view is made when it is first drawn, and told whenever the player's picture changes. */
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
    gl_context context;
};

view *view_create(SDL_Window *surface) {
    view *const self = allocate(sizeof *self);
    self->context.window = surface;
    return self;
}

void view_destroy(view *self) {
    if (!self) {
        return;
    }
    if (self->pool && context_use(&self->context, &(problem){""})) {
        pool_destroy(self->pool);
    }
    context_close(&self->context);
    pond_destroy(self->pond);
    free(self);
}

bool view_open_3d(view *self, problem *why) {
    return context_use(&self->context, why) && (self->pool || (self->pool = pool_create(why)));
}

bool view_release(view *self, problem *why) {
    return !self->context.window || (context_use(&self->context, why) &&
                                     SDL_GL_MakeCurrent(self->context.window, NULL) == 0);
}

void view_forget_drawn(view *self) {
    if (self->pool) {
        pool_forget_drawn(self->pool);
    }
}

static bool draw_pond(view *self, player *playing, const ripple_image *target, problem *why) {
    const ripple_image *const picture = player_picture(playing, why);
    if (!picture) {
        return false;
    }
    if (!self->pond) {
        self->pond = pond_create(playing->sim.settings.threads);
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
    return pool_draw(self->pool, &playing->sim, size, why);
}

bool view_draw(view *self, player *playing, const ripple_image *target, problem *why) {
    if (playing->sim.settings.mode == MODE_2D) {
        return draw_pond(self, playing, target, why);
    }
    if (!draw_pool(self, playing, bitmap_size(target), why)) {
        return false;
    }
    gpu_read(pool_gpu(self->pool), target);
    return true;
}

bool view_show_3d(view *self, player *playing, extent size, extent pixels, problem *why) {
    if (!draw_pool(self, playing, size, why)) {
        return false;
    }
    gpu_show(pool_gpu(self->pool), pixels);
    return true;
}
