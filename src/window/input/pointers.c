/* Follows each pressed pointer, and turns its path into events. */
#include "pointers.h"

#include "common/text.h"
#include "edit/arranging.h"
#include "sim/bodies/lilies.h"
#include "sim/bodies/planting.h"
#include "view/bank/diorama.h"

#include <SDL_keyboard.h>

enum {
    DRIP_TICKS = TICKS_PER_SECOND * 6 / 10
};

/* Cells. A shorter stroke waits to grow, since its push could round to nothing. */
static const double SHORTEST_STROKE = 1;

static bool find_water(const world *sim, pointer *held) {
    if (sim->settings.mode == MODE_2D) {
        held->in_water = held->in_view;
        return true;
    }
    if (sim->map.is_lake) {
        const diorama bank = diorama_of(sim, orbit_of(sim));
        return diorama_find_water(&bank, sim, held->in_view, &held->in_water);
    }
    const camera lens = camera_now(sim);
    return ray_meets_water(camera_ray(&lens, held->in_view), sim, &held->in_water);
}

static void drop(const world *sim, pointer *held, timeline *events) {
    held->last_stirred = sim->time;
    if ((held->on_water = find_water(sim, held))) {
        timeline_note(events, EVENT_DROP, (value){{held->in_water.x, held->in_water.y}});
    }
}

static void carry(const world *sim, pointer *held, timeline *events) {
    if (held->lily == 0) {
        const camera lens = camera_now(sim);
        const vec3s hand = grip_place(held->hold, &lens, held->in_view);
        timeline_note(events, EVENT_CARRY, (value){{hand.x, hand.y, hand.z}});
    } else if (find_water(sim, held)) {
        const point hand = project(&sim->map, IN_VIEW, IN_POOL, held->in_water);
        timeline_note(events, EVENT_CARRY,
                      (value){{hand.x + held->to_lily.x, 0, hand.y + held->to_lily.y, held->lily}});
    }
}

static bool find_lily(const world *sim, pointer *held) {
    held->lily =
        find_water(sim, held)
            ? lily_at(sim, project(&sim->map, IN_VIEW, IN_POOL, held->in_water), &held->to_lily)
            : 0;
    return held->lily > 0;
}

static void press(toolbox *tools, pointer *held, const player *playing, timeline *events) {
    const world *const sim = &playing->sim;
    const camera lens = camera_now(sim);
    const tool kind = tools_at(tools, sim, held->in_view);
    const bool has_sun = !sim->map.is_lake && (held->mode == MODE_3D || world_breeze(sim) > 0);
    if (has_sun && kind != TOOL_SELECT && tools->is_shifted) {
        held->role = ROLE_MOVE_SUN;
    } else if (ray_meets_ball(camera_ray(&lens, held->in_view), sim)) {
        held->role = ROLE_CARRY;
        held->hold = grip_ball(&lens, held->in_view, sim);
        carry(sim, held, events);
    } else if (find_water(sim, held) && tools_want_press(tools, kind, sim, held->in_water)) {
        held->role = ROLE_TOOL;
        held->use = tools_press(tools, kind, playing, held->in_water, events);
    } else if (find_lily(sim, held)) {
        held->role = ROLE_CARRY;
        carry(sim, held, events);
    } else if (held->mode == MODE_2D && sim->settings.close_up.zoom > 1) {
        held->role = ROLE_PAN;
    } else {
        drop(sim, held, events);
        held->role = held->on_water ? ROLE_STIR : ROLE_ORBIT;
    }
}

static void stir(const world *sim, pointer *held, timeline *events) {
    const pointer was = *held;
    held->last_stirred = sim->time;
    held->on_water = find_water(sim, held);
    if (!was.on_water || !held->on_water) {
        return;
    }
    if (projection_cells_between(&sim->map, IN_VIEW, was.in_water, held->in_water) <
        SHORTEST_STROKE) {
        held->in_water = was.in_water;
    } else {
        timeline_note(
            events, EVENT_STROKE,
            (value){{was.in_water.x, was.in_water.y, held->in_water.x, held->in_water.y}});
    }
}

static void move(pointers *self, pointer *held, const world *sim, point to, timeline *events) {
    const point drag = {(to.x - held->in_view.x) * aspect_of(sim->settings.size),
                        to.y - held->in_view.y};
    held->in_view = to;
    switch (held->role) {
    case ROLE_STIR:
        stir(sim, held, events);
        break;
    case ROLE_TOOL:
        if (find_water(sim, held)) {
            tools_drag(&self->tools, &held->use, sim, held->in_water, events);
        }
        break;
    case ROLE_CARRY:
        held->has_moved_lily = held->lily > 0;
        carry(sim, held, events);
        break;
    case ROLE_ORBIT:
        flight_look(&self->flight, sim, drag, events);
        break;
    case ROLE_PAN:
        framing_pan(sim, (point){drag.x / aspect_of(sim->settings.size), drag.y}, events);
        break;
    case ROLE_MOVE_SUN:
        flight_move_sun(sim, drag, events);
        break;
    }
}

