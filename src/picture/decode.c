/* A file's first bytes choose its decoder from one table of signatures. Where a signature is short
 * or absent, the header must also make sense. */
#include "decode.h"

#include "colours.h"
#include "common/numbers.h"
#include "formats/formats.h"
#include "orientation.h"

#include <stdlib.h>

static bool is_one_of(uint32_t number, const char *choices) {
    return number > 0 && number <= INT8_MAX && strchr(choices, (int)number);
}

/* Videos use the same boxes as HEIC and AVIF. Only the brands in the first box differ. */
static bool has_brand(span head, span brand) {
    enum {
        MAIN_BRAND_AT = 8,
        BRAND_BYTES = 4
    };
    const size_t end = span_big(head, 0, 4);
    for (size_t at = MAIN_BRAND_AT; at < end && at < head.size; at += BRAND_BYTES) {
        if (span_has(head, at, brand)) {
            return true;
        }
    }
    return false;
}

static bool is_avif(span head) {
    return has_brand(head, SPAN_OF("avif")) || has_brand(head, SPAN_OF("avis"));
}

static bool is_heic(span head) {
    return has_brand(head, SPAN_OF("heic")) || has_brand(head, SPAN_OF("heix")) ||
           has_brand(head, SPAN_OF("mif1")) || has_brand(head, SPAN_OF("msf1"));
}

static bool is_bmp(span head) {
    const uint32_t header_bytes = span_little(head, 14, 4);
    return header_bytes >= 12 && header_bytes <= 124;
}

/* The directory lists something, and its first picture comes after it. */
static bool is_icon(span head) {
    const uint32_t count = span_little(head, 4, 2);
    return count > 0 && count <= UINT8_MAX && span_little(head, 18, 4) >= 6 + 16 * count;
}

static bool is_pnm(span head) {
    size_t at = 2;
    while (is_one_of(span_byte(head, at), " \t\r\n")) {
        at++;
    }
    return is_one_of(span_byte(head, 1), "123456") && at > 2 &&
           is_one_of(span_byte(head, at), "#0123456789");
}

/* The version, the compression and the bits in a plane. */
static bool is_pcx(span head) {
    return span_byte(head, 1) <= 5 && span_byte(head, 2) <= 1 &&
           is_one_of(span_byte(head, 3), "\1\2\4\10");
}

/* Whether there is a palette, the kind of picture, the size, the depth and two unused bits. */
static bool is_tga(span head) {
    const uint32_t has_palette = span_byte(head, 1);
    return has_palette <= 1 &&
           is_one_of(span_byte(head, 2), has_palette ? "\1\2\11\12" : "\2\3\12\13") &&
           span_little(head, 12, 2) > 0 && span_little(head, 14, 2) > 0 &&
           is_one_of(span_byte(head, 16), "\10\17\20\30\40") && span_byte(head, 17) < 64;
}

static bool is_svg(span head) {
    return span_find(head, SPAN_OF("<svg")) < head.size;
}

typedef struct picture_format {
    const char *name;
    decoder *decode; /* NULL for a format that is known only so that it can be named */
    size_t at;       /* where the signature lies */
    const char *signature;
    size_t size;
    bool (*also)(span head);
} picture_format;

#define BYTES(literal) literal, sizeof(literal) - 1

