/* Reads picture files and built-in pictures, and lays what is transparent over the bed. */
#include "picture.h"

#include "common/assets.h"
#include "common/text.h"
#include "os/files.h"
#include "scale.h"
#include "span.h"

#include <stdlib.h>

enum {
    HEAD_BYTES = 32768 /* enough to tell the format */
};

bool picture_decode(resource *file, ripple_image *picture, problem *why) {
    *picture = (ripple_image){0};
    resource *const whole = resource_read(file, why);
    const bool done =
        whole && picture_decode_bytes(whole->bytes, whole->size, whole->path, picture, why);
    resource_free(whole);
    return done;
}

/* An animation is announced by a chunk before the first pixels. Others of any length may come
 * first. */
static bool is_animated_png(FILE *file) {
    enum {
        SIGNATURE_BYTES = 8,
        CHECKSUM_BYTES = 4
    };
    uint8_t bytes[8];
    const span header = {bytes, sizeof bytes}; /* a chunk's length and type */
    bool is_there = fseek(file, SIGNATURE_BYTES, SEEK_SET) == 0;
    while (is_there && fread(bytes, sizeof bytes, 1, file) == 1 &&
           !span_has(header, 4, SPAN_OF("IDAT"))) {
        if (span_has(header, 4, SPAN_OF("acTL"))) {
            return true;
        }
        const uint32_t length = span_big(header, 0, 4);
        is_there = span_byte(header, 4) != 0 && length <= INT32_MAX - CHECKSUM_BYTES &&
                   fseek(file, (long)length + CHECKSUM_BYTES, SEEK_CUR) == 0;
    }
    return false;
}

const char *picture_format_of(const char *path) {
    problem ignored;
    FILE *const file = os_path_kind(path) == PATH_FILE ? file_open(path, &ignored) : NULL;
    if (!file) {
        return NULL;
    }
    uint8_t head[HEAD_BYTES];
    const size_t size = fread(head, 1, sizeof head, file);
    const char *const format = size > 0 ? picture_format_of_bytes(head, size) : NULL;
    const bool is_apng = same_text(format, "PNG") && is_animated_png(file);
    (void)fclose(file);
    return is_apng ? "APNG" : format;
}

bool picture_is_opaque(const ripple_image *picture) {
    uint8_t common = UINT8_MAX;
    for (int32_t y = 0; y < picture->height && common == UINT8_MAX; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            common &= bitmap_at(picture, x, y)[ALPHA];
        }
    }
    return common == UINT8_MAX;
}

void picture_lay_over(const ripple_image *picture, const ripple_image *under) {
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            uint8_t *const top = bitmap_at(picture, x, y);
            const uint8_t *const bottom = bitmap_at(under, x, y);
            for (int32_t c = 0; c < ALPHA; c++) {
                const int32_t sum = top[c] * top[ALPHA] + bottom[c] * (UINT8_MAX - top[ALPHA]);
                top[c] = (uint8_t)((sum + UINT8_MAX / 2) / UINT8_MAX);
            }
            top[ALPHA] = UINT8_MAX;
        }
    }
}

bool picture_of_bed_covering(int32_t bed, extent size, ripple_image *picture, problem *why) {
    ripple_image whole = {0};
    const bool done =
        picture_of_bed(bed, &whole, why) && scale_to_cover(&whole, size, picture, why);
    bitmap_free(&whole);
    return done;
}

bool picture_lay_on_bed(const ripple_image *picture, int32_t bed, problem *why) {
    ripple_image under = {0};
    const bool done = picture_of_bed_covering(bed, bitmap_size(picture), &under, why);
    if (done) {
        picture_lay_over(picture, &under);
    }
    bitmap_free(&under);
    return done;
}

bool picture_of_asset(const char *name, ripple_image *picture, problem *why) {
    const asset file = asset_named(name);
    *picture = (ripple_image){0};
    return (file.size > 0 ||
            FAIL(why, "'%s' could not be fetched; check the connection and try again", name)) &&
           picture_decode_bytes(file.bytes, file.size, name, picture, why);
}

bool picture_of_bed(int32_t bed, ripple_image *picture, problem *why) {
    char name[VALUE_TEXT_BYTES];
    (void)snprintf(name, sizeof name, "beds/%s.jpg", SETTINGS[SETTING_BED].form.words[bed]);
    return picture_of_asset(name, picture, why);
}
