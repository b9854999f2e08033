/* The picture is sampled on a fixed grid, and each line between two rows gets a score. A waterline
 * is a straight edge that stands alone, and what is below it mirrors what is above and is no
 * greener or browner. The best line is sure if it is good and far ahead of the rest. */
#include "waterline.h"

#include "common/bitmap.h"
#include "common/numbers.h"

#include <stdlib.h>

/* Lengths are in cells of the grid, and line y is the top of row y. */
enum {
    CHANNELS = 3, /* of colour */
    COLUMNS = 64,
    ROWS = 256,
    SAMPLES_ACROSS = 4, /* pixels read in a cell */
    SAMPLES_DOWN = 2,
    FIRST_LINE = 26, /* a tenth of the way down */
    LAST_LINE = ROWS - FIRST_LINE,
    NEAR = 10,         /* the radius of a cell's surroundings */
    STRETCH = 8,       /* columns along which an edge must keep its sign */
    MOST_TILT = 6,     /* rows from side to side: about a degree */
    MIRROR_DEPTH = 56, /* rows compared on each side of a line */
    STREAK_DEPTH = 32, /* the same, for reflections that ripples have smeared */
    CLUTTER_RADIUS = 24,
    SMALLEST_SURE = 32 /* pixels on a side */
};

/* What each sign adds to a score, where a perfect edge adds 1. Chosen by trial on photos. */
static const double mirror_weight = 0.75, streak_weight = 0.25;
static const double land_weight = -0.3, clutter_weight = -0.65, off_centre_weight = -0.85;
/* The least that the best score and its lead over any other line must add up to. */
static const double sure_score = 0.7;
/* From this much land on, a line is the edge of a field or a beach however good its score. */
static const double sure_land = 0.25;

typedef struct plane {
    float at[ROWS][COLUMNS];
} plane;

typedef struct grid {
    plane colour[CHANNELS]; /* levels, 0 to 255 */
    plane steps[CHANNELS];  /* changes down the picture, -1 to 1 */
    plane slopes;           /* changes of brightness across it, in levels */
    plane streaks, shapes;  /* the slopes from -1 to 1: all, and those that end within a few rows */
    plane scratch, mean;
} grid;

static int32_t inside(int32_t row) {
    return larger(0, smaller(row, ROWS - 1));
}

/* The middle of one of `count` equal parts of a side. */
static int32_t pixel_of(int32_t part, int32_t count, int32_t side) {
    return (int32_t)((2 * (int64_t)part + 1) * side / (2 * (int64_t)count));
}

static void sample(const ripple_image *picture, grid *cells) {
    for (int32_t down = 0; down < ROWS * SAMPLES_DOWN; down++) {
        const int32_t y = pixel_of(down, ROWS * SAMPLES_DOWN, picture->height);
        for (int32_t across = 0; across < COLUMNS * SAMPLES_ACROSS; across++) {
            const int32_t x = pixel_of(across, COLUMNS * SAMPLES_ACROSS, picture->width);
            const uint8_t *pixel = bitmap_at(picture, x, y);
            for (int32_t c = 0; c < CHANNELS; c++) {
                cells->colour[c].at[down / SAMPLES_DOWN][across / SAMPLES_ACROSS] +=
                    (float)pixel[c] / (SAMPLES_ACROSS * SAMPLES_DOWN);
            }
        }
    }
}

static void blur_down(const plane *restrict in, int32_t radius, plane *restrict out) {
    float sums[COLUMNS] = {0};
    for (int32_t y = -2 * radius; y < ROWS; y++) {
        const float *entering = in->at[inside(y + radius)];
        for (int32_t x = 0; x < COLUMNS; x++) {
            sums[x] += entering[x];
        }
        for (int32_t x = 0; y >= 0 && x < COLUMNS; x++) {
            out->at[y][x] = sums[x] / (float)(2 * radius + 1);
            sums[x] -= in->at[inside(y - radius)][x];
        }
    }
}

/* Keeps what differs from the mean within `radius` rows, and scales it to -1 to 1 by how it stands
 * out from its surroundings, so that a faint shore counts as much as a bright cloud. */
static void keep_detail(plane *values, int32_t radius, float noise, grid *cells) {
    blur_down(values, radius, &cells->mean);
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            values->at[y][x] -= cells->mean.at[y][x];
            cells->scratch.at[y][x] = fabsf(values->at[y][x]);
        }
    }
    blur_down(&cells->scratch, NEAR, &cells->mean);
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            values->at[y][x] /= cells->scratch.at[y][x] + cells->mean.at[y][x] + noise;
        }
    }
}

static void find_changes(grid *cells) {
    const float step_noise = 4; /* levels, as are the next two */
    const float shape_noise = 1;
    const float streak_noise = 3;
    for (int32_t c = 0; c < CHANNELS; c++) {
        const plane *colour = &cells->colour[c];
        for (int32_t y = 0; y < ROWS; y++) {
            for (int32_t x = 0; x < COLUMNS; x++) {
                cells->steps[c].at[y][x] =
                    (colour->at[y][x] + colour->at[inside(y + 1)][x]) -
                    (colour->at[inside(y - 1)][x] + colour->at[inside(y - 2)][x]);
                cells->slopes.at[y][x] +=
                    (colour->at[y][x] - colour->at[y][larger(x - 1, 0)]) / CHANNELS;
            }
        }
        keep_detail(&cells->steps[c], NEAR, step_noise, cells);
    }
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            const float slope = cells->slopes.at[y][x];
            cells->streaks.at[y][x] = slope / (fabsf(slope) + streak_noise);
        }
    }
    /* Trunks and walls mirror themselves about every line, so the shapes leave them out. */
    blur_down(&cells->slopes, 1, &cells->shapes);
    keep_detail(&cells->shapes, 2 * NEAR, shape_noise, cells);
}

