/* Calls the filter as one release of ffmpeg would, so that every machine tests old and new ones.
 * It is built as a library or as a program, with that release's versions. */
#include "stand_in_host.h"

#include <dlfcn.h>
#include <frei0r.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 64
};

#ifdef AVFILTER_VERSION
unsigned avfilter_version(void);
unsigned avfilter_version(void) {
    return AVFILTER_VERSION;
}
#else
/* Real ones have the bare name as well. */
const char *const AVFORMAT_NAMES[] = {"Lavf", AVFORMAT_NAME};
#endif

/* ISO C has no cast from data to code. */
static void look_up(void *module, const char *name, void *function) {
    void *const symbol = dlsym(module, name);
    if (!symbol) {
        abort();
    }
    memcpy(function, &symbol, sizeof symbol);
}

static void draw(void *module, double clock, uint32_t *frame) {
    const int clock_index = 10;
    const double time = 2000;
    f0r_instance_t (*construct)(unsigned, unsigned) = NULL;
    void (*set)(f0r_instance_t, f0r_param_t, int) = NULL;
    void (*update)(f0r_instance_t, double, const uint32_t *, uint32_t *) = NULL;
    void (*destruct)(f0r_instance_t) = NULL;
    look_up(module, "f0r_construct", &construct);
    look_up(module, "f0r_set_param_value", &set);
    look_up(module, "f0r_update", &update);
    look_up(module, "f0r_destruct", &destruct);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        frame[i] = i * 0x9E3779B1U;
    }
    f0r_instance_t filter = construct(SIDE, SIDE);
    set(filter, &clock, clock_index);
    update(filter, time, frame, frame);
    destruct(filter);
}

const char *unit_taken_by(const char *module_path) {
    static uint32_t detected[SIDE * SIDE];
    static uint32_t seconds[SIDE * SIDE];
    static uint32_t milliseconds[SIDE * SIDE];
    void *const module = dlopen(module_path, RTLD_NOW);
    if (!module) {
        return dlerror();
    }
    draw(module, 0, detected);
    draw(module, 0.5, seconds);
    draw(module, 1, milliseconds);
    dlclose(module);
    const bool as_seconds = memcmp(detected, seconds, sizeof detected) == 0;
    const bool as_milliseconds = memcmp(detected, milliseconds, sizeof detected) == 0;
    if (as_seconds == as_milliseconds) {
        return "unclear";
    }
    return as_seconds ? "seconds" : "milliseconds";
}
