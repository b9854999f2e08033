/* The 3D water look: a pool on a deck in the sea, with refraction, reflection and caustics. */
#ifndef VIEW_POOL_WATER_LOOK_H
#define VIEW_POOL_WATER_LOOK_H

#include "figures.h"
#include "sprites.h"

/* Starts zeroed. */
typedef struct water_look {
    bool has_textures;       /* clear it if the driver may have lost what was drawn into them */
    vec4s sky_key, deck_key; /* the inputs that those two maps were last drawn from */
    surface_map surface;
    caustics caustics;
    sprite_list sprites;
    figure_set figures;
} water_look;

/* Draws the textures that change seldom, if they are out of date. Call it before the canvas is
 * begun. */
void water_look_prepare(water_look *look, gpu *card, const world *sim, const frame_uniforms *frame);
/* `ripples` has a texel for each of the world's cells. */
bool water_look_draw(water_look *look, gpu *card, const world *sim, const frame_uniforms *frame,
                     const ripple_texel *ripples, problem *why);

#endif
