/* A thing in the water mirrors about its own foot, not about the far shore. So each still cell with
 * water under it is tried as a foot: what lies below must repeat what lies above, upside down, in
 * colours between the thing's and the water's. A row of likely feet frees the image under it. */
#include "afloat.h"

#include "quick.h"
#include "swipes.h"

/* In cells. A thing must be this tall, and its image at most this deep. */
enum {
    LOWEST = 4,
    DEEPEST = 110,
    SAMPLES = 12, /* compared in one column, at most */
    REACH = 10,   /* columns each way that are judged together */
    SLACK = 3     /* by which ripples may shift an image */
};

/* What speaks for and against a foot. */
enum {
    SAME_SLOPES,   /* the image's edges, faint or strong, run as the thing's would in a mirror */
    SAME_UPRIGHTS, /* its strong upright edges are under the thing's */
    SAME_TINT,     /* it differs from the water in the way that the thing does */
    TOO_LIGHT,     /* it is lighter than both the thing and the water */
    OFF_HUE,       /* it has a hue that is no mixture of theirs */
    ORPHANED,      /* what it would mirror is water */
    ROUGH,         /* it has more fine, upright detail than the water */
    FOOT_STEP,     /* the colour changes at the foot */
    DEEP,
    WELL_SAMPLED,
    UNDIMMED, /* it is as bright as the thing, as the lower half of a buoy is */
    ANY_FOOT,
    SIGNS
};

/* In log odds. Fitted on photos with known water and on painted boats, and rounded. */
static const float foot_weights[SIGNS] = {
    [SAME_SLOPES] = 9.3F, [SAME_UPRIGHTS] = 1.9F, [SAME_TINT] = 2.4F, [TOO_LIGHT] = -1.1F,
    [OFF_HUE] = -1.1F,    [ORPHANED] = -6.3F,     [ROUGH] = -1.1F,    [FOOT_STEP] = 2,
    [DEEP] = -0.7F,       [WELL_SAMPLED] = 1.8F,  [UNDIMMED] = -8,    [ANY_FOOT] = -7.8F,
};
static const float upright_noise = 1, tint_noise = 50; /* levels squared */
static const float plain_change = 14;                  /* levels, summed over the tones */
static const float least_odds = -3;                    /* of a foot that a row may run on through */
static const float clear_evidence = 8;                 /* the sum of a row's odds */

/* The planes. */
enum {
    DEPTH,        /* still cells from this one down: 0 on the water */
    HEIGHT,       /* still cells from this one up */
    SLOPE_ACROSS, /* of the light, in levels a cell, as are the next two */
    SLOPE_DOWN,
    GRAIN, /* the finest change across */
    ODDS,  /* that the cell's top is a foot */
    SWIPED /* 1 under a swipe of land */
};

typedef struct scene {
    const survey *cells;
    int32_t width, height, count; /* cells */
    float (*planes)[MOST_CELLS];
    const mask *drawn;
} scene;

/* Sums over pairs of cells: one of the thing, and the one of its image. Each of the first two
 * measures has three: the thing's times the image's, and the square of each. */
enum {
    UPRIGHTS,
    TINTS = UPRIGHTS + 3,
    SLOPES = TINTS + 3,
    EXTRA_LIGHT,
    EXTRA_HUE,
    CHANGES, /* one for each tone */
    ORPHANS = CHANGES + TONES,
    TWINS, /* still cells of the very same colour */
    IMAGE_GRAIN,
    WATER_GRAIN,
    STEPS,
    SPANS,
    PAIRS,
    SUMS
};

static int32_t depth_at(const scene *view, int32_t cell) {
    return (int32_t)view->planes[DEPTH][cell];
}

