/* The water look: a picture of any size, refracted and lit through a field stretched over it. */
#ifndef RIPPLE_WATER_H
#define RIPPLE_WATER_H

#include "field.h"
#include "swell.h"

#define RIPPLE_MAX_WORKERS 64
#define RIPPLE_FURTHEST_HORIZON 100
#define RIPPLE_FLOW_SECONDS 2.0 /* that a cycle of flowing water lasts */

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ripple_water ripple_water;

typedef enum ripple_water_option {
    RIPPLE_WATER_REFRACTION = 0,  /* how far slopes shift the picture: 0 to 2, at first 1 */
    RIPPLE_WATER_TINT = 1,        /* how far it is deepened toward blue: 0 to 1, at first 0.5 */
    RIPPLE_WATER_HIGHLIGHTS = 2,  /* focused light, sky and glints: 0 to 2, at first 1 */
    RIPPLE_WATER_PERSPECTIVE = 3, /* 0 to 0.9, at first 0. See ripple_perspective */
    /* The sun whose light a swell throws on the picture, in degrees. */
    RIPPLE_WATER_SUN_AROUND = 4, /* clockwise from the top: -360 to 360, at first 28 */
    RIPPLE_WATER_SUN_UP = 5,     /* above the horizon: 0 to 90, at first 46 */
    RIPPLE_WATER_SOFT_EDGE = 6,  /* the width of the next shore's edge: 0 to 10, at first 1 */
    /* Only for a lake. */
    RIPPLE_WATER_HORIZON = 7, /* water lies below this fraction of the height; at first 0.5 */
    RIPPLE_WATER_FLOOD = 8 /* 1 mirrors what is above it; at first 0, which stirs what is below */
} ripple_water_option;

/* One worker's share of a frame. */
typedef void ripple_task(void *frame, int32_t worker);
/* The host's way to run task(frame, 0) to task(frame, workers - 1), on any threads and in any
 * order. It returns when all have finished. */
typedef void ripple_run_tasks(void *host, int32_t workers, ripple_task *task, void *frame);

/* Copies a picture, to be drawn through fields of this one's size. Rings are round when the field
 * has the picture's proportions. On failure *water is NULL. */
RIPPLE_API ripple_status ripple_water_create(const ripple_field *field, const ripple_image *picture,
                                             ripple_water **water);
/* The same, for water seen from the bank: a plane that runs to the horizon. It has no tint at
 * first, ignores the perspective and the sun, and needs no shore in its field. The field's far edge
 * spans the picture's width, so its rows over its columns are the lens's focal length in widths:
 * 1500 by 1050 suits a wide picture. */
RIPPLE_API ripple_status ripple_water_create_lake(const ripple_field *field,
                                                  const ripple_image *picture,
                                                  ripple_water **water);
/* Frees the look. NULL is allowed. */
RIPPLE_API void ripple_water_destroy(ripple_water *water);

/* Says what kind of pixels all its images have, those already given too. Allocates nothing. */
RIPPLE_API ripple_status ripple_water_set_pixels(ripple_water *water, ripple_pixels pixels);
/* Copies another picture of the same size, such as a film's next frame. Allocates nothing. */
RIPPLE_API ripple_status ripple_water_set_picture(ripple_water *water, const ripple_image *picture);
/* Copies what a crop has cut off above a lake's picture, for a flood to mirror too. It is as wide
 * as the picture, and of any height. NULL is nothing. */
RIPPLE_API ripple_status ripple_water_set_above(ripple_water *water, const ripple_image *rows);
/* Sets a strength. A value outside its range is a bad argument. */
RIPPLE_API ripple_status ripple_water_set(ripple_water *water, ripple_water_option option,
                                          float value);
/* Copies a mask of the picture's size, one byte a pixel: 255 is water, and 0 stays exactly the
 * picture. NULL is all water. Give the field the same shore. */
RIPPLE_API ripple_status ripple_water_set_shore(ripple_water *water, const uint8_t *mask,
                                                ptrdiff_t pitch);
/* The same as setting the picture or the shore, when it differs from the last one only within a
 * box, such as a brush's. Pass all of it. The box may reach outside, and the cost follows its size.
 */
RIPPLE_API ripple_status ripple_water_update_picture(ripple_water *water,
                                                     const ripple_image *picture,
                                                     ripple_box changed);
RIPPLE_API ripple_status ripple_water_update_shore(ripple_water *water, const uint8_t *mask,
                                                   ptrdiff_t pitch, ripple_box changed);
/* Puts the wind on the water: a swell of RIPPLE_WAVES_BREEZE, as it is at a time, sways the
 * picture, and with the ripples it focuses sunlight on it. Call it before each frame; only the
 * first call allocates. Its x and z run right and down from where the field's centre was before any
 * scrolling, and 32 cells to its unit suit it. Crests have a sharpness of 3. NULL is no wind. */
RIPPLE_API ripple_status ripple_water_set_swell(ripple_water *water, const ripple_swell *swell,
                                                double cells_per_unit, double seconds);
/* Copies a current, along which a lake's water then flows. A flood ignores it. NULL is none. */
RIPPLE_API ripple_status ripple_water_set_current(ripple_water *water,
                                                  const ripple_current *current);
/* Call it before each frame. The flow repeats exactly each time `cycles` gains 1, and has the
 * current's speed if that takes RIPPLE_FLOW_SECONDS. */
RIPPLE_API ripple_status ripple_water_set_flow_time(ripple_water *water, double cycles);
/* Lends the look 1 to RIPPLE_MAX_WORKERS threads. With 1, `run` may be NULL. */
RIPPLE_API ripple_status ripple_water_set_workers(ripple_water *water, int32_t workers,
                                                  ripple_run_tasks *run, void *host);

/* Draws a frame of the picture's size. A blend of 1 shows the field now, 0 a step ago, and values
 * between give smooth motion at any frame rate. */
RIPPLE_API ripple_status ripple_water_render(ripple_water *water, const ripple_field *field,
                                             float blend, const ripple_image *target);

/* Turns a point of the picture into the point of the field that shows there, both as fractions.
 * With a perspective p, the top edge shows the field's whole width, and the bottom edge
 * (1 - p) / (1 + p) of it. More rows of cells make the rings flatter. */
RIPPLE_API void ripple_perspective(double perspective, double *x, double *y);
/* The same for a lake. A point above the horizon counts as on it. */
RIPPLE_API void ripple_lake_point(double horizon, double *x, double *y);

#ifdef __cplusplus
}
#endif

#endif
