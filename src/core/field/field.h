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
    STEPS_PER_REST_CHECK = 64
};

typedef struct splash {
    float x[2], y[2]; /* the ends of its line */
    float radius, strength;
    int32_t age; /* steps */
} splash;

/* A cell where water and shore meet. */
typedef struct wall_cell {
    int32_t cell; /* its index */
    union {
        bool is_wet[4];     /* of a water cell: its neighbours left, right, above and below */
        int16_t repeats[2]; /* of a shore cell: offsets to the two cells whose mean it takes */
    };
    int16_t next; /* a water cell's height, during a step */
} wall_cell;

struct ripple_field {
    int32_t columns, rows, damping;
    int16_t *now, *before;
    int16_t *drag;    /* for each cell, as the kernels take it; NULL with no shore and no border */
    int16_t *lag;     /* for each cell, or NULL when there are no shallows */
    int16_t *drifted; /* where drift.c works; NULL until it has */
    int32_t border;
    bool has_shore;
    bool is_upright; /* its reflection; never so in a field that is all ring */
    /* Both are NULL until there is a shore that reflects upright. There is room for every cell: the
     * wet wall cells are listed from the start, and the dry ones from the end backward. */
    wall_cell *walls;
    int32_t *dry_walls_above; /* for each row, how many lie in the rows above it */
    int32_t wet_walls;
    int32_t restless; /* 0 while the water is known to be still; else steps to the next check */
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

/* The height clamped, or 0 on the shore. */
static inline int16_t height_in(const ripple_field *field, size_t cell, int32_t height) {
    return clamp_height(is_shore(field, cell) ? 0 : height);
}

/* The drag of land, or of water at that place in the border. */
int16_t ripple_drag_at(const ripple_field *field, int32_t x, int32_t y, bool is_dry);
/* Whether there is only water between a point and a cell. */
bool ripple_in_sight(const ripple_field *field, double from_x, double from_y, int32_t x, int32_t y);
/* Turns a grid with 0 at some cells into distances from those, where a diagonal counts as 1. No
 * number is raised. */
void ripple_spread_distances(uint8_t *distances, int32_t columns, int32_t rows);

/* Fills a row of heights at a moment between the last two steps, but for `margin` cells at each
 * end. Its first and last cells are taken for the ring. */
void ripple_blend_heights(const ripple_field *field, float blend, int32_t y, int32_t margin,
                          float *row);

/* Gives every splash its push for this step, and forgets those that have finished. */
void ripple_bob_splashes(ripple_field *field);

#endif
