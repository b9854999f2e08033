/* From a file's own colours to sRGB, a row at a time. */
#ifndef PICTURE_COLOURS_H
#define PICTURE_COLOURS_H

#include "common/bitmap.h"
#include "span.h"

#include <lcms2.h>

/* What a pixel's four samples are. */
typedef enum colour_model {
    MODEL_RGB,  /* B, G, R, A */
    MODEL_GREY, /* the same, with B, G and R alike */
    MODEL_CMYK  /* C, M, Y, K, where 0 is no ink */
} colour_model;

typedef enum colour_depth {
    DEPTH_8,
    DEPTH_16
} colour_depth;

/* A zeroed converter takes RGB to be sRGB already. */
typedef struct colour_converter {
    colour_model model;
    cmsHTRANSFORM transform; /* for an RGB or CMYK profile */
    uint8_t *greys;          /* for a grey profile: the sRGB level of each stored one */
} colour_converter;

/* An ICC profile that is empty, unreadable or for another model counts as none. */
colour_converter colours_open(colour_model model, colour_depth depth, span profile);
/* The same for an open profile, or NULL. It closes the profile. */
colour_converter colours_open_profile(colour_model model, colour_depth depth, cmsHPROFILE profile);
void colours_close(colour_converter *converter);

/* For DEPTH_8, in place. */
void colours_convert(const colour_converter *converter, const ripple_image *rows);
/* For DEPTH_16. The profile sees all 16 bits, without which dark tones would band. */
void colours_convert_deep(const colour_converter *converter, const uint16_t *samples,
                          uint8_t *pixels, int32_t count);
/* Opens, converts and closes, for a whole picture in 8-bit RGB. */
void colours_convert_picture(span profile, const ripple_image *picture);

#endif
