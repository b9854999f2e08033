/* The 3D view. Every call needs the same OpenGL 3.3 core context to be current. */
#ifndef VIEW_POOL_POOL_H
#define VIEW_POOL_POOL_H

#include "camera.h"
#include "passes.h"

typedef struct pool pool;

/* NULL on failure. */
pool *pool_create(problem *why);
void pool_destroy(pool *view);

/* The picture stays the caller's. Call this again whenever it changes. It needs no context. */
void pool_set_picture(pool *view, const ripple_image *picture);

/* The next frame keeps nothing that earlier ones drew. It needs no context. */
void pool_forget_drawn(pool *view);

/* From now on each frame fills in `times`, which stays the caller's. NULL stops it. */
void pool_time_passes(pool *view, pass_times *times);

/* Draws a frame of `size` pixels, to be shown or read. */
bool pool_draw(pool *view, const world *sim, const camera *lens, extent size, problem *why);
/* Stretches the frame over the window. */
void pool_show(const pool *view, extent window);
/* Copies the frame into a bitmap of its size. */
void pool_read(const pool *view, const ripple_image *target);

#endif
