/* The lake's frame, which the workers share in slices of rows. */
#include "core/lake/lake.h"

#include "core/lake/mirror.h"

#include <stdatomic.h>

/* How one kind of wave shows. */
typedef struct wave_kind {
    double per_unit; /* slope */
    double swing;    /* a share of what that slope gives */
    /* By Fresnel's law, a slope s toward the eye takes about 5.5 s off the light, and half that off
     * a level. Higher sky is darker too. Gentle waves need more, to show on water with no detail.
     */
    double darkening;
} wave_kind;

static const wave_kind BREEZE = {1.0 / BREEZE_UNITS, 1, 5.8};
/* The mirror image is not blurred for rings, so with their whole swing they would sparkle. */
static const wave_kind RINGS = {0.15 / SLOPE_ONE, 0.36, 4};
/* At grazing angles crests hide troughs, which heightens the contrast by up to this much more. */
static const double GRAZING_CONTRAST = 2;
/* The share of the sway that rough water keeps right at the eye's feet. Further off it keeps less,
 * since waves are shorter there and would fold the picture. */
static const double ROUGH_SWAY = 0.3;
static const int32_t SLICE_ROWS = 24;

struct lake_look {
    lake_mirror mirror;
    int16_t *asides, *all_free; /* for each column, as lake_pixels takes them */
    lake_worker workers[MOST_BANDS];
    lake_flow flow;
};

typedef struct frame_job {
    const lake_look *lake;
    const water_look *look;
    atomic_int rows_taken;
} frame_job;

lake_look *ripple_lake_create(water_look *look) {
    lake_look *const made = ripple_allocate_in(&look->memory, 1, sizeof *made);
    const row_set rows = allocate_rows(&look->memory, 2, padded_width(look));
    if (look->memory.failed) {
        return NULL;
    }
    *made = (lake_look){ripple_mirror_create(look), row_in(rows, 0), .all_free = row_in(rows, 1)};
    for (int32_t x = 0; x < look->width; x++) {
        made->asides[x] = to_q15((x + 0.5 - look->width / 2.0) / focal_length(look));
        made->all_free[x] = INT16_MAX;
    }
    for (int32_t i = 0; i < MOST_BANDS; i++) {
        made->workers[i] = ripple_lake_worker(look);
    }
    return made;
}

void ripple_lake_release_flow(lake_look *lake) {
    if (lake) {
        ripple_flow_release(&lake->flow);
    }
}

bool ripple_lake_set_current(lake_look *lake, const water_look *look,
                             const ripple_current *current) {
    return ripple_flow_set(&lake->flow, look, current);
}

void ripple_lake_set_flow_time(lake_look *lake, double cycles) {
    lake->flow.cycles = cycles;
}

/* A slope toward the eye lifts the mirrored ray by twice its angle, and turns it hardly at all. */
static lake_waves waves_of(const water_look *look, const lake_row *row, wave_kind kind,
                           row_set slopes, double joined) {
    const double sine = fmin(row->below / focal_length(look), 1);
    const double swing =
        row->swing * kind.per_unit * kind.swing * joined * (1 << LAKE_SUBPIXEL_BITS);
    const double contrast = sqrt(row->joined) * (1 + GRAZING_CONTRAST * (1 - row->joined));
    const double shade = kind.darkening * look->options[RIPPLE_WATER_HIGHLIGHTS] * contrast *
                         kind.per_unit * GAIN_ONE;
    return (lake_waves){slopes, {to_q15(swing * sine), to_q15(swing)}, to_q15(shade)};
}

/* How a tile is drawn. One that is all land needs no water under it. */
typedef enum tile_water {
    NO_WATER,
    STILL_WATER,
    FLOWING_WATER
} tile_water;

static tile_water water_at(const lake_look *lake, const water_look *look, int32_t x, int32_t y) {
    if (look->has_land && *tile_at(look, x, y) == TILE_LAND) {
        return NO_WATER;
    }
    const flow_courses *const courses = &lake->flow.courses;
    return has_flow(&lake->flow, look) && (*moves_at(courses, look, x, y / courses->spacing) ||
                                           *moves_at(courses, look, x, y / courses->spacing + 1))
               ? FLOWING_WATER
               : STILL_WATER;
}

static void draw_water_row(const lake_look *lake, const water_look *look, lake_worker *own,
                           int32_t y) {
    const texel_bed *const bed = &lake->mirror.bed;
    const int32_t top = max_int(waterline(look), 0);
    const lake_row row = ripple_lake_row(look, y);
    pixel_span span = {
        .stride = bed->stride * PAIRS_PER_TEXEL,
        .bed = bed_at(bed, 0, y),
        .lake = {
            .breeze = waves_of(look, &row, BREEZE, ripple_lake_breeze(look, own, &row), row.joined),
            .rings = waves_of(look, &row, RINGS, ripple_lake_rings(look, own, y), sqrt(row.joined)),
            .calm = ripple_calm_row(&lake->mirror.calm, y),
            .least_sway = to_q15(ROUGH_SWAY * row.below / (row.below + focal_length(look))),
            .freedom = look->has_land ? row_in(lake->mirror.freedom, y) : lake->all_free,
            .asides = lake->asides,
            .side = in_subpixels(sideways_reach(look)),
            .up = in_subpixels(top - y),
            .down = in_subpixels(look->height + bed->margin - 1 - y)}};
    for (; span.start < look->width; span.start = span.end) {
        const tile_water water = water_at(lake, look, span.start, y);
        do {
            span.end = min_int(span.end + TILE_PIXELS, look->width);
        } while (span.end < look->width && water_at(lake, look, span.end, y) == water);
        span.kind = water == FLOWING_WATER ? SPAN_FLOW : SPAN_LAKE;
        span.coming =
            bed_at(bed, 0, water == FLOWING_WATER ? y - 2 : max_int(y - bed->margin / 2, top));
        if (water == FLOWING_WATER) {
            span.lake.flow = ripple_flow_row(&lake->flow, look, y, bed_reach(bed));
        }
        if (water != NO_WATER) {
            look->kernels->draw_span(target_at(look, 0, y), &span);
        }
    }
    ripple_draw_land(look, y, 0, look->width);
}

/* From the bottom up, so that the quick rows above the line come last and even out the workers. */
static void draw_slices(void *context, int32_t worker) {
    frame_job *const job = context;
    const water_look *const look = job->look;
    if (worker >= MOST_BANDS) {
        return;
    }
    lake_worker own = job->lake->workers[worker];
    for (int32_t taken; (taken = atomic_fetch_add(&job->rows_taken, SLICE_ROWS)) < look->height;) {
        const int32_t bottom = look->height - taken;
        for (int32_t y = bottom - 1; y >= max_int(bottom - SLICE_ROWS, 0); y--) {
            if (y >= waterline(look)) {
                draw_water_row(job->lake, look, &own, y);
            } else {
                ripple_draw_calm(look, y, 0, look->width, &UNTINTED);
            }
            ripple_finish_pixels(look, y, 0, look->width);
        }
    }
}

void ripple_lake_draw(lake_look *lake, const water_look *look) {
    lake_flow *const flow = &lake->flow;
    const bool is_laid = ripple_update_mirror(&lake->mirror, look, flow);
    if (has_flow(flow, look) && (is_laid || flow->is_new)) {
        ripple_trace_courses(&flow->courses, look, &flow->current, lake->mirror.image,
                             bed_reach(&lake->mirror.bed));
    }
    flow->is_new = flow->has_toggled = false;
    frame_job job = {lake, look, 0};
    run_on_workers(look, draw_slices, &job);
}
