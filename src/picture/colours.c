/* Little CMS converts what has a profile; without one, RGB is sRGB and inks simply subtract. */
#include "colours.h"

#include "decoding.h"

#include <stdlib.h>

static uint8_t narrowed(uint16_t level) {
    return (uint8_t)rescaled(level, UINT16_MAX, UINT8_MAX);
}

static cmsHTRANSFORM to_srgb(cmsHPROFILE profile, cmsUInt32Number layout, cmsUInt32Number flags) {
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        srgb ? cmsCreateTransform(profile, layout, srgb, TYPE_BGRA_8, INTENT_PERCEPTUAL, flags)
             : NULL;
    if (srgb) {
        cmsCloseProfile(srgb);
    }
    return transform;
}

/* Most profiles are sRGB under some name. Converting those would cost time and add rounding. */
static bool changes_nothing(cmsHTRANSFORM transform, colour_depth depth) {
    enum {
        LEVELS = 16,
        STEP = UINT8_MAX / (LEVELS - 1),
        WIDENED = UINT16_MAX / UINT8_MAX
    };
    for (int32_t i = 0; i < LEVELS * LEVELS * LEVELS; i++) {
        const uint8_t probe[BYTES_PER_PIXEL] = {(uint8_t)(i % LEVELS * STEP),
                                                (uint8_t)(i / LEVELS % LEVELS * STEP),
                                                (uint8_t)(i / LEVELS / LEVELS * STEP)};
        const uint16_t deep[BYTES_PER_PIXEL] = {(uint16_t)(probe[BLUE] * WIDENED),
                                                (uint16_t)(probe[GREEN] * WIDENED),
                                                (uint16_t)(probe[RED] * WIDENED)};
        uint8_t result[BYTES_PER_PIXEL];
        cmsDoTransform(transform, depth == DEPTH_16 ? (const void *)deep : probe, result, 1);
        for (int32_t c = 0; c < ALPHA; c++) {
            if (abs(result[c] - probe[c]) > 1) {
                return false;
            }
        }
    }
    return true;
}

/* For 16 bits, the library's optimised transform is a coarse table, with large errors in shadows.
 */
static cmsHTRANSFORM from_rgb(cmsHPROFILE profile, colour_depth depth) {
    cmsHTRANSFORM transform = depth == DEPTH_16
                                  ? to_srgb(profile, TYPE_BGRA_16, cmsFLAGS_NOOPTIMIZE)
                                  : to_srgb(profile, TYPE_BGRA_8, 0);
    if (transform && changes_nothing(transform, depth)) {
        cmsDeleteTransform(transform);
        return NULL;
    }
    return transform;
}

static uint8_t *table_of_greys(cmsHPROFILE profile, colour_depth depth) {
    cmsHTRANSFORM transform = to_srgb(profile, TYPE_GRAY_16, cmsFLAGS_NOOPTIMIZE);
    if (!transform) {
        return NULL;
    }
    const uint32_t most = depth == DEPTH_16 ? UINT16_MAX : UINT8_MAX;
    uint8_t *const greys = malloc(most + 1);
    for (uint32_t level = 0; greys && level <= most; level++) {
        const uint16_t stored = (uint16_t)rescaled(level, most, UINT16_MAX);
        uint8_t result[BYTES_PER_PIXEL];
        cmsDoTransform(transform, &stored, result, 1);
        greys[level] = result[GREEN];
    }
    cmsDeleteTransform(transform);
    return greys;
}

colour_converter colours_open_profile(colour_model model, colour_depth depth, cmsHPROFILE profile) {
    colour_converter converter = {.model = model};
    if (!profile) {
        return converter;
    }
    const cmsColorSpaceSignature kind = cmsGetColorSpace(profile);
    if (kind == cmsSigRgbData && model != MODEL_CMYK) {
        converter.transform = from_rgb(profile, depth);
    } else if (kind == cmsSigGrayData && model == MODEL_GREY) {
        converter.greys = table_of_greys(profile, depth);
    } else if (kind == cmsSigCmykData && model == MODEL_CMYK) {
        converter.transform = to_srgb(profile, depth == DEPTH_16 ? TYPE_CMYK_16 : TYPE_CMYK_8, 0);
    }
    cmsCloseProfile(profile);
    return converter;
}

colour_converter colours_open(colour_model model, colour_depth depth, span profile) {
    const bool present = profile.size > 0 && profile.size <= UINT32_MAX;
    return colours_open_profile(
        model, depth,
        present ? cmsOpenProfileFromMem(profile.bytes, (cmsUInt32Number)profile.size) : NULL);
}

void colours_close(colour_converter *converter) {
    if (converter->transform) {
        cmsDeleteTransform(converter->transform);
    }
    free(converter->greys);
    *converter = (colour_converter){0};
}

/* Makes each pixel opaque B, G, R. After a transform, only the alpha is left to set. */
static void finish_inks(const colour_converter *converter, uint8_t *pixel, int32_t count) {
    for (int32_t x = 0; x < count; x++, pixel += BYTES_PER_PIXEL) {
        if (!converter->transform) {
            const uint32_t paper = UINT8_MAX - pixel[3];
            const uint8_t inks[] = {[RED] = pixel[0], [GREEN] = pixel[1], [BLUE] = pixel[2]};
            for (int32_t c = 0; c < ALPHA; c++) {
                pixel[c] = (uint8_t)rescaled(UINT8_MAX - inks[c], UINT8_MAX, paper);
            }
        }
        pixel[ALPHA] = UINT8_MAX;
    }
}

void colours_convert(const colour_converter *converter, const ripple_image *rows) {
    for (int32_t y = 0; y < rows->height; y++) {
        uint8_t *const row = bitmap_at(rows, 0, y);
        if (converter->transform) {
            cmsDoTransform(converter->transform, row, row, (cmsUInt32Number)rows->width);
        }
        for (int32_t x = 0; converter->greys && x < rows->width; x++) {
            uint8_t *const pixel = bitmap_at(rows, x, y);
            memset(pixel, converter->greys[*pixel], ALPHA);
        }
        if (converter->model == MODEL_CMYK) {
            finish_inks(converter, row, rows->width);
        }
    }
}

void colours_convert_deep(const colour_converter *converter, const uint16_t *samples,
                          uint8_t *pixels, int32_t count) {
    const size_t total = (size_t)count * BYTES_PER_PIXEL;
    for (size_t i = 0; i < total; i++) {
        pixels[i] = narrowed(samples[i]);
    }
    if (converter->transform) {
        cmsDoTransform(converter->transform, samples, pixels, (cmsUInt32Number)count);
    }
    for (size_t i = 0; converter->greys && i < total; i += BYTES_PER_PIXEL) {
        memset(pixels + i, converter->greys[samples[i]], ALPHA);
    }
    if (converter->model == MODEL_CMYK) {
        finish_inks(converter, pixels, count);
    }
}

void colours_convert_picture(span profile, const ripple_image *picture) {
    colour_converter converter = colours_open(MODEL_RGB, DEPTH_8, profile);
    colours_convert(&converter, picture);
    colours_close(&converter);
}
