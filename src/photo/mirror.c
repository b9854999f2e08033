/* A reflection has the colour of its twin, a little darker, and no more detail. */
#include "mirror.h"

#include "quick.h"

/* The waterline's `mirror` at which a photo may be a reflection, and at which it surely is. */
static const float faint_mirror = 0.05F, clear_mirror = 0.17F;

/* Each of these two is 0 for a perfect image, and 1 for one that is plainly off. */
static float colour_mismatch(const patch *own, const patch *twin) {
    const float dimming = 0.7F;
    const float light = own->looks[LIGHT] - twin->looks[LIGHT] + dimming;
    const float warmth = own->looks[WARMTH] - twin->looks[WARMTH];
    const float leaf = own->looks[LEAF] - twin->looks[LEAF];
    /* An image may well be darker still, but hardly lighter. */
    return light * light / (light > 0 ? 4.0F : 16.0F) + (warmth * warmth + leaf * leaf) / 4;
}

static float detail_mismatch(const patch *own, const patch *twin) {
    const float plain_extra = 0.29F;
    const float extra = most(own->contrast - twin->contrast, 0) / plain_extra;
    return extra * extra;
}

/* A near bank mirrors about a lower line, and ripples mirror the sky from higher up. So the twin is
 * the best match of several patches in the same column. */
static int32_t twin_of(const patchwork *patches, double line, const patch *own) {
    static const struct {
        float stretch; /* the twin's height above the line, over the patch's depth below it */
        float cost;
    } tries[] = {{1, 0},        {0.9F, 0.04F}, {1.1F, 0.04F}, {0.7F, 0.12F},
                 {1.3F, 0.12F}, {0.4F, 0.24F}, {2, 0.24F},    {4, 0.24F}};
    int32_t best = NO_TWIN;
    float least_cost = INFINITY;
    for (int32_t i = 0; own->y > line && i < LENGTH_OF(tries); i++) {
        const int32_t p = patch_at(patches, own->x, line - (own->y - line) * tries[i].stretch);
        const patch *twin = &patches->at[p];
        const float cost = tries[i].cost + colour_mismatch(own, twin) + detail_mismatch(own, twin);
        best = cost < least_cost ? p : best;
        least_cost = least(cost, least_cost);
    }
    return best;
}

/* A patch is a reflection if it matches its twin, and either the whole photo mirrors itself or the
 * patch is a blurred copy. So is a soft upright streak, which is what ripples make of a light. */
static float reflection_of(const study *photo, const patch *own, const patch *twin) {
    const float mirroring = ramp((float)photo->line.mirror, faint_mirror, clear_mirror);
    const float blurring = photo->trust * 2 * (twin->contrast - 2 * own->contrast);
    const float match = sqrtf(sqrtf(own->likeness)) * quick_decay(detail_mismatch(own, twin));
    const float streak = ramp(-own->looks[FLATNESS], 0, 0.5F) * quick_decay(2 * own->contrast);
    return most(held(blurring, mirroring, 1) * match, photo->trust * streak);
}

void mirror_find(study *photo) {
    patchwork *patches = &photo->patches;
    for (patch *own = patches->at; own < patches->at + patches->count; own++) {
        own->twin = twin_of(patches, photo->line.height, own);
        if (own->twin != NO_TWIN) {
            own->likeness = quick_decay(colour_mismatch(own, &patches->at[own->twin]));
            own->reflection = reflection_of(photo, own, &patches->at[own->twin]);
        }
    }
}
