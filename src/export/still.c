/* Encodes PNG and JPEG through SDL2_image, straight into a draft. */
#include "still.h"

#include <SDL_image.h>

enum {
    JPEG_QUALITY = 92
};

bool still_write(draft *file, still_format format, const ripple_image *frame, problem *why) {
    SDL_Surface *const surface = SDL_CreateRGBSurfaceWithFormatFrom(
        frame->pixels, frame->width, frame->height, 32, (int)frame->pitch, SDL_PIXELFORMAT_BGRA32);
    SDL_RWops *const stream = surface ? SDL_RWFromFP(file->stream, SDL_FALSE) : NULL;
    const bool encoded = stream && (format == STILL_PNG ? IMG_SavePNG_RW(surface, stream, SDL_TRUE)
                                                        : IMG_SaveJPG_RW(surface, stream, SDL_TRUE,
                                                                         JPEG_QUALITY)) == 0;
    SDL_FreeSurface(surface);
    /* The encoders ignore a failed write, but closing the draft finds it. */
    return draft_close(file, why) &&
           (encoded || FAIL(why, "cannot encode '%s': %s", file->path, SDL_GetError()));
}
