/* The inside of a field, shared by the files that step it, stir it and draw it. */
#ifndef CORE_FIELD_H
#define CORE_FIELD_H

#include "core/exact.h"
#include "core/kernels/kernels.h"
#include "ripple/field.h"

#include <string.h>

/* Enough for 10,000 drops a second. Past it, a new splash replaces one that is still bobbing. */
enum {
    MAX_SPLASHES = 16384,
    STEPS_PER_LOOK = 64 /* for whether the water has come to rest */
};

typedef struct splash {
    float x[2], y[2]; /* the ends of its line */
    float radius, strength;
    int32_t age; /* steps */
} splash;

struct ripple_field {
    int32_t columns, rows, damping;
    int16_t *now, *before;
    int16_t *drag; /* for each cell, or NULL when there is no shore and no border */
    int16_t *lag;  /* for each cell, or NULL when there are no shallows */
    int32_t border;
    bool has_shore;
    int32_t
        restless; /* 0 while the water is known to be still; else counts down to the next look */
    const kernel_table *kernels;
    splash *splashes;
    int32_t splash_count;
    double scrolled[2]; /* cells in all, right and down */
};

static inline size_t cell_index(const ripple_field *field, int32_t x, int32_t y) {
    return (size_t)y * (size_t)field->columns + (size_t)x;
}

static inline size_t cell_count(const ripple_field *field) {
    return cell_index(field, 0, field->rows);
}

static inline bool is_level(const int16_t *heights, size_t count) {
    return heights[0] == 0 && memcmp(heights, heights + 1, (count - 1) * sizeof *heights) == 0;
}

static inline int16_t clamp_height(int32_t height) {
    return (int16_t)clamp_int(height, -RIPPLE_MAX_HEIGHT, RIPPLE_MAX_HEIGHT);
}

static inline bool is_shore(const ripple_field *field, size_t cell) {
    return field->has_shore && field->drag[cell] == SHORE_DRAG;
}

/* As much of a height as a cell can hold. */
static inline int16_t height_in(const ripple_field *field, size_t cell, int32_t height) {
    return clamp_height(is_shore(field, cell) ? 0 : height);
}

/* How far scrolling has moved the phase of a wave that is fixed in the world. Its rate is in turns
 * a cell, along x and y. */
static inline double scrolled_turns(const ripple_field *field, const double rate[2]) {
    const double turns = rate[0] * field->scrolled[0] + rate[1] * field->scrolled[1];
    return turns - floor(turns);
}

/* The drag of land, or of water at that place in the border. */
int16_t ripple_drag_at(const ripple_field *field, int32_t x, int32_t y, bool is_dry);
/* Whether there is only water between a point and a cell. */
bool ripple_in_sight(const ripple_field *field, double from_x, double from_y, int32_t x, int32_t y);
/* Lowers each number to one more than any of its eight neighbours'. */
void ripple_spread_distances(uint8_t *distances, int32_t columns, int32_t rows);

/* Gives every splash its push for this step, and forgets those that have finished. */
void ripple_bob_splashes(ripple_field *field);

#endif
