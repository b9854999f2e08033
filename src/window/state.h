/* The parts of a window. */
#ifndef WINDOW_STATE_H
#define WINDOW_STATE_H

#include "capture.h"
#include "desktop/placement.h"
#include "desktop/screensaver.h"
#include "edit/workspace.h"
#include "hud.h"
#include "input/chooser.h"
#include "input/pointers.h"
#include "lull.h"
#include "media/playback.h"
#include "present/display.h"
#include "sim/clock.h"

typedef enum window_life {
    WINDOW_RUNNING,
    WINDOW_DONE,
    WINDOW_FAILED
} window_life;

/* When frames are drawn. */
typedef struct pacing {
    play_clock clock;
    double next_frame;  /* the earliest, in seconds */
    double next_motion; /* when what moves by itself needs one */
    int64_t frames;
    int64_t last_frame; /* ticks */
    bool was_moving;    /* at the last frame */
    bool is_stale;      /* the window does not show the present state */
    bool was_stirred;   /* something has happened since the last frame */
} pacing;

typedef struct window {
    workspace workspace;
    placement placement;
    display display;
    view *view;
    hud hud;
    pointers pointers;
    chooser chooser;
    glide glide;
    capture capture;
    playback playback;
    screensaver screensaver;
    lull lull;
    pacing pacing;
    char *program;                 /* our own file, for the wallpaper; owned, or NULL */
    char advice[VALUE_TEXT_BYTES]; /* the last warning about the lake or the tank */
    int64_t advised_for;           /* changes with all that could call for another */
    extent opened_size;            /* window units */
    window_life life;
    problem failure;
} window;

#endif
