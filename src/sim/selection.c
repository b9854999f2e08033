/* The picture around the seed is divided into cells. Each has a pull: inward if it looks more like
 * the seed than like the surroundings, and otherwise outward. The outline is a minimum cut, which
 * follows the pulls and prefers to run along edges. Pixels near it then side with nearby cells of
 * their own colour. */
#include "selection.h"

#include "common/numbers.h"

#include <stdlib.h>

enum {
    CELLS = 9000, /* the most, which bounds the work */
    COLOURS = 3,  /* a cell's features, in levels: brightness and two of hue; grain follows */
    FEATURES = COLOURS + 1,
    SAMPLES = 40,     /* the most cells that stand for the seed, or for the surroundings */
    LINKS = 4,        /* from a cell to the one on its right and the three below */
    ROUNDS = 60,      /* of improving the cut */
    HOLE_PARTS = 150, /* a hole is filled if this many would fit in the patch */
    MARGIN = 2 /* cells each way that vote on a pixel; also the absent cells around the patch */
};

static const double LEAST_RADIUS = 2;      /* pixels */
static const double REACH_RADII = 5;       /* the furthest from the seed's line that is taken */
static const float CORE_SHARE = 0.1F;      /* of the reach: nearer cells are the seed */
static const float AROUND_SHARE = 0.45F;   /* of the reach: further cells are the surroundings */
static const float HUE_WEIGHT = 0.7F;      /* against brightness */
static const float GRAIN_WEIGHT = 14;      /* levels for the root of the steps between pixels */
static const float LIKE_LEVELS = 17;       /* cells this far apart are a quarter alike */
static const float LEAST_LIKENESS = 0.02F; /* so that what is like neither side is left out */
static const float TIE_PULL = 0.5F;        /* so that what is like both is taken */
static const float PLAIN_PULL = 0.5F;      /* for a plain colour, where outlines cost most */
static const float CORE_PULL = 4;          /* likeness alone pulls from -1 to 1 */
static const float FAR_PULL = 4;           /* outwards, at the reach */
static const float MARKED_PULL = 1;        /* closes the slivers between one call and the next */
static const float OUTLINE_COST = 0.06F;   /* pulls to cut a link, for each cell of reach */
static const float EDGE_LEVELS = 12;       /* an edge this high halves that cost */
static const float NOISE_LEVELS = 12;      /* a pixel this near a cell's colour matches it */
static const float VOTE_SHARPNESS = 4;     /* only a close vote leaves a pixel partly marked */

typedef enum cell_state {
    CELL_ABSENT,
    CELL_OPEN,
    CELL_MARKED, /* wholly, by earlier calls */
    CELL_TAKEN
} cell_state;

typedef struct box {
    int32_t left, top, right, bottom;
} box;

typedef struct patch {
    const ripple_image *guide;
    uint8_t *levels;
    uint8_t goal; /* the level of a marked pixel */
    box pixels;
    int32_t side;           /* of a cell, in pixels */
    int32_t columns, count; /* of cells, with the margin */
    float link_cost;        /* with no edge on it */
    cell_state state[CELLS];
    float feature[FEATURES][CELLS];
    float distance[CELLS]; /* from the seed's line, as a share of the reach */
    float like_seed[CELLS], like_around[CELLS], pull[CELLS];
    float cost[LINKS][CELLS], flow[LINKS][CELLS];
    float inside[CELLS], predicted[CELLS]; /* from 0 to 1, and its extrapolation */
    int32_t list[CELLS];
    bool ungrouped[CELLS]; /* not yet reached by take_group */
} patch;

static float within(float number, float low, float high) {
    const float floored = number > low ? number : low;
    return floored < high ? floored : high;
}

static float squared(float number) {
    return number * number;
}

static void colour_of(float blue, float green, float red, float colour[COLOURS]) {
    colour[0] = (blue + 2 * green + red) / 4;
    colour[1] = HUE_WEIGHT * (red - blue);
    colour[2] = HUE_WEIGHT * (green - (red + blue) / 2);
}

