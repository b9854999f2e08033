/* Colours that a file describes by CICP, the code points of ITU-T H.273, and not by a profile. */
#ifndef PICTURE_CICP_H
#define PICTURE_CICP_H

#include "colours.h"

/* The standard's transfer curves. Any other, such as BT.709, is shown as sRGB's, as viewers do. */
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

typedef struct cicp_codes {
    gamut gamut;
    uint32_t transfer;
    bool narrow; /* black is 16 and white 235, of 256 */
} cicp_codes;

/* NULL for a number that names no primaries. */
const gamut *cicp_gamut(uint32_t primaries);

static inline bool cicp_is_hdr(uint32_t transfer) {
    return transfer == TRANSFER_PQ || transfer == TRANSFER_HLG;
}

/* For RGB, or grey spread over it. Codes that make no sense count as sRGB. */
colour_converter cicp_open(const cicp_codes *codes, colour_depth depth);

#endif
