/* How large a widget is, how it looks, and what a press on it means. */
#include "widgets.h"

#include "common/numbers.h"
#include "common/text.h"

const char CLOSE_LABEL[] = "Close";
const colour PANEL_COLOUR = {15, 24, 31, 255};

static const double INSET = 3; /* widgets touch, so each is drawn a little smaller than it is */
static const double CORNER = 9;
static const double LABEL_PADDING = 5;
static const double LINE = 18; /* of text */
static const double HEADING_HEIGHT = 27;
static const double SLIDER_HEIGHT = 52;
static const double KNOB = 18;
static const double TALLEST_PICTURE = 150;
static const double TITLE_GAP = 10; /* before the next tile's */
static const double FIELD_PADDING = 10;

bool same_control(const widget *a, const widget *b) {
    return a->kind == b->kind && a->zone == b->zone && a->asks.kind == b->asks.kind &&
           a->asks.setting == b->asks.setting && a->asks.part == b->asks.part &&
           (a->asks.number == b->asks.number || same_text(a->label, b->label));
}

bool widget_looks_same(const widget *a, const widget *b) {
    return same_control(a, b) && a->asks.number == b->asks.number && a->is_on == b->is_on &&
           a->columns == b->columns && same_text(a->label, b->label) &&
           same_text(a->reading, b->reading);
}

static bool is_cross(const widget *item) {
    return item->zone == ZONE_HEAD && same_text(item->label, CLOSE_LABEL);
}

double widget_least_width(const painter *brush, const widget *item) {
    const double padding = item->zone == ZONE_HEAD ? LABEL_PADDING : INSET + LABEL_PADDING;
    const bool has_any_width = is_cross(item) || item->kind == WIDGET_STATUS;
    return fmax(has_any_width ? 0 : text_width(brush, item->label) + 2 * padding, TOUCH_TARGET);
}

static double picture_height(double width) {
    return fmin(round(width * 2 / 3), TALLEST_PICTURE);
}

/* While it is typed in, a caret follows its text. */
static const char *field_text(const widget *item, char text[WIDGET_TEXT_BYTES + 1]) {
    text[0] = '\0';
    text_append(text, WIDGET_TEXT_BYTES + 1, "%s%s", item->label, item->is_on ? "|" : "");
    return text[0] ? text : item->reading;
}

double widget_height(const painter *brush, const widget *item, double width) {
    const double inside = width - 2 * INSET;
    char text[WIDGET_TEXT_BYTES + 1];
    switch (item->kind) {
    case WIDGET_NOTE:
        return fmax(paragraph_height(brush, inside, item->label), item->is_on ? 2 * LINE : 0) +
               4 * INSET;
    case WIDGET_HEADING:
        return HEADING_HEIGHT;
    case WIDGET_TILE:
        return picture_height(inside) + paragraph_height(brush, inside - TITLE_GAP, item->label) +
               (item->reading[0] ? LINE : 0) + 5 * INSET;
    case WIDGET_SLIDER:
        return SLIDER_HEIGHT;
    case WIDGET_FIELD:
        return fmax(paragraph_height(brush, inside - 2 * FIELD_PADDING, field_text(item, text)) +
                        2 * (FIELD_PADDING + INSET),
                    TOUCH_TARGET);
    case WIDGET_STATUS:
    case WIDGET_BUTTON:
        break;
    }
    return TOUCH_TARGET;
}

static box track_of(box place) {
    const double thickness = 4;
    return (box){place.x + INSET + KNOB / 2,
                 place.y + place.height - INSET - 2 - (KNOB + thickness) / 2,
                 place.width - 2 * INSET - KNOB, thickness};
}

/* From 0 to 1, along its track. */
static double slider_share(const widget *item) {
    const double share = (item->asks.number - item->span.low) / (item->span.high - item->span.low);
    return pow(clamped(share, 0, 1), 1 / fmax(item->curve, 1));
}

static void paint_slider(const painter *brush, const widget *item, box place, bool is_lit) {
    const box words = {place.x + INSET + 2, place.y + 2 * INSET + 1, place.width - 2 * INSET - 4,
                       LINE};
    paint_text(brush, words, ALIGN_LEFT, INK, item->label);
    paint_text(brush, words, ALIGN_RIGHT, FAINT_INK, item->reading);
    box line = track_of(place);
    paint_box(brush, line, CORNER, (colour){WASH.red, WASH.green, WASH.blue, 50});
    line.width *= slider_share(item);
    paint_box(brush, line, CORNER, ACCENT);
    const box knob = {line.x + line.width - KNOB / 2, line.y + (line.height - KNOB) / 2, KNOB,
                      KNOB};
    paint_box(brush, knob, KNOB, is_lit ? ACCENT : INK);
}

