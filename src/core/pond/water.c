/* The water look's public face: its memory, its picture and its strengths. */
#include "core/pond/water.h"

#include "core/checks.h"
#include "core/lake/lake.h"
#include "core/memory.h"
#include "core/swell/swell.h"

static const float MAX_STRENGTH = 2;
static const float MAX_SOFT_EDGE = 10;
static const float DEFAULT_TINT = 0.5F;

/* Each at a strength of 1 and the steepest slope. */
static const double SHADE_GAIN = 0.18;
static const double CAUSTIC_GAIN = 0.66;
static const double RELIEF_GAIN = 0.17;
static const double SKY_LEVEL = 88;
static const double GLINT_LEVEL = 260;
/* At a tint of 1, as B, G, R: water absorbs red first, and scatters some blue-green back. */
static const double ABSORBED[3] = {0.16, 0.24, 0.56};
static const double SCATTERED_LEVEL[3] = {26, 8, 0};

static const float MAX_PERSPECTIVE = 0.9F;
static const double MAX_OFFSET_PIXELS = 255; /* what a span's refraction can hold */

static int16_t fixed(double value, double one) {
    return (int16_t)round_int(clamp_real(value * one, -INT16_MAX, INT16_MAX));
}

static void derive_optics(ripple_water *water) {
    const double q15 = 32768;
    const double per_slope = q15 / SLOPE_ONE;
    const double level = 1 << LEVEL_BITS;
    optics *const look = &water->look;
    look->shade = fixed(water->highlights * SHADE_GAIN, GAIN_ONE * per_slope);
    look->caustic = fixed(water->highlights * CAUSTIC_GAIN, GAIN_ONE * q15 / SQUARE_ONE);
    look->relief = fixed(water->highlights * RELIEF_GAIN, GAIN_ONE * per_slope);
    look->sky = fixed(water->highlights * SKY_LEVEL, q15 * q15 / (SKY_LEAN * SKY_LEAN));
    look->glint = fixed(water->highlights * GLINT_LEVEL, q15 / (SUN_SIZE * SUN_SIZE));
    for (int32_t c = 0; c < 3; c++) {
        look->filter[c] = fixed(1 - water->tint * ABSORBED[c], q15);
        water->untinted.filter[c] = INT16_MAX;
        water->untinted.haze[c] = fixed(0.5, level);
        look->haze[c] = fixed(water->tint * SCATTERED_LEVEL[c] + 0.5, level);
    }
}

static bool allocate_pond(ripple_water *water) {
    const int32_t columns = water->cells.columns;
    const double furthest = MAX_STRENGTH * REFRACTION_CELLS * water->width / columns;
    water->margin = (int32_t)clamp_real(furthest + 1, 0, MAX_OFFSET_PIXELS) + MARGIN_SPARE;
    water->rows = ripple_allocate((size_t)water->height, sizeof *water->rows);
    water->blended = ripple_allocate((size_t)columns * MOST_BANDS * TAPS, sizeof *water->blended);
    return ripple_lattice_create(&water->cells, columns, water->cells.rows) && water->rows &&
           water->blended;
}

static bool allocate_picture(ripple_water *water) {
    /* An odd number of cache lines spreads rows over the cache's sets. */
    water->stride = round_up(water->padded_width + 2 * water->margin, 32) | 32;
    water->bed =
        ripple_allocate((size_t)water->stride * (size_t)(water->height + 2 * water->margin),
                        PAIRS_PER_TEXEL * sizeof *water->bed);
    water->picture =
        ripple_allocate((size_t)water->width * (size_t)water->height, sizeof *water->picture);
    water->tinted_rows = ripple_allocate((size_t)water->stride * 2, sizeof *water->tinted_rows);
    return water->bed && water->picture && water->tinted_rows &&
           ripple_water_set_workers(water, 1, NULL, NULL) == RIPPLE_OK;
}

