/* The browser measures and draws text, in the built-in face and then in any that it has. */
#include "font.h"

#include "common/memory.h"

#include <stdlib.h>

int32_t browser_line_height(double size);
bool browser_reads_leftward(const char *text, int length);
int32_t browser_line_width(double size, const char *text, int length);
/* In the middle of a picture's height, as BGRA with straight alpha. */
bool browser_draw_line(double size, const char *text, int length, bool reads_leftward, uint32_t ink,
                       uint8_t *pixels, int32_t width, int32_t height);

struct font {
    double size;
};

font *font_open(problem *why) {
    (void)why;
    return allocate(sizeof(font));
}

void font_close(font *self) {
    free(self);
}

void font_set_size(font *self, double size) {
    self->size = size;
}

/* The built-in face has come before the app starts, and the system's are always there. */
bool font_has_grown(font *self) {
    (void)self;
    return false;
}

int32_t font_height(const font *self) {
    return browser_line_height(self->size);
}

int32_t font_spacing(const font *self) {
    return font_height(self);
}

bool font_reads_leftward(text_line line) {
    return browser_reads_leftward(line.text, line.length);
}

int32_t font_width(font *self, text_line line) {
    return browser_line_width(self->size, line.text, line.length);
}

bool font_draw(font *self, text_line line, uint32_t ink, ripple_image *drawn) {
    const int32_t height = font_height(self);
    const extent size = {font_width(self, line), height + 2 * (height / 4)};
    return size.width > 0 && bitmap_resize(drawn, size, &(problem){""}) &&
           browser_draw_line(self->size, line.text, line.length, line.reads_leftward, ink,
                             drawn->pixels, size.width, size.height);
}
