/* The height field: a grid of 16-bit heights over which ripples travel.
 *
 * Positions are in cells from the top left corner, so the centre of cell (0, 0) is (0.5, 0.5).
 * Advance it 60 times a second. A wave moves 0.7 cells a step. Any position, radius or height is
 * safe to pass: what misses the grid, or is not a number, does nothing. */
#ifndef RIPPLE_FIELD_H
#define RIPPLE_FIELD_H

#include "base.h"

#define RIPPLE_MAX_HEIGHT 8191 /* heights stay within plus and minus this */
#define RIPPLE_MIN_DAMPING 1
#define RIPPLE_MAX_DAMPING 12
#define RIPPLE_DEFAULT_DAMPING 5
#define RIPPLE_FURTHEST_DRIFT 14 /* cells each way, in one call */

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ripple_field ripple_field;

/* How the shore and the edges send a wave back. */
typedef enum ripple_reflection {
    /* A crest returns as a trough, as from the fixed end of a string. The shore and the outermost
     * ring of cells stay at height 0. The classic look is made for this. */
    RIPPLE_REFLECTION_INVERTED,
    /* A crest returns as a crest, as real water's does. The ring, and shore cells beside water,
     * repeat the water's height, so that a slope taken across them is true. Shore that has water
     * on two separate sides stays at 0. */
    RIPPLE_REFLECTION_UPRIGHT
} ripple_reflection;

/* A boat, or anything else that floats. Start from zeros, and set the first three lines. */
typedef struct ripple_hull {
    float x, y, dx, dy; /* its centre, and the cells that it has moved in this step, bow first */
    float length, beam; /* cells */
    float strength;     /* of its wake; 1 suits a motor boat */
    float height;       /* at which it floats: the water under it, followed smoothly */
    float rise, phase;  /* the library's own */
} ripple_hull;

/* Makes still water, 1 to RIPPLE_MAX_SIDE cells a side. About 180 on the shorter side suits an
 * image of any size. On failure *field is NULL. */
RIPPLE_API ripple_status ripple_field_create(int32_t columns, int32_t rows, ripple_simd simd,
                                             ripple_field **field);
/* Frees a field. NULL is allowed. */
RIPPLE_API void ripple_field_destroy(ripple_field *field);

/* The grid's size, in cells. */
RIPPLE_API int32_t ripple_field_columns(const ripple_field *field);
RIPPLE_API int32_t ripple_field_rows(const ripple_field *field);

/* Each step takes away height / 2^damping, so one more makes ripples last twice as long. */
RIPPLE_API ripple_status ripple_field_set_damping(ripple_field *field, int32_t damping);

/* At first RIPPLE_REFLECTION_INVERTED. Choose upright for water that should look real. */
RIPPLE_API ripple_status ripple_field_set_reflection(ripple_field *field,
                                                     ripple_reflection reflection);

/* One byte a cell, row after row: 0 is shore, from which waves reflect. NULL is all water. */
RIPPLE_API ripple_status ripple_field_set_shore(ripple_field *field, const uint8_t *water);
/* The edges swallow waves within this many cells; 40 leaves almost no echo. At first 0: they
 * reflect. */
RIPPLE_API ripple_status ripple_field_set_border(ripple_field *field, int32_t cells);
/* One byte a cell, row after row: its value over 255 is the share of full speed at which waves
 * travel there. NULL is deep water. The waves are left as they are. Slow waves need a damping of
 * about 9 to get far. */
RIPPLE_API ripple_status ripple_field_set_depth(ripple_field *field, const uint8_t *depths);

/* Moves the water on: one step, then one more press from each splash that is still bobbing. */
RIPPLE_API void ripple_field_advance(ripple_field *field);
/* The step alone, in integers and at a fixed cost. Enough for a field that gets no splashes. */
RIPPLE_API void ripple_field_step(ripple_field *field);

/* A drop that bobs for about a second and sends out a train of rings. A radius of 5 with a
 * strength of 1 suits a click; a smaller radius makes finer rings. */
RIPPLE_API void ripple_field_splash(ripple_field *field, float x, float y, float radius,
                                    float strength);
/* A splash along a line. Strokes that follow a moving finger make a V-shaped wake. */
RIPPLE_API void ripple_field_stroke(ripple_field *field, float x0, float y0, float x1, float y1,
                                    float radius, float strength);
/* The classic drop: adds a height to every cell whose centre lies on a disc. */
RIPPLE_API void ripple_field_push(ripple_field *field, float x, float y, float radius,
                                  float height);
/* Adds a smooth ridge along a line, or a bump where its ends meet. */
RIPPLE_API void ripple_field_press(ripple_field *field, float x0, float y0, float x1, float y1,
                                   float radius, float height);
/* Call it once a step for each hull: makes its wake, and updates its height. */
RIPPLE_API void ripple_field_sail(ripple_field *field, ripple_hull *hull);

/* Moves the field right and down over the world, so what was at (x, y) is then at (x - columns,
 * y - rows): waves, splashes, shore, shallows and a look's breeze. Still, deep water comes in. */
RIPPLE_API void ripple_field_scroll(ripple_field *field, int32_t columns, int32_t rows);

/* Carries the ripples and the splashes for that long on a current that is laid over the field. Call
 * it once a step; only the first call allocates. Still water comes in at the edges. A velocity that
 * is not a number moves nothing. */
RIPPLE_API ripple_status ripple_field_drift(ripple_field *field, const ripple_current *current,
                                            double seconds);

/* Makes the water still at once. */
RIPPLE_API void ripple_field_calm(ripple_field *field);
/* Whether every height is zero and will stay so: then there is nothing to step or draw. */
RIPPLE_API bool ripple_field_is_still(const ripple_field *field);

/* The heights now and a step ago, row after row. Valid until the next step. */
RIPPLE_API const int16_t *ripple_field_heights(const ripple_field *field);
RIPPLE_API const int16_t *ripple_field_previous_heights(const ripple_field *field);
/* Replaces both sets of heights, clamped. Those of the shore and the ring are ignored. */
RIPPLE_API void ripple_field_load(ripple_field *field, const int16_t *now, const int16_t *before);
/* Replaces the water with that of another field, centre on centre and enlarged by `zoom`. */
RIPPLE_API ripple_status ripple_field_copy(ripple_field *field, const ripple_field *source,
                                           float zoom);

/* The height at any point, and the normal, with x along the columns and z along the rows, for a
 * surface on which a cell is as wide as `cell_size` units of height are tall. */
RIPPLE_API ripple_sample ripple_field_sample(const ripple_field *field, float x, float y,
                                             float cell_size);
/* The same at the centre of every cell, row after row: a texture of four floats for a shader. */
RIPPLE_API void ripple_field_sample_all(const ripple_field *field, float cell_size,
                                        ripple_sample *samples);

#ifdef __cplusplus
}
#endif

#endif
