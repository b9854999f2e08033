/* The 3D view in an offscreen context, for a group of tests. Any failure ends the test. */
#ifndef TESTS_VIEW_STAGE_H
#define TESTS_VIEW_STAGE_H

#include "gl/context.h"
#include "view/pool/camera.h"
#include "view/pool/pool.h"

typedef struct stage {
    gl_context hidden;
    pool *view;
    ripple_image picture, frame;
} stage;

/* cmocka's group setup and teardown. The state is a stage, with a grey picture. */
int stage_open(void **state);
int stage_close(void **state);

typedef struct colour {
    uint8_t red, green, blue;
} colour;

/* Makes the picture a chessboard of this many squares a side, with `first` at the top left. */
void stage_paint(stage *set, int32_t squares, colour first, colour second);
/* Draws the world as its settings say, and reads the result into `frame`. */
void stage_draw(stage *set, const world *sim);
/* As stage_draw, but with nothing kept: a sample that no pass paints is left transparent. */
void stage_draw_afresh(stage *set, const world *sim);
colour stage_pixel(const stage *set, int32_t x, int32_t y);

/* A copy of a texture that covers the pool. Give `texels` to test_free. */
typedef struct pool_map {
    extent size;
    float (*texels)[4];
} pool_map;

pool_map map_read(texture_unit unit);
const float *map_at(const pool_map *map, int32_t x, int32_t y);
/* The x and z of a texel's centre. */
point map_place(const pool_map *map, const world *sim, int32_t x, int32_t y);

#endif
