/* Turns the wheel, the right button and held keys into moves of the camera. */
#include "flight.h"

#include "common/numbers.h"

static const double DEGREES_PER_WINDOW = 160; /* of a drag from top to bottom */
static const double ZOOM_PER_NOTCH = 0.9;
static const double FLYING_SPEED = 6; /* units a second */

/* Keys by their place, so that they form a cross on every layout. */
static vec3s held_direction(void) {
    const uint8_t *const held = SDL_GetKeyboardState(NULL);
    if (SDL_GetModState() & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) {
        return glms_vec3_zero();
    }
    return (vec3s){{(float)(held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A]),
                    (float)(held[SDL_SCANCODE_E] - held[SDL_SCANCODE_Q]),
                    (float)(held[SDL_SCANCODE_W] - held[SDL_SCANCODE_S])}};
}

static bool is_flying(void) {
    return glms_vec3_norm2(held_direction()) > 0;
}

void flight_look(app *state, point drag) {
    const double yaw = -drag.x * DEGREES_PER_WINDOW;
    const double pitch = drag.y * DEGREES_PER_WINDOW;
    const orbit view = orbit_of(&state->sim);
    app_set_camera(state,
                   is_flying() ? orbit_turned(view, yaw, pitch) : orbit_swung(view, yaw, pitch));
}

void flight_move_sun(app *state, point drag) {
    const bearing sun = state->sim.settings.sun;
    const range up = SETTINGS[SETTING_SUN].form.ranges[1];
    app_set(state, SETTING_SUN,
            (value){{remainder(sun.around + drag.x * DEGREES_PER_WINDOW, 360),
                     clamped(sun.up - drag.y * DEGREES_PER_WINDOW, up.low, up.high)}});
}

void flight_handle(app *state, const SDL_Event *input) {
    if (state->sim.settings.mode != MODE_3D) {
        return;
    }
    if (input->type == SDL_MOUSEWHEEL) {
        app_set_camera(
            state, orbit_zoomed(orbit_of(&state->sim), pow(ZOOM_PER_NOTCH, input->wheel.preciseY)));
    } else if (input->type == SDL_MOUSEMOTION && (input->motion.state & SDL_BUTTON_RMASK)) {
        const double height = display_units(&state->screen).height;
        flight_look(state, (point){input->motion.xrel / height, input->motion.yrel / height});
    }
}

bool flight_fly(app *state, double seconds) {
    if (state->sim.settings.mode != MODE_3D || !is_flying()) {
        return false;
    }
    const vec3s move = glms_vec3_scale_as(held_direction(), (float)(FLYING_SPEED * seconds));
    app_set_camera(state, orbit_flown(orbit_of(&state->sim), move));
    return true;
}
