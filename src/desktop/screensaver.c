/* The rain follows a slow wave, and the pointer must really move to end it. */
#include "screensaver.h"

#include "common/numbers.h"

static const double SHOWER_SECONDS = 80;
static const double HEAVIEST_RAIN = 30; /* drops a second, unless --rain says otherwise */
static const double LIGHTEST_SHARE = 0.02;
/* Going full screen moves the window under the pointer, and a bumped desk moves the pointer. */
static const double SETTLING_SECONDS = 0.5;
static const double WAKING_TRAVEL = 12;

screensaver screensaver_for(const settings *all, bool is_scene) {
    if (is_scene || all->wallpaper) {
        return (screensaver){0};
    }
    return (screensaver){.heaviest_rain = all->rain > 0 ? all->rain : HEAVIEST_RAIN};
}

double shower_at(double seconds, double heaviest) {
    const double swell = sin(PI * seconds / SHOWER_SECONDS);
    return heaviest * pow(LIGHTEST_SHARE, 1 - swell * swell);
}

void screensaver_rain(const screensaver *self, const world *sim, timeline *events) {
    if (self->heaviest_rain > 0) {
        timeline_note_setting(events, SETTING_RAIN,
                              (value){{shower_at(world_seconds(sim), self->heaviest_rain)}});
    }
}

bool screensaver_is_ended_by(screensaver *self, const SDL_Event *input, const world *sim) {
    if (input->type == SDL_MOUSEMOTION &&
        sim->time > ticks_of(sim->settings.start + SETTLING_SECONDS)) {
        self->pointer_travel += hypot(input->motion.xrel, input->motion.yrel);
    }
    return self->pointer_travel > WAKING_TRAVEL || input->type == SDL_KEYDOWN ||
           input->type == SDL_MOUSEBUTTONDOWN || input->type == SDL_MOUSEWHEEL ||
           input->type == SDL_FINGERDOWN;
}