static float squared_difference(const patch *area, int32_t a, int32_t b) {
    float sum = squared(area->feature[0][a] - area->feature[0][b]);
    for (int32_t t = 1; t < FEATURES; t++) {
        sum += squared(area->feature[t][a] - area->feature[t][b]);
    }
    return sum;
}

static int32_t link_step(const patch *area, int32_t link) {
    return link == 0 ? 1 : area->columns + link - 2;
}

/* A cell of the margin gives a box with no pixels. */
static box pixels_of(const patch *area, int32_t cell) {
    const box all = area->pixels;
    const int32_t left = all.left + (cell % area->columns - MARGIN) * area->side;
    const int32_t top = all.top + (cell / area->columns - MARGIN) * area->side;
    return (box){larger(left, all.left), larger(top, all.top),
                 smaller(left + area->side, all.right), smaller(top + area->side, all.bottom)};
}

static void read_cell(patch *area, int32_t cell, box own) {
    int64_t sum[COLOURS] = {0};
    int64_t steps = 0;
    int32_t unmarked = 0;
    for (int32_t y = own.top; y < own.bottom; y++) {
        const uint8_t *const row = area->levels + (ptrdiff_t)y * area->guide->width;
        const uint8_t *pixel = bitmap_at(area->guide, own.left, y);
        const ptrdiff_t up = y > own.top ? -area->guide->pitch : 0;
        for (int32_t x = own.left, before = pixel[1]; x < own.right; x++) {
            for (int32_t c = 0; c < COLOURS; c++) {
                sum[c] += pixel[c];
            }
            steps += abs(pixel[1] - before) + abs(pixel[1] - pixel[up + 1]);
            unmarked |= row[x] ^ area->goal;
            before = pixel[1];
            pixel += BYTES_PER_PIXEL;
        }
    }
    const float each = 1 / ((float)(own.right - own.left) * (float)(own.bottom - own.top));
    float features[FEATURES] = {[COLOURS] = GRAIN_WEIGHT * sqrtf((float)steps * each)};
    colour_of((float)sum[0] * each, (float)sum[1] * each, (float)sum[2] * each, features);
    for (int32_t t = 0; t < FEATURES; t++) {
        area->feature[t][cell] = features[t];
    }
    area->state[cell] = unmarked ? CELL_OPEN : CELL_MARKED;
}

/* Lists the cells of the seed, or those of the surroundings, and counts them. */
static int32_t list_cells(patch *area, bool of_seed) {
    int32_t listed = 0;
    for (int32_t i = 0; i < area->count; i++) {
        if (of_seed ? area->state[i] != CELL_ABSENT && area->distance[i] <= CORE_SHARE
                    : area->state[i] == CELL_OPEN && area->distance[i] > AROUND_SHARE) {
            area->list[listed++] = i;
        }
    }
    return listed;
}

/* How like each cell is to the listed ones, from 0 to 1. */
static void measure_likeness(const patch *area, int32_t listed, float *likeness) {
    const int32_t samples = smaller(listed, SAMPLES);
    for (int32_t s = 0; s < samples; s++) {
        const int32_t sample = area->list[s * listed / samples];
        const float weight = squared(squared(LIKE_LEVELS)) / (float)samples;
        for (int32_t i = 0; i < area->count; i++) {
            likeness[i] +=
                weight / squared(squared(LIKE_LEVELS) + squared_difference(area, i, sample));
        }
    }
}

static void weigh_cell(patch *area, int32_t cell) {
    const float seed = area->like_seed[cell];
    const float around = area->like_around[cell] + LEAST_LIKENESS;
    const float distance = area->distance[cell];
    const float by_likeness = (seed - around) / (seed + around) + TIE_PULL + PLAIN_PULL * seed;
    const float by_place =
        distance <= CORE_SHARE ? CORE_PULL : -FAR_PULL * squared(distance * distance * distance);
    const bool held = area->state[cell] == CELL_MARKED && distance > CORE_SHARE && distance < 1;
    area->pull[cell] = held ? MARKED_PULL : by_likeness + by_place;
    area->inside[cell] = area->predicted[cell] = area->pull[cell] > 0 ? 1 : 0;
    for (int32_t link = 0; link < LINKS; link++) {
        const int32_t next = cell + link_step(area, link);
        if (area->state[next] != CELL_ABSENT) {
            area->cost[link][cell] =
                area->link_cost / (1 + squared_difference(area, cell, next) / squared(EDGE_LEVELS));
        }
    }
}

