/* All that is shown over the water: notices, the toolbar, the panel, the help and the meter.
 * Input goes in and layers of pixels come out; it knows neither view, nor what a widget does. */
#ifndef UI_OVERLAY_H
#define UI_OVERLAY_H

#include "present/layer.h"
#include "sheets.h"
#include "widgets.h"

enum {
    METER_BYTES = 80
};

/* What the overlay is to show. */
typedef struct overlay_content {
    extent pixels;
    double density;             /* pixels in a window unit */
    widget_list toolbar, panel; /* an empty panel is closed */
    help_line help[MAX_HELP_LINES];
    int32_t help_count; /* 0 when it is closed */
    char meter[METER_BYTES];
} overlay_content;

/* A widget was given a new amount, unless the id is NO_WIDGET. */
typedef struct widget_change {
    int32_t id;
    double amount;
} widget_change;

/* The toolbar or the panel. */
typedef struct board {
    widget_list widgets;
    box size;
    int32_t highlighted;
} board;

typedef struct overlay {
    painter brush;
    layer layers[LAYER_COUNT];
    bool stale[LAYER_COUNT];
    board boards[LAYER_COUNT];
    extent pixels;
    uint32_t help_sum; /* changes with its text */
    char meter[METER_BYTES];
    char notice[PROBLEM_BYTES];
    double notice_seconds;
    double shown_from[LAYER_COUNT], shown_until[LAYER_COUNT]; /* for the layers that fade */
    int32_t dragged;                                          /* a slider of the panel */
} overlay;

/* It must be zeroed. Close it even if this fails. */
bool overlay_open(overlay *ui, problem *why);
void overlay_close(overlay *ui);

/* Times are in seconds, on any steady clock. A notice's own time starts when it is first drawn. */
void overlay_notice(overlay *ui, const char *text, double seconds_shown);
/* Brings `layers` up to date. */
void overlay_draw(overlay *ui, const overlay_content *content, double now);
/* When the layers next change by themselves; infinite for never. */
double overlay_next_change(const overlay *ui, double now);

/* Positions are in pixels. Any move brings up the toolbar. */
void overlay_hover(overlay *ui, double x, double y, double now);
/* Whether the press is the overlay's, and so not the water's. */
bool overlay_press(overlay *ui, double x, double y, widget_change *asked);
widget_change overlay_drag(overlay *ui, double x);
/* Brings the panel's widgets up to date between frames. */
void overlay_list_panel(overlay *ui, const widget_list *widgets);
/* Up and Down pick a widget of the panel, and Left, Right and Enter change it. */
bool overlay_key(overlay *ui, SDL_Keycode key, widget_change *asked);

#endif
