/* From a file's own colours to sRGB. */
#ifndef PICTURE_COLOURS_H
#define PICTURE_COLOURS_H

#include "decoding.h"

/* Makes the picture's pixels from the stored samples. A profile for another model is ignored. */
void colours_convert(const decoding *job);
/* Converts BGRA pixels with these primaries in place. The caller deletes it. NULL without memory.
 */
cmsHTRANSFORM colours_from_primaries(uint32_t primaries);

#endif
