/* The rain follows a slow wave, and the pointer must really move to end it. */
#include "screensaver.h"

#include "common/numbers.h"

static const double FRAME_RATE = 30;
static const double SHOWER_SECONDS = 80;
static const double HEAVIEST_RAIN = 30; /* drops a second, unless --rain says otherwise */
static const double LIGHTEST_SHARE = 0.02;
/* Going full screen moves the window under the pointer, and a bumped desk moves the pointer. */
static const double SETTLING_SECONDS = 0.5;
static const double WAKING_TRAVEL = 12;

void screensaver_start(app *state) {
    const settings *const all = &state->sim.settings;
    state->heaviest_rain = all->given[SETTING_RAIN] && all->rain > 0 ? all->rain : HEAVIEST_RAIN;
    if (!all->given[SETTING_FPS]) {
        app_set(state, SETTING_FPS, (value){{FRAME_RATE}});
    }
    display_set_full_screen(&state->screen, true);
    SDL_ShowCursor(SDL_DISABLE);
}

double shower_at(double seconds, double heaviest) {
    const double swell = sin(PI * seconds / SHOWER_SECONDS);
    return heaviest * pow(LIGHTEST_SHARE, 1 - swell * swell);
}

void screensaver_tend(app *state) {
    app_set(state, SETTING_RAIN,
            (value){{shower_at(world_seconds(&state->sim), state->heaviest_rain)}});
}

bool screensaver_is_ended_by(app *state, const SDL_Event *input) {
    if (input->type == SDL_MOUSEMOTION && state->sim.time > ticks_of(SETTLING_SECONDS)) {
        state->pointer_travel += hypot(input->motion.xrel, input->motion.yrel);
    }
    return state->pointer_travel > WAKING_TRAVEL || input->type == SDL_KEYDOWN ||
           input->type == SDL_MOUSEBUTTONDOWN || input->type == SDL_MOUSEWHEEL ||
           input->type == SDL_FINGERDOWN;
}
