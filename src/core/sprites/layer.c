/* The sheet's outline is taken forward to the frame, which gives the runs. Then the nodes that
 * those need are taken back to the picture. */
#include "core/sprites/layer.h"

static const double DENSEST = 1.55; /* texels a pixel, beyond which a sheet would shimmer */
/* A map has this many units from the picture's middle to its edge. A small sprite has fewer, so
 * that the nodes around it fit 16 bits too. */
static const double MOST_UNITS = 8192, LEAST_UNITS = 512, UNITS_PER_PIXEL = 256;
static const double MOST_SWAY = 0.49;   /* units for each of a slope, so that their sum fits too */
static const double SQUARES_ALONG = 24; /* a map's most, along a spine */
/* A flat, rigid sprite's map is exact, so it needs only this many across its shorter side. */
static const double RIGID_SQUARES = 8;
static const double SOFTENING =
    0.3; /* the last share of a level's range, where the next fades in */
static const double SMALLEST = 0.01; /* pixels */
static const double FURTHEST = 1e6;  /* pixels */

enum {
    WIDEST_SQUARE_BITS = 9,
    END_POINTS = 3, /* between the two sides of an outline */
    HALF_OUTLINE = SLICES + 1 + END_POINTS,
    OUTLINE_POINTS = 2 * HALF_OUTLINE
};

/* A layer while it is placed. Its scale is that at the spine's middle. */
typedef struct placing {
    const water_look *look;
    const spine *along;
    sprite_kind kind;
    int32_t width, height, strip_bits; /* of what it is drawn on */
    double perspective;
    double zoom;           /* its pixels for each of the frame's */
    pair per_cell, corner; /* its pixels: without perspective, and where the field's corner lies */
    pair cell;             /* pixels */
    pair per_pixel[2];     /* how each coordinate of a place grows with x and with y */
    double halves[2];      /* pixels from the picture's middle to its edge, along and across */
    double units[2];
    pair shift; /* pixels for each of a slope */
} placing;

/* The inverse of ripple_perspective. Points near the eye, or behind it, stay far below the frame.
 */
static pair frame_pixel_of(const water_look *look, pair cell) {
    const double p = look->options[RIPPLE_WATER_PERSPECTIVE];
    const pair at = {cell.x / look->columns, cell.y / look->rows};
    const double farness = clamp_real(1 + p - 2 * p * at.y, (1 - p) / 16, INFINITY);
    return (pair){
        clamp_real((0.5 + (at.x - 0.5) * (1 + p) / farness) * look->width, -FURTHEST, FURTHEST),
        clamp_real(at.y * (1 - p) / farness * look->height, -FURTHEST, FURTHEST)};
}

static pair pixel_of(const placing *at, pair cell) {
    const pair from = at->perspective > 0 ? frame_pixel_of(at->look, cell) : cell;
    const pair times = at->perspective > 0 ? (pair){at->zoom, at->zoom} : at->per_cell;
    return (pair){clamp_real(from.x * times.x + at->corner.x, -FURTHEST, FURTHEST),
                  clamp_real(from.y * times.y + at->corner.y, -FURTHEST, FURTHEST)};
}

static pair cell_of(const placing *at, int32_t x, int32_t y) {
    const pair from = {x + 0.5 - at->corner.x, y + 0.5 - at->corner.y};
    if (at->perspective == 0) {
        return (pair){from.x / at->per_cell.x, from.y / at->per_cell.y};
    }
    pair share = {from.x / (at->zoom * at->look->width), from.y / (at->zoom * at->look->height)};
    ripple_perspective(at->perspective, &share.x, &share.y);
    return (pair){share.x * at->look->columns, share.y * at->look->rows};
}

typedef struct bounds {
    pair low, high;
} bounds;

static bounds bounds_of(const pair *points, int32_t count) {
    bounds all = {points[0], points[0]};
    for (const pair *at = points + 1; at < points + count; at++) {
        all.low =
            (pair){at->x < all.low.x ? at->x : all.low.x, at->y < all.low.y ? at->y : all.low.y};
        all.high = (pair){at->x > all.high.x ? at->x : all.high.x,
                          at->y > all.high.y ? at->y : all.high.y};
    }
    return all;
}

/* The numbers are far from overflowing. Held as whole ones, they need no branch. */
static int32_t held_within(double number, int32_t most) {
    return clamp_int((int32_t)number, 0, most);
}

