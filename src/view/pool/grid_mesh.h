/* The triangles of a grid. Only their indices are stored: a vertex shader places each vertex
 * from its number. */
#ifndef VIEW_POOL_GRID_MESH_H
#define VIEW_POOL_GRID_MESH_H

#include "common/bitmap.h"

#include <epoxy/gl.h>

/* A zeroed mesh is empty. */
typedef struct grid_mesh {
    extent vertices;
    GLuint indices;
} grid_mesh;

/* Uploads only when the size changes. */
bool grid_mesh_fit(grid_mesh *mesh, extent vertices, problem *why);
void grid_mesh_draw(const grid_mesh *mesh);
void grid_mesh_free(grid_mesh *mesh);

#endif
