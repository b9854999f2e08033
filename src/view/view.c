/* Each view is made when it is first drawn, and told whenever the player's picture changes. */
#include "view.h"

#include "bank/bank.h"
#include "common/memory.h"
#include "gl/context.h"
#include "pond/pond.h"
#include "pool/pool.h"

#include <stdlib.h>

struct view {
    pond *pond;
    pool *pool;
    int64_t pond_revision, pool_revision;
    int64_t still_parts; /* of the last frame, if that was 2D and a kept target took it; or 0 */
    gl_context context;
};

view *view_create(SDL_Window *surface) {
    view *const self = allocate(sizeof *self);
    self->context.window = surface;
    return self;
}

static void close_3d(view *self) {
    if (self->pool && context_use(&self->context, &(problem){""})) {
        pool_destroy(self->pool);
    }
    context_close(&self->context);
    self->pool = NULL;
    self->pool_revision = 0;
}

/* Returns whether the context was lost. The next 3D frame then has a new one. */
static bool close_if_lost(view *self) {
    const bool is_lost = context_is_lost(&self->context);
    if (is_lost) {
        close_3d(self);
    }
    return is_lost;
}

static bool keeps_context(view *self, problem *why) {
    return !close_if_lost(self) ||
           FAIL(why, "3D has stopped, because the browser took the graphics card away; your work "
                     "is safe, and you can try 3D again");
}

void view_destroy(view *self) {
    if (!self) {
        return;
    }
    close_3d(self);
    pond_destroy(self->pond);
    free(self);
}

bool view_open_3d(view *self, problem *why) {
    close_if_lost(self);
    return context_use(&self->context, why) && (self->pool || (self->pool = pool_create(why)));
}

bool view_release(view *self, problem *why) {
    return !self->context.window || context_release(&self->context, why);
}

void view_forget_drawn(view *self) {
    if (self->pool) {
        pool_forget_drawn(self->pool);
    }
}

static bool ready_pond(view *self, player *playing, problem *why) {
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
    return true;
}

static bool draw_bank(view *self, player *playing, extent size, problem *why) {
    return ready_pond(self, playing, why) && view_open_3d(self, why) &&
           bank_draw(pool_gpu(self->pool), self->pond, &playing->sim, size, why);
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

/* A context that is lost on the way is the true cause of any failure. */
static bool draw_3d(view *self, player *playing, extent size, problem *why) {
    const bool drawn = keeps_context(self, why) &&
                       (playing->sim.map.is_lake ? draw_bank : draw_pool)(self, playing, size, why);
    return keeps_context(self, why) && drawn;
}

static bool read_3d(view *self, player *playing, const ripple_image *target, problem *why) {
    if (!draw_3d(self, playing, bitmap_size(target), why)) {
        return false;
    }
    gpu_read(pool_gpu(self->pool), target);
    return keeps_context(self, why);
}

bool view_draw(view *self, player *playing, const ripple_image *target, problem *why) {
    const bool drawn = view_redraw(self, playing, target, &(kept_frame){0}, why);
    self->still_parts = 0; /* a screen may never show this frame */
    return drawn;
}

bool view_redraw(view *self, player *playing, const ripple_image *target, kept_frame *kept,
                 problem *why) {
    const int64_t held = kept->still_parts;
    const int64_t last = self->still_parts;
    *kept = (kept_frame){.changed = {0, 0, target->width, target->height}};
    self->still_parts = 0;
    if (playing->sim.settings.mode == MODE_3D) {
        return read_3d(self, playing, target, why);
    }
    close_if_lost(self);
    kept_frame drawn = {.still_parts = held};
    if (!ready_pond(self, playing, why) ||
        !pond_redraw(self->pond, &playing->sim, target, &drawn, why)) {
        return false;
    }
    kept->still_parts = self->still_parts = drawn.still_parts;
    if (drawn.still_parts == last) {
        kept->changed = drawn.changed;
    }
    return true;
}

bool view_show_3d(view *self, player *playing, extent size, ripple_box shown, extent surface,
                  problem *why) {
    self->still_parts = 0;
    if (!draw_3d(self, playing, size, why)) {
        return false;
    }
    gpu_show(pool_gpu(self->pool), shown, surface);
    return true;
}
