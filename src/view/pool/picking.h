/* What lies under the pointer in 3D. No OpenGL. */
#ifndef VIEW_POOL_PICKING_H
#define VIEW_POOL_PICKING_H

#include "camera.h"

/* Where a ray first meets the water, as an event's fractions. False if it misses the pool. */
bool ray_meets_water(ray sight, const world *sim, point *fractions);
bool ray_meets_ball(ray sight, const world *sim);

/* A hold on the ball, which then moves in the plane that faces the camera. */
typedef struct grip {
    float depth;
    vec3s offset; /* from the pointer to the ball's centre */
} grip;

grip grip_ball(const camera *lens, point fractions, const world *sim);
vec3s grip_place(grip held, const camera *lens, point fractions);

#endif
