/* Where widgets go, how they look, and what a press on one means. */
#include "widgets.h"

#include "common/numbers.h"
#include "common/text.h"

#include <ctype.h>
#include <string.h>

static const double PANEL_WIDTH = 412;
static const double PANEL_MARGIN = 14;
static const double ROW_HEIGHT = 26;
static const double TILE_HEIGHT = 77;
static const box LARGE_TILE = {0, 0, 180, 120};
static const double ROW_GAP = 5;
static const double LABEL_WIDTH = 88;
static const double READING_WIDTH = 44;
static const double CORNER = 7;
static const double KNOB = 14;
static const double TOOLBAR_MARGIN = 5;
static const double TOOL_HEIGHT = 32;
static const double TOOL_PADDING = 13;

enum {
    NAME_BYTES = 80
};

bool widget_list_update(widget_list *list, const widget_list *other) {
    bool same = list->count == other->count;
    for (int32_t i = 0; same && i < list->count; i++) {
        const widget *const first = &list->items[i];
        const widget *const second = &other->items[i];
        same = first->id == second->id && first->label == second->label &&
               first->revision == second->revision && first->picture == second->picture &&
               first->amount == second->amount && strcmp(first->reading, second->reading) == 0;
    }
    if (!same) {
        *list = *other;
    }
    return !same;
}

box lay_out_toolbar(const painter *brush, widget_list *list) {
    double x = TOOLBAR_MARGIN;
    for (int32_t i = 0; i < list->count; i++) {
        const double width = text_width(brush, list->items[i].label) + 2 * TOOL_PADDING;
        list->items[i].place = (box){x, TOOLBAR_MARGIN, width, TOOL_HEIGHT};
        x += width + TOOLBAR_MARGIN / 2;
    }
    return (box){0, 0, x + TOOLBAR_MARGIN / 2, TOOL_HEIGHT + 2 * TOOLBAR_MARGIN};
}

static box lay_out_strip(widget_list *list) {
    box place = {PANEL_MARGIN / 2, PANEL_MARGIN / 2, LARGE_TILE.width, LARGE_TILE.height};
    for (int32_t i = 0; i < list->count; i++) {
        list->items[i].place = place;
        place.x += place.width + PANEL_MARGIN / 2;
    }
    return (box){0, 0, place.x, place.height + PANEL_MARGIN};
}

box lay_out_panel(widget_list *list) {
    if (list->count > 0 && list->items[0].kind == WIDGET_TILE) {
        return lay_out_strip(list);
    }
    box row = {PANEL_MARGIN, PANEL_MARGIN, PANEL_WIDTH - 2 * PANEL_MARGIN, ROW_HEIGHT};
    for (int32_t i = 0; i < list->count; i++) {
        widget *const item = &list->items[i];
        row.height = item->kind == WIDGET_TILE ? TILE_HEIGHT : ROW_HEIGHT;
        item->place = row;
        if (widget_is_pressed(item) && i + 1 < list->count && item[1].kind == item->kind) {
            item->place.width = (row.width - ROW_GAP) * (item->is_wide ? 0.8 : 0.5);
            item[1].place = row;
            item[1].place.x += item->place.width + ROW_GAP;
            item[1].place.width -= item->place.width + ROW_GAP;
            i++;
        }
        row.y += row.height + ROW_GAP * (item->label ? 1 : 2.5);
    }
    return (box){0, 0, PANEL_WIDTH, row.y - ROW_GAP + PANEL_MARGIN};
}

static const char *name_at(const widget *item, int32_t index, char text[NAME_BYTES]) {
    text[0] = '\0';
    text_append(text, NAME_BYTES, "%s", item->names[index]);
    text[0] = (char)toupper((uint8_t)text[0]);
    return text;
}

static box beside_label(const widget *item, box place) {
    const double taken = item->label ? LABEL_WIDTH : 0;
    return (box){place.x + taken, place.y, place.width - taken, place.height};
}

static int32_t name_count(const widget *item) {
    int32_t count = 0;
    while (item->names[count]) {
        count++;
    }
    return count;
}

/* Each name gets its own width, and an equal share of what is left. */
static box segment(const painter *brush, const widget *item, box place, int32_t index) {
    box part = beside_label(item, place);
    char name[NAME_BYTES];
    double extra = part.width;
    for (int32_t i = 0; item->names[i]; i++) {
        extra -= text_width(brush, name_at(item, i, name));
    }
    part.width = 0;
    for (int32_t i = 0; i <= index; i++) {
        part.x += part.width;
        part.width = text_width(brush, name_at(item, i, name)) + extra / name_count(item);
    }
    return part;
}

