/* From a file to upright sRGB pixels, on any thread. Each result is a bitmap that the caller
 * frees, and a failure leaves it empty. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "common/resource.h"
#include "decode.h"
#include "settings/settings.h"

/* As picture_decode_bytes, for a file that is read first if need be. */
bool picture_decode(resource *file, ripple_image *picture, problem *why);
/* As picture_format_of_bytes, but an animated PNG is "APNG". NULL if there is nothing to read. */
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
