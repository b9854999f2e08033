/* Each patch has signs of being water, which add up to log odds. Its neighbours and its kin then
 * have their say, and a cut follows the edges. The result stands only if it is convincing as a
 * whole. */
#include "guess.h"

#include "graph.h"
#include "quick.h"

/* A patch's twin is the one that it would mirror, across the waterline. */
enum {
    RIPPLED,      /* its finest grain lies level, as that of the patches far around it does */
    STRIPED,      /* that grain is harsh as well as level, like planks */
    BANDED,       /* it is level but has no grain, like the sky */
    SLANTED,      /* its grain is diagonal */
    BLUISH,       /* it is blue, and low in the picture */
    WARMER,       /* it is redder than both its twin and grey, like sand */
    GREENER,      /* the same, for green: clear shallows */
    FOAMY,        /* it is nearly white */
    ROUGHER,      /* it has more grain than its twin, which a reflection never has */
    TWINNED,      /* it has the colour of its twin, a little darker */
    REFLECTED,    /* so, in a photo that mirrors itself */
    ABOVE_LINE,   /* it is above a waterline that is trusted */
    OPEN_TO_LINE, /* it is below one, with few edges on the way there */
    CALM,         /* it is below one, and has little grain */
    UNDER_LEDGE,  /* the picture's best level edge is above it */
    ANY_PATCH,
    SIGNS
};

/* In log odds. Fitted on photos with known water, and rounded. */
static const float sign_weights[SIGNS] = {
    [RIPPLED] = 3.6F,  [STRIPED] = -0.54F,     [BANDED] = -13,       [SLANTED] = -3.6F,
    [BLUISH] = 1.6F,   [WARMER] = -0.6F,       [GREENER] = 0.39F,    [FOAMY] = 1,
    [ROUGHER] = -1.6F, [TWINNED] = 0.91F,      [REFLECTED] = 2.3F,   [ABOVE_LINE] = -2.7F,
    [CALM] = -0.67F,   [OPEN_TO_LINE] = 0.87F, [UNDER_LEDGE] = 0.6F, [ANY_PATCH] = -1.6F};

static const float neighbours_weight = 0.6F;
static const float kin_weight = 0.95F;
static const float caution = 0.2F;
static const float guess_stiffness = 6;
static const float convincing = 1.6F;
static const float line_credit = 1.5F;

enum {
    NEAR_ROUNDS = 6, /* of smoothing */
    FAR_ROUNDS = 26
};

static const float dimming = 0.7F;
static const float twin_stray = 1;

/* Water gives back less light than it gets. */
static float unlikeness_to_image(const patch *own, const patch *twin) {
    const float light = own->looks[LIGHT] - twin->looks[LIGHT] + dimming;
    const float warmth = own->looks[WARMTH] - twin->looks[WARMTH];
    const float leaf = own->looks[LEAF] - twin->looks[LEAF];
    return light * light / 12 + (warmth * warmth + leaf * leaf) / 4;
}

/* Ripples draw a reflection out, and a near bank mirrors about a lower line. So the twin is the
 * most like of several patches in the same column. A patch above the line has none. */
static const patch *twin_of(const study *photo, const patch *own) {
    static const float stretches[] = {1, 0.9F, 1.1F, 0.7F, 1.3F, 0.4F};
    const patchwork *patches = &photo->patches;
    const double depth = own->y - photo->line.height;
    const patch *best = NULL;
    float least_cost = INFINITY;
    for (int32_t i = 0; depth > 0 && i < LENGTH_OF(stretches); i++) {
        const int32_t cell =
            cell_at(patches->size, own->x, photo->line.height - depth * stretches[i]);
        const patch *twin = &patches->at[patches->of_cell[cell]];
        const float cost = unlikeness_to_image(own, twin) + twin_stray * fabsf(stretches[i] - 1);
        best = cost < least_cost ? twin : best;
        least_cost = least(cost, least_cost);
    }
    return best;
}

static float twin_likeness(const patch *own, const patch *twin) {
    return twin ? quick_decay(unlikeness_to_image(own, twin)) : 0;
}

/* How far a look of a patch is beyond both zero and its twin's. */
static float excess(const patch *own, const patch *twin, int32_t look) {
    return most(own->looks[look] - (twin ? most(twin->looks[look], 0) : 0), 0);
}

/* From -1 to 1: whether the best level edge down to a row is better than the best from there on. */
static float ledge_lead(const patchwork *patches, int32_t row) {
    const float clear_lead = 0.1F;
    float best[2] = {0, patches->ledges[row]};
    for (int32_t y = 0; y < patches->size.height; y++) {
        best[y > row] = most(best[y > row], patches->ledges[y]);
    }
    return held((best[0] - best[1]) / clear_lead, -1, 1);
}

