/* It moves --lull, which is recorded but never saved. */
#include "lull.h"

#include "common/numbers.h"

/* In seconds. */
static const double IDLE_SECONDS = 120;
static const double DYING_SECONDS = 5;
static const double RISING_SECONDS = 0.8;

void lull_handle_input(lull *self, const SDL_Event *input, double now) {
    /* SDL numbers keys, the mouse, fingers and drops in this stretch. */
    if (input->type >= SDL_KEYDOWN && input->type <= SDL_DROPCOMPLETE &&
        input->type != SDL_CLIPBOARDUPDATE) {
        self->last_input = self->last_touch = now;
        self->has_begun = true;
    }
}

bool lull_is_idle(const lull *self, double now) {
    return now - self->last_input >= IDLE_SECONDS;
}

void lull_move(lull *self, const world *sim, bool may_rest, double seconds, double now,
               timeline *events) {
    const settings *const all = &sim->settings;
    if (!self->has_begun || !may_rest || all->paused || all->rain > 0 || world_flows(sim) ||
        apparatus_has_tank_piece(&sim->apparatus)) {
        self->last_input = now;
        self->has_begun = true;
    }
    const bool dies = lull_is_idle(self, now) && (world_breeze(sim) > 0 || self->share > 0);
    const double next =
        clamped(self->share + seconds / (dies ? DYING_SECONDS : -RISING_SECONDS), 0, 1);
    if (next != self->share) {
        self->share = next;
        timeline_note_setting(events, SETTING_LULL, (value){{next}});
    }
}

bool lull_is_ending(const lull *self, double now) {
    return self->share > 0 && !lull_is_idle(self, now);
}
