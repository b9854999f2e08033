/* Turns the field's heights into softly limited ripples, and adds them to the swell. */
#include "surface.h"

#include "common/numbers.h"

#include <string.h>

static const float TALLEST_RIPPLE = 0.11F; /* ripples approach this, and never pass it */
static const double FREEBOARD = 0.03;

double surface_cells_per_height(const world *sim) {
    return sim->settings.look == LOOK_WATER ? 0.0007 : 0.008;
}

/* The field, and the scales that turn it into ripples on the pool. */
typedef struct ripple_source {
    const int16_t *now, *before;
    ptrdiff_t columns;
    float now_scale, before_scale, per_two_cells;
} ripple_source;

static ripple_source source_of(const world *sim, float blend) {
    const double cell = 2 * sim->map.pool_half.x / sim->map.cells.width;
    /* Steeper waves would focus the sun far above the bed, and their pattern would be lost. */
    const bool has_source = apparatus_newest(&sim->apparatus, EVENT_SOURCE) != NULL;
    const double flatten = has_source ? fmax(world_amplitude(sim), 1) : 1;
    const float scale = (float)(surface_cells_per_height(sim) * cell / flatten);
    return (ripple_source){ripple_field_heights(sim->field),
                           ripple_field_previous_heights(sim->field),
                           sim->map.cells.width,
                           scale * blend,
                           scale * (1 - blend),
                           (float)(0.5 / cell)};
}

static inline float unlimited_height(const ripple_source *from, ptrdiff_t cell) {
    return (float)from->now[cell] * from->now_scale +
           (float)from->before[cell] * from->before_scale;
}

/* For any cell but the outermost ones, which are called the ring. */
static inline ripple_texel texel_of(const ripple_source *from, ptrdiff_t cell) {
    const float height = unlimited_height(from, cell);
    const float tallness = height * (1 / TALLEST_RIPPLE);
    const float limit = 1 / sqrtf(1 + tallness * tallness);
    const float steepen = limit * limit * limit * from->per_two_cells;
    return (ripple_texel){height * limit,
                          (unlimited_height(from, cell + 1) - unlimited_height(from, cell - 1)) *
                              steepen,
                          (unlimited_height(from, cell + from->columns) -
                           unlimited_height(from, cell - from->columns)) *
                              steepen,
                          0};
}

/* In the water look the outermost cells rise with those inside them. In the classic one they stay
 * level. */
static bool ring_moves(const world *sim) {
    return sim->settings.look == LOOK_WATER;
}

void surface_ripples(const world *sim, ripple_texel *restrict texels) {
    const ripple_source from = source_of(sim, world_blend(sim));
    const extent cells = sim->map.cells;
    const bool fills_ring = ring_moves(sim);
    for (int32_t y = 1; y < cells.height - 1; y++) {
        const ptrdiff_t first = y * from.columns;
        const ptrdiff_t last = first + cells.width - 1;
        for (ptrdiff_t cell = first + 1; cell < last; cell++) {
            texels[cell] = texel_of(&from, cell);
        }
        texels[first] = fills_ring ? texels[first + 1] : (ripple_texel){0};
        texels[last] = fills_ring ? texels[last - 1] : (ripple_texel){0};
    }
    ripple_texel *const bottom = texels + (cells.height - 1) * from.columns;
    for (int32_t x = 0; x < cells.width; x++) {
        texels[x] = fills_ring ? texels[x + from.columns] : (ripple_texel){0};
        bottom[x] = fills_ring ? bottom[x - from.columns] : (ripple_texel){0};
    }
}

