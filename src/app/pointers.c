/* Follows each pressed pointer, and turns its path into drops and strokes. */
#include "pointers.h"

#include <math.h>

enum {
    DRIP_TICKS = TICKS_PER_SECOND * 6 / 10
};

static const pointer_id MOUSE_ID = {SDL_MOUSE_TOUCHID, 0};
/* Cells. A shorter stroke waits to grow, since its push could round to nothing. */
static const double SHORTEST_STROKE = 1;

static bool find_water(app *state, point in_view, point *in_water) {
    app_fit_view(state); /* a resize may not have been drawn yet */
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

static pointer *pressed_pointer(app *state, pointer_id id) {
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        pointer *const held = &state->pointers[i];
        if (held->down && held->id.device == id.device && held->id.finger == id.finger) {
            return held;
        }
    }
    return NULL;
}

static void release(app *state, pointer_id id) {
    pointer *const held = pressed_pointer(state, id);
    if (held) {
        held->down = false;
    }
}

static void press(app *state, pointer_id id, point in_view) {
    release(state, id);
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        if (!state->pointers[i].down) {
            state->pointers[i] = (pointer){.down = true, .id = id, .in_view = in_view};
            drop(state, &state->pointers[i]);
            return;
        }
    }
}

static double cells_between(const world *water, point from, point to) {
    const point start = grid_position(&water->settings, water->grid.cells, from);
    const point end = grid_position(&water->settings, water->grid.cells, to);
    return hypot(end.x - start.x, end.y - start.y);
}

static void move(app *state, pointer_id id, point in_view) {
    pointer *const held = pressed_pointer(state, id);
    if (!held) {
        return;
    }
    const pointer was = *held;
    held->in_view = in_view;
    held->last_stirred = state->water.time;
    held->on_water = find_water(state, in_view, &held->in_water);
    if (!was.on_water || !held->on_water) {
        return;
    }
    if (cells_between(&state->water, was.in_water, held->in_water) < SHORTEST_STROKE) {
        held->in_water = was.in_water;
    } else {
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

/* A mouse or a trackpad may also come as a touch. */
static void handle_finger(app *state, const SDL_TouchFingerEvent *finger) {
    const pointer_id id = {finger->touchId, finger->fingerId};
    if (finger->touchId == SDL_MOUSE_TOUCHID) {
        return;
    }
    if (finger->type == SDL_FINGERDOWN) {
        press(state, id, (point){finger->x, finger->y});
    } else if (finger->type == SDL_FINGERMOTION) {
        move(state, id, (point){finger->x, finger->y});
    } else {
        release(state, id);
    }
}

void pointers_handle(app *state, const SDL_Event *input) {
    if (input->type == SDL_MOUSEBUTTONDOWN && is_left_button(&input->button)) {
        press(state, MOUSE_ID, mouse_in_view(state, input->button.x, input->button.y));
    } else if (input->type == SDL_MOUSEBUTTONUP && is_left_button(&input->button)) {
        release(state, MOUSE_ID);
    } else if (input->type == SDL_MOUSEMOTION && input->motion.which != SDL_TOUCH_MOUSEID) {
        move(state, MOUSE_ID, mouse_in_view(state, input->motion.x, input->motion.y));
    } else if (input->type == SDL_FINGERDOWN || input->type == SDL_FINGERMOTION ||
               input->type == SDL_FINGERUP) {
        handle_finger(state, &input->tfinger);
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
