/* The swell is summed a row at a time, by the same formula as in swell.glsl. */
#include "surface_map.h"

#include "common/numbers.h"

enum {
    MIN_SURFACE_SIDE = 192 /* texels: ten for each of the shortest mixed waves */
};

typedef struct swell_row {
    float height[SURFACE_ROW], slope_x[SURFACE_ROW], slope_z[SURFACE_ROW];
} swell_row;

/* The default waves, which have a quick path without pow or a table. */
static bool is_straight_and_cubic(const frame_uniforms *frame) {
    return !frame->circular && frame->sharpness == 3;
}

static void prepare_columns(surface_map *map, const frame_uniforms *frame) {
    for (int32_t i = 0; i < frame->wave_count; i++) {
        for (int32_t x = 0; x < map->size.width; x++) {
            const float angle = 2 * GLM_PIf * frame->waves[i].x *
                                middle_of_texel(x, map->size.width, frame->half_size.x);
            map->columns[i][0][x] = cosf(angle);
            map->columns[i][1][x] = sinf(angle);
        }
    }
}

/* Adds one wave to a row. The angle addition formulas join the columns' phases and the row's. */
static void add_cubic(const surface_map *map, int32_t number, vec4s wave, float z,
                      swell_row *restrict row) {
    const float *restrict const cosines = map->columns[number][0];
    const float *restrict const sines = map->columns[number][1];
    const float angle = 2 * GLM_PIf * (wave.y * z + wave.z);
    const float cosine = cosf(angle) / 2;
    const float sine = sinf(angle) / 2;
    const vec2s gain = {{6 * GLM_PIf * wave.w * wave.x, 6 * GLM_PIf * wave.w * wave.y}};
    for (int32_t x = 0, width = map->size.width; x < width; x++) {
        const float raised = 0.5F - cosines[x] * cosine + sines[x] * sine;
        const float squared = raised * raised;
        const float rise = squared * (sines[x] * cosine + cosines[x] * sine);
        row->height[x] += squared * raised * wave.w;
        row->slope_x[x] += rise * gain.x;
        row->slope_z[x] += rise * gain.y;
    }
}

static void prepare_shape(surface_map *map, float sharpness) {
    for (int32_t i = 0; map->shape_sharpness != sharpness && i <= WAVE_SHAPE_POINTS; i++) {
        const double u = PI * i / WAVE_SHAPE_POINTS;
        const double lower_power = pow(sin(u) * sin(u), sharpness - 1);
        map->shape[i][0] = (float)(lower_power * sin(u) * sin(u));
        map->shape[i][1] = (float)(2 * PI * sharpness * lower_power * sin(u) * cos(u));
    }
    map->shape_sharpness = sharpness;
}

/* Adds one wave of any sharpness to a row, from the table of its shape. */
static void add_any(const surface_map *map, const frame_uniforms *frame, vec4s wave, float z,
                    swell_row *row) {
    const float phase_offset = 1024; /* whole turns, so that no phase is negative */
    const float stride = 2 * frame->half_size.x / (float)map->size.width;
    const float left = stride / 2 - frame->half_size.x - frame->wave_origin.x;
    for (int32_t x = 0; x < map->size.width; x++) {
        const vec2s away = {{left + (float)x * stride, z - frame->wave_origin.y}};
        const vec2s rate =
            frame->circular ? glms_vec2_scale_as(away, wave.x) : (vec2s){{wave.x, wave.y}};
        const double at =
            ((double)(glms_vec2_dot(rate, away) + wave.z) + phase_offset) * WAVE_SHAPE_POINTS;
        const int32_t whole = (int32_t)at;
        const float past = (float)(at - whole);
        const float *const before = map->shape[whole & (WAVE_SHAPE_POINTS - 1)];
        const float *const after = map->shape[(whole & (WAVE_SHAPE_POINTS - 1)) + 1];
        const float rise = glm_lerp(before[1], after[1], past) * wave.w;
        row->height[x] += glm_lerp(before[0], after[0], past) * wave.w;
        row->slope_x[x] += rise * rate.x;
        row->slope_z[x] += rise * rate.y;
    }
}

void surface_map_fill(surface_map *map, const world *sim, const frame_uniforms *frame,
                      const ripple_texel *ripples) {
    const extent cells = sim->map.cells;
    const int32_t longer = larger(cells.width, cells.height);
    const double scale = clamped(longer, MIN_SURFACE_SIDE, MAX_SURFACE_SIDE) / longer;
    const extent size = {rounded(cells.width * scale), rounded(cells.height * scale)};
    map->size = size;
    const bool is_cubic = is_straight_and_cubic(frame);
    const bool is_same_size = same_extent(size, cells);
    if (is_cubic) {
        prepare_columns(map, frame);
    } else {
        prepare_shape(map, frame->sharpness);
    }
    for (int32_t y = 0; y < size.height; y++) {
        const float z = middle_of_texel(y, size.height, frame->half_size.y);
        swell_row row = {.height = {0}};
        for (int32_t i = 0; i < frame->wave_count; i++) {
            if (is_cubic) {
                add_cubic(map, i, frame->waves[i], z, &row);
            } else {
                add_any(map, frame, frame->waves[i], z, &row);
            }
        }
        for (int32_t x = 0, at = y * size.width; x < size.width; x++, at++) {
            const ripple_texel ripple =
                is_same_size
                    ? ripples[at]
                    : surface_ripples_at(
                          sim, (point){middle_of_texel(x, size.width, frame->half_size.x), z},
                          world_blend(sim));
            map->texels[at] = (ripple_texel){
                (float)RIPPLE_SWELL_LEVEL - frame->mean_level + row.height[x] + ripple.height,
                row.slope_x[x] + ripple.slope_x, row.slope_z[x] + ripple.slope_z, 0};
        }
    }
}
