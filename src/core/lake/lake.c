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
/* As apart.h has them. */
static const double SWAYS_PER_HEIGHT = 6;
static const int32_t LEVEL_BYTE = 128;

struct lake_look {
    lake_mirror mirror;
    int16_t *asides, *all_free; /* for each column, as lake_pixels takes them */
    lake_worker workers[MOST_BANDS];
    lake_flow flow;
    lake_apart apart; /* for the next frame; usually zeroed */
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

void ripple_lake_keep_waves_apart(lake_look *lake, lake_apart apart) {
    lake->apart = apart;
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

static inline int16_t times(int16_t number, int16_t share) {
    return (int16_t)mul_q15(number, share);
}

static inline int16_t toward_eye(row_set slopes, int32_t x, int16_t aside) {
    return (int16_t)(row_in(slopes, CHANNEL_SLOPE_Y)[x] - times(slopes.first[x], aside));
}

static inline uint8_t wave_byte(int16_t number, int16_t share) {
    return (uint8_t)clamp_int(LEVEL_BYTE + times(number, share), 0, UINT8_MAX);
}

/* Finds their sway and shade as the kernels do. */
static void write_waves(lake_pixels row, const water_look *look, uint8_t *restrict out) {
    const lake_waves rings =
        row.rings.slopes.first ? row.rings : (lake_waves){.slopes = row.breeze.slopes};
    /* Where all is calm any rows will do, since the least share then wins. */
    const blended_rows calm = row.calm.above ? row.calm : (blended_rows){row.asides, row.asides, 0};
    const int16_t least_calm = row.calm.above ? 0 : INT16_MAX;
    const int16_t per_subpixel =
        to_q15(256 * SWAYS_PER_HEIGHT / (look->height << LAKE_SUBPIXEL_BITS));
    const int16_t per_gain = to_q15(256.0 / GAIN_ONE);
    for (int32_t x = 0, width = look->width; x < width; x++, out += PIXEL_BYTES) {
        const int16_t share = (int16_t)max_int(
            calm.above[x] + times((int16_t)(calm.below[x] - calm.above[x]), calm.down), least_calm);
        const int16_t sway = (int16_t)max_int(2 * (share - HALF_SHARE), row.least_sway);
        const int16_t breeze = toward_eye(row.breeze.slopes, x, row.asides[x]);
        const int16_t ring = toward_eye(rings.slopes, x, row.asides[x]);
        out[0] = wave_byte(times(times(breeze, row.breeze.swing[1]), sway), per_subpixel);
        out[1] = wave_byte(times(times(breeze, row.breeze.shade), share), per_gain);
        out[2] = wave_byte(times(ring, rings.swing[1]), per_subpixel);
        out[3] = wave_byte(times(ring, rings.shade), per_gain);
    }
}

/* Takes the waves out of a row of pixels, into its rows of the image. */
static void move_waves_apart(lake_pixels *pixels, const water_look *look, lake_worker *own,
                             const ripple_image *waves, int32_t y) {
    const int32_t rows = waves->height / look->height;
    water_look finer = *look;
    finer.height = waves->height;
    for (int32_t row = y * rows; row < (y + 1) * rows; row++) {
        if (rows > 1) {
            pixels->rings.slopes = ripple_lake_rings(&finer, own, row);
        }
        write_waves(*pixels, look, image_row(waves, row));
    }
    pixels->breeze = (lake_waves){.slopes = pixels->breeze.slopes};
    pixels->rings = (lake_waves){0};
}

static void note_freedom(uint8_t *restrict row, const int16_t *freedom, int32_t width) {
    for (int32_t x = 0; x < width; x++) {
        row[PIXEL_BYTES * x + 3] = (uint8_t)(freedom[x] >> 7);
    }
}

/* How a tile is drawn. One that is all land needs no water under it. */
typedef enum tile_water {
    NO_WATER,
    STILL_WATER,
    FLOWING_WATER
} tile_water;

static tile_water water_at(const lake_look *lake, const water_look *look, int32_t x, int32_t y) {
    if (is_all_land(look, x, y)) {
        return NO_WATER;
    }
    const flow_courses *const courses = &lake->flow.courses;
    return has_flow(&lake->flow, look) && (*moves_at(courses, look, x, y / courses->spacing) ||
                                           *moves_at(courses, look, x, y / courses->spacing + 1))
               ? FLOWING_WATER
               : STILL_WATER;
}

static void fetch_early(const void *memory, size_t bytes) {
#ifdef __GNUC__
    const size_t cache_line = 64;
    for (size_t byte = 0; byte < bytes; byte += cache_line) {
        __builtin_prefetch((const uint8_t *)memory + byte);
    }
    __asm__ volatile(""); /* or GCC would find that this does nothing, and drop its calls */
#else
    (void)memory;
    (void)bytes;
#endif
}

/* Between banks a row reads its memory in short runs, which the processor cannot foresee. These
 * arrive in cache while the breeze is summed. */
static void fetch_shore_early(const lake_look *lake, const water_look *look, int32_t y) {
    for (int32_t x = 0; look->has_land && x < look->width; x += TILE_PIXELS) {
        const tile_kind kind = *tile_at(look, x, y);
        const size_t count = (size_t)min_int(TILE_PIXELS, look->width - x);
        if (kind != TILE_LAND) {
            fetch_early(row_in(lake->mirror.freedom, y) + x, count * sizeof(int16_t));
        }
        if (kind == TILE_MIXED) {
            fetch_early(look->wetness + pixel_index(look, x, y), count);
            fetch_early(look->picture + pixel_index(look, x, y), count * PIXEL_BYTES);
        }
    }
}

static void draw_water_row(const lake_look *lake, const water_look *look, lake_worker *own,
                           int32_t y) {
    const bool is_apart = lake->apart.waves.pixels != NULL;
    const ripple_box wet = is_apart ? whole_picture(look) : ripple_wet_box(look, y, y + 1);
    if (box_is_empty(wet)) {
        ripple_draw_land(look, y, 0, look->width);
        return;
    }
    fetch_shore_early(lake, look, y);
    const texel_bed *const bed = &lake->mirror.bed;
    const int32_t top = max_int(waterline(look), 0);
    const lake_row row = ripple_lake_row(look, y);
    const row_set breeze = ripple_lake_breeze(look, own, &row, wet.left, wet.right);
    pixel_span span = {
        .start = wet.left,
        .end = wet.left,
        .stride = bed->stride * PAIRS_PER_TEXEL,
        .bed = bed_at(bed, 0, y),
        .lake = {.breeze = waves_of(look, &row, BREEZE, breeze, row.joined),
                 .rings =
                     waves_of(look, &row, RINGS, ripple_lake_rings(look, own, y), sqrt(row.joined)),
                 .calm = ripple_calm_row(&lake->mirror.calm, y),
                 .least_sway = to_q15(ROUGH_SWAY * row.below / (row.below + focal_length(look))),
                 .freedom = look->has_land ? row_in(lake->mirror.freedom, y) : lake->all_free,
                 .asides = lake->asides,
                 .side = in_subpixels(sideways_reach(look)),
                 .up = in_subpixels(top - y),
                 .down = in_subpixels(look->height + bed->margin - 1 - y)}};
    if (is_apart) {
        move_waves_apart(&span.lake, look, own, &lake->apart.waves, y);
    }
    for (; span.start < wet.right; span.start = span.end) {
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
    if (is_apart) {
        note_freedom(target_at(look, 0, y), span.lake.freedom, look->width);
    }
}

/* From the bottom up, so that the quick rows above the line come last and even out the workers. */
static void draw_slices(void *context, int32_t worker) {
    frame_job *const job = context;
    const water_look *const look = job->look;
    if (worker >= MOST_BANDS) {
        return;
    }
    lake_worker own = job->lake->workers[worker];
    own.span = fmax(job->lake->apart.span, 1);
    for (int32_t taken; (taken = atomic_fetch_add(&job->rows_taken, SLICE_ROWS)) < look->height;) {
        const int32_t bottom = look->height - taken;
        for (int32_t y = bottom - 1; y >= max_int(bottom - SLICE_ROWS, 0); y--) {
            if (y >= waterline(look)) {
                draw_water_row(job->lake, look, &own, y);
            } else if (!look->skips_still_parts) {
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
    const ripple_image *const waves = &lake->apart.waves;
    const int32_t dry_rows = clamp_int(waterline(look), 0, look->height);
    for (int32_t y = 0; y < waves->height / look->height * dry_rows; y++) {
        memset(image_row(waves, y), LEVEL_BYTE, (size_t)look->width * PIXEL_BYTES);
    }
    frame_job job = {lake, look, 0};
    run_on_workers(look, draw_slices, &job);
    lake->apart = (lake_apart){0};
}
