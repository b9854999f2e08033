/* The back end for 2D in a window: an SDL streaming texture, and one more texture for each layer.
 */
#ifndef PRESENT_TEXTURE_SCREEN_H
#define PRESENT_TEXTURE_SCREEN_H

#include "present.h"

#include <SDL_render.h>

/* Without alpha, so that a frame reaches the window as a plain copy. */
#define OPAQUE_BGRA                                                                                \
    (SDL_BYTEORDER == SDL_LIL_ENDIAN ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_BGRX8888)

/* The renderer's end frees its textures. */
typedef struct texture_screen {
    screen back_end;
    SDL_Renderer *renderer;
    SDL_Texture *frame, *layers[LAYER_COUNT];
    extent frame_size;
    int64_t revisions[LAYER_COUNT]; /* that the layers' textures hold */
} texture_screen;

texture_screen texture_screen_of(SDL_Renderer *renderer);
/* For when the graphics device has been lost. They are made again as they are needed. */
void texture_screen_free_textures(texture_screen *self);

#endif