/* A cell is still if any pixel in its middle row is. */
static void find_still(const scene *view) {
    const extent pixels = view->drawn->size;
    int32_t starts[SURVEY_SIDE + 1];
    for (int32_t column = 0; column <= view->width; column++) {
        starts[column] = first_pixel(column, view->width, pixels.width);
    }
    for (int32_t row = 0; row < view->height; row++) {
        const int32_t y = first_pixel(2 * row + 1, 2 * view->height, pixels.height);
        const uint8_t *levels = &view->drawn->levels[(ptrdiff_t)y * pixels.width];
        for (int32_t column = 0; column < view->width; column++) {
            int32_t x = starts[column];
            while (x < starts[column + 1] && levels[x] > INT8_MAX) {
                x++;
            }
            view->planes[DEPTH][row * view->width + column] = (float)(x < starts[column + 1]);
        }
    }
}

/* A gap of one cell counts as still, since a ripple may break an image. */
static void measure_runs(const scene *view) {
    const int32_t width = view->width;
    float *const depths = view->planes[DEPTH];
    float *const heights = view->planes[HEIGHT];
    find_still(view);
    for (int32_t i = 0; i < view->count; i++) {
        const float above = i < width ? 0 : heights[i - width];
        const bool is_gap = above > 0 && i + width < view->count && depths[i + width] > 0;
        heights[i] = depths[i] > 0 || is_gap ? above + 1 : 0;
    }
    for (int32_t i = view->count - 1; i >= 0; i--) {
        const float below = i + width < view->count ? depths[i + width] : 0;
        depths[i] = heights[i] > 0 ? below + 1 : 0;
    }
}

static void measure_slopes(const scene *view) {
    const float *const light = view->cells->tones[LIGHT];
    const float *const soft = view->cells->soft[LIGHT];
    for (int32_t start = 0; start < view->count; start += view->width) {
        const int32_t up = start > 0 ? view->width : 0;
        const int32_t down = start + view->width < view->count ? view->width : 0;
        for (int32_t i = start; i < start + view->width; i++) {
            const int32_t left = larger(i - 1, start);
            const int32_t right = smaller(i + 1, start + view->width - 1);
            view->planes[SLOPE_ACROSS][i] = (soft[right] - soft[left]) / 2;
            view->planes[SLOPE_DOWN][i] = (soft[i + down] - soft[i - up]) / 2;
            view->planes[GRAIN][i] = fabsf(light[left] + light[right] - 2 * light[i]);
        }
    }
    plane_blur(view->planes[GRAIN], view->cells->size, (extent){2, 1}, view->planes[GRAIN]);
}

static void add_products(float thing, float image, float sums[3]) {
    sums[0] += thing * image;
    sums[1] += thing * thing;
    sums[2] += image * image;
}

static void add_pair(const scene *view, int32_t thing, int32_t image, int32_t water,
                     float sums[SUMS]) {
    const float slope_noise = 2; /* squared */
    const float *const across = view->planes[SLOPE_ACROSS];
    const float *const down = view->planes[SLOPE_DOWN];
    add_products(across[thing], across[image], &sums[UPRIGHTS]);
    sums[SLOPES] +=
        (across[thing] * across[image] - down[thing] * down[image]) /
        sqrtf((across[thing] * across[thing] + down[thing] * down[thing] + slope_noise) *
              (across[image] * across[image] + down[image] * down[image] + slope_noise));
    float change = 0;
    for (int32_t t = 0; t < TONES; t++) {
        const float *const tone = view->cells->soft[t];
        const float over = most(tone[image] - most(tone[thing], tone[water]), 0);
        const float under = most(least(tone[thing], tone[water]) - tone[image], 0);
        add_products(tone[thing] - tone[water], tone[image] - tone[water], &sums[TINTS]);
        sums[t == LIGHT ? EXTRA_LIGHT : EXTRA_HUE] += t == LIGHT ? over : over + under;
        sums[CHANGES + t] += tone[image] - tone[thing];
        change += fabsf(tone[image] - tone[thing]);
    }
    sums[TWINS] += (float)(change < plain_change && view->planes[DEPTH][image] > 0);
    sums[ORPHANS] += (float)(view->planes[DEPTH][thing] == 0);
    sums[IMAGE_GRAIN] += view->planes[GRAIN][image];
    sums[WATER_GRAIN] += view->planes[GRAIN][water];
    sums[PAIRS]++;
}

