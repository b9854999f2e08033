/* Each of the eight orientations is a corner to start from and two strides. */
#include "orientation.h"

#include "common/memory.h"
#include "common/numbers.h"

#include <libexif/exif-data.h>
#include <libexif/exif-utils.h>
#include <stdlib.h>

enum {
    FIRST_TRANSPOSED = 5, /* of the orientations, which run to LAST_ORIENTATION */
    LAST_ORIENTATION = 8,
    ROWS_AT_ONCE = 16,      /* as columns, they fill a cache line */
    MOST_EXIF_BYTES = 65534 /* libexif reads no further */
};

static uint32_t tag_in(ExifData *data) {
    const ExifEntry *const entry =
        exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (!entry || entry->size < sizeof(ExifShort)) {
        return 0;
    }
    const ExifByteOrder order = exif_data_get_byte_order(data);
    return entry->format == EXIF_FORMAT_LONG && entry->size >= sizeof(ExifLong)
               ? exif_get_long(entry->data, order)
               : exif_get_short(entry->data, order);
}

uint32_t orientation_of_exif(span exif) {
    const span prefix = SPAN_OF("Exif\0\0");
    const size_t skipped = span_has(exif, 0, prefix) ? prefix.size : 0;
    const size_t size = (size_t)smaller((int32_t)(exif.size - skipped), MOST_EXIF_BYTES);
    ExifData *const data = size > 0 ? exif_data_new() : NULL;
    if (!data) {
        return 0;
    }
    uint8_t *const prefixed = memcpy(allocate(prefix.size + size), prefix.bytes, prefix.size);
    memcpy(prefixed + prefix.size, exif.bytes + skipped, size);
    exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(data, prefixed, (unsigned int)(prefix.size + size));
    const uint32_t tag = tag_in(data);
    exif_data_unref(data);
    free(prefixed);
    return tag <= LAST_ORIENTATION ? tag : 0;
}

extent orientation_size(uint32_t orientation, extent stored) {
    return orientation >= FIRST_TRANSPOSED ? (extent){stored.height, stored.width} : stored;
}

void orientation_place(uint32_t orientation, const ripple_image *rows, int32_t top,
                       const ripple_image *upright) {
    const bool transposed = orientation >= FIRST_TRANSPOSED;
    const bool mirrored = orientation % 4 == 2 || orientation % 4 == 3;
    const bool flipped = orientation % 4 == 3 || orientation % 4 == 0;
    uint8_t *const corner =
        bitmap_at(upright, mirrored ? upright->width - 1 : 0, flipped ? upright->height - 1 : 0);
    const ptrdiff_t across = mirrored ? -BYTES_PER_PIXEL : BYTES_PER_PIXEL;
    const ptrdiff_t down = flipped ? -upright->pitch : upright->pitch;
    const ptrdiff_t x_stride = transposed ? down : across;
    const ptrdiff_t y_stride = transposed ? across : down;
    const int32_t at_once = transposed ? ROWS_AT_ONCE : 1;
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

bool orientation_apply(uint32_t orientation, ripple_image *picture, problem *why) {
    if (orientation <= ORIENTATION_UPRIGHT) {
        return true;
    }
    ripple_image upright = {0};
    if (!bitmap_resize(&upright, orientation_size(orientation, bitmap_size(picture)), why)) {
        return false;
    }
    orientation_place(orientation, picture, 0, &upright);
    bitmap_free(picture);
    *picture = upright;
    return true;
}
