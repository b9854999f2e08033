/* A frame of another size than the water's place, as the classic look's is, covers it in sharp
 * pixels. */
#include "texture_screen.h"

#include "common/numbers.h"

static void free_texture(SDL_Texture **held) {
    if (*held) {
        SDL_DestroyTexture(*held);
        *held = NULL;
    }
}

/* Returns whether it had to be made anew, which may have failed. */
static bool refit(SDL_Texture **held, SDL_Renderer *renderer, extent size, uint32_t format) {
    extent was = {0};
    if (*held && SDL_QueryTexture(*held, NULL, NULL, &was.width, &was.height) == 0 &&
        same_extent(was, size)) {
        return false;
    }
    free_texture(held);
    *held =
        SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, size.width, size.height);
    return true;
}

static bool begin(screen *base, extent size, ripple_image *target, problem *why) {
    texture_screen *const self = (texture_screen *)base;
    void *pixels = NULL;
    int pitch = 0;
    refit(&self->frame, self->renderer, size, OPAQUE_BGRA);
    if (!self->frame || SDL_LockTexture(self->frame, NULL, &pixels, &pitch) != 0) {
        return FAIL(why, "cannot show %dx%d pixels: %s; use a smaller window", size.width,
                    size.height, SDL_GetError());
    }
    self->frame_size = size;
    *target = (ripple_image){pixels, size.width, size.height, pitch};
    return true;
}

static void put_frame(screen *base) {
    const texture_screen *const self = (texture_screen *)base;
    const extent room = box_extent(base->water);
    const point share = cover_share(aspect_of(self->frame_size), aspect_of(room));
    const extent shown = {rounded(room.width / share.x), rounded(room.height / share.y)};
    SDL_UnlockTexture(self->frame);
    if (!same_extent(room, base->whole)) {
        SDL_RenderClear(self->renderer);
    }
    SDL_RenderSetClipRect(self->renderer,
                          &(SDL_Rect){base->water.left, base->water.top, room.width, room.height});
    SDL_RenderCopy(self->renderer, self->frame, NULL,
                   &(SDL_Rect){base->water.left + (room.width - shown.width) / 2,
                               base->water.top + (room.height - shown.height) / 2, shown.width,
                               shown.height});
    SDL_RenderSetClipRect(self->renderer, NULL);
}

static void put_layer(screen *base, layer_id id, const layer *top) {
    texture_screen *const self = (texture_screen *)base;
    SDL_Texture **const held = &self->layers[id];
    const bool is_new =
        refit(held, self->renderer, bitmap_size(&top->sheet), SDL_PIXELFORMAT_BGRA32);
    if (!*held) {
        return;
    }
    if (is_new || self->revisions[id] != top->revision) {
        SDL_UpdateTexture(*held, NULL, top->sheet.pixels, (int)top->sheet.pitch);
        self->revisions[id] = top->revision;
    }
    SDL_SetTextureBlendMode(*held, top->is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(*held, (uint8_t)rounded(top->opacity * UINT8_MAX));
    SDL_RenderCopy(self->renderer, *held, NULL,
                   &(SDL_Rect){top->x, top->y, top->sheet.width, top->sheet.height});
}

static void show(screen *base) {
    SDL_RenderPresent(((texture_screen *)base)->renderer);
}

texture_screen texture_screen_of(SDL_Renderer *renderer) {
    return (texture_screen){{begin, put_frame, put_layer, .show = show}, .renderer = renderer};
}

void texture_screen_free_textures(texture_screen *self) {
    free_texture(&self->frame);
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        free_texture(&self->layers[id]);
    }
}
