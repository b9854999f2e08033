/* The codes become an ICC profile for Little CMS. For PQ and HLG its curve gives light in units of
 * paper white, and a last link rolls off what is too bright for sRGB. */
#include "cicp.h"

#include "common/numbers.h"

#include <math.h>

enum {
    CURVE_POINTS = 4096,
    SAMPLED_TYPE = 0, /* Little CMS's kinds of curve */
    SRGB_TYPE = 4,
    POWER_TYPE = 6
};

static const double PAPER_NITS = 203; /* ITU-R BT.2408 */
/* In paper whites. Light up to here, level 231, is kept. Paper white itself then comes out as 243.
 */
static const double KNEE = 0.8;
static const float BRIGHTEST = 100; /* paper whites: past PQ's peak in any sRGB channel */

const gamut *cicp_gamut(uint32_t primaries) {
#define D65                                                                                        \
    { 0.3127, 0.3290, 1 }
    static const gamut GAMUTS[] = {
        [PRIMARIES_SRGB] = {D65, {{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}}},
        [4] = {{0.310, 0.316, 1}, {{0.67, 0.33, 1}, {0.21, 0.71, 1}, {0.14, 0.08, 1}}},
        [5] = {D65, {{0.64, 0.33, 1}, {0.29, 0.60, 1}, {0.15, 0.06, 1}}},
        [6] = {D65, {{0.630, 0.340, 1}, {0.310, 0.595, 1}, {0.155, 0.070, 1}}},
        [7] = {D65, {{0.630, 0.340, 1}, {0.310, 0.595, 1}, {0.155, 0.070, 1}}},
        [8] = {{0.310, 0.316, 1}, {{0.681, 0.319, 1}, {0.243, 0.692, 1}, {0.145, 0.049, 1}}},
        [9] = {D65, {{0.708, 0.292, 1}, {0.170, 0.797, 1}, {0.131, 0.046, 1}}},
        [11] = {{0.314, 0.351, 1}, {{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}}},
        [12] = {D65, {{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}}},
        [22] = {D65, {{0.630, 0.340, 1}, {0.295, 0.605, 1}, {0.155, 0.077, 1}}},
    };
#undef D65
    const bool known = primaries < (uint32_t)LENGTH_OF(GAMUTS) && GAMUTS[primaries].white.y > 0;
    return known ? &GAMUTS[primaries] : NULL;
}

