/* The 3D camera: its home, its matrix, its moves, and what its rays meet. No OpenGL. */
#ifndef VIEW_POOL_CAMERA_H
#define VIEW_POOL_CAMERA_H

#include "sim/world.h"

#include <cglm/struct.h>

#define WATER_INDEX 1.333F

typedef struct camera {
    vec3s eye, forward, right, up;
    float tan_x, tan_y; /* tangents of half the angle of view */
} camera;

typedef struct ray {
    vec3s origin, direction; /* the direction has length 1 */
} ray;

/* The --camera setting. With no distance, it frames the whole pool. With no angles either, it is
 * the look's home view. On a lake it is diorama_orbit's. */
orbit orbit_of(const world *sim);
/* A view up at the surface from near the floor. */
orbit orbit_under_water(const world *sim);
value orbit_as_value(orbit view);
/* Swings the eye around the target. Angles are in degrees. */
orbit orbit_swung(orbit from, double yaw, double pitch);
/* Turns the view, and keeps the eye where it is. */
orbit orbit_turned(orbit from, double yaw, double pitch);
/* Moves eye and target along the eye's own right, up and forward. */
orbit orbit_flown(orbit from, vec3s move);
orbit orbit_zoomed(orbit from, double factor);

/* In the water look the eye is kept out of the deck and the walls, and follows --overhead. */
camera camera_of(const world *sim, orbit view);
/* The camera of the present settings. */
camera camera_now(const world *sim);
mat4s camera_matrix(const camera *viewer);
/* The ray through a point given as fractions of the frame's width and height. */
ray camera_ray(const camera *viewer, point fractions);

/* The direction of a ray after level water has refracted it. */
vec3s bent_by_water(vec3s direction);

/* Where a ray first meets the water, as a point IN_VIEW. False if it misses the pool. */
bool ray_meets_water(ray sight, const world *sim, point *fractions);
bool ray_meets_ball(ray sight, const world *sim);

/* A hold on the ball, which then moves in the plane that faces the camera. */
typedef struct grip {
    float depth;
    vec3s offset; /* from the pointer to the ball's centre */
} grip;

grip grip_ball(const camera *viewer, point fractions, const world *sim);
vec3s grip_place(grip held, const camera *viewer, point fractions);

#endif
