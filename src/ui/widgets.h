/* Buttons, choices and sliders. The caller lists them afresh for each frame, with their values. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "paint.h"

enum {
    MAX_WIDGETS = 20,
    READING_BYTES = 16,
    NO_WIDGET = -1
};

typedef enum widget_kind {
    WIDGET_BUTTON,
    WIDGET_CHOICE,
    WIDGET_SLIDER
} widget_kind;

typedef struct widget {
    widget_kind kind;
    int32_t id;               /* the caller's */
    const char *label;        /* a choice may have none */
    const char *const *names; /* of a choice; ends with NULL */
    double amount;            /* a button's 0 or 1, a choice's place or -1, a slider's 0 to 1 */
    double notch;             /* how far a key moves a slider */
    char reading[READING_BYTES];
} widget;

typedef struct widget_list {
    widget items[MAX_WIDGETS];
    int32_t count;
} widget_list;

/* Where each lies on its layer, and the layer's size. */
typedef struct layout {
    box places[MAX_WIDGETS];
    double width, height;
} layout;

bool widget_lists_match(const widget_list *a, const widget_list *b);

layout lay_out_toolbar(const painter *brush, const widget_list *list);
/* One below another, but buttons in pairs. */
layout lay_out_panel(const widget_list *list);

/* `marked` is under the pointer or has the keyboard's focus. */
void widget_paint(const painter *brush, const widget *item, box place, bool marked, bool in_panel);
/* The amount that a press at x asks for. */
double widget_amount_at(const painter *brush, const widget *item, box place, double x);
/* The amount after a key moves it one way or the other. */
double widget_amount_nudged(const widget *item, int32_t direction);

#endif
