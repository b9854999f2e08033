/* A message is a line or a paragraph; the help is one or more columns of keys. */
#include "sheets.h"

#include "common/numbers.h"

static const double SIDE_MARGIN = 18;
static const double TOP_MARGIN = 9;
static const double CORNER = 17;
static const double LINE_HEIGHT = 22;
static const double KEY_GAP = 14;
static const double GROUP_GAP = 12;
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
    double keys_width, width, height;
} column;

/* The heading nearest to an even split, so that no group is broken. */
static int32_t column_start(const help_line *lines, int32_t count, int32_t columns, int32_t which) {
    const double even = (double)count * which / columns;
    int32_t start = count;
    for (int32_t i = 0; i < count; i++) {
        start = !lines[i].keys[0] && fabs(i - even) < fabs(start - even) ? i : start;
    }
    return start;
}

static double gap_above(const help_line *lines, column side, int32_t line) {
    return line > side.first && !lines[line].keys[0] ? GROUP_GAP : 0;
}

static column help_column(const painter *brush, const help_line *lines, int32_t count,
                          int32_t columns, int32_t which) {
    column made = {.first = column_start(lines, count, columns, which),
                   .end = column_start(lines, count, columns, which + 1)};
    for (int32_t i = made.first; i < made.end; i++) {
        made.keys_width = fmax(made.keys_width, text_width(brush, lines[i].keys));
        made.width = fmax(made.width, text_width(brush, lines[i].meaning));
        made.height += gap_above(lines, made, i) + LINE_HEIGHT;
    }
    made.width += made.keys_width + KEY_GAP;
    return made;
}

box help_size(const painter *brush, const help_line *lines, int32_t count, int32_t columns) {
    box size = {0, 0, HELP_MARGIN, 0};
    for (int32_t which = 0; which < columns; which++) {
        const column side = help_column(brush, lines, count, columns, which);
        size.width += side.width + HELP_MARGIN;
        size.height = fmax(size.height, side.height + 2 * HELP_MARGIN);
    }
    return size;
}

static void paint_column(const painter *brush, const help_line *lines, column side, double x) {
    box line = {x, HELP_MARGIN, side.width, LINE_HEIGHT};
    for (int32_t i = side.first; i < side.end; i++) {
        line.y += gap_above(lines, side, i);
        if (lines[i].keys[0]) {
            paint_text(brush, line, ALIGN_LEFT, ACCENT, lines[i].keys);
            paint_text(brush, (box){x + side.keys_width + KEY_GAP, line.y, 0, LINE_HEIGHT},
                       ALIGN_LEFT, INK, lines[i].meaning);
        } else {
            paint_text(brush, (box){x, line.y - 2, 0, LINE_HEIGHT}, ALIGN_LEFT, FAINT_INK,
                       lines[i].meaning);
            paint_box(brush, (box){x, line.y + LINE_HEIGHT - 2, side.width, 1}, 0, WASH);
        }
        line.y += LINE_HEIGHT;
    }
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
        paint_column(brush, lines, side, x);
        x += side.width + HELP_MARGIN;
    }
}
