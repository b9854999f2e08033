/* A message is a line or a paragraph; the help is one or more columns of keys. */
#include "sheets.h"

#include "common/numbers.h"

static const double SIDE_MARGIN = 18;
static const double TOP_MARGIN = 9;
static const double CORNER = 17;
static const double LINE_HEIGHT = 22;
static const double KEY_GAP = 14;
static const double HELP_MARGIN = 22;

void paint_message(painter *brush, ripple_image *sheet, const char *text, double widest) {
    const double width = fmin(text_width(brush, text), fmax(widest - 2 * SIDE_MARGIN, LINE_HEIGHT));
    const double height = paragraph_height(brush, width, text);
    if (paint_sheet(brush, sheet, width + 2 * SIDE_MARGIN, height + 2 * TOP_MARGIN, CORNER)) {
        paint_paragraph(brush, (box){SIDE_MARGIN, TOP_MARGIN, width, height}, INK, text);
    }
}

typedef struct column {
    int32_t first, end;
    double keys_width, width;
} column;

static column help_column(const painter *brush, const help_line *lines, int32_t count,
                          int32_t columns, int32_t which) {
    const int32_t rows = (count + columns - 1) / columns;
    column made = {which * rows, smaller((which + 1) * rows, count), 0, 0};
    for (int32_t i = made.first; i < made.end; i++) {
        made.keys_width = fmax(made.keys_width, text_width(brush, lines[i].keys));
        made.width = fmax(made.width, text_width(brush, lines[i].meaning));
    }
    made.width += made.keys_width + KEY_GAP;
    return made;
}

box help_size(const painter *brush, const help_line *lines, int32_t count, int32_t columns) {
    box size = {0, 0, HELP_MARGIN, 0};
    for (int32_t which = 0; which < columns; which++) {
        const column side = help_column(brush, lines, count, columns, which);
        size.width += side.width + HELP_MARGIN;
        size.height = fmax(size.height, (side.end - side.first) * LINE_HEIGHT + 2 * HELP_MARGIN);
    }
    return size;
}

void paint_help(painter *brush, ripple_image *sheet, const help_line *lines, int32_t count,
                int32_t columns) {
    const box size = help_size(brush, lines, count, columns);
    if (!paint_sheet(brush, sheet, size.width, size.height, CORNER)) {
        return;
    }
    double x = HELP_MARGIN;
    for (int32_t which = 0; which < columns; which++) {
        const column side = help_column(brush, lines, count, columns, which);
        for (int32_t i = side.first; i < side.end; i++) {
            box line = {x, HELP_MARGIN + (i - side.first) * LINE_HEIGHT, side.keys_width,
                        LINE_HEIGHT};
            paint_text(brush, line, ALIGN_RIGHT, ACCENT, lines[i].keys);
            line.x += side.keys_width + KEY_GAP;
            paint_text(brush, line, ALIGN_LEFT, INK, lines[i].meaning);
        }
        x += side.width + HELP_MARGIN;
    }
}