static box track(const widget *item, box place) {
    const box room = beside_label(item, place);
    const double thickness = 4;
    return (box){room.x + KNOB / 2, room.y + (room.height - thickness) / 2,
                 room.width - KNOB - READING_WIDTH, thickness};
}

static void paint_choice(const painter *brush, const widget *item, box place, bool highlighted) {
    for (int32_t coats = highlighted ? 2 : 1; coats > 0; coats--) {
        paint_box(brush, beside_label(item, place), CORNER, WASH);
    }
    for (int32_t i = 0; item->names[i]; i++) {
        const box part = segment(brush, item, place, i);
        if (i == item->amount) {
            paint_box(brush, box_grown(part, -2), CORNER - 2, item->label ? ACCENT : INK);
        }
        paint_text(brush, part, ALIGN_CENTRE, i == item->amount ? DARK_INK : INK,
                   name_at(item, i, (char[NAME_BYTES]){0}));
    }
}

static void paint_slider(const painter *brush, const widget *item, box place, bool highlighted) {
    box line = track(item, place);
    paint_box(brush, line, CORNER, WASH);
    paint_box(brush, line, CORNER, WASH);
    line.width *= item->amount;
    paint_box(brush, line, CORNER, ACCENT);
    const box knob = {line.x + line.width - KNOB / 2, place.y + (place.height - KNOB) / 2, KNOB,
                      KNOB};
    if (highlighted) {
        paint_box(brush, box_grown(knob, 4), KNOB,
                  (colour){ACCENT.red, ACCENT.green, ACCENT.blue, 90});
    }
    paint_box(brush, knob, KNOB, INK);
    paint_text(brush, place, ALIGN_RIGHT, FAINT_INK, item->reading);
}

static void paint_tile(const painter *brush, const widget *item, box place, bool highlighted) {
    const bool is_outlined = highlighted || item->amount == 0;
    const colour outline = highlighted ? INK : ACCENT;
    paint_box(brush, place, CORNER, is_outlined ? outline : WASH);
    if (item->picture) {
        paint_picture(brush, place, box_grown(place, -2 * is_outlined), CORNER - 2 * is_outlined,
                      item->picture);
    }
    const box label = {place.x + 6, place.y + place.height - 26,
                       text_width(brush, item->label) + 16, 20};
    paint_box(brush, label, label.height,
              (colour){DARK_INK.red, DARK_INK.green, DARK_INK.blue, 205});
    paint_text(brush, label, ALIGN_CENTRE, INK, item->label);
}

void widget_paint(const painter *brush, const widget *item, bool highlighted, bool in_panel) {
    const box place = item->place;
    if (item->kind == WIDGET_TILE) {
        paint_tile(brush, item, place, highlighted);
        return;
    }
    if (item->kind == WIDGET_BUTTON) {
        const double radius = in_panel ? CORNER : place.height;
        for (int32_t coats = in_panel + 2 * highlighted; coats > 0; coats--) {
            paint_box(brush, place, radius, WASH);
        }
        if (item->amount > 0) {
            paint_box(brush, box_grown(place, highlighted && in_panel ? -2 : 0), radius, ACCENT);
        }
        paint_text(brush, place, ALIGN_CENTRE, item->amount > 0 ? DARK_INK : INK, item->label);
        return;
    }
    if (item->label) {
        paint_text(brush, place, ALIGN_LEFT, highlighted ? ACCENT : FAINT_INK, item->label);
    }
    if (item->kind == WIDGET_CHOICE) {
        paint_choice(brush, item, place, highlighted);
    } else {
        paint_slider(brush, item, place, highlighted);
    }
}

double widget_amount_at(const painter *brush, const widget *item, double x) {
    const box place = item->place;
    if (widget_is_pressed(item)) {
        return item->amount == 0;
    }
    if (x < beside_label(item, place).x && item->kind == WIDGET_CHOICE) {
        return item->amount;
    }
    if (item->kind == WIDGET_SLIDER) {
        const box line = track(item, place);
        return clamped((x - line.x) / line.width, 0, 1);
    }
    int32_t index = name_count(item) - 1;
    while (index > 0 && x < segment(brush, item, place, index).x) {
        index--;
    }
    return index;
}

double widget_amount_nudged(const widget *item, int32_t direction) {
    switch (item->kind) {
    case WIDGET_BUTTON:
    case WIDGET_TILE:
        return item->amount == 0;
    case WIDGET_CHOICE:
        return ((int32_t)item->amount + direction + name_count(item)) % larger(name_count(item), 1);
    case WIDGET_SLIDER:
        break;
    }
    return clamped(item->amount + direction * item->notch, 0, 1);
}
