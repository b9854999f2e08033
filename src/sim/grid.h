/* The shape of the grid for each view and look, and where a point of the view lies on it. */
#ifndef SIM_GRID_H
#define SIM_GRID_H

#include "settings/settings.h"

enum {
    CLASSIC_COLUMNS = 320,
    CLASSIC_ROWS = 200
};

typedef struct grid_shape {
    extent cells;
    double picture_cells; /* how many cells wide the whole picture is, cropped parts included */
} grid_shape;

/* The 3D grid is the 2D one grown to hold the whole picture, so ripples keep their places. */
grid_shape grid_for(const settings *all, double picture_aspect);

/* Half the pool's length along x and z, as x and y. The longer is 6. */
point pool_half_size(const settings *all, double picture_aspect);

/* The share of each side of a picture that shows when it covers a frame, centred. */
point cover_share(double picture_aspect, double frame_aspect);

/* What a frame shows of a picture that covers it, centred. */
crop crop_covering(double picture_aspect, double frame_aspect);
/* Whether that is all there is to it, so that a picture may be cut to the frame beforehand. A lake
 * needs the whole picture, for its line and for what a flood mirrors. */
bool crop_is_plain(const settings *all);
/* What a frame shows of a picture, by the fit, the focus, a flood's extension and a close-up. */
crop crop_for(const settings *all, double picture_aspect, double frame_aspect);
/* From fractions of the frame to fractions of the picture, and back. */
point crop_to_picture(crop shown, point in_frame);
point crop_to_frame(crop shown, point in_picture);

double distance_between(point a, point b);
point point_between(point from, point to, double share);
double distance_to_line(point at, point from, point to);
/* All of the row at y that may lie within a radius of a line. */
range reach_in_row(point from, point to, double radius, double y);

/* libripple's perspective for --tilt; 0 in any view that has none. */
double grid_perspective(const settings *all);
/* From an event's fractions to cells, in any view but the lake. */
point grid_position(const settings *all, extent cells, point fractions);

#endif
