/* It moves --lull, which is recorded but never saved. */
#include "lull.h"

#include "common/numbers.h"

/* In seconds. */
static const double PATIENCE = 120;
static const double DYING = 5;
static const double RISING = 0.8;

void lull_take(lull *self, const SDL_Event *input, double now) {
    /* SDL numbers keys, the mouse, fingers and drops in this stretch. */
    if (input->type >= SDL_KEYDOWN && input->type <= SDL_DROPCOMPLETE &&
        input->type != SDL_CLIPBOARDUPDATE) {
        self->last_input = now;
        self->has_begun = true;
    }
}

static bool is_left_alone(const lull *self, double now) {
    return now - self->last_input >= PATIENCE;
}

void lull_move(lull *self, const world *sim, bool may_rest, double seconds, double now,
               timeline *events) {
    const settings *const all = &sim->settings;
    if (!self->has_begun || !may_rest || all->paused || all->rain > 0 || sim->apparatus.count > 0) {
        self->last_input = now;
        self->has_begun = true;
    }
    const bool dies = is_left_alone(self, now) && (world_breeze(sim) > 0 || self->share > 0);
    const double next = clamped(self->share + seconds / (dies ? DYING : -RISING), 0, 1);
    if (next != self->share) {
        self->share = next;
        timeline_note_setting(events, SETTING_LULL, (value){{next}});
    }
}

bool lull_is_lifting(const lull *self, double now) {
    return self->share > 0 && !is_left_alone(self, now);
}