/* SMPTE ST 2084. */
static double pq_nits(double signal) {
    const double root = pow(signal, 1 / 78.84375);
    return 10000 * pow(fmax(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 16384.0 / 2610);
}

/* ITU-R BT.2100 on a display of 1000 nits. The system gamma goes on each channel, as in ffmpeg. */
static double hlg_nits(double signal) {
    const double scene = signal <= 0.5
                             ? signal * signal / 3
                             : (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    return 1000 * pow(scene, 1.2);
}

static cmsToneCurve *ordinary_curve(uint32_t transfer) {
    static const double SRGB[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    switch (transfer) {
    case TRANSFER_LINEAR:
        return cmsBuildGamma(NULL, 1);
    case TRANSFER_GAMMA_22:
        return cmsBuildGamma(NULL, 2.2);
    case TRANSFER_GAMMA_28:
        return cmsBuildGamma(NULL, 2.8);
    default:
        return cmsBuildParametricToneCurve(NULL, SRGB_TYPE, SRGB);
    }
}

/* From a stored level to light. */
static cmsToneCurve *curve_of_codes(const cicp_codes *codes, colour_depth depth) {
    cmsToneCurve *const ordinary = ordinary_curve(codes->transfer);
    if (!ordinary || (!codes->narrow && !cicp_is_hdr(codes->transfer))) {
        return ordinary;
    }
    const double top = depth == DEPTH_16 ? UINT16_MAX / 256.0 : UINT8_MAX;
    float light[CURVE_POINTS];
    for (int32_t i = 0; i < CURVE_POINTS; i++) {
        const double level = i / (CURVE_POINTS - 1.0);
        const double signal = codes->narrow ? clamped((level * top - 16) / 219, 0, 1) : level;
        if (cicp_is_hdr(codes->transfer)) {
            const double nits = codes->transfer == TRANSFER_PQ ? pq_nits(signal) : hlg_nits(signal);
            light[i] = (float)(nits / PAPER_NITS);
        } else {
            light[i] = cmsEvalToneCurveFloat(ordinary, (float)signal);
        }
    }
    cmsFreeToneCurve(ordinary);
    return cmsBuildTabulatedToneCurveFloat(NULL, CURVE_POINTS, light);
}

/* The sRGB level of any light. Past the knee it bends, with no corner, towards white. */
static float rolled_off(double light) {
    const double excess = fmax(light - KNEE, 0);
    const double shown = light - excess + excess * (1 - KNEE) / (excess + 1 - KNEE);
    return (float)(shown < 0.0031308 ? 12.92 * shown : 1.055 * pow(shown, 1 / 2.4) - 0.055);
}

static cmsHPROFILE roll_off_link(void) {
    float ordinary[CURVE_POINTS];
    float bright[CURVE_POINTS];
    for (int32_t i = 0; i < CURVE_POINTS; i++) {
        const double share = i / (CURVE_POINTS - 1.0);
        ordinary[i] = rolled_off(share);
        bright[i] = rolled_off(mixed(1, BRIGHTEST, share));
    }
    const cmsCurveSegment parts[] = {
        {-HUGE_VALF, 0, POWER_TYPE, {1, 0, 0, 0}, 0, NULL}, /* black */
        {0, 1, SAMPLED_TYPE, {0}, CURVE_POINTS, ordinary},
        {1, BRIGHTEST, SAMPLED_TYPE, {0}, CURVE_POINTS, bright},
        {BRIGHTEST, HUGE_VALF, POWER_TYPE, {1, 0, 0, 1}, 0, NULL}, /* white */
    };
    cmsToneCurve *const curve = cmsBuildSegmentedToneCurve(NULL, LENGTH_OF(parts), parts);
    if (!curve) {
        return NULL;
    }
    cmsHPROFILE link =
        cmsCreateLinearizationDeviceLink(cmsSigRgbData, (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return link;
}

/* Frees the curve, which may be NULL. */
static cmsHPROFILE profile_of(const gamut *named, cmsToneCurve *curve) {
    if (!curve) {
        return NULL;
    }
    cmsHPROFILE profile = cmsCreateRGBProfile(&named->white, &named->primaries,
                                              (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return profile;
}

colour_converter cicp_open(const cicp_codes *codes, colour_depth depth) {
    cmsHPROFILE stored = profile_of(&codes->gamut, curve_of_codes(codes, depth));
    if (!cicp_is_hdr(codes->transfer)) {
        return colours_open_profile(MODEL_RGB, depth, stored);
    }
    /* The roll-off follows the change of primaries: before it, it would shift pure colours. */
    cmsHPROFILE chain[] = {stored, profile_of(cicp_gamut(PRIMARIES_SRGB), cmsBuildGamma(NULL, 1)),
                           roll_off_link()};
    colour_converter converter = {.model = MODEL_RGB};
    if (chain[0] && chain[1] && chain[2]) {
        /* The library's optimised transforms clip light at 1. */
        converter.transform = cmsCreateMultiprofileTransform(
            chain, LENGTH_OF(chain), depth == DEPTH_16 ? TYPE_BGRA_16 : TYPE_BGRA_8, TYPE_BGRA_8,
            INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOOPTIMIZE);
    }
    for (int32_t i = 0; i < LENGTH_OF(chain); i++) {
        if (chain[i]) {
            cmsCloseProfile(chain[i]);
        }
    }
    return converter;
}
