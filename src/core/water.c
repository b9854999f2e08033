/* The water look's public functions. They check their arguments, keep what the pond and the lake
 * share, and leave the frame to one of the two. */
#include "core/current.h"
#include "core/lake/lake.h"
#include "core/lake/rows.h"
#include "core/look/still.h"
#include "core/pond/pond.h"

static const struct {
    float least, most, first;
} OPTION_RANGES[OPTIONS] = {
    [RIPPLE_WATER_REFRACTION] = {0, MOST_STRENGTH, 1},
    [RIPPLE_WATER_TINT] = {0, 1, 0.5F},
    [RIPPLE_WATER_HIGHLIGHTS] = {0, MOST_STRENGTH, 1},
    [RIPPLE_WATER_PERSPECTIVE] = {0, 0.9F, 0},
    [RIPPLE_WATER_SUN_AROUND] = {-360, 360, 28},
    [RIPPLE_WATER_SUN_UP] = {0, 90, 46},
    [RIPPLE_WATER_SOFT_EDGE] = {0, 10, 1},
    [RIPPLE_WATER_HORIZON] = {-RIPPLE_FURTHEST_HORIZON, RIPPLE_FURTHEST_HORIZON, 0.5F},
    [RIPPLE_WATER_FLOOD] = {0, 1, 0}};

static const int32_t EDGES_PER_SIDE = 270; /* the shorter side, in radii of the usual soft edge */
/* At a tint of 1, as B, G, R: water absorbs red first, and scatters some blue-green back. */
static const double ABSORBED[3] = {0.16, 0.24, 0.56};
static const double SCATTERED_LEVEL[3] = {26, 8, 0};

struct ripple_water {
    water_look look;
    pond_look *pond; /* one of the two is NULL */
    lake_look *lake;
    sprite_list sprites;
};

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
    water_look *const look = &made->look;
    *look = (water_look){.kernels = field->kernels,
                         .width = picture->width,
                         .height = picture->height,
                         .columns = field->columns,
                         .rows = field->rows,
                         .workers = 1};
    for (int32_t option = 0; option < OPTIONS; option++) {
        look->options[option] =
            is_lake && option == RIPPLE_WATER_TINT ? 0 : OPTION_RANGES[option].first;
        look->changed_options[option] = true;
    }
    const size_t pixels = (size_t)padded_width(look) * (size_t)look->height;
    look->picture = ripple_allocate_in(&look->memory, pixels, PIXEL_BYTES);
    look->wetness = ripple_allocate_in(&look->memory, pixels, 1);
    look->tiles = ripple_allocate_in(&look->memory, pixels / TILE_PIXELS, 1);
    look->edge_sums = ripple_allocate_in(&look->memory, (size_t)look->width, sizeof(int32_t));
    made->lake = is_lake ? ripple_lake_create(look) : NULL;
    made->pond = is_lake ? NULL : ripple_pond_create(look);
    if (look->memory.failed) {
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
        ripple_pond_release_light(water->pond);
        ripple_lake_release_flow(water->lake);
        ripple_release_sprites(&water->sprites);
        ripple_release_arena(water->look.memory);
        ripple_release(water->look.above);
        ripple_release(water);
    }
}

/* Copies a box of the caller's image to the same place in pixels that are as wide. */
static void copy_in(const water_look *look, uint32_t *pixels, const ripple_image *from,
                    ripple_box box) {
    const int32_t count = box.right - box.left;
    for (int32_t y = box.top; y < box.bottom && count > 0; y++) {
        const uint8_t *const in = image_row(from, y) + (ptrdiff_t)box.left * PIXEL_BYTES;
        uint32_t *const out = pixels + pixel_index(look, box.left, y);
        if (is_red_first(look->kind)) {
            look->kernels->swap_row(out, in, count);
        } else {
            memcpy(out, in, (size_t)count * PIXEL_BYTES);
        }
    }
}

