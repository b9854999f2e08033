/* What is over the water: which of the overlay's parts are open, and the input that is theirs. */
#ifndef WINDOW_HUD_H
#define WINDOW_HUD_H

#include "common/outcome.h"
#include "input/touch.h"
#include "ui/gauges.h"
#include "ui/guides.h"
#include "ui/pages.h"

typedef struct frame_meter {
    double since, drawing; /* seconds */
    int32_t frames;
    char text[METER_BYTES];
} frame_meter;

/* A zeroed one is closed. */
typedef struct hud {
    overlay overlay;
    gauges gauges;
    guides guides;
    layer layers[LAYER_COUNT]; /* borrowed from those three */
    pages *pages;
    overlay_content content;
    bool shows_panel, shows_help, shows_meter;
    panel_page page;
    frame_meter meter;
    bool is_held;
    pointer_id holder;
} hud;

/* Close it even if this fails. */
bool hud_open(hud *self, problem *why);
void hud_close(hud *self);

/* A failure stays longer, and goes to standard error too. */
void hud_report(hud *self, outcome result, const problem *message);
/* Carries out a command about the panel, the help or the meter. False for any other, and for
 * backing out when nothing is open. */
bool hud_run(hud *self, command asked);

/* Each returns whether the input is the overlay's, and so not the water's. */
bool hud_handle_key(hud *self, SDL_Keycode key, const pages_state *state, command *asked);
bool hud_handle_touch(hud *self, touch made, extent pixels, double now, command *asked);

/* Takes the seconds that a frame of this size took to draw. */
void hud_note_frame(hud *self, double seconds, extent size, double now);
/* Returns LAYER_COUNT layers. With no state there are no controls. `recorded` is seconds of a
 * recording, or negative. */
const layer *hud_draw(hud *self, const world *sim, const pages_state *state, extent pixels,
                      double density, double recorded, double now);

#endif
