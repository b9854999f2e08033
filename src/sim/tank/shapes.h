/* Shallows with exact edges: a slab, a prism and a lens. Each stands on the line between its two
 * ends, to the left of the way from the first to the second. A lens bulges to both sides. */
#ifndef SIM_TANK_SHAPES_H
#define SIM_TANK_SHAPES_H

#include "apparatus.h"
#include "sim/mask.h"

enum {
    OUTLINE_CORNERS = 64
};

/* A convex polygon on the stage. The last corner joins the first. */
typedef struct outline {
    point corners[OUTLINE_CORNERS];
    int32_t count;
} outline;

outline shape_outline(const piece *shape, double stage_aspect);
/* The point that lies farthest from the middle of its line. */
point shape_top(const piece *shape, double stage_aspect);
/* The breadth that would bring its top level with a point. It may be negative. */
double shape_breadth_at(const piece *shape, double stage_aspect, point on_stage);
/* Gives the pixels inside it the level of its speed, with a smooth edge. */
void shape_paint(const mask *depth, const piece *shape, double stage_aspect);

/* Widens `bounds`, across and down, to hold it. */
void outline_widen(const outline *around, range bounds[2]);
/* The stretch of the row at y that lies inside. Its low end is above its high one if none does. */
range outline_in_row(const outline *around, double y);

#endif
