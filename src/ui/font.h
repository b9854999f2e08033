/* Measures and draws one line of UTF-8, in any script. It is all that a platform must supply for
 * text. Lengths are in pixels. One thread at a time may use a font. */
#ifndef UI_FONT_H
#define UI_FONT_H

#include "common/bitmap.h"

enum {
    LINE_BYTES = 1024
};

typedef struct font font;

/* A part of a string, in the order of reading, with no line break. */
typedef struct text_line {
    const char *text;
    int length;          /* bytes, up to LINE_BYTES */
    bool reads_leftward; /* as its paragraph does */
} text_line;

/* NULL on failure. */
font *font_open(problem *why);
void font_close(font *self);
void font_set_size(font *self, double size);
/* For a window, which cannot wait for the system's fonts: call it before each frame. From then on
 * they are found in the background, and it returns true when text should be laid out again. */
bool font_has_grown(font *self);

/* Of one line, and from one line to the next. */
int32_t font_height(const font *self);
int32_t font_spacing(const font *self);
/* Whether the first letter that has a direction is read from right to left. */
bool font_reads_leftward(text_line line);
int32_t font_width(font *self, text_line line);
/* Makes `drawn`, an empty or owned bitmap, the line in an ink of 0xRRGGBB, with straight alpha.
 * Emoji keep their own colours. Tall letters get as much room above font_height as below it. False
 * if the line has no width, or for want of memory. */
bool font_draw(font *self, text_line line, uint32_t ink, ripple_image *drawn);

#endif
