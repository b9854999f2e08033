/* One table of signatures. Where one is short or absent, the header must also make sense. */
#include "sniff.h"

#include "common/numbers.h"
#include "formats/formats.h"

static bool is_one_of(uint32_t number, const char *choices) {
    return number > 0 && number <= INT8_MAX && strchr(choices, (int)number);
}

/* Videos use the same boxes as HEIC and AVIF. Only the brands in the first box differ. */
static bool has_brand(span head, span brand) {
    enum {
        MAIN_BRAND_AT = 8,
        BRAND_BYTES = 4
    };
    const size_t end = span_has(head, 4, SPAN_OF("ftyp")) ? span_big(head, 0, 4) : 0;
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

static bool is_raw(span head) {
    return has_brand(head, SPAN_OF("crx ")) || span_has(head, 0, SPAN_OF("FUJIFILMCCD")) ||
           span_has(head, 0, SPAN_OF("IIRO")) || span_has(head, 0, SPAN_OF("IIU\0")) ||
           (span_has(head, 0, SPAN_OF("II*\0")) && span_has(head, 8, SPAN_OF("CR\2")));
}

static bool is_webp(span head) {
    return span_has(head, 8, SPAN_OF("WEBP"));
}

static bool is_ilbm(span head) {
    return span_has(head, 8, SPAN_OF("ILBM")) || span_has(head, 8, SPAN_OF("PBM "));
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

/* The first element, after any declarations and comments, is <svg>. */
static bool is_svg(span head) {
    size_t at = span_has(head, 0, SPAN_OF("\xEF\xBB\xBF")) ? 3 : 0;
    while (is_one_of(span_byte(head, at), " \t\r\n")) {
        at++;
    }
    if (span_byte(head, at) != '<') {
        return false;
    }
    while (at < head.size && (head.bytes[at] != '<' || is_one_of(span_byte(head, at + 1), "?!"))) {
        at++;
    }
    return span_has(head, at, SPAN_OF("<svg"));
}

#define STARTS(literal) literal, sizeof(literal) - 1

/* The first match wins, so the weakest tests come last. */
static const struct {
    picture_format format;
    const char *start;
    size_t start_size;
    bool (*also)(span head);
} SIGNATURES[] = {
    {{"JPEG", decode_jpeg}, STARTS("\xFF\xD8\xFF"), NULL},
    {{"PNG", decode_png}, STARTS("\x89PNG"), NULL},
    {{"GIF", decode_gif}, STARTS("GIF87a"), NULL},
    {{"GIF", decode_gif}, STARTS("GIF89a"), NULL},
    {{"WebP", decode_webp}, STARTS("RIFF"), is_webp},
    {{"camera raw", NULL}, STARTS(""), is_raw},
    {{"TIFF", decode_tiff}, STARTS("II*\0"), NULL},
    {{"TIFF", decode_tiff}, STARTS("MM\0*"), NULL},
    {{"BigTIFF", decode_tiff}, STARTS("II+\0"), NULL},
    {{"BigTIFF", decode_tiff}, STARTS("MM\0+"), NULL},
    {{"AVIF", decode_heif}, STARTS(""), is_avif},
    {{"HEIC", decode_heif}, STARTS(""), is_heic},
    {{"BMP", decode_bmp}, STARTS("BM"), is_bmp},
    {{"QOI", decode_qoi}, STARTS("qoif"), NULL},
    {{"JPEG XL", decode_jxl}, STARTS("\xFF\x0A"), NULL},
    {{"JPEG XL", decode_jxl}, STARTS("\0\0\0\x0CJXL "), NULL},
    {{"JPEG 2000", NULL}, STARTS("\0\0\0\x0CjP  "), NULL},
    {{"JPEG 2000", NULL}, STARTS("\xFF\x4F\xFF\x51"), NULL},
    {{"Photoshop PSD", NULL}, STARTS("8BPS"), NULL},
    {{"GIMP XCF", NULL}, STARTS("gimp xcf"), NULL},
    {{"OpenEXR", NULL}, STARTS("v/1\1"), NULL},
    {{"Radiance HDR", NULL}, STARTS("#?RADIANCE"), NULL},
    {{"DDS", NULL}, STARTS("DDS |"), NULL},
    {{"XPM", NULL}, STARTS("/* XPM */"), NULL},
    {{"PAM", NULL}, STARTS("P7\n"), NULL},
    {{"ILBM", NULL}, STARTS("FORM"), is_ilbm},
    {{"SVG", NULL}, STARTS(""), is_svg},
    {{"PNM", decode_pnm}, STARTS("P"), is_pnm},
    {{"ICO", decode_icon}, STARTS("\0\0\1\0"), is_icon},
    {{"CUR", decode_icon}, STARTS("\0\0\2\0"), is_icon},
    {{"PCX", decode_pcx}, STARTS("\x0A"), is_pcx},
    {{"TGA", decode_tga}, STARTS(""), is_tga},
};

const picture_format *sniff_format(span head) {
    for (int32_t i = 0; i < LENGTH_OF(SIGNATURES); i++) {
        const span start = {(const uint8_t *)SIGNATURES[i].start, SIGNATURES[i].start_size};
        if (span_has(head, 0, start) && (!SIGNATURES[i].also || SIGNATURES[i].also(head))) {
            return &SIGNATURES[i].format;
        }
    }
    return NULL;
}
