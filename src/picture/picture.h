/* From a file to upright sRGB pixels, on any thread. Each result is a bitmap that the caller
 * frees, and a failure leaves it empty. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "settings/settings.h"

/* With straight alpha, not premultiplied. */
bool picture_decode(const char *path, ripple_image *picture, problem *why);
/* As picture_decode, for a file in memory. The name is only for messages. */
bool picture_decode_bytes(const uint8_t *bytes, size_t size, const char *name,
                          ripple_image *picture, problem *why);
/* The format that a file begins as, such as "GIF", even if it cannot be opened. An empty
 * string for a file that is no picture, and NULL if there is nothing to read. */
const char *picture_format_of(const char *path);
bool picture_of_asset(const char *name, ripple_image *picture, problem *why);
/* A bed is a value of --bed. */
bool picture_of_bed(int32_t bed, ripple_image *picture, problem *why);
bool picture_of_bed_covering(int32_t bed, extent size, ripple_image *picture, problem *why);

bool picture_is_opaque(const ripple_image *picture);
/* Makes a picture opaque, over another of its size. */
void picture_lay_over(const ripple_image *picture, const ripple_image *under);
bool picture_lay_on_bed(const ripple_image *picture, int32_t bed, problem *why);

#endif
