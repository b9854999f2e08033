#include "user.h"

#include "common/memory.h"
#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    RIGHT, /* what a pixel is, in a map with a rim of these */
    MISSED,
    FLOODED,
    HEADINGS = 36,
    STRAIGHT = 5, /* the lengths of steps between pixels */
    DIAGONAL = 7
};

/* Lists the region of like errors about a pixel, and rubs it out of the map. */
static int32_t take_region(uint8_t *errors, int32_t pitch, int32_t start, int32_t *region) {
    const uint8_t kind = errors[start];
    const int32_t steps[] = {-1, 1, -pitch, pitch};
    int32_t count = 1;
    region[0] = start;
    errors[start] = RIGHT;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t k = 0; k < LENGTH_OF(steps); k++) {
            if (errors[region[i] + steps[k]] == kind) {
                errors[region[i] + steps[k]] = RIGHT;
                region[count++] = region[i] + steps[k];
            }
        }
    }
    return count;
}

/* Lowers each depth to the distance from a pixel of none, and returns the deepest pixel. */
static int32_t find_depths(int32_t *depths, int32_t pitch, int32_t count) {
    int32_t deepest = 0;
    for (int32_t way = 1; way >= -1; way -= 2) {
        for (int32_t i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
            if (depths[i] > 0) {
                const int32_t *last_row = &depths[i - way * pitch];
                depths[i] = smaller(depths[i], smaller(depths[i - way], last_row[0]) + STRAIGHT);
                depths[i] = smaller(depths[i], smaller(last_row[-1], last_row[1]) + DIAGONAL);
                deepest = way < 0 && depths[i] > depths[deepest] ? i : deepest;
            }
        }
    }
    return deepest;
}

static point end_of(const int32_t *depths, int32_t pitch, int32_t start, double angle) {
    const point step = {cos(angle) / 2, sin(angle) / 2};
    const int32_t row = start / pitch;
    point at = {start % pitch, row};
    while (3 * depths[rounded(at.y + step.y) * pitch + rounded(at.x + step.x)] >= depths[start]) {
        at = (point){at.x + step.x, at.y + step.y};
    }
    return at;
}

static uint8_t *errors_of(const mask *truth, const mask *found) {
    const extent size = truth->size;
    uint8_t *errors = allocate((size_t)(size.width + 2) * (size_t)(size.height + 2));
    for (int32_t y = 0, i = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++, i++) {
            const bool is_water = truth->levels[i] > INT8_MAX;
            if (is_water != (found->levels && found->levels[i] > INT8_MAX)) {
                errors[(y + 1) * (size.width + 2) + x + 1] = is_water ? MISSED : FLOODED;
            }
        }
    }
    return errors;
}

bool user_swipe(const mask *truth, const mask *found, swipe *next) {
    const extent size = truth->size;
    const int32_t pitch = size.width + 2;
    const int32_t count = pitch * (size.height + 2);
    uint8_t *errors = errors_of(truth, found);
    /* The largest region so far comes first, and the one being listed after it. */
    int32_t *regions = allocate((size_t)count * sizeof *regions);
    int32_t largest = 0;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t kind = errors[i];
        const int32_t area = kind == RIGHT ? 0 : take_region(errors, pitch, i, &regions[largest]);
        if (area > largest) {
            memmove(regions, &regions[largest], (size_t)area * sizeof *regions);
            largest = area;
            next->is_water = kind == MISSED;
        }
    }
    int32_t *depths = allocate((size_t)count * sizeof *depths);
    for (int32_t i = 0; i < largest; i++) {
        depths[regions[i]] = INT32_MAX / 2;
    }
    const int32_t deepest = find_depths(depths, pitch, count);
    double longest = -1;
    for (int32_t heading = 0; largest > 0 && heading < HEADINGS; heading++) {
        const point from = end_of(depths, pitch, deepest, PI + PI * heading / HEADINGS);
        const point to = end_of(depths, pitch, deepest, PI * heading / HEADINGS);
        if (distance_between(from, to) > longest) {
            longest = distance_between(from, to);
            next->from = (point){(from.x - 0.5) / size.width, (from.y - 0.5) / size.height};
            next->to = (point){(to.x - 0.5) / size.width, (to.y - 0.5) / size.height};
        }
    }
    free(depths);
    free(regions);
    free(errors);
    return largest > 0;
}
