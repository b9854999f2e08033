/* A touch also comes as a mouse event, and a mouse may also come as a touch. Those are left out. */
#include "touch.h"

#include "common/numbers.h"
#include "ui/board.h"

static const pointer_id KEYBOARD = {SDL_MOUSE_TOUCHID, 1};
static const double KEY_STEP = 4; /* points */
static const double HELD_KEY_STEP = 14;

/* Fractions are the same in window units and in pixels, so HiDPI needs nothing more. */
static touch of_mouse(touch_phase phase, uint32_t which, int32_t x, int32_t y, extent units) {
    return (touch){which == SDL_TOUCH_MOUSEID ? TOUCH_NONE : phase,
                   {SDL_MOUSE_TOUCHID, 0},
                   {(x + 0.5) / units.width, (y + 0.5) / units.height},
                   false};
}

static touch of_finger(touch_phase phase, const SDL_TouchFingerEvent *finger) {
    return (touch){finger->touchId == SDL_MOUSE_TOUCHID ? TOUCH_NONE : phase,
                   {finger->touchId, finger->fingerId},
                   {finger->x, finger->y},
                   phase == TOUCH_UP};
}

touch touch_of(const SDL_Event *input, extent units) {
    const SDL_MouseButtonEvent *const button = &input->button;
    switch (input->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button->button == SDL_BUTTON_LEFT
                   ? of_mouse(input->type == SDL_MOUSEBUTTONUP ? TOUCH_UP : TOUCH_DOWN,
                              button->which, button->x, button->y, units)
                   : (touch){0};
    case SDL_MOUSEMOTION:
        return of_mouse(TOUCH_MOVE, input->motion.which, input->motion.x, input->motion.y, units);
    case SDL_FINGERDOWN:
        return of_finger(TOUCH_DOWN, &input->tfinger);
    case SDL_FINGERMOTION:
        return of_finger(TOUCH_MOVE, &input->tfinger);
    case SDL_FINGERUP:
        return of_finger(TOUCH_UP, &input->tfinger);
    default:
        return (touch){.leaves = input->type == SDL_WINDOWEVENT &&
                                 input->window.event == SDL_WINDOWEVENT_LEAVE};
    }
}

touch touch_of_key(const SDL_Event *input, point from, point points) {
    const bool is_down = input->type == SDL_KEYDOWN;
    const SDL_Keycode key = is_down || input->type == SDL_KEYUP ? input->key.keysym.sym : 0;
    if (key_is_enter(key) && !input->key.repeat) {
        return (touch){is_down ? TOUCH_DOWN : TOUCH_UP, KEYBOARD, from, false};
    }
    const point way = key_direction(key);
    if (!is_down || (way.x == 0 && way.y == 0)) {
        return (touch){0};
    }
    const double step = input->key.repeat ? HELD_KEY_STEP : KEY_STEP;
    const point to = {clamped(from.x + way.x * step / points.x, 0, 1),
                      clamped(from.y + way.y * step / points.y, 0, 1)};
    return (touch){TOUCH_MOVE, KEYBOARD, to, false};
}
