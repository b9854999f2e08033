/* The toolbar and the panel are pixels, so the page keeps an unseen element over each control, for
 * a screen reader and for typing. A control is known by its place in the list. */
#ifndef WEB_CONTROLS_H
#define WEB_CONTROLS_H

#include "window/state.h"

/* Tells the page of the controls and the notice, if they have changed. */
void controls_publish(const window *self);
void controls_focus(window *self, int32_t place);
/* `text` is a slider's number or a field's text. */
void controls_use(window *self, int32_t place, const char *text);

#endif