/* Compares one column about a cell, if that can be a foot. It goes on past the still cells: a true
 * image goes on into the water, and what is under a stripe on a hull does not. */
static void compare_about(const scene *view, int32_t foot, float sums[SUMS]) {
    const int32_t width = view->width;
    const int32_t depth = depth_at(view, foot);
    const int32_t height = (int32_t)view->planes[HEIGHT][foot];
    const bool is_too_low = height < LOWEST || 10 * height < 7 * depth; /* to cast that image */
    if (depth == 0 || depth > DEEPEST || is_too_low) {
        return;
    }
    const int32_t rows_below = view->height - 1 - foot / width;
    const int32_t wanted = larger(depth, smaller(height + 1, 2 * depth + 16));
    const int32_t span = smaller(wanted, smaller(foot / width, rows_below));
    if (span < larger(depth, LOWEST)) {
        return;
    }
    const int32_t beyond = foot + smaller(span + 2, rows_below) * width;
    const int32_t water = depth_at(view, beyond) == 0 ? beyond : foot + depth * width;
    const int32_t pairs = smaller(span, SAMPLES);
    for (int32_t n = 0; n < pairs; n++) {
        const int32_t away = (2 * n + 1) * span / (2 * pairs) * width;
        add_pair(view, foot - width - away, foot + away, water, sums);
    }
    for (int32_t t = 0; t < TONES; t++) {
        const float *const tone = view->cells->soft[t];
        sums[STEPS] += (float)pairs * fabsf(tone[foot + width] - tone[foot - 2 * width]);
    }
    sums[SPANS] = (float)(pairs * span);
}

/* From -1 to 1, for the means of a measure's three products. */
static float agreement(const float means[3], float noise) {
    return means[0] / sqrtf((means[1] + noise) * (means[2] + noise));
}

static float odds_of(const float sums[SUMS]) {
    float means[SUMS];
    for (int32_t k = 0; k < SUMS; k++) {
        means[k] = sums[k] / sums[PAIRS];
    }
    float change = 0;
    for (int32_t t = 0; t < TONES; t++) {
        change += fabsf(means[CHANGES + t]);
    }
    const float signs[SIGNS] = {
        [SAME_SLOPES] = means[SLOPES],
        [SAME_UPRIGHTS] = agreement(&means[UPRIGHTS], upright_noise),
        [SAME_TINT] = agreement(&means[TINTS], tint_noise),
        [TOO_LIGHT] = quick_log(1 + means[EXTRA_LIGHT] / 4),
        [OFF_HUE] = quick_log(1 + means[EXTRA_HUE] / 3),
        [ORPHANED] = means[ORPHANS],
        [ROUGH] = most(quick_log((1 + means[IMAGE_GRAIN]) / (1 + means[WATER_GRAIN])), 0),
        [FOOT_STEP] = quick_log(1 + means[STEPS] / 5),
        [DEEP] = quick_log(means[SPANS] / 16),
        [WELL_SAMPLED] = quick_log(sums[PAIRS] / (SAMPLES * (2 * REACH + 1))),
        [UNDIMMED] = ramp(change, plain_change, 4) + 2 * ramp(means[TWINS], 0.2F, 0.5F),
        [ANY_FOOT] = 1,
    };
    return weighed(signs, foot_weights, SIGNS);
}

static void weigh_row(const scene *view, int32_t start) {
    float columns[SURVEY_SIDE][SUMS] = {0};
    for (int32_t x = 0; x < view->width; x++) {
        compare_about(view, start + x, columns[x]);
    }
    for (int32_t x = 0; x < view->width; x++) {
        float sums[SUMS] = {0};
        const int32_t end = columns[x][PAIRS] > 0 ? smaller(x + REACH + 1, view->width) : 0;
        for (int32_t other = larger(x - REACH, 0); other < end; other++) {
            for (int32_t k = 0; k < SUMS; k++) {
                sums[k] += columns[other][k];
            }
        }
        view->planes[ODDS][start + x] = end > 0 ? odds_of(sums) : -INFINITY;
    }
}

