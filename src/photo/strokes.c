/* A stroke is a swipe, or several end to end. It says that something is wrong, so each patch of the
 * other kind is weighed for whether it is part of the same mistake, and the photo is cut again. */
#include "strokes.h"

#include "graph.h"
#include "quick.h"
#include "swipes.h"

/* What speaks for and against a patch being of the stroke's kind. */
enum {
    GUESSED,         /* the photo alone says so */
    MIRRORED,        /* it is a reflection, which speaks for water and against land */
    FAR_FROM_ALLIES, /* edges part it from every mark of that kind */
    FAR_FROM_RIVALS, /* edges part it from every mark of the other kind */
    UNLIKE_STROKE,   /* it looks like nothing under the stroke */
    UNLIKE_RIVALS,   /* it looks like nothing under the marks of the other kind */
    KIN_AGREE,       /* those that look like it are already of the stroke's kind */
    ABOVE_STROKE,    /* it is higher in the picture */
    BEYOND_LEDGE,    /* a level edge lies between it and the stroke */
    FIRST_WATER,     /* no water is known yet, so the rest of the photo may be anything */
    LONG_STROKE,     /* the stroke is long, so the mistake is large */
    MUCH_MARKED,     /* much is marked already, so the mistake is small */
    ANY_PATCH,
    SIGNS
};

/* In log odds. Fitted on photos with known water and careless swipes, and rounded. Those photos
 * have few reflections, so that weight is raised to keep one from going with the thing it mirrors.
 */
static const float stroke_weights[SIGNS] = {
    [GUESSED] = 0.32F,        [MIRRORED] = 2.5F,        [FAR_FROM_ALLIES] = -1,
    [FAR_FROM_RIVALS] = 1.2F, [UNLIKE_STROKE] = -0.53F, [UNLIKE_RIVALS] = 0.87F,
    [KIN_AGREE] = 0.45F,      [ABOVE_STROKE] = -1.7F,   [BEYOND_LEDGE] = -2.6F,
    [LONG_STROKE] = 0.8F,     [MUCH_MARKED] = -0.4F,    [FIRST_WATER] = -1.4F,
    [ANY_PATCH] = 1.7F,
};
static const float stroke_neighbours = 0.85F;
static const float stroke_kin = 0.38F;
static const float stroke_stiffness = 6;

/* Past these, a mark says no more about a patch. */
static const float ally_limit = 2;
static const float rival_limit = 1;
static const float unlike_stroke_limit = 99;
static const float unlike_rival_limit = 4;

enum {
    MOST_STROKES = 24 /* taken one by one; any more are taken together, so the time is bounded */
};

typedef struct stroke {
    marking kind;
    bool is_under[MOST_PATCHES];
    float shares[MOST_PATCHES]; /* of the water so far, that looks like each patch */
    bool spares_open_water;     /* it is of land, and open water counts as marked against it */
    double top, bottom;         /* fractions of the height */
} stroke;

/* Finds what is under the swipes of the stroke's kind, less the patches that they only graze and
 * those that a later swipe of the other kind crosses. Returns false if there is nothing. */
static bool trace(const patchwork *patches, const swipe *swipes, size_t count, stroke *drawn) {
    int32_t crossed[MOST_PATCHES] = {0}; /* cells */
    drawn->top = 1;
    drawn->bottom = 0;
    for (size_t n = 0; n < count; n++) {
        int32_t cells[SURVEY_SIDE + 1];
        const bool is_of_kind = swipes[n].is_water == (drawn->kind == MARKED_WATER);
        for (int32_t i = swipe_cells(swipes[n], patches->size, cells) - 1; i >= 0; i--) {
            const int32_t p = patches->of_cell[cells[i]];
            const int32_t row = cells[i] / patches->size.width;
            crossed[p] = is_of_kind ? crossed[p] + 1 : 0;
            if (is_of_kind) {
                drawn->top = fmin(drawn->top, (row + 0.5) / patches->size.height);
                drawn->bottom = fmax(drawn->bottom, (row + 0.5) / patches->size.height);
            }
        }
    }
    int32_t deepest = 0;
    for (int32_t p = 0; p < patches->count; p++) {
        deepest = larger(deepest, crossed[p]);
    }
    for (int32_t p = 0; p < patches->count; p++) {
        drawn->is_under[p] = crossed[p] == deepest || 3 * crossed[p] >= patches->spacing;
    }
    return deepest > 0;
}

static void find_shares(const study *photo, stroke *drawn) {
    float voters = 1;
    for (int32_t p = 0; p < photo->patches.count; p++) {
        voters += photo->is_water[p] ? (float)VOTERS / (float)photo->patches.count : 0;
    }
    kin_count(&photo->kin, photo->is_water, drawn->shares);
    for (int32_t p = 0; p < photo->patches.count; p++) {
        drawn->shares[p] /= voters;
    }
}

/* Whether a patch is water of a common look, that the photo alone speaks for. */
static bool is_open_water(const study *photo, const stroke *drawn, int32_t p) {
    const float common_share = 0.1F;
    const float open_odds = 1;
    return photo->is_water[p] && drawn->shares[p] > common_share && photo->odds[p] > open_odds;
}

