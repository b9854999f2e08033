/* The state of the running window, and the few ways in which input changes it. */
#ifndef WINDOW_APP_H
#define WINDOW_APP_H

#include "display.h"
#include "files/preferences.h"
#include "governor.h"
#include "media/playback.h"
#include "media/slideshow.h"
#include "sim/clock.h"
#include "view/pond/pond.h"
#include "view/pool/picking.h"
#include "view/pool/pool.h"
#include "window/capture/recorder.h"
#include "window/capture/snapshot.h"
#include "window/input/opening.h"

enum {
    MAX_POINTERS = 11 /* the mouse and ten fingers */
};

/* Each touch screen numbers its own fingers. */
typedef struct pointer_id {
    int64_t device, finger;
} pointer_id;

/* What a pointer does, decided by what it came down on. */
typedef enum pointer_role {
    ROLE_STIR,
    ROLE_OVERLAY,
    ROLE_TOOL,
    ROLE_CARRY_BALL,
    ROLE_ORBIT,
    ROLE_MOVE_SUN
} pointer_role;

typedef enum tool {
    TOOL_RIPPLE,
    TOOL_SHORE,
    TOOL_WATER,
    TOOL_POINT,
    TOOL_LINE
} tool;

/* What a pointer is doing with a tool. */
typedef struct handiwork {
    point last;     /* on the stage */
    int32_t source; /* the one it holds */
    bool is_new, has_moved;
} handiwork;

/* A pressed mouse button or a finger. */
typedef struct pointer {
    bool down, on_water;
    pointer_id id;
    pointer_role role;
    grip hold;
    handiwork work;
    point in_view, in_water; /* fractions */
    int64_t last_stirred;    /* ticks */
} pointer;

typedef struct frame_meter {
    double since, drawing; /* seconds */
    int32_t frames;
    char text[METER_BYTES];
} frame_meter;

/* Each path is owned, or NULL. */
typedef struct scene_files {
    char *opened, *saved, *mask;
} scene_files;

void scene_files_free(scene_files *files);

typedef struct app {
    display screen;
    extent opened_size;
    preferences kept;
    gallery pictures;
    const ripple_image *pixels; /* what lies under the water now: the picture, or a fade to it */
    opening files;
    playback player;
    snapshot shot;
    recorder tape;
    world sim;
    timeline queue;
    timeline script; /* the scene's timed drops and strokes, for saving it again */
    scene_files saves;
    tool tool;
    double brush, wavelength; /* a dab's radius, and a new source's */
    play_clock clock;
    pond *flat;
    pool *deep; /* NULL until 3D is first shown */
    pointer pointers[MAX_POINTERS];
    governor pace;
    view_mode wanted_mode; /* the world stays in 3D while the camera glides up to the 2D view */
    bool gliding;
    bool is_settled; /* nothing has moved since the last 3D frame */

    overlay *top;
    bool shows_panel, shows_help, shows_meter;
    int32_t page; /* of the panel */
    frame_meter meter;
    double heaviest_rain, pointer_travel; /* of the screensaver */

    bool stale; /* the window does not show the present state */
    bool quitting;
} app;

/* Tells the user something. */
PRINTF_LIKE(2) void app_notice(app *state, const char *format, ...);

/* As a notice that stays longer, and on standard error. */
void app_complain(app *state, const problem *why);

/* Moves the water on to the present. */
void app_keep_time(app *state);
/* Gives the water the window's present size. */
void app_fit_view(app *state);
/* Makes an event happen now. */
void app_emit(app *state, event_kind kind, value what);
void app_set(app *state, setting_id id, value chosen);
/* As app_set, for the user's own choice: it is remembered, and a new view or bed is brought in. */
void app_choose(app *state, setting_id id, value chosen);
void app_set_camera(app *state, orbit view);
/* At once. Without OpenGL 3.3 it stays in 2D and says why. */
void app_set_mode(app *state, view_mode mode);
/* Once a frame. Returns whether the camera is gliding. */
bool app_glide(app *state, double seconds);

/* Fits the water to the gallery's picture, and shows it. */
void app_take_picture(app *state);
void app_show_pixels(app *state, const ripple_image *pixels);
/* Saves the preferences. */
void app_remember(app *state);

/* The pixels that a frame has: the window's, within the library's limit. */
extent app_view_size(const app *state);
/* The camera through which the pool is seen now. */
camera app_camera(const app *state);

#endif
