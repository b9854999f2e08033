/* All that is shown over and beside the water: notices, the controls, the help and the meter. */
#ifndef UI_OVERLAY_H
#define UI_OVERLAY_H

#include "board.h"
#include "present/layer.h"
#include "sheets.h"

enum {
    METER_BYTES = 80
};

#define TOOLBAR_SECONDS 2.5 /* that it stays after the pointer has moved */

/* How a window is shared. The water has its top left part, and an open panel the rest. */
typedef struct overlay_layout {
    extent window, water; /* pixels */
    double density;       /* pixels in a point of the desktop */
    double scale;         /* and in one of ours, which differs in very small or large windows */
    bool is_short;        /* the panel has room for only a few rows */
} overlay_layout;

overlay_layout overlay_layout_for(extent window, double density, bool shows_panel);

/* The text that it is to show. */
typedef struct overlay_content {
    help_line help[MAX_HELP_LINES];
    int32_t help_count; /* 0 when it is closed */
    char meter[METER_BYTES];
    int32_t caption_bottom; /* pixels down to which notices keep off the water */
} overlay_content;

/* The times of a layer that fades in and out, in seconds. */
typedef struct fader {
    double wanted_for; /* from the next frame */
    double from, until;
} fader;

typedef struct overlay {
    painter brush;
    layer layers[LAYER_COUNT];
    bool stale[LAYER_COUNT];
    overlay_layout layout;
    board controls;          /* the toolbar, or the panel while that is open */
    overlay_content content; /* at the last frame */
    char notice[PROBLEM_BYTES];
    fader toolbar_fader, notice_fader;
} overlay;

/* It must be zeroed. Close it even if this fails. */
bool overlay_open(overlay *ui, problem *why);
void overlay_close(overlay *ui);

/* Times are in seconds, on any steady clock. A notice's own time starts when it is first drawn. */
void overlay_notice(overlay *ui, const char *text, double seconds_shown);
void overlay_show_toolbar(overlay *ui, double seconds_shown);
/* Takes the list over. They are a panel if the layout has room for one. */
void overlay_set_controls(overlay *ui, overlay_layout layout, widget_list widgets);
/* Brings `layers` up to date. */
void overlay_draw(overlay *ui, const overlay_content *content, double now);
/* When the layers next change by themselves; infinite for never. */
double overlay_next_change(const overlay *ui, double now);

/* Turns fractions of the window into a point of the controls' board. Returns whether that is on
 * it, while it shows. */
bool overlay_find(const overlay *ui, point *at);
/* Where a control is, in the window's pixels. */
box overlay_place(const overlay *ui, int32_t index);

#endif
