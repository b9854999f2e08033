/* All that is shown over the water: notices, the toolbar, the panel, the help and the meter.
 * Input goes in and cards of pixels come out; it knows neither view, nor what a widget does. */
#ifndef UI_OVERLAY_H
#define UI_OVERLAY_H

#include "sheets.h"
#include "widgets.h"

enum {
    METER_BYTES = 80
};

/* From back to front. */
typedef enum card_id {
    CARD_METER,
    CARD_TOOLBAR,
    CARD_PANEL,
    CARD_HELP,
    CARD_NOTICE,
    CARD_COUNT
} card_id;

typedef struct card {
    ripple_image sheet; /* with straight alpha */
    int32_t x, y;       /* pixels from the window's top left */
    double opacity;     /* at 0 there is nothing to draw */
} card;

/* What the overlay is to show. */
typedef struct overlay_content {
    extent pixels;
    double density;             /* pixels in a window unit */
    widget_list toolbar, panel; /* an empty panel is closed */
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
void overlay_destroy(overlay *top);

/* Times are in seconds, on any steady clock. A notice's own time starts when it is first drawn. */
void overlay_notice(overlay *top, const char *text, double seconds_shown);
/* Returns CARD_COUNT cards, which last until the next call. */
const card *overlay_draw(overlay *top, const overlay_content *content, double now);
/* The cards as they were last drawn. */
const card *overlay_cards(const overlay *top);
/* When the cards next change by themselves; infinite for never. */
double overlay_next_change(const overlay *top, double now);

/* Positions are in pixels. Any move brings up the toolbar. */
void overlay_hover(overlay *top, double x, double y, double now);
/* Whether the press is the overlay's, and so not the water's. */
bool overlay_press(overlay *top, double x, double y, request *asked);
request overlay_drag(overlay *top, double x);
/* Brings the panel's widgets up to date between frames. */
void overlay_list_panel(overlay *top, const widget_list *widgets);
/* Up and Down pick a widget of the panel, and Left, Right and Enter change it. */
bool overlay_key(overlay *top, SDL_Keycode key, request *asked);

#endif