/* A stroke across a boat also crosses the water beside it, which is not what it means. */
static void forgive_strays(const study *photo, stroke *drawn) {
    float under = 0;
    float strays = 0;
    const float most_strays = 0.6F; /* more is meant: that water is a mistake */
    for (int32_t p = 0; p < photo->patches.count; p++) {
        under += (float)drawn->is_under[p];
        strays += (float)(drawn->is_under[p] && is_open_water(photo, drawn, p));
    }
    drawn->spares_open_water = strays < most_strays * under;
    for (int32_t p = 0; drawn->spares_open_water && p < photo->patches.count; p++) {
        drawn->is_under[p] &= !is_open_water(photo, drawn, p);
    }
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

/* Log odds for what looks just like something under a stroke of land, however far off it is: the
 * other boats. It must be no reflection, and only a small `share` of the water may look like it. */
static float lookalike_odds(const patch *own, float unlike_stroke, float share) {
    const float full_odds = 10;
    const float just_like = 0.4F;
    const float rare = 0.06F;
    return full_odds * (1 - own->reflection * own->likeness) *
           quick_decay(unlike_stroke / just_like) * quick_decay(share * share / (rare * rare));
}

/* Gives the log odds that each patch is of the stroke's kind, if it is not yet. */
static void weigh_stroke(const study *photo, const stroke *drawn, float *odds) {
    const patchwork *patches = &photo->patches;
    const bool is_water = drawn->kind == MARKED_WATER;
    bool is_ally[MOST_PATCHES];
    bool is_rival[MOST_PATCHES];
    float agreement[MOST_PATCHES];
    float wet = 0; /* patches, as are the next two */
    float under = 0;
    float marked = 0;
    for (int32_t p = 0; p < patches->count; p++) {
        is_ally[p] = photo->markings[p] == drawn->kind;
        is_rival[p] = photo->markings[p] != UNMARKED && !is_ally[p];
        is_rival[p] |= drawn->spares_open_water && is_open_water(photo, drawn, p);
        agreement[p] = (float)(photo->is_water[p] == is_water && !drawn->is_under[p]);
        wet += (float)photo->is_water[p];
        under += (float)drawn->is_under[p];
        marked += (float)(photo->markings[p] != UNMARKED);
    }
    float from_allies[MOST_PATCHES];
    float from_rivals[MOST_PATCHES];
    float unlike_stroke[MOST_PATCHES];
    float unlike_rivals[MOST_PATCHES];
    float barriers[SURVEY_SIDE] = {0};
    graph_spread(patches, is_ally, ally_limit, from_allies);
    graph_spread(patches, is_rival, rival_limit, from_rivals);
    kin_nearest(&photo->kin, drawn->is_under, unlike_stroke_limit, unlike_stroke);
    kin_nearest(&photo->kin, is_rival, unlike_rival_limit, unlike_rivals);
    kin_vote(&photo->kin, agreement, agreement);
    find_barriers(patches, drawn, barriers);
    const float short_way = 0.03F;
    const float alike = 0.1F;
    const float for_water = is_water ? 1 : -1;
    for (int32_t p = 0; p < patches->count; p++) {
        const patch *own = &patches->at[p];
        const float signs[SIGNS] = {
            [GUESSED] = for_water * photo->odds[p],
            [MIRRORED] = for_water * own->reflection * own->likeness,
            [FAR_FROM_ALLIES] = quick_log(short_way + from_allies[p]),
            [FAR_FROM_RIVALS] = quick_log(short_way + from_rivals[p]),
            [UNLIKE_STROKE] = quick_log(alike + unlike_stroke[p]),
            [UNLIKE_RIVALS] = quick_log(alike + unlike_rivals[p]),
            [KIN_AGREE] = wet > 0 ? agreement[p] : 0,
            [ABOVE_STROKE] = sqrtf(most((float)drawn->top - own->y, 0)),
            [BEYOND_LEDGE] = barriers[row_of(patches, own->y)],
            [FIRST_WATER] = (float)(wet == 0),
            [LONG_STROKE] = quick_log(held(under, 4, 40) / 16),
            [MUCH_MARKED] = quick_log(1 + least(marked - under, 200) / 40),
            [ANY_PATCH] = 1,
        };
        odds[p] = weighed(signs, stroke_weights, SIGNS) +
                  (is_water ? 0 : lookalike_odds(own, unlike_stroke[p], drawn->shares[p]));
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
    find_shares(photo, &drawn);
    if (kind == MARKED_LAND) {
        forgive_strays(photo, &drawn);
    }
    for (int32_t p = 0; p < patch_count; p++) {
        photo->markings[p] = drawn.is_under[p] ? (uint8_t)kind : photo->markings[p];
    }
    float odds[MOST_PATCHES];
    weigh_stroke(photo, &drawn, odds);
    /* What is of the kind already counts for less than what is marked, as it may be a mistake. */
    const float unmarked_odds = 2;
    for (int32_t p = 0; p < patch_count; p++) {
        const float bound = bound_of(photo, &drawn, p);
        if (bound != 0) {
            odds[p] = bound > 0 && !drawn.is_under[p] ? unmarked_odds : bound * CERTAIN;
        }
    }
    study_confer(photo, stroke_neighbours, stroke_kin, odds);
    for (int32_t p = 0; p < patch_count; p++) {
        odds[p] += CERTAIN * bound_of(photo, &drawn, p);
        odds[p] = kind == MARKED_WATER ? odds[p] : -odds[p];
    }
    graph_cut(&photo->patches, odds, stroke_stiffness, photo->is_water);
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
        apply(photo, MARKED_WATER, &swipes[first], count - first);
        apply(photo, MARKED_LAND, &swipes[first], count - first);
    }
}
