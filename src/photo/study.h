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

/* Whether a height is above a waterline that can be trusted. A little is allowed for its tilt. */
static inline bool is_beyond_shore(const study *photo, double y) {
    return photo->trust > 0.7F && y < photo->line.height - 0.005;
}

/* Makes log odds a weighted sum of their means among each patch's neighbours and among its kin. */
void study_confer(const study *photo, float neighbours_weight, float kin_weight, float *odds);
/* Makes land of the water that looks like a thing afloat, unless it is to be kept. */
void study_spare_strangers(study *photo, const bool *is_kept);

#endif
