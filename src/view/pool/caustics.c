/* One ray of sunlight starts over each bin, is refracted by the surface, and is shared among the
 * four bins around where it meets the floor. So the total light stays the same, except for the
 * shadows of the rim, the shore and the ball. */
#include "caustics.h"

#include "common/numbers.h"

#include <string.h>

static const double RAYS_PER_PIXEL = 0.62; /* along each side */
static const float RIM_BLUR = 0.16F;       /* units, each way */

enum {
    MIN_RAYS = 192,
    FULL_RAY = 1 << 16,
    STONE_SAMPLES = 24
};

/* How far a ray lands from where level water would send it, in bins, and its unshaded share. */
typedef struct refracted_ray {
    float x, y, lit, padding;
} refracted_ray;

/* The weights of three neighbouring texels in a quadratic B-spline, which leaves no creases in the
 * light. */
typedef struct spline {
    int32_t first;
    float weights[SPLINE_TAPS];
} spline;

static spline spline_of(int32_t number, int32_t rays, int32_t texels) {
    const double place = clamped((number - OVERHANG + 0.5) * texels / rays, 1, texels - 1);
    const int32_t own = smaller((int32_t)place, texels - 2);
    const float past = (float)(place - own);
    return (spline){own - 1,
                    {(1 - past) * (1 - past) / 2, 0.5F + past * (1 - past), past * past / 2}};
}

static inline float smooth_rise(float distance, float blur) {
    const float share = glm_clamp(distance / blur / 2 + 0.5F, 0, 1);
    return share * share * (3 - 2 * share);
}

/* The share of the sun that the ball lets past, as in light.glsl. */
static inline float sun_past_ball(vec3s to_ball, float radius, vec3s direction) {
    const float along = to_ball.x * direction.x + to_ball.y * direction.y + to_ball.z * direction.z;
    const float square = to_ball.x * to_ball.x + to_ball.y * to_ball.y + to_ball.z * to_ball.z;
    const float passed =
        smooth_rise(sqrtf(fabsf(square - along * along)) - radius, 0.03F + 0.05F * fabsf(along));
    return along > 0 ? passed : 1;
}

static float sun_over_rim(const frame_uniforms *frame, int32_t axis, float place) {
    const float sun = axis == 0 ? frame->sun.x : frame->sun.z;
    const float crossing = place + sun / frame->sun.y * (frame->rim_level - frame->mean_level);
    return smooth_rise(frame->half_size.raw[axis] - crossing * glm_signf(sun), RIM_BLUR);
}

/* Stone shades a ray that meets it anywhere between the height of the rim and the floor. */
static void shade_by_shore(const world *sim, const frame_uniforms *frame, float z, int32_t count,
                           refracted_ray *row) {
    const extent cells = sim->map.cells;
    const float high = (frame->rim_level - frame->mean_level) / frame->sun.y;
    const float low = (float)FLOOR_LEVEL - frame->mean_level;
    uint8_t open[MAX_SURFACE_SIDE];
    memset(open, UINT8_MAX, sizeof open);
    for (int32_t i = 0; i < STONE_SAMPLES; i++) {
        const vec3s shift =
            glms_vec3_lerp(glms_vec3_scale(frame->sun, high),
                           glms_vec3_scale(frame->sun_below, low), (float)i / STONE_SAMPLES);
        const point left = project(&sim->map, IN_POOL, IN_CELLS,
                                   (point){shift.x - frame->half_size.x, z + shift.z});
        const uint8_t *const wet =
            sim->wet_cells + (ptrdiff_t)clamped(left.y, 0, cells.height - 1) * cells.width;
        const float stride = (float)cells.width / (float)count;
        const float first = (float)left.x + stride / 2;
        for (int32_t x = 0; x < count; x++) {
            const int32_t column = (int32_t)(first + (float)x * stride);
            open[x] = wet[smaller(larger(column, 0), cells.width - 1)] ? open[x] : 0;
        }
    }
    for (int32_t x = 0; x < count; x++) {
        row[x].lit *= open[x] ? 1.0F : 0.0F;
    }
}

