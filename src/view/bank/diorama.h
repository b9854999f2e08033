/* Where a lake lies in 3D. What is above the frame's waterline stands upright at the far shore, and
 * the waves lie on level water before it. Both are where the 2D view's lens would project them.
 *
 *          |  standing                      < lens
 *          |______________________  water
 *          :  ` .
 *          :      ` .  the rest of the picture
 *
 * The rest of the picture is hinged at the far shore. In open water it is a mirror image, and so
 * hangs straight down. Where land or a current fills it, its rows lie on the water. Its columns
 * always go straight on from the standing part, so that nothing upright leans. Unless the water is
 * open, the waves' columns go with them. No OpenGL. */
#ifndef VIEW_BANK_DIORAMA_H
#define VIEW_BANK_DIORAMA_H

#include "sim/world.h"

#include <cglm/struct.h>

/* The matrices take (x, y, 1), in fractions of the screen, to (x w, y w, w) IN_FRAME. */
typedef struct diorama {
    mat3s to_standing, to_hinged, to_water;
    vec3s to_dip;    /* from the same, gives about the sine of the ray's angle below the level */
    double openness; /* 1 for open water, down to 0 */
    double away;     /* 0 while the camera is the lens, and 1 once the glide is over */
    double far_edge; /* how far the field's lies below the true horizon, in frame heights */
    double span;     /* how many of the frame's widths have waves, about its middle */
} diorama;

/* Keeps a --camera to where the lake looks right. Its angles count from the lens. With no distance
 * it has the home view's, and with no angles either it is the home view. */
orbit diorama_orbit(const world *sim, orbit asked);
/* At an --overhead of 1, every matrix is the 2D view's crop. */
diorama diorama_of(const world *sim, orbit view);

/* From the screen to the point of the 2D view whose waves lie there. False if the screen shows no
 * water of the picture there. */
bool diorama_find_water(const diorama *self, const world *sim, point on_screen, point *in_view);
/* The inverse: exact once the glide is over, unless the water is only partly open. Not a number for
 * a point behind the eye. */
point diorama_on_screen(const diorama *self, const world *sim, point in_view);

#endif
