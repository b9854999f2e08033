/* What is known so far of a photo's water, patch by patch. */
#ifndef PHOTO_STUDY_H
#define PHOTO_STUDY_H

#include "kin.h"
#include "waterline.h"

enum {
    CERTAIN = 1000 /* log odds that no cut overrules */
};

typedef enum marking {
    UNMARKED,
    MARKED_LAND,
    MARKED_WATER
} marking;

typedef struct study {
    waterline line;
    float trust;                    /* 0 to 1, that the line is the water's far edge */
    float odds[MOST_PATCHES];       /* log odds of water, from the photo alone */
    uint8_t markings[MOST_PATCHES]; /* by the last swipe that crossed each */
    bool is_water[MOST_PATCHES];
    patchwork patches;
    kinship kin;
} study;

/* Whether a height is above a waterline that is hardly in doubt. */
static inline bool is_beyond_shore(const study *photo, double y) {
    const float firm_trust = 0.7F;
    const double slack = 0.005; /* for the line's tilt */
    return photo->trust > firm_trust && y < photo->line.height - slack;
}

/* Makes log odds a weighted sum of their means among each patch's neighbours and among its kin. */
void study_confer(const study *photo, float neighbours_weight, float kin_weight, float *odds);

#endif
