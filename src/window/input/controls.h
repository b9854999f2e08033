/* What the toolbar and the panel hold, and what using them asks for. */
#ifndef WINDOW_INPUT_CONTROLS_H
#define WINDOW_INPUT_CONTROLS_H

#include "command.h"
#include "tools.h"
#include "ui/overlay.h"
#include "window/capture/exporter.h"

/* All that the controls show. */
typedef struct controls_state {
    const player *playing;
    const toolbox *tools;
    view_mode mode; /* that shows, or is on its way */
    int32_t built_in;
    const export_wish *wish;
    bool is_recording, is_rendering, shows_panel, shows_help;
    panel_page page;
} controls_state;

typedef struct controls controls;

/* NULL on failure. */
controls *controls_create(problem *why);
void controls_destroy(controls *self);

/* Fills both lists afresh. */
void controls_list(controls *self, const controls_state *state, widget_list *toolbar,
                   widget_list *panel);
command controls_command(const controls *self, request asked);

#endif
