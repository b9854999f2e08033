/* One frame as a picture file. */
#ifndef EXPORT_STILL_H
#define EXPORT_STILL_H

#include "common/bitmap.h"
#include "os/files.h"

typedef enum still_format {
    STILL_PNG,
    STILL_JPEG
} still_format;

bool still_write(draft *file, still_format format, const ripple_image *frame, problem *why);

#endif