/* One round of Chambolle and Pock's primal-dual method, at the fastest rate that is stable. */
static void improve_cut(patch *area) {
    const int32_t first = area->columns + 1;
    const int32_t end = area->count - first;
    for (int32_t link = 0; link < LINKS; link++) {
        const int32_t step = link_step(area, link);
        for (int32_t i = first; i < end; i++) {
            const float flow = area->flow[link][i] + area->predicted[i] - area->predicted[i + step];
            area->flow[link][i] = within(flow, -area->cost[link][i], area->cost[link][i]);
        }
    }
    for (int32_t i = first; i < end; i++) {
        float force = area->pull[i];
        for (int32_t link = 0; link < LINKS; link++) {
            force += area->flow[link][i - link_step(area, link)] - area->flow[link][i];
        }
        const float moved = within(area->inside[i] + force / (4 * LINKS), 0, 1);
        area->predicted[i] = 2 * moved - area->inside[i];
        area->inside[i] = moved;
    }
}

/* Finds the ungrouped cells that are connected to `first`. They are taken if they are the seed's,
 * or if they are a small hole in what was taken. */
static void take_group(patch *area, int32_t first, bool of_seed) {
    const int32_t steps[] = {-1, 1, -area->columns, area->columns};
    int32_t listed = 1;
    bool touches = false;
    bool escapes = false;
    area->list[0] = first;
    area->ungrouped[first] = false;
    for (int32_t done = 0; done < listed; done++) {
        escapes |= area->distance[area->list[done]] >= 1;
        for (int32_t i = 0; i < LENGTH_OF(steps); i++) {
            const int32_t next = area->list[done] + steps[i];
            touches |= area->state[next] == CELL_TAKEN;
            if (area->ungrouped[next]) {
                area->ungrouped[next] = false;
                area->list[listed++] = next;
            }
        }
    }
    if (of_seed || (touches && !escapes && listed <= area->count / HOLE_PARTS)) {
        for (int32_t i = 0; i < listed; i++) {
            area->state[area->list[i]] = CELL_TAKEN;
        }
    }
}

/* Takes what is inside the cut and joined to the seed, or else the holes that this left. */
static void take(patch *area, bool of_seed) {
    for (int32_t i = 0; i < area->count; i++) {
        area->ungrouped[i] =
            of_seed ? area->inside[i] > 0.5F && area->distance[i] < 1 : area->state[i] == CELL_OPEN;
    }
    for (int32_t i = 0; i < area->count; i++) {
        if (area->ungrouped[i] && (!of_seed || area->distance[i] <= CORE_SHARE)) {
            take_group(area, i, of_seed);
        }
    }
}

/* How much of a pixel is in. Cells have more weight the nearer they are, in place and in colour. */
static float vote(const patch *area, int32_t cell, box own, int32_t x, int32_t y) {
    const uint8_t *const pixel = bitmap_at(area->guide, x, y);
    const float across = ((float)(x - own.left) + 0.5F) / (float)area->side - 0.5F;
    const float down = ((float)(y - own.top) + 0.5F) / (float)area->side - 0.5F;
    float colour[COLOURS];
    colour_of(pixel[0], pixel[1], pixel[2], colour);
    float votes[CELL_TAKEN + 1] = {0};
    for (int32_t row = -MARGIN; row <= MARGIN; row++) {
        for (int32_t column = -MARGIN; column <= MARGIN; column++) {
            const int32_t voter = cell + row * area->columns + column;
            const float nearness = squared(MARGIN + 0.5F) - squared(across - (float)column) -
                                   squared(down - (float)row);
            float apart = squared(NOISE_LEVELS);
            for (int32_t c = 0; c < COLOURS; c++) {
                apart += squared(colour[c] - area->feature[c][voter]);
            }
            votes[area->state[voter]] += nearness > 0 ? squared(nearness) / apart : 0;
        }
    }
    const float in = votes[CELL_TAKEN] + votes[CELL_MARKED];
    return within((in / (in + votes[CELL_OPEN]) - 0.5F) * VOTE_SHARPNESS + 0.5F, 0, 1);
}

