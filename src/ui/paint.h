/* Smooth boxes, lines and text, on bitmaps with straight alpha. Lengths are in points, of which
 * the painter's scale makes pixels. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "common/bitmap.h"
#include "font.h"

typedef struct box {
    double x, y, width, height;
} box;

typedef struct colour {
    uint8_t red, green, blue, alpha;
} colour;

typedef enum alignment {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} alignment;

typedef struct painter {
    font *font;
    double scale;
    const ripple_image *target;
} painter;

extern const colour INK, FAINT_INK, ACCENT, DARK_INK, WASH;

/* Close it even if this fails. */
bool painter_open(painter *brush, problem *why);
void painter_close(painter *brush);
void painter_set_scale(painter *brush, double scale);

/* Makes `sheet`, an empty or owned bitmap, a dark rounded layer, and paints on it from now on. */
bool paint_sheet(painter *brush, ripple_image *sheet, double width, double height, double radius);
void paint_box(const painter *brush, box where, double radius, colour ink);
/* With round ends. */
void paint_line(const painter *brush, point from, point to, double width, colour ink);
void paint_ring(const painter *brush, point centre, double radius, double width, colour ink);
/* The part of a picture that covers `whole` and lies within the rounded box `where`. */
void paint_picture(const painter *brush, box whole, box where, double radius,
                   const ripple_image *picture);
/* An image with straight alpha, at this opacity. Its corner is in the target's pixels. */
void paint_image(const painter *brush, const ripple_image *image, int32_t left, int32_t top,
                 uint8_t opacity);

/* One line, in the middle of the box's height. Unless the box's width is 0, text that is wider is
 * shortened, with an ellipsis. */
void paint_text(const painter *brush, box where, alignment side, colour ink, const char *text);
/* Lines broken to the box's width, from its top. Those that read leftward keep to its right. */
void paint_paragraph(const painter *brush, box where, colour ink, const char *text);

double text_width(const painter *brush, const char *text);
double paragraph_height(const painter *brush, double width, const char *text);

static inline bool box_holds(box area, double x, double y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static inline box box_grown(box area, double by) {
    return (box){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

#endif
