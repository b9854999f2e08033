/* Each patch has signs for and against water, which add up to log odds. Its neighbours and its kin
 * then have their say. */
#include "signs.h"

#include "graph.h"
#include "quick.h"

enum {
    RIPPLED,      /* its finest grain lies level, as that of the patches far around it does */
    BANDED,       /* that grain is level but very faint, like the shading of a sky */
    BLANK,        /* it has no grain, and is not below a trusted waterline */
    SLANTED,      /* its grain is diagonal */
    BLUISH,       /* it is blue, and not high in the picture */
    WARMER,       /* it is redder than both its twin and grey, like sand or earth */
    GREENER,      /* it is greener than both, which excuses the warmth of murky water */
    FOAMY,        /* it is nearly white */
    ROUGHER,      /* it has more grain than its twin, like shingle */
    TWINNED,      /* it has its twin's colour */
    REFLECTED,    /* it is a reflection */
    ABOVE_LINE,   /* it is above a trusted waterline */
    OPEN_TO_LINE, /* it is below one, with few edges on the way there */
    UNDER_LEDGE,  /* the picture's best level edge is above it */
    ANY_PATCH,
    SIGNS
};

/* In log odds. Fitted on photos with known water, and rounded. */
static const float sign_weights[SIGNS] = {
    [RIPPLED] = 3.5F,       [BANDED] = -16,        [BLANK] = -2.4F,    [SLANTED] = -6.5F,
    [BLUISH] = 1.6F,        [WARMER] = -0.65F,     [GREENER] = 0.44F,  [FOAMY] = 1.4F,
    [ROUGHER] = -1.7F,      [TWINNED] = 0.92F,     [REFLECTED] = 1.6F, [ABOVE_LINE] = -2.5F,
    [OPEN_TO_LINE] = 0.67F, [UNDER_LEDGE] = 0.53F, [ANY_PATCH] = -1.6F};
static const float neighbours_weight = 0.9F;
static const float kin_weight = 0.95F;

enum {
    OWN_ROUNDS = 3, /* of smoothing */
    NEAR_ROUNDS = 6,
    FAR_ROUNDS = 26
};

/* What the signs need to know of each patch's surroundings. */
typedef struct surroundings {
    float near_ripples[MOST_PATCHES], far_ripples[MOST_PATCHES]; /* 1 is that of open water */
    float grain[MOST_PATCHES];
    float from_line[MOST_PATCHES];
    float ledge_leads[SURVEY_SIDE]; /* of each row */
} surroundings;

/* From -1 to 1: whether the best level edge down to a row is better than the best from there on. */
static float ledge_lead(const patchwork *patches, int32_t row) {
    const float clear_lead = 0.1F;
    float best[2] = {0, patches->ledges[row]};
    for (int32_t y = 0; y < patches->size.height; y++) {
        best[y > row] = most(best[y > row], patches->ledges[y]);
    }
    return held((best[0] - best[1]) / clear_lead, -1, 1);
}

static void look_around(const study *photo, surroundings *around) {
    const range shore = {0.015, 0.06}; /* depths below the line, as fractions of the height */
    const patchwork *patches = &photo->patches;
    bool is_at_line[MOST_PATCHES];
    for (int32_t p = 0; p < patches->count; p++) {
        const patch *own = &patches->at[p];
        const double depth = own->y - photo->line.height;
        around->near_ripples[p] = around->far_ripples[p] = own->ripples / OPEN_RIPPLES;
        around->grain[p] = own->looks[GRAIN_DOWN];
        is_at_line[p] = depth > shore.low && depth < shore.high;
    }
    for (int32_t row = 0; row < patches->size.height; row++) {
        around->ledge_leads[row] = ledge_lead(patches, row);
    }
    graph_smooth(patches, NEAR_ROUNDS, around->near_ripples);
    graph_smooth(patches, FAR_ROUNDS, around->far_ripples);
    graph_smooth(patches, NEAR_ROUNDS, around->grain);
    graph_spread(patches, is_at_line, LONGEST_WAY, around->from_line);
}

/* How far a look of a patch is beyond both zero and its twin's, up to a limit. */
static float excess(const patchwork *patches, const patch *own, int32_t look, float limit) {
    const float twin = own->twin == NO_TWIN ? 0 : patches->at[own->twin].looks[look];
    return held(own->looks[look] - most(twin, 0), 0, limit);
}

static float odds_of(const study *photo, const surroundings *around, int32_t p) {
    const float foam_light = 33; /* the look of about level 185 */
    const float strong_hue = 4;
    const patchwork *patches = &photo->patches;
    const patch *own = &patches->at[p];
    const bool is_below = own->twin != NO_TWIN;
    const float under_line = is_below ? photo->trust : 0;
    const float blankness = quick_decay(2 * around->grain[p]);
    const float solidity = 1 - own->reflection * own->likeness; /* an image has its twin's grain */
    const float signs[SIGNS] = {
        [RIPPLED] = held(around->far_ripples[p], 0, 1),
        [BANDED] = solidity * most(around->near_ripples[p], 0) * blankness,
        [BLANK] = blankness * (1 - under_line),
        [SLANTED] = solidity * fabsf(own->slant),
        [BLUISH] = held(-own->looks[WARMTH], 0, strong_hue / 2) * least(own->y, 0.5F),
        [WARMER] = excess(patches, own, WARMTH, strong_hue),
        [GREENER] = excess(patches, own, LEAF, strong_hue),
        [FOAMY] = most(own->looks[LIGHT] - foam_light, 0),
        [ROUGHER] = is_below ? excess(patches, own, GRAIN_ACROSS, 1) : 0,
        [TWINNED] = own->likeness,
        [REFLECTED] = own->reflection,
        [ABOVE_LINE] = photo->trust - under_line,
        [OPEN_TO_LINE] = under_line * quick_decay(around->from_line[p]),
        [UNDER_LEDGE] = around->ledge_leads[row_of(patches, own->y)],
        [ANY_PATCH] = 1,
    };
    return weighed(signs, sign_weights, SIGNS);
}

void signs_weigh(study *photo) {
    surroundings around;
    look_around(photo, &around);
    for (int32_t p = 0; p < photo->patches.count; p++) {
        photo->odds[p] = odds_of(photo, &around, p);
    }
    graph_smooth(&photo->patches, OWN_ROUNDS, photo->odds);
    study_confer(photo, neighbours_weight, kin_weight, photo->odds);
}
