/* Chooses a frame's size, and times it for the governor. */
#include "showing.h"

#include "os/system.h"

bool display_has_returned(const SDL_Event *input) {
    if (input->type != SDL_WINDOWEVENT) {
        return input->type == SDL_RENDER_TARGETS_RESET || input->type == SDL_RENDER_DEVICE_RESET;
    }
    /* A lock screen takes only the focus. Exposure is left out: it comes all through a resize. */
    const uint8_t change = input->window.event;
    return change == SDL_WINDOWEVENT_SHOWN || change == SDL_WINDOWEVENT_RESTORED ||
           change == SDL_WINDOWEVENT_FOCUS_GAINED;
}

bool display_present(display *self, view *drawing, player *playing, ripple_box water,
                     const layer *layers, bool is_moving, problem *why) {
    const settings *const all = &playing->sim.settings;
    const bool is_governed = all->mode == MODE_3D && is_moving;
    const double began = os_seconds();
    if (all->mode == MODE_2D) {
        self->drawn = all->look == LOOK_CLASSIC ? playing->sim.map.cells : all->size;
    } else {
        self->drawn = is_governed ? governor_size(&self->governor, all->size) : all->size;
    }
    self->seconds = 0;
    const bool drawn = display_show(self, drawing, playing, water, layers, why);
    self->seconds = fmax(self->seconds, os_seconds() - began);
    if (drawn && is_governed) {
        governor_note(&self->governor, self->seconds, display_refresh_rate(self));
    }
    return drawn;
}
