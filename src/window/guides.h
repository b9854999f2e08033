/* What is drawn over a photo while it is framed or marked: the land's tint, the waterline, the crop
 * and the brush. None of it is in a snapshot or a clip. */
#ifndef WINDOW_GUIDES_H
#define WINDOW_GUIDES_H

#include "input/tools.h"

#include <SDL_render.h>

/* A zeroed one is empty. Its renderer's end frees it. */
typedef struct guides {
    SDL_Texture *tint;
    extent size;
    int64_t shores_laid;
} guides;

void guides_draw(guides *kept, SDL_Renderer *renderer, extent window, const world *sim,
                 const toolbox *tools);
void guides_free(guides *kept);

#endif