static void refract_row(const caustics *grid, const frame_uniforms *frame,
                        const ripple_texel *restrict water, float z, int32_t count,
                        refracted_ray *restrict row) {
    const float ratio = 1 / WATER_INDEX;
    const float bend = fminf(frame->highlights, 1);
    const float depth = frame->mean_level - (float)FLOOR_LEVEL;
    const vec2s bins = {{frame->per_size.x * (float)grid->size.width,
                         frame->per_size.y * (float)grid->size.height}};
    const vec2s level = {{frame->sun_below.x * depth, frame->sun_below.z * depth}};
    const float row_lit = sun_over_rim(frame, 1, z);
    const vec3s sun = frame->sun;
    for (int32_t x = 0; x < count; x++) {
        const vec2s slope = {{water[x].slope_x * bend, water[x].slope_z * bend}};
        const float along = sun.y - sun.x * slope.x - sun.z * slope.y;
        const float square = 1 + slope.x * slope.x + slope.y * slope.y; /* of the normal's length */
        const float push =
            sqrtf((1 - ratio * ratio) * square + ratio * ratio * along * along) - ratio * along;
        const float run = (water[x].height + depth) / (ratio * sun.y * square + push);
        row[x] =
            (refracted_ray){((push * slope.x - ratio * sun.x * square) * run + level.x) * bins.x,
                            ((push * slope.y - ratio * sun.z * square) * run + level.y) * bins.y,
                            row_lit * grid->lit_columns[x], 0};
    }
}

static void shade_by_ball(const frame_uniforms *frame, float z, int32_t count,
                          refracted_ray *restrict row) {
    const vec3s directions[2] = {frame->sun, glms_vec3_scale_as(frame->sun_below, -1)};
    const vec4s sphere = frame->ball;
    const vec3s first = {{sphere.x + frame->half_size.x * (1 - 1 / (float)count),
                          sphere.y - frame->mean_level, sphere.z - z}};
    const float stride = 2 * frame->half_size.x / (float)count;
    for (int32_t i = 0; i < 2; i++) {
        /* No ray of a row comes nearer to the ball than the row's plane does. */
        const vec3s direction = directions[i];
        if (fabsf(first.y * direction.z - first.z * direction.y) >
            (sphere.w + 1) * hypotf(direction.y, direction.z)) {
            continue;
        }
        for (int32_t x = 0; x < count; x++) {
            const float passed = sun_past_ball(
                (vec3s){{first.x - (float)x * stride, first.y, first.z}}, sphere.w, direction);
            row[x].lit = glm_min(row[x].lit, passed);
        }
    }
}

static void interpolate_row(const refracted_ray *restrict row, const spline *restrict columns,
                            int32_t rays, float *restrict out) {
    for (int32_t x = 0; x < rays; x++) {
        const refracted_ray *const near = row + columns[x].first;
        const float *const w = columns[x].weights;
        out[x] = near[0].x * w[0] + near[1].x * w[1] + near[2].x * w[2];
        out[x + LONGEST_ROW] = near[0].y * w[0] + near[1].y * w[1] + near[2].y * w[2];
        out[x + 2 * LONGEST_ROW] = near[0].lit * w[0] + near[1].lit * w[1] + near[2].lit * w[2];
    }
}

static void scatter_row(caustics *grid, int32_t y, spline rows) {
    const float *restrict const a = grid->ray_rows[rows.first % SPLINE_TAPS];
    const float *restrict const b = grid->ray_rows[(rows.first + 1) % SPLINE_TAPS];
    const float *restrict const c = grid->ray_rows[(rows.first + 2) % SPLINE_TAPS];
    const int32_t rays = grid->size.width + 2 * OVERHANG;
    const int32_t stride = grid->size.width + 2 * GUTTER;
    const vec2s last = {{(float)(stride - 2), (float)(grid->size.height + 2 * GUTTER - 2)}};
    int32_t places[LONGEST_ROW];
    int32_t shares[4][LONGEST_ROW];
    for (int32_t x = 0; x < rays; x++) {
        float parts[3];
        for (int32_t part = 0, i = x; part < 3; part++, i += LONGEST_ROW) {
            parts[part] = a[i] * rows.weights[0] + b[i] * rows.weights[1] + c[i] * rows.weights[2];
        }
        const float across = glm_clamp((float)(x + GUTTER - OVERHANG) + parts[0], 0, last.x);
        const float down = glm_clamp((float)(y + GUTTER - OVERHANG) + parts[1], 0, last.y);
        const float left = (float)(int32_t)across;
        const float top = (float)(int32_t)down;
        const float lower = parts[2] * FULL_RAY * (down - top);
        const float upper = parts[2] * FULL_RAY - lower;
        places[x] = (int32_t)(top * (float)stride + left);
        shares[0][x] = (int32_t)(upper - upper * (across - left));
        shares[1][x] = (int32_t)(upper * (across - left));
        shares[2][x] = (int32_t)(lower - lower * (across - left));
        shares[3][x] = (int32_t)(lower * (across - left));
    }
    uint32_t *const bins = grid->bins;
    for (int32_t x = 0; x < rays; x++) {
        uint32_t *const bin = bins + places[x];
        bin[0] += (uint32_t)shares[0][x];
        bin[stride] += (uint32_t)shares[2][x];
        bin[1] += (uint32_t)shares[1][x];
        bin[stride + 1] += (uint32_t)shares[3][x];
    }
}

