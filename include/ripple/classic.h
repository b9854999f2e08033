/* The classic 2D look: one pixel a cell, a 16-bit picture, offset and shaded by the slope. */
#ifndef RIPPLE_CLASSIC_H
#define RIPPLE_CLASSIC_H

#include "field.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ripple_classic ripple_classic;

/* Copies a picture, keeping the top 5, 6 and 5 bits of red, green and blue. On failure *classic
 * is NULL. */
RIPPLE_API ripple_status ripple_classic_create(const ripple_image *picture,
                                               ripple_classic **classic);
/* Frees the look. NULL is allowed. */
RIPPLE_API void ripple_classic_destroy(ripple_classic *classic);

/* Says what kind of pixels the picture had, and frames are to have. */
RIPPLE_API ripple_status ripple_classic_set_pixels(ripple_classic *classic, ripple_pixels pixels);

/* Draws a frame. The field, the picture and the target all have the same size. */
RIPPLE_API ripple_status ripple_classic_render(const ripple_classic *classic,
                                               const ripple_field *field,
                                               const ripple_image *target);

#ifdef __cplusplus
}
#endif

#endif