ripple_texel surface_ripples_at(const world *sim, point at, float blend) {
    const ripple_source from = source_of(sim, blend);
    ripple_texel sum = {0};
    const extent cells = sim->map.cells;
    const point cell = project(&sim->map, IN_POOL, IN_CELLS, at);
    const double column = clamped(cell.x, 0, cells.width) - 0.5;
    const double row = clamped(cell.y, 0, cells.height) - 0.5;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t x = (int32_t)floor(column) + corner % 2;
        const int32_t y = (int32_t)floor(row) + corner / 2;
        const int32_t inner_x = smaller(larger(x, 1), cells.width - 2);
        const int32_t inner_y = smaller(larger(y, 1), cells.height - 2);
        if (ring_moves(sim) || (inner_x == x && inner_y == y)) {
            const ripple_texel texel = texel_of(&from, inner_y * from.columns + inner_x);
            const float weight = (float)((1 - fabs(column - x)) * (1 - fabs(row - y)));
            sum.height += weight * texel.height;
            sum.slope_x += weight * texel.slope_x;
            sum.slope_z += weight * texel.slope_z;
        }
    }
    return sum;
}

ripple_sample surface_at(const world *sim, point at) {
    const ripple_sample swell = ripple_swell_sample(sim->swell, at.x, at.y, world_seconds(sim));
    const ripple_texel ripples = surface_ripples_at(sim, at, world_blend(sim));
    const double slope_x = ripples.slope_x - swell.normal[0] / swell.normal[1];
    const double slope_z = ripples.slope_z - swell.normal[2] / swell.normal[1];
    const double length = sqrt(slope_x * slope_x + slope_z * slope_z + 1);
    return (ripple_sample){
        swell.height + ripples.height,
        {(float)(-slope_x / length), (float)(1 / length), (float)(-slope_z / length)}};
}

static double peak_above_level(const world *sim) {
    double peak = 0;
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        peak += 2 * ripple_swell_wave(sim->swell, i)->amplitude;
    }
    return peak;
}

double surface_mean_level(const world *sim) {
    /* The mean of ((sin + 1) / 2)^k over a period. */
    const double k = sim->settings.sharpness;
    const double mean = tgamma(k + 0.5) / (sqrt(PI) * tgamma(k + 1));
    return RIPPLE_SWELL_LEVEL + peak_above_level(sim) * mean;
}

double surface_rim_level(const world *sim) {
    /* Lowering the swell leaves the rim where it is. */
    const double usual_peak = 0.4;
    return RIPPLE_SWELL_LEVEL + fmax(peak_above_level(sim), usual_peak) + TALLEST_RIPPLE +
           FREEBOARD;
}

point surface_drift(const world *sim, point at, double radius, point drift) {
    const projection *const map = &sim->map;
    const point cell = project(map, IN_POOL, IN_CELLS, at);
    const point next =
        project(map, IN_POOL, IN_CELLS,
                (point){at.x + drift.x / STEPS_PER_SECOND, at.y + drift.y / STEPS_PER_SECOND});
    const double cells = projection_cells_between(map, IN_POOL, at, (point){at.x + radius, at.y});
    ripple_floater floater = {(float)cell.x, (float)cell.y, (float)cells,
                              .dx = (float)(next.x - cell.x), .dy = (float)(next.y - cell.y)};
    ripple_field_carry(sim->field, &floater, 0, 0);
    const point to =
        project(map, IN_CELLS, IN_POOL, (point){cell.x + floater.dx, cell.y + floater.dy});
    return (point){(to.x - at.x) * STEPS_PER_SECOND, (to.y - at.y) * STEPS_PER_SECOND};
}

point mesh_vertex(const world *sim, int32_t column, int32_t row) {
    const point half = sim->map.pool_half;
    const double cells = sim->settings.mesh - 1;
    return (point){half.x * (2 * column - cells) / cells, half.y * (2 * row - cells) / cells};
}

void mesh_cell(int32_t side, int32_t column, int32_t row, uint32_t corners[6]) {
    const uint32_t far = (uint32_t)(row * side + column);
    const uint32_t near = far + (uint32_t)side;
    const uint32_t order[6] = {far, near, far + 1, far + 1, near, near + 1};
    memcpy(corners, order, sizeof order);
}
