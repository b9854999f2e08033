/* The decoders. Each checks the size that its file declares before it allocates any pixels. */
#ifndef PICTURE_FORMATS_FORMATS_H
#define PICTURE_FORMATS_FORMATS_H

#include "picture/decoding.h"

#include <SDL_rwops.h>
#include <SDL_surface.h>

decoder decode_bmp, decode_gif, decode_heif, decode_icon, decode_jpeg, decode_jxl, decode_pcx,
    decode_png, decode_pnm, decode_qoi, decode_tga, decode_tiff, decode_webp;

typedef SDL_Surface *SDLCALL surface_loader(SDL_RWops *stream);

/* Checks the declared size, and then runs one of SDL2_image's loaders. */
bool decode_through_sdl(decoding *job, surface_loader *load, int64_t width, int64_t height);

#endif
