/* The sky, the sea and the deck stay on the canvas while the camera and the sun hold still. Only
 * the part that the ball or its shadow touches is drawn again, which gives the same pixels. */
#ifndef VIEW_POOL_SCENERY_H
#define VIEW_POOL_SCENERY_H

#include "uniforms.h"

/* In pixels from the bottom left. Empty if it is zeroed. */
typedef struct patch {
    int32_t left, bottom, right, top;
} patch;

/* What is on the canvas. A zeroed one is nothing. */
typedef struct scenery {
    frame_uniforms drawn_with;
    extent size;
    patch ball;
} scenery;

/* The part to draw for this frame, which is then remembered. */
patch scenery_to_draw(scenery *kept, const frame_uniforms *frame, extent size);

#endif
