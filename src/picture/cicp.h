/* Colours that a file describes by CICP, the code points of ITU-T H.273, and not by a profile. */
#ifndef PICTURE_CICP_H
#define PICTURE_CICP_H

#include <lcms2.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    PRIMARIES_SRGB = 1,
    PRIMARIES_BT2020 = 9,
    PRIMARIES_CINEMA_P3 = 11,
    PRIMARIES_DISPLAY_P3 = 12,
    /* Any other transfer curve, such as BT.709, is shown as sRGB's, as viewers do. */
    TRANSFER_UNSPECIFIED = 2,
    TRANSFER_GAMMA_22 = 4,
    TRANSFER_GAMMA_28 = 5,
    TRANSFER_LINEAR = 8,
    TRANSFER_PQ = 16,
    TRANSFER_HLG = 18
};

/* For HDR pictures and video alike. Light is kept up to the knee, in paper whites. */
static const double PAPER_WHITE_NITS = 203; /* ITU-R BT.2408 */
static const double HDR_KNEE = 0.8;

typedef struct cicp_codes {
    uint32_t primaries, transfer; /* both 0 if the file has no codes */
    bool is_narrow;               /* black is 16 and white 235, of 256 */
} cicp_codes;

static inline bool cicp_is_hdr(uint32_t transfer) {
    return transfer == TRANSFER_PQ || transfer == TRANSFER_HLG;
}

bool cicp_has_primaries(uint32_t primaries);

/* Each of these is NULL without memory. Unknown primaries count as sRGB's. */
cmsHPROFILE cicp_profile(cicp_codes codes, bool is_deep);
/* Frees the curve, which may be NULL. */
cmsHPROFILE cicp_profile_of_curve(uint32_t primaries, cmsToneCurve *curve);
/* A device link from linear sRGB, however bright, to sRGB levels. */
cmsHPROFILE cicp_roll_off_link(void);

#endif
