/* The passes of a 3D frame, and a stopwatch for them. */
#ifndef VIEW_POOL_PASSES_H
#define VIEW_POOL_PASSES_H

typedef enum pass {
    PASS_UPLOAD,
    PASS_SCENERY,
    PASS_SURFACE,
    PASS_CAUSTICS,
    PASS_WATER,
    PASS_WALLS,
    PASS_SPRITES,
    PASS_RESOLVE,
    PASS_COUNT
} pass;

extern const char *const PASS_NAMES[PASS_COUNT];

typedef struct pass_times {
    double seconds[PASS_COUNT];
    double last_mark;
} pass_times;

/* With NULL these do nothing. Otherwise they wait for the driver to finish, which slows a frame. */
void pass_start(pass_times *times);
void pass_done(pass_times *times, pass finished);

#endif
