/* A first cut by the signs of water gives its core, the part that is surest. If the core is
 * convincing, a second cut keeps what is the same water, and leaves out shores and things afloat.
 */
#include "guess.h"

#include "graph.h"
#include "mirror.h"
#include "quick.h"
#include "signs.h"

/* The waterline's score at which it may be a shore, and at which it surely is. */
static const float faint_line = 0.17F, clear_line = 0.37F;
static const float first_stiffness = 6;
static const float second_stiffness = 4;

/* What speaks for and against a patch being the same water as the core. */
enum {
    LIKELY,  /* its own odds */
    JOINED,  /* no edge parts it from the core */
    CUT_OFF, /* edges do, and it is no reflection */
    STRANGE, /* so, and little of the water looks like it: a boat or a bird */
    BUSIER,  /* it has more contrast than the core, and is no reflection */
    NEARER,  /* it is lower in the picture than all of the core, like a beach */
    AT_LINE, /* it has contrast and is on the waterline, like the far shore */
    ANY_OTHER,
    CHECKS
};

/* In log odds. Chosen on photos with known water, with moving land counting as the worse fault. */
static const float check_weights[CHECKS] = {
    [LIKELY] = 0.74F, [JOINED] = 0.57F, [CUT_OFF] = -0.65F, [STRANGE] = -2,
    [BUSIER] = -3,    [NEARER] = -3.1F, [AT_LINE] = -3.4F,  [ANY_OTHER] = 0.68F};

/* What speaks for and against the core being water at all. */
enum {
    ITS_ODDS,     /* these four are means over its patches */
    ITS_GRAIN,    /* skies, haze and snow have little */
    ITS_LIKENESS, /* to its twins */
    ITS_LOWNESS,  /* the ground is at the photographer's feet */
    ITS_SIZE,     /* the logarithm of its share of the picture */
    ITS_LINE,     /* the trust in the waterline, which few dry photos have */
    ANY_CORE,
    PROOFS
};

/* In log odds, less what it takes to move a photo unasked. */
static const float proof_weights[PROOFS] = {
    [ITS_ODDS] = 0.35F, [ITS_GRAIN] = 1.5F, [ITS_LIKENESS] = 2.3F, [ITS_LOWNESS] = -2.3F,
    [ITS_SIZE] = 1.4F,  [ITS_LINE] = 1.6F,  [ANY_CORE] = 1.9F};
static const float full_grain = 2.5F;

typedef struct core {
    bool has[MOST_PATCHES];
    float company[MOST_PATCHES]; /* how many of the water's voters look like each patch */
    float proofs[PROOFS];
    float contrast; /* its mean */
    float bottom;   /* a fraction of the height */
} core;

static void cut(study *photo, float *odds, float stiffness) {
    for (int32_t p = 0; p < photo->patches.count; p++) {
        odds[p] = is_beyond_shore(photo, photo->patches.at[p].y) ? -CERTAIN : odds[p];
    }
    graph_cut(&photo->patches, odds, stiffness, photo->is_water);
}

/* The core is the water whose odds, and the commonness of whose look, are well above the mean. */
static void choose_core(const study *photo, core *surest) {
    const int32_t rounds = 12;
    const float company_weight = 0.4F; /* log odds, as is the next */
    const float least_lead = 0.4F;
    float merits[MOST_PATCHES];
    memcpy(merits, photo->odds, sizeof merits);
    graph_smooth(&photo->patches, rounds, merits);
    kin_count(&photo->kin, photo->is_water, surest->company);
    float sum = 0;
    float count = 0;
    for (int32_t p = 0; p < photo->patches.count; p++) {
        merits[p] += company_weight * quick_log(0.1F + surest->company[p]);
        sum += photo->is_water[p] ? merits[p] : 0;
        count += (float)photo->is_water[p];
    }
    for (int32_t p = 0; p < photo->patches.count; p++) {
        surest->has[p] = photo->is_water[p] && merits[p] >= sum / count + least_lead;
    }
}

static void measure_core(const study *photo, core *surest) {
    const extent size = photo->patches.size;
    float area = 0;
    for (int32_t p = 0; p < photo->patches.count; p++) {
        area += surest->has[p] ? photo->patches.at[p].cells : 0;
    }
    for (int32_t p = 0; p < photo->patches.count; p++) {
        const patch *own = &photo->patches.at[p];
        if (surest->has[p]) {
            const float share = own->cells / area;
            surest->proofs[ITS_ODDS] += share * photo->odds[p];
            surest->proofs[ITS_GRAIN] += share * least(own->looks[GRAIN_DOWN], full_grain);
            surest->proofs[ITS_LIKENESS] += share * own->likeness;
            surest->proofs[ITS_LOWNESS] += share * own->y;
            surest->contrast += share * own->contrast;
            surest->bottom = most(surest->bottom, own->y);
        }
    }
    surest->proofs[ITS_SIZE] = quick_log(0.001F + area / (float)(size.width * size.height));
    surest->proofs[ITS_LINE] = photo->trust;
    surest->proofs[ANY_CORE] = 1;
}

static bool is_convincing(extent size, const core *surest) {
    const int32_t fewest_cells = 32; /* on a side */
    return smaller(size.width, size.height) >= fewest_cells &&
           weighed(surest->proofs, proof_weights, PROOFS) > 0;
}

static float odds_of(const study *photo, const core *surest, int32_t p, float from_core) {
    const float lowest_odds = -5;
    const float highest_odds =
        1.5F; /* so that good odds, which neighbours lend, cannot save a boat */
    const float short_way = 0.15F;
    const float long_way = 1.5F;
    const float little_company = 2;
    const float shore_height = 0.03F;
    const patch *own = &photo->patches.at[p];
    const float solidity = 1 - own->reflection;
    const float off_line = fabsf(own->y - (float)photo->line.height);
    const float checks[CHECKS] = {
        [LIKELY] = held(photo->odds[p], lowest_odds, highest_odds),
        [JOINED] = quick_decay(from_core / short_way),
        [CUT_OFF] = solidity * sqrtf(from_core),
        [STRANGE] = solidity * least(from_core, long_way) *
                    quick_decay(surest->company[p] / little_company),
        [BUSIER] = solidity * most(own->contrast - surest->contrast, 0),
        [NEARER] = sqrtf(most(own->y - surest->bottom, 0)),
        [AT_LINE] = photo->trust * own->contrast * quick_decay(off_line / shore_height),
        [ANY_OTHER] = 1,
    };
    return weighed(checks, check_weights, CHECKS);
}

void guess_water(study *photo) {
    photo->trust = ramp((float)photo->line.score, faint_line, clear_line);
    mirror_find(photo);
    graph_weigh_borders(&photo->patches);
    kin_find(&photo->patches, &photo->kin);
    signs_weigh(photo);

    float odds[MOST_PATCHES];
    memcpy(odds, photo->odds, sizeof odds);
    cut(photo, odds, first_stiffness);
    core surest = {.bottom = 0};
    choose_core(photo, &surest);
    measure_core(photo, &surest);
    if (!is_convincing(photo->patches.size, &surest)) {
        memset(photo->is_water, false, sizeof photo->is_water);
        return;
    }
    float from_core[MOST_PATCHES];
    graph_spread(&photo->patches, surest.has, LONGEST_WAY, from_core);
    for (int32_t p = 0; p < photo->patches.count; p++) {
        odds[p] = odds_of(photo, &surest, p, from_core[p]);
    }
    cut(photo, odds, second_stiffness);
}
