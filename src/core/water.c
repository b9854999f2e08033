/* The water look's public functions. They check their arguments, keep what the pond and the lake
 * share, and leave the frame to one of the two. */
#include "core/checks.h"
#include "core/field/field.h"
#include "core/lake/lake.h"
#include "core/look/box.h"
#include "core/memory.h"
#include "core/pond/pond.h"
#include "core/swell/swell.h"

static const float MOST_SOFT_EDGE = 10;
static const float MOST_PERSPECTIVE = 0.9F;
static const float POND_TINT = 0.5F;
static const int32_t EDGES_PER_SIDE = 270; /* the shorter side, in radii of the usual soft edge */

/* Each at a strength of 1 and the steepest slope. */
static const double FOCUS_GAIN = 0.18;
static const double CAUSTIC_GAIN = 0.66;
static const double RELIEF_GAIN = 0.17;
static const double SKY_LEVEL = 88;
static const double GLINT_LEVEL = 260;
/* At a tint of 1, as B, G, R: water absorbs red first, and scatters some blue-green back. */
static const double ABSORBED[3] = {0.16, 0.24, 0.56};
static const double SCATTERED_LEVEL[3] = {26, 8, 0};

struct ripple_water {
    look shared;
    pond *pond; /* one of the two is NULL */
    lake *lake;
    pond_angles angles;
    float soft_edge;
};

static int16_t fixed(double value, double one) {
    return (int16_t)round_int(clamp_real(value * one, -INT16_MAX, INT16_MAX));
}

static optics optics_of(double highlights, double tint) {
    const double q15 = 32768;
    const double per_slope = q15 / SLOPE_ONE;
    optics made = {.shade = fixed(highlights * FOCUS_GAIN, GAIN_ONE * per_slope),
                   .caustic = fixed(highlights * CAUSTIC_GAIN, GAIN_ONE * q15 / SQUARE_ONE),
                   .relief = fixed(highlights * RELIEF_GAIN, GAIN_ONE * per_slope),
                   .sky = fixed(highlights * SKY_LEVEL, q15 * q15 / (SKY_LEAN * SKY_LEAN)),
                   .glint = fixed(highlights * GLINT_LEVEL, q15 / (SUN_SIZE * SUN_SIZE))};
    for (int32_t c = 0; c < 3; c++) {
        made.filter[c] = fixed(1 - tint * ABSORBED[c], q15);
        made.haze[c] = fixed(tint * SCATTERED_LEVEL[c] + 0.5, 1 << LEVEL_BITS);
    }
    return made;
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
    const size_t pixels = (size_t)picture->width * (size_t)picture->height;
    look *const shared = &made->shared;
    *shared = (look){.picture = {field->kernels, picture->width, picture->height,
                                 ripple_allocate(pixels, PIXEL_BYTES), RIPPLE_PIXELS_BGRX},
                     .columns = field->columns,
                     .rows = field->rows,
                     .refraction = 1,
                     .tint = is_lake ? 0 : POND_TINT,
                     .highlights = 1,
                     .workers = 1};
    made->angles = (pond_angles){.sun_around = 28, .sun_up = 46};
    made->soft_edge = 1;
    made->lake = is_lake ? ripple_lake_create(shared) : NULL;
    made->pond = is_lake ? NULL : ripple_pond_create(shared);
    if (!shared->picture.pixels || !(made->lake || made->pond)) {
        ripple_water_destroy(made);
        return RIPPLE_NO_MEMORY;
    }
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
        ripple_pond_destroy(water->pond);
        ripple_lake_destroy(water->lake);
        ripple_land_destroy(&water->shared.land);
        ripple_release(water->shared.picture.pixels);
        ripple_release(water);
    }
}