static void let_go(const pointer *held, const world *sim, timeline *events) {
    if (held->role == ROLE_CARRY) {
        timeline_note(events, EVENT_LET_GO, (value){{0}});
        if (held->has_moved_lily) {
            planting_note_as_they_lie(sim, events);
        }
    }
}

static command release(toolbox *tools, pointer *held, const world *sim, edit *result) {
    held->down = false;
    let_go(held, sim, &result->events);
    if (held->role != ROLE_TOOL) {
        return (command){0};
    }
    const char *const notice = arranging_release(tools, &held->use, sim, &result->events);
    text_append(result->notice, sizeof result->notice, "%s", notice ? notice : "");
    return (command){.kind = tool_swipes(held->use.kind) ? COMMAND_SWIPE : COMMAND_NONE};
}

/* After a change of view, a pointer lets go of what it held. */
static void follow_view(pointer *held, const world *sim, timeline *events) {
    if (held->mode != sim->settings.mode) {
        let_go(held, sim, events);
        held->mode = sim->settings.mode;
        held->role = ROLE_STIR;
        held->on_water = false;
    }
}

/* -1 if there is none. */
static int32_t place_of(const pointers *self, pointer_id id) {
    int32_t place = MAX_POINTERS - 1;
    while (place >= 0 && !(self->all[place].down && same_pointer(self->all[place].id, id))) {
        place--;
    }
    return place;
}

command pointers_handle_touch(pointers *self, touch made, const player *playing, edit *result) {
    timeline *const events = &result->events;
    const world *const sim = &playing->sim;
    const int32_t place = place_of(self, made.id);
    command asked = {0};
    self->tools.is_shifted = (SDL_GetModState() & KMOD_SHIFT) != 0;
    if (place >= 0 && made.phase != TOUCH_NONE) {
        pointer *const held = &self->all[place];
        follow_view(held, sim, events);
        if (made.phase == TOUCH_MOVE) {
            move(self, held, sim, made.at, events);
        } else {
            held->use.has_moved |= made.phase == TOUCH_DOWN; /* its release was lost */
            asked = release(&self->tools, held, sim, result);
        }
    }
    for (int32_t i = 0; made.phase == TOUCH_DOWN && i < MAX_POINTERS; i++) {
        if (!self->all[i].down) {
            self->all[i] = (pointer){
                .down = true, .id = made.id, .mode = sim->settings.mode, .in_view = made.at};
            press(&self->tools, &self->all[i], playing, events);
            break;
        }
    }
    return asked;
}

void pointers_move_view(pointers *self, const SDL_Event *input, const world *sim, extent units,
                        timeline *events) {
    const SDL_MouseMotionEvent *const motion = &input->motion;
    flight_handle_input(&self->flight, input, sim, units, events);
    if (input->type == SDL_MOUSEWHEEL) {
        framing_zoom(sim, self->tools.pointer, input->wheel.preciseY, events);
    } else if (input->type == SDL_MOUSEMOTION &&
               motion->state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) {
        framing_pan(
            sim, (point){(double)motion->xrel / units.width, (double)motion->yrel / units.height},
            events);
    }
}

void pointers_hover(pointers *self, touch made, const world *sim, timeline *events) {
    pointer *const passing = &self->all[0];
    passing->in_view = made.at;
    passing->on_water &= !made.leaves;
    if (made.phase == TOUCH_DOWN) {
        drop(sim, passing, events);
    } else if (made.phase == TOUCH_MOVE) {
        stir(sim, passing, events);
    }
}

static bool drips(const pointer *held, const world *sim) {
    return held->down && held->on_water && held->mode == sim->settings.mode &&
           !sim->settings.paused;
}

void pointers_drip(pointers *self, const world *sim, timeline *events) {
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        if (drips(&self->all[i], sim) && sim->time - self->all[i].last_stirred >= DRIP_TICKS) {
            drop(sim, &self->all[i], events);
        }
    }
}

bool pointers_hold(const pointers *self, pointer_id id) {
    return place_of(self, id) >= 0;
}

bool pointers_are_down(const pointers *self) {
    bool any = false;
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        any |= self->all[i].down;
    }
    return any;
}

bool pointers_are_dripping(const pointers *self, const world *sim) {
    bool any = false;
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        any |= drips(&self->all[i], sim);
    }
    return any;
}
