/* The quick form is MARK, the width and the height as little-endian uint32, and then runs: a level
 * in one byte, and how many pixels have it in two. A picture's brightness becomes a level. */
#include "land_file.h"

#include "common/memory.h"
#include "common/text.h"
#include "os/files.h"
#include "picture/picture.h"

#include <string.h>

static const char MARK[] = "landruns";

enum {
    SIZE_AT = sizeof MARK - 1,
    RUNS_AT = SIZE_AT + 8,
    RUN_BYTES = 3,
    STRIDE = 64, /* pixels that are compared at once */
    MOST_PIXELS = 1 << 28
};

static void put_number(text_buffer *out, size_t number, int32_t bytes) {
    for (int32_t i = 0; i < bytes; i++) {
        out->text = array_grow(out->text, out->length, 1);
        out->text[out->length++] = (char)(uint8_t)(number >> 8 * i);
    }
}

static size_t number_at(const uint8_t *at, int32_t bytes) {
    size_t number = 0;
    while (bytes-- > 0) {
        number = number << 8 | at[bytes];
    }
    return number;
}

resource *land_of_mask(const mask *levels) {
    if (!levels->levels) {
        return NULL;
    }
    text_buffer out = {0};
    put_number(&out, number_at((const uint8_t *)MARK, 4), 4);
    put_number(&out, number_at((const uint8_t *)MARK + 4, 4), 4);
    put_number(&out, (size_t)levels->size.width, 4);
    put_number(&out, (size_t)levels->size.height, 4);
    const uint8_t *const end = levels->levels + mask_bytes(levels);
    for (const uint8_t *run = levels->levels, *at = run; run < end; run = at) {
        const uint8_t *const last = end - run > UINT16_MAX ? run + UINT16_MAX : end;
        while (last - at > STRIDE && memcmp(at, at + 1, STRIDE) == 0) {
            at += STRIDE;
        }
        while (at < last && *at == *run) {
            at++;
        }
        put_number(&out, *run | (size_t)(at - run) << 8, RUN_BYTES);
    }
    return resource_of_bytes("land.runs", (uint8_t *)out.text, out.length);
}

bool land_is_quick(const resource *file) {
    return file->size >= RUNS_AT && memcmp(file->bytes, MARK, SIZE_AT) == 0;
}

static bool read_runs(const resource *file, mask *loaded, problem *why) {
    const size_t width = number_at(file->bytes + SIZE_AT, 4);
    const size_t height = number_at(file->bytes + SIZE_AT + 4, 4);
    size_t pixels = 0;
    for (size_t at = RUNS_AT; at + RUN_BYTES <= file->size; at += RUN_BYTES) {
        pixels += number_at(file->bytes + at + 1, 2);
    }
    if (pixels == 0 || pixels > MOST_PIXELS || pixels != (uint64_t)width * height) {
        return FAIL(why, "'%s' is damaged", file->path);
    }
    if (!mask_create(loaded, (extent){(int32_t)width, (int32_t)height}, why)) {
        return false;
    }
    uint8_t *out = loaded->levels;
    for (size_t at = RUNS_AT; at + RUN_BYTES <= file->size; at += RUN_BYTES) {
        const size_t length = number_at(file->bytes + at + 1, 2);
        memset(out, file->bytes[at], length);
        out += length;
    }
    return true;
}

/* What is transparent is open, deep water. */
static void lay_on_white(const ripple_image *picture) {
    for (ptrdiff_t i = 0; i < picture->pitch * picture->height; i++) {
        const int32_t alpha = picture->pixels[i | (BYTES_PER_PIXEL - 1)];
        picture->pixels[i] =
            (uint8_t)(UINT8_MAX - (UINT8_MAX - picture->pixels[i]) * alpha / UINT8_MAX);
    }
}

static bool read_picture(resource *file, event_kind kind, mask *loaded, problem *why) {
    const int32_t pale_bed = form_word(&SETTINGS[SETTING_BED].form, "plain");
    const bool is_depth = kind == EVENT_DEPTH;
    ripple_image picture = {0};
    bool made = picture_decode(file, &picture, why);
    if (made && is_depth) {
        lay_on_white(&picture);
    } else if (made && !picture_is_opaque(&picture)) {
        made = picture_lay_on_bed(&picture, pale_bed, why);
    }
    made = made && mask_of_picture(&picture, !is_depth, loaded, why);
    bitmap_free(&picture);
    return made;
}

bool land_read(resource *file, event_kind kind, mask *loaded, problem *why) {
    resource *const whole = resource_read(file, why);
    const bool done = whole && (land_is_quick(whole) ? read_runs(whole, loaded, why)
                                                     : read_picture(whole, kind, loaded, why));
    resource_free(whole);
    return done || FAIL(why, "the %s: %s", kind == EVENT_DEPTH ? "depth" : "mask", why->text);
}
