/* Water is what lies below the waterline, and nearer to a swipe of water than to one of land. */
#include "water.h"

#include "common/numbers.h"
#include "waterline.h"

static bool is_water_at(const swipe *swipes, size_t count, point at) {
    double nearest = 0.1;
    bool is_water = true;
    for (size_t i = 0; i < count; i++) {
        const double distance = distance_to_line(at, swipes[i].from, swipes[i].to);
        if (distance <= nearest) {
            nearest = distance;
            is_water = swipes[i].is_water;
        }
    }
    return is_water;
}

bool water_find(const ripple_image *picture, const swipe *swipes, size_t count, photo_water *found,
                problem *why) {
    const waterline line = waterline_of(picture);
    bool has_water = line.is_sure;
    *found = (photo_water){.waterline = line.height};
    for (size_t i = 0; i < count; i++) {
        if (swipes[i].is_water) {
            const double top = fmin(swipes[i].from.y, swipes[i].to.y);
            found->waterline = clamped(top - 0.05, -1, found->waterline);
            has_water = true;
        }
    }
    if (!has_water) {
        return true;
    }
    if (!mask_create(&found->levels, bitmap_size(picture), why)) {
        return false;
    }
    uint8_t *level = found->levels.levels;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const point at = {(x + 0.5) / picture->width, (y + 0.5) / picture->height};
            *level++ = at.y >= found->waterline && is_water_at(swipes, count, at) ? UINT8_MAX : 0;
        }
    }
    return true;
}
