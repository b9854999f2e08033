/* A stroke is a swipe, or several end to end. It says that something is wrong, so each patch of the
 * other kind is weighed for whether it is part of the same mistake, and the photo is cut again. */
#include "strokes.h"

#include "graph.h"
#include "quick.h"

/* A way is measured by the edges that it crosses. */
enum {
    GUESSED,         /* the photo alone says that the patch is of the stroke's kind */
    FAR_FROM_STROKE, /* the way from the stroke is long */
    FAR_FROM_ALLIES, /* so is the way from every mark of its kind */
    FAR_FROM_RIVALS, /* so is the way from every mark of the other kind */
    UNLIKE_STROKE,   /* it looks like nothing under the stroke */
    UNLIKE_RIVALS,   /* it looks like nothing under those other marks */
    KIN_AGREE,       /* those that look like it are already of the stroke's kind */
    ABOVE_STROKE,    /* it is higher in the picture */
    BEYOND_LEDGE,    /* a level edge lies between them */
    FIRST_WATER,     /* there was no water, so the rest of the photo may be anything */
    OF_WATER,
    ANY_PATCH,
    SIGNS
};

/* In log odds. Fitted on photos with known water, and rounded. */
static const float stroke_weights[SIGNS] = {
    [GUESSED] = 0.54F,        [FAR_FROM_STROKE] = 0.41F, [FAR_FROM_ALLIES] = -2,
    [FAR_FROM_RIVALS] = 1.6F, [UNLIKE_STROKE] = -0.48F,  [UNLIKE_RIVALS] = 1.1F,
    [KIN_AGREE] = 0.41F,      [ABOVE_STROKE] = -1.6F,    [BEYOND_LEDGE] = -2.8F,
    [FIRST_WATER] = -0.96F,   [OF_WATER] = 0.08F,        [ANY_PATCH] = 1.2F};

static const float stroke_neighbours = 0.85F;
static const float stroke_kin = 0.38F;
static const float stroke_stiffness = 6;
static const float stroke_caution = 0;
static const float rival_limit = 1;

enum {
    MOST_STROKES = 24 /* taken one by one; any more are taken together, so the time is bounded */
};

typedef struct stroke {
    marking kind;
    bool is_under[MOST_PATCHES];
    double top, bottom; /* fractions of the height */
} stroke;

/* Narrows the shares of a swipe to those that lie from 0 to 1 along one axis. */
static range clipped(range shares, double from, double to) {
    if (from == to) {
        return from >= 0 && from <= 1 ? shares : (range){1, 0};
    }
    const double first = from / (from - to);
    const double second = (from - 1) / (from - to);
    return (range){fmax(shares.low, fmin(first, second)), fmin(shares.high, fmax(first, second))};
}

int32_t swipe_cells(swipe line, extent size, int32_t cells[SURVEY_SIDE + 1]) {
    const range shares =
        clipped(clipped((range){0, 1}, line.from.x, line.to.x), line.from.y, line.to.y);
    if (shares.low > shares.high) {
        return 0;
    }
    const point from = point_between(line.from, line.to, shares.low);
    const point to = point_between(line.from, line.to, shares.high);
    const double length = fmax(fabs(to.x - from.x) * size.width, fabs(to.y - from.y) * size.height);
    const int32_t steps = (int32_t)clamped(ceil(length), 1, SURVEY_SIDE);
    for (int32_t i = 0; i <= steps; i++) {
        const point at = point_between(from, to, (double)i / steps);
        cells[i] = cell_at(size, at.x, at.y);
    }
    return steps + 1;
}

/* Finds what is under the swipes of the stroke's kind, leaving out the patches that they only
 * graze. Returns false if there is nothing. */
static bool trace(const patchwork *patches, const swipe *swipes, size_t count, stroke *drawn) {
    int32_t crossed[MOST_PATCHES] = {0};
    int32_t deepest = 0;
    drawn->top = 1;
    drawn->bottom = 0;
    for (const swipe *line = swipes; line < swipes + count; line++) {
        int32_t cells[SURVEY_SIDE + 1];
        const bool is_of_kind = line->is_water == (drawn->kind == MARKED_WATER);
        const int32_t length = is_of_kind ? swipe_cells(*line, patches->size, cells) : 0;
        for (int32_t i = 0; i < length; i++) {
            const int32_t row = cells[i] / patches->size.width;
            deepest = larger(deepest, ++crossed[patches->of_cell[cells[i]]]);
            drawn->top = fmin(drawn->top, (row + 0.5) / patches->size.height);
            drawn->bottom = fmax(drawn->bottom, (row + 0.5) / patches->size.height);
        }
    }
    for (int32_t p = 0; p < patches->count; p++) {
        drawn->is_under[p] = crossed[p] == deepest || 3 * crossed[p] >= patches->spacing;
    }
    return deepest > 0;
}

/* The best level edge between each row and the stroke. */
static void find_barriers(const patchwork *patches, const stroke *drawn, float *barriers) {
    for (int32_t row = row_of(patches, drawn->top) - 1; row >= 0; row--) {
        barriers[row] = most(barriers[row + 1], patches->ledges[row]);
    }
    for (int32_t row = row_of(patches, drawn->bottom) + 1; row < patches->size.height; row++) {
        barriers[row] = most(barriers[row - 1], patches->ledges[row]);
    }
}

