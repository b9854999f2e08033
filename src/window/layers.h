/* Lays the overlay's layers over a frame: through SDL's renderer in 2D, and OpenGL in 3D. */
#ifndef WINDOW_LAYERS_H
#define WINDOW_LAYERS_H

#include "ui/overlay.h"

/* A zeroed one is empty. Its renderer's end frees it. */
typedef struct sdl_layers {
    SDL_Texture *textures[LAYER_COUNT];
} sdl_layers;

void sdl_layers_draw(sdl_layers *kept, SDL_Renderer *renderer, const layer *layers);
void sdl_layers_free(sdl_layers *kept);

/* A zeroed one is empty. Its context's end frees it. */
typedef struct gl_layers {
    uint32_t program, texture;
} gl_layers;

void gl_layers_draw(gl_layers *kept, extent window, const layer *layers);

#endif
