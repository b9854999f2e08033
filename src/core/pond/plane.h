/* Where the pond's pixels lie on the field, flat or in perspective, and which cells are near land.
 */
#ifndef CORE_POND_PLANE_H
#define CORE_POND_PLANE_H

#include "core/look/look.h"

/* What a row of pixels takes from the rows of cells. */
typedef struct pixel_row {
    int32_t first_row;
    int16_t weights[TAPS];       /* Q15 */
    int16_t whole_weights[TAPS]; /* the same, where far waves are not faded */
    int16_t refraction[2];       /* Q15: times the x and y slopes, gives subpixels */
} pixel_row;

typedef struct pond_plane {
    int32_t reach; /* the longest shift at any refraction, in pixels */
    /* Pixels from one shaded sample to the next, both ways: 2 where waves and light are broad
     * enough, and else 1. */
    int32_t spacing;
    pixel_row *pixel_rows;
    /* Q15, for each cell: how much of its slopes it keeps. They level off toward land, so that no
     * look-up reaches it and smears it into the water. */
    int16_t *shore_shares;
    uint8_t *distances; /* from each cell to land, while those are worked out */
} pond_plane;

/* The cells that show at one height of the picture. */
typedef struct cell_pixels {
    double row;           /* with its fraction */
    double width, height; /* pixels */
} cell_pixels;

/* The memory is the look's. */
pond_plane ripple_plane_create(water_look *look);
/* Works out again whatever has changed since the last frame. */
void ripple_update_plane(pond_plane *plane, const water_look *look);

/* `down` is a fraction of the picture's height. */
cell_pixels ripple_cell_pixels(const water_look *look, double down);
/* Along a row of cells. */
double ripple_cells_per_pixel(const water_look *look, double row);
/* Where samples this many pixels apart lie along a row of cells. */
stretch ripple_stretch_of(const water_look *look, int32_t row, int32_t spacing);
/* How much of the waves shows where a cell is this many samples tall. */
double ripple_shown_share(const water_look *look, double samples);

#endif
