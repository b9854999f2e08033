/* Draws the player's world as its settings ask: the 2D pond, the 3D pool, or a lake's 3D bank. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "kept.h"
#include "media/player.h"

#include <SDL_video.h>

typedef struct view view;

/* 3D is drawn in `surface`, which stays the caller's. With NULL, a hidden window is opened for it.
 */
view *view_create(SDL_Window *surface);
void view_destroy(view *self);

/* Readies the pool and makes its context current. It fails without OpenGL 3.3 or WebGL 2. */
bool view_open_3d(view *self, problem *why);

/* Detaches the context from this thread, so that another can draw. The first call must come from
 * the thread that made the surface. */
bool view_release(view *self, problem *why);

/* Call it when the graphics card may have lost its textures, as after a suspend. */
void view_forget_drawn(view *self);

/* The target may have any size. In 3D it must have no gap between rows. */
bool view_draw(view *self, player *playing, const ripple_image *target, problem *why);

/* As view_draw, but it leaves out what the target already holds. Several targets may take turns. */
bool view_redraw(view *self, player *playing, const ripple_image *target, kept_frame *kept,
                 problem *why);

/* Draws 3D in `size` pixels, and stretches them over the `shown` part of the surface. */
bool view_show_3d(view *self, player *playing, extent size, ripple_box shown, extent surface,
                  problem *why);

#endif
