/* As in the pond, one ray starts in each texel, lands where the surface sends it, and is counted in
 * the four bins around that place. So light is only moved. Here the rays obey Snell's law, go all
 * the way to the floor, and carry the shadows of the rim, the shore and the ball. */
#include "caustics.h"

#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

static const double RAYS_PER_PIXEL = 0.62; /* along each side */
static const float RIM_BLUR = 0.16F;       /* units, each way */

enum {
    FEWEST_RAYS = 192,
    MOST_RAYS = 900,
    OVERHANG = 8, /* rays that start beyond each wall, for those that leave */
    GUTTER = 3,   /* bins beyond each wall: for the blur, and for rays that are lost */
    LONGEST_ROW = MOST_RAYS + 2 * OVERHANG,
    FULL_RAY = 1 << 16,
    STONE_SAMPLES = 24,
    TAPS = 3
};

/* What a ray needs to know: its shift in bins along each side, and the share of it that is lit. */
typedef struct lens_point {
    float x, y, lit, unused;
} lens_point;

/* Three neighbours' shares of a quadratic B-spline, which leaves no creases in the light. */
typedef struct spline {
    int32_t first;
    float weights[TAPS];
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

/* As light.glsl has it. */
static inline float past_ball(vec3s to_ball, float radius, vec3s way) {
    const float along = to_ball.x * way.x + to_ball.y * way.y + to_ball.z * way.z;
    const float square = to_ball.x * to_ball.x + to_ball.y * to_ball.y + to_ball.z * to_ball.z;
    const float passed =
        smooth_rise(sqrtf(fabsf(square - along * along)) - radius, 0.03F + 0.05F * fabsf(along));
    return along > 0 ? passed : 1;
}

static float over_rim(const frame_uniforms *frame, int32_t axis, float place) {
    const float sun = axis == 0 ? frame->sun.x : frame->sun.z;
    const float crossing = place + sun / frame->sun.y * (frame->rim_level - frame->mean_level);
    return smooth_rise(frame->half_size.raw[axis] - crossing * glm_signf(sun), RIM_BLUR);
}

/* The shore shades a ray anywhere between the rim's height and the floor. */
static void shade_by_shore(const world *sim, const frame_uniforms *frame, float z, int32_t count,
                           lens_point *row) {
    const extent cells = sim->map.cells;
    const float high = (frame->rim_level - frame->mean_level) / frame->sun.y;
    const float low = (float)FLOOR_LEVEL - frame->mean_level;
    uint8_t open[LONGEST_SURFACE];
    memset(open, UINT8_MAX, sizeof open);
    for (int32_t i = 0; i < STONE_SAMPLES; i++) {
        const vec3s shift =
            glms_vec3_lerp(glms_vec3_scale(frame->sun, high),
                           glms_vec3_scale(frame->sun_below, low), (float)i / STONE_SAMPLES);
        const double down = ((z + shift.z) * frame->per_size.y + 0.5) * cells.height;
        const uint8_t *const wet =
            sim->wet_cells + (ptrdiff_t)clamped(down, 0, cells.height - 1) * cells.width;
        const float stride = (float)cells.width / (float)count;
        const float first = shift.x * frame->per_size.x * (float)cells.width + stride / 2;
        for (int32_t x = 0; x < count; x++) {
            const int32_t column = (int32_t)(first + (float)x * stride);
            open[x] = wet[smaller(larger(column, 0), cells.width - 1)] ? open[x] : 0;
        }
    }
    for (int32_t x = 0; x < count; x++) {
        row[x].lit *= open[x] ? 1.0F : 0.0F;
    }
}

static void aim_row(const caustics *net, const frame_uniforms *frame,
                    const ripple_texel *restrict water, float z, lens_point *restrict row) {
    const float ratio = 1 / WATER_INDEX;
    const float bend = fminf(frame->highlights, 1);
    const float depth = frame->mean_level - (float)FLOOR_LEVEL;
    const vec2s bins = {
        {frame->per_size.x * (float)net->size.width, frame->per_size.y * (float)net->size.height}};
    const vec2s level = {{frame->sun_below.x * depth, frame->sun_below.z * depth}};
    const float row_open = over_rim(frame, 1, z);
    const vec3s sun = frame->sun;
    for (int32_t x = 0, count = net->lens_size.width; x < count; x++) {
        const vec2s slope = {{water[x].slope_x * bend, water[x].slope_z * bend}};
        const float along = sun.y - sun.x * slope.x - sun.z * slope.y;
        const float square = 1 + slope.x * slope.x + slope.y * slope.y; /* of the normal's length */
        const float push =
            sqrtf((1 - ratio * ratio) * square + ratio * ratio * along * along) - ratio * along;
        const float run = (water[x].height + depth) / (ratio * sun.y * square + push);
        row[x] = (lens_point){((push * slope.x - ratio * sun.x * square) * run + level.x) * bins.x,
                              ((push * slope.y - ratio * sun.z * square) * run + level.y) * bins.y,
                              row_open * net->open_columns[x], 0};
    }
}

static void shade_by_ball(const frame_uniforms *frame, float z, int32_t count,
                          lens_point *restrict row) {
    const vec3s ways[2] = {frame->sun, glms_vec3_scale_as(frame->sun_below, -1)};
    const vec4s toy = frame->ball;
    const vec3s first = {{toy.x + frame->half_size.x * (1 - 1 / (float)count),
                          toy.y - frame->mean_level, toy.z - z}};
    const float stride = 2 * frame->half_size.x / (float)count;
    for (int32_t i = 0; i < 2; i++) {
        /* No ray of a row comes nearer to the ball than the row's plane does. */
        const vec3s way = ways[i];
        if (fabsf(first.y * way.z - first.z * way.y) > (toy.w + 1) * hypotf(way.y, way.z)) {
            continue;
        }
        for (int32_t x = 0; x < count; x++) {
            const float passed =
                past_ball((vec3s){{first.x - (float)x * stride, first.y, first.z}}, toy.w, way);
            row[x].lit = glm_min(row[x].lit, passed);
        }
    }
}

/* A row of the lens for each ray: all the shifts along x, then those along y, then the shares. */
static float *lens_row(const caustics *net, int32_t number) {
    return net->lens + (ptrdiff_t)(number % TAPS) * 3 * LONGEST_ROW;
}

static void spread_row(const lens_point *restrict row, const spline *restrict columns, int32_t rays,
                       float *restrict out) {
    for (int32_t x = 0; x < rays; x++) {
        const lens_point *const near = row + columns[x].first;
        const float *const w = columns[x].weights;
        out[x] = near[0].x * w[0] + near[1].x * w[1] + near[2].x * w[2];
        out[x + LONGEST_ROW] = near[0].y * w[0] + near[1].y * w[1] + near[2].y * w[2];
        out[x + 2 * LONGEST_ROW] = near[0].lit * w[0] + near[1].lit * w[1] + near[2].lit * w[2];
    }
}

static void scatter_row(const caustics *net, int32_t y, spline rows) {
    const float *restrict const a = lens_row(net, rows.first);
    const float *restrict const b = lens_row(net, rows.first + 1);
    const float *restrict const c = lens_row(net, rows.first + 2);
    const int32_t rays = net->size.width + 2 * OVERHANG;
    const int32_t stride = net->size.width + 2 * GUTTER;
    const vec2s last = {{(float)(stride - 2), (float)(net->size.height + 2 * GUTTER - 2)}};
    int32_t places[LONGEST_ROW];
    int32_t shares[4][LONGEST_ROW];
    for (int32_t x = 0; x < rays; x++) {
        float lens[3];
        for (int32_t part = 0, i = x; part < 3; part++, i += LONGEST_ROW) {
            lens[part] = a[i] * rows.weights[0] + b[i] * rows.weights[1] + c[i] * rows.weights[2];
        }
        const float across = glm_clamp((float)(x + GUTTER - OVERHANG) + lens[0], 0, last.x);
        const float down = glm_clamp((float)(y + GUTTER - OVERHANG) + lens[1], 0, last.y);
        const float left = (float)(int32_t)across;
        const float top = (float)(int32_t)down;
        const float lower = lens[2] * FULL_RAY * (down - top);
        const float upper = lens[2] * FULL_RAY - lower;
        places[x] = (int32_t)(top * (float)stride + left);
        shares[0][x] = (int32_t)(upper - upper * (across - left));
        shares[1][x] = (int32_t)(upper * (across - left));
        shares[2][x] = (int32_t)(lower - lower * (across - left));
        shares[3][x] = (int32_t)(lower * (across - left));
    }
    uint32_t *const bins = net->bins;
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
static void gather_row(const caustics *net, int32_t y) {
    const int32_t stride = net->size.width + 2 * GUTTER;
    const uint32_t *restrict const own = net->bins + (ptrdiff_t)(y + GUTTER) * stride + GUTTER;
    float *restrict const out = net->light + (ptrdiff_t)y * net->size.width;
    uint32_t columns[LONGEST_ROW] = {0};
    for (int32_t x = -1, count = net->size.width; x <= count; x++) {
        columns[x + 1] = own[x - stride] + 2 * own[x] + own[x + stride];
    }
    for (int32_t x = 0, count = net->size.width; x < count; x++) {
        const float soft =
            (float)(int32_t)((columns[x] + 2 * columns[x + 1] + columns[x + 2]) / 16) / FULL_RAY;
        const float sharp = (float)(int32_t)own[x] / FULL_RAY;
        out[x] = soft + (sharp - soft) * glm_clamp(0.8F * soft - 1, 0, 0.8F);
    }
}

void caustics_free(caustics *net) {
    free(net->light);
    free(net->lens);
    free(net->bins);
    net->light = net->lens = NULL;
    net->bins = NULL;
    net->size = (extent){0};
}

static size_t bin_count(extent size) {
    return (size_t)(size.width + 2 * GUTTER) * (size_t)(size.height + 2 * GUTTER);
}

static bool fit(caustics *net, extent shape, extent pixels, problem *why) {
    const double wanted = RAYS_PER_PIXEL * sqrt((double)pixels.width * pixels.height);
    const double scale =
        clamped(wanted, FEWEST_RAYS, MOST_RAYS) / larger(shape.width, shape.height);
    const extent size = {rounded(shape.width * scale), rounded(shape.height * scale)};
    if (!net->bins || !same_extent(size, net->size)) {
        caustics_free(net);
        net->size = size;
        net->light = calloc(bin_count(size), sizeof *net->light);
        net->lens = calloc((size_t)TAPS * 3 * LONGEST_ROW, sizeof *net->lens);
        net->bins = calloc(bin_count(size), sizeof *net->bins);
    }
    net->lens_size = shape;
    if (!net->light || !net->lens || !net->bins) {
        caustics_free(net);
        return FAIL_NO_MEMORY(why);
    }
    return true;
}

bool caustics_cast(caustics *net, const world *sim, const frame_uniforms *frame,
                   const surface_map *surface, extent pixels, problem *why) {
    const extent texels = surface->size;
    if (!fit(net, texels, pixels, why)) {
        return false;
    }
    const int32_t rays = net->size.width + 2 * OVERHANG;
    spline columns[LONGEST_ROW];
    for (int32_t x = 0; x < rays; x++) {
        columns[x] = spline_of(x, net->size.width, texels.width);
    }
    for (int32_t x = 0; x < texels.width; x++) {
        net->open_columns[x] =
            over_rim(frame, 0, middle_of_texel(x, texels.width, frame->half_size.x));
    }
    memset(net->bins, 0, bin_count(net->size) * sizeof *net->bins);
    for (int32_t y = 0, aimed = 0; y < net->size.height + 2 * OVERHANG; y++) {
        const spline rows = spline_of(y, net->size.height, texels.height);
        for (aimed = larger(aimed, rows.first); aimed < rows.first + TAPS; aimed++) {
            const float z = middle_of_texel(aimed, texels.height, frame->half_size.y);
            lens_point row[LONGEST_SURFACE];
            aim_row(net, frame, surface->texels + (ptrdiff_t)aimed * texels.width, z, row);
            if (frame->ball.w > 0) {
                shade_by_ball(frame, z, texels.width, row);
            }
            if (sim->wet_cells) {
                shade_by_shore(sim, frame, z, texels.width, row);
            }
            spread_row(row, columns, rays, lens_row(net, aimed));
        }
        scatter_row(net, y, rows);
    }
    for (int32_t y = 0; y < net->size.height; y++) {
        gather_row(net, y);
    }
    return true;
}
