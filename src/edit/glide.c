/* It moves --overhead, from 1 where 3D looks like 2D to 0. The classic look switches at
 * once. */
#include "glide.h"

#include "common/numbers.h"

static const double GLIDE_SECONDS = 1.3;

bool glide_is_on(const glide *self, const world *sim) {
    return self->is_on && sim->settings.mode == MODE_3D && sim->settings.overhead == self->overhead;
}

view_mode glide_mode(const glide *self, const world *sim) {
    return glide_is_on(self, sim) ? self->goal : sim->settings.mode;
}

void glide_switch(glide *self, const world *sim, timeline *events) {
    const settings *const all = &sim->settings;
    const view_mode goal = glide_mode(self, sim) == MODE_2D ? MODE_3D : MODE_2D;
    *self = (glide){all->look == LOOK_WATER, goal, all->overhead};
    if (!self->is_on || all->mode == MODE_2D) {
        self->overhead = self->is_on;
        timeline_note_setting(events, SETTING_MODE, (value){{goal}});
        timeline_note_setting(events, SETTING_OVERHEAD, (value){{self->overhead}});
    }
}

void glide_move(glide *self, const world *sim, double seconds, timeline *events) {
    if (!(self->is_on = glide_is_on(self, sim))) {
        return;
    }
    const double end = self->goal == MODE_2D;
    const double stride = seconds / GLIDE_SECONDS;
    self->overhead = clamped(end, self->overhead - stride, self->overhead + stride);
    self->is_on = self->overhead != end;
    if (!self->is_on && self->goal == MODE_2D) {
        timeline_note_setting(events, SETTING_MODE, (value){{MODE_2D}});
    }
    timeline_note_setting(events, SETTING_OVERHEAD, (value){{self->is_on ? self->overhead : 0}});
}
