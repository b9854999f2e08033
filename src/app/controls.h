/* What the toolbar and the panel hold, and what using them does. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "app.h"

void controls_list(const app *state, widget_list *toolbar, widget_list *panel);
void controls_apply(app *state, request asked);

#endif
