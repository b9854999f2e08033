/* Small shapes that face the eye: rain, bubbles and shafts of light. They keep no state of their
 * own, so they pause, loop and replay with the world. No OpenGL. */
#ifndef VIEW_POOL_SPRITES_H
#define VIEW_POOL_SPRITES_H

#include "surface_map.h"

enum {
    MAX_SPRITES = 4096,
    SPRITES_PER_ROW = 64 /* in their texture */
};

typedef enum sprite_kind {
    SPRITE_SHAFT,
    SPRITE_BUBBLE,
    SPRITE_RAIN,
    SPRITE_KINDS
} sprite_kind;

/* A round-ended line that fades toward its tail. */
typedef struct sprite {
    vec3s head;
    float radius;
    vec3s tail;
    float opacity;
} sprite;

typedef struct sprite_list {
    sprite items[MAX_SPRITES];
    int32_t count;
    int32_t ends[SPRITE_KINDS]; /* `items` is sorted by kind; the index after each kind */
} sprite_list;

void sprites_gather(sprite_list *list, const world *sim, const frame_uniforms *frame,
                    const surface_map *surface);

#endif
