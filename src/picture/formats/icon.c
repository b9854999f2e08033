/* The largest picture of a Windows icon or cursor, which is a PNG or a kind of BMP. SDL2_image
 * would pick the smallest of most icons, refuses a PNG, and loses soft edges. */
#include "formats.h"

#include "common/memory.h"

#include <SDL_image.h>
#include <stdlib.h>

enum {
    LIST_AT = 6,
    ENTRY_BYTES = 16,
    PICTURE_AT = LIST_AT + ENTRY_BYTES,
    LARGEST_SIDE = 256 /* which the list gives as 0 */
};

typedef struct icon_entry {
    uint32_t pixels, size, at;
} icon_entry;

static uint32_t side_at(span head, size_t at) {
    return span_byte(head, at) ? span_byte(head, at) : LARGEST_SIDE;
}

/* Of two with as many pixels, the one with more bytes has more colours. */
static icon_entry largest_entry(span head) {
    icon_entry best = {0};
    for (size_t i = 0; i < span_little(head, 4, 2); i++) {
        const size_t at = LIST_AT + i * ENTRY_BYTES;
        const icon_entry entry = {side_at(head, at) * side_at(head, at + 1),
                                  span_little(head, at + 8, 4), span_little(head, at + 12, 4)};
        if (entry.pixels > best.pixels || (entry.pixels == best.pixels && entry.size > best.size)) {
            best = entry;
        }
    }
    return best;
}

/* Old 32-bit pictures leave the fourth byte 0, and rely on their mask. */
static bool has_alpha(span bitmap, size_t pixels) {
    const size_t start = span_little(bitmap, 0, 4);
    const size_t count = span_little(bitmap, 14, 2) == 32 ? pixels : 0;
    for (size_t i = 0; i < count && start + i * BYTES_PER_PIXEL < bitmap.size; i++) {
        if (span_byte(bitmap, start + i * BYTES_PER_PIXEL + ALPHA) > 0) {
            return true;
        }
    }
    return false;
}

/* SDL would let the mask override the alpha. The rows are stored from the bottom up. */
static bool read_with_alpha(decoding *job) {
    job->at = span_little(job->file, 0, 4);
    for (int32_t y = job->picture.height - 1; y >= 0; y--) {
        (void)decoding_read(job, decoding_row(job, (size_t)y), job->pitch);
    }
    return !job->overrun || decoding_truncated(job);
}

bool decode_icon(decoding *job) {
    const icon_entry entry = largest_entry(job->file);
    if ((uint64_t)entry.at + entry.size > job->file.size) {
        return decoding_truncated(job);
    }
    job->file = (span){job->file.bytes + entry.at, entry.size};
    if (span_has(job->file, 0, SPAN_OF("\x89PNG"))) {
        return decode_png(job);
    }
    const int64_t width = span_little(job->file, 4, 4);
    const int64_t height = span_little(job->file, 8, 4) / 2; /* it counts the mask as well */
    if (has_alpha(job->file, (size_t)(width * height))) {
        return decoding_allocate(job, width, height, TYPE_BGRA_8) && read_with_alpha(job);
    }
    /* SDL would choose by colours and not by size, so it is shown a list of one. */
    static const uint8_t LIST[PICTURE_AT] = {[2] = 1, [4] = 1, [18] = PICTURE_AT};
    /* Pillow does not pad the rows of its mask, which is all zeros, to four bytes. */
    const int64_t padding = (4 - (width + 7) / 8 % 4) % 4 * (height <= LARGEST_SIDE ? height : 0);
    const size_t size = sizeof LIST + entry.size + (size_t)padding;
    uint8_t *const single = allocate(size);
    memcpy(single, LIST, sizeof LIST);
    memcpy(single + sizeof LIST, job->file.bytes, entry.size);
    job->file = (span){single, size};
    const bool done = decode_through_sdl(job, IMG_LoadICO_RW, width, height);
    free(single);
    return done;
}
