/* Turns the wheel, the right button and held keys into moves of the camera. */
#include "flight.h"

#include "view/pool/camera.h"

static const double DEGREES_PER_WINDOW = 160; /* of a drag from top to bottom */
static const double DEGREES_ON_BANK = 45;     /* where the camera has little room */
static const double ZOOM_PER_NOTCH = 0.9;
static const double FLYING_SPEED = 6; /* units a second */

const SDL_Scancode FLIGHT_KEYS[FLIGHT_KEY_COUNT] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                                    SDL_SCANCODE_D, SDL_SCANCODE_Q, SDL_SCANCODE_E};

bool flight_has_key(SDL_Scancode place) {
    bool has = false;
    for (flight_key key = 0; key < FLIGHT_KEY_COUNT; key++) {
        has |= FLIGHT_KEYS[key] == place;
    }
    return has;
}

static vec3s held_direction(const flight *self) {
    const bool *const held = self->held;
    return (vec3s){{(float)(held[FLIGHT_RIGHT] - held[FLIGHT_LEFT]),
                    (float)(held[FLIGHT_RISE] - held[FLIGHT_SINK]),
                    (float)(held[FLIGHT_FORWARD] - held[FLIGHT_BACK])}};
}

bool flight_is_on(const flight *self, const world *sim) {
    return sim->settings.mode == MODE_3D && glms_vec3_norm2(held_direction(self)) > 0;
}

static void note_camera(timeline *events, orbit eye) {
    timeline_note_setting(events, SETTING_CAMERA, orbit_as_value(eye));
}

void flight_look(const flight *self, const world *sim, point drag, timeline *events) {
    const double degrees = sim->map.is_lake ? DEGREES_ON_BANK : DEGREES_PER_WINDOW;
    const double yaw = -drag.x * degrees;
    const double pitch = drag.y * degrees;
    note_camera(events, flight_is_on(self, sim) ? orbit_turned(orbit_of(sim), yaw, pitch)
                                                : orbit_swung(orbit_of(sim), yaw, pitch));
}

void flight_move_sun(const world *sim, point drag, timeline *events) {
    const bearing sun = settings_sun(&sim->settings);
    timeline_note_setting(events, SETTING_SUN,
                          (value){{remainder(sun.around + drag.x * DEGREES_PER_WINDOW, 360),
                                   sun.up - drag.y * DEGREES_PER_WINDOW}});
}

void flight_handle_input(flight *self, const SDL_Event *input, const world *sim, extent units,
                         timeline *events) {
    const bool is_key =
        (input->type == SDL_KEYDOWN || input->type == SDL_KEYUP) && !input->key.repeat;
    for (flight_key key = 0; is_key && key < FLIGHT_KEY_COUNT; key++) {
        if (FLIGHT_KEYS[key] == input->key.keysym.scancode) {
            self->held[key] = input->type == SDL_KEYDOWN &&
                              !(input->key.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI));
        }
    }
    if (sim->settings.mode != MODE_3D) {
        return;
    }
    if (input->type == SDL_MOUSEWHEEL) {
        note_camera(events,
                    orbit_zoomed(orbit_of(sim), pow(ZOOM_PER_NOTCH, input->wheel.preciseY)));
    } else if (input->type == SDL_MOUSEMOTION && (input->motion.state & SDL_BUTTON_RMASK)) {
        const double height = units.height;
        flight_look(self, sim, (point){input->motion.xrel / height, input->motion.yrel / height},
                    events);
    }
}

void flight_fly(const flight *self, const world *sim, double seconds, timeline *events) {
    if (flight_is_on(self, sim)) {
        note_camera(events, orbit_flown(orbit_of(sim),
                                        glms_vec3_scale_as(held_direction(self),
                                                           (float)(FLYING_SPEED * seconds))));
    }
}
