/* A breeze over a field's cells. This is where the pond and the lake both get its slopes. */
#ifndef CORE_SWELL_H
#define CORE_SWELL_H

#include "core/kernels/kernels.h"
#include "ripple/swell.h"

typedef struct cell_wave {
    double rate[2];  /* turns a cell, right and down */
    double slope[2]; /* amplitude times wavenumber, right and down, without gusts */
    double turns;    /* at the origin */
    double scrolled; /* turns that the field's scrolling adds */
} cell_wave;

typedef struct cell_waves {
    bool are_new;  /* set when any gets a new length, heading or steepness */
    int32_t count; /* 0 without wind */
    double level;  /* their steepness, as a share of a new breeze's */
    double gust;   /* multiplies every slope */
    cell_wave each[MOST_WAVES];
} cell_waves;

/* Evenly spaced samples from left to right. */
typedef struct wave_line {
    int32_t count, middle; /* samples, and the index of the one whose place is given */
    double x, y, spacing;  /* cells */
    double gain;           /* times a wave's slope and wave_row's shape, gives what is summed */
    const double *shares;  /* of each wave, from 0 to 1; NULL for all of every wave */
} wave_line;

bool ripple_swell_is_breeze(const ripple_swell *swell);
/* A NULL swell is no wind. */
void ripple_lay_out_waves(cell_waves *waves, const ripple_swell *swell, double cells_per_unit,
                          double seconds, bool is_lake);
/* Keeps the waves in their place in the world, when the field has scrolled by some cells. */
void ripple_scroll_waves(cell_waves *waves, const double scrolled[2]);
/* Fills the slopes right and down, up to a whole vector past the line's count. */
void ripple_sum_waves(const cell_waves *waves, const kernel_table *kernels, const wave_line *line,
                      row_set slopes);

#endif