/* Leaves odds only to the likeliest foot in each upright run of still cells. */
static void keep_best_feet(const scene *view) {
    float *const odds = view->planes[ODDS];
    for (int32_t x = 0; x < view->width; x++) {
        for (int32_t i = x, best = x; i < view->count; i += view->width) {
            if (view->planes[HEIGHT][i] <= 1) {
                best = i;
            } else if (odds[i] > odds[best]) {
                odds[best] = -INFINITY;
                best = i;
            } else {
                odds[i] = -INFINITY;
            }
        }
    }
}

/* Where a thing meets the water. */
typedef struct footing {
    int32_t left, right;       /* columns, both within it */
    int32_t feet[SURVEY_SIDE]; /* a cell for each of those */
    int32_t tallest, deepest;  /* cells of the thing, and of its still image */
    float evidence;
} footing;

/* The next foot to the right, or a negative number. */
static int32_t next_foot(const scene *view, int32_t foot) {
    const int32_t room = view->width - 1 - foot % view->width;
    for (int32_t across = 1; across <= smaller(SLACK + 1, room); across++) {
        for (int32_t down = -SLACK; down <= SLACK; down++) {
            const int32_t next = foot + down * view->width + across;
            if (next >= 0 && next < view->count && view->planes[ODDS][next] > least_odds) {
                return next;
            }
        }
    }
    return -1;
}

/* Uses up the odds of the feet that it passes. */
static void follow_feet(const scene *view, int32_t first, footing *found) {
    *found = (footing){.left = first % view->width, .right = first % view->width};
    for (int32_t foot = first; foot >= 0; foot = next_foot(view, foot)) {
        const int32_t column = foot % view->width;
        for (int32_t x = column; x == column || x > found->right; x--) {
            found->feet[x] = foot - (column - x);
        }
        found->right = column;
        found->tallest = larger(found->tallest, (int32_t)view->planes[HEIGHT][foot]);
        found->deepest = larger(found->deepest, depth_at(view, foot));
        found->evidence += view->planes[ODDS][foot];
        view->planes[ODDS][foot] = -INFINITY;
    }
}

/* Whether a footing is short, and the land goes on beside it: a cheek mirrors itself too. */
static bool is_flank(const scene *view, const footing *found) {
    const int32_t length = found->right - found->left + 1;
    int32_t beside = 0;
    for (int32_t n = 1; n <= REACH; n++) {
        beside += n <= found->left && depth_at(view, found->feet[found->left] - n) > 0;
        beside +=
            found->right + n < view->width && depth_at(view, found->feet[found->right] + n) > 0;
    }
    return beside > length;
}

/* Whether a swipe of land crosses the still cells from this one down. */
static bool is_swiped(const scene *view, int32_t cell) {
    bool is_crossed = false;
    for (int32_t n = 0; n < depth_at(view, cell); n++) {
        is_crossed |= view->planes[SWIPED][cell + n * view->width] > 0;
    }
    return is_crossed;
}

static bool is_sure(const scene *view, const footing *found) {
    bool is_clear = found->evidence > clear_evidence && !is_flank(view, found);
    for (int32_t x = found->left; is_clear && x <= found->right; x++) {
        is_clear = !is_swiped(view, found->feet[x] + view->width);
    }
    return is_clear;
}

/* Makes water of the still cells from this one down, and of the soft edge under them. It fades in
 * over the cell above. */
