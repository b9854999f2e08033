/* Buttons, tiles, sliders and text. The caller lists them afresh for each frame, with their values
 * and what each asks for. Lengths are in points. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "edit/command.h"
#include "paint.h"

enum {
    WIDGET_TEXT_BYTES = 400,
    READING_BYTES = 64,
    TOUCH_TARGET = 44 /* the least width and height of anything that can be pressed */
};

typedef enum widget_kind {
    WIDGET_NOTE, /* these three only tell. A note that is on takes at least two lines */
    WIDGET_HEADING,
    WIDGET_STATUS, /* its reading is under its label */
    WIDGET_BUTTON,
    WIDGET_TILE, /* a picture to press */
    WIDGET_SLIDER,
    WIDGET_FIELD /* its label is typed, and its reading shows while that is empty */
} widget_kind;

/* The head and the foot stay in sight while the body scrolls. */
typedef enum widget_zone {
    ZONE_HEAD,
    ZONE_BODY,
    ZONE_FOOT,
    ZONE_COUNT
} widget_zone;

typedef struct widget {
    widget_kind kind;
    widget_zone zone;
    bool starts_row;
    int32_t
        columns; /* it takes one of this many in its row, or with 0 as much as its label needs */
    bool is_on;
    char label[WIDGET_TEXT_BYTES];
    char reading[READING_BYTES];
    command asks; /* a slider's has its present number */
    range span;   /* these three are a slider's */
    double curve; /* above 1, low numbers get more of it */
    double step;

    /* Filled in once it is on a board. */
    box place;                   /* within its zone */
    const ripple_image *picture; /* of a tile; borrowed, and may be NULL */
} widget;

/* A zeroed one is empty, and its owner frees `items`. */
typedef struct widget_list {
    widget *items;
    int32_t count;
} widget_list;

/* How a pointer or the keyboard is on a widget. */
typedef struct attention {
    bool is_pointed_at, has_focus;
} attention;

/* The label of the button that closes a panel. It shows as a cross. */
extern const char CLOSE_LABEL[];
extern const colour PANEL_COLOUR;

static inline bool widget_takes_input(const widget *item) {
    return item->kind >= WIDGET_BUTTON;
}

/* Whether they are one control, perhaps in two states. */
bool same_control(const widget *a, const widget *b);
bool widget_looks_same(const widget *a, const widget *b);

double widget_least_width(const painter *brush, const widget *item);
double widget_height(const painter *brush, const widget *item, double width);
void widget_paint(const painter *brush, const widget *item, box place, attention given);

/* What a press at x asks for. */
command widget_press(const widget *item, double x);
/* What a key that moves a slider one way or the other asks for. */
command widget_nudge(const widget *item, int32_t direction);

#endif
