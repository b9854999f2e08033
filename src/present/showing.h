/* What every platform's display does alike. */
#ifndef PRESENT_SHOWING_H
#define PRESENT_SHOWING_H

#include "display.h"

/* Whether the window is back from an absence in which the machine may have been suspended. NVIDIA's
 * driver can then have lost the textures that were drawn into. */
bool display_has_returned(const SDL_Event *input);

/* Presents a frame through the back end that suits it, in the `water` part of the window. While
 * things move, a 3D frame may have fewer pixels, to keep up the rate. */
bool display_present(display *self, view *drawing, player *playing, ripple_box water,
                     const layer *layers, bool is_moving, problem *why);

#endif
