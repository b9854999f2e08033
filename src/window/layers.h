/* Lays the overlay's layers over a frame: through SDL's renderer in 2D, and OpenGL in 3D. */
#ifndef WINDOW_LAYERS_H
#define WINDOW_LAYERS_H

#include "ui/overlay.h"

/* A zeroed one is empty. Its renderer's end frees it. */
typedef struct flat_layers {
    SDL_Texture *textures[LAYER_COUNT];
} flat_layers;

void flat_layers_draw(flat_layers *kept, SDL_Renderer *renderer, const layer *layers);
void flat_layers_free(flat_layers *kept);

/* A zeroed one is empty. Its context's end frees it. */
typedef struct deep_layers {
    uint32_t program, texture;
} deep_layers;

void deep_layers_draw(deep_layers *kept, extent window, const layer *layers);

#endif