/* The first match wins, so the weakest tests come last. */
static const picture_format FORMATS[] = {
    {"JPEG", decode_jpeg, 0, BYTES("\xFF\xD8\xFF"), NULL},
    {"PNG", decode_png, 0, BYTES("\x89PNG"), NULL},
    {"GIF", decode_gif, 0, BYTES("GIF8"), NULL},
    {"WebP", decode_webp, 8, BYTES("WEBP"), NULL},
    {"camera raw", NULL, 4, BYTES("ftypcrx "), NULL},
    {"camera raw", NULL, 0, BYTES("II*\0\20\0\0\0CR\2"), NULL},
    {"camera raw", NULL, 0, BYTES("FUJIFILMCCD"), NULL},
    {"camera raw", NULL, 0, BYTES("IIRO"), NULL},
    {"camera raw", NULL, 0, BYTES("IIU\0"), NULL},
    {"TIFF", decode_tiff, 0, BYTES("II*\0"), NULL},
    {"TIFF", decode_tiff, 0, BYTES("MM\0*"), NULL},
    {"BigTIFF", decode_tiff, 0, BYTES("II+\0"), NULL},
    {"BigTIFF", decode_tiff, 0, BYTES("MM\0+"), NULL},
    {"AVIF", decode_heif, 4, BYTES("ftyp"), is_avif},
    {"HEIC", decode_heif, 4, BYTES("ftyp"), is_heic},
    {"BMP", decode_bmp, 0, BYTES("BM"), is_bmp},
    {"QOI", decode_qoi, 0, BYTES("qoif"), NULL},
    {"JPEG XL", decode_jxl, 0, BYTES("\xFF\x0A"), NULL},
    {"JPEG XL", decode_jxl, 0, BYTES("\0\0\0\x0CJXL "), NULL},
    {"JPEG 2000", NULL, 0, BYTES("\0\0\0\x0CjP  "), NULL},
    {"JPEG 2000", NULL, 0, BYTES("\xFF\x4F\xFF\x51"), NULL},
    {"Photoshop PSD", NULL, 0, BYTES("8BPS"), NULL},
    {"GIMP XCF", NULL, 0, BYTES("gimp xcf"), NULL},
    {"OpenEXR", NULL, 0, BYTES("v/1\1"), NULL},
    {"Radiance HDR", NULL, 0, BYTES("#?RADIANCE"), NULL},
    {"DDS", NULL, 0, BYTES("DDS |"), NULL},
    {"XPM", NULL, 0, BYTES("/* XPM */"), NULL},
    {"PAM", NULL, 0, BYTES("P7\n"), NULL},
    {"ILBM", NULL, 8, BYTES("ILBM"), NULL},
    {"SVG", NULL, 0, BYTES("<svg"), NULL},
    {"SVG", NULL, 0, BYTES("<?xml"), is_svg},
    {"PNM", decode_pnm, 0, BYTES("P"), is_pnm},
    {"ICO", decode_icon, 0, BYTES("\0\0\1\0"), is_icon},
    {"CUR", decode_icon, 0, BYTES("\0\0\2\0"), is_icon},
    {"PCX", decode_pcx, 0, BYTES("\x0A"), is_pcx},
    {"TGA", decode_tga, 0, BYTES(""), is_tga},
};

/* NULL for what is not a picture. */
static const picture_format *format_of(span head) {
    for (const picture_format *row = FORMATS; row < FORMATS + LENGTH_OF(FORMATS); row++) {
        if (span_has(head, row->at, (span){(const uint8_t *)row->signature, row->size}) &&
            (!row->also || row->also(head))) {
            return row;
        }
    }
    return NULL;
}

const char *picture_format_of_bytes(const uint8_t *bytes, size_t size) {
    const picture_format *const format = format_of((span){bytes, size});
    return format ? format->name : "";
}

static bool decode(decoding *job) {
    if (job->file.size == 0) {
        return FAIL(job->why, "it is empty; fetch or save it again");
    }
    const picture_format *const format = format_of(job->file);
    if (!format) {
        return FAIL(job->why, "it is not a picture in any known format; save it as PNG or JPEG");
    }
    if (!format->decode) {
        return FAIL(job->why, "the %s format is not supported; save it as PNG or JPEG",
                    format->name);
    }
    job->format = format->name;
    if (!format->decode(job)) {
        return false;
    }
    colours_convert(job);
    return orientation_apply(job->orientation, &job->picture, job->why);
}

bool picture_decode_bytes(const uint8_t *bytes, size_t size, const char *name,
                          ripple_image *picture, problem *why) {
    decoding job = {.file = {bytes, size}, .why = why};
    const bool done = decode(&job) || FAIL(why, "cannot open '%s': %s", name, why->text);
    if (!done) {
        bitmap_free(&job.picture);
    }
    if (job.profile) {
        cmsCloseProfile(job.profile);
    }
    free(job.deep);
    *picture = job.picture;
    return done;
}
