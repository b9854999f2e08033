/* Colours that a file describes by the numbers of ITU-T H.273 instead of by an ICC profile. */
#ifndef PICTURE_CODES_H
#define PICTURE_CODES_H

#include "colours.h"

/* The standard's numbers. Any other is shown as sRGB's curve, as viewers do for video's. */
enum {
    TRANSFER_UNSPECIFIED = 2,
    TRANSFER_GAMMA_22 = 4,
    TRANSFER_GAMMA_28 = 5,
    TRANSFER_LINEAR = 8,
    TRANSFER_PQ = 16,
    TRANSFER_HLG = 18
};

enum {
    PRIMARIES_SRGB = 1
};

typedef struct gamut {
    cmsCIExyY white;
    cmsCIExyYTRIPLE primaries;
} gamut;

typedef struct colour_codes {
    gamut gamut;
    uint32_t transfer;
    bool narrow; /* black is 16 and white 235, of 256 */
} colour_codes;

/* NULL for a number that names no primaries. */
const gamut *codes_gamut(uint32_t primaries);

static inline bool codes_are_hdr(uint32_t transfer) {
    return transfer == TRANSFER_PQ || transfer == TRANSFER_HLG;
}

/* For RGB, or grey spread over it. Codes that make no sense count as sRGB. */
colours codes_open(const colour_codes *codes, colour_depth depth);

#endif
