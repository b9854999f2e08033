/* The steps that the first guess and each stroke share. */
#include "study.h"

#include "graph.h"
#include "quick.h"

void study_confer(const study *photo, float neighbours_weight, float kin_weight, float *odds) {
    const float surest = 6;
    const int32_t rounds = 6;
    float votes[MOST_PATCHES];
    for (int32_t p = 0; p < photo->patches.count; p++) {
        odds[p] = held(odds[p], -surest, surest);
        votes[p] = chance_of(odds[p]);
    }
    kin_vote(&photo->kin, votes, votes);
    graph_smooth(&photo->patches, rounds, odds);
    for (int32_t p = 0; p < photo->patches.count; p++) {
        odds[p] = neighbours_weight * odds[p] + kin_weight * votes[p];
    }
}

static const float strange = 99;
static const float s_speckle = 1.6F;
static const float s_company = 0;
static const float bulk_votes = 2;

/* A boat or a bird is too small to have signs of its own. But its colour is rare in the water, its
 * hue is busier, and edges part it from the bulk of the water. */
void study_spare_strangers(study *photo, const bool *is_kept) {
    const patchwork *patches = &photo->patches;
    float company[MOST_PATCHES];
    kin_count(&photo->kin, photo->is_water, company);
    float count = 0;
    float usual_company = 0;
    float usual_speckle = 0;
    for (int32_t p = 0; p < patches->count; p++) {
        count += photo->is_water[p];
        usual_company += photo->is_water[p] ? company[p] : 0;
        usual_speckle += photo->is_water[p] ? patches->at[p].speckle : 0;
    }
    bool is_bulk[MOST_PATCHES];
    for (int32_t p = 0; p < patches->count; p++) {
        is_bulk[p] =
            photo->is_water[p] && (is_kept[p] || bulk_votes * company[p] * count >= usual_company);
    }
    float from_bulk[MOST_PATCHES];
    graph_spread(patches, is_bulk, 0.6F, from_bulk);
    for (int32_t p = 0; p < patches->count; p++) {
        if (photo->is_water[p] && !is_bulk[p]) {
            const patch *own = &patches->at[p];
            const float strangeness =
                s_speckle * (own->speckle - usual_speckle / count) + 3 * from_bulk[p] -
                4 * own->reflection -
                s_company * quick_log(0.01F + company[p] * count / usual_company);
            photo->is_water[p] = strangeness < strange;
        }
    }
}
