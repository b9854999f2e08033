/* Odds are evened out before each cut, since one patch is too small to judge alone. */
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
