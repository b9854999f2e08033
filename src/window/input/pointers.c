/* Follows each pressed pointer, and turns its path into drops and strokes. */
#include "pointers.h"

#include "controls.h"
#include "flight.h"
#include "tools.h"

#include <math.h>

enum {
    DRIP_TICKS = TICKS_PER_SECOND * 6 / 10
};

static const pointer_id MOUSE_ID = {SDL_MOUSE_TOUCHID, 0};
/* Cells. A shorter stroke waits to grow, since its push could round to nothing. */
static const double SHORTEST_STROKE = 1;

static const point NOWHERE = {-1, -1};

static bool find_water(app *state, point in_view, point *in_water) {
    app_fit_view(state); /* a resize may not have been drawn yet */
    if (state->sim.settings.mode == MODE_2D) {
        *in_water = in_view;
        return true;
    }
    const camera lens = app_camera(state);
    return ray_meets_water(camera_ray(&lens, in_view), &state->sim, in_water);
}

static void drop(app *state, pointer *held) {
    held->last_stirred = state->sim.time;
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
        if (held->role == ROLE_CARRY_BALL) {
            app_emit(state, EVENT_LET_GO, (value){{0}});
        } else if (held->role == ROLE_TOOL) {
            tools_release(state, held);
        }
    }
}

static void carry_ball(app *state, const pointer *held) {
    const camera lens = app_camera(state);
    const vec3s hand = grip_place(held->hold, &lens, held->in_view);
    app_emit(state, EVENT_CARRY, (value){{hand.x, hand.y, hand.z}});
}

static point in_pixels(const app *state, point in_view) {
    const extent pixels = display_pixels(&state->screen);
    return (point){in_view.x * pixels.width, in_view.y * pixels.height};
}

static void hover(app *state, point in_view) {
    const point at = in_pixels(state, in_view);
    overlay_hover(state->top, at.x, at.y, os_seconds());
}

static void take_role(app *state, pointer *held) {
    const bool in_3d = state->sim.settings.mode == MODE_3D;
    const camera lens = app_camera(state);
    const point at = in_pixels(state, held->in_view);
    request asked;
    if (overlay_press(state->top, at.x, at.y, &asked)) {
        held->role = ROLE_OVERLAY;
        controls_apply(state, asked);
    } else if (state->shows_help) {
        held->role = ROLE_OVERLAY;
        state->shows_help = false;
        state->stale = true;
    } else if (in_3d && (SDL_GetModState() & KMOD_SHIFT)) {
        held->role = ROLE_MOVE_SUN;
    } else if (ray_meets_ball(camera_ray(&lens, held->in_view), &state->sim)) {
        held->role = ROLE_CARRY_BALL;
        held->hold = grip_ball(&lens, held->in_view, &state->sim);
        carry_ball(state, held);
    } else if (state->tool != TOOL_RIPPLE && find_water(state, held->in_view, &held->in_water)) {
        held->role = ROLE_TOOL;
        tools_press(state, held);
    } else {
        drop(state, held);
        held->role = held->on_water ? ROLE_STIR : ROLE_ORBIT;
    }
}

static void press(app *state, pointer_id id, point in_view) {
    release(state, id);
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        if (!state->pointers[i].down) {
            state->pointers[i] = (pointer){.down = true, .id = id, .in_view = in_view};
            take_role(state, &state->pointers[i]);
            return;
        }
    }
}

static double cells_between(const world *sim, point from, point to) {
    const point start = grid_position(&sim->settings, sim->grid.cells, from);
    const point end = grid_position(&sim->settings, sim->grid.cells, to);
    return hypot(end.x - start.x, end.y - start.y);
}

static void stir(app *state, pointer *held) {
    const pointer was = *held;
    held->last_stirred = state->sim.time;
    held->on_water = find_water(state, held->in_view, &held->in_water);
    if (!was.on_water || !held->on_water) {
        return;
    }
    if (cells_between(&state->sim, was.in_water, held->in_water) < SHORTEST_STROKE) {
        held->in_water = was.in_water;
    } else {
        app_emit(state, EVENT_STROKE,
                 (value){{was.in_water.x, was.in_water.y, held->in_water.x, held->in_water.y}});
    }
}

static void move(app *state, pointer_id id, point in_view) {
    pointer *const held = pressed_pointer(state, id);
    if (!held) {
        hover(state, in_view);
        return;
    }
    const point drag = {(in_view.x - held->in_view.x) * aspect_of(state->sim.settings.size),
                        in_view.y - held->in_view.y};
    held->in_view = in_view;
    switch (held->role) {
    case ROLE_STIR:
        stir(state, held);
        break;
    case ROLE_OVERLAY:
        controls_apply(state, overlay_drag(state->top, in_pixels(state, in_view).x));
        break;
    case ROLE_TOOL:
        if (find_water(state, in_view, &held->in_water)) {
            tools_drag(state, held);
        }
        break;
    case ROLE_CARRY_BALL:
        carry_ball(state, held);
        break;
    case ROLE_ORBIT:
        flight_look(state, drag);
        break;
    case ROLE_MOVE_SUN:
        flight_move_sun(state, drag);
        break;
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
        hover(state, NOWHERE); /* a touch brings up the toolbar, and leaves nothing marked */
    }
}

void pointers_handle(app *state, const SDL_Event *input) {
    if (input->type == SDL_MOUSEBUTTONDOWN && is_left_button(&input->button)) {
        press(state, MOUSE_ID, mouse_in_view(state, input->button.x, input->button.y));
    } else if (input->type == SDL_MOUSEBUTTONUP && is_left_button(&input->button)) {
        release(state, MOUSE_ID);
    } else if (input->type == SDL_MOUSEMOTION && input->motion.which != SDL_TOUCH_MOUSEID) {
        move(state, MOUSE_ID, mouse_in_view(state, input->motion.x, input->motion.y));
    } else if (input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_LEAVE) {
        hover(state, NOWHERE);
    } else if (input->type == SDL_FINGERDOWN || input->type == SDL_FINGERMOTION ||
               input->type == SDL_FINGERUP) {
        handle_finger(state, &input->tfinger);
    }
}

bool pointers_drip(app *state) {
    bool any = false;
    for (int32_t i = 0; i < MAX_POINTERS && !state->sim.settings.paused; i++) {
        pointer *const held = &state->pointers[i];
        if (held->down && held->on_water) {
            any = true;
            if (state->sim.time - held->last_stirred >= DRIP_TICKS) {
                drop(state, held);
            }
        }
    }
    return any;
}