/* From 0 to 1: how much of the width has an edge on this line, at the tilt that suits it best. */
static double edge_at(const grid *cells, int32_t line) {
    const double tilt_cost = 0.015; /* a row */
    double best = 0;
    for (int32_t tilt = -MOST_TILT; tilt <= MOST_TILT; tilt += 2) {
        float total = 0;
        for (int32_t left = 0; left < COLUMNS; left += STRETCH) {
            const int32_t y =
                inside(line + tilt * (2 * left + STRETCH - COLUMNS) / (2 * (COLUMNS - STRETCH)));
            for (int32_t c = 0; c < CHANNELS; c++) {
                float sum = 0;
                for (int32_t x = left; x < left + STRETCH; x++) {
                    sum += cells->steps[c].at[y][x];
                }
                total += fabsf(sum);
            }
        }
        best = fmax(best, total * (1 - tilt_cost * abs(tilt)));
    }
    return best / (COLUMNS * CHANNELS);
}

/* From -1 to 1: the correlation of the rows below a line with their mirror images above. */
static double mirror_at(const plane *values, int32_t line, int32_t depth) {
    const double noise = 20; /* keeps a few faint cells from being a perfect match */
    const int32_t rows = smaller(depth, smaller(line, ROWS - line));
    float both[COLUMNS] = {0};
    float above[COLUMNS] = {0};
    float below[COLUMNS] = {0};
    for (int32_t away = 1; away < rows; away++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            const float thing = values->at[line - 1 - away][x];
            const float image = values->at[line + away][x];
            both[x] += thing * image;
            above[x] += thing * thing;
            below[x] += image * image;
        }
    }
    for (int32_t x = 1; x < COLUMNS; x++) {
        both[0] += both[x];
        above[0] += above[x];
        below[0] += below[x];
    }
    return both[0] / (sqrt((double)above[0] * below[0]) + noise) * sqrt((double)rows / depth);
}

/* What a row is like as a whole. */
typedef struct profile {
    double edge[ROWS];
    double earthiness[ROWS]; /* the lack of blue, as a share of the brightness */
} profile;

static void find_profile(const grid *cells, profile *rows) {
    const double darkness = 20; /* levels; the hue of near black means little */
    for (int32_t y = 0; y < ROWS; y++) {
        double sums[CHANNELS] = {0};
        for (int32_t x = 0; x < COLUMNS; x++) {
            for (int32_t c = 0; c < CHANNELS; c++) {
                sums[c] += cells->colour[c].at[y][x];
            }
        }
        const double brightness = (sums[BLUE] + sums[GREEN] + sums[RED]) / CHANNELS;
        rows->edge[y] = edge_at(cells, y);
        rows->earthiness[y] =
            (fmax(sums[GREEN], sums[RED]) - sums[BLUE]) / (brightness + darkness * COLUMNS);
    }
}

static double mean_of(const double values[ROWS], int32_t first, int32_t count) {
    double sum = 0;
    for (int32_t y = first; y < first + count; y++) {
        sum += values[inside(y)];
    }
    return sum / count;
}

/* How much greener or browner it is below a line than above: water is so only where it mirrors. */
static double land_at(const profile *rows, int32_t line) {
    const double ground = mean_of(rows->earthiness, line + 2, 2 * NEAR);
    const double backdrop = mean_of(rows->earthiness, line - 4 * NEAR, 4 * NEAR);
    return clamped(ground - fmax(backdrop, 0), 0, sure_land);
}

static double score_of(const grid *cells, const profile *rows, int32_t line) {
    /* Planks, steps and storeys make many edges as good as each other. */
    const double clutter = mean_of(rows->edge, line - CLUTTER_RADIUS, 2 * CLUTTER_RADIUS);
    const double off_centre = (double)line / ROWS - 0.5;
    return rows->edge[line] + mirror_weight * mirror_at(&cells->shapes, line, MIRROR_DEPTH) +
           streak_weight * mirror_at(&cells->streaks, line, STREAK_DEPTH) +
           land_weight * land_at(rows, line) + clutter_weight * clutter +
           off_centre_weight * off_centre * off_centre;
}

waterline waterline_of(const ripple_image *picture) {
    grid *cells = calloc(1, sizeof *cells);
    if (!cells) {
        return (waterline){.height = 0.5};
    }
    profile rows;
    sample(picture, cells);
    find_changes(cells);
    find_profile(cells, &rows);
    double scores[ROWS];
    int32_t best = FIRST_LINE;
    for (int32_t line = FIRST_LINE; line <= LAST_LINE; line++) {
        scores[line] = score_of(cells, &rows, line);
        best = scores[line] > scores[best] ? line : best;
    }
    const double mirror = mirror_at(&cells->shapes, best, MIRROR_DEPTH);
    free(cells);

    double rival = 0;
    for (int32_t line = FIRST_LINE; line <= LAST_LINE; line++) {
        rival = abs(line - best) > NEAR ? fmax(rival, scores[line]) : rival;
    }
    const double lead = scores[best] - rival;
    const bool is_large = smaller(picture->width, picture->height) >= SMALLEST_SURE;
    return (waterline){.height = rounded(1000.0 * best / ROWS) / 1000.0,
                       .is_sure = is_large && land_at(&rows, best) < sure_land &&
                                  scores[best] + lead >= sure_score,
                       .score = scores[best],
                       .mirror = mirror};
}