/* Where rays have spread apart their grid would show, so dim light is blurred. Bright lines, where
 * they crowd, stay sharp. */
static void blur_row(caustics *grid, int32_t y) {
    const int32_t stride = grid->size.width + 2 * GUTTER;
    const uint32_t *restrict const own = grid->bins + (ptrdiff_t)(y + GUTTER) * stride + GUTTER;
    float *restrict const out = grid->light + (ptrdiff_t)y * grid->size.width;
    uint32_t columns[LONGEST_ROW] = {0};
    for (int32_t x = -1, count = grid->size.width; x <= count; x++) {
        columns[x + 1] = own[x - stride] + 2 * own[x] + own[x + stride];
    }
    for (int32_t x = 0, count = grid->size.width; x < count; x++) {
        const float soft =
            (float)(int32_t)((columns[x] + 2 * columns[x + 1] + columns[x + 2]) / 16) / FULL_RAY;
        const float sharp = (float)(int32_t)own[x] / FULL_RAY;
        out[x] = soft + (sharp - soft) * glm_clamp(0.8F * soft - 1, 0, 0.8F);
    }
}

void caustics_cast(caustics *grid, const world *sim, const frame_uniforms *frame,
                   const surface_map *surface, extent pixels) {
    const extent texels = surface->size;
    const double wanted = RAYS_PER_PIXEL * sqrt((double)pixels.width * pixels.height);
    const double scale = clamped(wanted, MIN_RAYS, MAX_RAYS) / larger(texels.width, texels.height);
    grid->size = (extent){rounded(texels.width * scale), rounded(texels.height * scale)};
    const int32_t rays = grid->size.width + 2 * OVERHANG;
    spline columns[LONGEST_ROW];
    for (int32_t x = 0; x < rays; x++) {
        columns[x] = spline_of(x, grid->size.width, texels.width);
    }
    for (int32_t x = 0; x < texels.width; x++) {
        grid->lit_columns[x] =
            sun_over_rim(frame, 0, middle_of_texel(x, texels.width, frame->half_size.x));
    }
    const int32_t bins = (grid->size.width + 2 * GUTTER) * (grid->size.height + 2 * GUTTER);
    memset(grid->bins, 0, (size_t)bins * sizeof *grid->bins);
    for (int32_t y = 0, refracted = 0; y < grid->size.height + 2 * OVERHANG; y++) {
        const spline rows = spline_of(y, grid->size.height, texels.height);
        for (refracted = larger(refracted, rows.first); refracted < rows.first + SPLINE_TAPS;
             refracted++) {
            const float z = middle_of_texel(refracted, texels.height, frame->half_size.y);
            refracted_ray row[MAX_SURFACE_SIDE];
            refract_row(grid, frame, surface->texels + (ptrdiff_t)refracted * texels.width, z,
                        texels.width, row);
            if (frame->ball.w > 0) {
                shade_by_ball(frame, z, texels.width, row);
            }
            if (sim->wet_cells) {
                shade_by_shore(sim, frame, z, texels.width, row);
            }
            interpolate_row(row, columns, rays, grid->ray_rows[refracted % SPLINE_TAPS]);
        }
        scatter_row(grid, y, rows);
    }
    for (int32_t y = 0; y < grid->size.height; y++) {
        blur_row(grid, y);
    }
}
