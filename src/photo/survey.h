/* A small copy of a photo, on which its water is found. */
#ifndef PHOTO_SURVEY_H
#define PHOTO_SURVEY_H

#include "common/bitmap.h"
#include "common/numbers.h"

enum {
    SURVEY_SIDE = 512, /* cells along the longer side, unless the picture has fewer pixels */
    MOST_CELLS = SURVEY_SIDE * SURVEY_SIDE
};

/* A colour's parts, in levels. Grey has no warmth and no green. */
enum {
    LIGHT,
    WARMTH, /* red less blue */
    LEAF,   /* green less the mean of the other two */
    TONES
};

/* Each plane holds `size` cells, row after row. */
typedef struct survey {
    extent size;
    float tones[TONES][MOST_CELLS];
    float soft[TONES][MOST_CELLS]; /* the tones, blurred over three cells */
    float ledge[MOST_CELLS]; /* 0 to 1: how far the cell's top is part of a long, level edge */
    float spare[MOST_CELLS]; /* anybody's, within one call */
} survey;

static inline void tones_of(float blue, float green, float red, float tones[TONES]) {
    tones[LIGHT] = (red + 2 * green + blue) / 4;
    tones[WARMTH] = red - blue;
    tones[LEAF] = green - (red + blue) / 2;
}

/* The cell at a point, in fractions of the picture, or the nearest to it. */
static inline int32_t cell_at(extent size, double x, double y) {
    return (int32_t)clamped(y * size.height, 0, size.height - 1) * size.width +
           (int32_t)clamped(x * size.width, 0, size.width - 1);
}

/* Where a cell starts, along a side of this many cells and pixels. */
static inline int32_t first_pixel(int32_t cell, int32_t cells, int32_t pixels) {
    return (int32_t)((int64_t)cell * pixels / cells);
}

void survey_take(const ripple_image *picture, survey *cells);
/* The mean over a box that reaches this far each way. `out` may be `in`. */
void plane_blur(const float *in, extent size, extent reach, float *out);

#endif
