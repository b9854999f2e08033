/* BMP through SDL2_image. It refuses bit masks other than the usual ones, so pixels with masks are
 * unpacked here. It also ignores the profile. */
#include "formats.h"

#include <SDL_image.h>
#include <stdlib.h>

enum {
    FILE_HEADER_BYTES = 14,
    OS2_HEADER_BYTES = 12,
    ALPHA_HEADER_BYTES = 56, /* the shortest with a mask for alpha */
    PROFILE_HEADER_BYTES = 124,
    BIT_FIELDS = 3,
    ALPHA_BIT_FIELDS = 6
};

/* Rows are stored from the bottom up, unless the height is negative. */
static bool read_masked(decoding *job, int64_t width, int64_t height, bool has_alpha) {
    const span file = job->file;
    const uint32_t masks[] = {[RED] = span_little(file, 54, 4),
                              [GREEN] = span_little(file, 58, 4),
                              [BLUE] = span_little(file, 62, 4),
                              [ALPHA] = has_alpha ? span_little(file, 66, 4) : 0};
    const size_t bytes = span_little(file, 28, 2) / 8; /* in a pixel */
    const size_t pitch = ((size_t)width * bytes + 3) / 4 * 4;
    const size_t start = span_little(file, 10, 4);
    if (!decoding_allocate(job, width, llabs(height), TYPE_BGRA_8)) {
        return false;
    }
    if (start + (uint64_t)llabs(height) * pitch > file.size) {
        return decoding_truncated(job);
    }
    uint8_t *pixel = job->picture.pixels;
    for (int64_t y = 0; y < job->picture.height; y++) {
        const size_t row = start + (size_t)(height < 0 ? y : height - 1 - y) * pitch;
        for (size_t x = 0; x < (size_t)width; x++, pixel += BYTES_PER_PIXEL) {
            const uint32_t packed = span_little(file, row + x * bytes, bytes);
            pixel[ALPHA] = UINT8_MAX;
            for (int32_t c = 0; c < BYTES_PER_PIXEL; c++) {
                pixel[c] =
                    masks[c] ? (uint8_t)rescaled(packed & masks[c], masks[c], UINT8_MAX) : pixel[c];
            }
        }
    }
    return true;
}

bool decode_bmp(decoding *job) {
    const span file = job->file;
    const size_t header_size = span_little(file, 14, 4);
    if (file.size < FILE_HEADER_BYTES + header_size) {
        return decoding_truncated(job);
    }
    if (header_size == OS2_HEADER_BYTES) {
        return decode_through_sdl(job, IMG_LoadBMP_RW, span_little(file, 18, 2),
                                  span_little(file, 20, 2));
    }
    if (header_size >= PROFILE_HEADER_BYTES && span_has(file, 70, SPAN_OF("DEBM"))) {
        const uint64_t start = FILE_HEADER_BYTES + (uint64_t)span_little(file, 126, 4);
        const size_t size = span_little(file, 130, 4);
        if (start + size > file.size) {
            return decoding_truncated(job);
        }
        decoding_set_profile(job, file.bytes + start, size);
    }
    const int64_t width = (int32_t)span_little(file, 18, 4);
    const int64_t height = (int32_t)span_little(file, 22, 4);
    const uint32_t bits = span_little(file, 28, 2);
    const uint32_t compression = span_little(file, 30, 4);
    const bool has_alpha = header_size >= ALPHA_HEADER_BYTES || compression == ALPHA_BIT_FIELDS;
    return (compression == BIT_FIELDS || compression == ALPHA_BIT_FIELDS) &&
                   (bits == 16 || bits == 32)
               ? read_masked(job, width, height, has_alpha)
               : decode_through_sdl(job, IMG_LoadBMP_RW, width, llabs(height));
}
