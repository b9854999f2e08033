/* Widgets in rows, as the toolbar or the panel, and the pointer and the keyboard on them. It knows
 * nothing of what a widget does. Lengths are in points, from its top left. */
#ifndef UI_BOARD_H
#define UI_BOARD_H

#include "widgets.h"

#include <SDL_keycode.h>

enum {
    NO_WIDGET = -1
};

/* What a pressed pointer is doing. */
typedef enum board_gesture {
    GESTURE_NONE,
    GESTURE_TAP, /* until it has moved far enough to be another */
    GESTURE_SLIDE,
    GESTURE_SCROLL
} board_gesture;

typedef struct board {
    widget_list widgets;
    point size;
    double scale; /* of the painter that it was laid out with */
    bool is_docked;
    double heights[ZONE_COUNT];
    double scroll;                     /* of the body */
    int32_t pointed, focused, pressed; /* places in the list, or NO_WIDGET */
    board_gesture gesture;
    point last; /* where the press began, or in a scroll the pointer's last place */
    bool is_stale;
} board;

static inline bool key_is_enter(SDL_Keycode key) {
    return key == SDLK_RETURN || key == SDLK_KP_ENTER;
}

/* An arrow's, to the right and down. Zeroed for any other key. */
static inline point key_direction(SDL_Keycode key) {
    return (point){(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
}

board board_empty(void);
/* Takes the list over. A panel has the size given; with a zeroed size it is a toolbar, as large as
 * its one row. */
void board_show(board *self, const painter *brush, widget_list widgets, point size);
/* Where a widget is now. */
box board_place(const board *self, int32_t index);
bool board_shows(const board *self, int32_t index);
bool board_paint(board *self, painter *brush, ripple_image *sheet);

static inline bool board_is_held(const board *self) {
    return self->gesture != GESTURE_NONE;
}

/* Those that return a command return an empty one if nothing is asked for. */

void board_hover(board *self, point at);
/* A finger may be about to scroll, so it moves no slider until that is clear. */
command board_press(board *self, point at, bool is_finger);
command board_drag(board *self, point at);
command board_release(board *self, point at);
/* Gives the keyboard's focus to a widget, or to NO_WIDGET, and scrolls to it. */
void board_focus(board *self, int32_t index);
void board_scroll(board *self, double down);
/* The arrows move the focus, or a slider that has it, and Enter presses. Left and Right wait until
 * there is a focus. False for a key that it has no use for. */
bool board_key(board *self, SDL_Keycode key, command *asked);

#endif
