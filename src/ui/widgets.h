/* Buttons, choices and sliders. The caller lists them afresh for each frame, with their values. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "paint.h"

enum {
    READING_BYTES = 16,
    MOST_WIDGETS = 64,
    NO_WIDGET = -1
};

typedef enum widget_kind {
    WIDGET_BUTTON,
    WIDGET_CHOICE,
    WIDGET_SLIDER,
    WIDGET_TILE /* a picture to press, whose amount is as a choice's */
} widget_kind;

typedef struct widget {
    widget_kind kind;
    int32_t id;               /* the caller's */
    const char *label;        /* a choice may have none */
    const char *const *names; /* of a choice, shown with a capital; ends with NULL */
    double amount;            /* a button's 0 or 1, a choice's place or -1, a slider's 0 to 1 */
    double notch;             /* how far a key moves a slider */
    char reading[READING_BYTES];
    const ripple_image *picture; /* of a tile; borrowed, and may be NULL */
    bool is_wide;                /* a button that takes most of its row */
    int64_t revision;            /* of a label or a picture that may change in the same place */
    box place;                   /* on its layer, once it is laid out */
} widget;

/* Whether it is pressed, as opposed to being set to one of several amounts. */
static inline bool widget_is_pressed(const widget *item) {
    return item->kind == WIDGET_BUTTON || item->kind == WIDGET_TILE;
}

typedef struct widget_list {
    widget items[MOST_WIDGETS];
    int32_t count;
} widget_list;

/* Makes a list show what another does, and returns whether that changed it. */
bool widget_list_update(widget_list *list, const widget_list *other);

/* Each gives the widgets their places, and returns the size of their layer. */
box lay_out_toolbar(const painter *brush, widget_list *list);
/* One below another, but buttons and tiles in pairs. A list that starts with a tile is one row. */
box lay_out_panel(widget_list *list);

/* `highlighted` is under the pointer or has the keyboard's focus. */
void widget_paint(const painter *brush, const widget *item, bool highlighted, bool in_panel);
/* The amount that a press at x asks for. */
double widget_amount_at(const painter *brush, const widget *item, double x);
/* The amount after a key moves it one way or the other. */
double widget_amount_nudged(const widget *item, int32_t direction);

#endif
