#include "pointers.h"

enum {
    DRIP_TICKS = TICKS_PER_SECOND * 6 / 10
};

static const int64_t MOUSE_ID = INT64_MIN;

static bool find_water(const app *state, point in_view, point *in_water) {
    if (state->water.settings.mode == MODE_2D) {
        *in_water = in_view;
        return true;
    }
    const camera lens = app_camera(state);
    return ray_meets_water(camera_ray(&lens, in_view), &state->water, in_water);
}

static void drop(app *state, pointer *held) {
    held->last_stirred = state->water.time;
    held->on_water = find_water(state, held->in_view, &held->in_water);
    if (held->on_water) {
        app_emit(state, EVENT_DROP, (value){{held->in_water.x, held->in_water.y}});
    }
}

static pointer *pressed_pointer(app *state, int64_t id) {
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        if (state->pointers[i].down && state->pointers[i].id == id) {
            return &state->pointers[i];
        }
    }
    return NULL;
}

static void release(app *state, int64_t id) {
    pointer *const held = pressed_pointer(state, id);
    if (held) {
        held->down = false;
    }
}

static void press(app *state, int64_t id, point in_view) {
    release(state, id);
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        if (!state->pointers[i].down) {
            state->pointers[i] = (pointer){.down = true, .id = id, .in_view = in_view};
            drop(state, &state->pointers[i]);
            return;
        }
    }
}

static void move(app *state, int64_t id, point in_view) {
    pointer *const held = pressed_pointer(state, id);
    if (!held) {
        return;
    }
    const pointer was = *held;
    held->in_view = in_view;
    held->last_stirred = state->water.time;
    held->on_water = find_water(state, in_view, &held->in_water);
    if (was.on_water && held->on_water) {
        app_emit(state, EVENT_STROKE,
                 (value){{was.in_water.x, was.in_water.y, held->in_water.x, held->in_water.y}});
    }
}

/* Fractions are the same in window units and in pixels, so HiDPI needs nothing more. */
static point mouse_in_view(const app *state, int32_t x, int32_t y) {
    const extent units = display_units(&state->screen);
    return (point){(x + 0.5) / units.width, (y + 0.5) / units.height};
}

/* A touch also comes as a mouse event. */
static bool is_left_button(const SDL_MouseButtonEvent *button) {
    return button->button == SDL_BUTTON_LEFT && button->which != SDL_TOUCH_MOUSEID;
}

void pointers_handle(app *state, const SDL_Event *input) {
    const SDL_TouchFingerEvent *const finger = &input->tfinger;
    if (input->type == SDL_MOUSEBUTTONDOWN && is_left_button(&input->button)) {
        press(state, MOUSE_ID, mouse_in_view(state, input->button.x, input->button.y));
    } else if (input->type == SDL_MOUSEBUTTONUP && is_left_button(&input->button)) {
        release(state, MOUSE_ID);
    } else if (input->type == SDL_MOUSEMOTION && input->motion.which != SDL_TOUCH_MOUSEID) {
        move(state, MOUSE_ID, mouse_in_view(state, input->motion.x, input->motion.y));
    } else if (input->type == SDL_FINGERDOWN) {
        press(state, finger->fingerId, (point){finger->x, finger->y});
    } else if (input->type == SDL_FINGERMOTION) {
        move(state, finger->fingerId, (point){finger->x, finger->y});
    } else if (input->type == SDL_FINGERUP) {
        release(state, finger->fingerId);
    }
}

bool pointers_drip(app *state) {
    bool any = false;
    for (int32_t i = 0; i < MAX_POINTERS && !state->water.settings.paused; i++) {
        pointer *const held = &state->pointers[i];
        if (held->down && held->on_water) {
            any = true;
            if (state->water.time - held->last_stirred >= DRIP_TICKS) {
                drop(state, held);
            }
        }
    }
    return any;
}
