/* The codes become an ICC profile for Little CMS. For PQ and HLG its curve gives light in units of
 * paper white, and a last link rolls off what is too bright for sRGB. */
#include "cicp.h"

#include "common/numbers.h"

enum {
    CURVE_POINTS = 4096,
    SAMPLED_TYPE = 0, /* Little CMS's kinds of curve */
    POWER_TYPE = 6
};

static const float BRIGHTEST = 100; /* paper whites: past PQ's peak in any sRGB channel */

typedef struct gamut {
    cmsCIExyY white;
    cmsCIExyYTRIPLE primaries;
} gamut;

#define D65 0.3127, 0.3290, 1
static const gamut GAMUTS[] = {
    [PRIMARIES_SRGB] = {{D65}, {{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}}},
    [4] = {{0.310, 0.316, 1}, {{0.67, 0.33, 1}, {0.21, 0.71, 1}, {0.14, 0.08, 1}}},
    [5] = {{D65}, {{0.64, 0.33, 1}, {0.29, 0.60, 1}, {0.15, 0.06, 1}}},
    [6] = {{D65}, {{0.630, 0.340, 1}, {0.310, 0.595, 1}, {0.155, 0.070, 1}}},
    [7] = {{D65}, {{0.630, 0.340, 1}, {0.310, 0.595, 1}, {0.155, 0.070, 1}}},
    [8] = {{0.310, 0.316, 1}, {{0.681, 0.319, 1}, {0.243, 0.692, 1}, {0.145, 0.049, 1}}},
    [PRIMARIES_BT2020] = {{D65}, {{0.708, 0.292, 1}, {0.170, 0.797, 1}, {0.131, 0.046, 1}}},
    [PRIMARIES_CINEMA_P3] = {{0.314, 0.351, 1},
                             {{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}}},
    [PRIMARIES_DISPLAY_P3] = {{D65}, {{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}}},
    [22] = {{D65}, {{0.630, 0.340, 1}, {0.295, 0.605, 1}, {0.155, 0.077, 1}}},
};

bool cicp_has_primaries(uint32_t primaries) {
    return primaries < (uint32_t)LENGTH_OF(GAMUTS) && GAMUTS[primaries].white.y > 0;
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

/* In paper whites. */
static double light_of(double signal, uint32_t transfer) {
    switch (transfer) {
    case TRANSFER_GAMMA_22:
        return pow(signal, 2.2);
    case TRANSFER_GAMMA_28:
        return pow(signal, 2.8);
    case TRANSFER_LINEAR:
        return signal;
    case TRANSFER_PQ:
        return pq_nits(signal) / PAPER_WHITE_NITS;
    case TRANSFER_HLG:
        return hlg_nits(signal) / PAPER_WHITE_NITS;
    default:
        return signal <= 0.04045 ? signal / 12.92 : pow((signal + 0.055) / 1.055, 2.4);
    }
}

cmsHPROFILE cicp_profile_of_curve(uint32_t primaries, cmsToneCurve *curve) {
    const gamut *const named = &GAMUTS[cicp_has_primaries(primaries) ? primaries : PRIMARIES_SRGB];
    cmsToneCurve *const curves[] = {curve, curve, curve};
    cmsHPROFILE profile =
        curve ? cmsCreateRGBProfile(&named->white, &named->primaries, curves) : NULL;
    cmsFreeToneCurve(curve);
    return profile;
}

cmsHPROFILE cicp_profile(cicp_codes codes, bool is_deep) {
    const double top = is_deep ? UINT16_MAX / 256.0 : UINT8_MAX;
    float light[CURVE_POINTS];
    for (int32_t i = 0; i < CURVE_POINTS; i++) {
        const double level = i / (CURVE_POINTS - 1.0);
        const double signal = codes.is_narrow ? clamped((level * top - 16) / 219, 0, 1) : level;
        light[i] = (float)light_of(signal, codes.transfer);
    }
    return cicp_profile_of_curve(codes.primaries,
                                 cmsBuildTabulatedToneCurveFloat(NULL, CURVE_POINTS, light));
}

/* The sRGB level of any light. Past the knee it bends, with no corner, towards white. */
static float rolled_off(double light) {
    const double excess = fmax(light - HDR_KNEE, 0);
    const double shown = light - excess + excess * (1 - HDR_KNEE) / (excess + 1 - HDR_KNEE);
    return (float)(shown < 0.0031308 ? 12.92 * shown : 1.055 * pow(shown, 1 / 2.4) - 0.055);
}

cmsHPROFILE cicp_roll_off_link(void) {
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
    cmsToneCurve *const curves[] = {curve, curve, curve};
    cmsHPROFILE link = curve ? cmsCreateLinearizationDeviceLink(cmsSigRgbData, curves) : NULL;
    cmsFreeToneCurve(curve);
    return link;
}
