/* The 3D water look: a pool on a deck in the sea, with refraction, reflection and caustics. */
#ifndef VIEW_POOL_WATER_LOOK_H
#define VIEW_POOL_WATER_LOOK_H

#include "caustics.h"
#include "gl/canvas.h"
#include "grid_mesh.h"
#include "passes.h"
#include "programs.h"
#include "sprites.h"
#include "stone.h"

/* A zeroed look is empty. */
typedef struct water_look {
    programs shaders;
    GLuint framebuffer; /* for drawing into the textures */
    texture clouds, sea_waves, sky_map, deck_map, surface, caustics, sprites;
    bool has_noise;          /* clear it if the driver may have lost what was drawn into textures */
    vec4s sky_key, deck_key; /* the inputs that those two maps were last drawn from */
    surface_map surface_data;
    caustics caustics_data;
    sprite_list sprite_data;
} water_look;

void water_look_free(water_look *look);

/* Whether the water's colour goes on one flat sheet rather than on the mesh. That is quicker, and
 * correct as long as the view is so steep that no wave can hide another. */
bool water_look_uses_sheet(const frame_uniforms *uniforms);

typedef struct water_frame {
    const world *sim;
    const camera *viewer;
    const frame_uniforms *uniforms;
    const ripple_texel *ripples;
    const canvas *target;
    const grid_mesh *mesh;
    const stone *land;
    pass_times *times; /* may be NULL */
} water_frame;

bool water_look_draw(water_look *look, const water_frame *frame, problem *why);

#endif
