/* The shore in 3D: its outline as a mesh of stone, and its mask as a texture. */
#ifndef VIEW_POOL_STONE_H
#define VIEW_POOL_STONE_H

#include "gl/texture.h"
#include "sim/world.h"

/* A zeroed one is empty. */
typedef struct stone {
    texture levels; /* all water when there is no shore */
    GLuint vertices;
    GLsizei count;
    int64_t shores_laid; /* the world's count when this was built */
} stone;

/* Builds it again only when the shore has changed. */
bool stone_fit(stone *land, const world *sim, problem *why);
void stone_draw(const stone *land);
void stone_free(stone *land);

#endif
