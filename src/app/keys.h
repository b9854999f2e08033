/* Every key and gesture, in one table that both handles them and lists them. */
#ifndef APP_KEYS_H
#define APP_KEYS_H

#include "app.h"

typedef struct binding {
    const char *label, *help;
    SDL_Keycode key;
    void (*act)(app *state); /* NULL for what pointers.c and flight.c handle */
} binding;

/* Ends with a row that has no label. */
extern const binding BINDINGS[];

void keys_handle(app *state, const SDL_Event *input);

#endif