static void mark_cell(const patch *area, int32_t cell) {
    bool beside[CELL_TAKEN + 1] = {false};
    for (int32_t i = 0; i < 3 * 3; i++) {
        beside[area->state[cell + (i / 3 - 1) * area->columns + i % 3 - 1]] = true;
    }
    const box own = pixels_of(area, cell);
    for (int32_t y = own.top; beside[CELL_TAKEN] && y < own.bottom; y++) {
        uint8_t *const row = area->levels + (ptrdiff_t)y * area->guide->width;
        for (int32_t x = own.left; x < own.right; x++) {
            if (row[x] != area->goal) {
                const float share = beside[CELL_OPEN] ? vote(area, cell, own, x, y) : 1;
                const int32_t covered = (int32_t)(share * UINT8_MAX);
                row[x] = (uint8_t)(area->goal ? larger(row[x], covered)
                                              : smaller(row[x], UINT8_MAX - covered));
            }
        }
    }
}

static void lay_cells(patch *area, seed_stroke seed) {
    const double reach = REACH_RADII * fmax(seed.radius, LEAST_RADIUS);
    const extent size = bitmap_size(area->guide);
    const box all = {(int32_t)clamped(fmin(seed.from.x, seed.to.x) - reach, 0, size.width),
                     (int32_t)clamped(fmin(seed.from.y, seed.to.y) - reach, 0, size.height),
                     (int32_t)clamped(fmax(seed.from.x, seed.to.x) + reach, 0, size.width),
                     (int32_t)clamped(fmax(seed.from.y, seed.to.y) + reach, 0, size.height)};
    area->pixels = all;
    int32_t rows;
    do {
        area->side++;
        area->columns = (all.right - all.left + area->side - 1) / area->side + 2 * MARGIN;
        rows = (all.bottom - all.top + area->side - 1) / area->side + 2 * MARGIN;
    } while (rows > CELLS / area->columns);
    area->count = area->columns * rows;
    area->link_cost = OUTLINE_COST * (float)fmin(reach / area->side, sqrt(area->count) / 2);
    for (int32_t i = 0; i < area->count; i++) {
        const box own = pixels_of(area, i);
        if (own.left < own.right && own.top < own.bottom) {
            const point middle = {(own.left + own.right) / 2.0, (own.top + own.bottom) / 2.0};
            /* Less half a cell, so that the line has cells of its own however coarse they are. */
            const double distance = distance_to_line(middle, seed.from, seed.to) - area->side / 2.0;
            area->distance[i] = (float)(distance / reach);
            read_cell(area, i, own);
        }
    }
}

bool selection_grow(const ripple_image *guide, seed_stroke seed, uint8_t *levels, problem *why) {
    patch *const area = calloc(1, sizeof *area);
    if (!area) {
        return FAIL_NO_MEMORY(why);
    }
    area->guide = guide;
    area->levels = levels;
    area->goal = seed.wet ? UINT8_MAX : 0;
    lay_cells(area, seed);
    measure_likeness(area, list_cells(area, true), area->like_seed);
    measure_likeness(area, list_cells(area, false), area->like_around);
    for (int32_t i = 0; i < area->count; i++) {
        if (area->state[i] != CELL_ABSENT) {
            weigh_cell(area, i);
        }
    }
    for (int32_t i = 0; i < ROUNDS; i++) {
        improve_cut(area);
    }
    take(area, true);
    take(area, false);
    for (int32_t i = 0; i < area->count; i++) {
        if (area->state[i] != CELL_ABSENT) {
            mark_cell(area, i);
        }
    }
    free(area);
    return true;
}
