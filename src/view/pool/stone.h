/* The shore in 3D: its outline as a mesh of stone, and its mask as a texture. */
#ifndef VIEW_POOL_STONE_H
#define VIEW_POOL_STONE_H

#include "gl/gpu.h"
#include "sim/world.h"

/* Fills the vertex buffer and the shore's texture. With no shore, there are no vertices. */
bool stone_upload(gpu *card, const world *sim, problem *why);

#endif
