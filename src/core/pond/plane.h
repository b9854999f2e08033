/* Where the picture's pixels lie on the field, flat or in perspective. */
#ifndef CORE_POND_PLANE_H
#define CORE_POND_PLANE_H

#include "core/look/look.h"

#define REFRACTION_CELLS                                                                           \
    2.8 /* how far the steepest slope shifts the picture, at a strength of 1                       \
         */

typedef struct plane {
    int32_t width, height; /* pixels */
    int32_t columns, rows; /* cells */
    double perspective, refraction;
    /* Pixels from one shaded sample to the next, both ways: 2 where waves and light are broad
     * enough, and else 1. */
    int32_t spacing;
    pixel_row *pixel_rows; /* one for each */
} plane;

/* The cells that show at one height of the picture. */
typedef struct cell_pixels {
    double row;           /* with its fraction */
    double width, height; /* pixels */
} cell_pixels;

/* The longest shift at any refraction, in pixels. */
int32_t ripple_plane_reach(const plane *flat);
/* Works out the spacing and the pixels' rows from the rest. */
void ripple_plan_plane(plane *flat);

/* `down` is a fraction of the picture's height. */
cell_pixels ripple_cell_pixels(const plane *flat, double down);
/* Along a row of cells. */
double ripple_cells_per_pixel(const plane *flat, double row);
/* Where samples this many pixels apart lie along a row of cells. */
stretch ripple_stretch_of(const plane *flat, int32_t row, int32_t spacing);
/* How much of the waves shows where a cell is this many samples tall. */
double ripple_shown_share(const plane *flat, double samples);

/* How many samples fill a row's tiles. */
static inline int32_t samples_in_row(const plane *flat) {
    return round_up(flat->width, TILE_PIXELS) / flat->spacing;
}

#endif
