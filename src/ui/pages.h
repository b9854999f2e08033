/* What the toolbar and the panel hold, and what using them asks for. */
#ifndef UI_PAGES_H
#define UI_PAGES_H

#include "edit/command.h"
#include "edit/earlier_work.h"
#include "edit/export_options.h"
#include "edit/toolbox.h"
#include "overlay.h"

/* All that the controls show. */
typedef struct pages_state {
    const player *playing;
    const toolbox *tools;
    view_mode mode; /* that shows, or is on its way */
    int32_t built_in;
    const export_options *export;
    const earlier_work *earlier;
    bool is_recording, is_rendering, shows_panel, shows_help;
    panel_page page;
} pages_state;

/* Whether the choices for a new photo take the place of the closed panel. */
static inline bool pages_ask(const pages_state *state) {
    return world_is_as_is(&state->playing->sim) && !state->shows_panel && !state->shows_help;
}

typedef struct pages pages;

/* NULL on failure. */
pages *pages_create(problem *why);
void pages_destroy(pages *self);

/* Once a frame, before the lists. `now` is in seconds. */
void pages_animate(pages *self, const pages_state *state, double now);
/* Whether a picture that the last frame lacked is on its way. */
bool pages_are_unfinished(const pages *self);
/* Fills both lists afresh. */
void pages_list(pages *self, const pages_state *state, widget_list *toolbar, widget_list *panel);
command pages_command(const pages *self, widget_change asked);

#endif
