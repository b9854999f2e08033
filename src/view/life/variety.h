/* A koi's build and markings, by the rules of its variety. Lengths are shares of the whole fish: x
 * runs from the nose at 0 to the tail's tip at 1, and y from the middle of the back. */
#ifndef VIEW_LIFE_VARIETY_H
#define VIEW_LIFE_VARIETY_H

#include "brush.h"

enum {
    MOST_PATCHES = 9
};

/* An oval, in which y is measured round the body. */
typedef struct patch {
    float x, y;
    float long_reach, wide_reach;
    float slant; /* x for each y */
} patch;

/* One colour of a pattern. */
typedef struct marking {
    pigment colour;
    patch patches[MOST_PATCHES];
    int32_t count;
    float ragged; /* how far its edges stray from the ovals */
} marking;

typedef struct koi {
    uint32_t seed;
    float girth;    /* 1 for the stoutest */
    float fin_size; /* 1 for the largest */
    pigment skin, head, fin;
    marking red, black; /* the black lies over the red */
    pigment net;        /* the scales' rims, on bare skin */
    float netting;      /* how much they show, from 0 to 1 */
    float metal;        /* lustre, from 0 to 1 */
    pigment fin_root;
    float fin_root_reach; /* as a share of the fin */
    float fin_stripes;    /* the share of rays that are black */
} koi;

koi koi_of(uint32_t seed);
/* About how far a point lies inside a marking; negative outside. */
float marking_depth(const marking *self, uint32_t seed, float x, float y);

#endif
