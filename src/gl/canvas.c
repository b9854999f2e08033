/* Two framebuffers: a multisampled one to draw in, and a plain one to show or read. */
#include "canvas.h"

#include "context.h"

#include <string.h>

static bool attach(GLuint storage, GLenum attachment, GLenum format, GLsizei samples, extent size) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool canvas_fit(canvas *frame, extent size, problem *why) {
    if (same_extent(frame->size, size)) {
        return true;
    }
    canvas_free(frame);
    glGenFramebuffers(1, &frame->multisampled);
    glGenFramebuffers(1, &frame->resolved);
    glGenRenderbuffers(3, frame->storage);
    glBindFramebuffer(GL_FRAMEBUFFER, frame->multisampled);
    bool made =
        attach(frame->storage[0], GL_COLOR_ATTACHMENT0, GL_RGBA8, CANVAS_SAMPLES, size) &&
        attach(frame->storage[1], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, CANVAS_SAMPLES, size);
    glBindFramebuffer(GL_FRAMEBUFFER, frame->resolved);
    made = made && attach(frame->storage[2], GL_COLOR_ATTACHMENT0, GL_RGBA8, 0, size);
    if (glGetError() != GL_NO_ERROR || !made) {
        canvas_free(frame);
        return FAIL(why, "the graphics driver cannot draw %dx%d pixels in 3D; use a smaller --size",
                    size.width, size.height);
    }
    frame->size = size;
    return true;
}

void canvas_free(canvas *frame) {
    glDeleteFramebuffers(1, &frame->multisampled);
    glDeleteFramebuffers(1, &frame->resolved);
    glDeleteRenderbuffers(3, frame->storage);
    *frame = (canvas){0};
}

void canvas_begin(const canvas *frame) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame->multisampled);
    glViewport(0, 0, frame->size.width, frame->size.height);
}

static void blit(GLuint from, extent from_size, GLuint to, extent to_size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.width, from_size.height, 0, 0, to_size.width, to_size.height,
                      GL_COLOR_BUFFER_BIT,
                      same_extent(from_size, to_size) ? GL_NEAREST : GL_LINEAR);
}

void canvas_show(const canvas *frame, extent window) {
    /* Mesa resolves into a window of any format, which saves its software driver a copy. */
    if (same_extent(frame->size, window) && context_is_software()) {
        blit(frame->multisampled, frame->size, 0, window);
    } else {
        blit(frame->multisampled, frame->size, frame->resolved, frame->size);
        blit(frame->resolved, frame->size, 0, window);
    }
    glViewport(0, 0, window.width, window.height);
}

void canvas_read(const canvas *frame, const ripple_image *target) {
    blit(frame->multisampled, frame->size, frame->resolved, frame->size);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame->resolved);
    glReadPixels(0, 0, target->width, target->height, GL_BGRA, GL_UNSIGNED_BYTE, target->pixels);
    /* OpenGL's first row is the bottom one. */
    uint8_t row[RIPPLE_MAX_SIDE * BYTES_PER_PIXEL];
    const size_t row_bytes = (size_t)target->width * BYTES_PER_PIXEL;
    for (int32_t top = 0, bottom = target->height - 1; top < bottom; top++, bottom--) {
        memcpy(row, bitmap_at(target, 0, top), row_bytes);
        memcpy(bitmap_at(target, 0, top), bitmap_at(target, 0, bottom), row_bytes);
        memcpy(bitmap_at(target, 0, bottom), row, row_bytes);
    }
}
