/* Builds and draws a grid's index buffer. */
#include "grid_mesh.h"

#include "sim/surface.h"

#include <stdlib.h>

static size_t index_count(extent vertices) {
    return (size_t)(vertices.width - 1) * (size_t)(vertices.height - 1) * 6;
}

bool grid_mesh_fit(grid_mesh *mesh, extent vertices, problem *why) {
    if (same_extent(mesh->vertices, vertices)) {
        return true;
    }
    uint32_t *const indices = calloc(index_count(vertices), sizeof *indices);
    if (!indices) {
        return FAIL_NO_MEMORY(why);
    }
    uint32_t *corners = indices;
    for (int32_t row = 0; row < vertices.height - 1; row++) {
        for (int32_t column = 0; column < vertices.width - 1; column++, corners += 6) {
            mesh_cell(vertices.width, column, row, corners);
        }
    }
    grid_mesh_free(mesh);
    mesh->vertices = vertices;
    glGenBuffers(1, &mesh->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(index_count(vertices) * sizeof *indices),
                 indices, GL_STATIC_DRAW);
    free(indices);
    return true;
}

void grid_mesh_draw(const grid_mesh *mesh) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    glDrawElements(GL_TRIANGLES, (GLsizei)index_count(mesh->vertices), GL_UNSIGNED_INT, NULL);
}

void grid_mesh_free(grid_mesh *mesh) {
    glDeleteBuffers(1, &mesh->indices);
    *mesh = (grid_mesh){0};
}
