/* The 3D view of a lake: the photo stands behind water that mirrors it. */
#ifndef VIEW_BANK_BANK_H
#define VIEW_BANK_BANK_H

#include "gl/gpu.h"
#include "view/pond/pond.h"

/* Draws a frame of `size` pixels on the canvas, for gpu_show or gpu_read. The context must be
 * current, and the pond must have its picture. */
bool bank_draw(gpu *card, pond *flat, const world *sim, extent size, problem *why);

#endif
