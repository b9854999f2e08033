/* A frame of the lake, shared out among the workers in slices of rows. */
#include "core/checks.h"
#include "core/lake/lake.h"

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

static const wave_kind SWELL = {1.0 / SWELL_UNITS, 1, 5.8};
/* The mirror image is not blurred for rings, so with their whole swing they would sparkle. */
static const wave_kind RINGS = {0.15 / SLOPE_ONE, 0.36, 4};
/* At grazing angles crests hide troughs, which heightens the contrast by up to this much more. */
static const double GRAZING_CONTRAST = 2;

enum {
    SLICE_ROWS = 24
};

typedef struct frame {
    const ripple_water *water;
    field_moment moment;
    const ripple_image *target;
    atomic_int next_row;
} frame;

/* Every row has room for a vector on both sides. */
static int32_t row_length(const ripple_water *water) {
    return round_up(max_int(water->padded_width, water->cells.columns), WIDEST_VECTOR) +
           3 * WIDEST_VECTOR;
}

size_t ripple_lake_worker_bytes(const ripple_water *water) {
    return (size_t)row_length(water) *
           (TAPS * sizeof(float) + (TAPS * CHANNELS + 4 * 2) * sizeof(int16_t));
}

static lake_worker worker_of(const ripple_water *water, int32_t number) {
    const ptrdiff_t length = row_length(water);
    float *const heights =
        (float *)(water->view->scratch + (size_t)number * water->view->worker_bytes);
    int16_t *row = (int16_t *)(heights + TAPS * length) + WIDEST_VECTOR;
    lake_worker own = {.rings = {.held_heights = {-1, -1, -1}, .held_slopes = {-1, -1, -1}}};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        own.rings.heights[tap] = heights + tap * length;
        for (channel which = 0; which < CHANNELS; which++, row += length) {
            own.rings.slopes[tap][which] = row;
        }
    }
    for (int32_t axis = 0; axis < 2; axis++, row += 4 * length) {
        own.rings.mixed[axis] = row;
        own.samples[axis] = row + length;
        own.swell_row[axis] = row + 2 * length;
        own.ring_row[axis] = row + 3 * length;
    }
    return own;
}

static int16_t q15(double number) {
    return (int16_t)round_int(clamp_real(number * 32768, -INT16_MAX, INT16_MAX));
}

static int16_t offset_of(int32_t pixels) {
    return (int16_t)clamp_int(pixels * (1 << OFFSET_BITS), -INT16_MAX, INT16_MAX);
}

/* A slope toward the eye lifts the mirrored ray by twice its angle, and turns it hardly at all. */
static lake_slopes slopes_of(const ripple_water *water, const lake_row *row, wave_kind kind,
                             int16_t *const slopes[2], double joined) {
    const double sine = fmin(row->below / focal_length(water), 1);
    const double swing = row->swing * kind.per_unit * kind.swing * joined * (1 << OFFSET_BITS);
    const double contrast = sqrt(row->joined) * (1 + GRAZING_CONTRAST * (1 - row->joined));
    const double shade = kind.darkening * water->highlights * contrast * kind.per_unit * GAIN_ONE;
    return (lake_slopes){{slopes[0], slopes[1]}, {q15(swing * sine), q15(swing)}, q15(shade)};
}

static void draw_row(const frame *job, lake_worker *own, int32_t y) {
    const ripple_water *const water = job->water;
    const lake *const view = water->view;
    const lake_row row = ripple_lake_row(water, y);
    ripple_lake_swell_row(water, job->moment.field, own, &row);
    ripple_lake_ring_row(water, own, &job->moment, y);
    lake_span span = {
        .swell = slopes_of(water, &row, SWELL, own->swell_row, row.joined),
        .rings = slopes_of(water, &row, RINGS, own->ring_row, sqrt(row.joined)),
        .shares = view->shares + (water->shore.wetness ? (ptrdiff_t)y * water->padded_width : 0),
        .asides = view->asides,
        .side = offset_of(view->side),
        .up = offset_of(first_water_row(water) - y),
        .down = offset_of(water->height + water->margin - 1 - y),
        .bed = bed_at(water, 0, y),
        .coming = bed_at(water, 0, max_int(y - water->margin / 2, first_water_row(water))),
        .stride = water->stride * PAIRS_PER_TEXEL};
    for (; span.start < water->width; span.start = span.end) {
        span.end = min_int(span.start + SPAN_PIXELS, water->width);
        water->kernels->lake_span(image_row(job->target, y), &span);
    }
    if (water->shore.wetness) {
        ripple_draw_land(water, image_row(job->target, y), y);
    }
}

/* From the bottom up, so that the quick rows above the line come last and even out the workers. */
static void draw_slices(void *context, int32_t worker) {
    frame *const job = context;
    const ripple_water *const water = job->water;
    if (worker >= MOST_BANDS) {
        return;
    }
    lake_worker own = worker_of(water, worker);
    for (int32_t done; (done = atomic_fetch_add(&job->next_row, SLICE_ROWS)) < water->height;) {
        const int32_t bottom = water->height - done;
        for (int32_t y = bottom - 1; y >= max_int(bottom - SLICE_ROWS, 0); y--) {
            if (y >= water->view->top) {
                draw_row(job, &own, y);
            } else {
                water->kernels->calm_span(image_row(job->target, y), picture_at(water, 0, y),
                                          water->width, &water->untinted);
            }
            hand_over_row(water, image_row(job->target, y), y);
        }
    }
}

void ripple_lake_draw(const ripple_water *water, field_moment moment, const ripple_image *target) {
    frame job = {water, moment, target, 0};
    share_out(water, draw_slices, &job);
}
