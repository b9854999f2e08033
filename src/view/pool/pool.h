/* The 3D view. Unless a call says otherwise, it needs the same OpenGL context to be current. */
#ifndef VIEW_POOL_POOL_H
#define VIEW_POOL_POOL_H

#include "gl/gpu.h"
#include "sim/world.h"

typedef struct pool pool;

/* NULL on failure. */
pool *pool_create(problem *why);
void pool_destroy(pool *view);

/* The picture stays the caller's. Call this again whenever it changes. It needs no context. */
void pool_set_picture(pool *view, const ripple_image *picture);
/* Makes the next frame draw again the textures that are kept between frames. It needs no context.
 */
void pool_forget_drawn(pool *view);

/* Draws a frame of `size` pixels on the canvas, for gpu_show or gpu_read. */
bool pool_draw(pool *view, const world *sim, extent size, problem *why);
gpu *pool_gpu(pool *view);

#endif
