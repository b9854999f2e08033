/* Times each pass by the clock, since a software driver's timer queries miss its threads' work. */
#include "passes.h"

#include "os/system.h"

#include <epoxy/gl.h>

const char *const PASS_NAMES[PASS_COUNT] = {
    "ripples upload", "sky, sea and deck", "surface map",   "caustics",
    "water",          "walls and piles",   "ball and rain", "resolve and read"};

void pass_start(pass_times *times) {
    if (times) {
        glFinish();
        times->last_mark = os_seconds();
    }
}

void pass_done(pass_times *times, pass finished) {
    if (times) {
        const double began = times->last_mark;
        pass_start(times);
        times->seconds[finished] = times->last_mark - began;
    }
}