ripple_status ripple_water_update_picture(ripple_water *water, const ripple_image *picture,
                                          ripple_box changed) {
    water_look *const look = &water->look;
    if (!image_has_size(picture, look->width, look->height)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    changed = box_within(changed, whole_picture(look));
    copy_in(look, look->picture, picture, changed);
    look->changed_picture = box_union(look->changed_picture, changed);
    return RIPPLE_OK;
}

ripple_status ripple_water_set_picture(ripple_water *water, const ripple_image *picture) {
    return ripple_water_update_picture(water, picture, whole_picture(&water->look));
}

ripple_status ripple_water_set_above(ripple_water *water, const ripple_image *rows) {
    water_look *const look = &water->look;
    if (!water->lake || (rows && !(image_is_valid(rows) && rows->width == look->width))) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const int32_t height = rows ? rows->height : 0;
    if (height != look->rows_above) {
        uint32_t *const pixels = ripple_allocate((size_t)height, (size_t)look->width * PIXEL_BYTES);
        if (!pixels) {
            return RIPPLE_NO_MEMORY;
        }
        ripple_release(look->above);
        look->above = pixels;
        look->rows_above = height;
    }
    copy_in(look, look->above, rows, (ripple_box){0, 0, look->width, height});
    look->changed_options[RIPPLE_WATER_FLOOD] = true;
    return RIPPLE_OK;
}

ripple_status ripple_water_set_pixels(ripple_water *water, ripple_pixels pixels) {
    water_look *const look = &water->look;
    if (!pixels_are_valid(pixels)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (is_red_first(pixels) != is_red_first(look->kind)) {
        look->kernels->swap_row(look->picture, (uint8_t *)look->picture,
                                look->width * look->height);
        look->kernels->swap_row(look->above, (uint8_t *)look->above,
                                look->width * look->rows_above);
        look->changed_picture = whole_picture(look);
    }
    look->kind = pixels;
    return RIPPLE_OK;
}

ripple_status ripple_water_update_shore(ripple_water *water, const uint8_t *mask, ptrdiff_t pitch,
                                        ripple_box changed) {
    water_look *const look = &water->look;
    if (mask && pitch < look->width && pitch > -look->width) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const int32_t usual = min_int(look->width, look->height) / EDGES_PER_SIDE + 1;
    const int32_t radius = round_int(look->options[RIPPLE_WATER_SOFT_EDGE] * usual);
    if (look->has_land != (mask != NULL) || (mask && radius != look->edge_radius)) {
        changed = look->changed_land = whole_picture(look);
    }
    look->has_land = mask != NULL;
    look->edge_radius = radius;
    if (mask) {
        ripple_read_land(look, mask, pitch, box_within(changed, whole_picture(look)),
                         water->lake != NULL);
    }
    return RIPPLE_OK;
}

ripple_status ripple_water_set_shore(ripple_water *water, const uint8_t *mask, ptrdiff_t pitch) {
    return ripple_water_update_shore(water, mask, pitch, whole_picture(&water->look));
}

ripple_status ripple_water_set(ripple_water *water, ripple_water_option option, float value) {
    if ((uint32_t)option >= (water->lake ? OPTIONS : RIPPLE_WATER_HORIZON) ||
        !(value >= OPTION_RANGES[option].least && value <= OPTION_RANGES[option].most) ||
        (option == RIPPLE_WATER_FLOOD && value != 0 && value != 1)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    water->look.changed_options[option] |= value != water->look.options[option];
    water->look.options[option] = value;
    return RIPPLE_OK;
}

ripple_status ripple_water_set_swell(ripple_water *water, const ripple_swell *swell,
                                     double cells_per_unit, double seconds) {
    if (swell && (!ripple_swell_is_breeze(swell) ||
                  !(cells_per_unit >= 0.01 && cells_per_unit <= 1e6) || !(fabs(seconds) <= 1e12))) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (swell && water->pond && !ripple_pond_reserve_light(water->pond)) {
        return RIPPLE_NO_MEMORY;
    }
    ripple_lay_out_waves(&water->look.waves, swell, cells_per_unit, seconds, water->lake != NULL);
    return RIPPLE_OK;
}

ripple_status ripple_water_set_current(ripple_water *water, const ripple_current *current) {
    if (!water->lake || (current && !(current_is_valid(current) && current_is_finite(current)))) {
        return RIPPLE_BAD_ARGUMENT;
    }
    return ripple_lake_set_current(water->lake, &water->look, current) ? RIPPLE_OK
                                                                       : RIPPLE_NO_MEMORY;
}

ripple_status ripple_water_set_flow_time(ripple_water *water, double cycles) {
    if (!water->lake || !isfinite(cycles)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    ripple_lake_set_flow_time(water->lake, cycles);
    return RIPPLE_OK;
}

ripple_status ripple_water_set_sprites(ripple_water *water, const ripple_sprite *sprites,
                                       int32_t count) {
    return water->lake && count != 0
               ? RIPPLE_BAD_ARGUMENT
               : ripple_list_sprites(&water->sprites, &water->look, sprites, count);
}

ripple_status ripple_water_set_workers(ripple_water *water, int32_t workers, ripple_run_tasks *run,
                                       void *host) {
    if (workers < 1 || workers > RIPPLE_MAX_WORKERS || (workers > 1 && !run)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    water->look.workers = workers;
    water->look.run = run;
    water->look.host = host;
    return RIPPLE_OK;
}

void ripple_water_keep_waves_apart(ripple_water *water, lake_apart apart) {
    ripple_lake_keep_waves_apart(water->lake, apart);
}

bool ripple_water_has_new_still_parts(const ripple_water *water) {
    const water_look *const look = &water->look;
    return !box_is_empty(box_union(look->changed_picture, look->changed_land)) ||
           look->changed_options[RIPPLE_WATER_HORIZON];
}

/* Sprites are drawn on land too, which must then be drawn over them. */
void ripple_water_skip_still_parts(ripple_water *water) {
    water->look.skips_still_parts = water->sprites.count == 0;
}

ripple_box ripple_water_moving_box(const ripple_water *water) {
    return water->look.moving;
}

ripple_status ripple_water_render(ripple_water *water, const ripple_field *field, float blend,
                                  const ripple_image *target) {
    water_look *const look = &water->look;
    if (field->columns != look->columns || field->rows != look->rows ||
        !image_has_size(target, look->width, look->height) || !(blend >= 0 && blend <= 1)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    look->field = field;
    look->blend = blend;
    look->target = target;
    const double tint = look->options[RIPPLE_WATER_TINT];
    for (int32_t c = 0; c < 3; c++) {
        look->tint.filter[c] = to_q15(1 - tint * ABSORBED[c]);
        look->tint.haze[c] =
            (int16_t)round_int((tint * SCATTERED_LEVEL[c] + 0.5) * (1 << LEVEL_BITS));
    }
    if (ripple_water_has_new_still_parts(water)) {
        const int32_t top = water->lake ? max_int(waterline(look), 0) : 0;
        look->moving = ripple_wet_box(look, top, look->height);
    }
    if (look->changed_options[RIPPLE_WATER_TINT]) {
        look->changed_picture = whole_picture(look);
    }
    ripple_scroll_waves(&look->waves, field->scrolled);
    if (water->lake) {
        ripple_lake_draw(water->lake, look);
    } else {
        ripple_pond_draw(water->pond, &water->sprites);
    }
    look->changed_picture = look->changed_land = (ripple_box){0};
    memset(look->changed_options, false, sizeof look->changed_options);
    look->waves.are_new = look->skips_still_parts = false;
    return RIPPLE_OK;
}
