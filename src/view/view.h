/* The one owner of the pond and the pool. It opens whichever the world's mode needs, and follows
 * the look and the picture however they came to change. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "media/player.h"

#include <SDL_video.h>

typedef struct view view;

/* 3D is drawn in `surface`, which stays the caller's, or with NULL in a hidden one. */
view *view_create(SDL_Window *surface);
void view_destroy(view *self);

/* Readies the pool and makes its context current. It fails without OpenGL 3.3. */
bool view_open_3d(view *self, problem *why);

/* Lets another thread draw with it from now on. Call it first on the thread that made the surface.
 */
bool view_release(view *self, problem *why);

/* For when the graphics card may have lost what was drawn in its memory. */
void view_forget_drawn(view *self);

/* Fills a target of any size in 2D, and a bitmap in 3D. */
bool view_draw(view *self, player *playing, const ripple_image *target, problem *why);
/* Draws the pool in `size` pixels, and stretches them over a surface of `pixels`. */
bool view_show_3d(view *self, player *playing, extent size, extent pixels, problem *why);

#endif