ripple_status ripple_water_update_picture(ripple_water *water, const ripple_image *picture,
                                          ripple_box changed) {
    look *const shared = &water->shared;
    if (!image_has_size(picture, shared->picture.width, shared->picture.height)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    changed = box_within(changed, whole_picture(&shared->picture));
    copy_into_picture(&shared->picture, picture, changed);
    shared->changed_picture = box_union(shared->changed_picture, changed);
    return RIPPLE_OK;
}

ripple_status ripple_water_set_picture(ripple_water *water, const ripple_image *picture) {
    return ripple_water_update_picture(water, picture, whole_picture(&water->shared.picture));
}

ripple_status ripple_water_set_above(ripple_water *water, const ripple_image *rows) {
    if (!water->lake ||
        (rows && !(image_is_valid(rows) && rows->width == water->shared.picture.width))) {
        return RIPPLE_BAD_ARGUMENT;
    }
    return ripple_lake_set_above(water->lake, rows) ? RIPPLE_OK : RIPPLE_NO_MEMORY;
}

ripple_status ripple_water_set_pixels(ripple_water *water, ripple_pixels pixels) {
    look *const shared = &water->shared;
    if (!pixels_are_valid(pixels)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (is_red_first(pixels) != is_red_first(shared->picture.kind)) {
        shared->changed_picture = whole_picture(&shared->picture);
    }
    set_picture_kind(&shared->picture, pixels);
    return RIPPLE_OK;
}

ripple_status ripple_water_update_shore(ripple_water *water, const uint8_t *mask, ptrdiff_t pitch,
                                        ripple_box changed) {
    look *const shared = &water->shared;
    const stored_picture *const picture = &shared->picture;
    land *const dry = &shared->land;
    if (!mask) {
        shared->changed_land = dry->wetness ? whole_picture(picture) : shared->changed_land;
        ripple_land_destroy(dry);
        return RIPPLE_OK;
    }
    if (pitch < picture->width && pitch > -picture->width) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const int32_t usual = min_int(picture->width, picture->height) / EDGES_PER_SIDE + 1;
    const int32_t radius = round_int((double)water->soft_edge * usual);
    const bool is_new = !dry->wetness || radius != dry->radius;
    if (!dry->wetness && !ripple_land_create(dry, picture)) {
        return RIPPLE_NO_MEMORY;
    }
    dry->radius = radius;
    dry->is_widened = water->lake != NULL; /* whose look-ups go far */
    changed = is_new ? whole_picture(picture) : box_within(changed, whole_picture(picture));
    shared->changed_land =
        box_union(shared->changed_land, ripple_read_land(dry, picture, mask, pitch, changed));
    return RIPPLE_OK;
}

ripple_status ripple_water_set_shore(ripple_water *water, const uint8_t *mask, ptrdiff_t pitch) {
    return ripple_water_update_shore(water, mask, pitch, whole_picture(&water->shared.picture));
}

ripple_status ripple_water_set(ripple_water *water, ripple_water_option option, float value) {
    look *const shared = &water->shared;
    if (option == RIPPLE_WATER_REFRACTION && value >= 0 && value <= MOST_STRENGTH) {
        shared->refraction = value;
    } else if (option == RIPPLE_WATER_TINT && value >= 0 && value <= 1) {
        if (value != shared->tint) {
            shared->changed_picture = whole_picture(&shared->picture);
        }
        shared->tint = value;
    } else if (option == RIPPLE_WATER_HIGHLIGHTS && value >= 0 && value <= MOST_STRENGTH) {
        shared->highlights = value;
    } else if (option == RIPPLE_WATER_PERSPECTIVE && value >= 0 && value <= MOST_PERSPECTIVE) {
        water->angles.perspective = value;
    } else if (option == RIPPLE_WATER_SUN_AROUND && value >= -360 && value <= 360) {
        water->angles.sun_around = value;
    } else if (option == RIPPLE_WATER_SUN_UP && value >= 0 && value <= 90) {
        water->angles.sun_up = value;
    } else if (option == RIPPLE_WATER_SOFT_EDGE && value >= 0 && value <= MOST_SOFT_EDGE) {
        water->soft_edge = value;
    } else if (option == RIPPLE_WATER_HORIZON && water->lake &&
               fabsf(value) <= RIPPLE_FURTHEST_HORIZON) {
        ripple_lake_set_horizon(water->lake, value);
    } else if (option == RIPPLE_WATER_FLOOD && water->lake && (value == 0 || value == 1)) {
        ripple_lake_set_flood(water->lake, value == 1);
    } else {
        return RIPPLE_BAD_ARGUMENT;
    }
    return RIPPLE_OK;
}

ripple_status ripple_water_set_swell(ripple_water *water, const ripple_swell *swell,
                                     double cells_per_unit, double seconds) {
    if (swell && (!ripple_swell_is_breeze(swell) ||
                  !(cells_per_unit >= 0.01 && cells_per_unit <= 1e6) || !(fabs(seconds) <= 1e12))) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const swell_moment wind = {swell && ripple_swell_level(swell) > 0 ? swell : NULL,
                               cells_per_unit, seconds};
    if (water->lake) {
        ripple_lake_set_swell(water->lake, &wind);
        return RIPPLE_OK;
    }
    return ripple_pond_set_swell(water->pond, &wind) ? RIPPLE_OK : RIPPLE_NO_MEMORY;
}

ripple_status ripple_water_set_workers(ripple_water *water, int32_t workers, ripple_run_tasks *run,
                                       void *host) {
    if (workers < 1 || workers > RIPPLE_MAX_WORKERS || (workers > 1 && !run)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (water->pond && !ripple_pond_reserve_workers(water->pond, workers)) {
        return RIPPLE_NO_MEMORY;
    }
    water->shared.workers = workers;
    water->shared.run = run;
    water->shared.host = host;
    return RIPPLE_OK;
}

ripple_status ripple_water_render(ripple_water *water, const ripple_field *field, float blend,
                                  const ripple_image *target) {
    look *const shared = &water->shared;
    if (field->columns != shared->columns || field->rows != shared->rows ||
        !image_has_size(target, shared->picture.width, shared->picture.height) ||
        !(blend >= 0 && blend <= 1)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    shared->optics = optics_of(shared->highlights, shared->tint);
    if (water->lake) {
        ripple_lake_draw(water->lake, (field_moment){field, blend}, target);
    } else {
        ripple_pond_draw(water->pond, water->angles, (field_moment){field, blend}, target);
    }
    shared->changed_picture = shared->changed_land = (ripple_box){0};
    return RIPPLE_OK;
}
