/* What the toolbar and the panel hold, and what using them does. */
#ifndef WINDOW_INPUT_CONTROLS_H
#define WINDOW_INPUT_CONTROLS_H

#include "window/app.h"

void controls_list(const app *state, widget_list *toolbar, widget_list *panel);
void controls_apply(app *state, request asked);

#endif
