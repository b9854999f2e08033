/* A photo as about 2,000 small patches, each of one colour, and the borders between them. */
#ifndef PHOTO_PATCHES_H
#define PHOTO_PATCHES_H

#include "common/numbers.h"
#include "survey.h"

enum {
    USUAL_PATCHES = 2000,
    MOST_PATCHES = USUAL_PATCHES + SURVEY_SIDE, /* with the part squares at the picture's edges */
    MOST_BORDERS = 14,                          /* of one patch */
    NO_TWIN = -1
};

#define OPEN_RIPPLES 0.25F /* the `ripples` of open water, seen from its shore */

/* What a patch looks like: its tones, and these. In each, a difference of 1 is plain to see. */
enum {
    GRAIN_ACROSS = TONES, /* the change from cell to cell */
    GRAIN_DOWN,
    FLATNESS, /* how far its grain lies level, as waves do from a shore */
    LOOKS
};

typedef struct border {
    int32_t other; /* patch */
    int32_t back;  /* which of the other's borders this one is */
    float length;  /* in widths of a patch */
    float step;    /* the mean change of colour across it, in levels */
    float ledge;   /* the mean of the survey's */
    float bond;    /* from about 1, between patches that are alike, toward 0 across an edge */
    float parting; /* the chance that water is on one side only */
} border;

typedef struct patch {
    float cells;
    float x, y; /* fractions of the picture */
    float looks[LOOKS];
    float ripples;    /* -1 to 1: as FLATNESS, for the finest grain */
    float slant;      /* -1 to 1: how far the grain runs along one diagonal or the other */
    float contrast;   /* 0 to 1: how much of it has detail that would be seen to move */
    float reflection; /* 0 to 1: how surely it is the mirror image of something */
    float likeness;   /* 0 to 1: how far it has the colour of its twin's image */
    int32_t twin;     /* the patch above the waterline that it would mirror, if it is below */
    int32_t border_count;
    border borders[MOST_BORDERS];
} patch;

typedef struct patchwork {
    extent size;               /* of the survey */
    float ledges[SURVEY_SIDE]; /* the mean of the survey's, in the best row beside each */
    int32_t count;
    int32_t spacing; /* cells from one patch to the next */
    patch at[MOST_PATCHES];
    uint16_t of_cell[MOST_CELLS];
} patchwork;

/* `patches` must be zeroed. What concerns twins and partings is left to mirror.h and graph.h. */
void patches_find(survey *cells, patchwork *patches);

/* The patch at a point, in fractions of the picture, or the nearest to it. */
static inline int32_t patch_at(const patchwork *patches, double x, double y) {
    return patches->of_cell[cell_at(patches->size, x, y)];
}

static inline int32_t row_of(const patchwork *patches, double y) {
    return (int32_t)clamped(y * patches->size.height, 0, patches->size.height - 1);
}

/* The square of the distance between two looks. */
static inline float unlikeness(const patch *a, const patch *b) {
    float sum = 0;
    for (int32_t i = 0; i < LOOKS; i++) {
        sum += (a->looks[i] - b->looks[i]) * (a->looks[i] - b->looks[i]);
    }
    return sum;
}

#endif