static void weigh_signs(study *photo) {
    const patchwork *patches = &photo->patches;
    const float line = (float)photo->line.height;
    float near_ripples[MOST_PATCHES];
    float far_ripples[MOST_PATCHES];
    float grain[MOST_PATCHES];
    float from_line[MOST_PATCHES];
    float leads[SURVEY_SIDE];
    bool is_at_line[MOST_PATCHES];
    for (int32_t p = 0; p < patches->count; p++) {
        const patch *own = &patches->at[p];
        near_ripples[p] = far_ripples[p] = own->ripples;
        grain[p] = own->looks[GRAIN_DOWN];
        is_at_line[p] = own->y > line + 0.015F && own->y < line + 0.06F;
    }
    for (int32_t row = 0; row < patches->size.height; row++) {
        leads[row] = ledge_lead(patches, row);
    }
    graph_smooth(patches, NEAR_ROUNDS, near_ripples);
    graph_smooth(patches, FAR_ROUNDS, far_ripples);
    graph_smooth(patches, NEAR_ROUNDS, grain);
    graph_spread(patches, is_at_line, 9, from_line);
    for (int32_t p = 0; p < patches->count; p++) {
        const patch *own = &patches->at[p];
        const patch *twin = twin_of(photo, own);
        const bool is_below = twin != NULL;
        const float signs[SIGNS] = {
            [RIPPLED] = least(4 * far_ripples[p], 1),
            [STRIPED] = least(4 * near_ripples[p], 1) * least(grain[p], 1.2F),
            [BANDED] = 4 * near_ripples[p] * quick_decay(2 * grain[p]),
            [SLANTED] = fabsf(own->slant),
            [BLUISH] = held(-own->looks[WARMTH], 0, 2) * least(own->y, 0.5F),
            [WARMER] = least(excess(own, twin, WARMTH), 4),
            [GREENER] = least(excess(own, twin, LEAF), 4),
            [FOAMY] = most(own->looks[LIGHT] - 33, 0),
            [ROUGHER] = is_below ? least(excess(own, twin, GRAIN_ACROSS), 1) : 0,
            [TWINNED] = twin_likeness(own, twin),
            [REFLECTED] = own->reflection,
            [ABOVE_LINE] = is_below ? 0 : photo->trust,
            [OPEN_TO_LINE] = is_below ? photo->trust * quick_decay(from_line[p]) : 0,
            [CALM] = is_below ? photo->trust * quick_decay(grain[p]) : 0,
            [UNDER_LEDGE] = leads[row_of(patches, own->y)],
            [ANY_PATCH] = 1};
        photo->odds[p] = weighed(signs, sign_weights, SIGNS);
    }
    graph_smooth(patches, 3, photo->odds);
}

/* Whether the water is large enough, and likely enough on the whole, to move unasked. */
static bool is_convincing(const study *photo) {
    const float least_share = 0.04F; /* of the picture */
    const extent size = photo->patches.size;
    float area = 0;
    float evidence = 0;
    for (int32_t p = 0; p < photo->patches.count; p++) {
        const patch *own = &photo->patches.at[p];
        const float credit = own->y > photo->line.height ? line_credit * photo->trust : 0;
        area += photo->is_water[p] ? own->cells : 0;
        evidence += photo->is_water[p] ? own->cells * (photo->odds[p] + credit) : 0;
    }
    return area > least_share * (float)(size.width * size.height) && evidence > convincing * area;
}

void guess_water(study *photo) {
    patchwork *patches = &photo->patches;
    photo->trust = held(((float)photo->line.score - 0.17F) / 0.2F, 0, 1);
    const float mirroring = held(((float)photo->line.mirror - 0.06F) / 0.14F, 0, 1);
    for (patch *own = patches->at; own < patches->at + patches->count; own++) {
        own->reflection = mirroring * sqrtf(twin_likeness(own, twin_of(photo, own)));
    }
    graph_weigh_borders(patches);
    kin_find(patches, &photo->kin);
    weigh_signs(photo);
    study_confer(photo, neighbours_weight, kin_weight, photo->odds);

    float odds[MOST_PATCHES];
    for (int32_t p = 0; p < patches->count; p++) {
        odds[p] = is_beyond_shore(photo, patches->at[p].y) ? -CERTAIN : photo->odds[p] - caution;
    }
    graph_cut(patches, odds, guess_stiffness, photo->is_water);
    study_spare_strangers(photo, (bool[MOST_PATCHES]){false});
    if (!is_convincing(photo)) {
        memset(photo->is_water, false, sizeof photo->is_water);
    }
}
