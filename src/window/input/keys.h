/* Every key and gesture, in one table that both handles them and lists them. */
#ifndef WINDOW_INPUT_KEYS_H
#define WINDOW_INPUT_KEYS_H

#include "window/actions.h"

/* A row with no key is a gesture, which pointers.c or flight.c handles. A row with no label is a
 * second key of the row above. */
typedef struct binding {
    help_line line;
    SDL_Keycode key;
    action *act; /* or NULL, to step the setting */
    bool with_control;
    setting_id setting;
    double by;
} binding;

enum {
    MAX_HELP_LINES = 48
};

/* Returns how many there are. */
int32_t keys_list(help_line lines[MAX_HELP_LINES]);
void keys_handle(app *state, const SDL_Event *input);

#endif
