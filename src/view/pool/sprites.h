/* What is drawn over the pool as small shapes that face the eye. Each follows from the world as it
 * is now, so they pause, repeat and replay with it. No OpenGL. */
#ifndef VIEW_POOL_SPRITES_H
#define VIEW_POOL_SPRITES_H

#include "surface_map.h"

enum {
    MOST_SPRITES = 4096,
    SPRITES_A_ROW = 64 /* of their texture */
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
    sprite all[MOST_SPRITES];
    int32_t count;
    int32_t ends[SPRITE_KINDS]; /* each kind follows the one before */
} sprite_list;

void sprites_gather(sprite_list *list, const world *sim, const camera *lens,
                    const frame_uniforms *frame, const surface_map *surface);

#endif