/* Gives the log odds that each patch is of the stroke's kind, if it is not yet. */
static void weigh_stroke(const study *photo, const stroke *drawn, float *odds) {
    const patchwork *patches = &photo->patches;
    const bool is_water = drawn->kind == MARKED_WATER;
    bool is_ally[MOST_PATCHES];
    bool is_rival[MOST_PATCHES];
    float agreement[MOST_PATCHES];
    bool has_water = false;
    for (int32_t p = 0; p < patches->count; p++) {
        is_ally[p] = photo->markings[p] == drawn->kind;
        is_rival[p] = photo->markings[p] != UNMARKED && !is_ally[p];
        agreement[p] = photo->is_water[p] == is_water && !drawn->is_under[p];
        has_water |= photo->is_water[p];
    }
    float from_stroke[MOST_PATCHES];
    float from_allies[MOST_PATCHES];
    float from_rivals[MOST_PATCHES];
    float unlike_stroke[MOST_PATCHES];
    float unlike_rivals[MOST_PATCHES];
    float barriers[SURVEY_SIDE] = {0};
    graph_spread(patches, drawn->is_under, 9, from_stroke);
    graph_spread(patches, is_ally, 2, from_allies);
    graph_spread(patches, is_rival, rival_limit, from_rivals);
    kin_nearest(&photo->kin, drawn->is_under, 99, unlike_stroke);
    kin_nearest(&photo->kin, is_rival, 4, unlike_rivals);
    kin_vote(&photo->kin, agreement, agreement);
    find_barriers(patches, drawn, barriers);
    const float short_way = 0.03F;
    const float alike = 0.1F;
    for (int32_t p = 0; p < patches->count; p++) {
        const float y = patches->at[p].y;
        const float signs[SIGNS] = {[GUESSED] = is_water ? photo->odds[p] : -photo->odds[p],
                                    [FAR_FROM_STROKE] = quick_log(short_way + from_stroke[p]),
                                    [FAR_FROM_ALLIES] = quick_log(short_way + from_allies[p]),
                                    [FAR_FROM_RIVALS] = quick_log(short_way + from_rivals[p]),
                                    [UNLIKE_STROKE] = quick_log(alike + unlike_stroke[p]),
                                    [UNLIKE_RIVALS] = quick_log(alike + unlike_rivals[p]),
                                    [KIN_AGREE] = has_water ? agreement[p] : 0,
                                    [ABOVE_STROKE] = sqrtf(most((float)drawn->top - y, 0)),
                                    [BEYOND_LEDGE] = barriers[row_of(patches, y)],
                                    [FIRST_WATER] = !has_water,
                                    [OF_WATER] = is_water,
                                    [ANY_PATCH] = 1};
        odds[p] = weighed(signs, stroke_weights, SIGNS);
    }
}

/* 1 if a patch must end up of the stroke's kind, -1 if it must not, and 0 if it may. */
static float bound_of(const study *photo, const stroke *drawn, int32_t p) {
    const bool is_water = drawn->kind == MARKED_WATER;
    if (drawn->is_under[p] || photo->is_water[p] == is_water) {
        return 1;
    }
    const bool is_ashore = is_water && !is_beyond_shore(photo, drawn->top) &&
                           is_beyond_shore(photo, photo->patches.at[p].y);
    return is_ashore || photo->markings[p] != UNMARKED ? -1 : 0;
}

static void apply(study *photo, marking kind, const swipe *swipes, size_t count) {
    const int32_t patch_count = photo->patches.count;
    stroke drawn = {.kind = kind};
    if (!trace(&photo->patches, swipes, count, &drawn)) {
        return;
    }
    bool is_kept[MOST_PATCHES];
    for (int32_t p = 0; p < patch_count; p++) {
        photo->markings[p] = drawn.is_under[p] ? (uint8_t)kind : photo->markings[p];
        is_kept[p] = drawn.is_under[p] || photo->is_water[p];
    }
    float odds[MOST_PATCHES];
    weigh_stroke(photo, &drawn, odds);
    /* What is of the kind already counts for less than what is marked, as it may be a mistake. */
    const float unmarked_odds = 2;
    for (int32_t p = 0; p < patch_count; p++) {
        const float bound = bound_of(photo, &drawn, p);
        odds[p] = bound == 0 ? odds[p]
                             : bound * (bound > 0 && !drawn.is_under[p] ? unmarked_odds : CERTAIN);
    }
    study_confer(photo, stroke_neighbours, stroke_kin, odds);
    for (int32_t p = 0; p < patch_count; p++) {
        odds[p] += CERTAIN * bound_of(photo, &drawn, p);
        odds[p] = (kind == MARKED_WATER ? odds[p] : -odds[p]) - stroke_caution;
    }
    graph_cut(&photo->patches, odds, stroke_stiffness, photo->is_water);
    if (kind == MARKED_WATER) {
        study_spare_strangers(photo, is_kept);
    }
}

static bool continues(const swipe *line) {
    return line->is_water == line[-1].is_water && line->from.x == line[-1].to.x &&
           line->from.y == line[-1].to.y;
}

void strokes_apply(study *photo, const swipe *swipes, size_t count) {
    size_t first = 0;
    for (int32_t taken = 0; taken < MOST_STROKES && first < count; taken++) {
        size_t end = first + 1;
        while (end < count && continues(&swipes[end])) {
            end++;
        }
        apply(photo, swipes[first].is_water ? MARKED_WATER : MARKED_LAND, &swipes[first],
              end - first);
        first = end;
    }
    if (first < count) {
        const bool ends_wet = swipes[count - 1].is_water;
        apply(photo, ends_wet ? MARKED_LAND : MARKED_WATER, &swipes[first], count - first);
        apply(photo, ends_wet ? MARKED_WATER : MARKED_LAND, &swipes[first], count - first);
    }
}
