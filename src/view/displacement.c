/* Under steady waves, the step's rounding raises the water's level by up to 0.7 of their height. So
 * the mean level around each cell is subtracted. Pulses do not raise it, and are left as they are.
 */
#include "displacement.h"

#include "common/numbers.h"
#include "sim/surface.h"

#include <stdlib.h>

/* The height, in cell widths, that gives a displacement of 1 when the amplitude is 1. */
static const double UNIT_HEIGHT = 0.14;

enum {
    PLANES = 4,      /* the result, the weights, and two to blur in */
    BLUR_RADIUS = 12 /* cells, of a box blur that is run twice */
};

/* The least share of water that a cell's weight assumes around it. Without this limit, the level of
 * a small pocket of water would be overstated. */
static const float LEAST_WATER = 0.2F;
static const float PER_CELL = 1.0F / (2 * BLUR_RADIUS + 1);

/* What lies beyond the edges counts as 0. */
static void blur_row(float *restrict out, const float *restrict in, int32_t width) {
    float sum = 0;
    for (int32_t x = -BLUR_RADIUS; x < width; x++) {
        sum += (x + BLUR_RADIUS < width ? in[x + BLUR_RADIUS] : 0) -
               (x > BLUR_RADIUS ? in[x - BLUR_RADIUS - 1] : 0);
        out[larger(x, 0)] = sum * (PER_CELL * PER_CELL);
    }
}

static void add_row(float *restrict sums, const float *restrict row, float sign, int32_t width) {
    for (int32_t x = 0; x < width; x++) {
        sums[x] += sign * row[x];
    }
}

static void blur(float *restrict out, const float *restrict in, extent size) {
    float sums[RIPPLE_MAX_SIDE] = {0};
    for (ptrdiff_t y = -BLUR_RADIUS; y < size.height; y++) {
        if (y + BLUR_RADIUS < size.height) {
            add_row(sums, in + (y + BLUR_RADIUS) * size.width, 1, size.width);
        }
        if (y > BLUR_RADIUS) {
            add_row(sums, in + (y - BLUR_RADIUS - 1) * size.width, -1, size.width);
        }
        if (y >= 0) {
            blur_row(out + y * size.width, sums, size.width);
        }
    }
}

/* The blur counts land, and all beyond the edges, as 0. A weight for each cell corrects that. */
static void find_weights(const world *sim, float *weights, float *scratch, size_t count) {
    for (size_t i = 0; i < count; i++) {
        weights[i] = !sim->wet_cells || sim->wet_cells[i] ? 1 : 0;
    }
    blur(scratch, weights, sim->map.cells);
    blur(weights, scratch, sim->map.cells);
    for (size_t i = 0; i < count; i++) {
        weights[i] = 1 / fmaxf(weights[i], LEAST_WATER);
    }
}

bool displacement_fill(displacement *self, const world *sim, problem *why) {
    const extent size = sim->map.cells;
    const size_t count = (size_t)size.width * (size_t)size.height;
    if (!same_extent(size, self->size)) {
        displacement_free(self);
        if (!(self->cells = calloc(PLANES * count, sizeof *self->cells))) {
            return FAIL_NO_MEMORY(why);
        }
        self->size = size;
        self->shores_laid = -1;
    }
    const int16_t *const now = ripple_field_heights(sim->field);
    const int16_t *const before = ripple_field_previous_heights(sim->field);
    const float blend = world_blend(sim);
    const float scale =
        (float)(surface_cells_per_height(sim) / (UNIT_HEIGHT * world_amplitude(sim)));
    for (size_t i = 0; i < count; i++) {
        self->cells[i] = ((float)before[i] + blend * (float)(now[i] - before[i])) * scale;
    }
    if (sim->settings.source_mode == SOURCES_PULSED) {
        return true;
    }
    float *const weights = self->cells + count;
    float *const scratch = weights + count;
    float *const level = scratch + count;
    if (self->shores_laid != sim->shores_laid) {
        self->shores_laid = sim->shores_laid;
        find_weights(sim, weights, scratch, count);
    }
    blur(scratch, self->cells, size);
    blur(level, scratch, size);
    for (size_t i = 0; i < count; i++) {
        self->cells[i] -= level[i] * weights[i];
    }
    return true;
}

void displacement_free(displacement *self) {
    free(self->cells);
    *self = (displacement){0};
}
