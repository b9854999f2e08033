/* A figure's cutout is made from its portrait, and kept for as long as each frame shows it. */
#include "living.h"

#include "colours.h"
#include "common/memory.h"
#include "common/numbers.h"
#include "view/life/portraits.h"

#include <stdlib.h>

typedef struct kept_cutout {
    uint64_t key; /* its portrait's */
    ripple_cutout *cutout;
    bool is_shown;
} kept_cutout;

struct living {
    portraits *portraits;
    kept_cutout kept[2 * MAX_BODIES]; /* the last frame's, and this one's */
    int32_t count;
};

living *living_create(void) {
    living *const self = allocate(sizeof *self);
    self->portraits = portraits_create();
    return self;
}

/* Drops those that no figure has asked for since the last call. */
static void drop_unshown(living *self) {
    for (int32_t i = self->count - 1; i >= 0; i--) {
        kept_cutout *const kept = &self->kept[i];
        if (!kept->is_shown) {
            ripple_cutout_destroy(kept->cutout);
            *kept = self->kept[--self->count];
        }
        kept->is_shown = false;
    }
}

void living_destroy(living *self) {
    if (self) {
        drop_unshown(self);
        portraits_destroy(self->portraits);
        free(self);
    }
}

/* Finds it among those that are kept, or makes it. NULL without memory. */
static const ripple_cutout *cutout_of(living *self, const figure *shown, int32_t pixels_long) {
    kept_cutout wanted = {portrait_key(shown, pixels_long), .is_shown = true};
    for (kept_cutout *kept = self->kept; kept < self->kept + self->count; kept++) {
        if (kept->key == wanted.key) {
            kept->is_shown = true;
            return kept->cutout;
        }
    }
    const ripple_image *const portrait = portraits_get(self->portraits, shown, pixels_long);
    if (portrait &&
        ripple_cutout_create(portrait, RIPPLE_PIXELS_BGRA, &wanted.cutout) == RIPPLE_OK) {
        self->kept[self->count++] = wanted;
    }
    return wanted.cutout;
}

/* All but its cutout. */
static ripple_sprite sprite_of(const world *sim, const figure *shown, double cells_per_unit) {
    ripple_sprite made = {.joints = shown->joints,
                          .width = (float)(shown->width * cells_per_unit),
                          .depth = (float)clamped(shown->depth, 0, 1),
                          .tilt = {(float)shown->tilt.x, (float)shown->tilt.y},
                          .fade = (float)clamped(1 - shown->opacity, 0, 1)};
    const point middle = point_between(shown->spine[0], shown->spine[shown->joints - 1], 0.5);
    const point cell = project(&sim->map, IN_POOL, IN_CELLS, middle);
    for (int32_t i = 0; i < shown->joints; i++) {
        made.spine[i][0] = (float)(cell.x + (shown->spine[i].x - middle.x) * cells_per_unit);
        made.spine[i][1] = (float)(cell.y + (shown->spine[i].y - middle.y) * cells_per_unit);
    }
    float light[3];
    dusk_light_at(sim, middle, shown->depth <= 0, light);
    for (int32_t c = 0; c < 3; c++) {
        made.dimming[c] = (float)clamped(1 - light[c], -1, 1);
    }
    return made;
}

static int32_t pixels_along(const figure *shown, double pixels_per_unit) {
    const double length = shown->width * (shown->kind == BODY_FISH ? FISH_ASPECT : 1);
    return rounded(clamped(length * pixels_per_unit, 1, LONGEST_PORTRAIT));
}

bool living_update(living *self, const world *sim, ripple_water *water, extent size, problem *why) {
    figure figures[MAX_BODIES];
    ripple_sprite sprites[MAX_BODIES];
    const int32_t count = bodies_figures(sim, figures);
    /* The frame's bottom edge sets the scale. So a tilt makes far things smaller, and none outgrows
     * the room that the world has given it. */
    const point corners[2] = {{0, 1}, {1, 1}};
    const double cells = projection_cells_between(&sim->map, IN_FRAME, corners[0], corners[1]);
    const double units = projection_shown(&sim->map, IN_FRAME, IN_POOL).size.x;
    bool done = true;
    for (int32_t i = 0; i < count; i++) {
        sprites[i] = sprite_of(sim, &figures[i], cells / units);
        sprites[i].cutout =
            cutout_of(self, &figures[i], pixels_along(&figures[i], size.width / units));
        done = done && sprites[i].cutout;
    }
    drop_unshown(self);
    return (done &&
            ripple_water_set_sprites(water, count > 0 ? sprites : NULL, count) == RIPPLE_OK) ||
           FAIL_NO_MEMORY(why);
}