/* The pixels or cells that lie within a margin of it, in a grid of this size. */
static ripple_box box_around(bounds area, pair margin, int32_t width, int32_t height) {
    return (ripple_box){held_within(area.low.x - margin.x, width),
                        held_within(area.low.y - margin.y, height),
                        held_within(area.high.x + margin.x + 1, width),
                        held_within(area.high.y + margin.y + 1, height)};
}

/* All but what depends on the sprite's pose. `cell` is in the frame's pixels. */
static placing grid_for(const water_look *look, sprite_kind kind, cell_pixels cell) {
    if (kind == SPRITE_SHADOW) {
        return (placing){look,
                         .kind = kind,
                         look->columns + 2 * LATTICE_MARGIN,
                         look->rows + 2 * LATTICE_MARGIN,
                         STRIP_BITS,
                         .per_cell = {1, 1},
                         {LATTICE_MARGIN, LATTICE_MARGIN},
                         {1, 1}};
    }
    const bool is_deep = kind == SPRITE_DEEP;
    const double zoom = is_deep ? 0.5 : 1;
    return (placing){look,
                     .kind = kind,
                     is_deep ? look->width / 2 + 1 : look->width,
                     is_deep ? look->height / 2 + 1 + FIRST_SAMPLE_ROW : look->height,
                     STRIP_BITS - is_deep,
                     look->options[RIPPLE_WATER_PERSPECTIVE],
                     zoom,
                     {zoom * look->width / look->columns, zoom * look->height / look->rows},
                     is_deep ? (pair){0.25, 0.25 + FIRST_SAMPLE_ROW} : (pair){0, 0},
                     {zoom * cell.width, zoom * cell.height}};
}

static placing measure(const pond_lattice *lattice, const spine *along, double depth,
                       sprite_kind kind) {
    const water_look *const look = lattice->look;
    const double y =
        clamp_real(frame_pixel_of(look, along->joints[along->bones / 2]).y, 0, look->height - 1);
    const cell_pixels cell = ripple_cell_pixels(look, y / look->height);
    placing made = grid_for(look, kind, cell);
    made.along = along;
    const int16_t *const refraction = lattice->plane->pixel_rows[(int32_t)y].refraction;
    const double per_slope = depth / 32768 / SUBPIXELS;
    made.shift = (pair){refraction[0] * per_slope * made.cell.x / cell.width,
                        refraction[1] * per_slope * made.cell.y / cell.height};
    const pair ahead = along->headings[along->bones / 2];
    made.per_pixel[0] = (pair){2 * ahead.x / (along->length * made.cell.x),
                               2 * ahead.y / (along->length * made.cell.y)};
    made.per_pixel[1] = (pair){-2 * ahead.y / (along->width * made.cell.x),
                               2 * ahead.x / (along->width * made.cell.y)};
    for (int32_t axis = 0; axis < 2; axis++) {
        const pair rate = made.per_pixel[axis];
        made.halves[axis] = 1 / sqrt(rate.x * rate.x + rate.y * rate.y);
        made.units[axis] = clamp_real(made.halves[axis] * UNITS_PER_PIXEL, LEAST_UNITS, MOST_UNITS);
    }
    return made;
}

static const sheet *last_level(const ripple_cutout *cutout) {
    return cutout->levels + cutout->level_count - 1;
}

static const sheet *level_for(const ripple_cutout *cutout, const placing *at) {
    const sheet *level = cutout->levels;
    while (level < last_level(cutout) &&
           (max_int(level->size[0], level->size[1]) > MOST_TEXELS ||
            level->half[0] > DENSEST * at->halves[0] || level->half[1] > DENSEST * at->halves[1])) {
        level++;
    }
    return level;
}

static sheet_view view_of(const sheet *from, const placing *at) {
    const int32_t finer = 1 << LAKE_SUBPIXEL_BITS;
    sheet_view made = {from->texels, .stride = from->stride};
    for (int32_t axis = 0; axis < 2; axis++) {
        const double coming = at->per_pixel[axis].y * from->half[axis] * (1 << at->strip_bits);
        made.coming +=
            round_int(clamp_real(coming, -MOST_TEXELS, MOST_TEXELS)) * (axis ? from->stride : 1);
        made.scale[axis] = to_q15(from->half[axis] * finer / at->units[axis]);
        made.middle[axis] = (int16_t)round_int((from->middle[axis] - 0.5) * finer);
        made.last[axis] = (int16_t)((from->size[axis] + 1) * finer);
    }
    return made;
}

