/* The 3D water look: a pool on a deck by the sea, with refraction, reflection and caustics. */
#ifndef VIEW_POOL_WATER_LOOK_H
#define VIEW_POOL_WATER_LOOK_H

#include "gl/canvas.h"
#include "grid_mesh.h"
#include "passes.h"
#include "scenery.h"
#include "stone.h"

typedef enum water_program {
    PROGRAM_CLOUDS,
    PROGRAM_SKY_MAP,
    PROGRAM_SURFACE_MAP,
    PROGRAM_MIXED_MAP, /* the same, for 20 straight waves, */
    PROGRAM_CUBIC_MAP, /* and with a sharpness of 3 */
    PROGRAM_PHOTONS,
    PROGRAM_CAUSTICS,
    PROGRAM_ROUGH_CAUSTICS,
    PROGRAM_ABOVE,
    PROGRAM_BELOW,
    PROGRAM_GLIDING,
    PROGRAM_SHEET,
    PROGRAM_ABOVE_STONE, /* the same three, with rays that stop at the shore */
    PROGRAM_BELOW_STONE,
    PROGRAM_SHEET_STONE,
    PROGRAM_STONE,
    PROGRAM_DEPTH,
    PROGRAM_WALLS,
    PROGRAM_BALL,
    PROGRAM_DECK,
    PROGRAM_DECK_DEPTH,
    PROGRAM_SEA,
    PROGRAM_SKY,
    PROGRAM_COUNT
} water_program;

/* A zeroed look is empty. */
typedef struct water_look {
    GLuint programs[PROGRAM_COUNT];
    GLuint framebuffer; /* for drawing into the textures */
    texture clouds, sky_map, surface, photons, caustics;
    grid_mesh rays, ball;
    scenery kept; /* zero it when anything else draws on the canvas */
} water_look;

/* Free it even if this fails. */
bool water_look_build(water_look *look, problem *why);
void water_look_free(water_look *look);
/* Draws the clouds, and leaves the sky and all the scenery for the next frame to draw. */
void water_look_start_over(water_look *look);

/* The caustics mesh has the shape of the grid, and grows with the frame. */
extent water_look_rays(extent cells, extent frame);

/* Whether the water's colour goes on one flat sheet rather than on the mesh. That is quicker, and
 * right while the eye looks down on all of the water too steeply for one wave to hide another. */
bool water_look_uses_sheet(const frame_uniforms *uniforms);

typedef struct water_frame {
    const frame_uniforms *uniforms;
    const canvas *target;
    const grid_mesh *mesh;
    extent cells;
    bool wireframe;
    pass_times *times; /* may be NULL */
    const stone *land;
} water_frame;

bool water_look_draw(water_look *look, const water_frame *frame, problem *why);

#endif