static void free_run(const scene *view, int32_t cell) {
    const extent pixels = view->drawn->size;
    const int32_t row = cell / view->width;
    const int32_t end = smaller(row + depth_at(view, cell) + 1, view->height);
    const int32_t left = first_pixel(cell % view->width, view->width, pixels.width);
    const int32_t right = first_pixel(cell % view->width + 1, view->width, pixels.width);
    const int32_t top = first_pixel(row - 1, view->height, pixels.height);
    const int32_t full = first_pixel(row, view->height, pixels.height);
    for (int32_t y = top; y < first_pixel(end, view->height, pixels.height); y++) {
        uint8_t *const levels = &view->drawn->levels[(ptrdiff_t)y * pixels.width];
        const int32_t level = y < full ? UINT8_MAX * (y - top) / (full - top) : UINT8_MAX;
        for (int32_t x = left; x < right; x++) {
            levels[x] = (uint8_t)larger(levels[x], level);
        }
    }
}

/* Whether the still cells from `start` down are a loose piece of the image under a foot, such as
 * that of a bow or a cabin, and not a duck in front of it. */
static bool is_piece(const scene *view, const footing *found, int32_t foot, int32_t start) {
    const float strange = 12; /* levels */
    const int32_t end = start + depth_at(view, start) * view->width;
    if (end >= view->count || end - foot > (found->tallest + SLACK) * view->width ||
        end - foot > foot) {
        return false;
    }
    float sums[SUMS] = {0};
    for (int32_t image = start; image < end; image += view->width) {
        add_pair(view, 2 * foot - view->width - image, image, end, sums);
    }
    return sums[ORPHANS] <= sums[PAIRS] / 2 && agreement(&sums[TINTS], tint_noise) > 0.3F &&
           sums[EXTRA_LIGHT] + sums[EXTRA_HUE] < strange * sums[PAIRS] && !is_swiped(view, start);
}

static void free_image(const scene *view, const footing *found) {
    const int32_t width = view->width;
    const int32_t overhang = SLACK + (found->right - found->left) / 4;
    const bool has_image = found->deepest > 2 * SLACK; /* less may be the foot itself */
    for (int32_t x = larger(found->left - overhang, 0);
         x <= smaller(found->right + overhang, width - 1); x++) {
        const int32_t nearest = larger(found->left, smaller(x, found->right));
        const int32_t foot = found->feet[nearest] + x - nearest;
        const int32_t depth = depth_at(view, foot + width);
        const bool is_under = has_image && x >= found->left - SLACK && x <= found->right + SLACK;
        if (is_under && depth > 0 && depth <= found->deepest + SLACK &&
            !is_swiped(view, foot + width)) {
            free_run(view, foot + width);
        }
        const int32_t end = smaller(foot + found->tallest * width, view->count);
        for (int32_t start = foot + width; start < end; start += width) {
            if (view->planes[HEIGHT][start] == 1 && is_piece(view, found, foot, start)) {
                free_run(view, start);
            }
        }
    }
}

static void mark_swiped(const scene *view, const swipe *swipes, size_t count) {
    memset(view->planes[SWIPED], 0, (size_t)view->count * sizeof(float));
    for (size_t n = 0; n < count; n++) {
        int32_t crossed[SURVEY_SIDE + 1];
        for (int32_t i = swipe_cells(swipes[n], view->cells->size, crossed) - 1; i >= 0; i--) {
            view->planes[SWIPED][crossed[i]] = swipes[n].is_water ? 0 : 1;
        }
    }
}

void afloat_free_images(const survey *cells, const swipe *swipes, size_t count,
                        float spare[AFLOAT_PLANES][MOST_CELLS], const mask *drawn) {
    const extent size = cells->size;
    const scene view = {cells, size.width, size.height, size.width * size.height, spare, drawn};
    measure_runs(&view);
    measure_slopes(&view);
    mark_swiped(&view, swipes, count);
    for (int32_t start = 0; start < view.count; start += size.width) {
        weigh_row(&view, start);
    }
    keep_best_feet(&view);
    for (int32_t x = 0; x < size.width; x++) {
        for (int32_t i = x; i < view.count; i += size.width) {
            if (spare[ODDS][i] > least_odds) {
                footing found;
                follow_feet(&view, i, &found);
                if (is_sure(&view, &found)) {
                    free_image(&view, &found);
                }
            }
        }
    }
}
