/* From a picture file's bytes to pixels, on any thread. The rest of the program needs no more of
 * the decoders than this. */
#ifndef PICTURE_DECODE_H
#define PICTURE_DECODE_H

#include "common/bitmap.h"

/* Makes an upright sRGB bitmap with straight alpha, which the caller frees. A failure leaves it
 * empty. The name is only for messages. */
bool picture_decode_bytes(const uint8_t *bytes, size_t size, const char *name,
                          ripple_image *picture, problem *why);
/* The format that a file begins as, such as "GIF", even if it cannot be opened. An empty string for
 * what is no picture. */
const char *picture_format_of_bytes(const uint8_t *bytes, size_t size);

#endif
