/* The parts of a window. */
#ifndef WINDOW_STATE_H
#define WINDOW_STATE_H

#include "capture/capture.h"
#include "hud.h"
#include "input/pointers.h"
#include "lull.h"
#include "media/playback.h"
#include "screen.h"
#include "screensaver.h"
#include "sim/clock.h"
#include "workspace.h"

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
    workspace work;
    placement place;
    screen out;
    hud over;
    pointers hands;
    glide gliding;
    capture captures;
    playback movie;
    screensaver saver;
    lull calm;
    pacing pace;
    char advice[VALUE_TEXT_BYTES]; /* what was last said of the lake or the tank */
    int64_t advised_for;           /* the state that it was said of */
    extent opened_size;            /* window units */
    window_life life;
    problem failure;
} window;

#endif
