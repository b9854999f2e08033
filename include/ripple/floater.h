/* The drift of a thing that floats with no will of its own: a leaf, a buoy or a barrel. */
#ifndef RIPPLE_FLOATER_H
#define RIPPLE_FLOATER_H

#include "field.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Start from zeros, and set the first line. Any member may be changed between steps. */
typedef struct ripple_floater {
    float x, y, radius; /* cells; waves move a larger one less */
    float dx, dy;       /* the cells that it has moved in this step */
    float tilt[2];      /* the heights a cell by which it rises to the right, and downward */
} ripple_floater;

/* Call it once a step for each floater. It rocks on the ripples, they push it the way they travel,
 * and it takes up the stream's speed within a second or so. The stream is the current and the
 * wind's pull together, in cells a step. The floater's centre never goes from water onto the shore.
 * It makes no waves. A floater or a stream that is not finite moves nothing. */
RIPPLE_API void ripple_field_carry(const ripple_field *field, ripple_floater *floater,
                                   float stream_x, float stream_y);

#ifdef __cplusplus
}
#endif

#endif
