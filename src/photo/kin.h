/* Which patches look alike, wherever they are in the photo. It is what lets a swipe across one boat
 * take the others. Each array has one item a patch. */
#ifndef PHOTO_KIN_H
#define PHOTO_KIN_H

#include "patches.h"

enum {
    VOTERS = 384 /* patches, spread evenly, that stand for all */
};

typedef struct kinship {
    int32_t count; /* of patches */
    float looks[LOOKS][MOST_PATCHES];
    float likeness[VOTERS][MOST_PATCHES]; /* 0 to 1 */
} kinship;

void kin_find(const patchwork *patches, kinship *kin);
/* From each patch's chance of something, gives the log odds of it among those that look like it. */
void kin_vote(const kinship *kin, const float *chances, float *odds);
/* Gives each patch the sum of its likenesses to the voters that are chosen. */
void kin_count(const kinship *kin, const bool *is_chosen, float *counts);
/* Gives each patch's unlikeness to the most like of those chosen, up to a limit. */
void kin_nearest(const kinship *kin, const bool *is_chosen, float limit, float *nearest);

#endif
