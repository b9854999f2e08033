/* 2D is drawn straight into the pixels that the display lends. */
#include "screen.h"

#include "os/system.h"
#include "picture/scale.h"

bool screen_open(screen *self, const placement *place, extent size, problem *why) {
    return display_open(&self->shown, place, size, why) &&
           (self->drawing = view_create(self->shown.window, why));
}

void screen_close(screen *self) {
    view_destroy(self->drawing);
    display_close(&self->shown);
    *self = (screen){0};
}

extent screen_size(const screen *self) {
    return scale_within(display_pixels(&self->shown), RIPPLE_MAX_SIDE);
}

static bool draw_2d(screen *self, player *playing, const toolbox *tools, const layer *layers,
                    problem *why) {
    const world *const sim = &playing->sim;
    ripple_image target;
    self->drawn = sim->settings.look == LOOK_CLASSIC ? sim->map.cells : sim->settings.size;
    if (!display_begin_2d(&self->shown, self->drawn, &target, why) ||
        !view_draw(self->drawing, playing, &target, why)) {
        return false;
    }
    display_end_2d(&self->shown, sim, tools, layers);
    return true;
}

bool screen_draw(screen *self, player *playing, const toolbox *tools, const layer *layers,
                 bool is_hurried, problem *why) {
    const settings *const all = &playing->sim.settings;
    const double began = os_seconds();
    if (all->mode == MODE_2D) {
        const bool drawn = draw_2d(self, playing, tools, layers, why);
        self->seconds = os_seconds() - began;
        return drawn;
    }
    self->drawn = is_hurried ? governor_size(&self->pace, all->size) : all->size;
    if (!view_show_3d(self->drawing, playing, self->drawn, display_pixels(&self->shown), why)) {
        return false;
    }
    display_end_3d(&self->shown, layers);
    self->seconds = os_seconds() - began;
    if (is_hurried) {
        governor_note(&self->pace, self->seconds, display_refresh_rate(&self->shown));
    }
    return true;
}
