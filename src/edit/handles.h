/* Where the pieces and their handles are seen, for drawing them and for taking hold of them. */
#ifndef EDIT_HANDLES_H
#define EDIT_HANDLES_H

#include "toolbox.h"
#include "view/bank/diorama.h"
#include "view/pool/camera.h"

/* The way from the stage to the screen, in either view. */
typedef struct sight {
    const world *sim;
    point frame; /* the view's size, in the caller's units */
    mat4s to_clip;
    float level; /* of the pool's water */
    diorama bank;
} sight;

sight sight_of(const world *sim, point frame);
/* Not a number if it is behind the eye. */
point seen_at(const sight *eye, point on_stage);

/* The rest are places on the stage. */

bool has_handle(const piece *one, piece_grip handle);
/* The point of the piece that a handle moves. */
point handle_anchor(const world *sim, const piece *one, piece_grip handle);
/* The same, but drawn back along the piece if it lies beyond the water that shows. */
point handle_place(const world *sim, const piece *one, piece_grip handle);

/* A point `out` radii from a protractor's centre, this many degrees anticlockwise of its normal. */
point protractor_point(const world *sim, const piece *protractor, double degrees, double out);
/* The reverse: from -180 to 180. */
double protractor_degrees(const world *sim, const piece *protractor, point on_stage);
/* Moves it onto the nearest wall or shape's edge within `reach` of its centre, in the sight's
 * units, with its normal square to that and on the side where it was. Returns that piece, or NULL.
 */
const piece *protractor_snap(const sight *eye, piece *protractor, double reach);

#endif
