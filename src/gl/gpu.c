/* All objects but the programs are made and bound once. After that only their storage changes. */
#include "gpu.h"

#include "common/numbers.h"
#include "common/text.h"
#include "context.h"
#include "os/system.h"

#include <assert.h>
#include <string.h>

/* What is uploaded for each frame is in whole floats: a software driver is slower with halves. */
static const struct {
    const char *sampler; /* its name in the shaders */
    GLint format;
    GLenum channels, type; /* of uploaded texels */
    bool repeats, has_mipmaps;
} TEXTURES[UNIT_COUNT] = {
    [UNIT_PICTURE] = {"picture", GL_RGBA8, GL_BGRA, GL_UNSIGNED_BYTE, false, true},
    [UNIT_WOOD] = {"wood", GL_RGBA8, GL_BGRA, GL_UNSIGNED_BYTE, true, true},
    [UNIT_RIPPLES] = {"ripples", GL_RGBA32F, GL_RGBA, GL_FLOAT, false, false},
    [UNIT_CLOUDS] = {"clouds", GL_RGBA16F, GL_RGBA, GL_FLOAT, true, true},
    [UNIT_SKY_MAP] = {"sky_map", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, false},
    [UNIT_SURFACE] = {"surface", GL_RGBA32F, GL_RGBA, GL_FLOAT, false, false},
    [UNIT_DECK_MAP] = {"deck_map", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, false},
    [UNIT_SEA] = {"sea_waves", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, true, false},
    [UNIT_SPRITES] = {"sprites", GL_RGBA32F, GL_RGBA, GL_FLOAT, false, false},
    [UNIT_CAUSTICS] = {"caustics", GL_R32F, GL_RED, GL_FLOAT, false, false},
    [UNIT_SHORE] = {"shore", GL_R8, GL_RED, GL_UNSIGNED_BYTE, false, false}};

/* The framebuffers. */
enum {
    CANVAS,
    RESOLVED, /* the canvas with one sample a pixel */
    INTO_TEXTURE
};

enum {
    CANVAS_SAMPLES = 4,
    DEFINES_BYTES = 128
};

void gpu_open(gpu *self) {
    glGenVertexArrays(1, &self->vertex_array);
    glGenBuffers(LENGTH_OF(self->buffers), self->buffers);
    glGenFramebuffers(LENGTH_OF(self->framebuffers), self->framebuffers);
    glGenRenderbuffers(LENGTH_OF(self->renderbuffers), self->renderbuffers);
    glGenTextures(UNIT_COUNT, self->textures);
    glBindVertexArray(self->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->buffers[0]);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffers[1]);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    /* OpenGL 3.3 may refuse a binding point to a buffer that has no storage. Every program's
     * uniform block starts at point 0. */
    glBindBuffer(GL_UNIFORM_BUFFER, self->buffers[2]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(float), NULL, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, self->buffers[2]);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (texture_unit unit = 0; unit < UNIT_COUNT; unit++) {
        const GLint wrap = TEXTURES[unit].repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, self->textures[unit]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        TEXTURES[unit].has_mipmaps ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    }
}

void gpu_close(gpu *self) {
    glUseProgram(0);
    for (int32_t i = 0; i < self->program_count; i++) {
        glDeleteProgram(self->programs[i].name);
    }
    glDeleteVertexArrays(1, &self->vertex_array);
    glDeleteBuffers(LENGTH_OF(self->buffers), self->buffers);
    glDeleteFramebuffers(LENGTH_OF(self->framebuffers), self->framebuffers);
    glDeleteRenderbuffers(LENGTH_OF(self->renderbuffers), self->renderbuffers);
    glDeleteTextures(UNIT_COUNT, self->textures);
}

/* Also makes its unit the active one. */
static void resize_texture(gpu *self, texture_unit unit, extent size) {
    glActiveTexture(GL_TEXTURE0 + unit);
    if (!same_extent(size, self->texture_sizes[unit])) {
        self->texture_sizes[unit] = size;
        glTexImage2D(GL_TEXTURE_2D, 0, TEXTURES[unit].format, size.width, size.height, 0,
                     TEXTURES[unit].channels, TEXTURES[unit].type, NULL);
    }
}

void gpu_upload(gpu *self, texture_unit unit, extent size, const void *texels) {
    resize_texture(self, unit, size);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, TEXTURES[unit].channels,
                    TEXTURES[unit].type, texels);
    if (TEXTURES[unit].has_mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void gpu_draw_texture(gpu *self, texture_unit unit, int32_t side, const shader *source) {
    resize_texture(self, unit, (extent){side, side});
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[INTO_TEXTURE]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           self->textures[unit], 0);
    glViewport(0, 0, side, side);
    gpu_draw(self, source, 0, 3);
    if (TEXTURES[unit].has_mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

static bool attach(GLuint storage, GLenum attachment, GLenum format, GLsizei samples, extent size) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return glGetError() == GL_NO_ERROR &&
           glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool resize_canvas(gpu *self, extent size) {
    const GLuint *const storage = self->renderbuffers;
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[RESOLVED]);
    bool made = attach(storage[0], GL_COLOR_ATTACHMENT0, GL_RGBA8, 0, size);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[CANVAS]);
    made = made && attach(storage[1], GL_COLOR_ATTACHMENT0, GL_RGBA8, CANVAS_SAMPLES, size) &&
           attach(storage[2], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, CANVAS_SAMPLES, size);
    self->canvas_size = made ? size : (extent){0};
    return made;
}

