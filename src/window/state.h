/* The parts of a window. */
#ifndef WINDOW_STATE_H
#define WINDOW_STATE_H

#include "capture.h"
#include "desktop/placement.h"
#include "desktop/screensaver.h"
#include "desktop/wallpaper.h"
#include "edit/workspace.h"
#include "hud.h"
#include "input/chooser.h"
#include "input/pointers.h"
#include "lull.h"
#include "media/playback.h"
#include "present/showing.h"
#include "sundial.h"

/* The most seconds between two readings of the clock while things move. The clock treats a much
 * longer gap as a stall. */
#define LONGEST_GAP 0.1

typedef enum window_status {
    WINDOW_RUNNING,
    WINDOW_MOVED,    /* a wallpaper, whose monitor or desktop has changed */
    WINDOW_QUITTING, /* the user has asked to */
    WINDOW_DONE,
    WINDOW_FAILED
} window_status;

/* When frames are drawn. */
typedef struct pacing {
    play_clock clock;
    double next_frame;  /* the earliest, in seconds */
    double next_motion; /* when what moves by itself needs one */
    int64_t frames;
    int64_t last_frame;  /* ticks */
    bool was_moving;     /* at the last frame */
    bool needs_redraw;   /* the screen is out of date */
    bool has_new_events; /* since the last frame */
} pacing;

typedef struct window {
    workspace workspace;
    placement placement;
    display display;
    ripple_box water; /* the pixels of it that show the view */
    view *view;
    hud hud;
    pointers pointers;
    chooser chooser;
    glide glide;
    capture capture;
    playback playback;
    screensaver screensaver;
    wallpaper wallpaper;
    lull lull;
    sundial sundial;
    pacing pacing;
    uint64_t commands_put_off;     /* a bit for each kind; see command_resume */
    char advice[VALUE_TEXT_BYTES]; /* the last warning about the lake or the tank */
    int64_t advised_for;           /* changes whenever the warning might */
    extent opened_size;            /* window units */
    int64_t warned_at; /* one more than the editor's changes, when quitting was last held up */
    window_status status;
    problem failure;
} window;

static inline const world *window_world(const window *self) {
    return &self->workspace.editor.player.sim;
}

/* The view that shows, or is on its way. */
static inline view_mode window_mode(const window *self) {
    return glide_mode(&self->glide, window_world(self));
}

/* One that input ends, unlike that in another program's window. */
static inline bool window_is_screensaver(const window *self) {
    return window_world(self)->settings.screensaver && self->placement.kind == PLACED_FULL_SCREEN;
}

static inline void window_report(window *self, outcome result, const problem *message) {
    hud_report(&self->hud, result, message);
    self->pacing.needs_redraw |= result != OUTCOME_NONE;
}

static inline void window_check(window *self, bool done, const problem *why) {
    window_report(self, done ? OUTCOME_NONE : OUTCOME_FAILURE, why);
}

static inline bool window_shows_page(const window *self, panel_page page) {
    return self->hud.panel.is_open && pages_shown(self->hud.panel, window_world(self)) == page;
}

#endif
