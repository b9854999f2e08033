/* From a file to upright sRGB pixels, on any thread. Each result is a bitmap that the caller
 * frees, and a failure leaves it empty. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "settings/settings.h"

/* Opaque: the bed shows through what is transparent. */
bool picture_load(const char *path, bed_kind bed, ripple_image *picture, problem *why);
/* With straight alpha, not premultiplied. */
bool picture_decode(const char *path, ripple_image *picture, problem *why);
/* As picture_decode, for a file in memory. The name is only for messages. */
bool picture_decode_bytes(const uint8_t *bytes, size_t size, const char *name,
                          ripple_image *picture, problem *why);
/* Whether a file begins as a picture does, even one that cannot be opened. */
bool picture_is_recognised(const char *path);
bool picture_of_asset(const char *name, ripple_image *picture, problem *why);
bool picture_of_bed(bed_kind bed, ripple_image *picture, problem *why);
bool picture_of_bed_covering(bed_kind bed, extent size, ripple_image *picture, problem *why);

bool picture_is_opaque(const ripple_image *picture);
/* Makes a picture opaque, over another of its size. */
void picture_lay_over(const ripple_image *picture, const ripple_image *under);

#endif
