/* Samples the surface at each vertex of the mesh that the 3D view draws. */
#include "obj.h"

#include "sim/surface.h"

#include <inttypes.h>

void obj_write(FILE *stream, const world *sim) {
    const int32_t side = sim->settings.mesh;
    for (int32_t vertex = 0; vertex < side * side; vertex++) {
        const point at = mesh_vertex(sim, vertex % side, vertex / side);
        const ripple_sample sample = surface_at(sim, at);
        (void)fprintf(stream, "v %.7f %.7f %.7f\nvn %.7f %.7f %.7f\n", at.x, sample.height, at.y,
                      sample.normal[0], sample.normal[1], sample.normal[2]);
    }
    for (int32_t cell = 0; cell < (side - 1) * (side - 1); cell++) {
        uint32_t corners[6];
        mesh_cell(side, cell % (side - 1), cell / (side - 1), corners);
        for (int32_t i = 0; i < 6; i++) {
            (void)fprintf(stream, "%s %" PRIu32 "//%" PRIu32 "%s", i % 3 == 0 ? "f" : "",
                          corners[i] + 1, corners[i] + 1, i % 3 == 2 ? "\n" : "");
        }
    }
}
