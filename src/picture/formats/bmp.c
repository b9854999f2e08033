/* BMP through SDL2_image. It refuses bit masks other than the usual ones, so pixels with masks are
 * unpacked here. It also ignores the profile. */
#include "formats.h"

#include "picture/colours.h"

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

typedef struct bmp_header {
    int64_t width, height;
    bool top_down, masked;
    uint32_t bits;
    uint32_t masks[BYTES_PER_PIXEL]; /* by BLUE, GREEN, RED and ALPHA */
    int64_t pixels_at, profile_at;
    size_t profile_size;
} bmp_header;

static bmp_header parse_header(span head) {
    const uint32_t size = span_little(head, 14, 4);
    if (size == OS2_HEADER_BYTES) {
        return (bmp_header){.width = span_little(head, 18, 2), .height = span_little(head, 20, 2)};
    }
    const int64_t height = (int32_t)span_little(head, 22, 4);
    const uint32_t compression = span_little(head, 30, 4);
    const uint32_t bits = span_little(head, 28, 2);
    const bool has_alpha = size >= ALPHA_HEADER_BYTES || compression == ALPHA_BIT_FIELDS;
    const bool has_profile = size >= PROFILE_HEADER_BYTES && span_has(head, 70, SPAN_OF("DEBM"));
    return (bmp_header){
        .width = (int32_t)span_little(head, 18, 4),
        .height = llabs(height),
        .top_down = height < 0,
        .masked = (compression == BIT_FIELDS || compression == ALPHA_BIT_FIELDS) &&
                  (bits == 16 || bits == 32),
        .bits = bits,
        .masks = {[RED] = span_little(head, 54, 4),
                  [GREEN] = span_little(head, 58, 4),
                  [BLUE] = span_little(head, 62, 4),
                  [ALPHA] = has_alpha ? span_little(head, 66, 4) : 0},
        .pixels_at = span_little(head, 10, 4),
        .profile_at = FILE_HEADER_BYTES + (int64_t)span_little(head, 126, 4),
        .profile_size = has_profile ? span_little(head, 130, 4) : 0,
    };
}

/* From the right, so that the pixels can grow in place over the packed row. */
static void unpack_row(const bmp_header *header, uint8_t *row) {
    const size_t bytes = header->bits / 8;
    for (size_t x = (size_t)header->width; x-- > 0;) {
        const uint32_t packed = span_little((span){row + x * bytes, bytes}, 0, bytes);
        uint8_t *const pixel = row + x * BYTES_PER_PIXEL;
        for (int32_t c = 0; c < BYTES_PER_PIXEL; c++) {
            const uint32_t mask = header->masks[c];
            pixel[c] = mask ? (uint8_t)rescaled(packed & mask, mask, UINT8_MAX) : 0;
        }
        pixel[ALPHA] = header->masks[ALPHA] ? pixel[ALPHA] : UINT8_MAX;
    }
}

static bool read_masked(decoding *job, const bmp_header *header) {
    if (!decoding_allocate(job, header->width, header->height)) {
        return false;
    }
    const ripple_image *const picture = &job->picture;
    const size_t stored_pitch = ((size_t)picture->width * header->bits + 31) / 32 * 4;
    bool going = source_seek(&job->in, header->pixels_at);
    for (int32_t y = 0; going && y < picture->height; y++) {
        uint8_t *const row = bitmap_at(picture, 0, header->top_down ? y : picture->height - 1 - y);
        going = source_read(&job->in, row, stored_pitch);
        if (going) {
            unpack_row(header, row);
        }
    }
    return going || decoding_truncated(job);
}

static bool apply_profile(decoding *job, const bmp_header *header) {
    uint8_t *const profile = decoding_copy(job, header->profile_at, header->profile_size);
    if (!profile) {
        return false;
    }
    colours_convert_picture((span){profile, header->profile_size}, &job->picture);
    free(profile);
    return true;
}

bool decode_bmp(decoding *job) {
    if (job->head.size < FILE_HEADER_BYTES + (size_t)span_little(job->head, 14, 4)) {
        return decoding_truncated(job);
    }
    const bmp_header header = parse_header(job->head);
    return (header.masked ? read_masked(job, &header)
                          : decode_through_sdl(job, IMG_LoadBMP_RW, header.width, header.height)) &&
           (header.profile_size == 0 || apply_profile(job, &header));
}
