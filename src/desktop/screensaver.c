/* The rain follows a slow wave, and the pointer must really move to end it. */
#include "screensaver.h"

#include "common/numbers.h"
#include "native.h"

static const double SHOWER_SECONDS = 80;
static const double HEAVIEST_RAIN = 30; /* drops a second, unless --rain says otherwise */
static const double LIGHTEST_SHARE = 0.02;
/* Going full screen moves the window under the pointer, and a bumped desk moves the pointer. */
static const double SETTLING_SECONDS = 0.5;
static const double WAKING_TRAVEL = 12;
static const double KEYBOARD_SECONDS = 0.1; /* between two looks, while keys are down */
/* In seconds, how long after the focus SDL may report a key that was already down. */
static const double FOCUS_LAG = 0.15;

screensaver screensaver_for(const settings *all, bool is_scene) {
    const double heaviest = all->rain > 0 ? all->rain : HEAVIEST_RAIN;
    return (screensaver){.heaviest_rain = is_scene || all->wallpaper ? 0 : heaviest,
                         .held_until = INFINITY};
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

void screensaver_watch_keys(screensaver *self, double now, double *deadline) {
    if (self->held_until == INFINITY) {
        self->held_until = native_keys_are_down() ? INFINITY : -INFINITY;
        *deadline = fmin(*deadline, now + KEYBOARD_SECONDS);
    }
}

/* SDL reports the keys that are down when a window gains the focus as just pressed, and so too the
 * first repeat of one. A stuck key must not keep every other from ending it. */
static bool is_new_key(screensaver *self, const SDL_KeyboardEvent *key, double now) {
    const SDL_Keycode name = key->keysym.sym;
    const bool is_modifier = (name >= SDLK_LCTRL && name <= SDLK_RGUI) || name == SDLK_MODE;
    if (key->repeat || now > self->held_until) {
        return !key->repeat;
    }
    const bool is_second = !is_modifier && self->has_spared_key;
    self->has_spared_key |= !is_modifier;
    return is_second;
}

bool screensaver_is_ended_by(screensaver *self, const SDL_Event *input, const world *sim,
                             double now) {
    if (input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        self->held_until = fmax(self->held_until, now + FOCUS_LAG);
    }
    if (input->type == SDL_MOUSEMOTION &&
        sim->time > ticks_of(sim->settings.start + SETTLING_SECONDS)) {
        self->pointer_travel += hypot(input->motion.xrel, input->motion.yrel);
    }
    return self->pointer_travel > WAKING_TRAVEL ||
           (input->type == SDL_KEYDOWN && is_new_key(self, &input->key, now)) ||
           input->type == SDL_MOUSEBUTTONDOWN || input->type == SDL_MOUSEWHEEL ||
           input->type == SDL_FINGERDOWN;
}