static void paint_tile(const painter *brush, const widget *item, box face, bool is_lit) {
    const double ring = is_lit || item->is_on ? 2 : 0;
    const box frame = {face.x, face.y, face.width, picture_height(face.width)};
    paint_box(brush, frame, CORNER, ring > 0 ? ACCENT : WASH);
    paint_box(brush, box_grown(frame, -ring), CORNER - ring, ring > 0 ? DARK_INK : (colour){0});
    if (item->picture) {
        paint_picture(brush, frame, box_grown(frame, -ring), CORNER - ring, item->picture);
    }
    box words = {face.x, face.y + frame.height + INSET, face.width - TITLE_GAP, LINE};
    paint_paragraph(brush, words, ring > 0 ? ACCENT : INK, item->label);
    words.y += paragraph_height(brush, words.width, item->label);
    paint_text(brush, words, ALIGN_LEFT, FAINT_INK, item->reading);
}

/* One in the head is a tab, and has no face until it is chosen. */
static void paint_button(const painter *brush, const widget *item, box face, bool is_lit) {
    const bool is_tab = item->zone == ZONE_HEAD;
    const colour ink = item->is_on ? DARK_INK : INK;
    const box shape =
        is_tab ? (box){face.x - INSET, face.y, face.width + 2 * INSET, face.height} : face;
    for (int32_t coats = !is_tab + is_lit; coats > 0; coats--) {
        paint_box(brush, shape, CORNER, WASH);
    }
    paint_box(brush, shape, CORNER, item->is_on ? ACCENT : (colour){0});
    const point middle = {face.x + face.width / 2, face.y + face.height / 2};
    const double arm = 5;
    for (int32_t side = -1; is_cross(item) && side <= 1; side += 2) {
        paint_line(brush, (point){middle.x - arm, middle.y - arm * side},
                   (point){middle.x + arm, middle.y + arm * side}, 1.5, ink);
    }
    paint_text(brush, shape, ALIGN_CENTRE, ink, is_cross(item) ? "" : item->label);
}

/* What fills its place has the ring a little outside it. */
static void paint_focus(const painter *brush, const widget *item, box ring) {
    if (item->kind == WIDGET_TILE || item->kind == WIDGET_SLIDER) {
        ring = (box){ring.x - 1, ring.y - 1, ring.width + 2, ring.height + 1};
    } else if (item->zone == ZONE_HEAD) {
        ring = (box){ring.x - INSET, ring.y, ring.width + 2 * INSET, ring.height};
    }
    paint_box(brush, ring, CORNER + INSET, INK);
    paint_box(brush, box_grown(ring, -2), CORNER + 1, PANEL_COLOUR);
}

void widget_paint(const painter *brush, const widget *item, box place, attention given) {
    const box face = box_grown(place, -INSET);
    char text[WIDGET_TEXT_BYTES + 1];
    if (given.has_focus) {
        paint_focus(brush, item, place);
    }
    switch (item->kind) {
    case WIDGET_NOTE:
        paint_paragraph(brush, (box){face.x, face.y + INSET, face.width, 0}, FAINT_INK,
                        item->label);
        break;
    case WIDGET_HEADING:
        paint_text(brush, (box){face.x + 2, place.y + place.height - LINE, face.width - 4, LINE},
                   ALIGN_LEFT, INK, item->label);
        paint_text(brush, (box){face.x, place.y + place.height - LINE, face.width - 2, LINE},
                   ALIGN_RIGHT, FAINT_INK, item->reading);
        break;
    case WIDGET_STATUS:
        paint_text(brush, (box){face.x, face.y + 1, face.width, LINE}, ALIGN_LEFT, INK,
                   item->label);
        paint_text(brush, (box){face.x, face.y + 1 + LINE, face.width, LINE}, ALIGN_LEFT, FAINT_INK,
                   item->reading);
        break;
    case WIDGET_BUTTON:
        paint_button(brush, item, face, given.is_pointed_at);
        break;
    case WIDGET_TILE:
        paint_tile(brush, item, face, given.is_pointed_at);
        break;
    case WIDGET_SLIDER:
        paint_slider(brush, item, place, given.is_pointed_at);
        break;
    case WIDGET_FIELD:
        paint_box(brush, face, CORNER, item->is_on || given.is_pointed_at ? ACCENT : WASH);
        paint_box(brush, box_grown(face, -1), CORNER - 1, DARK_INK);
        paint_paragraph(brush, box_grown(face, -FIELD_PADDING),
                        item->label[0] || item->is_on ? INK : FAINT_INK, field_text(item, text));
        break;
    }
}

/* From 10 up a reading has no decimals, so neither has the number. */
static command slide_to(const widget *item, double share) {
    const double number =
        mixed(item->span.low, item->span.high, pow(clamped(share, 0, 1), fmax(item->curve, 1)));
    const double steps = 1 / (fabs(number) >= 10 ? fmax(item->step, 1) : item->step);
    command made = item->asks;
    made.number = round(number * steps) / steps;
    return made;
}

command widget_press(const widget *item, double x) {
    const box line = track_of(item->place);
    return item->kind == WIDGET_SLIDER ? slide_to(item, (x - line.x) / line.width) : item->asks;
}

command widget_nudge(const widget *item, int32_t direction) {
    const double notch = 0.05 * direction;
    double share = slider_share(item) + notch;
    while (share > 0 && share < 1 && slide_to(item, share).number == item->asks.number) {
        share += notch;
    }
    return slide_to(item, share);
}
