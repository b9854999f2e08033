/* Fish and what floats, as triangles for figure.glsl and as shadows in the caustics. */
#ifndef VIEW_POOL_FIGURES_H
#define VIEW_POOL_FIGURES_H

#include "atlas.h"
#include "caustics.h"

enum {
    CORNERS_PER_ROW = 128 /* of their texture */
};

/* Five texels. */
typedef struct figure_corner {
    float place[3], opacity;
    float aim[3], floats; /* where the eye looks to see it; 1 on the surface, or 0 */
    float uv[2];          /* in its picture, from 0 to 1 */
    float margin;         /* units that ripples may shift it by */
    float is_skin;        /* 1 on a round fish's body, or 0 */
    float shape[4];       /* its normal; or, if refracted, the change of u and v with x and z */
    float tile[4];        /* left, top, width and height, in the atlas's texels */
} figure_corner;

/* Starts zeroed. */
typedef struct figure_set {
    figure items[MAX_BODIES];
    int32_t count;
    atlas pictures;
    figure_corner *corners; /* of triangles, from far to near; it holds whole rows */
    int32_t corner_count, capacity;
    int32_t refracted; /* this many come first, and are seen through the surface */
} figure_set;

/* Fills `corners`. A fish that is not round is seen through the surface. */
bool figures_shape(figure_set *self, const frame_uniforms *frame, const surface_map *surface,
                   problem *why);
/* Darkens the grid under those that float, or under the others. */
void figures_shade(figure_set *self, const frame_uniforms *frame, const surface_map *surface,
                   bool floating, caustics *grid);
void figures_free(figure_set *self);

#endif
