#include "ponds.h"

#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

ripple_image new_noise(int32_t width, int32_t height, int32_t gap, random_source *random) {
    const ptrdiff_t pitch = (ptrdiff_t)width * 4 + gap;
    const size_t bytes = (size_t)(pitch * height - gap);
    const ripple_image image = {malloc(bytes), width, height, pitch};
    assert_non_null(image.pixels);
    random_fill(random, image.pixels, bytes);
    return image;
}

ripple_image new_grey(int32_t width, int32_t height, uint8_t level) {
    const ripple_image image = new_noise(width, height, 0, &(random_source){0});
    memset(image.pixels, level, (size_t)(image.pitch * height));
    return image;
}

ripple_water *new_water(const ripple_field *field, const ripple_image *picture) {
    ripple_water *water = NULL;
    assert_int_equal(ripple_water_create(field, picture, &water), RIPPLE_OK);
    return water;
}

void set_strengths(ripple_water *water, float refraction, float tint, float highlights) {
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_REFRACTION, refraction), RIPPLE_OK);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_TINT, tint), RIPPLE_OK);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_HIGHLIGHTS, highlights), RIPPLE_OK);
}

void rain_on(ripple_field *field, int32_t steps, random_source *random) {
    for (int32_t step = 0; step < steps; step++) {
        if (step % 12 == 0) {
            const float x = (float)random_real(random, 0, ripple_field_columns(field));
            const float y = (float)random_real(random, 0, ripple_field_rows(field));
            ripple_field_splash(field, x, y, 4.5F, (float)random_real(random, 0.1, 1));
        }
        ripple_field_advance(field);
    }
}
