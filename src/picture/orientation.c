/* Each of the eight orientations is a corner to start from and two strides. */
#include "orientation.h"

#include "common/numbers.h"

#include <libexif/exif-data.h>
#include <libexif/exif-utils.h>
#include <stdlib.h>

enum {
    ROWS_AT_ONCE = 16,      /* as columns, they fill a cache line */
    MOST_EXIF_BYTES = 65534 /* libexif reads no further */
};

orientation orientation_of_tag(uint32_t tag) {
    return (orientation){.transposed = tag >= 5 && tag <= 8,
                         .mirrored = tag == 2 || tag == 3 || tag == 6 || tag == 7,
                         .flipped = tag == 3 || tag == 4 || tag == 7 || tag == 8};
}

static uint32_t tag_in(ExifData *data) {
    const ExifEntry *const entry =
        exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const ExifByteOrder order = exif_data_get_byte_order(data);
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)) {
        return exif_get_short(entry->data, order);
    }
    if (entry && entry->format == EXIF_FORMAT_LONG && entry->size >= sizeof(ExifLong)) {
        return exif_get_long(entry->data, order);
    }
    return 0;
}

orientation orientation_of_exif(span exif) {
    const span prefix = SPAN_OF("Exif\0\0");
    const size_t skipped = span_has(exif, 0, prefix) ? prefix.size : 0;
    const size_t size =
        exif.size - skipped < MOST_EXIF_BYTES ? exif.size - skipped : MOST_EXIF_BYTES;
    uint8_t *const prefixed = size > 0 ? malloc(prefix.size + size) : NULL;
    ExifData *const data = prefixed ? exif_data_new() : NULL;
    uint32_t tag = 0;
    if (data) {
        memcpy(prefixed, prefix.bytes, prefix.size);
        memcpy(prefixed + prefix.size, exif.bytes + skipped, size);
        exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
        exif_data_load_data(data, prefixed, (unsigned int)(prefix.size + size));
        tag = tag_in(data);
        exif_data_unref(data);
    }
    free(prefixed);
    return orientation_of_tag(tag);
}

void orientation_place(orientation turn, const ripple_image *rows, int32_t top,
                       const ripple_image *upright) {
    uint8_t *const corner = bitmap_at(upright, turn.mirrored ? upright->width - 1 : 0,
                                      turn.flipped ? upright->height - 1 : 0);
    const ptrdiff_t across = turn.mirrored ? -BYTES_PER_PIXEL : BYTES_PER_PIXEL;
    const ptrdiff_t down = turn.flipped ? -upright->pitch : upright->pitch;
    const ptrdiff_t x_stride = turn.transposed ? down : across;
    const ptrdiff_t y_stride = turn.transposed ? across : down;
    const int32_t at_once = turn.transposed ? ROWS_AT_ONCE : 1;
    for (int32_t first = 0; first < rows->height; first += at_once) {
        const int32_t end = smaller(first + at_once, rows->height);
        for (int32_t x = 0; x < rows->width; x++) {
            for (int32_t y = first; y < end; y++) {
                memcpy(corner + x * x_stride + (top + y) * y_stride, bitmap_at(rows, x, y),
                       BYTES_PER_PIXEL);
            }
        }
    }
}

bool orientation_apply(orientation turn, ripple_image *picture, problem *why) {
    if (orientation_is_upright(turn)) {
        return true;
    }
    ripple_image upright = {0};
    if (!bitmap_resize(&upright, orientation_size(turn, bitmap_size(picture)), why)) {
        return false;
    }
    orientation_place(turn, picture, 0, &upright);
    bitmap_free(picture);
    *picture = upright;
    return true;
}
