/* The layers that show in 3D are small, so they share one texture and are uploaded for each frame.
 */
#include "gl_screen.h"

#include "gl/gpu.h"

static bool begin(screen *base, extent size, ripple_image *target, problem *why) {
    (void)base;
    (void)size;
    (void)why;
    *target = (ripple_image){0};
    return true;
}

static void put_layer(screen *base, layer_id id, const layer *top) {
    gl_screen *const self = (gl_screen *)base;
    const ripple_image *const sheet = &top->sheet;
    const GLint unit = UNIT_COUNT; /* the first that the pool leaves free */
    (void)id;
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    if (!self->program && shader_build("layer.glsl", "", &self->program, &(problem){""})) {
        glUniform1i(glGetUniformLocation(self->program, "sheet"), unit);
        glGenTextures(1, &self->texture);
        glBindTexture(GL_TEXTURE_2D, self->texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    if (!self->texture) {
        return;
    }
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glUseProgram(self->program);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, sheet->width, sheet->height, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, sheet->pixels);
    glUniform1f(glGetUniformLocation(self->program, "opacity"), (float)top->opacity);
    glViewport(top->x, base->whole.height - top->y - sheet->height, sheet->width, sheet->height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
}

static void show(screen *base) {
    SDL_GL_SwapWindow(((gl_screen *)base)->window);
}

gl_screen gl_screen_of(SDL_Window *window) {
    return (gl_screen){{begin, NULL, put_layer, .show = show}, .window = window};
}
