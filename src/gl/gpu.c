/* All objects but the programs are made and bound once. After that only their storage changes. */
#include "gpu.h"

#include "common/numbers.h"
#include "common/text.h"
#include "context.h"
#include "os/advice.h"
#include "os/system.h"

#include <assert.h>
#include <string.h>

/* How the shaders read a texture. */
typedef enum reading {
    BLENDED,
    MIPMAPPED,
    BY_TEXEL
} reading;

/* What is uploaded for each frame is in whole floats: a software driver is slower with halves.
 * OpenGL ES cannot upload BGRA, so a bitmap's bytes go as they are, and the shaders read `.bgr`. */
static const struct {
    const char *sampler; /* its name in the shaders */
    GLint format;
    GLenum channels, type; /* of uploaded texels */
    bool repeats;
    reading read;
} TEXTURES[UNIT_COUNT] = {
    [UNIT_PICTURE] = {"picture", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, MIPMAPPED},
    [UNIT_WOOD] = {"wood", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, true, MIPMAPPED},
    [UNIT_RIPPLES] = {"ripples", GL_RGBA32F, GL_RGBA, GL_FLOAT, false, BLENDED},
    [UNIT_CLOUDS] = {"clouds", GL_RGBA16F, GL_RGBA, GL_FLOAT, true, MIPMAPPED},
    [UNIT_SKY_MAP] = {"sky_map", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, BLENDED},
    [UNIT_SURFACE] = {"surface", GL_RGBA32F, GL_RGBA, GL_FLOAT, false, BLENDED},
    [UNIT_DECK_MAP] = {"deck_map", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, BLENDED},
    [UNIT_SEA] = {"sea_waves", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, true, BLENDED},
    [UNIT_SPRITES] = {"sprites", GL_RGBA32F, GL_RGBA, GL_FLOAT, false, BY_TEXEL},
    [UNIT_CAUSTICS] = {"caustics", GL_R32F, GL_RED, GL_FLOAT, false, BLENDED},
    [UNIT_SHORE] = {"shore", GL_R8, GL_RED, GL_UNSIGNED_BYTE, false, BLENDED},
    [UNIT_LAKE] = {"lake", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, BLENDED},
    [UNIT_LAKE_WAVES] = {"lake_waves", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, BLENDED},
    [UNIT_SURROUND] = {"surround", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, BLENDED},
    [UNIT_PORTRAITS] = {"portraits", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, false, BLENDED},
    [UNIT_CORNERS] = {"corners", GL_RGBA32F, GL_RGBA, GL_FLOAT, false, BY_TEXEL},
    [UNIT_UPPER_CAUSTICS] = {"upper_caustics", GL_R32F, GL_RED, GL_FLOAT, false, BLENDED}};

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
        const GLint filter = TEXTURES[unit].read == BY_TEXEL ? GL_NEAREST : GL_LINEAR;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        TEXTURES[unit].read == MIPMAPPED ? GL_LINEAR_MIPMAP_NEAREST : filter);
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

/* Its own, or the best that the context can use in its place. */
static GLint format_of(texture_unit unit) {
    const GLint format = TEXTURES[unit].format;
    if (format == GL_RGBA16F) {
        return context_draws_halves() ? format : GL_RGBA8;
    }
    if (TEXTURES[unit].type != GL_FLOAT || TEXTURES[unit].read == BY_TEXEL ||
        context_filters_floats()) {
        return format;
    }
    return format == GL_R32F ? GL_R16F : GL_RGBA16F;
}

void gpu_resize(gpu *self, texture_unit unit, extent size) {
    glActiveTexture(GL_TEXTURE0 + unit);
    if (!same_extent(size, self->texture_sizes[unit])) {
        self->texture_sizes[unit] = size;
        const GLint format = format_of(unit);
        glTexImage2D(GL_TEXTURE_2D, 0, format, size.width, size.height, 0, TEXTURES[unit].channels,
                     format == GL_RGBA8 ? GL_UNSIGNED_BYTE : TEXTURES[unit].type, NULL);
    }
}

void gpu_upload_part(texture_unit unit, ripple_box part, const void *texels) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.left, part.top, part.right - part.left,
                    part.bottom - part.top, TEXTURES[unit].channels, TEXTURES[unit].type, texels);
}

void gpu_upload(gpu *self, texture_unit unit, extent size, const void *texels) {
    gpu_resize(self, unit, size);
    gpu_upload_part(unit, (ripple_box){0, 0, size.width, size.height}, texels);
    if (TEXTURES[unit].read == MIPMAPPED) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void gpu_draw_texture(gpu *self, texture_unit unit, int32_t side, const shader *source) {
    gpu_resize(self, unit, (extent){side, side});
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[INTO_TEXTURE]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           self->textures[unit], 0);
    glViewport(0, 0, side, side);
    gpu_draw(self, source, 0, 3);
    if (TEXTURES[unit].read == MIPMAPPED) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

static void attach(GLuint storage, GLenum attachment, GLenum format, GLsizei samples, extent size) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
}

