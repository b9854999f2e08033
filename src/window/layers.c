/* Layers are small, so each is uploaded whenever it is drawn. */
#include "layers.h"

#include "common/numbers.h"
#include "gl/shader.h"

static SDL_Texture *fitted(SDL_Texture *texture, SDL_Renderer *renderer, extent size) {
    extent held = {0};
    if (texture && SDL_QueryTexture(texture, NULL, NULL, &held.width, &held.height) == 0 &&
        same_extent(held, size)) {
        return texture;
    }
    if (texture) {
        SDL_DestroyTexture(texture);
    }
    return SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC, size.width,
                             size.height);
}

void sdl_layers_draw(sdl_layers *kept, SDL_Renderer *renderer, const layer *layers) {
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        const ripple_image *const sheet = &layers[id].sheet;
        if (layers[id].opacity > 0 &&
            (kept->textures[id] = fitted(kept->textures[id], renderer, bitmap_size(sheet)))) {
            SDL_Texture *const texture = kept->textures[id];
            SDL_UpdateTexture(texture, NULL, sheet->pixels, (int)sheet->pitch);
            SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
            SDL_SetTextureAlphaMod(texture, (uint8_t)rounded(layers[id].opacity * UINT8_MAX));
            SDL_RenderCopy(renderer, texture, NULL,
                           &(SDL_Rect){layers[id].x, layers[id].y, sheet->width, sheet->height});
        }
    }
}

void sdl_layers_free(sdl_layers *kept) {
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        if (kept->textures[id]) {
            SDL_DestroyTexture(kept->textures[id]);
        }
    }
    *kept = (sdl_layers){0};
}

void gl_layers_draw(gl_layers *kept, extent window, const layer *layers) {
    const GLint unit = UNIT_COUNT; /* the first that the pool leaves free */
    problem ignored;
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    if (!kept->program && shader_build("layer.glsl", "", &kept->program, &ignored)) {
        glUniform1i(glGetUniformLocation(kept->program, "sheet"), unit);
        glGenTextures(1, &kept->texture);
        glBindTexture(GL_TEXTURE_2D, kept->texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (layer_id id = 0; id < LAYER_COUNT && kept->texture; id++) {
        const ripple_image *const sheet = &layers[id].sheet;
        if (layers[id].opacity > 0) {
            glUseProgram(kept->program);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, sheet->width, sheet->height, 0, GL_BGRA,
                         GL_UNSIGNED_BYTE, sheet->pixels);
            glUniform1f(glGetUniformLocation(kept->program, "opacity"), (float)layers[id].opacity);
            glViewport(layers[id].x, window.height - layers[id].y - sheet->height, sheet->width,
                       sheet->height);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }
    glDisable(GL_BLEND);
}
