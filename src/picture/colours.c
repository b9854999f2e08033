/* Little CMS converts what has a profile; without one, RGB is sRGB and inks simply subtract. */
#include "colours.h"

#include "common/numbers.h"

#include <stdlib.h>

static void close_profile(cmsHPROFILE profile) {
    if (profile) {
        cmsCloseProfile(profile);
    }
}

/* Closes `to`. NULL if either profile is, or if they do not suit the layouts. */
static cmsHTRANSFORM link_profiles(cmsHPROFILE from, uint32_t layout, cmsHPROFILE to,
                                   uint32_t new_layout, uint32_t flags) {
    cmsHTRANSFORM transform =
        from && to ? cmsCreateTransform(from, layout, to, new_layout, INTENT_PERCEPTUAL, flags)
                   : NULL;
    close_profile(to);
    return transform;
}

/* Most profiles are sRGB under some name. Converting those would cost time and add rounding. */
static bool is_srgb(cmsHPROFILE profile) {
    enum {
        LEVELS = 16,
        STEP = UINT8_MAX / (LEVELS - 1)
    };
    cmsHTRANSFORM transform = link_profiles(profile, TYPE_RGB_8, cmsCreate_sRGBProfile(),
                                            TYPE_RGB_8, cmsFLAGS_NOOPTIMIZE);
    if (!transform) {
        return false;
    }
    bool is_same = true;
    for (int32_t i = 0; is_same && i < LEVELS * LEVELS * LEVELS; i++) {
        const uint8_t probe[] = {(uint8_t)(i % LEVELS * STEP),
                                 (uint8_t)(i / LEVELS % LEVELS * STEP),
                                 (uint8_t)(i / LEVELS / LEVELS * STEP)};
        uint8_t result[sizeof probe];
        cmsDoTransform(transform, probe, result, 1);
        for (size_t c = 0; c < sizeof probe; c++) {
            is_same &= abs(result[c] - probe[c]) <= 1;
        }
    }
    cmsDeleteTransform(transform);
    return is_same;
}

/* Decoders spread grey over R, G and B, so each of those is given the grey profile's curve. */
static cmsHPROFILE spread_grey(cmsHPROFILE grey) {
    enum {
        LEVELS = 4096
    };
    cmsHTRANSFORM transform =
        link_profiles(grey, TYPE_GRAY_FLT, cmsCreateXYZProfile(), TYPE_XYZ_FLT, 0);
    if (!transform) {
        return NULL;
    }
    float light[LEVELS];
    for (int32_t i = 0; i < LEVELS; i++) {
        float xyz[3];
        cmsDoTransform(transform, &(float){(float)i / (LEVELS - 1)}, xyz, 1);
        light[i] = xyz[1];
    }
    cmsDeleteTransform(transform);
    return cicp_profile_of_curve(PRIMARIES_SRGB,
                                 cmsBuildTabulatedToneCurveFloat(NULL, LEVELS, light));
}

/* The roll-off follows the change of primaries: before it, it would shift pure colours. */
static cmsHTRANSFORM hdr_transform(cmsHPROFILE stored, uint32_t layout) {
    cmsHPROFILE chain[] = {stored, cicp_profile_of_curve(PRIMARIES_SRGB, cmsBuildGamma(NULL, 1)),
                           cicp_roll_off_link()};
    cmsHTRANSFORM transform = NULL;
    if (chain[0] && chain[1] && chain[2]) { /* an optimised transform would clip light at 1 */
        transform =
            cmsCreateMultiprofileTransform(chain, LENGTH_OF(chain), layout, TYPE_BGRA_8,
                                           INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOOPTIMIZE);
    }
    close_profile(chain[1]);
    close_profile(chain[2]);
    return transform;
}

