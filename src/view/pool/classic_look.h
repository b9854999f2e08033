/* The classic 3D look: a textured, slightly transparent surface in a wooden box, in Phong light. */
#ifndef VIEW_POOL_CLASSIC_LOOK_H
#define VIEW_POOL_CLASSIC_LOOK_H

#include "gl/canvas.h"
#include "grid_mesh.h"
#include "stone.h"

typedef struct classic_look {
    GLuint box, stone, surface, heights; /* shader programs */
} classic_look;

/* Free it even if this fails. */
bool classic_look_build(classic_look *look, problem *why);
void classic_look_free(classic_look *look);
void classic_look_draw(const classic_look *look, const canvas *frame, const grid_mesh *mesh,
                       const stone *land, const settings *all);

#endif
