/* What the pond and the lake share: the picture, its land, the options and the frame in hand. */
#ifndef CORE_LOOK_LOOK_H
#define CORE_LOOK_LOOK_H

#include "core/box.h"
#include "core/field/field.h"
#include "core/memory.h"
#include "core/pixels.h"
#include "core/swell/swell.h"
#include "ripple/water.h"

enum {
    OPTIONS = RIPPLE_WATER_FLOOD + 1,
    MOST_STRENGTH = 2, /* of the refraction and the highlights */
    HALF_LEVEL = 1 << (LEVEL_BITS - 1),
    MOST_BANDS = 8 /* workers that have memory of their own */
};

typedef enum tile_kind {
    TILE_WATER,
    TILE_MIXED,
    TILE_LAND
} tile_kind;

typedef struct water_look {
    const kernel_table *kernels;
    arena memory;
    int32_t width, height; /* pixels */
    int32_t columns, rows; /* cells */
    double options[OPTIONS];
    cell_waves waves;

    ripple_pixels kind; /* of the caller's images */
    uint32_t *picture;  /* as B, G, R, A */
    uint32_t *above;    /* likewise, what a crop has cut off its top; owned apart from the arena */
    int32_t rows_above;

    bool has_land;
    int32_t edge_radius; /* of its soft edge, in pixels */
    uint8_t *wetness;    /* for each pixel, from 0 to 255 */
    uint8_t *tiles;      /* a tile_kind for each tile of each row */
    int32_t *edge_sums;  /* for each column, while the edge is softened */

    ripple_box moving; /* holds every tile of the last frame that showed water */

    /* Since the last frame. */
    bool skips_still_parts;
    ripple_box changed_picture, changed_land;
    bool changed_options[OPTIONS];

    int32_t workers;
    ripple_run_tasks *run;
    void *host;

    /* Only while a frame is drawn. */
    const ripple_field *field;
    float blend;
    const ripple_image *target;
    water_tint tint;
} water_look;

static const water_tint UNTINTED = {{INT16_MAX, INT16_MAX, INT16_MAX},
                                    {HALF_LEVEL, HALF_LEVEL, HALF_LEVEL}};

/* Reads a box of a mask of the picture's size. Widened land takes in pixels that are half land. */
void ripple_read_land(water_look *look, const uint8_t *mask, ptrdiff_t pitch, ripple_box box,
                      bool widens);

/* The smallest box that holds the tiles with any water, in the rows from `top` up to `bottom`. */
ripple_box ripple_wet_box(const water_look *look, int32_t top, int32_t bottom);

/* These work on the frame's row y, from `left` to `right`. The first draws it as still water. The
 * second draws the land over water that has been drawn, from a tile's start. The last turns it into
 * the caller's kind of pixels. */
void ripple_draw_calm(const water_look *look, int32_t y, int32_t left, int32_t right,
                      const water_tint *tint);
void ripple_draw_land(const water_look *look, int32_t y, int32_t left, int32_t right);
void ripple_finish_pixels(const water_look *look, int32_t y, int32_t left, int32_t right);

static inline row_set allocate_rows(arena *owner, int32_t count, int32_t length) {
    return (row_set){ripple_allocate_in(owner, (size_t)count * (size_t)length, sizeof(int16_t)),
                     length};
}

static inline ptrdiff_t pixel_index(const water_look *look, int32_t x, int32_t y) {
    return (ptrdiff_t)y * look->width + x;
}

static inline uint8_t *target_at(const water_look *look, int32_t x, int32_t y) {
    return image_row(look->target, y) + (ptrdiff_t)x * PIXEL_BYTES;
}

static inline ripple_box whole_picture(const water_look *look) {
    return (ripple_box){0, 0, look->width, look->height};
}

/* The width in whole tiles, and so in whole vectors. */
static inline int32_t padded_width(const water_look *look) {
    return round_up(look->width, TILE_PIXELS);
}

static inline uint8_t *tile_at(const water_look *look, int32_t x, int32_t y) {
    return look->tiles + ((ptrdiff_t)y * padded_width(look) + x) / TILE_PIXELS;
}

static inline bool is_all_land(const water_look *look, int32_t x, int32_t y) {
    return look->has_land && *tile_at(look, x, y) == TILE_LAND;
}

static inline void run_on_workers(const water_look *look, ripple_task *task, void *frame) {
    if (look->workers > 1) {
        look->run(look->host, look->workers, task, frame);
    } else {
        task(frame, 0);
    }
}

/* Rows of cells are blended by a quadratic B-spline, which has no creases. This fills Q15 weights
 * that sum to `share`, and returns the first of their rows. */
static inline int32_t spline_weights(double position, double share, int16_t weights[TAPS]) {
    const double row = floor(position);
    const double past = position - row;
    const double whole[TAPS] = {(1 - past) * (1 - past) / 2, 0.5 + past * (1 - past),
                                past * past / 2};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        weights[tap] = to_q15(whole[tap] * share);
    }
    return (int32_t)row - 1;
}

/* The first sample lies at `start`, and the others follow at `rate`. Both are in cells. */
static inline stretch stretch_from(double start, double rate, int32_t columns) {
    return (stretch){(int64_t)(start * 0x1p32), (int64_t)(rate * 0x1p32), columns};
}

static inline int32_t stretch_cell(const stretch *across, int32_t x) {
    return stretch_position(across, x) >> STRETCH_BITS;
}

#endif
