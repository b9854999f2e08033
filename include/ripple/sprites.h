/* Sprites: pictures that a pond draws under its water and on it, with its refraction and light. */
#ifndef RIPPLE_SPRITES_H
#define RIPPLE_SPRITES_H

#include "water.h"

#define RIPPLE_MAX_JOINTS 16
#define RIPPLE_MAX_SPRITES 4096

#ifdef __cplusplus
extern "C" {
#endif

/* A sprite's picture, made ready to be drawn at any size and to cast a shadow. It never changes, so
 * any number of sprites, looks and threads may share it. */
typedef struct ripple_cutout ripple_cutout;

/* Start from zeros, and set the first four members. Lengths are in the field's cells, so a sprite
 * follows the look's perspective. */
typedef struct ripple_sprite {
    const ripple_cutout *cutout;
    /* The x and y of points evenly spaced along the picture's middle row, from its left edge to its
     * right. The picture bends smoothly through them, and 2 make it rigid. */
    float spine[RIPPLE_MAX_JOINTS][2];
    int32_t joints;
    float width; /* from the picture's top edge to its bottom edge */
    /* 0 floats, and hides the water. Any more is under water, down to the bed at 1: the deeper, the
     * more it is refracted, tinted and crossed by sunlight, and the nearer its shadow lies. */
    float depth;
    float tilt[2]; /* a floating one's rise over run, to the right and downward, which shades it */
    float fade;    /* 0 to 1, at which it is gone */
    float dimming[3]; /* the share of its red, green and blue that it loses: -1 to 1 */
} ripple_sprite;

/* Copies a picture whose colours are premultiplied by its alpha. With RIPPLE_PIXELS_BGRX it is
 * opaque. One with a side over 1000 pixels is halved until it fits. On failure *cutout is NULL. */
RIPPLE_API ripple_status ripple_cutout_create(const ripple_image *picture, ripple_pixels pixels,
                                              ripple_cutout **cutout);
/* Frees a cutout. NULL is allowed. */
RIPPLE_API void ripple_cutout_destroy(ripple_cutout *cutout);

/* Copies the list of sprites that each frame shows from now on. Their cutouts are borrowed, and
 * must outlive those frames. Floating ones lie over the rest, land lies over all, and otherwise
 * each lies over those before it. It allocates only for a longer list than any before. A lake takes
 * none. A number that is outside its range, or beyond a million, is a bad argument. */
RIPPLE_API ripple_status ripple_water_set_sprites(ripple_water *water, const ripple_sprite *sprites,
                                                  int32_t count);

#ifdef __cplusplus
}
#endif

#endif
