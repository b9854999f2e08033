#include "breezes.h"

#include "fields.h"
#include "support/hash.h"
#include "support/testing.h"

#include <stdlib.h>

windy_pond new_windy_pond(ripple_field *field, ripple_image picture) {
    windy_pond made = {.field = field,
                       .water = new_water(field, &picture),
                       .picture = picture,
                       .frame = new_grey(picture.width, picture.height, 0),
                       .cells_per_unit = 32};
    assert_int_equal(ripple_swell_create(RIPPLE_WAVES_BREEZE, &made.swell), RIPPLE_OK);
    return made;
}

windy_pond new_lake(ripple_field *field, ripple_image picture) {
    windy_pond made = new_windy_pond(field, picture);
    ripple_water_destroy(made.water);
    assert_int_equal(ripple_water_create_lake(field, &picture, &made.water), RIPPLE_OK);
    made.is_lake = true;
    return made;
}

void set_lake(ripple_water *water, float horizon, bool floods) {
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_HORIZON, horizon), RIPPLE_OK);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_FLOOD, floods), RIPPLE_OK);
}

windy_pond new_grey_pond(int32_t width, int32_t height, int32_t cell_pixels) {
    const windy_pond made =
        new_windy_pond(still_field(width / cell_pixels, height / cell_pixels, RIPPLE_SIMD_AUTO),
                       new_grey(width, height, GREY));
    set_strengths(made.water, 1, 0, 1);
    return made;
}

void destroy_pond(const windy_pond *pond) {
    ripple_swell_destroy(pond->swell);
    ripple_water_destroy(pond->water);
    ripple_field_destroy(pond->field);
    free(pond->picture.pixels);
    free(pond->frame.pixels);
}

void set_swell(ripple_swell *swell, ripple_swell_option option, double value) {
    assert_int_equal(ripple_swell_set(swell, option, value), RIPPLE_OK);
}

void set_sun(ripple_water *water, float around, float up) {
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_SUN_AROUND, around), RIPPLE_OK);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_SUN_UP, up), RIPPLE_OK);
}

static void draw(const windy_pond *pond) {
    assert_int_equal(ripple_water_render(pond->water, pond->field, 1, &pond->frame), RIPPLE_OK);
}

static uint64_t hash_of(const ripple_image *frame) {
    return hash_bytes(HASH_START, frame->pixels, (size_t)(frame->pitch * frame->height));
}

void draw_at(const windy_pond *pond, double seconds) {
    assert_int_equal(
        ripple_water_set_swell(pond->water, pond->swell, pond->cells_per_unit, seconds), RIPPLE_OK);
    draw(pond);
}

uint64_t hash_at(const windy_pond *pond, double seconds) {
    draw_at(pond, seconds);
    return hash_of(&pond->frame);
}

uint64_t hash_as_set(const windy_pond *pond) {
    draw(pond);
    return hash_of(&pond->frame);
}
