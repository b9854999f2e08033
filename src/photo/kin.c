/* The loops run along the patches, so that the compiler can take several at once. */
#include "kin.h"

#include "quick.h"

static const float kin_width = 0.5F; /* the unlikeness at which likeness has fallen to 1/e */

static int32_t voter(const kinship *kin, int32_t number) {
    return (2 * number + 1) * kin->count / (2 * VOTERS);
}

static float unlikeness_of(const kinship *kin, int32_t a, int32_t b) {
    float sum = 0;
    for (int32_t i = 0; i < LOOKS; i++) {
        sum += (kin->looks[i][a] - kin->looks[i][b]) * (kin->looks[i][a] - kin->looks[i][b]);
    }
    return sum;
}

void kin_find(const patchwork *patches, kinship *kin) {
    kin->count = patches->count;
    for (int32_t p = 0; p < kin->count; p++) {
        for (int32_t i = 0; i < LOOKS; i++) {
            kin->looks[i][p] = patches->at[p].looks[i];
        }
    }
    for (int32_t v = 0; v < VOTERS; v++) {
        const int32_t own = voter(kin, v);
        for (int32_t p = 0; p < kin->count; p++) {
            kin->likeness[v][p] = quick_decay(unlikeness_of(kin, p, own) / kin_width);
        }
        kin->likeness[v][own] = 0;
    }
}

void kin_vote(const kinship *kin, const float *chances, float *odds) {
    const float doubt = 0.01F; /* the share of the votes that each side is given */
    const float few_votes = 0.1F;
    float ayes[MOST_PATCHES] = {0};
    float votes[MOST_PATCHES] = {0};
    for (int32_t v = 0; v < VOTERS; v++) {
        const float chance = chances[voter(kin, v)];
        for (int32_t p = 0; p < kin->count; p++) {
            ayes[p] += kin->likeness[v][p] * chance;
            votes[p] += kin->likeness[v][p];
        }
    }
    for (int32_t p = 0; p < kin->count; p++) {
        const float given = doubt * (votes[p] + few_votes);
        odds[p] = quick_log((ayes[p] + given) / (votes[p] - ayes[p] + given));
    }
}

void kin_nearest(const kinship *kin, const bool *is_chosen, float limit, float *restrict nearest) {
    for (int32_t p = 0; p < kin->count; p++) {
        nearest[p] = limit;
    }
    for (int32_t chosen = 0; chosen < kin->count; chosen++) {
        if (is_chosen[chosen]) {
            for (int32_t p = 0; p < kin->count; p++) {
                nearest[p] = least(nearest[p], unlikeness_of(kin, p, chosen));
            }
        }
    }
}

void kin_count(const kinship *kin, const bool *is_chosen, float *restrict counts) {
    memset(counts, 0, (size_t)kin->count * sizeof *counts);
    for (int32_t v = 0; v < VOTERS; v++) {
        if (is_chosen[voter(kin, v)]) {
            for (int32_t p = 0; p < kin->count; p++) {
                counts[p] += kin->likeness[v][p];
            }
        }
    }
}
