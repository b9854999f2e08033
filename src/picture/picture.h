/* From a file to pixels. Each result is an opaque bitmap that the caller frees. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "scene/settings.h"

/* The bed shows through what is transparent. */
bool picture_load(const char *path, bed_kind bed, ripple_image *picture, problem *why);
/* Whether a file begins as a picture does, even one that cannot be opened. */
bool picture_is_recognised(const char *path);
bool picture_of_asset(const char *name, ripple_image *picture, problem *why);
bool picture_of_bed(bed_kind bed, ripple_image *picture, problem *why);

#endif
