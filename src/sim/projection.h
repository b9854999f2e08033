/* Where a point lies. Drawing, input, guides and export all ask here, for the pond, a tilt, a lake,
 * a flood and the pool.
 *
 *                  stage   picture
 *                      \   /
 *          view  ----  frame  ----  cells
 *                        |
 *                       pool
 *
 * Each space is one step from the frame, so any two are at most two steps apart. */
#ifndef SIM_PROJECTION_H
#define SIM_PROJECTION_H

#include "settings/settings.h"

enum {
    CLASSIC_COLUMNS = 320,
    CLASSIC_ROWS = 200
};

/* A point is in fractions of the width and height, from the top left, unless its space says
 * otherwise. It may lie outside 0 to 1. */
typedef enum space {
    /* The window or the output, in which drops and strokes are placed. In the pool it is the
     * surface, where the camera's ray lands. On the bank it is still the lake's 2D view. */
    IN_VIEW,
    /* The water that is drawn: the view less any bars or a lake's surround, or the whole grid of
     * the classic look. With --water-shape the view may show only a part of it. */
    IN_FRAME,
    /* The rectangle that shore and apparatus stick to through any resize or change of view. It is
     * the picture, unless --shape or a mask gives it other proportions. */
    IN_STAGE,
    IN_PICTURE,
    IN_CELLS, /* of the field, as libripple counts them */
    /* x and z from the pool's centre, in the swell's units. The pool lies on the stage, so in 2D
     * this is the same place on the picture as in 3D. */
    IN_POOL
} space;

typedef struct projection {
    extent cells;
    double stage_cells; /* how many cells wide the whole stage is, with what is cropped */
    double stage_aspect, picture_aspect;
    crop view;                 /* what the view shows of the frame */
    crop stage, picture, pool; /* what the frame shows of each */
    double perspective;        /* of a tilt, as libripple takes it */
    bool is_lake;
    double waterline; /* a lake's, as a fraction of the picture's height */
    double horizon;   /* the same, as a fraction of the frame's height */
    point pool_half;  /* half the pool's length along x and z; the longer is 6 */
} projection;

/* `found_waterline` is the picture's own, which --horizon auto stands for. */
projection projection_of(const settings *all, double stage_aspect, double picture_aspect,
                         double found_waterline);

point project(const projection *map, space from, space to, point at);
/* The same for a rectangle. It is not for IN_CELLS under a tilt or on a lake. */
crop project_crop(const projection *map, space from, space to, crop area);
/* The part of space `of` that the whole of space `by` shows. The same limit applies. */
crop projection_shown(const projection *map, space by, space of);
/* The length on the water, in cells, of a line in any space. */
double projection_cells_between(const projection *map, space in, point from, point to);
/* A lake's waterline, as a fraction of the view's height. */
double projection_horizon(const projection *map);

/* A point of the stage, within a scene's limits and with few digits. */
point stage_tidy(point on_stage);

/* What a frame of this aspect shows of the stage, by the fit, the focus, a flood's extension and a
 * close-up. */
crop crop_for(const settings *all, double stage_aspect, double frame_aspect);
/* Whether that is simply the centre of the stage, so that a picture may be cut to the frame
 * beforehand. A lake needs the whole picture, for its line and for what a flood mirrors. */
bool crop_is_plain(const settings *all);

#endif