static ripple_status create(const ripple_field *field, const ripple_image *picture, bool is_lake,
                            ripple_water **water) {
    if (!water) {
        return RIPPLE_BAD_ARGUMENT;
    }
    *water = NULL;
    if (!field || !image_is_valid(picture)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    ripple_water *const made = ripple_allocate(1, sizeof *made);
    if (!made) {
        return RIPPLE_NO_MEMORY;
    }
    *made = (ripple_water){.kernels = field->kernels,
                           .width = picture->width,
                           .height = picture->height,
                           .padded_width = round_up(picture->width, TILE_PIXELS),
                           .refraction = 1,
                           .tint = DEFAULT_TINT,
                           .highlights = 1,
                           .soft_edge = 1,
                           .cells = {.columns = field->columns, .rows = field->rows},
                           .sun_around = 28,
                           .sun_up = 46};
    if (!(is_lake ? ripple_lake_allocate(made) : allocate_pond(made)) || !allocate_picture(made)) {
        ripple_water_destroy(made);
        return RIPPLE_NO_MEMORY;
    }
    derive_optics(made);
    *water = made;
    return ripple_water_set_picture(made, picture);
}

ripple_status ripple_water_create(const ripple_field *field, const ripple_image *picture,
                                  ripple_water **water) {
    return create(field, picture, false, water);
}

ripple_status ripple_water_create_lake(const ripple_field *field, const ripple_image *picture,
                                       ripple_water **water) {
    return create(field, picture, true, water);
}

void ripple_water_destroy(ripple_water *water) {
    if (water) {
        ripple_lattice_destroy(&water->cells);
        ripple_shoreline_destroy(&water->shore);
        ripple_breeze_destroy(water->wind);
        ripple_lake_destroy(water->view);
        ripple_release(water->rows);
        ripple_release(water->picture);
        ripple_release(water->bed);
        ripple_release(water->tinted_rows);
        ripple_release(water->blended);
        ripple_release(water->spread_rows);
        ripple_release(water);
    }
}

ripple_status ripple_water_set_picture(ripple_water *water, const ripple_image *picture) {
    if (!image_has_size(picture, water->width, water->height)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    for (int32_t y = 0; y < water->height; y++) {
        take_row(water, picture_at(water, 0, y), image_row(picture, y));
    }
    water->bed_is_laid = false;
    return RIPPLE_OK;
}

static void swap_in_place(const ripple_water *water, uint32_t *pixels, int32_t rows) {
    water->kernels->swap_row(pixels, (const uint8_t *)pixels, water->width * rows);
}

ripple_status ripple_water_set_pixels(ripple_water *water, ripple_pixels pixels) {
    if (!pixels_are_valid(pixels)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (is_red_first(pixels) != is_red_first(water->pixels)) {
        swap_in_place(water, water->picture, water->height);
        if (water->view) {
            swap_in_place(water, water->view->above, water->view->rows_above);
        }
        water->bed_is_laid = false;
    }
    water->pixels = pixels;
    return RIPPLE_OK;
}

ripple_status ripple_water_set(ripple_water *water, ripple_water_option option, float value) {
    if (option == RIPPLE_WATER_REFRACTION && value >= 0 && value <= MAX_STRENGTH) {
        water->rows_are_planned &= water->refraction == value;
        water->refraction = value;
    } else if (option == RIPPLE_WATER_PERSPECTIVE && value >= 0 && value <= MAX_PERSPECTIVE) {
        water->rows_are_planned &= water->perspective == value;
        water->perspective = value;
    } else if (option == RIPPLE_WATER_TINT && value >= 0 && value <= 1) {
        water->bed_is_laid &= water->tint == value;
        water->tint = value;
    } else if (option == RIPPLE_WATER_HIGHLIGHTS && value >= 0 && value <= MAX_STRENGTH) {
        water->highlights = value;
    } else if (option == RIPPLE_WATER_SUN_AROUND && value >= -360 && value <= 360) {
        water->sun_around = value;
    } else if (option == RIPPLE_WATER_SUN_UP && value >= 0 && value <= 90) {
        water->sun_up = value;
    } else if (option == RIPPLE_WATER_SOFT_EDGE && value >= 0 && value <= MAX_SOFT_EDGE) {
        water->soft_edge = value;
    } else {
        return water->view ? ripple_lake_set(water, option, value) : RIPPLE_BAD_ARGUMENT;
    }
    derive_optics(water);
    return RIPPLE_OK;
}

ripple_status ripple_water_set_swell(ripple_water *water, const ripple_swell *swell,
                                     double cells_per_unit, double seconds) {
    if (swell && (!ripple_swell_is_breeze(swell) ||
                  !(cells_per_unit >= 0.01 && cells_per_unit <= 1e6) || !(fabs(seconds) <= 1e12))) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (!water->view) {
        return ripple_take_swell(water, swell, cells_per_unit, seconds);
    }
    ripple_lake_take_swell(water, swell, cells_per_unit, seconds);
    return RIPPLE_OK;
}

ripple_status ripple_water_set_workers(ripple_water *water, int32_t workers, ripple_run_tasks *run,
                                       void *host) {
    if (workers < 1 || workers > RIPPLE_MAX_WORKERS || (workers > 1 && !run)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    int16_t *const rows = ripple_allocate(
        (size_t)workers * ROWS_PER_WORKER * (size_t)spread_stride(water), sizeof *rows);
    if (!rows) {
        return RIPPLE_NO_MEMORY;
    }
    ripple_release(water->spread_rows);
    water->spread_rows = rows;
    water->workers = workers;
    water->run = run;
    water->host = host;
    return RIPPLE_OK;
}

static void render_lake(ripple_water *water, field_moment moment, const ripple_image *target) {
    if (!water->rows_are_planned) {
        ripple_lake_plan_shore(water);
        water->rows_are_planned = true;
        water->bed_is_laid = false;
    }
    if (!water->bed_is_laid && first_water_row(water) < water->height) {
        ripple_lake_lay_mirror(water);
        ripple_lay_bed(water, water->view->mirror, first_water_row(water));
    }
    ripple_lake_draw(water, moment, target);
}

ripple_status ripple_water_render(ripple_water *water, const ripple_field *field, float blend,
                                  const ripple_image *target) {
    if (field->columns != water->cells.columns || field->rows != water->cells.rows ||
        !image_has_size(target, water->width, water->height) || !(blend >= 0 && blend <= 1)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (water->view) {
        render_lake(water, (field_moment){field, blend}, target);
        return RIPPLE_OK;
    }
    if (!water->bed_is_laid) {
        ripple_lay_bed(water, water->picture, 0);
    }
    if (!water->rows_are_planned) {
        ripple_plan_rows(water);
        if (water->shore.wetness) {
            ripple_plan_shore(water);
        }
        water->rows_are_planned = true;
    }
    ripple_water_draw(water, (field_moment){field, blend}, target);
    return RIPPLE_OK;
}