/* The deeper it lies, the coarser its level. Returns the sheet whose outline holds it. */
static const sheet *choose_body(sprite_paint *paint, const ripple_cutout *cutout, const placing *at,
                                double depth) {
    const sheet *level = level_for(cutout, at);
    const double wanted = murky_texel(at->look, depth); /* cells */
    double texel = fmax(at->along->length / level->half[0], at->along->width / level->half[1]) / 2;
    for (; level < last_level(cutout) && 2 * texel <= wanted; level++) {
        texel *= 2;
    }
    const double softness = (wanted / texel - 2 + SOFTENING) / SOFTENING;
    paint->softness = to_q15(level < last_level(cutout) ? fmax(softness, 0) : 0);
    paint->sharp = view_of(level, at);
    if (paint->softness > 0) {
        paint->soft = view_of(++level, at);
    }
    return level;
}

/* Even the soft shadow of a small thing would flicker between the cells. So that is the alpha of a
 * level whose texels are about a cell long. */
static const sheet *choose_shadow(sprite_paint *paint, const ripple_cutout *cutout,
                                  const placing *at) {
    const sheet *from = &cutout->shadow;
    if (from->half[0] > 3 * at->halves[0]) {
        from = level_for(cutout, at);
        paint->softness = INT16_MAX;
    }
    paint->sharp = view_of(from, at);
    return from;
}

static void find_sway(sprite_paint *paint, const placing *at) {
    for (int32_t axis = 0; axis < 2; axis++) {
        const pair rate = at->per_pixel[axis];
        const double units = at->units[axis];
        paint->sway[axis][0] =
            to_q15(clamp_real(rate.x * units * at->shift.x, -MOST_SWAY, MOST_SWAY));
        paint->sway[axis][1] =
            to_q15(clamp_real(rate.y * units * at->shift.y, -MOST_SWAY, MOST_SWAY));
    }
}

/* Along one side and across the end, and then back along the other. */
static pair outline_place(const sheet *of, int32_t point) {
    const int32_t side = point / HALF_OUTLINE;
    const int32_t past_end = max_int(point % HALF_OUTLINE - SLICES, 0);
    const int32_t along = point % HALF_OUTLINE - past_end;
    const int32_t step = side ? SLICES - along : along;
    const double *const sides = of->sides[step];
    return (pair){of->ends[0] + (of->ends[1] - of->ends[0]) * step * (1.0 / SLICES),
                  sides[side] + (sides[!side] - sides[side]) * past_end / (END_POINTS + 1)};
}

/* Each edge of the outline widens the runs of the bands that it comes near. */
static void find_runs(layer *placed, const placing *at, const pair *outline, int32_t count,
                      pair margin) {
    const int32_t bits = placed->band_bits;
    for (int32_t band = 0; band < MAP_SIDE << BAND_BITS; band++) {
        placed->runs[band][0] = INT16_MAX;
        placed->runs[band][1] = 0;
    }
    ripple_box boxes[OUTLINE_POINTS + 1];
    for (int32_t i = 0; i < count; i++) {
        boxes[i] = box_around((bounds){outline[i], outline[i]}, margin, at->width, at->height);
    }
    boxes[count] = boxes[0];
    for (int32_t i = 0; i < count; i++) {
        const ripple_box last = boxes[i];
        const ripple_box near = boxes[i + 1];
        const int32_t top = min_int(near.top, last.top) - placed->corner[1];
        const int32_t end = max_int(near.bottom, last.bottom) - placed->corner[1];
        const int32_t left = min_int(near.left, last.left) & -MAP_BLOCK;
        const int32_t right = max_int(near.right, last.right);
        for (int32_t band = top >> bits; band << bits < end; band++) {
            int16_t *const run = placed->runs[band];
            run[0] = (int16_t)min_int(run[0], left);
            run[1] = (int16_t)max_int(run[1], right);
        }
    }
}

/* It is rounded while it is positive, which needs no branch. */
static int16_t node_of(double units) {
    return (int16_t)((int32_t)(clamp_real(units, -MOST_NODE, MOST_NODE) + MOST_NODE + 0.5) -
                     MOST_NODE);
}

