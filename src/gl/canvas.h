/* Where a 3D frame is drawn: 4 samples a pixel with depth, then resolved to plain pixels. */
#ifndef GL_CANVAS_H
#define GL_CANVAS_H

#include "common/bitmap.h"

#include <epoxy/gl.h>

enum {
    CANVAS_SAMPLES = 4
};

/* A zeroed canvas is empty. */
typedef struct canvas {
    extent size;
    GLuint multisampled, resolved; /* framebuffers */
    GLuint storage[3]; /* renderbuffers: multisampled colour and depth, resolved colour */
} canvas;

/* Gives it this size. It is made anew only when the size changes. */
bool canvas_fit(canvas *frame, extent size, problem *why);
void canvas_free(canvas *frame);

/* Makes it the target of drawing. */
void canvas_begin(const canvas *frame);
/* Resolves the frame and stretches it over the window, which is left as the target. */
void canvas_show(const canvas *frame, extent window);
/* Resolves the frame and copies it into a bitmap of its size. */
void canvas_read(const canvas *frame, const ripple_image *target);

#endif
