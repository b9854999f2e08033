/* The largest picture of a Windows icon or cursor, which is a PNG or a kind of BMP. SDL2_image
 * would pick the smallest of most icons, refuses a PNG, and loses soft edges. */
#include "formats.h"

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
    const ripple_image *const picture = &job->picture;
    bool going = source_seek(&job->in, span_little(job->head, 0, 4));
    for (int32_t y = picture->height - 1; going && y >= 0; y--) {
        going = source_read(&job->in, bitmap_at(picture, 0, y), (size_t)picture->pitch);
    }
    return going || decoding_truncated(job);
}

/* `icon` holds one picture of `size` bytes at PICTURE_AT, with room before it for a list. */
static bool decode_entry(decoding *job, uint8_t *icon, size_t size) {
    static const uint8_t LIST[PICTURE_AT] = {[2] = 1, [4] = 1, [18] = PICTURE_AT};
    job->head = (span){icon + PICTURE_AT, size};
    job->in = source_of_bytes(job->head);
    if (span_has(job->head, 0, SPAN_OF("\x89PNG"))) {
        return decode_png(job);
    }
    const int64_t width = span_little(job->head, 4, 4);
    const int64_t height = span_little(job->head, 8, 4) / 2; /* it counts the mask as well */
    if (has_alpha(job->head, (size_t)(width * height))) {
        return decoding_allocate(job, width, height) && read_with_alpha(job);
    }
    /* SDL would choose by colours and not by size, so it is shown a list of one. */
    memcpy(icon, LIST, sizeof LIST);
    job->in = source_of_bytes((span){icon, PICTURE_AT + size});
    return decode_through_sdl(job, IMG_LoadICO_RW, width, height);
}

bool decode_icon(decoding *job) {
    const icon_entry entry = largest_entry(job->head);
    if (entry.at < PICTURE_AT) {
        return decoding_damaged(job, "its list makes no sense");
    }
    uint8_t *const icon =
        decoding_copy(job, entry.at - PICTURE_AT, (size_t)entry.size + PICTURE_AT);
    if (!icon) {
        return false;
    }
    decoding inner = *job;
    const bool done = decode_entry(&inner, icon, entry.size);
    job->picture = inner.picture;
    free(icon);
    return done;
}
