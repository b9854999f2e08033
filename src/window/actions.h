/* What a key or a button can do. Each says what it did. */
#ifndef WINDOW_ACTIONS_H
#define WINDOW_ACTIONS_H

#include "app.h"

typedef void action(app *state);

/* A switch goes to its other state and a list to its next word; a number changes by `by`. */
void step_setting(app *state, setting_id id, double by);

action switch_view, switch_rain, switch_pause, switch_look, next_bed, next_waves;
action reset_camera, dive, reset_settings;
action next_picture, previous_picture;
action switch_panel, switch_help, switch_meter, switch_full_screen, back_out;

#endif
