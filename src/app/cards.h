/* Lays the overlay's cards over a frame: through SDL's renderer in 2D, and OpenGL in 3D. */
#ifndef APP_CARDS_H
#define APP_CARDS_H

#include "ui/overlay.h"

/* A zeroed one is empty. Its renderer's end frees it. */
typedef struct flat_cards {
    SDL_Texture *textures[CARD_COUNT];
} flat_cards;

void flat_cards_draw(flat_cards *kept, SDL_Renderer *renderer, const card *cards);
void flat_cards_free(flat_cards *kept);

/* A zeroed one is empty. Its context's end frees it. */
typedef struct deep_cards {
    uint32_t program, texture;
} deep_cards;

void deep_cards_draw(deep_cards *kept, extent window, const card *cards);

#endif
