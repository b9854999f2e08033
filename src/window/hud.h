/* What is over and beside the water: which of its parts are open, and the input that is theirs. */
#ifndef WINDOW_HUD_H
#define WINDOW_HUD_H

#include "common/outcome.h"
#include "input/touch.h"
#include "ui/gauges.h"
#include "ui/guides.h"
#include "ui/overlay.h"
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
    gallery gallery;
    panel_state panel;
    bool shows_help, shows_meter;
    bool awaits_pictures; /* for its tiles */
    frame_meter meter;
    bool is_pointed_at; /* its controls */
    pointer_id holder;  /* of them, while they are held */
    char typed[CAPTION_BYTES];
} hud;

/* Close it even if this fails. */
bool hud_open(hud *self, problem *why);
void hud_close(hud *self);

/* A failure stays longer, and goes to standard error too. */
void hud_report(hud *self, outcome result, const problem *message);
/* Carries out a command about the panel, the help or the meter. False for any other, and for
 * backing out when nothing is open. */
bool hud_run(hud *self, command asked);

static inline bool hud_is_held(const hud *self) {
    return board_is_held(&self->overlay.controls);
}

/* Returns whether the input is the controls', and so not the water's. `made` is its touch, and
 * `caption` the text that typing would change. */
bool hud_handle_input(hud *self, const SDL_Event *input, touch made, const char *caption,
                      command *asked);

/* Takes the seconds that a frame of this size took to draw. */
void hud_note_frame(hud *self, double seconds, extent size, double now);
/* Returns LAYER_COUNT layers. `recorded` is seconds of a recording, or negative. */
const layer *hud_draw(hud *self, const world *sim, const pages_state *state, ripple_box water,
                      double recorded, double now);

#endif
