/* Pictures and frames for the water look's tests. Each fails the test if it cannot be made. */
#ifndef CORE_PONDS_H
#define CORE_PONDS_H

#include "ripple/ripple.h"
#include "support/random.h"

/* Exactly as much memory as the pixels need, so that a sanitizer sees any access outside them.
 * `gap` bytes lie between rows. Free its pixels with free(). */
ripple_image new_noise(int32_t width, int32_t height, int32_t gap, random_source *random);
ripple_image new_grey(int32_t width, int32_t height, uint8_t level);

ripple_water *new_water(const ripple_field *field, const ripple_image *picture);
void set_strengths(ripple_water *water, float refraction, float tint, float highlights);
/* A few splashes, some steps old. */
void rain_on(ripple_field *field, int32_t steps, random_source *random);

static inline uint8_t *pixel_at(const ripple_image *image, int32_t x, int32_t y) {
    return image->pixels + y * image->pitch + (ptrdiff_t)x * 4;
}

#endif