/* NULL if the samples need none. */
static cmsHTRANSFORM open_transform(const decoding *job) {
    const bool is_deep = job->deep;
    cmsHPROFILE made = NULL;
    if (job->codes.primaries || job->codes.transfer) {
        made = cicp_profile(job->codes, is_deep);
    } else if (job->is_grey) {
        made = spread_grey(job->profile);
    }
    cmsHPROFILE profile = made ? made : job->profile;
    cmsHTRANSFORM transform = NULL;
    if (cicp_is_hdr(job->codes.transfer)) {
        transform = hdr_transform(profile, job->layout);
    } else if (profile && !is_srgb(profile)) {
        /* For 16-bit RGB, an optimised transform is a coarse table with large errors in shadows. */
        const bool is_exact = is_deep && T_COLORSPACE(job->layout) == PT_RGB;
        transform = link_profiles(profile, job->layout, cmsCreate_sRGBProfile(), TYPE_BGRA_8,
                                  is_exact ? cmsFLAGS_NOOPTIMIZE : 0);
    }
    close_profile(made);
    return transform;
}

static uint8_t narrowed(uint32_t level) {
    return (uint8_t)rescaled(level, UINT16_MAX, UINT8_MAX);
}

static void unmultiply_row(const decoding *job, void *row) {
    const size_t colours = T_CHANNELS(job->layout);
    for (size_t at = 0; at < job->pitch / T_BYTES(job->layout); at += colours + 1) {
        const uint32_t alpha = level_at(row, at + colours, job->deep);
        for (size_t i = at; alpha < UINT16_MAX && i < at + colours; i++) {
            const uint32_t level = level_at(row, i, job->deep);
            const uint32_t whole = level < alpha ? rescaled(level, alpha, UINT16_MAX) : UINT16_MAX;
            if (job->deep) {
                ((uint16_t *)row)[i] = (uint16_t)whole;
            } else {
                ((uint8_t *)row)[i] = narrowed(whole);
            }
        }
    }
}

/* Sets each pixel's alpha, and its colour unless a transform has. The rows may be the same. */
static void finish_row(const decoding *job, const void *row, uint8_t *pixel, bool has_colours) {
    const size_t colours = T_CHANNELS(job->layout);
    const bool is_deep = job->deep;
    const bool is_cmyk = T_COLORSPACE(job->layout) == PT_CMYK;
    const bool has_alpha = T_EXTRA(job->layout) && !job->ignores_alpha;
    /* More ink is less light, and a layout may also be reversed. */
    const uint32_t flip = is_cmyk != T_FLAVOR(job->layout) ? UINT16_MAX : 0;
    const size_t end = job->pitch / T_BYTES(job->layout);
    const size_t step = colours + T_EXTRA(job->layout);
    for (size_t at = 0; at < end; at += step, pixel += BYTES_PER_PIXEL) {
        if (!has_colours) {
            const uint32_t paper = is_cmyk ? level_at(row, at + 3, is_deep) ^ flip : UINT16_MAX;
            uint8_t bgr[ALPHA];
            for (size_t c = 0; c < ALPHA; c++) {
                bgr[RED - c] =
                    narrowed((level_at(row, at + c, is_deep) ^ flip) * paper / UINT16_MAX);
            }
            memcpy(pixel, bgr, sizeof bgr);
        }
        pixel[ALPHA] = has_alpha ? narrowed(level_at(row, at + colours, is_deep)) : UINT8_MAX;
    }
}

void colours_convert(const decoding *job) {
    cmsHTRANSFORM transform = open_transform(job);
    for (int32_t y = 0; y < job->picture.height; y++) {
        void *const row = decoding_row(job, (size_t)y);
        uint8_t *const pixels = bitmap_at(&job->picture, 0, y);
        if (job->is_premultiplied && T_EXTRA(job->layout)) {
            unmultiply_row(job, row);
        }
        if (transform) {
            cmsDoTransform(transform, row, pixels, (cmsUInt32Number)job->picture.width);
        }
        if (job->layout != TYPE_BGRA_8) {
            finish_row(job, row, pixels, transform);
        }
    }
    if (transform) {
        cmsDeleteTransform(transform);
    }
}

cmsHTRANSFORM colours_from_primaries(uint32_t primaries) {
    cmsHPROFILE profile = cicp_profile((cicp_codes){primaries, TRANSFER_UNSPECIFIED, false}, false);
    cmsHTRANSFORM transform =
        link_profiles(profile, TYPE_BGRA_8, cmsCreate_sRGBProfile(), TYPE_BGRA_8, 0);
    close_profile(profile);
    return transform;
}
