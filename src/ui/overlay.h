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
    widget_list toolbar, panel; /* borrowed; an empty panel is closed */
    const help_line *help;      /* NULL when it is closed */
    int32_t help_count;
    char meter[METER_BYTES];
} overlay_content;

/* A widget was given a new amount, unless the id is NO_WIDGET. */
typedef struct request {
    int32_t id;
    double amount;
} request;

typedef struct overlay overlay;

/* NULL on failure. */
overlay *overlay_create(problem *why);
void overlay_destroy(overlay *ui);

/* Times are in seconds, on any steady clock. A notice's own time starts when it is first drawn. */
void overlay_notice(overlay *ui, const char *text, double seconds_shown);
/* Returns LAYER_COUNT layers, which last until the next call. */
const layer *overlay_draw(overlay *ui, const overlay_content *content, double now);
/* The layers as they were last drawn. */
const layer *overlay_layers(const overlay *ui);
/* When the layers next change by themselves; infinite for never. */
double overlay_next_change(const overlay *ui, double now);

/* Positions are in pixels. Any move brings up the toolbar. */
void overlay_hover(overlay *ui, double x, double y, double now);
/* Whether the press is the overlay's, and so not the water's. */
bool overlay_press(overlay *ui, double x, double y, request *asked);
request overlay_drag(overlay *ui, double x);
/* Brings the panel's widgets up to date between frames. */
void overlay_list_panel(overlay *ui, const widget_list *widgets);
/* Up and Down pick a widget of the panel, and Left, Right and Enter change it. */
bool overlay_key(overlay *ui, SDL_Keycode key, request *asked);

#endif