/* In WebGL, a framebuffer is complete only once all its parts have one size. */
static bool resize_canvas(gpu *self, extent size) {
    const GLuint *const storage = self->renderbuffers;
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[RESOLVED]);
    attach(storage[0], GL_COLOR_ATTACHMENT0, GL_RGBA8, 0, size);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[CANVAS]);
    attach(storage[1], GL_COLOR_ATTACHMENT0, GL_RGBA8, CANVAS_SAMPLES, size);
    attach(storage[2], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, CANVAS_SAMPLES, size);
    const bool made = glGetError() == GL_NO_ERROR &&
                      glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    self->canvas_size = made ? size : (extent){0};
    return made;
}

bool gpu_begin_canvas(gpu *self, extent size, problem *why) {
    if (!same_extent(size, self->canvas_size) && !resize_canvas(self, size)) {
        return FAIL(
            why,
            "the graphics driver cannot draw %dx%d pixels in 3D; use a smaller " DESKTOP_OR_WEB(
                "--size", "size"),
            size.width, size.height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[CANVAS]);
    glViewport(0, 0, size.width, size.height);
    return true;
}

static bool build_program(const shader *source, uint32_t features, GLuint *name, problem *why) {
    char defines[DEFINES_BYTES] = "";
    text_append(defines, sizeof defines, "#define %s\n%s%s%s%s", source->variant,
                features & FEATURE_LAMPS ? "#define LAMPS\n" : "",
                features & FEATURE_RAIN ? "#define RAIN\n" : "",
                features & FEATURE_STONE ? "#define STONE\n" : "",
                features & FEATURE_LINED ? "#define LINED\n" : "");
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
        glDrawElements(self->is_wireframe ? GL_LINES : GL_TRIANGLES, self->index_count,
                       GL_UNSIGNED_INT, NULL);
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
    return self->failure.text[0] ? FAIL(why, "%s", self->failure.text) : context_check(why);
}

/* From a framebuffer of the canvas's size. `corner` is OpenGL's, from the bottom left. */
static void blit(const gpu *self, int32_t from, GLuint to, extent corner, extent to_size) {
    const extent size = self->canvas_size;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->framebuffers[from]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.width, size.height, corner.width, corner.height,
                      corner.width + to_size.width, corner.height + to_size.height,
                      GL_COLOR_BUFFER_BIT, same_extent(size, to_size) ? GL_NEAREST : GL_LINEAR);
}

void gpu_show(const gpu *self, ripple_box shown, extent window) {
    const extent size = box_extent(shown);
    const extent corner = {shown.left, window.height - shown.bottom};
    if (!same_extent(size, window)) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0, 0, 0, 1});
    }
    /* Mesa resolves into a window of any format, which saves its software driver a copy. */
    if (same_extent(self->canvas_size, size) && same_extent(corner, (extent){0}) &&
        context_is_software()) {
        blit(self, CANVAS, 0, corner, size);
    } else {
        blit(self, CANVAS, self->framebuffers[RESOLVED], (extent){0}, self->canvas_size);
        blit(self, RESOLVED, 0, corner, size);
    }
    glViewport(0, 0, window.width, window.height);
}

static void copy_as_bgra(const uint8_t *restrict rgba, uint8_t *restrict bgra, size_t size) {
    for (size_t at = 0; at < size; at += BYTES_PER_PIXEL) {
        uint32_t pixel;
        memcpy(&pixel, rgba + at, sizeof pixel);
        pixel = (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
        memcpy(bgra + at, &pixel, sizeof pixel);
    }
}

void gpu_read(const gpu *self, const ripple_image *target) {
    blit(self, CANVAS, self->framebuffers[RESOLVED], (extent){0}, self->canvas_size);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->framebuffers[RESOLVED]);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, target->pixels);
    /* OpenGL's first row is the bottom one. */
    uint8_t row[RIPPLE_MAX_SIDE * BYTES_PER_PIXEL];
    const size_t row_bytes = (size_t)target->width * BYTES_PER_PIXEL;
    for (int32_t top = 0, bottom = target->height - 1; top <= bottom; top++, bottom--) {
        copy_as_bgra(bitmap_at(target, 0, top), row, row_bytes);
        if (top < bottom) {
            copy_as_bgra(bitmap_at(target, 0, bottom), bitmap_at(target, 0, top), row_bytes);
        }
        memcpy(bitmap_at(target, 0, bottom), row, row_bytes);
    }
    gpu_end_pass(self, "resolve and read");
}