bool gpu_begin_canvas(gpu *self, extent size, problem *why) {
    if (!same_extent(size, self->canvas_size) && !resize_canvas(self, size)) {
        return FAIL(why, "the graphics driver cannot draw %dx%d pixels in 3D; use a smaller --size",
                    size.width, size.height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[CANVAS]);
    glViewport(0, 0, size.width, size.height);
    return true;
}

static bool build_program(const shader *source, uint32_t features, GLuint *name, problem *why) {
    char defines[DEFINES_BYTES] = "";
    text_append(defines, sizeof defines, "#define %s\n%s%s%s", source->variant,
                features & FEATURE_LAMPS ? "#define LAMPS\n" : "",
                features & FEATURE_RAIN ? "#define RAIN\n" : "",
                features & FEATURE_STONE ? "#define STONE\n" : "");
    const bool built = shader_build(source->file, defines, name, why);
    for (texture_unit unit = 0; built && unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(*name, TEXTURES[unit].sampler), (GLint)unit);
    }
    return built;
}

static bool use_program(gpu *self, const shader *source) {
    const uint32_t features = self->features & source->features;
    if (self->failure.text[0]) {
        return false;
    }
    for (int32_t i = 0; i < self->program_count; i++) {
        if (self->programs[i].source == source && self->programs[i].features == features) {
            glUseProgram(self->programs[i].name);
            return true;
        }
    }
    const int32_t added = self->program_count++;
    assert(added < MAX_PROGRAMS);
    self->programs[added].source = source;
    self->programs[added].features = features;
    return build_program(source, features, &self->programs[added].name, &self->failure);
}

void gpu_draw(gpu *self, const shader *source, GLint first, GLsizei count) {
    if (count > 0 && use_program(self, source)) {
        glDrawArrays(GL_TRIANGLES, first, count);
    }
}

void gpu_draw_mesh(gpu *self, const shader *source) {
    if (use_program(self, source)) {
        glPolygonMode(GL_FRONT_AND_BACK, self->is_wireframe ? GL_LINE : GL_FILL);
        glDrawElements(GL_TRIANGLES, self->index_count, GL_UNSIGNED_INT, NULL);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
}

void gpu_draw_vertices(gpu *self, const shader *source) {
    glEnableVertexAttribArray(0);
    gpu_draw(self, source, 0, self->vertex_count);
    glDisableVertexAttribArray(0);
}

/* By the clock, since a software driver's timer queries miss the work of its threads. */
void gpu_end_pass(const gpu *self, const char *name) {
    pass_times *const times = self->times;
    if (times && times->count < MAX_PASSES) {
        glFinish();
        const double began = times->last_end;
        times->last_end = os_seconds();
        times->names[times->count] = name;
        times->seconds[times->count++] = times->last_end - began;
    }
}

bool gpu_check(const gpu *self, problem *why) {
    if (self->failure.text[0]) {
        return FAIL(why, "%s", self->failure.text);
    }
    const GLenum error = glGetError();
    return error == GL_NO_ERROR ||
           FAIL(why, "the graphics driver reported error 0x%04X; try a smaller --size or --detail",
                error);
}

/* From a framebuffer of the canvas's size. */
static void blit(const gpu *self, int32_t from, GLuint to, extent to_size) {
    const extent size = self->canvas_size;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->framebuffers[from]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, to_size.width, to_size.height,
                      GL_COLOR_BUFFER_BIT, same_extent(size, to_size) ? GL_NEAREST : GL_LINEAR);
}

void gpu_show(const gpu *self, extent window) {
    /* Mesa resolves into a window of any format, which saves its software driver a copy. */
    if (same_extent(self->canvas_size, window) && context_is_software()) {
        blit(self, CANVAS, 0, window);
    } else {
        blit(self, CANVAS, self->framebuffers[RESOLVED], self->canvas_size);
        blit(self, RESOLVED, 0, window);
    }
    glViewport(0, 0, window.width, window.height);
}

void gpu_read(const gpu *self, const ripple_image *target) {
    blit(self, CANVAS, self->framebuffers[RESOLVED], self->canvas_size);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->framebuffers[RESOLVED]);
    glReadPixels(0, 0, target->width, target->height, GL_BGRA, GL_UNSIGNED_BYTE, target->pixels);
    /* OpenGL's first row is the bottom one. */
    uint8_t row[RIPPLE_MAX_SIDE * BYTES_PER_PIXEL];
    const size_t row_bytes = (size_t)target->width * BYTES_PER_PIXEL;
    for (int32_t top = 0, bottom = target->height - 1; top < bottom; top++, bottom--) {
        memcpy(row, bitmap_at(target, 0, top), row_bytes);
        memcpy(bitmap_at(target, 0, top), bitmap_at(target, 0, bottom), row_bytes);
        memcpy(bitmap_at(target, 0, bottom), row, row_bytes);
    }
    gpu_end_pass(self, "resolve and read");
}