/* A row of nodes serves the squares above it and those below. */
static void find_nodes(layer *placed, const placing *at) {
    const int32_t bits = placed->paint.square_bits;
    const int32_t bands = 1 << (bits - placed->band_bits); /* in a row of squares */
    for (int32_t row = 0; row <= ((placed->bottom - 1 - placed->corner[1]) >> bits) + 1; row++) {
        int32_t left = INT16_MAX;
        int32_t right = 0;
        for (int32_t band = max_int(row - 1, 0) * bands; band < (row + 1) * bands; band++) {
            left = min_int(left, placed->runs[band][0]);
            right = max_int(right, placed->runs[band][1]);
        }
        for (int32_t column = (left - placed->corner[0]) >> bits;
             left < right && column <= ((right - 1 - placed->corner[0]) >> bits) + 1; column++) {
            const pair place =
                ripple_spine_place(at->along, cell_of(at, placed->corner[0] + (column << bits),
                                                      placed->corner[1] + (row << bits)));
            int16_t *const node = placed->nodes[row * MAP_SIDE + column];
            node[0] = node_of(place.x * at->units[0]);
            node[1] = node_of(place.y * at->units[1]);
        }
    }
}

/* How far from its outline a layer may show: by the steepest slope, and by what the outline and the
 * map cut off a bend. */
static pair margin_of(const placing *at) {
    const double bend = fmin(0.5 + at->along->sharpest * at->halves[0] / SLICES, FURTHEST);
    return (pair){bend + SLOPE_ONE * at->shift.x, bend + SLOPE_ONE * at->shift.y};
}

/* The squares keep their places on the frame, so that a sprite at rest does not quiver. */
static int32_t square_bits_for(const placing *at, ripple_box box) {
    const int32_t side = max_int(box.right - box.left, box.bottom - box.top);
    const bool is_even = at->along->bones == 1 && at->perspective == 0;
    const double least = is_even ? 2 * fmin(at->halves[0], at->halves[1]) / RIGID_SQUARES
                                 : 2 * at->halves[0] / SQUARES_ALONG;
    int32_t bits = STRIP_BITS;
    while ((1 << bits < least && bits < WIDEST_SQUARE_BITS) || side > (MAP_SIDE - 4) << bits) {
        bits++;
    }
    return bits;
}

void ripple_place_layer(layer *placed, const pond_lattice *lattice, const ripple_cutout *cutout,
                        const spine *along, double depth) {
    const water_look *const look = lattice->look;
    placed->top = placed->bottom = 0;
    if (fmin(along->length, along->width) * look->width < SMALLEST * look->columns) {
        return;
    }
    sprite_paint *const paint = &placed->paint;
    const bool is_shadow = paint->kind == SPRITE_SHADOW;
    const placing at = measure(lattice, along, depth, paint->kind);
    const sheet *const from =
        is_shadow ? choose_shadow(paint, cutout, &at) : choose_body(paint, cutout, &at, depth);
    pair outline[OUTLINE_POINTS];
    /* Each point of a side holds the slices beside it, so few pixels can do with every other. */
    const int32_t stride = is_shadow || at.halves[0] < SLICES ? 2 : 1;
    const int32_t count = OUTLINE_POINTS / stride;
    for (int32_t i = 0; i < count; i++) {
        outline[i] = pixel_of(&at, ripple_spine_point(along, outline_place(from, i * stride)));
    }
    const pair margin = margin_of(&at);
    const ripple_box box = box_around(bounds_of(outline, count), margin, at.width, at.height);
    if (box_is_empty(box) || from->ends[1] < from->ends[0]) {
        return;
    }
    const int32_t bits = paint->square_bits = square_bits_for(&at, box);
    placed->band_bits = max_int(bits - BAND_BITS, at.strip_bits);
    placed->corner[0] = box.left >> bits << bits;
    placed->corner[1] = box.top >> bits << bits;
    placed->top = box.top & -(1 << at.strip_bits);
    placed->bottom = round_up(box.bottom, 1 << at.strip_bits);
    find_sway(paint, &at);
    find_runs(placed, &at, outline, count, margin);
    find_nodes(placed, &at);
}

bool ripple_find_strip(sprite_strip *strip, const layer *placed, ripple_box pixels) {
    if (pixels.top < placed->top || pixels.top >= placed->bottom) {
        return false;
    }
    const int32_t bits = placed->paint.square_bits;
    const int32_t down = pixels.top - placed->corner[1];
    const int16_t *const run = placed->runs[down >> placed->band_bits];
    const int16_t *const above =
        (const int16_t *)placed->nodes + (ptrdiff_t)(down >> bits) * 2 * MAP_SIDE;
    *strip = (sprite_strip){max_int(run[0] - pixels.left, 0),
                            min_int(run[1], pixels.right) - pixels.left,
                            pixels.bottom - pixels.top,
                            {above, above + (ptrdiff_t)2 * MAP_SIDE,
                             (int16_t)((down & ((1 << bits) - 1)) << (15 - bits))},
                            placed->corner[0] - pixels.left};
    return strip->start < strip->end;
}
