/* From a file to pixels. Each result is an opaque bitmap that the caller frees. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "scene/settings.h"

bool picture_load(const char *path, ripple_image *picture, problem *why);
bool picture_of_asset(const char *name, ripple_image *picture, problem *why);
bool picture_of_bed(bed_kind bed, ripple_image *picture, problem *why);

#endif
