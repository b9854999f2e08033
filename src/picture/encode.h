/* Picture files that hold pixels alone, to go inside a scene. The caller frees each result, which
 * is NULL on failure, and is named by its ending alone. */
#ifndef PICTURE_ENCODE_H
#define PICTURE_ENCODE_H

#include "common/bitmap.h"
#include "common/resource.h"

/* One byte a pixel, as a PNG. */
resource *encode_greys(const uint8_t *levels, extent size, problem *why);
/* A file that decodes to the same pixels as this one, which has been read. A JPEG stays one, and
 * keeps only its orientation and its colour profile. Any other picture becomes a PNG. */
resource *encode_without_metadata(resource *file, problem *why);

#endif
